//! The classics, and a teacher's own problem, through `problem`, `check`, `debug` and `grade`.

mod common;

use std::fs;
use std::path::Path;

use common::debugging::can_build;
use common::tempter;
use serde_json::{Value, json};
use tempfile::TempDir;

const DOUBLER: &str = "n = int(input())\nfor k in range(n):\n    print(2 * k)\n";
const SUBSETS: &str = include_str!("../assets/problems/subsets/solution.py");

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// Runs `line`, in which `@` stands for the folder.
fn run(line: &str, folder: &Path) -> common::Run {
    let words = Vec::from_iter(line.split(' ').map(|it| it.replace('@', folder.to_str().unwrap())));
    tempter(&Vec::from_iter(words.iter().map(String::as_str)), "")
}

fn checked(arguments: &str, folder: &Path) -> Value {
    let run = run(&format!("check {arguments} --json"), folder);
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"))
}

fn refusal(line: &str, folder: &Path) -> String {
    let run = run(line, folder);
    assert!(run.status != 0 && run.out.is_empty(), "{run:?}");
    run.err
}

/// One class for each problem, of its solution and its starter.
fn assert_solutions_pass_and_starters_fail(code: &str, extension: &str) {
    if !can_build(format!("a.{extension}").as_ref()) {
        return;
    }
    let problems = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/problems");
    for entry in fs::read_dir(problems).unwrap().flatten() {
        let name = entry.file_name().into_string().unwrap();
        let starter = tempter(&["problem", &name, "--starter", "--code", code], "").out;
        let solution =
            fs::read_to_string(entry.path().join(format!("solution.{extension}"))).unwrap();
        let class = folder(&[
            (&format!("a.{extension}"), &solution),
            (&format!("b.{extension}"), &starter),
        ]);
        let graded = run("grade @ --json --timeout 20", class.path());
        let rows = graded.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let rows: Vec<_> =
            rows.map(|row| json!([row["problem"], row["verdict"], row["mark"]])).collect();
        assert_eq!(
            rows,
            [json!([name, "accepted", 100]), json!([name, "wrong-answer", 0])],
            "{graded:?}"
        );
    }
}

#[test]
fn in_python_every_solution_is_accepted_and_every_starter_is_wrong() {
    assert_solutions_pass_and_starters_fail("python", "py");
}

#[test]
fn so_they_are_in_cpp() {
    assert_solutions_pass_and_starters_fail("cpp", "cpp");
}

#[test]
fn so_they_are_in_java() {
    assert_solutions_pass_and_starters_fail("java", "java");
}

#[test]
fn the_cases_are_those_that_an_independent_brute_force_makes() {
    if can_build("a.py".as_ref()) {
        let mut python = std::process::Command::new("python3");
        python
            .args(["-B", "tests/problems/make_cases.py", "--check"])
            .current_dir(env!("CARGO_MANIFEST_DIR"));
        assert!(python.status().unwrap().success());
    }
}

#[test]
fn a_result_kept_from_the_call_before_is_shown_with_that_call() {
    let source = "class Solution:\n    def letterCombinations(self, digits, all=[]):\n        print('hello')\n        \
                  all += list({'2': 'abc', '3': 'def'}[digits])\n        return all\n";
    let files = folder(&[("a.py", source)]);
    let report = checked("@/a.py", files.path());
    assert_eq!(report["input"], r#"letterCombinations("3")"#);
    assert_eq!(report["after"], json!([r#"letterCombinations("2")"#]));
    assert_eq!(report["extra"], json!(["a", "b", "c"]));
    assert_eq!(report["fault"]["kind"], "wrong-result");
}

#[test]
fn a_folder_is_read_however_it_was_saved() {
    let files = folder(&[
        ("right.py", DOUBLER),
        ("wrong.py", &DOUBLER.replace("2 * k", "k * k")),
        ("cases/10.IN", "\u{feff}3\r\n"),
        ("cases/10.Ans", "0  \r\n2\r\n4\r\n\r\n"),
        ("cases/2.in", "1"),
        ("cases/2.out", "0"),
        ("cases/tests/01", "2\n"),
        ("cases/tests/01.a", "0\n2\n"),
        ("cases/.DS_Store", "\0"),
        ("cases/notes.txt", "for week two"),
    ]);
    let right = checked("@/right.py --problem @/cases", files.path());
    assert_eq!(json!([right["verdict"], right["passed"]]), json!(["accepted", 3]));
    let wrong = checked("@/wrong.py --problem @/cases", files.path());
    assert_eq!(
        json!([wrong["input"], wrong["missing"], wrong["extra"]]),
        json!(["2\n", ["2"], ["1"]])
    );
}

#[test]
fn a_model_gives_the_answers_that_a_folder_lacks_and_must_pass_the_rest() {
    let files = folder(&[
        ("model.py", DOUBLER),
        ("bad.py", "print(input())"),
        ("cases/1.in", "1\n"),
        ("cases/1.out", "0\n"),
        ("cases/2.in", "2\n"),
        ("empty/readme", ""),
        ("later/problem.toml", "format = 2\n"),
        ("typo/problem.toml", "format = 1\ntitle = 'a'\noder = 'any'\n"),
    ]);
    let error = |flags: &str| refusal(&format!("check @/model.py --problem {flags}"), files.path());
    assert!(error("@/cases").contains("2.in has no answer"));
    assert!(error("@/cases --against @/bad.py").contains("it fails on 1.in"));
    assert!(error("@/empty").contains("it has no cases"));
    assert!(error("@/later").contains("this is format 2"));
    assert!(error("@/typo").contains("line 3: unknown field `oder`"));
    assert_eq!(
        checked("@/model.py --problem @/cases --against @/model.py", files.path())["passed"],
        2
    );
}

#[cfg(target_os = "linux")]
#[test]
fn the_answers_cannot_be_read() {
    let files = folder(&[("cases/1.in", "1\n"), ("cases/1.out", "secret\n")]);
    let cheat = format!("print(open({:?}).read())", files.path().join("cases/1.out"));
    fs::write(files.path().join("cheat.py"), cheat).unwrap();
    assert_eq!(checked("@/cheat.py --problem @/cases", files.path())["verdict"], "crashed");
    assert_eq!(
        checked("@/cheat.py --problem @/cases --unconfined", files.path())["verdict"],
        "accepted"
    );
}

#[test]
fn a_file_that_is_not_for_the_maze_is_never_judged_as_if_it_were() {
    let maze = include_str!("../assets/programs/walk.py");
    let files = folder(&[
        ("class/a.py", DOUBLER),
        ("class/b.py", maze),
        ("class/c.py", maze),
        ("class/d.py", SUBSETS),
    ]);
    for command in ["check", "debug --json", "grade"] {
        assert!(refusal(&format!("{command} @/class/a.py"), files.path()).contains("--problem"));
    }
    let table = run("grade @/class --json", files.path()).out;
    let rows = table.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    assert_eq!(
        json!(Vec::from_iter(rows.map(|row| row["mark"].clone()))),
        json!([null, 100, 100, null])
    );
}

#[test]
fn a_class_is_grouped_by_what_went_wrong() {
    let returning = |results: &str| {
        format!("class Solution:\n    def subsets(self, nums):\n        return {results}\n")
    };
    let class = folder(&[
        ("a.py", SUBSETS),
        ("b.py", &returning("[nums]")),
        ("c.py", &returning("[[]]")),
        ("d.py", &returning("[[], nums, nums]")),
        ("e.py", "class Solution:\n    def subset(self, nums):\n        pass\n"),
    ]);
    let table = run("grade @", class.path()).out;
    for line in ["1 of 5 accepted", "2  missing-results", "1  repeated-results", "1  compile-error"]
    {
        assert!(table.contains(line), "{table}");
    }
}

#[test]
fn a_problem_of_format_1_opens() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/released/problem-1");
    let statement = run("problem @", &released).out;
    assert!(statement.starts_with("Stairs\n") && statement.contains("climbs(3)"), "{statement}");
    let report = checked("@/solution.py --problem @", &released);
    assert_eq!(json!([report["verdict"], report["passed"]]), json!(["accepted", 3]));
}
