//! Seeded random mazes.
//!
//! A seed must give the same mazes on every platform and in every release. So the numbers come
//! from ChaCha8, whose output is fixed, all arithmetic on them is here and in integers, and a
//! golden test fails on any change to the order in which they are drawn.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::{Cell, Direction, Maze, MazeError, Puzzle};

/// A fixed stream of random choices.
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Moves a random choice of `count` items to the front, and returns it.
    pub fn choose<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for index in 0..count {
            items.swap(index, index + self.below(items.len() - index));
        }
        &items[..count]
    }
}

/// The size of a maze and how many of its cells are walls, with room for S and D.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    rows: usize,
    cols: usize,
    walls: usize,
}

/// Why no maze fits a request.
#[derive(Debug, PartialEq, Eq)]
pub enum Unmeetable {
    Maze(MazeError),
    Crowded { walls: usize, cells: usize },
    NoSuchRoute { steps: usize, open: usize },
}

impl Shape {
    pub fn new(rows: usize, cols: usize, walls: usize) -> Result<Self, Unmeetable> {
        Maze::check_size(rows, cols).map_err(Unmeetable::Maze)?;
        let cells = rows * cols;
        if walls + 2 > cells {
            return Err(Unmeetable::Crowded { walls, cells });
        }
        Ok(Self { rows, cols, walls })
    }

    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    /// A T that is not too long for the open cells.
    pub fn random_steps(self, random: &mut Random) -> usize {
        1 + random.below(self.area() - self.walls - 1)
    }

    /// A maze with its start, door and walls anywhere.
    pub fn scatter(self, random: &mut Random) -> Maze {
        let mut cells = self.snake();
        random.choose(&mut cells, 2);
        self.build(&mut cells, 2, random)
    }

    /// A puzzle whose answer is YES, because the walls are kept off a route that is laid first.
    pub fn plant(self, steps: usize, random: &mut Random) -> Result<Puzzle, Unmeetable> {
        let open = self.area() - self.walls;
        if !(1..open).contains(&steps) {
            return Err(Unmeetable::NoSuchRoute { steps, open });
        }
        let mut cells = self.winding_tour(random);
        cells.rotate_left(random.below(self.area() - steps));
        Ok(Puzzle { maze: self.build(&mut cells, steps + 1, random), steps })
    }

    /// The first `reserved` cells stay open, and run from the start to the door.
    fn build(self, cells: &mut [Cell], reserved: usize, random: &mut Random) -> Maze {
        let (start, door) = (cells[0], cells[reserved - 1]);
        let mut walls = vec![false; self.area()];
        for cell in random.choose(&mut cells[reserved..], self.walls) {
            walls[cell.row * self.cols + cell.col] = true;
        }
        Maze::new(self.rows, self.cols, start, door, |cell| walls[cell.row * self.cols + cell.col])
            .expect("the size was checked, and no wall is on a reserved cell")
    }

    /// Every cell, in a path that turns at the end of each row.
    fn snake(self) -> Vec<Cell> {
        let cell = |row: usize, along| {
            Cell::new(row, if row.is_multiple_of(2) { along } else { self.cols - 1 - along })
        };
        (0..self.rows).flat_map(|row| (0..self.cols).map(move |along| cell(row, along))).collect()
    }

    /// A random path through every cell. Each "backbite" joins one end to a neighbour and cuts the
    /// loop that this makes.
    fn winding_tour(self, random: &mut Random) -> Vec<Cell> {
        // A backbite takes time in proportion to the area, so large mazes get fewer.
        const MAX_CELLS_MOVED: usize = 100_000_000;
        let mut tour = self.snake();
        for _ in 0..(20 * self.area()).min(MAX_CELLS_MOVED / self.area()) {
            if random.below(2) == 0 {
                tour.reverse();
            }
            let (end, way) = (tour[tour.len() - 1], Direction::ALL[random.below(4)]);
            let is_bitten =
                |&cell: &Cell| cell.distance(end) == 1 && Direction::between(end, cell) == way;
            if let Some(bitten) = tour.iter().rposition(is_bitten) {
                tour[bitten + 1..].reverse();
            }
        }
        tour
    }
}
