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
mod debugger;
mod diagnosis;
mod fault;
pub mod judged;
mod reading;
mod savings;
mod signal;
#[cfg(test)]
mod tests;
mod walk;

pub use debugger::{Cases, Debugger, Error, Options, explain_failure};
pub use diagnosis::{Diagnosis, Note, Savings};
pub use fault::{Evidence, Fault, Loss};
pub use walk::Flaw;
