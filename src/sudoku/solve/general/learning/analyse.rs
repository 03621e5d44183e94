//! From a conflict to a clause that prevents it.
//!
//! The conflict's causes cannot all be true. Those that came after the last guess are replaced by
//! their own causes, newest first, until only one is left. The clause says that this one is false
//! or one of the older causes is.

use super::Learner;
use super::trail::{Conflict, Literal, Reason};

#[derive(Default)]
pub struct Analysis {
    /// Its first literal is the one that it will imply, and its second the newest of the rest.
    pub clause: Vec<Literal>,
    /// Every literal that had a part in the conflict.
    pub involved: Vec<Literal>,
    /// The same, by variable.
    is_involved: Vec<bool>,
    causes: Vec<Literal>,
}

impl Analysis {
    /// Returns whether it is new.
    #[inline(always)]
    fn involve(&mut self, literal: Literal) -> bool {
        let is_new = !std::mem::replace(&mut self.is_involved[literal.variable()], true);
        if is_new {
            self.involved.push(literal);
        }
        is_new
    }
}

impl Learner<'_> {
    #[inline(always)]
    pub(super) fn analyse(&self, conflict: Conflict, analysis: &mut Analysis) {
        analysis.is_involved.resize(self.groups.variables, false);
        for literal in analysis.involved.drain(..) {
            analysis.is_involved[literal.variable()] = false;
        }
        analysis.clause.clear();
        analysis.causes.clear();
        analysis.causes.push(!conflict.literal);
        self.causes(conflict.literal, conflict.reason, &mut analysis.causes);

        // A sum may notice late what older guesses have caused.
        let levels = analysis.causes.iter().map(|&cause| self.trail.origin(cause).level);
        let Some(last_level @ 1..) = levels.max() else { return };

        let (mut recent, mut newest_first) = (0, self.trail.literals.iter().rev());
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
            let is_involved = |literal: &&Literal| analysis.is_involved[literal.variable()];
            let &newest = newest_first.find(is_involved).expect("the last guess had a part");
            recent -= 1;
            if recent == 0 {
                break newest;
            }
            self.causes(newest, self.trail.origin(newest).reason, &mut analysis.causes);
        };

        self.shorten(analysis);
        analysis.clause.push(!last);
        let level = |&literal: &Literal| std::cmp::Reverse(self.trail.origin(literal).level);
        analysis.clause.sort_by_key(level);
    }

    /// Drops the literals that the others imply.
    #[inline(always)]
    fn shorten(&self, analysis: &mut Analysis) {
        let Analysis { clause, is_involved, causes, .. } = analysis;
        let is_known = |literal: Literal| {
            is_involved[literal.variable()] || self.trail.origin(literal).level == 0
        };
        let follows = |&cause: &Literal| {
            let mut cause = cause;
            loop {
                if is_known(cause) {
                    return true;
                }
                let Reason::Rival(rival) = self.trail.origin(cause).reason else { return false };
                cause = rival;
            }
        };
        clause.retain(|&literal| {
            let reason = self.trail.origin(literal).reason;
            if matches!(reason, Reason::Guess | Reason::Sum(_)) {
                return true;
            }
            causes.clear();
            self.causes(!literal, reason, causes);
            !causes.iter().all(follows)
        });
    }
}
