//! A way through a maze.

use std::fmt::{self, Write};

use super::{Cell, Direction, Maze, Puzzle};

/// Steps from the start, one direction each. It displays as letters, such as `RDDRR`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Route(Vec<Direction>);

impl Route {
    /// The route along `cells`, each of which is beside the one before.
    pub(crate) fn through(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells = cells.into_iter();
        let mut from = cells.next().unwrap_or_default();
        cells.map(|to| Direction::between(std::mem::replace(&mut from, to), to)).collect()
    }

    /// The steps in order.
    #[must_use]
    pub fn directions(&self) -> &[Direction] {
        &self.0
    }

    /// The cells that the route passes, the start first. They end early at the maze's edge.
    pub(crate) fn cells(&self, maze: &Maze) -> impl Iterator<Item = Cell> {
        let mut directions = self.0.iter();
        std::iter::successors(Some(maze.start()), move |&cell| {
            maze.neighbour(cell, *directions.next()?)
        })
    }

    /// Whether this is a route to the door in exactly T steps that enters no wall, and no cell
    /// twice.
    #[must_use]
    pub fn solves(&self, Puzzle { maze, steps }: &Puzzle) -> bool {
        let cells: Vec<Cell> = self.cells(maze).collect();
        let mut seen = vec![false; maze.area()];
        let mut is_fresh = |cell| !std::mem::replace(&mut seen[maze.index(cell)], true);
        self.0.len() == *steps
            && cells.len() == steps + 1
            && cells.last() == Some(&maze.door())
            && cells.iter().all(|&cell| !maze.is_wall(cell) && is_fresh(cell))
    }
}

impl FromIterator<Direction> for Route {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().collect())
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|direction| f.write_char(direction.letter()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_true_route_solves() {
        let puzzle: Puzzle = "3 3 4\nS..\n.X.\n..D".parse().unwrap();
        let route = |letters: &str| letters.chars().filter_map(Direction::from_letter).collect();
        let solves = |letters, steps| Route::solves(&route(letters), &puzzle.with_steps(steps));
        assert!(solves("RRDD", 4));
        assert!(!solves("RRDD", 6), "too short");
        assert!(!solves("RDRD", 4), "through a wall");
        assert!(!solves("RLDDRR", 6), "a cell twice");
        assert!(!solves("RRDDD", 5), "off the edge");
        assert!(!solves("RRD", 3), "not at the door");
    }
}
