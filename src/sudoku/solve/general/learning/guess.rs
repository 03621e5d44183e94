//! What to try next: the group that has been in the most recent conflicts for its size.

use super::super::bits;
use super::groups::Groups;
use super::trail::Literal;
use crate::random::Random;

/// What each conflict leaves of the weight of those before it.
const FADING: f32 = 0.995;

pub struct Guide {
    /// For each group.
    heat: Vec<f32>,
    /// For each variable.
    activity: Vec<f32>,
    /// For each variable, which of its literals was last true.
    pub last: Vec<Literal>,
    /// What a conflict adds. It grows, which is the same as the past fading.
    bump: f32,
}

impl Guide {
    pub fn new(groups: &Groups, random: Option<&mut Random>) -> Self {
        let mut activity = vec![0.0; groups.variables];
        if let Some(random) = random {
            activity.fill_with(|| random.fraction() as f32);
        }
        let last = vec![Literal::FALSE; groups.variables];
        Self { heat: vec![1e-6; groups.len()], activity, last, bump: 1.0 }
    }

    pub fn note_conflict(&mut self, groups: &Groups, involved: &[Literal]) {
        for &literal in involved {
            self.activity[literal.variable()] += self.bump;
            for seat in groups.seats_of_both(literal) {
                self.heat[seat.group as usize] += self.bump;
            }
        }
        self.bump /= FADING;
        if self.bump > 1e20 {
            for score in self.activity.iter_mut().chain(&mut self.heat) {
                *score = *score * 1e-20 + 1e-9;
            }
            self.bump *= 1e-20;
        }
    }

    /// Nothing, if every group has its member.
    #[inline(always)]
    pub fn choose(&self, groups: &Groups, alive: &[u32]) -> Option<Literal> {
        // Positive numbers are in the order of their bits, so the score can carry its group along.
        let mut best = 0;
        for (group, (&alive, &heat)) in alive.iter().zip(&self.heat).enumerate() {
            let size = alive.count_ones() as f32;
            let score = (heat / (size * size)).to_bits() & !0xffff | group as u32;
            best = best.max(if size > 1.0 { score } else { 0 });
        }
        let group = (best != 0).then_some(best as usize & 0xffff)?;
        // What held before the last step back probably still does.
        let members = bits(alive[group]).map(|place| groups.member(group, place));
        members.max_by_key(|&member| {
            (self.last[member.variable()] == member, self.activity[member.variable()].to_bits())
        })
    }
}
