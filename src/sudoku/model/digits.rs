//! Digits, and sets of them.

use super::LARGEST_SIDE;
use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

/// What a cell can hold: a number from 1 to the board's side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// `None` for 0, which stands for a blank, and for a number that no board has.
    pub fn new(number: u8) -> Option<Self> {
        (1..=LARGEST_SIDE as u8).contains(&number).then(|| Self(number - 1))
    }

    /// The digit whose [`index`](Self::index) this is.
    pub fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// As people count it, from 1.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// Its place in a table and its bit in a set, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Digit({self})")
    }
}

/// A set of digits. Here and in the lane kernel, bit 0 is the digit 1.
///
/// `a | b` is the union, `a & b` the intersection, and `a - b` is `a` without `b`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Digits(u32);

impl Digits {
    pub const NONE: Self = Self(0);
    /// Includes digits that no board has, so it is only for starting an intersection.
    pub const ANY: Self = Self(u32::MAX);

    /// The digits from 1 to `highest`.
    pub fn up_to(highest: usize) -> Self {
        Self((1 << highest) - 1)
    }

    pub fn of(digit: Digit) -> Self {
        Self(1 << digit.0)
    }

    pub fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.0 & 1 == 1
    }

    pub fn without(self, digit: Digit) -> Self {
        self - Self::of(digit)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The lowest digit.
    pub fn first(self) -> Option<Digit> {
        (self.0 != 0).then(|| Digit(self.0.trailing_zeros() as u8))
    }

    /// The one digit, if there is exactly one.
    pub fn only(self) -> Option<Digit> {
        self.first().filter(|_| self.0 & (self.0 - 1) == 0)
    }

    /// In rising order.
    pub fn iter(mut self) -> impl Iterator<Item = Digit> + Clone {
        std::iter::from_fn(move || {
            let lowest = self.first()?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<Digit> for Digits {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, |set, digit| set | Self::of(digit))
    }
}

impl BitOr for Digits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Digits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Digits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Digits {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Digits {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Digit::number)).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bit_0_is_the_digit_1_and_a_blank_is_no_digit() {
        let set: Digits = [1, 3, 25].into_iter().filter_map(Digit::new).collect();
        assert_eq!(set.bits(), 1 | 1 << 2 | 1 << 24);
        assert!(set.iter().map(Digit::number).eq([1, 3, 25]));
        assert_eq!((set.only(), (set - Digits::up_to(24)).only()), (None, Digit::new(25)));
        assert_eq!((Digit::new(0), Digit::new(26), Digits::NONE.only()), (None, None, None));
    }
}
