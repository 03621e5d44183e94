//! Skyscrapers, kites, turbot fish and short X-chains: two to four strong links on one digit.
//!
//! A house is a strong link if the digit's places there fall into two ends, each a cell or a group
//! within one box and one line: if the digit is not at one end, it is at the other. Join links
//! whose ends see each other, and the digit is at one of the two ends left free.

use super::Easiest;
use crate::sudoku::logic::{Rating, Reason, Sheet, Step, StrongLink, Technique};
use crate::sudoku::model::{Cells, Digit, Digits, House, HouseKind};
use std::ops::Range;

pub const FOUR_LINKS: Rating = Rating(58);

const MOST_LINKS: usize = 4;

struct Link<const N: usize> {
    house: House,
    from: Cells<N>,
    to: Cells<N>,
    /// First the places of the digit that see all of `to`. Then those that might see the far end
    /// after one more link, after two, and so on.
    outlook: [Cells<N>; MOST_LINKS],
    /// The links that can come next, as a range of [`Search::followers`].
    followers: Range<usize>,
}

struct Search<'a, const N: usize> {
    sheet: &'a Sheet<'a, N>,
    digit: Digit,
    length: usize,
    links: &'a [Link<N>],
    /// Indices into `links`.
    followers: &'a [usize],
    chain: Vec<&'a Link<N>>,
}

/// Finds chains of `length` links.
pub fn find<const N: usize>(sheet: &Sheet<N>, length: usize, easiest: &mut Easiest<N>) {
    let (mut links, mut followers) = (Vec::new(), Vec::new());
    for digit in easiest.changed.each_digit(sheet) {
        list_links(sheet, digit, &mut links);
        easiest.spend((links.len() * links.len() / 4) as u64);
        followers.clear();
        for index in 0..links.len() {
            let first = followers.len();
            let in_reach = links[index].outlook[0] - links[index].from;
            if !in_reach.is_empty() {
                let can_follow = |&next: &usize| links[next].from.is_within(in_reach);
                followers.extend((0..links.len()).filter(can_follow));
            }
            links[index].followers = first..followers.len();
        }
        for more in 1..length {
            for index in 0..links.len() {
                let outlooks = followers[links[index].followers.clone()]
                    .iter()
                    .map(|&next| links[next].outlook[more - 1]);
                links[index].outlook[more] = outlooks.fold(Cells::NONE, |all, one| all | one);
            }
        }
        let (links, followers) = (&links[..], &followers[..]);
        let mut search = Search { sheet, digit, length, links, followers, chain: Vec::new() };
        for link in links {
            if easiest.must_stop() {
                return;
            }
            let targets = sheet.common_peers(link.from) & sheet.places(digit);
            search.extend(link, Cells::NONE, targets, easiest);
        }
    }
}

/// Lists every strong link on `digit`, once in each direction.
fn list_links<const N: usize>(sheet: &Sheet<N>, digit: Digit, links: &mut Vec<Link<N>>) {
    let geometry = sheet.geometry;
    links.clear();
    for house in sheet.every_house() {
        let places = sheet.places_in(house, digit);
        let Some(first_place) = places.first() else { continue };
        let first_link = links.len();
        let mut split = |one: Cells<N>| {
            if links[first_link..].iter().all(|link| link.from != one) {
                for (from, to) in [(one, places - one), (places - one, one)] {
                    let sees_to = sheet.common_peers(to) & sheet.places(digit);
                    links.push(Link { house, from, to, outlook: [sees_to; _], followers: 0..0 });
                }
            }
        };
        let later_places = places.without(first_place);
        if later_places.is_empty() {
            continue;
        }
        if later_places.only().is_some() {
            split(later_places);
            continue;
        }
        for crossing in geometry.across(house) {
            let one = places & sheet.cells_in(crossing);
            if !one.is_empty() && is_group(sheet, places - one, house) {
                split(one);
            }
        }
    }
}

/// Whether there are some `cells`, and they share another house besides `house`.
fn is_group<const N: usize>(sheet: &Sheet<N>, cells: Cells<N>, house: House) -> bool {
    let holds_all = |&other: &House| other != house && cells.is_within(sheet.cells_in(other));
    cells.first().is_some_and(|first| sheet.geometry.houses_of(first).iter().any(holds_all))
}

impl<'a, const N: usize> Search<'a, N> {
    /// Adds `link` to the chain, whose cells are `used` and whose first end sees `targets`.
    fn extend(
        &mut self,
        link: &'a Link<N>,
        used: Cells<N>,
        targets: Cells<N>,
        easiest: &mut Easiest<N>,
    ) {
        let used = used | link.from | link.to;
        let targets = targets - used;
        if !targets.meets(link.outlook[self.length - self.chain.len() - 1]) {
            return;
        }
        self.chain.push(link);
        if self.chain.len() < self.length {
            easiest.spend(link.followers.len() as u64);
            for &next in &self.followers[link.followers.clone()] {
                let next = &self.links[next];
                if !used.meets(next.from | next.to) {
                    self.extend(next, used, targets, easiest);
                }
            }
        } else {
            let (technique, rating) = self.name();
            easiest.offer(rating, || self.step(technique, targets & link.outlook[0]));
        }
        self.chain.pop();
    }

    /// Each further kind of house adds a tenth, and groups add three.
    fn name(&self) -> (Technique, Rating) {
        let grouped = |link: &&Link<N>| link.from.only().and(link.to.only()).is_none();
        let has = |kind| self.chain.iter().any(|link| self.sheet.geometry.kind(link.house) == kind);
        let both_ways = has(HouseKind::Row) && has(HouseKind::Column);
        let in_box = has(HouseKind::Box) || has(HouseKind::Extra);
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

    fn step(&self, technique: Technique, targets: Cells<N>) -> Step {
        let Self { sheet, digit, ref chain, .. } = *self;
        let told =
            |link: &&Link<N>| StrongLink { house: link.house, from: link.from.iter().collect() };
        let links = chain.iter().map(told).collect();
        Step {
            removed: sheet.among(targets, Digits::of(digit)).collect(),
            houses: chain.iter().map(|link| link.house).collect(),
            ..Step::new(technique, Reason::StrongLinks { digit, links })
        }
    }
}
