//! The keys of the mode, grouped by purpose.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::{TEXT_WIDTH, open};
use crate::app::{Group, View};
use crate::base::locale::Locale;
use crate::text::dialogs as text;
use crate::ui::Theme;
use crate::ui::screen::{Screen, row};

const KEYS_WIDTH: usize = 9;
const COLUMN_GAP: u16 = 2;

pub fn draw(screen: &mut Screen, area: Rect, view: &View) {
    let (theme, locale) = (screen.theme, screen.locale);
    let groups: Vec<_> = view.keys.groups().map(|group| lines(group, theme, locale)).collect();
    let columns =
        |split| [&groups[..split], &groups[split..]].map(|part| part.join(&Line::default()));
    let height = |columns: &[Vec<Line>; 2]| columns[0].len().max(columns[1].len());
    let columns = (1..groups.len()).map(columns).min_by_key(height).unwrap_or_default();
    let inside = open(screen, area, text::KEYS[locale], TEXT_WIDTH, height(&columns));
    let halves: [Rect; 2] = Layout::horizontal([Fill(1); 2]).spacing(COLUMN_GAP).areas(inside);
    for (half, lines) in halves.into_iter().zip(columns) {
        screen.lines(half, lines);
    }
    let border = row(inside.outer(Margin::new(0, 1)), usize::from(inside.height) + 1);
    if view.has_mouse_help {
        screen
            .widget(border, Span::styled(format!(" {} ", text::MOUSE_HELP[locale]), theme.faint()));
    }
    let commands = Span::styled(format!(" {} ", text::COMMANDS_HELP[locale]), theme.faint());
    screen.widget(row(inside.outer(Margin::new(0, 1)), 0), commands.into_right_aligned_line());
}

fn lines(group: &Group, theme: Theme, locale: Locale) -> Vec<Line<'static>> {
    let rows = group.rows.iter().map(|row| {
        let keys = row.key_names(theme.is_ascii).join(" ");
        // Keys that overrun their column need a wider gap to be told from their words.
        let gap = if keys.chars().count() > KEYS_WIDTH { "  " } else { " " };
        let keys = format!("{keys:KEYS_WIDTH$}{gap}");
        Line::from_iter([Span::styled(keys, theme.accent().bold()), Span::raw(row.help[locale])])
    });
    [Line::styled(group.title[locale], theme.strong())].into_iter().chain(rows).collect()
}
