//! Our own search, as a run.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Event, Line, OnMaze, Run, lines};
use crate::maze::{Cell, Direction, Point, Puzzle};
use crate::search::inspect::{Attempt, Room};
use crate::search::{self, Reason, Rule, Search, Settings};

#[derive(Clone)]
pub struct Live {
    puzzle: Rc<Puzzle>,
    search: Search,
    /// The lines that were last asked for, and the event that they follow. Each panel asks for
    /// them, and finding them runs the next event, which may flood the whole maze.
    latest_lines: RefCell<Option<(u64, Vec<Line>)>>,
}

impl Live {
    /// A run that stands on its parity check.
    pub fn start(puzzle: Rc<Puzzle>, settings: Settings) -> Box<dyn Run> {
        let mut search = Search::new(&puzzle, settings);
        search.next();
        Box::new(Self { puzzle, search, latest_lines: RefCell::default() })
    }

    fn on_maze(&self) -> OnMaze<'_> {
        OnMaze { run: self, puzzle: &self.puzzle }
    }
}

#[inline(always)]
fn translate(event: search::Event) -> Event {
    match event {
        search::Event::Parity(_) => Event::Start,
        search::Event::Visit { cell, depth } => {
            Event::Call { at: cell.into(), depth, is_probe: false }
        }
        search::Event::Backtrack { cell, depth, reason } => {
            Event::Return { at: cell.into(), depth, reason }
        }
        search::Event::Done { found, .. } => Event::End { found },
    }
}

impl Run for Live {
    fn grid(&self) -> Option<(usize, usize)> {
        Some((self.puzzle.maze.rows(), self.puzzle.maze.cols()))
    }

    fn depth_limit(&self) -> usize {
        self.puzzle.steps
    }

    fn settings(&self) -> Settings {
        self.search.settings()
    }

    #[inline(always)]
    fn forward(&mut self) -> Option<Event> {
        self.search.next().map(translate)
    }

    fn back(&mut self) {
        self.search.step_back();
    }

    fn last_event(&self) -> Event {
        self.search.last_event().map_or(Event::Start, translate)
    }

    fn visits(&self) -> u64 {
        self.search.visits()
    }

    fn path_len(&self) -> usize {
        self.search.path().len()
    }

    fn point_at(&self, depth: usize) -> Point {
        self.search.cell_at(depth).into()
    }

    fn duplicate(&self) -> Box<dyn Run> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        self.search.bytes()
    }

    fn batch(&self) -> u64 {
        self.search.batch()
    }

    fn refusal(&self) -> Option<Rule> {
        self.search.refusal()
    }

    fn attempts(&self, depth: usize) -> Vec<(Direction, Attempt)> {
        self.search.attempts(&self.puzzle.maze, depth).into_iter().flatten().collect()
    }

    fn flood(&self) -> Option<(Room, Box<dyn Iterator<Item = Cell> + '_>)> {
        let Event::Return { reason: Reason::Reach | Reason::Balance, .. } = self.last_event()
        else {
            return None;
        };
        let (room, cells) = self.search.last_flood();
        Some((room, Box::new(cells)))
    }

    fn is_marked(&self, cell: Cell) -> bool {
        self.search.is_marked(cell)
    }

    fn line(&self) -> Option<Line> {
        Some(lines::of_event(self.on_maze()))
    }

    fn lines_ahead(&self) -> Vec<Line> {
        let now = <dyn Run>::position(self);
        if let Some((_, lines)) = self.latest_lines.borrow().as_ref().filter(|(at, _)| *at == now) {
            return lines.clone();
        }
        let mut next = self.clone();
        next.forward();
        let lines = lines::between(self.on_maze(), next.on_maze(), next.search.last_flood().0);
        *self.latest_lines.borrow_mut() = Some((now, lines.clone()));
        lines
    }
}
