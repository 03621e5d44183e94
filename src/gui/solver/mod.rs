//! The Solver panel: a document, seen in a mode.
//!
//! ```text
//! Solver ─┬─ Documents ── Document ── Shown     a file, its results, and the puzzle on screen
//!         ├─ Mode                               Results, Play, Edit, Explain or Watch
//!         ├─ Desk ─────── Editor                games and drafts, which outlive any document
//!         └─ Tool                               Check files or Compare methods, over the mode
//! ```

mod checking;
mod choices;
mod desk;
mod document;
mod documents;
mod editor;
mod explanation;
mod mode;
mod model;
mod opening;
mod saving;
mod shown;
mod switching;
mod tool;
mod typing;
pub mod views;
mod watching;

pub use choices::Choices;
pub use model::Solver;
