//! Writes all the solutions, or the first few, in order.

use super::validate;
use crate::format::output::{Destination, Output};
use crate::format::queens::{Printer, QueensFormat, ending, listing_size};
use crate::job::{Control, pipeline};
use crate::queens::listing::{Batch, Batches, Lister};
use crate::queens::{Problem, published_total};
use crate::tasks::TaskError;
use std::ops::ControlFlow;

#[derive(Clone, Debug)]
pub struct ListRequest {
    pub problem: Problem,
    pub format: QueensFormat,
    pub limit: Option<u64>,
    pub to: Destination,
    pub threads: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ListReport {
    pub solutions: u64,
    pub bytes: u64,
}

/// Progress is in solutions.
pub fn list(request: &ListRequest, control: &Control) -> Result<ListReport, TaskError> {
    let &ListRequest { ref problem, format, limit, ref to, threads } = request;
    validate(problem)?;
    let expected = expected(problem, limit);
    let size =
        expected.map(|(count, complete)| listing_size(problem.size, format, count, complete));
    let clamped = |number: u128| u64::try_from(number).unwrap_or(u64::MAX);
    let mut output = Output::create(to, size.map(clamped), &[])?;
    control.set_total(expected.map(|(count, _)| clamped(count)).or(limit).unwrap_or(0));

    let (printer, mut batches) = (Printer::new(problem.size, format), Batches::of(problem));
    let (mut room, mut complete) = (limit.unwrap_or(u64::MAX), true);
    let mut report = ListReport::default();
    pipeline::run::<_, _, TaskError>(
        threads,
        control,
        |(batch, _): &mut (Batch, Vec<u8>)| Ok(batches.fill(batch, control)?),
        |lister: &mut Lister, (batch, text), control| {
            text.clear();
            Ok(lister.list(batch, control, |placement| printer.push(text, placement))?)
        },
        |(_, text)| {
            let found = (text.len() / printer.length()) as u64;
            let taken = found.min(room);
            if taken > 0 {
                output.write(&text[..taken as usize * printer.length()])?;
            }
            room -= taken;
            report.solutions += taken;
            control.advance(taken, taken);
            // At the limit, only one more solution shows that the listing is incomplete.
            let known_incomplete = expected.is_some_and(|(_, complete)| !complete);
            complete = found == taken && !(room == 0 && known_incomplete);
            Ok(if complete { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
        },
    )?;
    if complete {
        output.write(ending(format, report.solutions.into()).as_bytes())?;
    }
    output.finish()?;
    report.bytes = clamped(listing_size(problem.size, format, report.solutions.into(), complete));
    Ok(report)
}

/// How many solutions the listing will hold and whether that is all, where it is known.
fn expected(problem: &Problem, limit: Option<u64>) -> Option<(u128, bool)> {
    if !problem.pins.is_empty() {
        return None;
    }
    // Past the published totals there are more solutions than any disk could hold.
    let total = published_total(problem.size, problem.unique).unwrap_or(u128::MAX);
    let count = limit.map_or(total, |limit| total.min(limit.into()));
    Some((count, count == total))
}
