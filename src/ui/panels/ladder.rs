//! The ladder: visits as each rule is added, on a log scale. The rules that are on are ticked.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{bar, tick};
use crate::app::Workspace;
use crate::base::columns::{left_aligned, right_aligned};
use crate::search::Rules;
use crate::text::{Tone, panels as text};
use crate::ui::screen::Screen;

const NAME_WIDTH: usize = 15;

pub fn draw(screen: &mut Screen, area: Rect, workspace: &Workspace) {
    let (theme, locale) = (screen.theme, screen.locale);
    // In a race, the rule keys change the last lane.
    let on = workspace.lanes().pop().unwrap_or_default().rules;
    let rungs: Vec<_> = workspace.ladder.rungs().collect();
    let count = |&(rung, is_counted)| {
        if is_counted { text::rung_visits(rung).pick(locale) } else { "…".into() }
    };
    let count_width = rungs.iter().map(|rung| count(rung).width()).max().unwrap_or(0) + 1;
    let bar_width = usize::from(area.width).saturating_sub(NAME_WIDTH + count_width);
    let height = |visits: u64| (visits as f64 + 1.0).ln();
    let tallest = height(rungs.iter().map(|(rung, _)| rung.visits).fold(1, u64::max));
    let is_spaced = usize::from(area.height) > 2 * rungs.len() + 1;

    let mut lines = vec![Line::styled(text::LADDER_HEAD[locale], theme.faint())];
    for entry @ &(rung, _) in &rungs {
        let is_on = rung.added.map_or(on == Rules::NONE, |rule| on.has(rule));
        let name = format!("{} {}", tick(is_on), text::rung_name(rung)[locale]);
        let colour = if rung.is_finished { theme.accent() } else { theme.tone(Tone::Bad) };
        let style = if is_on { theme.strong() } else { theme.text() };
        lines.extend(is_spaced.then(Line::default));
        lines.push(Line::from_iter([
            Span::styled(left_aligned(&name, NAME_WIDTH), style),
            Span::styled(bar(height(rung.visits) / tallest, bar_width), colour),
            Span::styled(right_aligned(&count(entry), count_width), style),
        ]));
    }
    lines.extend((usize::from(area.height) > lines.len() + 1).then(Line::default));
    lines.push(Line::styled(text::LADDER_TICKS[locale], theme.faint()));
    screen.lines(area, lines);
}
