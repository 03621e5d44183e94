//! Counting that can be stopped, resumed and shared between machines.

mod memory;
mod plan;

pub use memory::threads_that_fit;

use super::batched::Counter;
use super::halves::{Joiner, Strips};
use super::{Problem, symmetry};
use crate::job::{Cancelled, Control, pipeline};
use plan::{Work, Works};
use std::ops::ControlFlow;

/// The most steps that a thread takes at a time. Neighbours share much of what they look up.
const STEPS_A_RUN: usize = 64;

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

    /// Does the steps that are left, calling `after_steps` as they are added. Progress is in units.
    /// After an error the tally is still true, and can be finished later.
    pub fn finish<E: From<Cancelled> + Send>(
        &mut self,
        threads: usize,
        control: &Control,
        mut after_steps: impl FnMut(&Self) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        control.set_total(self.units);
        control.resume_at(self.units_done);
        control.advance(0, self.total() as u64);
        if self.is_finished() {
            return Ok(());
        }
        let mut steps = self.steps_left(control)?;
        let size = self.problem.size;
        let strips = plan::joins_halves(&self.problem).then(|| Strips::new(size));
        // Steps take microseconds up to N = 17, and about four times as long with each size after.
        let run_length =
            STEPS_A_RUN >> (2 * size.saturating_sub(17)).min(STEPS_A_RUN.ilog2() as usize);
        pipeline::run(
            threads,
            control,
            |run: &mut Vec<Step>| {
                run.clear();
                run.extend(steps.by_ref().take(run_length));
                Ok(!run.is_empty())
            },
            |worker: &mut Worker, run, control| {
                for step in run {
                    step.sum = step
                        .work
                        .map_or(Ok(0), |work| worker.count(work, strips.as_ref(), control))?;
                }
                Ok(())
            },
            |run| {
                run.iter().for_each(|step| self.add(step, control));
                after_steps(self).map(ControlFlow::Continue)
            },
        )
    }

    fn add(&mut self, step: &Step, control: &Control) {
        let before = self.total();
        self.sum += u128::from(step.sum);
        self.units_done += u64::from(step.ends_unit);
        self.steps_done = if step.ends_unit { 0 } else { self.steps_done + 1 };
        control.advance(step.ends_unit.into(), (self.total() - before) as u64);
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
        let size = self.problem.size;
        let mut steps = units.flat_map(move |unit| {
            // A unit with no steps still has to be marked as done.
            let mut steps = plan::steps(size, unit);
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

struct Step {
    work: Option<Work>,
    ends_unit: bool,
    sum: u64,
}

/// One thread's kernels.
#[derive(Default)]
struct Worker {
    counter: Counter,
    joiner: Joiner,
}

impl Worker {
    fn count(
        &mut self,
        work: Work,
        strips: Option<&Strips>,
        control: &Control,
    ) -> Result<u64, Cancelled> {
        match work {
            Work::Halves(set) => {
                self.joiner.count(strips.expect("the plan joins halves"), set, control)
            }
            Work::Search { board, weight } => {
                Ok(weight * self.counter.completions(&board, control)?)
            }
            Work::SelfImages(board) => Ok(symmetry::self_images(&board)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::{Square, oracle, published_total};

    #[test]
    fn the_parts_add_up_to_the_oracles_count() {
        let control = &Control::default();
        for problem in &oracle::problems(9) {
            let expected = oracle::solutions(problem).len() as u128;
            assert_eq!(total(problem, 1, control), Ok(expected), "{problem:?}");
            let mut whole = Tally::start(problem, Part::WHOLE, control).unwrap();
            for index in 0..3 {
                let mut part = Tally::start(problem, Part { index, of: 3 }, control).unwrap();
                part.finish(2, control, |_| control.check()).unwrap();
                assert!(part.is_finished());
                whole.sum += part.sum;
            }
            assert_eq!(whole.total(), expected, "{problem:?}");
        }
    }

    #[test]
    fn larger_counts_are_as_published() {
        for (size, unique) in [(11, true), (12, true), (13, true), (14, false)] {
            let counted =
                total(&Problem { unique, ..Problem::plain(size) }, 2, &Control::default());
            assert_eq!(counted.ok(), published_total(size, unique));
        }
    }

    /// Runs `tally` on for `runs` runs of steps.
    fn go_on(tally: &mut Tally, threads: usize, mut runs: u32) {
        let stop = |_: &Tally| {
            runs -= 1;
            if runs == 0 { Err(Cancelled) } else { Ok(()) }
        };
        assert_eq!(tally.finish(threads, &Control::default(), stop), Err(Cancelled));
    }

    #[test]
    fn stopping_within_a_unit_loses_and_repeats_nothing() {
        // Ten pins leave 22 queens: four for a unit, one for a step, and 17 to search for.
        let pins = (0..10).map(|pin| Square::new(11 + pin, 6 + 2 * pin)).collect();
        let problem = Problem { size: 32, pins, unique: false };
        let mut straight =
            Tally::start(&problem, Part { index: 40, of: 999 }, &Control::default()).unwrap();
        let mut stopped = straight.clone();
        go_on(&mut straight, 1, 12);
        go_on(&mut stopped, 2, 2);
        assert!(stopped.steps_done > 0);
        (0..5).for_each(|_| go_on(&mut stopped, 2, 2));
        assert!(straight.units_done > 0 && straight.sum > 0, "{straight:?}");
        assert_eq!(stopped, straight);
    }
}
