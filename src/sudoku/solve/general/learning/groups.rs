//! A position as an exact cover: groups of literals, of which exactly one is true.
//!
//! | One group for each    | Its members                                          |
//! |-----------------------|------------------------------------------------------|
//! | cell                  | it holds 1, it holds 2, ...                          |
//! | piece and digit       | each of its cells holds the digit; it lacks the digit |
//! | house and digit       | each of its pieces holds the digit                   |
//! | cage                  | it holds this set of digits, or that, ...            |
//! | cage and digit        | it holds the digit; each of its sets that lack it    |

use super::super::bits;
use super::plan::Plan;
use super::trail::Literal;

/// The members that may still be true are the bits of one mask.
pub const MOST_MEMBERS: usize = u32::BITS as usize;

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
    pub fn new(plan: &Plan, candidates: &[u32]) -> Self {
        let side = plan.side;
        let (members, seats, seat_starts) = Default::default();
        let mut groups = Self { variables: 1, members, member_starts: vec![0], seats, seat_starts };
        // Whether each piece holds each digit.
        let mut holds = vec![Literal::FALSE; plan.pieces.len() * side];
        for (&digits, holds) in candidates.iter().zip(holds.chunks_mut(side)) {
            for digit in bits(digits) {
                holds[digit] = if digits == 1 << digit { Literal::TRUE } else { groups.variable() };
            }
            groups.members.extend(&*holds);
            groups.member_starts.push(groups.members.len() as u32);
        }
        let mut places = Vec::new();
        for (piece, cells) in plan.pieces.iter().enumerate().skip(candidates.len()) {
            for digit in
                bits(cells.iter().fold(0, |digits, cell| digits | candidates[cell.index()]))
            {
                places.clear();
                places.extend(cells.iter().map(|cell| holds[cell.index() * side + digit]));
                places.retain(|&place| place != Literal::FALSE);
                holds[piece * side + digit] = match places[..] {
                    [only] => only,
                    _ => {
                        let any = groups.variable();
                        groups.add(places.iter().copied().chain([!any]));
                        any
                    }
                };
            }
        }
        for pieces in &plan.houses {
            for digit in 0..side {
                groups.add(pieces.iter().map(|piece| holds[piece * side + digit]));
            }
        }
        for (piece, sets) in &plan.cages {
            groups.add_cage(&holds[piece * side..][..side], sets);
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

    fn add_cage(&mut self, holds: &[Literal], sets: &[u32]) {
        let is_possible = |set: u32| {
            let ruled_out =
                |digit: usize| if set >> digit & 1 == 1 { Literal::FALSE } else { Literal::TRUE };
            holds.iter().enumerate().all(|(digit, &holds)| holds != ruled_out(digit))
        };
        let possible = sets.iter().filter(|&&set| is_possible(set));
        let sets: Vec<_> = possible.map(|&set| (set, self.variable())).collect();
        self.add(sets.iter().map(|&(_, chosen)| chosen));
        for (digit, &holds) in holds.iter().enumerate() {
            if holds != Literal::FALSE {
                let lacking = sets.iter().filter(|(set, _)| set >> digit & 1 == 0);
                self.add(lacking.map(|&(_, chosen)| chosen).chain([holds]));
            }
        }
    }

    /// Turns the lists of members inside out, by a counting sort.
    fn seat_members(&mut self) {
        let mut ends = vec![0; 2 * self.variables + 1];
        let seated = || self.members.iter().filter(|&&member| member != Literal::FALSE);
        seated().for_each(|member| ends[member.index()] += 1);
        for index in 1..ends.len() {
            ends[index] += ends[index - 1];
        }
        let mut seats = vec![Seat::default(); seated().count()];
        for group in (0..self.len()).rev() {
            for (place, &member) in self.members(group).iter().enumerate() {
                if member != Literal::FALSE {
                    ends[member.index()] -= 1;
                    seats[ends[member.index()] as usize] =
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

    #[inline(always)]
    pub fn seats(&self, literal: Literal) -> &[Seat] {
        let index = literal.index();
        &self.seats[self.seat_starts[index] as usize..self.seat_starts[index + 1] as usize]
    }

    /// The members that are not false from the start.
    pub fn mask(&self, group: usize) -> u32 {
        let members = self.members(group).iter().enumerate();
        members
            .fold(0, |mask, (place, &member)| mask | u32::from(member != Literal::FALSE) << place)
    }
}
