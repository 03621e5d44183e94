//! The heights of a tree's rows. In a tall tree, only those near the current one have full size.

use std::ops::Range;

/// As multiples of a node's width.
const LOWEST: f32 = 1.35;
const HIGHEST: f32 = 2.8;
/// What the squeezed rows of a tall tree may take of its height.
const SQUEEZED_SHARE: f32 = 0.3;
/// The full rows under the current one, where the last attempts are.
const FULL_BELOW: usize = 3;

pub struct Rows {
    full: Range<usize>,
    height: f32,
    squeezed_height: f32,
}

impl Rows {
    /// There is room for all the `rows` that the tree has ever had, so that they hold still. If
    /// that would squeeze some, there is room only for those `in_use`.
    pub fn new(rows: usize, in_use: usize, current: usize, room: f32, node: f32) -> Self {
        let is_tall = room / (rows as f32) < LOWEST * node;
        let (count, highest) = if is_tall { (in_use, LOWEST) } else { (rows, HIGHEST) };
        let even = room / count as f32;
        if even >= LOWEST * node {
            return Self { full: 0..count, height: even.min(highest * node), squeezed_height: 0.0 };
        }
        let height = LOWEST * node;
        let full = (((1.0 - SQUEEZED_SHARE) * room / height) as usize).clamp(1, count);
        let end = (current + 1 + FULL_BELOW.min(full / 3)).clamp(full, count);
        let squeezed_height = (room - full as f32 * height).max(0.0) / (count - full).max(1) as f32;
        Self { full: end - full..end, height, squeezed_height }
    }

    pub fn is_full(&self, depth: usize) -> bool {
        self.full.contains(&depth)
    }

    /// From the top of the first row.
    pub fn top(&self, depth: usize) -> f32 {
        let full = depth.clamp(self.full.start, self.full.end) - self.full.start;
        full as f32 * self.height + (depth - full) as f32 * self.squeezed_height
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_fits_and_the_current_one_has_full_size() {
        for count in [1, 9, 33, 626] {
            for (current, room) in (0..count).flat_map(|it| [(it, 60.0), (it, 400.0)]) {
                let rows = Rows::new(count + 5, count, current, room, 18.0);
                assert!(rows.is_full(current) && rows.top(count) <= room + 0.01);
                assert!(rows.top(current + 1) - rows.top(current) >= 18.0);
            }
        }
    }
}
