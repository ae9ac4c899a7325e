//! What can be said of a program's answers, whatever their cause.

use super::Trial;
use crate::maze::{Cell, Direction, Maze, Puzzle};

/// A need is told only if this much of the cases that have it fail. On small mazes nearly every
/// route touches an edge, so "only when" alone would be true by chance.
const MIN_SHARE_FAILING: f64 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    NeverYes,
    NeverNo,
    RightForOneMore,
    RightForOneLess,
    RightWhenSwapped,
    RightWithNoLineEnds,
    RightWithSpaces,
    RightOnSquares,
    EndlessWithNoCases,
    FirstCaseOnly,
    /// It says NO to routes that need this, and is right otherwise.
    Misses(Need),
    OnlyMissesRoutes,
    OnlyInventsRoutes,
}

/// Something that every route of a case has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    EveryCell,
    NoSpareStep,
    Step(Direction),
    /// A step onto the last row or column on that side.
    Edge(Direction),
    AnyEdge,
}

/// A case, and whether the program said YES to it.
pub type Answered<'a> = (&'a Trial, bool);

impl Fact {
    /// Whether it says that the program is right for an input that is a little different.
    pub fn shows_a_right_search(self) -> bool {
        matches!(
            self,
            Self::RightForOneMore
                | Self::RightForOneLess
                | Self::RightWhenSwapped
                | Self::RightWithNoLineEnds
                | Self::RightWithSpaces
        )
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::NeverYes => "never-yes",
            Self::NeverNo => "never-no",
            Self::RightForOneMore => "right-for-t-plus-1",
            Self::RightForOneLess => "right-for-t-minus-1",
            Self::RightWhenSwapped => "rows-and-columns-swapped",
            Self::RightWithNoLineEnds => "reads-line-ends",
            Self::RightWithSpaces => "reads-words-as-cells",
            Self::EndlessWithNoCases => "endless-with-no-cases",
            Self::RightOnSquares => "right-on-squares",
            Self::FirstCaseOnly => "first-case-only",
            Self::Misses(Need::EveryCell) => "misses-every-cell",
            Self::Misses(Need::NoSpareStep) => "misses-no-spare-step",
            Self::Misses(Need::Step(_)) => "misses-a-direction",
            Self::Misses(Need::Edge(_) | Need::AnyEdge) => "misses-the-edge",
            Self::OnlyMissesRoutes => "only-misses-routes",
            Self::OnlyInventsRoutes => "only-invents-routes",
        }
    }
}

/// A fact that gives the answers, and is simpler than any mistake in a search.
pub fn whole_account(answers: &[Answered]) -> Option<Fact> {
    // A program may rightly refuse a T that is too large, before its search miscounts.
    let searched =
        || answers.iter().filter(|(trial, _)| trial.puzzle.steps < trial.puzzle.maze.open_cells());
    let is_right_for = |change: isize| {
        searched().all(|&(Trial { puzzle, .. }, said_yes)| {
            let changed = puzzle.with_steps(puzzle.steps.saturating_add_signed(change));
            Trial::new(changed).is_ok_and(|trial| trial.is_yes == said_yes)
        })
    };
    match answers.iter().filter(|(_, said_yes)| *said_yes).count() {
        0 => Some(Fact::NeverYes),
        yes if yes == answers.len() => Some(Fact::NeverNo),
        _ if is_right_for(1) => Some(Fact::RightForOneMore),
        _ if is_right_for(-1) => Some(Fact::RightForOneLess),
        _ => None,
    }
}

/// What the wrong answers have in common. There must be some, and the cases must be small.
pub fn common_to_the_wrong(answers: &[Answered]) -> Option<Fact> {
    let wrong = || answers.iter().filter(|(trial, said_yes)| trial.is_yes != *said_yes);
    if wrong().any(|(_, said_yes)| *said_yes) {
        return wrong().all(|(_, said_yes)| *said_yes).then_some(Fact::OnlyInventsRoutes);
    }
    let is_telling = |need: &Need| {
        let has_it = |(trial, _): &&Answered| trial.is_yes && need.holds(&trial.puzzle);
        wrong().all(|answer| has_it(&answer))
            && wrong().count() as f64
                >= MIN_SHARE_FAILING * answers.iter().filter(has_it).count() as f64
    };
    let mut needs = [Need::EveryCell, Need::NoSpareStep, Need::AnyEdge]
        .into_iter()
        .chain(Direction::ALL.map(Need::Step))
        .chain(Direction::ALL.map(Need::Edge));
    Some(needs.find(is_telling).map_or(Fact::OnlyMissesRoutes, Fact::Misses))
}

impl Need {
    /// For a puzzle that has a route.
    fn holds(self, &Puzzle { ref maze, steps }: &Puzzle) -> bool {
        let has_route = |allows: &dyn Fn(Direction, Cell) -> bool| {
            can_finish(maze, &mut vec![maze.start()], steps, allows)
        };
        let is_inside = |cell, side| maze.neighbour(cell, side).is_some();
        match self {
            Self::EveryCell => steps + 1 == maze.open_cells(),
            Self::NoSpareStep => steps == maze.start().distance(maze.door()),
            Self::Step(needed) => !has_route(&|direction, _| direction != needed),
            Self::Edge(side) => !has_route(&|_, cell| is_inside(cell, side)),
            Self::AnyEdge => {
                !has_route(&|_, cell| Direction::ALL.iter().all(|&side| is_inside(cell, side)))
            }
        }
    }
}

/// Whether `path` can reach the door in `left` more steps, taking only those that `allows` does.
fn can_finish(
    maze: &Maze,
    path: &mut Vec<Cell>,
    left: usize,
    allows: &dyn Fn(Direction, Cell) -> bool,
) -> bool {
    let here = path[path.len() - 1];
    if left == 0 || here == maze.door() {
        return left == 0 && here == maze.door();
    }
    Direction::ALL.into_iter().any(|direction| {
        let Some(next) = maze.neighbour(here, direction) else { return false };
        if maze.is_wall(next) || path.contains(&next) || !allows(direction, next) {
            return false;
        }
        path.push(next);
        let is_found = can_finish(maze, path, left - 1, allows);
        path.pop();
        is_found
    })
}
