//! Checks many files, one after another, so that memory is that of the largest.

use super::files::Found;
use super::{Files, Report, Subject, Task, run};
use crate::format::read::{Batch, Problem, ReadError, Reader, SourceName};
use crate::job::Control;
use crate::tasks::TaskError;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// The row of one file.
#[derive(Debug)]
pub struct Grade {
    pub name: SourceName,
    pub result: Result<Report, TaskError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    Fail,
    Unreadable,
}

impl Grade {
    pub fn verdict(&self) -> Verdict {
        match &self.result {
            Ok(report) if report.faults() == 0 => Verdict::Pass,
            Ok(_) => Verdict::Fail,
            Err(_) => Verdict::Unreadable,
        }
    }
}

impl Task {
    /// Reads its puzzles through, so that trouble with them is never blamed on a submission, and
    /// keeps those that could not be read again. Returns whether any has a blank.
    pub fn prepare(&mut self, control: &Control) -> Result<bool, ReadError> {
        let Subject::Boards { against: Some(puzzles), .. } = &mut self.subject else {
            return Ok(false);
        };
        puzzles.hold()?;
        let (mut reader, mut batch) = (Reader::open(puzzles, control)?, Batch::default());
        let mut has_blanks = false;
        while reader.fill(&mut batch, 2048)? {
            has_blanks = has_blanks || batch.iter().flatten().any(|it| it.numbers.contains(&0));
        }
        Ok(has_blanks)
    }
}

/// Hands on each file's grade as soon as it is known. The task must have been
/// [prepared](Task::prepare). Progress is in bytes of all the files.
pub fn grade(
    files: Files,
    task: &Task,
    threads: usize,
    control: &Control,
    mut each: impl FnMut(Grade) -> Result<(), TaskError>,
) -> Result<(), TaskError> {
    control.set_total(files.found.iter().flat_map(|found| &found.size).sum());
    let mut done = 0;
    for Found { source, name, size } in files.found {
        done += size.as_ref().unwrap_or(&0);
        let refuse = |problem: Problem| ReadError::Refused { name: name.clone(), problem }.into();
        let check = AssertUnwindSafe(|| run(&source, task, threads, control));
        let mut result = size
            .map_err(refuse)
            .and_then(|_| catch_unwind(check).unwrap_or_else(|_| Err(refuse(Problem::Unforeseen))));
        control.check()?;
        // Nothing shows these lines, and a large class would add them up.
        if let Ok(Report { read, puzzles_read, .. }) = &mut result {
            read.iter_mut().chain(puzzles_read).for_each(|read| read.skipped = Vec::new());
        }
        // A file that was refused halfway has not counted all its bytes.
        control.advance(done.saturating_sub(control.progress().done), 0);
        each(Grade { name, result })?;
    }
    Ok(())
}
