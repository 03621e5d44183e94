//! Finds the number of solutions in a line of words, beside any board size or running time.

use crate::text::numbers::parse_whole;

/// Where a number must stand to be a listing's total.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// `sum=92`.
    Anywhere,
    /// `Total: 92`.
    FirstOrLast,
    /// `92 solutions`, which at the top of a file may be a mere title.
    Last,
}

const SURE_WORDS: [&str; 5] = ["total", "there are", "number of solutions", "共", "总"];
const LOOSE_WORDS: [&str; 4] = ["sum", "solutions", "count", "ways"];

/// What else a program measures.
const OTHER_MEASURES: [&str; 9] =
    ["time", "elapsed", "step", "node", "call", "attempt", "iteration", "时", "次"];
const OTHER_UNITS: [&str; 10] = ["s", "ms", "sec", "secs", "seconds", "x", "×", "秒", "毫秒", "次"];

pub fn find(line: &str) -> Option<(u64, Standing)> {
    let line = line.to_lowercase().replace(", ", "; ");
    let has = |words: &[&str]| words.iter().any(|word| line.contains(word));
    let standing = if line.split([':', '=']).next()?.trim() == "sum" {
        Standing::Anywhere
    } else if has(&SURE_WORDS) || (has(&["found"]) && has(&["solutions"])) {
        Standing::FirstOrLast
    } else if has(&LOOSE_WORDS) || line.chars().all(|it| it.is_ascii_digit()) {
        Standing::Last
    } else {
        return None;
    };
    match figures(&line)[..] {
        [only] => Some((parse_whole(only)?, standing)),
        _ => None,
    }
}

/// Those that the words around them do not give to something else.
fn figures(mut rest: &str) -> Vec<&str> {
    let is_digit = |character: char| character.is_ascii_digit();
    let mut found = Vec::new();
    while let Some(start) = rest.find(is_digit) {
        let (before, tail) = rest.split_at(start);
        let run = tail.split(|it| !is_digit(it) && !",._ ".contains(it)).next().unwrap_or(tail);
        let figure = run.trim_end_matches(|it| !is_digit(it));
        rest = &tail[figure.len()..];
        if !is_size(before, rest) && !is_other_measure(before, rest) {
            found.push(figure);
        }
    }
    found
}

fn is_size(before: &str, after: &str) -> bool {
    let name = before.trim_end_matches([' ', '=', ':']).rsplit([' ', '(']).next().unwrap_or("");
    let unit = after.trim_start_matches([' ', '-', '个']);
    ["n", "size", "x", "×"].contains(&name) || unit.starts_with("queen") || unit.starts_with("皇后")
}

fn is_other_measure(before: &str, after: &str) -> bool {
    let clause = before.rsplit(';').next().unwrap_or(before);
    let words = after.trim_start().split(|it: char| !it.is_alphabetic() && it != '×');
    // The second word counts too, as in `17 recursive calls`, unless the first has settled it.
    let unit: Vec<&str> = words.take(2).take_while(|word| !LOOSE_WORDS.contains(word)).collect();
    let is_named =
        |name: &&str| clause.contains(name) || unit.iter().any(|it| it.starts_with(name));
    unit.first().is_some_and(|word| OTHER_UNITS.contains(word))
        || OTHER_MEASURES.iter().any(is_named)
}
