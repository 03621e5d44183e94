//! The Generator panel.

mod choices;
mod making;
mod model;
pub mod view;

pub use choices::{Choices, Product};
pub use model::Generator;
