//! A run of a learner's program, as events and values. It knows nothing of what the program is for.
//!
//! ```text
//! source ─ instrument ─ recorder ─ words ─ trace ─ history: the lines and variables of one call
//! ```

pub mod history;
pub mod instrument;
pub mod outline;
pub mod recorder;
pub mod recording;
#[cfg(test)]
pub mod script;
mod stored;
#[cfg(test)]
mod tests;
pub mod trace;
pub mod words;
