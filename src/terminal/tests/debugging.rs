//! A learner's program on the screen.

use std::path::Path;

use super::*;
use crate::app::Workspace;
use crate::diagnose::maze::Options;
use crate::diagnose::{DebugSession, Input, Request};
use crate::program::confine::Confinement;
use crate::program::source::Language;

/// `None` if it cannot be built here, which CI does not allow.
fn debugging(name: &str, change: (&str, &str), input: Input) -> Option<User> {
    let original = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(original.file_name().unwrap());
    std::fs::write(&path, std::fs::read_to_string(original).unwrap().replace(change.0, change.1))
        .unwrap();
    let options = Options::with_timeout(Duration::from_secs(2));
    let session = DebugSession::open(
        &path,
        Language::of(&path).unwrap(),
        Confinement::where_possible(),
        options,
        input,
    );
    assert!(session.is_ok() || std::env::var_os("CI").is_none(), "{name} was not built");
    let mut user = User::welcomed();
    user.app.debug(session.ok()?.record(Request::First).unwrap());
    Some(user)
}

fn on(maze: &str) -> Input {
    Input::Cases(vec![maze.parse().unwrap()], None)
}

/// Goes through every line to the end and back, which must show the same screens.
fn step_through(user: &mut User) {
    let mut screens = vec![user.press("⇤j").press("k").screen()];
    while !user.app.workspace.player.is_done() {
        screens.push(user.press("j").screen());
    }
    let Workspace { presenter, player, display, .. } = &user.app.workspace;
    let lines = presenter.code(player, display.language).unwrap().lines;
    let source = Vec::from_iter(lines.into_iter().map(|line| line.text)).join("\n");
    let own =
        format!("{} {source} true false None u1b XXXD", presenter.code_title(display.language));
    for screen in screens.iter().rev() {
        assert_eq!(&user.screen(), screen);
        user.press("i").sees_no_english(&own).press("i");
        user.press("k");
    }
    for _ in 0..4 {
        user.press("\tg9\n");
        for (width, height) in
            (0..100).step_by(11).flat_map(|width| (0..30).map(move |height| (width, height)))
        {
            user.paint(width, height, Theme::default());
        }
    }
}

#[test]
fn a_lost_route_is_drawn_beside_its_line() {
    let change = ("  maze[row][col] = '.';\n", "");
    let Some(mut user) = debugging("solution.c", change, on("2 3 4 X.. D.S")) else { return };
    insta::assert_snapshot!("fault", user.screen());
    user.press("⇤→→→→→")
        .sees("(1,2) is on the path already: this is a probe")
        .press("f")
        .sees("ROUTE LOST");
    step_through(&mut user);
}

#[test]
fn a_right_program_is_shown_where_its_calls_went() {
    let Some(mut user) = debugging("right/macros.cpp", ("", ""), on(SAMPLE)) else { return };
    user.press("f").sees("No fault was found");
    user.press("b1,1\n ").sees("It visits (1,1)").sees("Stopped at the breakpoint (1,1).");
    insta::assert_snapshot!("savings", user.press("⇥\t\t\t").screen());
    step_through(user.press("bclear\n"));
}

#[test]
fn a_search_that_begins_a_step_from_the_start_has_a_whole_path() {
    let Some(mut user) = debugging("right/first_steps.cpp", ("", ""), on(SAMPLE)) else { return };
    user.press("\t→").sees("▶").sees("Its first calls are its first steps.");
    user.press("⇥").sees("5 of 5 steps");
    step_through(&mut user);
}

#[test]
fn any_recursive_program_has_a_tree_and_a_stack_with_its_lists() {
    let hostile = ("print(cols)", "print('\\x1b[2J', cols)  # \x1b[2J");
    let input = Input::Any { stdin: "4".into(), call: None };
    let Some(mut user) = debugging("other/queens.py", hostile, input) else { return };
    user.press("f").sees("not checked").press("⇤");
    insta::assert_snapshot!("queens", user.press("g14\n").screen());
    assert!(!user.press("⇥").sees(r"★ \u{1b}[2J [1, 3, 0").screen().contains('\x1b'));
    step_through(&mut user);
}

#[test]
fn a_program_s_board_and_tree_are_drawn_at_any_size() {
    let call = "solveNQueens(4)".parse().ok();
    let input = Input::Any { stdin: String::new(), call };
    let Some(mut user) = debugging("other/columns.py", ("", ""), input) else { return };
    user.press("g5\n")
        .sees("Dead end. In the call after 2, line 11 ruled out c = 0, 1, 2, 3. Undo 2.");
    user.press("s").sees("1 so far").sees("That gives result 1");
    insta::assert_snapshot!("columns", user.screen());
    user.press("s").sees("2 so far").press("s").sees("no result that way");
    user.press("S").sees("1 so far");
    for _panel in 0..4 {
        user.press("\t");
        for (width, height) in
            (0..100).step_by(7).flat_map(|w| (0..30).step_by(2).map(move |h| (w, h)))
        {
            let (screen, _) = user.draw(width, height, MONO);
            assert!(screen.lines().count() <= height.into());
        }
    }
}
