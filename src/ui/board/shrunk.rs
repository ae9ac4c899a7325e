//! A maze that is too large for tiles. A dot stands for one cell, or for a square of them.

use super::{Board, Canvas, ground};
use crate::maze::Cell;
use crate::ui::theme::Ink;

/// How many cells along each side of a square are looked at to choose its shade.
const SAMPLES: usize = 3;

impl Board<'_, '_> {
    pub(super) fn shrunk(&mut self, side: usize) {
        let (scene, geometry, theme) = (self.scene, self.geometry, self.screen.theme);
        let shade = |x, dot| geometry.cell_at_dot(x, dot).map(|first| self.shade(first, side));
        let mut canvas = Canvas::new(geometry, |x, dot| shade(x, dot).unwrap_or(Ink::Nothing));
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

    /// The ink of the square of cells that begins at `first`.
    fn shade(&self, first: Cell, side: usize) -> Ink {
        let scene = self.scene;
        let offsets = || (0..side).step_by(side.div_ceil(SAMPLES));
        let square = offsets().flat_map(|down| {
            offsets().map(move |across| Cell::new(first.row + down, first.col + across))
        });
        let cells = square.filter(|&cell| scene.maze.contains(cell));
        let walls = cells.clone().filter(|&cell| scene.maze.is_wall(cell)).count();
        let marked = cells.clone().find_map(|cell| match ground(scene, cell) {
            Ink::Flood { .. } => Some(Ink::Flood { is_light: false }),
            heat @ Ink::Heat(_) => Some(heat),
            _ => (scene.visits_to(cell) > 0).then_some(Ink::Heat(1)),
        });
        marked.unwrap_or(match 3 * walls / cells.count() {
            0 => Ink::FLOOR,
            1 | 2 if side > 1 => Ink::Rubble,
            _ => Ink::Wall,
        })
    }
}
