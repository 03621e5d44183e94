//! What it takes to ask for a rating or a technique: their names, and which can occur.

use super::{Level, Rating, Technique};
use crate::sudoku::model::Geometry;
use std::ops::RangeInclusive;

impl Rating {
    pub const SCALE: RangeInclusive<Self> = Technique::FullHouse.rating()..=Level::Expert.highest();

    /// Reads `3` or `3.2`.
    pub fn parse(text: &str) -> Option<Self> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let tenths = match *fraction.trim_end_matches('0').as_bytes() {
            [] => 0,
            [digit @ b'1'..=b'9'] => digit - b'0',
            _ => return None,
        };
        whole.parse::<u8>().ok()?.checked_mul(10)?.checked_add(tenths).map(Self)
    }

    pub fn next_below(self) -> Self {
        Self(self.0.saturating_sub(1))
    }
}

impl Level {
    pub fn ratings(self) -> RangeInclusive<Rating> {
        let easier = Self::ALL.into_iter().rfind(|level| level.highest() < self.highest());
        easier.map_or(*Rating::SCALE.start(), |level| level.highest().plus(1))..=self.highest()
    }
}

impl Technique {
    /// By its name in `rate`'s output, in any case, singular or plural, and with hyphens or spaces.
    pub fn named(name: &str) -> Option<Self> {
        let letters = |name: &str| {
            name.to_lowercase().replace(['-', '_', ' '], "").trim_end_matches('s').to_owned()
        };
        Self::ALL.iter().copied().find(|it| letters(&it.to_string()) == letters(name))
    }

    /// Every rating that one of its steps may have, in rising order.
    pub fn ratings(self) -> Vec<Rating> {
        let extras: Vec<u8> = match self {
            Self::CageCombinations | Self::CageDigit => vec![0, 5, 14],
            Self::RuleOf45 => vec![0, 2],
            Self::InniesAndOuties => vec![0, 3, 9, 12, 18, 21, 27, 30],
            Self::XChain => (0..=7).chain(11..=17).collect(),
            Self::WxyzWing => vec![0, 1],
            Self::VwxyzWing => vec![0, 1, 2],
            Self::AlternatingChain => (0..=5).collect(),
            Self::UniqueRectangle => (0..=6).collect(),
            Self::Bug => (0..=7).collect(),
            Self::Nishio | Self::ForcingChains | Self::DynamicChains => (0..=9).collect(),
            Self::UniqueLoop | Self::XyChain => (0..=10).collect(),
            Self::Leftovers => (0..=11).collect(),
            _ => vec![0],
        };
        extras.into_iter().map(|extra| self.rating().plus(extra)).collect()
    }

    /// False where no step can be of this kind, or an easier one always does the same.
    pub fn may_occur_under(self, geometry: &Geometry) -> bool {
        let rules = geometry.rules();
        let boxes_are_lines =
            rules.regions.is_none() && rules.boxes.height.min(rules.boxes.width) == 1;
        let has_room = match self {
            Self::HiddenSingleInBox => rules.regions.is_none(),
            Self::HiddenSingleInExtraHouse => geometry.has_extra_houses(),
            Self::DirectPointing | Self::Pointing | Self::Claiming => {
                !boxes_are_lines || geometry.has_extra_houses()
            }
            Self::BeyondTheScale => !geometry.is_classic(),
            _ => geometry.side() >= self.least_side(),
        };
        has_room && self.applies_under(geometry)
    }

    /// The rest of a house is a subset too, and the other lines are a fish too, so the one that is
    /// rated lower is always found first. A wing has a digit for each of its cells.
    fn least_side(self) -> usize {
        match self {
            Self::HiddenPair | Self::VwxyzWing => 5,
            Self::NakedTriple | Self::Swordfish | Self::UvwxyzWing => 6,
            Self::HiddenTriple => 7,
            Self::NakedQuad | Self::Jellyfish => 8,
            Self::HiddenQuad => 9,
            _ => 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job::Control;
    use crate::sudoku::logic::tests::examples;
    use crate::sudoku::logic::{explain, hardest, rate_within};
    use crate::sudoku::solve::prove;

    #[test]
    fn a_rating_is_read_to_the_tenth_or_not_at_all() {
        let read = ["3", "3.2", "3.20", "11.", "0.5"].map(|text| Rating::parse(text).unwrap().0);
        assert_eq!(read, [30, 32, 32, 110, 5]);
        for bad in ["", ".", "3.25", "3,2", "-1", "26", "3.x"] {
            assert_eq!(Rating::parse(bad), None, "{bad}");
        }
    }

    #[test]
    fn a_technique_is_found_by_its_own_name_however_it_is_spelled() {
        for &technique in Technique::ALL {
            let name = technique.to_string();
            for spelling in [name.to_uppercase().replace('-', " "), name.replace(' ', "-")] {
                assert_eq!(Technique::named(&spelling), Some(technique));
            }
        }
        assert_eq!(Technique::named("wing"), None);
    }

    #[test]
    fn every_step_of_the_examples_is_foreseen_and_is_the_ceiling_that_they_need() {
        let control = Control::default();
        for puzzle in examples().map(|example| example.puzzle) {
            let solution = prove(&puzzle, &control).unwrap().unique().unwrap();
            let steps = explain(&puzzle, &solution, &control).unwrap();
            for step in &steps {
                assert!(step.technique.ratings().contains(&step.rating), "{step:?}");
                assert!(step.technique.may_occur_under(puzzle.geometry()), "{step:?}");
            }
            let (rating, technique) = hardest(&steps);
            if rating.level() != Level::Expert {
                let reached = rate_within(&puzzle, rating..=rating, &control).unwrap();
                assert_eq!((reached.hardest, reached.blanks), ((rating, technique), vec![]));
                let lower = rating.next_below();
                assert_ne!(rate_within(&puzzle, lower..=lower, &control).unwrap().blanks, []);
            }
        }
    }
}
