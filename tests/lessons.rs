//! What lessons leave on the disk: the learner's program, and the list of those that are done.
#![cfg(target_os = "linux")]

mod common;

use std::fs;
use std::path::Path;

use common::PROGRAM;
use common::debugging::can_build;
use common::pty::Pty;

fn in_folder(folder: &Path, args: &str) -> Pty {
    let script = format!(r#"cd "$1" && XDG_STATE_HOME="$1/state" exec "$0" lesson {args}"#);
    Pty::spawn(&["sh", "-c", &script, PROGRAM, folder.to_str().unwrap()], 80, 24)
}

/// On the last page of `lesson`.
fn at_the_exercise(folder: &Path, lesson: &str, language: &str) -> Pty {
    let mut pty = in_folder(folder, &format!("{lesson} --code {language}"));
    pty.expect("q quit");
    pty.press("w");
    pty.expect("Press s");
    pty
}

fn progress(folder: &Path) -> String {
    fs::read_to_string(folder.join("state/tempter/progress.json")).unwrap_or_default()
}

#[test]
fn a_starter_never_overwrites_and_is_accepted_once_walk_is_written() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/programs");
    for (language, name, whole) in [
        ("python", "walk.py", "walk.py"),
        ("cpp", "walk.cpp", "walk.cpp"),
        ("java", "Main.java", "Walk.java"),
    ] {
        let (folder, second) = (tempfile::tempdir().unwrap(), name.replace('.', "2."));
        fs::write(folder.path().join(name), "mine").unwrap();
        let mut pty = at_the_exercise(folder.path(), "write", language);
        pty.press("s");
        pty.expect(&format!("Saved as {second}"));
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "mine");

        let (path, whole) =
            (folder.path().join(second), fs::read_to_string(root.join(whole)).unwrap());
        let body = whole.lines().skip_while(|it| !it.ends_with(": call")).skip(1);
        let body: Vec<_> = body.take_while(|it| !it.ends_with(": fail")).collect();
        let starter = fs::read_to_string(&path).unwrap();
        let gap = starter.lines().find(|line| line.contains("Yours to write")).unwrap();
        fs::write(&path, starter.replace(gap, &format!("{}\n{gap}", body.join("\n")))).unwrap();
        if can_build(&path) {
            pty.expect("ACCEPTED");
        }
    }
}

#[test]
fn each_save_is_judged_a_failure_opens_in_debug_and_acceptance_is_the_tick() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("subsets.py");
    if !can_build(&path) {
        return;
    }
    let right = include_str!("../assets/problems/subsets/solution.py");
    let mut pty = at_the_exercise(folder.path(), "subsets", "python");
    pty.press("r");
    pty.expect("There is no subsets.py");
    pty.press("s");
    pty.expect("Saved as subsets.py");

    fs::write(&path, "class Solution:\n    def subsets(self, nums:\n").unwrap();
    pty.expect("could not be read");
    fs::write(&path, "class Solution:\n    def subsets(self, nums):\n        return [\n").unwrap();
    pty.expect("SyntaxError");
    fs::write(&path, right.replace(".pop()", ".copy()")).unwrap();
    pty.expect("F fix");
    pty.press("F");
    pty.expect("chosen.pop()");
    fs::write(&path, include_str!("../assets/problems/subsets/starter.py")).unwrap();
    pty.expect("There is no tree");
    pty.press("\x1b");
    pty.expect("subsets.py is not right yet. On subsets(");
    assert_eq!(progress(folder.path()), "");
    pty.press("\r");
    pty.expect("11 Subsets (seen)");
    pty.press("q");
    assert!(pty.finish().success());
    assert_eq!(progress(folder.path()), r#"{"format":1,"finished":[],"seen":["subsets"]}"#);

    // On another day, it is saved as an editor saves: beside the file, and then over it.
    let mut pty = at_the_exercise(folder.path(), "subsets", "python");
    pty.press("r");
    pty.expect("Esc lesson");
    fs::write(folder.path().join("draft"), right).unwrap();
    fs::rename(folder.path().join("draft"), &path).unwrap();
    pty.expect("ACCEPTED");
    pty.press("q");
    assert!(pty.finish().success());
    assert_eq!(progress(folder.path()), r#"{"format":1,"finished":["subsets"]}"#);
    assert_eq!(fs::read_to_string(&path).unwrap(), right);
}

#[test]
fn each_exercise_accepts_our_solution_under_the_name_of_its_starter() {
    let problems = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/problems");
    for (lesson, problem, language, extension) in [
        ("permutations", "permutations", "cpp", "cpp"),
        ("duplicates", "subsets-with-repeats", "python", "py"),
        ("queens", "queens", "python", "py"),
        ("one-or-all", "word-search", "java", "java"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(format!("{problem}.{extension}"));
        let mut pty = at_the_exercise(folder.path(), lesson, language);
        pty.press("s");
        pty.expect("Saved as");
        fs::copy(problems.join(problem).join(format!("solution.{extension}")), &path).unwrap();
        if can_build(&path) {
            pty.expect("ACCEPTED");
        }
    }
}

#[test]
fn the_lesson_in_the_manual_runs_a_teachers_program_from_beside_its_file() {
    let manual = include_str!("../docs/lessons.md");
    let block = |start: &str| {
        let rest = &manual[manual.find(start).unwrap()..];
        rest.split_once('\n').unwrap().1.split("```").next().unwrap()
    };
    let folder = tempfile::tempdir().unwrap();
    let [program, lesson] = ["coins.py", "week2.toml"].map(|name| folder.path().join(name));
    let text = block("```toml\nformat = 3\ntitle = \"Coins\"");
    fs::write(&program, block("```python\ndef pay")).unwrap();
    fs::write(&lesson, text).unwrap();
    if !can_build(&program) {
        return;
    }
    let verify = || common::tempter(&["lesson", lesson.to_str().unwrap(), "--verify"], "");
    assert_eq!(verify().out, "Coins: 3 pages, no faults\n");
    fs::write(&lesson, text.replace("answer = 3", "answer = 4")).unwrap();
    assert!(verify().err.contains("page 1 says 4, but results is 3"), "{:?}", verify());
}

#[test]
fn a_lesson_is_remembered_unless_the_file_is_not_ours_to_change() {
    let later = r#"{"format":2,"finished":["exactly"]}"#;
    let released = common::text("released/progress.json");
    let both = r#"{"format":1,"finished":["exactly"],"seen":["write"]}"#;
    let only_new = r#"{"format":1,"finished":[],"seen":["write"]}"#;
    for (before, after, is_damaged) in [
        (r#"{"format":1,"finished":["exactly"]}"#, both, false),
        ("\u{feff}{\"format\": 1,\r\n\"finished\": [\"exactly\"]}", both, false),
        (later, later, false),
        (&released, &released, false),
        (r#"{"format":1,"finished":["exactly"],"seen":["write","ru"#, both, true),
        (r#"{"format":1,"finished":["exactly","unm"#, both, true),
        ("", only_new, true),
        ("\0\0\0", only_new, true),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("state/tempter/progress.json");
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, before).unwrap();
        let mut pty = at_the_exercise(folder.path(), "write", "python");
        pty.press("\r");
        pty.expect(if before == released {
            "✓ 10 The pattern"
        } else {
            "Write it yourself (seen)"
        });
        pty.press("q");
        assert!(pty.finish().success());
        assert_eq!(fs::read_to_string(&file).unwrap(), after);
        let copy = fs::read_to_string(file.with_extension("json.damaged")).ok();
        assert_eq!(copy.as_deref(), is_damaged.then_some(before));
        let next =
            if after == both || after == released { "▶    2 Visit" } else { "▶    1 Exactly" };
        in_folder(folder.path(), "").expect(next);
    }
}
