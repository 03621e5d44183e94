//! The curves that an arrow can take: it swings aside, runs straight, and swings in again.
//!
//! ```text
//!     ╭───────────╮
//!     │           ▼
//!    (3)  5  2 4 (3)
//! ```

use crate::draw::Point;
use crate::draw::room::Place;

/// How far aside an arrow may run. From any candidate, one of these leads just inside the edge of
/// its cell, and another between two rows of candidates.
const BENDS: [f32; 7] = [0.0, 0.14, -0.14, 0.3, -0.3, 0.44, -0.44];

/// The lengths over which it may swing out and in. The short one gets round a close neighbour.
const SWINGS: [f32; 2] = [0.7, 0.3];

/// The shape of a curve.
#[derive(Clone, Copy)]
pub struct Bow {
    /// At its start and at its end.
    bends: [f32; 2],
    swing: f32,
}

impl Bow {
    pub fn all() -> impl Iterator<Item = Self> {
        let bends = BENDS.into_iter().flat_map(|first| BENDS.map(|last| [first, last]));
        bends.flat_map(|bends| SWINGS.map(|swing| Self { bends, swing }))
    }

    /// A gentle curve is easier to follow, and a twist is the worse the shorter the arrow is.
    pub fn cost(self, length: f32) -> f32 {
        let [first, last] = self.bends;
        0.3 * (first.abs() + last.abs()) / self.swing + (first - last).abs() / length
    }

    /// Points about `spacing` apart, without those inside the marks at either end.
    pub fn between(self, ends: &[Place; 2], spacing: f32) -> Vec<Point> {
        let ([from, to], [first, last]) = ([ends[0].centre, ends[1].centre], self.bends);
        let length = from.distance(to);
        let (right, down) = ((to.y - from.y) / length, (from.x - to.x) / length);
        let swing = self.swing.min(length / 2.0);
        let eased = |share: f32| 1.0 - (1.0 - (share * length / swing).min(1.0)).powi(2);
        let count = ((length + first.abs() + last.abs()) / spacing).ceil();
        let points = (0..=count as usize).map(|index| {
            let share = index as f32 / count;
            let aside = (first + (last - first) * share) * eased(share) * eased(1.0 - share);
            from.towards(to, share).moved(aside * right, aside * down)
        });
        let is_inside =
            |point: &Point, end: &Place| point.distance(end.centre) < end.width / 2.0 + 0.02;
        let from_the_rim = points.skip_while(|point| is_inside(point, &ends[0]));
        from_the_rim.take_while(|point| !is_inside(point, &ends[1])).collect()
    }
}
