//! The Queens panel.

mod arrays_view;
mod browser;
mod check_view;
mod count;
mod growth;
mod growth_view;
mod model;
mod scene;
mod size_view;
mod tool;
pub mod view;
mod watch_view;

pub use model::{Choices, Queens};
