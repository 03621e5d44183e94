//! Completed jigsaw boards. Many layouts have none, and a search for one can be long, so there are
//! two ways: regions first, which gives the freest shapes, or digits first, which cannot fail.

use super::frame::{Frame, search};
use super::mixer::Mixer;
use super::regions::Regions;
use crate::job::{Cancelled, Control};
use crate::random::Random;
use crate::sudoku::model::{Geometry, Puzzle, Rules};

/// How many layouts are tried, and the dead ends that each may take for each of its cells.
const MOST_LAYOUTS: usize = 12;
const BUDGET_A_CELL: u64 = 5;
/// Rules can be so tight that the regions never come to look irregular.
const MOST_ROUNDS: usize = 16;

pub fn board(frame: &Frame, random: &mut Random, control: &Control) -> Result<Puzzle, Cancelled> {
    match regions_first(frame.rules(), random, control)? {
        Some(board) => Ok(board),
        None => digits_first(frame, random, control),
    }
}

/// Draws regions and searches for their digits.
fn regions_first(
    rules: &Rules,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Puzzle>, Cancelled> {
    let (mut regions, budget) =
        (Regions::regular(rules.side()), BUDGET_A_CELL * rules.cell_count() as u64);
    let mut layouts = 0;
    for _ in 0..MOST_LAYOUTS * MOST_ROUNDS {
        control.check()?;
        regions.reshape(random, |_, _| true);
        if !regions.look_irregular() {
            continue;
        }
        let rules = Rules { regions: Some(regions.labels()), ..rules.clone() };
        if let Ok(numbers) = search(&rules, budget, random, control)? {
            return Ok(Some(Puzzle::new(&Geometry::of(&rules), &numbers)));
        }
        layouts += 1;
        if layouts == MOST_LAYOUTS {
            break;
        }
    }
    Ok(None)
}

/// Reshapes the boxes or rows of a completed board, by trades that its digits can follow.
pub fn digits_first(
    frame: &Frame,
    random: &mut Random,
    control: &Control,
) -> Result<Puzzle, Cancelled> {
    let mut mixer = Mixer::of(&frame.board(random, control)?, &frame.ties);
    let mut regions = Regions::of(mixer.regions());
    for _ in 0..MOST_ROUNDS {
        control.check()?;
        regions.reshape(random, |one, other| mixer.trade(one, other));
        mixer.stir(random);
        if regions.look_irregular() {
            break;
        }
    }
    let rules = Rules { regions: Some(regions.labels()), ..frame.rules().clone() };
    Ok(Puzzle::new(&Geometry::of(&rules), &mixer.numbers()))
}
