//! Writing completed boards to a file.

/// Why the request was refused.
#[derive(Debug, thiserror::Error)]
pub enum GenerateError {}
