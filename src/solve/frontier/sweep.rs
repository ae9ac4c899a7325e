//! The order in which the line passes the cells.

use crate::maze::{Cell, Colour, Direction, Maze};
use crate::solve::survey::Survey;

/// One cell, as the line meets it. The directions are those of a sweep in reading order.
#[derive(Clone, Copy)]
pub struct Stop {
    /// How many of the passages that cross the line come before this cell's.
    pub place: u32,
    pub has_left: bool,
    pub has_up: bool,
    pub has_down: bool,
    pub has_right: bool,
    pub is_light: bool,
    /// It is S or D.
    pub is_end: bool,
    /// Both S and D are behind the line.
    pub is_after_ends: bool,
}

pub struct Sweep {
    pub stops: Vec<Stop>,
    /// The most passages that cross the line at once.
    pub width: usize,
    /// The colours of S and D.
    pub ends: [Colour; 2],
    /// A rough number of states, for choosing between sweeps.
    cost: f64,
}

impl Sweep {
    /// The cheapest sweep, from any side, of the cells that a route can use.
    pub fn narrowest(maze: &Maze, survey: &Survey) -> Self {
        let others = [Direction::Up, Direction::Right, Direction::Left];
        let sweeps = others.into_iter().map(|heading| Self::new(maze, survey, heading));
        let cheaper = |best: Self, next: Self| if next.cost < best.cost { next } else { best };
        sweeps.fold(Self::new(maze, survey, Direction::Down), cheaper)
    }

    fn new(maze: &Maze, survey: &Survey, heading: Direction) -> Self {
        let (grid, rows, cols) = (survey.grid, maze.rows(), maze.cols());
        let (lines, length, along) = match heading {
            Direction::Up | Direction::Down => (rows, cols, Direction::Right),
            Direction::Left | Direction::Right => (cols, rows, Direction::Down),
        };
        let cell = |line: usize, place: usize| match heading {
            Direction::Down => Cell::new(line, place),
            Direction::Up => Cell::new(rows - 1 - line, place),
            Direction::Right => Cell::new(place, line),
            Direction::Left => Cell::new(place, cols - 1 - line),
        };
        let (down, right) = (grid.offset(heading), grid.offset(along));
        let ends = [maze.start(), maze.door()];
        let (mut stops, mut width, mut cost) = (Vec::new(), 0, 0.0);
        let (mut crossing, mut ends_passed) = (0, 0);
        for line in 0..lines {
            let mut place = 0;
            for cell in (0..length).map(|place| cell(line, place)) {
                let at = grid.index(cell);
                if !survey.is_usable(at) {
                    continue;
                }
                let has = |offset| survey.is_usable(at.wrapping_add_signed(offset));
                let stop = Stop {
                    place,
                    has_left: has(-right),
                    has_up: has(-down),
                    has_down: has(down),
                    has_right: has(right),
                    is_light: cell.colour() == Colour::Light,
                    is_end: ends.contains(&cell),
                    is_after_ends: ends_passed == 2,
                };
                stops.push(stop);
                place += u32::from(stop.has_down);
                ends_passed += i32::from(stop.is_end);
                crossing += usize::from(stop.has_down) + usize::from(stop.has_right);
                crossing -= usize::from(stop.has_left) + usize::from(stop.has_up);
                width = width.max(crossing);
                // Each passage nearly triples the states, and each end behind the line doubles them.
                cost += 2.7f64.powi(crossing.min(500) as i32) * 2f64.powi(ends_passed);
            }
        }
        Self { stops, width, ends: ends.map(Cell::colour), cost }
    }
}
