//! The words of a page, as the learner answers it.

use super::Study;
use super::attempt::{Entry, Settlement};
use crate::app::Workspace;
use crate::lesson::{Answer, Choice, Question};
use crate::maze::Route;
use crate::text::lesson::{self as words, PageText, Voice, Work};

pub fn now(study: &Study, workspace: &Workspace) -> PageText {
    let page = study.page();
    let attempts = &study.attempts[study.index];
    match (&page.question, &attempts.outcome) {
        _ if study.is_arriving => PageText::default(),
        (None, _) if page.exercise.is_some() => {
            let begun = study.exercise.as_ref().filter(|it| it.page == study.index);
            let work = begun.map_or(&Work::NotBegun, |it| &it.work);
            let file = begun.and_then(|it| it.file.as_deref());
            words::exercise(&page.text, workspace.display.language, file, work)
        }
        (Some(question), None) if study.is_showing_aside => {
            let wrong = attempts.wrong.last();
            wrong.map(|wrong| about_an_aside(study, question, wrong, workspace)).unwrap_or_default()
        }
        (None, _) => PageText::of([(page.text.clone(), Voice::Plain)]),
        (Some(question), None) => {
            // A walk that has gone on since is no longer wrong.
            let is_stale = |wrong: &&Answer| match (wrong, &study.entry) {
                (Answer::Route(route), Some(Entry::Route(walk))) => {
                    route.directions().len() + 1 != walk.path().len()
                }
                _ => false,
            };
            asking(study, question, attempts.wrong.last().filter(|it| !is_stale(it)), workspace)
        }
        (Some(question), Some(outcome)) => settled(study, question, outcome, workspace),
    }
}

fn asking(
    study: &Study,
    question: &Question,
    wrong: Option<&Answer>,
    workspace: &Workspace,
) -> PageText {
    let language = workspace.display.language;
    let tried = &study.attempts[study.index].wrong;
    // An answer that has an aside got its reply there.
    let wrong = wrong.filter(|wrong| question.aside_for(wrong).is_none());
    let reply =
        wrong.map(|wrong| words::retry(wrong, question.reply_to(wrong), workspace.puzzle()));
    let is_stacked = matches!(question.choices.first(), Some(Choice::Code(..)));
    let mut paragraphs =
        vec![(study.page().text.clone(), Voice::Plain), (question.text.clone(), Voice::Question)];
    // The code above needs the rows.
    if is_stacked && reply.is_some() {
        paragraphs.remove(0);
    }
    let choices = question.choices.iter().enumerate();
    PageText {
        choices: choices
            .map(|(at, it)| (words::choice(it, language), tried.contains(&Answer::Choice(at))))
            .collect(),
        is_stacked,
        reply,
        paragraphs,
        entry: match &study.entry {
            Some(Entry::Number(typed)) => Some(typed.clone()),
            _ => None,
        },
    }
}

fn about_an_aside(
    study: &Study,
    question: &Question,
    wrong: &Answer,
    workspace: &Workspace,
) -> PageText {
    let reply = words::retry(wrong, question.reply_to(wrong), workspace.puzzle());
    let mut paragraphs = vec![(reply, Voice::Wrong)];
    if let (Some(aside), Some(own)) = (question.aside_for(wrong), study.page().example()) {
        match aside.example.lines_changed_from(own, workspace.display.language) {
            None => paragraphs.push((words::ANOTHER_PROGRAM.into(), Voice::Command)),
            Some(lines) if lines.is_empty() => {}
            Some(lines) => paragraphs.push((words::changed_lines(&lines), Voice::Command)),
        }
    }
    PageText::of(paragraphs)
}

fn settled(
    study: &Study,
    question: &Question,
    outcome: &Settlement,
    workspace: &Workspace,
) -> PageText {
    let language = workspace.display.language;
    let marking = match outcome {
        Settlement::Solved(_) => (words::CORRECT.into(), Voice::Right),
        Settlement::Shown => {
            let answer = words::answer(question, language, &study.lines(language));
            (words::shown(&answer), Voice::Question)
        }
    };
    PageText::of([marking, (question.why.clone(), Voice::Plain)])
}

/// The page keeps room for the longest, so that the board stays still.
pub fn at_any_time(study: &Study, workspace: &Workspace) -> Vec<PageText> {
    let Some(question) = &study.page().question else {
        return vec![PageText::of([(study.page().text.clone(), Voice::Plain)])];
    };
    let unexpected = match question.answer {
        Answer::Choice(_) => None,
        Answer::Route(_) => Some(Answer::Route(Route::default())),
        // It has no reply of its own, so it gets the one for any other answer.
        ref right => Some(right.clone()),
    };
    let wrong = question.replies.iter().map(|(wrong, _)| Some(wrong));
    let open = wrong
        .chain([None, unexpected.as_ref()])
        .map(|wrong| asking(study, question, wrong, workspace));
    let with_entry = |text| PageText {
        entry: matches!(question.answer, Answer::Number(_)).then(String::new),
        ..text
    };
    let asides =
        question.shown.iter().map(|(wrong, _)| about_an_aside(study, question, wrong, workspace));
    let answered = settled(study, question, &Settlement::Shown, workspace);
    open.map(with_entry).chain(asides).chain([answered]).collect()
}
