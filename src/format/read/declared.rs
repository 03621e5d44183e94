//! Rules by name: a comment such as `# rules: x, box 3x2`, or a record's field of that name.

use super::givens::Givens;
use super::names::is_rules;
use super::stated::is_shape;
use super::{Cause, RuleName, Size, Wanted};
use crate::sudoku::model::{Boxes, RulesError, Variant, Variants};

/// Words that add nothing to the classic rules.
const CLASSIC: [&str; 12] = [
    "classic", "standard", "normal", "none", "sudoku", "rules", "apply", "and", "row", "rows",
    "columns", "boxes",
];

/// What the names of rules have in them, and other prose hardly does.
const STEMS: [&str; 14] = [
    "thermo",
    "arrow",
    "kropki",
    "sandwich",
    "whisper",
    "renban",
    "consecutive",
    "palindrome",
    "killer",
    "knight",
    "antiking",
    "disjoint",
    "diagonal",
    "skyscraper",
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Declared {
    pub size: Option<Size>,
    pub boxes: Option<Boxes>,
    pub variants: Variants,
    /// Whether it speaks of variants, and not of the size alone.
    is_complete: bool,
    /// Why no puzzle can be read under it.
    fault: Option<Cause>,
}

impl Declared {
    /// `None` for any other comment.
    pub fn in_comment(comment: &str) -> Option<Self> {
        let (name, list) = comment.trim_start_matches(['#', '/']).split_once([':', '='])?;
        is_rules(name).then(|| Self::of(list))?
    }

    /// `None` for prose, such as "fill in every row".
    pub fn of(list: &str) -> Option<Self> {
        let list = list.to_lowercase().replace(['_', '"'], " ").replace("anti ", "anti-");
        let items = list.split([',', ';', '+', '\t']).map(|item| item.trim_matches([' ', '.']));
        let (mut declared, mut unknown) = (Self::default(), Vec::new());
        for item in items.filter(|item| !item.is_empty()) {
            match declared.with(item) {
                Some(more) => declared = more,
                None => unknown.push(item),
            }
        }
        let is_word = |item: &&str| item.chars().all(|c| c.is_ascii_alphabetic() || c == '-');
        let are_names = !declared.variants.is_empty() || unknown.iter().all(is_word);
        match unknown.iter().find(|item| has_stem(item)).or(unknown.first().filter(|_| are_names)) {
            Some(name) => {
                Some(Self { fault: Some(Cause::Lacking(RuleName::new(name))), ..declared })
            }
            None => (unknown.is_empty() && declared != Self::default()).then_some(declared),
        }
    }

    /// With the words of one item. `None` unless all are known.
    fn with(mut self, item: &str) -> Option<Self> {
        let mut words = item.split_whitespace();
        while let Some(word) = words.next() {
            if let Some(variant) = variant(word) {
                self.variants = self.variants.with(variant);
                self.is_complete = true;
            } else if CLASSIC.contains(&word) {
                self.is_complete = true;
            } else if word == "box" {
                let (height, width) = dimensions(words.next()?)?;
                self.boxes = Some(Boxes { height, width });
                self.set_side(height.saturating_mul(width));
            } else {
                let size = if word == "size" { words.next()? } else { word };
                let square = dimensions(size).filter(|(height, width)| height == width);
                let number = size.parse().ok().filter(|_| word == "size");
                self.set_side(square.map(|(side, _)| side).or(number)?);
            }
        }
        Some(self)
    }

    fn set_side(&mut self, side: usize) {
        self.size = Size::new(side);
        if self.size.is_none() {
            self.fault = Some(Cause::Rules(RulesError::Side(side)));
        }
    }

    /// Adds these rules to a puzzle, unless it has named all of its own.
    pub fn apply(&self, givens: &mut Givens, wanted: Wanted) -> Result<(), Cause> {
        let stated = &mut givens.stated;
        let every = Variants::from_iter(Variant::ALL);
        if *self == Self::default() || stated.settled == every {
            return Ok(());
        }
        self.fault.map_or(Ok(()), Err)?;
        // A solution is checked by its puzzle's shapes.
        let lacking = self.variants.iter().find(|&it| is_shape(it) && !stated.has(it));
        if let Some(variant) = lacking.filter(|_| wanted == Wanted::Puzzles) {
            return Err(Cause::NoShapes(variant));
        }
        stated.variants = stated.variants.iter().chain(self.variants.iter()).collect();
        stated.boxes = stated.boxes.or(self.boxes.filter(|_| self.size == Some(givens.size)));
        if self.is_complete {
            stated.settled = every;
        }
        stated.check(givens.size)
    }
}

pub fn has_stem(name: &str) -> bool {
    name.len() < 30 && STEMS.iter().any(|stem| name.contains(stem))
}

fn variant(word: &str) -> Option<Variant> {
    match word {
        "diagonal" | "diagonals" => Some(Variant::X),
        "hyper" => Some(Variant::Windoku),
        "antiknight" => Some(Variant::AntiKnight),
        "antiking" => Some(Variant::AntiKing),
        "disjointgroups" => Some(Variant::Disjoint),
        "irregular" => Some(Variant::Jigsaw),
        _ => Variant::named(word),
    }
}

/// As in `3x2`.
fn dimensions(word: &str) -> Option<(usize, usize)> {
    let (height, width) = word.split_once('x')?;
    height.parse().ok().zip(width.parse().ok())
}
