//! The question on a page of the file.

use super::{ChoiceFile, Keyword, Kind, MAX_CHOICES, PageFile, Scalar, Words, program};
use crate::base::locale::{Text, label};
use crate::base::printable::folded;
use crate::lesson::facts::{Claim, SOLVING_TIME};
use crate::lesson::{Answer, Aside, Beside, Choice, LessonError, Page, Question, Studio, Subject};
use crate::listing::Language;
use crate::maze::{Cell, Puzzle, Route};
use crate::playback::Slipped;
use crate::solve::{self, Limits};

/// What differs between the kinds of question.
struct Task {
    choices: Vec<Choice>,
    answer: Answer,
    replies: Vec<(Answer, Text)>,
    shown: Vec<(Answer, Aside)>,
    /// What `check` holds against the search.
    value: Option<String>,
}

impl PageFile {
    pub(super) fn add_question(
        &self,
        then: u64,
        page: &mut Page,
        studio: &mut Studio,
    ) -> Result<(), LessonError> {
        let Some(ask) = &self.ask else {
            let has_parts = self.answer.is_some()
                || self.why.is_some()
                || self.then.is_some()
                || self.then_panel.is_some()
                || self.check.is_some();
            let has_task = self.kind.is_some()
                || self.choice.is_some()
                || self.replies.is_some()
                || self.shows.is_some()
                || self.otherwise.is_some();
            return if has_parts || has_task { Err(LessonError::NoAsk) } else { Ok(()) };
        };
        let Task { choices, answer, replies, shown, value } = match (self.kind, &self.choice) {
            _ if page.exercise.is_some() => return Err(LessonError::Clash("exercise", "ask")),
            (Some(_), Some(_)) => return Err(LessonError::Clash("kind", "choice")),
            (Some(Keyword(kind)), None) => self.deed(kind, page, studio)?,
            (None, _)
                if self.answer.is_some() || self.replies.is_some() || self.otherwise.is_some() =>
            {
                return Err(LessonError::Needs("answer`, `replies` or `otherwise", "kind"));
            }
            (None, _) if self.shows.is_some() => return Err(LessonError::Needs("shows", "kind")),
            (None, choices) => {
                choices_with_replies(choices.as_deref().unwrap_or_default(), page, studio)?
            }
        };
        let words = choices.iter().filter_map(|it| {
            if let Choice::Words(words) = it { Some(words.clone()) } else { None }
        });
        let whole = self.say.0.clone() + ask.0.clone() + Text::join(words, label(" ", " "));
        Words(whole).prose("say, ask and choices")?;
        if let Some(Keyword(fact)) = self.check {
            page.claims.push(Claim::new(fact, value.ok_or(LessonError::Needs("check", "value"))?));
        }
        if self.then_panel.is_some() && !matches!(page.beside, Beside::First(_)) {
            return Err(LessonError::Needs("then-panel", "program` and `panel"));
        }
        page.question = Some(Question {
            text: ask.prose("ask")?,
            choices,
            answer,
            replies,
            otherwise: self.otherwise.as_ref().unwrap_or(&Words::default()).prose("otherwise")?,
            shown,
            why: self.why.as_ref().ok_or(LessonError::NoWhy)?.prose("why")?,
            then,
            then_panel: self.then_panel.map(|Keyword(name)| program::panel(name)).transpose()?,
            hides_verdict: !self.shows_verdict,
        });
        Ok(())
    }

    /// A question that is answered by doing.
    fn deed(&self, kind: Kind, page: &Page, studio: &mut Studio) -> Result<Task, LessonError> {
        let subject = page.subject.as_ref().ok_or(LessonError::NoFirstMaze)?;
        let puzzle = || {
            subject
                .puzzle()
                .filter(|_| page.shows_subject)
                .ok_or(LessonError::Needs("kind", "maze"))
        };
        let read = |text: &str| {
            let word = folded(text);
            let is_inside = |cell: &Cell| puzzle().is_ok_and(|it| it.maze.contains(*cell));
            let answer = match kind {
                Kind::Cell => Cell::parse(&word).filter(is_inside).map(Answer::Cell),
                Kind::Number => word.replace(',', "").parse().ok().map(Answer::Number),
                Kind::Line => {
                    let mut names =
                        subject.lines(Language::default()).into_iter().map(|it| it.name);
                    names.find(|name| name.as_ref() == Some(&word)).map(Answer::Line)
                }
                Kind::Route => None,
            };
            answer.ok_or_else(|| LessonError::NotAnAnswer(text.into()))
        };
        let value = self.answer.as_ref().map(Scalar::to_string);
        let answer = match (kind, &value) {
            (Kind::Route, None) => Answer::Route(route_of(puzzle()?)?.ok_or(LessonError::NoRoute)?),
            (Kind::Line, _) if page.race.is_some() => {
                return Err(LessonError::Clash("kind", "race"));
            }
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
        let mut shown = Vec::new();
        for (wrong, aside) in self.shows.iter().flatten() {
            match read(wrong)? {
                same if same == answer => return Err(LessonError::ReplyToTheAnswer),
                wrong => shown.push((wrong, aside.resolve(page.example(), studio)?)),
            }
        }
        Ok(Task { choices: Vec::new(), answer, replies, shown, value })
    }
}

fn route_of(puzzle: &Puzzle) -> Result<Option<Route>, LessonError> {
    solve::find_route(puzzle, &Limits::default().with_time(SOLVING_TIME))
        .map_err(|_| LessonError::NoRoute)
}

fn choices_with_replies(
    given: &[ChoiceFile],
    page: &Page,
    studio: &mut Studio,
) -> Result<Task, LessonError> {
    if !(2..=MAX_CHOICES).contains(&given.len()) {
        return Err(LessonError::ChoiceCount);
    }
    let [index] = Vec::from_iter((0..given.len()).filter(|&index| given[index].correct))[..] else {
        return Err(LessonError::NotOneCorrect);
    };
    let mut choices = Vec::new();
    let mut replies = Vec::new();
    let mut shown = Vec::new();
    for (at, choice) in given.iter().enumerate() {
        choices.push(choice.resolve(page)?);
        match (&choice.reply, choice.correct) {
            (Some(reply), false) => replies.push((Answer::Choice(at), reply.prose("reply")?)),
            (None, false) => return Err(LessonError::NoReply),
            (Some(_), true) => return Err(LessonError::ReplyToTheAnswer),
            (None, true) => {}
        }
        match &choice.shows {
            Some(_) if choice.correct => return Err(LessonError::ReplyToTheAnswer),
            Some(aside) => shown.push((Answer::Choice(at), aside.resolve(page.example(), studio)?)),
            None => {}
        }
    }
    let value = given[index].value.as_ref().map(Scalar::to_string);
    Ok(Task { choices, answer: Answer::Choice(index), replies, shown, value })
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
