//! Adds up the parts of a count.

use super::QueensError;
use super::count::load;
use crate::job::Control;
use crate::queens::counting::Tally;
use crate::tasks::TaskError;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// The total, if `paths` hold every part of one count, each finished and each once.
pub fn merge(paths: &[PathBuf], control: &Control) -> Result<u128, TaskError> {
    control.set_total(paths.len() as u64);
    let mut given = BTreeMap::new();
    let mut whole: Option<Tally> = None;
    for path in paths {
        control.check()?;
        let tally = load(path)?;
        let whole = whole.get_or_insert_with(|| Tally { sum: 0, ..tally.clone() });
        if (&tally.problem, tally.part.of) != (&whole.problem, whole.part.of) {
            let paths = [paths[0].clone(), path.clone()];
            let found = Box::new([whole.clone(), tally]);
            return Err(QueensError::MismatchedParts { paths, found }.into());
        }
        if !tally.is_finished() {
            let percent = tally.percent();
            return Err(QueensError::UnfinishedPart { path: path.clone(), percent }.into());
        }
        if let Some(earlier) = given.insert(tally.part.index, path) {
            let paths = [earlier.clone(), path.clone()];
            return Err(QueensError::RepeatedPart { paths, part: tally.part }.into());
        }
        whole.sum += tally.sum;
        control.advance(1, 1);
    }
    let of = whole.as_ref().map_or(1, |whole| whole.part.of);
    let missing: Vec<u32> = (0..of).filter(|index| !given.contains_key(index)).collect();
    match whole {
        Some(whole) if missing.is_empty() => Ok(whole.total()),
        _ => Err(QueensError::MissingParts { missing, of }.into()),
    }
}
