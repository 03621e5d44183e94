//! How the work grows with N: the textbook search beside our count, both timed on one thread.

use crate::job::memory::Memory;
use crate::job::{Cancelled, Control};
use crate::queens::textbook::{self, Step};
use crate::queens::{MAX_SIZE, Problem, counting};
use crate::tasks::TaskError;
use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// The smallest board from which on every size has a solution.
const FIRST_SIZE: usize = 4;

/// One quick run would mostly measure cold caches, so it is repeated for this long.
const REPEAT_FOR: Duration = Duration::from_millis(20);

const STEPS_BETWEEN_CHECKS: u64 = 1 << 16;

/// One size. A search that has dropped out has no figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub size: usize,
    pub solutions: u128,
    /// The textbook search's, counted as when it is watched.
    pub steps: Option<u64>,
    pub textbook_time: Option<Duration>,
    pub our_time: Option<Duration>,
}

/// Measures size after size. Each search drops out once a size has taken it `patience`.
pub fn measure(
    patience: Duration,
    control: &Control,
    mut tell: impl FnMut(Row),
) -> Result<(), TaskError> {
    let (mut has_textbook, mut has_ours) = (true, true);
    for size in FIRST_SIZE..=MAX_SIZE {
        let mut row = Row { size, solutions: 0, steps: None, textbook_time: None, our_time: None };
        if has_textbook {
            let ((solutions, steps), time) = best_time(|| search_by_the_book(size, control))?;
            row = Row { solutions, steps: Some(steps), textbook_time: Some(time), ..row };
            has_textbook = time < patience;
        }
        if has_ours {
            let problem = Problem::plain(size);
            counting::threads_that_fit(&problem, 1, Memory::measure())?;
            let (solutions, time) = best_time(|| counting::total(&problem, 1, &control.quiet()))?;
            row = Row { solutions, our_time: Some(time), ..row };
            has_ours = time < patience;
        }
        tell(row);
        if !has_textbook && !has_ours {
            break;
        }
    }
    Ok(())
}

fn best_time<T>(mut run: impl FnMut() -> Result<T, Cancelled>) -> Result<(T, Duration), Cancelled> {
    let (first_started, mut best) = (Instant::now(), Duration::MAX);
    loop {
        let started = Instant::now();
        let value = black_box(run()?);
        best = best.min(started.elapsed());
        if first_started.elapsed() >= REPEAT_FOR {
            return Ok((value, best));
        }
    }
}

/// The solutions and the steps.
fn search_by_the_book(size: usize, control: &Control) -> Result<(u128, u64), Cancelled> {
    let (mut solutions, mut steps) = (0, 0);
    textbook::search(size, &mut |step| {
        steps += 1;
        solutions += u128::from(step == Step::Solution);
        if steps % STEPS_BETWEEN_CHECKS == 0 && control.is_cancelled() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    });
    control.check().map(|()| (solutions, steps))
}

pub fn csv(rows: &[Row]) -> String {
    let seconds = |time: Option<Duration>| {
        time.map(|time| format!("{:.9}", time.as_secs_f64())).unwrap_or_default()
    };
    let mut table = String::from("n,solutions,textbook_steps,textbook_seconds,gridsmith_seconds\n");
    for &Row { size, solutions, steps, textbook_time, our_time } in rows {
        let steps = steps.map(|steps| steps.to_string()).unwrap_or_default();
        let (textbook, ours) = (seconds(textbook_time), seconds(our_time));
        table += &format!("{size},{solutions},{steps},{textbook},{ours}\n");
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::published_total;

    #[test]
    fn it_goes_on_until_cancelled_and_every_total_is_right() {
        let (control, mut rows) = (Control::default(), Vec::new());
        let ending = measure(Duration::MAX, &control, |row| {
            rows.push(row);
            if row.size == 9 {
                control.cancel();
            }
        });
        assert!(matches!(ending, Err(TaskError::Cancelled(_))));
        assert_eq!(rows.len(), 6);
        for (size, row) in (FIRST_SIZE..).zip(rows) {
            let (solutions, steps) = search_by_the_book(size, &Control::default()).unwrap();
            assert_eq!(Some(solutions), published_total(size, false));
            assert_eq!((row.size, row.solutions, row.steps), (size, solutions, Some(steps)));
        }
    }

    #[test]
    fn without_patience_both_drop_out_after_the_first_size() {
        let mut sizes = Vec::new();
        measure(Duration::ZERO, &Control::default(), |row| sizes.push(row.size)).unwrap();
        assert_eq!(sizes, [FIRST_SIZE]);
    }

    #[test]
    fn a_search_that_dropped_out_leaves_its_fields_empty() {
        let our_time = Some(Duration::from_micros(1_500));
        let row = Row { size: 12, solutions: 14_200, steps: None, textbook_time: None, our_time };
        assert_eq!(csv(&[row]).lines().nth(1), Some("12,14200,,,0.001500000"));
    }
}
