//! A maze that is too large for tiles. A dot stands for one cell, or for a square of them.

use std::ops::Range;

use super::{Board, Canvas, ground};
use crate::maze::Cell;
use crate::ui::theme::Ink;

/// How many cells along each side of a square are looked at to choose its shade.
const SAMPLES: usize = 2;

impl Board<'_, '_> {
    pub(super) fn shrunk(&mut self, side: usize) {
        let (scene, geometry, theme) = (self.scene, self.geometry, self.screen.theme);
        let mut canvas = Canvas::new(geometry);
        let sampled_cols = samples(geometry.cols.clone(), side);
        for (dot, rows) in (geometry.top..).zip(samples(geometry.rows.clone(), side)) {
            for (x, cols) in (geometry.left..).zip(&sampled_cols) {
                canvas.fill(x..x + 1, dot..dot + 1, self.shade(&rows, cols, side));
            }
        }
        for &point in &scene.path {
            let (x, dot) = geometry.middle(point);
            canvas.fill(x..x + 1, dot..dot + 1, self.path_ink());
        }
        canvas.show(self.screen);
        for &point in scene.path.iter().filter(|_| !theme.has_half_blocks()) {
            self.write(point, "●", theme.on(self.path_ink()).bold());
        }
        // These take a whole character each, so that they can be found at any scale.
        let (start, door) = (scene.maze.start().into(), scene.maze.door().into());
        let head =
            scene.path.last().filter(|_| !scene.is_route).map(|&head| (head, "◉", Ink::Head));
        let given_up = scene.given_up.map(|point| (point, "×", Ink::GivenUp));
        let ends = [(start, "S", Ink::Path), (door, "D", Ink::Door)];
        let mut taken = Vec::new();
        for (point, glyph, ink) in ends.into_iter().chain(head).chain(given_up) {
            // One that would hide another stands beside it.
            let (x, y) = geometry.centre(point);
            let by = if x - geometry.left < 3 { 1 } else { -1 };
            let mut places = (0..).map(|shift| (x + by * shift, y));
            let place = places.find(|place| !taken.contains(place)).unwrap_or((x, y));
            taken.push(place);
            self.write_at(
                place,
                glyph,
                theme.on(if theme.is_mono() { Ink::Head } else { ink }).bold(),
            );
        }
    }

    /// The ink of a square, from its cells in these `rows` and `cols`.
    fn shade(&self, rows: &[usize], cols: &[usize], side: usize) -> Ink {
        let scene = self.scene;
        let (mut cells, mut walls) = (0, 0);
        for &row in rows {
            for &col in cols {
                let cell = Cell::new(row, col);
                if scene.is_flooded(cell) {
                    return Ink::Flood { is_light: false };
                }
                if scene.visits_to(cell) > 0 {
                    return if scene.max_heat.is_some() {
                        ground(scene, cell)
                    } else {
                        Ink::Heat(1)
                    };
                }
                (cells, walls) = (cells + 1, walls + usize::from(scene.maze.is_wall(cell)));
            }
        }
        match 3 * walls / cells {
            0 => Ink::FLOOR,
            1 | 2 if side > 1 => Ink::Rubble,
            _ => Ink::Wall,
        }
    }
}

/// For each square along `lines`, which are rows or columns, those that are looked at.
fn samples(lines: Range<usize>, side: usize) -> Vec<Vec<usize>> {
    let stride = side.div_ceil(SAMPLES);
    let of_square = |first| (first..lines.end.min(first + side)).step_by(stride).collect();
    lines.clone().step_by(side).map(of_square).collect()
}
