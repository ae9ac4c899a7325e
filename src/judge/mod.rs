//! Judging a learner's program: the verdict, and a class's submissions.
//!
//! A `problem` is data. The `maze` alone has code of its own, as it makes its cases and knows their
//! usual mistakes.

mod chosen;
pub mod class;
pub mod maze;
pub mod problem;
mod verdict;

pub use chosen::Chosen;
pub use verdict::{BEST_OF_THE_REST, FULL_MARK, Verdict};
