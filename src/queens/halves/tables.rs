//! Compares 256 top halves with one bottom half in a few instructions.

use super::cut::{BITS_A_BYTE, Half, SPARE_BITS};
use fearless_simd::{prelude::*, u64x4};
use fearless_simd_macros::simd;

/// The tops that one set of tables holds: one for each bit of a vector.
pub const BLOCK: usize = 256;

/// For each byte of a bottom half and each value of it, the tops that avoid its diagonals. An
/// entry is four words, and starts at the word that the byte's value numbers.
#[repr(C, align(64))]
pub struct Tables([[u64; 256 + 8]; 8]);

impl Default for Tables {
    fn default() -> Self {
        Self([[0; _]; _])
    }
}

/// Counts the pairs that share no diagonal, among at most [`BLOCK`] `tops` and all `bottoms`.
#[simd]
pub fn count_pairs<S: Simd, const BYTES: usize>(
    simd: S,
    tables: &mut Tables,
    tops: &[Half],
    bottoms: &[Half],
) -> u64 {
    match tops.try_into() {
        Ok(block) => fill::<S, BYTES>(simd, tables, block),
        Err(_) => {
            // Every bottom has some diagonal, so none fits a top that has them all.
            let mut block = [Half::MAX; BLOCK];
            block[..tops.len()].copy_from_slice(tops);
            fill::<S, BYTES>(simd, tables, &block);
        }
    }

    // Counting bits costs more than looking them up, so four answers are first added bit by bit.
    let zero = u64x4::splat(simd, 0);
    let (mut ones, mut twos, mut fours_counted) = (zero, zero, zero);
    let (groups, rest) = bottoms.as_chunks::<4>();
    for group in groups {
        let mut carries = [zero; 2];
        for (carry, &[a, b]) in carries.iter_mut().zip(group.as_chunks().0) {
            let (a, b) =
                (fitting::<S, BYTES>(simd, tables, a), fitting::<S, BYTES>(simd, tables, b));
            *carry = add_bits(&mut ones, a, b);
        }
        fours_counted += add_bits(&mut twos, carries[0], carries[1]).count_ones();
    }
    let mut count = (fours_counted << 2) + (twos.count_ones() << 1) + ones.count_ones();
    for &bottom in rest {
        count += fitting::<S, BYTES>(simd, tables, bottom).count_ones();
    }
    count.reduce_sum()
}

/// A full adder for each bit: adds `a` and `b` to `sum`, and returns the carries.
#[inline(always)]
fn add_bits<S: Simd>(sum: &mut u64x4<S>, a: u64x4<S>, b: u64x4<S>) -> u64x4<S> {
    let carries = a & b | (a ^ b) & *sum;
    *sum ^= a ^ b;
    carries
}

/// One bit for each top that fits `bottom`.
#[inline(always)]
fn fitting<S: Simd, const BYTES: usize>(simd: S, tables: &Tables, bottom: Half) -> u64x4<S> {
    let mut fitting = u64x4::splat(simd, u64::MAX);
    for byte in 0..BYTES {
        let value = usize::from((bottom >> (8 * byte)) as u8);
        fitting &= u64x4::from_slice(simd, &tables.0[byte][value..value + 4]);
    }
    fitting
}

/// Turns halves that list their diagonals into diagonals that list their halves, and tabulates
/// those. Each lane transposes 64 × 64 bits: first whole bytes, then the bits within them.
#[simd]
fn fill<S: Simd, const BYTES: usize>(simd: S, tables: &mut Tables, tops: &[Half; BLOCK]) {
    let zero = u64x4::splat(simd, 0);
    let mut by_byte = [[zero; 8]; BYTES];
    for group in 0..8 {
        let mut words = [zero; 8];
        for (at, word) in words.iter_mut().enumerate() {
            *word = u64x4::from_slice(simd, &tops[32 * group + 4 * at..][..4]);
        }
        transpose::<S, 8>(&mut words);
        for byte in 0..BYTES {
            by_byte[byte][group] = words[byte];
        }
    }

    for (table, mut users) in tables.0.iter_mut().zip(by_byte) {
        transpose::<S, 1>(&mut users);
        // A bottom's diagonals run the other way, hence each `^ 1`.
        let mut avoiding = [[!zero; 8]; 2];
        for (part, avoiding) in avoiding.iter_mut().enumerate() {
            for bit in 0..BITS_A_BYTE / 2 {
                let others = !users[(SPARE_BITS + 3 * part + bit) ^ 1];
                for fewer in 0..1 << bit {
                    avoiding[fewer | 1 << bit] = avoiding[fewer] & others;
                }
            }
        }
        let [low_three, high_three] = avoiding;
        for (entries, high) in table.chunks_exact_mut(32).zip(high_three) {
            for (entry, low) in entries.chunks_exact_mut(4).zip(low_three) {
                (low & high).store_slice(entry);
            }
        }
    }
}

/// Transposes 8 × 8 cells of `CELL` bits, by swapping ever smaller quarters.
#[inline(always)]
fn transpose<S: Simd, const CELL: u32>(words: &mut [u64x4<S>; 8]) {
    swap_quarters(words, [0, 1, 2, 3], 4, 4 * CELL);
    swap_quarters(words, [0, 1, 4, 5], 2, 2 * CELL);
    swap_quarters(words, [0, 2, 4, 6], 1, CELL);
}

#[inline(always)]
fn swap_quarters<S: Simd>(words: &mut [u64x4<S>; 8], firsts: [usize; 4], apart: usize, bits: u32) {
    let lower_halves = u64::MAX / ((1 << bits) + 1);
    for first in firsts {
        let differing = (words[first] >> bits ^ words[first + apart]) & lower_halves;
        words[first] ^= differing << bits;
        words[first + apart] ^= differing;
    }
}
