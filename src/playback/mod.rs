//! Moving through a search: position, speed, breakpoints and the tree.
//!
//! Everything here works on a [`Run`], so it does not matter whose search is played.

mod breakpoint;
mod lines;
mod live;
mod on_maze;
mod place;
mod player;
mod recorded;
mod run;
mod slipped;
mod speed;
mod tallies;
#[cfg(test)]
mod tests;
mod timeline;
pub mod tree;

pub use breakpoint::Breakpoint;
pub use lines::Line;
pub use live::Live;
pub use on_maze::OnMaze;
pub use place::Place;
pub use player::{Goal, Heading, Motion, Move, Player};
pub use recorded::{Moment, Recorded};
pub use run::{Event, Run};
pub use slipped::Slipped;
pub use speed::{Metronome, Speed};
pub use tallies::Tallies;
pub use timeline::{Snapshot, Timeline};

/// A way of looking at a run, which Tab or a lesson's page chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Panel {
    #[default]
    Tree,
    Code,
    Stack,
    Rules,
    Ladder,
    Routes,
    /// What each rule would have saved a learner's program.
    Savings,
    /// What a learner's program has found and printed.
    Results,
}
