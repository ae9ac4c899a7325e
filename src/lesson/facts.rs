//! Checking what a lesson says against the search that it shows.

use std::time::Duration;

use super::cursor::Cursor;
use super::{Lesson, LessonError, Page, Subject};
use crate::base::printable::folded;
use crate::listing::Statement;
use crate::maze::{Cell, Colour, Direction, Point, Puzzle};
use crate::playback::{Event, Recorded, Run};
use crate::solve::{self, Limits};

/// How many of the search's batches a claim may take to check.
const MAX_BATCHES: u64 = 1 << 13;
pub const SOLVING_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    Parity,
    Distance,
    Shortest,
    Longest,
    Colour,
    OtherColour,
    /// Of the whole search.
    Answer,
    Visits,
    Backtracks,
    Route,
    /// Of the head of the path at the page's event.
    Away,
    Difference,
    /// Of the event after the page's event.
    Next,
    Reason,
    Flood,
    /// Of the next visit.
    Visit,
    Fork,
    /// Of the next backtrack.
    Exit,
}

#[derive(Clone, Debug)]
pub struct Claim {
    fact: Fact,
    value: String,
}

impl Claim {
    /// Only the first word of `text` counts, so a value can go on: "odd: no route".
    pub fn new(fact: Fact, text: impl ToString) -> Self {
        let text = folded(&text.to_string());
        let first = text.split([' ', ':', ';', '.']).next().unwrap_or_default();
        let cell = Cell::parse(&text).filter(|_| matches!(fact, Fact::Visit | Fact::Fork));
        Self { fact, value: cell.map_or(first.replace(',', ""), |cell| cell.to_string()) }
    }
}

impl Lesson {
    /// Runs the searches that the pages make claims about.
    pub fn verify(&self) -> Result<(), LessonError> {
        let mut cursors = Default::default();
        for (number, page) in (1..).zip(&self.pages) {
            for &Claim { fact, ref value } in &page.claims {
                let Some(truth) = page.find(fact, &mut cursors) else {
                    return Err(LessonError::TooLongToCheck { page: number, fact });
                };
                if !truth.eq_ignore_ascii_case(value) {
                    let claimed = value.clone();
                    return Err(LessonError::FalseClaim { page: number, fact, claimed, truth });
                }
            }
        }
        Ok(())
    }
}

fn or_none(value: Option<impl ToString>) -> String {
    value.map_or("none".into(), |value| value.to_string())
}

impl Page {
    /// One cursor follows the pages, and the other waits at the verdict.
    fn find(&self, fact: Fact, [at_page, at_end]: &mut [Cursor; 2]) -> Option<String> {
        let Some(subject) = &self.subject else { return Some("none".into()) };
        let mut ended = || at_end.at(subject, u64::MAX, MAX_BATCHES).map(|run| run.duplicate());
        Some(match (fact, subject.puzzle()) {
            (Fact::Visits, _) => ended()?.visits().to_string(),
            (Fact::Backtracks, _) => ended()?.backtracks().to_string(),
            (Fact::Next | Fact::Exit, _)
            | (Fact::Away | Fact::Difference | Fact::Reason | Fact::Flood, Some(_))
            | (Fact::Visit | Fact::Fork, Some(_)) => {
                of_the_place(fact, subject, &mut **at_page.at(subject, self.event, MAX_BATCHES)?)
            }
            (_, None) => "none".into(),
            (Fact::Answer, _) => if ended()?.answer()? { "YES" } else { "NO" }.into(),
            (Fact::Route, _) => or_none(ended()?.route()),
            (_, Some(puzzle)) => of_the_puzzle(fact, puzzle)?,
        })
    }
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
fn of_the_place(fact: Fact, subject: &Subject, run: &mut dyn Run) -> String {
    let head = run.head();
    let away = subject.puzzle().map_or(0, |Puzzle { maze, .. }| {
        head.and_then(|head| head.cell_in(maze)).unwrap_or(maze.start()).distance(maze.door())
    });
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
        (Fact::Exit, Some(_)) => or_none(statement(subject, run).map(Statement::name)),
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

/// That of the last event.
fn statement(subject: &Subject, run: &dyn Run) -> Option<Statement> {
    let Subject::Program(example) = subject else {
        return run.line().map(|line| line.statement);
    };
    let recorded = Recorded::start(example.diagnosis()).at(run.position());
    example.lines().get(recorded.diagnosis.exit_line(recorded.event_call()?)? - 1)?.statement
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::super::built_in;

    /// A cell or a large number, which neither language spells out.
    #[test]
    fn a_translation_has_the_figures_of_its_original() {
        let figures = |text: &str| {
            let all = text.split(|symbol: char| !symbol.is_ascii_digit() && symbol != ',');
            BTreeSet::from_iter(
                all.map(|it| it.trim_matches(',').to_owned()).filter(|it| it.len() > 1),
            )
        };
        for page in built_in().flat_map(|(_, lesson)| lesson.pages) {
            let asked = page.question.iter().flat_map(|question| {
                let replies = question.replies.iter().map(|(_, reply)| reply);
                replies.chain([&question.text, &question.why, &question.otherwise])
            });
            for text in asked.chain([&page.text]) {
                assert!(figures(&text.en).is_subset(&figures(&text.zh)), "{text:?}");
            }
        }
    }

    #[test]
    fn every_lesson_is_true_and_its_large_numbers_are_checked() {
        for (name, lesson) in built_in() {
            lesson.verify().expect(name);
            let claims = || lesson.pages.iter().flat_map(|page| &page.claims);
            for page in &lesson.pages {
                let why = page.question.as_ref().map(|it| it.why.clone()).unwrap_or_default();
                let text = [&*page.text.en, &page.text.zh, &why.en, &why.zh].join(" ");
                // A list such as [1,2,3] is no number.
                let numbers = text.split(|symbol: char| !symbol.is_ascii_digit() && symbol != ',');
                let large = numbers.filter(|it| it.split(',').any(|group| group.len() > 2));
                for number in large.map(|number| number.replace(',', "")) {
                    assert!(claims().any(|claim| claim.value == number), "{name}: {number}");
                }
            }
        }
    }
}
