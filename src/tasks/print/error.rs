//! Why puzzles were not printed, and the words for it.

use crate::format::output::printable;
use crate::format::print::{MAX_PAGES, Medium, TitleError};
use crate::text::{Language, Worded, say};
use std::path::PathBuf;

#[derive(Debug)]
pub enum PrintError {
    NothingToPrint,
    TooMany {
        most: u64,
        medium: Medium,
    },
    Title(TitleError),
    /// A font of the system, by its name.
    DamagedFont(String),
    /// They cannot share one stream.
    SeveralPictures,
    /// A numbered picture would replace a file that no dialog has asked about.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    NameTaken(PathBuf),
}

impl Worded for PrintError {
    fn words(&self, language: Language) -> String {
        match self {
            Self::NothingToPrint => say!(language, "nothing-to-print"),
            Self::TooMany { most, medium: Medium::Pdf } => {
                say!(language, "past-the-page-limit", pages = MAX_PAGES, most = *most)
            }
            Self::TooMany { most, .. } => {
                say!(language, "past-the-picture-limit", pictures = MAX_PAGES, most = *most)
            }
            Self::Title(error) => error.words(language),
            Self::DamagedFont(name) => say!(language, "damaged-font", name = name),
            Self::SeveralPictures => say!(language, "several-pictures"),
            Self::NameTaken(path) => say!(language, "picture-name-taken", path = printable(path)),
        }
    }
}
