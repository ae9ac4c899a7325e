//! Where a learner's program went wrong. What belongs to one problem is in a folder of its own.

pub mod maze;
mod session;

pub use session::{DebugSession, Input, Request};
