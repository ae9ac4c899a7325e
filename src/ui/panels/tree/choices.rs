//! The nodes of a tree that has no maze. Each is the choice that leads to it.
//!
//! ```text
//! start ┬ 4 ┬ 7 ─ 9 ★ [4, 7, 9]
//!       │   ╰ 9 × dead end
//!       ╰ 7 × cut by line 8
//! ```

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::columns::Columns;
use super::sketch::{Sketch, Twig};
use crate::app::Workspace;
use crate::app::presenter::Choice;
use crate::base::columns::shortened;
use crate::playback::Event;
use crate::playback::tree::Tree;
use crate::ui::screen::Screen;
use crate::ui::theme::Ink;

const MAX_CHOICE_WIDTH: usize = 12;
/// What is kept after the head, for how its branch ends.
const ENDING_WIDTH: usize = 9;

/// A tree has a space at each side of its choices if it then fits, going by its first choice.
fn is_padded(workspace: &Workspace, area: Rect) -> bool {
    let presenter = &workspace.presenter;
    let first =
        presenter.total_calls().filter(|&calls| calls > 1).and_then(|_| presenter.choice(2));
    let width = first.map_or(1, |choice| choice.label.en.width());
    (width + 3) * workspace.run().depth_limit() + 2 * ENDING_WIDTH <= area.width.into()
}

/// Each depth is as wide as its widest choice on show. The root stays in view as long as the head fits.
pub fn columns(tree: &Tree, workspace: &Workspace, area: Rect) -> Columns {
    let run = workspace.run();
    let room = usize::from(area.width).saturating_sub(ENDING_WIDTH);
    let head = match run.last_event() {
        Event::Call { depth, .. } | Event::Return { depth, .. } => depth,
        Event::Start | Event::End { .. } => run.path_len().saturating_sub(1),
    };
    // No depth is narrower than 3, and the first must be on the path.
    let deepest_first = run.path_len().saturating_sub(1);
    let nearest = head.saturating_sub(room / 3).min(deepest_first);
    let sketch = Sketch::of(tree, run, nearest..=head + room / 3, area.height.into());
    let around = 2 + usize::from(is_padded(workspace, area));
    let mut widths = vec![1 + around; head + room / 3 + 1 - nearest];
    for twig in sketch.shown.iter().map(|&at| &sketch.twigs[at]) {
        let choice = twig.node.and_then(|node| workspace.presenter.choice(node.number));
        let label = choice.map_or(0, |it| it.label[workspace.display.locale].width());
        let width = &mut widths[twig.depth - nearest];
        *width =
            (label.min(MAX_CHOICE_WIDTH) + if twig.depth == 0 { 2 } else { around }).max(*width);
    }

    let fits =
        |first: usize| widths[first - nearest..=head - nearest].iter().sum::<usize>() <= room + 2;
    // With many depths in view, it scrolls by several at a time.
    let step = (room / 12).min(room / widths[head - nearest] / 3).max(1);
    let mut firsts = (nearest..deepest_first).filter(|first| first.is_multiple_of(step));
    let first = firsts.find(|&first| fits(first)).unwrap_or(deepest_first);
    widths.drain(..first - nearest);
    let mut used = 0;
    let count = widths.iter().take_while(|&&width| {
        used += width;
        used <= room + 2
    });
    widths.truncate(count.count().max(head + 1 - first));
    Columns { first, widths }
}

/// A choice, and a line from it to the end of `width` if the tree goes on.
pub fn node(
    twig: &Twig,
    choice: &Choice,
    workspace: &Workspace,
    width: usize,
    area: Rect,
    screen: &Screen,
) -> Line<'static> {
    let theme = screen.theme;
    let run = workspace.run();
    let style = match run.last_event() {
        Event::Call { .. } if twig.is_latest(run) => theme.plate(Ink::Head),
        _ if choice.succeeds && twig.is_latest(run) => theme.gold().reversed(),
        _ if choice.succeeds && !twig.is_on_path() => theme.gold(),
        _ if twig.is_latest(run) => theme.plate(Ink::GivenUp),
        _ if twig.is_on_path() && theme.is_mono() => theme.strong().underlined(),
        _ if twig.is_on_path() => theme.accent().bold(),
        _ => theme.faint(),
    };
    let is_padded = is_padded(workspace, area);
    let space = if is_padded && twig.depth > 0 { " " } else { "" };
    let label = shortened(&choice.label[screen.locale], MAX_CHOICE_WIDTH);
    let mut line = Line::from_iter([Span::styled(space, theme.text()), Span::styled(label, style)]);
    if choice.has_result {
        line.push_span(Span::styled("★", theme.gold()));
    } else if !twig.children.is_empty() && is_padded {
        line.push_span(Span::styled(" ", theme.text()));
    }
    if !twig.children.is_empty() {
        let style = if twig.is_on_path() { theme.accent() } else { theme.border() };
        line.push_span(Span::styled("─".repeat(width.saturating_sub(line.width())), style));
    }
    line
}
