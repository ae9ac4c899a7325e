//! The call stack, newest call first, with what is known of each call.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::presenter::{FrameDetail, Stack, StackFrame};
use crate::base::columns::left_aligned;
use crate::base::locale::{Label, Locale};
use crate::maze::Direction;
use crate::search::inspect::Attempt;
use crate::text::{self, Tone, panels as words};
use crate::ui::screen::Screen;

/// For the four directions, whose names and attempts have at most five letters.
const ATTEMPTS_WIDTH: usize = 22;

pub fn draw(screen: &mut Screen, area: Rect, stack: &Stack) {
    let (theme, locale) = (screen.theme, screen.locale);
    if stack.calls == 0 && stack.returned.is_none() {
        return screen.prose(area, words::STACK_IS_EMPTY, theme.faint());
    }
    let is_table = !stack.directions.is_empty();
    let other_rows = usize::from(is_table) + usize::from(stack.returned.is_some());
    let rows = usize::from(area.height).saturating_sub(other_rows);
    // The last row counts the calls that do not fit.
    let shown = if stack.calls > rows && rows > 1 { rows - 1 } else { rows.min(stack.calls) };
    let frames = &stack.frames[..shown];

    let is_narrow = frames.iter().any(|frame| frame.call[locale].width() > area.width.into());
    let name = |frame: &StackFrame| {
        let call = if is_narrow { &frame.short_call } else { &frame.call };
        call[locale].clone()
    };
    let names = frames.iter().map(name).chain(stack.returned.clone()).chain([words::CALL.into()]);
    let width = if is_table { names.map(|name| name.width()).max().unwrap_or(0) + 1 } else { 0 };
    let has_details = !is_table || width + ATTEMPTS_WIDTH <= area.width.into();

    let mut lines = Vec::new();
    if is_table {
        let mut heading = Line::styled(format!("{:width$}", words::CALL), theme.faint());
        let directions = stack.directions.iter().filter(|_| has_details);
        heading.extend(directions.map(|&way| column(text::direction(way), way, locale)));
        lines.push(heading);
    }
    if let Some(call) = &stack.returned {
        let remark = if has_details { words::RETURNS[locale] } else { "×" };
        lines.push(Line::styled(format!("{call:width$}{remark}"), theme.tone(Tone::Bad)));
    }
    for (age, frame) in frames.iter().enumerate() {
        let style = if age == 0 { theme.strong() } else { theme.text() };
        let mut line = Line::from(Span::styled(format!("{:width$}", name(frame)), style));
        if has_details {
            line.extend(detail(&frame.detail, screen));
        }
        lines.push(line);
    }
    if stack.calls > shown {
        let more = words::more_frames(stack.calls - shown);
        lines.push(Line::styled(more.pick(locale), theme.faint()));
    }
    screen.lines(area, lines);
}

/// `word` in the column of `way`.
fn column(word: Label, way: Direction, locale: Locale) -> Span<'static> {
    Span::raw(left_aligned(word[locale], text::direction(way)[locale].width().max(4) + 1))
}

fn detail(detail: &FrameDetail, screen: &Screen) -> Vec<Span<'static>> {
    let (theme, locale) = (screen.theme, screen.locale);
    let attempt = |&(way, attempt): &(Direction, Attempt)| {
        column(words::attempt(attempt), way, locale).style(match attempt {
            Attempt::Blocked(_) => theme.faint(),
            Attempt::Failed => theme.tone(Tone::Bad),
            Attempt::Taken => theme.accent().bold(),
            Attempt::Waiting => theme.text(),
        })
    };
    let variable =
        |(name, value): &(String, String)| Span::styled(format!("  {name}={value}"), theme.faint());
    match detail {
        FrameDetail::Attempts(attempts) => attempts.iter().map(attempt).collect(),
        FrameDetail::Note(note) => vec![Span::styled(note[locale], theme.faint())],
        FrameDetail::Variables(variables) => variables.iter().map(variable).collect(),
    }
}
