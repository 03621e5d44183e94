//! What to try next: the group that has been in the most recent conflicts for its size.

use super::super::bits;
use super::groups::Groups;
use super::trail::Literal;
use crate::random::Random;
use fearless_simd::prelude::*;

pub struct Guide {
    /// For each group.
    heat: Vec<f32>,
    /// For each variable.
    activity: Vec<f32>,
    /// For each variable, which of its literals was last true.
    pub last: Vec<Literal>,
    /// What a conflict adds. It grows, which is the same as the past fading.
    bump: f32,
    scores: Vec<u32>,
}

impl Guide {
    pub fn new(groups: &Groups, random: Option<&mut Random>) -> Self {
        let mut activity = vec![0.0; groups.variables];
        if let Some(random) = random {
            activity.fill_with(|| random.fraction() as f32);
        }
        let last = vec![Literal::FALSE; groups.variables];
        Self {
            heat: vec![1e-6; groups.len()],
            activity,
            last,
            bump: 1.0,
            scores: vec![0; groups.len()],
        }
    }

    #[inline(always)]
    pub fn note_conflict(&mut self, groups: &Groups, involved: &[Literal]) {
        for &literal in involved {
            self.activity[literal.variable()] += self.bump;
            for seat in groups.seats(literal).iter().chain(groups.seats(!literal)) {
                self.heat[seat.group as usize] += self.bump;
            }
        }
        self.bump /= 0.95;
        if self.bump > 1e20 {
            for score in self.activity.iter_mut().chain(&mut self.heat) {
                *score = *score * 1e-20 + 1e-9;
            }
            self.bump *= 1e-20;
        }
    }

    /// Nothing, if every group has its member.
    #[inline(always)]
    pub fn choose<S: Simd>(&mut self, _: S, groups: &Groups, alive: &[u32]) -> Option<Literal> {
        let mut best = 0;
        for ((score, &alive), &heat) in self.scores.iter_mut().zip(alive).zip(&self.heat) {
            let size = alive.count_ones() as f32;
            *score = if size > 1.0 { (heat / (size * size)).to_bits() } else { 0 };
            best = best.max(*score);
        }
        if best == 0 {
            return None;
        }
        let group = self.scores.iter().position(|&score| score == best)?;
        let members = bits(alive[group]).map(|place| groups.member(group, place));
        members.max_by_key(|member| {
            let variable = member.variable();
            (self.last[variable] == *member, self.activity[variable].to_bits())
        })
    }
}
