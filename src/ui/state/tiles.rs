//! A tile, a row of tiles, and the numbers of the state.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::state::{Form, Mark, Picture, Tile};
use crate::base::columns::{left_aligned, shortened};
use crate::ui::theme::{Ink, Theme};

/// `None` for a tile that has the colour of its ground.
pub fn ink(mark: Mark) -> Option<Ink> {
    match mark {
        Mark::Given => None,
        Mark::Chosen => Some(Ink::Path),
        Mark::Left => Some(Ink::Flood { is_light: true }),
        Mark::JustChosen => Some(Ink::Head),
        Mark::JustUndone => Some(Ink::GivenUp),
        Mark::LookedAt => Some(Ink::Lit),
    }
}

/// `text` in the middle of `width` columns. Without colour, brackets tell the marks apart.
pub fn face(text: &str, mark: Mark, width: usize, theme: Theme) -> String {
    let (before, after) = match mark {
        _ if !theme.is_mono() || text.width() + 2 > width => ("", ""),
        Mark::Given => ("", ""),
        Mark::Chosen | Mark::JustChosen => ("[", "]"),
        Mark::Left => ("(", ")"),
        Mark::JustUndone => ("-", "-"),
        Mark::LookedAt => ("<", ">"),
    };
    let text = format!("{before}{text}{after}");
    let margin = width.saturating_sub(text.width());
    left_aligned(&(" ".repeat(margin / 2) + &text), width)
}

fn style(tile: &Tile, theme: Theme) -> Style {
    match (tile.mark, ink(tile.mark)) {
        (Mark::Chosen | Mark::Left, _) if theme.is_mono() => theme.text(),
        (_, Some(ink)) => theme.plate(ink),
        (_, None) => theme.tile(tile.is_blank),
    }
}

pub fn sample(mark: Mark, theme: Theme) -> Span<'static> {
    let width = if theme.is_mono() { 3 } else { 2 };
    Span::styled(face(" ", mark, width, theme), style(&Tile { mark, ..Tile::default() }, theme))
}

/// The index of the tile that matters most now.
pub fn focus<'a>(
    mut tiles: impl DoubleEndedIterator<Item = (usize, &'a Tile)> + Clone,
) -> Option<usize> {
    let is_new = |it: &(usize, &Tile)| {
        matches!(it.1.mark, Mark::JustChosen | Mark::JustUndone | Mark::LookedAt)
    };
    let chosen = tiles.clone().rfind(|it| it.1.mark == Mark::Chosen);
    tiles.find(is_new).or(chosen).map(|it| it.0)
}

/// Its name and its tiles, in at most `most_rows` rows. If they do not all fit, those round the
/// latest change are shown.
pub fn row(
    picture: &Picture,
    name_width: usize,
    width: u16,
    most_rows: usize,
    theme: Theme,
) -> Vec<Line<'static>> {
    let tiles = &picture.rows[0];
    let name = Span::styled(
        left_aligned(&shortened(&picture.name, name_width), name_width + 1),
        theme.faint(),
    );
    // The last column is for the sign that there is more.
    let room = usize::from(width).saturating_sub(name_width + 2);
    let is_indexed = picture.form == Form::Row(true);
    let widest = tiles.iter().map(|tile| tile.text.width()).max().unwrap_or(1);
    let text_width = |tile: &Tile| if is_indexed { widest } else { tile.text.width() };
    let fits =
        |around: usize| tiles.iter().map(|it| text_width(it) + around).sum::<usize>() <= room + 1;
    let (padding, gap) = [(2, 1), (2, 0)]
        .into_iter()
        .find(|&(padding, gap)| fits(padding + gap))
        .unwrap_or((if theme.is_mono() { 2 } else { 0 }, usize::from(!theme.is_mono())));

    let mut rows: Vec<std::ops::Range<usize>> = Vec::new();
    let mut used = 0;
    for (index, tile) in tiles.iter().enumerate() {
        let needed = text_width(tile) + padding + gap;
        match rows.last_mut().filter(|_| used + needed <= room + gap) {
            Some(row) => row.end += 1,
            None => {
                rows.push(index..index + 1);
                used = 0;
            }
        }
        used += needed;
    }
    let wanted = focus(tiles.iter().enumerate()).unwrap_or(0);
    let last = rows.iter().position(|row| row.contains(&wanted)).unwrap_or(0);
    let first = (last + 1).saturating_sub(most_rows);

    let mut lines = Vec::new();
    for (number, range) in rows.iter().enumerate().skip(first).take(most_rows) {
        let mut line = Line::from(if lines.is_empty() {
            name.clone()
        } else {
            Span::raw(" ".repeat(name.width()))
        });
        if lines.is_empty() && number > 0 {
            line = Line::styled(
                left_aligned(&shortened(&picture.name, name_width), name_width) + "…",
                theme.faint(),
            );
        }
        for tile in &tiles[range.clone()] {
            let text = face(
                if tile.is_gone { "×" } else { &tile.text },
                tile.mark,
                text_width(tile) + padding,
                theme,
            );
            line.extend([
                Span::styled(text, style(tile, theme)),
                Span::styled(" ".repeat(gap), theme.text()),
            ]);
        }
        lines.push(line);
    }
    if lines.is_empty() {
        let nothing = if picture.is_cut {
            ""
        } else if picture.form == Form::Chips {
            "{}"
        } else {
            "[]"
        };
        lines.push(Line::from_iter([name.clone(), Span::styled(nothing, theme.faint())]));
    }
    if picture.is_cut || first + most_rows < rows.len() {
        lines
            .last_mut()
            .into_iter()
            .for_each(|line| line.push_span(Span::styled("…", theme.faint())));
    }
    if is_indexed && picture.is_changing && rows.len() == 1 && most_rows > 1 && padding > 0 {
        let index = |at: usize| {
            face(&at.to_string(), Mark::Given, widest + padding, theme) + &" ".repeat(gap)
        };
        let indices: String = (0..tiles.len()).map(index).collect();
        lines.push(Line::styled(" ".repeat(name.width()) + &indices, theme.border()));
    }
    lines
}

/// `row 3   n 4`, in as many rows as they need.
pub fn numbers(numbers: &[(String, Tile)], width: u16, theme: Theme) -> Vec<Line<'static>> {
    let mut rows: Vec<Line> = Vec::new();
    for (name, tile) in numbers {
        let style = ink(tile.mark).map_or(theme.strong(), |ink| theme.plate(ink));
        let pair = Line::from_iter([
            Span::styled(format!("{name}="), theme.faint()),
            Span::styled(tile.text.clone(), style),
            Span::raw("  "),
        ]);
        match rows.last_mut() {
            Some(row) if row.width() + pair.width() - 2 <= width.into() => row.extend(pair),
            _ => rows.push(pair),
        }
    }
    rows
}
