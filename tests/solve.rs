//! The fast solver and the counter, against recorded and published results.

mod common;

use std::time::Duration;

use common::{open, puzzles, table, text};
use tempter::solve::{Answer, GaveUp, Limits, count, solve};

/// These tests are about answers, so a slow machine must not fail them.
fn patient() -> Limits {
    Limits::default().with_time(Duration::MAX)
}

/// A recorded `?` must be a YES here: a route can be checked, and a NO could not.
#[test]
fn every_recorded_answer_is_found_and_every_route_is_valid() {
    for set in ["contest", "contest-hard", "medium", "large", "near-longest"] {
        let cases = puzzles(&text(&format!("cases/{set}.in")));
        let answers = text(&format!("cases/{set}.out"));
        assert_eq!(cases.len(), answers.lines().count());
        for (puzzle, expected) in cases.iter().zip(answers.lines()) {
            match solve(puzzle, &patient()) {
                Answer::Yes(route) => {
                    assert!(expected != "NO" && route.solves(puzzle), "{puzzle}")
                }
                other => assert!(expected == "NO" && other.is_yes() == Some(false), "{puzzle}"),
            }
        }
    }
}

#[test]
fn the_largest_maze_is_walked_through_all_cells_but_one() {
    let puzzle = open(1000, 1000, 999_998);
    assert!(matches!(solve(&puzzle, &patient()), Answer::Yes(route) if route.solves(&puzzle)));
}

#[test]
fn every_recorded_count_is_found() {
    let mut found = Vec::new();
    for (case, puzzle) in (1..).zip(puzzles(&text("cases/counts.in"))) {
        let counts = count(&puzzle.maze, &patient()).unwrap();
        found.extend(counts.iter().map(|(length, routes)| format!("{case} {length} {routes}")));
    }
    let recorded = text("cases/counts.tsv");
    assert_eq!(found, table(&recorded).iter().map(|row| row.join(" ")).collect::<Vec<_>>());
}

#[test]
fn open_squares_give_oeis_a007764() {
    let totals = [(4, "184"), (6, "1262816"), (8, "789360053252"), (10, "41044208702632496804")];
    for (side, total) in totals {
        assert_eq!(
            count(&open(side, side, 0).maze, &patient()).unwrap().total().to_string(),
            total
        );
    }
}

#[test]
fn counts_grow_past_any_machine_word() {
    // Each column but the last is crossed by its upper or its lower passage.
    let total = count(&open(2, 201, 0).maze, &patient()).unwrap().total();
    assert_eq!(total.to_string(), (num_bigint::BigUint::from(1u8) << 200u32).to_string());
}

#[test]
fn limits_are_kept_and_nothing_is_guessed() {
    let maze = open(12, 12, 0).maze;
    assert_eq!(count(&maze, &patient().with_memory(1 << 20)), Err(GaveUp::Memory));
    assert_eq!(count(&maze, &patient().with_time(Duration::ZERO)), Err(GaveUp::Time));
    for side in [20, 1000] {
        let refusal = count(&open(side, side, 0).maze, &patient());
        assert!(matches!(refusal, Err(GaveUp::TooWide { .. })));
    }

    let cramped = patient().with_memory(1 << 16);
    let hard = puzzles(&text("cases/near-longest.in")).pop().unwrap();
    assert_eq!(solve(&hard, &cramped), Answer::Unknown(GaveUp::Memory));

    let (hurried, answers) = (patient().with_time(Duration::ZERO), text("cases/medium.out"));
    let found = puzzles(&text("cases/medium.in")).into_iter().map(|case| solve(&case, &hurried));
    let found: Vec<_> = found.map(|answer| answer.is_yes()).collect();
    assert!(found.contains(&None));
    for (is_yes, expected) in found.into_iter().zip(answers.lines()) {
        assert_ne!(is_yes, Some(expected == "NO"));
    }
}
