//! The question on a page of the file.

use super::{ChoiceFile, Keyword, Kind, MAX_CHOICES, PageFile, Scalar, Words};
use crate::base::locale::{Text, label};
use crate::base::printable::folded;
use crate::lesson::facts::{Claim, SOLVING_TIME};
use crate::lesson::{Answer, Beside, Choice, LessonError, Page, Question, Subject};
use crate::listing::{Language, Statement};
use crate::maze::{Cell, Puzzle, Route};
use crate::playback::Slipped;
use crate::solve::{self, Limits};

/// What differs between the kinds of question.
struct Task {
    choices: Vec<Choice>,
    answer: Answer,
    replies: Vec<(Answer, Text)>,
    /// What `check` holds against the search.
    value: Option<String>,
}

impl PageFile {
    pub(super) fn add_question(&self, then: u64, page: &mut Page) -> Result<(), LessonError> {
        let Some(ask) = &self.ask else {
            let has_parts = self.answer.is_some()
                || self.why.is_some()
                || self.then.is_some()
                || self.check.is_some();
            let has_task = self.kind.is_some()
                || self.choice.is_some()
                || self.replies.is_some()
                || self.otherwise.is_some();
            return if has_parts || has_task { Err(LessonError::NoAsk) } else { Ok(()) };
        };
        let Task { choices, answer, replies, value } = match (self.kind, &self.choice) {
            _ if page.offers_starter => return Err(LessonError::Clash("starter", "ask")),
            (Some(_), Some(_)) => return Err(LessonError::Clash("kind", "choice")),
            (Some(Keyword(kind)), None) => self.deed(kind, page)?,
            (None, _)
                if self.answer.is_some() || self.replies.is_some() || self.otherwise.is_some() =>
            {
                return Err(LessonError::Needs("answer`, `replies` or `otherwise", "kind"));
            }
            (None, choices) => choices_with_replies(choices.as_deref().unwrap_or_default(), page)?,
        };
        let words = choices.iter().filter_map(|it| {
            if let Choice::Words(words) = it { Some(words.clone()) } else { None }
        });
        let whole = self.say.0.clone() + ask.0.clone() + Text::join(words, label(" ", " "));
        Words(whole).prose("say, ask and choices")?;
        if let Some(Keyword(fact)) = self.check {
            page.claims.push(Claim::new(fact, value.ok_or(LessonError::Needs("check", "value"))?));
        }
        page.question = Some(Question {
            text: ask.prose("ask")?,
            choices,
            answer,
            replies,
            otherwise: self.otherwise.as_ref().unwrap_or(&Words::default()).prose("otherwise")?,
            why: self.why.as_ref().ok_or(LessonError::NoWhy)?.prose("why")?,
            then,
            hides_verdict: !self.shows_verdict,
        });
        Ok(())
    }

    /// A question that is answered by doing.
    fn deed(&self, kind: Kind, page: &Page) -> Result<Task, LessonError> {
        let subject = page.subject.as_ref().ok_or(LessonError::NoFirstMaze)?;
        let puzzle = || {
            subject
                .puzzle()
                .filter(|_| page.shows_subject)
                .ok_or(LessonError::Needs("kind", "maze"))
        };
        let read = |text: &str| {
            let word = folded(text);
            let is_listed = |line: &Statement| {
                subject.lines(Language::Python).iter().any(|it| it.statement == Some(*line))
            };
            let is_inside = |cell: &Cell| puzzle().is_ok_and(|it| it.maze.contains(*cell));
            let answer = match kind {
                Kind::Cell => Cell::parse(&word).filter(is_inside).map(Answer::Cell),
                Kind::Number => word.replace(',', "").parse().ok().map(Answer::Number),
                Kind::Line => {
                    Statement::named(&word).filter(is_listed).map(|it| Answer::Line(Some(it)))
                }
                Kind::Route => None,
            };
            answer.ok_or_else(|| LessonError::NotAnAnswer(text.into()))
        };
        let value = self.answer.as_ref().map(Scalar::to_string);
        let answer = match (kind, &value) {
            (Kind::Route, None) => Answer::Route(route_of(puzzle()?)?.ok_or(LessonError::NoRoute)?),
            (Kind::Cell | Kind::Number, _) if self.check.is_none() => {
                return Err(LessonError::Needs("kind", "check"));
            }
            (_, Some(text)) => read(text)?,
            (_, None) => return Err(LessonError::Needs("kind", "answer")),
        };
        let reply = |(wrong, reply): (&String, &Words)| match read(wrong)? {
            same if same == answer => Err(LessonError::ReplyToTheAnswer),
            wrong => Ok((wrong, reply.prose("replies")?)),
        };
        let replies = self.replies.iter().flatten().map(reply).collect::<Result<_, _>>()?;
        Ok(Task { choices: Vec::new(), answer, replies, value })
    }
}

fn route_of(puzzle: &Puzzle) -> Result<Option<Route>, LessonError> {
    solve::find_route(puzzle, &Limits::default().with_time(SOLVING_TIME))
        .map_err(|_| LessonError::NoRoute)
}

fn choices_with_replies(given: &[ChoiceFile], page: &Page) -> Result<Task, LessonError> {
    if !(2..=MAX_CHOICES).contains(&given.len()) {
        return Err(LessonError::ChoiceCount);
    }
    let [index] = Vec::from_iter((0..given.len()).filter(|&index| given[index].correct))[..] else {
        return Err(LessonError::NotOneCorrect);
    };
    let mut choices = Vec::new();
    let mut replies = Vec::new();
    for (at, choice) in given.iter().enumerate() {
        choices.push(choice.resolve(page)?);
        match (&choice.reply, choice.correct) {
            (Some(reply), false) => replies.push((Answer::Choice(at), reply.prose("reply")?)),
            (None, false) => return Err(LessonError::NoReply),
            (Some(_), true) => return Err(LessonError::ReplyToTheAnswer),
            (None, true) => {}
        }
    }
    let value = given[index].value.as_ref().map(Scalar::to_string);
    Ok(Task { choices, answer: Answer::Choice(index), replies, value })
}

impl ChoiceFile {
    fn resolve(&self, page: &Page) -> Result<Choice, LessonError> {
        let (Beside::Draft(first), Some(Subject::Maze(puzzle, _))) = (&page.beside, &page.subject)
        else {
            return match (&self.say, self.slip) {
                (_, Some(_)) => Err(LessonError::Needs("slip", "write")),
                (None, _) => Err(LessonError::Needs("choice", "say")),
                (Some(words), _) => words.prose("say").map(Choice::Words),
            };
        };
        match (self.slip, self.correct) {
            _ if self.say.is_some() => Err(LessonError::Clash("write", "say` in a `choice")),
            (None, true) => Ok(Choice::Code(*first, None)),
            (Some(Keyword(slip)), false) if slip.part() == *first => {
                // A learner must see it go wrong.
                let run = Slipped::start(puzzle, slip);
                let is_yes = route_of(puzzle)?.is_some();
                let is_exposed = run.is_some_and(|run| run.says_yes() != is_yes);
                if is_exposed {
                    Ok(Choice::Code(*first, Some(slip)))
                } else {
                    Err(LessonError::HarmlessSlip)
                }
            }
            _ => Err(LessonError::WrongSlip),
        }
    }
}
