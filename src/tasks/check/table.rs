//! Grades as rows of text or CSV.

use super::{Grade, Verdict};
use crate::format::inert;
use crate::format::read::{Problem, ReadError, Size};
use crate::tasks::TaskError;
use crate::text::{Language, Worded, say};

pub const CSV_HEADING: &str = "file,verdict,boards,faults,first_fault\n";

impl Grade {
    /// The first fault, or why the file could not be checked.
    pub fn first_fault(&self, language: Language) -> Option<String> {
        let words = match &self.result {
            Ok(report) => report.first_faults.first()?.words(language),
            // The usual advice is for someone who opens puzzles of their own.
            Err(TaskError::Read(ReadError::Refused { problem, .. })) => match problem {
                Problem::Empty => say!(language, "grade-empty"),
                problem => problem.words(language),
            },
            Err(error) => error.words(language),
        };
        Some(inert::text(&words))
    }

    /// Sizes are recognised, so small boards pass unless a size was set. That must not go unseen.
    pub fn unusual_size(&self) -> Option<String> {
        let size = self.result.as_ref().ok()?.read.as_ref()?.size;
        (size != Size::CLASSIC).then(|| format!("{0}×{0}", size.side()))
    }

    pub fn csv_row(&self, language: Language) -> String {
        let verdict = match self.verdict() {
            Verdict::Pass => "pass",
            Verdict::Fail => "fail",
            Verdict::Unreadable => "unreadable",
        };
        let figures = match &self.result {
            Ok(report) => format!("{},{}", report.boards, report.faults()),
            Err(_) => ",".into(),
        };
        let name = inert::csv_field(&self.name.words(language));
        let fault = inert::csv_field(&self.first_fault(language).unwrap_or_default());
        format!("{name},{verdict},{figures},{fault}\n")
    }

    /// `s01.txt: pass: 20 boards, 20 valid and distinct, no faults`.
    pub fn summary(&self, language: Language) -> String {
        let detail = match &self.result {
            Ok(report) => report.totals(language),
            Err(_) => self.first_fault(language).unwrap_or_default(),
        };
        let detail = match self.unusual_size() {
            Some(size) => say!(language, "grade-of-size", detail = detail, size = size),
            None => detail,
        };
        let (name, verdict) = (self.name.words(language), self.verdict().words(language));
        say!(language, "grade-row", name = name, verdict = verdict, detail = detail)
    }

    /// The summary, and under it each fault that is named.
    #[cfg(feature = "gui")]
    pub fn with_faults(&self, language: Language) -> String {
        let report = self.result.iter();
        let named = report.clone().flat_map(|it| &it.first_faults).map(|it| it.words(language));
        let lines = named.chain(report.filter_map(|report| report.unnamed(language)));
        lines.fold(self.summary(language), |text, line| text + "\n  " + &line) + "\n"
    }

    pub fn text_row(&self, language: Language) -> String {
        let summary = self.summary(language);
        match self.first_fault(language).filter(|_| self.result.is_ok()) {
            Some(fault) => say!(language, "grade-with-fault", row = summary, fault = fault) + "\n",
            None => summary + "\n",
        }
    }
}

impl Worded for Verdict {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Pass => say!(language, "verdict-pass"),
            Self::Fail => say!(language, "verdict-fail"),
            Self::Unreadable => say!(language, "verdict-unreadable"),
        }
    }
}

/// How many files got each verdict.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pass: u64,
    fail: u64,
    unreadable: u64,
}

impl Tally {
    pub fn add(&mut self, verdict: Verdict) {
        *match verdict {
            Verdict::Pass => &mut self.pass,
            Verdict::Fail => &mut self.fail,
            Verdict::Unreadable => &mut self.unreadable,
        } += 1;
    }

    pub fn all_pass(self) -> bool {
        self.fail + self.unreadable == 0
    }
}

impl Worded for Tally {
    fn words(&self, language: Language) -> String {
        let Self { pass, fail, unreadable } = *self;
        let files = pass + fail + unreadable;
        say!(language, "grade-tally", files = files, pass = pass, fail = fail, unread = unreadable)
    }
}
