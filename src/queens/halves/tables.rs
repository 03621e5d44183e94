//! Compares 256 narrow top halves with one bottom half in four lookups.

use crate::queens::board::low_bits;
use crate::queens::lanes::{LANES, load};
use fearless_simd::{prelude::*, u8x32, u32x8, u64x4};
use fearless_simd_macros::simd;

/// The tops that one set of tables holds: one for each bit of a vector.
pub const BLOCK: usize = 256;
/// The bytes of an entry, and of a table.
const ENTRY: usize = BLOCK / 8;
const TABLE: usize = 256 * ENTRY;
/// The vectors of bottoms whose offsets are worked out at a time.
const BATCH: usize = 32;

/// Where eight bottoms have their entries, each from the start of its table. A word has two 16-bit
/// offsets, as taking it apart is cheaper than a second load: first come those for bytes 0 and 2,
/// then those for 1 and 3.
type Offsets = [[u32; LANES]; 2];

#[repr(C, align(64))]
pub struct Tables {
    offsets: [Offsets; BATCH],
    /// For each byte of a bottom and each value of it, the tops that avoid its diagonals. The
    /// unused end spares every 16-bit offset its bounds check.
    entries: [u8; 3 * TABLE + (1 << 16) + ENTRY],
}

impl Default for Tables {
    fn default() -> Self {
        Self { entries: [0; _], offsets: [Offsets::default(); _] }
    }
}

/// Counts the pairs, among at most [`BLOCK`] `tops` and all `bottoms`, that share none of the
/// diagonals that are `live` for the bottoms.
#[simd]
pub fn count_pairs<S: Simd>(
    simd: S,
    tables: &mut Tables,
    tops: &[u32],
    bottoms: &[u32],
    live: u32,
) -> u64 {
    fill(simd, tables, tops, live);

    // Counting bits costs more than looking them up, so eight answers are first added bit by bit.
    let zero = u64x4::splat(simd, 0);
    let (mut ones, mut twos, mut fours, mut eights_counted) = (zero, zero, zero, zero);
    let (eights, rest) = bottoms.as_chunks::<LANES>();
    for batch in eights.chunks(BATCH) {
        for (at, eight) in tables.offsets.iter_mut().zip(batch) {
            *at = offsets(load(simd, eight), live);
        }
        for at in &tables.offsets[..batch.len()] {
            let mut carried_fours = [zero; 2];
            for (four, carried) in carried_fours.iter_mut().enumerate() {
                let mut carried_twos = [zero; 2];
                for (two, carried) in carried_twos.iter_mut().enumerate() {
                    let lane = 4 * four + 2 * two;
                    let a = fitting(simd, tables, at, lane);
                    *carried = add_bits(&mut ones, [a, fitting(simd, tables, at, lane + 1)]);
                }
                *carried = add_bits(&mut twos, carried_twos);
            }
            eights_counted += add_bits(&mut fours, carried_fours).count_ones();
        }
    }
    let mut count = eights_counted;
    for digit in [fours, twos, ones] {
        count = (count << 1) + digit.count_ones();
    }
    for &bottom in rest {
        count += fitting(simd, tables, &offsets(u32x8::splat(simd, bottom), live), 0).count_ones();
    }
    count.reduce_sum()
}

#[inline(always)]
fn offsets<S: Simd>(bottoms: u32x8<S>, live: u32) -> Offsets {
    let even = (bottoms & (live & 0x00ff_00ff)) << ENTRY.ilog2();
    let odd = (bottoms & (live & 0xff00_ff00)) >> (8 - ENTRY.ilog2());
    [even.to_array(), odd.to_array()]
}

/// A full adder for each bit: adds `a` and `b` to `sum`, and returns the carries.
#[inline(always)]
fn add_bits<S: Simd>(sum: &mut u64x4<S>, [a, b]: [u64x4<S>; 2]) -> u64x4<S> {
    let carries = a & b | (a ^ b) & *sum;
    *sum ^= a ^ b;
    carries
}

/// One bit for each top that fits the bottom in `lane`.
#[inline(always)]
fn fitting<S: Simd>(simd: S, tables: &Tables, [even, odd]: &Offsets, lane: usize) -> u64x4<S> {
    let (even, odd) = (even[lane], odd[lane]);
    let mut fitting = u64x4::splat(simd, u64::MAX);
    for (byte, offset) in
        [even & 0xffff, odd & 0xffff, even >> 16, odd >> 16].into_iter().enumerate()
    {
        let start = byte * TABLE + offset as usize;
        // As words, since the portable level would otherwise go byte by byte.
        let entry = u8x32::from_slice(simd, &tables.entries[start..start + ENTRY]);
        fitting &= entry.bitcast::<u64x4<S>>();
    }
    fitting
}

/// Turns halves that list their diagonals into diagonals that list their halves, and tabulates
/// those. Each lane transposes 32 × 32 bits: first whole bytes, then the bits within them.
#[simd]
fn fill<S: Simd>(simd: S, tables: &mut Tables, tops: &[u32], live: u32) {
    let mut padded;
    let block: &[u32; BLOCK] = if let Ok(block) = tops.try_into() {
        block
    } else {
        padded = [0; BLOCK];
        padded[..tops.len()].copy_from_slice(tops);
        &padded
    };
    let zero = u32x8::splat(simd, 0);
    let mut by_byte = [[zero; 8]; 4];
    for group in 0..8 {
        let mut words = [zero; 4];
        for (at, word) in words.iter_mut().enumerate() {
            *word = load(simd, &block[LANES * (8 * at + group)..]);
        }
        swap_quarters(&mut words, 2, 16);
        swap_quarters(&mut words, 1, 8);
        for byte in 0..4 {
            by_byte[byte][group] = words[byte];
        }
    }

    // The tops were dealt to the lanes in turn.
    let present = std::array::from_fn(|lane| low_bits((tops.len() + LANES - 1 - lane) / LANES));
    let present = u32x8::simd_from(simd, present);
    let tables = tables.entries.chunks_exact_mut(TABLE);
    for ((table, mut users), live) in tables.zip(by_byte).zip(live.to_le_bytes()) {
        swap_quarters(&mut users, 4, 4);
        swap_quarters(&mut users, 2, 2);
        swap_quarters(&mut users, 1, 1);
        tabulate(table, present, &users, live);
    }
}

/// Fills the `table` of one byte, given the `users` of each of its bits among the tops `present`.
/// It goes in rows of eight entries, and skips a row if it is for a bit that is not `live`.
#[inline(always)]
fn tabulate<S: Simd>(table: &mut [u8], present: u32x8<S>, users: &[u32x8<S>; 8], live: u8) {
    // A bottom's diagonals run the other way, hence each `^ 1`.
    let mut first_row = [present; 8];
    for bit in 0..3 {
        for fewer in 0..1 << bit {
            first_row[fewer | 1 << bit] = first_row[fewer] & !users[bit ^ 1];
        }
    }
    let (live, mut row, mut avoiding) = (usize::from(live >> 3), 0, present);
    loop {
        let entries = table[8 * ENTRY * row..][..8 * ENTRY].chunks_exact_mut(ENTRY);
        for (entry, first) in entries.zip(first_row) {
            (first & avoiding).bitcast::<u8x32<S>>().store_slice(entry);
        }
        // The next subset of `live` is an earlier one and one bit more.
        row = row.wrapping_sub(live) & live;
        if row == 0 {
            return;
        }
        let (earlier, bit) = (row & (row - 1), 3 + row.trailing_zeros() as usize);
        let earlier = u8x32::from_slice(present.simd, &table[8 * ENTRY * earlier..][..ENTRY]);
        avoiding = earlier.bitcast::<u32x8<S>>() & !users[bit ^ 1];
    }
}

/// One round of a transposition: words that are `apart` swap cells of so many `bits`.
#[inline(always)]
fn swap_quarters<S: Simd, const N: usize>(words: &mut [u32x8<S>; N], apart: usize, bits: u32) {
    let lower_halves = u32::MAX / ((1 << bits) + 1);
    for pair in 0..N / 2 {
        let first = pair + pair / apart * apart;
        let differing = (words[first] >> bits ^ words[first + apart]) & lower_halves;
        words[first] ^= differing << bits;
        words[first + apart] ^= differing;
    }
}
