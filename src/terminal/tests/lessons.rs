//! Lessons, taken from the keyboard.

use super::*;
use crate::lesson::{Answer, Lesson, Page, built_in};
use crate::listing::Language;
use crate::maze::Direction;

pub fn taking(name: &str) -> User {
    let mut user = User::welcomed();
    user.app.begin_lesson(built_in().find(|lesson| lesson.0 == name).unwrap().1);
    user.settle();
    user
}

fn arrow(direction: Direction) -> char {
    crate::text::arrow(direction).chars().next().unwrap()
}

pub fn keys_for(answer: &Answer, page: &Page) -> String {
    match answer {
        Answer::Choice(index) => (index + 1).to_string(),
        Answer::Number(number) => format!("{number}\n"),
        Answer::Cell(cell) => {
            format!("↑↑↑↑↑←←←←←{}{}\n", "↓".repeat(cell.row), "→".repeat(cell.col))
        }
        Answer::Route(route) => route.directions().iter().copied().map(arrow).collect(),
        Answer::Line(line) => {
            let lines = page.subject.as_ref().unwrap().lines(Language::Python);
            let place = lines.iter().position(|it| it.statement == *line);
            format!("{}{}\n", "↑".repeat(20), "↓".repeat(place.unwrap()))
        }
    }
}

fn words(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[test]
fn every_lesson_plays_through_with_every_reply_in_view() {
    for (name, lesson) in built_in() {
        let mut user = taking(name);
        for page in &lesson.pages {
            user.sees(&words(&page.text.en));
            let last = user.app.workspace.player.total().unwrap_or(u64::MAX);
            assert_eq!(
                user.app.workspace.player.position(),
                page.event.min(last),
                "{}",
                page.text.en
            );
            for (width, height) in [(0, 0), (9, 4), (30, 9), (47, 15), (79, 23), (150, 45)] {
                user.paint(width, height, Theme::default());
            }
            if let Some(question) = &page.question {
                for (wrong, reply) in &question.replies {
                    user.press(&keys_for(wrong, page)).sees(&reply.en).sees(&question.text.en);
                }
                user.press(&keys_for(&question.answer, page))
                    .sees("Correct.")
                    .sees(&question.why.en);
            }
            user.press("\n");
        }
        let asked = lesson.pages.iter().filter_map(|page| page.question.as_ref());
        let at_once = asked.clone().filter(|question| question.replies.is_empty()).count();
        user.sees(&format!("with {at_once} of {} answers correct at the first try", asked.count()));
    }
}

#[test]
fn an_open_question_is_not_answered_by_the_screen_or_its_keys() {
    let mut user = taking("backtrack");
    let screen = user.press("a\n").sees("Which way does it go next?").screen();
    assert!(!screen.contains("Stack") && !screen.contains("visits"), "{screen}");
    assert_eq!(user.press("→ ⇥j\t\n").screen(), screen);
    user.press("a").sees("The answer is: left").press("←").sees("2 of 5 steps");

    taking("exactly")
        .press("a\na\na\n")
        .sees("exactly T steps")
        .press("9\n")
        .sees("exactly 9 steps");
    insta::assert_snapshot!("line_question", taking("unmark").press("a\n↓↓↓↓\n").screen());
}

#[test]
fn the_words_wait_for_the_search_and_a_key_skips_the_wait() {
    let mut user = taking("backtrack");
    user.press("a\na").app.press(Key::Enter);
    assert!(!user.screen().contains("What happens now?"));
    user.press("\n").sees("What happens now?");
}

#[test]
fn a_route_can_be_mended_and_any_right_one_counts() {
    taking("exactly")
        .press("→→")
        .sees("Too early: that is step 2 of 6")
        .press("⌫←↓↓→→↑↑")
        .sees("Correct.");
    for route in ["↓↓→↑→↓→", "→→→↓←↓→"] {
        taking("checkerboard").press("3\n").press(route).sees("Correct.");
    }
}

#[test]
fn a_wrong_line_is_run_in_the_learners_language() {
    let mut user = taking("write");
    insta::assert_snapshot!("only_text", user.screen());
    user.press("C\n3\n1\n1").sees("The faulty search says NO");
    insta::assert_snapshot!("slip", user.screen());
    user.press("2").sees("YES: a route of 4 steps").press("\n1⎋").sees("welcome");
}

#[test]
fn another_program_is_shown_with_its_tree() {
    insta::assert_snapshot!("queens", taking("pattern").press("\na\na\na\na\n").screen());
}

#[test]
fn the_routes_panel_has_its_keys_and_the_list_opens_on_the_next_lesson() {
    let mut user = taking("even");
    user.press("a\n\na\na\n,").sees("exactly 7 steps");
    user.press("\n").sees("✓ 5 Even is not enough").sees("▶ 6 What parity saves");
    user.press("⎋L").sees("▶ 1 Exactly T steps").press("o").sees("Open");
}

#[test]
fn a_lesson_of_format_1_keeps_its_questions_and_every_panel() {
    let lesson = Lesson::parse(include_str!("../../../tests/data/released/lessons/backtrack.toml"));
    let mut user = User::welcomed();
    user.app.begin_lesson(lesson.unwrap());
    user.press("\n").sees("Which way does it go from S?");
    user.press("\t").sees("Tree Code Stack Rules");
    user.press("1").sees("Not quite.").press("2").sees("Correct. Left is off the edge");
    user.press("\n1").sees("Correct. Left is free").press("→").sees("5 visits");
    user.press("\n2\n3\n\n").sees("with 3 of 4 answers correct").press("o").sees("Open");
}
