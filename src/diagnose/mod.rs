//! Where a learner's program went wrong. What belongs to the maze is in a folder of its own.

pub mod maze;
pub mod problem;
mod session;

pub use session::{DebugSession, Input, Request};
