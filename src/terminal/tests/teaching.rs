//! The debugger's moves, races, mistakes and predictions.

use super::*;

#[test]
fn one_key_shows_what_the_check_saved() {
    let mut user = User::on("5 5 13 S.... ..... ..... ..... ....D");
    user.sees("NO The parity check fails").press("s").sees("Every path failed, in 17,761 visits");
}

#[test]
fn over_and_out_pass_whole_calls() {
    User::on(SAMPLE).press("g4\nn").sees("Backtrack from (1,0)").sees("event 10 of");
    User::on(SAMPLE).press("g6\nu").sees("Backtrack from (2,0)").sees("event 9 of");
}

#[test]
fn breakpoints_stop_play_in_both_directions() {
    let mut user = User::on(SAMPLE);
    user.press("b2,0\n ").sees("event 6 of").press(" ").sees("event 12 of");
    user.press("v").sees("event 6 of").press("bclear\nbbacktrack\n ").sees("event 8 of");
    User::on(LADDER).press("5breach\n ").sees("Rule reach").sees("event 9");
}

#[test]
fn the_tree_and_the_heat_rewind_with_the_search() {
    let straight = User::on(LADDER).press("x⇥⇤g99990\n").screen();
    assert_eq!(User::on(LADDER).press("x⇥g100000\n←←←←←←←←←←").screen(), straight);
}

#[test]
fn a_race_finds_the_first_difference_and_the_winner() {
    let mut user = User::on(LADDER);
    user.press("cf")
        .sees("B: Backtrack from S itself. Rule balance")
        .press("⇥")
        .sees("1 visit against 1,373,052");
}

#[test]
fn a_mistake_is_held_against_the_truth() {
    for choice in ["↓", "↓↓↓", "↓↓↓↓↓"] {
        User::on(SAMPLE).press(&format!("m{choice}\n⇥")).sees("MISTAKE").sees("a wrong answer");
    }
    User::on(SAMPLE).press("m\n⇥").sees("too, by luck");
}

#[test]
fn predictions_are_scored_and_explained() {
    let mut user = User::on(SAMPLE);
    assert!(!user.press("p").screen().contains("PASSES"));
    user.press("y→↓")
        .sees("3 of 3 correct")
        .press("→")
        .sees("not go right. That is a wall")
        .sees("3 of 4");
    user.press("↓→bbb↓←↑bb→→").sees("15 of 16 correct").sees("YES");
}

#[test]
fn a_walk_can_be_undone_and_won() {
    User::on(SAMPLE).press("w→→").sees("That is a wall").press("u↓↓→→→").sees("You did it");
}

#[test]
fn a_length_sets_t_and_a_key_gives_the_true_answer() {
    User::on(LADDER)
        .press("a")
        .sees("One colour runs out")
        .press(",")
        .sees("exactly 29 steps")
        .press("a")
        .sees("The true answer is YES.");
}

#[test]
fn looking_into_the_editor_keeps_the_place_and_the_breakpoints() {
    User::on(SAMPLE).press("b2,0\ng4\ne⎋").sees("event 4 of").press(" ").sees("event 6 of");
}

#[test]
fn a_check_that_was_waived_is_off_until_it_is_switched_or_t_changes() {
    let mut user = User::on("2 2 3 S. .D");
    user.press("s1").sees("Rule parity is on");
    user.press("st1\n").sees("NO The parity check fails");
    user.press("s11t3\n").sees("But it is off");
}

#[test]
fn the_first_key_for_another_length_waits_for_the_count() {
    User::on(SAMPLE).press(".").sees("exactly 7 steps").press(".").sees("No larger T has a route");
}

#[test]
fn one_undo_reverts_one_change() {
    let mut user = User::on(SAMPLE);
    let state = |user: &mut User| user.app.workspace.puzzle().to_string();
    assert_eq!(state(user.press("e→ ⎋t7\neu")), "3 4 5\nSXX.\n..X.\n...D\n");
    assert_eq!(state(user.press("u")), "3 4 5\nS.X.\n..X.\n...D\n");
}

#[test]
fn a_rule_says_what_it_did_and_the_place_is_kept() {
    User::welcomed()
        .press("⇥4")
        .sees("Rule distance is on: 51 visits → 41.")
        .sees("event 70 of 70");
    // The same path is reached sooner.
    let mut user = User::welcomed();
    let path = |user: &mut User| Vec::from_iter(user.app.workspace.run().path());
    assert_eq!(path(user.press("g78\n")), path(user.press("4")));
    user.sees("Visit (4,2).").sees("event 58 of 70").press("4").sees("event 78 of 90");
    // This path is under a cut, and without the rule the cut is a visit again.
    user.press("g41\n4").sees("Backtrack from (4,1) to (4,2). Rule distance");
    user.press("4").sees("Visit (4,1).").sees("Rule distance is off: 41 visits → 51.");
}

#[test]
fn lines_go_back_the_way_that_they_came_and_leave_event_numbers_alone() {
    let mut user = User::on(SAMPLE);
    let mut screens = vec![user.press("3456\t⇤").screen()];
    while !user.app.workspace.player.is_done() {
        screens.push(user.press("j").screen());
    }
    assert!(screens.len() > 300, "the floods have their lines too");
    user.sees("event 12 of 12");
    for screen in screens.iter().rev().skip(1) {
        assert_eq!(user.press("k").screen(), *screen);
    }
    user.press("g3\njj←").sees("Visit (0,1).").press("jj→").sees("event 4 of");
}

#[test]
fn a_click_on_a_node_goes_to_its_visit() {
    User::welcomed()
        .press("⇥")
        .click("· × out of steps")
        .sees("Visit (4,1).")
        .sees("event 27 of 90");
}

#[test]
fn keys_work_under_a_chinese_input_method_and_caps_lock() {
    let mut user = User::on(&format!("{SAMPLE} 2 3 4 S.D ..."));
    user.press("？")
        .sees("Start here")
        .press("⎋。")
        .sees("exactly 7 steps")
        .press("，")
        .sees("exactly 5 steps");
    user.press("ｂ２，０\n")
        .sees("Breakpoints: (2,0)")
        .press("Ｔ７\n")
        .sees("exactly 7 steps")
        .press("】")
        .sees("case 2 of 2");
    assert!(User::welcomed().press("ｑ").has_quit && User::welcomed().press("Q").has_quit);
}

#[test]
fn a_puzzle_can_be_posed_before_parity_answers_it() {
    let odd = "3 4 6 S.X. ..X. ...D";
    let mut user = User::on(odd);
    let answered = user.sees("Parity").screen();
    user.app.pose_the_puzzle();
    let posed = user.sees("exactly 6 steps").screen();
    assert!(!posed.contains("Parity") && !posed.contains("NO"), "{posed}");
    assert_eq!(user.press("⎋").screen(), answered);
}
