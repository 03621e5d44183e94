//! The slowest, plainest answers, for tests. Nothing here is shared with the real searches.

use super::{Problem, Square};
use crate::random::Random;

fn fits(above: &[u8], column: u8) -> bool {
    (1..).zip(above.iter().rev()).all(|(up, &other)| ![0, up].contains(&other.abs_diff(column)))
}

pub fn is_solution(placement: &[u8]) -> bool {
    let on_board = placement.iter().all(|&column| usize::from(column) < placement.len());
    on_board && (0..placement.len()).all(|row| fits(&placement[..row], placement[row]))
}

pub fn is_smallest(placement: &[u8]) -> bool {
    let last = placement.len() as u8 - 1;
    let mut turned = placement.to_vec();
    (0..4).all(|_| {
        for (row, column) in (0..).zip(turned.clone()) {
            turned[usize::from(column)] = last - row;
        }
        let mirrored: Vec<u8> = turned.iter().map(|column| last - column).collect();
        placement <= &turned[..] && placement <= &mirrored[..]
    })
}

pub fn solutions(problem: &Problem) -> Vec<Vec<u8>> {
    let mut found = vec![Vec::new()];
    for row in 0..problem.size as u8 {
        let mut longer = Vec::new();
        for above in &found {
            for column in 0..problem.size as u8 {
                let square = Square { row, column };
                let clear = |pin: &Square| !pin.attacks(square);
                if fits(above, column) && problem.pins.iter().all(clear) {
                    longer.push([above, &[column][..]].concat());
                }
            }
        }
        found = longer;
    }
    found.retain(|placement| !problem.unique || is_smallest(placement));
    found
}

/// For each size up to `largest`: plain, unique, and several sets of random pins.
pub fn problems(largest: usize) -> Vec<Problem> {
    let mut random = Random::new(1);
    let mut problems = Vec::new();
    for size in 1..=largest {
        problems.extend([false, true].map(|unique| Problem { size, pins: Vec::new(), unique }));
        for pins in [1, 1, 1, 2, 2, 3] {
            let pins = (0..pins).map(|_| Square::new(random.below(size), random.below(size)));
            problems.push(Problem { size, pins: pins.collect(), unique: false });
        }
    }
    problems
}

/// Boards of up to 32 rows with `open` rows left to fill, and at least one way to fill them.
pub fn large_problems(open: usize) -> Vec<Problem> {
    let mut random = Random::new(2);
    let pinned = |size: usize| {
        // Odd columns, then even ones, solve every size that leaves 0, 1, 4 or 5 when divided by
        // six. For 32, three of the even columns have to move.
        let mut columns: Vec<usize> = (1..size).step_by(2).collect();
        columns.extend(match size {
            32 => [2, 0].into_iter().chain((6..32).step_by(2)).chain([4]).collect(),
            _ => (0..size).step_by(2).collect::<Vec<_>>(),
        });
        let mut pins: Vec<_> = (0..size).map(|row| Square::new(row, columns[row])).collect();
        random.shuffle(&mut pins);
        Problem { size, pins: pins.split_off(open), unique: false }
    };
    [29, 32].map(pinned).into()
}
