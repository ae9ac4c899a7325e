//! The three single lines: the header, the timeline and the footer.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Audience;
use super::screen::{Screen, Target};
use crate::app::{Action, Hint, View};
use crate::text::{self, Tone, keys::hint};

pub fn header(screen: &mut Screen, area: Rect, view: &View, audience: Audience) {
    let theme = screen.theme;
    let mut right = Line::default();
    right.extend(
        view.workspace
            .run()
            .settings()
            .mistake
            .map(|on| Span::styled(text::bars::mistake(on), theme.badge(Tone::Bad))),
    );
    if audience == Audience::Player {
        right.push_span(Span::styled(format!(" {} ", view.status), theme.faint()));
    }
    let brand = if right.width() > 20 && area.width < 100 { " " } else { " tempter  " };
    let (place, size) = (place(view), format!("  {}", text::bars::size(view.workspace.puzzle())));
    let taken = brand.width() + place.width() + size.width() + right.width() + 1;
    let name =
        shortened(&view.workspace.document.name, usize::from(area.width).saturating_sub(taken));
    let left = [
        Span::styled(brand, theme.accent().bold()),
        Span::raw(name),
        Span::raw(place),
        Span::styled(size, theme.strong()),
    ];
    screen.widget(area, Line::from_iter(left));
    screen.widget(area, right.right_aligned());
}

/// What follows the document's name.
pub fn place(view: &View) -> String {
    let place = view.place.iter().map(|place| format!(", {place}"));
    let unsaved = view.workspace.is_unsaved().then(|| format!(" {}", text::bars::NOT_SAVED));
    place.chain(unsaved).collect()
}

fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let fits = |&(end, _): &(usize, char)| text[..end].width() < width;
    let end = text.char_indices().take_while(fits).last().map_or(0, |(end, _)| end);
    format!("{}…", &text[..end])
}

/// Solid up to now, thin over what has been seen, and dotted where the end is not yet known.
pub fn timeline(screen: &mut Screen, area: Rect, view: &View) {
    const UNKNOWN_TAIL: u16 = 6;
    let (theme, player, area) =
        (screen.theme, &view.workspace.player, area.inner(Margin::new(1, 0)));
    let last = player.total().unwrap_or(player.furthest());
    let text = text::bars::step(player.position(), player.total());
    let room = text::bars::step(last, player.total()).width().max(16) as u16 + 1;
    let tail = if player.total().is_some() { 0 } else { UNKNOWN_TAIL };
    let width = area.width.saturating_sub(room + tail);
    if width > 0 {
        let along = u128::from(player.position() - 1) * u128::from(width - 1);
        let done = (along / u128::from(last.max(2) - 1)).min(u128::from(width - 1)) as usize;
        let ahead = "─".repeat(usize::from(width) - 1 - done) + &"┄".repeat(tail.into());
        let bar = [
            Span::styled("━".repeat(done) + "●", theme.accent()),
            Span::styled(ahead, theme.border()),
        ];
        screen.widget(area, Line::from_iter(bar));
        screen.targets.add(Rect { width, ..area }, Target::Timeline(last));
    }
    screen.widget(area, Line::from(Span::styled(text, theme.faint())).right_aligned());
}

pub fn footer(screen: &mut Screen, area: Rect, view: &View) {
    let theme = screen.theme;
    let piece = |Hint(actions, word): &Hint| {
        let keys = actions.iter().filter_map(|&action| view.live_keys().key(action));
        let names: Vec<String> = keys.map(|key| key.name(theme.is_ascii)).collect();
        let are_arrows = names.iter().all(|name| !name.is_ascii());
        let keys =
            Span::styled(names.join(if are_arrows { "" } else { " " }), theme.accent().bold());
        let line = Line::from_iter([Span::raw(" "), keys, Span::raw(format!(" {word} "))]);
        (line, Some(actions[0]).filter(|_| actions.len() == 1))
    };
    let last = [Hint::of(Action::Help, hint::HELP), Hint::of(Action::Quit, hint::QUIT)];
    let last: Vec<_> = last.iter().filter(|_| view.dialog.is_none()).map(piece).collect();
    let mut spare = usize::from(area.width).saturating_sub(last.iter().map(|p| p.0.width()).sum());
    let fits = |(line, _): &(Line, _)| spare.checked_sub(line.width()).map(|n| spare = n).is_some();
    let mut x = area.x;
    for (line, action) in view.hints.iter().map(piece).take_while(fits).chain(last) {
        let place = Rect { x, width: line.width() as u16, ..area }.intersection(area);
        x = place.right().max(x);
        screen.widget(place, line);
        if let Some(action) = action {
            screen.targets.add(place, Target::Button(action));
        }
    }
}
