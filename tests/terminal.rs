//! The real program in a pseudo-terminal.
#![cfg(unix)]

mod common;

use common::pty::Pty;
use common::{PROGRAM, SAMPLE, open};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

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
fn ctrl_z_gives_the_terminal_back_and_takes_it_again() {
    let mut pty = started(&[]);
    pty.press("ll\x1a");
    let (_, status) = waitpid(Some(pid(&pty)), WaitOptions::UNTRACED).unwrap().unwrap();
    assert!(status.stopped());
    pty.until(|screen| !screen.alternate_screen() && !screen.hide_cursor());
    assert_restored(&pty);
    kill_process(pid(&pty), Signal::CONT).unwrap();
    pty.expect("event 3 of");
    assert!(!is_cooked(&pty));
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
