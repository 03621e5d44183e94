//! Small signs in a line of what it is, or of what it has lost.

use crate::format::read::cells::tokens::{is_figure, is_given, tokens};
use crate::format::read::{Cause, Size, cells};

/// What is wrong with a short line after one-line puzzles, if it began another.
pub fn cut_off(text: &str) -> Option<Cause> {
    if text.starts_with(['{', '<']) && !text.ends_with(['}', '>', ']']) {
        return Some(Cause::CutOff);
    }
    let last = tokens(text).last().filter(|last| last.is_cells)?.text;
    let is_date = last.contains('0') && last.contains(['-', '.']);
    let is_short = last.len() < 10 && (last != text || !last.starts_with(['0', '.']));
    let first_row = &last[..last.len().min(9)];
    let givens = first_row.bytes().filter(|&symbol| is_figure(symbol)).count() as u32;
    let is_row = (1..9).contains(&givens) && cells::marks(first_row).count_ones() == givens;
    let is_puzzle = last.contains("..") || (is_row && !is_date && !is_short);
    (is_puzzle && last.bytes().any(is_figure)).then_some(Cause::LineLength(last.len() as u32))
}

pub fn has_full_board(text: &str, size: Size) -> bool {
    let is_board = |field: &[u8]| field.len() == size.cells();
    text.len() > 2 * size.cells()
        && text.as_bytes().split(|&symbol| !is_given(symbol) || !size.is_cell(symbol)).any(is_board)
}

/// As in `7,,` and then a board.
pub fn has_empty_field_before_cells(text: &str, size: Size) -> bool {
    let mut before = text.split([',', ';', '\t']).take_while(|field| field.len() < size.cells());
    before.any(|field| field.trim_matches('"').is_empty())
}

/// What comes before the cells of a line.
pub fn lead(text: &str, size: Size) -> &str {
    let is_part = |byte: &u8| byte.is_ascii_digit() || b", ".contains(byte);
    let digits = text.as_bytes().windows(9).position(|nine| nine.iter().all(is_part));
    let letters = || {
        let run = size.tokens(text).find(|it| it.is_cells && it.text.len() >= size.cells())?;
        text.find(run.text)
    };
    &text[..digits.or_else(letters).unwrap_or(0)]
}

/// Whether it is nothing but a run of cells. One that is too long for 9×9 may have any letters.
pub fn is_alone(text: &str, size: Size) -> bool {
    let is_one_word = || tokens(text).next().is_some_and(|word| word.text.len() == text.len());
    text.bytes().all(|byte| size.is_cell(byte)) || (text.len() > 90 && is_one_word())
}

/// As in `#12,`, where the `#` starts no comment.
pub fn starts_with_id(text: &str) -> bool {
    let rest = text[1..].trim_start_matches(|c: char| c.is_ascii_digit());
    (2..10).contains(&(text.len() - rest.len())) && rest.starts_with([',', ';', '\t'])
}

/// As in `-----12-----`, which is too long for a row and has too few digits for a puzzle.
pub fn is_numbered_rule(text: &str, size: Size) -> bool {
    let is_drawn_with = |rule: &str| {
        let number = || text.trim_matches(|c| rule.contains(c)).trim().parse::<u32>();
        text.starts_with(rule) && text.ends_with(rule) && number().is_ok()
    };
    text.len() > size.side().max(9) + 2
        && text.len() != size.cells()
        && ["---", "***", "___"].into_iter().any(is_drawn_with)
}

/// Whether this is what other programs write in the place of a solution.
pub fn says_no_solution(text: &str) -> bool {
    const WAYS: [&str; 5] =
        ["no solution", "no solution exists", "no solution found", "unsolvable", "无解"];
    let words = text.trim_end_matches([' ', '\r', '.', '!', '。']);
    WAYS.iter().any(|way| words.eq_ignore_ascii_case(way))
}

/// Whether this is the `# puzzle K (line L): cause` that `solve` writes in the place of a solution.
pub fn stands_for_no_solution(text: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    text.strip_prefix("# puzzle ")
        .and_then(|rest| rest.split_once("): ")?.0.split_once(" (line "))
        .is_some_and(|(puzzle, line)| is_number(puzzle) && is_number(line))
}
