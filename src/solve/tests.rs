//! Each method against the step-wise search, and against each other where that is too slow.

use std::time::Duration;

use super::prices::{Amount, Prices, STEP};
use super::*;
use crate::maze::generate::{Random, Shape};
use crate::search::{Search, Settings};

fn random_maze(random: &mut Random, max_side: usize) -> Maze {
    let (rows, cols) = (1 + random.below(max_side), 2 + random.below(max_side - 1));
    let walls = random.below(1 + (rows * cols - 2) / 3);
    let (rows, cols) = if random.below(2) == 0 { (rows, cols) } else { (cols, rows) };
    Shape::new(rows, cols, walls).unwrap().scatter(random)
}

/// Each T that passes the parity check, up to the first that the maze has no room for.
fn puzzles(maze: &Maze) -> impl Iterator<Item = Puzzle> {
    let all = (0..maze.open_cells() + 2).map(|steps| Puzzle { maze: maze.clone(), steps });
    all.filter(|puzzle| puzzle.parity().passes())
}

fn assert_agrees(method: &str, progress: Progress, puzzle: &Puzzle, is_yes: bool) {
    match progress {
        Progress::Found(route) => assert!(is_yes && route.solves(puzzle), "{method}\n{puzzle}"),
        Progress::Impossible => assert!(!is_yes, "{method}\n{puzzle}"),
        Progress::Undecided => {}
    }
}

/// The beam alone, until it decides. It begins with room for just `kept` partial routes.
fn beam_alone(puzzle: &Puzzle, kept: usize) -> Progress {
    let (survey, limits) = (Survey::of(&puzzle.maze), Limits::default().with_time(Duration::MAX));
    let mut beam = Beam::new(puzzle.steps, &survey, kept);
    let turns = std::iter::repeat_with(|| beam.run(&Meter::start(&limits)).unwrap());
    turns.take(100).find(|progress| *progress != Progress::Undecided).expect("a decision")
}

fn check_methods(puzzle: &Puzzle, is_yes: bool) {
    let survey = Survey::of(&puzzle.maze);
    assert_agrees("bitboard", bitboard::search(puzzle), puzzle, is_yes);
    // With so little room, most decisions come after passes that dropped routes and left floors.
    assert_agrees("beam", beam_alone(puzzle, 1), puzzle, is_yes);
    if survey.objection(puzzle.steps).is_some() {
        assert_agrees("survey", Progress::Impossible, puzzle, is_yes);
    } else if let Some(route) = Stretch::new(puzzle.steps, &survey).run(1000) {
        assert_agrees("stretch", Progress::Found(route), puzzle, is_yes);
    }
}

#[test]
fn every_method_agrees_with_the_step_wise_search() {
    let mut random = Random::new(1);
    for _ in 0..600 {
        let maze = random_maze(&mut random, 5);
        let counts = count(&maze, &Limits::default()).unwrap();
        for puzzle in puzzles(&maze) {
            let mut search = Search::new(&puzzle, Settings::default());
            search.run_within(u64::MAX);
            let is_yes = search.route().is_some();
            assert_eq!(counts.get(puzzle.steps).is_some(), is_yes, "{puzzle}");
            check_methods(&puzzle, is_yes);
        }
    }
}

#[test]
fn every_method_agrees_with_the_counts_in_larger_mazes() {
    let mut random = Random::new(2);
    for _ in 0..60 {
        let maze = random_maze(&mut random, 10);
        let counts = count(&maze, &Limits::default()).unwrap();
        for puzzle in puzzles(&maze) {
            check_methods(&puzzle, counts.get(puzzle.steps).is_some());
        }
    }
}

#[test]
fn no_route_is_above_the_ceiling_and_the_longest_is_usually_just_under_it() {
    let (mut random, limits) = (Random::new(4), Limits::default());
    let (mut mazes, mut close) = (0, 0);
    for _ in 0..400 {
        let maze = random_maze(&mut random, 9);
        let counts = count(&maze, &limits).unwrap();
        let Some((longest, _)) = counts.iter().next_back() else { continue };
        let prices = Prices::settle(&Survey::of(&maze), &Meter::start(&limits)).unwrap();
        let slack = prices.ceiling - longest as Amount * STEP;
        assert!(slack >= 0, "{}", Puzzle { maze, steps: longest });
        mazes += 1;
        close += usize::from(slack < 2 * STEP);
    }
    assert!(close * 10 > mazes * 8, "{close} of {mazes}");
}

/// The NOs that only a pass can give: T is under the ceiling, and is either above the longest route
/// or in a gap below it.
#[test]
fn the_beam_rules_out_what_the_ceiling_lets_through() {
    let (mut random, limits) = (Random::new(5), Limits::default());
    let (mut above, mut in_gaps) = (0, 0);
    for _ in 0..300 {
        let maze = Shape::new(9, 9, 8 + random.below(16)).unwrap().scatter(&mut random);
        let (survey, counts) = (Survey::of(&maze), count(&maze, &limits).unwrap());
        let Some((longest, _)) = counts.iter().next_back() else { continue };
        let ceiling = Prices::settle(&survey, &Meter::start(&limits)).unwrap().ceiling;
        for puzzle in puzzles(&maze).filter(|it| it.steps as Amount * STEP <= ceiling) {
            let is_yes = counts.get(puzzle.steps).is_some();
            if puzzle.steps == longest || (!is_yes && survey.objection(puzzle.steps).is_none()) {
                assert_agrees("beam", beam_alone(&puzzle, 1), &puzzle, is_yes);
                above += usize::from(puzzle.steps > longest);
                in_gaps += usize::from(puzzle.steps < longest);
            }
        }
    }
    assert!(above >= 20 && in_gaps >= 20, "only {above} and {in_gaps} were tried");
}

#[test]
fn the_beam_finds_a_route_with_many_cells_to_spare_in_a_long_maze_and_a_wide_one() {
    let mut random = Random::new(3);
    for (rows, cols, steps) in [(4, 130, 101), (4, 130, 333), (4, 130, 470), (40, 40, 1400)] {
        let puzzle = Shape::new(rows, cols, 30).unwrap().plant(steps, &mut random).unwrap();
        assert_agrees("beam", beam_alone(&puzzle, beam::FIRST_KEPT), &puzzle, true);
    }
}

#[test]
fn each_no_has_its_reason() {
    let reasons = [
        ("1 3 3 S.D", Proof::Parity),
        ("1 3 2 SXD", Proof::CutOff),
        ("2 3 2 SXD ...", Proof::TooFar { least: 4 }),
        ("4 3 4 S.D X.X ... ...", Proof::TooFewCells { most: 2 }),
        ("3 3 8 .S. ... .D.", Proof::Colours { most: 6 }),
        ("3 3 4 S.D .X. ...", Proof::Exhausted),
    ];
    for (text, proof) in reasons {
        assert_eq!(solve(&text.parse().unwrap(), &Limits::default()), Answer::No(proof), "{text}");
    }
}
