//! Turning a page of format 2 into one of format 3, as the file is read.

use super::{Keyword, PageFile, PanelName};
use crate::base::printable::folded;
use crate::judge::maze::NAME as MAZE;
use crate::lesson::LessonError;

/// Format 2 has no others.
const PROGRAMS: [&str; 2] = ["subsets", "queens"];

pub(super) fn upgrade(mut page: PageFile) -> Result<PageFile, LessonError> {
    refuse_later_keys(&page)?;
    if page.starter.take() == Some(true) {
        page.exercise = Some(MAZE.into());
    }
    // Its words may speak of a program's code while another panel is on show.
    page.keeps_code_in_view = true;
    Ok(page)
}

fn refuse_later_keys(page: &PageFile) -> Result<(), LessonError> {
    let is_a_file = |name: &String| !PROGRAMS.contains(&folded(name).as_str());
    let a_choice_shows = page.choice.iter().flatten().any(|choice| choice.shows.is_some());
    let keys = [
        ("program = FILE", page.program.as_ref().is_some_and(is_a_file)),
        ("problem", page.problem.is_some()),
        ("variant", page.variant.is_some()),
        ("call", page.call.is_some()),
        ("input", page.input.is_some()),
        ("race", page.race.is_some()),
        ("shows", page.shows.is_some() || a_choice_shows),
        ("then-panel", page.then_panel.is_some()),
        ("exercise", page.exercise.is_some()),
        ("panel = \"results\"", page.panel == Some(Keyword(PanelName::Results))),
    ];
    match keys.into_iter().find(|&(_, is_given)| is_given) {
        Some((key, _)) => Err(LessonError::OtherFormat { key, format: 3 }),
        None => Ok(()),
    }
}
