//! What `tempter grade` makes of the things that students really hand in.

mod common;

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use common::solutions::{c_with, lacks};
use common::{PROGRAM, Run, SAMPLE};
use serde_json::Value;

const PYTHON: &str = "import sys\nsys.stdin.read()\nprint('NO\\nYES')\n";
const JAVA: &str = r#"package hw; public class Bone { public static void main(String[] all)
    throws Exception { System.in.read(); System.out.println("NO\nYES"); } }"#;

fn write(folder: &Path, files: &[(&str, &[u8])]) {
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn grade(folder: &Path, words: &str) -> Run {
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.current_dir(folder).args(["grade", "--fix-time=0", "--lang", "en", "--input", "-"]);
    Run::of(command.args(words.split(' ')).write_stdin(SAMPLE))
}

/// Each row's name, with `accepted` or else why not.
fn outcomes(folder: &Path, paths: &str) -> Vec<(String, String)> {
    let run = grade(folder, &format!("--json {paths}"));
    assert_eq!(run.status, 0, "{run:?}");
    let outcome = |line| {
        let row: Value = serde_json::from_str(line).unwrap();
        let field = if row["verdict"] == "accepted" { "verdict" } else { "explanation" };
        (row["name"].as_str().unwrap().into(), row[field].as_str().unwrap().into())
    };
    run.out.lines().map(outcome).collect()
}

#[track_caller]
fn assert_rows(rows: &[(String, String)], wanted: &[(&str, &str)]) {
    assert_eq!(rows.len(), wanted.len(), "{rows:#?}");
    for ((name, outcome), (wanted_name, words)) in rows.iter().zip(wanted) {
        assert!(name == wanted_name && outcome.contains(words), "{rows:#?}");
    }
}

#[test]
fn everything_that_was_handed_in_gets_a_row() {
    if lacks("g++") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let right = c_with(&[]);
    let right = right.as_bytes();
    let plain = zip(&[("hw\\main.c", right), ("__MACOSX/hw/._main.c", b"\0"), ("hw/a.exe", b"")]);
    let names: Vec<_> = (0..20_001).map(|number| format!("{number}.txt")).collect();
    let crowd = zip(&Vec::from_iter(names.iter().map(|name| (&**name, &b""[..]))));
    write(
        &folder.path().join("class"),
        &[
            (".DS_Store", b""),
            ("a.ZIP", &plain),
            ("b/upload.zip", &zip(&[("inner.zip", &plain)])),
            ("c.zip", &zip(&[("../../escaped.c", right)])),
            ("d.cpp.txt", right),
            ("e.zip", &plain[..plain.len() / 2]),
            ("f.zip", &zip(&[("bomb.c", &vec![b' '; 20 << 20])])),
            ("g.zip", &crowd),
            ("h.rar", b"Rar!"),
            ("i/report.docx", b"PK"),
            ("j", right),
        ],
    );
    fs::create_dir(folder.path().join("class/k")).unwrap();
    assert_rows(
        &outcomes(folder.path(), "class"),
        &[
            ("a.ZIP", "accepted"),
            ("b", "accepted"),
            ("c.zip", "accepted"),
            ("d.cpp.txt", "accepted"),
            ("e.zip", "cannot be opened as a zip"),
            ("f.zip", "1 MiB"),
            ("g.zip", "20,000 files"),
            ("h.rar", "only .zip is opened"),
            ("i", "only report.docx"),
            ("j", "no .c, .cpp, .java or .py file"),
            ("k", "empty"),
        ],
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_project_s_own_source_is_found_among_the_generated_ones() {
    if lacks("g++") || lacks("python3") || lacks("javac") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let right = c_with(&[]);
    let studio = c_with(&[("<stdio.h>", "\"stdafx.h\""), ("[9][9]", "[SIDE][SIDE]")]);
    let files: [(&str, &[u8]); 17] = [
        ("clion/bone.cpp", right.as_bytes()),
        ("clion/main.cpp", b"int main() { std::cout << \"Hello, World!\"; }"),
        ("clion/cmake-build-debug/CMakeFiles/3.28/CompilerIdC/CMakeCCompilerId.c", b"a"),
        ("code/.vscode/tasks.json", b"{}"),
        ("code/sol.c", right.as_bytes()),
        ("code/tempCodeRunnerFile.c", b"walk(row"),
        ("eclipse/src/hw/Bone.java", JAVA.as_bytes()),
        ("eclipse/src/module-info.java", b"module hw {}"),
        ("pycharm/bone.py", PYTHON.as_bytes()),
        ("pycharm/main.py", b"def print_hi(name): pass"),
        ("pycharm/env39/pyvenv.cfg", b""),
        ("pycharm/env39/Scripts/activate_this.py", b"import os"),
        ("studio/Bone.sln", b""),
        ("studio/Bone/Bone.cpp", studio.as_bytes()),
        ("studio/Bone/stdafx.cpp", b"#include \"stdafx.h\""),
        ("studio/Bone/StdAfx.h", b"#include \"targetver.h\"\n#include <tchar.h>\n#define SIDE 9"),
        ("studio/Bone/targetver.h", b"#include <SDKDDKVer.h>"),
    ];
    write(&folder.path().join("class"), &files);
    let names = ["clion", "code", "eclipse", "pycharm", "studio"];
    let each_folder = names.map(|name| format!("class/{name}")).join(" ");
    for paths in ["class", &each_folder] {
        assert_rows(&outcomes(folder.path(), paths), &names.map(|name| (name, "accepted")));
    }
    write(folder.path(), &[("zipped.zip", &zip(&files[8..12]))]);
    assert_rows(&outcomes(folder.path(), "zipped.zip"), &[("zipped.zip", "accepted")]);
}

#[test]
fn rows_are_named_by_student_and_earlier_results_are_no_students() {
    if lacks("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let number = "00123456789012345";
    let files = [number, "bo"].map(|name| format!("class/{name}/main.py"));
    write(folder.path(), &[(&files[0], PYTHON.as_bytes()), (&files[1], PYTHON.as_bytes())]);
    assert_eq!(grade(folder.path(), "class --csv class/marks.csv --reports class/back").status, 0);
    let sheet = fs::read_to_string(folder.path().join("class/marks.csv")).unwrap();
    assert!(sheet.contains(&format!("\n'{number},accepted")), "{sheet}");

    let by_star = format!("class/{number} class/back class/bo class/marks.csv");
    for paths in ["class", &by_star, &files.join(" ")] {
        assert_rows(&outcomes(folder.path(), paths), &[(number, "accepted"), ("bo", "accepted")]);
    }
}

#[cfg(unix)]
#[test]
fn a_link_does_not_hand_in_a_file_of_the_teacher_s() {
    let folder = tempfile::tempdir().unwrap();
    write(
        folder.path(),
        &[("secret.txt", b"secret"), ("model.c", b"secret"), ("class/b/a.md", b"")],
    );
    let link = |target, name| {
        std::os::unix::fs::symlink(folder.path().join(target), folder.path().join(name)).unwrap()
    };
    link("secret.txt", "class/a.c");
    link("model.c", "class/b/main.c");
    assert_rows(&outcomes(folder.path(), "class"), &[("a.c", "a link"), ("b", "main.c (→)")]);
}

#[test]
fn a_project_of_several_sources_keeps_its_student_s_name() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), &[("ann/src/A.java", b"class A {}"), ("ann/src/B.java", b"class B {}")]);
    assert_rows(&outcomes(folder.path(), "ann"), &[("ann", "2 source files")]);
}
