//! The commands in Chinese, and what stays the same for scripts.

mod common;

use common::{PROGRAM, Run, SAMPLE, tempter};
use unicode_width::UnicodeWidthStr;

const COMMANDS: [&str; 13] = [
    "problem",
    "solve",
    "trace",
    "convert",
    "count",
    "generate",
    "check",
    "debug",
    "grade",
    "export",
    "lesson",
    "completions",
    "man",
];
const NO_UNMARK: &str = "tests/data/programs/padded_unmark.c";

fn with(variables: &[(&str, &str)], args: &[&str]) -> Run {
    let mut command = assert_cmd::Command::new(PROGRAM);
    for name in ["TEMPTER_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
        command.env_remove(name);
    }
    Run::of(
        command
            .envs(variables.iter().copied())
            .args(common::without_experiments(args))
            .write_stdin(SAMPLE),
    )
}

fn in_chinese(args: &[&str]) -> Run {
    with(&[("TEMPTER_LANG", "zh")], args)
}

/// English that is left shows as its little words, which no name, flag or piece of code has.
#[track_caller]
fn assert_chinese(text: &str) {
    let little = "a an the is are of to and or with for it its this that not be cannot error note \
        hint usage options default print expected invalid";
    let words =
        text.split(|symbol: char| !symbol.is_ascii_alphanumeric() && !"-./_".contains(symbol));
    let english = words.filter(|word| little.split(' ').any(|it| it.eq_ignore_ascii_case(word)));
    assert_eq!(Vec::from_iter(english), [""; 0], "{text}");
    assert!(!text.is_ascii(), "{text}");
}

#[test]
fn the_flag_comes_first_and_then_the_variable_and_then_the_system() {
    let is_chinese = |variables: &[(&str, &str)], args: &[&str]| {
        let run = with(variables, args);
        assert_eq!(run.status, 1, "{run:?}");
        run.err.contains("错误：")
    };
    let (system, missing) = (("LANG", "zh_CN.UTF-8"), ["solve", "missing.txt"]);
    assert!(is_chinese(&[("TEMPTER_LANG", "zh")], &missing));
    assert!(!is_chinese(&[system, ("TEMPTER_LANG", "en")], &missing));
    assert!(is_chinese(&[("TEMPTER_LANG", "en")], &["solve", "--lang=zh", "missing.txt"]));
    assert!(is_chinese(&[], &["--lang", "zh", "solve", "missing.txt"]));
    assert!(is_chinese(&[], &["check", "sol.py", "--input", "missing.txt", "--lang", "zh"]));
    assert!(!is_chinese(&[("TEMPTER_LANG", "zh")], &["missing.txt", "--lang", "en"]));
    if cfg!(target_os = "linux") {
        assert!(is_chinese(&[system], &missing));
        assert!(!is_chinese(&[system, ("LC_ALL", "C")], &missing));
    }
    assert!(with(&[("TEMPTER_LANG", "fr")], &["solve"]).err.contains("is ignored"));
    assert_eq!(with(&[], &["solve", "--lang", "fr"]).status, 2);
}

#[test]
fn what_a_script_reads_is_the_same_in_both_languages() {
    let commands = [
        "solve --route --explain",
        "solve --explain --json",
        "trace",
        "trace --ladder",
        "trace --json",
        "count",
        "convert",
        "generate --seed 1",
        "solve --case 9",
        "solve --steps x",
    ];
    let own = [format!("check {NO_UNMARK} --json"), format!("debug {NO_UNMARK} --json")];
    for line in commands.into_iter().chain(own.iter().map(String::as_str)) {
        let args = Vec::from_iter(line.split(' '));
        let (english, chinese) = (tempter(&args, SAMPLE), in_chinese(&args));
        assert_eq!((english.status, english.out), (chinese.status, chinese.out), "{line}");
    }
}

#[test]
fn every_help_is_chinese_and_has_every_flag() {
    let flags = |help: &str| {
        let rows =
            help.lines().filter(|line| line.trim_start().starts_with('-') && line.contains("--"));
        let mut flags = Vec::from_iter(rows.filter_map(|row| {
            row.split(' ').find(|word| word.starts_with("--")).map(String::from)
        }));
        flags.sort();
        flags.dedup();
        flags
    };
    for args in COMMANDS.map(|name| vec![name, "--help"]).into_iter().chain([vec!["-h"]]) {
        let help = in_chinese(&args).out;
        let (prose, _examples) = help.split_once("示例：").expect(&help);
        assert_chinese(&prose.replace("Tempter of the", ""));
        let mut placeholders = prose.split(['<', '[']).skip(1);
        assert!(
            !placeholders.any(|rest| rest.bytes().take(2).all(|it| it.is_ascii_uppercase())),
            "{help}"
        );
        assert_eq!(flags(&help), flags(&tempter(&args, "").out));
    }
    assert_eq!(with(&[], &["help", "solve", "--lang", "zh"]).out, in_chinese(&["solve", "-h"]).out);
}

#[test]
fn chinese_help_fits_a_narrow_terminal() {
    for name in COMMANDS {
        let help = with(&[("TEMPTER_LANG", "zh"), ("COLUMNS", "60")], &[name, "--help"]).out;
        assert!(help.lines().all(|line| line.width() <= 60), "{help}");
        assert!(!help.contains('\x1b'), "{help:?}");
    }
}

#[test]
fn chinese_help_lists_arguments_in_the_order_that_they_are_typed() {
    let help = in_chinese(&["debug", "--help"]).out;
    assert!(help.contains("参数：\n  <源文件>"), "{help}");
}

#[test]
fn the_list_of_lessons_keeps_their_names_and_translates_their_titles() {
    let list = in_chinese(&["lesson", "--list"]).out;
    assert!(list.starts_with("1  exactly       恰好 T 步\n"), "{list}");
}

#[test]
fn errors_and_notes_are_chinese() {
    let mistakes = [
        ("solve --rout", "--route"),
        ("solve --steps", "缺少"),
        ("solve --steps x", "整数"),
        ("solve --case 0", "不能是 0"),
        ("solve --prune magic", "none、all"),
        ("solve --start 1", "行,列"),
        ("solve --case 9", "没有第 9 组"),
        ("trace --ladder --summary", "同时"),
        ("--theme pink", "dark"),
        ("export", "缺少"),
        ("export -o x.png", "扩展名"),
        ("export -o x.gif --scale 9", "1 到 4"),
        ("generate --size 1", "放不下"),
        ("generate", "--seed"),
        ("lesson nine", "没有这节课"),
        ("lesson Cargo.toml", "缺少 `format`"),
        ("debug x.rb --json", "不是"),
        ("solve src", "文件夹"),
        ("", "终端"),
    ];
    for (line, expected) in mistakes {
        let told = in_chinese(&Vec::from_iter(line.split_whitespace())).err;
        assert!(told.contains(expected), "{line}: {told}");
        assert_chinese(&told);
    }
    for entry in std::fs::read_dir(common::data("files")).unwrap() {
        let told = in_chinese(&["convert", entry.unwrap().path().to_str().unwrap()]).err;
        let is_ours = |line: &&str| !line.contains(" | ") && !line.contains("已跳过");
        told.lines().filter(is_ours).for_each(assert_chinese);
    }
}

#[test]
fn a_report_begins_with_its_english_verdict() {
    let report = in_chinese(&["check", NO_UNMARK]).out;
    let rest = report.strip_prefix("WRONG ANSWER: ").expect(&report);
    assert_chinese(&String::from_iter(rest.lines().filter(|line| !line.contains(" | "))));

    let folder = tempfile::tempdir().unwrap();
    let [csv, reports] = ["marks.csv", "reports"].map(|name| folder.path().join(name));
    let table = in_chinese(&[
        "grade",
        NO_UNMARK,
        "--csv",
        csv.to_str().unwrap(),
        "--reports",
        reports.to_str().unwrap(),
    ]);
    assert_chinese(&table.out);
    let csv = std::fs::read_to_string(csv).unwrap();
    assert!(csv.starts_with(
        "\u{feff}name,verdict,right,seconds,explanation,line,mark\r\npadded_unmark.c,wrong-answer,"
    ));
    assert_eq!(
        std::fs::read_to_string(reports.join("padded_unmark.c.report.txt")).unwrap(),
        report
    );
    let json = in_chinese(&["grade", NO_UNMARK, "--json"]).out;
    assert!(json.contains(r#""explanation":"Its answers"#) && !json.contains('。'), "{json}");
}

#[test]
fn exports_have_chinese_captions() {
    let folder = tempfile::tempdir().unwrap();
    for (name, expected) in [("a.svg", "恰好在第 13 步到门"), ("a.dot", "步数用完")] {
        let path = folder.path().join(name);
        in_chinese(&["export", "welcome", "-o", path.to_str().unwrap()]);
        assert!(std::fs::read_to_string(path).unwrap().contains(expected));
    }
}
