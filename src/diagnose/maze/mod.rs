//! Finding the first fault in a recorded search of the maze.
//!
//! | file | finds out |
//! |---|---|
//! | `reading` | which of a call's numbers are its cell |
//! | `walk` | where each call is, and whether it may be there |
//! | `audit` | the first thing that the search did wrong |
//! | `blame` | which lines to look at for that |

mod audit;
mod blame;
pub(super) mod debugger;
pub mod diagnosis;
pub mod judged;
mod reading;
mod savings;
mod signal;
mod walk;

pub use audit::{Evidence, Fault};
pub use blame::Loss;
pub use walk::Flaw;
