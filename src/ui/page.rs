//! The words of a lesson's page, with its choices or the line for a number.

use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Theme;
use super::screen::{Screen, Target, row, wrap};
use crate::app::Action;
use crate::base::locale::Locale;
use crate::text::Tone;
use crate::text::lesson::{PageText, Voice};

/// A longer line is hard to read.
const TEXT_WIDTH: u16 = 68;

/// A line, and the choice that each of its spans stands for.
pub type Row = (Line<'static>, Vec<usize>);

pub fn rows(page: &PageText, width: u16, theme: Theme, locale: Locale) -> Vec<Row> {
    let mut rows = Vec::new();
    for (text, voice) in &page.paragraphs {
        let style = match voice {
            Voice::Plain => theme.text(),
            Voice::Question => theme.strong(),
            Voice::Right => theme.tone(Tone::Good).bold(),
            Voice::Wrong => theme.tone(Tone::Bad).bold(),
            Voice::Command => theme.accent(),
        };
        rows.extend(
            wrap(&text[locale], width)
                .into_iter()
                .map(|line| (Line::styled(line, style), Vec::new())),
        );
    }
    for (index, (choice, is_tried)) in page.choices.iter().enumerate() {
        let label = if *is_tried { "×".into() } else { (index + 1).to_string() };
        for text in wrap(&format!("[{label}] {}", choice[locale]), width) {
            let has_room = |line: &Line| line.width() + text.width() <= width.into();
            if page.is_stacked
                || rows.last().is_none_or(|(line, choices)| choices.is_empty() || !has_room(line))
            {
                rows.push(Row::default());
            }
            if let Some((line, choices)) = rows.last_mut() {
                line.push_span(Span::styled(
                    text + "   ",
                    if *is_tried { theme.faint() } else { theme.accent() },
                ));
                choices.push(index);
            }
        }
    }
    rows.extend(page.entry.iter().map(|typed| {
        let entry = [
            Span::styled("▶ ", theme.accent()),
            Span::styled(typed.clone(), theme.strong()),
            Span::styled(" ", theme.badge(Tone::Plain)),
        ];
        (Line::from_iter(entry), Vec::new())
    }));
    let reply = page.reply.iter().flat_map(|reply| wrap(&reply[locale], width));
    rows.extend(reply.map(|line| (Line::styled(line, theme.tone(Tone::Bad).bold()), Vec::new())));
    rows
}

pub fn put(screen: &mut Screen, area: Rect, rows: &[Row]) {
    for (index, (line, choices)) in rows.iter().enumerate() {
        let mut place = row(area, index);
        screen.widget(place, line);
        for (span, &choice) in line.spans.iter().zip(choices) {
            place.width = span.width() as u16;
            screen.targets.add(place, Target::Button(Action::Pick(choice)));
            place.x = place.right();
        }
    }
}

/// A page that is only text, in the middle of `area`.
pub fn alone(screen: &mut Screen, area: Rect, page: &PageText) {
    let wrapped = |width| rows(page, area.width.min(width), screen.theme, screen.locale);
    let is_too_long = wrapped(TEXT_WIDTH).len() > area.height.into();
    let width = if is_too_long { area.width } else { TEXT_WIDTH };
    let rows = wrapped(width);
    put(screen, area.centered(Length(width), Length(rows.len() as u16)), &rows);
}
