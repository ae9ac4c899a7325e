//! Making a failing input smaller for as long as it still fails in the same way.

use std::io;
use std::time::Duration;

use super::answers::{Symptom, judge};
use super::{Trial, input_of};
use crate::maze::{Cell, Maze, Puzzle};
use crate::program::Program;

/// No new run is begun after this much of the program's time.
const MAX_TIME: Duration = Duration::from_secs(8);

struct Shrinker<'a> {
    program: &'a mut Program,
    timeout: Duration,
    /// What the program will have spent when the time is up.
    budget: Duration,
    /// The smallest input so far, and its fault.
    trials: Vec<Trial>,
    fault: Symptom,
}

pub fn shrink(
    program: &mut Program,
    trials: &[Trial],
    fault: Symptom,
    timeout: Duration,
) -> io::Result<(Vec<Trial>, Symptom)> {
    let budget = program.spent + MAX_TIME;
    let mut shrinker = Shrinker { program, timeout, budget, trials: trials.to_vec(), fault };
    shrinker.drop_cases()?;
    while shrinker.simplify_a_case()? {}
    Ok((shrinker.trials, shrinker.fault))
}

/// Whether these are two cases, each of which passes alone.
pub fn needs_both(program: &mut Program, trials: &[Trial], timeout: Duration) -> io::Result<bool> {
    if trials.len() != 2 {
        return Ok(false);
    }
    let mut passes =
        |alone| program.run(&input_of(alone), timeout).map(|run| judge(&run, alone).is_none());
    Ok(passes(&trials[..1])? && passes(&trials[1..])?)
}

impl Shrinker<'_> {
    fn has_time(&self) -> bool {
        self.program.spent < self.budget
    }

    /// Keeps `trials` if they still fail.
    fn try_out(&mut self, trials: Vec<Trial>) -> io::Result<bool> {
        if trials.is_empty() || !self.has_time() {
            return Ok(false);
        }
        let fault = judge(&self.program.run(&input_of(&trials), self.timeout)?, &trials);
        let Some(fault) = fault.filter(|fault| fault.is_like(&self.fault)) else {
            return Ok(false);
        };
        (self.trials, self.fault) = (trials, fault);
        Ok(true)
    }

    fn drop_cases(&mut self) -> io::Result<()> {
        // Most often it is the case where the output went wrong, or that and the one before.
        let culprit = self.fault.index().unwrap_or(0).min(self.trials.len() - 1);
        if !self.try_out(self.trials[culprit..=culprit].to_vec())? && culprit > 0 {
            self.try_out(self.trials[culprit - 1..=culprit].to_vec())?;
        }
        // Otherwise drop halves, then quarters, and so on. The last cases are the largest.
        let mut size = self.trials.len();
        while size > 1 {
            size = size.min(self.trials.len()).div_ceil(2);
            for first in (0..self.trials.len()).step_by(size).rev() {
                let (before, rest) = self.trials.split_at(first);
                self.try_out([before, rest.get(size..).unwrap_or_default()].concat())?;
            }
        }
        Ok(())
    }

    /// False once no case can be made simpler.
    fn simplify_a_case(&mut self) -> io::Result<bool> {
        for index in (0..self.trials.len()).rev() {
            for puzzle in simpler(&self.trials[index].puzzle.clone()) {
                if !self.has_time() {
                    return Ok(false);
                }
                let mut trials = self.trials.clone();
                let Ok(trial) = Trial::new(puzzle) else { continue };
                trials[index] = trial;
                if self.try_out(trials)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

/// Puzzles with a row or a column less, a smaller T, or a wall less; all within the judge's limits.
fn simpler(Puzzle { maze, steps }: &Puzzle) -> impl Iterator<Item = Puzzle> {
    let fewer_steps =
        |cuts: &'static [usize]| cuts.iter().filter_map(|&cut| steps.checked_sub(cut));
    let rows = (0..maze.rows()).filter(|_| maze.rows() > 2).map(|row| (Some(row), None));
    let cols = (0..maze.cols()).filter(|_| maze.cols() > 2).map(|col| (None, Some(col)));
    let smaller =
        rows.chain(cols).filter_map(|(row, col)| without(maze, row, col)).flat_map(move |maze| {
            fewer_steps(&[2, 1, 0]).map(move |steps| Puzzle { maze: maze.clone(), steps })
        });
    let shorter = fewer_steps(&[16, 4, 2, 1]).map(|steps| Puzzle { maze: maze.clone(), steps });
    let opened = maze.cells().filter(|&cell| maze.is_wall(cell)).filter_map(|gap| {
        let is_wall = |cell| cell != gap && maze.is_wall(cell);
        let maze = Maze::new(maze.rows(), maze.cols(), maze.start(), maze.door(), is_wall).ok()?;
        Some(Puzzle { maze, steps: *steps })
    });
    smaller.chain(shorter).chain(opened).filter(|puzzle| puzzle.steps > 0)
}

/// The maze without a row or a column. An S or a D in it moves to the line beside.
fn without(maze: &Maze, row: Option<usize>, col: Option<usize>) -> Option<Maze> {
    let (rows, cols) = (maze.rows() - row.iter().count(), maze.cols() - col.iter().count());
    let to_new = |line: usize, cut: Option<usize>, lines: usize| {
        (line - usize::from(cut.is_some_and(|cut| line > cut))).min(lines - 1)
    };
    let to_old = |line, cut: Option<usize>| line + usize::from(cut.is_some_and(|cut| line >= cut));
    let [start, door] = [maze.start(), maze.door()]
        .map(|end| Cell::new(to_new(end.row, row, rows), to_new(end.col, col, cols)));
    let is_wall = |cell: Cell| {
        cell != start
            && cell != door
            && maze.is_wall(Cell::new(to_old(cell.row, row), to_old(cell.col, col)))
    };
    Maze::new(rows, cols, start, door, is_wall).ok()
}
