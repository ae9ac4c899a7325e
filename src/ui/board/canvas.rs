//! A picture in dots, two to a character, which is then put on the screen in half blocks.

use std::ops::Range;

use super::Geometry;
use crate::ui::screen::Screen;
use crate::ui::theme::Ink;

pub struct Canvas {
    /// Character columns, and rows of dots, of the screen. The rows begin and end on whole lines.
    xs: Range<i32>,
    dots: Range<i32>,
    inks: Vec<Ink>,
}

impl Canvas {
    /// The board of `geometry`, with `ground` on each of its dots.
    pub fn new(geometry: &Geometry, ground: impl Fn(i32, i32) -> Ink) -> Self {
        let ((width, height), area) = (geometry.extent(), geometry.area);
        let xs = geometry.left..(geometry.left + width).min(area.right().into());
        let end = ((geometry.top + height + 1) / 2).min(area.bottom().into());
        let dots = geometry.top / 2 * 2..2 * end;
        let places = dots.clone().flat_map(|dot| xs.clone().map(move |x| (x, dot)));
        Self { inks: places.map(|(x, dot)| ground(x, dot)).collect(), xs, dots }
    }

    fn index(&self, x: i32, dot: i32) -> usize {
        (dot - self.dots.start) as usize * self.xs.len() + (x - self.xs.start) as usize
    }

    pub fn fill(&mut self, xs: Range<i32>, dots: Range<i32>, ink: Ink) {
        for dot in dots.start.max(self.dots.start)..dots.end.min(self.dots.end) {
            for x in xs.start.max(self.xs.start)..xs.end.min(self.xs.end) {
                let index = self.index(x, dot);
                self.inks[index] = ink;
            }
        }
    }

    pub fn show(&self, screen: &mut Screen) {
        let theme = screen.theme;
        for dot in self.dots.clone().step_by(2) {
            for x in self.xs.clone() {
                let [upper, lower] = [dot, dot + 1].map(|dot| self.inks[self.index(x, dot)]);
                let (glyph, style) = match (upper, lower) {
                    _ if upper == lower || theme.is_ascii => {
                        (theme.texture(upper), theme.on(upper))
                    }
                    _ if !theme.is_mono() => ('▀', theme.on(lower).fg(theme.colour(upper))),
                    (Ink::Wall, _) => ('▀', theme.on(upper)),
                    (_, Ink::Wall) => ('▄', theme.on(lower)),
                    _ => (theme.texture(upper), theme.on(upper)),
                };
                screen.put(x, dot / 2, glyph, style);
            }
        }
    }
}
