//! Writes one solution: the one with a given number, or a random one.

use super::{QueensError, validate};
use crate::format::output::{Destination, Output};
use crate::format::queens::{QueensFormat, listing_size, push_row};
use crate::job::memory::Memory;
use crate::job::{Cancelled, Control, pipeline};
use crate::queens::listing::{Batch, Batches, Lister};
use crate::queens::{MAX_SIZE, Problem, browse, min_conflicts, published_total};
use crate::tasks::TaskError;
use std::ops::ControlFlow;

const CHUNK_BYTES: usize = 1 << 18;

#[derive(Clone, Debug)]
pub struct SingleRequest {
    pub problem: Problem,
    pub format: QueensFormat,
    pub to: Destination,
    pub threads: usize,
}

/// Writes solution `index`, by counting those before it. Progress is in solutions.
pub fn nth(request: &SingleRequest, index: u64, control: &Control) -> Result<(), TaskError> {
    let problem = &request.problem;
    validate(problem)?;
    let published =
        published_total(problem.size, problem.unique).filter(|_| problem.pins.is_empty());
    if let Some(total) = published.filter(|&total| total <= index.into()) {
        return Err(QueensError::PastTheEnd { index, total, published: true }.into());
    }
    let output = create(request)?;
    control.set_total(index);

    let (mut batches, mut passed, mut holder) = (Batches::of(problem), 0, None);
    pipeline::run::<_, _, Cancelled>(
        request.threads,
        control,
        |(batch, _): &mut (Batch, u64)| batches.fill(batch, control),
        |lister: &mut Lister, (batch, count), control| {
            lister.count(batch, control).map(|counted| *count = counted)
        },
        |(batch, count)| {
            if index - passed < *count {
                holder = Some(std::mem::take(batch));
                return Ok(ControlFlow::Break(()));
            }
            passed += *count;
            control.advance(*count, *count);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    let total = passed.into();
    let batch = holder.ok_or(QueensError::PastTheEnd { index, total, published: false })?;
    let mut found = Vec::new();
    Lister::default().list(&batch, control, |placement| found.push(widened(placement)))?;
    write(output, &found[(index - passed) as usize], request.format, control)
}

/// Writes a solution picked by `seed`, once it has passed a check. Progress is in queens.
pub fn random(request: &SingleRequest, seed: u64, control: &Control) -> Result<(), TaskError> {
    let problem = &request.problem;
    let large = problem.size > MAX_SIZE && problem.pins.is_empty() && !problem.unique;
    if !large {
        validate(problem)?;
    } else if problem.size > min_conflicts::MAX_SIZE {
        return Err(QueensError::Size { size: problem.size, most: min_conflicts::MAX_SIZE }.into());
    }
    let output = create(request)?;
    let found = if large {
        Memory::measure().require(problem.size as u64 * min_conflicts::BYTES_A_QUEEN)?;
        min_conflicts::solve(problem.size, seed, control)?
    } else {
        browse::random(problem, seed, control)?.as_deref().map(widened)
    };
    let columns = found.ok_or(QueensError::NoSolution)?;
    if !min_conflicts::is_solution(&columns, control)? {
        return Err(TaskError::Panicked(format!("seed {seed} gave queens that attack each other")));
    }
    write(output, &columns, request.format, control)
}

fn widened(placement: &[u8]) -> Vec<u32> {
    placement.iter().map(|&column| column.into()).collect()
}

fn create(SingleRequest { problem, format, to, .. }: &SingleRequest) -> Result<Output, TaskError> {
    Ok(Output::create(to, Some(listing_size(problem.size, *format, 1, false) as u64), &[])?)
}

/// Writes the solution just as a listing would.
fn write(
    mut output: Output,
    columns: &[u32],
    format: QueensFormat,
    control: &Control,
) -> Result<(), TaskError> {
    let mut text = Vec::new();
    for (row, &column) in columns.iter().enumerate() {
        push_row(&mut text, format, columns.len(), row, column as usize);
        if text.len() >= CHUNK_BYTES {
            control.check()?;
            output.write(&text)?;
            text.clear();
        }
    }
    text.extend((format == QueensFormat::Board).then_some(b'\n'));
    output.write(&text)?;
    Ok(output.finish()?)
}
