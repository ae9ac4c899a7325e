//! Where the cells of a maze go on the screen.
//!
//! A character is about twice as tall as it is wide, so the maze is painted in *dots*: half a
//! character each, one above the other. A cell's label always has a whole character row, with its
//! tile centred on it.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use crate::maze::{Cell, Maze};

/// Tile sizes in characters, largest first. Odd widths have a middle column for the path.
const TILES: [(i32, i32); 9] =
    [(15, 7), (13, 6), (11, 5), (9, 4), (7, 3), (5, 2), (4, 2), (3, 1), (2, 1)];
const SMALLEST: (i32, i32) = (2, 1);
const WHEN_SCROLLING: (i32, i32) = (5, 2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// A cell is this many characters wide and high.
    Tiles { width: i32, height: i32 },
    /// A dot stands for a square of cells with this side.
    Dots(usize),
}

#[derive(Clone, Debug)]
pub struct Geometry {
    pub scale: Scale,
    /// The cells in view.
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    /// The top left of the first cell in view: a character column, and a row of dots.
    pub left: i32,
    pub top: i32,
    /// Whether there is room for row and column numbers.
    pub has_axes: bool,
}

impl Geometry {
    /// The largest tiles that fit. If none do, the view scrolls to `anchor`, or without one shrinks.
    pub fn fit(maze: &Maze, area: Rect, anchor: Option<Cell>) -> Self {
        let (rows, cols) = (maze.rows(), maze.cols());
        let room = (i32::from(area.width), i32::from(area.height));
        let axes = (rows.to_string().len() as i32 + 1, 1);
        // Tiles of even height end in half rows, which the first and the last can do without.
        let fits = |(width, height): (i32, i32), margin: (i32, i32)| {
            cols as i32 * width + margin.0 <= room.0
                && rows as i32 * height - (1 - height % 2) + margin.1 <= room.1
        };
        let whole = |scale, margin| Self::centred(scale, 0..rows, 0..cols, area, margin);
        let tiles = |(width, height)| Scale::Tiles { width, height };
        let with_axes = |&tile: &(i32, i32)| tile.1 > 1 && fits(tile, axes);
        let bare = |&tile: &(i32, i32)| tile.1 <= 2 && tile != (3, 1) && fits(tile, (0, 0));
        if let Some(tile) = TILES.into_iter().find(with_axes) {
            return whole(tiles(tile), Some(axes));
        }
        match (TILES.into_iter().find(bare), anchor) {
            (Some(tile), None) => whole(tiles(tile), None),
            (Some(tile), _) if tile != SMALLEST => whole(tiles(tile), None),
            (_, Some(anchor)) => {
                let window = |middle: usize, fitting: i32, all: usize| {
                    let count = (fitting.max(1) as usize).min(all);
                    let first = middle.saturating_sub(count / 2).min(all - count);
                    first..first + count
                };
                let (width, height) = if room.1 < 10 { SMALLEST } else { WHEN_SCROLLING };
                let rows = window(anchor.row, room.1 / height, rows);
                let cols = window(anchor.col, room.0 / width, cols);
                Self::centred(tiles((width, height)), rows, cols, area, None)
            }
            (None, None) => {
                let across = cols.div_ceil(room.0.max(1) as usize);
                whole(Scale::Dots(across.max(rows.div_ceil(2 * room.1.max(1) as usize))), None)
            }
        }
    }

    fn centred(
        scale: Scale,
        rows: Range<usize>,
        cols: Range<usize>,
        area: Rect,
        axes: Option<(i32, i32)>,
    ) -> Self {
        let mut geometry = Self { scale, rows, cols, left: 0, top: 0, has_axes: axes.is_some() };
        let ((width, dots), (indent, heading)) = (geometry.extent(), axes.unwrap_or_default());
        let overhang = match scale {
            Scale::Tiles { height, .. } => 1 - height % 2,
            Scale::Dots(_) => 0,
        };
        let spare_rows = i32::from(area.height) - heading - (dots + 1) / 2 - overhang;
        geometry.left = i32::from(area.x) + indent + (i32::from(area.width) - indent - width) / 2;
        geometry.top = 2 * (i32::from(area.y) + heading + spare_rows.div_euclid(2)) + overhang;
        geometry
    }

    /// The width in characters and the height in dots.
    pub fn extent(&self) -> (i32, i32) {
        let (rows, cols) = (self.rows.len(), self.cols.len());
        match self.scale {
            Scale::Tiles { width, height } => (cols as i32 * width, rows as i32 * 2 * height),
            Scale::Dots(side) => (cols.div_ceil(side) as i32, rows.div_ceil(side) as i32),
        }
    }

    /// The character column and the row of dots at the middle of `cell`, in view or not.
    pub fn middle(&self, cell: Cell) -> (i32, i32) {
        let row = cell.row as i32 - self.rows.start as i32;
        let col = cell.col as i32 - self.cols.start as i32;
        match self.scale {
            Scale::Tiles { width, height } => (
                self.left + col * width + (width - 1) / 2,
                self.top + row * 2 * height + height - 1,
            ),
            Scale::Dots(side) => (self.left + col / side as i32, self.top + row / side as i32),
        }
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.cols.contains(&cell.col)
    }

    /// The cell at a dot; the first of its square, if it stands for many.
    pub fn cell_at_dot(&self, x: i32, dot: i32) -> Option<Cell> {
        let x = usize::try_from(x - self.left).ok()?;
        let dot = usize::try_from(dot - self.top).ok()?;
        let (row, col) = match self.scale {
            Scale::Tiles { width, height } => (dot / (2 * height as usize), x / width as usize),
            Scale::Dots(side) => (dot * side, x * side),
        };
        Some(Cell::new(self.rows.start + row, self.cols.start + col)).filter(|&at| self.shows(at))
    }

    pub fn cell_at(&self, Position { x, y }: Position) -> Option<Cell> {
        self.cell_at_dot(x.into(), 2 * i32::from(y))
    }
}
