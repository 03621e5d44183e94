//! X-chains, XY-chains and alternating chains. If one candidate being false makes another true,
//! then one of the two holds, and whatever is a rival of both is false.

use super::Easiest;
use super::trail::{Fact, Rules, Trail, most_facts, stops, with_length};
use crate::sudoku::logic::sets::{Cells, Digits, EVERY_DIGIT, digit_bit, peers};
use crate::sudoku::logic::{Candidate, Position, Rating, Reason, Step, Technique};

/// The lowest rating of an X- or XY-chain whose ends are rivals, which closes it into a loop.
pub const SIMPLE_LOOP: Rating = Rating(65);

/// The most facts in a chain. Longer arguments are left to the forcing chains.
const LONGEST: usize = 24;

pub fn find(position: &Position, technique: Technique, easiest: &mut Easiest) {
    let mixed = Technique::AlternatingChain.rating();
    let (rules, as_loop, as_chain) = match technique {
        Technique::XChain => (Rules::ONE_DIGIT, SIMPLE_LOOP, SIMPLE_LOOP.plus(1)),
        Technique::XyChain => (Rules::PAIRS, SIMPLE_LOOP, mixed),
        _ => (Rules::STATIC, mixed, mixed),
    };
    let mut trail = Trail::new(position, rules);
    for from in position.among(position.blanks(), EVERY_DIGIT) {
        let reach = most_facts(as_loop, easiest).min(LONGEST);
        trail.follow(Fact { candidate: from, holds: false }, reach);

        for &(end, facts) in trail.found.iter().filter(|(fact, facts)| fact.holds && *facts > 2) {
            let to = end.candidate;
            if to == from {
                let rating = with_length(as_chain, facts);
                easiest.offer(rating, || Step {
                    placed: Some(to),
                    ..step(&trail, technique, from, end)
                });
                continue;
            }
            let (cells, digits) = common_rivals(from, to);
            let mut removed = position.among(cells, digits).peekable();
            if removed.peek().is_some() {
                // An open chain also counts the removed candidate, as true and as false.
                let rating = if are_rivals(from, to) {
                    with_length(as_loop, facts)
                } else {
                    with_length(as_chain, facts + 2)
                };
                easiest.offer(rating, || Step {
                    removed: removed.collect(),
                    ..step(&trail, technique, from, end)
                });
            }
        }
    }
}

fn are_rivals(a: Candidate, b: Candidate) -> bool {
    a.cell == b.cell || a.digit == b.digit && peers(a.cell) >> b.cell & 1 == 1
}

/// Cells and digits whose every combination is a rival of both candidates.
fn common_rivals(a: Candidate, b: Candidate) -> (Cells, Digits) {
    if a.digit == b.digit {
        (peers(a.cell) & peers(b.cell), digit_bit(a.digit))
    } else if a.cell == b.cell {
        (1 << a.cell, EVERY_DIGIT & !digit_bit(a.digit) & !digit_bit(b.digit))
    } else {
        // The mirror image, in the other cell, is found from the chain's other end.
        (1 << a.cell & peers(b.cell), digit_bit(b.digit))
    }
}

fn step(trail: &Trail, technique: Technique, from: Candidate, end: Fact) -> Step {
    let (links, to) = (trail.arrows(end), end.candidate);
    let pattern = stops(&links);
    let mut through: Vec<u8> = pattern.iter().map(|stop| stop.cell).collect();
    through.retain(|&cell| cell != from.cell && cell != to.cell);
    through.dedup();
    Step { pattern, links, ..Step::new(technique, Reason::Chain { from, through, to }) }
}
