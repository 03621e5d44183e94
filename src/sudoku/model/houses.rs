//! Houses, and sets of them.

/// Cells that hold every digit once between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    pub(in crate::sudoku) fn new(index: usize) -> Self {
        Self(index as u8)
    }

    /// Its place among a geometry's houses, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// In the order in which a geometry numbers its houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseKind {
    Row,
    Column,
    /// One that only a variant has, such as a diagonal.
    Extra,
    /// One of the regions that the board is divided into, whatever their shape.
    Box,
}

/// A set of houses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Houses(u128);

impl Houses {
    /// The most houses that a board can have.
    pub const CAPACITY: usize = u128::BITS as usize;

    pub fn of(house: House) -> Self {
        Self(1 << house.0)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// In the order of their numbers.
    pub fn iter(mut self) -> impl Iterator<Item = House> {
        std::iter::from_fn(move || {
            let first = House(self.0.trailing_zeros() as u8);
            self.0 &= self.0.checked_sub(1)?;
            Some(first)
        })
    }

    pub fn contains(self, house: House) -> bool {
        self.0 >> house.0 & 1 == 1
    }

    /// Whether the two sets share a house.
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The first house that is in one of the sets and not in the other.
    pub fn first_difference(self, other: Self) -> Option<House> {
        (self != other).then(|| House((self.0 ^ other.0).trailing_zeros() as u8))
    }
}

impl FromIterator<House> for Houses {
    fn from_iter<I: IntoIterator<Item = House>>(houses: I) -> Self {
        Self(houses.into_iter().fold(0, |set, house| set | 1 << house.0))
    }
}
