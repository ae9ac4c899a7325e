//! The JSON of `debug`, whose `fault` is that of `check` too.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::base::locale::Text;
use crate::diagnose::maze::{Diagnosis, Evidence, Note, judged};
use crate::judge::Verdict;
use crate::judge::maze as judge;
use crate::program::source::Source;
use crate::text::{self, yes_no};

#[derive(Serialize)]
pub struct RecordingJson<'a> {
    case: usize,
    function: Option<&'a str>,
    calls: usize,
    expected: Option<&'static str>,
    actual: Option<&'static str>,
    /// That of `check`, where it was run; or `not-checked`.
    verdict: Option<String>,
    fault: Option<FaultJson>,
    /// The case, as judge input.
    input: Option<String>,
    notes: Vec<&'static str>,
    #[serde(flatten)]
    work: Option<WorkJson>,
}

#[derive(Serialize)]
struct WorkJson {
    probes: usize,
    after_route: usize,
    saved: BTreeMap<&'static str, Option<usize>>,
}

#[derive(Serialize)]
pub struct FaultJson {
    pub kind: &'static str,
    row: Option<i32>,
    col: Option<i32>,
    depth: Option<usize>,
    pub lines: Vec<usize>,
    pub detail: Text,
}

impl FaultJson {
    /// For a failure that is not in the search, and so needs no recording.
    pub fn judged(failure: &judge::Failure, source: &Source) -> Self {
        Self {
            kind: Evidence::Judged(failure.fault.verdict()).kind(),
            row: None,
            col: None,
            depth: None,
            lines: judged::lines(failure, source.text.lines()),
            detail: text::fault::judged(failure),
        }
    }

    pub fn of(diagnosis: &Diagnosis) -> Option<Self> {
        let fault = diagnosis.fault.as_ref()?;
        // A search that was skipped is lost at its start.
        let at = diagnosis.path(fault.call).last().or(fault.route.first()).copied();
        Some(Self {
            kind: fault.evidence.kind(),
            row: at.map(|at| at.row),
            col: at.map(|at| at.col),
            depth: fault.call.map(|call| diagnosis.trace.depth(call)).or(at.map(|_| 0)),
            lines: fault.pointer.lines.clone(),
            detail: text::fault::sentence(diagnosis, fault),
        })
    }
}

impl<'a> RecordingJson<'a> {
    pub fn of(diagnosis: &'a Diagnosis, verdict: Option<Verdict>) -> Self {
        let case = diagnosis.case.as_ref();
        Self {
            case: case.map_or(1, |case| case.index + 1),
            function: diagnosis.function_name(),
            calls: diagnosis.calls(),
            expected: case.and_then(|case| case.is_yes).map(yes_no),
            actual: diagnosis.answer.map(yes_no),
            verdict: if diagnosis.is_checked() {
                verdict.map(Verdict::name)
            } else {
                Some("not-checked".into())
            },
            fault: FaultJson::of(diagnosis),
            input: case.map(|case| case.puzzle.to_string()),
            notes: diagnosis.notes.iter().map(Note::name).collect(),
            work: diagnosis.savings.as_ref().map(|savings| WorkJson {
                probes: savings.probes,
                after_route: savings.after_route,
                saved: savings.by_rule.iter().map(|&(rule, saved)| (rule.name(), saved)).collect(),
            }),
        }
    }
}
