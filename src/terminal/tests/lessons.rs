//! Lessons, taken from the keyboard.

use super::*;
use crate::lesson::{Answer, Lesson, Page, Studio, built_in};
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
            let place = lines.iter().position(|it| it.name == *line);
            format!("{}{}\n", "↑".repeat(40), "↓".repeat(place.unwrap()))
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
                    user.press(&keys_for(wrong, page)).sees(&reply.en);
                    if question.aside_for(wrong).is_some() {
                        user.sees("what that answer would do").press("\n");
                    }
                    user.sees(&question.text.en);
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
fn the_bridge_has_a_chessboard_and_the_learners_language() {
    let mut user = taking("pattern");
    user.press("\na\na\na\n").sees("as a chessboard").sees("cols.append(col)");
    user.press("C").sees("cols.push_back(col);").press("C").sees("cols.add(col);");
    insta::assert_snapshot!("queens", user.press("a\n").screen());
}

#[test]
fn a_wrong_answer_is_played_and_the_question_then_stands_as_it_did() {
    let mut user = taking("permutations");
    let asked = user.press("a\n").sees("Which number is added").screen();
    user.press("2\n").sees("Results 27 in all").sees("line 12 is: # no mark");
    user.press("C").sees("Results 27 in all").sees("line 15 is: // no mark");
    assert_eq!(user.press("CC\n").screen(), asked);
    user.press("3\n").sees("This run is of another program.").press("1\n").sees("Correct.");
    assert_eq!(user.app.workspace.player.speed, Default::default());
}

#[test]
fn a_race_counts_the_calls_of_both() {
    let mut user = taking("queens");
    user.press("a\na\n").sees("Test as you go Test at the end 0 calls 0 calls");
    insta::assert_snapshot!("race", user.press("3").sees("17 calls, finished").screen());
}

#[test]
fn a_lesson_whose_answers_were_shown_is_only_seen() {
    let (_, lesson) = built_in().next().unwrap();
    let mut user = taking("exactly");
    user.press(&"a\n".repeat(lesson.pages.len())).sees("1 Exactly T steps (seen)");
    user.sees("▶ 2 Visit").press("↑\n");
    for page in &lesson.pages {
        let keys = page.question.as_ref().map(|it| keys_for(&it.answer, page));
        user.press(&keys.unwrap_or_default()).press("\n");
    }
    user.sees("✓ 1 Exactly T steps").press("↑\n");
    user.press(&"a\n".repeat(lesson.pages.len())).sees("✓ 1 Exactly T steps");
}

#[test]
fn a_program_of_format_2_keeps_its_code_under_its_tree() {
    let text = include_str!("../../../tests/data/released/lessons-2/pattern.toml");
    let mut user = User::welcomed();
    user.app.begin_lesson(Lesson::parse(text, &mut Studio::default()).unwrap());
    user.press("\n↓↓↓\n").sees("Correct.").press("\n").sees("Tree").sees("chosen.pop()");
}

#[test]
fn any_problem_can_be_the_stage() {
    for problem in crate::judge::problem::built_in_names() {
        let text = format!("format = 3\ntitle = 'T'\n[[page]]\nproblem = '{problem}'\nsay = 'Hi'");
        let lesson = Lesson::parse(&text, &mut Studio::default()).unwrap();
        let example = lesson.pages[0].example().unwrap();
        let shape = |language| {
            let trace = &example.diagnosis(language).trace;
            Vec::from_iter((0..trace.call_count()).map(|call| trace.depth(call)))
        };
        assert_eq!(shape(Language::Python), shape(Language::Cpp), "{problem}");
        assert_eq!(shape(Language::Python), shape(Language::Java), "{problem}");
        let mut user = User::welcomed();
        user.app.begin_lesson(lesson);
        user.press("CC").sees("solution.java").sees("Hi");
    }
}

#[test]
fn the_routes_panel_has_its_keys_and_the_list_opens_on_the_next_lesson() {
    let mut user = taking("even");
    user.press("a\n\na\na\n,").sees("exactly 7 steps");
    user.press("\n").sees("5 Even is not enough (seen)").sees("▶ 6 What parity saves");
    user.press("⎋L").sees("▶ 1 Exactly T steps").press("o").sees("Open");
}

#[test]
fn a_lesson_of_format_1_keeps_its_questions_and_every_panel() {
    let lesson = Lesson::parse(
        include_str!("../../../tests/data/released/lessons/backtrack.toml"),
        &mut Studio::default(),
    );
    let mut user = User::welcomed();
    user.app.begin_lesson(lesson.unwrap());
    user.press("\n").sees("Which way does it go from S?");
    user.press("\t").sees("Tree Code Stack Rules");
    user.press("1").sees("Not quite.").press("2").sees("Correct. Left is off the edge");
    user.press("\n1").sees("Correct. Left is free").press("→").sees("5 visits");
    user.press("\n2\n3\n\n").sees("with 3 of 4 answers correct").press("o").sees("Open");
}
