//! Code that a lesson shows, or asks about. Nothing in it runs.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::{Action, Listing, Mark};
use crate::listing::tokens;
use crate::playback::Panel;
use crate::text::Tone;
use crate::ui::screen::{Screen, Target, row};

pub fn draw(screen: &mut Screen, area: Rect, listing: &Listing) {
    let (theme, rows) = (screen.theme, usize::from(area.height).saturating_sub(1));
    let title = Some(listing.title).filter(|title| !title.is_empty());
    super::heading(screen, row(area, 0), &[Panel::Code], Panel::Code, title);
    let marked = listing.lines.iter().rposition(|(mark, _)| mark.is_some()).unwrap_or(0);
    let first = marked.saturating_sub(rows * 2 / 3).min(listing.lines.len().saturating_sub(rows));
    for (index, (mark, text)) in listing.lines.iter().enumerate().skip(first).take(rows) {
        let (sign, style) = match mark {
            Some(Mark::Cursor) => ('▶', theme.faint()),
            Some(Mark::Right) => ('▶', theme.tone(Tone::Good).bold()),
            Some(Mark::Wrong) => ('×', theme.tone(Tone::Bad).bold()),
            None => (' ', theme.faint()),
        };
        let piece = |(piece, token)| {
            Span::styled(piece, if mark.is_some() { style } else { theme.token(token) })
        };
        let code = tokens(text, listing.comment).into_iter().map(piece);
        let place = row(area, 1 + index - first);
        screen.widget(
            place,
            Line::from_iter(
                [Span::styled(format!("{sign}{:2} ", index + 1), style)].into_iter().chain(code),
            ),
        );
        if *mark == Some(Mark::Cursor) {
            screen.highlight(place);
        }
        if listing.is_pickable {
            screen.targets.add(place, Target::Button(Action::Pick(index)));
        }
    }
}
