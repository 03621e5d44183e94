//! Judges a line that holds no whole puzzle: a row of a grid, a rule or a title.

use crate::format::read::cells::tokens::{self, EMPTY_FIELD, Token, is_given, tokens};
use crate::format::read::{Cause, Size};
use crate::sudoku::model::LARGEST_SIDE;

/// The most columns that the margins of a spreadsheet add.
const MARGINS: usize = 7;

pub enum Line {
    Empty,
    Rule,
    Title,
    Row(Row),
}

/// A line that is, or may be, a row.
#[derive(Clone, Copy, Default)]
pub struct Row {
    pub size: Size,
    symbols: [u8; LARGEST_SIDE + MARGINS],
    /// The number of cells or fields, which may be more than are kept.
    pub width: usize,
    /// Whether each cell stands apart.
    pub spaced: bool,
    pub has_words: bool,
    /// Why it cannot be read, whatever the other rows are.
    pub fault: Option<Cause>,
    /// Whether it could as well be a rule, like nine dashes.
    pub like_a_rule: bool,
}

impl Row {
    /// A line with words, which cannot be read even if the grid needs it.
    pub fn spoilt(cause: Cause, size: Size) -> Self {
        Self { size, has_words: true, fault: Some(cause), ..Self::default() }
    }

    fn room(&self) -> usize {
        self.size.side() + MARGINS
    }

    fn push(&mut self, symbol: u8) {
        if self.width < self.room() {
            self.symbols[self.width] = symbol;
        } else if symbol != EMPTY_FIELD {
            self.fault = Some(Cause::RowLength(self.width as u32 + 1));
        }
        self.width += 1;
    }

    /// Of cells that stand apart.
    fn of(symbols: impl Iterator<Item = Option<u8>>, size: Size) -> Option<Self> {
        let mut row = Self { size, spaced: true, ..Self::default() };
        for symbol in symbols {
            row.push(symbol?);
        }
        Some(row)
    }

    pub fn symbols(&self) -> &[u8] {
        &self.symbols[..self.width.min(self.room())]
    }

    /// The symbols, without empty fields.
    pub fn values(&self) -> impl Iterator<Item = u8> + Clone {
        self.symbols().iter().copied().filter(|&symbol| symbol != EMPTY_FIELD)
    }

    /// Whether it has nothing but empty fields.
    pub fn is_empty(&self) -> bool {
        self.values().next().is_none()
    }

    /// Whether it counts as a row even where the grid does not need it.
    pub fn is_sure(&self) -> bool {
        self.fault.is_none() && !self.has_words
    }

    /// Whether it may only number the columns.
    pub fn is_counting(&self) -> bool {
        self.size.is_counted_by(self.values())
    }

    /// Whether, far from any grid, it is still the remains of a puzzle and not a number or a date.
    pub fn stands_alone(&self) -> bool {
        let blanks = self.values().filter(|&symbol| symbol != b'0' && !is_given(symbol)).count();
        !self.has_words && !self.is_empty() && (self.is_sure() || self.spaced || blanks > 2)
    }

    /// A row has one kind of blank, where `2031-4-15` or `0.0012345` would have two. On a
    /// 16×16 board, `0` may be a digit.
    fn is_like_a_date(&self) -> bool {
        let has = |symbol| self.symbols().contains(&symbol);
        !self.spaced && self.size.side() != 16 && has(b'0') && (has(b'-') || has(b'.'))
    }

    fn repeats_a_digit(&self) -> bool {
        let symbols = self.symbols();
        (0..symbols.len()).any(|at| is_given(symbols[at]) && symbols[..at].contains(&symbols[at]))
    }
}

pub fn judge(text: &str, size: Size) -> Line {
    let text =
        text.split_once('#').filter(|(row, _)| row.ends_with(' ')).map_or(text, |(row, _)| row);
    let row = as_fields(text, size).or_else(|| as_cells(size.tokens(text), size));
    let is_drawn = |token: Token| token.text.bytes().all(|symbol| b"-*_.".contains(&symbol));
    let is_dotted = || tokens(text).all(|token| token.text.bytes().all(|symbol| symbol == b'.'));
    match row {
        None => with_words(text, size),
        Some(row) if row.is_empty() => match tokens::delimiter(text) {
            Some(b',' | b';') if row.width >= size.shortest_row() => Line::Row(row),
            _ if row.is_sure() => Line::Row(Row { like_a_rule: true, ..row }),
            _ if text.bytes().all(|byte| b" \t,;\"".contains(&byte)) => Line::Empty,
            _ => Line::Rule,
        },
        Some(row) if tokens(text).all(is_drawn) && !(is_dotted() && row.width < row.room()) => {
            let is_even = row.values().all(|symbol| Some(symbol) == row.values().next());
            if row.is_sure() && is_even && !text.contains(['+', '=']) {
                Line::Row(Row { like_a_rule: true, ..row })
            } else {
                Line::Rule
            }
        }
        Some(row) if row.width < if row.spaced { 3 } else { size.shortest_row() } => Line::Title,
        Some(row) => Line::Row(Row { has_words: row.is_like_a_date(), ..row }),
    }
}

/// A row of a spreadsheet, where an empty field may be a blank.
fn as_fields(text: &str, size: Size) -> Option<Row> {
    let delimiter = tokens::delimiter(text)?;
    let text = text.trim_end().strip_suffix("],").unwrap_or(text);
    let unframed = text.trim().strip_prefix('|').and_then(|text| text.strip_suffix('|'));
    let framed = unframed.filter(|inner| inner.matches('|').count() >= size.side() - 1);
    let fields = tokens::fields(framed.unwrap_or(text), delimiter);
    let row = Row::of(fields.map(|field| tokens::field_cell(field, size)), size)?;
    (row.width >= size.shortest_row()).then(|| measured(row))
}

/// Cells that are packed, grouped or spaced, or a row of pencil marks. `None` with a word.
fn as_cells<'a>(run: impl Iterator<Item = Token<'a>> + Clone, size: Size) -> Option<Row> {
    let mut packed = Row { size, spaced: true, ..Row::default() };
    let mut count = 0;
    for token in run.clone() {
        let cells = token.cells().filter(|_| !(count == 0 && is_label(token)))?;
        cells.iter().for_each(|&symbol| packed.push(symbol));
        packed.spaced &= cells.len() == 1;
        count += 1;
    }
    let numbers = || Row::of(run.clone().map(Token::single_cell), size);
    if size.is_large() && !packed.spaced {
        // Figure by figure, a row of numbers that has lost one might come to the right length.
        let uneven = (2 * count > size.side() + 2).then_some(Cause::UnevenRow);
        packed = numbers().unwrap_or(Row { fault: packed.fault.or(uneven), ..packed });
    } else if packed.width > size.side() {
        let marks = || Row::of(run.clone().map(Token::pencil_cell), size);
        let marked = || marks().filter(|row| row.width == size.side());
        match numbers().filter(|row| row.width >= size.side()).or_else(marked) {
            Some(row) => packed = row,
            None if count == size.side() => {
                return Some(Row { fault: Some(long_cell(run)), ..packed });
            }
            None => {}
        }
    }
    Some(measured(packed))
}

/// What is wrong with a row that has as many words as cells, but too many symbols.
fn long_cell<'a>(mut run: impl Iterator<Item = Token<'a>>) -> Cause {
    let number = run.find(|token| token.single_cell().is_none()).map(|token| token.text.parse());
    number.and_then(Result::ok).map_or(Cause::UnevenRow, Cause::TooLarge)
}

/// Notes a wrong length. Spaced cells may be too many, as the grid may have a margin.
fn measured(mut row: Row) -> Row {
    let side = row.size.side();
    if row.width < side || (row.width > side && (!row.spaced || row.fault.is_some())) {
        row.fault = Some(Cause::RowLength(row.width as u32));
    }
    row
}

/// A number in front, such as `3:` or `3)`.
fn is_label(token: Token) -> bool {
    token.text.len() <= 2 && matches!(token.followed_by, Some(b':' | b')'))
}

/// A line with words may be a row with a label or a comment, a row with a slip, or a title.
fn with_words(text: &str, size: Size) -> Line {
    // The sizes in `int board[9][9] = {{` are no cells.
    let all: Vec<Token> =
        size.tokens(text.split_once("] =").map_or(text, |(_, value)| value)).collect();
    let is_word = |token: &Token| {
        token.cells().is_none() || (token.followed_by == Some(b':') && is_label(*token))
    };
    let unlabelled = &all[usize::from(all.first().copied().is_some_and(is_label))..];
    let runs = unlabelled.split(is_word).filter_map(|run| as_cells(run.iter().copied(), size));
    let labelled_fields = tokens::delimiter(text)
        .and_then(|delimiter| text.split_once(char::from(delimiter)))
        .filter(|(label, _)| !label.contains(['[', '{', '(', ':']))
        .and_then(|(_, fields)| as_fields(fields, size));
    let whole = labelled_fields.filter(|row| !row.is_empty()).into_iter().chain(runs);
    if let Some(row) = whole.into_iter().find(|row| row.is_sure() && !row.repeats_a_digit()) {
        return Line::Row(Row { has_words: true, ..row });
    }

    let strays = || all.iter().filter(|token| token.cells().is_none()).flat_map(|t| t.strays());
    let written: usize = all.iter().map(|token| token.text.chars().count()).sum();
    let fields = tokens::delimiter(text).map_or(0, |by| tokens::fields(text, by).count());
    let cells = written.max(fields) - strays().count();
    let single_cells = all.iter().filter(|token| token.single_cell().is_some()).count();
    let is_row_wide = all.len().max(fields) == size.side()
        && single_cells > 1
        && (single_cells + 1 == all.len() || written == all.len());
    match strays().next() {
        Some(stray)
            if is_row_wide || (cells >= size.shortest_row() && cells > 2 * strays().count()) =>
        {
            Line::Row(Row::spoilt(Cause::Stray(stray), size))
        }
        _ => Line::Title,
    }
}
