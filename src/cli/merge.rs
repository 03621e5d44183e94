//! The `merge` command.

use super::messages::Items;
use super::runner::{Common, Ending, Failure, run_task};
use crate::format::output::Output;
use crate::tasks::queens::merge;
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  gridsmith-cli queens 18 --part 1/2 -o part-1.ron
  gridsmith-cli queens 18 --part 2/2 -o part-2.ron
  gridsmith-cli merge part-*.ron";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The files that `queens --part` wrote, in any order
    #[arg(required = true, value_name = "PART")]
    parts: Vec<PathBuf>,
}

pub fn run(Args { parts }: Args, common: &Common) -> Result<Ending, Failure> {
    run_task(Items::Parts, |control| {
        let total = merge(&parts, control)?;
        let inputs: Vec<&Path> = parts.iter().map(PathBuf::as_path).collect();
        let mut output = Output::create(&common.destination(), None, &inputs)?;
        output.write(format!("{total}\n").as_bytes())?;
        Ok(output.finish()?)
    })?;
    Ok(Ending::Clean)
}
