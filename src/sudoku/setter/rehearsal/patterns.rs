//! Intersections and subsets. The solution says where each would have to be, so none is sought.

use super::marks::{Key, Marks};
use crate::sudoku::model::{Cell, Digit, Digits, House, Houses};

/// Larger subsets are past the hard level.
const LARGEST_SUBSET: usize = 3;

/// Two houses of a cell, and the cells that they share.
pub struct Crossing {
    houses: [House; 2],
    shared: Digits,
}

/// For each cell, its crossings of two cells or more.
pub fn crossings(key: &Key) -> Vec<Vec<Crossing>> {
    let geometry = key.geometry;
    let count = geometry.house_count();
    let pairs_at = |cell| {
        let houses = geometry.houses_of(cell);
        let later =
            move |place: usize| houses[place + 1..].iter().map(move |&it| [houses[place], it]);
        (0..houses.len()).flat_map(later)
    };
    let slot = |[one, other]: [House; 2]| one.index() * count + other.index();
    let mut shared = vec![Digits::NONE; count * count];
    for cell in geometry.cells() {
        pairs_at(cell).for_each(|houses| shared[slot(houses)] |= Digits::of(key.digit(cell)));
    }
    let crossing = |houses| Crossing { houses, shared: shared[slot(houses)] };
    let is_long = |crossing: &Crossing| crossing.shared.only().is_none();
    geometry.cells().map(|cell| pairs_at(cell).map(crossing).filter(is_long).collect()).collect()
}

/// Pointing and claiming, for the true digit of a blank. Says whether it struck anything.
pub fn intersections(marks: &mut Marks, cell: Cell, crossings: &[Crossing]) -> bool {
    let (digit, mut has_struck) = (marks.key.digit(cell), false);
    for &Crossing { houses, shared } in crossings {
        let outside = houses.map(|house| marks.rivals(house, digit) - shared);
        if outside[0].is_empty() != outside[1].is_empty() {
            let side = usize::from(outside[0].is_empty());
            has_struck |= marks.strike_from(houses[side], outside[side], digit);
        }
    }
    has_struck
}

/// The naked and hidden subsets of every house. Says whether it struck anything.
pub fn subsets(marks: &mut Marks, blanks: &[Cell]) -> bool {
    let (key, mut has_struck) = (marks.key, false);
    // By house: the cells with few enough candidates for a subset, and the digits with few places.
    let mut small = [[Digits::NONE; 2]; Houses::CAPACITY];
    for &cell in blanks {
        let digit = key.digit(cell);
        let if_few = |others: Digits| {
            let but_lowest = |bits: u32| bits & bits.wrapping_sub(1);
            let is_few = but_lowest(but_lowest(others.bits())) == 0;
            Digits::from_bits(u32::from(is_few) << digit.index())
        };
        for &house in key.geometry.houses_of(cell) {
            small[house.index()][0] |= if_few(marks.wrong(cell));
            small[house.index()][1] |= if_few(marks.rivals(house, digit));
        }
    }
    for (house, [cells, digits]) in key.geometry.houses().zip(small) {
        has_struck |= naked(marks, house, cells) | hidden(marks, house, digits);
    }
    has_struck
}

fn naked(marks: &mut Marks, house: House, small: Digits) -> bool {
    let (key, mut has_struck) = (marks.key, false);
    for start in small.iter() {
        let set = closed_set(start, small, |name| marks.wrong(key.home(house, name)));
        for digit in set.iter() {
            has_struck |= marks.strike_from(house, key.geometry.all_digits() - set, digit);
        }
    }
    has_struck
}

fn hidden(marks: &mut Marks, house: House, small: Digits) -> bool {
    let (key, mut has_struck) = (marks.key, false);
    for start in small.iter() {
        let set = closed_set(start, small, |digit| marks.rivals(house, digit));
        for member in set.iter().map(|name| key.home(house, name)) {
            for digit in (marks.wrong(member) - set).iter() {
                marks.strike(member, digit);
                has_struck = true;
            }
        }
    }
    has_struck
}

/// All that `start` leads to, or nothing if that is too large for a subset. The candidates of such
/// cells are their own true digits, or the places of such digits are their own homes.
fn closed_set(start: Digit, small: Digits, leads_to: impl Fn(Digit) -> Digits) -> Digits {
    let (mut set, mut followed) = (Digits::of(start), Digits::NONE);
    for _ in 0..LARGEST_SUBSET {
        let Some(next) = (set - followed).first() else { break };
        followed |= Digits::of(next);
        set |= leads_to(next);
        if !(set - small).is_empty() {
            break;
        }
    }
    if set == followed { set } else { Digits::NONE }
}
