//! What a sum says about its cells' candidates, and which missing candidates make it say so.

use super::super::bits;
use super::{Candidates, MOST_CELLS, Sum};

/// The sum of the digits of a set.
#[inline]
pub fn total_of(digits: u32) -> i32 {
    const OF_BYTE: [u8; 256] = {
        let (mut totals, mut set) = ([0; 256], 1usize);
        while set < 256 {
            totals[set] = totals[set & (set - 1)] + set.trailing_zeros() as u8 + 1;
            set += 1;
        }
        totals
    };
    const OF_HIGH_BYTE: [u8; 256] = {
        let (mut totals, mut set) = (OF_BYTE, 1usize);
        while set < 256 {
            totals[set] += 8 * set.count_ones() as u8;
            set += 1;
        }
        totals
    };
    let [low, high, ..] = digits.to_le_bytes();
    i32::from(OF_BYTE[usize::from(low)]) + i32::from(OF_HIGH_BYTE[usize::from(high)])
}

impl Sum {
    /// The candidates that remain, or nothing if the total cannot be made.
    pub fn narrow(&self, candidates: &Candidates) -> Option<Candidates> {
        let count = self.cells.len();
        let mut upright = self.mirrored(candidates, self.added..count);
        self.cap(&mut upright, self.total)?;
        // A floor is a cap on the mirror image.
        let mut reversed = self.mirrored(&upright, 0..count);
        self.cap(&mut reversed, (count * (self.side + 1)) as i32 - self.total)?;
        upright = self.mirrored(&reversed, 0..count);
        self.settle_last_three(&mut upright)?;
        Some(self.mirrored(&upright, self.added..count))
    }

    /// Gives back as many of the `widest` candidates as leave the total out of reach. Those that
    /// stay missing are the reason, and a short reason makes a clause that applies often.
    pub fn widen(&self, candidates: &mut Candidates, widest: &Candidates) {
        for index in 0..self.cells.len() {
            let (digits, all) = (candidates[index], widest[index]);
            let and_above = all & !((digits & digits.wrapping_neg()) - 1);
            let and_below = all & (u32::MAX >> digits.leading_zeros());
            for wider in [all, and_above, and_below] {
                if wider == digits {
                    continue;
                }
                candidates[index] = wider;
                if self.narrow(candidates).is_none() {
                    break;
                }
                candidates[index] = digits;
            }
        }
    }

    #[inline]
    fn mirrored(&self, candidates: &Candidates, cells: std::ops::Range<usize>) -> Candidates {
        let mut mirrored = *candidates;
        for digits in &mut mirrored[cells] {
            *digits = digits.reverse_bits() >> (32 - self.side);
        }
        mirrored
    }

    /// Removes the digits that would pass the total, even with all other cells at their lowest.
    #[inline]
    fn cap(&self, candidates: &mut Candidates, total: i32) -> Option<()> {
        let mut slack = total;
        // A cell can rise by the slack from just below this bit.
        let mut ceilings = [0; MOST_CELLS];
        for part in self.parts() {
            let mut lowest = 0;
            for &digits in &candidates[part.clone()] {
                lowest |= first_free(lowest, digits);
            }
            if lowest >> self.side != 0 {
                return None;
            }
            slack -= total_of(lowest);
            // Without this cell, the others save at most the top of its run of taken digits.
            for index in part {
                ceilings[index] = first_free(lowest, candidates[index]);
            }
        }
        let slack = u32::try_from(slack).ok()?.min(self.side as u32);
        for (digits, ceiling) in candidates[..self.cells.len()].iter_mut().zip(ceilings) {
            *digits &= (ceiling << slack).wrapping_sub(1);
        }
        Some(())
    }

    /// With three cells open or fewer, keeps just the digits that make the total exactly.
    #[inline]
    fn settle_last_three(&self, candidates: &mut Candidates) -> Option<()> {
        let (mut open, mut parts, mut count, mut rest) =
            ([0; MOST_CELLS], [0; MOST_CELLS], 0, self.total);
        for part in self.parts() {
            for index in part.clone() {
                let digits = candidates[index];
                (open[count], parts[count]) = (index, part.start);
                let is_open = digits & (digits - 1) != 0;
                count += usize::from(is_open);
                rest -= if is_open { 0 } else { digits.trailing_zeros() as i32 + 1 };
            }
        }
        let [a, b, c] = [0, 1, 2].map(|place| candidates[open[place]]);
        let differ = |one: usize, other: usize| parts[one] == parts[other];
        let kept = match count {
            0 => return (rest == 0).then_some(()),
            1 => [a & only(rest), 0, 0],
            2 => {
                let [a, b] = pairs(a, b, rest, differ(0, 1));
                [a, b, 0]
            }
            3 => {
                let mut kept = [0; 3];
                for digit in bits(a) {
                    let b = b & !(u32::from(differ(0, 1)) << digit);
                    let c = c & !(u32::from(differ(0, 2)) << digit);
                    let [b, c] = pairs(b, c, rest - digit as i32 - 1, differ(1, 2));
                    kept = [kept[0] | u32::from(b != 0) << digit, kept[1] | b, kept[2] | c];
                }
                kept
            }
            _ => return Some(()),
        };
        for place in 0..count {
            candidates[open[place]] = kept[place];
        }
        (kept[0] != 0).then_some(())
    }
}

/// The lowest digit that is not taken, from the lowest of `digits` up. Adding carries it there.
#[inline]
fn first_free(taken: u32, digits: u32) -> u32 {
    taken.wrapping_add(digits & digits.wrapping_neg()) & !taken
}

/// The set of this number alone, which is empty if it is no digit.
#[inline]
fn only(number: i32) -> u32 {
    1u32.unbounded_shl((number - 1) as u32)
}

/// The digits of `a` and of `b` that have a partner in the other.
#[inline]
fn pairs(a: u32, b: u32, total: i32, differ: bool) -> [u32; 2] {
    let partners = |digits: u32| digits.reverse_bits().unbounded_shr((33 - total) as u32);
    let half = if differ && total % 2 == 0 { only(total / 2) } else { 0 };
    let a = a & partners(b) & !half;
    [a, partners(a)]
}
