//! The window.
//!
//! Each panel is a model, which imports no egui, and a view that draws it. Models reach the
//! outside through the [`shell::Shell`]; only [`app`] opens dialogs and touches the settings file.

mod app;
mod checking;
mod command;
mod dialogs;
mod entry;
mod generator;
mod keys;
mod origin;
mod player;
mod printing;
mod queens;
mod settings;
mod shell;
mod solver;
mod start;
mod stroke;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod worker;
mod zoom;

pub use start::main;
