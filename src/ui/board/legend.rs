//! What goes under a board: a key to what is on it, and the steps used or the verdict.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Geometry, Scale};
use crate::app::Scene;
use crate::base::locale::Text;
use crate::text::board as text;
use crate::ui::screen::{Screen, row};
use crate::ui::theme::{HEAT_LEVELS, Ink, Theme};

/// The whole legend fits one row of this width.
const WIDE: u16 = 80;
const GAP: &str = "  ";
/// The columns that a row of the legend may take from the gap beside the board.
const OVERHANG: u16 = 2;

/// A sample, and its name.
type Entry = (Vec<Span<'static>>, Text);

/// The gauge or the verdict, and then the legend, with gaps between them if there is room.
pub fn draw(screen: &mut Screen, area: Rect, scene: &Scene, geometry: &Geometry) {
    let (theme, locale) = (screen.theme, screen.locale);
    let verdict = scene.verdict.as_ref().map(|(words, tone)| (&words[locale], tone));
    let first = match (verdict, scene.gauge) {
        // Centred words that do not fit would lose their beginning, which is the verdict.
        (Some((words, tone)), _) if words.width() > area.width.into() => {
            Some(Line::styled(words.as_str(), theme.badge(*tone)))
        }
        (Some((words, tone)), _) => {
            Some(Line::styled(words.as_str(), theme.badge(*tone)).centered())
        }
        (None, Some((used, steps))) => Some(gauge(used, steps, area.width, screen)),
        (None, None) => None,
    };
    let lasting = lasting(scene, geometry, theme);
    let passing = passing(scene, geometry, theme);
    let rows = usize::from(area.height).saturating_sub(first.iter().len());
    let wider = Rect { width: area.width + OVERHANG, ..area }.intersection(screen.buffer.area);
    let legend = match rows {
        // What has just appeared matters more than what is always there.
        ..2 => vec![fill(passing.into_iter().chain(lasting), wider.width, screen)],
        _ if area.width >= WIDE => {
            vec![fill(lasting.into_iter().chain(passing), wider.width, screen)]
        }
        _ => vec![fill(lasting, wider.width, screen), fill(passing, wider.width, screen)],
    };
    let first_of_legend = first.iter().len();
    let lines: Vec<Line> = first.into_iter().chain(legend).collect();
    let height = usize::from(area.height);
    let spacing = if 2 * lines.len() <= height + 1 { 2 } else { 1 };
    // A board that ends on a half row has a gap under it already.
    let is_flush = geometry.top % 2 == 0;
    let top = usize::from(is_flush && spacing * lines.len() < height + spacing - 1);
    for (index, line) in lines.into_iter().enumerate() {
        let place = if index < first_of_legend { area } else { wider };
        screen.widget(row(place, top + index * spacing), line);
    }
}

/// Those of `entries` that fit. The gap between two is wider than that between a sample and its name.
fn fill(entries: impl IntoIterator<Item = Entry>, width: u16, screen: &Screen) -> Line<'static> {
    let mut line = Line::default();
    for (sample, name) in entries {
        let mut entry = Line::from(sample);
        if entry.width() > 0 {
            entry.push_span(" ");
        }
        entry.push_span(Span::styled(name.pick(screen.locale), screen.theme.faint()));
        if line.width() + entry.width() <= width.into() {
            line.extend(entry);
            line.push_span(GAP);
        }
    }
    line
}

fn sample(glyph: char, style: Style) -> Vec<Span<'static>> {
    vec![Span::styled(format!("{glyph} "), style)]
}

fn swatch(ink: Ink, theme: Theme) -> Vec<Span<'static>> {
    let glyphs = match ink {
        Ink::Path if theme.is_mono() => "──".into(),
        Ink::Route if theme.is_mono() => "══".into(),
        Ink::Head if theme.is_mono() => "[]".into(),
        Ink::Lit => "? ".into(),
        _ => theme.texture(ink).to_string().repeat(2),
    };
    vec![Span::styled(glyphs, theme.on(ink))]
}

/// What is on the board throughout a search.
fn lasting(scene: &Scene, geometry: &Geometry, theme: Theme) -> Vec<Entry> {
    let mut entries = vec![(swatch(Ink::Wall, theme), text::WALL.into())];
    let has_tiles = matches!(geometry.scale, Scale::Tiles(_));
    if scene.is_checkerboard && has_tiles {
        let floor = |is_light| swatch(Ink::Floor { is_light, is_strong: true }, theme);
        entries.extend([(floor(true), text::LIGHT.into()), (floor(false), text::DARK.into())]);
    }
    if !scene.path.is_empty() {
        let (ink, name) =
            if scene.is_route { (Ink::Route, text::ROUTE) } else { (Ink::Path, text::PATH) };
        entries.push((swatch(ink, theme), name.into()));
    }
    if has_tiles && scene.has_traces() && scene.max_heat.is_none() {
        let (glyph, style) = theme.trace(Ink::FLOOR);
        entries.push((sample(glyph, style), text::GIVEN_BACK.into()));
    }
    entries
}

/// What is on it only now.
fn passing(scene: &Scene, geometry: &Geometry, theme: Theme) -> Vec<Entry> {
    let plain = theme.on(Ink::FLOOR);
    let water = Ink::Flood { is_light: false };
    let heat = |level| {
        Span::styled(theme.texture(Ink::Heat(level)).to_string(), theme.on(Ink::Heat(level)))
    };
    let is_walking = !scene.path.is_empty()
        && !scene.is_route
        && scene.flag.map(|it| it.at) != scene.path.last().copied();
    let end = |name: &str, ink| vec![Span::styled(format!("{name} "), theme.on(ink).bold())];
    let entries = [
        (scene.missed.len() > scene.path.len())
            .then(|| (swatch(Ink::Route, theme), text::MISSED.into())),
        scene
            .flag
            .map(|it| (sample(it.glyph, theme.on(super::flag_ink(it)).bold()), it.name.into())),
        scene.is_checkerboard.then(|| (end("S", Ink::Path), text::START.into())),
        scene.is_checkerboard.then(|| (end("D", Ink::Door), text::DOOR.into())),
        scene.max_heat.map(|max| ((0..HEAT_LEVELS).map(heat).collect(), text::heat(max))),
        scene.has_flood().then(|| (swatch(water, theme), text::FLOOD.into())),
        (!scene.ruler.is_empty()).then(|| (swatch(water, theme), text::DISTANCE.into())),
        scene
            .has_stale_marks()
            .then(|| (sample('●', plain.fg(theme.colour(Ink::Path))), text::STALE.into())),
        scene.lit.map(|_| (swatch(Ink::Lit, theme), text::LIT.into())),
        is_walking.then(|| (swatch(Ink::Head, theme), text::HEAD.into())),
        scene.given_up.map(|_| (sample('×', theme.on(Ink::GivenUp).bold()), text::GIVEN_UP.into())),
        scene.has_breakpoint_cells().then(|| (sample('◆', plain), text::BREAKPOINT.into())),
    ];
    let zoom = if let Scale::Dots(side) = geometry.scale {
        Some((Vec::new(), text::shrunk(side)))
    } else {
        None
    };
    zoom.into_iter().chain(entries.into_iter().flatten()).collect()
}

/// A block for each step, or for a share of them if there are too many.
fn gauge(used: usize, steps: usize, width: u16, screen: &Screen) -> Line<'static> {
    let theme = screen.theme;
    let words = |used| text::steps_used(used, steps).pick(screen.locale);
    let room = usize::from(width).saturating_sub(words(steps).width() + 1);
    let length = steps.min(room);
    let filled =
        (used as u128 * length as u128).div_ceil(steps.max(1) as u128).min(length as u128) as usize;
    let empty = if theme.is_mono() || theme.is_ascii { "·" } else { "■" };
    let line = [
        Span::styled("■".repeat(filled), theme.accent()),
        Span::styled(empty.repeat(length - filled), theme.border()),
        Span::raw(format!(" {}", words(used))),
    ];
    Line::from_iter(line)
}
