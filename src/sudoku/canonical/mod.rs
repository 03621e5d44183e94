//! The minlex form of a classic grid: the least of all its disguises, read row by row with a blank
//! sorting first. A disguise may transpose the grid, reorder its bands, its stacks and the lines
//! within each, and rename its digits.
//!
//! The form is written one row at a time, keeping only the [`Candidate`]s that give the least rows
//! so far. What keeps them few is that columns stay unordered for as long as they are blank.

mod candidate;
mod lines;
mod search;
mod starts;
#[cfg(test)]
mod tests;

use super::Grid;
use candidate::Candidate;
use lines::Lines;
use search::Search;

/// The same grid for every disguise of `grid`. Any 81 cells have one, even if their digits clash.
pub fn minlex(grid: &Grid) -> Grid {
    let lines = Lines::of(grid);
    let search = if lines.repeat_a_digit() {
        Search::ordered(&lines, starts::every_order(&lines))
    } else if !grid.0.contains(&0) && grid.is_solved() {
        Search::ordered(&lines, starts::of_board(&lines))
    } else {
        Search::unordered(&lines, Candidate::starting_with(lines.sparsest()))
    };
    search.finish()
}
