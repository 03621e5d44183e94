//! Checks that a listing has every N-Queens solution exactly once, nothing else, and the right sum.

use super::counts::Category;
use super::{Exhibit, FaultKind, LARGEST_LISTING, Report};
use crate::format::read::{Listed, ListingReader, Source};
use crate::job::{Cancelled, Control};
use crate::queens::{Square, published_total, solutions};
use crate::tasks::TaskError;
use crate::tasks::seen::{Fingerprint, Seen};

/// Solutions between two looks at the memory and the progress.
const CHUNK: usize = 2048;

/// The column of each row's queen.
pub type Columns = [u8; LARGEST_LISTING];

pub fn check(file: &Source, size: usize, control: &Control) -> Result<Report, TaskError> {
    let mut reader = ListingReader::open(file, size, control)?;
    let (mut report, mut seen, mut position) = (Report::default(), Seen::default(), 0);
    while let Some(Listed { line, queens }) = reader.next_listed()? {
        if report.boards.is_multiple_of(CHUNK as u64) {
            seen.make_room(CHUNK)?;
        }
        report.boards += 1;
        let fault = match &queens {
            Err(damage) => Some(FaultKind::UnreadableQueens(*damage)),
            Ok(queens) => flaw(queens, size).or_else(|| {
                let earlier = seen.earlier(Fingerprint::of(&columns(queens)), report.boards);
                earlier.map(|of| FaultKind::Repeat { of })
            }),
        };
        let exhibit = || Some(Exhibit::Queens { size, queens: queens.ok()? });
        match fault {
            Some(kind) => report.note(report.boards, line, kind, exhibit),
            None => report.distinct += 1,
        }
        control.advance(reader.position().saturating_sub(position), 1);
        position = reader.position();
    }

    let total = published_total(size, false).expect("the size is within the limit") as u64;
    note_absent(&mut report, &seen, size, total, control)?;
    match reader.claim() {
        Some(claim) if claim.total != total => {
            report.note_of_file(claim.line, FaultKind::Sum { found: claim.total, total }, None);
        }
        None if reader.has_boards => report.note_of_file(0, FaultKind::NoSum { total }, None),
        _ => {}
    }
    Ok(report)
}

fn flaw(queens: &[Square], size: usize) -> Option<FaultKind> {
    for (place, &second) in queens.iter().enumerate() {
        let meets = |first: &&Square| **first == second || first.attacks(second);
        if let Some(&first) = queens[..place].iter().find(meets) {
            return Some(FaultKind::Attack([first, second]));
        }
    }
    (queens.len() < size).then_some(FaultKind::FewQueens { found: queens.len(), size })
}

fn columns(queens: &[Square]) -> Columns {
    let mut columns = Columns::default();
    queens.iter().for_each(|queen| columns[usize::from(queen.row)] = queen.column);
    columns
}

/// All that were seen are solutions, so the search is only for those that the report will name.
fn note_absent(
    report: &mut Report,
    seen: &Seen,
    size: usize,
    total: u64,
    control: &Control,
) -> Result<(), Cancelled> {
    let (mut unnamed, mut all) = (total - report.distinct, (1..).zip(solutions(size)));
    while unnamed > 0
        && report.has_room()
        && let Some((number, placement)) = all.next()
    {
        control.check()?;
        let mut columns = Columns::default();
        columns[..size].copy_from_slice(&placement);
        if !seen.contains(Fingerprint::of(&columns)) {
            let queens = (0..size).map(|row| Square::new(row, columns[row].into())).collect();
            let exhibit = || Some(Exhibit::Queens { size, queens });
            report.note(number, 0, FaultKind::Absent { columns, size }, exhibit);
            unnamed -= 1;
        }
    }
    report.counts.add(Category::Missing, unnamed);
    Ok(())
}
