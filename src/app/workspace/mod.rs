//! What the modes work on.

pub mod solver_cache;
