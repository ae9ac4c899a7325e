//! `tempter check SOURCE`: building files as learners have them, and explaining their mistakes.

mod common;

use common::solutions::{c_with, lacks};
use common::{PROGRAM, SAMPLE, tempter};
use serde_json::{Value, json};

const ON_THE_SAMPLE: [&str; 2] = ["--input", "-"];

fn check(name: &str, source: impl AsRef<[u8]>, flags: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, &source).unwrap();
    let run = tempter(&[&["check", path.to_str().unwrap(), "--json"], flags].concat(), SAMPLE);
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(std::fs::read(&path).unwrap(), source.as_ref());
    serde_json::from_str(&run.out).expect(&run.err)
}

fn assert_accepted(name: &str, source: impl AsRef<[u8]>) {
    let report = check(name, source, &ON_THE_SAMPLE);
    assert_eq!(report["verdict"], "accepted", "{report}");
}

fn gbk(text: &str) -> Vec<u8> {
    encoding_rs::GBK.encode(&text.replace('\n', "\r\n")).0.into()
}

#[test]
fn c_and_cpp_from_visual_studio_build() {
    if lacks("gcc") || lacks("g++") {
        return;
    }
    let old = c_with(&[
        ("#include <stdio.h>", "#include \"stdafx.h\"\n#include <stdlib.h> // 迷宫 void main()"),
        ("int main", "void main"),
        ("  }\n  return 0;", "  }\n  system(\"pause\");"),
        (r#"scanf("%d %d %d", &rows"#, r#"scanf_s("%d %d %d%c", &rows"#),
        ("&steps) == 3", "&steps, maze[8], 1) == 4"),
        (r#"scanf("%s", maze[row])"#, "gets(maze[row])"),
    ]);
    assert_accepted("张 三.c", gbk(&old));
    assert_accepted("-a b.CPP", format!("\u{feff}{old}"));
    let sized = r#"scanf_s(" %c%s", maze[row], 1, maze[row] + 1, 8)"#;
    assert_accepted("a.cpp", c_with(&[(r#"scanf("%s", maze[row])"#, sized)]));
}

#[test]
fn java_may_have_any_package_class_and_file_name() {
    if lacks("javac") {
        return;
    }
    let main = r#"public static void main(String[] args) throws Exception {
        System.in.read(); System.out.println("NO\nYES"); }"#;
    let source = format!(
        "package hdu.p1010; // 迷宫\nclass Cell {{}}\npublic class Bone {{ \
                          {main} }}"
    );
    assert_accepted("作业 1.java", gbk(&source));
    assert_eq!(check("A.java", "class A {}", &[])["verdict"], "not-run");
}

#[test]
fn python_is_built_and_its_symptoms_are_named() {
    if lacks("python3") {
        return;
    }
    assert_accepted(
        "random.py",
        gbk("# coding: gbk\nimport random\n名 = input()\nprint('NO\\nYES')"),
    );
    let report = check("my.py", "if True\n", &[]);
    assert_eq!(report["verdict"], "compile-error");
    assert!(report["messages"].as_str().unwrap().contains("\"my.py\", line 1"), "{report}");
    let report = check("a.py", "def f(): f()\nif input() != '0 0 0': f()", &[]);
    assert_eq!(report["suspects"], json!(["endless-recursion"]), "{report}");
}

#[test]
fn a_build_that_fails_or_has_no_compiler_says_why() {
    let file = tempfile::Builder::new().suffix(".cpp").tempfile().unwrap();
    let mut command = std::process::Command::new(PROGRAM);
    command.env("TEMPTER_LANG", "en");
    let output = command.arg("check").arg(file.path()).env("CXX", "no-such-c++").output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(said.starts_with("NOT RUN: no-such-c++") && said.contains("Install"), "{said}");
    if !lacks("gcc") {
        let report = check("mine.c", c_with(&[("int found;", "int fond;")]), &[]);
        assert_eq!(report["verdict"], "compile-error");
        assert!(report["messages"].as_str().unwrap().contains("mine.c:13:"), "{report}");
    }
}

#[test]
fn each_mistake_gets_its_own_explanation_and_no_other() {
    if lacks("gcc") {
        return;
    }
    let any_parity = ("sum % 2 == 0 && steps < open", "1");
    let mistakes: [(&str, &[(&str, &str)]); 17] = [
        ("never-yes", &[("return left == 0", "return 0")]),
        ("never-no", &[(": \"NO\"", ": \"YES\"")]),
        ("right-for-t-plus-1", &[any_parity, ("cols, steps) ?", "cols, steps + 1) ?")]),
        ("right-for-t-minus-1", &[("sum % 2 == 0", "1"), ("cols, steps) ?", "cols, steps - 1) ?")]),
        ("right-on-squares", &[("col >= cols", "col >= rows || col >= cols")]),
        ("rows-and-columns-swapped", &[("&rows, &cols", "&cols, &rows")]),
        ("first-case-only", &[("while (", "if (")]),
        ("misses-a-direction", &[("walk(row, col - 1, left - 1) || ", "")]),
        ("misses-the-edge", &[("row >= rows", "row >= rows - (left < steps)")]),
        ("misses-every-cell", &[("steps < open", "steps < open - 1")]),
        ("only-misses-routes", &[("steps < open", "steps != 7")]),
        ("early-arrival", &[("return left == 0", "return 1"), ("< open", "< rows * cols")]),
        ("no-unmark", &[("  maze[row][col] = '.';\n", "")]),
        ("endless-recursion", &[("  if (left == 0) return 0;\n  maze[row][col] = 'X';\n", "")]),
        ("never-ends", &[("row < rows; row++", "row < rows; row += 0")]),
        ("freopen", &[("main() {", "main() { freopen(\"in.txt\", \"r\", stdin);")]),
        ("bom", &[("main() {", "main() { printf(\"\\xef\\xbb\\xbf\");")]),
    ];
    for (seed, (name, changes)) in mistakes.into_iter().enumerate() {
        let timeout = if name == "never-ends" { "0.2" } else { "60" };
        let flags = ["--seed", &seed.to_string(), "--timeout", timeout];
        let report = check("a.c", c_with(changes), &flags);
        let said = ["suspects", "facts"].map(|field| report[field].as_array().unwrap().clone());
        assert_eq!(said.concat(), [name], "{report}");
    }
}

#[test]
fn a_stray_index_is_not_called_recursion() {
    if !lacks("gcc") {
        let report = check("a.c", c_with(&[("int found;", "int found = *(int *)8;")]), &[]);
        assert_eq!((&report["verdict"], &report["suspects"]), (&json!("crashed"), &json!([])));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn neither_starting_nor_sleeping_counts_as_time() {
    if lacks("gcc") {
        return;
    }
    let source = c_with(&[
        ("<stdio.h>", "<stdio.h>\n#include <time.h>\n#include <unistd.h>"),
        ("main() {", "main() { while (clock() < CLOCKS_PER_SEC / 2); usleep(500000);"),
    ]);
    let report = check("a.c", source, &["--input", "-", "--timeout", "0.25"]);
    assert_eq!(report["verdict"], "accepted", "{report}");
}
