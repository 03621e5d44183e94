//! Tells rules that make sense from those that do not.

use super::{Boxes, Cell, Genre, Houses, LARGEST_CAGED_SIDE, LARGEST_SIDE, Rules, Variant};
use serde::{Deserialize, Serialize};

/// Why rules make no sense. A row or column counts from 1, and is that of the first cell at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RulesError {
    Side(usize),
    WindowsNeedSquareBoxes,
    GroupsNeedBoxes,
    CagesOnLargeBoard,
    /// A cell is off the board, or in no region.
    Misplaced,
    RegionSize {
        row: u8,
        column: u8,
        cells: u16,
        side: u8,
    },
    /// An extra house has this many different cells.
    HouseSize {
        cells: u16,
        side: u8,
    },
    TooManyHouses,
    CagesOverlap {
        row: u8,
        column: u8,
    },
    CageSize {
        row: u8,
        column: u8,
        cells: u16,
        side: u8,
    },
    /// The sum is written, but not as a whole number.
    UnreadableSum {
        row: u8,
        column: u8,
    },
    CageSum {
        row: u8,
        column: u8,
        cells: u16,
        sum: u16,
    },
}

impl Genre {
    /// Passing does not mean that any board satisfies the rules. Only a search can tell that.
    pub fn check(self) -> Result<(), RulesError> {
        let (Boxes { height, width }, has) =
            (self.boxes, |variant| self.variants.contains(variant));
        if !self.boxes.is_supported() {
            Err(RulesError::Side(self.side()))
        } else if has(Variant::Windoku) && height != width {
            Err(RulesError::WindowsNeedSquareBoxes)
        } else if has(Variant::Disjoint) && (has(Variant::Jigsaw) || height.min(width) == 1) {
            Err(RulesError::GroupsNeedBoxes)
        } else if has(Variant::Killer) && self.side() > LARGEST_CAGED_SIDE {
            Err(RulesError::CagesOnLargeBoard)
        } else {
            Ok(())
        }
    }
}

impl Rules {
    pub fn check(&self) -> Result<(), RulesError> {
        self.genre().check()?;
        self.check_regions()?;
        self.check_extra_houses()?;
        self.check_cages()
    }

    fn check_regions(&self) -> Result<(), RulesError> {
        let Some(regions) = &self.regions else { return Ok(()) };
        if regions.len() != self.cell_count() {
            return Err(RulesError::Misplaced);
        }
        let mut sizes = [0; 256];
        regions.iter().for_each(|&region| sizes[usize::from(region)] += 1);
        let size_at = |index: usize| sizes[usize::from(regions[index])];
        if let Some(index) = (0..regions.len()).find(|&at| usize::from(size_at(at)) != self.side())
        {
            let ((row, column), side) = (self.place(Cell::new(index)), self.side() as u8);
            return Err(RulesError::RegionSize { row, column, cells: size_at(index), side });
        }
        if sizes[..self.side()].contains(&0) { Err(RulesError::Misplaced) } else { Ok(()) }
    }

    fn check_extra_houses(&self) -> Result<(), RulesError> {
        for house in &self.extra_houses {
            self.check_on_board(house)?;
            let mut cells = house.clone();
            cells.sort();
            cells.dedup();
            if cells.len() != self.side() || house.len() != self.side() {
                return Err(RulesError::HouseSize {
                    cells: cells.len() as u16,
                    side: self.side() as u8,
                });
            }
        }
        // The variants alone always fit, and listing their houses is slow.
        let fits = self.extra_houses.is_empty() || self.houses().len() <= Houses::CAPACITY;
        if fits { Ok(()) } else { Err(RulesError::TooManyHouses) }
    }

    fn check_cages(&self) -> Result<(), RulesError> {
        let mut is_caged = [false; LARGEST_SIDE * LARGEST_SIDE];
        for cage in &self.cages {
            self.check_on_board(&cage.cells)?;
            for &cell in &cage.cells {
                if std::mem::replace(&mut is_caged[cell.index()], true) {
                    let (row, column) = self.place(cell);
                    return Err(RulesError::CagesOverlap { row, column });
                }
            }
            let (row, column) = self.place(*cage.cells.iter().min().ok_or(RulesError::Misplaced)?);
            let (cells, side) = (cage.cells.len() as u16, self.side());
            if cage.cells.len() > side {
                return Err(RulesError::CageSize { row, column, cells, side: side as u8 });
            }
            if let Some(sum) = cage.sum
                && !cage.possible_sums(side).contains(&sum.into())
            {
                return Err(RulesError::CageSum { row, column, cells, sum });
            }
        }
        Ok(())
    }

    fn check_on_board(&self, cells: &[Cell]) -> Result<(), RulesError> {
        let is_on_board = cells.iter().all(|cell| cell.index() < self.cell_count());
        if is_on_board { Ok(()) } else { Err(RulesError::Misplaced) }
    }

    fn place(&self, cell: Cell) -> (u8, u8) {
        ((cell.index() / self.side()) as u8 + 1, (cell.index() % self.side()) as u8 + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::RulesError::*;
    use super::*;
    use crate::sudoku::model::samples::{cage, jigsaw, rules};

    #[test]
    fn variants_that_do_not_fit_the_board_are_refused() {
        assert_eq!(rules(3, &[]).check(), Err(Side(3)));
        assert_eq!(rules(26, &[]).check(), Err(Side(26)));
        assert_eq!(rules(6, &[Variant::Windoku]).check(), Err(WindowsNeedSquareBoxes));
        assert_eq!(rules(7, &[Variant::Disjoint]).check(), Err(GroupsNeedBoxes));
        let all = rules(25, &Variant::ALL);
        assert_eq!(all.check(), Ok(()));
        assert!(all.houses().len() <= Houses::CAPACITY);
        let caged = Rules { cages: vec![cage(&[0], None)], ..all };
        assert_eq!(caged.check(), Err(CagesOnLargeBoard));
    }

    #[test]
    fn regions_and_houses_must_have_a_cell_for_each_digit() {
        let mut uneven = jigsaw();
        assert_eq!(uneven.check(), Ok(()));
        uneven.regions.as_mut().unwrap()[35] = 1;
        assert_eq!(uneven.check(), Err(RegionSize { row: 1, column: 5, cells: 7, side: 6 }));
        let with_houses = |house: [usize; 4], count| {
            Rules { extra_houses: vec![house.map(Cell::new).into(); count], ..rules(4, &[]) }
                .check()
        };
        assert_eq!(with_houses([0, 3, 12, 15], 1), Ok(()));
        assert_eq!(with_houses([0, 3, 3, 15], 1), Err(HouseSize { cells: 3, side: 4 }));
        assert_eq!(with_houses([0, 3, 12, 16], 1), Err(Misplaced));
        assert_eq!(with_houses([0, 3, 12, 15], 117), Err(TooManyHouses));
    }

    #[test]
    fn a_cage_must_be_possible_and_keep_to_itself() {
        let check = |cages| Rules { cages, ..rules(4, &[]) }.check();
        assert_eq!(check(vec![cage(&[0, 1], Some(3)), cage(&[6, 2], Some(7))]), Ok(()));
        for sum in [2, 8] {
            let error = CageSum { row: 1, column: 3, cells: 2, sum };
            assert_eq!(check(vec![cage(&[6, 2], Some(sum))]), Err(error));
        }
        let overlapping = vec![cage(&[0, 4], None), cage(&[4, 8], None)];
        assert_eq!(check(overlapping), Err(CagesOverlap { row: 2, column: 1 }));
        let large = vec![cage(&[0, 1, 2, 3, 4], None)];
        assert_eq!(check(large), Err(CageSize { row: 1, column: 1, cells: 5, side: 4 }));
    }
}
