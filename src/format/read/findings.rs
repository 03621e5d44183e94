//! What has been found and not yet handed out. Here a solution or a view of a game joins the
//! puzzle before it.

use super::context::Context;
use super::declared::Declared;
use super::detail::harmless;
use super::entry::Entry;
use super::givens::Givens;
use super::{Cause, ReadSummary, Size, SkippedLine, Symbols, Wanted};
use std::collections::VecDeque;

/// How many skipped lines a summary quotes.
const SKIPPED_KEPT: usize = 300;

#[derive(Default)]
pub struct Findings {
    /// What follows may still belong to the last.
    pub entries: VecDeque<Entry>,
    pub summary: ReadSummary,
    pub context: Context,
    /// How many entries there have been.
    pub count: u64,
    /// Without a puzzle before it, a solution is a result of its own.
    has_had_puzzle: bool,
    /// Whether a record or a line has held both a puzzle and its solution.
    has_pairs: bool,
    /// Whether full boards are solutions until the next puzzle.
    pub is_in_key: bool,
    /// Whether plain givens have come since the last comment that named rules.
    has_had_plain: bool,
    /// Those of the last readable puzzle.
    symbols: Symbols,
}

impl Findings {
    pub fn new(context: Context) -> Self {
        Self { context, ..Self::default() }
    }

    pub fn declare(&mut self, declared: Declared) {
        self.context.declare(declared);
        self.has_had_plain = false;
    }

    pub fn push(&mut self, mut entry: Entry) {
        self.count += 1;
        if self.count == 2 && entry.size() == Size::CLASSIC {
            self.doubt_first();
        }
        self.context.settle(entry.size());
        entry.amend(|givens| self.complete(givens));
        if self.context.wanted == Wanted::Puzzles {
            self.find_lost_puzzles(&mut entry);
        }
        self.is_in_key = !entry.has_blanks && (self.is_in_key || entry.label.starts_key);
        entry.label.is_solution |= self.is_in_key;
        // Sorted keys put `answer` before `puzzle`.
        if self.entries.back().is_some_and(|last| last.answers(&entry)) {
            match self.context.wanted {
                Wanted::Puzzles => drop(self.entries.pop_back()),
                Wanted::Solutions => return,
            }
        }
        if entry.label.is_solution && !entry.has_blanks {
            match self.context.wanted {
                Wanted::Puzzles if self.has_had_puzzle => return,
                Wanted::Puzzles => {}
                Wanted::Solutions => {
                    self.entries.pop_back_if(|last| last.has_blanks && !last.label.is_solution);
                }
            }
        }
        if let Some(last) = self.entries.back_mut().filter(|last| last.goes_on_in(&entry)) {
            return last.take_progress(&entry);
        }
        if let Err(damage) = entry.grid
            && damage.is_ambiguous()
        {
            self.summary.ambiguous.get_or_insert(damage.line);
        }
        self.has_had_puzzle |= entry.has_blanks;
        self.entries.push_back(entry);
    }

    fn find_lost_puzzles(&mut self, entry: &mut Entry) {
        if entry.label.is_paired && !self.has_pairs {
            self.has_pairs = true;
            self.entries.iter_mut().for_each(Entry::lose_if_lone);
        }
        if self.has_pairs {
            entry.lose_if_lone();
        }
    }

    /// The rules that plain 9×9 givens have here, with no digits. `None` if they would be damaged.
    pub fn plain_model(&self) -> Option<Givens> {
        let mut model = Givens::plain(Size::CLASSIC, Vec::new());
        self.context.declared.apply(&mut model, self.context.wanted).ok().map(|()| model)
    }

    /// Adds what earlier lines say about a puzzle. A comment that stands over plain givens is
    /// not meant for other formats further down, which a joined file may have.
    fn complete(&mut self, givens: &mut Givens) -> Result<(), Cause> {
        givens.follow(self.symbols);
        self.symbols = givens.symbols;
        let is_meant = givens.stated.is_plain() || !self.has_had_plain;
        self.has_had_plain |= givens.stated.is_plain();
        if is_meant { self.context.declared.apply(givens, self.context.wanted) } else { Ok(()) }
    }

    /// A first line that was presumed to be a small puzzle may be a 9×9 one that was cut short.
    fn doubt_first(&mut self) {
        let is_said =
            self.context.asked.any_side().is_some() || self.context.declared.size.is_some();
        if let Some(first) = self.entries.back_mut().filter(|first| first.layout.is_one_line())
            && let Ok(givens) = &first.grid
            && givens.size.is_small()
            && givens.stated.is_plain()
            && !is_said
            && !self.context.is_proper(givens)
        {
            first.spoil(Cause::LineLength(givens.digits.len() as u32), Size::CLASSIC);
        }
    }

    /// A doubtful row is skipped only once its grid is whole, so lines come a little out of order.
    pub fn skip(&mut self, line: u64, text: &str) {
        self.summary.skipped_lines += 1;
        let skipped = &mut self.summary.skipped;
        let place = skipped.partition_point(|earlier| earlier.line <= line);
        if place < SKIPPED_KEPT {
            skipped.insert(place, SkippedLine { line, text: harmless(text) });
            skipped.truncate(SKIPPED_KEPT);
        }
    }
}
