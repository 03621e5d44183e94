//! X-chains, XY-chains and alternating chains. If one candidate being false makes another true,
//! then one of the two holds, and whatever is a rival of both is false.

use super::Easiest;
use super::trail::{Moves, Sieve, Trail, Web, most_facts, with_length};
use crate::sudoku::logic::{Rating, Reason, Sheet, Step, Technique};
use crate::sudoku::model::{Candidate, Cells, Digits};

/// The lowest rating of an X- or XY-chain whose ends are rivals, which closes it into a loop.
pub const SIMPLE_LOOP: Rating = Rating(65);

/// The most facts in a chain. Longer arguments are left to the forcing chains.
const LONGEST: usize = 24;

pub fn find<'a, const N: usize>(
    sheet: &'a Sheet<N>,
    technique: Technique,
    easiest: &mut Easiest<'a, N>,
) {
    let sieve = easiest.sieve(sheet);
    if technique == Technique::AlternatingChain {
        return search(&sieve.web, &sieve, technique, easiest);
    }
    let digits = if technique == Technique::XChain { easiest.changed.digits } else { Digits::ANY };
    if !digits.is_empty() && sieve.has_starts() {
        search(&Web::new(sheet, Moves::of(technique), digits), &sieve, technique, easiest);
    }
}

fn search<const N: usize>(
    web: &Web<N>,
    sieve: &Sieve<N>,
    technique: Technique,
    easiest: &mut Easiest<N>,
) {
    let mixed = Technique::AlternatingChain.rating();
    let (as_loop, as_chain) = match technique {
        Technique::XChain => (SIMPLE_LOOP, SIMPLE_LOOP.plus(1)),
        Technique::XyChain => (SIMPLE_LOOP, mixed),
        _ => (mixed, mixed),
    };
    let (sheet, mut trail) = (web.sheet, Trail::new(web));
    for &from in web.candidates().iter().filter(|&&from| sieve.may_start_chain(from)) {
        if easiest.must_stop() {
            return;
        }
        let reach = most_facts(as_loop, easiest).min(LONGEST);
        easiest.spend(trail.follow(web.denial(from), reach));

        let ends = trail.found().iter().filter(|&&node| node.holds() && trail.depth(node) > 2);
        for &node in ends {
            let (to, facts) = (web.fact(node).candidate, trail.depth(node));
            let step = || Step::new(technique, Reason::Chain { from, to });
            if to == from {
                let rating = with_length(as_chain, facts);
                easiest.offer(rating, || Step { placed: Some(to), ..step() });
                continue;
            }
            let (cells, digits) = common_rivals(sheet, from, to);
            let mut removed = sheet.among(cells, digits).peekable();
            if removed.peek().is_some() {
                // An open chain also counts the removed candidate, as true and as false.
                let rating = if are_rivals(sheet, from, to) {
                    with_length(as_loop, facts)
                } else {
                    with_length(as_chain, facts + 2)
                };
                easiest.offer(rating, || Step { removed: removed.collect(), ..step() });
            }
        }
    }
}

fn are_rivals<const N: usize>(sheet: &Sheet<N>, a: Candidate, b: Candidate) -> bool {
    a.cell == b.cell || (a.digit == b.digit && sheet.peers(a.cell).contains(b.cell))
}

/// Cells and digits whose every combination is a rival of both candidates.
fn common_rivals<const N: usize>(
    sheet: &Sheet<N>,
    a: Candidate,
    b: Candidate,
) -> (Cells<N>, Digits) {
    if a.digit == b.digit {
        (sheet.peers(a.cell) & sheet.peers(b.cell), Digits::of(a.digit))
    } else if a.cell == b.cell {
        (Cells::of(a.cell), sheet.digits(a.cell).without(a.digit).without(b.digit))
    } else {
        // The mirror image, in the other cell, is found from the chain's other end.
        (Cells::of(a.cell) & sheet.peers(b.cell), Digits::of(b.digit))
    }
}
