//! Checking what a lesson says against the search that it shows.

mod maze;
mod program;

use std::time::Duration;

use super::cursor::Cursor;
use super::{Example, Lesson, LessonError, Subject};
use crate::base::printable::folded;
use crate::listing::Language;
use crate::maze::Cell;

pub const SOLVING_TIME: Duration = Duration::from_secs(2);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize, serde::Serialize,
)]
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
    /// Of a program's whole run.
    Results,
    Different,
    DifferentSets,
    Leaves,
    Returns,
    /// Of a program at the page's event.
    Found,
    LeavesSoFar,
    Choice,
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

    fn hold_against(&self, truth: String, page: usize) -> Result<(), LessonError> {
        if truth.eq_ignore_ascii_case(&self.value) {
            return Ok(());
        }
        Err(LessonError::FalseClaim { page, fact: self.fact, claimed: self.value.clone(), truth })
    }

    /// It must be true in every language.
    fn check_on(&self, example: &Example, event: u64, page: usize) -> Result<(), LessonError> {
        [Language::Python, Language::Cpp, Language::Java].into_iter().try_for_each(|language| {
            self.hold_against(program::find(self.fact, example, language, event), page)
        })
    }
}

impl Lesson {
    /// Runs the searches that the pages make claims about.
    pub fn verify(&self) -> Result<(), LessonError> {
        let mut cursors: [Cursor; 2] = Default::default();
        for (number, page) in (1..).zip(&self.pages) {
            for claim in &page.claims {
                let fact = claim.fact;
                match &page.subject {
                    None => claim.hold_against("none".into(), number)?,
                    Some(Subject::Program(example)) => {
                        claim.check_on(example, page.event, number)?
                    }
                    Some(subject) => {
                        let truth = maze::find(fact, subject, page.event, &mut cursors)
                            .ok_or(LessonError::TooLongToCheck { page: number, fact })?;
                        claim.hold_against(truth, number)?;
                    }
                }
            }
            for aside in page.asides() {
                for claim in &aside.claims {
                    claim.check_on(&aside.example, aside.event, number)?;
                }
            }
        }
        Ok(())
    }
}

fn or_none(value: Option<impl ToString>) -> String {
    value.map_or("none".into(), |value| value.to_string())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::super::{Page, built_in};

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
            let of_asides = || lesson.pages.iter().flat_map(Page::asides).flat_map(|it| &it.claims);
            let claims = || lesson.pages.iter().flat_map(|page| &page.claims).chain(of_asides());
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

    /// A smaller number is an item of a list, a row or a column, which the picture has.
    #[test]
    fn in_a_lesson_about_a_program_every_number_above_5_is_checked() {
        let lessons =
            built_in().filter(|it| it.1.pages.iter().any(|page| page.example().is_some()));
        for (name, lesson) in lessons {
            let asides = lesson.pages.iter().flat_map(|page| page.asides());
            let own = lesson.pages.iter().flat_map(|page| &page.claims);
            let claims: Vec<_> = own.chain(asides.flat_map(|aside| &aside.claims)).collect();
            for page in &lesson.pages {
                let mut texts = vec![&page.text];
                if let Some(question) = &page.question {
                    texts.extend([&question.text, &question.why, &question.otherwise]);
                    texts.extend(question.replies.iter().map(|(_, reply)| reply));
                }
                let words = texts.iter().flat_map(|text| [&text.en, &text.zh]);
                let numbers = words.flat_map(|text| text.split(|it: char| !it.is_ascii_digit()));
                for number in numbers.filter(|it| it.parse().is_ok_and(|it: u64| it > 5)) {
                    assert!(claims.iter().any(|claim| claim.value == number), "{name}: {number}");
                }
            }
        }
    }
}
