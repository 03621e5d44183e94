//! When a search must give up.

use crate::job::Control;
use std::time::{Duration, Instant};

/// The clock is slower than a dead end, so it is read once in this many.
const DEAD_ENDS_PER_LOOK: u64 = 16;

/// What a search may spend. Work is counted in dead ends, which are the same on every processor.
#[derive(Clone, Copy)]
pub struct Effort<'a> {
    pub(super) control: &'a Control,
    dead_ends: u64,
    /// Those that are left to the stage at work.
    patience: u64,
    deadline: Option<Instant>,
}

/// Why a stage has no answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    /// It is the next stage's turn.
    Impatient,
    /// The search was cancelled, or has spent its effort.
    GivenUp,
}

impl<'a> Effort<'a> {
    /// As much as it takes, unless it is cancelled.
    pub fn new(control: &'a Control) -> Self {
        Self { control, dead_ends: u64::MAX, patience: u64::MAX, deadline: None }
    }

    pub fn within(self, dead_ends: u64) -> Self {
        Self { dead_ends, ..self }
    }

    /// The time counts from now. `Duration::MAX` is no limit.
    pub fn lasting(self, time: Duration) -> Self {
        let deadline = if time == Duration::MAX { None } else { Instant::now().checked_add(time) };
        Self { deadline, ..self }
    }

    /// Whether it is too small to be worth the set-up of the later stages.
    pub(super) fn is_slight(&self) -> bool {
        self.dead_ends <= 100
    }

    /// Starts a stage's turn.
    pub(super) fn turn(&mut self, patience: u64) -> &mut Self {
        self.patience = patience;
        self
    }

    pub(super) fn spend_dead_end(&mut self) -> Result<(), Stop> {
        self.dead_ends = self.dead_ends.checked_sub(1).ok_or(Stop::GivenUp)?;
        let is_late = self.dead_ends.is_multiple_of(DEAD_ENDS_PER_LOOK)
            && self.deadline.is_some_and(|deadline| Instant::now() > deadline);
        if is_late || self.control.is_cancelled() {
            return Err(Stop::GivenUp);
        }
        self.patience = self.patience.checked_sub(1).ok_or(Stop::Impatient)?;
        Ok(())
    }
}
