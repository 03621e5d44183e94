//! The Queens panel.

mod browser;
mod count;
mod model;
mod scene;
mod size_view;
pub mod view;
mod watch_view;

pub use model::{Choices, Queens};
