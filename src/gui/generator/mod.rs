//! The Generator panel.

mod choices;
mod difficulty_view;
mod making;
mod model;
mod options_view;
mod preview;
mod saving;
mod seed;
mod shelf;
pub mod view;

pub use choices::{Choices, Product};
pub use model::{Export, Generator};
