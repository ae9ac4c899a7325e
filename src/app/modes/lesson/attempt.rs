//! A learner's tries at a question, and the answer that they are making.

use std::ops::Range;

use crate::app::modes::walk::Walk;
use crate::app::{Action, Workspace};
use crate::lesson::{Answer, NamedLine};
use crate::maze::{Cell, Direction, Puzzle, Route};

/// It would not fit the number that it is read as.
const MAX_DIGITS: usize = 15;

#[derive(Clone, Default)]
pub struct Attempts {
    /// The latest last.
    pub wrong: Vec<Answer>,
    /// `None` while the question is open.
    pub outcome: Option<Settlement>,
    /// On a page with an exercise: a program has been accepted.
    pub is_accepted: bool,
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

/// The lines between two blank ones, of which one has this name. That is mostly a function.
pub fn paragraph_of(name: &Option<String>, lines: &[NamedLine]) -> Range<usize> {
    let is_blank = |line: &NamedLine| line.text.trim().is_empty();
    let index = lines.iter().position(|line| line.name == *name).unwrap_or(0);
    let start = lines[..index].iter().rposition(is_blank).map_or(0, |blank| blank + 1);
    let length = lines[start..].iter().take_while(|line| !is_blank(line)).count();
    start..start + length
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
    pub fn of(answer: &Answer, lines: &[NamedLine], workspace: &Workspace) -> Option<Self> {
        Some(match answer {
            Answer::Choice(_) => return None,
            Answer::Cell(_) => Self::Cell(workspace.head()),
            Answer::Number(_) => Self::Number(String::new()),
            Answer::Line(name) => Self::Line(paragraph_of(name, lines).start),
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
        lines: &[NamedLine],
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

    fn give(&mut self, lines: &[NamedLine]) -> Option<Answer> {
        Some(match self {
            Self::Cell(cell) => Answer::Cell(*cell),
            Self::Number(typed) => Answer::Number(std::mem::take(typed).parse().ok()?),
            Self::Line(line) => Answer::Line(lines.get(*line)?.name.clone()),
            Self::Route(walk) => Answer::Route(Route::through(walk.path().iter().copied())),
        })
    }
}
