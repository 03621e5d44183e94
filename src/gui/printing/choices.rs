//! What printing remembers, beside the paper and the puzzles a page. A title and a first number
//! belong to one hand-out, so they last only until the window closes.

use crate::format::print::{Answers, Medium, Sections};
use crate::text::Language;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub medium: Medium,
    pub answers_in_pdf: Answers,
    pub answers_in_pictures: Answers,
    pub has_name_line: bool,
    pub sections: Sections,
    /// `None` follows the window.
    pub language: Option<Language>,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            medium: Medium::Pdf,
            answers_in_pdf: Medium::Pdf.usual_answers(),
            answers_in_pictures: Medium::Png.usual_answers(),
            has_name_line: false,
            sections: Sections::default(),
            language: None,
        }
    }
}

impl Choices {
    pub fn answers(&self) -> Answers {
        if self.medium == Medium::Pdf { self.answers_in_pdf } else { self.answers_in_pictures }
    }

    pub fn set_answers(&mut self, answers: Answers) {
        match self.medium {
            Medium::Pdf => self.answers_in_pdf = answers,
            Medium::Svg | Medium::Png => self.answers_in_pictures = answers,
        }
    }
}
