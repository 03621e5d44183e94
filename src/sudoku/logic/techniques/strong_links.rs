//! Skyscrapers, kites, turbot fish and short X-chains: two to four strong links on one digit.
//!
//! A unit is a strong link if the digit's places there fall into two ends, each a cell or a group
//! within one box and one line: if the digit is not at one end, it is at the other. Join links
//! whose ends see each other, and the digit is at one of the two ends left free.

use super::Easiest;
use crate::sudoku::logic::sets::{
    BOXES, Cells, LINES, cells_in, common_peers, digit_bit, every_unit, only_cell, unit_cells,
    units_around,
};
use crate::sudoku::logic::{Candidate, Position, Rating, Reason, Step, Technique};
use std::ops::Range;

pub const FOUR_LINKS: Rating = Rating(58);

struct Link {
    unit: u8,
    from: Cells,
    to: Cells,
    /// The places of the digit that see all of `to`.
    sees_to: Cells,
    /// The links that can come next, by index.
    followers: Range<usize>,
}

struct Search<'a> {
    position: &'a Position,
    digit: u8,
    length: usize,
    links: &'a [Link],
    followers: &'a [usize],
    chain: Vec<&'a Link>,
}

pub fn find(position: &Position, length: usize, easiest: &mut Easiest) {
    let (mut links, mut followers) = (Vec::new(), Vec::new());
    for digit in 1..=9 {
        list_links(position, digit, &mut links);
        followers.clear();
        for index in 0..links.len() {
            let (first, Link { from, sees_to, .. }) = (followers.len(), &links[index]);
            let can_follow = |&next: &usize| links[next].from & (!sees_to | from) == 0;
            followers.extend((0..links.len()).filter(can_follow));
            links[index].followers = first..followers.len();
        }
        let (links, followers) = (&links[..], &followers[..]);
        let mut search = Search { position, digit, length, links, followers, chain: Vec::new() };
        for link in links {
            search.extend(link, 0, common_peers(link.from) & position.places(digit), easiest);
        }
    }
}

/// Lists every strong link on `digit`, once in each direction.
fn list_links(position: &Position, digit: u8, links: &mut Vec<Link>) {
    links.clear();
    for unit in every_unit() {
        let (places, first) = (position.places_in(unit, digit), links.len());
        let mut split = |one: Cells| {
            if links[first..].iter().all(|link| link.from != one) {
                for (from, to) in [(one, places ^ one), (places ^ one, one)] {
                    let sees_to = common_peers(to) & position.places(digit);
                    links.push(Link { unit, from, to, sees_to, followers: 0..0 });
                }
            }
        };
        match places.count_ones() {
            2 => split(places & (places - 1)),
            3..=6 => (if BOXES.contains(&unit) { LINES } else { BOXES })
                .map(|crossing| places & unit_cells(crossing))
                .filter(|&one| one != 0 && is_group(places ^ one, unit))
                .for_each(split),
            _ => {}
        }
    }
}

/// Whether there are some `cells`, and they share another unit besides `unit`.
fn is_group(cells: Cells, unit: u8) -> bool {
    let holds_all = |other: u8| other != unit && cells & !unit_cells(other) == 0;
    cells_in(cells).next().is_some_and(|first| units_around(first).into_iter().any(holds_all))
}

impl<'a> Search<'a> {
    /// Adds `link` to the chain, whose cells are `used` and whose first end sees `targets`.
    fn extend(&mut self, link: &'a Link, used: Cells, targets: Cells, easiest: &mut Easiest) {
        let used = used | link.from | link.to;
        let targets = targets & !used;
        if targets == 0 {
            return;
        }
        self.chain.push(link);
        if self.chain.len() < self.length {
            let is_last = self.chain.len() + 1 == self.length;
            for &next in &self.followers[link.followers.clone()] {
                let next = &self.links[next];
                if (next.from | next.to) & used == 0 && (!is_last || targets & next.sees_to != 0) {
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
        let grouped = |link: &&Link| only_cell(link.from).and(only_cell(link.to)).is_none();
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
