//! Puzzles on paper: which goes on which page, and what a page looks like.

mod book;
mod entry;
mod inks;
mod layout;
mod setup;
mod sheet;
#[cfg(test)]
mod tests;
mod title;

pub use book::Book;
pub use entry::Entry;
pub use setup::{
    Answers, LARGEST_FIRST_NUMBER, MAX_PAGES, Medium, PER_PAGE, PageSetup, Paper, Sections,
};
pub use title::{Title, TitleError};
