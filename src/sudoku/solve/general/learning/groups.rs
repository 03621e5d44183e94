//! A position as an exact cover: groups of literals, of which exactly one is true.
//!
//! | One group for each | Its members                                           |
//! |--------------------|-------------------------------------------------------|
//! | cell               | it holds 1, it holds 2, ...                           |
//! | house and digit    | each of its cells holds the digit                     |
//! | cage               | it holds this set of digits, or that one, ...         |
//! | cage and digit     | each of its cells holds it; each set that lacks it    |

use super::super::bits;
use super::super::plan::Plan;
use super::literal::Literal;
use crate::sudoku::model::Cell;

/// A literal's place in a group.
#[derive(Clone, Copy, Default)]
pub struct Seat {
    pub group: u32,
    pub bit: u32,
}

/// The first groups are the cells, with a member for every digit, so their masks are candidates.
pub struct Groups {
    pub variables: usize,
    members: Vec<Literal>,
    member_starts: Vec<u32>,
    seats: Vec<Seat>,
    seat_starts: Vec<u32>,
}

impl Groups {
    /// What the candidates already decide gets no variable, only a constant.
    pub fn new<'a>(plan: &'a Plan, candidates: &[u32]) -> Self {
        let side = plan.side;
        let (members, seats, seat_starts) = Default::default();
        let mut groups = Self { variables: 1, members, member_starts: vec![0], seats, seat_starts };
        // Whether each cell holds each digit.
        let mut holds = vec![Literal::FALSE; candidates.len() * side];
        for (&digits, holds) in candidates.iter().zip(holds.chunks_mut(side)) {
            for digit in bits(digits) {
                holds[digit] = if digits == 1 << digit { Literal::TRUE } else { groups.variable() };
            }
            groups.members.extend(&*holds);
            groups.member_starts.push(groups.members.len() as u32);
        }
        let places = |cells: &'a [Cell], digit: usize| {
            let holds = &holds;
            cells.iter().map(move |cell| holds[cell.index() * side + digit])
        };
        for house in &plan.houses {
            (0..side).for_each(|digit| groups.add(places(house, digit)));
        }
        for cage in &plan.cages {
            let Some(sets) = &cage.sets else { continue };
            let sets: Vec<_> = sets.iter().map(|&set| (set, groups.variable())).collect();
            groups.add(sets.iter().map(|&(_, chosen)| chosen));
            for digit in 0..side {
                let lacking = sets.iter().filter(|(set, _)| set >> digit & 1 == 0);
                groups.add(places(&cage.cells, digit).chain(lacking.map(|&(_, chosen)| chosen)));
            }
        }
        groups.seat_members();
        groups
    }

    fn variable(&mut self) -> Literal {
        self.variables += 1;
        Literal::of(self.variables - 1)
    }

    fn add(&mut self, members: impl Iterator<Item = Literal>) {
        let start = self.members.len();
        self.members.extend(members.filter(|&member| member != Literal::FALSE));
        if self.members[start..] == [Literal::TRUE] {
            self.members.pop();
        } else {
            self.member_starts.push(self.members.len() as u32);
        }
    }

    /// Turns the lists of members inside out, by a counting sort.
    fn seat_members(&mut self) {
        let mut ends = vec![0; self.variables + 1];
        let seated = || self.members.iter().filter(|&&member| member != Literal::FALSE);
        seated().for_each(|member| ends[member.variable()] += 1);
        for index in 1..ends.len() {
            ends[index] += ends[index - 1];
        }
        let mut seats = vec![Seat::default(); seated().count()];
        for group in (0..self.len()).rev() {
            for (place, &member) in self.members(group).iter().enumerate() {
                if member != Literal::FALSE {
                    ends[member.variable()] -= 1;
                    seats[ends[member.variable()] as usize] =
                        Seat { group: group as u32, bit: 1 << place };
                }
            }
        }
        (self.seats, self.seat_starts) = (seats, ends);
    }

    pub fn len(&self) -> usize {
        self.member_starts.len() - 1
    }

    #[inline(always)]
    pub fn members(&self, group: usize) -> &[Literal] {
        &self.members[self.member_starts[group] as usize..self.member_starts[group + 1] as usize]
    }

    #[inline(always)]
    pub fn member(&self, group: usize, place: usize) -> Literal {
        self.members[self.member_starts[group] as usize + place]
    }

    /// A member is never a denial, so these are the seats of the literal or of its opposite.
    #[inline(always)]
    pub fn seats(&self, literal: Literal) -> &[Seat] {
        let index = literal.variable();
        &self.seats[self.seat_starts[index] as usize..self.seat_starts[index + 1] as usize]
    }

    /// The members that are not false from the start.
    pub fn mask(&self, group: usize) -> u32 {
        let members = self.members(group).iter().enumerate();
        members
            .fold(0, |mask, (place, &member)| mask | u32::from(member != Literal::FALSE) << place)
    }
}
