//! What goes under a board: a key to what is on it, and the steps used or the verdict.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Geometry, Scale};
use crate::app::Scene;
use crate::text::{Tone, board as text};
use crate::ui::screen::{Screen, row};
use crate::ui::theme::{HEAT_LEVELS, Ink, Theme};

/// Two rows of legend and one for the gauge, if there is room for all.
pub const HEIGHT: u16 = 3;

/// A sample, and its name.
type Entry = (Vec<Span<'static>>, String);

pub fn draw(screen: &mut Screen, area: Rect, scene: &Scene, geometry: &Geometry) {
    let has_gauge = scene.gauge.is_some() || scene.verdict.is_some();
    let rows = usize::from(area.height.min(HEIGHT)).saturating_sub(has_gauge.into());
    let mut lines = vec![lasting(scene, screen.theme), passing(scene, geometry, screen.theme)];
    // With one row, what has just appeared matters more than what is always there.
    if rows == 1 && !lines[1].is_empty() {
        lines.swap(0, 1);
    }
    for (index, entries) in lines.into_iter().take(rows).enumerate() {
        let mut line = Line::default();
        for (sample, name) in entries {
            let name = Span::styled(format!(" {name}  "), screen.theme.faint());
            let entry = Line::from_iter(sample.into_iter().chain([name]));
            if line.width() + entry.width() <= usize::from(area.width) + 2 {
                line.extend(entry);
            }
        }
        screen.widget(row(area, index), line);
    }
    match (&scene.verdict, scene.gauge) {
        (Some((words, tone)), _) => banner(screen, row(area, rows), words, *tone),
        (None, Some((used, steps))) => gauge(screen, row(area, rows), used, steps),
        (None, None) => {}
    }
}

fn sample(glyph: char, style: Style) -> Vec<Span<'static>> {
    vec![Span::styled(format!("{glyph} "), style)]
}

fn swatch(ink: Ink, theme: Theme) -> Vec<Span<'static>> {
    let glyph = match ink {
        Ink::Path if theme.is_mono() => '─',
        Ink::Route if theme.is_mono() => '═',
        _ => theme.texture(ink),
    };
    vec![Span::styled(format!("{glyph}{glyph}"), theme.on(ink))]
}

/// What is on the board throughout a search.
fn lasting(scene: &Scene, theme: Theme) -> Vec<Entry> {
    let mut entries = vec![(swatch(Ink::Wall, theme), text::WALL.into())];
    if scene.is_checkerboard {
        let floor = |is_light| swatch(Ink::Floor { is_light, is_strong: true }, theme);
        entries.extend([(floor(true), text::LIGHT.into()), (floor(false), text::DARK.into())]);
    }
    if !scene.path.is_empty() {
        let (ink, name) =
            if scene.is_route { (Ink::Route, text::ROUTE) } else { (Ink::Path, text::PATH) };
        entries.push((swatch(ink, theme), name.into()));
    }
    if scene.has_traces() && scene.max_heat.is_none() {
        let (glyph, style) = theme.trace(Ink::FLOOR);
        entries.push((sample(glyph, style), text::GIVEN_BACK.into()));
    }
    entries
}

/// What is on it only now.
fn passing(scene: &Scene, geometry: &Geometry, theme: Theme) -> Vec<Entry> {
    let (plain, water) = (theme.on(Ink::FLOOR), Ink::Flood { is_light: false });
    let heat = |level| {
        Span::styled(theme.texture(Ink::Heat(level)).to_string(), theme.on(Ink::Heat(level)))
    };
    let is_scrolled = geometry.rows.len() * geometry.cols.len() < scene.maze.area();
    let is_walking = !scene.path.is_empty() && !scene.is_route;
    let entries = [
        scene.max_heat.map(|max| ((0..HEAT_LEVELS).map(heat).collect(), text::heat(max))),
        scene.has_flood().then(|| (swatch(water, theme), text::FLOOD.into())),
        (!scene.ruler.is_empty()).then(|| (swatch(water, theme), text::DISTANCE.into())),
        scene.has_stale_marks().then(|| (sample('●', plain), text::STALE.into())),
        scene.lit.map(|_| (swatch(Ink::Lit, theme), text::LIT.into())),
        is_walking.then(|| (swatch(Ink::Head, theme), text::HEAD.into())),
        scene.given_up.map(|_| (sample('×', theme.on(Ink::GivenUp).bold()), text::GIVEN_UP.into())),
        scene.has_breakpoint_cells().then(|| (sample('◆', plain), text::BREAKPOINT.into())),
        is_scrolled.then(|| (Vec::new(), text::SCROLLED.into())),
    ];
    let zoom = if let Scale::Dots(side) = geometry.scale {
        Some((Vec::new(), text::shrunk(side)))
    } else {
        None
    };
    zoom.into_iter().chain(entries.into_iter().flatten()).collect()
}

fn banner(screen: &mut Screen, area: Rect, words: &str, tone: Tone) {
    screen.widget(area, Line::styled(words, screen.theme.badge(tone)).centered());
}

/// A block for each step, or for a share of them if there are too many.
fn gauge(screen: &mut Screen, area: Rect, used: usize, steps: usize) {
    let theme = screen.theme;
    let label = text::steps_used(used, steps);
    let room = usize::from(area.width).saturating_sub(text::steps_used(steps, steps).len() + 1);
    let length = steps.min(room);
    let filled =
        (used as u128 * length as u128).div_ceil(steps.max(1) as u128).min(length as u128) as usize;
    let empty = if theme.is_mono() || theme.is_ascii { "·" } else { "■" };
    let line = [
        Span::styled("■".repeat(filled), theme.accent()),
        Span::styled(empty.repeat(length - filled), theme.border()),
        Span::raw(format!(" {label}")),
    ];
    screen.widget(area, Line::from_iter(line));
}
