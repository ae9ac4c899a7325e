//! The stack of a learner's own program, newest call first, with the arguments of each.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::Workspace;
use crate::playback::Recorded;
use crate::text::{debug, panels as words};
use crate::ui::screen::Screen;

pub fn draw(screen: &mut Screen, area: Rect, workspace: &Workspace, run: &Recorded) {
    let (theme, locale, diagnosis) = (screen.theme, screen.locale, &*run.diagnosis);
    let Some(newest) = run.moment(workspace.player.lines_run()).and_then(|it| it.call) else {
        return screen.prose(area, words::STACK_IS_EMPTY, theme.faint());
    };
    let (frames, rows) = (diagnosis.trace.depth(newest) + 1, usize::from(area.height));
    let shown = if frames > rows && rows > 1 { rows - 1 } else { rows.min(frames) };
    let calls: Vec<_> = std::iter::successors(Some(newest), |&call| diagnosis.trace.parent(call))
        .take(shown)
        .collect();
    let has_names = calls
        .iter()
        .all(|&call| debug::call(diagnosis, call, true)[locale].width() <= area.width.into());
    let line = |&call| {
        let style = if call == newest { theme.strong() } else { theme.text() };
        let shared = diagnosis
            .shared(call)
            .map(|(name, value)| Span::styled(format!("  {name}={value}"), theme.faint()));
        Line::from_iter(
            [Span::styled(debug::call(diagnosis, call, has_names).pick(locale), style)]
                .into_iter()
                .chain(shared),
        )
    };
    let more = (frames > shown)
        .then(|| Line::styled(words::more_frames(frames - shown).pick(locale), theme.faint()));
    screen.lines(area, calls.iter().map(line).chain(more));
}
