//! The first fault of a source file that has failed its check, for the end of the report.

use std::time::Duration;

use serde::Serialize;

use crate::base::columns;
use crate::base::locale::{Locale, Text};
use crate::check::{Failure, Fault, Suspect};
use crate::cli::debug::FaultJson;
use crate::debug::{Debugger, Options};
use crate::maze::Puzzle;
use crate::program::Program;
use crate::program::source::Source;
use crate::text;

#[derive(Serialize)]
pub struct Audited {
    #[serde(flatten)]
    pub fault: FaultJson,
    /// The text of each of its lines.
    #[serde(skip)]
    code: Vec<String>,
    /// The one that it was seen on, if that is not the report's.
    #[serde(skip)]
    other_maze: Option<Puzzle>,
}

impl Audited {
    /// `None` if there is no fault to point at, or the program cannot be recorded. The check stands
    /// without it.
    pub fn of(
        source: &Source,
        plain: Program,
        failure: &Failure,
        timeout: Duration,
    ) -> Option<Self> {
        let has_a_place =
            matches!(failure.fault, Fault::WrongAnswer { .. } | Fault::Crashed { .. })
                || failure.suspects.contains(&Suspect::NeverEnds);
        if !has_a_place {
            return None;
        }
        let mut debugger =
            Debugger::new(source, plain, Options { function: None, cell: None, timeout }).ok()?;
        debugger.is_faulty = Some(true);
        let (_, recording) = debugger.record_failure(failure).ok()?;
        let seen_on = recording.case.as_ref().map(|case| &case.puzzle);
        let other_maze = seen_on.filter(|&it| *it != failure.trials[failure.index].puzzle).cloned();
        let fault = FaultJson::of(&recording)?;
        let code = fault.lines.iter().map(|&line| recording.code.line(line).trim().into());
        Some(Self { code: code.collect(), fault, other_maze })
    }

    pub fn report(&self, locale: Locale) -> String {
        let head = text::fault::report_head(self.fault.kind, self.other_maze.as_ref());
        let sentence = Text::join([head, self.fault.detail.clone()], text::SPACE);
        let lines = self.fault.lines.iter().zip(&self.code);
        let code: String = lines.map(|(number, text)| format!("{number:>6} | {text}\n")).collect();
        format!("{}\n{code}", columns::fill(&sentence[locale], 80))
    }
}
