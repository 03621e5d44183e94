//! The digger's quick test: would simple steps fill these blanks again?
//!
//! The [logical solver](crate::sudoku::logic) has to search for each step. Here the solution is
//! known and no step is told, so it is enough to count the wrong candidates down. Every step is
//! sound, so a blank that is filled again cannot allow a second solution.

mod marks;
mod patterns;

pub use marks::Key;

use crate::sudoku::model::{Cell, Digit, Digits};
use marks::Marks;
use patterns::Crossing;

/// The steps that a rehearsal may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// None is past the medium level.
    Singles,
    /// Intersections, pairs and triples too. None is past the hard level.
    Subsets,
}

/// Follows one board while it is dug.
pub struct Rehearsal<'a> {
    key: &'a Key<'a>,
    reach: Reach,
    crossings: Vec<Vec<Crossing>>,
    blanks: Vec<Cell>,
    is_blank: Vec<bool>,
    /// By cell and digit: how many clues among its peers hold the digit.
    barred: Vec<u8>,
    /// As the clues leave them.
    start: Marks<'a>,
    /// Copies of `start`, `blanks` and `is_blank`, for the steps to change.
    marks: Marks<'a>,
    open: Vec<Cell>,
    is_open: Vec<bool>,
}

impl<'a> Rehearsal<'a> {
    /// Starts from the full board.
    pub fn new(key: &'a Key<'a>, reach: Reach) -> Self {
        let geometry = key.geometry;
        let mut barred = vec![0; geometry.cell_count() * geometry.side()];
        for (cell, counts) in geometry.cells().zip(barred.chunks_mut(geometry.side())) {
            geometry.peers(cell).iter().for_each(|&peer| counts[key.digit(peer).index()] += 1);
        }
        Self {
            key,
            reach,
            crossings: patterns::crossings(key),
            blanks: Vec::new(),
            is_blank: vec![false; geometry.cell_count()],
            barred,
            start: Marks::none(key),
            marks: Marks::none(key),
            open: Vec::new(),
            is_open: Vec::new(),
        }
    }

    pub fn blank(&mut self, cell: Cell) {
        let (geometry, digit) = (self.key.geometry, self.key.digit(cell));
        self.blanks.push(cell);
        self.is_blank[cell.index()] = true;
        for other in geometry.digits() {
            if *self.barred(cell, other) == 0 && other != digit {
                self.start.add(cell, other);
            }
        }
        for &peer in geometry.peers(cell) {
            *self.barred(peer, digit) -= 1;
            if (*self.barred(peer, digit) == 0) & self.is_blank[peer.index()] {
                self.start.add(peer, digit);
            }
        }
    }

    pub fn restore(&mut self, cell: Cell) {
        let digit = self.key.digit(cell);
        self.blanks.retain(|&blank| blank != cell);
        self.is_blank[cell.index()] = false;
        self.key.geometry.peers(cell).iter().for_each(|&peer| *self.barred(peer, digit) += 1);
        self.start.fill(cell);
        self.start.singles.clear();
    }

    fn barred(&mut self, cell: Cell, digit: Digit) -> &mut u8 {
        &mut self.barred[cell.index() * self.key.geometry.side() + digit.index()]
    }

    /// Whether steps within reach fill these blanks.
    pub fn refills(&mut self, wanted: &[Cell]) -> bool {
        if wanted.iter().all(|&cell| self.start.is_single(cell)) {
            return true;
        }
        if self.start.wrong(wanted[0]).iter().any(|other| self.can_swap(wanted[0], other)) {
            return false;
        }
        self.marks.copy_from(&self.start);
        self.open.clone_from(&self.blanks);
        self.is_open.clone_from(&self.is_blank);
        self.marks.singles.extend(self.blanks.iter().filter(|&&cell| self.start.is_single(cell)));
        loop {
            while let Some(cell) = self.marks.singles.pop() {
                if std::mem::take(&mut self.is_open[cell.index()]) {
                    if wanted.iter().all(|cell| !self.is_open[cell.index()]) {
                        return true;
                    }
                    self.marks.fill(cell);
                }
            }
            if self.reach == Reach::Singles || !self.strike_by_patterns() {
                return false;
            }
        }
    }

    /// Whether the cell's digit and another could change places among blanks alone, which would be
    /// a second solution. That is far quicker to see than that every step is stuck.
    fn can_swap(&mut self, cell: Cell, other: Digit) -> bool {
        let (key, chain) = (self.key, &mut self.open);
        let pair = Digits::of(key.digit(cell)) | Digits::of(other);
        chain.clear();
        chain.push(cell);
        let mut followed = 0;
        while let Some(&link) = chain.get(followed) {
            followed += 1;
            let swapped = pair.without(key.digit(link)).first().unwrap_or(other);
            if !self.start.wrong(link).contains(swapped) {
                return false;
            }
            let by_house = key.geometry.houses_of(link).iter().map(|&it| key.home(it, swapped));
            let others = key.geometry.extra_peers(link).iter().copied();
            for next in by_house.chain(others.filter(|&peer| key.digit(peer) == swapped)) {
                if !chain.contains(&next) {
                    chain.push(next);
                }
            }
        }
        true
    }

    /// Subsets cost more, so they wait until intersections find nothing.
    fn strike_by_patterns(&mut self) -> bool {
        let Self { marks, open, is_open, crossings, .. } = self;
        open.retain(|cell| is_open[cell.index()]);
        let mut has_struck = false;
        for &cell in &*open {
            has_struck |= patterns::intersections(marks, cell, &crossings[cell.index()]);
        }
        has_struck || patterns::subsets(marks, open)
    }
}
