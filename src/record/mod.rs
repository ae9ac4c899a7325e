//! A run of a learner's program, as events and values. It knows nothing of what the program is for.
//!
//! | file | holds |
//! |---|---|
//! | `instrument` | adding hooks to a copy of the source, so that it writes down what it does |
//! | `outline` | the statements and the variables that the hooks name by number |
//! | `recorder` | running the program, with the hooks and without |
//! | `words` | the format that the hooks write |
//! | `trace` | those words in memory, as a tree of calls |
//! | `history` | the lines and the variables of one call |
//! | `recording` | a trace with its source and its output |
//! | `stored` | a recording as JSON |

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
