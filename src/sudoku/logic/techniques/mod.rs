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
mod trail;
mod uniqueness;
mod wings;

pub use singles::fill_singles;

use super::sets::{BOXES, EVERY_DIGIT, LINES, cells_in};
use super::{Candidate, Position, Rating, Reason, Step, Technique};
use crate::sudoku::Grid;

type Search = fn(&Position, &mut Easiest);

/// Each search with the lowest rating that it can find, in rising order.
const LADDER: &[(Rating, Search)] = {
    use Technique::*;
    &[
        (FullHouse.rating(), singles::full_house),
        (HiddenSingleInBox.rating(), |p, e| singles::hidden(p, BOXES, HiddenSingleInBox, e)),
        (HiddenSingleInLine.rating(), |p, e| singles::hidden(p, LINES, HiddenSingleInLine, e)),
        (DirectPointing.rating(), intersections::direct),
        (DirectHiddenPair.rating(), |p, e| subsets::direct(p, 2, DirectHiddenPair, e)),
        (NakedSingle.rating(), singles::naked),
        (DirectHiddenTriple.rating(), |p, e| subsets::direct(p, 3, DirectHiddenTriple, e)),
        (Pointing.rating(), |p, e| intersections::locked(p, BOXES, Pointing, e)),
        (Claiming.rating(), |p, e| intersections::locked(p, LINES, Claiming, e)),
        (NakedPair.rating(), |p, e| subsets::naked(p, 2, NakedPair, e)),
        (XWing.rating(), |p, e| fish::find(p, 2, XWing, e)),
        (HiddenPair.rating(), |p, e| subsets::hidden(p, 2, HiddenPair, e)),
        (NakedTriple.rating(), |p, e| subsets::naked(p, 3, NakedTriple, e)),
        (Swordfish.rating(), |p, e| fish::find(p, 3, Swordfish, e)),
        (HiddenTriple.rating(), |p, e| subsets::hidden(p, 3, HiddenTriple, e)),
        (Skyscraper.rating(), |p, e| strong_links::find(p, 2, e)),
        (XyWing.rating(), |p, e| wings::find(p, 3, e)),
        (UniqueRectangle.rating(), uniqueness::loops),
        (NakedQuad.rating(), |p, e| subsets::naked(p, 4, NakedQuad, e)),
        (Jellyfish.rating(), |p, e| fish::find(p, 4, Jellyfish, e)),
        (HiddenQuad.rating(), |p, e| subsets::hidden(p, 4, HiddenQuad, e)),
        (XChain.rating(), |p, e| strong_links::find(p, 3, e)),
        (WxyzWing.rating(), |p, e| wings::find(p, 4, e)),
        (Bug.rating(), uniqueness::grave),
        (strong_links::FOUR_LINKS, |p, e| strong_links::find(p, 4, e)),
        (VwxyzWing.rating(), |p, e| wings::find(p, 5, e)),
        (chains::SIMPLE_LOOP, |p, e| chains::find(p, XChain, e)),
        (chains::SIMPLE_LOOP, |p, e| chains::find(p, XyChain, e)),
        (UvwxyzWing.rating(), |p, e| wings::find(p, 6, e)),
        (AlternatingChain.rating(), |p, e| chains::find(p, AlternatingChain, e)),
        (Nishio.rating(), forcing::nishio),
        (ForcingChains.rating(), forcing::fixed),
        (DynamicChains.rating(), forcing::dynamic),
    ]
};

/// The easiest step rated `ceiling` or less. Of equals, it is the first found.
pub fn easiest_step(position: &Position, ceiling: Rating) -> Option<Step> {
    let mut easiest = Easiest { to_beat: ceiling.plus(1), step: None };
    for (lowest, search) in LADDER {
        if !easiest.wants(*lowest) {
            break;
        }
        search(position, &mut easiest);
    }
    easiest.step
}

/// The last resort: the true digit of a blank with the fewest candidates.
pub fn trial_and_error(position: &Position, solution: &Grid) -> Step {
    let cell = cells_in(position.blanks())
        .min_by_key(|&cell| position.digits(cell).count_ones())
        .expect("a step is sought only while there is a blank");
    Step {
        placed: Some(Candidate { cell, digit: solution.0[usize::from(cell)] }),
        pattern: position.among(1 << cell, EVERY_DIGIT).collect(),
        ..Step::new(Technique::TrialAndError, Reason::Trial { cell })
    }
}

/// The easiest step found so far.
struct Easiest {
    to_beat: Rating,
    step: Option<Step>,
}

impl Easiest {
    fn wants(&self, rating: Rating) -> bool {
        rating < self.to_beat
    }

    /// Builds the step only if it is the easiest yet, and keeps it only if it makes progress.
    fn offer(&mut self, rating: Rating, build: impl FnOnce() -> Step) {
        if self.wants(rating) {
            let step = Step { rating, ..build() };
            if step.placed.is_some() || !step.removed.is_empty() {
                *self = Self { to_beat: rating, step: Some(step) };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ladder_rises() {
        assert!(LADDER.is_sorted_by_key(|(lowest, _)| lowest));
    }
}
