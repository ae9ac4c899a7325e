//! A mark from 0 to 100, which no guess and no formula can earn.
//!
//! Most answers can be had with no search: NO is right for three cases in four. So a program is given
//! *twins*, two mazes that are alike in size, S, D, T and the number of walls, of which only one has a
//! route. Whatever does not look at where the walls stand gives both the same answer.

use std::io;
use std::sync::LazyLock;

use super::{Failure, Trial, answers_among, input_of, suite};
use crate::judge::BEST_OF_THE_REST;
use crate::maze::generate::Random;
use crate::maze::{Maze, Puzzle};
use crate::program::{Ending, Program};

const PAIRS: usize = 100;
/// A program that fails only on several cases together gets this many pairs a maze at a time.
const PAIRS_RUN_ALONE: usize = 10;

/// The mark of a program that has failed its check.
pub fn mark(program: &mut Program, failure: &Failure) -> io::Result<u32> {
    let pairs_alone = if failure.trials.len() > 1 { PAIRS_RUN_ALONE } else { 0 };
    let (alone, together) = twins().split_at(2 * pairs_alone);
    let mut said = Vec::new();
    for cases in [together].into_iter().chain(alone.chunks(1)) {
        let run = program.run(&input_of(cases), failure.timeout)?;
        let answers = answers_among(&run.stdout);
        let is_right = |(index, trial): (usize, &Trial)| Some(*answers.get(index)? == trial.is_yes);
        said.extend(cases.iter().enumerate().map(is_right));
        if !matches!(run.ending, Ending::Exited(_)) {
            break;
        }
    }
    let earned = (BEST_OF_THE_REST * net_pairs(&said)).div_ceil(PAIRS as u32);
    let is_misread = failure.facts.iter().any(|fact| fact.shows_a_right_search());
    Ok(if is_misread { earned.max(BEST_OF_THE_REST / 2) } else { earned })
}

/// The pairs that are both right, less twice those that are both wrong, so that luck counts nothing.
/// `None` is a maze that got no answer.
fn net_pairs(is_right: &[Option<bool>]) -> u32 {
    let pairs_of = |both| is_right.chunks(2).filter(|pair| *pair == [Some(both); 2]).count() as u32;
    pairs_of(true).saturating_sub(2 * pairs_of(false))
}

/// The same for every class. Twins stand side by side, in either order.
fn twins() -> &'static [Trial] {
    static TWINS: LazyLock<Vec<Trial>> = LazyLock::new(|| {
        let mut random = Random::new(0);
        std::iter::repeat_with(|| draw_twins(&mut random)).flatten().take(PAIRS).flatten().collect()
    });
    &TWINS
}

fn draw_twins(random: &mut Random) -> Option<[Trial; 2]> {
    let rows = 3 + random.below(3);
    let cols = 3 + random.below(3);
    let walls = 1 + random.below(rows * cols / 3);
    let maze = suite::scatter(rows, cols, walls, random);
    let (start, door) = (maze.start(), maze.door());
    let mut cells: Vec<_> = maze.cells().filter(|&cell| cell != start && cell != door).collect();
    let moved_walls = random.choose(&mut cells, walls);
    let twin = Maze::new(rows, cols, start, door, |cell| moved_walls.contains(&cell)).ok()?;

    // A few more steps than the distance, as most of a judge's cases with a route have.
    let steps = start.distance(door) + 2 * random.below(4);
    let trial =
        |maze| Trial::new(Puzzle { maze, steps }).ok().filter(|it| suite::is_light(&it.puzzle));
    let pair = [trial(maze)?, trial(twin)?];
    (steps > 1 && pair[0].is_yes != pair[1].is_yes).then_some(pair)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs_earned(mut answer: impl FnMut(&Trial) -> bool) -> u32 {
        net_pairs(&Vec::from_iter(twins().iter().map(|it| Some(answer(it) == it.is_yes))))
    }

    #[test]
    fn only_a_look_at_the_walls_earns_anything() {
        assert_eq!(pairs_earned(|trial| trial.is_yes), 100);
        assert_eq!(pairs_earned(|_| true), 0);
        assert_eq!(pairs_earned(|it| it.puzzle.steps == it.puzzle.parity().distance), 0);
        assert_eq!(pairs_earned(|it| 2 * it.puzzle.steps < it.puzzle.maze.open_cells()), 0);
        for seed in 0..20 {
            let mut coin = Random::new(seed);
            assert_eq!(pairs_earned(|_| coin.below(2) == 0), 0);
        }
    }
}
