//! The box under the maze: what just happened, or the page of a lesson.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::screen::{Screen, Target, row, wrap};
use super::{Audience, Theme};
use crate::app::modes::lesson::Progress;
use crate::app::words::{self, Tone, label};
use crate::app::{Action, App, Mode};

/// The border, and the space inside it.
const MARGINS: u16 = 4;

/// The rows that the box takes on a screen of this size. They change only with the lesson's page.
pub fn height(app: &App, screen: Rect) -> u16 {
    let lines = match &app.mode {
        Mode::Lesson(class) => {
            let width = screen.width.saturating_sub(MARGINS);
            let lines = |pick| page(class, pick, width, Theme::default()).len();
            let choices = class.page().question.iter().flat_map(|q| 0..q.choices.len());
            choices.map(|pick| lines(Some(pick))).fold(lines(None), usize::max).max(4) as u16
        }
        _ if screen.height < 20 => 2,
        Mode::Predict(_) => 4,
        _ => 3,
    };
    (lines + 2).min(screen.height.saturating_sub(8))
}

pub fn draw(screen: &mut Screen, area: Rect, app: &App, audience: Audience) {
    let theme = screen.theme;
    if let Mode::Lesson(class) = &app.mode {
        let inside = screen.text_frame(area, words::LESSON);
        for (index, (line, choices)) in
            page(class, class.pick(), inside.width, theme).iter().enumerate()
        {
            let mut place = row(inside, index);
            screen.widget(place, line);
            for (span, &choice) in line.spans.iter().zip(choices) {
                place.width = span.width() as u16;
                screen.targets.add(place, Target::Button(Action::Pick(choice)));
                place.x = place.right();
            }
        }
    } else {
        let (title, mut text, tone) = words::caption(app);
        if audience == Audience::Viewer && app.is_at_check() {
            text = words::event(app.player.run());
        }
        let inside = screen.text_frame(area, &title);
        screen.prose(inside, &text, theme.tone(tone));
    }
    let mut counters = label::counters(app);
    while counters.join(" · ").width() + usize::from(MARGINS) > area.width.into()
        && counters.pop().is_some()
    {}
    if !counters.is_empty() {
        screen.footnote(area, &counters.join(" · "));
    }
}

/// The lines of a page, each with the choices that its spans stand for.
fn page(
    class: &Progress,
    pick: Option<usize>,
    width: u16,
    theme: Theme,
) -> Vec<(Line<'static>, Vec<usize>)> {
    let prose = |text: &str, style| {
        wrap(text, width).into_iter().map(move |line| (Line::styled(line, style), Vec::new()))
    };
    let page = class.page();
    let Some(question) = &page.question else { return prose(&page.text, theme.text()).collect() };
    if let Some(pick) = pick {
        let is_right = pick == question.answer;
        let marking = format!("{}{}", label::marking(is_right), question.choices[question.answer]);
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
