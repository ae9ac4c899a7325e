//! A run of a learner's program, as events and values. It knows nothing of what the program is for.
//!
//! ```text
//! source ─ probes ─ recorder ─ words ─ trace ─ history: the lines and variables of one call
//! ```

pub mod history;
pub mod outline;
pub mod probes;
pub mod recorder;
pub mod recording;
mod stored;
pub mod trace;
pub mod words;
