//! The techniques, one family to a file, and the order in which they are tried.
//!
//! The setter keeps or drops a puzzle by its level, so a change to anything rated below 5.0,
//! even to the order of its search, may change what a seed generates.

mod cages;
mod chains;
mod climber;
mod equation;
mod fish;
mod forcing;
mod forty_five;
mod intersections;
mod leftovers;
mod singles;
mod strong_links;
mod subsets;
mod sums;
mod table;
mod templates;
mod trail;
mod uniqueness;
mod wings;

pub use climber::Climber;
pub use trail::{Fact, Moves, Support, Trail, Web};

use super::{Rating, Reason, Sheet, Step, Technique};
use crate::job::Control;
use crate::sudoku::model::{Candidate, Cells, Puzzle};
use climber::Changed;
use std::rc::Rc;
use trail::Sieve;

type Search<const N: usize> = for<'a> fn(&'a Sheet<'a, N>, &mut Easiest<'a, N>);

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
            Self::of(FullCage, cages::full_cage),
            Self::of(HiddenSingleInBox, singles::hidden_in_box),
            Self::of(NakedSingleInCage, cages::naked_single),
            Self::of(CageCombinations, cages::combinations),
            Self::of(RuleOf45, forty_five::single),
            Self::of(HiddenSingleInLine, singles::hidden_in_line),
            Self::of(DirectPointing, intersections::direct),
            Self::of(DirectHiddenPair, |s, e| subsets::direct(s, 2, DirectHiddenPair, e)),
            Self::of(NakedSingle, singles::naked),
            Self::innies_and_outies::<2>(),
            Self::of(DirectHiddenTriple, |s, e| subsets::direct(s, 3, DirectHiddenTriple, e)),
            Self::of(Pointing, intersections::pointing),
            Self::of(Claiming, intersections::claiming),
            Self::of(CommonPeers, intersections::common_peers),
            Self::of(Leftovers, leftovers::find),
            Self::of(NakedPair, |s, e| subsets::naked(s, 2, NakedPair, e)),
            Self::of(CageClaiming, cages::claiming),
            Self::of(XWing, |s, e| fish::find(s, 2, XWing, e)),
            Self::innies_and_outies::<3>(),
            Self::of(HiddenPair, |s, e| subsets::hidden(s, 2, HiddenPair, e)),
            Self::of(NakedTriple, |s, e| subsets::naked(s, 3, NakedTriple, e)),
            Self::of(Swordfish, |s, e| fish::find(s, 3, Swordfish, e)),
            Self::of(HiddenTriple, |s, e| subsets::hidden(s, 3, HiddenTriple, e)),
            Self::of(Skyscraper, |s, e| strong_links::find(s, 2, e)),
            Self::of(XyWing, |s, e| wings::find(s, 3, e)),
            Self::innies_and_outies::<4>(),
            Self::of(UniqueRectangle, uniqueness::loops),
            Self::of(NakedQuad, |s, e| subsets::naked(s, 4, NakedQuad, e)),
            Self::innies_and_outies::<5>(),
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

    const fn innies_and_outies<const BLANKS: usize>() -> Self {
        Self::of(Technique::InniesAndOuties, |s, e| forty_five::several(s, BLANKS, e))
            .rated(forty_five::rating_of(BLANKS))
    }

    /// For a search that finds only the harder forms of its technique.
    const fn rated(self, lowest: Rating) -> Self {
        Self { lowest, ..self }
    }
}

/// Takes the singles and the simple steps of cages that are rated `ceiling` or less, without
/// building them, until the `wanted` cells are filled or none is left. Each stays as easy until
/// it is taken, so their order does not matter.
pub fn take_simple_steps<const N: usize>(sheet: &mut Sheet<N>, ceiling: Rating, wanted: Cells<N>) {
    let ceiling = ceiling.min(Technique::NakedSingle.rating());
    let mut seen = vec![0; sheet.cages().len()];
    singles::fill_singles(sheet, ceiling, wanted);
    while sheet.blanks().meets(wanted)
        && (cages::narrow(sheet, ceiling, &mut seen) || forty_five::fill(sheet, ceiling))
    {
        singles::fill_singles(sheet, ceiling, wanted);
    }
}

/// The last resort: the true digit of a blank with the fewest candidates.
pub fn last_resort<const N: usize>(
    sheet: &Sheet<N>,
    solution: &Puzzle,
    technique: Technique,
) -> Step {
    let cell = (sheet.blanks().iter())
        .min_by_key(|&cell| sheet.digits(cell).len())
        .expect("a step is sought only while there is a blank");
    let digit = solution.get(cell).expect("a solution has no blank");
    let reason = match technique {
        Technique::BeyondTheScale => Reason::Shortcut { cell },
        _ => Reason::Trial { cell },
    };
    Step {
        placed: Some(Candidate { cell, digit }),
        pattern: sheet.all_in(Cells::of(cell)).collect(),
        ..Step::new(technique, reason)
    }
}

/// The easiest step found so far.
struct Easiest<'a, const N: usize> {
    to_beat: Rating,
    step: Option<Step>,
    /// In units of about the work of one fact in a chain.
    effort_left: u64,
    /// A search of one house at a time need look only at these cells, and one that argues from
    /// the places of a single digit only at these digits.
    changed: Changed<N>,
    /// Made when a search first asks for it.
    sieve: Option<Rc<Sieve<'a, N>>>,
    control: &'a Control,
}

impl<'a, const N: usize> Easiest<'a, N> {
    fn new(ceiling: Rating, effort_left: u64, control: &'a Control) -> Self {
        Self {
            to_beat: ceiling.plus(1),
            step: None,
            effort_left,
            changed: Changed::ALL,
            sieve: None,
            control,
        }
    }

    /// One serves every kind of plain chain.
    fn sieve(&mut self, sheet: &'a Sheet<N>) -> Rc<Sieve<'a, N>> {
        let sieve = self.sieve.take().unwrap_or_else(|| {
            let sieve = Sieve::new(sheet);
            self.spend(sieve.effort);
            Rc::new(sieve)
        });
        Rc::clone(self.sieve.insert(sieve))
    }

    fn wants(&self, rating: Rating) -> bool {
        rating < self.to_beat
    }

    /// A search that can be long asks as it goes, and returns if so. What it found is then dropped.
    fn must_stop(&self) -> bool {
        self.effort_left == 0 || self.control.is_cancelled()
    }

    /// Not for the searches that [`take_simple_steps`] stands in for, or a rating would depend on
    /// whether its steps were built.
    fn spend(&mut self, effort: u64) {
        self.effort_left = self.effort_left.saturating_sub(effort);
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
                let mut easiest = Easiest::new(Level::Expert.highest(), u64::MAX, control);
                (rung.search)(sheet, &mut easiest);
                easiest.step.is_some()
            };
            let applies = |sheet: &&Sheet<_>| rung.technique.applies_under(sheet.geometry);
            let sheet = sheets.iter().filter(applies).find(|it| finds(it, &running)).unwrap();
            assert!(!finds(sheet, &cancelled), "{}", rung.technique);
        }
    }
}
