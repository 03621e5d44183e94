//! Singles: a house with one blank, a digit with one place, a cell with one digit.

use super::Easiest;
use crate::sudoku::logic::{Rating, Reason, Sheet, Step, Technique};
use crate::sudoku::model::{Candidate, Cell, Cells, Digit, Digits, House, HouseKind};

pub fn full_house<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest<N>) {
    for house in sheet.every_house() {
        if let Some(found) = last_blank(sheet, house) {
            let reason = Reason::LastCell { house };
            return offer(Technique::FullHouse, reason, found, Some(house), easiest);
        }
    }
}

pub fn hidden_in_box<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest<N>) {
    let technique = match sheet.geometry.rules().regions {
        Some(_) => Technique::HiddenSingleInRegion,
        None => Technique::HiddenSingleInBox,
    };
    hidden(sheet, sheet.geometry.boxes(), |_| technique, easiest);
}

pub fn hidden_in_line<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest<N>) {
    let technique_in = |house| match sheet.geometry.kind(house) {
        HouseKind::Extra => Technique::HiddenSingleInExtraHouse,
        _ => Technique::HiddenSingleInLine,
    };
    hidden(sheet, sheet.geometry.lines(), technique_in, easiest);
}

fn hidden<const N: usize>(
    sheet: &Sheet<N>,
    houses: impl Iterator<Item = House>,
    technique_in: impl Fn(House) -> Technique,
    easiest: &mut Easiest<N>,
) {
    for house in houses {
        if let Some(digit) = lone_digits(sheet, house).first()
            && let Some(found) = only_place(sheet, house, digit)
        {
            let reason = Reason::OnlyPlace { house, digit };
            return offer(technique_in(house), reason, found, Some(house), easiest);
        }
    }
}

pub fn naked<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest<N>) {
    if let Some(found) = sheet.blanks().iter().find_map(|cell| last_digit(sheet, cell)) {
        offer(Technique::NakedSingle, Reason::OnlyDigit { cell: found.cell }, found, None, easiest);
    }
}

/// Places singles rated `ceiling` or less, without building steps, until the `wanted` cells are
/// filled or none is left.
pub fn fill_singles<const N: usize>(sheet: &mut Sheet<N>, ceiling: Rating, wanted: Cells<N>) {
    let allows = |technique: Technique| technique.rating() <= ceiling;
    let geometry = sheet.geometry;
    while sheet.blanks().meets(wanted) {
        let before = sheet.blanks();
        // The dearer kinds of single wait until the cheaper ones find nothing.
        if allows(Technique::NakedSingle) {
            fill(sheet, before.iter(), last_digit);
        }
        if allows(Technique::HiddenSingleInBox) {
            fill_hidden(sheet, geometry.boxes());
        }
        if sheet.blanks() == before {
            fill(sheet, geometry.lines(), last_blank);
        }
        if sheet.blanks() == before && allows(Technique::HiddenSingleInLine) {
            fill_hidden(sheet, geometry.lines());
        }
        if sheet.blanks() == before {
            break;
        }
    }
}

fn fill_hidden<const N: usize>(sheet: &mut Sheet<N>, houses: impl Iterator<Item = House>) {
    for house in houses {
        if sheet.blanks().meets(sheet.cells_in(house)) {
            let digits = lone_digits(sheet, house);
            fill(sheet, digits.iter(), |now, digit| only_place(now, house, digit));
        }
    }
}

fn fill<const N: usize, Spot>(
    sheet: &mut Sheet<N>,
    spots: impl Iterator<Item = Spot>,
    single: impl Fn(&Sheet<N>, Spot) -> Option<Candidate>,
) {
    for spot in spots {
        if let Some(found) = single(sheet, spot) {
            sheet.place(found);
        }
    }
}

/// The digits that have just one place in the house.
fn lone_digits<const N: usize>(sheet: &Sheet<N>, house: House) -> Digits {
    let [mut once, mut twice] = [Digits::NONE; 2];
    for &cell in sheet.geometry.cells_in(house) {
        twice |= once & sheet.digits(cell);
        once |= sheet.digits(cell);
    }
    once - twice
}

fn last_blank<const N: usize>(sheet: &Sheet<N>, house: House) -> Option<Candidate> {
    last_digit(sheet, (sheet.blanks() & sheet.cells_in(house)).only()?)
}

fn only_place<const N: usize>(sheet: &Sheet<N>, house: House, digit: Digit) -> Option<Candidate> {
    sheet.places_in(house, digit).only().map(|cell| Candidate { cell, digit })
}

fn last_digit<const N: usize>(sheet: &Sheet<N>, cell: Cell) -> Option<Candidate> {
    sheet.digits(cell).only().map(|digit| Candidate { cell, digit })
}

fn offer<const N: usize>(
    technique: Technique,
    reason: Reason,
    found: Candidate,
    house: Option<House>,
    easiest: &mut Easiest<N>,
) {
    easiest.offer(technique.rating(), || Step {
        placed: Some(found),
        pattern: vec![found],
        houses: house.into_iter().collect(),
        ..Step::new(technique, reason)
    });
}
