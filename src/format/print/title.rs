//! A title, fitted into one line or two.

use super::layout::PICTURE_GRID;
use super::setup::{Medium, PageSetup};
use crate::format::fonts::{Line, Typesetter};
use crate::text::{Language, Worded, say};
use std::sync::Arc;
use unicode_script::{Script, UnicodeScript};

/// A longer one is refused without being measured.
const MOST_CHARACTERS: usize = 200;
/// Kept at the right for a level, or for "Answers".
const HEADING_WIDTH: f32 = 76.0;

const ONE_LINE_SIZE: f32 = 20.0;
const TWO_LINE_SIZE: f32 = 12.0;
const SMALLEST_SIZE: f32 = 8.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TitleError {
    TooLong { characters: usize },
    ControlCode(char),
    NoFont(char),
}

pub struct Title {
    pub text: String,
    pub(super) lines: Vec<Arc<Line>>,
    pub(super) size: f32,
}

impl Title {
    pub fn fit(setup: &PageSetup, typesetter: &mut Typesetter) -> Result<Self, TitleError> {
        let mut text = setup.title.split_whitespace().collect::<Vec<_>>().join(" ");
        if text.is_empty() && setup.medium == Medium::Pdf {
            text = say!(setup.language, "print-title");
        }
        let characters = text.chars().count();
        if characters > MOST_CHARACTERS {
            return Err(TitleError::TooLong { characters });
        }
        if let Some(code) = text.chars().find(|character| character.is_control()) {
            return Err(TitleError::ControlCode(code));
        }
        let room = match setup.medium {
            Medium::Pdf => setup.paper.frame().inner_width() - HEADING_WIDTH,
            Medium::Svg | Medium::Png => PICTURE_GRID,
        };
        let mut set = |parts: &[&str], largest: f32| {
            let lines: Vec<_> = parts.iter().map(|part| typesetter.line(part, true)).collect();
            let size = lines.iter().map(|line| room / line.width.max(1.0)).fold(largest, f32::min);
            Self { text: text.clone(), lines, size }
        };
        let mut title = set(&[&text], ONE_LINE_SIZE);
        if let Some(halves) = halves(&text).filter(|_| title.size < TWO_LINE_SIZE) {
            title = set(&halves, TWO_LINE_SIZE);
        }
        match title.lines.iter().find_map(|line| line.missing) {
            Some(character) => Err(TitleError::NoFont(character)),
            None if title.size < SMALLEST_SIZE => Err(TitleError::TooLong { characters }),
            None => Ok(title),
        }
    }
}

/// Breaks nearest the middle: at a space, or before a Chinese character.
fn halves(text: &str) -> Option<[&str; 2]> {
    let may_break = |&(_, next): &(usize, char)| next == ' ' || next.script() == Script::Han;
    let breaks = text.char_indices().skip(1).filter(may_break);
    let (middle, _) = breaks.min_by_key(|(place, _)| place.abs_diff(text.len() / 2))?;
    Some([text[..middle].trim_end(), text[middle..].trim_start()])
}

impl Worded for TitleError {
    fn words(&self, language: Language) -> String {
        let code = |character| format!("U+{:04X}", u32::from(character));
        match *self {
            Self::TooLong { characters } => say!(language, "title-too-long", count = characters),
            Self::ControlCode(it) => say!(language, "title-control-code", code = code(it)),
            // Not the character itself: where this is read, it may well be a box.
            Self::NoFont(it) => match it.script() {
                Script::Common | Script::Inherited | Script::Unknown => {
                    say!(language, "title-no-font-for-sign", code = code(it))
                }
                script => {
                    let script = script.full_name().replace('_', " ");
                    say!(language, "title-no-font", code = code(it), script = script)
                }
            },
        }
    }
}
