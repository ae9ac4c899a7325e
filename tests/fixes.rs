//! Findings, and the fixes that experiments find.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::debugging::can_build;
use common::pty::Pty;
use common::{PROGRAM, tempter};
use serde_json::{Value, json};
use tempfile::TempDir;

const QUEENS: &str = "assets/problems/queens/solution";
const SUBSETS: &str = "assets/problems/subsets/solution.py";
/// It is long enough for a busy machine, and a search that finds a fix ends sooner.
const PATIENCE: [&str; 4] = ["--fix-time", "300", "--timeout", "20"];

/// A copy of one of our files with slips in it, and the line of the first. `None` if it cannot be built here.
fn slipped(name: &str, slips: &[(&str, &str)]) -> Option<(TempDir, PathBuf, usize)> {
    let original = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
    let mut text = fs::read_to_string(&original).unwrap();
    let line = slips
        .first()
        .map_or(0, |slip| text[..text.find(slip.0).expect(slip.0)].matches('\n').count() + 1);
    for (meant, typed) in slips {
        assert!(text.contains(meant), "{meant}");
        text = text.replacen(meant, typed, 1);
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(original.file_name().unwrap());
    fs::write(&path, text).unwrap();
    can_build(&path).then_some((folder, path, line))
}

fn json_of(command: &str, source: &Path, flags: &[&str]) -> Value {
    let run = tempter(&[&[command, source.to_str().unwrap(), "--json"], flags].concat(), "");
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"))
}

/// The fix is on the line of a slip, the file is as it was, and with the patch it is accepted.
fn assert_mended(name: &str, slips: &[(&str, &str)]) {
    let Some((_folder, source, line)) = slipped(name, slips) else { return };
    let before = fs::read_to_string(&source).unwrap();
    let report = json_of("check", &source, &PATIENCE);
    let lines = report["fix"]["lines"].as_array().unwrap_or_else(|| panic!("{report}"));
    assert!(lines.contains(&json!(line)) && report["fault"]["lines"][0] == lines[0], "{report}");
    assert_eq!(fs::read_to_string(&source).unwrap(), before);

    let patch = source.with_extension("diff");
    fs::write(&patch, report["fix"]["patch"].as_str().unwrap()).unwrap();
    let mut git = std::process::Command::new("git");
    git.args(["apply", "-p0"]).arg(&patch).current_dir(source.parent().unwrap());
    assert!(git.status().unwrap().success(), "{report}");
    assert_eq!(json_of("check", &source, &PATIENCE)["verdict"], "accepted");
}

#[test]
fn a_slip_is_mended_in_each_language() {
    assert_mended(&format!("{QUEENS}.py"), &[("range(row):", "range(row - 1):")]);
    assert_mended(&format!("{QUEENS}.cpp"), &[("col < n", "col < n - 1")]);
    assert_mended(&format!("{QUEENS}.java"), &[("col = 0", "col = 1")]);
    assert_mended("tests/programs/solution.c", &[("  maze[row][col] = '.';\n", "")]);
}

#[test]
fn so_are_two_slips_in_a_file_with_windows_line_ends() {
    let Some((_folder, source, _)) = slipped(SUBSETS, &[]) else { return };
    let text = "class Solution:\n    def subsets(self, nums):\n        found = []\n        def go(start, path):\n            \
                found.append(path)\n            for i in range(start, len(nums)):\n                path.append(nums[i])\n                \
                go(start + 1, path)\n                path.pop()\n        go(0, [])\n        return found\n";
    fs::write(&source, text.replace('\n', "\r\n")).unwrap();
    let fix = &json_of("check", &source, &PATIENCE)["fix"];
    assert_eq!(json!([fix["lines"], fix["cases"]]), json!([[5, 8], 53]));
    assert!(
        fix["patch"].as_str().unwrap().contains("+                go(i + 1, path)\r\n"),
        "{fix}"
    );
}

#[test]
fn a_program_that_is_only_too_slow_is_mended() {
    let Some((_folder, source, _)) = slipped("tests/programs/solution.c", &[]) else { return };
    fs::copy(common::data("slips/precedence.c"), &source).unwrap();
    let report = json_of("check", &source, &["--fix-time", "300", "--timeout", "1"]);
    assert_eq!(json!([report["verdict"], report["fix"]["lines"]]), json!(["too-slow", [31]]));
}

#[test]
fn the_change_is_shown_only_on_request_and_never_to_a_student() {
    let Some((folder, source, line)) =
        slipped(&format!("{QUEENS}.py"), &[("row == n", "row == n - 1")])
    else {
        return;
    };
    let check = |flags: &[&str]| {
        tempter(&[&["check", source.to_str().unwrap()], &PATIENCE[..], flags].concat(), "").out
    };
    let sentence = format!("With one change on line {line} it passes all 9 cases.");
    let change = "| if row == n:";
    let report = check(&[]);
    assert!(report.contains(&sentence) && !report.contains(change), "{report}");
    assert!(check(&["--show-fix"]).contains(change));

    let reports = folder.path().join("reports");
    let table = tempter(
        &[
            &["grade", source.to_str().unwrap(), "--reports", reports.to_str().unwrap()],
            &PATIENCE[..],
        ]
        .concat(),
        "",
    )
    .out;
    let report = fs::read_to_string(reports.join("solution.py.report.txt")).unwrap();
    assert!(
        table.contains(change) && report.contains(&sentence) && !report.contains(change),
        "{table}{report}"
    );
}

#[test]
fn a_change_that_fits_only_the_small_cases_is_no_fix() {
    let Some((_folder, source, _)) = slipped(SUBSETS, &[]) else { return };
    let table = "class Solution:\n    def totalNQueens(self, n):\n        return [0, 2, 0, 0, 2, 10, 4, 40, 92, 0][n]\n";
    fs::write(&source, table).unwrap();
    let report = json_of("check", &source, &PATIENCE);
    assert_eq!(json!([report["verdict"], report["fix"]]), json!(["wrong-answer", null]));
}

#[test]
fn a_harmless_change_is_no_fix_for_a_maze_that_the_usual_cases_lack() {
    let slip = [("steps < open", "steps < open && rows != 7")];
    let Some((folder, source, _)) = slipped("tests/programs/solution.c", &slip) else { return };
    let maze = folder.path().join("maze.txt");
    fs::write(&maze, format!("7 7 12\nS......\n{}XXXXXXD\n", "XXXXXX.\n".repeat(5))).unwrap();
    let flags = [&[maze.to_str().unwrap()], &PATIENCE[..]].concat();
    let report = json_of("debug", &source, &flags);
    let added = report["fix"]["patch"].as_str().unwrap().lines().rfind(|it| it.starts_with('+'));
    assert!(
        added.is_some_and(|line| line.contains("puts") && !line.contains("rows != 7")),
        "{report}"
    );
}

#[test]
fn the_screen_comes_first_and_then_shows_where_the_runs_part() {
    let Some((_folder, source, line)) =
        slipped(&format!("{QUEENS}.py"), &[("row == n", "row == n - 1")])
    else {
        return;
    };
    let mut pty = Pty::spawn(
        &[&[PROGRAM, "debug", source.to_str().unwrap()], &PATIENCE[..]].concat(),
        120,
        30,
    );
    pty.expect("WRONG ANSWER");
    pty.expect(&format!(
        "With one change on line {line} it passes all 9 cases. The two runs part here"
    ));
    assert!(!pty.screen().contents().contains("row == n:"));
    pty.press("F");
    pty.expect("row == n:");
    pty.press(" q");
    pty.finish();
}

/// The kind and the first line of each finding of a call of `f`, which is told its right result or not.
fn findings(body: &str, call: &str, expected: Option<&str>) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("a.py");
    fs::write(&source, body).unwrap();
    let flags =
        ["--call", call].into_iter().chain(expected.into_iter().flat_map(|it| ["--expect", it]));
    let report = json_of("debug", &source, &Vec::from_iter(flags));
    report["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["kind"], it["lines"][0]]))
        .collect()
}

const ORDERS: &str = "def f(nums):
    found, path, used = [], [], [False] * len(nums)
    def go():
        if len(path) == len(nums):
            found.append(path[:])
        for i in range(len(nums)):
            if not used[i]:
                used[i] = True
                path.append(nums[i])
                go()
                path.pop()
                used[i] = False
    go()
    return found
";

const REACHES: &str = "def f(n):
    def go(k):
        if k >= n:
            return k == n
        go(k + 2)
        return False
    return go(0)
";

#[test]
fn each_kind_of_finding_names_its_line() {
    if !can_build("a.py".as_ref()) {
        return;
    }
    let both = Some("[[1,2],[2,1]]");
    assert_eq!(findings(ORDERS, "f([1,2])", both), json!([]));
    assert_eq!(
        findings(&ORDERS.replace("path[:]", "path"), "f([1,2])", None),
        json!([["changed-after-saving", 5]])
    );
    assert_eq!(
        findings(&ORDERS.replace("used[i] = False", "pass"), "f([1,2])", both),
        json!([["not-undone", 8]])
    );
    assert_eq!(findings(ORDERS, "f([1,1])", Some("[[1,1]]")), json!([["same-result-twice", 10]]));
    assert_eq!(findings(REACHES, "f(4)", Some("true")), json!([["result-dropped", 5]]));

    let kept = ORDERS.replace(
        "def f(nums):\n    found, path, used = [], [],",
        "def permute(nums, found=[]):\n    path, used = [],",
    );
    let (_folder, source, _) = slipped(SUBSETS, &[]).unwrap();
    fs::write(&source, kept).unwrap();
    let finding = &json_of("check", &source, &[])["findings"][0];
    assert_eq!(json!([finding["kind"], finding["lines"]]), json!(["kept-between-cases", [1]]));
}

#[test]
fn a_flood_a_best_so_far_and_equal_inputs_are_no_faults() {
    if can_build("a.py".as_ref()) {
        let styles = fs::read_to_string(common::debugging::program("other/styles.py")).unwrap();
        for call in ["flood([[0,0],[1,0]])", "knap([3,4,5], 8)", "permute([1,1])", "chatty(3)"] {
            assert_eq!(findings(&styles, call, None), json!([]), "{call}");
        }
    }
}
