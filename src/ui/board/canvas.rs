//! A picture in dots, two to a character, which is then put on the screen in half blocks.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Geometry;
use crate::ui::screen::Screen;
use crate::ui::theme::{Ink, Theme};

pub struct Canvas {
    /// Character columns, and rows of dots, of the screen. The rows begin and end on whole lines.
    xs: Range<i32>,
    dots: Range<i32>,
    inks: Vec<Ink>,
}

impl Canvas {
    /// The board of `geometry`, with nothing on it.
    pub fn new(geometry: &Geometry) -> Self {
        let ((width, height), area) = (geometry.extent(), geometry.area);
        let xs = geometry.left..(geometry.left + width).min(area.right().into());
        let end = ((geometry.top + height + 1) / 2).min(area.bottom().into());
        let dots = geometry.top / 2 * 2..2 * end;
        Self { inks: vec![Ink::Nothing; xs.len() * dots.len()], xs, dots }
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

    /// Characters that are alike and side by side are put on the screen together.
    pub fn show(&self, screen: &mut Screen) {
        for dot in self.dots.clone().step_by(2) {
            let uppers = self.row(dot).iter().copied();
            let lowers = self.row(dot + 1).iter().copied();
            let characters = Vec::from_iter(uppers.zip(lowers));
            let mut x = self.xs.start as u16;
            for run in characters.chunk_by(PartialEq::eq) {
                let (upper, lower) = run[0];
                let (glyph, style) = character(screen.theme, upper, lower);
                let width = run.len() as u16;
                screen.fill(Rect::new(x, (dot / 2) as u16, width, 1), glyph, style);
                x += width;
            }
        }
    }

    fn row(&self, dot: i32) -> &[Ink] {
        &self.inks[self.index(self.xs.start, dot)..][..self.xs.len()]
    }
}

/// What shows one dot above another.
fn character(theme: Theme, upper: Ink, lower: Ink) -> (char, Style) {
    match (upper, lower) {
        _ if upper == lower || theme.is_ascii => (theme.texture(upper), theme.on(upper)),
        _ if !theme.is_mono() => ('▀', theme.on(lower).fg(theme.colour(upper))),
        (Ink::Wall, _) => ('▀', theme.on(upper)),
        (_, Ink::Wall) => ('▄', theme.on(lower)),
        _ => (theme.texture(upper), theme.on(upper)),
    }
}
