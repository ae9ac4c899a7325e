//! The real program in a pseudo-terminal.
#![cfg(unix)]

mod common;

use common::pty::Pty;
use common::{PROGRAM, SAMPLE, open};
use rustix::process::{Pid, Signal, kill_process};

fn started(args: &[&str]) -> Pty {
    let mut pty = Pty::spawn(&[&[PROGRAM], args].concat(), 80, 24);
    pty.expect("q quit");
    assert!(pty.screen().alternate_screen() && !is_cooked(&pty));
    pty
}

fn piped(text: &str) -> Pty {
    let script = r#"printf %s "$1" | "$0""#;
    let mut pty = Pty::spawn(&["sh", "-c", script, PROGRAM, text], 80, 24);
    pty.expect("q quit");
    pty
}

fn pid(pty: &Pty) -> Pid {
    Pid::from_raw(pty.pid().cast_signed()).unwrap()
}

fn is_cooked(pty: &Pty) -> bool {
    pty.master.get_termios().unwrap().local_flags.iter_names().any(|(name, _)| name == "ICANON")
}

fn assert_restored(pty: &Pty) {
    let screen = pty.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert!(is_cooked(pty));
}

#[test]
fn quitting_restores_the_terminal() {
    for key in ["q", "\x03"] {
        let mut pty = started(&[]);
        pty.press(key);
        assert!(pty.finish().success());
        assert_restored(&pty);
    }
}

#[test]
fn sigterm_restores_the_terminal_and_rescues_edits() {
    let mut pty = started(&[]);
    pty.press("e\x1b[Cx");
    pty.expect("not saved");
    kill_process(pid(&pty), Signal::TERM).unwrap();
    assert!(pty.finish().signal().is_some());
    assert_restored(&pty);
    let contents = pty.screen().contents();
    let (_, path) = contents.trim().split_once(" is in ").unwrap();
    assert!(std::fs::read_to_string(path).unwrap().contains("\nSX.X..\n"));
    std::fs::remove_file(path).unwrap();
}

#[test]
fn ctrl_z_returns_to_the_shell_even_from_under_a_script() {
    let script = r#"sh -c '"$0"; echo ended' "$0"; echo stopped; read line; fg"#;
    let mut pty = Pty::spawn(&["sh", "-m", "-c", script, PROGRAM], 80, 24);
    pty.expect("q quit");
    pty.press("ll\x1a");
    pty.expect("stopped");
    assert_restored(&pty);
    pty.press("\n");
    pty.expect("event 3 of");
    assert!(!is_cooked(&pty));
    pty.press("q");
    pty.expect("ended");
}

#[test]
fn ctrl_z_goes_on_where_there_is_no_shell() {
    let mut pty = started(&[]);
    pty.press("\x1all");
    pty.expect("event 3 of");
}

#[test]
fn wide_glyphs_bring_the_ascii_screen() {
    for (report, is_wide) in [("\x1b[1;11R", true), ("\x1b[1;6R", false)] {
        let mut pty = Pty::spawn(&[PROGRAM], 80, 24);
        pty.answer("\x1b[6n", report);
        pty.expect(if is_wide { "Right next" } else { "→ next" });
        pty.press("l");
        pty.expect("event 2 of");
        pty.until(|screen| screen.contents().is_ascii() == is_wide);
    }
}

#[test]
fn walls_are_drawn_with_glyphs_on_a_terminal_of_few_colours() {
    Pty::spawn(&["env", "-u", "COLORTERM", "TERM=linux", PROGRAM], 80, 24).expect("▓▓▓▓▓");
    Pty::spawn(&["env", "TERM=xterm", PROGRAM], 80, 24).expect("█████");
}

#[test]
fn a_tilde_at_the_save_prompt_is_the_home_folder() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::spawn(&["env", &format!("HOME={}", home.path().display()), PROGRAM], 80, 24);
    pty.expect("q quit");
    pty.press("\x13~/b\x08a.txt\r");
    pty.expect("Saved as");
    assert!(home.path().join("a.txt").is_file());
}

#[test]
fn piped_input_still_takes_keys_and_a_resize_keeps_the_run() {
    let mut pty = piped(SAMPLE);
    pty.press("]lll");
    pty.expect("event 4 of 18");
    pty.resize(160, 50);
    pty.until(|screen| screen.rows(0, 160).nth(48).unwrap().contains("event 4 of 18"));
}

#[test]
fn a_search_of_years_can_be_stopped_and_left() {
    let mut pty = piped(&open(12, 12, 144).to_string());
    pty.press("\x1b[F");
    pty.expect("seeking");
    pty.press(" ");
    pty.expect("paused");
    pty.press("\x1b[Fq");
    assert!(pty.finish().success());
}

#[test]
fn the_mouse_and_a_paste_work() {
    let mut pty = started(&[]);
    pty.press(&format!("\x1b[200~{SAMPLE}\x1b[201~"));
    pty.expect("pasted maze, case 1 of 2");
    pty.press("\x1b[<0;30;23M");
    pty.expect("backtracks");
}

#[test]
fn at_opens_on_that_step() {
    started(&["--at", "20"]).expect("event 20 of");
}
