//! A learner's calls as a walk in the maze: where each is, and whether it may be there.

use rustc_hash::FxHashMap;

use super::reading::Reading;
use crate::maze::{Cell, Maze, Point, Puzzle};
use crate::record::trace::{CallId, Trace};
use crate::solve::{self, Limits};

/// Why a path may not go where a call is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    OffGrid,
    Wall,
    OnPath,
    /// It is not beside the call that made it; or it is the first, and not on the start.
    Jump,
}

pub struct Walk {
    /// The puzzle that the program solves, with S and D swapped if it searches from the door.
    pub puzzle: Puzzle,
    pub reading: Reading,
    /// Where each call is.
    pub points: Vec<Point>,
    /// For each call, why it may not be there.
    pub flaws: Vec<Option<Flaw>>,
    /// The first call that is on the door at step T, by a path with no flaw.
    pub arrival: Option<CallId>,
    /// The first call that is beside the door at step T - 1, by a path with no flaw.
    pub doorstep: Option<CallId>,
}

impl Walk {
    pub fn of(trace: &mut Trace, puzzle: &Puzzle, reading: Reading) -> Self {
        let maze = &puzzle.maze;
        let steps = puzzle.steps;
        let mut ends = [maze.start(), maze.door()];
        ends.rotate_left(usize::from(reading.is_from_door));
        let turned =
            Maze::new(maze.rows(), maze.cols(), ends[0], ends[1], |cell| maze.is_wall(cell));
        let puzzle = Puzzle { maze: turned.expect("it has the same two ends"), steps };

        let mut known = FxHashMap::default();
        let is_in_numbers = trace.call_count() > 0 && reading.is_in_numbers(trace, 0);
        let point = |call| {
            if !is_in_numbers || trace.has_loose_items(trace.entered(call)) {
                return reading.point(trace, call, maze);
            }
            let segment = trace.segment_id(trace.entered(call));
            *known.entry(segment).or_insert_with(|| reading.point(trace, call, maze))
        };
        let mut points: Vec<_> = (0..trace.call_count()).map(point).collect();
        if reading.skips_start && !points.is_empty() {
            trace.wrap_in_a_call();
            points.insert(0, ends[0].into());
        }
        let mut walk =
            Self { puzzle, reading, points, flaws: Vec::new(), arrival: None, doorstep: None };
        walk.find_flaws(trace);
        walk
    }

    fn find_flaws(&mut self, trace: &Trace) {
        let Puzzle { maze, steps } = &self.puzzle;
        let start = Point::from(maze.start());
        let door = Point::from(maze.door());
        // The cells of the path, each with whether the path has no flaw up to there.
        let mut path = Vec::<(Point, bool)>::new();
        // How many times each cell is on the path.
        let mut uses = vec![0u32; maze.area()];
        for (call, &point) in self.points.iter().enumerate() {
            for (left, _) in path.drain(trace.depth(call)..) {
                left.cell_in(maze).into_iter().for_each(|cell| uses[maze.index(cell)] -= 1);
            }
            let is_step =
                path.last().map_or(point == start, |(from, _)| from.direction_to(point).is_some());
            let flaw = match point.cell_in(maze) {
                None => Some(Flaw::OffGrid),
                Some(cell) if maze.is_wall(cell) => Some(Flaw::Wall),
                Some(cell) if uses[maze.index(cell)] > 0 => Some(Flaw::OnPath),
                Some(_) => (!is_step).then_some(Flaw::Jump),
            };
            let is_sound = flaw.is_none() && path.last().is_none_or(|&(_, is_sound)| is_sound);
            if is_sound && point == door && path.len() == *steps {
                self.arrival.get_or_insert(call);
            }
            let is_door_free = uses[maze.index(maze.door())] == 0;
            if is_sound
                && is_door_free
                && path.len() + 1 == *steps
                && point.direction_to(door).is_some()
            {
                self.doorstep.get_or_insert(call);
            }
            point.cell_in(maze).into_iter().for_each(|cell| uses[maze.index(cell)] += 1);
            path.push((point, is_sound));
            self.flaws.push(flaw);
        }
    }

    /// What remains to be solved after `path`, which has no flaw. `None` if it has used the door or
    /// all the steps.
    pub fn rest(&self, path: &[Point]) -> Option<Puzzle> {
        let maze = &self.puzzle.maze;
        let (head, behind) = path.split_last()?;
        let mut walls = maze.walls().to_vec();
        for point in behind {
            walls[maze.index(point.cell_in(maze)?)] = true;
        }
        let is_wall = |cell: Cell| walls[maze.index(cell)];
        let maze =
            Maze::new(maze.rows(), maze.cols(), head.cell_in(maze)?, maze.door(), is_wall).ok()?;
        Some(Puzzle { maze, steps: self.puzzle.steps.checked_sub(behind.len())? })
    }

    /// The cells to add to `path` to make it a route, if the solver finds any. The list is empty if
    /// `path` is a route already.
    pub fn completion(&self, path: &[Point]) -> Option<Vec<Point>> {
        let (head, behind) = path.split_last()?;
        if *head == self.puzzle.maze.door().into() {
            return (behind.len() == self.puzzle.steps && !behind.contains(head)).then(Vec::new);
        }
        let rest = self.rest(path)?;
        let route = solve::find_route(&rest, &Limits::default()).ok()??;
        Some(route.cells(&rest.maze).skip(1).map(Point::from).collect())
    }
}
