//! Boards of every structure, built without a dead end.
//!
//! The order of the digits and the pattern fix the top band, so no two boards share one. Below
//! it, chance decides which three digits each column puts in each band, and then their rows.

use crate::random::Random;
use crate::sudoku::grid::{Grid, ORDERS_OF_THREE};
use std::hint::select_unpredictable;

/// The top bands with a given first box: 56 ways to deal its digits to the rows of the other two
/// boxes, and six orders for each of those six rows.
pub const PATTERNS: u64 = 56 * 6u64.pow(6);

/// The digits of a box, as three lines of three.
type Lines = [[u8; 3]; 3];

/// Every way to deal the nine digits of a box to the lines of its two neighbours so that no line
/// gets a digit twice. The entries are places in the first box.
///
/// Each digit moves on by one line in the second box and by two in the third, or the other way
/// round. The lines come out even when each sends the same number of digits each way.
static DEALS: [[Lines; 2]; 56] = {
    let mut deals = [[[[0; 3]; 3]; 2]; 56];
    let (mut found, mut by_one) = (0, 0usize);
    while by_one < 1 << 9 {
        let sent = (by_one & 0o7).count_ones();
        if (by_one & 0o70).count_ones() == sent && (by_one & 0o700).count_ones() == sent {
            let (mut filled, mut place) = ([[0; 3]; 2], 0);
            while place < 9 {
                let step = 2 - (by_one >> place & 1);
                let (second, third) = ((place / 3 + step) % 3, (place / 3 + 2 * step) % 3);
                deals[found][0][second][filled[0][second]] = place as u8;
                deals[found][1][third][filled[1][third]] = place as u8;
                filled[0][second] += 1;
                filled[1][third] += 1;
                place += 1;
            }
            found += 1;
        }
        by_one += 1;
    }
    deals
};

pub fn board(first_box: [u8; 9], pattern: u32, random: &mut Random) -> Grid {
    let top = top_band(first_box, pattern);
    // For each lower band, the three digits of each column.
    let mut columns = [[[0; 3]; 9]; 2];
    for stack in 0..3 {
        let above: [u8; 9] = std::array::from_fn(|place| top[place % 3][stack * 3 + place / 3]);
        for (band, lines) in DEALS[random.below(DEALS.len())].iter().enumerate() {
            for (line, places) in lines.iter().enumerate() {
                columns[band][stack * 3 + line] = places.map(|place| above[usize::from(place)]);
            }
        }
    }
    let bands = [top, into_rows(&columns[0], random), into_rows(&columns[1], random)];
    let mut board = Grid::EMPTY;
    board.0.copy_from_slice(bands.as_flattened().as_flattened());
    board
}

fn top_band(first_box: [u8; 9], pattern: u32) -> [[u8; 9]; 3] {
    let (deal, mut orders) = (&DEALS[pattern as usize % 56], pattern as usize / 56);
    let mut rows = [[0; 9]; 3];
    for (line, row) in rows.iter_mut().enumerate() {
        row[..3].copy_from_slice(&first_box[line * 3..][..3]);
        for (neighbour, places) in deal.iter().enumerate() {
            let digits =
                ORDERS_OF_THREE[orders % 6].map(|i| first_box[usize::from(places[line][i])]);
            row[3 + neighbour * 3..][..3].copy_from_slice(&digits);
            orders /= 6;
        }
    }
    rows
}

/// Orders the three digits of each column so that each row gets all nine.
///
/// Each digit lies in three of the columns, so this is colouring the edges of a 3-regular
/// bipartite graph, which Kőnig's theorem says can be done, whatever valid first row is taken.
fn into_rows(columns: &[[u8; 3]; 9], random: &mut Random) -> [[u8; 9]; 3] {
    let mut rows = [first_row(columns, random), [0; 9], [0; 9]];
    // The two digits left in each column, and the set of columns that each digit is left in.
    let (mut pairs, mut homes) = ([(0, 0); 9], [0u16; 16]);
    let coins = random.bits();
    for (column, &[a, b, c]) in columns.iter().enumerate() {
        let one = select_unpredictable(a == rows[0][column], b, a);
        let both = a ^ b ^ c ^ rows[0][column];
        homes[usize::from(one)] |= 1 << column;
        homes[usize::from(one ^ both)] |= 1 << column;
        pairs[column] = (one ^ (both * (coins >> column & 1) as u8), both);
    }

    // Each column has two digits and each digit two columns, so they form rings. A digit that goes
    // to the last row in one column must go to the middle row in its other, and so on round.
    let (mut open, mut last) = (0b1_1111_1111u16, 0);
    for _ in 0..9 {
        let onward = homes[usize::from(last)] & open;
        let column = select_unpredictable(onward == 0, open, onward).trailing_zeros() as usize;
        let (by_chance, both) = pairs[column];
        let middle = select_unpredictable(onward == 0, by_chance, last);
        last = both ^ middle;
        (rows[1][column], rows[2][column]) = (middle, last);
        open ^= 1 << column;
    }
    rows
}

/// There are 27 ways to pick a digit from each of three columns: way `w` picks by the digits of
/// `w` in base three. These are the ways that pick each digit of each column, as sets.
const WAYS_WITH: [[u32; 3]; 3] = [
    [0o111_111_111, 0o222_222_222, 0o444_444_444],
    [0o007_007_007, 0o070_070_070, 0o700_700_700],
    [0o000_000_777, 0o000_777_000, 0o777_000_000],
];

/// One digit from each column, all nine different.
///
/// It picks at random in the first box, and then tries all 27 ways in the second box at once.
fn first_row(columns: &[[u8; 3]; 9], random: &mut Random) -> [u8; 9] {
    const EVERY_WAY: u32 = (1 << 27) - 1;
    let pick = |first: usize, way: usize| {
        [columns[first][way % 3], columns[first + 1][way / 3 % 3], columns[first + 2][way / 9]]
    };
    loop {
        // For each digit, the ways in which the first two boxes use it.
        let mut used = [0; 16];
        for (digits, ways) in columns[3..6].iter().zip(WAYS_WITH) {
            digits.iter().zip(ways).for_each(|(&digit, ways)| used[usize::from(digit)] = ways);
        }
        let (first, mut good) = (pick(0, random.below(27)), EVERY_WAY);
        for digit in first {
            good &= !std::mem::replace(&mut used[usize::from(digit)], EVERY_WAY);
        }
        for digits in &columns[6..] {
            good &= !digits.iter().fold(EVERY_WAY, |all, &digit| all & used[usize::from(digit)]);
        }
        if good != 0 {
            // The first good way from a random start, going round.
            let start = random.below(27);
            let onward = (u64::from(good) << 27 | u64::from(good)) >> start;
            let way = (start + onward.trailing_zeros() as usize) % 27;
            let unused = |column: usize| {
                let is_free = |digit: u8| (!used[usize::from(digit)] >> way & 1) as u8;
                columns[column].iter().map(|&digit| digit * is_free(digit)).sum()
            };
            let ([a, b, c], [d, e, f]) = (first, pick(3, way));
            return [a, b, c, d, e, f, unused(6), unused(7), unused(8)];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pattern_is_a_different_top_band() {
        let pack =
            |digits: &[u8]| digits.iter().fold(0, |all, &digit| all * 10 + u128::from(digit));
        let first_box = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        // Every deal, with the first and the last 1,296 orders of its rows.
        let patterns = (0..56 * 1_296).flat_map(|pattern| [pattern, PATTERNS as u32 - 1 - pattern]);
        let bands: std::collections::HashSet<_> =
            patterns.map(|pattern| pack(top_band(first_box, pattern).as_flattened())).collect();
        assert_eq!(bands.len(), 2 * 56 * 1_296);
    }
}
