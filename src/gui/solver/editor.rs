//! Digits typed into the grid, with undo. It serves both a new puzzle and a try at an open one.

use crate::sudoku::Grid;

#[derive(Default)]
pub struct Editor {
    /// Cells that cannot be typed over.
    fixed: Grid,
    grid: Grid,
    undone: Vec<Grid>,
    earlier: Vec<Grid>,
}

impl Editor {
    pub fn over(fixed: Grid) -> Self {
        Self { fixed, grid: fixed, ..Self::default() }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn fixed(&self) -> &Grid {
        &self.fixed
    }

    pub fn is_untouched(&self) -> bool {
        self.grid == self.fixed
    }

    /// A digit of 0 erases.
    pub fn set(&mut self, cell: usize, digit: u8) {
        if self.fixed.0[cell] == 0 {
            let mut grid = self.grid;
            grid.0[cell] = digit;
            self.change_to(grid);
        }
    }

    pub fn clear(&mut self) {
        self.change_to(self.fixed);
    }

    fn change_to(&mut self, grid: Grid) {
        if grid != self.grid {
            self.earlier.push(std::mem::replace(&mut self.grid, grid));
            self.undone.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(grid) = self.earlier.pop() {
            self.undone.push(std::mem::replace(&mut self.grid, grid));
        }
    }

    pub fn redo(&mut self) {
        if let Some(grid) = self.undone.pop() {
            self.earlier.push(std::mem::replace(&mut self.grid, grid));
        }
    }

    /// The typed cells that differ from `solution`.
    pub fn mistakes<'a>(&'a self, solution: &'a Grid) -> impl Iterator<Item = usize> + 'a {
        (0..self.grid.0.len()).filter(|&cell| ![0, solution.0[cell]].contains(&self.grid.0[cell]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn givens_stay_and_every_change_can_be_undone() {
        let mut givens = Grid::EMPTY;
        givens.0[0] = 5;
        let mut editor = Editor::over(givens);
        editor.set(0, 1);
        assert!(editor.is_untouched() && !editor.can_undo());

        editor.set(1, 2);
        editor.set(2, 3);
        editor.clear();
        editor.undo();
        assert_eq!(editor.grid().0[..3], [5, 2, 3]);
        editor.undo();
        editor.undo();
        editor.redo();
        assert_eq!(editor.grid().0[..3], [5, 2, 0]);
    }
}
