//! Changing the puzzle, with the keys or the mouse.

use super::{Mode, common};
use crate::app::action::Change;
use crate::app::keys::{self, Key::*, Keys, group, row};
use crate::app::{Action, Hint, PromptKind, Reveal, Scene, Side, Transition, View, Workspace};
use crate::maze::{Cell, Maze, Puzzle};
use crate::text::keys::{help, hint};
use crate::text::{self, notices};

const WALL: Action = Action::Change(Change::Wall);
const START: Action = Action::Change(Change::Start);
const DOOR: Action = Action::Change(Change::Door);
const SAVE: Action = Action::Ask(PromptKind::SavePath);
const RESIZE: Action = Action::Ask(PromptKind::Size);

#[rustfmt::skip]
pub const KEYS: Keys = Keys(&[group(help::EDITING, &[
    row(help::MOVE_CURSOR, keys::ARROWS),
    row(help::WALL, &[(Char(' '), WALL), (Char('x'), WALL)]),
    row(help::PUT_ENDS, &[(Char('s'), START), (Char('d'), DOOR)]),
    keys::SET_STEPS,
    row(help::NUDGE_STEPS, &[
        (Char('+'), Action::Change(Change::Steps(1))), (Char('-'), Action::Change(Change::Steps(-1))),
    ]),
    row(help::RESIZE, &[(Char('z'), RESIZE)]),
    row(help::UNDO_REDO, &[(Char('u'), Action::Undo), (Char('r'), Action::Redo)]),
    row(help::SAVE, &[(Char('w'), SAVE), (Ctrl('s'), SAVE)]),
    row(help::RUN, &[(Enter, Action::Cancel), (Char('e'), Action::Cancel)]),
])]);

#[derive(Default)]
pub struct Edit {
    cursor: Cell,
    /// What a drag does, which its first cell decides.
    brush: Option<Brush>,
}

#[derive(Clone, Copy)]
enum Brush {
    Paint { wall: bool },
    Start,
    Door,
}

impl Edit {
    pub fn begin(workspace: &mut Workspace) -> Self {
        workspace.player.stop();
        Self::default()
    }

    /// The puzzle after `change`, unless that leaves S or D no cell.
    fn changed(&self, puzzle: &Puzzle, change: Change) -> Option<Puzzle> {
        let brush = match change {
            Change::Wall => Brush::Paint { wall: !puzzle.maze.is_wall(self.cursor) },
            Change::Start => Brush::Start,
            Change::Door => Brush::Door,
            Change::Size(rows, cols) => return resized(puzzle, rows, cols),
            Change::Steps(by) => {
                return Some(puzzle.with_steps(puzzle.steps.saturating_add_signed(by)));
            }
        };
        brush.apply(puzzle, self.cursor)
    }

    fn drag(&mut self, cell: Cell, workspace: &mut Workspace) {
        let puzzle = workspace.puzzle();
        let Some(brush) = self.brush.filter(|_| puzzle.maze.contains(cell)) else { return };
        self.cursor = cell;
        // S and D would rub out every wall that they were dragged across.
        let is_blocked = puzzle.maze.is_wall(cell) && !matches!(brush, Brush::Paint { .. });
        if let Some(changed) = brush.apply(puzzle, cell).filter(|_| !is_blocked) {
            workspace.edit(changed);
        }
    }
}

impl Mode for Edit {
    fn keys(&self) -> Keys {
        KEYS
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace) -> Transition {
        let (puzzle, maze) = (workspace.puzzle(), &workspace.puzzle().maze);
        match action {
            Action::Steer(way) => {
                self.cursor = maze.neighbour(self.cursor, way).unwrap_or(self.cursor);
            }
            Action::Change(change) => match self.changed(puzzle, change) {
                Some(changed) => workspace.edit(changed),
                None => workspace.notice = Some(notices::ENDS_NEED_FLOOR.into()),
            },
            Action::SetSteps(steps) => workspace.edit(puzzle.with_steps(steps)),
            // A press on S or D picks it up. Elsewhere it begins to draw walls, or to rub them out.
            Action::Press(cell) => {
                self.brush = Some(match cell {
                    _ if cell == maze.start() => Brush::Start,
                    _ if cell == maze.door() => Brush::Door,
                    _ => Brush::Paint { wall: !maze.is_wall(cell) },
                });
                self.drag(cell, workspace);
            }
            Action::Drag(cell) => self.drag(cell, workspace),
            Action::Undo => workspace.undo(),
            Action::Redo => workspace.redo(),
            _ => return common(action, workspace),
        }
        let maze = &workspace.puzzle().maze;
        self.cursor = inside(self.cursor, maze.rows(), maze.cols());
        Transition::Stay
    }

    fn view<'a>(&'a self, workspace: &'a Workspace) -> View<'a> {
        let puzzle = workspace.puzzle();
        let board = Scene::of_editor(puzzle, self.cursor);
        View {
            side: Side::Check(Reveal::All),
            status: text::bars::EDITING.into(),
            counters: Some(text::bars::cursor(self.cursor, puzzle)),
            hints: vec![
                Hint::of(WALL, hint::WALL),
                Hint(vec![START, DOOR], hint::ENDS),
                Hint::of(Action::Cancel, hint::RUN),
                Hint::of(SAVE, hint::SAVE),
                Hint::of(Action::Undo, hint::UNDO),
                Hint::of(RESIZE, hint::SIZE),
                Hint::of(Action::Ask(PromptKind::Steps), hint::SET_STEPS),
            ],
            ..View::new(workspace, board, text::modes::edit())
        }
    }

    fn focus(&self, _: &Workspace) -> Cell {
        self.cursor
    }
}

impl Brush {
    fn apply(self, Puzzle { maze, steps }: &Puzzle, at: Cell) -> Option<Puzzle> {
        let (start, door, wall) = match self {
            Self::Paint { wall } => (maze.start(), maze.door(), wall),
            Self::Start => (at, maze.door(), false),
            Self::Door => (maze.start(), at, false),
        };
        let is_wall = |cell| if cell == at { wall } else { maze.is_wall(cell) };
        let maze = Maze::new(maze.rows(), maze.cols(), start, door, is_wall).ok()?;
        Some(Puzzle { maze, steps: *steps })
    }
}

/// The nearest cell to `cell` in a grid of this size.
fn inside(cell: Cell, rows: usize, cols: usize) -> Cell {
    Cell::new(cell.row.min(rows - 1), cell.col.min(cols - 1))
}

/// Cuts or extends the grid at the bottom and right. S and D move inside if they must.
fn resized(Puzzle { maze: old, steps }: &Puzzle, rows: usize, cols: usize) -> Option<Puzzle> {
    let start = inside(old.start(), rows, cols);
    let places = [inside(old.door(), rows, cols), Cell::new(rows - 1, cols - 1), Cell::default()];
    let door = places.into_iter().find(|&door| door != start)?;
    let is_wall = |cell| old.is_wall(cell) && cell != start && cell != door;
    Some(Puzzle { maze: Maze::new(rows, cols, start, door, is_wall).ok()?, steps: *steps })
}
