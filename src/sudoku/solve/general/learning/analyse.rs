//! From a conflict to a clause that prevents it.
//!
//! The conflict's causes cannot all be true. Those that came after the last guess are replaced by
//! their own causes, newest first, until only one is left. The clause says that this one is false
//! or one of the older causes is.

use super::Learner;
use super::literal::Literal;
use super::trail::{Conflict, Reason};
use fearless_simd::prelude::*;

#[derive(Default)]
pub struct Analysis {
    /// The newest literal first. It is empty if no guess is to blame.
    pub clause: Vec<Literal>,
    /// Every literal that had a part in the conflict.
    pub involved: Vec<Literal>,
    /// The same, by variable.
    is_involved: Vec<bool>,
    /// True literals that are yet to be looked at.
    causes: Vec<Literal>,
}

impl Analysis {
    fn clear(&mut self, variables: usize) {
        self.is_involved.resize(variables, false);
        for literal in self.involved.drain(..) {
            self.is_involved[literal.variable()] = false;
        }
        self.clause.clear();
        self.causes.clear();
    }

    /// Returns whether it is new.
    fn involve(&mut self, literal: Literal) -> bool {
        let is_new = !std::mem::replace(&mut self.is_involved[literal.variable()], true);
        if is_new {
            self.involved.push(literal);
        }
        is_new
    }
}

impl<S: Simd> Learner<'_, S> {
    pub(super) fn analyse(&mut self, simd: S, conflict: Conflict, analysis: &mut Analysis) {
        analysis.clear(self.trail.groups.variables);
        analysis.causes.push(!conflict.literal);
        self.list_causes(simd, conflict.literal, conflict.reason, &mut analysis.causes);
        // A sum may notice late what older guesses have caused.
        let levels = analysis.causes.iter().map(|&cause| self.trail.origin(cause).level);
        let Some(last_level @ 1..) = levels.max() else { return };

        let (mut recent, mut place) = (0, self.trail.literals.len());
        let last = loop {
            while let Some(cause) = analysis.causes.pop() {
                let origin = self.trail.origin(cause);
                if origin.level == 0 || !analysis.involve(cause) {
                    continue;
                }
                match origin.reason {
                    _ if origin.level == last_level => recent += 1,
                    // One placed digit rules out many, so it makes a shorter clause than they do.
                    Reason::Rival(rival) => analysis.causes.push(rival),
                    _ => analysis.clause.push(!cause),
                }
            }
            let is_involved = |literal: &Literal| analysis.is_involved[literal.variable()];
            let newest = self.trail.literals[..place].iter().rposition(is_involved);
            place = newest.expect("a recent cause is on the trail");
            let newest = self.trail.literals[place];
            recent -= 1;
            if recent == 0 {
                break newest;
            }
            self.list_causes(simd, newest, self.trail.origin(newest).reason, &mut analysis.causes);
        };

        let Analysis { clause, is_involved, .. } = analysis;
        clause.retain(|&literal| !self.follows(!literal, is_involved));
        clause.push(!last);
        clause.sort_by_key(|&literal| std::cmp::Reverse(self.trail.origin(literal).level));
    }

    /// Lists the true literals that gave the reason for `literal`.
    #[inline(always)]
    fn list_causes(
        &mut self,
        simd: S,
        literal: Literal,
        reason: Reason,
        causes: &mut Vec<Literal>,
    ) {
        let others = match reason {
            Reason::Guess => return,
            Reason::Rival(rival) => return causes.push(rival),
            Reason::Sum(note) => {
                return self.summing.explain(simd, literal, note, &self.trail, causes);
            }
            Reason::Last(group) => self.trail.groups.members(group as usize),
            Reason::Clause(clause) => self.clauses.literals(clause),
        };
        causes.extend(others.iter().filter(|&&other| other != literal).map(|&other| !other));
    }

    /// Whether a cause follows from the others, so that the clause can do without it.
    fn follows(&self, cause: Literal, is_involved: &[bool]) -> bool {
        let others = match self.trail.origin(cause).reason {
            Reason::Last(group) => self.trail.groups.members(group as usize),
            Reason::Clause(clause) => self.clauses.literals(clause),
            _ => return false,
        };
        others.iter().all(|&other| {
            let origin = self.trail.origin(other);
            let has_involved_rival =
                matches!(origin.reason, Reason::Rival(rival) if is_involved[rival.variable()]);
            origin.level == 0 || is_involved[other.variable()] || has_involved_rival
        })
    }
}
