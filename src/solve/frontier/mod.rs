//! The frontier dynamic program, also known as the broken-profile method or Simpath.
//!
//! A line sweeps the maze one cell at a time. Behind it lie pieces of a route, and all that
//! matters about them is where they cross the line and which crossings are joined. Partial routes
//! that agree on that are handled together, so the work is exponential in the width alone.

mod count;
mod plugs;
mod search;
mod sweep;

pub use count::count;
pub use search::search;
pub use sweep::Sweep;

/// How many states are handled between two looks at the limits.
const STATES_PER_CHECK: usize = 1 << 12;
/// What the table that numbers one line's states takes for each, while it is growing.
const TABLE_BYTES_PER_STATE: usize = 64;
