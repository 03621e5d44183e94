//! Simulated annealing. Each box is filled with its missing digits, and a move swaps two of them,
//! so boxes are always right. The cost is the number of repeats in the other houses and among
//! other peers, and of cages that miss their sums.
//!
//! A move that costs no more is always taken. One that costs `rise` more is taken with probability
//! e^(-rise / temperature), which lets the board climb out of a near miss. The temperature falls
//! slowly, and is raised again when the board has frozen unsolved.

mod tally;

use super::trail::{Need, Trail, Watcher};
use crate::random::Random;
use crate::sudoku::model::{Cell, Digit, Digits};
use std::ops::ControlFlow;
use tally::{Swap, Tally};

pub const HOT: f64 = 0.45;
const FROZEN: f64 = 0.25;
const COOLING: f64 = 0.99;

/// How often each possible swap is tried, on average, at one temperature.
const TRIES_PER_SWAP: usize = 20;

/// Never continues: annealing cannot know that it has tried everything.
pub fn search(trail: &mut Trail<impl Watcher>, seed: u64) -> ControlFlow<()> {
    let mut random = Random::new(seed);
    let swaps = fill_boxes(trail, &mut random)?;
    let mut tally = Tally::of(trail.geometry(), trail.board());
    let mut temperature = HOT;
    while tally.cost > 0 && !swaps.is_empty() {
        let odds = odds_of_rises(temperature);
        for _ in 0..TRIES_PER_SWAP * swaps.len() {
            let swap = swaps[random.below(swaps.len())];
            let rise = tally.rise(swap);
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
    if trail.board().solves(trail.puzzle()) { trail.solved() } else { trail.dead_end(None) }?;
    ControlFlow::Break(())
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
            trail.guess(cell, digit, Need::InHouse(digit, house))?;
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
