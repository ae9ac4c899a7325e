//! The six rules: which are on, and how often each has cut.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::app::{Action, Workspace};
use crate::search::Rule;
use crate::text::{self, panels as words};
use crate::ui::screen::{Screen, Target, row};

/// Any wider, and the counts would be far from their rules.
const MAX_WIDTH: u16 = 50;

pub fn draw(screen: &mut Screen, area: Rect, workspace: &Workspace) {
    let area = Rect { width: area.width.min(MAX_WIDTH), ..area };
    let (theme, now) = (screen.theme, workspace.player.lanes()[0].now());
    let [name, count] =
        words::RULES_HEAD.map(|text| Line::styled(text[screen.locale], theme.faint()));
    screen.widget(row(area, 0), name);
    screen.widget(row(area, 0), count.right_aligned());
    let rows_each = if usize::from(area.height) > 2 * Rule::ALL.len() { 2 } else { 1 };
    for (index, &rule) in Rule::ALL.iter().enumerate() {
        let place = row(area, 1 + index * rows_each);
        let is_on = now.run.settings().rules.has(rule);
        let style = if is_on { theme.strong() } else { theme.text() };
        screen.widget(
            place,
            Line::styled(
                format!(
                    "{}  {} {}",
                    index + 1,
                    super::tick(is_on),
                    words::rule_name(rule)[screen.locale]
                ),
                style,
            ),
        );
        screen.targets.add(place, Target::Button(Action::Toggle(rule)));
        if is_on {
            let refusals = u64::from(now.run.refusal() == Some(rule));
            let cuts = rule.reason().map_or(refusals, |reason| now.tallies.backtracks_for(reason));
            screen.widget(place, Line::raw(text::grouped(cuts)).right_aligned());
        }
        if rows_each == 2 {
            let summary = format!("{:7}{}", "", words::rule_summary(rule)[screen.locale]);
            screen.widget(row(area, 2 + index * 2), Line::styled(summary, theme.faint()));
        }
    }
}
