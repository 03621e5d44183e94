//! The rule of 45. A house of nine adds up to 45, and one of any side to 1 + 2 + … + side. Take
//! the cages inside some houses from their total, and the rest is the sum of their other cells:
//! the innies. Take a cage that sticks out as well, and its cells outside must be given back: the
//! outies.

use super::Easiest;
use super::sums::Blanks;
use crate::sudoku::logic::layout::Area;
use crate::sudoku::logic::{Finding, Origin, Rating, Sheet, Step, Technique};
use crate::sudoku::model::Cells;

/// What it adds to a rating to have several houses to add up for a single cell.
const SEVERAL_HOUSES: u8 = 2;
/// What it adds to have both innies and outies.
const DIFFERENCE: u8 = 3;

/// Which part of each cage that crosses the border goes into the sum.
#[derive(Clone, Copy)]
enum Part {
    Inside,
    Outside,
    /// The one with fewer blanks.
    Shorter,
}

/// The rating of a sum over this many blanks, from two up.
pub const fn rating_of(blanks: usize) -> Rating {
    Technique::InniesAndOuties.rating().plus(9 * (blanks as u8 - 2))
}

/// Finds a sum with one blank.
pub fn single<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest<N>) {
    for area in sheet.areas() {
        if let Some(blanks) = sum_of(sheet, area, Part::Shorter, 1) {
            return easiest.offer(rating_of_single(area), || Step {
                placed: blanks.last(sheet),
                ..blanks.step(sheet, Technique::RuleOf45, Finding::LastCell)
            });
        }
    }
}

/// Places what [`single`] finds up to `ceiling`, without building steps. Tells whether it did.
pub fn fill<const N: usize>(sheet: &mut Sheet<N>, ceiling: Rating) -> bool {
    let before = sheet.blanks();
    for index in 0..sheet.areas().len() {
        let area = &sheet.areas()[index];
        if rating_of_single(area) > ceiling {
            break;
        }
        if let Some(found) = sum_of(sheet, area, Part::Shorter, 1).and_then(|sum| sum.last(sheet)) {
            sheet.place(found);
        }
    }
    sheet.blanks() != before
}

fn rating_of_single<const N: usize>(area: &Area<N>) -> Rating {
    Technique::RuleOf45.rating().plus(if area.houses.len() > 1 { SEVERAL_HOUSES } else { 0 })
}

/// Finds a sum with `size` blanks that rules something out.
pub fn several<const N: usize>(sheet: &Sheet<N>, size: usize, easiest: &mut Easiest<N>) {
    let technique = Technique::InniesAndOuties;
    for area in sheet.areas() {
        if !easiest.wants(rating_of(size)) || easiest.must_stop() {
            return;
        }
        let mut tried = [Cells::NONE; 3];
        for (index, part) in [Part::Inside, Part::Outside, Part::Shorter].into_iter().enumerate() {
            let Some(blanks) = sum_of(sheet, area, part, size) else { continue };
            let has_both = !blanks.added.is_empty() && !blanks.subtracted.is_empty();
            let extra = if has_both { DIFFERENCE } else { 0 };
            let rating = rating_of(size).plus(extra);
            let cells = blanks.added | blanks.subtracted;
            if tried.contains(&cells) || !easiest.wants(rating) {
                continue;
            }
            tried[index] = cells;
            let fit = blanks.fit_anywhere(sheet);
            easiest.spend(fit.effort);
            if blanks.misfits(sheet, &fit).next().is_some() {
                let finding = Finding::Ways(Vec::new());
                easiest.offer(rating, || blanks.removing_misfits(sheet, &fit, technique, finding));
            }
            blanks.offer_certain_digits(sheet, &fit, technique, rating, easiest);
        }
    }
}

/// What the area's total says, if that concerns exactly `size` blanks.
fn sum_of<const N: usize>(
    sheet: &Sheet<N>,
    area: &Area<N>,
    part: Part,
    size: usize,
) -> Option<Blanks<N>> {
    let blanks_in = |cells: Cells<N>| (cells & sheet.blanks()).len();
    let (mut innies, mut outies, mut total) = (area.uncaged, Cells::NONE, area.rest);
    let mut count = blanks_in(innies);
    for &index in &area.crossing {
        let cage = &sheet.cages()[index];
        let (inside, outside) = (cage.cells & area.cells, cage.cells - area.cells);
        let (blanks_inside, blanks_outside) = (blanks_in(inside), blanks_in(outside));
        // A part that is filled costs nothing, whichever was asked for.
        let takes_inside = match part {
            Part::Inside => blanks_outside > 0 || blanks_inside == 0,
            Part::Outside => blanks_inside == 0,
            Part::Shorter => blanks_inside <= blanks_outside,
        };
        if takes_inside {
            innies |= inside;
            count += blanks_inside;
        } else {
            outies |= outside;
            count += blanks_outside;
            total -= cage.sum;
        }
        if count > size {
            return None;
        }
    }
    (count == size).then(|| Blanks::of(sheet, Origin::Houses(area.houses), [innies, outies], total))
}
