//! Boards of every structure, built without a dead end.
//!
//! The order of the digits and the pattern fix the top band, so no two boards share one. Below
//! it, chance decides which three digits each column puts in each band, and then their rows.

use super::ORDERS_OF_THREE;
use crate::random::Random;
use crate::sudoku::Grid;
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
    let sets = columns.map(|digits| digits.map(|digit| 1u16 << digit));
    let mut left = sets.map(|[a, b, c]| a | b | c);
    let taken = first_row(&sets, random);
    let mut rows = [[0; 9]; 3];
    // The columns that each digit is still in.
    let mut homes = [0u16; 16];
    for column in 0..9 {
        rows[0][column] = (left[column] & taken[column / 3]).trailing_zeros() as u8;
        left[column] &= !taken[column / 3];
        homes[left[column].trailing_zeros() as usize % 16] |= 1 << column;
        homes[left[column].ilog2() as usize] |= 1 << column;
    }

    // Now each column has two digits and each digit two columns, so they form rings. A digit that
    // goes to the last row in one column must go to the middle row in its other, and so on round.
    let (coins, mut open, mut last) = (random.bits(), 0b1_1111_1111u16, 0);
    for _ in 0..9 {
        let onward = homes[last % 16] & open;
        let column = select_unpredictable(onward == 0, open, onward).trailing_zeros() as usize;
        let (low, high) = (left[column].trailing_zeros() as usize, left[column].ilog2() as usize);
        let by_chance = select_unpredictable(coins >> column & 1 == 0, low, high);
        let middle = select_unpredictable(onward == 0, by_chance, last);
        last = low + high - middle;
        (rows[1][column], rows[2][column]) = (middle as u8, last as u8);
        open ^= 1 << column;
    }
    rows
}

/// One digit from each column, all nine different, as the set that each box gives.
///
/// It draws for two boxes until what is left suits the third. At least one draw in eighteen does.
fn first_row(sets: &[[u16; 3]; 9], random: &mut Random) -> [u16; 3] {
    let mut picks = [[0; 27]; 2];
    for (picks, [a, b, c]) in picks.iter_mut().zip(sets.as_chunks().0) {
        for i in 0..3 {
            for j in 0..3 {
                for k in 0..3 {
                    picks[i * 9 + j * 3 + k] = a[i] | b[j] | c[k];
                }
            }
        }
    }
    let third_box = [6, 7, 8].map(|column| sets[column][0] | sets[column][1] | sets[column][2]);
    loop {
        let bits = random.bits() as u128;
        let first = picks[0][(((bits >> 32) * 27) >> 32) as usize];
        let second = picks[1][(((bits & 0xffff_ffff) * 27) >> 32) as usize];
        let third = !(first | second);
        let scarcest = (third & third_box[0]).min(third & third_box[1]).min(third & third_box[2]);
        if select_unpredictable(first & second == 0, scarcest, 0) != 0 {
            return [first, second, third];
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
