//! The Chinese of every error and fault. The tests of the command line assert the English.

use super::TaskError;
use super::check::{Fault, FaultKind};
use super::generate::{GenerateError, Series};
use super::queens::{Part, QueensError};
use crate::format::output::OutputError;
use crate::format::queens::record::RecordFault;
use crate::format::read::{
    Cause, Damage, Layout, Problem, ReadError, ReadSummary, SourceName, Symbols,
};
use crate::job::{Cancelled, Control, memory::OutOfMemory};
use crate::queens::{self, Square, counting::Tally};
use crate::sudoku::generate::Kind;
use crate::sudoku::model::Tie;
use crate::text::{Language, Worded};
use std::io;
use std::path::PathBuf;

#[track_caller]
fn says(thing: impl Worded, chinese: &str) {
    assert_eq!(thing.words(Language::of_locale("zh")), chinese);
}

#[test]
fn a_task_that_stops() {
    says(TaskError::from(Cancelled), "已取消");
    says(ReadError::from(Cancelled), "已取消");
    says(TaskError::Panicked("oops".into()), "内部错误：oops");
    let short = TaskError::from(OutOfMemory { needed: 90_000_000 });
    says(short, "内存不足：还需要 90 MB，请提高内存上限或缩小任务");
    let too_many = |kind, corner| {
        let series = Series { genre: Default::default(), kind, corner, seed: 0 };
        TaskError::from(GenerateError::TooMany { series, capacity: 1_000, last: 1_001 })
    };
    says(too_many(Kind::Varied, None), "多样终盘只有 1,000 个，无法生成第 1,001 个");
    says(too_many(Kind::Shift, Some(1)), "左上角固定的平移终盘只有 1,000 个，无法生成第 1,001 个");
}

#[test]
fn a_file_that_is_refused() {
    let refused = |name| TaskError::from(ReadError::Refused { name, problem: Problem::Archive });
    let cause = "这是压缩包，请先解压";
    says(refused(SourceName::File("a.zip".into())), &format!("无法读取 a.zip：{cause}"));
    says(refused(SourceName::StandardInput), &format!("无法读取 标准输入：{cause}"));
    says(refused(SourceName::Text), &format!("无法读取 这段文本：{cause}"));
    says(Problem::NotFound, "文件不存在，请检查文件名和文件夹");
    says(Problem::Folder, "这是文件夹，请选择其中的文件");
    says(Problem::Io(io::Error::other("the system's words")), "the system's words");
    says(Problem::Empty, "内容为空；题目应写成九行，每行九个数字，空格写 0");
    says(Problem::NoPuzzle, "其中没有题目；题目应写成九行、每行九个数字，或一行 81 个数字");
    says(Problem::Document, "这是文档，请先另存为纯文本");
    says(Problem::LockedWorkbook, "这个工作簿有密码，请去掉密码后再保存");
    says(Problem::Picture, "这是图片或 PDF，请手动输入题目，或另存为纯文本");
    says(Problem::NotText, "这不是文本文件，请把题目保存为纯文本或 CSV");
    says(
        Problem::LongLine(5001),
        "第 5001 行或该处的记录超过了 1 MiB 的上限，请把每道题单独放在一行",
    );
}

#[test]
fn how_a_file_was_read() {
    let read = |layout, skipped_lines, shifted| ReadSummary {
        layout,
        skipped_lines,
        shifted,
        ..ReadSummary::default()
    };
    says(read(Layout::Line, 0, None), "按每行一题读取");
    says(read(Layout::PencilMarks, 0, None), "按候选数盘面读取");
    says(read(Layout::Table, 2, None), "按每行一题的表格读取，跳过其他 2 行");
    let shifted = read(Layout::Grid, 0, Some(3));
    says(shifted, "按九行一题读取；注意：从第 3 行起的行数不是 9 的倍数，题目可能错位");
}

#[test]
fn a_damaged_puzzle() {
    let damage = |cause| Damage { line: 7, cause, size: Default::default() };
    says(damage(Cause::RowLength(1)), "第 7 行只有 1 格，应为 9 格");
    says(damage(Cause::RowLength(8)), "第 7 行有 8 格，应为 9 格");
    says(damage(Cause::LineLength(80)), "第 7 行有 80 格，应为 81 格");
    says(damage(Cause::RowCount(1)), "第 7 行处的盘面只有 1 行，应为 9 行");
    says(damage(Cause::RowCount(10)), "第 7 行处的盘面有 10 行，应为 9 行");
    says(damage(Cause::Stray('q')), "第 7 行有多余的字符 'q'");
    says(damage(Cause::UnevenRow), "第 7 行的写法与其他行不同");
    says(damage(Cause::Split), "第 7 行之前的空行把盘面断开了");
    says(damage(Cause::Missing), "第 7 行只是占位，没有盘面");
}

#[test]
fn a_file_that_cannot_be_written() {
    let path = || PathBuf::from("a\x1b.txt");
    let fails =
        |error, cause| says(TaskError::Output(error), &format!("无法写入 a\u{fffd}.txt：{cause}"));
    says(OutputError::ClosedPipe, "读取方关闭了管道");
    fails(OutputError::IsInput { path: path() }, "它同时也是输入文件，请另选一个文件");
    fails(OutputError::IsFolder { path: path() }, "这是文件夹，请指定其中的文件名");
    fails(OutputError::ReadOnly { path: path() }, "文件是只读的，请换一个文件名");
    let no_folder = OutputError::NoFolder { path: path(), folder: "new".into() };
    fails(no_folder, "文件夹 new 不存在，请先创建，或另选位置");
    let no_space = OutputError::NoSpace { path: path(), needed: 2_000, free: 5 };
    fails(no_space, "需要 2.0 kB，但只有 5 B 可用，请腾出空间或另选磁盘");
    fails(OutputError::DiskFull { path: path() }, "磁盘已满，请腾出空间或另选磁盘");
    let too_large = OutputError::TooLarge { path: path() };
    fails(too_large, "文件大小将超过上限，请提高上限、另选磁盘或缩小任务");
    fails(OutputError::Io { path: path(), cause: io::Error::other("why") }, "why");
}

#[test]
fn a_request_for_queens() {
    let size = TaskError::from(QueensError::Size { size: 40, most: 32 });
    says(size, "N 应在 1 到 32 之间，不能是 40");
    let outside = QueensError::PinOutside { pin: Square::new(8, 0), size: 8 };
    says(outside, "固定在 9,1 的皇后不在 8 × 8 的棋盘内");
    says(QueensError::PinsWithUnique, "固定皇后时不能只取本质不同的解：旋转或翻转会移动固定的皇后");
    says(QueensError::NoSolution, "无解");
    let past = |published| QueensError::PastTheEnd { index: 92, total: 92, published };
    says(past(true), "没有第 93 个解：已发表的总数是 92");
    says(past(false), "没有第 93 个解：总数是 92");
}

#[test]
fn a_checkpoint_or_a_part() {
    let (path, paths) = (|| PathBuf::from("a.ron"), || ["a.ron".into(), "b.ron".into()]);
    let part = Part { index: 1, of: 3 };
    let tally =
        |size| Tally::start(&queens::Problem::plain(size), part, &Control::default()).unwrap();
    let unreadable = QueensError::Unreadable { path: path(), cause: io::Error::other("why") };
    says(unreadable, "无法读取 a.ron：why");
    let damaged = |fault| QueensError::Damaged { path: path(), fault };
    says(damaged(RecordFault::Malformed), "a.ron 已损坏，或不是皇后计数的记录");
    says(damaged(RecordFault::Altered), "a.ron 已损坏：其中的数字与校验和不符");
    says(damaged(RecordFault::Version(2)), "a.ron 的格式版本是 2，需要更新的 Gridsmith");
    says(
        QueensError::OtherCheckpoint {
            path: path(),
            found: tally(8).into(),
            wanted: tally(9).into(),
        },
        "a.ron 属于 `queens 8 --part 2/3`，而不是 `queens 9 --part 2/3`",
    );
    says(
        QueensError::MismatchedParts { paths: paths(), found: [tally(8), tally(9)].into() },
        "a.ron 和 b.ron 不属于同一次计数：它们分别是 `queens 8 --part 2/3` 和 `queens 9 --part 2/3`",
    );
    says(QueensError::UnfinishedPart { path: path(), percent: 37 }, "a.ron 尚未完成：停在 37%");
    says(
        QueensError::RepeatedPart { paths: paths(), part },
        "b.ron 与 a.ron 重复，都是第 2/3 部分",
    );
    says(QueensError::MissingParts { missing: vec![1, 4, 5], of: 8 }, "8 个部分中缺少 3 个：2,5-6");
}

#[test]
fn a_fault_of_a_check() {
    let damage = Damage { line: 7, cause: Cause::UnevenRow, size: Default::default() };
    let fault = |kind| Fault {
        board: 2,
        line: 11,
        kind,
        is_in_puzzle: kind == FaultKind::NoBoard,
        exhibit: None,
    };
    says(fault(FaultKind::NoBoard), "第 2 道题（第 11 行）：没有对应的终盘");
    says(fault(FaultKind::NoPuzzle), "第 2 个终盘（第 11 行）：没有对应的题目");
    says(FaultKind::Unreadable(damage), "无法读取，第 7 行的写法与其他行不同");
    says(FaultKind::UnreadablePuzzle(damage), "对应的题目无法读取，第 7 行的写法与其他行不同");
    says(FaultKind::Missing, "没有给出解");
    says(FaultKind::Incomplete { blanks: 3 }, "不完整，还有 3 个空格");
    let symbol = |number| Symbols::Decimal.symbol(number);
    let invalid = |tie| FaultKind::Invalid { digit: symbol(5), places: [[0, 1], [0, 8]], tie };
    says(invalid(None), "不正确，第 1 行第 2 列和第 1 行第 9 列都是 5");
    says(
        invalid(Some(Tie::Cage)),
        "不正确，第 1 行第 2 列和第 1 行第 9 列都是 5，两格在同一个虚线框",
    );
    let wrong_sum = FaultKind::WrongSum { place: [0, 1], found: 9, sum: 12 };
    says(wrong_sum, "不正确，第 1 行第 2 列所在虚线框的和是 9，应为 12");
    says(FaultKind::OtherSize { found: 4, side: 6 }, "与题目不符，终盘是 4×4，题目是 6×6");
    says(FaultKind::Repeat { of: 1 }, "与第 1 个终盘重复");
    let mismatch = FaultKind::Mismatch { place: [1, 0], given: symbol(4), found: symbol(6) };
    says(mismatch, "与题目不符，第 2 行第 1 列是 6，应为 4");
}
