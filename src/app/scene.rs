//! What is to be seen on the maze, apart from how it is drawn.

use super::Workspace;
use crate::maze::{Cell, Maze, Puzzle};
use crate::playback::{Breakpoint, Event, Run, Snapshot};
use crate::search::{Mistake, Reason};

pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub path: Vec<Cell>,
    /// The path has reached the door, and is the answer.
    pub is_route: bool,
    pub given_up: Option<Cell>,
    /// The colours of the cells are what matters now.
    pub is_checkerboard: bool,
    /// Row by row, or empty: the cells that a rule has just flooded.
    pub(super) flood: Vec<bool>,
    /// The cells along a Manhattan distance, to be counted off.
    pub ruler: Vec<Cell>,
    /// The visits to each cell, and the most that any has.
    pub heat: Option<(&'a Snapshot, u64)>,
    /// A search that leaves its marks behind.
    pub(super) stale_marks: Option<&'a dyn Run>,
    pub cursor: Option<Cell>,
    /// The learner moves on it cell by cell, so it must scroll rather than shrink.
    pub is_steered: bool,
    pub breakpoints: &'a [Breakpoint],
}

impl<'a> Scene<'a> {
    pub fn bare(maze: &'a Maze) -> Self {
        Self {
            maze,
            path: Vec::new(),
            is_route: false,
            given_up: None,
            is_checkerboard: false,
            flood: Vec::new(),
            ruler: Vec::new(),
            heat: None,
            stale_marks: None,
            cursor: None,
            is_steered: false,
            breakpoints: &[],
        }
    }

    /// A search at its last event, with the evidence for any cut.
    pub fn of_run(search: &'a dyn Run) -> Self {
        let maze = &search.puzzle().maze;
        let mut scene = Self {
            path: search.path().filter_map(|point| point.cell_in(maze)).collect(),
            is_route: search.answer() == Some(true),
            is_checkerboard: search.visits() == 0,
            stale_marks: Some(search).filter(|s| s.settings().mistake == Some(Mistake::NoUnmark)),
            ..Self::bare(maze)
        };
        if let Event::Backtrack { at, reason, .. } = search.last_event()
            && let Some(cell) = at.cell_in(maze)
        {
            scene.given_up = Some(cell);
            match reason {
                Reason::Distance => {
                    // Of the two ways round the corner, the one that the path hides less of.
                    let door = maze.door();
                    let ways = [Cell::new(cell.row, door.col), Cell::new(door.row, cell.col)]
                        .map(|corner| [line(cell, corner), line(corner, door)].concat());
                    let hidden =
                        |way: &Vec<Cell>| way.iter().filter(|&&at| search.is_marked(at)).count();
                    scene.ruler = ways.into_iter().min_by_key(hidden).unwrap_or_default();
                }
                Reason::Reach | Reason::Balance => {
                    scene.flood = vec![false; maze.area()];
                    for wet in search.flood().into_iter().flat_map(|flood| flood.1) {
                        scene.flood[maze.index(wet)] = true;
                    }
                }
                _ => {}
            }
        }
        scene
    }

    pub fn of_lane(workspace: &'a Workspace, lane: usize) -> Self {
        let now = workspace.player.lanes()[lane].now();
        Self {
            heat: workspace.display.has_heat.then(|| (now, now.max_heat())),
            breakpoints: &workspace.player.breakpoints,
            ..Self::of_run(&*now.run)
        }
    }

    /// A path that no search made.
    pub fn of_path(puzzle: &'a Puzzle, path: &[Cell], is_route: bool) -> Self {
        Self { path: path.to_vec(), is_route, ..Self::bare(&puzzle.maze) }
    }

    pub fn of_editor(puzzle: &'a Puzzle, cursor: Cell) -> Self {
        let cursor = Some(cursor);
        Self { is_checkerboard: true, cursor, is_steered: true, ..Self::bare(&puzzle.maze) }
    }

    pub fn is_flooded(&self, cell: Cell) -> bool {
        self.flood.get(self.maze.index(cell)) == Some(&true)
    }

    pub fn is_stale(&self, cell: Cell) -> bool {
        self.stale_marks.is_some_and(|search| search.is_marked(cell))
    }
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
