//! How large everything is drawn.

use serde::{Deserialize, Serialize};

/// The room, in points, below which controls would cover each other.
pub const SMALLEST_WINDOW: [f32; 2] = [800.0, 560.0];

const PERCENTS: [u16; 10] = [75, 90, 100, 110, 125, 150, 175, 200, 250, 300];

/// A percentage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Zoom(pub u16);

impl Zoom {
    pub const USUAL: Self = Self(100);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        PERCENTS.into_iter().map(Self)
    }

    pub fn factor(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    pub fn larger(self) -> Self {
        Self::all().find(|&zoom| zoom > self).unwrap_or(self)
    }

    pub fn smaller(self) -> Self {
        Self::all().rfind(|&zoom| zoom < self).unwrap_or(self)
    }

    /// The largest step that is not above this value, which may have been edited by hand.
    pub fn clamped(self) -> Self {
        Self::all().rfind(|&zoom| zoom <= self).unwrap_or(Self(PERCENTS[0]))
    }

    /// As much of this zoom as a window of that size has room for.
    pub fn within(self, [width, height]: [f32; 2]) -> Self {
        let room = f32::min(width / SMALLEST_WINDOW[0], height / SMALLEST_WINDOW[1]);
        let fits = |zoom: Self| zoom.factor() <= room.max(1.0);
        Self::all().rfind(|&zoom| zoom <= self && fits(zoom)).unwrap_or(self)
    }
}
