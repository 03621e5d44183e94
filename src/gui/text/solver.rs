//! The words of the Solver panel.

use super::{Language, file_name};
use crate::format::numbers::{counted, grouped};
use crate::format::read::{Layout, ReadSummary};
use crate::gui::solver::{Origin, Sample};
use crate::sudoku::Grid;
use crate::sudoku::grid::{Clash, column_of, row_of};
use crate::sudoku::logic::{Rating, Technique};
use crate::sudoku::solve::Status;

phrases! {
    nothing_open: "No puzzles yet", "还没有题目";
    drop_or_paste: "Open a file, drop one on this window, or paste puzzles.", "打开文件、把文件拖到此窗口，或直接粘贴题目。";
    about_files:
        "Gridsmith reads grids, one-line puzzles, CSV, JSON and the files of other Sudoku \
         programs, from one puzzle to many millions.",
        "Gridsmith 能读取九行盘面、单行题目、CSV、JSON 以及其他数独程序的文件，从一道题到数百万道题都可以。";
    open_puzzles: "Open puzzles…", "打开题目…";
    try_a_sample: "Try a sample", "试试示例";
    open: "Open…", "打开…";
    more_sources: "Open from", "其他来源";
    samples: "Samples", "示例";
    recent_files: "Recent files", "最近的文件";
    level_sample(level: &str): "{level} puzzles", "{level}题目";
    every_status_sample: "One of every status", "各种状态的题目";
    pasted_text: "Pasted text", "粘贴的文本";
    made_by_the_generator: "From the Generator", "来自生成器";
    solving: "Solving…", "正在求解…";

    type_a_puzzle: "Type a puzzle", "输入题目";
    your_puzzle: "Your puzzle", "您的题目";
    how_to_type: "Choose a cell and type its digit", "选中格子后输入数字";
    about_typing:
        "The arrow keys move, 1 to 9 write, and Delete erases. The solution waits until you \
         press Solve.",
        "方向键移动，1 到 9 填入数字，Delete 擦除。按下“求解”之前不会显示答案。";
    type_digits_first: "Type some digits first.", "请先输入数字。";
    clear: "Clear", "清空";
    solve: "Solve", "求解";
    edit_puzzle: "Edit the puzzle", "编辑题目";
    save_puzzle: "Save puzzle…", "保存题目…";

    status[Status] {
        Status::Unique => "One solution", "唯一解";
        Status::Multiple => "Several solutions", "多解";
        Status::Solved => "Solved", "已解出";
        Status::None => "No solution", "无解";
        Status::Clash => "Clash", "冲突";
        Status::Unreadable => "Unreadable", "无法读取";
        Status::Timeout => "Out of time", "超时";
    }
    layout[Layout] {
        Layout::Grid => "Nine-line grids", "九行盘面";
        Layout::PencilMarks => "Pencil-mark grids", "候选数盘面";
        Layout::Line => "One puzzle a line", "每行一题";
        Layout::Table => "A table", "表格";
    }
    may_be_shifted(line: String):
        "The rows from line {line} on do not divide by nine, so their puzzles may be shifted.",
        "从第 {line} 行起的行数不是九的倍数，这些题目可能发生了错位。";
    stopped_solving:
        "Solving stopped before the end of the file. Only these results can be saved.",
        "求解在文件结束之前停止了，只能保存现有的结果。";
    show_only_these: "Step through only these", "只浏览这些题目";
    show_all_again: "Step through all again", "恢复浏览全部题目";
    puzzle_of(number: String, total: String): "Puzzle {number} of {total}", "第 {number} 题，共 {total} 题";
    at_line(status: &str, line: String): "{status}, from line {line}", "{status}，始于第 {line} 行";
    damaged_puzzle: "This puzzle is damaged", "这道题已损坏";
    cell(row: usize, column: usize): "row {row}, column {column}", "第 {row} 行第 {column} 列";
    digit_twice(digit: u8, first: String, second: String):
        "Clash: {digit} is at {first} and at {second}", "冲突：{first}和{second}都是 {digit}";
    rated(level: &str, rating: Rating): "{level}, rated {rating}", "{level}，评分 {rating}";

    show_solution: "Show solution", "显示答案";
    show_solution_tip: "Hide the solution to try the puzzle yourself.", "隐藏答案后，可以自己动手解题。";
    check: "Check", "检查";
    check_tip: "Mark the digits that are wrong.", "标出填错的数字。";
    hint: "Hint", "提示";
    no_mistakes: "No mistakes so far", "目前没有错误";
    you_solved_it: "You solved it", "您解出来了";
    explain: "Explain", "讲解";
    explain_tip: "Solve it by logic, one sentence a step.", "用逻辑推理求解，每步一句说明。";
    watch: "Watch", "观看";
    watch_tip: "See a classic method search, step by step.", "逐步观看经典算法的搜索过程。";
    needs_one_solution: "Only a puzzle with exactly one solution is rated and explained.", "只有唯一解的题目才能评分和讲解。";
    needs_a_sound_puzzle: "A damaged or clashing puzzle cannot be searched.", "损坏或有冲突的题目无法搜索。";
    already_complete: "This board is already complete.", "这个盘面已经填满。";
    back_to_puzzles: "Back to the puzzles", "返回题目";

    time_limit: "Time limit for each puzzle", "每题时限";
    prove_unique: "Look for a second solution", "检查是否多解";
    automatic_format: "Auto", "自动";
    save_results: "Save results…", "保存结果…";
    no_results_yet: "No results", "没有结果";
    open_puzzles_first: "Open some puzzles first.", "请先打开题目。";
}

impl Language {
    pub fn sample(self, sample: Sample) -> String {
        match sample {
            Sample::Level(level) => self.level_sample(self.level_name(level)),
            Sample::EveryStatus => self.every_status_sample().into(),
        }
    }

    pub fn origin(self, origin: &Origin) -> String {
        match origin {
            Origin::File(path) => file_name(path),
            Origin::Sample(sample) => self.sample(*sample),
            Origin::Pasted(_) => self.pasted_text().into(),
            Origin::Generated(_) => self.made_by_the_generator().into(),
            Origin::Typed(_) => self.your_puzzle().into(),
        }
    }

    pub fn layout_and_skipped(self, summary: &ReadSummary) -> String {
        let layout = self.layout(summary.layout);
        match summary.skipped_lines {
            0 => layout.into(),
            lines => self.pick(
                format!("{layout}, {} skipped", counted(lines, "other line")),
                format!("{layout}，跳过其他内容 {} 行", grouped(lines)),
            ),
        }
    }

    pub fn puzzle_facts(self, puzzle: &Grid, rating: Option<(Rating, Technique)>) -> String {
        let clues = puzzle.clues() as u64;
        let clues = self.pick(counted(clues, "clue"), format!("{clues} 个提示数"));
        match rating {
            Some((rating, _)) => {
                format!("{clues} · {}", self.rated(self.level_name(rating.level()), rating))
            }
            None => clues,
        }
    }

    pub(super) fn cell_name(self, cell: u8) -> String {
        self.cell(row_of(cell.into()) + 1, column_of(cell.into()) + 1)
    }

    pub fn clash(self, grid: &Grid, Clash(first, second): Clash) -> String {
        self.digit_twice(grid.0[usize::from(first)], self.cell_name(first), self.cell_name(second))
    }

    pub fn mistakes(self, count: usize) -> String {
        self.pick(
            format!("{} marked", counted(count as u64, "wrong digit")),
            format!("已标出 {count} 个填错的数字"),
        )
    }
}
