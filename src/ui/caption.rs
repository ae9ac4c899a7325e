//! Under the board: what just happened, or the page of a lesson.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::screen::{Screen, row, styled_lines};
use super::{Audience, Theme, page};
use crate::app::{Key, View};
use crate::text::{SPACE, Tone};

/// The rows that it is given, with its rule. They change only with the mode or the lesson's page,
/// so that the board stays still.
pub fn height(view: &View, screen: Rect) -> u16 {
    let lines = match &view.page {
        _ if view.is_only_text() => return 0,
        Some((_, all)) => {
            let rows = all
                .iter()
                .map(|text| page::rows(text, screen.width, Theme::default(), view.locale()).len());
            rows.fold(4, usize::max) as u16
        }
        None => view.caption_rows + u16::from(screen.height >= 40),
    };
    (lines + 1).min(screen.height.saturating_sub(8))
}

pub fn draw(screen: &mut Screen, area: Rect, view: &View, audience: Audience) {
    let theme = screen.theme;
    if area.is_empty() {
        return;
    }
    let lines = match &view.page {
        Some((text, _)) => page::rows(text, area.width, theme, screen.locale),
        None => caption(view, audience, area.width, theme)
            .into_iter()
            .map(|line| (line, Vec::new()))
            .collect(),
    };
    // Words that need more rows take them from the bottom of the board's part, which is spare.
    let extra = (lines.len() as u16 + 1).saturating_sub(area.height).min(area.y.saturating_sub(1));
    let area = Rect { y: area.y - extra, height: area.height + extra, ..area };
    screen.blank(area);
    screen.rule(row(area, 0), Line::default());
    if let Some(counters) = &view.counters {
        let counters = Span::styled(format!(" {}", counters[screen.locale]), theme.faint());
        screen.widget(row(area, 0), Line::from(counters).right_aligned());
    }
    page::put(screen, Rect { y: area.y + 1, height: area.height - 1, ..area }, &lines);
}

/// The headline and the detail, and then the notice or else the advice, all beside any badge.
fn caption(view: &View, audience: Audience, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let (caption, locale) = (&view.caption, view.locale());
    let badge = caption.badge.map(|badge| format!("  {}  ", badge[locale])).unwrap_or_default();
    let indent = if badge.is_empty() { 0 } else { badge.width() + 2 };
    let width = width.saturating_sub(indent as u16);
    let is_coloured = caption.badge.is_none() && caption.tone != Tone::Plain;
    let strong = if is_coloured { theme.tone(caption.tone).bold() } else { theme.strong() };
    let space = if caption.headline.is_empty() { "" } else { SPACE[locale] };
    let words = [
        (&*caption.headline[locale], strong),
        (space, theme.text()),
        (&*caption.detail[locale], theme.text()),
    ];
    let mut lines = styled_lines(&words, width);

    // In ASCII, a bare `>` would pass for another key, or for "more than".
    let spelled = |text: &str, arrow: &str| {
        if theme.is_ascii { text.replace('→', arrow) } else { text.into() }
    };
    let advice = spelled(&caption.advice[locale], &Key::Right.name(true));
    // Every second piece of the advice is a key.
    let styles = [theme.faint(), theme.accent().bold()].into_iter().cycle();
    let advice: Vec<_> = advice.split('`').zip(styles).collect();
    match &view.workspace.notice {
        _ if audience == Audience::Viewer => {}
        Some(notice) => lines.extend(styled_lines(
            &[(&spelled(&notice[locale], "->"), theme.tone(Tone::Good))],
            width,
        )),
        None if caption.advice.is_empty() => {}
        None => lines.extend(styled_lines(&advice, width)),
    }
    for (index, line) in lines.iter_mut().enumerate() {
        let badge = Span::styled(
            if index == 0 { badge.clone() } else { String::new() },
            theme.badge(caption.tone),
        );
        let padding = Span::raw(" ".repeat(indent - badge.width()));
        line.spans.splice(..0, [badge, padding]);
    }
    lines
}
