//! A jigsaw on one line: its givens, and then a letter or a digit for each cell's region.

use crate::format::read::cells::Candidate;
use crate::format::read::cells::tokens::{Token, tokens};
use crate::format::read::givens::Givens;
use crate::format::read::{Cause, Size};
use crate::sudoku::model::Variant;

pub fn find(text: &str) -> Option<Candidate> {
    /// The cells of a 4×4 board, less a slip.
    const SHORTEST: usize = 14;
    if text.len() < 2 * SHORTEST {
        return None;
    }
    let mut words = tokens(text).map(|token| token.text).filter(|word| word.len() >= SHORTEST);
    let first = words.next()?;
    let mut earlier = first;
    let apart = words.find_map(|word| jigsaw(std::mem::replace(&mut earlier, word), word));
    let joined = || {
        let (givens, labels) = first.split_at_checked(Size::near(first.len() / 2)?.cells())?;
        jigsaw(givens, labels)
    };
    apart.or_else(joined)
}

/// Either half may be cut short, and must not leave the other to pass for a classic puzzle.
fn jigsaw(cells: &str, labels: &str) -> Option<Candidate> {
    let size = Size::near(cells.len()).or(Size::near(labels.len()))?;
    if !are_regions(labels.as_bytes(), size) {
        return None;
    }
    let token = Token::whole(cells, size);
    if token.strays().count() > cells.len() / 8 {
        return None;
    }
    let givens = Candidate::from_token(token)
        .grid
        .and_then(|mut givens| add_regions(&mut givens, labels).map(|()| givens));
    Some(Candidate::of(givens, size))
}

/// Regions have many neighbours alike, across and down. A solution has none, and a second puzzle
/// has only its blanks.
pub fn are_regions(labels: &[u8], size: Size) -> bool {
    let is_label = |label: u8| label.is_ascii_alphanumeric() && !b"0xX".contains(&label);
    let alike = |step: usize| {
        let pairs = labels.iter().zip(labels.iter().skip(step));
        pairs.filter(|&(one, other)| one == other && is_label(*one)).count()
    };
    let is_even = || {
        let mut counts = [0; 256];
        labels.iter().for_each(|&label| counts[usize::from(label)] += 1);
        counts[usize::from(b'.')] < 2 && counts.iter().all(|&count| count <= 2 * size.side())
    };
    let (across, down) = (alike(1), alike(size.side()));
    across.min(down) >= 2 && 2 * (across + down) >= labels.len() && is_even()
}

/// Adds regions that have one character for each cell.
pub fn add_regions(givens: &mut Givens, labels: &str) -> Result<(), Cause> {
    if let Some(stray) = labels.chars().find(|label| !label.is_ascii_alphanumeric()) {
        return Err(Cause::Stray(stray));
    }
    if labels.len() != givens.size.cells() {
        return Err(Cause::RegionLength(labels.len() as u32));
    }
    let used = labels.bytes().fold(0u128, |used, label| used | 1 << label);
    let rank = |label: u8| (used & ((1 << label) - 1)).count_ones() as u8;
    let stated = &mut givens.stated;
    stated.regions = Some(labels.bytes().map(rank).collect());
    stated.settled = stated.settled.with(Variant::Jigsaw);
    stated.check(givens.size)
}
