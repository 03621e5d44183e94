//! Clauses: lists of literals of which one must be true.
//!
//! A clause says nothing while two of its literals are not false. So it watches two, its first,
//! and is looked at only when one of those fails. Going back then needs no work at all.

use super::literal::Literal;
use super::trail::{Conflict, Reason, Trail};

/// Every clause slows deduction, so there is room for few at first. It grows, so that a long
/// search gets on, and has an end, so that memory does: some tens of megabytes.
const FIRST_ROOM: usize = 2000;
const ROOM_GROWTH: usize = 200;
const LAST_ROOM: usize = 50_000;

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another of its literals. While that is true, the clause need not be fetched.
    blocker: Literal,
}

struct Learnt {
    clause: u32,
    /// The number of guesses that its literals depended on. Fewer is better.
    glue: u32,
}

pub struct Clauses {
    /// Each clause's length, and then its literals. A clause is known by its place here.
    store: Vec<Literal>,
    /// The clauses that are rules, and so are never forgotten.
    lasting: Vec<u32>,
    learnt: Vec<Learnt>,
    /// The number of learnt clauses at which half are forgotten.
    room: usize,
    watches: Vec<Vec<Watch>>,
}

impl Clauses {
    pub fn new(variables: usize) -> Self {
        let watches = vec![Vec::new(); 2 * variables];
        Self {
            store: Vec::new(),
            lasting: Vec::new(),
            learnt: Vec::new(),
            room: FIRST_ROOM,
            watches,
        }
    }

    pub fn literals(&self, clause: u32) -> &[Literal] {
        literals_in(&self.store, clause)
    }

    pub fn add_lasting(&mut self, literals: &[Literal]) {
        let clause = self.add(literals);
        self.lasting.push(clause);
    }

    pub fn add_learnt(&mut self, literals: &[Literal], glue: u32) -> u32 {
        let clause = self.add(literals);
        self.learnt.push(Learnt { clause, glue });
        clause
    }

    fn add(&mut self, literals: &[Literal]) -> u32 {
        let clause = self.store.len() as u32;
        self.store.push(Literal(literals.len() as u32));
        self.store.extend(literals);
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
        clause
    }

    /// Keeps the better half of the learnt clauses, if they are too many. No guess may be in force.
    pub fn tidy(&mut self) {
        if self.learnt.len() <= self.room {
            return;
        }
        self.room = LAST_ROOM.min(self.room + ROOM_GROWTH);
        let store = std::mem::take(&mut self.store);
        self.watches.fill(Vec::new());
        for clause in std::mem::take(&mut self.lasting) {
            self.add_lasting(literals_in(&store, clause));
        }
        let mut learnt = std::mem::take(&mut self.learnt);
        learnt.reverse();
        learnt.sort_by_key(|learnt| learnt.glue);
        for Learnt { clause, glue } in learnt[..learnt.len() / 2].iter().rev() {
            self.add_learnt(literals_in(&store, *clause), *glue);
        }
    }

    /// Each clause that watches the literal that has `failed` finds another, or implies its last.
    #[inline(always)]
    pub fn visit(&mut self, failed: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        if self.watches[failed.index()].is_empty() {
            return Ok(());
        }
        let mut watches = std::mem::take(&mut self.watches[failed.index()]);
        let (mut next, mut outcome) = (0, Ok(()));
        while outcome.is_ok()
            && let Some(watch) = watches.get_mut(next)
        {
            next += 1;
            if trail.is_true(watch.blocker) {
                continue;
            }
            let (start, length) =
                (watch.clause as usize + 1, self.store[watch.clause as usize].index());
            let literals = &mut self.store[start..start + length];
            let other = Literal(literals[0].0 ^ literals[1].0 ^ failed.0);
            watch.blocker = other;
            if trail.is_true(other) {
                continue;
            }
            match literals[2..].iter().position(|&literal| !trail.is_false(literal)) {
                Some(place) => {
                    let watched = std::mem::replace(&mut literals[2 + place], failed);
                    (literals[0], literals[1]) = (other, watched);
                    next -= 1;
                    self.watches[watched.index()].push(watches.swap_remove(next));
                }
                None if trail.is_false(other) => {
                    outcome =
                        Err(Conflict { literal: other, reason: Reason::Clause(watch.clause) });
                }
                None => trail.assume(other, Reason::Clause(watch.clause)),
            }
        }
        self.watches[failed.index()] = watches;
        outcome
    }
}

fn literals_in(store: &[Literal], clause: u32) -> &[Literal] {
    &store[clause as usize + 1..][..store[clause as usize].index()]
}
