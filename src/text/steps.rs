//! A logical step in words: its reason, then what follows. The grammar is all in the catalogues.

#[cfg(test)]
mod tests;
mod variants;

use super::places::short_name;
use super::{Language, say};
use crate::sudoku::logic::{Escape, Group, Reason, Step, Trap};
use crate::sudoku::model::{Candidate, Cell, Digit, Digits, Geometry, House};

/// The step with its digits as numbers. [`Language::sentence`] makes a sentence of it.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn clause(language: Language, geometry: &Geometry, step: &Step) -> String {
    clause_with(language, geometry, step, &|digit| digit.to_string())
}

/// The same, for a board that shows each digit as its `symbol`.
pub fn clause_with(
    language: Language,
    geometry: &Geometry,
    step: &Step,
    symbol: &dyn Fn(Digit) -> String,
) -> String {
    let teller = Teller { language, geometry, symbol };
    let result = match step.placed {
        Some(placed) => teller.statement(placed, true),
        None => teller.removals(&step.removed),
    };
    say!(language, "step", reason = teller.reason(&step.reason), result = result)
}

struct Teller<'a> {
    language: Language,
    geometry: &'a Geometry,
    symbol: &'a dyn Fn(Digit) -> String,
}

impl Teller<'_> {
    fn reason(&self, reason: &Reason) -> String {
        let language = self.language;
        match *reason {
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
                seers = self.all_of(self.cells(seers)),
            ),
            Reason::Sum(ref sum, ref finding) => self.sum(sum, finding),
            Reason::Leftovers(ref leftovers) => self.leftovers(leftovers),
            Reason::NakedSet { house, ref cells, digits } => {
                let (cells, digits) =
                    (self.all_of(self.cells(cells)), self.all_of(self.digits(digits)));
                let house = self.house(house);
                say!(language, "why-naked-set", house = house, cells = cells, digits = digits)
            }
            Reason::HiddenSet { house, ref cells, digits, leaves } => {
                let (cells, digits) =
                    (self.all_of(self.cells(cells)), self.all_of(self.digits(digits)));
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
            Reason::StrongLinks { digit, ref houses, ref ends } => {
                let (houses, ends) = (self.houses(houses), self.one_of(self.cells(ends)));
                say!(
                    language,
                    "why-strong-links",
                    digit = self.digit(digit),
                    houses = houses,
                    ends = ends
                )
            }
            Reason::Wing { ref cells, digits, digit } => say!(
                language,
                "why-wing",
                cells = self.all_of(self.cells(cells)),
                digits = self.one_of(self.digits(digits)),
                others = self.all_of(self.digits(digits.without(digit))),
                digit = self.digit(digit),
            ),
            Reason::Uniqueness { ref trap, ref escape } => self.uniqueness(trap, escape),
            Reason::Chain { from, ref through, to } => self.chain(from, through, to),
            Reason::EveryCase(Group::Cell(cell)) => {
                say!(language, "why-every-digit", cell = self.cell(cell))
            }
            Reason::EveryCase(Group::House { house, digit }) => {
                say!(
                    language,
                    "why-every-place",
                    digit = self.digit(digit),
                    house = self.house(house)
                )
            }
            Reason::Contradiction { assumed, holds, clash } => say!(
                language,
                "why-contradiction",
                assumed = self.statement(assumed, holds),
                cell = self.cell(clash.cell),
                digit = self.digit(clash.digit),
            ),
            Reason::Trial { cell } => say!(language, "why-trial", cell = self.cell(cell)),
            Reason::Shortcut { cell } => say!(language, "why-shortcut", cell = self.cell(cell)),
        }
    }

    fn uniqueness(&self, trap: &Trap, escape: &Escape) -> String {
        let (language, escape) = (self.language, self.escape(escape));
        match trap {
            Trap::Loop { cells, digits } => {
                let (cells, digits) =
                    (self.all_of(self.cells(cells)), self.all_of(self.digits(*digits)));
                say!(language, "why-loop", cells = cells, digits = digits, escape = escape)
            }
            Trap::Grave => say!(language, "why-grave", escape = escape),
        }
    }

    fn escape(&self, Escape { cells, digits, partners, other_holds }: &Escape) -> String {
        let language = self.language;
        let (cells, digits) = (self.one_of(self.cells(cells)), self.one_of(self.digits(*digits)));
        let escape = say!(language, "cell-is", cell = cells, digit = digits);
        match *other_holds {
            Some(digit) => {
                say!(language, "escape-leaves", escape = escape, digit = self.digit(digit))
            }
            None if partners.is_empty() => escape,
            None => {
                let partners = self.all_of(self.cells(partners));
                say!(language, "escape-forms-set", escape = escape, partners = partners)
            }
        }
    }

    fn chain(&self, from: Candidate, through: &[Cell], to: Candidate) -> String {
        let language = self.language;
        let chain = match through {
            [] => say!(language, "a-chain"),
            cells => say!(language, "a-chain-through", cells = self.all_of(self.cells(cells))),
        };
        let (start, end) = (self.statement(from, false), self.statement(to, true));
        if from == to {
            say!(language, "why-absurd-chain", start = start, chain = chain, end = end)
        } else {
            say!(language, "why-chain", start = start, chain = chain, end = end)
        }
    }

    fn statement(&self, Candidate { cell, digit }: Candidate, holds: bool) -> String {
        if holds {
            say!(self.language, "cell-is", cell = self.cell(cell), digit = self.digit(digit))
        } else {
            say!(self.language, "cell-is-not", cell = self.cell(cell), digit = self.digit(digit))
        }
    }

    fn removals(&self, removed: &[Candidate]) -> String {
        let language = self.language;
        let clauses = losses(removed).into_iter().map(|(cells, digits)| {
            let (cells, digits) =
                (self.all_of(self.cells(&cells)), self.one_of(self.digits(digits)));
            say!(language, "cells-cannot-be", cells = cells, digits = digits)
        });
        let join = |first, second| say!(language, "two-clauses", first = first, second = second);
        clauses.reduce(join).unwrap_or_default()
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

/// The removed candidates as groups of cells that lose the same digits.
fn losses(removed: &[Candidate]) -> Vec<(Vec<Cell>, Digits)> {
    let mut losses: Vec<(Vec<Cell>, Digits)> = Vec::new();
    for in_one_cell in removed.chunk_by(|a, b| a.cell == b.cell) {
        let cell = in_one_cell[0].cell;
        let digits = in_one_cell.iter().map(|lost| lost.digit).collect();
        match losses.iter_mut().find(|(_, lost)| *lost == digits) {
            Some((cells, _)) => cells.push(cell),
            None => losses.push((vec![cell], digits)),
        }
    }
    losses
}
