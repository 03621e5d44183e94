//! Annealing's cost and temperature since the start, in bounded memory.

use crate::sudoku::methods::HOT;

/// When the plot has this many points, every second one is dropped.
const MOST_POINTS: usize = 256;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plot {
    /// One for every 2^`halvings` swaps.
    points: Vec<(u16, f32)>,
    pub latest: Option<(u16, f32)>,
    swaps: u64,
    halvings: u32,
}

impl Plot {
    pub(super) fn record(&mut self, point: (u16, f32)) {
        if self.swaps.is_multiple_of(1 << self.halvings) {
            self.points.push(point);
        }
        if self.points.len() == MOST_POINTS {
            self.points = self.points.iter().step_by(2).copied().collect();
            self.halvings += 1;
        }
        self.swaps += 1;
        self.latest = Some(point);
    }

    pub(super) fn reheat(&mut self) {
        self.latest = self.latest.map(|(cost, _)| (cost, HOT as f32));
    }

    pub fn points(&self) -> impl Iterator<Item = (u16, f32)> {
        self.points.iter().copied().chain(self.latest)
    }
}
