//! What is to be seen on a board, apart from how it is drawn.

use super::Workspace;
use crate::base::locale::{Label, Text};
use crate::diagnose::maze::values::says_yes;
use crate::diagnose::maze::{Evidence, Fault, Flaw};
use crate::listing::Statement;
use crate::maze::{Cell, Maze, Point, Puzzle};
use crate::playback::{Breakpoint, Event, Line, Recorded, Run, Snapshot};
use crate::search::{Mistake, Reason};
use crate::text::{self, Tone};

pub struct Scene<'a> {
    pub maze: &'a Maze,
    /// What stands above it in a race.
    pub title: Option<Text>,
    pub path: Vec<Point>,
    /// The path has reached the door, and is the answer.
    pub is_route: bool,
    /// The steps used, and T.
    pub gauge: Option<(usize, usize)>,
    pub verdict: Option<(Text, Tone)>,
    pub given_up: Option<Point>,
    /// The neighbour that the current line of code is about, and what is known of it.
    pub lit: Option<(Point, &'static str)>,
    /// A route that a learner's program missed, from its first cell.
    pub missed: Vec<Point>,
    pub flag: Option<Flag>,
    /// The colours of the cells are what matters now.
    pub is_checkerboard: bool,
    /// The cells along a Manhattan distance, to be counted off.
    pub ruler: Vec<Cell>,
    /// If cells show how often they were visited: the most that any was.
    pub max_heat: Option<u64>,
    pub cursor: Option<Cell>,
    /// The learner moves on it cell by cell, so it must scroll rather than shrink.
    pub is_steered: bool,
    pub breakpoints: &'a [Breakpoint],
    /// Row by row, or empty: the cells that a rule has just flooded.
    flood: Vec<bool>,
    now: Option<&'a Snapshot>,
}

/// A place that a learner's program probes, or that its fault is about.
#[derive(Clone, Copy)]
pub struct Flag {
    pub at: Point,
    pub glyph: char,
    /// For the legend.
    pub name: Label,
    pub is_fault: bool,
}

impl<'a> Scene<'a> {
    pub fn bare(maze: &'a Maze) -> Self {
        Self {
            maze,
            title: None,
            path: Vec::new(),
            is_route: false,
            gauge: None,
            verdict: None,
            given_up: None,
            lit: None,
            missed: Vec::new(),
            flag: None,
            is_checkerboard: false,
            ruler: Vec::new(),
            max_heat: None,
            cursor: None,
            is_steered: false,
            breakpoints: &[],
            flood: Vec::new(),
            now: None,
        }
    }

    /// A search at its last event, with the evidence for any cut.
    pub fn of_lane(workspace: &'a Workspace, lane: usize) -> Self {
        let (player, Puzzle { maze, steps }) = (&workspace.player, workspace.puzzle());
        let now = player.lanes()[lane].now();
        let run = &*now.run;
        // After a NO the path is empty, so the heat shows where the search has been. Stale marks
        // show that too, and they are the reason.
        let is_bare =
            run.answer() == Some(false) && run.settings().mistake != Some(Mistake::NoUnmark);
        let has_heat = workspace.display.has_heat || is_bare;
        let mut scene = Self {
            path: run.path().collect(),
            is_route: run.answer() == Some(true),
            gauge: (run.visits() > 0).then(|| (run.path_len().saturating_sub(1), *steps)),
            verdict: run.answer().map(|found| text::board::verdict(found, run)),
            is_checkerboard: run.visits() == 0,
            max_heat: (has_heat && run.visits() > 0).then(|| now.tallies.max_heat()),
            breakpoints: &player.breakpoints,
            now: Some(now),
            ..Self::bare(maze)
        };
        if let Some(line) = player.line().filter(|_| player.is_between_events()) {
            scene.show_line(&line);
        } else if let Event::Return { at, reason, .. } = run.last_event() {
            scene.given_up = Some(at);
            scene.pour(run.flood().into_iter().flat_map(|(_, cells)| cells));
            if let Some(cell) = at.cell_in(maze).filter(|_| reason == Reason::Distance) {
                scene.ruler = ruler(cell, maze.door(), |cell| run.is_marked(cell));
            }
        }
        scene
    }

    /// A learner's program at its current line, or at `fault`.
    pub fn of_recording(workspace: &'a Workspace, run: &Recorded, fault: Option<&Fault>) -> Self {
        let diagnosis = &*run.diagnosis;
        let player = &workspace.player;
        let mut scene =
            Self { verdict: None, is_checkerboard: false, ..Self::of_lane(workspace, 0) };
        let Some(walk) = &diagnosis.walk else {
            let missed = fault.map_or(Vec::new(), |fault| fault.route.clone());
            return Self { missed, ..Self::bare(scene.maze) };
        };
        let is_over = matches!(run.last_event(), Event::End { .. });
        let line_call = run.moment(player.lines_run()).and_then(|moment| moment.call);
        let call = match (fault, player.is_between_events()) {
            (Some(fault), _) => fault.call,
            (None, true) => line_call,
            (None, false) if is_over => diagnosis.found().map(|(call, _)| call).or(line_call),
            (None, false) => run.event_call(),
        };
        scene.path = diagnosis.path(call);
        let has_failed =
            call.is_some_and(|call| !diagnosis.trace.result(call).is_some_and(says_yes));
        let is_on_a_line = fault.is_some() || player.is_between_events();
        scene.given_up.take_if(|_| is_on_a_line || !has_failed || run.is_past_the_route());
        let flag = |at, glyph, name| Some(Flag { at, glyph, name, is_fault: fault.is_some() });
        if let Some(fault) = fault {
            (scene.missed, scene.max_heat) =
                (fault.route.clone(), scene.max_heat.filter(|_| workspace.display.has_heat));
            scene.flag = match (fault.evidence, scene.path.last()) {
                (Evidence::IllegalStep(flaw), Some(&at)) => {
                    flag(at, '!', text::board::illegal(flaw == Flaw::OnPath))
                }
                (Evidence::LostRoute(loss), _) => {
                    loss.stale.and_then(|at| flag(at, '?', text::board::MAYBE_STALE))
                }
                _ => None,
            };
        } else if let Some(probe) = call.filter(|&call| diagnosis.probe(call).is_some()) {
            let glyph = if scene.given_up.take().is_some() { '×' } else { '?' };
            scene.flag = flag(walk.points[probe], glyph, text::board::PROBE);
            scene.path.pop();
        } else if scene.given_up.is_some() {
            scene.path.pop();
        } else if scene.is_route && walk.arrival.is_none() {
            // It knows its route a step before the door, which it never enters.
            scene.path.push(walk.puzzle.maze.door().into());
        }
        scene.gauge = scene.path.len().checked_sub(1).map(|used| (used, walk.puzzle.steps));
        scene
    }

    /// A path that no search made, which is never empty.
    pub fn of_path(puzzle: &'a Puzzle, path: &[Cell], is_route: bool) -> Self {
        let gauge = Some((path.len() - 1, puzzle.steps));
        let path = path.iter().map(|&cell| cell.into());
        Self { path: path.collect(), is_route, gauge, ..Self::bare(&puzzle.maze) }
    }

    pub fn of_editor(puzzle: &'a Puzzle, cursor: Cell) -> Self {
        let cursor = Some(cursor);
        Self { is_checkerboard: true, cursor, is_steered: true, ..Self::bare(&puzzle.maze) }
    }

    pub fn visits_to(&self, cell: Cell) -> u64 {
        self.now.map_or(0, |now| now.tallies.visits_to(cell))
    }

    pub fn has_traces(&self) -> bool {
        self.now.is_some_and(|now| now.run.backtracks() > 0)
    }

    pub fn has_flood(&self) -> bool {
        !self.flood.is_empty()
    }

    pub fn is_flooded(&self, cell: Cell) -> bool {
        self.flood.get(self.maze.index(cell)) == Some(&true)
    }

    /// Whether the search leaves its marks on the cells that it gives back.
    pub fn has_stale_marks(&self) -> bool {
        let forgets = |now: &Snapshot| now.run.settings().mistake == Some(Mistake::NoUnmark);
        self.now.is_some_and(forgets) && self.has_traces()
    }

    pub fn is_stale(&self, cell: Cell) -> bool {
        self.has_stale_marks()
            && !self.path.contains(&cell.into())
            && self.now.is_some_and(|now| now.run.is_marked(cell))
    }

    pub fn has_breakpoint_cells(&self) -> bool {
        self.breakpoints.iter().any(|point| matches!(point, Breakpoint::Cell(_)))
    }

    fn show_line(&mut self, line: &Line) {
        let finding = match (line.statement, line.outcome) {
            (_, Some(false)) => "×",
            (Statement::Loop | Statement::Neighbour | Statement::ExitLoop, _) => "?",
            _ => line.towards.map_or("", |(direction, _)| text::arrow(direction)),
        };
        self.lit = line.neighbour().map(|point| (point, finding));
        self.pour(line.wet().iter().skip(1).copied());
    }

    fn pour(&mut self, cells: impl Iterator<Item = Cell>) {
        for cell in cells {
            self.flood.resize(self.maze.area(), false);
            self.flood[self.maze.index(cell)] = true;
        }
    }
}

/// The cells after `from` on a way to `door` with one corner: of the two such ways, the one that
/// has fewer cells that are `hidden`.
fn ruler(from: Cell, door: Cell, hidden: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let corners = [Cell::new(from.row, door.col), Cell::new(door.row, from.col)];
    let ways = corners.map(|corner| [line(from, corner), line(corner, door)].concat());
    let hidden_cells = |way: &Vec<Cell>| way.iter().filter(|&&cell| hidden(cell)).count();
    ways.into_iter().min_by_key(hidden_cells).unwrap_or_default()
}

/// The cells after `from` on a straight line to `to`, walls or not.
fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let nearer = |now: usize, goal: usize| if now < goal { now + 1 } else { now - 1 };
    let next = |&at: &Cell| match at {
        _ if at.col != to.col => Some(Cell::new(at.row, nearer(at.col, to.col))),
        _ if at.row != to.row => Some(Cell::new(nearer(at.row, to.row), at.col)),
        _ => None,
    };
    std::iter::successors(Some(from), next).skip(1).collect()
}
