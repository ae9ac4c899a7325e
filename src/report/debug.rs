//! The JSON of `debug`, whose `fault` is that of `check` too.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use crate::base::locale::Text;
use crate::diagnose::experiments::Outcome;
use crate::diagnose::findings::Finding;
use crate::diagnose::maze::{Diagnosis, Evidence, Note, judged};
use crate::judge::Verdict;
use crate::judge::maze as judge;
use crate::judge::problem::{CaseFailure, Mishap};
use crate::program::source::Source;
use crate::text::{self, yes_no};

#[derive(Serialize)]
pub struct RecordingJson<'a> {
    problem: Option<&'a str>,
    case: usize,
    function: Option<&'a str>,
    calls: usize,
    expected: Option<Value>,
    actual: Option<Value>,
    /// That of `check`, where it was run; or `not-checked`.
    verdict: Option<String>,
    fault: Option<FaultJson>,
    findings: Vec<FindingJson>,
    fix: Option<FixJson>,
    /// The case, as judge input or as a call.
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

#[derive(Clone, Serialize)]
pub struct FindingJson {
    pub kind: &'static str,
    pub lines: Vec<usize>,
    pub detail: Text,
}

impl FindingJson {
    pub fn of(finding: &Finding) -> Self {
        Self {
            kind: finding.fact.kind(),
            lines: finding.lines.clone(),
            detail: text::evidence::sentence(finding),
        }
    }
}

#[derive(Serialize)]
pub struct FixJson {
    lines: Vec<usize>,
    cases: usize,
    patch: String,
    /// How many times a variant was run to find it.
    trials: usize,
}

impl FixJson {
    pub fn of(outcome: &Outcome) -> Option<Self> {
        let fix = outcome.fix()?;
        Some(Self {
            lines: fix.lines.clone(),
            cases: fix.cases,
            patch: fix.patch(),
            trials: outcome.trials,
        })
    }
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

    /// For a failure on another problem than the maze, which could not be recorded.
    pub fn of_case(failure: &CaseFailure) -> Self {
        let kind = Evidence::of(failure).kind();
        Self {
            kind,
            row: None,
            col: None,
            depth: None,
            lines: Vec::new(),
            detail: text::problem::summary(failure),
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
            lines: diagnosis.suspect_lines(),
            detail: text::fault::sentence(diagnosis, fault),
        })
    }
}

impl<'a> RecordingJson<'a> {
    pub fn of(diagnosis: &'a Diagnosis, verdict: Option<Verdict>) -> Self {
        let case = diagnosis.case.as_ref();
        let judgement = diagnosis.judgement.as_ref();
        let other_case = judgement.map(|it| &it.problem.cases[it.case]);
        let right_result = other_case.and_then(|case| case.answer.clone());
        let result = match diagnosis.case_failure().map(|failure| &failure.mishap) {
            Some(Mishap::Wrong { actual, .. }) => Some(actual.clone()),
            _ => diagnosis.returned.clone(),
        };
        let as_word = |is_yes| Value::from(yes_no(is_yes));
        Self {
            problem: judgement.map(|it| &*it.problem.name).or(case.map(|_| judge::NAME)),
            case: 1 + case.map(|it| it.index).or(judgement.map(|it| it.case)).unwrap_or(0),
            function: diagnosis.function_name(),
            calls: diagnosis.calls(),
            expected: case.and_then(|case| case.is_yes).map(as_word).or(right_result),
            actual: diagnosis.answer.map(as_word).or(result),
            verdict: if diagnosis.is_checked() {
                verdict.map(Verdict::name)
            } else {
                Some("not-checked".into())
            },
            fault: FaultJson::of(diagnosis),
            findings: diagnosis.findings.iter().map(FindingJson::of).collect(),
            fix: diagnosis.outcome.as_ref().and_then(FixJson::of),
            input: case.map(|it| it.puzzle.to_string()).or(other_case.map(|it| it.given.text())),
            notes: diagnosis.notes.iter().map(Note::name).collect(),
            work: diagnosis.savings.as_ref().map(|savings| WorkJson {
                probes: savings.probes,
                after_route: savings.after_route,
                saved: savings.by_rule.iter().map(|&(rule, saved)| (rule.name(), saved)).collect(),
            }),
        }
    }
}
