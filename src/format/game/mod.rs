//! Our own file for a game or a draft: versioned RON that a person can read.
//!
//! [`Stored`] is the format. It shares no type with the model, so the model is free to change.

mod error;
mod notation;
#[cfg(test)]
mod tests;

pub use error::GameError;

use crate::sudoku::model::{Boxes, Cage, Digits, Geometry, Puzzle, Rules, RulesError, Variant};
use crate::sudoku::play::{Draft, Game, Work};
use notation::Notation;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
/// Many times what the largest board needs.
pub const LARGEST_FILE: usize = 1 << 20;

/// The name of the file that a puzzle is from, and its number there.
pub type Place = (String, u64);

/// A grid is a string for each row, and is left out if it would be empty.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "GridsmithGame", deny_unknown_fields)]
struct Stored {
    version: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    draft: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    from: Option<Place>,
    /// High and wide.
    boxes: (u8, u8),
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rules: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    regions: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    extra_houses: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cages: Vec<(Option<u16>, String)>,
    givens: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    entries: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<String>,
    /// The blanks of a draft that are to get a clue.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pattern: String,
}

#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn text(work: &Work, from: Option<&Place>) -> String {
    let (puzzle, rules) = (work.puzzle(), work.puzzle().geometry().rules());
    let notation = Notation { side: rules.side() };
    let mut stored = Stored {
        version: VERSION,
        from: from.cloned(),
        boxes: (rules.boxes.height as u8, rules.boxes.width as u8),
        rules: rules.variants.iter().map(|variant| variant.name().into()).collect(),
        extra_houses: rules.extra_houses.iter().map(|house| notation.names(house)).collect(),
        cages: rules.cages.iter().map(|cage| (cage.sum, notation.names(&cage.cells))).collect(),
        givens: notation.rows(|cell| puzzle.get(cell).into_iter().collect()),
        ..Stored::default()
    };
    if rules.regions.is_some() {
        stored.regions = notation.rows(|cell| Digits::from_bits(1 << rules.region_of(cell)));
    }
    match work {
        Work::Game(game) => {
            stored.entries = notation.rows_if_any(|cell| game.entry(cell).into_iter().collect());
            stored.marks = notation.rows_if_any(|cell| game.written_marks(cell));
        }
        Work::Draft(draft) => {
            let mut wanted = draft.pattern();
            wanted.retain(|&cell| puzzle.get(cell).is_none());
            (stored.draft, stored.pattern) = (true, notation.names(&wanted));
        }
    }
    let style = ron::ser::PrettyConfig::new().new_line("\n").struct_names(true);
    ron::ser::to_string_pretty(&stored, style).expect("it holds only text and numbers") + "\n"
}

/// Whether a file starts as one of these does. RON allows the name to be left out.
pub fn starts(bytes: &[u8]) -> bool {
    let nameless = bytes.strip_prefix(b"(").map(<[u8]>::trim_ascii_start);
    bytes.starts_with(b"GridsmithGame")
        || nameless.is_some_and(|rest| rest.starts_with(b"version:"))
}

/// A draft may come back with unfinished regions or cages. A game never does.
pub fn parse(bytes: &[u8]) -> Result<(Work, Option<Place>), GameError> {
    #[derive(Deserialize)]
    #[serde(rename = "GridsmithGame")]
    struct Header {
        version: u32,
    }

    if bytes.len() > LARGEST_FILE {
        return Err(GameError::TooLarge);
    }
    // Notepad may have added a byte-order mark.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let Header { version } = ron::de::from_bytes(bytes)?;
    if version > VERSION {
        return Err(GameError::Newer(version));
    }
    let stored: Stored = ron::de::from_bytes(bytes)?;
    Ok((stored.work()?, stored.from))
}

impl Stored {
    fn work(&self) -> Result<Work, GameError> {
        let rules = self.rules()?;
        let notation = Notation { side: rules.side() };
        let mut puzzle = Puzzle::empty(&Geometry::of(&rules));
        for (cell, digit) in notation.digits("givens", &self.givens)? {
            puzzle.set(cell, digit);
        }
        if self.draft {
            let mut draft = Draft::new(&puzzle);
            for cell in notation.cells("pattern", &self.pattern)? {
                draft.put_in_pattern(cell, true);
            }
            return Ok(Work::Draft(draft));
        }
        let mut game = Game::new(&puzzle);
        if !self.entries.is_empty() {
            for (cell, digit) in notation.digits("entries", &self.entries)? {
                if let Some(digit) =
                    digit.filter(|&it| puzzle.get(cell).is_some_and(|given| given != it))
                {
                    return Err(GameError::word("entries", &digit.to_string()));
                }
                game.enter(cell, digit);
            }
        }
        if !self.marks.is_empty() {
            for (cell, marks) in notation.sets("marks", &self.marks)? {
                game.write_marks(cell, marks);
            }
        }
        Ok(Work::Game(game))
    }

    fn rules(&self) -> Result<Rules, GameError> {
        let boxes = Boxes { height: self.boxes.0.into(), width: self.boxes.1.into() };
        if !boxes.is_supported() {
            return Err(GameError::Rules(RulesError::Side(boxes.side())));
        }
        let notation = Notation { side: boxes.side() };
        let variant = |name: &String| {
            let variant =
                Variant::named(name).filter(|it| !matches!(it, Variant::Jigsaw | Variant::Killer));
            variant.ok_or_else(|| GameError::word("rules", name))
        };
        let house = |names: &String| notation.cells("extra_houses", names);
        let cage = |(sum, names): &(_, String)| {
            notation.cells("cages", names).map(|cells| Cage { cells, sum: *sum })
        };
        let mut rules = Rules {
            boxes,
            variants: self.rules.iter().map(variant).collect::<Result<_, _>>()?,
            regions: None,
            extra_houses: self.extra_houses.iter().map(house).collect::<Result<_, _>>()?,
            cages: Vec::new(),
        };
        rules.check().map_err(GameError::Rules)?;

        rules.cages = self.cages.iter().map(cage).collect::<Result<_, _>>()?;
        if !self.regions.is_empty() {
            let numbers = notation.digits("regions", &self.regions)?.into_iter();
            let regions: Option<_> = numbers.map(|(_, it)| Some(it?.index() as u8)).collect();
            rules.set_regions(regions.ok_or(GameError::Rules(RulesError::Misplaced))?);
        }
        match rules.check() {
            Err(error) if !self.draft => Err(GameError::Rules(error)),
            _ => Ok(rules),
        }
    }
}
