//! The pseudocode, with the line that has just run.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::app::Workspace;
use crate::text::code::{self, Role};
use crate::text::{Tone, panels as label};
use crate::ui::screen::Screen;

pub fn draw(screen: &mut Screen, area: Rect, workspace: &Workspace) {
    let (theme, search) = (screen.theme, workspace.player.run());
    let inside = screen.frame(area, label::CODE);
    let listing = code::listing(search);
    let current = code::current(&listing, search);
    let lines = listing.iter().enumerate().map(|(index, line)| {
        let marker = if Some(index) == current { '▶' } else { ' ' };
        let style = match line.role {
            _ if Some(index) == current => theme.highlight(),
            _ if line.is_faulty => theme.tone(Tone::Bad).bold(),
            Role::Rule(_) => theme.accent(),
            _ => theme.text(),
        };
        let bug = if line.is_faulty { label::BUG } else { "" };
        Line::styled(format!("{marker}{}  {bug}", line.text), style)
    });
    // When it does not all fit, the checks before the search are the first to go.
    let excess = listing.len().saturating_sub(inside.height.into());
    screen.lines(inside, lines.skip(excess.min(current.unwrap_or(0))));
}
