//! The surface that panels draw on. It clips everything, so no size can make a panel panic, and it
//! remembers what can be clicked.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::geometry::Geometry;
use super::theme::{Theme, ascii};
use crate::app::Action;
use crate::base::columns;
use crate::base::locale::{Locale, Text};
use crate::playback::Move;

pub struct Screen<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub locale: Locale,
    pub targets: Targets,
}

/// What the mouse can reach in a drawn frame.
#[derive(Default)]
pub struct Targets(Vec<(Rect, Target)>);

pub enum Target {
    Button(Action),
    Maze(Geometry),
    /// The step at its right end.
    Timeline(u64),
}

impl Targets {
    pub fn add(&mut self, area: Rect, target: Target) {
        self.0.push((area, target));
    }

    /// What a press, or a drag, at this place asks for.
    pub fn action_at(&self, at: Position, is_drag: bool) -> Option<Action> {
        let (area, target) = self.0.iter().rfind(|(area, _)| area.contains(at))?;
        match target {
            Target::Button(action) => (!is_drag).then_some(*action),
            Target::Maze(geometry) if is_drag => geometry.cell_at(at).map(Action::Drag),
            Target::Maze(geometry) => geometry.cell_at(at).map(Action::Press),
            Target::Timeline(last) => {
                let along = u128::from(at.x - area.x) * u128::from(last - 1);
                let step = 1 + along.div_ceil(u128::from(area.width.max(2) - 1));
                Some(Action::Move(Move::To(step as u64)))
            }
        }
    }
}

/// Row `index` of `area`, which is empty if there is no such row.
pub fn row(area: Rect, index: usize) -> Rect {
    let is_inside = index < area.height.into();
    if is_inside { Rect { y: area.y + index as u16, height: 1, ..area } } else { Rect::ZERO }
}

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    columns::wrap(text, width.into())
}

/// Wraps `pieces` as one text, in which each keeps its style.
pub fn styled_lines(pieces: &[(&str, Style)], width: u16) -> Vec<Line<'static>> {
    let whole: String = pieces.iter().map(|(text, _)| *text).collect();
    let mut end = 0;
    let line = |text: String| {
        let start = end + whole[end..].find(&text).unwrap_or(0);
        end = start + text.len();
        let mut piece_end = 0;
        let part = |&(piece, style): &(&str, Style)| {
            let from = piece_end.clamp(start, end);
            piece_end += piece.len();
            Span::styled(whole[from..piece_end.clamp(start, end)].to_owned(), style)
        };
        pieces.iter().map(part).collect()
    };
    wrap(&whole, width).into_iter().map(line).collect()
}

fn is_wide(cell: &Cell) -> bool {
    cell.symbol().starts_with(columns::is_wide)
}

/// The colour is looked at first, as that is much quicker than comparing whole cells.
fn is_reset(cell: &Cell) -> bool {
    cell.bg == Color::Reset && *cell == Cell::EMPTY
}

impl Screen<'_> {
    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    pub fn put(&mut self, x: i32, y: i32, glyph: char, style: Style) {
        let (Ok(x), Ok(y)) = (u16::try_from(x), u16::try_from(y)) else { return };
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.reset();
            cell.set_char(glyph).set_style(style);
        }
    }

    pub fn blank(&mut self, area: Rect) {
        self.fill(area, ' ', self.theme.text());
    }

    pub fn fill(&mut self, area: Rect, glyph: char, style: Style) {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return;
        }
        for y in area.top()..area.bottom() {
            let first = self.buffer.index_of(area.x, y);
            for cell in &mut self.buffer.content[first..][..area.width.into()] {
                // An empty cell already shows a space, and setting a character is slow.
                *cell = Cell::EMPTY;
                if glyph != ' ' {
                    cell.set_char(glyph);
                }
                cell.set_style(style);
            }
        }
    }

    pub fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        for (row, line) in area.rows().zip(lines) {
            self.widget(row, line);
        }
    }

    pub fn prose(&mut self, area: Rect, text: impl Into<Text>, style: Style) {
        let lines = wrap(&text.into()[self.locale], area.width);
        self.lines(area, lines.into_iter().map(|line| Line::styled(line, style)));
    }

    /// `title`, and a line from it to the end of the row.
    pub fn rule(&mut self, area: Rect, mut title: Line) {
        if title.width() + 2 < area.width.into() {
            title.push_span(Span::styled("─".repeat(area.width.into()), self.theme.border()));
        }
        self.widget(area, title);
    }

    /// What is drawn over half of a Chinese character leaves the other half, which must be blanked.
    pub fn blank_half_characters(&mut self) {
        let area = self.buffer.area;
        let style = self.theme.text();
        for row in self.buffer.content.chunks_mut(area.width.max(1).into()) {
            for x in 0..row.len() {
                if is_wide(&row[x]) {
                    if row.get(x + 1).is_none_or(|next| next.symbol() != " ") {
                        row[x].set_char(' ');
                    }
                } else if is_reset(&row[x]) && (x == 0 || !is_wide(&row[x - 1])) {
                    row[x].set_style(style);
                }
            }
        }
    }

    /// Replaces the glyphs of boxes, blocks and arrows. Dots that punctuate Chinese stay.
    pub fn fall_back_to_ascii(&mut self) {
        let first = |cell: &Cell| cell.symbol().chars().next().unwrap_or(' ');
        for row in self.buffer.content.chunks_mut(self.buffer.area.width.max(1).into()) {
            let symbols = Vec::from_iter(row.iter().map(first));
            let is_chinese = |symbol: Option<&char>| symbol.copied().is_some_and(columns::is_wide);
            for (x, cell) in row.iter_mut().enumerate() {
                // A wide character has a blank cell after it.
                let before = || symbols[..x].iter().rev().skip_while(|&&it| it == '…').nth(1);
                let is_punctuation = match symbols[x] {
                    '…' => is_chinese(before()),
                    '·' => is_chinese(before()) && is_chinese(symbols.get(x + 1)),
                    _ => false,
                };
                if let Some(plain) = ascii(symbols[x]).filter(|_| !is_punctuation) {
                    cell.set_char(plain);
                }
            }
        }
    }

    /// Marks a row that has been drawn as the current one.
    pub fn highlight(&mut self, area: Rect) {
        self.buffer.set_style(area, self.theme.highlight());
    }

    /// Draws a border with a title, and returns the inside, with a space at each side.
    pub fn frame(&mut self, area: Rect, title: &str) -> Rect {
        let title = Span::styled(format!(" {title} "), self.theme.strong());
        let border = Block::bordered().border_type(BorderType::Rounded).title(title);
        self.widget(area, border.border_style(self.theme.border()));
        area.inner(Margin::new(2, 1))
    }
}
