//! What the learner is doing.

pub mod edit;
pub mod lesson;
pub mod predict;
pub mod walk;
pub mod watch;
