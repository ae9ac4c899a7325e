//! Checking what a lesson says against the search that it shows.

use super::{Fault, Lesson, Page};
use crate::maze::Direction;
use crate::search::{Event, Search};

/// How many of the search's batches a claim may take to check.
const MAX_BATCHES: u64 = 1 << 11;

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
        let text = text.to_string();
        let first = text.split([' ', ':', ';', '.']).next().unwrap_or_default();
        Self { fact, value: first.replace(',', "") }
    }
}

impl Lesson {
    /// Runs the searches that the pages make claims about.
    pub fn verify(&self) -> Result<(), Fault> {
        for (number, page) in (1..).zip(&self.pages) {
            for &Claim { fact, ref value } in &page.claims {
                let Some(truth) = page.find(fact) else {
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
    fn find(&self, fact: Fact) -> Option<String> {
        let mut search = Search::new(&self.puzzle, self.settings);
        let limit = search.batch() * MAX_BATCHES;
        let parity = self.puzzle.parity();
        let or_none = |value: Option<String>| value.unwrap_or("none".into());
        Some(match fact {
            Fact::Parity => if parity.passes() { "even" } else { "odd" }.into(),
            Fact::Distance => parity.distance.to_string(),
            Fact::Shortest => or_none(self.puzzle.maze.shortest_route().map(|n| n.to_string())),
            Fact::Visits => search.run_within(limit)?.to_string(),
            Fact::Answer => {
                search.run_within(limit)?;
                if search.route().is_some() { "YES" } else { "NO" }.into()
            }
            Fact::Route => {
                search.run_within(limit)?;
                or_none(search.route().map(|route| route.to_string()))
            }
            Fact::Next | Fact::Reason => {
                search.nth(usize::try_from(self.event - 1).ok().filter(|_| self.event < limit)?);
                let head = search.path().next_back();
                match (fact, search.next(), head) {
                    (Fact::Reason, Some(Event::Backtrack { reason, .. }), _) => reason.name(),
                    (Fact::Next, Some(Event::Backtrack { .. }), _) => "backtrack",
                    (Fact::Next, Some(Event::Visit { cell, .. }), Some(head)) => {
                        match Direction::between(head, cell) {
                            Direction::Left => "left",
                            Direction::Right => "right",
                            Direction::Up => "up",
                            Direction::Down => "down",
                        }
                    }
                    (Fact::Next, Some(Event::Done { .. }), _) => "done",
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
