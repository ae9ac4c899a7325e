//! A list of lists, as a board with light and dark squares.

use std::ops::Range;

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::tiles;
use crate::app::state::{Form, Mark, Picture, Tile};
use crate::base::columns::{right_aligned, shortened};
use crate::text::backtracking as words;
use crate::ui::screen::Screen;
use crate::ui::theme::{Ink, Theme};

/// The name, and the numbers of the columns.
const HEAD_ROWS: usize = 2;

/// The characters of one square.
#[derive(Clone, Copy)]
pub struct Scale {
    width: usize,
    height: usize,
}

fn cols(grid: &Picture) -> usize {
    grid.rows.iter().map(Vec::len).max().unwrap_or(0)
}

/// The columns before the squares, for the numbers of the rows.
fn margin(grid: &Picture) -> usize {
    grid.rows.len().saturating_sub(1).to_string().len() + 1
}

impl Scale {
    pub fn smallest(grid: &Picture) -> Self {
        let widest = grid.rows.iter().flatten().map(|tile| tile.text.width()).max().unwrap_or(1);
        Self { width: widest.max(1) + 1, height: 1 }
    }

    /// The largest at which all of `grid` fits. If it is only too tall, it is not made narrower.
    pub fn fitting(grid: &Picture, room: Size) -> Self {
        let smallest = Self::smallest(grid);
        let scales = [(7, 3), (5, 2), (3, 1)]
            .map(|(width, height)| Self { width: width.max(smallest.width), height });
        let fits = |scale: &Self| {
            let is_low_enough =
                HEAD_ROWS + grid.rows.len() * scale.height + usize::from(scale.height == 2)
                    <= room.height.into();
            scale.width_of(grid) <= room.width && (is_low_enough || scale.height == 1)
        };
        scales.into_iter().find(fits).unwrap_or(smallest)
    }

    pub fn width_of(self, grid: &Picture) -> u16 {
        (margin(grid) + cols(grid) * self.width).min(u16::MAX.into()) as u16
    }
}

/// As many of `count` as `room` holds, with `wanted` among them.
fn window(count: usize, room: usize, wanted: usize) -> Range<usize> {
    let shown = room.clamp(1, count.max(1));
    let first = wanted.saturating_sub(shown / 2).min(count.saturating_sub(shown));
    first..(first + shown).min(count)
}

/// A grid that does not fit `room` shows the part round its latest change.
pub fn lines(grid: &Picture, scale: Scale, room: Size, screen: &Screen) -> Vec<Line<'static>> {
    let theme = screen.theme;
    let Form::Grid { box_side, blank } = &grid.form else { return Vec::new() };
    let all_cols = cols(grid);
    let numbered = grid.rows.iter().enumerate().flat_map(|(row, tiles)| {
        tiles.iter().enumerate().map(move |(col, tile)| (row * all_cols + col, tile))
    });
    let focus = tiles::focus(numbered).unwrap_or(0);
    let width = usize::from(room.width).saturating_sub(margin(grid));
    let height = usize::from(room.height).saturating_sub(HEAD_ROWS);
    let rows = window(grid.rows.len(), height / scale.height, focus / all_cols.max(1));
    let cols = window(all_cols, width / scale.width, focus % all_cols.max(1));

    let is_part = grid.is_cut || rows.len() < grid.rows.len() || cols.len() < all_cols;
    let name = words::grid_name(&grid.name, blank.as_deref(), is_part).pick(screen.locale);
    let number = |col: usize| {
        let digits = col.to_string();
        let shown = if digits.len() < scale.width { &digits } else { &digits[digits.len() - 1..] };
        tiles::face(shown, Mark::Given, scale.width, theme)
    };
    let numbers: String = cols.clone().map(number).collect();
    let mut lines = vec![
        Line::styled(shortened(&name, room.width.into()), theme.faint()),
        Line::styled(" ".repeat(margin(grid)) + &numbers, theme.faint()),
    ];
    let floor = |row: usize, col: usize| match grid.rows[row].get(col) {
        Some(_) if rows.contains(&row) => {
            Ink::Square { is_light: (row / box_side + col / box_side).is_multiple_of(2) }
        }
        _ => Ink::Nothing,
    };
    let margin_of =
        |number: &str| Span::styled(right_aligned(number, margin(grid) - 1) + " ", theme.faint());
    // A row of characters whose upper and lower halves are the floors of two rows of squares.
    let halves = |upper: Option<usize>, lower: Option<usize>| {
        let ink = |row: Option<usize>, col| row.map_or(Ink::Nothing, |row| floor(row, col));
        let squares =
            cols.clone().map(|col| bare(ink(upper, col), ink(lower, col), scale.width, theme));
        Line::from_iter([margin_of("")].into_iter().chain(squares))
    };
    // Text cannot be in the middle of two rows, so such squares begin half a row up.
    let is_shifted = scale.height == 2 && theme.has_half_blocks();
    if is_shifted {
        lines.push(halves(None, Some(rows.start)));
    }
    for row in rows.clone() {
        if scale.height == 3 {
            lines.push(halves(Some(row), Some(row)));
        }
        let mut line = Line::from(margin_of(&row.to_string()));
        for (col, tile) in grid.rows[row].iter().enumerate().filter(|(col, _)| cols.contains(col)) {
            line.extend(square(tile, floor(row, col), scale, theme));
        }
        lines.push(line);
        if scale.height > 1 {
            let lower = if is_shifted {
                Some(row + 1).filter(|next| rows.contains(next))
            } else {
                Some(row)
            };
            lines.push(halves(Some(row), lower));
        }
    }
    lines
}

/// Floor with nothing on it.
fn bare(upper: Ink, lower: Ink, width: usize, theme: Theme) -> Span<'static> {
    if upper == lower {
        return Span::styled(theme.texture(upper).to_string().repeat(width), theme.on(upper));
    }
    Span::styled("▀".repeat(width), Style::new().fg(theme.colour(upper)).bg(theme.colour(lower)))
}

/// The middle row of a square. In a large one the piece has floor round it.
fn square(tile: &Tile, floor: Ink, scale: Scale, theme: Theme) -> Vec<Span<'static>> {
    let text = match tile.mark {
        Mark::JustUndone if tile.is_blank || tile.is_gone => "×",
        Mark::Given if tile.is_blank => return vec![bare(floor, floor, scale.width, theme)],
        Mark::LookedAt if tile.is_blank => "?",
        _ => &tile.text,
    };
    let rim = usize::from(scale.height > 1 && text.width() + 2 < scale.width);
    let style = theme.on(tiles::ink(tile.mark).unwrap_or(floor)).bold();
    let piece = Span::styled(tiles::face(text, tile.mark, scale.width - 2 * rim, theme), style);
    let rim = bare(floor, floor, rim, theme);
    vec![rim.clone(), piece, rim]
}
