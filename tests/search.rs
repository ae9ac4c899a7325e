//! The step-wise search, against recorded visits and against a naive recursive program.

mod common;
#[allow(dead_code, reason = "its main is not called")]
#[path = "../examples/textbook.rs"]
mod example;

use common::{any_puzzle, puzzles, seeded, table, text};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use tempter::maze::{Cell, Puzzle};
use tempter::search::{Event, Mistake, Reason, Rule, Rules, Search, Settings};

fn finished(puzzle: &Puzzle, settings: Settings) -> Search {
    let mut search = Search::new(puzzle, settings);
    search.by_ref().for_each(drop);
    search
}

#[test]
fn every_recorded_search_is_repeated() {
    let (cases, rows) = (puzzles(&text("cases/visits.in")), text("cases/visits.tsv"));
    for row in table(&rows) {
        let puzzle = &cases[row[0].parse::<usize>().unwrap() - 1];
        let search = finished(puzzle, Settings::default().with_rules(row[1].parse().unwrap()));
        let route = search.route().map_or("-".into(), |route| route.to_string());
        let answer = if search.route().is_some() { "YES" } else { "NO" };
        assert_eq!([answer, &search.visits().to_string(), &route], row[2..], "{row:?}");
    }
}

#[test]
fn the_contest_is_answered() {
    let (cases, answers) = (puzzles(&text("cases/contest.in")), text("cases/contest.out"));
    assert_eq!(cases.len(), answers.lines().count());
    for (puzzle, answer) in cases.iter().zip(answers.lines()) {
        let search = finished(puzzle, Settings::default().with_rules(Rules::ALL));
        assert_eq!(search.route().is_some(), answer == "YES", "{puzzle}");
    }
}

/// A visit, or a backtrack with its reason.
type Move = (Cell, usize, Option<Reason>);

/// The program as a learner would write it, mistakes and all.
struct Textbook<'a> {
    puzzle: &'a Puzzle,
    settings: Settings,
    marked: Vec<Cell>,
    moves: Vec<Move>,
}

impl Textbook<'_> {
    fn walk(&mut self, cell: Cell, depth: usize) -> bool {
        let (Puzzle { maze, steps }, mistake) = (self.puzzle, self.settings.mistake);
        self.moves.push((cell, depth, None));
        if cell == maze.door() && (depth == *steps || mistake == Some(Mistake::EarlyArrival)) {
            return true;
        }
        if depth == *steps {
            self.moves.push((cell, depth, Some(Reason::OutOfSteps)));
            return false;
        }
        if depth > 0 || mistake != Some(Mistake::UnmarkedStart) {
            self.marked.push(cell);
        }
        for direction in self.settings.order.directions() {
            let Some(next) = maze.neighbour(cell, direction) else { continue };
            if !maze.is_wall(next) && !self.marked.contains(&next) && self.walk(next, depth + 1) {
                return true;
            }
        }
        if mistake != Some(Mistake::NoUnmark) {
            self.marked.retain(|&marked| marked != cell);
        }
        self.moves.push((cell, depth, Some(Reason::DeadEnd)));
        false
    }
}

fn any_settings() -> impl Strategy<Value = Settings> {
    let order = Just(vec!['L', 'R', 'U', 'D']).prop_shuffle();
    let mistake = proptest::option::of(select(Mistake::ALL));
    (subsequence(Rule::ALL, 0..=Rule::ALL.len()), order, mistake).prop_map(
        |(rules, order, mistake)| {
            Settings::default()
                .with_rules(rules.into_iter().fold(Rules::NONE, Rules::with))
                .with_order(String::from_iter(order).parse().unwrap())
                .with_mistake(mistake)
        },
    )
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_events_are_the_recursive_program_s(puzzle in any_puzzle(4), settings in any_settings()) {
        let settings = settings.with_rules(Rules::NONE);
        let mut textbook = Textbook { puzzle: &puzzle, settings, marked: vec![], moves: vec![] };
        let is_yes = textbook.walk(puzzle.maze.start(), 0);

        let events: Vec<Event> = Search::new(&puzzle, settings).collect();
        let moves = events.iter().filter_map(|event| match *event {
            Event::Visit { cell, depth, .. } => Some((cell, depth, None)),
            Event::Backtrack { cell, depth, reason, .. } => Some((cell, depth, Some(reason))),
            _ => None,
        });
        prop_assert_eq!(events.len(), textbook.moves.len() + 2);
        prop_assert_eq!(moves.collect::<Vec<_>>(), textbook.moves);
        prop_assert_eq!(events[0], Event::Parity(puzzle.parity()));
        let ends_well = matches!(events.last(), Some(&Event::Done { found, .. }) if found == is_yes);
        prop_assert!(ends_well);
    }

    #[test]
    fn the_example_visits_what_the_iterator_does(puzzle in any_puzzle(4)) {
        let mut search = Search::new(&puzzle, Settings::default());
        let visited = |event| if let Event::Visit { cell, .. } = event { Some(cell) } else { None };
        let visits: Vec<Cell> = search.by_ref().filter_map(visited).collect();
        prop_assert_eq!(example::solve(&puzzle), (search.route().is_some(), visits));
    }

    #[test]
    fn each_step_back_restores_the_whole_state(puzzle in any_puzzle(5), settings in any_settings()) {
        let (mut search, mut history) = (Search::new(&puzzle, settings), Vec::new());
        while history.len() < 500 {
            let before = search.clone();
            let Some(event) = search.next() else { break };
            history.push((before, event));
        }
        for (before, event) in history.into_iter().rev() {
            prop_assert_eq!(search.step_back(), Some(event));
            prop_assert_eq!(&search, &before);
        }
        prop_assert_eq!(search.step_back(), None);
    }

    #[test]
    fn no_rule_changes_the_route(puzzle in any_puzzle(5), settings in any_settings()) {
        let settings = settings.with_mistake(None);
        let pruned = finished(&puzzle, settings);
        let plain = finished(&puzzle, settings.with_rules(Rules::NONE));
        prop_assert_eq!(pruned.route(), plain.route());
        prop_assert!(pruned.visits() <= plain.visits());
        prop_assert!(pruned.route().is_none_or(|route| route.solves(&puzzle)));
    }
}
