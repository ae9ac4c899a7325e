//! The first fault of a source file that has failed its check, for the end of the report.

use std::sync::Arc;

use serde::Serialize;

use crate::base::columns;
use crate::base::locale::{Locale, Text};
use crate::base::printable::excerpt;
use crate::diagnose;
use crate::diagnose::maze::{Diagnosis, Evidence, explain_failure};
use crate::judge::maze::Failure;
use crate::judge::problem::{CaseFailure, Problem};
use crate::maze::Puzzle;
use crate::program::Program;
use crate::program::source::Source;
use crate::report::debug::{FaultJson, FindingJson};
use crate::text;

const MAX_LINE: usize = 300;

#[derive(Serialize)]
pub struct Audited {
    #[serde(flatten)]
    pub fault: FaultJson,
    #[serde(skip)]
    pub findings: Vec<FindingJson>,
    /// Those of its lines that the report quotes.
    #[serde(skip)]
    code: String,
    /// Whether the findings are what there is to say.
    #[serde(skip)]
    rests_on_findings: bool,
    /// The one that it was seen on, if that is not the report's.
    #[serde(skip)]
    other_maze: Option<Puzzle>,
    /// False if it only says again what the report has said.
    #[serde(skip)]
    pub is_news: bool,
}

impl Audited {
    /// It also takes from `failure` a suspect that the recording clears.
    pub fn of(source: &Source, plain: Program, failure: &mut Arc<Failure>) -> Self {
        // A program that cannot be recorded has still failed its check.
        let diagnosis = explain_failure(source, plain, failure);
        let found = diagnosis.as_ref().and_then(|it| it.fault.as_ref());
        let is_news = found.is_some_and(|it| !matches!(it.evidence, Evidence::Judged(_)));
        let fault = diagnosis.as_ref().and_then(FaultJson::of);
        let fault = fault.unwrap_or_else(|| FaultJson::judged(failure, source));
        let findings = findings_of(diagnosis.as_ref());
        let seen_on = diagnosis.and_then(|it| it.case).map(|case| case.puzzle);
        let other_maze = seen_on.filter(|it| *it != failure.trials[failure.index].puzzle);
        Self { other_maze, findings, ..Self::with_code(fault, source, is_news) }
    }

    /// The same for a problem other than the maze.
    pub fn of_case(
        source: &Source,
        plain: Program,
        problem: &Arc<Problem>,
        failure: &CaseFailure,
    ) -> Self {
        let diagnosis = diagnose::problem::explain_failure(source, plain, problem, failure);
        let fault = diagnosis.as_ref().and_then(FaultJson::of);
        let fault = fault.unwrap_or_else(|| FaultJson::of_case(failure));
        let findings = findings_of(diagnosis.as_ref());
        let is_news = !fault.lines.is_empty();
        Self {
            rests_on_findings: !findings.is_empty(),
            findings,
            ..Self::with_code(fault, source, is_news)
        }
    }

    fn with_code(fault: FaultJson, source: &Source, is_news: bool) -> Self {
        let code = quoted_lines(source, &fault.lines);
        Self {
            code,
            fault,
            findings: Vec::new(),
            rests_on_findings: false,
            other_maze: None,
            is_news,
        }
    }

    /// Empty if it has nothing to add to the report.
    pub fn report(&self, locale: Locale) -> String {
        let sentence = if self.rests_on_findings {
            Text::join(self.findings.iter().map(|finding| finding.detail.clone()), text::NEW_LINE)
        } else if self.is_news {
            let head = text::fault::report_head(self.fault.kind, self.other_maze.as_ref());
            Text::join([head, self.fault.detail.clone()], text::SPACE)
        } else if self.code.is_empty() {
            return String::new();
        } else {
            text::report::WHERE_TO_LOOK.into()
        };
        format!("\n{}\n{}", columns::fill(&sentence[locale], 80), self.code)
    }
}

fn findings_of(diagnosis: Option<&Diagnosis>) -> Vec<FindingJson> {
    diagnosis.iter().flat_map(|it| &it.findings).map(FindingJson::of).collect()
}

pub fn quoted_lines(source: &Source, numbers: &[usize]) -> String {
    let quoted = |&number: &usize| {
        let text = source.text.lines().nth(number.wrapping_sub(1)).unwrap_or_default();
        format!("{number:>6} | {}\n", excerpt(text.trim(), MAX_LINE))
    };
    numbers.iter().map(quoted).collect()
}
