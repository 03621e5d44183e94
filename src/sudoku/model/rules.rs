//! The rules of one puzzle, as plain data.

use super::{Boxes, Cell, Genre, Variant, Variants};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

/// Rows and columns are always houses. Everything else is said here.
///
/// Rules that come from a person must pass [`Rules::check`] before anything else is asked of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// Where there are regions, these are the usual ones, and only give the side.
    pub boxes: Boxes,
    /// Never jigsaw or killer, which `regions` and `cages` say.
    pub variants: Variants,
    /// For a jigsaw, the region of each cell, from 0.
    pub regions: Option<Vec<u8>>,
    /// Houses beyond those of the variants.
    pub extra_houses: Vec<Vec<Cell>>,
    /// No two share a cell.
    pub cages: Vec<Cage>,
}

/// Cells whose digits differ. It is no house, since it need not hold every digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cage {
    pub cells: Vec<Cell>,
    pub sum: Option<u16>,
}

impl Cage {
    /// A cage for each label, in reading order, with the sum of its cells' numbers.
    pub fn covering<Label: PartialEq>(labels: &[Label], numbers: &[u8]) -> Vec<Self> {
        let mut cages: Vec<Self> = Vec::new();
        for (index, (label, &number)) in labels.iter().zip(numbers).enumerate() {
            let (cell, number) = (Cell::new(index), u16::from(number));
            match cages.iter_mut().rfind(|cage| labels[cage.cells[0].index()] == *label) {
                Some(cage) => {
                    cage.cells.push(cell);
                    cage.sum = cage.sum.map(|sum| sum + number);
                }
                None => cages.push(Self { cells: vec![cell], sum: Some(number) }),
            }
        }
        cages
    }

    /// What as many different digits can add up to, on a board of this side.
    pub fn possible_sums(&self, side: usize) -> RangeInclusive<usize> {
        let count = self.cells.len();
        let lowest = count * (count + 1) / 2;
        lowest..=lowest + count * side.saturating_sub(count)
    }
}

impl Rules {
    pub fn classic() -> &'static Arc<Self> {
        static CLASSIC: LazyLock<Arc<Rules>> = LazyLock::new(|| Rules::of(Genre::CLASSIC).into());
        &CLASSIC
    }

    /// The rules of a genre, as yet without regions or cages.
    pub fn of(Genre { boxes, variants }: Genre) -> Self {
        let variants = variants.without(Variant::Jigsaw).without(Variant::Killer);
        Self { boxes, variants, regions: None, extra_houses: Vec::new(), cages: Vec::new() }
    }

    /// Makes this a jigsaw with these regions.
    pub fn set_regions(&mut self, regions: Vec<u8>) {
        (self.boxes, self.regions) = (Boxes::usual(self.side()), Some(regions));
    }

    pub fn genre(&self) -> Genre {
        let jigsaw = self.regions.is_some().then_some(Variant::Jigsaw);
        let killer = (!self.cages.is_empty()).then_some(Variant::Killer);
        let variants = self.variants.iter().chain(jigsaw).chain(killer).collect();
        Genre { boxes: self.boxes, variants }
    }

    pub fn is_classic(&self) -> bool {
        self.genre() == Genre::CLASSIC && self.extra_houses.is_empty()
    }

    /// Whether they are more than a genre can say.
    pub fn has_shapes(&self) -> bool {
        self.regions.is_some() || !self.extra_houses.is_empty() || !self.cages.is_empty()
    }

    pub fn side(&self) -> usize {
        self.boxes.side()
    }

    pub fn cell_count(&self) -> usize {
        self.side() * self.side()
    }

    /// The number of the cell's box or region, from 0.
    pub fn region_of(&self, cell: Cell) -> usize {
        match &self.regions {
            Some(regions) => regions[cell.index()].into(),
            None => self.boxes.at(cell.index() / self.side(), cell.index() % self.side()),
        }
    }

    /// Rows, columns, [extras](Self::extras) and regions, each with its cells in reading order.
    pub fn houses(&self) -> Vec<Vec<Cell>> {
        let side = self.side();
        let rows = self.grouped_by(|cell| cell.index() / side);
        let columns = self.grouped_by(|cell| cell.index() % side);
        let extras = self.extras().into_iter().map(|(_, house)| house);
        let regions = self.grouped_by(|cell| self.region_of(cell));
        rows.into_iter().chain(columns).chain(extras).chain(regions).collect()
    }

    /// The houses that are not rows, columns or regions, each with the variant that adds it.
    pub fn extras(&self) -> Vec<(Option<Variant>, Vec<Cell>)> {
        let mut extras = Vec::new();
        for variant in self.variants.iter() {
            let houses = match variant {
                Variant::X => diagonals(self.side()).to_vec(),
                Variant::Windoku => self.windows(),
                Variant::Disjoint => self.disjoint_groups(),
                _ => Vec::new(),
            };
            extras.extend(houses.into_iter().map(|house| (Some(variant), house)));
        }
        for mut house in self.extra_houses.iter().cloned() {
            house.sort();
            extras.push((None, house));
        }
        extras
    }

    /// The cells that a knight's or a king's move keeps apart, each pair once.
    pub fn move_pairs(&self) -> Vec<[Cell; 2]> {
        let side = self.side();
        let mut moves: Vec<(usize, isize)> = Vec::new();
        if self.variants.contains(Variant::AntiKnight) {
            moves.extend([(1, -2), (1, 2), (2, -1), (2, 1)]);
        }
        if self.variants.contains(Variant::AntiKing) {
            moves.extend([(1, -1), (1, 1)]);
        }
        let mut pairs = Vec::new();
        for (down, across) in moves {
            for from in 0..side * (side - down) {
                let column = (from % side).checked_add_signed(across).filter(|&to| to < side);
                let to = column.map(|column| (from / side + down) * side + column);
                pairs.extend(to.map(|to| [from, to].map(Cell::new)));
            }
        }
        pairs
    }

    fn windows(&self) -> Vec<Vec<Cell>> {
        let (side, size) = (self.side(), self.boxes.height);
        let starts = || (1..side - size).step_by(size + 1);
        let window = |corner: usize| {
            (0..side).map(|place| Cell::new(corner + place / size * side + place % size)).collect()
        };
        starts().flat_map(|top| starts().map(move |left| top * side + left)).map(window).collect()
    }

    fn disjoint_groups(&self) -> Vec<Vec<Cell>> {
        let (side, Boxes { height, width }) = (self.side(), self.boxes);
        self.grouped_by(|cell| cell.index() / side % height * width + cell.index() % width)
    }

    fn grouped_by(&self, group_of: impl Fn(Cell) -> usize) -> Vec<Vec<Cell>> {
        let mut groups = vec![Vec::new(); self.side()];
        for cell in (0..self.cell_count()).map(Cell::new) {
            groups[group_of(cell)].push(cell);
        }
        groups
    }
}

/// The falling diagonal and the rising one, in reading order.
pub fn diagonals(side: usize) -> [Vec<Cell>; 2] {
    let falling = (0..side).map(|row| Cell::new(row * side + row));
    let rising = (0..side).map(|row| Cell::new(row * side + side - 1 - row));
    [falling.collect(), rising.collect()]
}

#[cfg(test)]
mod tests {
    use crate::sudoku::model::{Cell, Variant, samples};

    fn extras(side: usize, variant: Variant) -> Vec<Vec<usize>> {
        let houses = samples::rules(side, &[variant]).extras().into_iter();
        houses.map(|(_, house)| house.into_iter().map(Cell::index).collect()).collect()
    }

    #[test]
    fn variants_add_the_houses_that_people_know() {
        assert_eq!(extras(4, Variant::X), [[0, 5, 10, 15], [3, 6, 9, 12]]);
        assert_eq!(extras(4, Variant::Windoku), [[5, 6, 9, 10]]);
        let windows = extras(9, Variant::Windoku);
        assert_eq!(windows.iter().map(|window| window[0]).collect::<Vec<_>>(), [10, 14, 46, 50]);
        assert_eq!(windows[3], [50, 51, 52, 59, 60, 61, 68, 69, 70]);
        assert_eq!(extras(25, Variant::Windoku).len(), 16);
        assert_eq!(extras(6, Variant::Disjoint)[4], [7, 10, 19, 22, 31, 34]);
    }

    #[test]
    fn moves_stay_on_the_board() {
        let pairs = |variant| samples::rules(9, &[variant]).move_pairs();
        assert_eq!(pairs(Variant::AntiKing).len(), 2 * 8 * 8);
        let knights = pairs(Variant::AntiKnight);
        assert_eq!(knights.len(), 4 * 8 * 7);
        let from_corner = knights.iter().filter(|[from, _]| from.index() == 8);
        assert_eq!(from_corner.map(|[_, to]| to.index()).collect::<Vec<_>>(), [15, 25]);
    }
}
