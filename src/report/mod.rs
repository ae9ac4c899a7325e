//! What `check`, `debug` and `grade` print, as text, JSON or CSV.

pub mod check;
pub mod debug;
pub mod events;
pub mod grade;
pub mod ladder;
pub mod problem;
