//! The `completions` and `manual` commands, which describe the other commands to a shell or to
//! `man`.

use super::runner::{Common, Ending, Failure};
use crate::format::output::write_whole;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use std::io;

const EXAMPLES: &str = "\
Examples:
  source <(gridsmith-cli completions bash)
  gridsmith-cli completions fish -o ~/.config/fish/completions/gridsmith-cli.fish";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct CompletionsArgs {
    /// The shell to write for
    shell: Shell,
}

pub fn completions(
    args: &CompletionsArgs,
    mut program: Command,
    common: &Common,
) -> Result<Ending, Failure> {
    let (name, mut script) = (program.get_name().to_owned(), Vec::new());
    clap_complete::generate(args.shell, &mut program, name, &mut script);
    write_whole(&common.destination(), &script)?;
    Ok(Ending::Clean)
}

/// One page for the program and all its commands.
pub fn man_page(program: Command, common: &Common) -> Result<Ending, Failure> {
    let page = render(&program).expect("writing to memory cannot fail");
    write_whole(&common.destination(), &page)?;
    Ok(Ending::Clean)
}

fn render(program: &Command) -> io::Result<Vec<u8>> {
    let (whole, mut page) = (Man::new(program.clone()), Vec::new());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    render_synopsis(program.clone(), &mut page)?;
    whole.render_options_section(&mut page)?;
    render_examples(program, &mut page)?;
    for command in program.get_subcommands().filter(|command| !command.is_hide_set()) {
        let name = format!("{} {}", program.get_name(), command.get_name());
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        Roff::new()
            .control("SH", [&*name.to_uppercase()])
            .text([roman(about)])
            .to_writer(&mut page)?;

        let (part, mut sections) = (Man::new(command.clone()), Vec::new());
        render_synopsis(command.clone().bin_name(name), &mut sections)?;
        part.render_options_section(&mut sections)?;
        render_examples(command, &mut sections)?;
        // What would be the sections of a page of its own become subsections.
        page.extend(String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ").bytes());
    }
    Ok(page)
}

/// The usage line of the help, which is clearer than a list of every option.
fn render_synopsis(mut command: Command, page: &mut Vec<u8>) -> io::Result<()> {
    let usage = command.render_usage().to_string();
    let synopsis = roman(usage.trim_start_matches("Usage: "));
    Roff::new().control("SH", ["SYNOPSIS"]).text([synopsis]).to_writer(page)
}

/// The text that ends a command's help. Indented lines are examples, and keep their line ends.
fn render_examples(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let Some(help) = command.get_after_help() else { return Ok(()) };
    let mut roff = Roff::new();
    roff.control("SH", ["EXAMPLES"]);
    for line in help.to_string().lines().filter(|&line| line != "Examples:") {
        roff.text([roman(line.trim_start())]).control("br", []);
    }
    roff.to_writer(page)
}
