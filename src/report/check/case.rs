//! The case on which a solution of a problem other than the maze has failed.

use serde::Serialize;
use serde_json::Value;

use super::{STDERR_LINES, quoted};
use crate::base::columns;
use crate::base::locale::{Label, Locale, Text};
use crate::base::printable::excerpt;
use crate::judge::problem::{Case, CaseFailure, Difference, Given, Mishap, Mismatch};
use crate::text::problem as words;

/// Of an input no more is shown, and of each kind of wrong result no more is in the JSON.
const MAX_LINES: usize = 12;
const MAX_WIDTH: usize = 300;
const MAX_RESULTS: usize = 100;

#[derive(Serialize)]
pub struct CaseRecord {
    /// The call as `--call` takes it, or what the program reads.
    input: String,
    /// The calls that must come before it.
    after: Vec<String>,
    case: usize,
    case_name: String,
    expected: Option<Value>,
    actual: Option<Value>,
    missing: Vec<Value>,
    extra: Vec<Value>,
    repeated: Vec<Value>,
    stderr: Option<String>,
    facts: Vec<&'static str>,
    #[serde(skip)]
    pub group: Option<(&'static str, Label)>,
    #[serde(skip)]
    failure: CaseFailure,
}

impl CaseRecord {
    pub fn of(failure: &CaseFailure) -> Self {
        let first = |results: &[Value]| results.iter().take(MAX_RESULTS).cloned().collect();
        let none = Difference::default();
        let (actual, difference) = match &failure.mishap {
            Mishap::Wrong { actual, mismatch: Mismatch::Results(it) } => (Some(actual), it),
            Mishap::Wrong { actual, .. } => (Some(actual), &none),
            _ => (None, &none),
        };
        let group = words::group(failure);
        Self {
            input: failure.case.given.text(),
            after: failure.after.iter().map(|case| case.given.text()).collect(),
            case: failure.index + 1,
            case_name: failure.case.name.clone(),
            expected: failure.case.answer.clone(),
            actual: actual.cloned(),
            missing: first(&difference.missing),
            extra: first(&difference.extra),
            repeated: first(&difference.repeated),
            stderr: match &failure.mishap {
                Mishap::Crashed { stderr, .. } => Some(stderr.clone()),
                _ => None,
            },
            facts: group.iter().map(|&(name, _)| name).collect(),
            group,
            failure: failure.clone(),
        }
    }

    /// For the table of a class.
    pub fn explanation(&self) -> Text {
        let input = match &self.failure.case.given {
            Given::Call(call) => columns::shortened(&excerpt(&call.to_string(), MAX_WIDTH), 40),
            Given::Stdin(_) => self.case_name.clone(),
        };
        match self.failure.after.is_empty() {
            true => Text::verbatim(input + ": ") + words::summary(&self.failure),
            false => words::wrong_only_after_another(&input),
        }
    }

    pub fn report(&self, locale: Locale) -> Vec<String> {
        let failure = &self.failure;
        // What the harness was doing is of no interest.
        let stderr = self.stderr.iter().flat_map(|text| text.trim_end().lines());
        let stderr = Vec::from_iter(stderr.filter(|line| !line.to_lowercase().contains("tempter")));
        let last = stderr[stderr.len().saturating_sub(STDERR_LINES)..].iter();
        let mut lines = Vec::from_iter(last.copied().map(quoted));
        lines.push(String::new());

        let cases = failure.after.iter().chain([&failure.case]);
        let mut input: Vec<String> = cases.flat_map(lines_of).collect();
        if input.len() > MAX_LINES && failure.after.is_empty() {
            let more = words::more_lines(input.len() - MAX_LINES).pick(locale);
            input.splice(MAX_LINES.., [more]);
        }
        input.drain(..input.len().saturating_sub(2 * MAX_LINES));
        lines.extend(input.iter().map(|line| format!("    {line}")));
        if let Given::Stdin(_) = failure.case.given {
            lines.push(format!("    {}", words::case_name(&self.case_name)[locale]));
        }
        let comparison = words::comparison(failure);
        lines.extend((!comparison.is_empty()).then(String::new));
        lines.extend(comparison.into_iter().map(|line| line.pick(locale)));
        if !failure.after.is_empty() {
            let advice = words::kept_between_cases(failure.after.len());
            lines.push(format!("\n{}", columns::fill(&advice[locale], 80)));
        }
        lines.push(String::new());
        lines
    }
}

/// An input as it is best read. A call with a board has a row on each line.
pub fn lines_of(case: &Case) -> Vec<String> {
    let text = match &case.given {
        Given::Call(call) if call.to_string().len() > 72 => {
            let arguments =
                call.arguments.iter().map(|it| it.to_string().replace("],[", "],\n   ["));
            format!("{}(\n  {})", call.name, Vec::from_iter(arguments).join(",\n  "))
        }
        given => given.text(),
    };
    text.lines().map(|line| excerpt(line, MAX_WIDTH)).collect()
}
