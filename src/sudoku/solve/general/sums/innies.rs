//! The rule of 45. Houses that share no cell have a known total, and so have the cages. Take one
//! from the other, and what is left are the cells along the border:
//!
//! ```text
//!          ┌─────────┐
//!  a house │ a a b b │ b     innies = the house − cage a           the two cells of b inside
//!          └─────────┘       outies = cages a and b − the house    the one outside
//! ```
//!
//! Each cage that crosses the border may count by its innies or by its outies. Keeping the sums
//! that are short or tight is an idea of sigh's Interactive Sudoku Solver.

use super::super::masks::Layout;
use super::{MOST_PARTS, Part, Sum};
use crate::sudoku::model::{Cell, Cells};

/// Wide enough for the largest board with cages.
type Area = Cells<2>;

/// No longer sum is kept.
const LONG: usize = 9;
/// Every sum up to this length is.
const SHORT: usize = 6;

/// The useful sums that follow from those of the cages, shortest first.
pub fn derive(layout: &Layout) -> Vec<Sum> {
    let area_of = |cells: &[Cell]| cells.iter().copied().collect::<Area>();
    let houses: Vec<Area> = layout.houses().map(area_of).collect();
    let (mut peers, mut cages) = (vec![Area::NONE; layout.cell_count()], Vec::new());
    for cells in layout.houses().chain(layout.cages.iter().map(|cage| &cage.cells[..])) {
        let area = area_of(cells);
        cells.iter().for_each(|cell| peers[cell.index()] |= area.without(*cell));
    }
    for cage in &layout.cages {
        cages.extend(cage.sum.map(|sum| (area_of(&cage.cells), i32::from(sum))));
    }

    let mut known: Vec<Area> = cages.iter().map(|&(cage, _)| cage).collect();
    let mut sums = Vec::new();
    for area in areas(layout.side, &houses) {
        for Border { innies, outies, total } in borders(layout.side, area, &cages) {
            let cells = innies | outies;
            let says_nothing = cells.is_empty() && total == 0;
            if cells.len() > LONG || says_nothing || known.contains(&cells) {
                continue;
            }
            known.push(cells);
            sums.push(if innies.len() >= outies.len() {
                Sum::between(layout.side, &peers, [innies, outies], total)
            } else {
                Sum::between(layout.side, &peers, [outies, innies], -total)
            });
        }
    }
    sums.retain(Sum::is_useful);
    sums.sort_by_key(|sum| sum.cells.len());
    sums
}

/// The innies, less the outies, make the total.
#[derive(Clone, Copy)]
struct Border {
    innies: Area,
    outies: Area,
    total: i32,
}

/// The area's border by innies alone, by whichever are fewer in each cage, and by outies alone.
fn borders(side: usize, area: Area, cages: &[(Area, i32)]) -> [Border; 3] {
    let total = (area.len() * (side + 1) / 2) as i32;
    let mut borders = [Border { innies: area, outies: Area::NONE, total }; 3];
    for &(cage, sum) in cages.iter().filter(|(cage, _)| cage.meets(area)) {
        let outside = cage - area;
        let by_innies =
            if outside.is_empty() { 0 } else { 1 + usize::from(2 * outside.len() >= cage.len()) };
        for border in &mut borders[by_innies..] {
            border.innies -= cage;
            border.outies |= outside;
            border.total -= sum;
        }
    }
    borders
}

/// Runs of rows and of columns, each other house, and a few regions together.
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
    let most_regions = if side <= 9 { 4 } else { 2 };
    let mut unions = vec![(Area::NONE, 0)];
    for &region in &houses[2 * side..3 * side] {
        for index in 0..unions.len() {
            let (union, count) = unions[index];
            if count < most_regions {
                unions.push((union | region, count + 1));
            }
        }
    }
    areas.extend(unions[1..].iter().map(|&(union, _)| union));
    areas
}

impl Sum {
    fn between(side: usize, peers: &[Area], [added, taken]: [Area; 2], total: i32) -> Self {
        let total = total + (taken.len() * (side + 1)) as i32;
        let mut sum = Self { side, cells: Vec::with_capacity(LONG), parts: Vec::new(), total };
        for (mut left, is_mirrored) in [(added, false), (taken, true)] {
            while let Some(part) = largest_part(peers, left) {
                let start = sum.cells.len();
                sum.cells.extend(part.iter());
                sum.parts.push(Part { cells: start..sum.cells.len(), is_mirrored });
                left -= part;
            }
        }
        sum
    }

    /// Whether it is likely to narrow anything before nearly all its cells are filled: it is
    /// short, or a cage, or its total is near an end of its range.
    fn is_useful(&self) -> bool {
        let sizes = || self.parts.iter().map(|part| part.cells.len() as i32);
        let lowest: i32 = sizes().map(|size| size * (size + 1) / 2).sum();
        let range: i32 = sizes().map(|size| size * (self.side as i32 - size)).sum();
        let slack = (self.total - lowest).min(lowest + range - self.total);
        let is_tight = 10 * slack < 3 * range && self.parts.len() <= MOST_PARTS;
        self.cells.len() <= SHORT || self.parts.len() == 1 || is_tight
    }
}

/// Cells that are all peers of one another, gathered greedily from each start.
fn largest_part(peers: &[Area], cells: Area) -> Option<Area> {
    let part_from = |start: Cell| {
        let (mut part, mut eligible) = (Area::of(start), cells & peers[start.index()]);
        while let Some(cell) = eligible.first() {
            (part, eligible) = (part.with(cell), eligible & peers[cell.index()]);
        }
        part
    };
    cells.iter().map(part_from).max_by_key(|part| part.len())
}
