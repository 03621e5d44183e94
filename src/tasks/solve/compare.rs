//! Every method on the same puzzles.

use super::{Options, Results};
use crate::job::Control;
use crate::sudoku::Grid;
use crate::sudoku::methods::{self, Method, Rules};
use crate::sudoku::solve::{Solver, Status};
use crate::tasks::{TaskError, records};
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
    /// [`Method::Fast`] has no steps.
    pub steps: Option<u64>,
}

/// Runs the methods one after another on one thread, so that their times compare fairly.
pub fn compare(
    results: &Results,
    options: &Options,
    control: &Control,
) -> Result<Comparison, TaskError> {
    let sample = sample(results)?;
    let puzzles = sample.len() as u64;
    let time_limit = options.time_limit.min(TIME_PER_METHOD / puzzles.max(1) as u32);
    control.set_total(puzzles * Method::ALL.len() as u64);
    let mut rows = Vec::new();
    for method in Method::ALL {
        let (started, mut statuses, mut steps) = (Instant::now(), Vec::new(), 0);
        if method == Method::Fast {
            let mut solver = Solver::default();
            solver.solve_all(&sample, options.prove_unique, &mut Vec::new(), &mut statuses);
            control.advance(puzzles, puzzles);
        } else {
            let rules = Rules { method, time_limit, ..options.rules() };
            for puzzle in &sample {
                let attempt = methods::attempt(puzzle, &rules, control)?;
                statuses.push(attempt.status);
                steps += attempt.steps;
                control.advance(1, 1);
            }
        }
        rows.push(MethodScore {
            method,
            time: started.elapsed(),
            solved: statuses.into_iter().filter(|status| status.has_solution()).count() as u64,
            steps: (method != Method::Fast).then_some(steps),
        });
    }
    Ok(Comparison { puzzles, time_limit, rows })
}

/// Puzzles at even distances, less those that could not be read.
fn sample(results: &Results) -> Result<Vec<Grid>, TaskError> {
    let total = results.len();
    let size = total.min(SAMPLE);
    let mut sample = Vec::new();
    for place in 0..size {
        let record = results.get(place * total / size).map_err(records::failure)?;
        if record.status != Status::Unreadable {
            sample.push(record.puzzle);
        }
    }
    Ok(sample)
}
