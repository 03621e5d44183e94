//! The classic ways to solve, one short module each.
