//! Moving through a search: position, speed, breakpoints and the tree.

pub mod breakpoint;
pub mod player;
pub mod speed;
pub mod timeline;
pub mod tree;
