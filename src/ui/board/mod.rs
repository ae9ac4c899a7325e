//! The maze as a board: tiles first, then the path as a ribbon, then labels.

mod canvas;
pub mod legend;
mod shrunk;

use std::collections::HashSet;

use ratatui::layout::{Margin, Position};
use ratatui::style::Style;

use super::geometry::{Geometry, Scale, Tile};
use super::screen::Screen;
use super::theme::{HEAT_LEVELS, Ink};
use crate::app::{Flag, Scene};
use crate::maze::{Cell, Colour, Direction, Point};
use crate::playback::Breakpoint;
use crate::text::brief;
use canvas::Canvas;

struct Board<'a, 'b> {
    screen: &'a mut Screen<'b>,
    scene: &'a Scene<'a>,
    geometry: &'a Geometry,
}

pub fn draw(screen: &mut Screen, scene: &Scene, geometry: &Geometry) {
    if geometry.area.is_empty() {
        return;
    }
    let mut board = Board { screen, scene, geometry };
    match geometry.scale {
        Scale::Dots(side) => board.shrunk(side),
        Scale::Tiles(tile) => {
            board.tiles(tile);
            board.axes(tile);
            board.floor_marks(tile);
            board.path_labels(tile);
            board.plates(tile);
        }
    }
}

/// What lies under the path at `cell`.
fn ground(scene: &Scene, cell: Cell) -> Ink {
    let is_light = cell.colour() == Colour::Light;
    let visits = scene.visits_to(cell);
    match scene.max_heat {
        _ if scene.maze.is_wall(cell) => Ink::Wall,
        _ if scene.is_flooded(cell) => Ink::Flood { is_light },
        Some(max) if visits > 0 => {
            let share = visits as f64 / (max + 1) as f64;
            Ink::Heat(((share * HEAT_LEVELS as f64) as usize).min(HEAT_LEVELS - 1))
        }
        _ => Ink::Floor { is_light, is_strong: scene.is_checkerboard },
    }
}

fn flag_ink(flag: Flag) -> Ink {
    if flag.is_fault { Ink::GivenUp } else { Ink::Lit }
}

/// The width of the path's ribbon, and of a label's plate.
fn band(tile: Tile) -> i32 {
    match tile.width {
        width @ ..=3 => width,
        4 => 2,
        5..=9 => 3,
        _ => 5,
    }
}

impl Board<'_, '_> {
    /// What is off the grid is drawn in the margin, and anything further out is dropped.
    fn put(&mut self, x: i32, y: i32, glyph: char, style: Style) {
        let (Ok(across), Ok(down)) = (u16::try_from(x), u16::try_from(y)) else { return };
        if self.geometry.area.outer(Margin::new(1, 1)).contains(Position::new(across, down)) {
            self.screen.put(x, y, glyph, style);
        }
    }

    fn write_at(&mut self, (x, y): (i32, i32), text: &str, style: Style) {
        let first = x - (text.chars().count() as i32 - 1) / 2;
        for (x, glyph) in (first..).zip(text.chars()) {
            self.put(x, y, glyph, style);
        }
    }

    /// False for a cell that is scrolled out of view.
    fn shows(&self, point: Point) -> bool {
        point.cell_in(self.scene.maze).is_none_or(|cell| self.geometry.shows(cell))
    }

    fn write(&mut self, point: Point, text: &str, style: Style) {
        if self.shows(point) {
            self.write_at(self.geometry.centre(point), text, style);
        }
    }

    fn plate(&mut self, point: Point, tile: Tile, text: &str, ink: Ink) {
        let style = self.screen.theme.on(ink).bold();
        if point.cell_in(self.scene.maze).is_some() {
            self.write(point, &" ".repeat(band(tile) as usize), style);
        }
        self.write(point, text, style);
    }

    fn path_ink(&self) -> Ink {
        if self.scene.is_route { Ink::Route } else { Ink::Path }
    }

    /// The steps of `path` that are in view. A jump is none.
    fn steps(&self, path: &[Point]) -> Vec<[Point; 2]> {
        let pairs = path.windows(2).map(|pair| [pair[0], pair[1]]);
        let seen = pairs.filter(|&[from, to]| self.shows(from) || self.shows(to));
        seen.filter(|[from, to]| from.direction_to(*to).is_some()).collect()
    }

    /// The floor and the walls, and the ribbon on them.
    fn tiles(&mut self, tile: Tile) {
        let scene = self.scene;
        let geometry = self.geometry;
        let theme = self.screen.theme;
        let mut canvas = Canvas::new(geometry);
        for cell in geometry.cells() {
            let x = geometry.left + (cell.col - geometry.cols.start) as i32 * tile.width;
            let dot = geometry.top + (cell.row - geometry.rows.start) as i32 * 2 * tile.height;
            canvas.fill(x..x + tile.width, dot..dot + 2 * tile.height, ground(scene, cell));
        }
        // On large tiles the ribbon has half a row more on each side.
        let bulge = i32::from(band(tile) > 3 && theme.has_half_blocks());
        let (before, after) = ((band(tile) - 1) / 2, band(tile) / 2 + 1);
        let mut lay = |[from, to]: [Point; 2], ink| {
            let ((x, y), (end_x, end_y)) = (geometry.centre(from), geometry.centre(to));
            let dots = 2 * y.min(end_y) - bulge..2 * y.max(end_y) + 2 + bulge;
            canvas.fill(x.min(end_x) - before..x.max(end_x) + after, dots, ink);
        };
        for step in self.steps(&scene.missed) {
            lay(step, Ink::Route);
        }
        for step in self.steps(&scene.path) {
            lay(step, self.path_ink());
        }
        for (point, _, ink) in self.marks(tile).into_iter().filter(|_| bulge > 0) {
            if point.cell_in(scene.maze).is_some_and(|cell| geometry.shows(cell)) {
                lay([point; 2], ink);
            }
        }
        canvas.show(self.screen);
    }

    fn axes(&mut self, tile: Tile) {
        let geometry = self.geometry;
        let style = self.screen.theme.faint();
        if !tile.has_axes {
            return;
        }
        let digits = (geometry.cols.end - 1).to_string().len() as i32;
        let every = if digits < tile.width { 1 } else { 5 };
        for col in geometry.cols.clone().filter(|col| col % every == 0) {
            let (x, _) = geometry.centre(Cell::new(geometry.rows.start, col).into());
            self.write_at((x, geometry.area.y.into()), &col.to_string(), style);
        }
        for row in geometry.rows.clone() {
            let (text, (_, y)) = (row.to_string(), geometry.centre(Cell::new(row, 0).into()));
            self.write_at((geometry.left - 2 - text.len() as i32 / 2, y), &text, style);
        }
    }

    /// What is written on the floor: breakpoints, heat, stale marks and traces.
    fn floor_marks(&mut self, tile: Tile) {
        let scene = self.scene;
        let theme = self.screen.theme;
        // A label would hide part of a count, and leave the rest to be misread.
        let marked = self.marks(tile).into_iter().map(|(point, ..)| point);
        let labelled: HashSet<Point> = match scene.max_heat {
            Some(_) => marked.chain(scene.path.iter().chain(&scene.missed).copied()).collect(),
            None => HashSet::new(),
        };
        for cell in self.geometry.cells().filter(|&cell| !scene.maze.is_wall(cell)) {
            let ground = ground(scene, cell);
            let visits = scene.visits_to(cell);
            let count = brief(visits);
            let (trace, faint) = theme.trace(ground);
            let (text, style) = match scene.max_heat {
                _ if scene.breakpoints.contains(&Breakpoint::Cell(cell)) => {
                    ("◆".into(), theme.on(ground))
                }
                Some(_) if labelled.contains(&cell.into()) => continue,
                Some(_) if visits > 0 && count.len() < tile.width as usize => {
                    (count, theme.on(ground))
                }
                _ if scene.is_stale(cell) => {
                    ("●".into(), theme.on(ground).fg(theme.colour(Ink::Path)))
                }
                None if visits > 0 => (trace.into(), faint),
                // Without colour, nothing else shows where one cell ends and the next begins.
                _ if theme.is_mono() && !scene.is_checkerboard => ("·".into(), theme.on(ground)),
                _ => continue,
            };
            self.write(cell.into(), &text, style);
        }
    }

    /// The number of each step. A line joins them where colour alone would not show the way.
    fn path_labels(&mut self, tile: Tile) {
        let scene = self.scene;
        let theme = self.screen.theme;
        let lines = [(&scene.missed, Ink::Route), (&scene.path, self.path_ink())];
        for (path, ink) in lines.into_iter().filter(|_| theme.is_mono() || tile.height == 1) {
            let [across, down] = if ink == Ink::Route { ['═', '║'] } else { ['─', '│'] };
            for step in self.steps(path) {
                let [(x, y), (end_x, end_y)] = step.map(|point| self.geometry.centre(point));
                (x.min(end_x) + 1..x.max(end_x))
                    .for_each(|x| self.put(x, y, across, theme.on(ink)));
                (y.min(end_y) + 1..y.max(end_y)).for_each(|y| self.put(x, y, down, theme.on(ink)));
            }
        }
        for (depth, &point) in scene.missed.iter().enumerate().skip(scene.path.len()) {
            self.write(point, &number(depth, tile).unwrap_or("·".into()), theme.on(Ink::Route));
        }
        let style = theme.on(self.path_ink());
        for (depth, &point) in scene.path.iter().enumerate() {
            if self.shows(point) && point != scene.maze.door().into() {
                let label = number(depth, tile).unwrap_or_else(|| self.bend(depth).into());
                let is_breakpoint = |cell| scene.breakpoints.contains(&Breakpoint::Cell(cell));
                let stops = point.cell_in(scene.maze).is_some_and(is_breakpoint);
                self.write(point, if stops { "◆" } else { &label }, style);
            }
        }
    }

    /// The line through a cell that has no room for its number.
    fn bend(&self, depth: usize) -> char {
        use Direction::{Down, Left, Right, Up};
        let path = &self.scene.path;
        let beside = [depth.saturating_sub(1), depth + 1].map(|other| path.get(other));
        let joins = |way| beside.contains(&Some(&path[depth].beside(way)));
        let glyphs = match [Left, Right, Up, Down].map(joins) {
            [true, _, true, _] => ['┘', '╝'],
            [true, _, _, true] => ['┐', '╗'],
            [_, true, true, _] => ['└', '╚'],
            [_, true, _, true] => ['┌', '╔'],
            [false, false, ..] => ['│', '║'],
            _ => ['─', '═'],
        };
        glyphs[usize::from(self.scene.is_route)]
    }

    /// The number that follows the D on the door: its distance if that is being counted off, or else
    /// its visits if there is heat and no other mark lies on it.
    fn count_at(&self, cell: Cell, tile: Tile) -> Option<String> {
        let scene = self.scene;
        if scene.ruler.last() == Some(&cell) {
            return (tile.width > 3).then(|| brief(scene.ruler.len() as u64));
        }
        let head = scene.path.last().copied().filter(|_| !scene.is_route);
        let others = [head, scene.given_up, scene.lit.map(|it| it.0), scene.flag.map(|it| it.at)];
        let is_clear = cell == scene.maze.door() && !others.contains(&Some(cell.into()));
        let visits = scene.max_heat.map_or(0, |_| scene.visits_to(cell));
        let count = brief(visits);
        let fits = "D:".len() + count.len() <= tile.width as usize;
        (is_clear && visits > 0 && fits).then_some(count)
    }

    /// S, D, the head, the cell just given up and the neighbour under test, the topmost last.
    fn marks(&self, tile: Tile) -> Vec<(Point, String, Ink)> {
        let scene = self.scene;
        let (start, door) = (scene.maze.start(), scene.maze.door());
        let name = |point: Point| {
            [(start, "S"), (door, "D")]
                .into_iter()
                .find(|end| point == end.0.into())
                .map(|end| end.1)
        };
        let named = |point, glyph: &str| match name(point) {
            Some(name) if band(tile) > 1 => format!("{name}{glyph}"),
            _ => glyph.into(),
        };
        let end = |cell: Cell, ink| {
            let after = match self.count_at(cell, tile) {
                Some(count) => format!(":{count}"),
                None if scene.is_stale(cell) => "●".into(),
                None => String::new(),
            };
            (cell.into(), named(cell.into(), &after), ink)
        };
        let mut marks = vec![end(start, self.path_ink()), end(door, Ink::Door)];
        if let Some(&head) = scene.path.last().filter(|_| !scene.is_route) {
            let label = name(head).map(String::from).or(number(scene.path.len() - 1, tile));
            let is_bracketed = |label: &String| {
                self.screen.theme.is_mono() && label.len() + 2 <= tile.width as usize
            };
            let label =
                label.map(|label| if is_bracketed(&label) { format!("[{label}]") } else { label });
            marks.push((head, label.unwrap_or("◉".into()), Ink::Head));
        }
        marks.extend(scene.given_up.map(|point| (point, named(point, "×"), Ink::GivenUp)));
        marks.extend(scene.lit.map(|(point, glyph)| (point, named(point, glyph), Ink::Lit)));
        marks.extend(
            scene
                .flag
                .map(|flag| (flag.at, named(flag.at, &flag.glyph.to_string()), flag_ink(flag))),
        );
        marks
    }

    /// The distance counted off, the marks, and the cursor.
    fn plates(&mut self, tile: Tile) {
        let scene = self.scene;
        let theme = self.screen.theme;
        for (count, &cell) in (1..).zip(&scene.ruler) {
            let text = if tile.width > 3 { brief(count) } else { "·".into() };
            self.plate(cell.into(), tile, &text, Ink::Flood { is_light: false });
        }
        for (point, text, ink) in self.marks(tile) {
            // On the checkerboard the colours of S and D are the point, so no plate may hide them.
            let is_bare = match theme.is_mono() {
                true => matches!(ink, Ink::Path | Ink::Route | Ink::Door),
                false => scene.is_checkerboard && tile.height == 1,
            };
            match is_bare {
                true => self.write(point, &text, theme.on(ink).bold()),
                false => self.plate(point, tile, &text, ink),
            }
        }
        if let Some(cell) = scene.cursor.filter(|&cell| self.geometry.shows(cell)) {
            let ((x, y), reach) = (self.geometry.centre(cell.into()), (tile.width - 1) / 2);
            let style = theme.on(Ink::Lit).bold();
            self.put(x + tile.width / 2, y, ']', style);
            if reach > 0 || ![scene.maze.start(), scene.maze.door()].contains(&cell) {
                self.put(x - reach, y, '[', style);
            }
        }
    }
}

/// The label of the path's cell at `depth`, if a tile has room for it.
fn number(depth: usize, tile: Tile) -> Option<String> {
    Some(depth.to_string()).filter(|text| tile.height > 1 && text.len() as i32 <= band(tile))
}
