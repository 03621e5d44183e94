//! How a puzzle's own shapes lie: cages across the areas whose totals are known, and regions
//! across lines.

use super::Origin;
use crate::sudoku::model::{Cell, CellSets, Cells, Geometry, House, HouseKind, Houses};
use std::cell::OnceCell;
use std::cmp::Reverse;

/// The most boxes in an area. Larger ones are mostly bands, which are runs of lines anyway.
const MOST_BOXES: usize = 3;

/// The most cells that lines may leave over. Up to side 9, there are hardly ever more.
const MOST_LEFTOVERS: usize = 12;

/// A cage whose sum is known. Any other is only peers.
#[derive(Clone, Copy)]
pub struct Cage<const N: usize> {
    pub cells: Cells<N>,
    pub sum: i32,
    corner: Cell,
}

impl<const N: usize> Cage<N> {
    pub fn origin(&self) -> Origin {
        Origin::Cage { corner: self.corner, sum: self.sum }
    }
}

/// Some houses that share no cell, so that each adds 1 + 2 + … + side to their total.
pub struct Area<const N: usize> {
    pub houses: Houses,
    pub cells: Cells<N>,
    /// The cells that are in no cage with a sum.
    pub uncaged: Cells<N>,
    /// The total, less the sums of the cages that lie wholly inside.
    pub rest: i32,
    /// The cages that lie partly inside, as indices into [`Layout::cages`].
    pub crossing: Vec<usize>,
}

/// A run of lines, and as many regions that cover much the same cells.
pub struct Overlap<const N: usize> {
    pub lines: Houses,
    pub regions: Houses,
    /// The cells that only the lines have, and those that only the regions have.
    pub leftovers: [Cells<N>; 2],
}

/// An easy puzzle never asks for the areas or the overlaps, so they are found on demand.
pub struct Layout<const N: usize> {
    pub cages: Vec<Cage<N>>,
    /// By cell, an index into `cages`.
    pub cage_at: Vec<Option<usize>>,
    areas: OnceCell<Vec<Area<N>>>,
    overlaps: OnceCell<Vec<Overlap<N>>>,
}

impl<const N: usize> Layout<N> {
    /// `None` if there are neither cages nor regions.
    pub fn of(geometry: &Geometry) -> Option<Self> {
        if geometry.cages().is_empty() && geometry.rules().regions.is_none() {
            return None;
        }
        let with_sums = geometry.cages().iter().filter_map(|cage| {
            let cells: Cells<N> = cage.cells.iter().copied().collect();
            let of_every_digit = (cells.len() == geometry.side()).then(|| geometry.house_total());
            let sum = cage.sum.map(usize::from).or(of_every_digit)?;
            Some(Cage { cells, sum: sum as i32, corner: cells.first()? })
        });
        let cages: Vec<Cage<N>> = with_sums.collect();
        let mut cage_at = vec![None; geometry.cell_count()];
        for (index, cage) in cages.iter().enumerate() {
            cage.cells.iter().for_each(|cell| cage_at[cell.index()] = Some(index));
        }
        Some(Self { cages, cage_at, areas: OnceCell::new(), overlaps: OnceCell::new() })
    }

    /// Those of fewer houses first.
    pub fn areas(&self, geometry: &Geometry) -> &[Area<N>] {
        if self.cages.is_empty() {
            return &[];
        }
        self.areas.get_or_init(|| {
            let mut groups: Vec<Houses> = geometry.houses().map(Houses::of).collect();
            groups.extend(runs_of_lines(geometry).filter(|run| run.len() > 1));
            groups.extend(touching_boxes(geometry));
            groups.sort_by_key(|houses| houses.len());
            groups.into_iter().map(|houses| Area::new(geometry, houses, &self.cages)).collect()
        })
    }

    /// Those with fewer leftovers first.
    pub fn overlaps(&self, geometry: &Geometry) -> &[Overlap<N>] {
        self.overlaps.get_or_init(|| {
            let all = runs_of_lines(geometry).map(|lines| Overlap::new(geometry, lines));
            let mut small: Vec<_> =
                all.filter(|overlap| (1..=MOST_LEFTOVERS).contains(&overlap.size())).collect();
            small.sort_by_key(Overlap::size);
            small
        })
    }
}

impl<const N: usize> Overlap<N> {
    fn new(geometry: &Geometry, lines: Houses) -> Self {
        let sets = geometry.sets::<N>();
        let in_lines = cells_of(sets, lines);
        let mut boxes: Vec<House> = geometry.boxes().collect();
        boxes.sort_by_cached_key(|&region| Reverse((sets.house(region) & in_lines).len()));
        let regions = boxes[..lines.len()].iter().copied().collect();
        let in_regions = cells_of(sets, regions);
        Self { lines, regions, leftovers: [in_lines - in_regions, in_regions - in_lines] }
    }

    /// The number of leftovers on either side.
    pub fn size(&self) -> usize {
        self.leftovers[0].len()
    }
}

impl<const N: usize> Area<N> {
    fn new(geometry: &Geometry, houses: Houses, cages: &[Cage<N>]) -> Self {
        let cells = cells_of(geometry.sets(), houses);
        let rest = (houses.len() * geometry.house_total()) as i32;
        let crossing = Vec::with_capacity(2 * geometry.side());
        let mut area = Self { houses, cells, uncaged: cells, rest, crossing };
        for (index, cage) in cages.iter().enumerate() {
            area.uncaged -= cage.cells;
            if cage.cells.is_within(cells) {
                area.rest -= cage.sum;
            } else if cage.cells.meets(cells) {
                area.crossing.push(index);
            }
        }
        area
    }
}

fn cells_of<const N: usize>(sets: CellSets<N>, houses: Houses) -> Cells<N> {
    houses.iter().fold(Cells::NONE, |cells, house| cells | sets.house(house))
}

/// Every run of neighbouring rows or columns but the whole board, the shorter first.
fn runs_of_lines(geometry: &Geometry) -> impl Iterator<Item = Houses> {
    let side = geometry.side();
    let runs = (1..side).flat_map(move |count| (0..=side - count).map(move |at| at..at + count));
    runs.flat_map(move |run| {
        [HouseKind::Row, HouseKind::Column]
            .map(|kind| run.clone().map(|number| geometry.house(kind, number)).collect())
    })
}

/// Every group of two to [`MOST_BOXES`] boxes that hang together.
fn touching_boxes(geometry: &Geometry) -> Vec<Houses> {
    let box_at = |row, column| -> House { geometry.houses_of(geometry.cell(row, column))[0] };
    let mut pairs = Vec::new();
    for line in 0..geometry.side() {
        for at in 1..geometry.side() {
            let across = [box_at(line, at - 1), box_at(line, at)];
            let down = [box_at(at - 1, line), box_at(at, line)];
            pairs.extend([across, down].into_iter().filter(|[a, b]| a != b).map(Houses::from_iter));
        }
    }
    pairs.sort();
    pairs.dedup();
    let mut groups = pairs.clone();
    for _ in 2..MOST_BOXES {
        for group in groups.clone() {
            groups.extend(pairs.iter().filter(|p| p.meets(group)).map(|pair| pair.union(group)));
        }
        groups.sort();
        groups.dedup();
    }
    groups
}
