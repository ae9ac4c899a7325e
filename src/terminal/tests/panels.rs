//! Each panel on its own, as it is beside the board at 80×24.

use super::*;

/// A name, and the keys that lead there from the first screen.
pub const PANELS: &[(&str, &str)] = &[
    ("tree_whole", "⇥"),
    ("tree_with_cuts", "345g20\n"),
    ("code_python", "g40\njjjj"),
    ("code_cpp_with_rules", "34g40\nC"),
    ("code_java_flood", "5g9\nCCkkkkk"),
    ("code_with_mistake", "m\ng9\n\t"),
    ("stack", "g42\n\t\t"),
    ("rules", "3456⇥\t\t\t"),
    ("ladder", "4\t\t\t\t"),
    ("routes", "g60\nx\t\t\t\t\t"),
];

fn panel(user: &User) -> String {
    text_in(&user.paint(80, 24, MONO).0, Rect::new(36, 2, 44, 17)).trim_end().into()
}

#[test]
fn each_panel_looks_as_it_did() {
    for (name, keys) in PANELS {
        insta::assert_snapshot!(*name, panel(User::welcomed().press(keys)));
    }
    insta::assert_snapshot!("tree_folded", panel(User::on(LADDER).press("g1000001\n")));
}

#[test]
fn the_whole_tree_of_the_welcome_maze_fits_at_every_event() {
    let mut user = User::welcomed();
    while !user.app.workspace.player.is_done() {
        let tree = panel(user.press("→"));
        let nodes = tree.matches(['●', '·', '◉', '⊗']).count();
        assert_eq!(nodes as u64, user.app.workspace.run().visits(), "{tree}");
    }
}

#[test]
fn a_folded_tree_keeps_the_head_in_view() {
    let mut user = User::on(LADDER);
    for event in (1..60).map(|n| 2 + n * n * n * 7) {
        let tree = panel(user.press(&format!("g{event}\n")));
        assert_eq!(tree.matches(['◉', '⊗']).count(), 1, "{tree}");
    }
}

#[test]
fn the_stack_has_room_for_three_digit_coordinates() {
    let row = |middle: &str| format!("{}{middle} ", ".".repeat(150 - middle.len()));
    let maze = format!("150 150 500 {}{}", row("").repeat(149), row("D.S"));
    User::on(&maze).press("g3\n\t\t").sees("walk(149, 149, 500) now edge next edge");
}
