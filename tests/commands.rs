//! The text commands, as a script meets them.

mod common;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use common::{PROGRAM, SAMPLE, data, open, puzzles, tempter, text};
use tempter::solve::{Limits, solve};

fn out(args: &str, input: &str) -> String {
    let run = tempter(&args.split(' ').collect::<Vec<_>>(), input);
    assert_eq!(run.status, 0, "{}", run.err);
    run.out
}

#[test]
fn solve_answers_as_the_judge_wants() {
    assert_eq!(out("solve", SAMPLE), "NO\nYES\n");
    assert_eq!(out("solve - --route", SAMPLE), "NO\nYES RDDRR\n");
    assert_eq!(out("solve --case 1 --steps 7", SAMPLE), "YES\n");
    assert_eq!(out("solve --route --order DULR --case 2", SAMPLE), "YES DDRRR\n");
    let json =
        "{\"case\":1,\"answer\":\"NO\"}\n{\"case\":2,\"answer\":\"YES\",\"route\":\"RDDRR\"}\n";
    assert_eq!(out("solve --json", SAMPLE), json);
    assert!(out("solve --explain", SAMPLE).starts_with("NO The door is too far"));
}

#[test]
fn hard_cases_keep_their_order() {
    for set in ["cases/medium", "cases/contest"] {
        assert_eq!(out("solve", &text(&format!("{set}.in"))), text(&format!("{set}.out")));
    }
}

#[test]
fn a_case_past_the_limit_is_unknown_and_the_rest_still_run() {
    let input = format!("{}{SAMPLE}", open(9, 9, 81));
    let run = tempter(&["solve", "--prune", "none", "--timeout", "0.05"], input);
    assert_eq!((run.status, run.out.as_str()), (3, "UNKNOWN\nNO\nYES\n"));
    assert_eq!(tempter(&["count"], open(40, 40, 1).to_string()).status, 3);
}

#[test]
fn trace_prints_the_documented_json() {
    let events = out("trace --json --case 2", SAMPLE);
    let lines: Vec<&str> = events.lines().collect();
    assert_eq!(lines[0], r#"{"event":"parity","case":2,"steps":5,"distance":5,"passes":true}"#);
    assert_eq!(lines[1], r#"{"event":"visit","row":0,"col":0,"depth":0}"#);
    assert_eq!(
        lines[7],
        r#"{"event":"backtrack","row":2,"col":1,"depth":5,"reason":"out-of-steps"}"#
    );
    let done = r#"{"event":"done","case":2,"answer":"YES","visits":11,"route":"RDDRR"}"#;
    assert_eq!(lines.last(), Some(&done));
    assert_eq!(out("trace --json --case 2 --summary", SAMPLE).trim(), done);
}

#[test]
fn the_ladder_counts_each_rule() {
    let table = out("trace --ladder", "6 6 31 X..... ...... .....S ...... ..X... ...D.X");
    let visits: Vec<_> = table.lines().skip(2).filter_map(|line| line.rsplit(' ').next()).collect();
    assert_eq!(visits, ["1,373,052", "1,373,052", "313,610", "313,111", "6,487", "1"]);
}

#[test]
fn count_prints_strings_in_json() {
    let first = out("count --json --case 2", SAMPLE);
    assert_eq!(first.lines().next(), Some(r#"{"case":2,"length":5,"routes":"3"}"#));
}

#[test]
fn a_seed_gives_the_same_mazes_in_every_release() {
    let flags = ["", " --answer yes", " --answer no", " --size 3x9 --density 10% --steps 12"];
    let mazes = flags.map(|flags| out(&format!("generate --seed 7 --cases 2{flags}"), ""));
    insta::assert_snapshot!(mazes.concat());
}

#[test]
fn generated_answers_are_the_ones_asked_for() {
    for (word, is_yes) in [("yes", true), ("no", false)] {
        let cases = puzzles(&out(&format!("generate --seed 1 --cases 50 --answer {word}"), ""));
        assert_eq!(cases.len(), 50);
        assert!(cases.iter().all(|case| solve(case, &Limits::default()).is_yes() == Some(is_yes)));
    }
    for unmeetable in
        ["--steps 99 --answer yes", "--size 1x2 --density 0 --answer no", "--density 1"]
    {
        let args: Vec<_> = ["generate"].into_iter().chain(unmeetable.split(' ')).collect();
        assert_eq!(tempter(&args, "").status, 1, "{unmeetable}");
    }
}

#[test]
fn answers_before_a_fault_are_printed_and_the_fault_is_placed() {
    let run = tempter(&["solve"], "1 2 1\nSD\n1 3 2\nS\u{1b}D\n");
    assert_eq!((run.status, run.out.as_str()), (1, "YES\n"));
    assert!(run.err.contains("standard input:4:2") && !run.err.contains('\u{1b}'), "{}", run.err);
}

#[test]
fn bad_usage_is_status_2() {
    assert_eq!(tempter(&["solve", "--prune", "magic"], "").status, 2);
    let run = tempter(&[], "");
    assert_eq!(run.status, 2);
    assert!(run.err.contains("tempter solve") && run.err.contains("tempter trace"));
}

#[test]
fn a_file_name_stays_text() {
    let run = tempter(&["solve", "no\u{1b}[2Jfile"], "");
    assert_eq!(run.status, 1);
    assert!(run.err.contains(r"no\u{1b}[2Jfile"), "{}", run.err);
}

fn spawn(args: &[&str]) -> std::process::Child {
    let mut command = Command::new(PROGRAM);
    command.env("TEMPTER_LANG", "en");
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn each_answer_comes_before_the_next_case_is_typed() {
    let mut child = spawn(&["solve"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (case, answer) in [("1 3 2\nS.D\n", "YES"), ("1 3 3\nS.D\n", "NO")] {
        child.stdin.as_ref().unwrap().write_all(case.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_reader_that_leaves_ends_the_trace_quietly() {
    let mut child = spawn(&["trace", data("cases/medium.in").to_str().unwrap()]);
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn the_manual_s_example_lesson_is_true() {
    let example = include_str!("../docs/lessons.md").split("```").nth(1).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, example.strip_prefix("toml").unwrap()).unwrap();
    let run = tempter(&["lesson", file.path().to_str().unwrap(), "--verify"], "");
    assert!(run.out.contains("2 pages, no faults"), "{run:?}");
}

#[test]
fn completions_and_the_man_page_name_the_commands() {
    for page in [out("completions bash", ""), out("man", "")] {
        assert!(["solve", "trace", "lesson"].iter().all(|command| page.contains(command)));
    }
}

#[test]
fn a_built_in_maze_stands_in_for_a_file_that_is_not_there() {
    assert_eq!(out("solve sample", ""), "NO\nYES\n");
    assert_eq!(out("solve odd --steps 14", ""), "YES\n");
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("odd"), "1 2 1 SD").unwrap();
    let own = Command::new(PROGRAM).args(["solve", "odd"]).current_dir(&folder).output().unwrap();
    assert_eq!(own.stdout, b"YES\n");
}

#[test]
fn flags_may_be_typed_in_full_width() {
    assert_eq!(out("solve --start 0，1 --steps １ --case １", "1 3 2 S.D"), "YES\n");
}

#[test]
fn an_error_quotes_little_of_a_long_line() {
    let long = "x".repeat(200_000);
    let page = "format = 1\ntitle = 'T'\n[[page]]\nmaze = '1 2 1 SD'\nsay = ''\n";
    for lesson in
        [format!("title = '{long}"), format!("{page}{long} = 1"), format!("{page}go = '{long}'")]
    {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, lesson).unwrap();
        let run = tempter(&["lesson", file.path().to_str().unwrap(), "--verify"], "");
        assert!(
            run.status == 1 && run.err.len() < 1000 && run.err.contains("line"),
            "{}",
            run.err.len()
        );
    }
}
