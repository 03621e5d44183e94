//! Forcing chains. An assumption that ends in a contradiction is wrong, and what follows from
//! every candidate of a cell, or from every place of a digit in a house, is right.
//!
//! One assumption at a time, followed by singles alone, is the limit of the solver's effort.

use super::Easiest;
use super::trail::{Fact, Found, Moves, Trail, most_facts, stops, with_length};
use crate::sudoku::logic::{Group, Reason, Sheet, Step, Technique};
use crate::sudoku::model::Candidate;

/// Cases need a trail for each candidate, each with room for every candidate of the board. Where
/// that product passes this, which is some tens of megabytes, the effort is too great. No board up
/// to 13×13 can reach it.
const MOST_ROOM: usize = 5_000_000;

/// Contradictions on a single digit.
pub fn nishio<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest) {
    let moves = Moves { dynamic: true, ..Moves::ONE_DIGIT };
    contradictions(sheet, moves, Technique::Nishio, easiest);
}

/// Cases that agree, each by a plain chain.
pub fn fixed<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest) {
    agreements(sheet, Moves::STATIC, Technique::ForcingChains, easiest);
}

/// Contradictions and cases in which a move may rest on several earlier ones.
pub fn dynamic<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest) {
    let moves = Moves { dynamic: true, ..Moves::STATIC };
    contradictions(sheet, moves, Technique::DynamicChains, easiest);
    agreements(sheet, moves, Technique::DynamicChains, easiest);
}

fn contradictions<const N: usize>(
    sheet: &Sheet<N>,
    moves: Moves,
    technique: Technique,
    easiest: &mut Easiest,
) {
    let mut trail = Trail::new(sheet, moves);
    for assumed in sheet.all_in(sheet.blanks()) {
        if easiest.must_stop() {
            return;
        }
        for holds in [true, false] {
            let assumption = Fact { candidate: assumed, holds };
            let reach = most_facts(technique.rating(), easiest);
            easiest.spend(trail.follow(assumption, reach));
            let Some(clash) = trail.clash else { continue };
            let reason = Reason::Contradiction { assumed, holds, clash: clash.candidate };
            let proofs = [(&trail, clash), (&trail, clash.opposite())];
            offer(technique, reason, proofs.into_iter(), assumption.opposite(), easiest);
        }
    }
}

fn agreements<const N: usize>(
    sheet: &Sheet<N>,
    moves: Moves,
    technique: Technique,
    easiest: &mut Easiest,
) {
    let candidates: Vec<Candidate> = sheet.all_in(sheet.blanks()).collect();
    if candidates.len() * sheet.geometry.cell_count() * sheet.geometry.side() > MOST_ROOM {
        return easiest.spend(u64::MAX);
    }
    let mut trails = Vec::with_capacity(candidates.len());
    for &candidate in &candidates {
        if easiest.must_stop() {
            return;
        }
        let trail = trails.push_mut(Trail::new(sheet, moves));
        let reach = most_facts(technique.rating(), easiest);
        easiest.spend(trail.follow(Fact { candidate, holds: true }, reach));
    }
    let trail_of = |member| &trails[candidates.partition_point(|&earlier| earlier < member)];

    let in_houses = (sheet.every_house())
        .flat_map(|house| sheet.geometry.digits().map(move |digit| Group::House { house, digit }));
    let mut cases: Vec<&Trail<N>> = Vec::new();
    for group in sheet.blanks().iter().map(Group::Cell).chain(in_houses) {
        if easiest.must_stop() {
            return;
        }
        cases.clear();
        cases.extend(sheet.members(group).map(trail_of));
        let Some(shortest) = cases.iter().min_by_key(|trail| trail.found.len()) else { continue };
        for &Found { fact, .. } in &shortest.found {
            if cases.iter().all(|trail| trail.known.contains(fact)) {
                let proofs = cases.iter().map(|&trail| (trail, fact));
                offer(technique, Reason::EveryCase(group), proofs, fact, easiest);
            }
        }
    }
}

/// Offers `conclusion`, rated by the total size of its proofs.
fn offer<'a, const N: usize>(
    technique: Technique,
    reason: Reason,
    proofs: impl Iterator<Item = (&'a Trail<'a, N>, Fact)> + Clone,
    conclusion: Fact,
    easiest: &mut Easiest,
) {
    let (mut facts, most) = (0, most_facts(technique.rating(), easiest));
    for (trail, fact) in proofs.clone() {
        let size = trail.proof(fact, &mut |_, _| ());
        easiest.spend(size as u64);
        facts += size;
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
        let houses = match reason {
            Reason::EveryCase(Group::House { house, .. }) => vec![house],
            _ => Vec::new(),
        };
        Step {
            placed: holds.then_some(candidate),
            removed: if holds { Vec::new() } else { vec![candidate] },
            pattern: stops(&links).into_iter().filter(|&stop| stop != candidate).collect(),
            houses,
            links,
            ..Step::new(technique, reason)
        }
    });
}
