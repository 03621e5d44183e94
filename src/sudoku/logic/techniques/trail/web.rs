//! A sheet's facts by number, and which leads to which. Hundreds of trails are followed on one
//! sheet, so this is worked out once for them all.

use super::lists::Lists;
use super::{Fact, Moves, Node, Tally};
use crate::sudoku::logic::{Group, Sheet};
use crate::sudoku::model::{Candidate, Cell, Cells, Digit, Digits, House};
use std::cell::OnceCell;

pub struct Web<'a, const N: usize> {
    pub sheet: &'a Sheet<'a, N>,
    pub(super) moves: Moves,
    /// In reading order, which numbers them.
    candidates: Vec<Candidate>,
    /// By cell and then by digit, the fact that the candidate is false.
    denials: Vec<Node>,
    /// By candidate, the facts that follow if it is true.
    pub(super) rivals: Lists<Node>,
    /// By candidate, more of them that its cage's sum gives, and the effort of finding those.
    pub(super) cage_rivals: Vec<OnceCell<(Vec<Node>, u64)>>,
    /// By candidate, the groups that may have a last member if it is false.
    pub(super) groups: Lists<u16>,
    /// By group: the cells, and then each house's digits.
    pub(super) tallies: Vec<Tally>,
}

impl<'a, const N: usize> Web<'a, N> {
    /// Only moves on a single digit can do with fewer than all `digits`.
    pub fn new(sheet: &'a Sheet<N>, moves: Moves, digits: Digits) -> Self {
        let (geometry, side) = (sheet.geometry, sheet.geometry.side());
        // Without last places, a chain can pass only through cells with two candidates.
        let cells = if moves.last_place { sheet.blanks() } else { sheet.pairs() };
        let mut candidates = Vec::with_capacity(side * cells.len());
        sheet.among(cells, digits).for_each(|candidate| candidates.push(candidate));
        let mut denials = vec![Node::default(); geometry.cell_count() * side];
        for (number, Candidate { cell, digit }) in candidates.iter().enumerate() {
            denials[cell.index() * side + digit.index()] = Node::of(number, false);
        }
        let caged = if moves.rival_digits && sheet.has_sums() { candidates.len() } else { 0 };
        let mut web = Self {
            sheet,
            moves,
            candidates,
            denials,
            rivals: Lists::default(),
            cage_rivals: vec![OnceCell::new(); caged],
            groups: Lists::default(),
            tallies: Vec::new(),
        };
        web.rivals = web.list_rivals(cells);
        web.tallies = web.tally_groups();
        web.groups = web.list_groups();
        web
    }

    fn list_rivals(&self, cells: Cells<N>) -> Lists<Node> {
        let sheet = self.sheet;
        let mut rivals = Lists::new(self.candidates.len(), 2 * sheet.geometry.side());
        for &Candidate { cell, digit } in &self.candidates {
            if self.moves.rival_digits {
                for digit in sheet.digits(cell).without(digit).iter() {
                    rivals.push(self.denial(Candidate { cell, digit }));
                }
            }
            for cell in (sheet.places(digit) & sheet.peers(cell) & cells).iter() {
                rivals.push(self.denial(Candidate { cell, digit }));
            }
            rivals.close();
        }
        rivals
    }

    fn tally_groups(&self) -> Vec<Tally> {
        let geometry = self.sheet.geometry;
        let count = geometry.cell_count() + geometry.house_count() * geometry.side();
        let mut tallies = vec![Tally::default(); count];
        for (number, &candidate) in self.candidates.iter().enumerate() {
            let holding = Node::of(number, true);
            self.for_each_group(candidate, |group| tallies[group] = tallies[group].with(holding));
        }
        tallies
    }

    fn list_groups(&self) -> Lists<u16> {
        let mut groups = Lists::new(self.candidates.len(), 4);
        for &candidate in &self.candidates {
            self.for_each_group(candidate, |group| {
                if self.moves.dynamic || self.tallies[group].count() == 2 {
                    groups.push(group as u16);
                }
            });
            groups.close();
        }
        groups
    }

    /// Visits the numbers of a candidate's groups, as far as the moves use them.
    pub(super) fn for_each_group(
        &self,
        Candidate { cell, digit }: Candidate,
        mut visit: impl FnMut(usize),
    ) {
        if self.moves.last_digit {
            visit(self.number_of(Group::Cell(cell)));
        }
        if self.moves.last_place {
            for &house in self.sheet.geometry.houses_of(cell) {
                visit(self.number_of(Group::House { house, digit }));
            }
        }
    }

    /// The fact that the other member of a `group` of two holds, given that one is false.
    pub(super) fn other_member(&self, group: usize, denial: Node) -> Node {
        self.tallies[group].without(denial.opposite()).last()
    }

    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// The fact that a candidate is false.
    pub fn denial(&self, Candidate { cell, digit }: Candidate) -> Node {
        self.denials[cell.index() * self.sheet.geometry.side() + digit.index()]
    }

    pub fn node(&self, Fact { candidate, holds }: Fact) -> Node {
        Node::of(self.denial(candidate).candidate(), holds)
    }

    pub fn fact(&self, node: Node) -> Fact {
        Fact { candidate: self.candidates[node.candidate()], holds: node.holds() }
    }

    pub(super) fn uses_sums(&self) -> bool {
        !self.cage_rivals.is_empty()
    }

    pub(super) fn number_of(&self, group: Group) -> usize {
        let geometry = self.sheet.geometry;
        match group {
            Group::Cell(cell) => cell.index(),
            Group::House { house, digit } => {
                geometry.cell_count() + house.index() * geometry.side() + digit.index()
            }
        }
    }

    pub(super) fn group(&self, number: usize) -> Group {
        let (geometry, side) = (self.sheet.geometry, self.sheet.geometry.side());
        match number.checked_sub(geometry.cell_count()) {
            Some(at) => {
                Group::House { house: House::new(at / side), digit: Digit::from_index(at % side) }
            }
            None => Group::Cell(Cell::new(number)),
        }
    }
}
