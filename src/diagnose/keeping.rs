//! For the tests that keep our stored recordings true to their programs.

use std::time::Duration;

use super::maze::Diagnosis;
use crate::judge::problem::Given;
use crate::program::confine::Confinement;
use crate::program::harness::Harness;
use crate::program::source::Source;
use crate::record::backtracking::Found;
use crate::record::recorder::Recorder;
use crate::record::stored;

/// What a screen would show of a run: the lines that ran, each label, and each result.
pub fn story(diagnosis: &Diagnosis) -> Vec<String> {
    let search = diagnosis.backtracking.as_ref().unwrap();
    let recording = &search.recording;
    let call = |call| {
        let lines = search.history(Some(call)).lines;
        let lines: Vec<_> = lines.iter().map(|ran| recording.code.outline[ran.site].line).collect();
        format!("{:?} {lines:?}", search.label(call))
    };
    let result = |index| match search.results.get(index, recording) {
        Found::Value(value) | Found::Count(_, value) | Found::Success(value) => value.to_string(),
        Found::Printed(text) => text,
    };
    let calls = (0..recording.trace.call_count()).map(call);
    calls.chain((0..search.results.len()).map(result)).collect()
}

/// A fresh recording of `source`, as it is stored.
pub fn json(mut source: Source, given: &Given) -> String {
    if let Given::Call(call) = given {
        source.harness = Some(Harness::for_call(&source, call).unwrap());
    }
    let plain = source.build(Confinement::where_possible()).unwrap();
    let mut recorder = Recorder::new(&source, plain, &[], Duration::from_secs(2)).unwrap();
    let stdin = match given {
        Given::Stdin(text) => text,
        Given::Call(call) => {
            recorder.set_calls(std::slice::from_ref(&call.arguments)).unwrap();
            ""
        }
    };
    let (_, file) = recorder.record(stdin, true).unwrap();
    stored::store(&recorder.code.outline, file)
}

#[track_caller]
pub fn assert_may_store(name: &str) {
    let may_store = std::env::var_os("INSTA_UPDATE").is_some_and(|when| when == "always");
    assert!(may_store, "{name} has changed; INSTA_UPDATE=always records it");
}
