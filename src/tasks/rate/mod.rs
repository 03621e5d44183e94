//! Rating and explaining a file.
