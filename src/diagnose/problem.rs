//! Recording a solution of a problem other than the maze: a learner's, or our own on the example.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use super::findings::{self, Finding, Known};
use super::maze::{
    Debugger, Diagnosis, Error, Evidence, Fault, Judgement, Note, Options, Pointer, Standing,
};
use crate::judge::problem::{Case, CaseFailure, Given, Order, Problem, Sitting, Until};
use crate::program::Program;
use crate::program::confine::Confinement;
use crate::program::harness::{Call, Harness};
use crate::program::source::{Language, Source};
use crate::record::recording::Recording;

const TIME_FOR_AN_EXAMPLE: Duration = Duration::from_secs(2);

/// Records case `index`, after the calls that it needs to fail.
pub(super) fn record(
    debugger: &mut Debugger,
    problem: &Arc<Problem>,
    index: usize,
    standing: Standing,
) -> Result<Diagnosis, Error> {
    let case = &problem.cases[index];
    let after: &[Case] =
        if let Standing::Failed(failure) = &standing { &failure.after } else { &[] };
    let mut stdin = "";
    let mut calls = Vec::new();
    for case in after.iter().chain([case]) {
        match &case.given {
            Given::Call(call) => calls.push(call.clone()),
            Given::Stdin(text) => stdin = text,
        }
    }
    let mut diagnosis = debugger.record_any(stdin, &calls)?;
    diagnosis.input_name.get_or_insert(case.name.clone());
    match &standing {
        // With nothing more to go by, it opens at the end, where all the results are.
        Standing::Failed(failure) if diagnosis.fault.is_none() => {
            let pointer = Pointer { lines: Vec::new(), call: None, index: usize::MAX };
            diagnosis.fault = Some(Fault {
                evidence: Evidence::of(failure),
                call: None,
                pointer,
                route: Vec::new(),
            });
        }
        Standing::Accepted => diagnosis.notes.push(Note::Accepted),
        _ => {}
    }
    if let Standing::Failed(failure) = &standing {
        diagnosis.findings = findings_of(debugger, &diagnosis, problem, failure)?;
    }
    diagnosis.judgement = Some(Judgement { problem: problem.clone(), case: index, standing });
    Ok(diagnosis)
}

fn findings_of(
    debugger: &mut Debugger,
    diagnosis: &Diagnosis,
    problem: &Problem,
    failure: &CaseFailure,
) -> Result<Vec<Finding>, Error> {
    let is_in_place = problem.method.as_ref().is_some_and(|method| method.in_place.is_some());
    let known = Known {
        is_wrong: true,
        is_right_alone: !failure.after.is_empty(),
        repeats: failure.mishap.has_repeats().then_some(problem.order),
        solved: failure.case.answer.as_ref().filter(|_| is_in_place),
    };
    let found_in = |diagnosis: &Diagnosis, known| {
        diagnosis.backtracking.as_ref().map_or(Vec::new(), |it| findings::all(it, known))
    };
    let found = found_in(diagnosis, &known);
    // The smallest case may be too small for a result to come twice.
    let larger =
        failure.first_with_repeats.filter(|&index| found.is_empty() && index != failure.index);
    let Some(Given::Call(call)) = larger.map(|index| &problem.cases[index].given) else {
        return Ok(found);
    };
    let known = Known { is_wrong: true, repeats: Some(problem.order), ..Known::default() };
    let mut found = found_in(&debugger.record_any("", std::slice::from_ref(call))?, &known);
    found.iter_mut().for_each(|finding| finding.other_case = Some(call.to_string()));
    Ok(found)
}

/// Records a run whose right answer is not known.
pub(super) fn record_unchecked(
    debugger: &mut Debugger,
    stdin: &str,
    call: Option<&Call>,
) -> Result<Diagnosis, Error> {
    let mut diagnosis = debugger.record_any(stdin, call.map_or(&[], std::slice::from_ref))?;
    let has_repeats = |all: &[&Value]| {
        all.iter().map(|it| it.to_string()).collect::<HashSet<_>>().len() < all.len()
    };
    // Equal items in the input may rightly give equal results.
    let given: Vec<_> =
        call.iter().flat_map(|it| &it.arguments).filter_map(Value::as_array).flatten().collect();
    let is_plain = call.is_some_and(|it| it.arguments.iter().all(|it| !it.is_string()))
        && given.iter().all(|it| it.is_number());
    let lists: Vec<_> = diagnosis
        .returned
        .iter()
        .filter_map(Value::as_array)
        .flatten()
        .filter(|it| it.is_array())
        .collect();
    let repeats = (is_plain && !has_repeats(&given) && has_repeats(&lists)).then_some(Order::Any);
    let known = Known { repeats, ..Known::default() };
    diagnosis.findings =
        diagnosis.backtracking.as_ref().map_or(Vec::new(), |search| findings::all(search, &known));
    Ok(diagnosis)
}

/// Checks the solution, and records the smallest case that it fails on, or else the example. With
/// `only`, that case alone is checked.
pub(super) fn record_checked(
    debugger: &mut Debugger,
    problem: &Arc<Problem>,
    only: Option<usize>,
    timeout: Duration,
) -> Result<Diagnosis, Error> {
    let mut sitting = Sitting::new(problem, debugger.plain(), timeout);
    let failure = match only {
        Some(index) => sitting.failure_on(index)?,
        None => sitting.run(Until::AFailure, drop).and_then(|()| sitting.failure())?,
    };
    let (index, standing) = match (failure, only) {
        (Some(failure), _) => (failure.index, Standing::Failed(failure.into())),
        (None, Some(index)) => (index, Standing::RightHere),
        (None, None) => (problem.example, Standing::Accepted),
    };
    record(debugger, problem, index, standing)
}

/// The recording of a failure that `check` found, if it can be made.
pub fn explain_failure(
    source: &Source,
    plain: Program,
    problem: &Arc<Problem>,
    failure: &CaseFailure,
) -> Option<Diagnosis> {
    let options = Options::with_timeout(failure.timeout);
    let mut debugger = Debugger::new(source, plain, options).ok()?;
    record(&mut debugger, problem, failure.index, Standing::Failed(failure.clone().into())).ok()
}

/// The run of `source` that was stored as `json`.
pub fn restore(source: &Source, json: &str) -> Option<Diagnosis> {
    let lines = source.text.lines().map(String::from).collect();
    let name = source.path.to_string_lossy();
    let recording = Recording::restore(&name, source.language, lines, json).ok()?;
    Some(Diagnosis::of(recording).with_backtracking())
}

/// Our solution on the example, from the recording that is kept with it.
pub fn stored_example(problem: &Arc<Problem>, language: Language) -> Option<Diagnosis> {
    let run = restore(&problem.solution(language)?, problem.recording(language)?)?;
    let case = &problem.cases[problem.example];
    let is_in_place = problem.method.as_ref().is_some_and(|method| method.in_place.is_some());
    Some(Diagnosis {
        input_name: Some(case.given.text()),
        returned: case.answer.clone().filter(|_| !is_in_place),
        judgement: Some(Judgement {
            problem: problem.clone(),
            case: problem.example,
            standing: Standing::Model,
        }),
        ..run
    })
}

/// The same for a teacher's `solution`, which has to be built.
pub fn record_example(problem: &Arc<Problem>, mut solution: Source) -> Result<Diagnosis, Error> {
    problem.prepare(&mut solution).map_err(|why| Error::BadCall(why.into()))?;
    let plain = solution.build(Confinement::where_possible())?;
    let options = Options::with_timeout(TIME_FOR_AN_EXAMPLE);
    let mut debugger = Debugger::new(&solution, plain, options)?;
    record(&mut debugger, problem, problem.example, Standing::Model)
}

/// Builds `source`, and records it with nothing to check it against.
pub fn record_given(
    mut source: Source,
    given: &Given,
    confinement: Confinement,
) -> Result<Diagnosis, Error> {
    let (stdin, calls) = match given {
        Given::Stdin(text) => (text.as_str(), &[][..]),
        Given::Call(call) => ("", std::slice::from_ref(call)),
    };
    if let [call] = calls {
        let harness = Harness::for_call(&source, call).map_err(|why| Error::BadCall(why.into()))?;
        source.harness = Some(harness);
    }
    let plain = source.build(confinement)?;
    let options = Options::with_timeout(TIME_FOR_AN_EXAMPLE);
    Debugger::new(&source, plain, options)?.record_any(stdin, calls)
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::diagnose::keeping;
    use crate::judge::problem::built_in;

    const LANGUAGES: [Language; 3] = [Language::Python, Language::Cpp, Language::Java];

    fn store(problem: &Problem, language: Language) {
        let given = &problem.cases[problem.example].given;
        let json = keeping::json(problem.solution(language).unwrap(), given);
        let folder =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/problems").join(&problem.name);
        std::fs::write(folder.join(format!("solution.{}.json", language.extension())), json)
            .unwrap();
    }

    #[test]
    fn the_stored_examples_are_those_of_their_solutions() {
        let all = Vec::from_iter(built_in().into_iter().map(Arc::new));
        for (problem, language) in
            all.iter().flat_map(|it| LANGUAGES.map(|language| (it, language)))
        {
            let Ok(fresh) = record_example(problem, problem.solution(language).unwrap()) else {
                assert!(std::env::var_os("CI").is_none(), "{} was not recorded", problem.name);
                continue;
            };
            assert!(fresh.notes.is_empty(), "{} {language:?}: {:?}", problem.name, fresh.notes);
            let kept = stored_example(problem, language);
            if kept.as_ref().map(keeping::story) != Some(keeping::story(&fresh)) {
                keeping::assert_may_store(&problem.name);
                store(problem, language);
            }
        }
    }
}
