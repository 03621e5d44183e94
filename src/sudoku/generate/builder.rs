//! Completed boards of any size and rules.

use super::cages::{Cages, Grain};
use super::first_row::{FirstRows, relabel};
use super::mixer::{Mixer, Ties};
use super::{matchings, regions};
use crate::job::{Cancelled, Control};
use crate::random::Random;
use crate::sudoku::model::{Boxes, Genre, Geometry, Puzzle, Rules, Variant};
use crate::sudoku::setter::Symmetry;
use crate::sudoku::solve::{Effort, Searcher, Verdict};
use std::sync::Arc;

/// The dead ends that it may take to tell whether the rules have a board at all.
const FIRST_BOARD_BUDGET: u64 = 200_000;
/// The dead ends that each later board may take.
const BOARD_BUDGET: u64 = 2_000;

/// Why there are no boards to be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unbuilt {
    Cancelled(Cancelled),
    /// It is proved that no board satisfies the rules.
    Impossible(Genre),
    /// The search found neither a board nor that proof.
    NotFound(Genre),
}

impl From<Cancelled> for Unbuilt {
    fn from(cancelled: Cancelled) -> Self {
        Self::Cancelled(cancelled)
    }
}

/// Builds one seed's boards. Board `k` is a function of the seed and `k`, and can only be the
/// same as one that is a whole number of [laps](Self::lap) away.
pub struct Builder {
    genre: Genre,
    /// The rules that digits are first laid out under. A jigsaw's regions start as its boxes.
    frame: Arc<Geometry>,
    ties: Ties,
    /// The proof that there is a board, and what is stirred when a search takes too long.
    witness: Vec<u8>,
    first_rows: FirstRows,
    seed: u64,
}

impl Builder {
    /// The genre must have passed its check. `corner` is the digit in every top left cell.
    pub fn new(
        genre: Genre,
        corner: Option<u8>,
        seed: u64,
        control: &Control,
    ) -> Result<Self, Unbuilt> {
        let (frame, witness) = first_board(genre, control)?;
        let mut seeds = Random::new(seed);
        Ok(Self {
            genre,
            ties: Ties::of(&frame),
            frame: Geometry::of(&frame),
            witness,
            first_rows: FirstRows { side: genre.side(), corner, seed: seeds.bits() },
            seed: seeds.bits(),
        })
    }

    /// So many boards in a row all have different first rows.
    pub fn lap(&self) -> u64 {
        self.first_rows.lap()
    }

    /// How many boards there are, if that is known to be fewer than `wanted`.
    pub fn fewer_than(&self, wanted: u64, control: &Control) -> Result<Option<u64>, Cancelled> {
        let laps = wanted.div_ceil(self.lap());
        if laps <= 1 || self.genre.variants.contains(Variant::Jigsaw) {
            return Ok(None);
        }
        // Every first row starts as many boards as any other.
        let rules = self.frame.rules();
        let effort = Effort::new(control).within(FIRST_BOARD_BUDGET);
        let count = Searcher::new(rules).count(&one_row(rules.side()), laps, effort)?;
        Ok(count.filter(|&count| count < laps).map(|count| count * self.lap()))
    }

    /// Board number `index`, with a killer's cages. Each `draw` is another with the same first row.
    pub fn board(&self, index: u64, draw: u64, control: &Control) -> Result<Puzzle, Cancelled> {
        let mut random = self.random(index, draw);
        let board = self.without_cages(index, &mut random, control)?;
        if !self.genre.variants.contains(Variant::Killer) {
            return Ok(board);
        }
        Ok(Cages::cut(&board, Symmetry::None, Grain::COARSE, &mut random).solution())
    }

    pub fn random(&self, index: u64, draw: u64) -> Random {
        Random::for_item(Random::for_item(self.seed, draw).bits(), index)
    }

    /// A random board that has the first row of board number `index`.
    pub fn without_cages(
        &self,
        index: u64,
        random: &mut Random,
        control: &Control,
    ) -> Result<Puzzle, Cancelled> {
        control.check()?;
        let mut board = Puzzle::new(&self.frame, &self.digits(random, control)?);
        if self.genre.variants.contains(Variant::Jigsaw) {
            board = regions::jigsaw(&board, &self.ties, random);
        }
        let mut numbers = board.numbers().to_vec();
        relabel(&mut numbers, &self.first_rows.get(index));
        Ok(Puzzle::new(board.geometry(), &numbers))
    }

    fn digits(&self, random: &mut Random, control: &Control) -> Result<Vec<u8>, Cancelled> {
        let effort = Effort::new(control).within(BOARD_BUDGET);
        Ok(fill(self.frame.rules(), random, effort)?.unwrap_or_else(|_| {
            let mut mixer = Mixer::of(&Puzzle::new(&self.frame, &self.witness), &self.ties);
            mixer.stir(random);
            mixer.numbers()
        }))
    }
}

/// A frame for the genre, and a board under it. It is the same for every seed.
fn first_board(genre: Genre, control: &Control) -> Result<(Rules, Vec<u8>), Unbuilt> {
    let side = genre.side();
    let mut frames = vec![Rules::of(genre)];
    if genre.variants.contains(Variant::Jigsaw) {
        // Rows as regions ask for nothing, so if they have no board, no regions have.
        let boxed = Rules::of(Genre { boxes: Boxes::usual(side), ..genre });
        let rows = (0..side * side).map(|cell| (cell / side) as u8).collect();
        frames = vec![boxed.clone(), Rules { regions: Some(rows), ..boxed }];
    }
    let mut failure = Unbuilt::NotFound(genre);
    for frame in frames {
        match fill(&frame, &mut Random::new(0), Effort::new(control).within(FIRST_BOARD_BUDGET))? {
            Ok(board) => return Ok((frame, board)),
            Err(Verdict::None) => failure = Unbuilt::Impossible(genre),
            Err(_) => failure = Unbuilt::NotFound(genre),
        }
    }
    Err(failure)
}

/// A random board, or the verdict of the search that found none.
fn fill(
    rules: &Rules,
    random: &mut Random,
    effort: Effort,
) -> Result<Result<Vec<u8>, Verdict>, Cancelled> {
    if rules.variants.is_empty() {
        return Ok(Ok(matchings::board(rules.boxes, random)));
    }
    let mut searcher = Searcher::new(rules);
    let verdict = searcher.fill(&one_row(rules.side()), random, effort)?;
    Ok(if verdict.has_solution() { Ok(searcher.solution().to_vec()) } else { Err(verdict) })
}

/// Any board can be relabelled to start so, which spares a search all the other first rows.
fn one_row(side: usize) -> Vec<u8> {
    (1..=side as u8).chain(std::iter::repeat(0)).take(side * side).collect()
}
