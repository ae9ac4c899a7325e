//! What lessons leave on the disk: the starter file, and the list of those that are finished.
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

/// Asks for each answer of `write`, as far as its last page.
fn to_the_starter(folder: &Path, language: &str) -> Pty {
    let mut pty = in_folder(folder, &format!("write --code {language}"));
    pty.expect("q quit");
    for page in 2..=6 {
        pty.press("\r");
        pty.until(|screen| {
            screen.contents().contains(&format!("page {page}"))
                && screen.contents().contains("show me")
        });
        pty.press("a");
        pty.expect("The answer is");
    }
    pty.press("\r");
    pty.expect("Press s");
    pty
}

#[test]
fn a_starter_never_overwrites_and_is_right_once_walk_is_written() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/programs");
    for (language, name, whole) in [
        ("python", "walk.py", "walk.py"),
        ("cpp", "walk.cpp", "walk.cpp"),
        ("java", "Main.java", "Walk.java"),
    ] {
        let (folder, second) = (tempfile::tempdir().unwrap(), name.replace('.', "2."));
        fs::write(folder.path().join(name), "mine").unwrap();
        let mut pty = to_the_starter(folder.path(), language);
        pty.press("s");
        pty.expect(&format!("tempter debug {second}"));
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "mine");

        let (path, whole) =
            (folder.path().join(second), fs::read_to_string(root.join(whole)).unwrap());
        let body = whole.lines().skip_while(|it| !it.ends_with(": call")).skip(1);
        let body: Vec<_> = body.take_while(|it| !it.ends_with(": fail")).collect();
        let starter = fs::read_to_string(&path).unwrap();
        let gap = starter.lines().find(|line| line.contains("Yours to write")).unwrap();
        fs::write(&path, starter.replace(gap, &format!("{}\n{gap}", body.join("\n")))).unwrap();
        if can_build(&path) {
            let run = common::tempter(&["check", path.to_str().unwrap()], "");
            assert!(run.out.starts_with("ACCEPTED"), "{run:?}");
        }
    }
}

#[test]
fn a_finished_lesson_is_remembered_unless_the_file_is_not_ours_to_change() {
    let later = r#"{"format":2,"finished":["exactly"]}"#;
    let both = r#"{"format":1,"finished":["exactly","write"]}"#;
    let only_new = r#"{"format":1,"finished":["write"]}"#;
    for (before, after, is_damaged) in [
        (r#"{"format":1,"finished":["exactly"]}"#, both, false),
        ("\u{feff}{\"format\": 1,\r\n\"finished\": [\"exactly\"]}", both, false),
        (later, later, false),
        (r#"{"format":1,"finished":["exactly","unm"#, both, true),
        ("", only_new, true),
        ("\0\0\0", only_new, true),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("state/tempter/progress.json");
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, before).unwrap();
        let mut pty = to_the_starter(folder.path(), "python");
        pty.press("\r");
        pty.expect("✓  9 Write it yourself");
        pty.press("q");
        assert!(pty.finish().success());
        assert_eq!(fs::read_to_string(&file).unwrap(), after);
        let copy = fs::read_to_string(file.with_extension("json.damaged")).ok();
        assert_eq!(copy.as_deref(), is_damaged.then_some(before));
        let next = if after == both { "▶    2 Visit" } else { "▶    1 Exactly" };
        in_folder(folder.path(), "").expect(next);
    }
}
