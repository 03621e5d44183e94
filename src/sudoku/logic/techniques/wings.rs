//! XY-, XYZ- and larger wings: some cells of one house and one outside cell with two candidates,
//! which hold as many digits as they are cells. If only one digit could repeat among them, the
//! others cannot fill them all, so that digit is there.

use super::Easiest;
use super::table::{Table, picked_cells};
use crate::sudoku::logic::{Rating, Reason, Sheet, Step, Technique};
use crate::sudoku::model::{Cell, Cells, Digits, House};

/// Finds wings of `size` cells.
pub fn find<const N: usize>(sheet: &Sheet<N>, size: usize, easiest: &mut Easiest<N>) {
    let pairs = sheet.pairs();
    for house in sheet.every_house() {
        if easiest.must_stop() {
            return;
        }
        // A new wing has a new body or a new tip, since what it could remove only gets less.
        let (cells, changed) = (sheet.cells_in(house), easiest.changed.cells);
        let outside = if changed.meets(cells) { pairs - cells } else { pairs & changed };
        let tips = tips_among(sheet, outside, house);
        if tips.is_empty() {
            continue;
        }
        let in_house = sheet.digits_among(cells & sheet.blanks());
        Table::of_house(sheet, house).closed_sets(size - 1, size, |picks, digits| {
            easiest.spend(sheet.geometry.side() as u64);
            let digits = Digits::from_bits(digits);
            let strangers = (in_house - digits).iter();
            for tip in strangers.fold(tips, |tips, digit| tips - sheet.places(digit)).iter() {
                try_tip(sheet, picked_cells(sheet, house, picks), digits, tip, easiest);
            }
        });
    }
}

/// Those `pairs` whose digits are both in the house, and one of them in their sight.
fn tips_among<const N: usize>(sheet: &Sheet<N>, mut pairs: Cells<N>, house: House) -> Cells<N> {
    let mut in_sight = Cells::NONE;
    for digit in sheet.geometry.digits() {
        let (places, inside) = (sheet.places(digit), sheet.places_in(house, digit));
        if inside.is_empty() {
            pairs -= places;
        } else if pairs.meets(places) {
            inside.iter().for_each(|cell| in_sight |= places & sheet.peers(cell));
        }
    }
    pairs & in_sight
}

fn try_tip<const N: usize>(
    sheet: &Sheet<N>,
    body: Cells<N>,
    digits: Digits,
    tip: Cell,
    easiest: &mut Easiest<N>,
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
