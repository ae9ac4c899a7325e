//! The lines of the listing that our own search runs.
//!
//! Each event is one line: a visit is the head of `walk`, and a backtrack is a `return`. The lines
//! between two events are worked out by looking at the second, so no rule is written again here.

use std::rc::Rc;

use super::{Event, OnMaze};
use crate::listing::Statement::{self, *};
use crate::maze::{Cell, Direction, Point};
use crate::search::inspect::{Attempt, Room};
use crate::search::{Reason, Rule};

/// A flood of more cells than this is run as one line.
const MAX_CELLS_POURED: usize = 400;

/// The lines at the top of `walk`, in order, and the `return` that each test leads to.
const TESTS: [(Statement, Option<Statement>); 10] = [
    (IfEarly, Some(ArriveEarly)),
    (IfSpent, Some(Arrive)),
    (IfDoor, Some(CutDoor)),
    (IfFar, Some(CutFar)),
    (Pour, None),
    (IfMissed, Some(CutMissed)),
    (IfSmall, Some(CutSmall)),
    (CountColours, None),
    (IfFewOther, Some(CutFewOther)),
    (IfFewSame, Some(CutFewSame)),
];

/// One run of one line.
#[derive(Clone, Debug)]
pub struct Line {
    pub statement: Statement,
    /// The depth of the call of `walk` that it runs in, or under. `None` in `solve`.
    pub depth: Option<usize>,
    /// `r` and `c`, or in the flood the cell that it spreads from.
    pub at: Point,
    /// What a test came to, or what a `return` gave.
    pub outcome: Option<bool>,
    /// The neighbour that a loop is at.
    pub towards: Option<(Direction, Attempt)>,
    /// What this call's flood holds, once it is complete.
    pub room: Option<Room>,
    /// The flood's cells in order, the head first, and how many of them it has so far.
    wet: Option<(Rc<[Cell]>, usize)>,
}

impl Line {
    fn new(statement: Statement, depth: Option<usize>, at: Point) -> Self {
        Self { statement, depth, at, outcome: None, towards: None, room: None, wet: None }
    }

    /// Another line with the same variables.
    fn then(&self, statement: Statement, outcome: Option<bool>) -> Self {
        Self { statement, outcome, ..self.clone() }
    }

    pub fn neighbour(&self) -> Option<Point> {
        self.towards.map(|(direction, _)| self.at.beside(direction))
    }

    pub fn wet(&self) -> &[Cell] {
        self.wet.as_ref().map_or(&[], |(cells, so_far)| &cells[..*so_far])
    }
}

/// The line that the last event is.
pub fn of_event(run: OnMaze) -> Line {
    let start = run.puzzle.maze.start().into();
    let in_solve = |statement, outcome| Line { outcome, ..Line::new(statement, None, start) };
    match run.last_event() {
        Event::Start if IfParity.is_in(run.settings()) => {
            in_solve(IfParity, Some(run.refusal() == Some(Rule::Parity)))
        }
        Event::Start => in_solve(Solve, None),
        Event::Call { at, depth, .. } => Line::new(Call, Some(depth), at),
        Event::Return { at, depth, reason } => {
            let room = run.flood().map(|(room, _)| room);
            let lacks_other = |room: Room| 2 * (room.other as i128) < run.to_go(depth);
            let statement = match reason {
                Reason::OutOfSteps => Arrive,
                Reason::DeadEnd => Fail,
                Reason::Door => CutDoor,
                Reason::Distance => CutFar,
                Reason::Reach if room.is_some_and(|room| room.has_door) => CutSmall,
                Reason::Reach => CutMissed,
                Reason::Balance if room.is_some_and(lacks_other) => CutFewOther,
                Reason::Balance => CutFewSame,
            };
            let outcome = (statement == Arrive).then_some(false);
            Line { outcome, room, ..Line::new(statement, Some(depth), at) }
        }
        Event::End { found } => match run.refusal() {
            Some(Rule::Parity) => in_solve(CutParity, None),
            Some(_) => in_solve(CutCells, None),
            None => in_solve(Begin, Some(found)),
        },
    }
}

/// The lines that run between the events of `run` and `next`. `room` is the flood made on the way.
pub fn between(run: OnMaze, next: OnMaze, room: Room) -> Vec<Line> {
    let last = of_event(run);
    let mut lines = Vec::new();
    match run.last_event() {
        Event::Start if run.refusal() != Some(Rule::Parity) => {
            lines.push(last.then(IfCells, Some(run.refusal().is_some())));
            lines.extend(run.refusal().is_none().then(|| last.then(Begin, None)));
        }
        Event::Call { depth, .. } => lines = from_the_top(run, next, depth, room),
        Event::Return { at, depth: depth @ 1.., .. } => {
            lines.push(returned_to(run, depth - 1, at, false));
            let is_past = |&(direction, _): &_| run.point_at(depth - 1).beside(direction) != at;
            let attempts = run.attempts(depth - 1).into_iter().skip_while(is_past).skip(1);
            lines.extend(go_round(&lines[0], attempts));
        }
        _ => {}
    }
    lines.retain(|line| line.statement.is_in(run.settings()));
    lines
}

/// What a call does after it is entered, as far as its first call or its return.
fn from_the_top(run: OnMaze, next: OnMaze, depth: usize, room: Room) -> Vec<Line> {
    let mut call = of_event(run);
    let mut lines = Vec::new();
    let exit = match next.answer() {
        Some(_) if ArriveEarly.is_in(run.settings()) => ArriveEarly,
        Some(_) => Arrive,
        None => of_event(next).statement,
    };
    for (test, leads_to) in TESTS.into_iter().filter(|(test, _)| test.is_in(run.settings())) {
        lines.push(call.then(test, leads_to.map(|leads_to| leads_to == exit)));
        if test == Pour {
            if room.cells() <= MAX_CELLS_POURED {
                lines.extend(pour(run, &call));
            }
            call.wet = lines.last().and_then(|line| line.wet.clone());
            call.room = Some(room);
        }
        if leads_to == Some(exit) {
            if next.answer().is_some() {
                lines.push(call.then(exit, Some(true)));
                for caller in (0..depth).rev() {
                    let line = returned_to(run, caller, run.point_at(caller + 1), true);
                    lines.extend([line.clone(), line.then(Succeed, None)]);
                }
            }
            return lines;
        }
    }
    (call.wet, call.room) = (None, None);
    lines.push(call.then(IfPastStart, Some(depth > 0)));
    lines.extend((depth > 0).then(|| call.then(ChoosePastStart, None)));
    lines.push(call.then(Choose, None));
    lines.extend(go_round(&call, run.attempts(depth).into_iter()));
    lines
}

/// The call at `depth` gets the result of its call on `child`.
fn returned_to(run: OnMaze, depth: usize, child: Point, found: bool) -> Line {
    let at = run.point_at(depth);
    let attempt = if found { Attempt::Taken } else { Attempt::Failed };
    let towards = at.direction_to(child).map(|direction| (direction, attempt));
    Line { towards, outcome: Some(found), ..Line::new(Explore, Some(depth), at) }
}

/// The loop of `walk` over the directions that remain, until it makes a call or ends.
fn go_round(call: &Line, attempts: impl Iterator<Item = (Direction, Attempt)>) -> Vec<Line> {
    let mut lines = Vec::new();
    for (direction, attempt) in attempts {
        let turn = Line { towards: Some((direction, attempt)), ..call.then(Loop, None) };
        let is_free = attempt == Attempt::Waiting;
        lines.extend([turn.clone(), turn.then(Neighbour, None), turn.then(IfFree, Some(is_free))]);
        if is_free {
            lines.push(turn.then(Explore, None));
            return lines;
        }
    }
    let end = Line { towards: None, ..call.then(Loop, None) };
    lines.extend([end.clone(), end.then(Undo, None)]);
    lines
}

/// The lines of `flood`, for the head of the path.
fn pour(run: OnMaze, call: &Line) -> Vec<Line> {
    let maze = &run.puzzle.maze;
    let mut wet = Vec::from_iter(call.at.cell_in(maze));
    // Each line with the size of the flood after it.
    let mut lines = vec![(call.then(Flood, None), 0), (call.then(FloodBegin, None), 1)];
    let mut spread = 0;
    while let Some(&at) = wet.get(spread) {
        let here = Line { at: at.into(), ..call.then(FloodLoop, None) };
        let is_passable = spread == 0 || at != maze.door();
        spread += 1;
        lines.push((here.clone(), wet.len()));
        lines.push((here.then(IfPassable, Some(is_passable)), wet.len()));
        for direction in run.settings().order.directions().into_iter().filter(|_| is_passable) {
            let is_free = |&to: &Cell| !maze.is_wall(to) && !run.is_marked(to);
            let Some(to) = maze.neighbour(at, direction).filter(is_free) else { continue };
            let exit = Line { towards: Some((direction, Attempt::Waiting)), ..here.clone() };
            let is_dry = !wet.contains(&to);
            lines.push((exit.then(ExitLoop, None), wet.len()));
            lines.push((exit.then(IfDry, Some(is_dry)), wet.len()));
            if is_dry {
                wet.push(to);
                lines.push((exit.then(Wet, None), wet.len()));
            }
        }
        lines.extend(is_passable.then(|| (here.then(ExitLoop, Some(false)), wet.len())));
    }
    lines.push((call.then(FloodLoop, Some(false)), wet.len()));
    lines.push((call.then(FloodEnd, None), wet.len()));
    let wet: Rc<[Cell]> = wet.into();
    let with_flood = |(line, so_far)| Line { wet: Some((wet.clone(), so_far)), ..line };
    lines.into_iter().map(with_flood).collect()
}
