//! The boxes that lie over the screen.

mod help;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthChar;

use super::board;
use super::geometry::Geometry;
use super::screen::{Screen, Target, wrap};
use crate::app::{Action, Dialog, Menu, Prompt, Scene, View};
use crate::base::locale::{Label, Text};
use crate::text::{Tone, bars, dialogs as text};

const TEXT_WIDTH: u16 = 76;

pub fn draw(screen: &mut Screen, area: Rect, view: &View, dialog: &Dialog) {
    match dialog {
        Dialog::Help => help::draw(screen, area, view),
        Dialog::Menu(list) => menu(screen, area, list, view.workspace.notice.as_ref()),
        Dialog::Prompt(asked) => prompt(screen, area, asked),
        Dialog::Message { title, text } => message(screen, area, *title, text),
        Dialog::Unsaved => message(screen, area, text::SAVE, &text::UNSAVED.into()),
        Dialog::Overwrite(save) | Dialog::Saving(save) => {
            message(
                screen,
                area,
                text::SAVE,
                &text::overwrite(&save.path, &save.rewrite, save.is_replanned),
            );
        }
    }
}

/// Opens a box in the middle with this much room inside, or as much as there is.
fn open(screen: &mut Screen, area: Rect, title: &str, width: u16, height: usize) -> Rect {
    let height = u16::try_from(height + 2).unwrap_or(u16::MAX);
    let area = area.centered(Length(width + 4), Length(height));
    screen.blank(area);
    screen.frame(area, title)
}

fn text_width(area: Rect) -> u16 {
    TEXT_WIDTH.min(area.width.saturating_sub(4))
}

/// Wraps prose, but not a quoted line or the mark under it, which must stay in line.
fn wrap_message(text: &str, width: u16) -> Vec<String> {
    let is_quoted = |line: &str| line.starts_with(' ') || line.contains(" | ");
    let pieces = |line: &str| if is_quoted(line) { vec![line.into()] } else { wrap(line, width) };
    text.lines().flat_map(pieces).collect()
}

fn message(screen: &mut Screen, area: Rect, title: Label, text: &Text) {
    let lines = wrap_message(&text[screen.locale], text_width(area));
    let inside = open(screen, area, title[screen.locale], TEXT_WIDTH, lines.len() + 2);
    screen.lines(inside, [String::new()].into_iter().chain(lines).map(Line::raw));
}

fn prompt(screen: &mut Screen, area: Rect, prompt: &Prompt) {
    let theme = screen.theme;
    let width = text_width(area);
    let [title, question] = <[_; 2]>::from(prompt.question()).map(|it| it[screen.locale]);
    let complaint = prompt.complaint.iter().flat_map(|it| wrap_message(&it[screen.locale], width));
    let mut lines: Vec<Line> = wrap(question, width).into_iter().map(Line::raw).collect();
    lines.extend(complaint.map(|line| Line::styled(line, theme.tone(Tone::Bad))));

    let text = prompt.input.value();
    let cursor = prompt.input.cursor();
    let part = |from, count| text.chars().chain([' ']).skip(from).take(count).collect::<String>();
    // As much of what is before the cursor as leaves room for the sign and for the cursor.
    let mut room = usize::from(width.saturating_sub(4));
    let fits = |symbol: &char| {
        room.checked_sub(symbol.width().unwrap_or(0)).map(|rest| room = rest).is_some()
    };
    let hidden = cursor - part(0, cursor).chars().rev().take_while(fits).count();
    let typed = if prompt.is_suggestion() { theme.highlight() } else { theme.strong() };
    let entry = [
        Span::styled("▶ ", theme.accent()),
        Span::styled(part(hidden, cursor - hidden), typed),
        Span::styled(part(cursor, 1), theme.badge(Tone::Plain)),
        Span::styled(part(cursor + 1, width.into()), theme.strong()),
    ];
    lines.extend([Line::default(), Line::from_iter(entry)]);
    let inside = open(screen, area, title, TEXT_WIDTH, lines.len());
    let cut = lines.len().saturating_sub(inside.height.into());
    screen.lines(inside, lines.into_iter().skip(cut));
}

fn menu(screen: &mut Screen, area: Rect, menu: &Menu, notice: Option<&Text>) {
    let (theme, locale) = (screen.theme, screen.locale);
    // On a small screen a margin would show only slivers of what lies beneath.
    let (width, height) = match area.width {
        ..100 => (area.width, area.height),
        _ => ((area.width / 3 * 2).clamp(74, 110), (area.height / 3 * 2).clamp(18, 34)),
    };
    let inside = open(screen, area, &menu.title[locale], width, height.into());
    let [inside, news] = Layout::vertical([Fill(1), Length(notice.is_some().into())]).areas(inside);
    screen.prose(news, notice.cloned().unwrap_or_default(), theme.accent());
    let [list, side] = Layout::horizontal([Length(32), Fill(1)]).spacing(2).areas(inside);

    let [filter, list] =
        Layout::vertical([Length(2 * menu.filter.iter().len() as u16), Fill(1)]).areas(list);
    screen.widget(
        filter,
        match menu.filter.as_deref().unwrap_or_default() {
            "" => Line::styled(format!("  {}", text::TYPE_TO_FILTER[locale]), theme.faint()),
            typed => Line::from_iter([
                Span::styled(format!("  {typed}"), theme.strong()),
                Span::styled(" ", theme.badge(Tone::Plain)),
            ]),
        },
    );
    let rows = usize::from(list.height);
    let first =
        menu.selected.saturating_sub(rows / 2).min(menu.shown().count().saturating_sub(rows));
    for (place, (index, item)) in list.rows().zip(menu.shown().enumerate().skip(first)) {
        let line = match index == menu.selected {
            true => Line::styled(format!("▶ {}", item.label[locale]), theme.highlight()),
            false => Line::raw(format!("  {}", item.label[locale])),
        };
        screen.widget(place, line);
        screen.targets.add(place, Target::Button(Action::Pick(index)));
    }

    let [picture, size, caption] = Layout::vertical([Fill(1), Length(1), Length(3)]).areas(side);
    if let Some(puzzle) = &menu.preview {
        let geometry = Geometry::whole(&puzzle.maze, picture, theme.has_half_blocks());
        board::draw(screen, &Scene::bare(&puzzle.maze), &geometry);
        screen.widget(size, Line::styled(bars::size(puzzle), theme.strong()));
    }
    screen.prose(
        if menu.preview.is_some() { caption } else { side },
        menu.caption.clone(),
        theme.faint(),
    );
}
