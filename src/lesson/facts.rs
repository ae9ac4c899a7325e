//! Checking what a lesson says against the search that it shows.

use super::cursor::Cursor;
use super::{Fault, Lesson, Page};
use crate::maze::Direction;
use crate::maze::printable::folded;
use crate::playback::Event;

/// How many of the search's batches a claim may take to check.
const MAX_BATCHES: u64 = 1 << 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fact {
    Parity,
    Distance,
    Shortest,
    /// Of the whole search.
    Answer,
    Visits,
    Route,
    /// Of the event after the page's event.
    Next,
    Reason,
}

#[derive(Clone, Debug)]
pub struct Claim {
    fact: Fact,
    value: String,
}

impl Claim {
    /// Only the first word of `text` counts, so a choice can go on: "odd: no route".
    pub fn new(fact: Fact, text: impl ToString) -> Self {
        let text = folded(&text.to_string());
        let first = text.split([' ', ':', ';', '.']).next().unwrap_or_default();
        Self { fact, value: first.replace(',', "") }
    }
}

impl Lesson {
    /// Runs the searches that the pages make claims about.
    pub fn verify(&self) -> Result<(), Fault> {
        let mut cursors = Default::default();
        for (number, page) in (1..).zip(&self.pages) {
            for &Claim { fact, ref value } in &page.claims {
                let Some(truth) = page.find(fact, &mut cursors) else {
                    return Err(Fault::TooLongToCheck { page: number, fact });
                };
                if !truth.eq_ignore_ascii_case(value) {
                    return Err(Fault::FalseClaim {
                        page: number,
                        fact,
                        claimed: value.clone(),
                        truth,
                    });
                }
            }
        }
        Ok(())
    }
}

impl Page {
    /// One cursor follows the pages, and the other waits at the verdict.
    fn find(&self, fact: Fact, [at_page, at_end]: &mut [Cursor; 2]) -> Option<String> {
        let (puzzle, parity) = (&self.puzzle, self.puzzle.parity());
        let mut ended =
            || at_end.at(puzzle, self.settings, u64::MAX, MAX_BATCHES).map(|run| run.duplicate());
        let or_none = |value: Option<String>| value.unwrap_or("none".into());
        Some(match fact {
            Fact::Parity => if parity.passes() { "even" } else { "odd" }.into(),
            Fact::Distance => parity.distance.to_string(),
            Fact::Shortest => or_none(puzzle.maze.shortest_route().map(|n| n.to_string())),
            Fact::Visits => ended()?.visits().to_string(),
            Fact::Answer => if ended()?.answer()? { "YES" } else { "NO" }.into(),
            Fact::Route => or_none(ended()?.route().map(|route| route.to_string())),
            Fact::Next | Fact::Reason => {
                let run = at_page.at(puzzle, self.settings, self.event, MAX_BATCHES)?;
                match (fact, run.head(), run.forward()) {
                    (Fact::Reason, _, Some(Event::Backtrack { reason, .. })) => reason.name(),
                    (Fact::Next, _, Some(Event::Backtrack { .. })) => "backtrack",
                    (Fact::Next, Some(head), Some(Event::Visit { at, .. })) => {
                        match head.direction_to(at)? {
                            Direction::Left => "left",
                            Direction::Right => "right",
                            Direction::Up => "up",
                            Direction::Down => "down",
                        }
                    }
                    (Fact::Next, _, Some(Event::Verdict { .. })) => "done",
                    _ => "none",
                }
                .into()
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::built_in;

    #[test]
    fn every_lesson_is_true_and_its_large_numbers_are_checked() {
        for (name, lesson) in built_in() {
            lesson.verify().expect(name);
            let claims = || lesson.pages.iter().flat_map(|page| &page.claims);
            for page in &lesson.pages {
                let why = page.question.as_ref().map_or("", |question| &question.why);
                let text = format!("{} {why}", page.text).replace(',', "");
                let numbers = text.split(|symbol: char| !symbol.is_ascii_digit());
                for number in numbers.filter(|digits| digits.len() > 2) {
                    assert!(claims().any(|claim| claim.value == number), "{name}: {number}");
                }
            }
        }
    }
}
