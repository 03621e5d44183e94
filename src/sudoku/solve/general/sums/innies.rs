//! The rule of 45. Houses that share no cell have a known total, and so have the cages. Take one
//! from the other, and what is left are the cells along the border:
//!
//! ```text
//!          ┌─────────┐
//!  a house │ a a b b │ b     innies  = the house − cage a       (the two cells of b inside)
//!          └─────────┘       outies  = cages a and b − the house    (the one outside)
//! ```
//!
//! Each cage that crosses the border may count by its innies or by its outies. Choosing sums that
//! are short or tight is an idea of sigh's Interactive Sudoku Solver.

use super::super::layout::Layout;
use super::{MOST_CELLS, Sum};
use crate::sudoku::model::{Cell, Cells};

/// Wide enough for the largest board with cages.
type Area = Cells<2>;

/// The useful sums that follow from those of the cages.
pub fn derive(layout: &Layout, cages: &[Sum]) -> Vec<Sum> {
    let area_of = |cells: &[Cell]| cells.iter().copied().collect::<Area>();
    let cages: Vec<(Area, i32)> =
        cages.iter().map(|sum| (area_of(&sum.cells), sum.total)).collect();
    let houses: Vec<Area> = layout.houses().map(area_of).collect();
    let mut known: Vec<[Area; 2]> = cages.iter().map(|&(cage, _)| [cage, Area::NONE]).collect();
    let mut sums = Vec::new();
    for area in areas(layout.side, &houses) {
        // By innies alone, by whichever are fewer, and by outies alone.
        for lean in [-(MOST_CELLS as isize), 0, MOST_CELLS as isize] {
            let (mut innies, mut outies) = (area, Area::NONE);
            let mut total = (area.len() * (layout.side + 1) / 2) as i32;
            for &(cage, sum) in cages.iter().filter(|(cage, _)| cage.meets(area)) {
                let outside = cage - area;
                if outside.is_empty() || (2 * outside.len()) as isize - lean < cage.len() as isize {
                    innies -= cage;
                    outies |= outside;
                    total -= sum;
                }
            }
            if innies.len() < outies.len() {
                (innies, outies, total) = (outies, innies, -total);
            }
            let size = innies.len() + outies.len();
            let is_new =
                || !known.contains(&[innies, outies]) && !known.contains(&[outies, innies]);
            if (size > 0 || total != 0) && size <= 9 && is_new() {
                known.push([innies, outies]);
                let sum = Sum::new(layout, innies.iter().collect(), outies.iter().collect(), total);
                if sum.is_useful() {
                    sums.push(sum);
                }
            }
        }
    }
    sums
}

/// Each house, runs of rows and of columns, and a few regions together.
fn areas(side: usize, houses: &[Area]) -> Vec<Area> {
    let mut areas = houses[3 * side..].to_vec();
    for lines in [&houses[..side], &houses[side..2 * side]] {
        for first in 0..side {
            areas.extend(lines[first..].iter().scan(Area::NONE, |run, &line| {
                *run |= line;
                Some(*run)
            }));
        }
    }
    let mut unions = vec![(Area::NONE, 0)];
    let most = if side <= 9 { 4 } else { 2 };
    for &region in &houses[2 * side..3 * side] {
        for index in 0..unions.len() {
            let (union, count) = unions[index];
            if count < most {
                unions.push((union | region, count + 1));
            }
        }
    }
    areas.extend(unions[1..].iter().map(|&(union, _)| union));
    areas
}

impl Sum {
    /// Whether it is likely to narrow anything before nearly all its cells are filled.
    fn is_useful(&self) -> bool {
        let sizes = || self.parts().map(|part| part.len() as i32);
        let lowest: i32 = sizes().map(|size| size * (size + 1) / 2).sum();
        let range: i32 = sizes().map(|size| size * (self.side as i32 - size)).sum();
        let slack = (self.total - lowest).min(lowest + range - self.total);
        self.part_ends.len() == 1 || self.cells.len() <= 5 || slack * 4 < range
    }
}
