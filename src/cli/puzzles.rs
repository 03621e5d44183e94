//! The `puzzles` command.

use super::runner::{Common, Ending, Failure};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _common: &Common) -> Result<Ending, Failure> {
    Err(Failure::Usage("this command is not in this build".into()))
}
