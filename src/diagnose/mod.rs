//! Where a learner's program went wrong. There are three sources of evidence, and each says only what it
//! knows: the audit of the `maze`, the `findings` in any recording, and `experiments` on the source.

pub mod experiments;
pub mod findings;
#[cfg(test)]
pub mod keeping;
pub mod maze;
mod parting;
pub mod problem;
mod session;

pub use session::{DebugSession, Input, Request};
