//! The key table. Each mode and dialog has its rows, and those that several share are here. The
//! table drives dispatch, the footer, the help screen and a test of the manual.

use super::{Action, Hint, PromptKind};
use crate::base::locale::Label;
use crate::base::printable::key_of;
use crate::maze::Direction;
use crate::playback::Heading::{Backwards, Forwards};
use crate::playback::{Motion, Move, Player};
use crate::text::keys::{help, hint};
use Key::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Left,
    Right,
    Up,
    Down,
    ShiftLeft,
    ShiftRight,
    Home,
    End,
    PageUp,
    PageDown,
    Tab,
    BackTab,
    Enter,
    Backspace,
    Delete,
    Esc,
    F2,
}

impl Key {
    /// With `is_ascii` the arrows are spelled out, since `<` would pass for another key.
    pub fn name(self, is_ascii: bool) -> String {
        match self {
            Char(' ') => "Space".into(),
            Char(letter) => letter.into(),
            Ctrl(letter) => format!("Ctrl-{}", letter.to_ascii_uppercase()),
            Left if !is_ascii => "←".into(),
            Right if !is_ascii => "→".into(),
            Up if !is_ascii => "↑".into(),
            Down if !is_ascii => "↓".into(),
            ShiftLeft => format!("Shift-{}", Left.name(is_ascii)),
            ShiftRight => format!("Shift-{}", Right.name(is_ascii)),
            BackTab => "Shift-Tab".into(),
            named => format!("{named:?}"),
        }
    }
}

/// The keys of a mode or a dialog, apart from those that work everywhere.
#[derive(Clone, Copy, Default)]
pub struct Keys(pub &'static [Group]);

/// Rows that serve one purpose.
pub struct Group {
    pub title: Label,
    pub rows: &'static [Row],
}

/// A line of the help screen, and the keys that it explains.
pub struct Row {
    pub bindings: &'static [(Key, Action)],
    pub help: Label,
}

/// The names of `keys`, with a run of digits as a range.
pub fn key_names(keys: &[Key], is_ascii: bool) -> Vec<String> {
    match keys {
        [Char(first @ ('0' | '1')), _, .., Char(last)] => vec![format!("{first}-{last}")],
        _ => keys.iter().map(|key| key.name(is_ascii)).collect(),
    }
}

impl Row {
    pub fn key_names(&self, is_ascii: bool) -> Vec<String> {
        key_names(&Vec::from_iter(self.bindings.iter().map(|bound| bound.0)), is_ascii)
    }
}

pub const fn group(title: Label, rows: &'static [Row]) -> Group {
    Group { title, rows }
}

pub const fn row(help: Label, bindings: &'static [(Key, Action)]) -> Row {
    Row { bindings, help }
}

const TO_PLAY: Action = Action::Move(Move::Play(Forwards));
const TO_NEXT: Action = Action::Move(Move::Event(Forwards));
const TO_PREVIOUS: Action = Action::Move(Move::Event(Backwards));

pub const PLAY: Row = row(help::PLAY, &[(Char(' '), TO_PLAY)]);
pub const EVENTS: Row = row(
    help::EVENTS,
    &[(Right, TO_NEXT), (Left, TO_PREVIOUS), (Char('l'), TO_NEXT), (Char('h'), TO_PREVIOUS)],
);
#[rustfmt::skip]
pub const SPEED: Row = row(help::SPEED, &[
    (Up, Action::Faster), (Down, Action::Slower), (Char('+'), Action::Faster), (Char('-'), Action::Slower),
]);
#[rustfmt::skip]
pub const LINES: Row = row(help::LINES, &[
    (Char('j'), Action::Move(Move::Line(Forwards))), (Char('k'), Action::Move(Move::Line(Backwards))),
]);
pub const LANGUAGE: Row = row(help::LANGUAGE, &[(Char('C'), Action::NextLanguage)]);
pub const ENDS: Row =
    row(help::ENDS, &[(Home, Action::Move(Move::HOME)), (End, Action::Move(Move::END))]);
pub const START_AND_END: Row =
    row(help::START_AND_END, &[(Home, Action::Move(Move::HOME)), (End, Action::Move(Move::END))]);
pub const PANELS: Row = row(
    help::PANELS,
    &[(Tab, Action::NextPanel(Forwards)), (BackTab, Action::NextPanel(Backwards))],
);
pub const SET_STEPS: Row = row(help::SET_STEPS, &[(Char('t'), Action::Ask(PromptKind::Steps))]);
pub const TRUE_ANSWER: Row = row(help::TRUE_ANSWER, &[(Char('a'), Action::TrueAnswer)]);
pub const LESSONS: Row = row(help::LESSONS, &[(Char('L'), Action::Lessons)]);
pub const START_AGAIN: Row = row(help::START_AGAIN, &[(Home, Action::Back)]);
pub const ARROWS: &[(Key, Action)] = &[
    (Left, Action::Steer(Direction::Left)),
    (Right, Action::Steer(Direction::Right)),
    (Up, Action::Steer(Direction::Up)),
    (Down, Action::Steer(Direction::Down)),
];

#[rustfmt::skip]
const EVERYWHERE: Group = group(help::EVERYWHERE, &[
    row(help::CANCEL, &[(Esc, Action::Cancel)]),
    row(help::HELP, &[(Char('?'), Action::Help)]),
    // A prompt takes the letter, and so may an input method.
    row(help::LOCALE, &[(Char('i'), Action::SwitchLocale), (F2, Action::SwitchLocale)]),
    row(help::SUSPEND, &[(Ctrl('z'), Action::Suspend)]),
    row(help::QUIT, &[(Char('q'), Action::Quit), (Ctrl('c'), Action::Quit)]),
]);

/// Play, events and speed.
pub fn playback_hints(player: &Player) -> [Hint; 3] {
    [
        Hint::of(TO_PLAY, if player.motion == Motion::Paused { hint::PLAY } else { hint::PAUSE }),
        Hint(vec![TO_PREVIOUS, TO_NEXT], hint::EVENT),
        Hint(vec![Action::Faster, Action::Slower], hint::SPEED),
    ]
}

pub fn lines_hint() -> Hint {
    Hint([Forwards, Backwards].map(|way| Action::Move(Move::Line(way))).into(), hint::LINE)
}

pub fn cases_hint() -> Hint {
    Hint([Backwards, Forwards].map(Action::Case).into(), hint::CASE)
}

pub fn arrows_hint(word: Label) -> Hint {
    Hint(Direction::ALL.map(Action::Steer).to_vec(), word)
}

pub fn leave_hint() -> Hint {
    Hint::of(Action::Cancel, hint::LEAVE)
}

impl Keys {
    /// These groups, then the keys that work everywhere.
    pub fn groups(self) -> impl Iterator<Item = &'static Group> {
        self.0.iter().chain([&EVERYWHERE])
    }

    fn rows(self) -> impl Iterator<Item = &'static Row> {
        self.groups().flat_map(|group| group.rows)
    }

    /// A key also works as a Chinese input method or Caps Lock changes it.
    pub fn action(self, key: Key) -> Option<Action> {
        let Char(symbol) = key else { return self.exact_action(key) };
        let symbol = key_of(symbol);
        self.exact_action(Char(symbol)).or(self.exact_action(Char(symbol.to_ascii_lowercase())))
    }

    pub fn exact_action(self, key: Key) -> Option<Action> {
        self.rows().flat_map(|row| row.bindings).find(|bound| bound.0 == key).map(|bound| bound.1)
    }

    pub fn key(self, action: Action) -> Option<Key> {
        let mut bindings = self.rows().flat_map(|row| row.bindings);
        bindings.find(|bound| bound.1 == action).map(|bound| bound.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::dialogs::{QUESTION_KEYS, menu};
    use crate::app::modes::{debug, edit, lesson, predict, walk, watch};

    const ALL: [Keys; 12] = [
        watch::KEYS,
        predict::KEYS,
        walk::KEYS,
        edit::KEYS,
        lesson::KEYS,
        lesson::POINTING_KEYS,
        lesson::NUMBER_KEYS,
        debug::KEYS,
        debug::EXAMPLE_KEYS,
        menu::KEYS,
        menu::LESSON_KEYS,
        QUESTION_KEYS,
    ];

    #[test]
    fn no_key_hides_another() {
        for keys in ALL {
            for &(key, action) in keys.rows().flat_map(|row| row.bindings) {
                assert_eq!(keys.action(key), Some(action), "{key:?} is bound twice");
            }
        }
    }

    #[test]
    fn the_manual_lists_exactly_these_keys() {
        let row =
            |row: &Row| format!("| `{}` | {} |", row.key_names(false).join("` `"), row.help.en);
        let table = |group: &Group| {
            let rows: Vec<_> = group.rows.iter().map(row).collect();
            format!("\n## {}\n\n| key | does |\n|---|---|\n{}\n", group.title.en, rows.join("\n"))
        };
        let mut tables = String::new();
        for table in ALL.iter().flat_map(|keys| keys.0).chain([&EVERYWHERE]).map(table) {
            tables += if tables.contains(&table) { "" } else { &table };
        }
        assert!(include_str!("../../docs/keys.md").ends_with(&tables), "it should end:\n{tables}");
    }
}
