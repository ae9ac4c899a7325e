//! The ladder: visits as each rule is added, on a log scale.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::bar;
use crate::app::Workspace;
use crate::text::{Tone, panels as label};
use crate::ui::screen::Screen;

const NAME_WIDTH: usize = 11;

pub fn draw(screen: &mut Screen, area: Rect, workspace: &Workspace) {
    let (theme, rungs) = (screen.theme, &workspace.ladder.rungs);
    let height = |visits: u64| (visits as f64 + 1.0).ln();
    let tallest = height(rungs.iter().map(|rung| rung.visits).fold(1, u64::max));
    let has_two_rows = usize::from(area.height) >= 2 * rungs.len();
    let mut lines = vec![Line::styled(label::LADDER_HEAD, theme.faint())];
    let count = |index: usize| match workspace.ladder.is_settled(index) {
        true => label::rung_visits(rungs[index]),
        false => "…".into(),
    };
    let count_width = (0..rungs.len()).map(|index| count(index).len()).max().unwrap_or(0) + 1;
    let bar_width = usize::from(area.width).saturating_sub(NAME_WIDTH + count_width);
    for (index, &rung) in rungs.iter().enumerate() {
        let style = if rung.is_finished { theme.accent() } else { theme.tone(Tone::Bad) };
        lines.push(Line::from_iter([
            Span::raw(format!("{:NAME_WIDTH$}", label::rung_name(rung))),
            Span::styled(bar(height(rung.visits) / tallest, bar_width), style),
            Span::raw(format!("{:>count_width$}", count(index))),
        ]));
        lines.extend(has_two_rows.then(Line::default));
    }
    screen.lines(area, lines);
}
