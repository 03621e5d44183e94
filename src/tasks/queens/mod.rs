//! Listing and counting queens.

/// Why the request was refused.
#[derive(Debug, thiserror::Error)]
pub enum QueensError {}
