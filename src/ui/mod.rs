//! Drawing. Everything here reads a [`View`] and changes nothing.
//!
//! ```text
//!  header
//! ╭ maze ──────────────╮╭ code ─────────╮╭ from 150 ───╮
//! │                    ││               ││ columns on, │
//! │                    │├ panel ────────┤│ two more    │
//! │                    ││               ││ panels      │
//! ╰────────────────────╯╰───────────────╯╰─────────────╯
//! ╭ caption, or the lesson's page ─────────────────────╮
//! ╰────────────────────────────────────────────────────╯
//!  timeline
//!  footer
//! ```

mod bars;
mod board;
mod caption;
mod dialog;
mod layout;
mod panels;
mod screen;
mod theme;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout};

pub use bars::place;
pub use screen::Targets;
pub use theme::{Palette, Theme, ascii};

use crate::app::View;
use screen::Screen;

/// Whether there is anyone to press keys, or only a picture to make.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Player,
    Viewer,
}

/// Draws the whole screen, and returns what can be clicked on it.
pub fn draw(view: &View, theme: Theme, audience: Audience, buffer: &mut Buffer) -> Targets {
    let area = buffer.area;
    let mut screen = Screen { buffer, theme, targets: Targets::default() };
    screen.blank(area);

    // A smaller terminal keeps the maze, and gives up the rest from the bottom.
    let rows = |count: u16, least: u16| Constraint::Length(count * u16::from(area.height >= least));
    let has_footer = audience == Audience::Player;
    let [header, body, caption, timeline, footer] = Layout::vertical([
        rows(1, 6),
        Constraint::Fill(1),
        rows(caption::height(view, area), 14),
        rows(view.has_timeline.into(), 20),
        rows(has_footer.into(), 8),
    ])
    .areas(area);

    bars::header(&mut screen, header, view, audience);
    layout::body(&mut screen, body, view);
    caption::draw(&mut screen, caption, view, audience);
    bars::timeline(&mut screen, timeline, view);
    if let Some(open) = view.dialog {
        screen.targets = Targets::default();
        let above_footer = ratatui::layout::Rect { height: area.height - footer.height, ..area };
        dialog::draw(&mut screen, above_footer, view, open);
    }
    bars::footer(&mut screen, footer, view);

    if theme.is_ascii {
        for cell in &mut screen.buffer.content {
            if let Some(plain) = cell.symbol().chars().next().and_then(ascii) {
                cell.set_char(plain);
            }
        }
    }
    screen.targets
}
