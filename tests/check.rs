//! `tempter check`, on a real program with one mistake at a time.

mod common;

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use common::{SAMPLE, puzzles, tempter};
use serde_json::{Value, json};

/// So that a busy machine makes no program too slow.
const PATIENT: [&str; 2] = ["--timeout", "60"];

static LEARNER: LazyLock<String> = LazyLock::new(|| {
    let program =
        format!("{}/learner{}", env!("CARGO_TARGET_TMPDIR"), std::env::consts::EXE_SUFFIX);
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/learner.rs");
    let mut rustc = Command::new("rustc");
    assert!(
        rustc
            .args(["--edition=2024", "-O", "-o", &program])
            .arg(source)
            .status()
            .unwrap()
            .success()
    );
    program
});

fn check(flags: &[&str], arguments: &[&str]) -> Value {
    let run =
        tempter(&[&["check", "--json"], flags, &["--", &LEARNER], arguments].concat(), SAMPLE);
    let report: Value = serde_json::from_str(&run.out).expect(&run.err);
    assert_eq!(run.status, i32::from(report["verdict"] != "accepted"), "{report}");
    report
}

fn areas(report: &Value) -> Vec<usize> {
    let cases = puzzles(report["input"].as_str().unwrap());
    cases.iter().map(|case| case.maze.rows() * case.maze.cols()).collect()
}

#[test]
fn the_textbook_program_is_accepted() {
    for style in ["correct", "crlf"] {
        assert_eq!(check(&PATIENT, &[style])["verdict"], "accepted");
    }
}

#[test]
fn each_mistake_is_shrunk_and_named() {
    let classic = ["no-unmark", "unmarked-start", "early-arrival"];
    for bug in classic.into_iter().chain(["shortest-only", "parity-suffices", "parity-backwards"]) {
        for seed in ["1", "2"] {
            let report = check(&[&PATIENT[..], &["--seed", seed]].concat(), &[bug]);
            assert_eq!(report["verdict"], "wrong-answer", "{report}");
            assert_eq!(report["suspects"], json!([bug]), "{report}");
            assert!(matches!(areas(&report)[..], [..=12]), "{report}");
            assert!(report["route"].is_string() != report["reason"].is_string());
        }
    }
}

#[test]
fn the_replay_command_gives_the_same_wrong_answer() {
    let report = check(&PATIENT, &["unmarked-start"]);
    let (echo, flags) = report["replay"].as_str().unwrap().split_once(" | tempter ").unwrap();
    let args: Vec<_> = ["trace", "--summary"].into_iter().chain(flags.split(' ')).collect();
    let trace = tempter(&args, echo.split('\'').nth(1).unwrap());
    assert!(trace.out.contains(report["actual"].as_str().unwrap()), "{trace:?}");
}

#[test]
fn the_printed_command_works_with_or_without_its_quotes() {
    let run = tempter(&["check", "--timeout", "60", "--", &LEARNER, "no-unmark"], "");
    let quoted = run
        .out
        .split_once("Watch the search:   echo ")
        .unwrap()
        .1
        .split_once("| tempter")
        .unwrap()
        .0;
    assert!(quoted.starts_with('"') && !quoted.contains('\''), "{quoted}");
    assert_eq!(puzzles(quoted), puzzles(&quoted.replace('"', "")));
}

#[test]
fn saving_never_overwrites_the_program() {
    let name = LEARNER.strip_suffix(std::env::consts::EXE_SUFFIX).unwrap();
    let run = tempter(&["check", "--save", &LEARNER, "--", name, "crash"], "");
    assert!(run.status == 2 && run.err.contains("would overwrite"), "{run:?}");
}

#[test]
fn an_unknown_mistake_is_not_named() {
    let report = check(&PATIENT, &["off-at-seven"]);
    assert_eq!((&report["verdict"], &report["suspects"]), (&json!("wrong-answer"), &json!([])));
}

#[test]
fn a_program_that_only_says_no_is_told_only_that() {
    let report = check(&PATIENT, &["searches-the-odd"]);
    assert_eq!((&report["suspects"], &report["facts"]), (&json!([]), &json!(["never-yes"])));
}

#[test]
fn a_program_that_fails_before_reading_is_not_blamed_on_a_maze() {
    let report = check(&PATIENT, &[]);
    assert_eq!((&report["verdict"], &report["input"]), (&json!("not-run"), &Value::Null));
    assert!(report["messages"].as_str().unwrap().contains("panicked"), "{report}");
}

#[test]
fn a_teacher_is_told_when_the_file_was_cleaned() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (text, is_cleaned) in [(SAMPLE.into(), false), (SAMPLE.replace('\n', "\r\n"), true)] {
        std::fs::write(&file, text).unwrap();
        let path = file.path().to_str().unwrap();
        let run = tempter(&["check", "--input", path, "--", &LEARNER, "correct"], "");
        assert_eq!((run.status, run.err.contains("cleaned")), (0, is_cleaned), "{run:?}");
    }
}

#[test]
fn a_bug_that_needs_two_cases_keeps_both() {
    for bug in ["carried-state", "break"] {
        let report = check(&PATIENT, &[bug]);
        assert_eq!((areas(&report), &report["suspects"]), (vec![4, 4], &json!(["carried-state"])));
    }
}

#[test]
fn bad_output_is_a_wrong_format() {
    let faults = [("lower-case", "\"No\""), ("no-newline", "newline"), ("break", "too few")];
    for (bug, words) in faults.into_iter().chain([("flood", "floods"), ("deaf", "never reads")]) {
        let report = check(&PATIENT, &[bug]);
        assert_eq!(report["verdict"], "wrong-format");
        assert!(report["detail"].as_str().unwrap().contains(words), "{report}");
    }
}

#[test]
fn a_crash_is_saved_and_its_words_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("it's here.txt");
    let run = tempter(
        &["check", "--timeout", "60", "--save", file.to_str().unwrap(), "--", &LEARNER, "crash"],
        "",
    );
    assert!(run.out.starts_with("CRASHED") && run.out.contains("it's here.txt\""), "{}", run.out);
    assert!(!run.out.contains('\x1b'));
    let saved = puzzles(&std::fs::read_to_string(file).unwrap());
    assert_eq!((saved.len(), saved[0].maze.rows(), saved[0].maze.cols()), (1, 2, 4));
}

#[test]
fn a_program_without_pruning_is_too_slow_and_told_why() {
    let report = check(&[], &["no-pruning"]);
    assert_eq!(report["verdict"], "too-slow");
    assert!(report["advice"][0].as_str().unwrap().contains("is parity"), "{report}");
    assert!(report["advice"][1].as_str().unwrap().contains("--timeout"), "{report}");
    let report = check(&["--hard"], &["correct"]);
    assert_eq!(report["verdict"], "too-slow");
}

#[test]
fn the_judge_s_sample_lets_breadth_first_search_pass() {
    let report = check(&["--timeout", "60", "--input", "-"], &["shortest-only"]);
    assert_eq!((&report["verdict"], &report["passed"]), (&json!("accepted"), &json!(2)));
}

#[test]
fn a_missing_program_is_said_to_be() {
    let run = tempter(&["check", "--", "./no-such-program"], "");
    assert!(run.status == 1 && run.out.contains("no such program"), "{run:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_is_left_running() {
    let ids = tempfile::NamedTempFile::new().unwrap();
    let file = ids.path().to_str().unwrap();
    let noted = || std::fs::read_to_string(file).unwrap();
    let assert_all_ended = || {
        assert!(!noted().is_empty());
        assert!(noted().lines().all(|id| !Path::new("/proc").join(id).exists()));
        std::fs::write(file, "").unwrap();
    };
    assert_eq!(check(&PATIENT, &["correct", file])["leaves_children"], true);
    assert_all_ended();
    assert_eq!(check(&["--timeout", "0.1"], &["hang", file])["verdict"], "too-slow");
    assert_all_ended();

    let argv = [common::PROGRAM, "check", "--timeout", "60", "--", &LEARNER, "hang", file];
    let mut pty = common::pty::Pty::spawn(&argv, 80, 24);
    pty.until(|screen| screen.contents().contains("testing") && !noted().is_empty());
    pty.press("\x03");
    assert!(pty.finish().signal().is_some());
    assert_all_ended();
}
