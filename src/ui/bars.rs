//! The three single lines: the header, the timeline and the footer.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Audience;
use super::screen::{Screen, Target};
use crate::app::{Action, Hint, View, key_names};
use crate::base::columns::shortened;
use crate::base::locale::Text;
use crate::playback::{Motion, Player};
use crate::text::keys::hint;
use crate::text::{COMMA, Tone, bars as text};

const BRAND: &str = "tempter  ";
/// A longer name is cut before the puzzle is put in fewer words.
const MAX_NAME_KEPT: usize = 34;

pub fn header(screen: &mut Screen, area: Rect, view: &View, audience: Audience) {
    let (theme, locale) = (screen.theme, screen.locale);
    let puzzle = view.workspace.puzzle();
    let mut right = Line::default();
    let mistake = view.mistake.map(|on| format!(" {} ", text::mistake(on)[locale]));
    right.extend(mistake.map(|words| Span::styled(words, theme.badge(Tone::Bad))));
    let standing = view.standing.clone();
    let is_idle = standing.is_some() && view.workspace.player.motion == Motion::Paused;
    right.extend(
        standing.map(|(words, tone)| Span::styled(words.pick(locale), theme.tone(tone).bold())),
    );
    if audience == Audience::Player && (!is_idle || area.width > 100) {
        right.push_span(Span::styled(format!(" {}", view.status[locale]), theme.faint()));
    }

    // A program that is not about the maze has no puzzle to state.
    if view.stage.scenes().is_empty() {
        let room = usize::from(area.width).saturating_sub(right.width() + BRAND.len() + 2);
        let name = Span::styled(shortened(&name(view), room), theme.text());
        screen.widget(area, Line::from_iter([Span::styled(BRAND, theme.accent().bold()), name]));
        return screen.widget(area, right.right_aligned());
    }
    let steps = if view.hides_steps { "T".into() } else { puzzle.steps.to_string() };
    let place = place(view);
    let room = usize::from(area.width).saturating_sub(right.width() + steps.len() + 3);
    let title = view.workspace.document.name[locale].width().min(MAX_NAME_KEPT) + place.width();
    let tasks = text::tasks(puzzle.steps).map(|(before, after)| (before[locale], after[locale]));
    let needs = |(before, after): (&str, &str)| title + before.width() + after.width();
    // The longest wording is not worth the brand's place, but the others are.
    let fits = |&task: &_| needs(task) + if task == tasks[0] { BRAND.len() } else { 0 } <= room;
    let (before, after) = tasks.into_iter().find(fits).unwrap_or(tasks[3]);
    let brand = if needs((before, after)) + BRAND.len() <= room { BRAND } else { "" };
    let spare = room.saturating_sub(brand.len() + place.width() + before.width() + after.width());
    let left = [
        Span::styled(brand, theme.accent().bold()),
        Span::styled(
            shortened(&view.workspace.document.name[locale], spare) + &place + "  ",
            theme.faint(),
        ),
        Span::raw(before),
        Span::styled(steps, theme.strong()),
        Span::raw(after),
    ];
    screen.widget(area, Line::from_iter(left));
    screen.widget(area, right.right_aligned());
}

/// The document, and the place in it.
pub fn name(view: &View) -> String {
    view.workspace.document.name[view.locale()].clone() + &place(view)
}

fn place(view: &View) -> String {
    let unsaved = view.workspace.is_unsaved().then(|| text::NOT_SAVED.into());
    let parts = view.place.clone().into_iter().chain(unsaved);
    parts.map(|part| (Text::from(COMMA) + part).pick(view.locale())).collect()
}

/// Thick up to now, thin as far as is known, and dotted beyond that.
pub fn timeline(screen: &mut Screen, area: Rect, player: &Player) {
    let theme = screen.theme;
    let known = player.known_events();
    // An unknown end may be any way off, so what is known takes only the first third.
    let last = player.total().unwrap_or(known.saturating_mul(3));
    let event = |number| text::event(number, player.total()).pick(screen.locale);
    let label = event(player.position());
    let width = area.width.saturating_sub(event(known).width() as u16 + 2);
    if width > 0 {
        let column = |event: u64| {
            let along = u128::from(event - 1) * u128::from(width - 1) / u128::from(last.max(2) - 1);
            along.min(u128::from(width - 1)) as usize
        };
        let now = column(player.position());
        let known = column(known);
        let ahead = "─".repeat(known - now) + &"·".repeat(usize::from(width) - 1 - known);
        let bar = [
            Span::styled("━".repeat(now) + "●", theme.accent()),
            Span::styled(ahead, theme.border()),
        ];
        screen.widget(area, Line::from_iter(bar));
        screen.targets.add(Rect { width, ..area }, Target::Timeline(last));
    }
    screen.widget(area, Line::from(Span::styled(label, theme.faint())).right_aligned());
}

pub fn footer(screen: &mut Screen, area: Rect, view: &View) {
    const GAP: usize = 2;
    let theme = screen.theme;
    let piece = |Hint(actions, word): &Hint| {
        let keys: Vec<_> =
            actions.iter().filter_map(|&action| view.live_keys().key(action)).collect();
        let word = word[view.locale()];
        let names = key_names(&keys, theme.is_ascii);
        let are_arrows = names.iter().all(|name| !name.is_ascii());
        let keys =
            Span::styled(names.join(if are_arrows { "" } else { "/" }), theme.accent().bold());
        let line =
            Line::from_iter([keys, Span::styled(format!(" {word}{:GAP$}", ""), theme.faint())]);
        (line, Some(actions[0]).filter(|_| actions.len() == 1))
    };
    let last = [Hint::of(Action::Help, hint::HELP), Hint::of(Action::Quit, hint::QUIT)];
    let last: Vec<_> = last.iter().filter(|_| view.dialog.is_none()).map(piece).collect();
    let taken: usize = last.iter().map(|(line, _)| line.width()).sum();
    let mut spare = (usize::from(area.width) + GAP).saturating_sub(taken);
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
