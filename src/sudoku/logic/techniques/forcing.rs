//! Forcing chains. An assumption that ends in a contradiction is wrong, and what follows from
//! every candidate of a cell, or from every place of a digit in a house, is right.
//!
//! One assumption at a time, followed by singles alone, is the limit of the solver's effort.

use super::Easiest;
use super::trail::{Fact, Found, Moves, Trail, most_facts, with_length};
use crate::sudoku::logic::{Group, Reason, Sheet, Step, Technique};
use crate::sudoku::model::Candidate;

/// A trail has room for every candidate of the board. Trails are kept from one group of cases to
/// the next only while that room stays below this, which is some megabytes.
const MOST_ROOM: usize = 1_000_000;

/// Contradictions on a single digit.
pub fn nishio<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest) {
    contradictions(sheet, Technique::Nishio, easiest);
}

/// Cases that agree, each by a plain chain.
pub fn fixed<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest) {
    agreements(sheet, Technique::ForcingChains, easiest);
}

/// Contradictions and cases in which a move may rest on several earlier ones.
pub fn dynamic<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest) {
    contradictions(sheet, Technique::DynamicChains, easiest);
    agreements(sheet, Technique::DynamicChains, easiest);
}

fn contradictions<const N: usize>(sheet: &Sheet<N>, technique: Technique, easiest: &mut Easiest) {
    let mut trail = Trail::new(sheet, Moves::of(technique));
    for assumed in sheet.all_in(sheet.blanks()) {
        if easiest.must_stop() {
            return;
        }
        for holds in [true, false] {
            let assumption = Fact { candidate: assumed, holds };
            let reach = most_facts(technique.rating(), easiest);
            easiest.spend(trail.follow(assumption, reach));
            let Some(clash) = trail.clash else { continue };
            let proofs = [(&trail, clash), (&trail, clash.opposite())];
            let conclusion = assumption.opposite();
            offer(technique, Reason::Contradiction, proofs.into_iter(), conclusion, easiest);
        }
    }
}

fn agreements<const N: usize>(sheet: &Sheet<N>, technique: Technique, easiest: &mut Easiest) {
    let geometry = sheet.geometry;
    let (reach, room) =
        (most_facts(technique.rating(), easiest), geometry.cell_count() * geometry.side());
    let candidates: Vec<Candidate> = sheet.all_in(sheet.blanks()).collect();
    let place_of = |member| candidates.partition_point(|&earlier| earlier < member);
    // By candidate, where its trail is, if it is kept.
    let mut kept_at = vec![None; candidates.len()];
    let mut trails = Vec::with_capacity(candidates.len().min(MOST_ROOM / room));

    let in_houses = (sheet.every_house())
        .flat_map(|house| sheet.geometry.digits().map(move |digit| Group::House { house, digit }));
    let mut cases = Vec::new();
    for group in sheet.blanks().iter().map(Group::Cell).chain(in_houses) {
        if trails.len() * room > MOST_ROOM {
            trails.clear();
            kept_at.fill(None);
        }
        cases.clear();
        for candidate in sheet.members(group) {
            if easiest.must_stop() {
                return;
            }
            let at = *kept_at[place_of(candidate)].get_or_insert_with(|| {
                let trail = trails.push_mut(Trail::new(sheet, Moves::of(technique)));
                easiest.spend(trail.follow(Fact { candidate, holds: true }, reach));
                trails.len() - 1
            });
            cases.push(at);
        }
        let cases = cases.iter().map(|&at| &trails[at]);
        let Some(shortest) = cases.clone().min_by_key(|trail| trail.found.len()) else { continue };
        for &Found { fact, .. } in &shortest.found {
            if cases.clone().all(|trail| trail.known.contains(fact)) && !easiest.must_stop() {
                let proofs = cases.clone().map(|trail| (trail, fact));
                offer(technique, Reason::EveryCase(group), proofs, fact, easiest);
            }
        }
    }
}

/// Offers `conclusion`, rated by the total size of its proofs.
fn offer<'a, const N: usize>(
    technique: Technique,
    reason: Reason,
    proofs: impl Iterator<Item = (&'a Trail<'a, N>, Fact)>,
    conclusion: Fact,
    easiest: &mut Easiest,
) {
    let (mut facts, most) = (0, most_facts(technique.rating(), easiest));
    for (trail, fact) in proofs {
        let size = trail.size_of_proof(fact);
        easiest.spend(size as u64);
        facts += size;
        if facts > most {
            return;
        }
    }
    easiest.offer(with_length(technique.rating(), facts), || {
        let Fact { candidate, holds } = conclusion;
        let houses = match reason {
            Reason::EveryCase(Group::House { house, .. }) => vec![house],
            _ => Vec::new(),
        };
        Step {
            placed: holds.then_some(candidate),
            removed: if holds { Vec::new() } else { vec![candidate] },
            houses,
            ..Step::new(technique, reason)
        }
    });
}
