//! Digits under a genre's rules, before there are regions or cages. No one way to lay them out
//! suits all rules, so the first that works is kept.

use super::mixer::{Mixer, Ties};
use super::{linear, matchings};
use crate::job::{Cancelled, Control};
use crate::random::Random;
use crate::sudoku::model::{Boxes, Cell, Genre, Geometry, Puzzle, Rules, Variant};
use crate::sudoku::solve::{Effort, Searcher, Verdict};
use std::sync::Arc;

/// The dead ends that a search for a board may take.
const BUDGET: u64 = 100_000;
/// Past this side, a search for disjoint groups that has not ended soon hardly ever does.
const LARGEST_PATIENT_SIDE: usize = 12;
const SHORT_BUDGET: u64 = 4_000;

/// Why there are no boards to be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unbuilt {
    Cancelled(Cancelled),
    /// It is proved that no board satisfies the rules.
    Impossible(Genre),
    /// Neither a board nor that proof was found.
    NotFound(Genre),
}

impl From<Cancelled> for Unbuilt {
    fn from(cancelled: Cancelled) -> Self {
        Self::Cancelled(cancelled)
    }
}

#[derive(Clone, Copy)]
enum Way {
    Matchings,
    Search { budget: u64 },
    Formula,
}

/// Rules that are known to have a board, and a way to make more.
pub struct Frame {
    way: Way,
    /// That board. It is stirred for a new one on the rare occasion when the way fails.
    witness: Puzzle,
    pub ties: Ties,
}

impl Frame {
    /// It is the same for every seed. A jigsaw's has boxes, or failing that rows, as its regions.
    pub fn of(genre: Genre, control: &Control) -> Result<Self, Unbuilt> {
        if !genre.variants.contains(Variant::Jigsaw) {
            return Self::under(&Rules::of(genre), genre, control);
        }
        let side = genre.side();
        let boxed = Rules::of(Genre { boxes: Boxes::usual(side), ..genre });
        // Rows as regions ask for nothing, so if they have no board, no regions have.
        let rows = (0..side * side).map(|cell| (cell / side) as u8).collect();
        Self::under(&boxed, genre, control)
            .or_else(|_| Self::under(&Rules { regions: Some(rows), ..boxed }, genre, control))
    }

    fn under(rules: &Rules, genre: Genre, control: &Control) -> Result<Self, Unbuilt> {
        let is_hopeless =
            rules.side() > LARGEST_PATIENT_SIDE && rules.variants.contains(Variant::Disjoint);
        let budget = if is_hopeless { SHORT_BUDGET } else { BUDGET };
        let ways = [Way::Search { budget }, Way::Formula];
        let ways = if rules.variants.is_empty() { &[Way::Matchings][..] } else { &ways };
        let geometry = Geometry::of(rules);
        for &way in ways {
            match way.lay_out(&geometry, &mut Random::new(0), control)? {
                Ok(witness) => return Ok(Self { way, witness, ties: Ties::of(rules) }),
                Err(Verdict::None) => return Err(Unbuilt::Impossible(genre)),
                Err(_) => {}
            }
        }
        Err(Unbuilt::NotFound(genre))
    }

    pub fn rules(&self) -> &Rules {
        self.witness.geometry().rules()
    }

    /// A random completed board.
    pub fn board(&self, random: &mut Random, control: &Control) -> Result<Puzzle, Cancelled> {
        let geometry = self.witness.geometry();
        let plain = match (self.way, self.way.lay_out(geometry, random, control)?) {
            (Way::Formula, Ok(board)) => board,
            (_, Ok(board)) => return Ok(board),
            (_, Err(_)) => self.witness.clone(),
        };
        let mut mixer = Mixer::of(&plain, &self.ties);
        mixer.stir(random);
        Ok(Puzzle::new(geometry, &mixer.numbers()))
    }

    /// How many boards have any one first row, up to `limit`, if a search can soon tell.
    pub fn count(&self, limit: u64, control: &Control) -> Result<Option<u64>, Cancelled> {
        let effort = Effort::new(control).within(10 * BUDGET);
        Searcher::new(self.rules()).count(&one_row(self.rules().side()), limit, effort)
    }
}

impl Way {
    /// A board, or else the verdict: none, or a timeout.
    fn lay_out(
        self,
        geometry: &Arc<Geometry>,
        random: &mut Random,
        control: &Control,
    ) -> Result<Result<Puzzle, Verdict>, Cancelled> {
        let (rules, board) = (geometry.rules(), |numbers: &[u8]| Puzzle::new(geometry, numbers));
        Ok(match self {
            Self::Matchings => Ok(board(&matchings::board(rules.boxes, random))),
            Self::Search { budget } => search(rules, budget, random, control)?.map(|it| board(&it)),
            Self::Formula => linear::board(geometry, random, control)?.ok_or(Verdict::Timeout),
        })
    }
}

/// The numbers of a random board, or the verdict of the search that found none.
pub fn search(
    rules: &Rules,
    budget: u64,
    random: &mut Random,
    control: &Control,
) -> Result<Result<Vec<u8>, Verdict>, Cancelled> {
    let (mut searcher, effort) =
        (Searcher::new(&with_implied(rules)), Effort::new(control).within(budget));
    let verdict = searcher.fill(&one_row(rules.side()), random, effort)?;
    Ok(if verdict.has_solution() { Ok(searcher.solution().to_vec()) } else { Err(verdict) })
}

/// The lines that cross a row of windows hold each digit once more than the windows do, so their
/// other cells are a house too. A search that is told so has far fewer dead ends.
fn with_implied(rules: &Rules) -> Rules {
    let (side, size) = (rules.side(), rules.boxes.height);
    let mut groups = Vec::new();
    if rules.variants.contains(Variant::Windoku) {
        // The lines between the windows count as one more row, or column, of them.
        let group =
            |line: usize| if line.is_multiple_of(size + 1) { 0 } else { line / (size + 1) + 1 };
        groups = vec![Vec::new(); side];
        for cell in 0..side * side {
            let (down, across) = (group(cell / side), group(cell % side));
            if down == 0 || across == 0 {
                groups[down * size + across].push(Cell::new(cell));
            }
        }
        groups.retain(|group| !group.is_empty());
    }
    Rules { extra_houses: groups, ..rules.clone() }
}

/// Any board can be relabelled to start so, which spares a search all the other first rows.
fn one_row(side: usize) -> Vec<u8> {
    (1..=side as u8).chain(std::iter::repeat(0)).take(side * side).collect()
}
