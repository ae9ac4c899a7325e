//! Sharing the middle of the screen between the board and the panels. The board chooses first.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use super::board::{self, legend};
use super::geometry::{Geometry, Scale, Tile};
use super::screen::{Screen, Target};
use super::{page, panels, race, state};
use crate::app::state::StateScene;
use crate::app::{Scene, Side, Stage, View};
use crate::maze::Cell;
use crate::playback::Panel;

const GAP: u16 = 3;
const FULL_PANEL: u16 = panels::CODE_WIDTH;
/// The tree and the proof can do with this.
const NARROW_PANEL: u16 = 30;
/// Under a narrower board the legend would be cut.
const LEGEND_WIDTH: u16 = 32;

pub fn body(screen: &mut Screen, area: Rect, view: &View) {
    let scene = match (&view.stage, &view.page) {
        (Stage::Maze(scene), _) => scene,
        (Stage::Race(scenes), _) => return race(screen, area, view, scenes),
        (Stage::Program(scene), _) => return program(screen, area, view, scene),
        (Stage::Programs(lanes), _) => return race::draw(screen, area, lanes),
        (Stage::Empty, Some((text, _))) if view.is_only_text() => {
            return page::alone(screen, area, text);
        }
        (Stage::Empty, _) => return panels::centred(screen, area, view),
    };
    let width = board_width(scene, area, view);
    let [left, right] = Layout::horizontal([Length(width), Fill(1)]).spacing(GAP).areas(area);
    let left = if right.width < NARROW_PANEL { area } else { left };
    let geometry = board(screen, left, scene, view, view.workspace.display.anchor);
    match (&view.listing, view.side) {
        _ if right.width < NARROW_PANEL => {}
        (Some(listing), _) => panels::listing(screen, right, listing),
        (_, Side::Nothing) => {}
        (_, Side::Check(reveal)) => {
            panels::proof(screen, right, view.workspace, reveal, geometry.area)
        }
        (_, Side::Panels(chosen) | Side::Tabs(chosen)) => {
            panels::arrange(screen, right, view.workspace, chosen)
        }
        (_, Side::Only(panel)) => panels::alone(screen, right, view.workspace, panel),
    }
}

/// A program's state, beside its tree and its code.
fn program(screen: &mut Screen, area: Rect, view: &View, scene: &StateScene) {
    let beside = |panel: u16| area.width.saturating_sub(GAP + panel);
    let room = beside(panels::code_width(view.workspace)).max(area.width * 2 / 5);
    let width = state::width(scene, Size::new(room.min(area.width / 2), area.height));
    if width > beside(NARROW_PANEL) {
        return match view.workspace.display.panel {
            Panel::Tree if view.listing.is_none() => state::draw(screen, area, scene),
            _ => panels::centred(screen, area, view),
        };
    }
    let [left, right] = Layout::horizontal([Length(width), Fill(1)]).spacing(GAP).areas(area);
    state::draw(screen, left, scene);
    panels::program(screen, right, view);
}

/// The columns that the board takes; all of them, if it cannot share.
fn board_width(scene: &Scene, area: Rect, view: &View) -> u16 {
    let maze = scene.maze;
    let height = board_room(area).height;
    let beside = |panel: u16| area.width.saturating_sub(GAP + panel);
    let fitting = |width| Tile::fitting(maze, Size::new(width, height));
    let width_of = |tile: Tile| tile.room_for(maze, maze.rows(), maze.cols()).0 as u16;
    // The tree and the proof are there by default. Any other panel has been asked for.
    let is_asked_for = !matches!(view.side, Side::Check(_) | Side::Panels(Panel::Tree));
    let panel = if is_asked_for { FULL_PANEL } else { NARROW_PANEL };
    let is_fair = |&tile: &Tile| {
        !tile.is_large()
            || width_of(tile)
                <= beside(panels::code_width(view.workspace))
                    .max(LEGEND_WIDTH.min(beside(FULL_PANEL)))
    };
    let wanted = match fitting(beside(panel)).find(is_fair) {
        _ if (view.side == Side::Nothing && view.listing.is_none())
            || beside(panel) < LEGEND_WIDTH / 2 =>
        {
            return area.width;
        }
        Some(tile) if tile.height > 1 || !view.workspace.display.is_zoomed_in => width_of(tile),
        _ if view.workspace.display.is_zoomed_in => beside(FULL_PANEL),
        _ if !is_asked_for && fitting(area.width).next().is_some() => return area.width,
        _ if scene.is_steered => beside(FULL_PANEL),
        _ => Geometry::whole(maze, Rect::new(0, 0, beside(panel), height), true).area.width,
    };
    wanted.max(LEGEND_WIDTH.min(beside(FULL_PANEL)))
}

/// What is left for the board itself, above the least that its legend needs.
fn board_room(area: Rect) -> Rect {
    let legend = match area.height {
        ..8 => 0,
        8..15 => 1,
        _ => 2,
    };
    Rect { height: area.height - legend, ..area }
}

fn race(screen: &mut Screen, area: Rect, view: &View, scenes: &[Scene; 2]) {
    let ladder_width = match (view.side, area.width) {
        (Side::Nothing, _) => 0,
        (_, 120..) => FULL_PANEL + GAP,
        (_, all) => all,
    };
    let [lanes, ladder] = Layout::horizontal([Fill(1), Length(ladder_width)]).areas(area);
    let lanes: [Rect; 2] = Layout::horizontal([Fill(1); 2]).spacing(2).areas(lanes);
    for (scene, lane) in scenes.iter().zip(lanes) {
        let [title, rest] = Layout::vertical([Length(1), Fill(1)]).areas(lane);
        let words = scene.title.clone().unwrap_or_default().pick(screen.locale);
        screen.widget(title, Line::styled(words, screen.theme.strong()).centered());
        let head = scene.path.last().and_then(|head| head.cell_in(scene.maze));
        board(screen, rest, scene, view, head.unwrap_or(scene.maze.start()));
    }
    panels::alone(screen, ladder, view.workspace, Panel::Ladder);
}

/// The board at the top of `area`, and its legend. If it scrolls, `anchor` is its middle.
fn board(screen: &mut Screen, area: Rect, scene: &Scene, view: &View, anchor: Cell) -> Geometry {
    let room = board_room(area);
    let has_half_blocks = screen.theme.has_half_blocks();
    let whole = Geometry::whole(scene.maze, room, has_half_blocks);
    let scrolls = match whole.scale {
        Scale::Tiles(tile) => tile.height == 1 && view.workspace.display.is_zoomed_in,
        Scale::Dots(_) => scene.is_steered || view.workspace.display.is_zoomed_in,
    };
    let geometry =
        if scrolls { Geometry::scrolled(scene.maze, room, anchor, has_half_blocks) } else { whole };
    board::draw(screen, scene, &geometry);

    // The legend lines up with the board, unless that would cut it.
    let width = (geometry.extent().0 as u16).max(LEGEND_WIDTH - 2).min(area.width);
    let (x, y) = ((geometry.left as u16).min(area.right() - width), geometry.area.bottom());
    let under = Rect { x, y, width, height: area.bottom() - y };
    legend::draw(screen, under, scene, &geometry);
    screen.targets.add(geometry.area, Target::Maze(geometry.clone()));
    geometry
}
