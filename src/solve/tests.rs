//! Each method against the step-wise search, and against each other where that is too slow.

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

/// Returns how many of the methods came to a decision.
fn check_methods(puzzle: &Puzzle, is_yes: bool) -> usize {
    let (survey, limits) = (Survey::of(&puzzle.maze), Limits::default());
    let survey = survey.within(puzzle.steps);
    let mut results = vec![("bitboard", bitboard::search(puzzle))];
    if !survey.is_cut_off() {
        let sweep = Sweep::narrowest(&puzzle.maze, &survey);
        let swept = frontier::search(&sweep, puzzle, &Meter::start(&limits));
        results.push(("frontier", swept.unwrap()));
    }
    results.push(match survey.objection(puzzle.steps) {
        Some(_) => ("survey", Progress::Impossible),
        None => {
            let route = Stretch::new(puzzle.steps, &survey).run(1000);
            ("stretch", route.map_or(Progress::Undecided, Progress::Found))
        }
    });
    let decided = results.iter().filter(|(_, progress)| *progress != Progress::Undecided).count();
    for (method, progress) in results {
        assert_agrees(method, progress, puzzle, is_yes);
    }
    decided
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
            assert!(check_methods(&puzzle, is_yes) >= 2, "{puzzle}");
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
            let is_yes = counts.get(puzzle.steps).is_some();
            assert!(check_methods(&puzzle, is_yes) >= 1, "{puzzle}");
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

#[test]
fn a_sweep_with_many_cells_to_spare_finds_its_route() {
    let mut random = Random::new(3);
    for steps in [101, 230, 333, 470] {
        let puzzle = Shape::new(4, 130, 30).unwrap().plant(steps, &mut random).unwrap();
        let sweep = Sweep::narrowest(&puzzle.maze, &Survey::of(&puzzle.maze));
        let swept = frontier::search(&sweep, &puzzle, &Meter::start(&Limits::default()));
        assert!(matches!(swept, Ok(Progress::Found(route)) if route.solves(&puzzle)));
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
