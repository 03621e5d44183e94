//! Text and files: reading puzzles, writing results, and replacing a file safely.

pub mod boards;
pub mod columns;
pub mod fonts;
pub mod fpuzzles;
pub mod game;
pub mod inert;
pub mod output;
pub mod picture;
pub mod print;
pub mod queens;
pub mod read;
pub mod remark;
pub mod results;
