//! A learner's own source, with the line that has just run and their variables.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::Workspace;
use crate::base::printable::printable;
use crate::diagnose::maze::Diagnosis;
use crate::listing::tokens;
use crate::playback::{Moment, Recorded};
use crate::program::source::Language;
use crate::text::{self, Tone};
use crate::ui::Theme;
use crate::ui::screen::{Screen, row, styled_lines};

/// The pointer, the mark of a suspect line, and a space after the number.
const GUTTER: usize = 3;
const VARIABLE_ROWS: usize = 2;

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

fn digits(diagnosis: &Diagnosis) -> usize {
    diagnosis.code.lines.len().to_string().len()
}

/// The columns and the rows that would show all of the search's function.
pub fn size(diagnosis: &Diagnosis) -> (u16, u16) {
    let (code, lines) = (&diagnosis.code, diagnosis.code.lines_of(diagnosis.function));
    let widest = lines.clone().map(|line| code.line(line).width()).max().unwrap_or(0);
    let width = widest - indent(code.line(*lines.start())) + GUTTER + digits(diagnosis);
    let rows = lines.count() + 3 + VARIABLE_ROWS;
    (width.min(100) as u16, rows.min(100) as u16)
}

pub fn draw(screen: &mut Screen, area: Rect, workspace: &Workspace, run: &Recorded) {
    let (theme, diagnosis, code) = (screen.theme, &*run.diagnosis, &run.diagnosis.code);
    let Some(moment) = run.moment(workspace.player.lines_run()) else {
        return screen.prose(area, text::debug::NO_LINES, theme.faint());
    };
    let site = &code.outline[moment.ran.site];
    let function = code.lines_of(Some(site.function));
    let gutter = GUTTER + digits(diagnosis);
    let room = usize::from(area.width).saturating_sub(gutter);

    // A narrow panel halves the indents.
    let margin = indent(code.line(*function.start()));
    let texts = || function.clone().map(|line| code.line(line)).filter(|it| !it.trim().is_empty());
    let is_halved = texts().any(|text| text.width() > room + margin)
        && texts().all(|text| indent(text).is_multiple_of(4));
    let suspects = diagnosis.fault.as_ref().map_or(&[][..], |fault| &fault.pointer.lines);
    // The lines that matter are wrapped, and the rest are cut.
    let rows_of = |line: usize| {
        let depth = indent(code.line(line)).saturating_sub(margin) >> usize::from(is_halved);
        let text = " ".repeat(depth.min(room / 2)) + code.line(line).trim();
        let matters = line == site.line || suspects.contains(&line);
        wrapped(&text, if matters { room } else { usize::MAX }, diagnosis, theme)
    };
    let variables = variables(&moment, area.width, theme);
    let reserved = if area.height > 8 { VARIABLE_ROWS } else { 1 };
    let rows = usize::from(area.height).saturating_sub(reserved);

    let mut y = 0;
    for line in window(site.line, &function, code.lines.len(), rows, |line| rows_of(line).len()) {
        let (is_current, is_suspect) = (line == site.line, suspects.contains(&line));
        let (pointer, mark) =
            (if is_current { '▶' } else { ' ' }, if is_suspect { '!' } else { ' ' });
        let style = if is_suspect { theme.tone(Tone::Bad).bold() } else { theme.faint() };
        let number = format!("{pointer}{line:width$}{mark}", width = digits(diagnosis));
        screen.widget(row(area, y), Span::styled(number, style));
        let pieces = rows_of(line);
        for (index, piece) in pieces.iter().enumerate() {
            let whole = row(area, y);
            let place = Rect { x: whole.x + gutter as u16, width: room as u16, ..whole };
            screen.widget(place, piece);
            let outcome = moment.ran.outcome.filter(|_| is_current && index + 1 == pieces.len());
            let remark = match outcome.map(|it| text::code::outcome(it)[screen.locale]) {
                _ if piece.width() > room => "…",
                Some(outcome) if piece.width() + outcome.width() < room => outcome,
                _ => "",
            };
            screen.widget(place, Line::from(Span::styled(remark, theme.strong())).right_aligned());
            if is_current {
                screen.highlight(whole);
            }
            y += 1;
        }
    }
    y += usize::from(y + variables.len() < area.height.into());
    for (index, line) in variables.into_iter().enumerate() {
        screen.widget(row(area, y + index), line);
    }
}

/// The lines that fill `rows`, spreading out from `current`: first in its function, then in the file.
fn window(
    current: usize,
    function: &RangeInclusive<usize>,
    last: usize,
    rows: usize,
    height: impl Fn(usize) -> usize,
) -> RangeInclusive<usize> {
    let (mut from, mut to, mut used) = (current, current, height(current));
    for bounds in [function.clone(), 1..=last] {
        loop {
            let near =
                [from.saturating_sub(1), to + 1].into_iter().filter(|line| bounds.contains(line));
            let Some(next) = near.min_by_key(|line| line.abs_diff(current)) else { break };
            used += height(next);
            if used > rows {
                return from..=to;
            }
            (from, to) = (from.min(next), to.max(next));
        }
    }
    from..=to
}

/// In colour, and in at most three rows, of which the later are indented further.
fn wrapped(text: &str, width: usize, diagnosis: &Diagnosis, theme: Theme) -> Vec<Line<'static>> {
    let comment = if diagnosis.code.language == Language::Python { "#" } else { "//" };
    let styled = |(piece, token)| (piece, theme.token(token));
    let pieces: Vec<_> = tokens(text.trim_start(), comment).into_iter().map(styled).collect();
    let room =
        if text.width() <= width { usize::MAX } else { width.saturating_sub(indent(text) + 2) };
    let mut lines = styled_lines(&pieces, room.try_into().unwrap_or(u16::MAX));
    lines.truncate(3);
    for (index, line) in lines.iter_mut().enumerate() {
        line.spans.insert(0, Span::raw(" ".repeat(indent(text) + 2 * index.min(1))));
    }
    lines
}

fn variables(moment: &Moment, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let mut lines = vec![Line::default()];
    for shown in &moment.variables {
        let style = if shown.is_new { theme.accent().bold() } else { theme.strong() };
        let pair = [
            Span::styled(format!(" {}=", printable(&shown.name)), theme.faint()),
            Span::styled(format!("{} ", shown.value), style),
        ];
        let needed = pair.iter().map(Span::width).sum::<usize>() - 1;
        if lines.last().is_some_and(|line| line.width() > 0 && line.width() + needed > width.into())
        {
            lines.push(Line::default());
        }
        lines.last_mut().into_iter().for_each(|line| line.extend(pair.clone()));
    }
    lines
}
