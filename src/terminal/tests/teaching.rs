//! The debugger's moves, races, mistakes, predictions and lessons.

use super::*;
use crate::lesson::built_in;

#[test]
fn one_key_shows_what_the_check_saved() {
    let mut user = User::on("5 5 13 S.... ..... ..... ..... ....D");
    user.sees("NO, with 0 cells searched").press("s").sees("NO, after 17,761 visits");
}

#[test]
fn over_and_out_pass_whole_calls() {
    User::on(SAMPLE).press("g4\nn").sees("Dead end at (1,0)").sees("step 10 of");
    User::on(SAMPLE).press("g6\nu").sees("Dead end at (2,0)").sees("step 9 of");
}

#[test]
fn breakpoints_stop_play_in_both_directions() {
    let mut user = User::on(SAMPLE);
    user.press("b2,0\n ").sees("step 6 of").press(" ").sees("step 12 of");
    user.press("v").sees("step 6 of").press("bclear\nbbacktrack\n ").sees("step 8 of");
    User::on(LADDER).press("5breach\n ").sees("Rule reach").sees("step 9");
}

#[test]
fn the_tree_and_the_heat_rewind_with_the_search() {
    let straight = User::on(LADDER).press("x\t⇥⇤g99990\n").screen();
    assert_eq!(User::on(LADDER).press("x\t⇥g100000\n←←←←←←←←←←").screen(), straight);
}

#[test]
fn a_race_finds_the_first_difference_and_the_winner() {
    let mut user = User::on(LADDER);
    user.press("cf").sees("Right: Rule balance").press("⇥").sees("1 visit against 1,373,052");
}

#[test]
fn a_mistake_is_held_against_the_truth() {
    for choice in ["↓", "↓↓↓", "↓↓↓↓↓"] {
        User::on(SAMPLE).press(&format!("m{choice}\n⇥")).sees("MISTAKE").sees("a wrong answer");
    }
    User::on(SAMPLE).press("m\n⇥").sees("right by luck");
}

#[test]
fn predictions_are_scored_and_explained() {
    let mut user = User::on(SAMPLE);
    assert!(!user.press("p").screen().contains("possible"));
    user.press("y→↓").sees("score 3 of 3").press("→").sees("right: that is a wall").sees("3 of 4");
    user.press("↓→bbb↓←↑bb→→").sees("score 15 of 16").sees("YES");
}

#[test]
fn a_walk_can_be_undone_and_won() {
    User::on(SAMPLE).press("w→→").sees("that is a wall").press("u↓↓→→→").sees("You did it");
}

#[test]
fn a_bar_sets_t_and_a_key_gives_the_true_answer() {
    User::on(LADDER)
        .press("a")
        .sees("NO. Colours")
        .press("\t\t\t\t,")
        .sees("T = 29")
        .press("a")
        .sees("YES.");
}

#[test]
fn every_lesson_plays_through_with_all_its_words_in_view() {
    for (_, lesson) in built_in() {
        let mut user = User::welcomed();
        user.app.begin_lesson(lesson.clone());
        for page in &lesson.pages {
            user.press("↑").sees(&page.text);
            assert_eq!(user.app.view().page.unwrap().0.text, page.text);
            let last = user.app.workspace.player.total().unwrap_or(u64::MAX);
            assert_eq!(user.app.workspace.player.position(), page.event.min(last), "{}", page.text);
            if let Some(question) = &page.question {
                user.sees(&question.text).sees(&question.choices[question.choices.len() - 1]);
                user.press(&(question.answer + 1).to_string()).sees("Right:").sees(&question.why);
            }
            user.press("\n");
        }
        let asked = lesson.pages.iter().filter(|page| page.question.is_some()).count();
        user.sees(&format!("with {asked} of {asked} answers right"));
    }
}

#[test]
fn looking_into_the_editor_keeps_the_place_and_the_breakpoints() {
    User::on(SAMPLE).press("b2,0\ng4\ne⎋").sees("step 4 of").press(" ").sees("step 6 of");
}

#[test]
fn a_check_that_was_waived_is_off_until_it_is_switched_or_t_changes() {
    let mut user = User::on("2 2 3 S. .D");
    user.press("s1").sees("Rule parity is on");
    user.press("st1\n").sees("NO, with 0 cells searched");
    user.press("s11t3\n").sees("the check is off");
}

#[test]
fn the_first_key_for_another_length_waits_for_the_count() {
    User::on(SAMPLE).press(".").sees("T = 7").press(".").sees("No larger T has a route");
}

#[test]
fn one_undo_reverts_one_change() {
    let mut user = User::on(SAMPLE);
    let state = |user: &mut User| user.app.workspace.puzzle().to_string();
    assert_eq!(state(user.press("e→ ⎋t7\neu")), "3 4 5\nSXX.\n..X.\n...D\n");
    assert_eq!(state(user.press("u")), "3 4 5\nS.X.\n..X.\n...D\n");
}
