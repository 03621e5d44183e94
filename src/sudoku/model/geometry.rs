//! Rules compiled into tables. As in Peter Norvig's "Solving Every Sudoku Puzzle", a cell's
//! houses and peers all derive from one list of houses.

use super::cells::as_words;
use super::{Cage, Cell, CellSets, Digit, Digits, House, HouseKind, Houses, Rules};
use super::{MIDDLE, NARROW, WIDE};
use std::fmt;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

/// Which cells constrain which. It is built once, and shared by every puzzle under its rules.
///
/// Houses are numbered rows first, then columns, extra houses and boxes. Their cells, and a
/// cell's peers, are in reading order. What a seed generates depends on these orders.
#[derive(PartialEq, Eq)]
pub struct Geometry {
    rules: Arc<Rules>,
    side: usize,
    is_classic: bool,
    has_extra_peers: bool,
    houses: Vec<Vec<Cell>>,
    surroundings: Vec<Surroundings>,
    /// The houses and the peers once more, as sets.
    house_words: Vec<u128>,
    peer_words: Vec<u128>,
}

/// Where one cell is.
#[derive(Default, PartialEq, Eq)]
struct Surroundings {
    row: usize,
    column: usize,
    region: usize,
    cage: Option<usize>,
    houses: Vec<House>,
    house_set: Houses,
    peers: Vec<Cell>,
    extra_peers: Vec<Cell>,
}

impl Geometry {
    pub fn classic() -> &'static Arc<Self> {
        static CLASSIC: LazyLock<Arc<Geometry>> =
            LazyLock::new(|| Geometry::compile(Rules::classic()));
        &CLASSIC
    }

    /// The rules must have passed their [check](Rules::check). Only to be drawn, they may have
    /// regions and cages of any size or sum.
    pub fn of(rules: &Rules) -> Arc<Self> {
        if rules.is_classic() { Arc::clone(Self::classic()) } else { Self::compile(rules) }
    }

    fn compile(rules: &Rules) -> Arc<Self> {
        let (side, houses) = (rules.side(), rules.houses());
        let surroundings = surroundings(rules, &houses);
        let peers: Vec<_> = surroundings.iter().map(|around| around.peers.clone()).collect();
        let width = set_width(side);
        Arc::new(Self {
            rules: Arc::new(rules.clone()),
            side,
            is_classic: rules.is_classic(),
            has_extra_peers: surroundings.iter().any(|around| !around.extra_peers.is_empty()),
            house_words: as_words(&houses, width),
            peer_words: as_words(&peers, width),
            houses,
            surroundings,
        })
    }

    /// Whether this is plain 9×9 Sudoku, which a [`Grid`](crate::sudoku::Grid) can hold.
    pub fn is_classic(&self) -> bool {
        self.is_classic
    }

    /// Whether every rule is that some house holds each digit once.
    pub fn has_only_houses(&self) -> bool {
        !self.has_extra_peers && self.cages().is_empty()
    }

    /// Whether it has houses beyond rows, columns and boxes.
    pub fn has_extra_houses(&self) -> bool {
        !self.indices(HouseKind::Extra).is_empty()
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn cages(&self) -> &[Cage] {
        &self.rules.cages
    }

    /// The place of the cell's cage among [`cages`](Self::cages).
    pub fn cage_of(&self, cell: Cell) -> Option<usize> {
        self.surroundings[cell.index()].cage
    }

    pub fn side(&self) -> usize {
        self.side
    }

    pub fn cell_count(&self) -> usize {
        self.surroundings.len()
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (0..self.cell_count()).map(Cell::new)
    }

    /// In rising order.
    pub fn digits(&self) -> impl Iterator<Item = Digit> + Clone + use<> {
        (0..self.side).map(Digit::from_index)
    }

    pub fn all_digits(&self) -> Digits {
        Digits::up_to(self.side)
    }

    /// What the digits of any house add up to.
    pub fn house_total(&self) -> usize {
        self.side * (self.side + 1) / 2
    }

    /// Rows and columns count from 0.
    pub fn cell(&self, row: usize, column: usize) -> Cell {
        Cell::new(row * self.side + column)
    }

    pub fn row_of(&self, cell: Cell) -> usize {
        self.surroundings[cell.index()].row
    }

    pub fn column_of(&self, cell: Cell) -> usize {
        self.surroundings[cell.index()].column
    }

    /// The number of the cell's box, from 0.
    pub fn region_of(&self, cell: Cell) -> usize {
        self.surroundings[cell.index()].region
    }

    /// The cell's box, then its row, its column and any extra houses.
    pub fn houses_of(&self, cell: Cell) -> &[House] {
        &self.surroundings[cell.index()].houses
    }

    pub fn house_set_of(&self, cell: Cell) -> Houses {
        self.surroundings[cell.index()].house_set
    }

    /// The cells that share an edge with this one, in reading order.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let (row, column) = (self.row_of(cell), self.column_of(cell));
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        [(up, column), (row, left), (row, column + 1), (row + 1, column)]
            .into_iter()
            .filter(|&(row, column)| row.max(column) < self.side)
            .map(|(row, column)| self.cell(row, column))
    }

    pub fn peers(&self, cell: Cell) -> &[Cell] {
        &self.surroundings[cell.index()].peers
    }

    /// The peers that share no house with the cell, only a cage or a move.
    pub fn extra_peers(&self, cell: Cell) -> &[Cell] {
        &self.surroundings[cell.index()].extra_peers
    }

    pub fn house_count(&self) -> usize {
        self.houses.len()
    }

    pub fn houses(&self) -> impl Iterator<Item = House> + Clone + use<> {
        (0..self.house_count()).map(House::new)
    }

    pub fn boxes(&self) -> impl Iterator<Item = House> + Clone + use<> {
        self.indices(HouseKind::Box).map(House::new)
    }

    /// Every house that is not a box.
    pub fn lines(&self) -> impl Iterator<Item = House> + Clone + use<> {
        (0..self.indices(HouseKind::Box).start).map(House::new)
    }

    /// The [`lines`](Self::lines) for a box, and the boxes for any other house.
    pub fn across(&self, house: House) -> impl Iterator<Item = House> + use<> {
        let boxes = self.indices(HouseKind::Box);
        if boxes.contains(&house.index()) { 0..boxes.start } else { boxes }.map(House::new)
    }

    /// The house that has this [`number`](Self::number) among those of its kind.
    pub fn house(&self, kind: HouseKind, number: usize) -> House {
        House::new(self.indices(kind).start + number)
    }

    pub fn kind(&self, house: House) -> HouseKind {
        let is_its_kind = |&kind: &HouseKind| self.indices(kind).contains(&house.index());
        let lines = [HouseKind::Row, HouseKind::Column, HouseKind::Extra];
        lines.into_iter().find(is_its_kind).unwrap_or(HouseKind::Box)
    }

    /// The house's place among those of its kind, from 0.
    pub fn number(&self, house: House) -> usize {
        house.index() - self.indices(self.kind(house)).start
    }

    pub fn cells_in(&self, house: House) -> &[Cell] {
        &self.houses[house.index()]
    }

    /// The number of words in a set of this board's cells.
    pub(in crate::sudoku) fn set_width(&self) -> usize {
        set_width(self.side)
    }

    /// `N` is the [`set_width`](Self::set_width).
    pub(in crate::sudoku) fn sets<const N: usize>(&self) -> CellSets<'_, N> {
        assert_eq!(N, self.set_width());
        CellSets { houses: self.house_words.as_chunks().0, peers: self.peer_words.as_chunks().0 }
    }

    fn indices(&self, kind: HouseKind) -> Range<usize> {
        let first_box = self.house_count() - self.side;
        match kind {
            HouseKind::Row => 0..self.side,
            HouseKind::Column => self.side..2 * self.side,
            HouseKind::Extra => 2 * self.side..first_box,
            HouseKind::Box => first_box..self.house_count(),
        }
    }
}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0} with {1} houses", self.side, self.house_count())
    }
}

fn set_width(side: usize) -> usize {
    let is_enough = |&width: &usize| side * side <= width * u128::BITS as usize;
    [NARROW, MIDDLE].into_iter().find(is_enough).unwrap_or(WIDE)
}

fn surroundings(rules: &Rules, houses: &[Vec<Cell>]) -> Vec<Surroundings> {
    let alone = |index| Surroundings {
        row: index / rules.side(),
        column: index % rules.side(),
        region: rules.region_of(Cell::new(index)),
        ..Surroundings::default()
    };
    let mut all: Vec<Surroundings> = (0..rules.cell_count()).map(alone).collect();
    for (index, house) in houses.iter().enumerate() {
        for cell in house {
            all[cell.index()].houses.push(House::new(index));
            all[cell.index()].peers.extend(house);
        }
    }
    for (index, cage) in rules.cages.iter().enumerate() {
        for cell in &cage.cells {
            all[cell.index()].cage = Some(index);
            all[cell.index()].extra_peers.extend(&cage.cells);
        }
    }
    for [one, other] in rules.move_pairs() {
        all[one.index()].extra_peers.push(other);
        all[other.index()].extra_peers.push(one);
    }
    for (index, around) in all.iter_mut().enumerate() {
        around.tidy(Cell::new(index));
    }
    all
}

impl Surroundings {
    /// Puts the lists in order, without repeats and without the cell itself.
    fn tidy(&mut self, cell: Cell) {
        // The box, which is numbered last, is where people look first.
        self.houses.rotate_right(1);
        self.house_set = self.houses.iter().copied().collect();
        self.extra_peers.retain(|other| !self.peers.contains(other));
        self.peers.retain(|&other| other != cell);
        self.peers.extend(&self.extra_peers);
        for list in [&mut self.peers, &mut self.extra_peers] {
            list.sort_unstable();
            list.dedup();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::grid::UNITS;
    use crate::sudoku::model::{Variant, samples};

    #[test]
    fn the_classic_houses_are_those_of_the_hot_paths() {
        let geometry = Geometry::classic();
        let cells = geometry.houses().flat_map(|house| geometry.cells_in(house));
        assert!(cells.map(|cell| cell.index() as u8).eq(UNITS.concat()));
        assert!(geometry.is_classic() && geometry.has_only_houses());
        assert!(geometry.cells().all(|cell| geometry.peers(cell).len() == 20));
    }

    #[test]
    fn a_cell_knows_its_houses_on_a_board_with_oblong_boxes_and_diagonals() {
        use HouseKind::{Box, Column, Extra, Row};
        let geometry = Geometry::of(&samples::rules(6, &[Variant::X]));
        let named = |row, column| -> Vec<_> {
            let houses = geometry.houses_of(geometry.cell(row, column)).iter();
            houses.map(|&house| (geometry.kind(house), geometry.number(house))).collect()
        };
        assert_eq!(named(2, 4), [(Box, 3), (Row, 2), (Column, 4)]);
        assert_eq!(named(4, 1), [(Box, 4), (Row, 4), (Column, 1), (Extra, 1)]);
        assert_eq!(geometry.region_of(geometry.cell(2, 4)), 3);
        assert_eq!(geometry.peers(geometry.cell(2, 4)).len(), 12);
        assert!(!geometry.is_classic() && geometry.has_only_houses());
    }

    #[test]
    fn extra_peers_are_those_that_share_no_house() {
        let geometry = Geometry::of(&samples::rules(9, &[Variant::AntiKing]));
        let corner = geometry.cell(2, 2);
        let expected = [(1, 3), (3, 1), (3, 3)].map(|(row, column)| geometry.cell(row, column));
        assert_eq!(geometry.extra_peers(corner), expected);
        assert_eq!(geometry.peers(corner).len(), 23);
        assert!(!geometry.is_classic() && !geometry.has_only_houses());
    }

    #[test]
    fn the_sets_of_the_largest_board_match_its_lists() {
        let geometry = Geometry::of(&samples::rules(25, &[]));
        let sets = geometry.sets::<WIDE>();
        for house in geometry.houses() {
            assert_eq!(sets.house(house).iter().collect::<Vec<_>>(), geometry.cells_in(house));
        }
        for cell in geometry.cells() {
            assert_eq!(sets.peers(cell).iter().collect::<Vec<_>>(), geometry.peers(cell));
            assert_eq!(geometry.peers(cell).len(), 64);
        }
    }
}
