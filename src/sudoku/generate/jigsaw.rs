//! Completed jigsaw boards. Many layouts have none, and a search for one can be long, so there are
//! two ways: regions first, which gives the freest shapes, or digits first, for tight rules.

use super::frame::{Frame, search};
use super::mixer::Mixer;
use super::regions::Regions;
use crate::job::{Cancelled, Control};
use crate::random::Random;
use crate::sudoku::model::{Geometry, Puzzle, Rules};

/// How many layouts are tried, and the dead ends that each may take for each of its cells.
const MOST_LAYOUTS: usize = 12;
const BUDGET_A_CELL: u64 = 5;
/// Small boards get more attempts, since theirs are quick and fail most.
const CELLS_IN_ALL_ATTEMPTS: usize = 2_500;
/// Rules can be so tight that the regions never come to look irregular.
const MOST_ROUNDS: usize = 16;

/// `None` if the rules seem to allow no regions but plain ones.
pub fn board(
    frame: &Frame,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Puzzle>, Cancelled> {
    for _ in 0..CELLS_IN_ALL_ATTEMPTS / frame.rules().cell_count() {
        let mut board = regions_first(frame.rules(), random, control)?;
        if board.is_none() {
            board = digits_first(frame, random, control)?;
        }
        if board.is_some() {
            return Ok(board);
        }
    }
    Ok(None)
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
) -> Result<Option<Puzzle>, Cancelled> {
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
    Ok((!regions.look_plain()).then(|| Puzzle::new(&Geometry::of(&rules), &mixer.numbers())))
}
