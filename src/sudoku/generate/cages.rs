//! Cuts a completed board into a killer's cages: small, connected, and without a digit twice.

use crate::random::Random;
use crate::sudoku::model::{Cage, Cell, Digits, Geometry, Puzzle, Rules};
use crate::sudoku::setter::Symmetry;

/// How often lone cells are cut afresh before they are left as cages of their own.
const LONE_CELL_RECUTS: usize = 20;

/// The sizes that cages are grown to, each as likely as the next. Small cages tell more.
#[derive(Clone, Copy, Debug)]
pub struct Grain(&'static [usize]);

impl Grain {
    pub const FINEST: Self = Self(&[2, 2, 2, 2, 2, 3]);
    pub const FINE: Self = Self(&[2, 2, 2, 3, 3]);
    pub const COARSE: Self = Self(&[2, 2, 2, 3, 3, 3, 4, 4]);

    /// A cage may also take in a cell that is left over.
    fn largest(self) -> usize {
        self.0[self.0.len() - 1] + 1
    }
}

/// Cages that cover a board. Whatever is done to a cell is done to its image under the symmetry.
#[derive(Clone)]
pub struct Cages<'a> {
    board: &'a Puzzle,
    symmetry: Symmetry,
    grain: Grain,
    /// By cell: one cell of its cage, which stands for that cage.
    heads: Vec<Cell>,
    /// By head. A cage has as many digits as cells.
    digits: Vec<Digits>,
}

impl<'a> Cages<'a> {
    pub fn cut(board: &'a Puzzle, symmetry: Symmetry, grain: Grain, random: &mut Random) -> Self {
        let cells: Vec<Cell> = board.geometry().cells().collect();
        let digits = board.filled().map(|(_, digit)| Digits::of(digit)).collect();
        let mut cages = Self { board, symmetry, grain, heads: cells.clone(), digits };
        cages.grow(cells, random);
        for _ in 0..LONE_CELL_RECUTS {
            let Some(lone) = cages.lone_cells().next() else { break };
            cages.recut(lone, random);
        }
        cages
    }

    /// Those that are cages of their own, which is as good as being given.
    pub fn lone_cells(&self) -> impl Iterator<Item = Cell> {
        self.board.geometry().cells().filter(|&cell| self.size(cell) == 1)
    }

    /// Cells whose two digits could change places without changing a sum, if there are any. That
    /// is the commonest kind of second solution, and far quicker to see than by solving.
    pub fn swap(&self) -> Option<Vec<Cell>> {
        let geometry = self.board.geometry();
        let chain_from = |start: Cell, pair: Digits| {
            let (mut chain, mut followed) = (vec![start], 0);
            while let Some(&link) = chain.get(followed) {
                followed += 1;
                if self.digits[self.head(link).index()] & pair != pair {
                    return None;
                }
                let is_of_pair = |cell| self.board.get(cell).is_some_and(|it| pair.contains(it));
                let mates = geometry.cells().filter(|&cell| self.head(cell) == self.head(link));
                for next in geometry.peers(link).iter().copied().chain(mates) {
                    if is_of_pair(next) && !chain.contains(&next) {
                        chain.push(next);
                    }
                }
            }
            Some(chain)
        };
        self.board.filled().find_map(|(cell, digit)| {
            let mut higher = self.digits[self.head(cell).index()].iter().filter(|&it| it > digit);
            higher.find_map(|other| chain_from(cell, Digits::of(digit) | Digits::of(other)))
        })
    }

    /// Cuts the cages of a cell and of its neighbours afresh.
    pub fn recut(&mut self, cell: Cell, random: &mut Random) {
        let around: Vec<Cell> = self.neighbours(cell).chain([cell]).collect();
        let loose = self.dissolve(&around);
        self.grow(loose, random);
    }

    /// Joins two neighbouring cages, so that the puzzle tells less. False if no two may join.
    pub fn coarsen(&mut self, random: &mut Random) -> bool {
        let edges = |cell| self.neighbours(cell).map(move |other| [cell, other]);
        let mut borders: Vec<[Cell; 2]> = self.board.geometry().cells().flat_map(edges).collect();
        borders.retain(|&[one, other]| self.head(one) < self.head(other));
        random.shuffle(&mut borders);
        borders.into_iter().any(|[one, other]| self.join(one, other))
    }

    /// Makes the cell a cage of its own.
    pub fn isolate(&mut self, cell: Cell) {
        let (mut rest, image) = (self.dissolve(&[cell]), self.image(cell));
        rest.retain(|&other| other != cell && other != image);
        for &one in &rest {
            for other in self.neighbours(one).filter(|other| rest.contains(other)) {
                self.join(one, other);
            }
        }
    }

    /// The board's rules with these cages, in the order in which a reader meets them.
    pub fn rules(&self) -> Rules {
        let cages = Cage::covering(&self.heads, self.board.numbers());
        Rules { cages, ..Rules::clone(self.board.geometry().rules()) }
    }

    /// The board under those rules.
    pub fn solution(&self) -> Puzzle {
        Puzzle::new(&Geometry::of(&self.rules()), self.board.numbers())
    }

    /// Makes cages of `loose` cells, which are all lone ones.
    fn grow(&mut self, mut loose: Vec<Cell>, random: &mut Random) {
        random.shuffle(&mut loose);
        for &start in &loose {
            if self.size(start) > 1 {
                continue;
            }
            let (mut cage, size) = (vec![start], self.grain.0[random.below(self.grain.0.len())]);
            while self.size(start) < size {
                let mut border: Vec<Cell> =
                    cage.iter().flat_map(|&cell| self.neighbours(cell)).collect();
                border.retain(|&cell| self.size(cell) == 1);
                random.shuffle(&mut border);
                let Some(&next) = border.iter().find(|&&cell| self.join(start, cell)) else {
                    break;
                };
                cage.push(next);
            }
        }
        for &cell in &loose {
            let mut hosts: Vec<Cell> = self.neighbours(cell).collect();
            hosts.sort_by_key(|&host| self.size(host));
            for host in hosts {
                if self.size(cell) == 1 {
                    self.join(cell, host);
                }
            }
        }
    }

    /// Makes lone cells of the cages of these cells, and returns them.
    fn dissolve(&mut self, cells: &[Cell]) -> Vec<Cell> {
        let with_images = cells.iter().flat_map(|&cell| [cell, self.image(cell)]);
        let heads: Vec<Cell> = with_images.map(|cell| self.head(cell)).collect();
        let mut loose = Vec::new();
        for (cell, digit) in self.board.filled() {
            if heads.contains(&self.head(cell)) {
                (self.heads[cell.index()], self.digits[cell.index()]) = (cell, Digits::of(digit));
                loose.push(cell);
            }
        }
        loose
    }

    /// Joins two cages that touch, unless the result would be too large or hold a digit twice.
    fn join(&mut self, one: Cell, other: Cell) -> bool {
        let cages = [one, other].map(|cell| self.head(cell));
        if cages[0] == cages[1] {
            return true;
        }
        let images = [one, other].map(|cell| self.head(self.image(cell)));
        // A cage that reaches its own image becomes one with it.
        let mut all = [cages, images].concat();
        all.sort();
        all.dedup();
        let groups: &[&[Cell]] = if all.len() < 4 { &[&all] } else { &[&cages, &images] };
        let can_join = groups.iter().all(|heads| self.united(heads).is_some());
        if can_join {
            for heads in groups {
                self.digits[heads[0].index()] = self.united(heads).unwrap_or_default();
                let members = self.heads.iter_mut().filter(|head| heads.contains(head));
                members.for_each(|head| *head = heads[0]);
            }
        }
        can_join
    }

    /// The digits of these cages together, if they may be one cage.
    fn united(&self, heads: &[Cell]) -> Option<Digits> {
        let size: usize = heads.iter().map(|&head| self.size(head)).sum();
        let digits = heads.iter().fold(Digits::NONE, |all, head| all | self.digits[head.index()]);
        // The sum of every digit says nothing.
        let largest = self.grain.largest().min(self.board.geometry().side() - 1);
        (digits.len() == size && size <= largest).then_some(digits)
    }

    fn head(&self, cell: Cell) -> Cell {
        self.heads[cell.index()]
    }

    /// That of the cell's cage.
    fn size(&self, cell: Cell) -> usize {
        self.digits[self.head(cell).index()].len()
    }

    fn image(&self, cell: Cell) -> Cell {
        self.symmetry.image(self.board.geometry().side(), cell)
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<'a> {
        let geometry: &'a Geometry = self.board.geometry();
        geometry.neighbours(cell)
    }
}
