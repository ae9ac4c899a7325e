//! What can be said of a program's answers, whatever their cause.

use super::Trial;
use crate::maze::{Cell, Direction, Puzzle, Route};
use crate::search::{Event, Rule, Rules, Search, Settings};

/// A kind of route is said to be missed only if this much of the cases that need it fail. On small
/// mazes nearly every route touches an edge, so "only when" alone would be true by chance.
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
    /// It says NO when the route must cover every open cell, and is right otherwise. The four that
    /// follow say the same of other kinds of route.
    MissesEveryCell,
    MissesNoSpareStep,
    MissesStep(Direction),
    /// The route must step onto the last row or column on that side.
    MissesEdge(Direction),
    MissesAnyEdge,
    OnlyMissesRoutes,
    OnlyInventsRoutes,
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
            Self::MissesEveryCell => "misses-every-cell",
            Self::MissesNoSpareStep => "misses-no-spare-step",
            Self::MissesStep(_) => "misses-a-direction",
            Self::MissesEdge(_) | Self::MissesAnyEdge => "misses-the-edge",
            Self::OnlyMissesRoutes => "only-misses-routes",
            Self::OnlyInventsRoutes => "only-invents-routes",
        }
    }

    /// Whether every route of `puzzle` is of the kind that this says is missed. It must have a route.
    fn covers(self, puzzle: &Puzzle) -> bool {
        let maze = &puzzle.maze;
        let steps_onto_edge = |route: &Route, side: Direction| {
            let is_on_edge = |cell: Cell| maze.neighbour(cell, side).is_none();
            route.cells(maze).skip(1).any(is_on_edge)
        };
        match self {
            Self::MissesEveryCell => puzzle.steps + 1 == maze.open_cells(),
            Self::MissesNoSpareStep => puzzle.steps == maze.start().distance(maze.door()),
            Self::MissesStep(way) => routes(puzzle).all(|route| route.directions().contains(&way)),
            Self::MissesEdge(side) => routes(puzzle).all(|route| steps_onto_edge(&route, side)),
            Self::MissesAnyEdge => routes(puzzle)
                .all(|route| Direction::ALL.iter().any(|&side| steps_onto_edge(&route, side))),
            _ => false,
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
    let is_telling = |fact: &Fact| {
        let is_covered = |(trial, _): &&Answered| trial.is_yes && fact.covers(&trial.puzzle);
        wrong().all(|answer| is_covered(&answer))
            && wrong().count() as f64
                >= MIN_SHARE_FAILING * answers.iter().filter(is_covered).count() as f64
    };
    let mut misses = [Fact::MissesEveryCell, Fact::MissesNoSpareStep, Fact::MissesAnyEdge]
        .into_iter()
        .chain(Direction::ALL.map(Fact::MissesStep))
        .chain(Direction::ALL.map(Fact::MissesEdge));
    Some(misses.find(is_telling).unwrap_or(Fact::OnlyMissesRoutes))
}

/// Every route of a puzzle that has one.
fn routes(puzzle: &Puzzle) -> impl Iterator<Item = Route> {
    // A search stops at its first route. With one step more, parity leaves it none to stop at, so it
    // walks each route of T steps and turns back at the door.
    let settings = Settings::default().with_rules(Rules::NONE.with(Rule::Door));
    let mut search = Search::new(&puzzle.with_steps(puzzle.steps + 1), settings);
    let arrival = Event::Visit { cell: puzzle.maze.door(), depth: puzzle.steps };
    std::iter::from_fn(move || {
        search.find(|&event| event == arrival)?;
        Some(Route::through(search.path()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kind_of_route_is_needed_only_if_every_route_is_of_it() {
        let puzzle: Puzzle = "3 3 4\nS..\n.X.\n..D".parse().unwrap();
        assert_eq!(Vec::from_iter(routes(&puzzle).map(|it| it.to_string())), ["RRDD", "DDRR"]);
        assert!(Fact::MissesStep(Direction::Down).covers(&puzzle));
        assert!(!Fact::MissesStep(Direction::Up).covers(&puzzle));
        assert!(Fact::MissesEdge(Direction::Right).covers(&puzzle));
        assert!(!Fact::MissesEdge(Direction::Left).covers(&puzzle), "the start does not count");
    }
}
