//! The Solver panel: a document, seen in a mode.
//!
//! ```text
//! Solver ─┬─ Documents ── Document ── Shown     a file, its results, and the puzzle on screen
//!         ├─ Mode                               Results, Play, Edit, Explain or Watch
//!         ├─ Desk ─────── Paper                 games and drafts, which outlive any document
//!         ├─ Keeper ───── Drawer                and the files in which they outlive the program
//!         ├─ Hand                               the cursor, for Play and Edit alike
//!         └─ Tool                               a report or a list, over the mode
//! ```

mod choices;
mod desk;
mod document;
mod documents;
mod drawer;
mod editing;
mod explanation;
mod exporting;
mod findings;
mod hand;
mod hint;
mod keeper;
mod mode;
mod model;
mod opening;
mod playing;
mod saving;
mod several;
mod shown;
mod switching;
mod tool;
mod typing;
pub mod views;
mod watching;

pub use choices::Choices;
pub use model::Solver;
