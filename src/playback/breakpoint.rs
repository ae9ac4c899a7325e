//! Events to stop at.

use std::fmt;

use super::Event;
use crate::base::printable::folded;
use crate::maze::{Cell, Maze};
use crate::search::Reason;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breakpoint {
    /// A visit to this cell.
    Cell(Cell),
    /// A visit at this depth.
    Depth(usize),
    Backtrack,
    /// A backtrack for this reason, such as a rule's cut.
    Reason(Reason),
}

impl Breakpoint {
    /// Reads `2,3`, `depth 5`, `5`, `backtrack`, or a reason such as `reach`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = folded(text);
        let after = |word| text.strip_prefix(word).unwrap_or(&text).trim();
        let reason = Reason::all().find(|reason| reason.name() == after("rule"));
        (text == "backtrack")
            .then_some(Self::Backtrack)
            .or(reason.map(Self::Reason))
            .or(Cell::parse(after("cell")).map(Self::Cell))
            .or(after("depth").parse().ok().map(Self::Depth))
    }

    /// False for a cell that is a wall or off the grid.
    pub fn is_possible_in(self, maze: &Maze) -> bool {
        !matches!(self, Self::Cell(cell) if !maze.contains(cell) || maze.is_wall(cell))
    }

    #[inline]
    pub fn stops_at(self, event: Event) -> bool {
        match (self, event) {
            (Self::Cell(wanted), Event::Call { at, is_probe: false, .. }) => at == wanted.into(),
            (Self::Depth(wanted), Event::Call { depth, .. }) => depth == wanted,
            (Self::Backtrack, Event::Return { .. }) => true,
            (Self::Reason(wanted), Event::Return { reason, .. }) => reason == wanted,
            _ => false,
        }
    }
}

impl fmt::Display for Breakpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Depth(depth) => write!(f, "depth {depth}"),
            Self::Backtrack => f.write_str("backtrack"),
            Self::Reason(reason) => f.write_str(reason.name()),
        }
    }
}
