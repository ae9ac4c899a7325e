//! The depth-first search, one event at a time.
//!
//! [`Search`] does what this recursion does, which `examples/textbook.rs` has as a whole program:
//!
//! ```text
//! walk(cell, to_go):
//!   if to_go == 0: return cell == D
//!   mark(cell)                                  choose
//!   for next in left, right, up, down:
//!     if free(next) and walk(next, to_go - 1):  explore
//!       return true
//!   unmark(cell)                                undo
//!   return false
//! ```
//!
//! A recursion cannot be paused, because its state is hidden in the call stack. An iterator has to
//! keep that state itself, and each part of it has a counterpart:
//!
//! | in the recursion | in the iterator |
//! |---|---|
//! | a call of `walk` | a frame pushed on a `Vec`, and [`Event::Visit`] |
//! | `cell`, and how far the `for` loop has got | the frame's two fields |
//! | `to_go` | T minus the frame's index |
//! | `return false` | the frame popped, and [`Event::Backtrack`] |
//! | `return true`, through every caller | [`Event::Done`], with the frames left as the route |
//! | the line that runs next | the last event: after a visit, the tests at the top; after a backtrack, the caller's loop |
//!
//! So the stack of frames is the path, and `next` runs from one call or return to the following one.

mod event;
mod flood;
pub(crate) mod gallery;
pub(crate) mod inspect;
pub(crate) mod ladder;
mod rewind;
mod settings;
mod square;
pub(crate) mod tally;
mod walk;

pub use event::{Event, Reason};
pub use settings::{Mistake, Order, Rule, Rules, Settings, SettingsError};
pub use walk::Search;
