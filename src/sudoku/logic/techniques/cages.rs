//! What one cage's sum says: its last digit, the candidates that no combination uses, and the
//! digits that every combination uses.

use super::Easiest;
use super::sums::Blanks;
use crate::sudoku::logic::layout::Cage;
use crate::sudoku::logic::{Finding, Rating, Reason, Sheet, Step, Technique};
use crate::sudoku::model::{Candidate, Digits, Fit};

/// The most combinations that a sentence lists.
const MOST_LISTED: usize = 6;

pub fn full_cage<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest<N>) {
    for cage in sheet.cages() {
        if let Some(found) = last_blank(sheet, cage) {
            let step =
                Blanks::of_cage(sheet, cage).step(sheet, Technique::FullCage, Finding::LastCell);
            return easiest.offer(step.rating, || Step { placed: Some(found), ..step });
        }
    }
}

/// A killer is solved with pencil marks from the start, so this single is seen at once.
pub fn naked_single<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest<N>) {
    let technique = Technique::NakedSingleInCage;
    if let Some(found) = sheet.cages().iter().find_map(|cage| lone_candidate(sheet, cage)) {
        easiest.offer(technique.rating(), || Step {
            placed: Some(found),
            pattern: vec![found],
            ..Step::new(technique, Reason::OnlyDigit { cell: found.cell })
        });
    }
}

/// Finds both cage combinations and cage digits.
pub fn combinations<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest<N>) {
    for cage in sheet.cages() {
        if !easiest.wants(Technique::CageCombinations.rating()) || easiest.must_stop() {
            return;
        }
        let Some(study) = Study::of(sheet, cage) else { continue };
        let (blanks, fit) = (study.blanks, &study.fit);
        if blanks.misfits(sheet, fit).next().is_some() {
            let technique = Technique::CageCombinations;
            easiest.offer(study.rating(technique), || {
                blanks.removing_misfits(sheet, fit, technique, Finding::Ways(study.listed(sheet)))
            });
        }
        let technique = Technique::CageDigit;
        blanks.offer_certain_digits(sheet, fit, technique, study.rating(technique), easiest);
    }
}

/// A house that has a digit only inside a cage leaves that cage the combinations with the digit.
pub fn claiming<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest<N>) {
    let technique = Technique::CageClaiming;
    for house in sheet.every_house() {
        if !easiest.wants(technique.rating()) || easiest.must_stop() {
            return;
        }
        for digit in sheet.geometry.digits() {
            let places = sheet.places_in(house, digit);
            let Some(cage) = places.first().and_then(|cell| sheet.cage_of(cell)) else { continue };
            if places.is_within(cage.cells) {
                let blanks = Blanks::of_cage(sheet, cage);
                let fit = blanks.fit_in_cage(sheet, |digits| digits.contains(digit));
                let finding = Finding::Claimed { house, digit };
                easiest.offer(technique.rating(), || Step {
                    houses: vec![house],
                    ..blanks.removing_misfits(sheet, &fit, technique, finding)
                });
            }
        }
    }
}

/// Goes once round the cages, and takes their steps rated `ceiling` or less without building
/// them. `seen` remembers, by cage, the candidates that it was last studied with. Tells whether
/// any cage had changed.
pub fn narrow<const N: usize>(sheet: &mut Sheet<N>, ceiling: Rating, seen: &mut [u32]) -> bool {
    let allows = |technique: Technique| technique.rating() <= ceiling;
    let mut has_changed = false;
    for (index, seen) in seen.iter_mut().enumerate() {
        let cage = &{ sheet.cages()[index] };
        // Candidates only ever go, so this number falls with every change.
        let now = cage.cells.iter().map(|cell| sheet.digits(cell).bits()).sum();
        if std::mem::replace(seen, now) == now {
            continue;
        }
        has_changed = true;
        if let Some(found) = last_blank(sheet, cage).filter(|_| allows(Technique::FullCage)) {
            sheet.place(found);
        }
        if let Some(study) = Study::of(sheet, cage) {
            study.apply(sheet, ceiling);
        }
        while allows(Technique::NakedSingleInCage)
            && let Some(found) = lone_candidate(sheet, cage)
        {
            sheet.place(found);
        }
    }
    has_changed
}

fn last_blank<const N: usize>(sheet: &Sheet<N>, cage: &Cage<N>) -> Option<Candidate> {
    (cage.cells & sheet.blanks()).only()?;
    Blanks::of_cage(sheet, cage).last(sheet)
}

fn lone_candidate<const N: usize>(sheet: &Sheet<N>, cage: &Cage<N>) -> Option<Candidate> {
    let lone = |cell| Some(Candidate { cell, digit: sheet.digits(cell).only()? });
    (cage.cells & sheet.blanks()).iter().find_map(lone)
}

/// A cage with two blanks or more, worked through.
struct Study<const N: usize> {
    blanks: Blanks<N>,
    fit: Fit,
    combinations: usize,
}

impl<const N: usize> Study<N> {
    fn of(sheet: &Sheet<N>, cage: &Cage<N>) -> Option<Self> {
        (cage.cells & sheet.blanks()).iter().nth(1)?;
        let (blanks, mut combinations) = (Blanks::of_cage(sheet, cage), 0);
        let fit = blanks.fit_in_cage(sheet, |_| {
            combinations += 1;
            true
        });
        Some(Self { blanks, fit, combinations })
    }

    /// More blanks and more combinations are harder to keep in mind. Neither ever grows, so a
    /// step never gets harder by waiting.
    fn rating(&self, technique: Technique) -> Rating {
        technique.rating().plus(match (self.blanks.added.len(), self.combinations) {
            (..=2, _) | (_, ..=1) => 0,
            (3, _) | (_, ..=4) => 5,
            _ => 14,
        })
    }

    /// Empty if there are too many to list.
    fn listed(&self, sheet: &Sheet<N>) -> Vec<Digits> {
        let mut listed = Vec::new();
        if self.combinations <= MOST_LISTED {
            self.blanks.fit_in_cage(sheet, |digits| {
                listed.push(digits);
                true
            });
        }
        listed
    }

    fn apply(&self, sheet: &mut Sheet<N>, ceiling: Rating) {
        if self.rating(Technique::CageCombinations) <= ceiling {
            for (cell, possible) in self.blanks.cells().zip(self.fit.possible) {
                let misfits = sheet.digits(cell) - possible;
                misfits.iter().for_each(|digit| sheet.remove(Candidate { cell, digit }));
            }
        }
        if self.rating(Technique::CageDigit) <= ceiling {
            for digit in (self.fit.certain & sheet.digits_among(self.blanks.added)).iter() {
                let seers = sheet.seeing_all(self.blanks.added, digit);
                seers.iter().for_each(|cell| sheet.remove(Candidate { cell, digit }));
            }
        }
    }
}
