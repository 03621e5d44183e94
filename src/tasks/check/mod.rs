//! Checking someone else's boards.
