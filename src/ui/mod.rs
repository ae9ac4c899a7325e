//! Drawing. Everything here reads a [`View`] and changes nothing.
//!
//! ```text
//!  header
//!
//!  board          Tree  Rules  Ladder  Routes ─────────
//!                 the chosen panel
//!
//!  legend         Code ─────────────  Stack ───────────    these two, on a
//!  gauge                                                   larger screen
//!  ───────────────────────────────────────── counters
//!  caption, or the lesson's page
//!  timeline
//!  footer
//! ```

mod bars;
mod board;
mod caption;
mod dialog;
mod geometry;
mod layout;
mod page;
mod panels;
mod race;
mod screen;
mod state;
mod theme;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};

pub use bars::name;
pub use screen::Targets;
#[cfg(test)]
pub use theme::ascii;
pub use theme::{Palette, Theme};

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
    let whole = buffer.area;
    let mut screen = Screen { buffer, theme, locale: view.locale(), targets: Targets::default() };
    screen.blank(whole);

    // A smaller terminal keeps the maze, and gives up the rest.
    let area = whole.inner(Margin::new(1, 0));
    let rows = |count: u16, needs: u16| Constraint::Length(count * u16::from(area.height >= needs));
    let [header, _, body, caption, timeline, footer] = Layout::vertical([
        rows(1, 6),
        rows(1, 22),
        Constraint::Fill(1),
        rows(caption::height(view, area), 14),
        rows(view.has_timeline.into(), 20),
        rows((audience == Audience::Player).into(), 8),
    ])
    .areas(area);

    bars::header(&mut screen, header, view, audience);
    layout::body(&mut screen, body, view);
    caption::draw(&mut screen, caption, view, audience);
    bars::timeline(&mut screen, timeline, &view.workspace.player);
    if let Some(open) = view.dialog {
        screen.targets = Targets::default();
        dialog::draw(
            &mut screen,
            Rect { height: whole.height - footer.height, ..whole },
            view,
            open,
        );
    }
    bars::footer(&mut screen, footer, view);

    screen.blank_half_characters();
    if theme.is_ascii {
        screen.fall_back_to_ascii();
    }
    screen.targets
}
