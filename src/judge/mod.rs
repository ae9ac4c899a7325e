//! Judging a learner's program: the verdict, and a class's submissions.
//!
//! What belongs to one problem, its cases, its answers and its mistakes, is in a folder of its own.

pub mod class;
pub mod maze;
mod verdict;

pub use verdict::Verdict;
