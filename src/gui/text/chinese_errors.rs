//! The library's errors and faults, worded in Chinese from their data.

use crate::format::output::OutputError;
use crate::format::pdf::MAX_PAGES;
use crate::format::read::{Cause, Damage, Problem, ReadError, SourceName, harmless};
use crate::sudoku::grid::Clash;
use crate::tasks::TaskError;
use crate::tasks::check::{Fault, FaultKind};
use crate::tasks::generate::GenerateError;
use crate::tasks::puzzles::PuzzlesError;
use crate::tasks::queens::QueensError;
use crate::text::numbers::{grouped, size};
use crate::text::{Language, say};

pub fn failure(error: &TaskError) -> String {
    match error {
        TaskError::Cancelled(_) | TaskError::Read(ReadError::Cancelled(_)) => "已取消".into(),
        TaskError::Read(ReadError::Refused { name, problem }) => match name {
            SourceName::File(path) => format!("无法读取 {path}：{}", reading(problem)),
            SourceName::StandardInput | SourceName::Text => {
                format!("无法读取这段文本：{}", reading(problem))
            }
        },
        TaskError::Output(error) => writing(error),
        TaskError::Queens(QueensError::Unreadable { path, cause }) => {
            format!("无法读取 {}：{cause}", path.display())
        }
        TaskError::Queens(
            QueensError::Damaged { path, .. } | QueensError::OtherCheckpoint { path, .. },
        ) => {
            format!("{} 已损坏，或不是本次计数的进度文件", path.display())
        }
        // The rest concern options that only the command line has.
        TaskError::Queens(error) => error.to_string(),
        TaskError::Generate(GenerateError::TooMany { capacity, .. }) => {
            format!("这种终盘只有 {} 个", grouped(*capacity))
        }
        TaskError::Puzzles(error) => making(error),
        TaskError::Panicked(message) => format!("内部错误：{message}"),
    }
}

fn reading(problem: &Problem) -> String {
    match problem {
        Problem::NotFound => "文件不存在，请检查文件名和文件夹".into(),
        Problem::Folder => "这是文件夹，请选择其中的文件".into(),
        Problem::Io(cause) => cause.to_string(),
        Problem::Empty => "内容为空；题目应写成九行，每行九个数字，空格写 0".into(),
        Problem::NoPuzzle => "其中没有题目；题目应写成九行、每行九个数字，或一行 81 个数字".into(),
        Problem::OtherSize(side) => {
            format!("其中是 {side}×{side} 的题目，本程序只能读取 9×9 的题目")
        }
        Problem::Workbook => "这是工作簿或文档，请先另存为 CSV 或纯文本".into(),
        Problem::Picture => "这是图片或 PDF，请手动输入题目，或另存为纯文本".into(),
        Problem::Archive => "这是压缩包，请先解压".into(),
        Problem::NotText => "这不是文本文件，请把题目保存为纯文本或 CSV".into(),
        Problem::LongLine(line) => {
            format!("第 {line} 行超过了 1 MiB 的上限，请把每道题单独放在一行")
        }
    }
}

fn writing(error: &OutputError) -> String {
    let (path, cause) = match error {
        OutputError::ClosedPipe => return "读取方关闭了管道".into(),
        OutputError::IsInput { path } => (path, "它同时也是输入文件，请另选一个文件".into()),
        OutputError::IsFolder { path } => (path, "这是文件夹，请指定其中的文件名".into()),
        OutputError::ReadOnly { path } => (path, "文件是只读的，请换一个文件名".into()),
        OutputError::NoFolder { path, folder } => {
            (path, format!("文件夹 {} 不存在，请先创建，或另选位置", folder.display()))
        }
        OutputError::NoSpace { path, needed, free } => (
            path,
            format!("需要 {}，但只有 {} 可用，请腾出空间或另选磁盘", size(*needed), size(*free)),
        ),
        OutputError::DiskFull { path } => (path, "磁盘已满，请腾出空间或另选磁盘".into()),
        OutputError::Io { path, cause } => (path, cause.to_string()),
    };
    format!("无法写入 {}：{cause}", path.display())
}

fn making(error: &PuzzlesError) -> String {
    match error {
        PuzzlesError::TooFewClues => "提示数少于 17 个的题目不可能有唯一解".into(),
        PuzzlesError::TooManyClues => "题目至少要有一个空格，因此最多 80 个提示数".into(),
        PuzzlesError::EmptyRange { fewest, most } => {
            format!("提示数范围 {fewest}-{most} 为空，请把较小的数放在前面")
        }
        PuzzlesError::TooManyPages { count, most, .. } => {
            let message = say!(
                Language::of_locale("zh"),
                "too-many-pages",
                pages = MAX_PAGES,
                most = *most,
                count = *count
            );
            message.trim_end_matches('。').into()
        }
        PuzzlesError::NothingToPrint => "没有可打印的题目".into(),
    }
}

pub fn damage(&Damage { line, cause }: &Damage) -> String {
    match cause {
        Cause::RowLength(cells) => format!("第 {line} 行有 {cells} 格，应为 9 格"),
        Cause::LineLength(cells) => format!("第 {line} 行有 {cells} 格，应为 81 格"),
        Cause::RowCount(rows) => format!("第 {line} 行处的盘面有 {rows} 行，应为 9 行"),
        Cause::Stray(character) => format!("第 {line} 行有多余的字符 {}", harmless(character)),
        Cause::UnevenRow => format!("第 {line} 行的写法与其他行不同"),
        Cause::Split => format!("第 {line} 行之前的空行把盘面断开了"),
        Cause::Missing => format!("第 {line} 行只是占位，没有盘面"),
    }
}

pub fn fault(&Fault { board, line, kind }: &Fault) -> String {
    let cell_name = |cell| Language::of_locale("zh").cell_name(cell);
    let cause = match kind {
        FaultKind::Unreadable(cause) => format!("无法读取，{}", damage(&cause)),
        FaultKind::Missing => "没有给出解".into(),
        FaultKind::Incomplete { blanks } => format!("不完整，还有 {blanks} 个空格"),
        FaultKind::Invalid { digit, cells: Clash(first, second) } => {
            format!("不正确，{}和{}都是 {digit}", cell_name(first), cell_name(second))
        }
        FaultKind::Repeat { of } => format!("与第 {of} 个终盘重复"),
        FaultKind::Mismatch { cell, given, found } => {
            format!("与题目不符，{}是 {found}，应为 {given}", cell_name(cell))
        }
        FaultKind::UnreadablePuzzle(cause) => format!("对应的题目无法读取，{}", damage(&cause)),
        FaultKind::NoPuzzle => "没有对应的题目".into(),
        FaultKind::NoBoard => return format!("第 {board} 道题（第 {line} 行）：没有对应的终盘"),
    };
    format!("第 {board} 个终盘（第 {line} 行）：{cause}")
}
