//! The words of the Generator panel.

use crate::gui::generator::Product;
use crate::sudoku::generate::Kind;
use crate::sudoku::setter::Symmetry;

phrases! {
    product[Product] {
        Product::Boards => "Full boards", "终盘";
        Product::Puzzles => "Puzzles", "题目";
    }
    kind: "Kind", "种类";
    kind_name[Kind] {
        Kind::Varied => "Varied", "多样";
        Kind::Shift => "Shift", "平移";
    }
    about_kind[Kind] {
        Kind::Varied => "Boards that really differ. None repeats.", "结构各不相同的终盘，不会重复。";
        Kind::Shift => "One row, shifted nine ways. None repeats.", "由一行平移得到的终盘，不会重复。";
    }
    top_left_digit: "Top-left digit", "左上角数字";
    any: "Any", "不限";
    seed: "Seed", "种子";
    new_seed: "New seed", "新种子";
    seed_tip: "The same seed and options always give the same file.", "种子和选项相同，得到的文件就相同。";
    save_boards: "Save boards…", "保存终盘…";
    board_of(number: String, total: String): "Board {number} of {total}", "第 {number} 个终盘，共 {total} 个";
    preview_of_the_file: "These are the very boards that will be saved", "保存的正是这些终盘";
    nothing_to_preview: "Nothing to show", "没有可显示的内容";

    level: "Level", "难度";
    symmetry: "Symmetry", "对称";
    symmetry_name[Symmetry] {
        Symmetry::None => "None", "无";
        Symmetry::HalfTurn => "Half turn", "中心对称";
        Symmetry::Mirror => "Mirror", "左右对称";
        Symmetry::Diagonal => "Diagonal", "对角对称";
    }
    limit_clues: "Set the number of clues", "指定提示数个数";
    limit_clues_tip: "Otherwise a puzzle keeps only the clues that it needs.", "不指定时，题目只保留必需的提示数。";
    fewest_clues: "At least", "至少";
    most_clues: "At most", "至多";
    save_puzzles: "Save puzzles…", "保存题目…";
    open_in_solver: "Open in Solver", "在求解器中打开";
    ready_to_make: "Ready to make puzzles", "可以开始出题";
    make_puzzles: "Make puzzles", "开始出题";
    looking_for_puzzles: "Looking for puzzles…", "正在寻找题目…";
    rare_orders_take_long:
        "Puzzles with very few clues are rare, so they can take long. You can cancel at any time \
         and keep what was found.",
        "提示数很少的题目十分罕见，可能需要很久。您可以随时取消，并保留已找到的题目。";
    stopped_making(made: String, count: String):
        "Stopped with {made} of {count} puzzles.", "已停止：需要 {count} 道题，已找到 {made} 道。";
    keep_these: "Keep these", "保留这些";
    none_found: "None was found.", "尚未找到任何题目。";
}
