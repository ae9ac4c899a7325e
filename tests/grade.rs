//! `tempter grade`, on a small class.

mod common;

use std::fs;

use common::solutions::{c_with, lacks};
use common::tempter;
use serde_json::Value;

#[test]
fn a_class_gets_its_rows_its_spreadsheet_and_its_reports() {
    if lacks("gcc") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let no_unmark = c_with(&[("  maze[row][col] = '.';\n", "")]);
    let files = [
        ("=1+1.c", no_unmark.as_str()),
        ("a;@b.c", "int main( {"),
        ("notes.txt", "no program"),
        ("two/a.c", ""),
        ("two/b.c", ""),
        ("zed.c", &no_unmark),
        ("张三/src/main.c", &c_with(&[])),
    ];
    for (name, text) in files {
        let file = folder.path().join("class").join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    let (csv, reports, zed) = (path("marks.csv"), path("back"), path("class/zed.c"));
    let run = tempter(&["grade", &path("class"), "--csv", &csv, "--reports", &reports], "");
    assert!(run.status == 0 && run.out.contains("mistakes:\n    2  no-unmark\n"), "{run:?}");

    let sheet = fs::read_to_string(csv).unwrap();
    let rows: Vec<Vec<&str>> = sheet.lines().map(|row| row.split(',').collect()).collect();
    let expected = [
        ["\u{feff}name", "verdict"],
        ["'=1+1.c", "wrong-answer"],
        ["a;'@b.c", "compile-error"],
        ["notes.txt", "not-run"],
        ["two", "not-run"],
        ["zed.c", "wrong-answer"],
        ["张三", "accepted"],
    ];
    assert_eq!(rows.iter().map(|row| &row[..2]).collect::<Vec<_>>(), expected);
    assert_eq!((rows[2][2], rows[6][2]), ("0.0%", "100.0%"));

    let report = fs::read_to_string(path("back/zed.c.report.txt")).unwrap();
    assert_eq!(report, tempter(&["check", &zed], "").out);
    let alone: Value = serde_json::from_str(&tempter(&["grade", "--json", &zed], "").out).unwrap();
    let share = alone["right"].as_u64().unwrap() * 1000 / alone["cases"].as_u64().unwrap();
    assert_eq!(rows[5][2], format!("{}.{}%", share / 10, share % 10));
    assert_eq!(alone["suspects"][0], "no-unmark");

    assert_eq!(tempter(&["grade", &zed, "--csv", &zed], "").status, 2);
    assert_eq!(tempter(&["grade", &path("class/notes.txt")], "").status, 1);
}

#[cfg(target_os = "linux")]
#[test]
fn each_limit_stops_only_the_submission_that_passes_it() {
    if lacks("gcc") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let habits = [
        ("disk", "FILE *f = fopen(\"log\", \"w\"); fseek(f, 1 << 27, 0); fputc(0, f); fclose(f);"),
        ("flood", "for (;;) puts(\"NO\");"),
        ("good", ""),
        ("memory", "memset(malloc(1100 << 20), 1, 1100 << 20); for (;;);"),
    ];
    for (name, habit) in habits {
        let source = c_with(&[
            ("<stdio.h>", "<stdio.h>\n#include <stdlib.h>\n#include <string.h>"),
            ("int found;", &format!("int found; {habit}")),
        ]);
        fs::write(folder.path().join(format!("{name}.c")), source).unwrap();
    }
    let class = folder.path().to_str().unwrap();
    let run =
        tempter(&["grade", class, "--json", "--input", "-", "--timeout", "30"], "2 2 1\nSD\n..\n");
    let rows: Vec<Value> = run.out.lines().map(|row| serde_json::from_str(row).unwrap()).collect();
    let verdicts: Vec<_> = rows.iter().map(|row| &row["verdict"]).collect();
    assert_eq!(verdicts, ["crashed", "wrong-format", "accepted", "crashed"], "{run:?}");
    assert!(rows[3]["detail"].as_str().unwrap().contains("memory"), "{run:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_keeps_the_finished_rows_and_leaves_nothing_behind() {
    use std::process::{Command, Stdio};
    use std::time::Duration;

    if lacks("gcc") {
        return;
    }
    for signal in ["-INT", "-TERM"] {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        fs::create_dir(path("class")).unwrap();
        fs::create_dir(path("tmp")).unwrap();
        fs::write(path("class/a.c"), c_with(&[])).unwrap();
        let cores = std::thread::available_parallelism().unwrap().get();
        for number in 0..cores {
            let sleeper = r#"#include <stdio.h>
                int main() { FILE *f = fopen("id", "w"); fprintf(f, "%d\n", getpid()); fclose(f); pause(); }"#;
            fs::write(path(&format!("class/z{number}.c")), sleeper).unwrap();
        }
        let mut grade = Command::new(common::PROGRAM);
        grade.args(["grade", "class", "--csv", "marks.csv", "--timeout", "100", "--lang", "en"]);
        grade.current_dir(&folder).env("TMPDIR", path("tmp")).stdout(Stdio::piped());
        let grade = grade.spawn().unwrap();

        // Once every core has a sleeper, the first submission is done.
        let sleepers = || -> Vec<String> {
            let folders = fs::read_dir(path("tmp")).unwrap().flatten();
            let ids = folders.filter_map(|it| fs::read_to_string(it.path().join("id")).ok());
            ids.filter(|id| id.ends_with('\n')).collect()
        };
        for _ in 0..6000 {
            if sleepers().len() == cores {
                break;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        let ids = sleepers();
        assert_eq!(ids.len(), cores);
        let script = format!("kill {signal} {}", grade.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());

        let output = grade.wait_with_output().unwrap();
        assert_eq!(output.status.code(), None);
        assert!(String::from_utf8(output.stdout).unwrap().contains("accepted"));
        let sheet = fs::read_to_string(path("marks.csv")).unwrap();
        assert!(sheet.contains("a.c,accepted") && sheet.contains("z0.c,not-run"), "{sheet}");
        assert!(ids.iter().all(|id| !std::path::Path::new("/proc").join(id.trim()).exists()));
        assert_eq!(fs::read_dir(path("tmp")).unwrap().count(), 0);
    }
}
