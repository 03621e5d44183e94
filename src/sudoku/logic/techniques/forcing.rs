//! Forcing chains. An assumption that ends in a contradiction is wrong, and what follows from
//! every candidate of a cell, or from every place of a digit in a house, is right.
//!
//! One assumption at a time, followed by singles alone, is the limit of the solver's effort.

use super::Easiest;
use super::trail::{Fact, Moves, Node, Trail, Web, most_facts, with_length};
use crate::sudoku::logic::{Group, Reason, Sheet, Step, Technique};
use crate::sudoku::model::Digits;

/// A trail has room for every candidate of the sheet. Trails are kept from one group of cases to
/// the next only while that room stays below this, which is some megabytes.
const MOST_ROOM: usize = 1_000_000;

/// Contradictions on a single digit.
pub fn nishio<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest<N>) {
    if !easiest.changed.digits.is_empty() {
        let web = Web::new(sheet, Moves::of(Technique::Nishio), easiest.changed.digits);
        Search::new(&web, Technique::Nishio).contradictions(easiest);
    }
}

/// Cases that agree, each by a plain chain.
pub fn fixed<'a, const N: usize>(sheet: &'a Sheet<N>, easiest: &mut Easiest<'a, N>) {
    let sieve = easiest.sieve(sheet);
    let groups: Vec<Group> = every_group(sheet).filter(|&group| sieve.may_agree(group)).collect();
    Search::new(&sieve.web, Technique::ForcingChains).agreements(&groups, easiest);
}

/// Contradictions and cases in which a move may rest on several earlier ones.
pub fn dynamic<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest<N>) {
    let web = Web::new(sheet, Moves::of(Technique::DynamicChains), Digits::ANY);
    let mut search = Search::new(&web, Technique::DynamicChains);
    search.contradictions(easiest);
    search.agreements(&every_group(sheet).collect::<Vec<_>>(), easiest);
}

fn every_group<const N: usize>(sheet: &Sheet<N>) -> impl Iterator<Item = Group> {
    let of_house = |house| {
        let digits = sheet.digits_among(sheet.cells_in(house) & sheet.blanks());
        digits.iter().map(move |digit| Group::House { house, digit })
    };
    sheet.blanks().iter().map(Group::Cell).chain(sheet.every_house().flat_map(of_house))
}

struct Search<'a, const N: usize> {
    web: &'a Web<'a, N>,
    technique: Technique,
    /// The one that is being followed.
    trail: Trail<'a, N>,
    /// Those of some true candidates, kept for the cases that they are.
    kept: Vec<Trail<'a, N>>,
    /// By candidate, its place among the `kept`.
    kept_at: Vec<Option<usize>>,
}

impl<'a, const N: usize> Search<'a, N> {
    fn new(web: &'a Web<N>, technique: Technique) -> Self {
        let kept_at = vec![None; web.candidates().len()];
        Self { web, technique, trail: Trail::new(web), kept: Vec::new(), kept_at }
    }

    fn has_room(&self) -> bool {
        self.kept.len() * self.kept_at.len() <= MOST_ROOM
    }

    /// Keeps the trail just followed, and returns its place.
    fn keep(&mut self, assumed: Node) -> usize {
        self.kept.push(self.trail.compact());
        *self.kept_at[assumed.candidate()].insert(self.kept.len() - 1)
    }

    fn contradictions(&mut self, easiest: &mut Easiest<N>) {
        let Self { web, technique, .. } = *self;
        // By node. If an assumption leads to no clash, neither does anything that follows from it.
        let mut is_harmless = vec![false; 2 * web.candidates().len()];
        for candidate in 0..web.candidates().len() {
            if easiest.must_stop() {
                return;
            }
            for assumed in [true, false].map(|holds| Node::of(candidate, holds)) {
                if is_harmless[assumed.index()] {
                    continue;
                }
                let (trail, most) = (&mut self.trail, most_facts(technique.rating(), easiest));
                easiest.spend(trail.follow(assumed, most));
                if let Some(clash) = trail.clash {
                    let proofs = [(&*trail, clash), (&*trail, clash.opposite())].into_iter();
                    if may_fit(proofs.clone(), most) {
                        let conclusion = web.fact(assumed.opposite());
                        offer(technique, Reason::Contradiction, proofs, conclusion, easiest);
                    }
                } else if trail.is_complete {
                    trail.found().iter().for_each(|node| is_harmless[node.index()] = true);
                }
                if technique == Technique::DynamicChains && assumed.holds() && self.has_room() {
                    self.keep(assumed);
                }
            }
        }
    }

    fn agreements(&mut self, groups: &[Group], easiest: &mut Easiest<N>) {
        let Self { web, technique, .. } = *self;
        let (sheet, reach) = (web.sheet, most_facts(technique.rating(), easiest));
        self.kept.iter_mut().for_each(|trail| trail.shorten(reach));
        let mut cases = Vec::new();
        for &group in groups {
            if !self.has_room() {
                self.kept.clear();
                self.kept_at.fill(None);
            }
            cases.clear();
            for candidate in sheet.members(group) {
                if easiest.must_stop() {
                    return;
                }
                let assumed = web.denial(candidate).opposite();
                cases.push(self.kept_at[assumed.candidate()].unwrap_or_else(|| {
                    easiest.spend(self.trail.follow(assumed, reach));
                    self.keep(assumed)
                }));
            }
            let cases = cases.iter().map(|&at| &self.kept[at]);
            let Some(shortest) = cases.clone().min_by_key(|it| it.found().len()) else { continue };
            let most = most_facts(technique.rating(), easiest);
            for &node in shortest.found() {
                let proofs = cases.clone().map(|trail| (trail, node));
                if may_fit(proofs.clone(), most) && !easiest.must_stop() {
                    offer(technique, Reason::EveryCase(group), proofs, web.fact(node), easiest);
                }
            }
        }
    }
}

/// A quick test of whether these proofs could have at `most` so many facts in all.
fn may_fit<'a, const N: usize>(
    mut proofs: impl Iterator<Item = (&'a Trail<'a, N>, Node)>,
    most: usize,
) -> bool {
    proofs
        .try_fold(most, |left, (trail, node)| left.checked_sub(trail.least_size_of_proof(node)))
        .is_some()
}

/// Offers `conclusion`, rated by the total size of its proofs.
fn offer<'a, const N: usize>(
    technique: Technique,
    reason: Reason,
    proofs: impl Iterator<Item = (&'a Trail<'a, N>, Node)>,
    conclusion: Fact,
    easiest: &mut Easiest<N>,
) {
    let (mut facts, most) = (0, most_facts(technique.rating(), easiest));
    for (trail, node) in proofs {
        let size = trail.size_of_proof(node);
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
