//! The words of the Queens panel, and of the player.

use super::Language;
use crate::format::queens::QueensFormat;
use crate::queens::textbook::Step;

phrases! {
    board_size: "Board size", "棋盘大小";
    one_solution_counted: "solution, counted here", "个解，由本程序算出";
    solutions_counted: "solutions, counted here", "个解，由本程序算出";
    solutions_published: "solutions, as published in the OEIS", "个解，引自 OEIS 公布的数字";
    counting_solutions: "Counting the solutions…", "正在计算解的总数…";
    total_unknown: "The total is not known", "解的总数未知";
    count: "Count", "计数";
    stop_counting: "Cancel the count", "取消计数";
    count_tip: "A cancelled count goes on later from where it stopped.", "取消后再次计数，会从停下的地方继续。";
    distinct_under_symmetry: "Distinct under symmetry", "对称的解只算一个";
    distinct_tip:
        "Keep only the first of the solutions that turn or reflect into one another.",
        "旋转或翻转后相同的解，只保留最靠前的一个。";
    no_pins_with_distinct:
        "Pins do not go with symmetry: a turn would move them", "对称与固定皇后不能同时使用：旋转会移动皇后";
    columns: "Columns", "各行皇后所在的列";
    copy_columns: "Copy columns", "复制列号";
    clear_pins: "Clear pins", "清除固定";
    watch_the_search: "Watch the search", "观看搜索过程";
    what_to_save: "What to save", "保存内容";
    all_solutions: "All", "全部";
    only_the_first: "The first few", "前若干个";
    queens_format[QueensFormat] {
        QueensFormat::Board => "Boards", "棋盘";
        QueensFormat::Columns => "Columns", "列号";
    }
    save_solutions: "Save solutions…", "保存解…";
    random: "Random", "随机";

    solution_of(number: String, total: String): "Solution {number} of {total}", "第 {number} 个解，共 {total} 个";
    solution_number(number: String): "Solution {number}", "第 {number} 个解";
    solution_from_the_end(number: String): "Solution {number} from the end", "倒数第 {number} 个解";
    last_solution: "The last solution", "最后一个解";
    a_solution: "A solution", "其中一个解";
    no_solution: "No solution", "无解";
    searching: "Searching…", "正在搜索…";
    search_cancelled: "Search cancelled", "搜索已取消";
    esc_stops_the_search: "Searching… Esc cancels", "正在搜索… 按 Esc 取消";
    total_is_published: "The total is the published one, not counted here", "总数引自已公布的数字，并非本程序算出";
    no_way_to_place(size: usize):
        "Any {size} queens on this board attack each other", "在这个棋盘上放 {size} 个皇后，总会互相攻击";
    how_to_pin: "Click a square to pin a queen there", "点击格子可在该处固定一个皇后";
    how_to_unpin: "Click a pinned queen to free her", "点击已固定的皇后可取消固定";
    pins_attack: "The crossed pins attack each other", "划了斜线的固定皇后互相攻击";
    pins_have_no_completion: "No solution includes all of these pins", "没有一个解能包含所有固定的皇后";

    about_textbook_search:
        "Backtracking tries each square of a row from the left, and goes back a row when none is \
         safe. It always searches the whole board, without pins or symmetry.",
        "回溯法从左到右尝试一行中的每个格子，没有安全的格子就退回上一行。它总是搜索整个棋盘，不考虑固定的皇后和对称。";
    back_to_solutions: "Back to the solutions", "返回浏览解";
    solutions_found: "Solutions", "已找到的解";
    attacked_square: "An attacked square", "受攻击的格子";
    just_placed: "Just placed", "刚放下";
    tried_but_attacked: "Tried, but attacked", "已尝试，但受到攻击";
    taken_back: "Taken back", "已收回";
    square_is_attacked(row: u8, column: u8): "Row {row}, column {column} is attacked", "第 {row} 行第 {column} 列受到攻击";
    queen_placed(row: u8, column: u8): "A queen goes on row {row}, column {column}", "在第 {row} 行第 {column} 列放下皇后";
    queen_taken_back(row: u8, column: u8):
        "The queen on row {row}, column {column} is taken back", "收回第 {row} 行第 {column} 列的皇后";
    no_safe_square: "Dead end: this row has no safe square", "死路：这一行没有安全的格子";
    every_row_has_a_queen: "Every row has a queen", "每一行都有皇后了";

    play: "Play", "播放";
    pause: "Pause", "暂停";
    rewind: "Rewind", "回到开头";
    step_back: "Step back", "后退一步";
    step_forward: "Step forward", "前进一步";
    run_to_solution: "Run to the next solution", "运行到下一个解";
    speed(steps: String): "Speed: {steps} a second", "速度：每秒 {steps} 步";
    speed_slider: "Speed", "速度";
    steps: "Steps", "步数";
    dead_ends: "Dead ends", "死路";
    step_number(number: String): "Step {number}", "第 {number} 步";
    how_to_play: "Space plays; the arrow keys step", "按空格键播放，按方向键单步";
    search_has_ended: "The search has ended", "搜索已结束";
    earlier_steps_forgotten: "Steps before this one are no longer kept", "更早的步骤已不再保留";
}

impl Language {
    pub fn queens_step(self, step: Step) -> String {
        match step {
            Step::Reject(square) => self.square_is_attacked(square.row + 1, square.column + 1),
            Step::Place(square) => self.queen_placed(square.row + 1, square.column + 1),
            Step::Retreat(square) => self.queen_taken_back(square.row + 1, square.column + 1),
            Step::DeadEnd => self.no_safe_square().into(),
            Step::Solution => self.every_row_has_a_queen().into(),
        }
    }
}
