//! The call stack, newest call first. If there is room, each call shows what it has done about
//! each direction.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::Workspace;
use crate::base::columns::left_aligned;
use crate::base::locale::{Label, Locale};
use crate::maze::{Direction, Point};
use crate::playback::{Event, Run};
use crate::search::inspect::Attempt;
use crate::text::{self, Tone, panels as words};
use crate::ui::screen::Screen;

/// For the four directions, whose names and attempts have at most five letters.
const ATTEMPTS_WIDTH: usize = 22;

pub fn draw(screen: &mut Screen, area: Rect, workspace: &Workspace) {
    let (theme, run, player) = (screen.theme, workspace.run(), &workspace.player);
    let locale = screen.locale;
    // Lines that return a YES leave the path as it is, but take their calls off the stack.
    let frames = match player.line().filter(|_| player.is_between_events()) {
        Some(line) => line.depth.map_or(0, |depth| depth + 1),
        None => run.path_len(),
    };
    let returned = match run.last_event() {
        Event::Backtrack { at, depth, .. } if !player.is_between_events() => {
            Some(call(run, at, depth))
        }
        _ => None,
    };
    if frames == 0 && returned.is_none() {
        return screen.prose(area, words::STACK_IS_EMPTY, theme.faint());
    }
    let rows = usize::from(area.height).saturating_sub(1 + usize::from(returned.is_some()));
    let shown = if frames > rows && rows > 2 { rows - 1 } else { rows.min(frames) };
    let calls: Vec<_> = (frames - shown..frames)
        .rev()
        .map(|depth| (depth, call(run, run.point_at(depth), depth)))
        .collect();
    let names =
        calls.iter().map(|(_, call)| call.as_str()).chain(returned.as_deref()).chain([words::CALL]);
    let width = names.map(str::len).max().unwrap_or(0) + 1;
    let is_wide = width + ATTEMPTS_WIDTH <= area.width.into();

    let mut head = Line::styled(format!("{:width$}", words::CALL), theme.faint());
    let directions = run.settings().order.directions().into_iter().filter(|_| is_wide);
    head.extend(directions.map(|way| column(text::direction(way), way, locale)));
    let mut lines = vec![head];
    lines.extend(returned.map(|call| {
        let remark = if is_wide { words::RETURNS[locale] } else { "×" };
        Line::styled(format!("{call:width$}{remark}"), theme.tone(Tone::Bad))
    }));
    for (depth, call) in calls {
        let style = if depth + 1 == frames { theme.strong() } else { theme.text() };
        let mut line = Line::from(Span::styled(format!("{call:width$}"), style));
        line.extend(if is_wide { attempts(run, depth, screen) } else { Vec::new() });
        lines.push(line);
    }
    lines.extend(
        (frames > shown)
            .then(|| Line::styled(words::more_frames(frames - shown).pick(locale), theme.faint())),
    );
    screen.lines(area, lines);
}

fn call(run: &dyn Run, Point { row, col }: Point, depth: usize) -> String {
    format!("walk({row}, {col}, {})", run.to_go(depth))
}

/// `word` in the column of `way`.
fn column(word: Label, way: Direction, locale: Locale) -> Span<'static> {
    Span::raw(left_aligned(word[locale], text::direction(way)[locale].width().max(4) + 1))
}

fn attempts(run: &dyn Run, depth: usize, screen: &Screen) -> Vec<Span<'static>> {
    let (theme, locale) = (screen.theme, screen.locale);
    // With no steps to go a call returns before its loop.
    if run.to_go(depth) == 0 {
        return vec![Span::styled(words::NO_STEPS_TO_GO[locale], theme.faint())];
    }
    let span = |(way, attempt)| {
        column(words::attempt(attempt), way, locale).style(match attempt {
            Attempt::Blocked(_) => theme.faint(),
            Attempt::Failed => theme.tone(Tone::Bad),
            Attempt::Taken => theme.accent().bold(),
            Attempt::Waiting => theme.text(),
        })
    };
    run.attempts(depth).into_iter().map(span).collect()
}
