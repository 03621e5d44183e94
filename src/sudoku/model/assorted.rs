//! For tests: completed boards under seeded random rules. The shapes are drawn round a board that
//! is already complete, so the rules always have a solution.

use super::Variant::{AntiKing, AntiKnight, Disjoint, Windoku, X};
use super::{Cage, Cell, Digits, Geometry, Puzzle, Rules, Variant, samples};
use crate::random::Random;

/// Sides and variants that some board satisfies.
const GENRES: [(usize, &[Variant]); 16] = [
    (4, &[X, Windoku]),
    (5, &[]),
    (5, &[X]),
    (6, &[]),
    (6, &[X]),
    (6, &[AntiKnight]),
    (6, &[AntiKing]),
    (7, &[]),
    (8, &[]),
    (8, &[Disjoint]),
    (9, &[]),
    (9, &[X]),
    (9, &[Windoku]),
    (9, &[Disjoint]),
    (9, &[AntiKnight]),
    (9, &[X, AntiKing]),
];

/// A completed board whose side is at most `largest`.
pub fn board(seed: u64, largest: usize) -> Puzzle {
    let mut random = Random::new(seed);
    let fitting = GENRES.iter().filter(|&&(side, _)| side <= largest).count();
    let (side, variants) = GENRES[random.below(fitting)];
    let mut rules = samples::rules(side, variants);
    let board = samples::solution(&Geometry::of(&rules), seed);
    if random.below(3) == 0 && !variants.contains(&Disjoint) {
        rules.regions = Some(regions(&board, &mut random));
    }
    if random.below(6) == 0 {
        rules.extra_houses.push(scattered_house(&board, &mut random));
    }
    if random.below(2) == 0 {
        rules.cages = cages(&board, 2 + random.below(side - 1), &mut random);
    }
    if random.below(2) == 0 {
        rules.cages.retain(|_| random.below(4) > 0);
        rules.cages.iter_mut().filter(|_| random.below(5) == 0).for_each(|cage| cage.sum = None);
    }
    under(&rules, &board)
}

/// The same digits under other rules, which they must satisfy.
pub fn under(rules: &Rules, board: &Puzzle) -> Puzzle {
    assert_eq!(rules.check(), Ok(()));
    let board = Puzzle::new(&Geometry::of(rules), board.numbers());
    assert!(board.is_solved());
    board
}

/// The boxes, after some cells with equal digits have changed sides across their borders.
pub fn regions(board: &Puzzle, random: &mut Random) -> Vec<u8> {
    let geometry = board.geometry();
    let mut regions: Vec<u8> =
        geometry.cells().map(|cell| geometry.region_of(cell) as u8).collect();
    for _ in 0..geometry.side() * geometry.cell_count() {
        let [a, b] = [(); 2].map(|()| Cell::new(random.below(geometry.cell_count())));
        let region = |cell: Cell| regions[cell.index()];
        let borders = |one, other| geometry.neighbours(one).any(|it| region(it) == region(other));
        if board.get(a) == board.get(b) && borders(a, b) && borders(b, a) {
            regions.swap(a.index(), b.index());
        }
    }
    regions
}

/// Cages of up to `largest` cells that cover the board.
pub fn cages(board: &Puzzle, largest: usize, random: &mut Random) -> Vec<Cage> {
    let geometry = board.geometry();
    let mut free: Vec<Cell> = geometry.cells().collect();
    random.shuffle(&mut free);
    let mut cages = Vec::new();
    while let Some(first) = free.pop() {
        let (mut cells, mut digits) = (vec![first], Digits::from_iter(board.get(first)));
        for _ in 0..=random.below(largest - 1) {
            let fits = |&cell: &Cell| {
                board.get(cell).is_some_and(|digit| !digits.contains(digit))
                    && geometry.neighbours(cell).any(|other| cells.contains(&other))
            };
            let Some(next) = free.iter().position(fits).map(|at| free.remove(at)) else { break };
            digits |= Digits::from_iter(board.get(next));
            cells.push(next);
        }
        let sum = Some(digits.iter().map(|digit| u16::from(digit.number())).sum());
        cages.push(Cage { cells, sum });
    }
    cages
}

fn scattered_house(board: &Puzzle, random: &mut Random) -> Vec<Cell> {
    let geometry = board.geometry();
    let home = |digit| {
        let mut homes = board.filled().filter(|&(_, held)| held == digit);
        homes.nth(random.below(geometry.side())).unwrap().0
    };
    geometry.digits().map(home).collect()
}
