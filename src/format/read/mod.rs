//! The puzzle reader.

/// Why a file could not be read at all.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {}
