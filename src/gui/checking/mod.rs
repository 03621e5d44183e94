//! Check files, a tool of both the Solver and the Queens panel.
//!
//! ```text
//! Checking ─┬─ files      what was chosen, dropped or pasted
//!           ├─ Form       the task, as it is being typed
//!           └─ Table      a grade for each file so far, and the one that is open
//! ```

mod form;
mod model;
mod table;
pub mod views;

pub use form::Holding;
pub use model::Checking;
