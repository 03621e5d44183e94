//! The techniques, one family to a file, and the order in which they are tried.
//!
//! The setter keeps or drops a puzzle by its level, so a change to anything rated below 5.0,
//! even to the order of its search, may change what a seed generates.

mod chains;
mod fish;
mod forcing;
mod intersections;
mod singles;
mod strong_links;
mod subsets;
mod table;
mod trail;
mod uniqueness;
mod wings;

pub use singles::fill_singles;

use super::{Rating, Reason, Sheet, Step, Technique};
use crate::job::{Cancelled, Control};
use crate::sudoku::model::{Candidate, Cells, Puzzle};

type Search<const N: usize> = fn(&Sheet<N>, &mut Easiest);

/// One search, named for the easiest technique that it finds.
struct Rung<const N: usize> {
    technique: Technique,
    lowest: Rating,
    search: Search<N>,
}

impl<const N: usize> Rung<N> {
    /// In rising order of rating. `s` is the sheet, and `e` the easiest step so far.
    const LADDER: &[Self] = {
        use Technique::*;
        &[
            Self::of(FullHouse, singles::full_house),
            Self::of(HiddenSingleInBox, singles::hidden_in_box),
            Self::of(HiddenSingleInLine, singles::hidden_in_line),
            Self::of(DirectPointing, intersections::direct),
            Self::of(DirectHiddenPair, |s, e| subsets::direct(s, 2, DirectHiddenPair, e)),
            Self::of(NakedSingle, singles::naked),
            Self::of(DirectHiddenTriple, |s, e| subsets::direct(s, 3, DirectHiddenTriple, e)),
            Self::of(Pointing, intersections::pointing),
            Self::of(Claiming, intersections::claiming),
            Self::of(NakedPair, |s, e| subsets::naked(s, 2, NakedPair, e)),
            Self::of(XWing, |s, e| fish::find(s, 2, XWing, e)),
            Self::of(HiddenPair, |s, e| subsets::hidden(s, 2, HiddenPair, e)),
            Self::of(NakedTriple, |s, e| subsets::naked(s, 3, NakedTriple, e)),
            Self::of(Swordfish, |s, e| fish::find(s, 3, Swordfish, e)),
            Self::of(HiddenTriple, |s, e| subsets::hidden(s, 3, HiddenTriple, e)),
            Self::of(Skyscraper, |s, e| strong_links::find(s, 2, e)),
            Self::of(XyWing, |s, e| wings::find(s, 3, e)),
            Self::of(UniqueRectangle, uniqueness::loops),
            Self::of(NakedQuad, |s, e| subsets::naked(s, 4, NakedQuad, e)),
            Self::of(Jellyfish, |s, e| fish::find(s, 4, Jellyfish, e)),
            Self::of(HiddenQuad, |s, e| subsets::hidden(s, 4, HiddenQuad, e)),
            Self::of(XChain, |s, e| strong_links::find(s, 3, e)),
            Self::of(WxyzWing, |s, e| wings::find(s, 4, e)),
            Self::of(Bug, uniqueness::grave),
            Self::of(XChain, |s, e| strong_links::find(s, 4, e)).rated(strong_links::FOUR_LINKS),
            Self::of(VwxyzWing, |s, e| wings::find(s, 5, e)),
            Self::of(XChain, |s, e| chains::find(s, XChain, e)).rated(chains::SIMPLE_LOOP),
            Self::of(XyChain, |s, e| chains::find(s, XyChain, e)),
            Self::of(UvwxyzWing, |s, e| wings::find(s, 6, e)),
            Self::of(AlternatingChain, |s, e| chains::find(s, AlternatingChain, e)),
            Self::of(Nishio, forcing::nishio),
            Self::of(ForcingChains, forcing::fixed),
            Self::of(DynamicChains, forcing::dynamic),
        ]
    };

    const fn of(technique: Technique, search: Search<N>) -> Self {
        Self { technique, lowest: technique.rating(), search }
    }

    /// For a search that finds only the harder forms of its technique.
    const fn rated(self, lowest: Rating) -> Self {
        Self { lowest, ..self }
    }
}

/// The easiest step rated `ceiling` or less. Of equals, it is the first found.
pub fn easiest_step<const N: usize>(
    sheet: &Sheet<N>,
    ceiling: Rating,
    control: &Control,
) -> Result<Option<Step>, Cancelled> {
    let mut easiest = Easiest { to_beat: ceiling.plus(1), step: None, control };
    for rung in Rung::LADDER {
        if !easiest.wants(rung.lowest) {
            break;
        }
        if rung.technique.is_sound_under(sheet.geometry) {
            (rung.search)(sheet, &mut easiest);
            control.check()?;
        }
    }
    Ok(easiest.step)
}

/// The last resort: the true digit of a blank with the fewest candidates.
pub fn trial_and_error<const N: usize>(sheet: &Sheet<N>, solution: &Puzzle) -> Step {
    let cell = (sheet.blanks().iter())
        .min_by_key(|&cell| sheet.digits(cell).len())
        .expect("a step is sought only while there is a blank");
    let digit = solution.get(cell).expect("a solution has no blank");
    Step {
        placed: Some(Candidate { cell, digit }),
        pattern: sheet.all_in(Cells::of(cell)).collect(),
        ..Step::new(Technique::TrialAndError, Reason::Trial { cell })
    }
}

/// The easiest step found so far.
struct Easiest<'a> {
    to_beat: Rating,
    step: Option<Step>,
    control: &'a Control,
}

impl Easiest<'_> {
    fn wants(&self, rating: Rating) -> bool {
        rating < self.to_beat
    }

    /// A search that can be long asks as it goes, and returns if so. What it found is then dropped.
    fn is_cancelled(&self) -> bool {
        self.control.is_cancelled()
    }

    /// Builds the step only if it is the easiest yet, and keeps it only if it makes progress.
    fn offer(&mut self, rating: Rating, build: impl FnOnce() -> Step) {
        if self.wants(rating) {
            let step = Step { rating, ..build() };
            if step.placed.is_some() || !step.removed.is_empty() {
                self.to_beat = rating;
                self.step = Some(step);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::logic::Level;
    use crate::sudoku::logic::path::solve_within;
    use crate::sudoku::logic::tests::examples;
    use crate::sudoku::model::NARROW;

    #[test]
    fn the_ladder_rises() {
        assert!(Rung::<NARROW>::LADDER.is_sorted_by_key(|rung| rung.lowest));
    }

    /// Each search is given a position in which it finds a step. Cancelled, it must not get so far.
    #[test]
    fn the_long_searches_look_for_a_cancel_themselves() {
        let (running, cancelled) = (Control::default(), Control::default());
        cancelled.cancel();
        // Subsets, fish and BUG try at most four of a house's cells or digits at a time.
        use Technique::*;
        let short = [HiddenTriple, NakedQuad, Jellyfish, HiddenQuad, Bug];
        let is_long = |rung: &&Rung<NARROW>| {
            rung.lowest >= Skyscraper.rating() && !short.contains(&rung.technique)
        };
        let puzzles: Vec<Puzzle> = examples().map(|example| example.puzzle).collect();
        let mut sheets: Vec<_> = puzzles.iter().map(Sheet::new).collect();
        for sheet in &mut sheets {
            solve_within(sheet, Level::Medium, &running).unwrap();
        }
        for rung in Rung::LADDER.iter().filter(is_long) {
            let finds = |sheet, control| {
                let mut easiest = Easiest { to_beat: Level::Expert.highest(), step: None, control };
                (rung.search)(sheet, &mut easiest);
                easiest.step.is_some()
            };
            let sheet = sheets.iter().find(|sheet| finds(sheet, &running)).unwrap();
            assert!(!finds(sheet, &cancelled), "{}", rung.technique);
        }
    }
}
