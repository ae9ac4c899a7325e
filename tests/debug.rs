//! `tempter debug`: the recording, the audit, and what `check`, `grade` and `export` make of them.

mod common;

use std::path::{Path, PathBuf};

use common::debugging::{can_build, debug, mutants, program, right_programs};
use common::solutions::c_with;
use common::{SAMPLE, data, tempter};
use serde_json::{Value, json};

/// A source file in a folder of its own.
struct Written(tempfile::TempDir, PathBuf);

fn written(name: &str, text: &str) -> Option<Written> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    can_build(&path).then_some(Written(folder, path))
}

/// The last record for `text` as a file called `name`.
fn last(name: &str, text: &str, args: &[&str], input: &str) -> Option<Value> {
    let source = written(name, text)?;
    let record = debug(&source.1, args, input).pop();
    assert_eq!(std::fs::read_to_string(&source.1).unwrap(), text);
    assert_eq!(std::fs::read_dir(&source.0).unwrap().count(), 1);
    record
}

fn changed(name: &str, old: &str, new: &str) -> String {
    let text = std::fs::read_to_string(program(name)).unwrap();
    assert!(text.contains(old), "{old}");
    text.replace(old, new)
}

#[track_caller]
fn assert_fault(record: &Value, kind: &str, line: usize) {
    assert_eq!(
        (&record["fault"]["kind"], &record["fault"]["lines"][0]),
        (&json!(kind), &json!(line)),
        "{record}"
    );
}

#[test]
fn the_samples_give_their_calls_or_their_lines() {
    let expected: Value = serde_json::from_str(&common::text("programs/expected.json")).unwrap();
    let maze = data("programs/maze.txt");
    for (name, wanted) in expected.as_object().unwrap() {
        let source = data("programs").join(name);
        match wanted["lines"].as_array() {
            _ if !can_build(&source) => {}
            Some(lines) => {
                let record = debug(&source, &[], "").pop().unwrap();
                assert!(lines.contains(&record["fault"]["lines"][0]), "{name} {record}");
            }
            None => {
                let record = &debug(&source, &[maze.to_str().unwrap()], "")[0];
                assert_eq!((&record["calls"], &record["fault"]), (&wanted["calls"], &Value::Null));
            }
        }
    }
}

#[test]
fn right_programs_of_every_style_are_read_and_not_blamed() {
    let mazes =
        tempter(&["generate", "--size", "3x4", "--steps", "7", "--cases", "6", "--seed", "4"], "");
    for source in right_programs().iter().filter(|source| can_build(source)) {
        let records = debug(source, &["-"], &mazes.out);
        assert_eq!(records.len(), 6);
        for record in &records {
            assert_eq!(
                (&record["fault"], &record["notes"]),
                (&Value::Null, &json!([])),
                "{source:?}"
            );
            assert_eq!(record["actual"], record["expected"]);
        }
        assert!(
            records.iter().any(|it| it["actual"] == "YES" && it["saved"].is_object()),
            "{source:?}"
        );
    }
}

#[test]
fn our_own_programs_make_the_events_of_our_search() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("tree.dot");
    let tree = |case: &str, more: &[&str]| {
        let args = ["export", "-", "--case", case, "--at", "9999", "-o", out.to_str().unwrap()];
        let run = tempter(&[&args, more].concat(), SAMPLE);
        assert!(run.err.contains("the search ends at event"), "{run:?}");
        // The edges and the cells, in the order of their events, without the words for each ending.
        let text = std::fs::read_to_string(&out).unwrap();
        let nodes = text.lines().filter(|line| line.starts_with("  v"));
        (run.err, Vec::from_iter(nodes.map(|line| line.split("\\n").next().unwrap().to_owned())))
    };
    for name in ["walk.py", "walk.cpp", "Walk.java"] {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/programs").join(name);
        for case in ["1", "2"].into_iter().filter(|_| can_build(&source)) {
            assert_eq!(
                tree(case, &["--program", source.to_str().unwrap()]),
                tree(case, &[]),
                "{name}"
            );
        }
    }
}

#[test]
fn each_kind_of_fault_is_found_on_its_line() {
    let cases = [
        ("illegal-step", 13, ("  maze[row][col] = 'X';\n", "\n")),
        ("lost-route", 11, ("if (left == 0) return 0", "if (left <= 1) return 0")),
        ("not-searched", 30, ("steps < open", "steps < open - 1")),
        ("ignored-route", 10, ("return left == 0", "return left < 0")),
        ("false-arrival", 10, ("return left == 0", "return 1")),
        ("crash", 15, ("maze[row][col] = '.';", "*(volatile int *)0 = 1;")),
    ];
    for (kind, line, change) in cases {
        let Some(record) = last("sol.c", &c_with(&[change]), &[], "") else { return };
        assert_eq!(record["fault"]["kind"], kind, "{record}");
        // The four calls are on two lines.
        let found = record["fault"]["lines"][0].as_u64().unwrap();
        assert!(found == line || (kind, found) == ("illegal-step", 14), "{record}");
    }
}

#[test]
fn a_slip_that_gives_a_wrong_answer_gets_a_fault() {
    let (mut wrong, mut pointed_at) = (0, 0);
    for (line, text) in
        mutants(&c_with(&[])).into_iter().filter(|it| (9..18).contains(&it.0)).step_by(6)
    {
        let Some(record) = last("sol.c", &text, &["--timeout", "0.3"], "") else { return };
        if record["actual"].is_string() && record["actual"] != record["expected"] {
            wrong += 1;
            let lines = record["fault"]["lines"].as_array().expect(&text);
            pointed_at += usize::from(lines.contains(&json!(line)));
        }
    }
    assert!(wrong >= 5 && 2 * pointed_at > wrong, "{pointed_at} of {wrong}");
}

#[test]
fn a_stale_mark_is_asked_about_only_where_a_mark_turned_the_step_away() {
    let Some(stale) = last("sol.c", &c_with(&[("maze[row][col] = '.';", "")]), &[], "") else {
        return;
    };
    assert!(stale["fault"]["detail"].as_str().unwrap().contains("is it still marked?"), "{stale}");
    let text = c_with(&[("if (left == 0) return 0", "if (left <= 1) return 0")]);
    assert!(!last("sol.c", &text, &[], "").unwrap().to_string().contains("marked"));
}

#[test]
fn a_failure_that_needs_two_cases_is_replayed_with_both() {
    let text = changed("right/macros.cpp", "flag = 0;", "");
    let Some(record) = last("sol.cpp", &text, &[], "") else { return };
    assert_eq!((&record["case"], &record["notes"]), (&json!(2), &json!(["after-earlier-cases"])));
    assert_fault(&record, "false-arrival", 33);
}

#[test]
fn what_never_ends_or_dies_leaves_a_recording() {
    let (maze, quick) = ("3 4 5 S.X. ..X. ...D", ["-", "--timeout", "0.3"]);
    let stuck = changed("right/backwards.c", "k++;", "");
    let Some(record) = last("sol.c", &stuck, &quick, "2 2 2 .D S.") else { return };
    assert_fault(&record, "crash", 22);

    let endless = "def f(n):\n    return f(n + 1)\n\nf(int(input()))\n";
    let Some(record) = last("deep.py", endless, &["--stdin", "-"], "1") else { return };
    assert_fault(&record, "crash", 2);
    assert!(record["calls"].as_u64() > Some(900));

    let spinning = "n = 0\nwhile n >= 0:\n    n += 1\n";
    let record = last("spin.py", spinning, &["--stdin", "-", "--timeout", "0.5"], "").unwrap();
    assert_fault(&record, "crash", 2);

    let unchecked = changed("right/Objects.java", "x < 0 || y < 0 || ", "");
    let Some(record) = last("Objects.java", &unchecked, &["-"], maze) else { return };
    assert_fault(&record, "crash", 26);
    assert!(record["fault"]["detail"].as_str().unwrap().contains("IndexOutOfBounds"));
}

#[test]
fn a_slow_right_program_is_cut_and_not_blamed() {
    let maze = common::open(7, 7, 47).to_string();
    let unpruned = c_with(&[("sum % 2 == 0 && ", "")]);
    let Some(record) = last("sol.c", &unpruned, &["-", "--timeout", "0.2"], &maze) else { return };
    assert_eq!((&record["fault"], &record["notes"]), (&Value::Null, &json!(["cut"])));
    assert_eq!(record["saved"]["parity"], record["calls"]);
}

#[test]
fn a_slow_right_program_with_no_recursion_is_not_taken_for_an_endless_loop() {
    let text = "import sys
words = iter(sys.stdin.read().split())
for word in words:
    n, m, t = int(word), int(next(words)), int(next(words))
    cells = {(r, c): it for r in range(n) for c, it in enumerate(next(words)) if it != 'X'}
    paths, found = [[at] for at in cells if cells[at] == 'S'], False
    while paths and not found:
        path = paths.pop()
        r, c = path[-1]
        found = len(path) > t and cells[r, c] == 'D'
        near = [(r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c)] if len(path) <= t else []
        paths += [path + [at] for at in near if at in cells and at not in path]
    if n: print('YES' if found else 'NO')
";
    let Some(record) = last("stack.py", text, &["-"], &common::open(7, 7, 47).to_string()) else {
        return;
    };
    assert_eq!(
        (&record["fault"], &record["notes"]),
        (&Value::Null, &json!(["no-recursion", "cut"]))
    );
}

#[test]
fn any_recursive_program_is_recorded() {
    let programs = [
        ("queens.py", "place", 17),
        ("subsets.cpp", "subsets", 31),
        ("Permutations.java", "permute", 65),
        ("generator.py", "orders", 65),
    ];
    for (name, function, calls) in programs {
        let source = program("other").join(name);
        if can_build(&source) {
            let record = &debug(&source, &["--stdin", "-"], "4\n")[0];
            let wanted = [json!(function), json!(calls), Value::Null, json!([])];
            assert_eq!(
                ["function", "calls", "fault", "notes"].map(|it| record[it].clone()),
                wanted
            );
        }
    }
}

#[test]
fn it_says_what_it_cannot_tell_and_flags_settle_it() {
    // The place is in globals that only a helper changes, and through pointers.
    let hidden = changed(
        "right/globals.c",
        "int go(",
        "int *y = &row, *x = &col; void move(int r, int c) { *y += r; *x += c; } int go(",
    );
    let moves = [("row--", "-1, 0"), ("row++", "1, 0"), ("col--", "0, -1"), ("col++", "0, 1")];
    let hidden =
        moves.iter().fold(hidden, |text, (old, by)| text.replace(old, &format!("move({by})")));
    let maze = "3 4 5 S.X. ..X. ...D";
    let Some(record) = last("sol.c", &hidden, &["-"], maze) else { return };
    assert_eq!((&record["function"], &record["notes"]), (&json!("go"), &json!(["no-cell"])));
    let record = last("sol.c", &hidden, &["-", "--cell", "row,col"], maze).unwrap();
    assert_eq!((&record["notes"], &record["after_route"]), (&json!([]), &json!(0)));
    assert_eq!(
        last("sol.c", &hidden, &["-", "--function", "flood"], maze).unwrap()["function"],
        "flood"
    );

    let source = written("sol.c", &hidden).unwrap();
    let run = tempter(&["debug", source.1.to_str().unwrap(), "--json", "--function", "dfs"], "");
    assert!(run.status == 1 && run.err.contains("only flood, move, go, main"), "{run:?}");

    let Some(record) = last("flat.py", "input()\nprint('NO')\n", &["-"], maze) else { return };
    assert_eq!((&record["fault"], &record["notes"]), (&Value::Null, &json!(["no-recursion"])));
}

#[test]
fn a_source_that_hooks_break_is_recorded_by_its_calls() {
    // Java takes a constant condition for a loop that needs no `return` after it.
    let text = changed(
        "right/Objects.java",
        "private void dfs",
        "int one() { while (0 < 1) return 1; } private void dfs",
    );
    let Some(record) = last("Objects.java", &text, &["-"], "3 4 5 S.X. ..X. ...D") else { return };
    assert_eq!(record["notes"], json!(["calls-alone"]));
    assert!(record["calls"].as_u64() > Some(5) && record["saved"].is_object(), "{record}");
}

#[test]
fn a_recorded_run_that_differs_is_reported() {
    let text = "def f(n):\n    return n and f(n - 1)\nf(2)\nprint(f.__code__.co_names)\n";
    let Some(record) = last("nosy.py", text, &["--stdin", "-"], "") else { return };
    assert_eq!(record["notes"], json!(["differs"]));
}

#[test]
fn check_and_grade_end_with_the_fault() {
    let text = c_with(&[("return left == 0", "return 1 /* \x1b[2J */")]);
    let Some(source) = written("sol.c", &text) else { return };
    let path = source.1.to_str().unwrap();
    let report = tempter(&["check", path], "").out;
    assert!(report.contains(&format!("Watch your program: tempter debug {path}\n")), "{report}");
    assert!(
        report.ends_with("10 | if (maze[row][col] == 'D') return 1 /* \\u{1b}[2J */;\n"),
        "{report}"
    );

    let checked: Value =
        serde_json::from_str(&tempter(&["check", path, "--json"], "").out).unwrap();
    assert_eq!(checked["fault"], debug(&source.1, &[], "")[0]["fault"]);
    let other_cases = tempter(&["check", path, "--seed", "2"], "").out;
    let command =
        other_cases.lines().find_map(|line| line.strip_prefix("Watch your program: echo "));
    let (cases, rest) = command.unwrap().split_once(" | ").unwrap();
    assert_eq!(rest, format!("tempter debug {path} -"));
    assert_fault(&debug(&source.1, &["-"], cases)[0], "false-arrival", 10);

    let table = tempter(&["grade", path], "").out;
    assert_eq!(table.lines().nth(1).unwrap().split_whitespace().nth(4), Some("10"), "{table}");
}

#[cfg(unix)]
#[test]
fn the_screen_opens_on_the_fault_and_runs_the_edited_file_again() {
    let broken = c_with(&[("return left == 0", "return 1")]);
    let Some(source) = written("sol.c", &broken) else { return };
    let mut pty = common::pty::Pty::spawn(
        &[common::PROGRAM, "debug", "--fix-time=0", source.1.to_str().unwrap()],
        80,
        24,
    );
    pty.expect("FALSE ARRIVAL");
    pty.expect("▶10!");
    pty.press("\x1b[H");
    pty.expect("Your program starts.");
    pty.press("f");
    pty.expect("FALSE ARRIVAL");
    let mut run_again = |text: &str, wanted| {
        std::fs::write(&source.1, text).unwrap();
        pty.press("r");
        pty.expect(wanted);
    };
    run_again("int main( {", "does not build");
    run_again(&c_with(&[("steps < open", "steps < open - 1")]), "NOT SEARCHED");
    run_again(&c_with(&[]), "said YES, correct");
    pty.press("q");
    assert!(pty.finish().success());
}
