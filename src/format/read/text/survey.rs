//! Holds back rows that may be of another size, until there are enough of them to tell.

use crate::format::read::Size;
use crate::format::read::cells::tokens::{self, Token, is_letter, number_in};
use crate::format::read::names::Role;

/// Two of the largest grids, and a whole number of each of the three smallest.
const MOST_ROWS: usize = 60;

#[derive(Default)]
pub struct Survey {
    pub lines: Vec<Held>,
    pub rows: Rows,
    has_gap: bool,
}

pub struct Held {
    pub number: u64,
    pub text: String,
    pub is_cut: bool,
}

/// A line, seen without regard to any size.
#[derive(Clone, Copy)]
pub enum Look {
    Empty,
    /// A rule, unless it is a row of dashes.
    Drawn,
    Row(Shape),
    Other,
}

#[derive(Clone, Copy)]
pub struct Shape {
    /// The likeliest number of cells.
    width: usize,
    /// The most that it can have.
    widest: usize,
    /// Its largest number. A letter counts as 10, unless it may be the row's label.
    largest: usize,
    has_words: bool,
}

impl Survey {
    pub fn is_idle(&self) -> bool {
        self.lines.is_empty()
    }

    /// Whether the lines held have to be dealt with before this one.
    pub fn ends_before(&self, look: Look, size: Size) -> bool {
        let count = self.rows.0.len();
        match look {
            _ if self.is_idle() => false,
            _ if count == MOST_ROWS || self.lines.len() == 4 * MOST_ROWS => true,
            Look::Empty | Look::Drawn => count > 0 && count >= self.rows.width(),
            Look::Row(shape) if count == 0 => shape.fits(size),
            Look::Row(shape) => {
                // One or two rows may be damaged ones.
                let slack = if count < 3 { 3 } else { 1 };
                self.has_gap && shape.width.abs_diff(self.rows.width()) > slack
            }
            Look::Other => true,
        }
    }

    /// False if the line can be read at once.
    pub fn holds(&mut self, line: impl FnOnce() -> Held, look: Look, size: Size) -> bool {
        let holds = match look {
            Look::Empty => !self.is_idle(),
            Look::Drawn => true,
            Look::Row(shape) => !self.is_idle() || !shape.fits(size),
            Look::Other => false,
        };
        if holds {
            self.lines.push(line());
            self.has_gap = !matches!(look, Look::Row(_));
            self.rows.0.extend(look.shape());
        }
        holds
    }

    /// The sizes that the lines have room for, largest first.
    pub fn sizes(&self) -> impl Iterator<Item = Size> {
        let widest = self.rows.0.iter().map(|shape| shape.widest).max().unwrap_or(0);
        let most = widest.min(self.lines.len());
        Size::all().rev().filter(move |size| size.side() <= most)
    }
}

#[derive(Default)]
pub struct Rows(Vec<Shape>);

impl Rows {
    pub fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        Self(lines.filter_map(|line| Look::of(line).shape()).collect())
    }

    /// The commonest.
    fn width(&self) -> usize {
        let count = |width: &usize| self.0.iter().filter(|shape| shape.width == *width).count();
        self.0.iter().map(|shape| shape.width).max_by_key(count).unwrap_or(0)
    }

    /// The size that most of them suit, be they damaged. Their numbers tell a small board from a
    /// piece of a 9×9 one, and a large board from a 9×9 one with a margin.
    pub fn size(&self) -> Option<Size> {
        let size = Size::new(self.width())?;
        let suits = |shape: &&Shape| shape.width == size.side() && shape.largest <= size.side();
        let suited = || self.0.iter().filter(suits);
        let is_shown = if size.is_small() {
            suited().count() >= size.side() - 1 && 4 * suited().count() >= 3 * self.0.len()
        } else {
            let beyond_nine = suited().filter(|shape| shape.largest > 9).count();
            suited().count() >= 3.max(self.0.len() / 2) && (!size.is_large() || beyond_nine > 1)
        };
        is_shown.then_some(size)
    }

    /// Whether they are as many as whole grids have, or as one has that lost or gained a row.
    pub fn add_up(&self, size: Size) -> bool {
        self.0.len() <= size.side() + 1 || self.0.len().is_multiple_of(size.side())
    }
}

impl Look {
    pub fn of(text: &str) -> Self {
        /// No row is longer, however it is spaced and quoted.
        const LONGEST: usize = 300;
        let text = text.split_once(" #").map_or(text, |(row, _)| row);
        let start = text.trim_start_matches([' ', '\t', '"']);
        if text.len() > LONGEST || start.starts_with('#') || start.starts_with("//") {
            return Self::Other;
        }
        let all = Size::LARGEST.tokens(text);
        let pen = if text.contains('-') { "-*_." } else { "*_" };
        let is_drawn = |token: Token| token.text.chars().all(|symbol| pen.contains(symbol));
        match Shape::of(text.trim_end_matches(' ')) {
            _ if text.trim_ascii().is_empty() => Self::Empty,
            Some(shape) if all.clone().next().is_none() => Self::Row(shape),
            _ if all.clone().all(is_drawn) => Self::Drawn,
            shape => shape.map_or(Self::Other, Self::Row),
        }
    }

    fn shape(self) -> Option<Shape> {
        if let Self::Row(shape) = self { Some(shape) } else { None }
    }
}

impl Shape {
    fn of(text: &str) -> Option<Self> {
        /// The largest side, with the margins of a spreadsheet.
        const WIDEST: usize = 32;
        let (mut count, mut characters, mut longest, mut words) = (0, 0, 0, 0);
        let (mut are_single, mut largest_number, mut largest_figure) = (true, 0, 0);
        for token in Size::LARGEST.tokens(text) {
            if token.text.len() > WIDEST || Role::of(token.text) != Role::Other {
                return None;
            }
            let Some(cells) = token.cells() else {
                words += 1;
                continue;
            };
            let is_label = count == 0 && cells.len() <= 2;
            let value =
                |symbol| number_in(symbol).or((is_letter(symbol) && !is_label).then_some(10));
            let single = token.single_cell();
            largest_number = largest_number.max(single.and_then(value).unwrap_or(0));
            largest_figure = cells.iter().filter_map(|&it| value(it)).fold(largest_figure, u8::max);
            are_single &= single.is_some();
            count += 1;
            characters += cells.len();
            longest = longest.max(cells.len());
        }
        let fields = fields(text).filter(|&fields| are_single && fields >= count.max(4));
        let are_numbers = fields.is_some() || (are_single && count >= 4);
        // One delimiter may only end the row.
        let ends_row =
            |fields| fields == count + 1 && count >= 4 && text.ends_with([',', ';', '\t']);
        let width = fields.filter(|&fields| !ends_row(fields));
        let width = width.unwrap_or(if are_numbers { count } else { characters });
        let widest = fields.unwrap_or(0).max(characters);
        let largest = if are_numbers { largest_number } else { largest_figure }.into();
        // A long run beside other fields is a small puzzle on one line.
        let is_row = (4..=WIDEST).contains(&width) && words <= 2 && (longest < 14 || count == 1);
        is_row.then_some(Self { width, widest, largest, has_words: words > 0 })
    }

    /// Whether it is a row of this size, or a whole puzzle of it.
    fn fits(self, size: Size) -> bool {
        let is_whole = self.width == size.cells() && self.largest <= size.side();
        !self.has_words && (self.width == size.side() || is_whole)
    }
}

/// The number of fields, if some are empty and so may be blanks.
fn fields(text: &str) -> Option<usize> {
    let delimiter = tokens::delimiter(text)?;
    let unframed = text.trim_start().strip_prefix('|').and_then(|text| text.strip_suffix('|'));
    let text = unframed.or(text.strip_suffix("],")).or(text.strip_suffix("},")).unwrap_or(text);
    let fields = || tokens::fields(text, delimiter);
    let has_empty = fields().any(|field| tokens::tokens(field).next().is_none());
    has_empty.then(|| fields().count())
}
