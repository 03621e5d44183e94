//! What the name of a field, or a title, says about the grid under it.

const PUZZLE: [&str; 7] = ["puzzle", "quiz", "quizze", "question", "problem", "given", "题目"];
const GRID: [&str; 7] = ["sudoku", "grid", "board", "data", "mission", "数独", "盘面"];
const SOLUTION: [&str; 5] = ["solution", "answer", "solved", "答案", "解答"];
const START: [&str; 3] = ["initial", "original", "start"];
const PROGRESS: [&str; 6] = ["current", "progress", "note", "mask", "player", "user"];
const RULES: [&str; 2] = ["rule", "规则"];
const REGIONS: [&str; 3] = ["region", "area", "区域"];
const CAGES: [&str; 2] = ["cage", "killercage"];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Puzzle,
    /// A puzzle or a full board, or something else altogether.
    Grid,
    Solution,
    Other,
}

pub fn names_a_puzzle(name: &str) -> bool {
    matches!(Role::of(name), Role::Puzzle | Role::Grid)
}

impl Role {
    pub fn of(name: &str) -> Self {
        let stem = bare(name);
        let is_among = |names| is_among(stem, names);
        if is_among(&PUZZLE) || is_starting_grid(stem) {
            Self::Puzzle
        } else if is_among(&GRID) {
            Self::Grid
        } else if is_among(&SOLUTION) {
            Self::Solution
        } else {
            Self::Other
        }
    }
}

/// As `initialBoard` is.
fn is_starting_grid(stem: &str) -> bool {
    let mut splits = START.iter().filter_map(|word| stem.split_at_checked(word.len()));
    splits.any(|(word, rest)| is_among(word, &START) && is_among(bare(rest), &GRID))
}

pub fn is_rules(name: &str) -> bool {
    is_among(bare(name), &RULES)
}

pub fn is_regions(name: &str) -> bool {
    is_among(bare(name), &REGIONS)
}

pub fn is_cages(name: &str) -> bool {
    is_among(bare(name), &CAGES)
}

fn is_among(stem: &str, names: &[&str]) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(stem))
}

/// Whether two names differ only in case, number and plural, as `Puzzle 2` and `puzzles` do.
pub fn are_alike(one: &str, other: &str) -> bool {
    bare(one).eq_ignore_ascii_case(bare(other))
}

fn bare(name: &str) -> &str {
    name.trim_matches(|c: char| !c.is_alphabetic()).trim_end_matches(['s', 'S'])
}

pub fn mentions_solution(text: &str) -> bool {
    // Chinese has no spaces between words.
    let is_within =
        |word: &str| SOLUTION.iter().any(|name| !name.is_ascii() && word.contains(name));
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.any(|word| Role::of(word) == Role::Solution || is_within(word))
}

/// Whether a title stands over several solutions, as `Answers` does.
pub fn mentions_solutions(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.any(|word| word.ends_with(['s', 'S']) && Role::of(word) == Role::Solution)
}

/// Whether a field is named for the state of a game, as `currentBoard` is.
pub fn mentions_progress(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    PROGRESS.iter().any(|word| name.contains(word))
}
