//! The textbook search with one wrong line, as a run. It is short, so all its events are kept.

use std::rc::Rc;

use super::{Event, Run};
use crate::listing::draft::Slip;
use crate::maze::{Cell, Point, Puzzle};
use crate::search::{Mistake, Reason, Settings};

/// With a slip, a search of a small maze can still be very long.
const MAX_EVENTS: usize = 2000;

#[derive(Clone)]
pub struct Slipped {
    puzzle: Rc<Puzzle>,
    slip: Slip,
    states: Rc<[State]>,
    now: usize,
}

/// The search just after one event.
#[derive(Clone)]
struct State {
    event: Event,
    path: Vec<Cell>,
    seen: Vec<Cell>,
    visits: u64,
}

struct Interpreter<'a> {
    puzzle: &'a Puzzle,
    slip: Slip,
    now: State,
    states: Vec<State>,
}

impl Interpreter<'_> {
    fn report(&mut self, event: Event) -> Option<()> {
        self.now.event = event;
        self.states.push(self.now.clone());
        (self.states.len() < MAX_EVENTS).then_some(())
    }

    /// A call and its events. One that is true leaves its cell on the path, if that is passed on.
    fn call(&mut self, cell: Cell, todo: usize) -> Option<bool> {
        let at = cell.into();
        let depth = self.now.path.len();
        self.now.path.push(cell);
        self.now.visits += 1;
        self.report(Event::Call { at, depth, is_probe: false })?;
        let found = self.walk(cell, todo)?;
        if !found || self.slip == Slip::Unheard {
            self.now.path.truncate(depth);
            let reason = if todo == 0 { Reason::OutOfSteps } else { Reason::DeadEnd };
            self.report(Event::Return { at, depth, reason })?;
        }
        Some(found)
    }

    /// The listing's `walk`, line for line. A test holds it to the real programs.
    fn walk(&mut self, cell: Cell, todo: usize) -> Option<bool> {
        let (Puzzle { maze, steps }, slip) = (self.puzzle, self.slip);
        let is_door = cell == maze.door();
        match slip {
            Slip::AnyTime if is_door => return Some(true),
            Slip::AnyTime => {}
            _ if todo == 0 => return Some(is_door || slip == Slip::AnyCell),
            _ => {}
        }
        if slip != Slip::NoMark && (slip != Slip::UnmarkedStart || todo < *steps) {
            self.now.seen.push(cell);
        }
        for next in maze.exits(cell) {
            if !self.now.seen.contains(&next) {
                let found = self.call(next, todo.wrapping_sub((slip != Slip::SameTodo).into()))?;
                if slip == Slip::FirstOnly || (found && slip != Slip::Unheard) {
                    return Some(found);
                }
            }
        }
        if slip != Slip::NoUnmark && (slip != Slip::UnmarkAtStart || todo == *steps) {
            self.now.seen.retain(|&marked| marked != cell);
        }
        Some(slip == Slip::TrueAtEnd || (slip == Slip::DoorAtEnd && is_door))
    }
}

impl Slipped {
    /// A run that stands on its check; `None` if it would be too long.
    pub fn start(puzzle: &Puzzle, slip: Slip) -> Option<Self> {
        let now = State { event: Event::Start, path: Vec::new(), seen: Vec::new(), visits: 0 };
        let mut program = Interpreter { puzzle, slip, states: vec![now.clone()], now };
        let found = puzzle.parity().passes() && program.call(puzzle.maze.start(), puzzle.steps)?;
        program.report(Event::End { found })?;
        Some(Self { puzzle: puzzle.clone().into(), slip, states: program.states.into(), now: 0 })
    }

    pub fn says_yes(&self) -> bool {
        self.states.last().is_some_and(|last| last.event == Event::End { found: true })
    }
}

impl Run for Slipped {
    fn grid(&self) -> Option<(usize, usize)> {
        Some((self.puzzle.maze.rows(), self.puzzle.maze.cols()))
    }

    fn depth_limit(&self) -> usize {
        self.puzzle.steps
    }

    /// The board draws the marks that this mistake leaves.
    fn settings(&self) -> Settings {
        let leaves_marks = matches!(self.slip, Slip::NoUnmark | Slip::UnmarkAtStart);
        Settings::default().with_mistake(leaves_marks.then_some(Mistake::NoUnmark))
    }

    fn forward(&mut self) -> Option<Event> {
        self.states.get(self.now + 1).map(|next| next.event).inspect(|_| self.now += 1)
    }

    fn back(&mut self) {
        self.now -= 1;
    }

    fn last_event(&self) -> Event {
        self.states[self.now].event
    }

    fn visits(&self) -> u64 {
        self.states[self.now].visits
    }

    fn path_len(&self) -> usize {
        self.states[self.now].path.len()
    }

    fn point_at(&self, depth: usize) -> Point {
        self.states[self.now].path[depth].into()
    }

    fn duplicate(&self) -> Box<dyn Run> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
    }

    fn batch(&self) -> u64 {
        MAX_EVENTS as u64
    }

    fn is_faulty(&self) -> bool {
        true
    }

    fn is_marked(&self, cell: Cell) -> bool {
        self.states[self.now].seen.contains(&cell)
    }
}
