//! Sudoku grids and results as text.
