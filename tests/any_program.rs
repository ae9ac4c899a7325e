//! `debug --trace` and `--call`: the choices and the results of programs in many styles.

mod common;

use common::debugging::{can_build, program};
use common::tempter;
use serde_json::{Value, json};

/// `None` if the program cannot be built here.
fn events(name: &str, flags: &[&str]) -> Option<Vec<Value>> {
    let source = program("other").join(name);
    can_build(&source).then(|| {
        let run = tempter(&[&["debug", source.to_str().unwrap(), "--trace"], flags].concat(), "");
        assert_eq!((run.status, &*run.err), (0, ""), "{name}");
        run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    })
}

fn all(events: &[Value], kind: &str, field: &str) -> Vec<Value> {
    events.iter().filter(|it| it["event"] == kind).map(|it| it[field].clone()).collect()
}

/// The labels of the first calls are `choices`, with `-` for none, and the first results `results`.
fn expect(name: &str, call: &str, choices: &str, results: Value) {
    let flags = if call.is_empty() { Vec::new() } else { vec!["--call", call] };
    let Some(events) = events(name, &flags) else { return };
    let labels = all(&events, "call", "choice");
    let labels: Vec<_> = labels.iter().map(|label| label.as_str().unwrap_or("-")).collect();
    let labels = labels.join("|");
    assert!(labels.starts_with(choices), "{name} {call}: {labels}");
    let mut found = all(&events, "result", "value");
    found.truncate(3);
    assert_eq!(json!(found), results, "{name} {call}");
}

#[test]
fn python_in_many_styles_has_its_choices_and_its_results() {
    let orders = json!([[1, 2, 3], [1, 3, 2], [2, 1, 3]]);
    expect("styles.py", "permute([1,2,3])", "-|1|2|3|3|2|2", orders);
    expect("styles.py", "functional([4,5])", "-|4|5|5|4", json!([]));
    expect("styles.py", "knap([3,4,5], 8)", "-|w 3|w 7|w 12|w 7", json!([7, 8]));
    expect("styles.py", "pieces('aba')", "-|rest ba|rest a", json!([["a", "b", "a"], ["aba"]]));
    let boards = json!([[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]);
    expect("columns.py", "solveNQueens(4)", "-|0|2|3|1|1", boards);
    let colouring = "{'WA': 'red', 'NT': 'green', 'SA': 'blue', 'Q': 'red'}";
    expect("colours.py", "", "-|-|red|-|green", json!([colouring]));
}

#[test]
fn what_steers_a_search_or_tells_of_its_work_is_no_result() {
    expect("styles.py", "flood([[0,0],[1,0]])", "-|1,0|0,1|1,1", json!([]));
    expect("styles.py", "chatty(3)", "-|left 2|left 1|left 0", json!([1, 2, 3]));
}

#[test]
fn c_and_cpp_have_theirs() {
    expect("swap.cpp", "permute([7,8,9])", "-|7|8|9|9|8", json!([[7, 8, 9], [7, 9, 8], [8, 7, 9]]));
    expect("masks.c", "", "-|bit 0|bit 2|bit 4", json!([1, 2, 3]));
    expect("shelf.c", "subsets([4,5])", "-|4|5|5", json!([1, [4], [4, 5]]));
}

#[test]
fn a_call_that_marks_its_own_cell_is_known_by_that_cell() {
    let call = r#"exist(["AB", "CD"], "ABD")"#;
    expect("Words.java", call, "-|1,0|0,1|1,1", json!([true]));
}

#[test]
fn events_come_in_the_order_that_they_happen() {
    let Some(events) = events("styles.py", &["--call", "chatty(1)"]) else { return };
    let kinds: Vec<_> = events.iter().map(|event| event["event"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["call", "output", "call", "output", "result", "return", "return"]);
    let second = json!({
        "event": "call", "function": "climb", "depth": 1, "line": 49, "choice": "step 1",
        "values": {"left": 0, "count": [0]},
    });
    assert_eq!(events[2], second);
    assert_eq!(events[3], json!({"event": "output", "line": 44, "text": "at 0\n"}));
}

#[test]
fn a_call_that_does_not_fit_shows_the_signature() {
    let source = program("other/Words.java");
    let error = |flags: &[&str]| {
        let run = tempter(&[&["debug", source.to_str().unwrap(), "--trace"], flags].concat(), "");
        assert_eq!((run.status, &*run.out), (1, ""), "{run:?}");
        run.err
    };
    for call in ["exists([], '')", "exist([])", "exist(3, 'A')"] {
        let error = error(&["--call", call]);
        assert!(error.contains("exist(char[][] board, String word)"), "{error}");
    }

    let bare = tempfile::Builder::new().suffix(".py").tempfile().unwrap();
    std::fs::write(&bare, "def climb(n):\n    return n\n").unwrap();
    let run = tempter(&["debug", bare.path().to_str().unwrap(), "--trace"], "");
    assert!(run.err.contains("--call 'climb(...)'"), "{run:?}");
}

#[test]
fn the_state_at_each_call_of_the_classics_is_the_true_one() {
    let all: Value = serde_json::from_str(&common::text("classics/states.json")).unwrap();
    for (name, truth) in all.as_object().unwrap() {
        let source = common::data("classics").join(name);
        if let Some(events) =
            events(source.to_str().unwrap(), &["--call", truth["call"].as_str().unwrap()])
        {
            let variable = truth["variable"].as_str().unwrap();
            let states = all_values(&events, variable);
            assert_eq!(json!(states), truth["at_each_call"], "{name}");
        }
    }
}

fn all_values(events: &[Value], variable: &str) -> Vec<Value> {
    all(events, "call", "values").iter().map(|values| values[variable].clone()).collect()
}
