//! The maze: tiles first, then the path as a ribbon, then labels.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::geometry::{Geometry, Scale};
use super::screen::Screen;
use super::theme::{HEAT_LEVELS, Ink};
use crate::app::Scene;
use crate::maze::{Cell, Colour, Direction};
use crate::playback::Breakpoint;

struct Board<'a, 'b> {
    screen: &'a mut Screen<'b>,
    area: Rect,
    scene: &'a Scene<'a>,
    geometry: &'a Geometry,
}

pub fn draw(screen: &mut Screen, area: Rect, scene: &Scene, geometry: &Geometry) {
    let area = area.intersection(screen.buffer.area);
    let mut board = Board { screen, area, scene, geometry };
    match geometry.scale {
        Scale::Dots(side) => board.dots(side),
        Scale::Tiles { width, height } => {
            let ground = |x, dot| geometry.cell_at_dot(x, dot).map(|cell| scene.ground(cell));
            board.paint(|x, dot| ground(x, dot).unwrap_or(Ink::Nothing));
            board.axes();
            board.floor_marks(width);
            board.path(width, height);
            board.ends(width);
        }
    }
}

impl Board<'_, '_> {
    fn put(&mut self, x: i32, y: i32, glyph: char, style: Style) {
        let (Ok(x), Ok(y)) = (u16::try_from(x), u16::try_from(y)) else { return };
        if self.area.contains(Position { x, y }) {
            let cell = &mut self.screen.buffer[(x, y)];
            cell.reset();
            cell.set_char(glyph).set_style(style);
        }
    }

    /// The character column and row of a cell's label.
    fn centre(&self, cell: Cell) -> (i32, i32) {
        let (x, dot) = self.geometry.middle(cell);
        (x, dot.div_euclid(2))
    }

    fn write(&mut self, (x, y): (i32, i32), text: &str, style: Style) {
        let first = x - (text.chars().count() as i32 - 1) / 2;
        for (x, glyph) in (first..).zip(text.chars()) {
            self.put(x, y, glyph, style);
        }
    }

    /// A label on a plate of `ink`, which leaves room for a gap to the next.
    fn plate(&mut self, cell: Cell, width: i32, text: &str, ink: Ink) {
        if self.geometry.shows(cell) {
            let (style, plate) = (self.screen.theme.on(ink).bold(), plate_width(width));
            self.write(self.centre(cell), &" ".repeat(plate), style);
            self.write(self.centre(cell), text, style);
        }
    }

    /// Fills the maze's rectangle, two dots to a character.
    fn paint(&mut self, ink_at: impl Fn(i32, i32) -> Ink) {
        let (theme, &Geometry { left, top, .. }) = (self.screen.theme, self.geometry);
        let (width, dots) = self.geometry.extent();
        let (first_row, axis_rows) = (i32::from(self.area.y), i32::from(self.geometry.has_axes));
        for y in top.div_euclid(2).max(first_row + axis_rows)..(top + dots + 1).div_euclid(2) {
            for x in left..left + width {
                let (upper, lower) = (ink_at(x, 2 * y), ink_at(x, 2 * y + 1));
                let (glyph, style) = match (upper, lower) {
                    _ if upper == lower || theme.is_ascii => {
                        (theme.texture(upper), theme.on(upper))
                    }
                    _ if !theme.is_mono() => ('▀', theme.on(lower).fg(theme.colour(upper))),
                    (Ink::Wall, _) => ('▀', theme.text()),
                    (_, Ink::Wall) => ('▄', theme.text()),
                    _ => (' ', theme.text()),
                };
                self.put(x, y, glyph, style);
            }
        }
    }

    /// The zoomed-out view, where a dot stands for one cell or a square of them.
    fn dots(&mut self, side: usize) {
        let (scene, geometry, theme) = (self.scene, self.geometry, self.screen.theme);
        let (width, height) = geometry.extent();
        let index = |(x, dot)| ((dot - geometry.top) * width + x - geometry.left) as usize;
        let mut marks = vec![None; (width * height) as usize];
        let path = if scene.is_route { Ink::Route } else { Ink::Path };
        let ends = [(scene.maze.start(), Ink::Start), (scene.maze.door(), Ink::Door)];
        let head = scene.path.last().filter(|_| !scene.is_route).map(|&cell| (cell, Ink::Head));
        let special = || ends.into_iter().chain(head).chain(scene.given_up.zip(Some(Ink::GivenUp)));
        for (cell, ink) in scene.path.iter().map(|&cell| (cell, path)).chain(special()) {
            marks[index(geometry.middle(cell))] = Some(ink);
        }
        let ink_at = |x, dot| {
            let Some(first) = geometry.cell_at_dot(x, dot) else { return Ink::Nothing };
            marks[index((x, dot))].unwrap_or(match scene.ground(first) {
                Ink::Floor { .. } if side > 1 || !scene.is_checkerboard => {
                    Ink::Floor { is_light: true, is_strong: false }
                }
                ground => ground,
            })
        };
        self.paint(ink_at);
        if theme.is_mono() || theme.is_ascii {
            for &cell in &scene.path {
                self.write(self.centre(cell), "●", theme.on(path));
            }
        }
        for (cell, ink) in special() {
            let glyph = match ink {
                Ink::Start => "S",
                Ink::Door => "D",
                Ink::Head if theme.is_mono() || theme.is_ascii => "@",
                Ink::GivenUp if theme.is_mono() || theme.is_ascii => "×",
                _ => continue,
            };
            self.write(self.centre(cell), glyph, theme.on(ink).bold());
        }
    }

    fn axes(&mut self) {
        let (geometry, style) = (self.geometry, self.screen.theme.faint());
        if !geometry.has_axes {
            return;
        }
        let above = (geometry.top.div_euclid(2) - 1).max(self.area.y.into());
        for col in geometry.cols.clone() {
            self.write((self.centre(Cell::new(0, col)).0, above), &col.to_string(), style);
        }
        for row in geometry.rows.clone() {
            let (text, y) = (row.to_string(), self.centre(Cell::new(row, 0)).1);
            self.write((geometry.left - 2 - text.len() as i32 / 2, y), &text, style);
        }
    }

    /// What is written on the floor: heat, stale marks, the distance and breakpoints.
    fn floor_marks(&mut self, width: i32) {
        let (scene, theme, geometry) = (self.scene, self.screen.theme, self.geometry);
        let in_row = |row| geometry.cols.clone().map(move |col| Cell::new(row, col));
        for cell in geometry.rows.clone().flat_map(in_row) {
            let visits = scene.heat.map_or(0, |(now, _)| now.visits_to(cell));
            let text = match abbreviated(visits, width > 5) {
                _ if cell == scene.maze.start() || cell == scene.maze.door() => continue,
                _ if scene.breakpoints.contains(&Breakpoint::Cell(cell)) => "◆".into(),
                count if visits > 0 && count.len() < width as usize => count,
                _ if scene.is_stale(cell) => "●".into(),
                // Without colour, nothing else shows where the floor's cells are.
                _ if theme.is_mono() && !scene.maze.is_wall(cell) => "·".into(),
                _ => continue,
            };
            self.write(self.centre(cell), &text, theme.on(scene.ground(cell)));
        }
        for (count, &cell) in (1..).zip(&scene.ruler) {
            let text = if width > 3 { abbreviated(count, false) } else { "·".into() };
            self.plate(cell, width, &text, Ink::Flood { is_light: true });
        }
    }

    fn path(&mut self, width: i32, height: i32) {
        let scene = self.scene;
        let ink = if scene.is_route { Ink::Route } else { Ink::Path };
        for pair in scene.path.windows(2) {
            self.ribbon(pair[0], pair[1], width, ink);
        }
        for (depth, &cell) in scene.path.iter().enumerate() {
            if !self.geometry.shows(cell) {
                continue;
            }
            let is_head = depth + 1 == scene.path.len() && !scene.is_route;
            let number = match cell {
                _ if cell == scene.maze.start() => "S".into(),
                _ if cell == scene.maze.door() => "D".into(),
                _ => depth.to_string(),
            };
            let fits = |extra| height > 1 && number.len() + extra < width as usize;
            let text = match is_head {
                true if fits(1) => format!("[{number}]"),
                true => "@".into(),
                false if fits(0) || number.starts_with(['S', 'D']) => number,
                false => self.bend(depth).into(),
            };
            self.plate(cell, width, &text, if is_head { Ink::Head } else { ink });
        }
    }

    /// The band between two neighbours, with a line along it for screens without colour.
    fn ribbon(&mut self, from: Cell, to: Cell, width: i32, ink: Ink) {
        if !self.geometry.shows(from) || !self.geometry.shows(to) {
            return;
        }
        let ((x, y), (end_x, end_y)) = (self.centre(from.min(to)), self.centre(from.max(to)));
        let style = self.screen.theme.on(ink);
        let [across, down] = if ink == Ink::Route { ['═', '║'] } else { ['─', '│'] };
        for x in x + 1..end_x {
            self.put(x, y, across, style);
        }
        for y in y + 1..end_y {
            self.write((x, y), &" ".repeat(plate_width(width)), style);
            self.put(x, y, down, style);
        }
    }

    /// The line through a cell that has no room for its number.
    fn bend(&self, depth: usize) -> char {
        use Direction::{Down, Left, Right, Up};
        let path = &self.scene.path;
        let beside = [depth.saturating_sub(1), depth + 1].map(|other| path.get(other));
        let joins =
            |way| beside.iter().flatten().any(|&&to| Direction::between(path[depth], to) == way);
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

    /// S and D where the path is not on them, the cell just given up, and the cursor.
    fn ends(&mut self, width: i32) {
        let (scene, theme) = (self.scene, self.screen.theme);
        let ends = [(scene.maze.start(), "S", Ink::Start), (scene.maze.door(), "D", Ink::Door)];
        for (cell, name, ink) in ends {
            let name = match name {
                _ if width <= 3 => name,
                _ if scene.ruler.last() == Some(&cell) => &format!("{name}{}", scene.ruler.len()),
                _ if scene.is_stale(cell) => &format!("{name}●"),
                _ => name,
            };
            // On the checkerboard their colours are the point, so no plate may hide them.
            if scene.is_checkerboard && self.geometry.shows(cell) && width < 5 {
                self.write(self.centre(cell), name, theme.on(scene.ground(cell)).bold());
            } else if !scene.path.contains(&cell) {
                self.plate(cell, width, name, ink);
            }
        }
        if let Some(cell) = scene.given_up {
            let name = ends.iter().find(|end| end.0 == cell && width > 3).map_or("", |end| end.1);
            self.plate(cell, width, &format!("{name}×"), Ink::GivenUp);
        }
        if let Some(cell) = scene.cursor.filter(|&cell| self.geometry.shows(cell)) {
            let ((x, y), reach) = (self.centre(cell), (width - 1) / 2);
            let style = theme.on(Ink::Route).bold();
            self.put(x + width / 2, y, ']', style);
            if reach > 0 || ends.iter().all(|end| end.0 != cell) {
                self.put(x - reach, y, '[', style);
            }
        }
    }
}

impl Scene<'_> {
    /// What lies under the path at `cell`.
    pub fn ground(&self, cell: Cell) -> Ink {
        let is_light = cell.colour() == Colour::Light;
        match self.heat {
            _ if self.maze.is_wall(cell) => Ink::Wall,
            _ if self.is_flooded(cell) => Ink::Flood { is_light },
            Some((now, most)) if now.visits_to(cell) > 0 => {
                let share = now.visits_to(cell) as f64 / most as f64;
                Ink::Heat(((share * HEAT_LEVELS as f64) as usize).min(HEAT_LEVELS - 1))
            }
            _ => Ink::Floor { is_light, is_strong: self.is_checkerboard },
        }
    }
}

fn plate_width(tile_width: i32) -> usize {
    match tile_width {
        ..=3 => 1,
        4 => 2,
        5..=9 => 3,
        _ => 5,
    }
}

/// A count in at most four characters, such as `999`, `12k` or `1.4M`.
fn abbreviated(count: u64, has_decimal: bool) -> String {
    let thousands = count.max(1).ilog10() / 3;
    let scaled = count as f64 / 1000f64.powi(thousands as i32);
    match ["", "k", "M", "G", "T", "P", "E"][thousands as usize] {
        "" => count.to_string(),
        unit if has_decimal && scaled < 9.95 => format!("{scaled:.1}{unit}"),
        unit => format!("{}{unit}", scaled.round().min(999.0)),
    }
}
