//! The options of every command that reads puzzles.

use super::messages::english;
use super::rules::RulesArgs;
use super::runner::Failure;
use crate::format::read::{Encoding, Kept, Source};
use crate::text::say;
use std::path::PathBuf;

#[derive(Default, clap::Args)]
pub struct Reading {
    /// The input's text encoding, such as latin1, gbk or utf-16le [default: recognised]
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    pub encoding: Option<Encoding>,
}

impl Reading {
    pub fn source(&self, argument: PathBuf, rules: &RulesArgs) -> Result<Source, Failure> {
        Ok(Source::from_argument(argument).with_encoding(self.encoding).with_asked(rules.asked()?))
    }
}

/// The option of the commands that write a row of CSV for each puzzle.
#[derive(Default, clap::Args)]
pub struct Columns {
    /// Write CSV that has the input table's own columns before ours
    #[arg(long)]
    pub keep_columns: bool,
}

impl Columns {
    pub fn kept(&self) -> Kept {
        if self.keep_columns { Kept::Values } else { Kept::Nothing }
    }
}

fn encoding(label: &str) -> Result<Encoding, String> {
    let usual = || Encoding::USUAL.map(Encoding::name).join(", ");
    Encoding::for_label(label)
        .ok_or_else(|| say!(english(), "cli-expected-encoding", usual = usual()))
}
