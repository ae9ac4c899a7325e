//! A run of a learner's program, as events and values. It knows nothing of what the program is for.
//!
//! | file | holds |
//! |---|---|
//! | `instrument` | adding hooks to a copy of the source, so that it writes down what it does |
//! | `outline` | the statements and the variables that the hooks name by number |
//! | `recorder` | running the program, with the hooks and without |
//! | `words` | the format that the hooks write |
//! | `trace` | those words in memory, as a tree of calls |
//! | `heap`, `value`, `printed` | the program's lists and objects, and its output, at each moment |
//! | `recursion` | which functions are the search |
//! | `history` | the lines and the variables of one call |
//! | `recording` | a trace with its source and its output |
//! | `backtracking` | what a recording shows of choices, undos and results |
//! | `stored` | a recording as JSON |

pub mod backtracking;
pub mod heap;
pub mod history;
pub mod instrument;
pub mod outline;
pub mod printed;
pub mod recorder;
pub mod recording;
pub mod recursion;
#[cfg(test)]
pub mod script;
pub mod stored;
#[cfg(test)]
mod tests;
pub mod trace;
pub mod value;
pub mod words;
