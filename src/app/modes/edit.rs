//! Changing a puzzle, with undo.

use std::collections::VecDeque;

use crate::app::{Change, words};
use crate::maze::{Cell, Direction, Maze, MazeError, Puzzle};

/// The history holds about this many cells, which is 64 versions of the largest maze.
const MAX_CELLS_KEPT: usize = 64 << 20;

#[derive(Clone, Debug, Default)]
pub struct Editor {
    pub cursor: Cell,
    undone: Vec<Puzzle>,
    history: VecDeque<Puzzle>,
    /// What a drag does, which its first cell decides.
    brush: Option<Brush>,
}

#[derive(Clone, Copy, Debug)]
enum Brush {
    Paint { wall: bool },
    Start,
    Door,
}

impl Editor {
    pub fn steer(&mut self, maze: &Maze, direction: Direction) {
        self.cursor = maze.neighbour(self.cursor, direction).unwrap_or(self.cursor);
    }

    pub fn change(&mut self, puzzle: &mut Puzzle, change: Change) -> Result<(), String> {
        let brush = match change {
            Change::Wall => Brush::Paint { wall: !puzzle.maze.is_wall(self.cursor) },
            Change::Start => Brush::Start,
            Change::Door => Brush::Door,
            Change::Steps(by) => {
                self.commit(puzzle, puzzle.with_steps(puzzle.steps.saturating_add_signed(by)));
                return Ok(());
            }
        };
        let changed = brush.apply(puzzle, self.cursor).map_err(|_| words::ENDS_NEED_FLOOR)?;
        self.commit(puzzle, changed);
        Ok(())
    }

    /// A press on S or D picks it up. Elsewhere it begins to draw walls, or to rub them out.
    pub fn press(&mut self, puzzle: &mut Puzzle, cell: Cell) {
        self.brush = Some(match cell {
            _ if cell == puzzle.maze.start() => Brush::Start,
            _ if cell == puzzle.maze.door() => Brush::Door,
            _ => Brush::Paint { wall: !puzzle.maze.is_wall(cell) },
        });
        self.drag(puzzle, cell);
    }

    pub fn drag(&mut self, puzzle: &mut Puzzle, cell: Cell) {
        let Some(brush) = self.brush.filter(|_| puzzle.maze.contains(cell)) else { return };
        self.cursor = cell;
        // S and D would rub out every wall that they were dragged across.
        let is_blocked = puzzle.maze.is_wall(cell) && !matches!(brush, Brush::Paint { .. });
        if let (Ok(changed), false) = (brush.apply(puzzle, cell), is_blocked) {
            self.commit(puzzle, changed);
        }
    }

    /// Cuts or extends the grid at the bottom and right. S and D move inside if they must.
    pub fn resize(&mut self, puzzle: &mut Puzzle, rows: usize, cols: usize) -> Result<(), String> {
        Maze::check_size(rows, cols).map_err(|error| error.to_string())?;
        let inside = |cell: Cell| Cell::new(cell.row.min(rows - 1), cell.col.min(cols - 1));
        let (old, corner) = (&puzzle.maze, Cell::new(rows - 1, cols - 1));
        let start = inside(old.start());
        let mut places = [inside(old.door()), corner, Cell::default()].into_iter();
        let door = places.find(|&door| door != start).ok_or(words::ENDS_NEED_FLOOR)?;
        let is_wall = |cell| old.is_wall(cell) && cell != start && cell != door;
        let maze = Maze::new(rows, cols, start, door, is_wall).map_err(|e| e.to_string())?;
        self.commit(puzzle, Puzzle { maze, steps: puzzle.steps });
        Ok(())
    }

    /// Makes `changed` the puzzle, as one step of undo.
    pub fn commit(&mut self, puzzle: &mut Puzzle, changed: Puzzle) {
        if changed == *puzzle {
            return;
        }
        self.undone.clear();
        self.history.push_back(std::mem::replace(puzzle, changed));
        while self.history.iter().map(|old| old.maze.area()).sum::<usize>() > MAX_CELLS_KEPT {
            self.history.pop_front();
        }
        self.keep_cursor_in(&puzzle.maze);
    }

    pub fn undo(&mut self, puzzle: &mut Puzzle) {
        self.undone.extend(self.history.pop_back().map(|old| std::mem::replace(puzzle, old)));
        self.keep_cursor_in(&puzzle.maze);
    }

    pub fn redo(&mut self, puzzle: &mut Puzzle) {
        self.history.extend(self.undone.pop().map(|new| std::mem::replace(puzzle, new)));
        self.keep_cursor_in(&puzzle.maze);
    }

    fn keep_cursor_in(&mut self, maze: &Maze) {
        let Cell { row, col } = self.cursor;
        self.cursor = Cell::new(row.min(maze.rows() - 1), col.min(maze.cols() - 1));
    }
}

impl Brush {
    fn apply(self, Puzzle { maze, steps }: &Puzzle, at: Cell) -> Result<Puzzle, MazeError> {
        let (start, door, wall) = match self {
            Self::Paint { wall } => (maze.start(), maze.door(), wall),
            Self::Start => (at, maze.door(), false),
            Self::Door => (maze.start(), at, false),
        };
        let is_wall = |cell| if cell == at { wall } else { maze.is_wall(cell) };
        let maze = Maze::new(maze.rows(), maze.cols(), start, door, is_wall)?;
        Ok(Puzzle { maze, steps: *steps })
    }
}
