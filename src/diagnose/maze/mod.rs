//! Finding the first fault in a recorded search of the maze.
//!
//! | file | finds out |
//! |---|---|
//! | `debugger` | what to run and record, and then asks the others |
//! | `reading` | which of a call's numbers are its cell |
//! | `walk` | where each call is, and whether it may be there |
//! | `signal` | where the search first reports success |
//! | `audit` | the first thing that the search did wrong |
//! | `blame` | which lines to look at for that |
//! | `judged` | which lines to look at for a failure outside the search |
//! | `cases` | which mazes to try experiments on |
//! | `savings` | how many calls pruning would save a right program |

mod audit;
mod blame;
mod cases;
mod debugger;
mod diagnosis;
mod fault;
pub mod judged;
mod reading;
mod savings;
mod signal;
#[cfg(test)]
mod tests;
pub mod values;
mod walk;

pub use cases::MazeCases;
pub use debugger::{Cases, Debugger, Error, Options, explain_failure};
pub use diagnosis::{Diagnosis, Judgement, Next, Note, Parting, Savings, Sight, Standing};
pub use fault::{Evidence, Fault, Loss, Pointer};
pub use walk::Flaw;
