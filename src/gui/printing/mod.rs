//! Printing from the window: one form and one way to save, for the Solver and the Generator alike.

mod choices;
mod model;
mod preview;
pub mod view;

pub use choices::Choices;
pub use model::{PrintForm, Printable};

use super::shell::{Saving, Shell, Written};
use crate::format::output::Destination;
use crate::format::print::{MAX_PAGES, Medium, PageSetup};
use crate::tasks::print::{PrintError, Subject, picture_names};
use std::path::{Path, PathBuf};

/// `inputs` are files that must not be replaced. `when_done` runs only after a success.
pub fn save(
    saving: &mut Saving,
    shell: &Shell,
    path: PathBuf,
    (subject, setup): (Subject, PageSetup),
    inputs: Vec<PathBuf>,
    when_done: impl FnOnce() + Send + 'static,
) {
    let threads = shell.threads;
    // No more are named than could be written.
    let count = subject.count().min(MAX_PAGES);
    let files = match setup.medium {
        Medium::Pdf => Vec::new(),
        Medium::Svg | Medium::Png => picture_names(&path, count, setup.answers),
    };
    saving.start(shell, files.first().unwrap_or(&path).clone(), move |_, control| {
        // The dialog has asked only about the name that was typed.
        if let Some(taken) = files.into_iter().find(|file| *file != path && file.exists()) {
            return Err(PrintError::NameTaken(taken).into());
        }
        let inputs: Vec<&Path> = inputs.iter().map(PathBuf::as_path).collect();
        let printed = subject.print(&setup, &Destination::File(path), &inputs, threads, control)?;
        when_done();
        Ok(match setup.medium {
            Medium::Pdf => Written::Puzzles(subject.count()),
            Medium::Svg | Medium::Png => Written::Pictures(printed.pages as u64),
        })
    });
}
