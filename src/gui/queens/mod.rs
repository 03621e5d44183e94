//! The Queens panel.

mod browser;
mod model;
mod scene;
pub mod view;
mod watch_view;

pub use model::{Choices, Queens};
