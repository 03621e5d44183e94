//! Listing and counting queens.

mod count;
mod error;
#[cfg(feature = "gui")]
pub mod growth;
mod list;
mod merge;
mod single;

pub use crate::queens::counting::Part;
#[cfg_attr(not(feature = "gui"), allow(unused_imports))]
pub use count::{CountRequest, count, count_and_tell};
pub use error::{QueensError, share, square};
pub use list::{ListRequest, list};
pub use merge::merge;
pub use single::{SingleRequest, nth, random};

use crate::queens::{MAX_SIZE, Problem};

/// Refuses a problem that cannot be listed or counted.
fn validate(problem: &Problem) -> Result<(), QueensError> {
    let size = problem.size;
    if !(1..=MAX_SIZE).contains(&size) {
        return Err(QueensError::Size { size, most: MAX_SIZE });
    }
    if problem.unique && !problem.pins.is_empty() {
        return Err(QueensError::PinsWithUnique);
    }
    let outside = problem.pins.iter().find(|pin| usize::from(pin.row.max(pin.column)) >= size);
    outside.map_or(Ok(()), |&pin| Err(QueensError::PinOutside { pin, size }))
}
