//! A count that takes long. It keeps a checkpoint, so it can be stopped and taken up again.

use super::browser::LARGEST_INDEXED;
use crate::format::queens::record;
use crate::gui::shell::Shell;
use crate::gui::worker::{Activity, Job, Running, Slot};
use crate::queens::Problem;
use crate::queens::counting::Part;
use crate::tasks::TaskError;
use crate::tasks::queens::{CountRequest, count};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Stopped { percent: u64 },
    Finished(u128),
}

pub struct Count {
    pub problem: Problem,
    /// `None` until it has begun.
    pub standing: Option<Standing>,
    checkpoint: Option<PathBuf>,
    lookup: Option<Job<Option<Standing>>>,
    job: Option<Job<Standing>>,
}

impl Count {
    /// Does not count yet, but looks for what an earlier count left.
    pub fn new(problem: Problem, shell: &Shell) -> Self {
        let folder = shell.folder.as_ref().filter(|_| problem.size > LARGEST_INDEXED);
        let checkpoint = folder.map(|folder| folder.join("counts").join(file_name(&problem)));
        let lookup = checkpoint.clone().map(|path| {
            let problem = problem.clone();
            shell.workers.start(move |_| Ok(look_up(&path, &problem)))
        });
        Self { problem, standing: None, checkpoint, lookup, job: None }
    }

    pub fn start(&mut self, shell: &Shell) {
        let (problem, checkpoint) = (self.problem.clone(), self.checkpoint.clone());
        let threads = shell.threads;
        self.lookup = None;
        self.job = Some(shell.workers.start(move |control| {
            // With nowhere to keep a checkpoint, the count still runs.
            let checkpoint = checkpoint.filter(|path| make_folder_of(path));
            let request = CountRequest { problem, part: None, checkpoint, threads };
            match (count(&request, control), &request.checkpoint) {
                (Ok(report), _) => Ok(Standing::Finished(report.total)),
                (Err(cancel @ TaskError::Cancelled(_)), Some(path)) => {
                    look_up(path, &request.problem).ok_or(cancel)
                }
                (Err(error), _) => Err(error),
            }
        }));
    }

    pub fn running(&self) -> Option<Running> {
        self.job.running(Activity::Counting)
    }

    pub fn update(&mut self) -> Result<(), TaskError> {
        if let Some(found) = self.lookup.finished() {
            self.standing = found.result?;
        }
        if let Some(ended) = self.job.finished() {
            self.standing = Some(ended.result?);
        }
        Ok(())
    }
}

fn make_folder_of(path: &Path) -> bool {
    path.parent().is_some_and(|folder| std::fs::create_dir_all(folder).is_ok())
}

/// A checkpoint that cannot be used is passed over here. Counting says what is wrong with it.
fn look_up(checkpoint: &Path, problem: &Problem) -> Option<Standing> {
    let tally = record::read(&std::fs::read(checkpoint).ok()?).ok()?;
    if tally.problem != *problem || tally.part != Part::WHOLE {
        None
    } else if tally.is_finished() {
        Some(Standing::Finished(tally.total()))
    } else {
        Some(Standing::Stopped { percent: tally.percent() })
    }
}

fn file_name(problem: &Problem) -> String {
    let pins: String =
        problem.pins.iter().map(|pin| format!("-r{}c{}", pin.row + 1, pin.column + 1)).collect();
    format!("queens-{}{}{pins}.ron", problem.size, if problem.unique { "-unique" } else { "" })
}
