//! What one line of a queens listing holds.

use super::total::{self, Standing};

/// What people draw a queen as. Where a board has two of these and no blank, the earlier is hers.
pub const MARKS: &str = "Qq♛♕Xx1@●*#";
const BLANKS: &str = "0.-_oO+○■";

#[derive(Debug, PartialEq)]
pub enum Content {
    /// An empty line, or a rule.
    Gap,
    /// A character for each square.
    Row(Vec<char>),
    Numbers(Vec<u64>),
    /// It would be a line of numbers, but for one field.
    Spoilt,
    Total(u64, Standing),
    Text,
}

pub fn is_blank(square: char) -> bool {
    BLANKS.contains(square)
}

pub fn is_square(character: char) -> bool {
    is_blank(character) || MARKS.contains(character)
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;|[](){}\"'\x1a".contains(character)
}

/// `has_columns` says that lines of numbers came before, so that `1 1 1 1` is one more of those.
pub fn content(line: &str, size: usize, has_columns: bool) -> Content {
    let marks: Vec<char> = line.chars().filter(|&character| !is_separator(character)).collect();
    let fields = || line.split(is_separator).filter(|field| !field.is_empty());
    let is_spaced = marks.len() >= 3 && fields().count() == marks.len();
    let strays = marks.iter().filter(|&&mark| !is_square(mark)).count();
    let is_numbers = marks.iter().all(char::is_ascii_digit) && (has_columns || strays > 0);
    // A board's number, such as `10.`, is made of squares too, but is short.
    let is_row = match strays {
        0 => marks.len() >= size || is_spaced || (size > 5 && marks.len() + 1 == size),
        1 => marks.len() == size && is_spaced,
        _ => false,
    };
    if marks.is_empty() || (!is_spaced && is_rule(&marks, size)) {
        Content::Gap
    } else if is_row && !is_numbers {
        Content::Row(marks)
    } else {
        numbers(line, size).or_else(|| total(line)).unwrap_or(Content::Text)
    }
}

/// A list of lists, as Python prints it, is cut into the lines that it stands for.
pub fn pieces(line: &str, size: usize) -> impl Iterator<Item = &str> {
    let is_long = |list: &str| list.split(',').count() >= size;
    let is_nested = line.starts_with("[[") && line.split(']').next().is_some_and(is_long);
    line.split(move |character| is_nested && character == ']')
}

fn total(line: &str) -> Option<Content> {
    let (total, standing) = total::find(line.trim_matches(is_separator))?;
    Some(Content::Total(total, standing))
}

fn is_rule(marks: &[char], size: usize) -> bool {
    let is_one_mark = "_*#.~".contains(marks[0]) && marks.iter().all(|&mark| mark == marks[0]);
    (is_one_mark && size > 1) || marks.iter().all(|&mark| "-+=".contains(mark))
}

/// They may follow a label, as in `Solution 3: [2, 4, 1, 3]`, or be packed, as in `2413`.
fn numbers(line: &str, size: usize) -> Option<Content> {
    let list = line.rsplit([':', '=']).next()?;
    let mut fields: Vec<&str> = list.split(is_separator).filter(|it| !it.is_empty()).collect();
    if fields.first()?.ends_with('.') && !fields.last()?.ends_with('.') {
        fields.remove(0);
    }
    let strays = fields.iter().filter(|field| number(field).is_none()).count();
    if strays == 1 && fields.len() == size && size >= 4 {
        return Some(Content::Spoilt);
    }
    let numbers: Vec<u64> = match fields[..] {
        [packed] if (4..=10).contains(&size) && packed.len() == size => {
            packed.chars().map(|digit| digit.to_digit(10).map(u64::from)).collect::<Option<_>>()?
        }
        _ => fields.iter().map(|field| number(field)).collect::<Option<_>>()?,
    };
    // A time of day, or a total of millions, is no short solution.
    let is_list =
        numbers.len() >= 3 && (numbers.len() >= size || numbers.iter().all(|&it| it < 33));
    is_list.then_some(Content::Numbers(numbers))
}

/// Numerical programs write `4.0`, or `4.`.
fn number(field: &str) -> Option<u64> {
    let (whole, fraction) = field.split_once('.').unwrap_or((field, ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}
