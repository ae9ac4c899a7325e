//! The plain recursive solution, which `tempter::search::Search` runs an event at a time.
//!
//! ```text
//! cargo run --example textbook < assets/mazes/sample.txt
//! ```

use std::collections::HashSet;

use tempter::maze::{Cell, Direction, Maze, Puzzle, ReadError, ReadOptions, Reader};

struct Walker<'a> {
    maze: &'a Maze,
    /// The cells of the path.
    seen: HashSet<Cell>,
    /// The cell of each call, in order. The search does not need it; it is here to be compared.
    visits: Vec<Cell>,
}

impl Walker<'_> {
    /// Whether the path, which has just entered `cell`, can reach the door in exactly `to_go` steps.
    fn walk(&mut self, cell: Cell, to_go: usize) -> bool {
        self.visits.push(cell);
        if to_go == 0 {
            return cell == self.maze.door();
        }
        self.seen.insert(cell); // choose
        for direction in Direction::ALL {
            let Some(next) = self.maze.neighbour(cell, direction) else { continue };
            let is_free = !self.maze.is_wall(next) && !self.seen.contains(&next);
            // explore
            if is_free && self.walk(next, to_go - 1) {
                return true;
            }
        }
        self.seen.remove(&cell); // undo
        false
    }
}

/// Whether there is a route, and the cells that were visited to find out.
pub fn solve(puzzle: &Puzzle) -> (bool, Vec<Cell>) {
    let mut walker = Walker { maze: &puzzle.maze, seen: HashSet::new(), visits: Vec::new() };
    let found = puzzle.parity().passes() && walker.walk(puzzle.maze.start(), puzzle.steps);
    (found, walker.visits)
}

fn main() -> Result<(), ReadError> {
    for case in Reader::new(std::io::stdin(), ReadOptions::default()) {
        let (found, visits) = solve(&case?.into_puzzle()?);
        println!("{} after {} visits", if found { "YES" } else { "NO" }, visits.len());
    }
    Ok(())
}
