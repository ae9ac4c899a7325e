//! The recorded state is the true state.
//!
//! Each program in `tests/programs/values` prints its state as a line of JSON as each call of its
//! search begins, and that is compared with what `debug --trace` says. A set is `{"set":[…]}`.
//! Those named `changes` read a seed and change their state at random. The others are written in
//! styles that have gone wrong under the hooks.

mod common;

use std::fs;

use common::debugging::{can_build, program};
use serde_json::{Value, json};

/// Of a longer list only so many items are recorded, and of a larger set none.
const MAX_ITEMS: usize = 256;
const SEEDS: [u32; 2] = [1, 2];

fn events(name: &str, seed: u32) -> Vec<Value> {
    let source = program("values").join(name);
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("seed.txt");
    fs::write(&input, format!("{seed}\n")).unwrap();
    let arguments =
        ["debug", source.to_str().unwrap(), "--stdin", input.to_str().unwrap(), "--trace"];
    let run = common::tempter(&arguments, "");
    // A note, such as that the copy with hooks did not compile, goes to standard error.
    let is_harmless = |note: &str| note.contains("inside helper functions are left out");
    assert!(run.status == 0 && run.err.lines().all(is_harmless), "{name}: {}", run.err);
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn sorted(items: &[Value]) -> Vec<String> {
    let mut written: Vec<_> = items.iter().map(Value::to_string).collect();
    written.sort();
    written
}

/// Whether `recorded` is `printed`, but for what is cut.
fn is_same(recorded: &Value, printed: &Value) -> bool {
    let all_same = |a: &[Value], b: &[Value]| {
        a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b))
    };
    match (recorded, printed) {
        (Value::Array(recorded), Value::Object(printed)) => match printed.get("set") {
            Some(Value::Array(set)) if set.len() > MAX_ITEMS => {
                *recorded == [json!({ "more": set.len() })]
            }
            Some(Value::Array(set)) => sorted(recorded) == sorted(set),
            _ => false,
        },
        (Value::Array(recorded), Value::Array(printed)) if printed.len() > MAX_ITEMS => {
            let more = json!({ "more": printed.len() - MAX_ITEMS });
            all_same(recorded, &[&printed[..MAX_ITEMS], &[more]].concat())
        }
        (Value::Array(recorded), Value::Array(printed)) => all_same(recorded, printed),
        (Value::Array(letters), Value::String(printed)) => {
            letters.iter().map(Value::as_str).collect::<Option<String>>().as_ref() == Some(printed)
        }
        (Value::Object(recorded), Value::Object(printed)) => {
            let has =
                |(key, value)| recorded.get::<String>(key).is_some_and(|it| is_same(it, value));
            recorded.len() == printed.len() && printed.iter().all(has)
        }
        _ => recorded == printed,
    }
}

/// Each call, with what was printed between it and the next.
fn calls_with_output(events: &[Value]) -> Vec<(&Value, String)> {
    let mut calls = Vec::new();
    for event in events {
        if event["event"] == "call" {
            calls.push((event, String::new()));
        } else if let (Some(text), Some((_, output))) = (event["text"].as_str(), calls.last_mut()) {
            *output += text;
        }
    }
    calls
}

fn assert_true_state(name: &str, seeds: &[u32]) {
    if !can_build(name.as_ref()) {
        return;
    }
    for &seed in seeds {
        let events = events(name, seed);
        let calls = calls_with_output(&events);
        assert!(calls.len() > 2, "{name} has no search");
        for (number, (call, output)) in calls.iter().enumerate() {
            let place = format!("{name}, seed {seed}, call {number}");
            let state: Value = serde_json::from_str(output).expect(&place);
            for (variable, printed) in state.as_object().unwrap() {
                let recorded = &call["values"][variable];
                assert!(
                    is_same(recorded, printed),
                    "{place}: {variable} is {printed}, not {recorded}"
                );
            }
        }
    }
}

#[test]
fn random_changes_in_c() {
    assert_true_state("changes.c", &SEEDS);
}

#[test]
fn random_changes_in_cpp() {
    assert_true_state("changes.cpp", &SEEDS);
}

#[test]
fn random_changes_in_java() {
    assert_true_state("Changes.java", &SEEDS);
}

#[test]
fn random_changes_in_python() {
    assert_true_state("changes.py", &SEEDS);
}

#[test]
fn styles_of_c_and_cpp() {
    assert_true_state("styles.c", &[0]);
    assert_true_state("styles.cpp", &[0]);
}

#[test]
fn styles_of_java_and_python() {
    assert_true_state("Styles.java", &[0]);
    assert_true_state("styles.py", &[0]);
}

#[test]
fn values_at_the_edges_of_python_s_quick_hooks() {
    assert_true_state("edges.py", &[0]);
}
