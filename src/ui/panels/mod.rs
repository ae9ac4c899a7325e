//! The panels beside the maze, a file each.

mod check;
mod code;
mod ladder;
mod routes;
mod rules;
mod stack;
mod tree;

use ratatui::layout::Rect;
use ratatui::text::Span;

pub use check::draw as check;
pub use code::draw as code;

use super::screen::{Screen, Target};
use crate::app::{Action, Workspace};
use crate::playback::Panel;
use crate::text::panels as label;

/// One of the panels that Tab chooses between, with its border.
pub fn draw(screen: &mut Screen, area: Rect, workspace: &Workspace, panel: Panel, has_tabs: bool) {
    if area.is_empty() {
        return;
    }
    let inside = screen.text_frame(area, if has_tabs { "" } else { label::panel(panel) });
    if has_tabs {
        tabs(screen, area, panel);
    }
    match panel {
        Panel::Stack => stack::draw(screen, inside, workspace),
        Panel::Tree => tree::draw(screen, inside, workspace),
        Panel::Rules => rules::draw(screen, inside, workspace),
        Panel::Ladder => ladder::draw(screen, inside, workspace),
        Panel::Routes => routes::draw(screen, inside, workspace),
    }
}

fn tabs(screen: &mut Screen, area: Rect, shown: Panel) {
    let mut x = area.x + 1;
    for panel in Panel::ALL {
        let style = if panel == shown { screen.theme.highlight() } else { screen.theme.faint() };
        let tab = Span::styled(format!(" {} ", label::panel(panel)), style);
        let place = Rect::new(x, area.y, tab.width() as u16, 1);
        x = place.right();
        if x < area.right() {
            screen.widget(place, tab);
            screen.targets.add(place, Target::Button(Action::ShowPanel(panel)));
        }
    }
}

/// A bar that fills `share` of `width`, padded to it. A share above 0 always shows.
fn bar(share: f64, width: usize) -> String {
    let filled = ((share * width as f64).round() as usize).min(width);
    let bar = if filled == 0 && share > 0.0 { "▏".into() } else { "█".repeat(filled) };
    format!("{bar:width$}")
}

fn tick(is_on: bool) -> &'static str {
    if is_on { "[x]" } else { "[ ]" }
}
