//! Opening, editing and saving, on real files.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::*;

const TWO_CASES: &str = "// week 1\n1 3 2\nS.D\n2 2 2\nS.\n.D\n0 0 0\n";

fn with_file() -> (TempDir, PathBuf, User) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("two.txt");
    fs::write(&path, TWO_CASES).unwrap();
    let user = User::of(&Source::file(path.clone(), TWO_CASES.into(), Default::default()));
    (folder, path, user)
}

#[test]
fn saving_asks_first_and_keeps_the_other_cases() {
    let (_folder, path, mut user) = with_file();
    user.press("]e→ +↓← uurw\n").sees("Overwrite case 2");
    assert_eq!(fs::read_to_string(&path).unwrap(), TWO_CASES);
    user.press("y").sees("Saved as");
    assert_eq!(fs::read_to_string(&path).unwrap(), TWO_CASES.replace("2 2 2\nS.", "2 2 3\nSX"));
    assert!(user.press("q").has_quit);
}

#[test]
fn nothing_drops_an_edit_without_asking() {
    for keys in ["q", "]", "r", "o\n", "L\n", "/↓\n", "m↓\n"] {
        let (_folder, _, mut user) = with_file();
        user.press("e→ \n").press(keys).sees("not saved. Save them first?").press("⎋");
        assert!(!user.has_quit && user.app.workspace.is_unsaved(), "{keys}");
    }
}

#[test]
fn a_save_that_fails_keeps_the_edit() {
    let (folder, _, mut user) = with_file();
    user.press(&format!("e→ qy{}/no/such.txt\n", folder.path().display())).sees("Not saved");
    assert!(!user.has_quit && user.app.workspace.is_unsaved());
}

#[test]
fn a_bad_file_leaves_the_maze_alone_and_a_good_one_reloads() {
    let (_folder, path, mut user) = with_file();
    fs::write(&path, "1 3 2\nS?D\n").unwrap();
    user.press("r").sees("`?` is not a maze symbol").press("⎋").sees("exactly 2 steps");
    fs::write(&path, "1 4 3\nS..D\n").unwrap();
    user.press("r").sees("exactly 3 steps");
}

#[test]
fn the_browser_previews_a_file_and_lists_its_cases() {
    let (_folder, _, mut user) = with_file();
    user.press("]o⇥")
        .sees("1×3 T = 2")
        .press("\n")
        .sees("case 2 2×2")
        .press("↓\n")
        .sees("case 2 of 2");
}

#[test]
fn a_paste_asks_for_what_it_lacks() {
    let mut user = User::welcomed();
    user.app.paste("0 0 1\r1 0 0\r");
    user.sees("Which are the walls?").press("1\n").sees("no T, so T = 3");
}

#[test]
fn the_file_list_filters_as_you_type_and_has_only_text() {
    let (folder, _, mut user) = with_file();
    fs::write(folder.path().join("twin.png"), b"\x89PNG\r\n\x1a\n\0\0").unwrap();
    fs::write(folder.path().join("twice-quick.txt"), b"\xff\xfeS\0D\0").unwrap();
    let screen = user.press("oTW").sees("two.txt").sees("twice-quick.txt").screen();
    assert!(!screen.contains("twin.png") && !screen.contains("welcome"), "{screen}");
    assert!(!user.press("ice-q").sees("1×2").has_quit);
    user.press("x\n").sees("No name holds that").press("⌫\n").sees("exactly 1 step");
}

#[test]
fn a_change_on_disk_during_the_question_is_kept() {
    let (_folder, path, mut user) = with_file();
    user.press("]e→ w\n").sees("Overwrite case 2");
    let changed = TWO_CASES.replace("1 3 2", "// new\n1 2 1\nSD\n1 3 4");
    fs::write(&path, &changed).unwrap();
    user.press("y")
        .sees("has just changed")
        .sees("Overwrite case 3")
        .press("y")
        .sees("case 3 of 3");
    assert_eq!(fs::read_to_string(&path).unwrap(), changed.replace("S.\n.D", "SX\n.D"));
}

#[test]
fn saves_go_on_beside_a_typo_and_under_another_spelling_of_the_name() {
    let (folder, path, mut user) = with_file();
    let typo = TWO_CASES.replace("S.D", "S?D");
    fs::write(&path, &typo).unwrap();
    user.press(&format!(
        "]e→ w{}/../{}/two.txt\ny",
        folder.path().display(),
        folder.path().file_name().unwrap().display()
    ));
    user.press("+w\ny").sees("Saved as");
    assert_eq!(fs::read_to_string(&path).unwrap(), typo.replace("2 2 2\nS.", "2 2 3\nSX"));
}

#[test]
fn a_pasted_path_opens_that_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my maze.txt");
    fs::write(&path, "1 3 2\nS.D\n").unwrap();
    let path = path.to_str().unwrap();
    let mut spellings = vec![
        format!("{path}\n"),
        format!("\"{path}\""),
        format!("file://{}", path.replace(' ', "%20")),
    ];
    spellings.extend(cfg!(unix).then(|| path.replace(' ', "\\ ") + " "));
    for pasted in spellings {
        let mut user = User::welcomed();
        user.app.paste(&pasted);
        user.settle();
        user.sees("my maze.txt");
        assert_eq!(user.app.workspace.puzzle().steps, 2, "{pasted}");
    }
}

#[test]
fn every_note_of_the_reader_is_on_the_screen() {
    let mut user = User::welcomed();
    user.app.paste("Q1\nEasy one\n// no note\nS.X\n..D\nOutput:\n3\n");
    user.sees("no T, so T = 3").sees("\"Q1\"").sees("\"Easy one\"").sees("line 7: skipped \"3\"");
    assert!(!user.screen().contains("no note"));
}
