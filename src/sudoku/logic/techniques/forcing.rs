//! Forcing chains. An assumption that ends in a contradiction is wrong, and what follows from
//! every candidate of a cell, or from every place of a digit in a unit, is right.
//!
//! One assumption at a time, followed by singles alone, is the limit of the solver's effort.

use super::Easiest;
use super::trail::{Fact, Rules, Trail, most_facts, stops, with_length};
use crate::sudoku::logic::sets::{EVERY_DIGIT, cells_in, every_unit};
use crate::sudoku::logic::{Candidate, Group, Position, Reason, Step, Technique};

/// Contradictions on a single digit.
pub fn nishio(position: &Position, easiest: &mut Easiest) {
    let rules = Rules { dynamic: true, ..Rules::ONE_DIGIT };
    contradictions(position, rules, Technique::Nishio, easiest);
}

/// Cases that agree, each by a plain chain.
pub fn fixed(position: &Position, easiest: &mut Easiest) {
    agreements(position, Rules::STATIC, Technique::ForcingChains, easiest);
}

/// Contradictions and cases in which a move may rest on several earlier ones.
pub fn dynamic(position: &Position, easiest: &mut Easiest) {
    let rules = Rules { dynamic: true, ..Rules::STATIC };
    contradictions(position, rules, Technique::DynamicChains, easiest);
    agreements(position, rules, Technique::DynamicChains, easiest);
}

fn contradictions(position: &Position, rules: Rules, technique: Technique, easiest: &mut Easiest) {
    let mut trail = Trail::new(position, rules);
    for assumed in position.among(position.blanks(), EVERY_DIGIT) {
        for holds in [true, false] {
            let assumption = Fact { candidate: assumed, holds };
            trail.follow(assumption, most_facts(technique.rating(), easiest));
            let Some(clash) = trail.clash else { continue };
            let reason = Reason::Contradiction { assumed, holds, clash: clash.candidate };
            let proofs = [(&trail, clash), (&trail, clash.opposite())];
            offer(technique, reason, proofs.into_iter(), assumption.opposite(), easiest);
        }
    }
}

fn agreements(position: &Position, rules: Rules, technique: Technique, easiest: &mut Easiest) {
    let candidates: Vec<Candidate> = position.among(position.blanks(), EVERY_DIGIT).collect();
    let mut trails: Vec<Trail> = candidates.iter().map(|_| Trail::new(position, rules)).collect();
    for (trail, &candidate) in trails.iter_mut().zip(&candidates) {
        trail.follow(Fact { candidate, holds: true }, most_facts(technique.rating(), easiest));
    }
    let trail_of = |member: Candidate| {
        &trails[candidates.partition_point(|c| (c.cell, c.digit) < (member.cell, member.digit))]
    };

    let in_units =
        every_unit().flat_map(|unit| (1..=9).map(move |digit| Group::Unit { unit, digit }));
    for group in cells_in(position.blanks()).map(Group::Cell).chain(in_units) {
        let cases: Vec<&Trail> = position.members(group).map(trail_of).collect();
        let Some(shortest) = cases.iter().min_by_key(|trail| trail.found.len()) else { continue };
        for &(fact, _) in &shortest.found {
            if cases.iter().all(|trail| trail.known.contains(fact)) {
                let proofs = cases.iter().map(|&trail| (trail, fact));
                offer(technique, Reason::EveryCase(group), proofs, fact, easiest);
            }
        }
    }
}

/// Offers `conclusion`, rated by the total size of its proofs.
fn offer<'a>(
    technique: Technique,
    reason: Reason,
    proofs: impl Iterator<Item = (&'a Trail<'a>, Fact)> + Clone,
    conclusion: Fact,
    easiest: &mut Easiest,
) {
    let (mut facts, most) = (0, most_facts(technique.rating(), easiest));
    for (trail, fact) in proofs.clone() {
        facts += trail.proof(fact, &mut |_, _| ());
        if facts > most {
            return;
        }
    }
    easiest.offer(with_length(technique.rating(), facts), || {
        let mut links = Vec::new();
        for arrow in proofs.flat_map(|(trail, fact)| trail.arrows(fact)) {
            if !links.contains(&arrow) {
                links.push(arrow);
            }
        }
        let Fact { candidate, holds } = conclusion;
        let units = match reason {
            Reason::EveryCase(Group::Unit { unit, .. }) => vec![unit],
            _ => Vec::new(),
        };
        Step {
            placed: holds.then_some(candidate),
            removed: if holds { Vec::new() } else { vec![candidate] },
            pattern: stops(&links).into_iter().filter(|&stop| stop != candidate).collect(),
            units,
            links,
            ..Step::new(technique, reason)
        }
    });
}
