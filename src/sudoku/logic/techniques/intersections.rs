//! Pointing and claiming. Where a box and a line cross, a digit that one of them has only there
//! is nowhere else in the other. Under more rules, it is in no cell that sees all those places.

use super::{Changed, Easiest};
use crate::sudoku::logic::{Reason, Sheet, Step, Technique};
use crate::sudoku::model::{Candidate, Digit, Digits, House};

/// In `house`, every place of `digit` is inside `within`.
#[derive(Clone, Copy)]
struct Lock {
    digit: Digit,
    house: House,
    within: House,
}

pub fn pointing<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest<N>) {
    for_each_lock(sheet, sheet.geometry.boxes(), easiest.changed, |lock| {
        lock.offer_removals(sheet, Technique::Pointing, easiest);
    });
}

pub fn claiming<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest<N>) {
    for_each_lock(sheet, sheet.geometry.lines(), easiest.changed, |lock| {
        lock.offer_removals(sheet, Technique::Claiming, easiest);
    });
}

/// Pointing and claiming for peers of every kind: by a cage, a move, or several houses.
pub fn common_peers<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest<N>) {
    let technique = Technique::CommonPeers;
    for house in sheet.every_house() {
        let cells = sheet.cells_in(house);
        for digit in sheet.digits_among(cells & sheet.blanks()).iter() {
            let seers = sheet.seeing_all(cells, digit);
            if !seers.is_empty() {
                let places = sheet.places_in(house, digit).iter().collect();
                let reason =
                    Reason::SeenPlaces { digit, house, places, seers: seers.iter().collect() };
                return easiest.offer(technique.rating(), || Step {
                    removed: sheet.among(seers, Digits::of(digit)).collect(),
                    pattern: sheet.among(cells, Digits::of(digit)).collect(),
                    houses: vec![house],
                    ..Step::new(technique, reason)
                });
            }
        }
    }
}

/// The direct form needs no pencil marks: the lock at once leaves a single in another box.
/// Direct claiming is not sought, because its single can always be had by direct pointing.
pub fn direct<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest<N>) {
    let technique = Technique::DirectPointing;
    for_each_lock(
        sheet,
        sheet.geometry.boxes(),
        easiest.changed,
        |lock @ Lock { digit, house, within }| {
            for other in sheet.geometry.boxes().filter(|&other| other != house) {
                if let Some(cell) = (sheet.places_in(other, digit) - sheet.cells_in(within)).only()
                {
                    easiest.offer(technique.rating(), || Step {
                        placed: Some(Candidate { cell, digit }),
                        ..lock.step(sheet, technique, Some(other))
                    });
                }
            }
        },
    );
}

/// Visits the locks that rule something out.
fn for_each_lock<const N: usize>(
    sheet: &Sheet<N>,
    houses: impl Iterator<Item = House>,
    changed: Changed<N>,
    mut visit: impl FnMut(Lock),
) {
    for house in houses {
        for digit in changed.each_digit(sheet) {
            let places = sheet.places_in(house, digit);
            let Some(first) = places.first() else { continue };
            for &within in sheet.geometry.houses_of(first) {
                let wider = sheet.places_in(within, digit);
                if places.is_within(wider) && !wider.is_within(places) {
                    visit(Lock { digit, house, within });
                }
            }
        }
    }
}

impl Lock {
    fn offer_removals<const N: usize>(
        self,
        sheet: &Sheet<N>,
        technique: Technique,
        easiest: &mut Easiest<N>,
    ) {
        let outside = sheet.cells_in(self.within) - sheet.cells_in(self.house);
        easiest.offer(technique.rating(), || Step {
            removed: sheet.among(outside, Digits::of(self.digit)).collect(),
            ..self.step(sheet, technique, None)
        });
    }

    fn step<const N: usize>(
        self,
        sheet: &Sheet<N>,
        technique: Technique,
        leaves: Option<House>,
    ) -> Step {
        let Self { digit, house, within } = self;
        Step {
            pattern: sheet.among(sheet.cells_in(house), Digits::of(digit)).collect(),
            houses: [house, within].into_iter().chain(leaves).collect(),
            ..Step::new(technique, Reason::Locked { digit, house, within, leaves })
        }
    }
}
