//! The stage of a program that is not about a maze.
//!
//! ```text
//! State ─────────────
//! nums   4  7  9          a picture for each list, string, set and map; grids first
//! line   7  9
//! k 2   n 3               the numbers
//! ■ chosen  ■ just now
//! Results  3 so far ──    as many of the latest as there is room for
//! ★ [4, 7, 9]
//! ```

mod grid;
mod tiles;

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::screen::{Screen, row};
use crate::app::state::{Form, Lines, Mark, Picture, StateScene};
use crate::base::columns::shortened;
use crate::text::backtracking as words;

/// The legend fits this.
const MIN_WIDTH: u16 = 32;
/// The results keep so many rows, with their heading, before a grid is drawn larger.
const RESULT_ROWS: usize = 4;
const MAX_ROWS_OF_A_LIST: usize = 3;

/// The grid that gets the most room: the first that the search changes, or else the first.
fn main_grid(scene: &StateScene) -> Option<&Picture> {
    let grids = scene.pictures.iter().filter(|picture| matches!(picture.form, Form::Grid { .. }));
    grids.min_by_key(|grid| !grid.is_changing)
}

/// The columns that it wants, of at most `room`. They do not change as the search goes on.
pub fn width(scene: &StateScene, room: Size) -> u16 {
    let grid = main_grid(scene)
        .map_or(0, |it| grid::Scale::fitting(it, grid_room(scene, room)).width_of(it));
    let fair = room.width * 2 / 3;
    grid.max(fair).max(MIN_WIDTH).min(room.width.max(MIN_WIDTH))
}

fn lists(scene: &StateScene) -> impl Iterator<Item = &Lines> {
    scene.results.iter().chain(&scene.output)
}

/// What is left for the main grid, after a row for each other thing that changes.
fn grid_room(scene: &StateScene, area: Size) -> Size {
    let others =
        scene.pictures.iter().filter(|picture| picture.is_changing).count().saturating_sub(1);
    let kept = 1
        + others
        + usize::from(!scene.numbers.is_empty())
        + (RESULT_ROWS - 1) * lists(scene).count().min(1);
    Size::new(area.width, area.height.saturating_sub(kept as u16))
}

pub fn draw(screen: &mut Screen, area: Rect, scene: &StateScene) {
    let theme = screen.theme;
    let height = usize::from(area.height);
    let least_for_lists = 2 * lists(scene).count();
    let mut lines = state_lines(screen, scene, area, height.saturating_sub(1 + least_for_lists));
    // The name of the main grid shares the heading's row.
    let mut title =
        Line::from(Span::styled(format!("{} ", scene.title[screen.locale]), theme.strong()));
    if main_grid(scene).is_some() && !lines.is_empty() {
        let name = lines.remove(0).to_string();
        if title.width() + name.width() < area.width.into() {
            title.push_span(Span::styled(format!(" {name} "), theme.faint()));
        }
    }
    screen.rule(row(area, 0), title);
    let spare = height.saturating_sub(1 + least_for_lists + lines.len());
    lines.extend(legend(screen, scene, area.width).into_iter().take(spare.max(1)));
    let mut top = 1 + lines.len();
    screen.lines(Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area }, lines);

    if top + RESULT_ROWS * lists(scene).count() < height {
        top += 1;
    }
    let rest =
        Rect { y: area.y + top as u16, height: area.height.saturating_sub(top as u16), ..area };
    results_and_output(screen, rest, scene);
}

/// In at most `rows` rows. What the search changes comes before its input, when room is short.
fn state_lines(screen: &Screen, scene: &StateScene, area: Rect, rows: usize) -> Vec<Line<'static>> {
    let theme = screen.theme;
    let numbers = tiles::numbers(&scene.numbers, area.width, theme);
    let main = main_grid(scene);
    let rows = rows.saturating_sub(usize::from(main.is_none()));
    let mut blocks: Vec<Vec<Line>> = Vec::new();
    if let Some(main) = main {
        let scale = grid::Scale::fitting(main, grid_room(scene, area.as_size()));
        let room = Size::new(area.width, rows.saturating_sub(numbers.len().min(1)) as u16);
        blocks.push(grid::lines(main, scale, room, screen));
    }
    let used = |blocks: &[Vec<Line>]| blocks.iter().map(Vec::len).sum::<usize>();
    let others: Vec<_> = scene
        .pictures
        .iter()
        .filter(|&it| main.is_none_or(|main| !std::ptr::eq(it, main)))
        .collect();
    let name_width = others.iter().map(|it| it.name.width()).max().unwrap_or(0).min(10);
    let block = |picture: &Picture, is_roomy: bool| match picture.form {
        Form::Grid { .. } => {
            grid::lines(picture, grid::Scale::smallest(picture), area.as_size(), screen)
        }
        _ => {
            let most = if is_roomy { MAX_ROWS_OF_A_LIST } else { 1 };
            tiles::row(picture, name_width, area.width, most, theme)
        }
    };

    // Each is given one row if it can be, and only then more.
    let mut spare = rows.saturating_sub(used(&blocks) + numbers.len());
    let mut shown: Vec<Option<Vec<Line>>> = vec![None; others.len()];
    let mut order: Vec<usize> = (0..others.len()).collect();
    order.sort_by_key(|&index| (!others[index].is_changing, others[index].rows.len()));
    for is_roomy in [false, true] {
        for &index in &order {
            let lines = block(others[index], is_roomy);
            let had = shown[index].as_ref().map_or(0, Vec::len);
            let kept = if is_roomy { RESULT_ROWS - 2 } else { 0 };
            if lines.len() + kept <= spare + had {
                spare = spare + had - lines.len();
                shown[index] = Some(lines);
            }
        }
    }
    let hidden = others.iter().zip(&shown).filter(|it| it.1.is_none()).map(|it| it.0.name.as_str());
    let hidden: Vec<_> = hidden.collect();
    blocks.extend(shown.into_iter().flatten());
    blocks.extend(Some(numbers).filter(|numbers| !numbers.is_empty()));
    if !hidden.is_empty() && spare > 0 {
        let note = words::no_room_for(&hidden).pick(screen.locale);
        blocks.push(vec![Line::styled(shortened(&note, area.width.into()), theme.faint())]);
    }

    let has_gaps = used(&blocks) + blocks.len() + RESULT_ROWS <= rows;
    let gap = has_gaps.then(Line::default);
    let mut lines: Vec<_> =
        blocks.into_iter().flat_map(|block| block.into_iter().chain(gap.clone())).collect();
    lines.truncate(rows);
    lines
}

/// The marks that are on the stage now. What has just happened comes first.
fn legend(screen: &Screen, scene: &StateScene, width: u16) -> Vec<Line<'static>> {
    let tiles = scene.pictures.iter().flat_map(|picture| picture.rows.iter().flatten());
    let marks: Vec<_> =
        tiles.chain(scene.numbers.iter().map(|it| &it.1)).map(|it| it.mark).collect();
    let mut lines = vec![Line::default()];
    for (mark, name) in [
        (Mark::JustChosen, words::JUST_CHOSEN),
        (Mark::JustUndone, words::JUST_UNDONE),
        (Mark::LookedAt, words::LOOKED_AT),
        (Mark::Chosen, words::CHOSEN),
        (Mark::Left, words::LEFT),
    ] {
        let name = Span::styled(format!(" {}  ", name[screen.locale]), screen.theme.faint());
        let entry = Line::from_iter([tiles::sample(mark, screen.theme), name]);
        match lines.last_mut() {
            _ if !marks.contains(&mark) => {}
            Some(line) if line.width() + entry.width() <= usize::from(width) + 2 => {
                line.extend(entry)
            }
            _ => lines.push(entry),
        }
    }
    lines
}

/// The latest of each that fit, under its heading. They share the rows by need.
pub fn results_and_output(screen: &mut Screen, mut area: Rect, scene: &StateScene) {
    if let Some(results) = &scene.results {
        let output_rows =
            scene.output.as_ref().map_or(0, |it| (it.latest.len() as u16 + 1).min(area.height / 2));
        let wanted =
            if scene.output.is_some() { results.latest.len() as u16 + 1 } else { u16::MAX };
        let height = wanted.min(area.height - output_rows);
        let count = words::how_many(results.count, scene.is_over).pick(screen.locale);
        list(
            screen,
            Rect { height, ..area },
            [words::RESULTS[screen.locale], &count],
            results,
            "★ ",
        );
        area = Rect { y: area.y + height, height: area.height - height, ..area };
    }
    if let Some(output) = &scene.output {
        list(screen, area, [words::OUTPUT[screen.locale], ""], output, "");
    }
}

fn list(screen: &mut Screen, area: Rect, [title, remark]: [&str; 2], list: &Lines, bullet: &str) {
    let theme = screen.theme;
    let mut heading = Line::from(Span::styled(format!("{title} "), theme.strong()));
    if !remark.is_empty() {
        heading.push_span(Span::styled(format!(" {remark} "), theme.faint()));
    }
    screen.rule(row(area, 0), heading);
    let rows = usize::from(area.height.saturating_sub(1));
    let shown = &list.latest[list.latest.len().saturating_sub(rows)..];
    for (index, text) in shown.iter().enumerate() {
        let is_new = list.is_last_new && index + 1 == shown.len();
        let text =
            shortened(&text[screen.locale], usize::from(area.width).saturating_sub(bullet.width()));
        let style = if is_new { theme.gold().bold() } else { theme.text() };
        let line = Line::from_iter([Span::styled(bullet, theme.gold()), Span::styled(text, style)]);
        screen.widget(row(area, 1 + index), line);
    }
}
