//! What the file so far says about the next puzzle, and what it takes to change its size.
//!
//! Text is read for the size of the puzzle before it, or for 9×9. Another size is tried only where
//! that fails, and needs evidence, since a piece of a 9×9 puzzle may look like a smaller one.

use super::cells::tokens::is_letter;
use super::declared::Declared;
use super::givens::{Givens, repeats};
use super::{Asked, Cause, Size, Wanted, encoding, pattern};
use crate::job::Control;
use crate::sudoku::model::{Geometry, Puzzle};
use crate::sudoku::solve::{Verdict, prove};
use std::borrow::Cow;

#[derive(Clone, Default)]
pub struct Context {
    pub wanted: Wanted,
    pub asked: Asked,
    pub declared: Declared,
    pub size: Size,
    /// Whether a puzzle or a person has given the size.
    pub is_settled: bool,
    /// Whether it is a pattern, whose clues are marks.
    pub has_marks: bool,
    /// For the rare grid that has to be solved to be read.
    control: Control,
}

impl Context {
    pub fn new(wanted: Wanted, asked: Asked, control: &Control) -> Self {
        let size = asked.any_side().and_then(Size::new);
        let (size, is_settled) = (size.unwrap_or_default(), size.is_some());
        let (declared, control) = (Declared::default(), control.clone());
        Self { wanted, asked, declared, size, is_settled, has_marks: false, control }
    }

    /// A line as the rules for loose text are to see it.
    pub fn text_of<'a>(&self, line: &'a [u8]) -> Cow<'a, str> {
        let text = encoding::plain_text(line);
        if self.has_marks { pattern::with_marks_as_givens(&text).into() } else { text }
    }

    pub fn settle(&mut self, size: Size) {
        self.size = size;
        self.is_settled = true;
    }

    /// Takes on what changes from puzzle to puzzle.
    pub fn follow(&mut self, other: &Self) {
        (self.declared, self.size, self.is_settled) =
            (other.declared, other.size, other.is_settled);
    }

    pub fn declare(&mut self, declared: Declared) {
        self.declared = declared;
        if let Some(size) = declared.size {
            self.settle(size);
        }
    }

    /// Whether a puzzle proves its size. One that `is_expected` stands where nothing else would,
    /// and at the start of a file that is enough.
    pub fn believes(&self, givens: &Givens, is_expected: bool) -> bool {
        let is_presumed = is_expected && self.is_open_to(givens.size);
        if givens.size == Size::CLASSIC {
            true
        } else if givens.size.is_small() {
            // What repeats no digit may be one row of a larger grid.
            is_presumed || (repeats(&givens.digits) && self.is_proper(givens))
        } else if givens.is_beyond_nine() {
            is_expected || !givens.has_clash()
        } else {
            // With one solution, at most one digit is never given.
            givens.size.side() == 10 && self.is_proper(givens)
        }
    }

    /// Whether a damaged puzzle that is written as `text` is rather of this size.
    pub fn presumes(&self, cause: Cause, size: Size, text: &str) -> bool {
        if matches!(cause, Cause::LineLength(cells) if Size::near(cells as usize) != Some(size)) {
            return false;
        }
        let is_too_large = |c: &char| c.to_digit(10).is_some_and(|it| it as usize > size.side());
        let has_number =
            || text.split([' ', ',']).any(|word| matches!(word.parse(), Ok(10..=25u8)));
        if size.is_small() {
            self.is_open_to(size) && text.chars().filter(is_too_large).count() < 2
        } else {
            let letters = text.bytes().filter(|&byte| is_letter(byte)).count();
            if size.is_large() {
                letters > 2 || has_number()
            } else {
                !self.size.is_large() || letters <= 2
            }
        }
    }

    /// Whether a small puzzle needs no proof here, and cannot be one row of a large one.
    fn is_open_to(&self, size: Size) -> bool {
        !self.is_settled && size.cells() != self.size.side()
    }

    /// A full board need not have boxes, since it may be a jigsaw's solution.
    pub fn is_proper(&self, givens: &Givens) -> bool {
        !givens.has_clash() && (!givens.has_blanks() || self.has_one_solution(givens))
    }

    /// After a cancel the answer is no, and the reader then hands nothing more out.
    pub fn has_one_solution(&self, givens: &Givens) -> bool {
        let variants = self.asked.variants.iter().chain(self.declared.variants.iter()).collect();
        let named = Asked { side: None, boxes: self.declared.boxes.or(self.asked.boxes), variants };
        let rules = givens.stated.clone().into_rules(givens.size, &named);
        let solve = || prove(&Puzzle::new(&Geometry::of(&rules), &givens.digits), &self.control);
        rules.check().is_ok() && solve().is_ok_and(|answer| answer.verdict == Verdict::Unique)
    }
}
