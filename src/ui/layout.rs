//! Sharing the middle of the screen between the maze and the panels.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::board::{Geometry, Scale, legend};
use super::screen::{Screen, Target};
use super::{board, panels};
use crate::app::{Side, View};
use crate::playback::Panel;
use crate::text::{code, panels as label};

/// The longest line of the pseudocode, with its marker and the border.
const PANEL_WIDTH: u16 = 44;
const WIDE_PANEL_WIDTH: u16 = 50;
const MIN_WIDTH_FOR_PANELS: u16 = 64;
const MIN_WIDTH_FOR_TWO_COLUMNS: u16 = 150;
/// Under the code, the other panels need this many rows to be of use.
const MIN_PANEL_HEIGHT: u16 = 14;

pub fn body(screen: &mut Screen, area: Rect, view: &View) {
    if view.boards.len() > 1 {
        return race(screen, area, view);
    }
    let width = if area.width >= 120 { WIDE_PANEL_WIDTH } else { PANEL_WIDTH };
    let is_studying = matches!(view.side, Side::Panels(_));
    let columns = match area.width {
        _ if view.side == Side::Nothing => 0,
        ..MIN_WIDTH_FOR_PANELS => 0,
        MIN_WIDTH_FOR_TWO_COLUMNS.. if is_studying => 2,
        _ => 1,
    };
    let [left, middle, right] = Layout::horizontal([
        Fill(1),
        Length(if columns == 2 { PANEL_WIDTH + 2 } else { width * columns }),
        Length(if columns == 2 { PANEL_WIDTH } else { 0 }),
    ])
    .areas(area);
    maze(screen, left, view, 0, label::MAZE);

    let chosen = if let Side::Panels(panel) = view.side { panel } else { Panel::Stack };
    if columns < 2 {
        return first_column(screen, middle, view, chosen, is_studying);
    }
    first_column(screen, middle, view, Panel::Stack, false);
    let upper = if chosen == Panel::Stack { Panel::Tree } else { chosen };
    let lower = if upper == Panel::Rules { Panel::Tree } else { Panel::Rules };
    // The tree is on show from the start, so choosing it gives it the whole column.
    let is_shared = right.height >= 2 * MIN_PANEL_HEIGHT && chosen != Panel::Tree;
    let rules_height = if is_shared { MIN_PANEL_HEIGHT + 2 } else { 0 };
    let heights = match upper {
        Panel::Rules if rules_height > 0 => [Length(rules_height), Fill(1)],
        _ => [Fill(1), Length(rules_height)],
    };
    let [top, bottom] = Layout::vertical(heights).areas(right);
    panels::draw(screen, top, view.workspace, upper, true);
    panels::draw(screen, bottom, view.workspace, lower, false);
}

/// The parity card before the search; then the code, with a panel under it.
fn first_column(screen: &mut Screen, area: Rect, view: &View, panel: Panel, has_tabs: bool) {
    match view.side {
        Side::Check { hides_verdict } => {
            return panels::check(screen, area, view.workspace, hides_verdict);
        }
        Side::Code => return panels::code(screen, area, view.workspace),
        _ if view.workspace.run().visits() == 0 && panel == Panel::Stack => {
            return panels::check(screen, area, view.workspace, false);
        }
        _ => {}
    }
    let wanted = code::listing(view.workspace.player.run()).len() as u16 + 2;
    let height = match panel {
        Panel::Stack => wanted.min(area.height.saturating_sub(3)),
        _ if area.height >= wanted + MIN_PANEL_HEIGHT => wanted,
        _ => return panels::draw(screen, area, view.workspace, panel, has_tabs),
    };
    // The two share a border, which is worth a line of code at 80×24.
    let shared = height.saturating_sub(1);
    let lower = Rect { y: area.y + shared, height: area.height - shared, ..area };
    panels::code(screen, Rect { height, ..area }, view.workspace);
    panels::draw(screen, lower, view.workspace, panel, has_tabs);
    for (x, joint) in [(area.left(), '├'), (area.right().saturating_sub(1), '│')] {
        if let (Some(cell), true) =
            (screen.buffer.cell_mut((x, lower.y)), shared > 0 && area.width > 1)
        {
            cell.set_char(joint);
        }
    }
}

fn race(screen: &mut Screen, area: Rect, view: &View) {
    let ladder_width = match (view.side, area.width) {
        (Side::Ladder, 130..) => WIDE_PANEL_WIDTH,
        (Side::Ladder, all) => all,
        _ => 0,
    };
    let [left, right, ladder] =
        Layout::horizontal([Fill(1), Fill(1), Length(ladder_width)]).areas(area);
    for (number, area) in [left, right].into_iter().enumerate() {
        maze(screen, area, view, number, view.boards[number].title.as_deref().unwrap_or_default());
    }
    panels::draw(screen, ladder, view.workspace, Panel::Ladder, false);
}

fn maze(screen: &mut Screen, area: Rect, view: &View, lane: usize, title: &str) {
    let inside = screen.frame(area, title);
    let scene = &view.boards[lane];
    let [room, under] = Layout::vertical([Fill(1), Length(legend::HEIGHT - 1)]).areas(inside);
    let (display, halves) = (view.workspace.display, screen.theme.has_half_blocks());
    let mut geometry = Geometry::whole(scene.maze, room, halves);
    if display.is_zoomed_in || (scene.is_steered && matches!(geometry.scale, Scale::Dots(_))) {
        geometry = Geometry::scrolled(scene.maze, room, display.anchor, halves);
    }
    board::draw(screen, scene, &geometry);
    legend::draw(screen, under, scene, &geometry);
    screen.targets.add(geometry.area, Target::Maze(geometry));
}
