//! Counting that can be stopped, resumed and shared between machines.

mod plan;

use super::batched::Counter;
use super::{Problem, symmetry};
use crate::job::{Cancelled, Control, pipeline};
use plan::{Work, Works};
use std::ops::ControlFlow;

/// One of several nearly equal shares of a count: every `of`-th unit, starting at `index`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub index: u32,
    pub of: u32,
}

impl Part {
    pub const WHOLE: Self = Self { index: 0, of: 1 };
    pub const MOST: u32 = 100_000;
}

/// A count, or a part of one, and how far it has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Its pins are sorted and distinct, so that equal problems compare equal.
    pub problem: Problem,
    pub part: Part,
    pub units: u64,
    pub units_done: u64,
    /// The steps done of the next unit.
    pub steps_done: u64,
    /// Solutions, or with `unique` eighths of a class. It cannot overflow: 32! is below 2¹¹⁸.
    pub sum: u128,
}

/// Counts a whole problem in one go.
pub fn total(problem: &Problem, threads: usize, control: &Control) -> Result<u128, Cancelled> {
    let mut tally = Tally::start(problem, Part::WHOLE, control)?;
    tally.finish(threads, control, |_| Ok::<_, Cancelled>(()))?;
    Ok(tally.total())
}

impl Tally {
    pub fn start(problem: &Problem, part: Part, control: &Control) -> Result<Self, Cancelled> {
        let mut problem = problem.clone();
        problem.pins.sort_unstable();
        problem.pins.dedup();
        let mut tally = Self { problem, part, units: 0, units_done: 0, steps_done: 0, sum: 0 };
        tally.units = tally.share().try_fold(0, |units, _| control.check().map(|()| units + 1))?;
        Ok(tally)
    }

    pub fn is_finished(&self) -> bool {
        self.units_done == self.units
    }

    /// Rounded down, so it is 100 only when finished.
    pub fn percent(&self) -> u64 {
        self.units_done.saturating_mul(100).checked_div(self.units).unwrap_or(100)
    }

    /// The solutions counted so far.
    pub fn total(&self) -> u128 {
        if self.problem.unique { self.sum / 8 } else { self.sum }
    }

    /// Does the steps that are left, calling `after_step` as each is added. Progress is in units.
    /// After an error the tally is still true, and can be finished later.
    pub fn finish<E: From<Cancelled> + Send>(
        &mut self,
        threads: usize,
        control: &Control,
        mut after_step: impl FnMut(&Self) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        control.set_total(self.units);
        control.resume_at(self.units_done);
        control.advance(0, self.total() as u64);
        if self.is_finished() {
            return Ok(());
        }
        let mut steps = self.steps_left(control)?;
        pipeline::run(
            threads,
            control,
            |step: &mut Step| Ok(steps.next().map(|next| *step = next).is_some()),
            |worker: &mut Worker, step, control| {
                step.sum = step.work.map_or(Ok(0), |work| worker.count(work, control))?;
                Ok(())
            },
            |step| {
                let before = self.total();
                self.sum += u128::from(step.sum);
                self.units_done += u64::from(step.ends_unit);
                self.steps_done = if step.ends_unit { 0 } else { self.steps_done + 1 };
                control.advance(step.ends_unit.into(), (self.total() - before) as u64);
                after_step(self).map(ControlFlow::Continue)
            },
        )
    }

    fn share(&self) -> Works {
        let Part { index, of } = self.part;
        Box::new(plan::units(&self.problem).skip(index as usize).step_by(of as usize))
    }

    fn steps_left(
        &self,
        control: &Control,
    ) -> Result<impl Iterator<Item = Step> + use<>, Cancelled> {
        let mut units = self.share();
        for _ in (0..self.units_done).zip(&mut units) {
            control.check()?;
        }
        let mut steps = units.flat_map(|unit| {
            // A unit with no steps still has to be marked as done.
            let mut steps = plan::steps(unit);
            let mut next = Some(steps.next());
            std::iter::from_fn(move || {
                let work = std::mem::replace(&mut next, steps.next().map(Some))?;
                Some(Step { work, ends_unit: next.is_none(), sum: 0 })
            })
        });
        for _ in (0..self.steps_done).zip(&mut steps) {
            control.check()?;
        }
        Ok(steps)
    }
}

#[derive(Default)]
struct Step {
    work: Option<Work>,
    ends_unit: bool,
    sum: u64,
}

/// One thread's kernels.
#[derive(Default)]
struct Worker {
    counter: Counter,
}

impl Worker {
    fn count(&mut self, work: Work, control: &Control) -> Result<u64, Cancelled> {
        match work {
            Work::Search { board, weight } => {
                Ok(weight * self.counter.completions(&board, control)?)
            }
            Work::SelfImages(board) => Ok(symmetry::self_images(&board)),
        }
    }
}
