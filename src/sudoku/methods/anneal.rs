//! Simulated annealing. Each box is filled with its missing digits, and a move swaps two of them,
//! so boxes are always right. The cost is the number of repeats in the other houses.
//!
//! A move that costs no more is always taken. One that costs `rise` more is taken with probability
//! e^(-rise / temperature), which lets the board climb out of a near miss. The temperature falls
//! slowly, and is raised again when the board has frozen unsolved.

use super::trail::{Trail, Watcher};
use crate::random::Random;
use crate::sudoku::model::{Cell, Digit, Digits, Geometry, House, LARGEST_SIDE};
use std::ops::ControlFlow;

const HOT: f64 = 0.45;
const FROZEN: f64 = 0.25;
const COOLING: f64 = 0.99;

/// How often each possible swap is tried, on average, at one temperature.
const TRIES_PER_SWAP: usize = 20;

/// Never continues: annealing cannot know that it has tried everything.
pub fn search(trail: &mut Trail<impl Watcher>, seed: u64) -> ControlFlow<()> {
    let mut random = Random::new(seed);
    let swaps = fill_boxes(trail, &mut random)?;
    let mut tally = Tally::of(trail);
    let mut temperature = HOT;
    while tally.cost > 0 && !swaps.is_empty() {
        let odds = odds_of_rises(temperature);
        for _ in 0..TRIES_PER_SWAP * swaps.len() {
            let swap = &swaps[random.below(swaps.len())];
            let rise = tally.rise(swap, trail);
            if random.fraction() < odds[(rise.max(0) as usize).min(odds.len() - 1)] {
                tally.count(swap, rise);
                trail.swap(swap.a, swap.b, tally.cost, temperature as f32)?;
                if tally.cost == 0 {
                    break;
                }
            }
        }
        temperature *= COOLING;
        if temperature < FROZEN && tally.cost > 0 {
            temperature = HOT;
            trail.reheat()?;
        }
    }
    if trail.board().solves(trail.puzzle()) { trail.solved() } else { trail.dead_end() }?;
    ControlFlow::Break(())
}

/// Two cells of one box that may exchange their digits.
struct Swap {
    a: Cell,
    b: Cell,
    lines_of_a: Vec<Line>,
    lines_of_b: Vec<Line>,
}

/// A house of one cell of a swap, other than its box.
struct Line {
    house: House,
    /// A line that has both cells keeps the digits that it had.
    changes: bool,
}

impl Swap {
    fn new(geometry: &Geometry, a: Cell, b: Cell) -> Self {
        let lines = |one: Cell, other: Cell| {
            let line =
                |&house| Line { house, changes: !geometry.houses_of(other).contains(&house) };
            geometry.houses_of(one)[1..].iter().map(line).collect()
        };
        Self { a, b, lines_of_a: lines(a, b), lines_of_b: lines(b, a) }
    }
}

/// Fills each box at random, and lists the pairs of cells that may be swapped.
fn fill_boxes(trail: &mut Trail<impl Watcher>, random: &mut Random) -> ControlFlow<(), Vec<Swap>> {
    let geometry = trail.geometry();
    let mut swaps = Vec::new();
    for house in geometry.boxes() {
        let cells = geometry.cells_in(house).iter().copied();
        let givens: Digits = cells.clone().filter_map(|cell| trail.board().get(cell)).collect();
        let free: Vec<Cell> = cells.filter(|&cell| trail.is_blank(cell)).collect();
        let mut missing: Vec<Digit> =
            geometry.digits().filter(|&digit| !givens.contains(digit)).collect();
        random.shuffle(&mut missing);
        for (place, (&cell, digit)) in free.iter().zip(missing).enumerate() {
            trail.guess(cell, digit)?;
            swaps.extend(free[..place].iter().map(|&earlier| Swap::new(geometry, earlier, cell)));
        }
    }
    ControlFlow::Continue(swaps)
}

/// The probability of taking a move that raises the cost by 0, 1, 2 and so on. The last is as good
/// as never, and stands for all higher rises too.
fn odds_of_rises(temperature: f64) -> [f64; 12] {
    // e^x as (1 + x / 2^16)^(2^16), because `exp` may round differently from system to system,
    // and a seed must mean the same everywhere.
    let one = (0..16).fold(1.0 - 1.0 / temperature / 65_536.0, |power, _| power * power);
    let mut odds = [1.0; 12];
    for rise in 1..odds.len() {
        odds[rise] = odds[rise - 1] * one;
    }
    odds
}

/// The filled board, counted.
struct Tally {
    /// By cell.
    digits: Vec<Digit>,
    /// How often each house holds each digit.
    counts: Vec<[u8; LARGEST_SIDE]>,
    cost: u16,
}

impl Tally {
    fn of(trail: &Trail<impl Watcher>) -> Self {
        let geometry = trail.geometry();
        let mut counts = vec![[0; LARGEST_SIDE]; geometry.house_count()];
        let (mut digits, mut repeats, mut extra_clashes) = (Vec::new(), 0, 0);
        for (cell, digit) in trail.board().filled() {
            digits.push(digit);
            extra_clashes += trail.extra_clashes(cell, digit) as u16;
            for house in geometry.houses_of(cell) {
                let count = &mut counts[house.index()][digit.index()];
                repeats += u16::from(*count > 0);
                *count += 1;
            }
        }
        // A clash of extra peers was seen from both its cells.
        Self { digits, counts, cost: repeats + extra_clashes / 2 }
    }

    /// What the swap would add to the cost.
    fn rise(&self, swap: &Swap, trail: &Trail<impl Watcher>) -> i16 {
        let (digit_a, digit_b) = (self.digits[swap.a.index()], self.digits[swap.b.index()]);
        // A product, because a branch here could not be predicted.
        let exchange = |line: &Line, leaves: Digit, enters: Digit| {
            let counts = &self.counts[line.house.index()];
            let repeats_more = i16::from(counts[enters.index()] > 0);
            let repeats_less = i16::from(counts[leaves.index()] > 1);
            (repeats_more - repeats_less) * i16::from(line.changes)
        };
        let mut rise = 0;
        for line in &swap.lines_of_a {
            rise += exchange(line, digit_a, digit_b);
        }
        for line in &swap.lines_of_b {
            rise += exchange(line, digit_b, digit_a);
        }
        if !trail.geometry().has_only_houses() {
            let clashes = |cell, digit| trail.extra_clashes(cell, digit) as i16;
            rise += clashes(swap.a, digit_b) - clashes(swap.a, digit_a);
            rise += clashes(swap.b, digit_a) - clashes(swap.b, digit_b);
        }
        rise
    }

    /// Counts a swap that is about to be made.
    fn count(&mut self, swap: &Swap, rise: i16) {
        let (digit_a, digit_b) = (self.digits[swap.a.index()], self.digits[swap.b.index()]);
        for (lines, leaves, enters) in
            [(&swap.lines_of_a, digit_a, digit_b), (&swap.lines_of_b, digit_b, digit_a)]
        {
            for Line { house, .. } in lines {
                self.counts[house.index()][leaves.index()] -= 1;
                self.counts[house.index()][enters.index()] += 1;
            }
        }
        self.digits.swap(swap.a.index(), swap.b.index());
        self.cost = self.cost.saturating_add_signed(rise);
    }
}
