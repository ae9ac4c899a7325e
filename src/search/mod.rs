//! The depth-first search, one event at a time.
//!
//! [`Search`] is this program, turned inside out so that it can stop after any line:
//!
//! ```text
//! walk(cell, left):
//!   if left == 0: return cell == D
//!   mark(cell)
//!   for next in left, right, up, down:
//!     if free(next) and walk(next, left-1):
//!       return true
//!   unmark(cell); return false
//! ```
//!
//! Each call is a frame on an explicit stack, and that stack is the path.

mod event;
mod flood;
pub(crate) mod inspect;
pub(crate) mod ladder;
mod rewind;
mod settings;
mod walk;

pub use event::{Event, Reason};
pub use settings::{Mistake, Order, Rule, Rules, Settings, SettingsError};
pub use walk::Search;
