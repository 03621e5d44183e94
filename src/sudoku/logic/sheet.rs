//! A position in the form that techniques search.

use super::layout::{Area, Cage, Layout, Overlap};
use super::{Group, Step};
use crate::sudoku::model::{
    Candidate, Cell, CellSets, Cells, Digit, Digits, Geometry, House, LARGEST_SIDE, Position,
    Puzzle,
};
use std::rc::Rc;

/// The pencil marks, kept both by cell and by digit. `N` is the width of a set of cells.
#[derive(Clone)]
pub struct Sheet<'a, const N: usize> {
    pub geometry: &'a Geometry,
    sets: CellSets<'a, N>,
    blanks: Cells<N>,
    /// By cell.
    candidates: Vec<Digits>,
    /// By digit.
    places: [Cells<N>; LARGEST_SIDE],
    /// By cell, with 0 for a blank. It is no `Vec`, because chains copy a sheet very often.
    numbers: [[u8; u128::BITS as usize]; N],
    /// `None` unless there are cages or regions.
    layout: Option<Rc<Layout<N>>>,
}

impl<'a, const N: usize> Sheet<'a, N> {
    /// Each blank gets every digit that none of its peers holds.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let geometry = &**puzzle.geometry();
        let sets = geometry.sets();
        let mut blanks = Cells::NONE;
        let mut places = [Cells::ANY; LARGEST_SIDE];
        let mut numbers = [[0; _]; N];
        for cell in geometry.cells() {
            numbers.as_flattened_mut()[cell.index()] = puzzle.get(cell).map_or(0, Digit::number);
            match puzzle.get(cell) {
                Some(digit) => places[digit.index()] -= sets.peers(cell),
                None => blanks = blanks.with(cell),
            }
        }
        let mut candidates = vec![Digits::NONE; geometry.cell_count()];
        for digit in geometry.digits() {
            places[digit.index()] = places[digit.index()] & blanks;
            for cell in places[digit.index()].iter() {
                candidates[cell.index()] |= Digits::of(digit);
            }
        }
        let layout = Layout::of(geometry).map(Rc::new);
        Self { geometry, sets, blanks, candidates, places, numbers, layout }
    }

    /// With only the candidates that the position still has.
    pub fn at(position: &'a Position) -> Self {
        let mut sheet = Self::new(position.board());
        for cell in sheet.blanks.iter() {
            let gone = sheet.digits(cell) - position.candidates(cell);
            gone.iter().for_each(|digit| sheet.remove(Candidate { cell, digit }));
        }
        sheet
    }

    pub fn has_sums(&self) -> bool {
        !self.cages().is_empty()
    }

    /// Those that have a sum.
    pub fn cages(&self) -> &[Cage<N>] {
        self.layout.as_ref().map_or(&[], |layout| &layout.cages)
    }

    pub fn cage_of(&self, cell: Cell) -> Option<&Cage<N>> {
        let layout = self.layout.as_ref()?;
        Some(&layout.cages[layout.cage_at[cell.index()]?])
    }

    pub fn areas(&self) -> &[Area<N>] {
        self.layout.as_ref().map_or(&[], |layout| layout.areas(self.geometry))
    }

    pub fn overlaps(&self) -> &[Overlap<N>] {
        self.layout.as_ref().map_or(&[], |layout| layout.overlaps(self.geometry))
    }

    /// `None` is a blank.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.numbers.as_flattened()[cell.index()])
    }

    /// The sum of the digits that `cells` hold so far.
    pub fn total_in(&self, cells: Cells<N>) -> i32 {
        let filled = (cells - self.blanks).iter();
        filled.map(|cell| i32::from(self.numbers.as_flattened()[cell.index()])).sum()
    }

    pub fn cells_in(&self, house: House) -> Cells<N> {
        self.sets.house(house)
    }

    pub fn peers(&self, cell: Cell) -> Cells<N> {
        self.sets.peers(cell)
    }

    /// The cells that are peers of every one of `cells`.
    pub fn common_peers(&self, cells: Cells<N>) -> Cells<N> {
        cells.iter().fold(Cells::ANY, |common, cell| common & self.peers(cell))
    }

    /// The places of `digit` that see every place that it has among `cells`. It must have one.
    pub fn seeing_all(&self, cells: Cells<N>, digit: Digit) -> Cells<N> {
        self.common_peers(cells & self.places(digit)) & self.places(digit)
    }

    /// Boxes first, where people look first.
    pub fn every_house(&self) -> impl Iterator<Item = House> + use<N> {
        self.geometry.boxes().chain(self.geometry.lines())
    }

    pub fn is_full(&self) -> bool {
        self.blanks.is_empty()
    }

    pub fn blanks(&self) -> Cells<N> {
        self.blanks
    }

    /// A filled cell has none.
    pub fn digits(&self, cell: Cell) -> Digits {
        self.candidates[cell.index()]
    }

    /// The cells that can still hold `digit`.
    pub fn places(&self, digit: Digit) -> Cells<N> {
        self.places[digit.index()]
    }

    pub fn places_in(&self, house: House, digit: Digit) -> Cells<N> {
        self.places(digit) & self.cells_in(house)
    }

    /// The digits that any of `cells` can hold.
    pub fn digits_among(&self, cells: Cells<N>) -> Digits {
        cells.iter().fold(Digits::NONE, |digits, cell| digits | self.digits(cell))
    }

    /// The cells with exactly two candidates.
    pub fn pairs(&self) -> Cells<N> {
        let [mut once, mut twice, mut more] = [Cells::NONE; 3];
        for &places in &self.places[..self.geometry.side()] {
            more |= twice & places;
            twice |= once & places;
            once |= places;
        }
        twice - more
    }

    /// The candidates that are in one of `cells` and are one of `digits`.
    pub fn among(&self, cells: Cells<N>, digits: Digits) -> impl Iterator<Item = Candidate> {
        (cells & self.blanks).iter().flat_map(move |cell| {
            (self.digits(cell) & digits).iter().map(move |digit| Candidate { cell, digit })
        })
    }

    /// Every candidate in `cells`.
    pub fn all_in(&self, cells: Cells<N>) -> impl Iterator<Item = Candidate> {
        self.among(cells, self.geometry.all_digits())
    }

    /// The candidates of a group, exactly one of which is true.
    pub fn members(&self, group: Group) -> impl Iterator<Item = Candidate> {
        match group {
            Group::Cell(cell) => self.among(Cells::of(cell), self.digits(cell)),
            Group::House { house, digit } => {
                self.among(self.places_in(house, digit), Digits::of(digit))
            }
        }
    }

    pub fn apply(&mut self, step: &Step) {
        step.removed.iter().for_each(|&candidate| self.remove(candidate));
        if let Some(candidate) = step.placed {
            self.place(candidate);
        }
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()] -= Digits::of(digit);
        self.places[digit.index()] -= Cells::of(cell);
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let peers = self.peers(cell);
        for peer in (self.places(digit) & peers).iter() {
            self.candidates[peer.index()] -= Digits::of(digit);
        }
        self.candidates[cell.index()] = Digits::NONE;
        let blanks = self.blanks.without(cell);
        for places in &mut self.places[..self.geometry.side()] {
            *places = *places & blanks;
        }
        self.places[digit.index()] -= peers;
        self.blanks = blanks;
        self.numbers.as_flattened_mut()[cell.index()] = digit.number();
    }
}
