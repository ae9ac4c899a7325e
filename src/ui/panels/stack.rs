//! The call stack, newest call first, with what each has tried and will try.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::Workspace;
use crate::search::inspect::Attempt;
use crate::text::arrow;
use crate::text::{Tone, panels as label};
use crate::ui::screen::Screen;

pub fn draw(screen: &mut Screen, area: Rect, workspace: &Workspace) {
    let (theme, search) = (screen.theme, workspace.player.run());
    let (frames, rows) = (search.path_len(), usize::from(area.height));
    if frames == 0 {
        return screen.prose(area, label::STACK_IS_EMPTY, theme.faint());
    }
    let shown = if frames > rows && rows > 2 { rows - 1 } else { rows.min(frames) };
    let call =
        |depth| format!("walk({},{})", search.point_at(depth), workspace.puzzle().steps - depth);
    let depths = (frames - shown..frames).rev();
    let width = depths.clone().map(|depth| call(depth).len()).max().unwrap_or(0);
    let lines = depths.map(|depth| {
        let style = if depth + 1 == frames { theme.strong() } else { theme.text() };
        let mut line = Line::from(Span::styled(format!("{:width$} ", call(depth)), style));
        // With no steps left a call returns before its loop.
        if depth == workspace.puzzle().steps {
            return line + Span::styled(label::NO_STEPS_LEFT, theme.faint());
        }
        for (direction, attempt) in search.attempts(depth) {
            let style = match attempt {
                Attempt::Blocked(_) => theme.faint(),
                Attempt::Failed => theme.tone(Tone::Bad),
                Attempt::Taken => theme.accent().bold(),
                Attempt::Waiting => theme.text(),
            };
            let text = format!("{}{:5}", arrow(direction), label::attempt(attempt));
            line.push_span(Span::styled(text, style));
        }
        line
    });
    let more = Line::styled(label::more_frames(frames - shown), theme.faint());
    screen.lines(area, lines.chain((frames > shown).then_some(more)));
}
