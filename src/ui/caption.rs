//! The box under the maze: what just happened, or the page of a lesson.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::screen::{Screen, Target, row, wrap};
use super::{Audience, Theme};
use crate::app::{Action, View};
use crate::lesson::Page;
use crate::text::{self, Caption, Tone};

/// The border, and the space inside it.
const MARGINS: u16 = 4;

/// The rows that the box takes on a screen of this size. They change only with the lesson's page.
pub fn height(view: &View, screen: Rect) -> u16 {
    let lines = match view.page {
        Some((shown, _)) => {
            let width = screen.width.saturating_sub(MARGINS);
            let lines = |pick| page(shown, pick, width, Theme::default()).len();
            let choices = shown.question.iter().flat_map(|q| 0..q.choices.len());
            choices.map(|pick| lines(Some(pick))).fold(lines(None), usize::max).max(4) as u16
        }
        _ if screen.height < 20 => 2,
        _ if view.status == text::bars::PREDICTING => 4,
        _ => 3,
    };
    (lines + 2).min(screen.height.saturating_sub(8))
}

pub fn draw(screen: &mut Screen, area: Rect, view: &View, audience: Audience) {
    let theme = screen.theme;
    if let Some((shown, pick)) = view.page {
        let inside = screen.text_frame(area, text::lesson::TITLE);
        for (index, (line, choices)) in page(shown, pick, inside.width, theme).iter().enumerate() {
            let mut place = row(inside, index);
            screen.widget(place, line);
            for (span, &choice) in line.spans.iter().zip(choices) {
                place.width = span.width() as u16;
                screen.targets.add(place, Target::Button(Action::Pick(choice)));
                place.x = place.right();
            }
        }
    } else {
        let Caption { title, mut text, tone } = view.caption.clone();
        if let Some(notice) = &view.workspace.notice {
            text = format!("{notice} {text}");
        }
        if audience == Audience::Viewer && view.workspace.run().visits() == 0 {
            text = text::narration::event(view.workspace.run());
        }
        let inside = screen.text_frame(area, &title);
        screen.prose(inside, &text, theme.tone(tone));
    }
    let mut counters = view.counters.clone();
    while counters.join(" · ").width() + usize::from(MARGINS) > area.width.into()
        && counters.pop().is_some()
    {}
    if !counters.is_empty() {
        screen.footnote(area, &counters.join(" · "));
    }
}

/// The lines of a page, each with the choices that its spans stand for.
fn page(
    page: &Page,
    pick: Option<usize>,
    width: u16,
    theme: Theme,
) -> Vec<(Line<'static>, Vec<usize>)> {
    let prose = |text: &str, style| {
        wrap(text, width).into_iter().map(move |line| (Line::styled(line, style), Vec::new()))
    };
    let Some(question) = &page.question else { return prose(&page.text, theme.text()).collect() };
    if let Some(pick) = pick {
        let is_right = pick == question.answer;
        let marking = text::lesson::marking(is_right, &question.choices[question.answer]);
        let marking = prose(&marking, theme.tone(Tone::of(is_right)).bold());
        return marking.chain(prose(&question.why, theme.text())).collect();
    }
    let mut lines: Vec<_> =
        prose(&page.text, theme.text()).chain(prose(&question.text, theme.strong())).collect();
    for (index, choice) in question.choices.iter().enumerate() {
        for text in wrap(&format!("[{}] {choice}", index + 1), width) {
            let has_room = |line: &Line| line.width() + text.width() <= width.into();
            if lines.last().is_none_or(|(line, choices)| choices.is_empty() || !has_room(line)) {
                lines.push(Default::default());
            }
            if let Some((line, choices)) = lines.last_mut() {
                line.push_span(Span::styled(text + "   ", theme.accent()));
                choices.push(index);
            }
        }
    }
    lines
}
