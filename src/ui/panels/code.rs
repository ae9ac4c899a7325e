//! Code: our listing, a learner's source or a lesson's, with the line that matters and the variables.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::Action;
use crate::app::presenter::{CodeLine, CodeView, LineMark, Remark, ShownVariable};
use crate::base::columns::indent;
use crate::listing::tokens;
use crate::text::{Tone, code as words};
use crate::ui::Theme;
use crate::ui::screen::{Screen, Target, row, styled_lines};

/// A panel of at most this many rows keeps only one row for the variables.
const LOW_PANEL: u16 = 8;
const MAX_ROWS_OF_A_LINE: usize = 3;

pub fn draw(screen: &mut Screen, area: Rect, code: &CodeView) {
    let mut setting = Typesetting::of(code, area.width, screen.theme);
    let kept = if area.height > LOW_PANEL { code.variable_rows } else { code.variable_rows.min(1) };
    let rows = usize::from(area.height).saturating_sub(kept);

    let mut y = 0;
    let shown = window(code, rows, |index| setting.rows_of(index).len());
    setting.fit_margin(shown.clone());
    for index in shown {
        let line = &code.lines[index];
        screen.widget(row(area, y), setting.gutter_of(index));
        let pieces = setting.rows_of(index);
        let last = y + pieces.len().saturating_sub(1);
        for piece in pieces {
            let whole = row(area, y);
            let place =
                Rect { x: whole.x + setting.gutter as u16, width: setting.room as u16, ..whole };
            screen.widget(place, &piece);
            let remark = line.remark.filter(|_| y == last).map(|it| remark(it, screen));
            let ending = match piece.width() > setting.room {
                true => Some(Span::styled("…", screen.theme.strong())),
                false => remark.filter(|remark| piece.width() + remark.width() < setting.room),
            };
            screen.widget(place, Line::from_iter(ending).right_aligned());
            if matches!(line.mark, Some(LineMark::Running | LineMark::Cursor)) {
                screen.highlight(whole);
            }
            if code.is_pickable {
                screen.targets.add(whole, Target::Button(Action::Pick(index)));
            }
            y += 1;
        }
    }
    let variables = variables(&code.variables, area.width, screen);
    let gap = usize::from(y + variables.len() < area.height.into());
    for (index, line) in variables.into_iter().enumerate() {
        screen.widget(row(area, y + gap + index), line);
    }
}

/// The code, set in a panel of some width.
struct Typesetting<'a> {
    code: &'a CodeView,
    theme: Theme,
    /// The columns of a line's number.
    digits: usize,
    /// The columns before a line's text, and those that are left for it.
    gutter: usize,
    room: usize,
    /// A narrow panel halves the indents.
    is_halved: bool,
    /// The spaces that are taken off the start of each line.
    margin: usize,
}

impl<'a> Typesetting<'a> {
    fn of(code: &'a CodeView, width: u16, theme: Theme) -> Self {
        let digits = code.lines.len().to_string().len().max(2);
        // The pointer comes before the number, and a space after it.
        let gutter = 1 + digits + usize::from(code.can_suspect) + 1;
        let room = usize::from(width).saturating_sub(gutter);
        let function = code.lines.get(code.function.clone()).unwrap_or_default();
        let texts = || function.iter().map(|line| &line.text).filter(|it| !it.trim().is_empty());
        let is_halved = !code.keeps_indents
            && texts().any(|text| text.width() > room + code.margin)
            && texts().all(|text| indent(text).is_multiple_of(4));
        Self { code, theme, digits, gutter, room, is_halved, margin: code.margin }
    }

    /// Where indents mean something, no line loses more of its own than any other, and none loses any
    /// unless the room is needed.
    fn fit_margin(&mut self, shown: Range<usize>) {
        const REMARK: usize = 8;
        let texts =
            self.code.lines[shown].iter().map(|line| &line.text).filter(|it| !it.trim().is_empty());
        let function = self.code.lines.get(self.code.function.clone()).unwrap_or_default();
        if self.code.keeps_indents {
            let fits = function.iter().all(|line| line.text.width() + REMARK <= self.room);
            let least = texts.map(|text| indent(text)).fold(self.margin, usize::min);
            self.margin = if fits { 0 } else { least };
        }
    }

    fn gutter_of(&self, index: usize) -> Span<'static> {
        let line = &self.code.lines[index];
        let pointer = match line.mark {
            Some(LineMark::Wrong) => '×',
            Some(_) => '▶',
            None => ' ',
        };
        let (suspicion, style) = match line.is_suspect {
            true => ("!", self.theme.tone(Tone::Bad).bold()),
            false => ("", self.style_of_mark(line).unwrap_or(self.theme.faint())),
        };
        Span::styled(format!("{pointer}{:1$}{suspicion}", index + 1, self.digits), style)
    }

    /// The one style of a line that a lesson has marked. Any other is coloured by its tokens.
    fn style_of_mark(&self, line: &CodeLine) -> Option<Style> {
        match line.mark? {
            LineMark::Running => None,
            LineMark::Cursor => Some(self.theme.faint()),
            LineMark::Right => Some(self.theme.tone(Tone::Good).bold()),
            LineMark::Wrong => Some(self.theme.tone(Tone::Bad).bold()),
        }
    }

    /// A line that matters is wrapped, with its later rows indented further. Any other is one row.
    fn rows_of(&self, index: usize) -> Vec<Line<'static>> {
        let line = &self.code.lines[index];
        let text = line.text.trim();
        let depth = indent(&line.text).saturating_sub(self.margin);
        let deepest = if self.code.keeps_indents { self.room * 3 / 4 } else { self.room / 2 };
        let depth = if self.is_halved { depth / 2 } else { depth }.min(deepest);
        let styled = |(piece, token)| {
            (piece, self.style_of_mark(line).unwrap_or_else(|| self.theme.token(token)))
        };
        let pieces: Vec<_> = tokens(text, self.code.comment).into_iter().map(styled).collect();

        let matters = line.mark.is_some() || line.is_suspect;
        let mut rows = if matters && depth + text.width() > self.room {
            styled_lines(&pieces, self.room.saturating_sub(depth + 2) as u16)
        } else {
            let span = |(piece, style): (&str, Style)| Span::styled(piece.to_owned(), style);
            vec![pieces.into_iter().map(span).collect()]
        };
        if rows.len() > MAX_ROWS_OF_A_LINE {
            rows.truncate(MAX_ROWS_OF_A_LINE);
            rows[MAX_ROWS_OF_A_LINE - 1].push_span(Span::styled("…", self.theme.strong()));
        }
        for (number, row) in rows.iter_mut().enumerate() {
            let hanging = if number > 0 { 2 } else { 0 };
            row.spans.insert(0, Span::raw(" ".repeat(depth + hanging)));
        }
        rows
    }
}

/// The lines that fill `rows`: all if they fit, or else those nearest to the focus, first in its
/// function and then in the function's surroundings.
fn window(code: &CodeView, rows: usize, height: impl Fn(usize) -> usize) -> Range<usize> {
    let all = 0..code.lines.len();
    if all.len() <= rows && all.clone().map(&height).sum::<usize>() <= rows {
        return all;
    }
    let mut shown = code.focus..code.focus + 1;
    let mut used = height(code.focus);
    for bounds in [&code.function, &code.surroundings] {
        loop {
            let neighbours = shown.start.checked_sub(1).into_iter().chain([shown.end]);
            let allowed = neighbours.filter(|index| bounds.contains(index));
            let Some(next) = allowed.min_by_key(|index| index.abs_diff(code.focus)) else { break };
            used += height(next);
            if used > rows {
                return shown;
            }
            shown = shown.start.min(next)..shown.end.max(next + 1);
        }
    }
    shown
}

fn remark(remark: Remark, screen: &Screen) -> Span<'static> {
    let theme = screen.theme;
    let (label, style) = match remark {
        Remark::Outcome(is_true) => (words::outcome(is_true), theme.strong()),
        Remark::Bug => (words::BUG, theme.badge(Tone::Bad)),
        Remark::Rule(name) => (name, theme.cut()),
        Remark::Part(name) => (name, theme.tone(Tone::Good)),
    };
    Span::styled(label[screen.locale], style)
}

/// In as many rows of `width` as they need.
fn variables(variables: &[ShownVariable], width: u16, screen: &Screen) -> Vec<Line<'static>> {
    let theme = screen.theme;
    let mut rows: Vec<Line> = Vec::new();
    for ShownVariable { name, value, is_new } in variables {
        let style = if *is_new { theme.accent().bold() } else { theme.strong() };
        let pair = Line::from_iter([
            Span::styled(format!(" {name}="), theme.faint()),
            Span::styled(format!("{} ", value[screen.locale]), style),
        ]);
        // The space after the last value may be cut.
        match rows.last_mut() {
            Some(row) if row.width() + pair.width() - 1 <= width.into() => row.extend(pair),
            _ => rows.push(pair),
        }
    }
    rows
}
