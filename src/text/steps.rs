//! A logical step in words: its reason, then what follows. The grammar is all in the catalogues.

mod chains;
mod claims;
mod objections;
mod proof;
#[cfg(test)]
mod tests;
mod uniqueness;
mod variants;

use super::places::short_name;
use super::{Language, say};
use crate::sudoku::logic::{Escape, Finding, Reason, Step};
use crate::sudoku::model::{Candidate, Cell, Digit, Digits, Geometry, House};

/// Words the steps of one puzzle, and their proofs.
#[derive(Clone, Copy)]
pub struct Teller<'a> {
    language: Language,
    geometry: &'a Geometry,
    symbol: &'a dyn Fn(Digit) -> String,
}

impl<'a> Teller<'a> {
    pub fn new(language: Language, geometry: &'a Geometry) -> Self {
        Self { language, geometry, symbol: &|digit| digit.to_string() }
    }

    /// For a board that shows each digit as its `symbol`.
    pub fn with_symbols(self, symbol: &'a dyn Fn(Digit) -> String) -> Self {
        Self { symbol, ..self }
    }

    /// [`Language::sentence`] makes a sentence of it.
    pub fn step(&self, step: &Step) -> String {
        let result = match step.placed {
            Some(placed) => self.one_is_true(&[placed]),
            None => self.removals(&step.removed),
        };
        let mut reason = self.reason(step);
        if chains::uses_sums(&step.proof) {
            reason = say!(self.language, "with-cage-sums", reason = reason);
        }
        if let Some(places) = seen_places(step) {
            reason = self.by_sight(reason, places, &step.removed);
        }
        say!(self.language, "step", reason = reason, result = result)
    }

    /// The reason ends with some `places` of a digit, and every cell that loses it sees them all.
    fn by_sight(&self, reason: String, places: usize, removed: &[Candidate]) -> String {
        let (language, seen) = (self.language, say!(self.language, "places-seen", places = places));
        match removed {
            [only] => say!(
                language,
                "seen-by-one",
                reason = reason,
                cell = self.cell(only.cell),
                seen = seen
            ),
            _ => say!(language, "seen-by-several", reason = reason, seen = seen),
        }
    }

    fn reason(&self, step: &Step) -> String {
        let language = self.language;
        match step.reason {
            Reason::LastCell { house } => {
                say!(language, "why-last-cell", house = self.house(house))
            }
            Reason::OnlyPlace { house, digit } => {
                say!(
                    language,
                    "why-only-place",
                    digit = self.digit(digit),
                    house = self.house(house)
                )
            }
            Reason::OnlyDigit { cell } => say!(language, "why-only-digit", cell = self.cell(cell)),
            Reason::Locked { digit, house, within, leaves } => {
                let (house, within) = (self.house(house), self.house(within));
                let lock = say!(
                    language,
                    "why-locked",
                    digit = self.digit(digit),
                    house = house,
                    within = within
                );
                let Some(leaves) = leaves else { return lock };
                say!(language, "why-locked-leaves", lock = lock, house = self.house(leaves))
            }
            Reason::SeenPlaces { digit, house, ref places, ref seers } => say!(
                language,
                "why-seen-places",
                digit = self.digit(digit),
                house = self.house(house),
                places = self.one_of(self.cells(places)),
                seers = self.all_cells(seers),
            ),
            Reason::Sum(ref sum, ref finding) => self.sum(sum, finding, step),
            Reason::Leftovers(ref leftovers) => self.leftovers(leftovers),
            Reason::NakedSet { house, ref cells, digits } => {
                let (cells, digits) = (self.all_cells(cells), self.all_digits(digits));
                let house = self.house(house);
                say!(language, "why-naked-set", house = house, cells = cells, digits = digits)
            }
            Reason::HiddenSet { house, ref cells, digits, leaves } => {
                let (cells, digits) = (self.all_cells(cells), self.all_digits(digits));
                let house = self.house(house);
                let set =
                    say!(language, "why-hidden-set", house = house, cells = cells, digits = digits);
                let Some(digit) = leaves else { return set };
                say!(language, "why-hidden-set-leaves", set = set, digit = self.digit(digit))
            }
            Reason::Fish { digit, ref lines, ref crossing } => {
                let (lines, crossing) = (self.houses(lines), self.houses(crossing));
                say!(
                    language,
                    "why-fish",
                    digit = self.digit(digit),
                    lines = lines,
                    crossing = crossing
                )
            }
            Reason::StrongLinks { digit, ref links } => {
                self.strong_links(digit, links, &step.proof)
            }
            Reason::Wing { ref cells, digit } => self.wing(cells, digit),
            Reason::Uniqueness { ref trap, ref escape } => self.uniqueness(trap, escape),
            Reason::Chain { .. } => self.chain(&step.proof),
            Reason::EveryCase(group) => self.every_case(group, &step.proof),
            Reason::Contradiction => self.contradiction(&step.proof),
            Reason::Trial { cell } => say!(language, "why-trial", cell = self.cell(cell)),
            Reason::Shortcut { cell } => say!(language, "why-shortcut", cell = self.cell(cell)),
        }
    }

    fn wing(&self, cells: &[(Cell, Digits)], digit: Digit) -> String {
        let language = self.language;
        let with_candidates = |&(cell, digits): &(Cell, Digits)| {
            let (cell, digits) = (self.cell(cell), self.digits(digits).join("/"));
            say!(language, "cell-with-candidates", cell = cell, digits = digits)
        };
        let holders = cells.iter().filter(|(_, digits)| digits.contains(digit));
        let holders = holders.map(|&(cell, _)| Candidate { cell, digit });
        let all = cells.iter().fold(Digits::NONE, |all, &(_, digits)| all | digits);
        say!(
            language,
            "why-wing",
            count = cells.len(),
            places = self.one_is_true(&holders.collect::<Vec<_>>()),
            cells = self.all_of(cells.iter().map(with_candidates).collect()),
            others = self.all_of(self.digits(all.without(digit))),
        )
    }

    fn digit(&self, digit: Digit) -> String {
        (self.symbol)(digit)
    }

    fn digits(&self, digits: Digits) -> Vec<String> {
        digits.iter().map(self.symbol).collect()
    }

    fn cell(&self, cell: Cell) -> String {
        short_name(self.geometry, cell)
    }

    fn cells(&self, cells: &[Cell]) -> Vec<String> {
        cells.iter().map(|&cell| self.cell(cell)).collect()
    }

    fn all_cells(&self, cells: &[Cell]) -> String {
        self.all_of(self.cells(cells))
    }

    fn all_digits(&self, digits: Digits) -> String {
        self.all_of(self.digits(digits))
    }

    fn house(&self, house: House) -> String {
        self.language.house(self.geometry, house)
    }

    fn houses(&self, houses: &[House]) -> String {
        self.language.houses(self.geometry, houses)
    }

    fn all_of(&self, items: Vec<String>) -> String {
        self.language.all_of(items)
    }

    fn one_of(&self, items: Vec<String>) -> String {
        self.language.one_of(items)
    }
}

/// For a step that removes a digit from the cells that see all its places in a pattern, their number.
fn seen_places(step: &Step) -> Option<usize> {
    let removed = step.removed.first()?;
    match step.reason {
        Reason::Wing { ref cells, digit } => {
            Some(cells.iter().filter(|(_, digits)| digits.contains(digit)).count())
        }
        Reason::Sum(ref sum, Finding::Holds(digit)) => {
            Some(sum.candidates.iter().filter(|it| it.digit == digit).count())
        }
        Reason::Uniqueness { escape: Escape { ref extras, sequel: None }, .. } => {
            (extras[0].cell != removed.cell).then_some(extras.len())
        }
        _ => None,
    }
}
