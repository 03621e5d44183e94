//! What is wrong with one board by itself, or as the solution of its puzzle.

use super::FaultKind;
use crate::format::read::{Cause, Damage, Symbols};
use crate::sudoku::model::{Cell, Geometry, Puzzle, PuzzleRef};
use std::sync::Arc;

/// It keeps the last geometry, since neighbours mostly share their rules.
#[derive(Default)]
pub struct Judge {
    geometry: Option<Arc<Geometry>>,
}

impl Judge {
    /// The numbers of a complete, valid board, or what keeps it from being one. Digits do not show
    /// their rules, so a board that has a puzzle is judged by that puzzle's.
    pub fn valid<'a>(
        &mut self,
        board: Result<PuzzleRef<'a>, Damage>,
        symbols: Symbols,
        puzzle: Option<PuzzleRef<'a>>,
    ) -> Result<&'a [u8], FaultKind> {
        let board = board.map_err(|damage| match damage.cause {
            Cause::Missing => FaultKind::Missing,
            _ => FaultKind::Unreadable(damage),
        })?;
        let fitting = puzzle.filter(|puzzle| puzzle.numbers.len() == board.numbers.len());
        let board = PuzzleRef { rules: fitting.unwrap_or(board).rules, ..board };
        if board.to_grid().is_some_and(|grid| grid.is_solved()) {
            return Ok(board.numbers);
        }
        self.geometry.take_if(|last| last.rules() != board.rules);
        let geometry = self.geometry.get_or_insert_with(|| Geometry::of(board.rules));
        flaw(&Puzzle::new(geometry, board.numbers), symbols).map_or(Ok(board.numbers), Err)
    }
}

fn flaw(board: &Puzzle, symbols: Symbols) -> Option<FaultKind> {
    let geometry = board.geometry();
    let blanks = geometry.cell_count() - board.clues();
    if blanks > 0 {
        return Some(FaultKind::Incomplete { blanks });
    }
    if let Some(clash) = clash(board, symbols) {
        return Some(clash);
    }
    let cage = board.broken_cages().next()?;
    let numbers = cage.cells.iter().map(|cell| u16::from(board.numbers()[cell.index()]));
    let first = *cage.cells.iter().min()?;
    Some(FaultKind::WrongSum {
        place: place(geometry, first),
        found: numbers.sum(),
        sum: cage.sum?,
    })
}

/// The first two peers that hold the same digit.
pub fn clash(board: &Puzzle, symbols: Symbols) -> Option<FaultKind> {
    let (geometry, clash) = (board.geometry(), board.clashes().next()?);
    Some(FaultKind::Invalid {
        digit: symbols.symbol(clash.digit.number()),
        places: clash.cells.map(|cell| place(geometry, cell)),
        tie: (!geometry.is_classic()).then(|| geometry.rules().tie(clash.cells)),
    })
}

fn place(geometry: &Geometry, cell: Cell) -> [usize; 2] {
    [geometry.row_of(cell), geometry.column_of(cell)]
}

/// What keeps a valid board from being a solution of `puzzle`.
pub fn as_solution(
    board: &[u8],
    symbols: Symbols,
    puzzle: Option<Result<PuzzleRef, Damage>>,
) -> Option<FaultKind> {
    let puzzle = match puzzle {
        None => return Some(FaultKind::NoPuzzle),
        Some(Err(damage)) => return Some(FaultKind::UnreadablePuzzle(damage)),
        Some(Ok(puzzle)) => puzzle,
    };
    let side = puzzle.rules.side();
    if board.len() != puzzle.numbers.len() {
        return Some(FaultKind::OtherSize { found: board.len().isqrt(), side });
    }
    let is_changed = |(&given, &found): (&u8, &u8)| (given != 0) & (given != found);
    let cell = puzzle.numbers.iter().zip(board).position(is_changed)?;
    let [given, found] = [puzzle.numbers[cell], board[cell]].map(|number| symbols.symbol(number));
    Some(FaultKind::Mismatch { place: [cell / side, cell % side], given, found })
}
