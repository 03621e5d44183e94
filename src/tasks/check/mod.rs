//! Holds files of boards, puzzles or queens solutions to a task: [`run`] for one file, and
//! [`grade`] for many.

mod boards;
mod counts;
mod exhibit;
mod fault;
mod files;
mod grades;
mod judge;
mod puzzles;
mod queens;
mod report;
mod table;
mod task;

pub use counts::Counts;
pub use exhibit::Exhibit;
pub use fault::{Fault, FaultKind};
pub use files::Files;
#[cfg(feature = "gui")]
pub use files::LeftOut;
pub use grades::{Grade, Verdict, grade};
pub use report::Report;
pub use table::{CSV_HEADING, Tally};
pub use task::{LARGEST_LISTING, MOST_COUNTED, Subject, Task};

use super::TaskError;
use crate::format::read::{Inexact, LayoutWatch, Source};
use crate::job::Control;

/// Progress is in bytes of the file. The caller sets their total.
pub fn run(
    file: &Source,
    task: &Task,
    threads: usize,
    control: &Control,
) -> Result<Report, TaskError> {
    let watch = task.layout().map(LayoutWatch::new);
    let file = file.clone().with_watch(watch.clone());
    let mut report = match task.subject {
        Subject::Boards { corner, .. } => {
            boards::check(&file, task.against(), corner, threads, control)?
        }
        Subject::Puzzles { holes, level } => puzzles::check(&file, holes, level, threads, control)?,
        Subject::Queens(size) => queens::check(&file, size, control)?,
    };
    if report.was_given_up {
        return Ok(report);
    }
    if let Some(wanted) = task.count.filter(|&wanted| wanted != report.boards) {
        report.note_of_file(0, FaultKind::Count { found: report.boards, wanted }, None);
    }
    if let Some(Inexact { line, departure, excerpt }) = watch.and_then(LayoutWatch::finish) {
        report.note_of_file(line, FaultKind::Layout(departure), Some(Exhibit::Text(excerpt)));
    }
    Ok(report)
}
