//! The facts of a search of a maze.

use super::{Fact, SOLVING_TIME, or_none};
use crate::lesson::Subject;
use crate::lesson::cursor::Cursor;
use crate::maze::{Colour, Direction, Maze, Point, Puzzle};
use crate::playback::{Event, Run};
use crate::solve::{self, Limits};

/// How many of the search's batches a claim may take to check.
const MAX_BATCHES: u64 = 1 << 13;

/// `None` if it takes too long to find. One cursor follows the pages, and the other waits at the
/// verdict.
pub fn find(
    fact: Fact,
    subject: &Subject,
    event: u64,
    [at_page, at_end]: &mut [Cursor; 2],
) -> Option<String> {
    let puzzle = subject.puzzle()?;
    let mut ended = || at_end.at(subject, u64::MAX, MAX_BATCHES).map(|run| run.duplicate());
    Some(match fact {
        Fact::Visits => ended()?.visits().to_string(),
        Fact::Backtracks => ended()?.backtracks().to_string(),
        Fact::Answer => if ended()?.answer()? { "YES" } else { "NO" }.into(),
        Fact::Route => or_none(ended()?.route()),
        Fact::Parity | Fact::Distance | Fact::Shortest | Fact::Longest => {
            of_the_puzzle(fact, puzzle)?
        }
        Fact::Colour | Fact::OtherColour => of_the_puzzle(fact, puzzle)?,
        _ => of_the_place(fact, &puzzle.maze, &mut **at_page.at(subject, event, MAX_BATCHES)?),
    })
}

fn of_the_puzzle(fact: Fact, puzzle: &Puzzle) -> Option<String> {
    let (Puzzle { maze, steps }, parity) = (puzzle, puzzle.parity());
    let stays_light = (maze.start().colour() == Colour::Light) == steps.is_multiple_of(2);
    Some(match fact {
        Fact::Parity => if parity.passes() { "even" } else { "odd" }.into(),
        Fact::Shortest => or_none(maze.shortest_route()),
        Fact::Longest => {
            let counts = solve::count(maze, &Limits::default().with_time(SOLVING_TIME)).ok()?;
            or_none(counts.iter().map(|(length, _)| length).max())
        }
        Fact::Colour => if stays_light { "light" } else { "dark" }.into(),
        Fact::OtherColour => steps.div_ceil(2).to_string(),
        _ => parity.distance.to_string(),
    })
}

/// `run` stands at the page's event, and is moved on from there.
fn of_the_place(fact: Fact, maze: &Maze, run: &mut dyn Run) -> String {
    let head = run.head();
    let cell = head.and_then(|head| head.cell_in(maze)).unwrap_or(maze.start());
    let away = cell.distance(maze.door());
    let difference = run.to_go(run.path_len().saturating_sub(1)) - away as i128;
    let mut next =
        |is_wanted: fn(&Event) -> bool| std::iter::from_fn(|| run.forward()).find(is_wanted);
    let event = match fact {
        Fact::Visit | Fact::Fork => next(|event| matches!(event, Event::Call { .. })),
        Fact::Exit => next(|event| matches!(event, Event::Return { .. })),
        _ => next(|_| true),
    };
    match (fact, event) {
        (Fact::Away, _) => away.to_string(),
        (Fact::Difference, _) => difference.to_string(),
        (Fact::Flood, _) => or_none(run.flood().map(|(room, _)| room.cells())),
        (Fact::Visit, Some(Event::Call { at, .. })) => at.to_string(),
        (Fact::Fork, Some(Event::Call { depth: depth @ 1.., .. })) => {
            run.point_at(depth - 1).to_string()
        }
        (Fact::Exit, Some(_)) => or_none(run.line().map(|line| line.statement.name())),
        (Fact::Reason, Some(Event::Return { reason, .. })) => reason.name().into(),
        (Fact::Next, Some(Event::Return { .. })) => "backtrack".into(),
        (Fact::Next, Some(Event::Call { at, .. })) => or_none(way(head, at)),
        (Fact::Next, Some(Event::End { .. })) => "done".into(),
        _ => "none".into(),
    }
}

fn way(from: Option<Point>, to: Point) -> Option<&'static str> {
    Some(match from?.direction_to(to)? {
        Direction::Left => "left",
        Direction::Right => "right",
        Direction::Up => "up",
        Direction::Down => "down",
    })
}
