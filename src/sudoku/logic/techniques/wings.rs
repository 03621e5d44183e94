//! XY-, XYZ- and larger wings: some cells of one unit and one outside cell with two candidates,
//! which hold as many digits as they are cells. If only one digit could repeat among them, the
//! others cannot fill them all, so that digit is there.

use super::Easiest;
use crate::sudoku::logic::sets::{
    Cells, Digits, EVERY_DIGIT, cells_in, closed_sets, common_peers, digit_bit, digits_in,
    every_unit, peers, picked_cells, unit_cells,
};
use crate::sudoku::logic::{Position, Rating, Reason, Step, Technique};

/// Finds wings of `size` cells.
pub fn find(position: &Position, size: u32, easiest: &mut Easiest) {
    let pairs = position.pairs();
    for unit in every_unit() {
        closed_sets(&position.unit_digits(unit), size - 1, size, |picks, digits| {
            let body = picked_cells(unit, picks);
            let strangers =
                digits_in(EVERY_DIGIT & !digits).fold(0, |all, d| all | position.places(d));
            for tip in cells_in(pairs & !strangers & !unit_cells(unit)) {
                try_tip(position, body, digits, tip, easiest);
            }
        });
    }
}

fn try_tip(position: &Position, body: Cells, digits: Digits, tip: u8, easiest: &mut Easiest) {
    // The body lies in one unit, so only the tip's digits can repeat.
    let repeating = digits_in(position.digits(tip))
        .filter(|&digit| position.places(digit) & body & !peers(tip) != 0)
        .fold(0, |repeating, digit| repeating | digit_bit(digit));
    let certain = match repeating.count_ones() {
        0 => digits,
        1 => repeating,
        _ => return,
    };
    let cells = body | 1 << tip;
    for digit in digits_in(certain) {
        let targets = common_peers(cells & position.places(digit)) & position.places(digit);
        if targets != 0 {
            let (technique, rating) = name(position, body);
            easiest.offer(rating, || Step {
                removed: position.among(targets, digit_bit(digit)).collect(),
                pattern: position.among(cells, digits).collect(),
                ..Step::new(
                    technique,
                    Reason::Wing { cells: cells_in(cells).collect(), digits, digit },
                )
            });
        }
    }
}

/// The rating depends on the fullest cell: a wing is hardest to spot when that has three digits.
fn name(position: &Position, body: Cells) -> (Technique, Rating) {
    let fullest = cells_in(body).map(|cell| position.digits(cell).count_ones()).max();
    let (technique, extra) = match (body.count_ones(), fullest) {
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
