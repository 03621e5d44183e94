//! The first row of each board of a series. Boards whose first rows differ cannot be the same.

use crate::random::Random;

/// Every order of the digits, in an order that the seed shuffles. They start again after a lap.
#[derive(Clone, Copy, Debug)]
pub struct FirstRows {
    pub side: usize,
    /// The digit that every row starts with.
    pub corner: Option<u8>,
    pub seed: u64,
}

impl FirstRows {
    /// How many there are, or as many as can be counted.
    pub fn lap(self) -> u64 {
        (1..=self.free_digits().len() as u64).fold(1, u64::saturating_mul)
    }

    pub fn get(self, mut index: u64) -> Vec<u8> {
        let mut free = self.free_digits();
        // The index in the factorial number system: for each cell, a pick among the digits left.
        let mut picks = Vec::new();
        for choices in (1..=free.len()).rev() {
            picks.push(((index % choices as u64) as usize, choices));
            index /= choices as u64;
        }
        // Each pick moves on by a hash of those before it, which could be undone. Once in each
        // direction, so that every pick depends on every other.
        for _ in 0..2 {
            let mut random = Random::new(self.seed);
            for (pick, choices) in &mut picks {
                *pick = (*pick + random.below(*choices)) % *choices;
                random = Random::for_item(random.bits(), *pick as u64);
            }
            picks.reverse();
        }
        let rest = picks.into_iter().map(|(pick, _)| free.remove(pick));
        self.corner.into_iter().chain(rest).collect()
    }

    fn free_digits(self) -> Vec<u8> {
        (1..=self.side as u8).filter(|&digit| Some(digit) != self.corner).collect()
    }
}

/// Renames the digits of a completed board so that it starts with this row.
pub fn relabel(numbers: &mut [u8], first_row: &[u8]) {
    let mut names = vec![0; first_row.len() + 1];
    for (&old, &new) in numbers.iter().zip(first_row) {
        names[usize::from(old)] = new;
    }
    numbers.iter_mut().for_each(|number| *number = names[usize::from(*number)]);
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn a_lap_has_every_row_once_and_the_next_repeats_it() {
        for (corner, lap) in [(None, 720), (Some(4), 120)] {
            let rows = FirstRows { side: 6, corner, seed: 3 };
            let all: HashSet<_> = (0..rows.lap()).map(|index| rows.get(index)).collect();
            assert_eq!((all.len(), rows.get(lap + 7)), (lap as usize, rows.get(7)));
            assert!(all.iter().all(|row| corner.is_none_or(|digit| row[0] == digit)));
        }
        assert_eq!(FirstRows { side: 25, corner: None, seed: 3 }.lap(), u64::MAX);
    }
}
