//! The options of printing, which `print` and `puzzles` share.

use super::messages::{english, tell};
use super::values::whole;
use crate::format::print::{
    Answers, LARGEST_FIRST_NUMBER, Medium, PER_PAGE, PageSetup, Paper, Sections,
};
use crate::sudoku::model::Genre;
use crate::text::{Language, Worded, say};

#[derive(Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Printing")]
pub struct PagesArgs {
    /// The title of every page [default: Sudoku, and none for a picture]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Where the answers go [default: back, and none for pictures]
    #[arg(long, ignore_case = true)]
    answers: Option<Answers>,
    /// Add a line for a name and a date above the puzzles
    #[arg(long)]
    name_line: bool,
    /// The number of the first puzzle [default: 1]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    #[arg(value_parser = whole(0, LARGEST_FIRST_NUMBER))]
    first_number: Option<u64>,
    /// When each level gets a new page and a heading [default: auto]
    #[arg(long, value_name = "WHEN", ignore_case = true)]
    sections: Option<Sections>,
    /// Puzzles on a PDF page: 1, 2, 4 or 6 [default: 4]
    #[arg(long, value_name = "N", value_parser = per_page)]
    per_page: Option<u8>,
    /// The paper of a PDF [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
    /// The language of the pages: en or zh [default: en]
    #[arg(long, value_name = "CODE", value_parser = language)]
    language: Option<Language>,
}

impl PagesArgs {
    pub fn are_given(&self) -> bool {
        *self != Self::default()
    }

    pub fn setup(&self, medium: Medium) -> PageSetup {
        let usual = PageSetup::default();
        PageSetup {
            medium,
            title: self.title.clone().unwrap_or_default(),
            has_name_line: self.name_line,
            first_number: self.first_number.unwrap_or(usual.first_number),
            answers: self.answers.unwrap_or(medium.usual_answers()),
            sections: self.sections.unwrap_or(usual.sections),
            per_page: self.per_page.unwrap_or(usual.per_page),
            paper: self.paper.unwrap_or(usual.paper),
            language: self.language.unwrap_or(usual.language),
        }
    }

    /// Says which options were not followed, for puzzles of these genres.
    pub fn tell_unmet(&self, setup: &PageSetup, genres: impl Iterator<Item = Genre>) {
        if setup.medium != Medium::Pdf {
            if self.per_page.is_some() || self.paper.is_some() {
                tell(say!(english(), "cli-pictures-have-no-paper"));
            }
        } else if let Some(asked) = self.per_page.filter(|_| setup.answers != Answers::Only)
            && let Some(genre) = genres.into_iter().find(|&genre| setup.fitting(genre) < asked)
        {
            let (count, genre) = (setup.fitting(genre), genre.words(english()));
            tell(say!(english(), "cli-fewer-fit", genre = genre, count = count));
        }
    }
}

fn per_page(text: &str) -> Result<u8, String> {
    let number = text.parse().ok().filter(|number| PER_PAGE.contains(number));
    number.ok_or_else(|| say!(english(), "cli-expected-per-page"))
}

/// A country may follow the language, as in `zh-CN`.
fn language(text: &str) -> Result<Language, String> {
    let code = text.split(['-', '_']).next().unwrap_or_default();
    let codes = || Language::all().map(Language::locale).collect::<Vec<_>>().join(", ");
    let known = Language::all().find(|language| language.locale().eq_ignore_ascii_case(code));
    known.ok_or_else(|| say!(english(), "cli-expected-language", codes = codes()))
}
