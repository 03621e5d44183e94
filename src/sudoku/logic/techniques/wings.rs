//! XY-, XYZ- and larger wings: some cells of one house and one outside cell with two candidates,
//! which hold as many digits as they are cells. If only one digit could repeat among them, the
//! others cannot fill them all, so that digit is there.

use super::Easiest;
use super::table::{Table, picked_cells};
use crate::sudoku::logic::{Rating, Reason, Sheet, Step, Technique};
use crate::sudoku::model::{Cell, Cells, Digits};

/// Finds wings of `size` cells.
pub fn find<const N: usize>(sheet: &Sheet<N>, size: usize, easiest: &mut Easiest) {
    let pairs = sheet.pairs();
    for house in sheet.every_house() {
        if easiest.must_stop() {
            return;
        }
        Table::of_house(sheet, house).closed_sets(size - 1, size, |picks, digits| {
            easiest.spend(sheet.geometry.side() as u64);
            let (body, digits) = (picked_cells(sheet, house, picks), Digits::from_bits(digits));
            let mut tips = pairs - sheet.cells_in(house);
            for stranger in (sheet.geometry.all_digits() - digits).iter() {
                tips -= sheet.places(stranger);
            }
            for tip in tips.iter() {
                try_tip(sheet, body, digits, tip, easiest);
            }
        });
    }
}

fn try_tip<const N: usize>(
    sheet: &Sheet<N>,
    body: Cells<N>,
    digits: Digits,
    tip: Cell,
    easiest: &mut Easiest,
) {
    // The body lies in one house, so only the tip's digits can repeat.
    let unseen = body - sheet.peers(tip);
    let repeating: Digits =
        sheet.digits(tip).iter().filter(|&digit| sheet.places(digit).meets(unseen)).collect();
    let certain = match repeating.only() {
        Some(_) => repeating,
        None if repeating.is_empty() => digits,
        None => return,
    };
    let cells = body.with(tip);
    for digit in certain.iter() {
        let targets = sheet.seeing_all(cells, digit);
        if !targets.is_empty() {
            let (technique, rating) = name(sheet, body);
            let marked = cells.iter().map(|cell| (cell, sheet.digits(cell)));
            easiest.offer(rating, || Step {
                removed: sheet.among(targets, Digits::of(digit)).collect(),
                pattern: sheet.among(cells, digits).collect(),
                ..Step::new(technique, Reason::Wing { cells: marked.collect(), digit })
            });
        }
    }
}

/// The rating depends on the fullest cell: a wing is hardest to spot when that has three digits.
fn name<const N: usize>(sheet: &Sheet<N>, body: Cells<N>) -> (Technique, Rating) {
    let fullest = body.iter().map(|cell| sheet.digits(cell).len()).max();
    let (technique, extra) = match (body.len(), fullest) {
        (2, Some(2)) => (Technique::XyWing, 0),
        (2, _) => (Technique::XyzWing, 0),
        (3, Some(3)) => (Technique::WxyzWing, 1),
        (3, _) => (Technique::WxyzWing, 0),
        (4, Some(3)) => (Technique::VwxyzWing, 2),
        (4, Some(5)) => (Technique::VwxyzWing, 0),
        (4, _) => (Technique::VwxyzWing, 1),
        _ => (Technique::UvwxyzWing, 0),
    };
    (technique, technique.rating().plus(extra))
}
