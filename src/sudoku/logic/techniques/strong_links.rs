//! Skyscrapers, kites, turbot fish and short X-chains: two to four strong links on one digit.
//!
//! A unit is a strong link if the digit's places there fall into two ends, each a cell or a group
//! within one box and one line: if the digit is not at one end, it is at the other. Join links
//! whose ends see each other, and the digit is at one of the two ends left free.

use super::Easiest;
use crate::sudoku::logic::sets::{
    BOXES, Cells, LINES, cells_in, common_peers, digit_bit, every_unit, only_cell, unit_cells,
};
use crate::sudoku::logic::{Candidate, Position, Rating, Reason, Step, Technique};

pub const FOUR_LINKS: Rating = Rating(58);

#[derive(Clone, Copy, PartialEq)]
struct Link {
    unit: u8,
    from: Cells,
    to: Cells,
    /// The places of the digit that see all of `to`.
    sees_to: Cells,
}

struct Search<'a> {
    position: &'a Position,
    digit: u8,
    length: usize,
    links: &'a [Link],
    chain: Vec<Link>,
}

pub fn find(position: &Position, length: usize, easiest: &mut Easiest) {
    for digit in 1..=9 {
        let links = &links_of(position, digit);
        let mut search = Search { position, digit, length, links, chain: Vec::new() };
        for &link in links {
            let targets = common_peers(link.from) & position.places(digit);
            search.extend(link, 0, targets, easiest);
        }
    }
}

/// Every strong link on `digit`, once in each direction.
fn links_of(position: &Position, digit: u8) -> Vec<Link> {
    let mut links = Vec::new();
    for unit in every_unit() {
        let places = position.places_in(unit, digit);
        if places == 0 {
            continue;
        }
        let crossing = if BOXES.contains(&unit) { LINES } else { BOXES };
        let mut add = |from: Cells| {
            let to = places & !from;
            let link = Link { unit, from, to, sees_to: common_peers(to) & position.places(digit) };
            if !links.contains(&link) {
                links.push(link);
            }
        };
        if places.count_ones() == 2 {
            cells_in(places).for_each(|cell| add(1 << cell));
            continue;
        }
        for from in crossing.clone().map(|other| places & unit_cells(other)) {
            let to = places & !from;
            if from != 0 && to != 0 && crossing.clone().any(|other| to & !unit_cells(other) == 0) {
                add(from);
                add(to);
            }
        }
    }
    links
}

impl Search<'_> {
    /// Adds `link` to the chain, whose cells are `used` and whose first end sees `targets`.
    fn extend(&mut self, link: Link, used: Cells, targets: Cells, easiest: &mut Easiest) {
        let used = used | link.from | link.to;
        let targets = targets & !used;
        if targets == 0 {
            return;
        }
        self.chain.push(link);
        if self.chain.len() < self.length {
            for &next in self.links {
                if next.from & !link.sees_to == 0 && (next.from | next.to) & used == 0 {
                    self.extend(next, used, targets, easiest);
                }
            }
        } else if targets & link.sees_to != 0 {
            let (technique, rating) = self.name();
            easiest.offer(rating, || self.step(technique, used, targets & link.sees_to));
        }
        self.chain.pop();
    }

    /// Each further kind of unit adds a tenth, and groups add three.
    fn name(&self) -> (Technique, Rating) {
        let grouped = |link: &Link| only_cell(link.from).and(only_cell(link.to)).is_none();
        let has = |kind: u8| self.chain.iter().any(|link| link.unit / 9 == kind);
        let (both_ways, in_box) = (has(0) && has(1), has(2));
        let extra =
            if self.chain.iter().any(grouped) { 3 } else { u8::from(both_ways) + u8::from(in_box) };
        let technique = match (self.length, extra) {
            (2, 0) => Technique::Skyscraper,
            (2, 3) => Technique::GroupedTurbotFish,
            (2, _) if in_box => Technique::TurbotFish,
            (2, _) => Technique::Kite,
            (3, _) => return (Technique::XChain, Technique::XChain.rating().plus(extra)),
            _ => return (Technique::XChain, FOUR_LINKS.plus(extra)),
        };
        (technique, technique.rating())
    }

    fn step(&self, technique: Technique, used: Cells, targets: Cells) -> Step {
        let Self { position, digit, ref chain, .. } = *self;
        let units: Vec<u8> = chain.iter().map(|link| link.unit).collect();
        let ends = cells_in(chain[0].from | chain[chain.len() - 1].to).collect();
        let stops: Vec<Candidate> = (chain.iter().flat_map(|link| [link.from, link.to]))
            .map(|end| Candidate { cell: end.trailing_zeros() as u8, digit })
            .collect();
        Step {
            removed: position.among(targets, digit_bit(digit)).collect(),
            pattern: position.among(used, digit_bit(digit)).collect(),
            units: units.clone(),
            links: stops.windows(2).map(|pair| (pair[0], pair[1])).collect(),
            ..Step::new(technique, Reason::StrongLinks { digit, units, ends })
        }
    }
}
