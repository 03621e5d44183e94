//! What to try next: the group that has been in the most recent conflicts for its size.

use super::super::bits;
use super::groups::Groups;
use super::literal::Literal;
use crate::random::Random;
use std::ops::Range;

/// The number of conflicts that are remembered, at first and at last. A trap is best found by
/// following the latest conflict, and a way through a large board by weighing many.
const MEMORY: Range<f32> = 20.0..300.0;
const MEMORY_GROWTH: f32 = 0.05;

/// The heat of a group that has been in no conflict. It is not zero, so that size still counts.
const COLD: f32 = 1e-6;

pub struct Guide {
    /// For each group.
    heat: Vec<f32>,
    /// What a conflict adds. It grows, which is the same as the past fading.
    bump: f32,
    memory: f32,
}

impl Guide {
    pub fn new(groups: &Groups, random: Option<&mut Random>) -> Self {
        let mut heat = vec![COLD; groups.len()];
        if let Some(random) = random {
            heat.fill_with(|| COLD * (1.0 + random.fraction() as f32));
        }
        Self { heat, bump: 1.0, memory: MEMORY.start }
    }

    pub fn note_conflict(&mut self, groups: &Groups, involved: &[Literal]) {
        for &literal in involved {
            for seat in groups.seats(literal) {
                self.heat[seat.group as usize] += self.bump;
            }
        }
        self.bump += self.bump / self.memory;
        self.memory = MEMORY.end.min(self.memory + MEMORY_GROWTH);
        if self.bump > 1e20 {
            self.heat.iter_mut().for_each(|heat| *heat = *heat / self.bump + COLD);
            self.bump = 1.0;
        }
    }

    /// Of the best group, the member whose groups are hottest. Nothing, if all have their member.
    #[inline(always)]
    pub fn choose(&self, groups: &Groups, alive: &[u32]) -> Option<Literal> {
        // Positive numbers are in the order of their bits, whose lowest make room for the group.
        let mut best = 0;
        for (group, (&alive, &heat)) in alive.iter().zip(&self.heat).enumerate() {
            let size = alive.count_ones() as f32;
            let score = (heat / (size * size)).to_bits() & !0xffff | group as u32;
            best = best.max(if size > 1.0 { score } else { 0 });
        }
        let group = (best != 0).then_some(best as usize & 0xffff)?;
        bits(alive[group]).map(|place| groups.member(group, place)).max_by_key(|&member| {
            let heats = groups.seats(member).iter().map(|seat| self.heat[seat.group as usize]);
            heats.sum::<f32>().to_bits()
        })
    }
}
