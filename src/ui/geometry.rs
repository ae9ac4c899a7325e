//! Where the cells of a maze go on the screen.
//!
//! A character is about twice as tall as it is wide, so the maze is painted in *dots*: half a
//! character each, one above the other. A cell's label needs a whole row, so a tile of an even
//! number of rows begins and ends on a half row, which puts the label in its middle.

use std::ops::Range;

use ratatui::layout::{Position, Rect, Size};

use crate::maze::{Cell, Maze, Point};

/// The size of a cell in characters, and whether rows and columns are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub width: i32,
    pub height: i32,
    pub has_axes: bool,
}

const fn tile(width: i32, height: i32, has_axes: bool) -> Tile {
    Tile { width, height, has_axes }
}

/// The best first. Odd widths have a middle column for the path.
const TILES: [Tile; 12] = [
    tile(15, 7, true),
    tile(13, 6, true),
    tile(11, 5, true),
    tile(9, 4, true),
    tile(7, 3, true),
    tile(5, 2, true),
    tile(4, 2, true),
    tile(5, 2, false),
    tile(4, 2, false),
    tile(3, 1, true),
    tile(2, 1, true),
    tile(2, 1, false),
];

impl Tile {
    /// A large tile shows nothing that a smaller one does not, so it must not crowd the rest.
    pub fn is_large(self) -> bool {
        self.width > 5
    }

    /// Those that show all of `maze` in `room`, the best first.
    pub fn fitting(maze: &Maze, room: Size) -> impl Iterator<Item = Self> {
        TILES.into_iter().filter(move |tile| {
            let (width, height) = tile.room_for(maze, maze.rows(), maze.cols());
            let air = if tile.is_large() { 3 } else { 0 };
            width <= room.width.into() && height + air <= room.height.into()
        })
    }

    /// The columns and rows that this many cells of `maze` take, with the axes.
    pub fn room_for(self, maze: &Maze, rows: usize, cols: usize) -> (i32, i32) {
        let (indent, heading) = self.margins(maze);
        let half_rows = 1 - self.height % 2;
        (indent + cols as i32 * self.width, heading + rows as i32 * self.height + half_rows)
    }

    fn margins(self, maze: &Maze) -> (i32, i32) {
        if self.has_axes { ((maze.rows() - 1).to_string().len() as i32 + 1, 1) } else { (0, 0) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Tiles(Tile),
    /// A dot stands for a square of cells with this side.
    Dots(usize),
}

#[derive(Clone, Debug)]
pub struct Geometry {
    pub scale: Scale,
    /// The cells in view.
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    /// The characters that the board takes, with its axes.
    pub area: Rect,
    /// The top left of the first cell in view: a character column, and a row of dots.
    pub left: i32,
    pub top: i32,
}

impl Geometry {
    /// The whole maze at the top of `room`, in the best tiles that fit, or else shrunk.
    pub fn whole(maze: &Maze, room: Rect, has_half_blocks: bool) -> Self {
        let (rows, cols) = (maze.rows(), maze.cols());
        let across = cols.div_ceil(room.width.max(1).into());
        let shrunk = Scale::Dots(across.max(rows.div_ceil(2 * usize::from(room.height.max(1)))));
        let scale = Tile::fitting(maze, room.as_size()).next().map_or(shrunk, Scale::Tiles);
        Self::new(maze, scale, 0..rows, 0..cols, room, has_half_blocks)
    }

    /// The cells round `anchor`, large enough for their numbers.
    pub fn scrolled(maze: &Maze, room: Rect, anchor: Cell, has_half_blocks: bool) -> Self {
        let tile = if room.height < 10 { tile(2, 1, false) } else { tile(5, 2, true) };
        let (indent, heading) = tile.room_for(maze, 0, 0);
        let window = |middle: usize, fitting: i32, all: usize| {
            let count = (fitting.max(1) as usize).min(all);
            let first = middle.saturating_sub(count / 2).min(all - count);
            first..first + count
        };
        let rows =
            window(anchor.row, (i32::from(room.height) - heading) / tile.height, maze.rows());
        let cols = window(anchor.col, (i32::from(room.width) - indent) / tile.width, maze.cols());
        Self::new(maze, Scale::Tiles(tile), rows, cols, room, has_half_blocks)
    }

    fn new(
        maze: &Maze,
        scale: Scale,
        rows: Range<usize>,
        cols: Range<usize>,
        room: Rect,
        has_half_blocks: bool,
    ) -> Self {
        let ((width, height), (indent, heading), half_row) = match scale {
            Scale::Tiles(tile) => (
                tile.room_for(maze, rows.len(), cols.len()),
                tile.margins(maze),
                has_half_blocks && tile.height % 2 == 0,
            ),
            Scale::Dots(side) => (
                (cols.len().div_ceil(side) as i32, rows.len().div_ceil(2 * side) as i32),
                (0, 0),
                false,
            ),
        };
        let size = Size::new(room.width.min(width as u16), room.height.min(height as u16));
        let area =
            Rect::new(room.x + (room.width - size.width) / 2, room.y, size.width, size.height);
        let left = i32::from(area.x) + indent;
        let top = 2 * (i32::from(area.y) + heading);
        Self { scale, rows, cols, area, left, top: top + i32::from(half_row) }
    }

    /// The width in characters and the height in dots, without the axes.
    pub fn extent(&self) -> (i32, i32) {
        let (rows, cols) = (self.rows.len(), self.cols.len());
        match self.scale {
            Scale::Tiles(tile) => (cols as i32 * tile.width, rows as i32 * 2 * tile.height),
            Scale::Dots(side) => (cols.div_ceil(side) as i32, rows.div_ceil(side) as i32),
        }
    }

    /// The character column and the row of dots at the middle of `point`. One that is out of view
    /// is put just outside the edge.
    pub fn middle(&self, point: Point) -> (i32, i32) {
        let row = i64::from(point.row) - self.rows.start as i64;
        let col = i64::from(point.col) - self.cols.start as i64;
        let (x, dot) = match self.scale {
            Scale::Tiles(tile) => {
                let (width, height) = (i64::from(tile.width), i64::from(tile.height));
                (col * width + (width - 1) / 2, row * 2 * height + height - 1)
            }
            Scale::Dots(side) => (col.div_euclid(side as i64), row.div_euclid(side as i64)),
        };
        let (width, dots) = self.extent();
        (self.left + x.clamp(-1, width.into()) as i32, self.top + dot.clamp(-1, dots.into()) as i32)
    }

    /// The character column and row of a label on `point`.
    pub fn centre(&self, point: Point) -> (i32, i32) {
        let (x, dot) = self.middle(point);
        (x, dot.div_euclid(2))
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.cols.contains(&cell.col)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Cell::new(row, col)))
    }

    /// The cell at a character's upper dot; the first of its square, if it stands for many.
    pub fn cell_at(&self, at: Position) -> Option<Cell> {
        let x = usize::try_from(i32::from(at.x) - self.left).ok()?;
        let dot = usize::try_from(2 * i32::from(at.y) - self.top).ok()?;
        let (row, col) = match self.scale {
            Scale::Tiles(tile) => (dot / (2 * tile.height as usize), x / tile.width as usize),
            Scale::Dots(side) => (dot * side, x * side),
        };
        Some(Cell::new(self.rows.start + row, self.cols.start + col)).filter(|&at| self.shows(at))
    }
}
