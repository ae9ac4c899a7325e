//! Turning a page of format 1 into one of format 2, as the file is read.

use super::{ChoiceFile, Keyword, MAX_CHOICES, PageFile, PanelName, Scalar, Words};
use crate::lesson::{Fact, LessonError};

pub(super) fn upgrade(mut page: PageFile) -> Result<PageFile, LessonError> {
    refuse_later_keys(&page)?;
    let choices = page.choices.take().unwrap_or_default();
    if page.ask.is_some() {
        page.choice = Some(with_one_correct(choices, page.answer.take())?);
    } else if !choices.is_empty() {
        return Err(LessonError::NoAsk);
    }
    page.panel.get_or_insert(Keyword(PanelName::Stack));
    // Its words may tell the learner to press Tab, to move the search, or to read the verdict.
    page.has_tabs = true;
    // The verdict would answer a question about the parity.
    page.shows_verdict = page.check != Some(Keyword(Fact::Parity));
    Ok(page)
}

/// `answer` is the number of the correct one of `texts`, from 1.
fn with_one_correct(
    texts: Vec<Words>,
    answer: Option<Scalar>,
) -> Result<Vec<ChoiceFile>, LessonError> {
    if !(2..=MAX_CHOICES).contains(&texts.len()) {
        return Err(LessonError::ChoiceCount);
    }
    let answer = match answer {
        Some(Scalar::Number(number)) if (1..=texts.len() as u64).contains(&number) => number,
        _ => return Err(LessonError::BadAnswer { choices: texts.len() }),
    };
    let choice = |(number, text): (u64, Words)| {
        text.prose("choices")?;
        let correct = number == answer;
        Ok(ChoiceFile {
            // `check` is held against the choice's own words.
            value: Some(Scalar::Text(text.0.en.clone())),
            say: Some(text),
            slip: None,
            shows: None,
            correct,
            // Each wrong choice must have a reply, and format 1 has no words for one.
            reply: (!correct).then(Words::default),
        })
    };
    (1..).zip(texts).map(choice).collect()
}

fn refuse_later_keys(page: &PageFile) -> Result<(), LessonError> {
    let keys = [
        ("program", page.program.is_some()),
        ("board", page.board.is_some()),
        ("colours", page.colours.is_some()),
        ("hide", page.hide.is_some()),
        ("code", page.code.is_some()),
        ("write", page.write.is_some()),
        ("starter", page.starter.is_some()),
        ("kind", page.kind.is_some()),
        ("choice", page.choice.is_some()),
        ("replies", page.replies.is_some()),
        ("otherwise", page.otherwise.is_some()),
        ("panel = \"proof\"", page.panel == Some(Keyword(PanelName::Proof))),
    ];
    match keys.into_iter().find(|&(_, is_given)| is_given) {
        Some((key, _)) => Err(LessonError::OtherFormat { key, format: 2 }),
        None => Ok(()),
    }
}
