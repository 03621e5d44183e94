//! Every method on the same puzzles.

use super::{Options, Results};
use crate::job::{Cancelled, Control};
use crate::sudoku::Grid;
use crate::sudoku::methods::Method;
use crate::sudoku::solve::{Approach, Solver};
use crate::tasks::TaskError;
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
    pub time: Duration,
    /// `None` for a method that has none.
    pub steps: Option<u64>,
}

impl Comparison {
    pub fn csv(&self, language: Language) -> String {
        let mut table = String::from("method,puzzles,solved,seconds,steps\n");
        for MethodScore { method, solved, time, steps } in &self.rows {
            let (method, seconds) = (method.words(language), time.as_secs_f64());
            let steps = steps.map(|steps| steps.to_string()).unwrap_or_default();
            table += &format!("{method},{},{solved},{seconds:.6},{steps}\n", self.puzzles);
        }
        table
    }
}

/// Runs the methods one after another on one thread, so that their times compare fairly.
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
        let approach = Approach { method, time_limit, ..options.approach };
        rows.push(score(&sample, &approach, control)?);
    }
    Ok(Comparison { puzzles, time_limit, rows })
}

fn score(
    sample: &[Grid],
    approach: &Approach,
    control: &Control,
) -> Result<MethodScore, Cancelled> {
    let method = approach.method;
    let (mut solver, mut solutions) = (Solver::default(), sample.to_vec());
    let (started, mut solved, mut steps) = (Instant::now(), 0, 0);
    for batch in sample.chunks(method.batch_size()) {
        let verdicts =
            solver.solve_grids(batch, &mut solutions[..batch.len()], approach, control)?;
        solved += verdicts.each.iter().filter(|verdict| verdict.has_solution()).count() as u64;
        steps += verdicts.steps;
        control.advance(batch.len() as u64, batch.len() as u64);
    }
    let steps = method.has_steps().then_some(steps);
    Ok(MethodScore { method, solved, time: started.elapsed(), steps })
}

/// Puzzles at even distances, less those that could not be read.
fn sample(results: &Results) -> Result<Vec<Grid>, TaskError> {
    let total = results.len();
    let size = total.min(SAMPLE);
    let mut sample = Vec::new();
    for place in 0..size {
        let record = results.get(place * total / size)?;
        sample.extend(record.puzzle.ok().and_then(|puzzle| puzzle.to_grid()));
    }
    Ok(sample)
}
