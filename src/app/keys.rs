//! The key table. Each mode and dialog has its rows, and those that several share are here. The
//! table drives dispatch, the footer, the help screen and a test of the manual.

use super::{Action, Hint, PromptKind};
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
            BackTab => "Shift-Tab".into(),
            named => format!("{named:?}"),
        }
    }
}

/// The keys of a mode or a dialog, apart from those that work everywhere.
#[derive(Clone, Copy, Default)]
pub struct Keys(pub &'static [Row]);

/// A line of the help screen, and the keys that it explains.
pub struct Row {
    pub bindings: &'static [(Key, Action)],
    pub help: &'static str,
}

impl Row {
    pub fn key_names(&self, is_ascii: bool) -> Vec<String> {
        let names = self.bindings.iter().map(|(key, _)| key.name(is_ascii));
        match self.bindings {
            [(Char('1'), _), .., (Char(last), _)] => vec![format!("1-{last}")],
            _ => names.collect(),
        }
    }
}

pub const fn row(help: &'static str, bindings: &'static [(Key, Action)]) -> Row {
    Row { bindings, help }
}

const TO_PLAY: Action = Action::Move(Move::Play(Forwards));
const TO_NEXT: Action = Action::Move(Move::Event(Forwards));
const TO_PREVIOUS: Action = Action::Move(Move::Event(Backwards));

pub const PLAY: Row = row(help::PLAY, &[(Char(' '), TO_PLAY)]);
pub const NEXT: Row = row(help::NEXT, &[(Right, TO_NEXT), (Char('l'), TO_NEXT)]);
pub const PREVIOUS: Row = row(help::PREVIOUS, &[(Left, TO_PREVIOUS), (Char('h'), TO_PREVIOUS)]);
pub const FASTER: Row = row(help::FASTER, &[(Up, Action::Faster), (Char('+'), Action::Faster)]);
pub const SLOWER: Row = row(help::SLOWER, &[(Down, Action::Slower), (Char('-'), Action::Slower)]);
pub const ENDS: Row =
    row(help::ENDS, &[(Home, Action::Move(Move::HOME)), (End, Action::Move(Move::END))]);
pub const NEXT_PANEL: Row = row(help::NEXT_PANEL, &[(Tab, Action::NextPanel(Forwards))]);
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

const EVERYWHERE: &[Row] = &[
    row(help::CANCEL, &[(Esc, Action::Cancel)]),
    row(help::HELP, &[(Char('?'), Action::Help)]),
    row(help::SUSPEND, &[(Ctrl('z'), Action::Suspend)]),
    row(help::QUIT, &[(Char('q'), Action::Quit), (Ctrl('c'), Action::Quit)]),
];

/// Play, next, back and speed.
pub fn playback_hints(player: &Player) -> [Hint; 4] {
    [
        Hint::of(TO_PLAY, if player.motion == Motion::Paused { hint::PLAY } else { hint::PAUSE }),
        Hint::of(TO_NEXT, hint::NEXT),
        Hint::of(TO_PREVIOUS, hint::BACK),
        Hint(vec![Action::Faster, Action::Slower], hint::SPEED),
    ]
}

pub fn arrows_hint(word: &'static str) -> Hint {
    Hint(Direction::ALL.map(Action::Steer).to_vec(), word)
}

pub fn leave_hint() -> Hint {
    Hint::of(Action::Cancel, hint::LEAVE)
}

impl Keys {
    /// These rows, then those that work everywhere.
    pub fn rows(self) -> impl Iterator<Item = &'static Row> {
        self.0.iter().chain(EVERYWHERE)
    }

    pub fn action(self, key: Key) -> Option<Action> {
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
    use crate::app::modes::{edit, lesson, predict, walk, watch};

    const ALL: [Keys; 7] = [
        watch::KEYS,
        predict::KEYS,
        walk::KEYS,
        edit::KEYS,
        lesson::KEYS,
        menu::KEYS,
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
        let rows = ALL.iter().flat_map(|keys| keys.0).chain(EVERYWHERE);
        let line = |row: &Row| format!("| `{}` | {} |", row.key_names(false).join("` `"), row.help);
        let manual = include_str!("../../docs/keys.md").lines();
        let listed: Vec<_> = manual.filter(|line| line.starts_with("| `")).collect();
        assert_eq!(listed.join("\n"), rows.map(line).collect::<Vec<_>>().join("\n"));
    }
}
