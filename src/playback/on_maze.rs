//! A run together with the maze that it searches.

use std::ops::Deref;

use super::Run;
use crate::maze::Puzzle;

/// For whatever explains a search in a maze's terms: walls, the door, the steps to go.
#[derive(Clone, Copy)]
pub struct OnMaze<'a> {
    pub run: &'a dyn Run,
    pub puzzle: &'a Puzzle,
}

impl<'a> Deref for OnMaze<'a> {
    type Target = dyn Run + 'a;

    fn deref(&self) -> &Self::Target {
        self.run
    }
}
