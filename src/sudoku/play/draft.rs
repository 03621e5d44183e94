//! A puzzle that is being set.

use crate::sudoku::model::{
    Boxes, Cage, Cell, Digit, Genre, Geometry, Puzzle, Rules, RulesError, Variant,
};
use std::collections::BTreeSet;

/// On the way, its regions and cages need not pass their check. It must not be solved until they do.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    puzzle: Puzzle,
    /// The blanks that are to get a clue.
    wanted: BTreeSet<Cell>,
}

impl Draft {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), wanted: BTreeSet::new() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn rules(&self) -> &Rules {
        self.puzzle.geometry().rules()
    }

    pub fn check(&self) -> Result<(), RulesError> {
        self.rules().check()
    }

    /// A killer may be its cages alone.
    pub fn is_a_puzzle(&self) -> bool {
        self.check().is_ok() && (self.puzzle.clues() > 0 || !self.rules().cages.is_empty())
    }

    pub fn is_bare(&self) -> bool {
        let rules = self.rules();
        let has_own_regions = rules.regions.as_ref().is_some_and(|it| *it != as_regions(rules));
        self.pattern().is_empty() && rules.cages.is_empty() && !has_own_regions
    }

    /// Only the size and the choice of rules stay.
    pub fn clear(&mut self) {
        *self = Self::new(&Puzzle::empty(self.puzzle.geometry()));
        self.change_rules(|rules| {
            rules.cages.clear();
            rules.regions = rules.regions.as_ref().map(|_| as_regions(rules));
        });
    }

    /// `None` erases.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.puzzle.set(cell, digit);
        self.wanted.remove(&cell);
    }

    /// Whether the cell has a clue or is to get one.
    pub fn is_in_pattern(&self, cell: Cell) -> bool {
        self.puzzle.get(cell).is_some() || self.wanted.contains(&cell)
    }

    pub fn pattern(&self) -> Vec<Cell> {
        self.puzzle.geometry().cells().filter(|&cell| self.is_in_pattern(cell)).collect()
    }

    /// A cell that leaves the pattern loses its clue.
    pub fn put_in_pattern(&mut self, cell: Cell, is_in: bool) {
        if !is_in {
            self.set(cell, None);
        } else if self.puzzle.get(cell).is_none() {
            self.wanted.insert(cell);
        }
    }

    /// The genre must have the same side. A jigsaw starts from the boxes, a killer with no cage.
    pub fn set_genre(&mut self, genre: Genre) {
        let has = |variant| genre.variants.contains(variant);
        self.change_rules(|rules| {
            rules.variants = Rules::of(genre).variants;
            if !has(Variant::Killer) {
                rules.cages.clear();
            }
            if has(Variant::Jigsaw) {
                regions_of(rules);
            } else {
                (rules.boxes, rules.regions) = (genre.boxes, None);
            }
        });
    }

    /// Regions count from 0.
    pub fn paint_region(&mut self, cell: Cell, region: usize) {
        if self.rules().region_of(cell) != region {
            self.change_rules(|rules| regions_of(rules)[cell.index()] = region as u8);
        }
    }

    pub fn region_size(&self, region: usize) -> usize {
        let geometry = self.puzzle.geometry();
        geometry.cells().filter(|&cell| geometry.region_of(cell) == region).count()
    }

    pub fn cage_at(&self, cell: Cell) -> Option<&Cage> {
        let geometry = self.puzzle.geometry();
        geometry.cage_of(cell).map(|index| &geometry.cages()[index])
    }

    /// Adds `to` to the cage of `from`, which is begun if there is none.
    pub fn spread_cage(&mut self, from: Cell, to: Cell) {
        if self.cage_at(from).is_some_and(|cage| cage.cells.contains(&to)) {
            return;
        }
        self.change_rules(|rules| {
            rules.cages.iter_mut().for_each(|cage| cage.cells.retain(|&cell| cell != to));
            rules.cages.retain(|cage| !cage.cells.is_empty());
            let cells = &mut cage_of(rules, from).cells;
            cells.push(to);
            cells.sort();
        });
    }

    /// A cell in no cage becomes one.
    pub fn set_sum(&mut self, cell: Cell, sum: Option<u16>) {
        self.change_rules(|rules| cage_of(rules, cell).sum = sum);
    }

    pub fn remove_cage(&mut self, cell: Cell) {
        self.change_rules(|rules| rules.cages.retain(|cage| !cage.cells.contains(&cell)));
    }

    fn change_rules(&mut self, change: impl FnOnce(&mut Rules)) {
        let mut rules = self.rules().clone();
        change(&mut rules);
        self.puzzle = Puzzle::new(&Geometry::of(&rules), self.puzzle.numbers());
    }
}

/// The box of each cell.
fn as_regions(rules: &Rules) -> Vec<u8> {
    let side = rules.side();
    (0..rules.cell_count()).map(|index| rules.boxes.at(index / side, index % side) as u8).collect()
}

/// Makes it a jigsaw, if it is none yet.
fn regions_of(rules: &mut Rules) -> &mut Vec<u8> {
    let boxes = as_regions(rules);
    rules.boxes = Boxes::usual(rules.side());
    rules.regions.get_or_insert(boxes)
}

/// Begins a cage, if the cell has none yet.
fn cage_of(rules: &mut Rules, cell: Cell) -> &mut Cage {
    let found = rules.cages.iter().position(|cage| cage.cells.contains(&cell));
    let index = found.unwrap_or_else(|| {
        rules.cages.push(Cage { cells: vec![cell], sum: None });
        rules.cages.len() - 1
    });
    &mut rules.cages[index]
}
