//! How many routes there are for each T. Every other row is empty: the parity rule, seen in data.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::bar;
use crate::app::{Action, Workspace};
use crate::solve::Count;
use crate::text::{self, panels as words};
use crate::ui::screen::{Screen, Target, row};

pub fn draw(screen: &mut Screen, area: Rect, workspace: &Workspace) {
    let (theme, steps) = (screen.theme, workspace.puzzle().steps);
    let counts = match workspace.solver.counts() {
        None => return screen.prose(area, words::COUNTING, theme.faint()),
        Some(Err(why)) => return screen.prose(area, words::cannot_count(*why), theme.text()),
        Some(Ok(counts)) => counts,
    };
    screen.widget(
        row(area, 0),
        Line::styled(words::routes_head(counts).pick(screen.locale), theme.faint()),
    );
    let lengths = || counts.iter().map(|(length, _)| length).chain([steps]);
    let (least, most) = (lengths().min().unwrap_or(0), lengths().max().unwrap_or(0));
    let rows = usize::from(area.height.saturating_sub(1));
    let last = steps.saturating_add(rows / 2).max(least.saturating_add(rows.max(1) - 1)).min(most);
    let shown = last.saturating_sub(rows.max(1) - 1).max(least)..=last;

    let peak = counts.peak();
    let (digits, count_width) = (last.to_string().len(), brief(&peak).len() + 1);
    let bar_width = usize::from(area.width).saturating_sub(digits + 2 + count_width);
    for (place, length) in area.rows().skip(1).zip(shown) {
        let count = counts.get(length).cloned().unwrap_or_default();
        let (marker, style) = match counts.get(length) {
            _ if length == steps => ('▶', theme.highlight()),
            Some(_) => (' ', theme.text()),
            None => (' ', theme.faint()),
        };
        let line = [
            Span::styled(format!("{marker}{length:digits$} "), style),
            Span::styled(bar(count.share_of(&peak), bar_width), theme.accent()),
            Span::styled(format!("{:>count_width$}", brief(&count)), style),
        ];
        screen.widget(place, Line::from_iter(line));
        screen.targets.add(place, Target::Button(Action::SetSteps(length)));
    }
}

/// In full up to 12 digits, and then as `1.23e15`, padded to the same width.
fn brief(count: &Count) -> String {
    match count.to_string() {
        digits if digits.len() <= 12 => text::grouped(digits),
        digits => {
            format!("{:>15}", format!("{}.{}e{}", &digits[..1], &digits[1..3], digits.len() - 1))
        }
    }
}
