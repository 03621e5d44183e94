//! Counts solutions, keeping a checkpoint if asked to.

use super::{Part, QueensError, validate};
use crate::format::output::{Destination, write_whole};
use crate::format::queens::record::{self, RecordFault};
use crate::job::Control;
use crate::job::memory::Memory;
use crate::queens::Problem;
use crate::queens::counting::{Tally, threads_that_fit};
use crate::tasks::TaskError;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const SAVE_EVERY: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub struct CountRequest {
    pub problem: Problem,
    pub part: Option<Part>,
    pub checkpoint: Option<PathBuf>,
    pub threads: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CountReport {
    /// The solutions of the problem, or of the part.
    pub total: u128,
    /// The text of the part file.
    pub record: String,
}

/// Progress is in units of the count's plan.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn count(request: &CountRequest, control: &Control) -> Result<CountReport, TaskError> {
    count_and_tell(request, control, |_| ())
}

/// As [`count`], but first tells `resumed` the percentage that an earlier run did, if any.
pub fn count_and_tell(
    request: &CountRequest,
    control: &Control,
    resumed: impl FnOnce(u64),
) -> Result<CountReport, TaskError> {
    validate(&request.problem)?;
    let threads = threads_that_fit(&request.problem, request.threads, Memory::measure())?;
    let mut tally = Tally::start(&request.problem, request.part.unwrap_or(Part::WHOLE), control)?;
    let checkpoint = request.checkpoint.as_deref();
    let save = |tally: &Tally| -> Result<(), TaskError> {
        let Some(path) = checkpoint else { return Ok(()) };
        Ok(write_whole(&Destination::File(path.into()), record::write(tally).as_bytes())?)
    };
    match checkpoint.map(|path| resume(path, &tally)).transpose()?.flatten() {
        Some(saved) => {
            resumed(saved.percent());
            tally = saved;
        }
        // A checkpoint that cannot be written is reported before any work is at stake.
        None => save(&tally)?,
    }

    let (before, mut saved_at) = (tally.clone(), Instant::now());
    let outcome = tally.finish(threads, control, |tally| {
        if saved_at.elapsed() < SAVE_EVERY {
            return Ok(());
        }
        saved_at = Instant::now();
        save(tally)
    });
    if tally != before {
        save(&tally)?;
    }
    outcome?;
    Ok(CountReport { total: tally.total(), record: record::write(&tally) })
}

/// The checkpoint at `path`, if there is one. It must be of the same count as `fresh`.
fn resume(path: &Path, fresh: &Tally) -> Result<Option<Tally>, QueensError> {
    let saved = match load(path) {
        Err(QueensError::Unreadable { cause, .. }) if cause.kind() == ErrorKind::NotFound => {
            return Ok(None);
        }
        loaded => loaded?,
    };
    if (&saved.problem, saved.part) != (&fresh.problem, fresh.part) {
        let (found, wanted) = (Box::new(saved), Box::new(fresh.clone()));
        return Err(QueensError::OtherCheckpoint { path: path.into(), found, wanted });
    }
    if saved.units != fresh.units {
        return Err(QueensError::Damaged { path: path.into(), fault: RecordFault::Malformed });
    }
    Ok(Some(saved))
}

/// Reads a checkpoint or a part file.
pub(super) fn load(path: &Path) -> Result<Tally, QueensError> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(record::MOST_BYTES).read_to_end(&mut bytes))
        .map_err(|cause| QueensError::Unreadable { path: path.into(), cause })?;
    record::read(&bytes).map_err(|fault| QueensError::Damaged { path: path.into(), fault })
}
