//! A learner's tries at a question, and the answer that they are making.

use crate::app::modes::walk::Walk;
use crate::app::{Action, Workspace};
use crate::lesson::Answer;
use crate::listing::SourceLine;
use crate::maze::{Cell, Direction, Puzzle, Route};

/// It would not fit the number that it is read as.
const MAX_DIGITS: usize = 15;

#[derive(Clone, Default)]
pub struct Attempts {
    /// The latest last.
    pub wrong: Vec<Answer>,
    /// `None` while the question is open.
    pub outcome: Option<Settlement>,
}

#[derive(Clone)]
pub enum Settlement {
    Solved(Answer),
    /// The learner asked for the answer.
    Shown,
}

impl Attempts {
    pub fn was_right_at_once(&self) -> bool {
        self.wrong.is_empty() && matches!(self.outcome, Some(Settlement::Solved(_)))
    }
}

pub enum Entry {
    Cell(Cell),
    Number(String),
    /// An index into the code.
    Line(usize),
    Route(Walk),
}

impl Entry {
    /// An empty one of the same kind as `answer`. A choice needs none.
    pub fn of(answer: &Answer, workspace: &Workspace) -> Option<Self> {
        Some(match answer {
            Answer::Choice(_) => return None,
            Answer::Cell(_) => Self::Cell(workspace.head()),
            Answer::Number(_) => Self::Number(String::new()),
            Answer::Line(_) => Self::Line(0),
            Answer::Route(_) => Self::Route(Walk::at(workspace.puzzle().maze.start())),
        })
    }

    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::Cell(cell) => Some(*cell),
            Self::Route(walk) => Some(walk.head()),
            _ => None,
        }
    }

    /// Whether the learner has been at work on it with keys that Backspace takes back.
    pub fn is_begun(&self, attempts: &Attempts) -> bool {
        matches!(self, Self::Route(_))
            || (matches!(self, Self::Number(_)) && !attempts.wrong.is_empty())
    }

    /// `None` if the action is not for it. Otherwise it has the answer, once that is given.
    pub fn act(
        &mut self,
        action: Action,
        lines: &[SourceLine],
        puzzle: &Puzzle,
    ) -> Option<Option<Answer>> {
        match (&mut *self, action) {
            (Self::Cell(cell), Action::Steer(way)) => {
                *cell = puzzle.maze.neighbour(*cell, way).unwrap_or(*cell)
            }
            (Self::Cell(cell), Action::Press(pressed)) => {
                *cell = pressed;
                return Some(self.give(lines));
            }
            (Self::Number(typed), Action::Type(symbol)) => {
                typed.extend(
                    (typed.len() < MAX_DIGITS && (symbol != '-' || typed.is_empty()))
                        .then_some(symbol),
                );
            }
            (Self::Number(typed), Action::Back) => _ = typed.pop()?,
            (Self::Line(line), Action::Steer(way)) => {
                let by = if matches!(way, Direction::Up | Direction::Left) { -1 } else { 1 };
                *line = line.saturating_add_signed(by).min(lines.len().saturating_sub(1));
            }
            (Self::Line(line), Action::Pick(index)) => {
                *line = index;
                return Some(self.give(lines));
            }
            (Self::Route(walk), Action::Back) if walk.path().len() > 1 => walk.undo(),
            (Self::Route(walk), Action::Steer(_) | Action::Press(_) | Action::Drag(_)) => {
                walk.go(action, puzzle);
                // On the door or out of steps, a walk is an answer with no more ado.
                let has_ended =
                    walk.head() == puzzle.maze.door() || walk.path().len() > puzzle.steps;
                return Some(has_ended.then(|| self.give(lines)).flatten());
            }
            (Self::Route(_), Action::Accept) => {}
            (_, Action::Accept) => return Some(self.give(lines)),
            _ => return None,
        }
        Some(None)
    }

    fn give(&mut self, lines: &[SourceLine]) -> Option<Answer> {
        Some(match self {
            Self::Cell(cell) => Answer::Cell(*cell),
            Self::Number(typed) => Answer::Number(std::mem::take(typed).parse().ok()?),
            Self::Line(line) => Answer::Line(lines.get(*line)?.statement),
            Self::Route(walk) => Answer::Route(Route::through(walk.path().iter().copied())),
        })
    }
}
