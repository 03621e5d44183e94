//! Jigsaw regions.
//!
//! Many layouts have no completed board, and a search for one can be long. So regions start as
//! the boxes of a board that is complete already, and neighbours trade cells while it stays so.

use super::mixer::{Mixer, Ties};
use crate::random::Random;
use crate::sudoku::model::{Geometry, Puzzle, Rules};

/// How many trades a round tries, for each cell of the board.
const OFFERS_A_CELL: usize = 12;
/// Rules can be so tight that the regions never come to look irregular.
const MOST_ROUNDS: usize = 12;

/// The steps to the eight cells round a cell, clockwise from the one above.
const RING: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// Those of the eight that share an edge with the cell, as bits.
const EDGES: u8 = 0b0101_0101;

/// A board with random regions, made from one whose regions are boxes or rows.
pub fn jigsaw(board: &Puzzle, ties: &Ties, random: &mut Random) -> Puzzle {
    let (mut mixer, frame) = (Mixer::of(board, ties), board.geometry().rules());
    for _ in 0..MOST_ROUNDS {
        reshape(&mut mixer, random);
        if looks_irregular(&mixer) {
            break;
        }
    }
    let regions = Some(in_reading_order(mixer.regions()));
    Puzzle::new(&Geometry::of(&Rules { regions, ..Rules::clone(frame) }), &mixer.numbers())
}

/// Whether no region is a line, which would add no rule, and hardly any is a rectangle.
fn looks_irregular(mixer: &Mixer) -> bool {
    let side = mixer.side();
    let mut rectangles = 0;
    for region in 0..side as u8 {
        let (mut rows, mut columns) = (0u32, 0u32);
        for cell in mixer.cells_in(region) {
            rows |= 1 << (cell / side);
            columns |= 1 << (cell % side);
        }
        let (height, width) = (rows.count_ones() as usize, columns.count_ones() as usize);
        if height.min(width) == 1 {
            return false;
        }
        rectangles += usize::from(height * width == side);
    }
    rectangles <= 1 + side / 10
}

/// Lets neighbouring regions trade cells, as long as both stay connected and get no thinner
/// than is pleasant.
fn reshape(mixer: &mut Mixer, random: &mut Random) {
    let side = mixer.side();
    let mut map = Map::new(mixer.regions(), side);
    for _ in 0..OFFERS_A_CELL * side * side {
        let offered = random.below(side * side);
        let giver = mixer.regions()[offered];
        let Some(taker) = map.neighbour(offered, 2 * random.below(4)).filter(|&it| it != giver)
        else {
            continue;
        };
        if !map.can_move(offered, taker) {
            continue;
        }
        let thinness = map.thinness(giver) + map.thinness(taker);
        map.set(offered, taker);
        let first = random.below(side);
        let is_traded = (first..side).chain(0..first).any(|digit| {
            let returned = mixer.cells_in(taker)[digit];
            if !map.can_move(returned, giver) {
                return false;
            }
            map.set(returned, giver);
            let is_good = map.thinness(giver) + map.thinness(taker) <= thinness
                && mixer.trade(offered, returned);
            if !is_good {
                map.set(returned, taker);
            }
            is_good
        });
        if !is_traded {
            map.set(offered, giver);
        }
    }
}

/// Renames regions so that they are numbered as a reader meets them.
fn in_reading_order(regions: &[u8]) -> Vec<u8> {
    let mut met = Vec::new();
    let mut name = |region| {
        if !met.contains(&region) {
            met.push(region);
        }
        met.iter().take_while(|&&earlier| earlier != region).count() as u8
    };
    regions.iter().map(|&region| name(region)).collect()
}

/// The regions inside a frame, so that every cell has eight neighbours.
struct Map {
    framed: Vec<u8>,
    /// Where each cell is in `framed`.
    places: Vec<usize>,
    ring: [isize; 8],
    /// For each region, how many pairs of its cells share an edge. A thin one has the fewest.
    seams: Vec<u32>,
    fewest_seams: u32,
}

const FRAME: u8 = u8::MAX;

impl Map {
    fn new(regions: &[u8], side: usize) -> Self {
        let width = side + 2;
        // The most compact shape has this many more seams than a snake (Harary and Harborth, 1976).
        let most_extra = side + 1 - ((4 * side - 1).isqrt() + 1);
        let mut map = Self {
            framed: vec![FRAME; width * width],
            places: (0..side * side).map(|at| (at / side + 1) * width + at % side + 1).collect(),
            ring: RING.map(|(down, across)| down * width as isize + across),
            seams: vec![0; side],
            fewest_seams: (side - 1 + most_extra / 2) as u32,
        };
        regions.iter().enumerate().for_each(|(cell, &region)| map.set(cell, region));
        map
    }

    fn neighbour(&self, cell: usize, direction: usize) -> Option<u8> {
        let region = self.framed[self.places[cell].wrapping_add_signed(self.ring[direction])];
        (region != FRAME).then_some(region)
    }

    /// Which of the eight cells round this one are in the region, as bits.
    fn ring_in(&self, cell: usize, region: u8) -> u8 {
        (0..8).map(|step| u8::from(self.neighbour(cell, step) == Some(region)) << step).sum()
    }

    /// Whether the cell's region stays in one piece without it, and `to` gains it without a hole.
    fn can_move(&self, cell: usize, to: u8) -> bool {
        let from = self.framed[self.places[cell]];
        arcs(self.ring_in(cell, to)) == 1 && arcs(self.ring_in(cell, from)) == 1
    }

    fn set(&mut self, cell: usize, to: u8) {
        let from = std::mem::replace(&mut self.framed[self.places[cell]], to);
        if from != FRAME {
            self.seams[usize::from(from)] -= (self.ring_in(cell, from) & EDGES).count_ones();
        }
        self.seams[usize::from(to)] += (self.ring_in(cell, to) & EDGES).count_ones();
    }

    /// How many seams the region lacks.
    fn thinness(&self, region: u8) -> u32 {
        self.fewest_seams.saturating_sub(self.seams[usize::from(region)])
    }
}

/// How many separate runs of a ring's cells touch its centre along an edge.
fn arcs(ring: u8) -> u32 {
    let joined_to_next = ring & ring.rotate_right(1) & ring.rotate_right(2);
    (ring & EDGES & !joined_to_next).count_ones()
}
