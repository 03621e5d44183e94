//! What a file says of one puzzle's rules, and how that joins what a person asked for.

use super::{Asked, Cause, Size};
use crate::sudoku::model::{Boxes, Cage, Cell, Rules, RulesError, Variant, Variants};
use crate::text::{Language, Worded, say};

/// The default is plain givens, which say nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stated {
    pub boxes: Option<Boxes>,
    /// The boxes that a grid's spacing suggests. Any others may be stated or asked for.
    pub drawn_boxes: Option<Boxes>,
    pub variants: Variants,
    /// The variants that it would have named, had the puzzle had them.
    pub settled: Variants,
    pub regions: Option<Vec<u8>>,
    pub extra_houses: Vec<Vec<Cell>>,
    pub cages: Vec<Cage>,
}

/// How a puzzle contradicts what was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    Side { found: usize, asked: usize },
    Boxes { found: Boxes, asked: Boxes },
    Lacks(Variant),
    Rules(RulesError),
}

impl Stated {
    /// Nothing as yet, in a format that has a way to name these variants.
    pub fn settling(variants: impl IntoIterator<Item = Variant>) -> Self {
        Self { settled: variants.into_iter().collect(), ..Self::default() }
    }

    /// Whether it says nothing but perhaps the shape of the boxes.
    pub fn is_plain(&self) -> bool {
        self.settled.is_empty()
    }

    pub fn has(&self, variant: Variant) -> bool {
        match variant {
            Variant::Jigsaw => self.regions.is_some(),
            Variant::Killer => !self.cages.is_empty(),
            _ => self.variants.contains(variant),
        }
    }

    pub fn check(&self, size: Size) -> Result<(), Cause> {
        self.clone().into_rules(size, &Asked::default()).check().map_err(Cause::Rules)
    }

    /// The first way in which it cannot be what was asked for.
    pub fn conflict(&self, size: Size, asked: &Asked) -> Option<Conflict> {
        let side = asked.any_side();
        if let Some(asked) = side.filter(|&side| side != size.side()) {
            return Some(Conflict::Side { found: size.side(), asked });
        }
        if let Some((found, asked)) =
            self.boxes.zip(asked.boxes).filter(|(own, other)| own != other)
        {
            return Some(Conflict::Boxes { found, asked });
        }
        // A name can supply a variant, but not regions or cages.
        let is_settled = |variant| self.settled.contains(variant) || is_shape(variant);
        let lacking = asked.variants.iter().find(|&it| is_settled(it) && !self.has(it));
        lacking.map(Conflict::Lacks)
    }

    /// Its rules, with what it leaves open taken from `asked`. They have yet to pass their check.
    pub fn into_rules(self, size: Size, asked: &Asked) -> Rules {
        let Self { regions, extra_houses, cages, .. } = self;
        let chosen = [self.boxes, asked.boxes, self.drawn_boxes].into_iter().flatten();
        let fitting = chosen.into_iter().find(|boxes| boxes.side() == size.side());
        let boxes = fitting.filter(|_| regions.is_none()).unwrap_or(Boxes::usual(size.side()));
        let variants = self.variants.iter().chain(asked.variants.iter());
        let variants = variants.filter(|&variant| !is_shape(variant)).collect();
        Rules { boxes, variants, regions, extra_houses, cages }
    }
}

pub fn is_shape(variant: Variant) -> bool {
    matches!(variant, Variant::Jigsaw | Variant::Killer)
}

impl Worded for Conflict {
    fn words(&self, language: Language) -> String {
        let shape = |boxes: Boxes| format!("{}×{}", boxes.height, boxes.width);
        match *self {
            Self::Side { found, asked } => {
                say!(language, "conflict-side", found = found, asked = asked)
            }
            Self::Boxes { found, asked } => {
                say!(language, "conflict-boxes", found = shape(found), asked = shape(asked))
            }
            Self::Lacks(Variant::Jigsaw) => say!(language, "conflict-regions"),
            Self::Lacks(Variant::Killer) => say!(language, "conflict-cages"),
            Self::Lacks(variant) => say!(language, "conflict-variant", name = variant.name()),
            Self::Rules(error) => error.words(language),
        }
    }
}
