//! Counting by the frontier dynamic program, also known as the broken-profile method or Simpath.
//!
//! A line sweeps the maze one cell at a time. Behind it lie pieces of a route, and all that
//! matters about them is where they cross the line and which crossings are joined. Partial routes
//! that agree on that are handled together, so the work is exponential in the width alone.

mod count;
mod plugs;
mod sweep;

pub use count::count;
pub use sweep::Sweep;
