//! The Solver panel.

mod checking;
mod choices;
mod column_view;
mod editor;
mod explain_view;
mod explanation;
mod model;
mod open_file;
mod report_view;
mod saving;
mod scene;
mod tools;
pub mod view;
mod watch_view;

pub use choices::Choices;
pub use model::{Replacement, Solver};
pub use open_file::{Origin, Sample};
