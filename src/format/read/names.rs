//! What the name of a field, or a title, says about the grid under it.

const PUZZLE: [&str; 7] = ["puzzle", "quiz", "quizze", "question", "problem", "given", "题目"];
const GRID: [&str; 7] = ["sudoku", "grid", "board", "data", "mission", "数独", "盘面"];
const SOLUTION: [&str; 5] = ["solution", "answer", "solved", "答案", "解答"];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Puzzle,
    /// A puzzle or a full board, or something else altogether.
    Grid,
    Solution,
    Other,
}

impl Role {
    pub fn of(name: &str) -> Self {
        match stem(name).as_str() {
            stem if PUZZLE.contains(&stem) => Self::Puzzle,
            stem if GRID.contains(&stem) => Self::Grid,
            stem if SOLUTION.contains(&stem) => Self::Solution,
            _ => Self::Other,
        }
    }
}

/// A name without its case, number and plural: `Puzzle 2` and `puzzles` have the same.
pub fn stem(name: &str) -> String {
    let mut stem = name.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    stem.truncate(stem.trim_end_matches('s').len());
    stem
}

pub fn mentions_solution(text: &str) -> bool {
    // Chinese has no spaces between words.
    let is_within =
        |word: &str| SOLUTION.iter().any(|name| !name.is_ascii() && word.contains(name));
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.any(|word| Role::of(word) == Role::Solution || is_within(word))
}
