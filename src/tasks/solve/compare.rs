//! Every method on the same puzzles.

use super::{Options, Results};
use crate::job::{Cancelled, Control};
use crate::sudoku::methods::Method;
use crate::sudoku::model::Puzzles;
use crate::sudoku::solve::{Approach, Solver, Verdict};
use crate::tasks::TaskError;
use crate::tasks::feed::end_of_chunk;
use crate::text::{Language, Worded};
use std::time::{Duration, Instant};

/// The most puzzles in a comparison.
const SAMPLE: u64 = 50;

/// The most that one method gets for the whole sample.
const TIME_PER_METHOD: Duration = Duration::from_millis(7_500);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The size of the sample, which is spread evenly over the file.
    pub puzzles: u64,
    /// What each method had for each puzzle.
    pub time_limit: Duration,
    /// In the order of [`Method::ALL`].
    pub rows: Vec<MethodScore>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MethodScore {
    pub method: Method,
    pub solved: u64,
    /// Each would have needed more time and steps than are counted here.
    pub timeouts: u64,
    pub time: Duration,
    /// `None` for a method that has none.
    pub steps: Option<u64>,
}

impl Comparison {
    pub fn csv(&self, language: Language) -> String {
        let puzzles = self.puzzles;
        let mut table = String::from("method,puzzles,solved,seconds,steps,timeouts\n");
        for MethodScore { method, solved, time, steps, timeouts } in &self.rows {
            let (method, seconds) = (method.words(language), time.as_secs_f64());
            let steps = steps.map(|steps| steps.to_string()).unwrap_or_default();
            table += &format!("{method},{puzzles},{solved},{seconds:.6},{steps},{timeouts}\n");
        }
        table
    }
}

/// Runs the methods one after another on one thread, so that their times compare fairly.
/// Each stops at its first solution, as annealing must, and as a search that is watched does.
pub fn compare(
    results: &Results,
    options: &Options,
    control: &Control,
) -> Result<Comparison, TaskError> {
    let sample = sample(results)?;
    let puzzles = sample.len() as u64;
    let time_limit = options.approach.time_limit.min(TIME_PER_METHOD / puzzles.max(1) as u32);
    control.set_total(puzzles * Method::ALL.len() as u64);
    let mut rows = Vec::new();
    for method in Method::ALL {
        let approach = Approach { method, time_limit, prove_unique: false, ..options.approach };
        rows.push(score(&sample, &approach, control)?);
    }
    Ok(Comparison { puzzles, time_limit, rows })
}

fn score(
    sample: &Puzzles,
    approach: &Approach,
    control: &Control,
) -> Result<MethodScore, Cancelled> {
    let method = approach.method;
    let (batches, mut solver, mut solutions) =
        (batches(sample, method), Solver::default(), Vec::new());
    let (started, mut solved, mut timeouts, mut steps) = (Instant::now(), 0, 0, 0);
    for batch in &batches {
        let verdicts = solver.solve_all(batch, &mut solutions, approach, control)?;
        solved += verdicts.each.iter().filter(|verdict| verdict.has_solution()).count() as u64;
        timeouts += verdicts.each.iter().filter(|&&it| it == Verdict::Timeout).count() as u64;
        steps += verdicts.steps;
        control.advance(batch.len() as u64, batch.len() as u64);
    }
    let steps = method.has_steps().then_some(steps);
    Ok(MethodScore { method, solved, timeouts, time: started.elapsed(), steps })
}

/// The sample, cut as a file would be for this method.
fn batches(sample: &Puzzles, method: Method) -> Vec<Puzzles> {
    let (mut batches, mut start) = (Vec::new(), 0);
    while start < sample.len() {
        let end = end_of_chunk(sample, start, method.batch_size());
        batches.push(sample.part(start..end));
        start = end;
    }
    batches
}

/// Puzzles at even distances, less those that could not be read.
fn sample(results: &Results) -> Result<Puzzles, TaskError> {
    let total = results.len();
    let size = total.min(SAMPLE);
    let mut sample = Puzzles::default();
    for place in 0..size {
        if let Ok(puzzle) = results.get(place * total / size)?.puzzle {
            sample.push(puzzle.geometry().rules(), puzzle.numbers());
        }
    }
    Ok(sample)
}
