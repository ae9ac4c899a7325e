//! Walk it yourself: a path that the learner steers.

use super::{Mode, common};
use crate::app::keys::{self, Key::*, Keys, group, row};
use crate::app::{Action, Hint, Scene, Transition, View, Workspace};
use crate::maze::{Cell, Direction, Puzzle};
use crate::search::inspect::Obstacle;
use crate::text;
use crate::text::keys::{help, hint};
use crate::text::modes::Standing;

#[rustfmt::skip]
pub const KEYS: Keys = Keys(&[group(help::WALKING, &[
    row(help::TAKE_STEP, keys::ARROWS),
    row(help::UNDO_STEP, &[(Char('u'), Action::Undo), (Backspace, Action::Undo)]),
    keys::START_AGAIN,
    keys::SET_STEPS,
    keys::TRUE_ANSWER,
    row(help::STOP_WALKING, &[(Char('w'), Action::Cancel)]),
])]);

pub struct Walk {
    /// The start first; never empty.
    path: Vec<Cell>,
    undos: usize,
    /// Why the last step asked for was not taken.
    blocked_by: Option<Obstacle>,
}

impl Walk {
    pub fn begin(workspace: &mut Workspace) -> Self {
        workspace.player.stop();
        Self::at(workspace.puzzle().maze.start())
    }

    pub fn at(start: Cell) -> Self {
        Self { path: vec![start], undos: 0, blocked_by: None }
    }

    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// Takes the step that an arrow or the mouse asks for.
    pub fn go(&mut self, action: Action, puzzle: &Puzzle) {
        match action {
            Action::Steer(direction) => self.steer(puzzle, direction),
            Action::Press(cell) | Action::Drag(cell) if cell.distance(self.head()) == 1 => {
                self.steer(puzzle, Direction::between(self.head(), cell));
            }
            _ => {}
        }
    }

    fn used(&self) -> usize {
        self.path.len() - 1
    }

    pub fn head(&self) -> Cell {
        self.path[self.used()]
    }

    /// A step onto the cell before the head is an undo.
    fn steer(&mut self, Puzzle { maze, steps }: &Puzzle, direction: Direction) {
        match maze.neighbour(self.head(), direction) {
            Some(next) if self.path.iter().rev().nth(1) == Some(&next) => self.undo(),
            _ if self.used() == *steps => {}
            None => self.blocked_by = Some(Obstacle::Edge),
            Some(next) if maze.is_wall(next) => self.blocked_by = Some(Obstacle::Wall),
            Some(next) if self.path.contains(&next) => self.blocked_by = Some(Obstacle::OnPath),
            Some(next) => self.path.push(next),
        }
    }

    pub fn undo(&mut self) {
        if self.used() > 0 {
            self.path.pop();
            self.undos += 1;
        }
    }

    fn standing(&self, Puzzle { maze, steps }: &Puzzle) -> Standing {
        let (head, to_go) = (self.head(), steps - self.used());
        match (self.blocked_by, head == maze.door(), to_go) {
            (Some(obstacle), ..) => Standing::Blocked(obstacle),
            (_, true, 0) => Standing::Won { backtracks: self.undos },
            (_, true, _) => Standing::Early { to_go },
            (_, false, 0) => Standing::OutOfSteps,
            _ if maze.exits(head).all(|next| self.path.contains(&next)) => Standing::Stuck,
            _ => Standing::Walking { to_go },
        }
    }
}

impl Mode for Walk {
    fn keys(&self) -> Keys {
        KEYS
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace) -> Transition {
        self.blocked_by = None;
        match action {
            Action::Steer(_) | Action::Press(_) | Action::Drag(_) => {
                self.go(action, workspace.puzzle())
            }
            Action::Undo => self.undo(),
            Action::Back => *self = Self::begin(workspace),
            Action::SetSteps(steps) => {
                workspace.set_steps(steps);
                *self = Self::begin(workspace);
            }
            _ => return common(action, workspace),
        }
        Transition::Stay
    }

    fn view<'a>(&'a self, workspace: &'a Workspace) -> View<'a> {
        let puzzle = workspace.puzzle();
        let standing = self.standing(puzzle);
        let mut board =
            Scene::of_path(puzzle, &self.path, matches!(standing, Standing::Won { .. }));
        board.is_steered = true;
        View {
            status: text::bars::WALKING.into(),
            hints: vec![
                keys::arrows_hint(hint::WALK),
                Hint::of(Action::Undo, hint::UNDO_STEP),
                Hint::of(Action::TrueAnswer, hint::TRUE_ANSWER),
                keys::leave_hint(),
            ],
            ..View::new(workspace, board, text::modes::walk(standing))
        }
    }

    fn focus(&self, _: &Workspace) -> Cell {
        self.head()
    }
}
