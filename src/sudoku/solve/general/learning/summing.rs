//! Sums, as a source of literals and of reasons for them.

use super::super::bits;
use super::super::crowd::Digits;
use super::super::plan::Plan;
use super::super::sums::Sum;
use super::literal::Literal;
use super::trail::{Conflict, Reason, Trail};
use crate::sudoku::model::LARGEST_CAGED_SIDE;
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

/// What a sum saw when it ruled something out. Most notes are never read, so the work of finding
/// the true cause waits until one is.
struct Note {
    sum: usize,
    level: u32,
    candidates: [u16; LARGEST_CAGED_SIDE],
}

pub struct Summing<'a, S: Simd> {
    sums: &'a [Sum],
    notes: Vec<Note>,
    /// For each cell, its candidates when the sums last looked, and its sums as bits.
    seen: Vec<u32>,
    sums_of: Vec<u128>,
    /// The sums that have yet to look at a change.
    due: u128,
    /// Where a sum is tried out.
    board: Vec<Digits<S>>,
}

impl<'a, S: Simd> Summing<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, plan: &'a Plan) -> Self {
        let cells = if plan.sums.is_empty() { 0 } else { plan.cell_count() };
        let (mut sums_of, mut due) = (vec![0; cells], 0);
        for (index, sum) in plan.sums.iter().enumerate() {
            sum.cells().iter().for_each(|cell| sums_of[cell.index()] |= 1 << index);
            due |= 1 << index;
        }
        let board = vec![Digits::splat(simd, 0); cells];
        Self { sums: &plan.sums, notes: Vec::new(), seen: vec![0; cells], sums_of, due, board }
    }

    /// Tries the sums whose cells have changed until one rules something out, and says if one did.
    #[inline(always)]
    pub fn deduce(&mut self, simd: S, trail: &mut Trail) -> Result<bool, Conflict> {
        for ((seen, &now), sums) in self.seen.iter_mut().zip(&trail.alive).zip(&self.sums_of) {
            self.due |= if std::mem::replace(seen, now) == now { 0 } else { *sums };
        }
        while self.due != 0 {
            let index = self.due.trailing_zeros() as usize;
            self.due &= self.due - 1;
            let cells = self.sums[index].cells();
            let mut candidates = [0; LARGEST_CAGED_SIDE];
            for (digits, cell) in candidates.iter_mut().zip(cells) {
                *digits = trail.alive[cell.index()] as u16;
                self.board[cell.index()] = Digits::splat(simd, *digits);
            }
            let is_spoilt = self.spoilt_lanes(simd, index) != 0;
            let lost =
                |cell: usize, trail: &Trail| trail.alive[cell] & !u32::from(self.board[cell][0]);
            if !is_spoilt && cells.iter().all(|cell| lost(cell.index(), trail) == 0) {
                continue;
            }
            let reason = Reason::Sum(self.notes.len() as u32);
            self.notes.push(Note { sum: index, level: trail.level(), candidates });
            if is_spoilt {
                return Err(Conflict { literal: Literal::FALSE, reason });
            }
            for cell in cells.iter().map(|cell| cell.index()) {
                for digit in bits(lost(cell, trail)) {
                    trail.assume(!trail.groups.member(cell, digit), reason);
                }
            }
            return Ok(true);
        }
        Ok(false)
    }

    /// Lists the true literals that made a sum imply `literal`. Suppose that it were false: the
    /// total would be out of reach. Each cell is given back what it can be without changing that,
    /// and the candidates that stay missing are the cause.
    #[simd]
    pub fn explain(
        &mut self,
        simd: S,
        literal: Literal,
        note: u32,
        trail: &Trail,
        causes: &mut Vec<Literal>,
    ) {
        let (groups, root) = (&trail.groups, trail.alive_at_root());
        let Note { sum, mut candidates, .. } = self.notes[note as usize];
        let cells = self.sums[sum].cells();
        // A cell's own group is the first of its literals' groups.
        let seat = groups.seats(literal).first().filter(|_| literal != Literal::FALSE);
        let target = seat.and_then(|seat| {
            let place = cells.iter().position(|cell| cell.index() == seat.group as usize)?;
            candidates[place] = seat.bit as u16;
            Some(place)
        });
        for place in (0..cells.len()).filter(|&place| Some(place) != target) {
            let cell = cells[place].index();
            let (digits, all) = (candidates[place], root[cell] as u16);
            let and_above = all & digits.wrapping_neg() | digits;
            let and_below = all & (u16::MAX >> digits.leading_zeros());
            let widenings = [all, and_above, and_below];
            for (cell, &digits) in cells.iter().zip(&candidates) {
                self.board[cell.index()] = Digits::splat(simd, digits);
            }
            self.board[cell].as_mut_slice()[..widenings.len()].copy_from_slice(&widenings);
            let widest = self.spoilt_lanes(simd, sum).trailing_zeros() as usize;
            candidates[place] = *widenings.get(widest).unwrap_or(&digits);
            let missing = bits((all & !candidates[place]).into());
            causes.extend(missing.map(|digit| !groups.member(cell, digit)));
        }
    }

    /// Narrows the board, and returns the lanes in which the sum cannot be made.
    #[simd]
    fn spoilt_lanes(&mut self, simd: S, sum: usize) -> u64 {
        let mut is_spoilt = self.sums[sum].narrow(simd, &mut self.board).simd_ne(0);
        for cell in self.sums[sum].cells() {
            is_spoilt |= self.board[cell.index()].simd_eq(0);
        }
        is_spoilt.to_bitmask()
    }

    /// The sums had nothing more to say at that level.
    pub fn back_to(&mut self, level: u32, alive: &[u32]) {
        while self.notes.pop_if(|note| note.level > level).is_some() {}
        let cells = self.seen.len();
        self.seen.copy_from_slice(&alive[..cells]);
        self.due = 0;
    }
}
