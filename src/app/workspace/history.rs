//! The versions of a puzzle, for undo and redo.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::maze::Puzzle;

/// The past holds about this many cells, which is 64 versions of the largest maze.
const MAX_CELLS_KEPT: usize = 64 << 20;

pub struct History {
    /// The version that leaving would lose nothing from.
    pub saved: Rc<Puzzle>,
    past: VecDeque<Rc<Puzzle>>,
    undone: Vec<Rc<Puzzle>>,
}

impl History {
    pub fn starting_at(saved: Rc<Puzzle>) -> Self {
        Self { saved, past: VecDeque::new(), undone: Vec::new() }
    }

    /// Keeps a version that is about to be changed.
    pub fn remember(&mut self, old: Rc<Puzzle>) {
        self.undone.clear();
        self.past.push_back(old);
        while self.past.iter().map(|old| old.maze.area()).sum::<usize>() > MAX_CELLS_KEPT {
            self.past.pop_front();
        }
    }

    pub fn undo(&mut self, now: &Rc<Puzzle>) -> Option<Rc<Puzzle>> {
        self.past.pop_back().inspect(|_| self.undone.push(now.clone()))
    }

    pub fn redo(&mut self, now: &Rc<Puzzle>) -> Option<Rc<Puzzle>> {
        self.undone.pop().inspect(|_| self.past.push_back(now.clone()))
    }
}
