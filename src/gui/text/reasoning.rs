//! The words for how a puzzle is solved: levels, techniques and methods.

use super::{Language, chinese_steps};
use crate::format::numbers::counted;
use crate::sudoku::logic::{self, Level, Technique};
use crate::sudoku::methods::{Method, Step};

phrases! {
    level_name[Level] {
        Level::Easy => "Easy", "简单";
        Level::Medium => "Medium", "中等";
        Level::Hard => "Hard", "困难";
        Level::Expert => "Expert", "专家级";
    }
    technique[Technique] {
        Technique::FullHouse => "Full house", "最后一格";
        Technique::HiddenSingleInBox => "Hidden single in a box", "宫内排除";
        Technique::HiddenSingleInLine => "Hidden single in a line", "行列排除";
        Technique::DirectPointing => "Direct pointing", "直观区块";
        Technique::DirectHiddenPair => "Direct hidden pair", "直观隐性数对";
        Technique::NakedSingle => "Naked single", "唯一余数";
        Technique::DirectHiddenTriple => "Direct hidden triple", "直观隐性三数组";
        Technique::Pointing => "Pointing", "宫区块";
        Technique::Claiming => "Claiming", "行列区块";
        Technique::NakedPair => "Naked pair", "显性数对";
        Technique::XWing => "X-wing", "X 翼";
        Technique::HiddenPair => "Hidden pair", "隐性数对";
        Technique::NakedTriple => "Naked triple", "显性三数组";
        Technique::Swordfish => "Swordfish", "剑鱼";
        Technique::HiddenTriple => "Hidden triple", "隐性三数组";
        Technique::Skyscraper => "Skyscraper", "摩天楼";
        Technique::Kite => "Two-string kite", "双线风筝";
        Technique::TurbotFish => "Turbot fish", "多宝鱼";
        Technique::XyWing => "XY-wing", "XY 翼";
        Technique::GroupedTurbotFish => "Grouped turbot fish", "区块多宝鱼";
        Technique::XyzWing => "XYZ-wing", "XYZ 翼";
        Technique::UniqueRectangle => "Unique rectangle", "唯一矩形";
        Technique::UniqueLoop => "Unique loop", "唯一环";
        Technique::NakedQuad => "Naked quad", "显性四数组";
        Technique::Jellyfish => "Jellyfish", "水母";
        Technique::HiddenQuad => "Hidden quad", "隐性四数组";
        Technique::XChain => "X-chain", "X 链";
        Technique::WxyzWing => "WXYZ-wing", "WXYZ 翼";
        Technique::Bug => "BUG", "全双值坟墓";
        Technique::VwxyzWing => "VWXYZ-wing", "VWXYZ 翼";
        Technique::XyChain => "XY-chain", "XY 链";
        Technique::UvwxyzWing => "UVWXYZ-wing", "UVWXYZ 翼";
        Technique::AlternatingChain => "Alternating chain", "交替推理链";
        Technique::Nishio => "Nishio", "西尾法";
        Technique::ForcingChains => "Forcing chains", "强制链";
        Technique::DynamicChains => "Dynamic forcing chains", "动态强制链";
        Technique::TrialAndError => "Trial and error", "试错";
    }
    step_of(number: usize, total: usize): "Step {number} of {total}", "第 {number} 步，共 {total} 步";
    hint_of(number: usize, total: usize): "Hint: step {number} of {total}", "提示：第 {number} 步，共 {total} 步";
    the_pattern: "The pattern", "构成结构的候选数";
    removed_candidate: "Removed by this step", "这一步删去的候选数";
    placed_digit: "Placed by this step", "这一步填入的数字";
    about_ratings:
        "r4c7 is row 4, column 7. Ratings are our estimate of Sudoku Explainer's scale.",
        "r4c7 表示第 4 行第 7 列。评分是我们对 Sudoku Explainer 难度标准的估计。";

    method: "Method", "算法";
    method_name[Method] {
        Method::Fast => "Fast", "快速";
        Method::Backtrack => "Backtracking", "回溯";
        Method::Propagate => "Propagation", "约束传播";
        Method::Cover => "Exact cover", "精确覆盖";
        Method::Anneal => "Annealing", "模拟退火";
    }
    about_method[Method] {
        Method::Fast =>
            "Propagation on many puzzles at once, one in each lane of the processor's vectors.",
            "同时对多道题做约束传播，处理器向量的每条通道各处理一道。";
        Method::Backtrack =>
            "Places the 1 in every box, then the 2, and so on, and undoes at a dead end.",
            "先在每个宫里放 1，再放 2，依此类推，遇到死路就撤回。";
        Method::Propagate =>
            "Fills every cell that is forced, then guesses in the cell with the fewest candidates.",
            "先填入所有被确定的格子，再在候选数最少的格子里猜测。";
        Method::Cover =>
            "Meets the constraint with the fewest choices first: Algorithm X with dancing links.",
            "优先满足选择最少的约束：使用舞蹈链的 X 算法。";
        Method::Anneal =>
            "Swaps digits within boxes to lower the repeats, taking fewer bad swaps as it cools.",
            "在宫内交换数字以减少重复，温度越低，越少接受变差的交换。";
    }
    a_guess: "A guess, which may be undone", "猜测，可能被撤回";
    a_deduction: "A deduction", "推理";
    cost(cost: u16): "Cost: {cost} repeats", "代价：{cost} 处重复";
    temperature(temperature: f32): "Temperature: {temperature:.3}", "温度：{temperature:.3}";
    guessed(digit: u8, cell: String): "Guess {digit} at {cell}", "猜测{cell}是 {digit}";
    deduced(digit: u8, cell: String): "{digit} follows at {cell}", "推出{cell}是 {digit}";
    undone(cell: String): "Undo {cell}", "撤回{cell}";
    swapped(first: String, second: String): "Swap {first} with {second}", "交换{first}与{second}";
    dead_end: "Dead end: a guess was wrong", "死路：之前的猜测有误";
    reheated: "Stuck, so the temperature is raised", "陷入停滞，重新升温";
    search_found_nothing: "The search has ended: there is no solution", "搜索已结束：无解";

    compare_methods: "Compare methods", "比较算法";
    comparing: "Comparing the methods…", "正在比较各算法…";
    about_comparing: "Each one solves the same puzzles. The slow ones need a while.", "各算法求解同一批题目，较慢的算法需要一些时间。";
    methods_compared: "The methods compared", "算法比较";
    solved: "Solved", "已解出";
    time: "Time", "用时";
    not_counted: "not counted", "不计步数";
}

impl Language {
    pub fn sentence(self, step: &logic::Step) -> String {
        match self {
            Self::English => super::sentence(step),
            Self::Chinese => chinese_steps::sentence(step),
        }
    }

    pub fn sudoku_step(self, step: Step) -> String {
        match step {
            Step::Guess { cell, digit } => self.guessed(digit, self.cell_name(cell)),
            Step::Deduce { cell, digit } => self.deduced(digit, self.cell_name(cell)),
            Step::Undo { cell } => self.undone(self.cell_name(cell)),
            Step::Swap { a, b, .. } => self.swapped(self.cell_name(a), self.cell_name(b)),
            Step::DeadEnd => self.dead_end().into(),
            Step::Reheat => self.reheated().into(),
            Step::Solved => self.solved().into(),
        }
    }

    pub fn comparison_terms(self, puzzles: u64, limit: String) -> String {
        self.pick(
            format!(
                "{} from across the file, with at most {limit} for each. \
                 The bars for time and steps are logarithmic.",
                counted(puzzles, "puzzle")
            ),
            format!(
                "从整个文件中抽取 {puzzles} 道题，每题限时 {limit}。用时和步数的条形按对数绘制。"
            ),
        )
    }
}
