//! What is said of a faulty program is true of it, and `check` and `debug` say the same.

mod common;

use std::fs;
use std::path::Path;

use common::debugging::{can_build, debug};
use common::solutions::c_with;
use common::{data, puzzles, tempter, text};
use serde_json::{Value, json};

fn check(source: &Path, flags: &[&str]) -> Value {
    let run = tempter(&[&["check", source.to_str().unwrap(), "--json"], flags].concat(), "");
    serde_json::from_str(&run.out).expect(&run.err)
}

/// Calls `test` with `text` saved as `name`, if that can be built here.
fn with_source(name: &str, text: &str, test: impl FnOnce(&Path)) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    if can_build(&path) {
        test(&path);
    }
}

#[test]
fn each_slip_gets_the_same_fault_from_both_and_no_false_word() {
    let expected: Value = serde_json::from_str(&text("slips/expected.json")).unwrap();
    let with_their_line = ["newline_cells.c", "token_cells.java", "one_line.cpp", "own_file.cpp"];
    for (name, truth) in expected.as_object().unwrap() {
        let source = data("slips").join(name);
        if !can_build(&source) {
            continue;
        }
        let report = check(&source, &[]);
        let records = debug(&source, &[], "");
        assert!(report["verdict"] != "accepted" && report["fault"].is_object(), "{report}");
        assert!(records.iter().any(|it| it["fault"] == report["fault"]), "{report} {records:?}");
        assert!(records.iter().all(|it| it["verdict"] == report["verdict"]), "{records:?}");
        let said = format!("{report} {records:?}");
        assert!(!said.contains("\"accepted\"") && !said.contains("no-unmark"), "{said}");
        for words in truth["false"].as_array().into_iter().flatten() {
            assert!(!said.contains(words.as_str().unwrap()), "{said}");
        }
        if with_their_line.contains(&name.as_str()) {
            assert!(truth["lines"].as_array().unwrap().contains(&report["fault"]["lines"][0]));
        }
    }
}

#[test]
fn a_door_left_from_a_larger_maze_is_not_put_down_to_the_shape() {
    // It takes the last D in the whole array. Squares that only grow leave none behind.
    let stale = c_with(&[
        ("== 'D') return left", "== 'D' && row * 9 + col == door) return left"),
        ("int rows,", "int door, rows,"),
        ("    puts(", "for (col = 0; col < 81; col++) if (maze[0][col] == 'D') door = col;\nputs("),
    ]);
    with_source("a.c", &stale, |source| {
        let report = check(source, &[]);
        assert_eq!(report["verdict"], "wrong-answer");
        assert!(!report.to_string().contains("square"), "{report}");
    });
}

#[test]
fn numbers_that_match_s_by_chance_are_not_taken_for_the_cell() {
    // It reads line ends as cells, and hands its search numbers that never change.
    let shifted = "#include <stdio.h>
        char g[9][9]; int n, m, t, sx, sy, ex, ey, ok, d[5] = {0, 1, 0, -1, 0};
        void dfs(int x, int y, int p, int q, int k) {
          if (x == p && y == q && k == t) ok = 1;
          for (int i = 0; i < 4 && k < t && !ok; i++) {
            int a = x + d[i], b = y + d[i + 1];
            if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] == 'X') continue;
            g[a][b] = 'X'; dfs(a, b, p, q, k + 1); g[a][b] = '.'; } }
        int main() { while (scanf(\"%d%d%d\", &n, &m, &t) == 3 && n) {
          for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) {
            g[i][j] = getchar();
            if (g[i][j] == 'S') sx = i, sy = j;
            if (g[i][j] == 'D') ex = i, ey = j; }
          scanf(\"%*[^0-9]\"); ok = 0; g[sx][sy] = 'X';
          dfs(sx, sy, ex, ey, 0); puts(ok ? \"YES\" : \"NO\"); } }";
    let mazes = tempter(&["generate", "--size", "4x5", "--cases", "40", "--seed", "3"], "").out;
    with_source("a.c", shifted, |source| {
        let records = debug(source, &["-"], &mazes);
        assert!(records.iter().any(|record| record["actual"] != record["expected"]));
        assert!(!format!("{records:?}").contains("a second time"), "{records:?}");
    });
}

#[test]
fn a_crash_names_its_exception_and_the_read_that_went_before() {
    let greedy = "while True:
    n, m, t = map(int, input().split())
    if n == 0: break
    rows = [input() for _ in range(n - 1)]
    print('NO' if 'S' in rows else 'YES')";
    with_source("a.py", greedy, |source| {
        let report = check(source, &[]);
        assert!(report["detail"].as_str().unwrap().contains("ValueError"), "{report}");
        assert_eq!(report["fault"]["lines"], json!([4, 2]), "{report}");
    });
    // This one reads rightly, and only goes on past 0 0 0.
    let tireless = greedy.replace("n - 1", "n").replace("break", "continue");
    with_source("a.py", &tireless, |source| {
        let report = check(source, &[]);
        assert!(report["detail"].as_str().unwrap().contains("EOFError"), "{report}");
        assert_eq!(report["fault"]["lines"], json!([2]), "{report}");
    });
}

#[test]
fn freopen_is_the_headline_whatever_follows_from_it() {
    for then in ["for (;;);", "*(volatile int *)0 = 1;"] {
        let opening = format!("main() {{ freopen(\"in.txt\", \"r\", stdin); {then}");
        with_source("a.c", &c_with(&[("main() {", &opening)]), |source| {
            let report = check(source, &["--timeout", "0.2"]);
            assert_eq!(report["verdict"], "wrong-format", "{report}");
            assert_eq!(report["suspects"], json!(["freopen"]));
        });
    }
}

#[test]
fn a_program_for_another_problem_is_asked_for_its_input() {
    let queens = common::debugging::program("other/queens.py");
    if can_build(&queens) {
        let run = tempter(&["debug", queens.to_str().unwrap(), "--json"], "");
        assert!(run.status == 1 && run.out.is_empty() && run.err.contains("--stdin"), "{run:?}");
        assert_eq!(debug(&queens, &["--stdin", "-"], "4")[0]["verdict"], "not-checked");
    }
}

#[test]
fn too_slow_shows_an_input_that_is_slow_by_itself() {
    let hangs = [
        ("while (steps > 40);", 1),
        ("if (steps > 40 && rows == 5) pause();", 1),
        ("static int last; while (steps > 40 && last > 40); last = steps;", 2),
    ];
    for (hang, cases) in hangs {
        let text = c_with(&[("open = 0;", &format!("open = 0; {hang}"))]);
        with_source("a.c", &format!("#include <unistd.h>\n{text}"), |source| {
            let report = check(source, &["--timeout", "0.5"]);
            let shown = puzzles(report["input"].as_str().unwrap());
            assert_eq!((&report["verdict"], shown.len()), (&json!("too-slow"), cases), "{hang}");
            assert!(shown.iter().all(|puzzle| puzzle.steps > 40), "{report}");
        });
    }
}

#[test]
fn a_program_that_hangs_after_misreading_is_shown_the_maze_that_it_gets_wrong() {
    let hangs_later = "open = 0; static int cases; while (cases > 5); cases++;";
    let text = c_with(&[("open = 0;", hangs_later), ("\"YES\"", "\"NO\"")]);
    with_source("a.c", &text, |source| {
        let report = check(source, &["--timeout", "0.5"]);
        assert_eq!(report["verdict"], "wrong-answer");
        assert_eq!(puzzles(report["input"].as_str().unwrap()).len(), 1);
    });
}

#[test]
fn a_mark_is_earned_by_searching() {
    let search = "steps < open && walk(start / cols, start % cols, steps)";
    let programs: [(&str, &[(&str, &str)], _); 8] = [
        ("right", &[], 100..=100),
        ("always-yes", &[(": \"NO\"", ": \"YES\"")], 0..=0),
        ("parity-alone", &[(search, "1")], 0..=0),
        ("parity-and-cells", &[(search, "steps < open")], 0..=0),
        ("no-unmark", &[("  maze[row][col] = '.';\n", "")], 30..=89),
        (
            "one-too-many",
            &[("sum % 2 == 0 && steps < open", "1"), ("cols, steps) ?", "cols, steps + 1) ?")],
            45..=45,
        ),
        ("first-case-only", &[("while (", "if (")], 1..=15),
        ("one-line", &[("puts(", "printf(")], 90..=90),
    ];
    for (name, changes, marks) in programs {
        with_source("a.c", &c_with(changes), |source| {
            let run = tempter(&["grade", source.to_str().unwrap(), "--json"], "");
            let row: Value = serde_json::from_str(&run.out).expect(&run.err);
            assert!(marks.contains(&row["mark"].as_u64().unwrap()), "{name} {row}");
        });
    }
}
