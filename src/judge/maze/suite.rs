//! The cases, all within the judge's limits: sides from 2 to 6, and T from 1 to 49.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::{Batch, Trial};
use crate::maze::generate::{Random, Shape};
use crate::maze::{Maze, Puzzle};
use crate::search::{Rules, Search, Settings};
use crate::solve::{self, Limits};

pub const USUAL_SEED: u64 = 1;

const SIDES: std::ops::RangeInclusive<usize> = 2..=6;
const MAX_STEPS: usize = 49;
const MAZES_PER_SHAPE: usize = 24;

/// The cases that test answers need few visits, so that even a slow program finishes them.
/// The visits are those of the whole tree with no rules, which no direction order exceeds.
const MAX_VISITS_PER_CASE: u64 = 5_000;
const MAX_VISITS_PER_BATCH: u64 = 200_000;
pub const MAX_CASES_PER_BATCH: usize = 300;

/// Each takes millions of visits without the parity check, and none with it.
const ODD_CASES: usize = 500;
/// Each takes about a million visits with parity, and few with every rule.
const HARD_CASES: usize = 3000;
const MAX_VISITS_WITH_ALL_RULES: u64 = 100;

/// Answers first, smallest first; then speed.
pub fn seeded(seed: u64, is_hard: bool) -> Vec<Batch> {
    let mut random = Random::new(seed);
    let mut batches = about_answers(&mut random);
    batches.push(about_speed(&mut random, ODD_CASES, odd));
    if is_hard {
        batches.push(about_speed(&mut random, HARD_CASES, tight));
    }
    batches
}

/// The cases of a seed, without those about speed.
pub fn answers_of_seed(seed: u64) -> Vec<Batch> {
    about_answers(&mut Random::new(seed))
}

/// The cases that explanations rest on. They are the same whatever the seed.
pub fn survey() -> &'static [Trial] {
    static SURVEY: LazyLock<Vec<Trial>> = LazyLock::new(|| {
        about_answers(&mut Random::new(0)).iter().flat_map(Batch::trials).collect()
    });
    &SURVEY
}

/// Whether a search with no rules, in any order, is over at once.
pub fn is_light(puzzle: &Puzzle) -> bool {
    puzzle.maze.area() <= SIDES.end().pow(2) && puzzle.steps <= MAX_STEPS && cost(puzzle).is_some()
}

fn about_answers(random: &mut Random) -> Vec<Batch> {
    let mut shapes: Vec<_> = SIDES.flat_map(|rows| SIDES.map(move |cols| (rows, cols))).collect();
    shapes.sort_by_key(|(rows, cols)| rows * cols);
    let mut batches = Vec::new();
    let mut trials = Vec::new();
    let mut visits = 0;
    for (rows, cols) in shapes {
        for (trial, cost) in of_shape(rows, cols, random) {
            if visits + cost > MAX_VISITS_PER_BATCH || trials.len() == MAX_CASES_PER_BATCH {
                batches.push(Batch::of(&std::mem::take(&mut trials), false));
                visits = 0;
            }
            visits += cost;
            trials.push(trial);
        }
    }
    batches.push(Batch::of(&trials, false));
    batches
}

/// As many YES as NO, shuffled, each with its cost in visits.
fn of_shape(rows: usize, cols: usize, random: &mut Random) -> Vec<(Trial, u64)> {
    let mut seen = HashSet::new();
    let mut yes = Vec::new();
    let mut no = Vec::new();
    for _ in 0..MAZES_PER_SHAPE {
        let maze = scatter(rows, cols, random.below(rows * cols * 2 / 5 + 1), random);
        let lengths = lengths(&maze);
        for steps in telling_steps(&maze, &lengths, random) {
            let puzzle = Puzzle { maze: maze.clone(), steps };
            if let Some(cost) = cost(&puzzle).filter(|_| seen.insert(puzzle.clone())) {
                let is_yes = lengths.contains(&steps);
                if is_yes { &mut yes } else { &mut no }.push((Trial { puzzle, is_yes }, cost));
            }
        }
    }
    let each = yes.len().min(no.len());
    let mut both = [random.choose(&mut yes, each), random.choose(&mut no, each)].concat();
    random.choose(&mut both, 2 * each);
    both
}

/// The values of T at which programs go wrong.
fn telling_steps(maze: &Maze, lengths: &[usize], random: &mut Random) -> Vec<usize> {
    let distance = maze.start().distance(maze.door());
    let shortest = lengths.first().copied().unwrap_or(distance);
    let longest = lengths.last().copied().unwrap_or(distance);
    let between = shortest + 2 * random.below((longest - shortest) / 2 + 1);
    let far_too_large = MAX_STEPS - random.below(10);
    let odd = [shortest - 1, between + 1][random.below(2)];
    let even = [shortest.saturating_sub(2), shortest, shortest + 2, between, longest, longest + 2];
    let all = even.into_iter().chain([odd, far_too_large]);
    all.filter(|steps| (1..=MAX_STEPS).contains(steps)).collect()
}

fn cost(puzzle: &Puzzle) -> Option<u64> {
    // With the wrong parity no route ends the search early.
    let futile = puzzle.with_steps(puzzle.steps + usize::from(puzzle.parity().passes()));
    Search::new(&futile, Settings::default().with_rules(Rules::NONE))
        .run_within(MAX_VISITS_PER_CASE)
}

fn about_speed(random: &mut Random, cases: usize, draw: fn(&mut Random) -> Option<Trial>) -> Batch {
    let trials: Vec<_> = std::iter::repeat_with(|| draw(random)).flatten().take(cases).collect();
    Batch::of(&trials, true)
}

fn odd(random: &mut Random) -> Option<Trial> {
    let puzzle = Puzzle { maze: scatter(6, 6, 0, random), steps: 30 + random.below(6) };
    (!puzzle.parity().passes()).then_some(Trial { puzzle, is_yes: false })
}

/// An even T that there are just enough cells for.
fn tight(random: &mut Random) -> Option<Trial> {
    let maze = scatter(6, 6, 1 + random.below(2), random);
    let puzzle = Puzzle { steps: maze.open_cells() - 1 - random.below(2), maze };
    let mut search = Search::new(&puzzle, Settings::default().with_rules(Rules::ALL));
    search.run_within(MAX_VISITS_WITH_ALL_RULES).filter(|&visits| visits > 0)?;
    Some(Trial { puzzle, is_yes: search.answer()? })
}

pub(super) fn scatter(rows: usize, cols: usize, walls: usize, random: &mut Random) -> Maze {
    Shape::new(rows, cols, walls).expect("the walls leave room for S and D").scatter(random)
}

/// The lengths that have a route, shortest first.
fn lengths(maze: &Maze) -> Vec<usize> {
    let limits = Limits::default().with_time(std::time::Duration::MAX);
    let counts = solve::count(maze, &limits).expect("a 6×6 maze is within any limit");
    counts.iter().map(|(length, _)| length).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_survey_is_what_a_learner_is_told_it_is() {
        let survey = survey();
        assert!(survey.len() > 2000 && survey.iter().all(|trial| is_light(&trial.puzzle)));
        assert_eq!(2 * survey.iter().filter(|trial| trial.is_yes).count(), survey.len());
    }

    #[test]
    fn the_cases_are_legal_balanced_and_varied() {
        let batches = about_answers(&mut Random::new(5));
        let trials: Vec<Trial> = batches.iter().flat_map(Batch::trials).collect();
        let puzzles = || trials.iter().map(|trial| &trial.puzzle);
        assert_eq!(2 * trials.iter().filter(|trial| trial.is_yes).count(), trials.len());
        assert!(puzzles().is_sorted_by_key(|puzzle| puzzle.maze.area()));
        let shapes: HashSet<_> =
            puzzles().map(|case| (case.maze.rows(), case.maze.cols())).collect();
        assert_eq!(shapes.len(), 25);
        assert!(puzzles().all(|puzzle| (1..=49).contains(&puzzle.steps)));
        assert!(puzzles().any(|puzzle| puzzle.steps > 2 * puzzle.maze.area()));
        assert!(puzzles().any(|puzzle| puzzle.parity().distance == 1));
        assert!(puzzles().any(|puzzle| puzzle.maze.shortest_route().is_none()));
    }
}
