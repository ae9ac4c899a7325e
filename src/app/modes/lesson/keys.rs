//! The keys of a lesson, which depend on how its question is answered.

use crate::app::Action;
use crate::app::keys::{self, Group, Key::*, Keys, Row, group, row};
use crate::playback::Heading::{Backwards, Forwards};
use crate::text::keys::help;

#[rustfmt::skip]
const PAGES: Group = group(help::IN_A_LESSON, &[
    row(help::NEXT_PAGE, &[(Enter, Action::Accept)]),
    row(help::PREVIOUS_PAGE, &[(Backspace, Action::Back)]),
    row(help::SHOW_ANSWER, &[(Char('a'), Action::TrueAnswer)]),
    keys::PANELS, keys::LANGUAGE,
    row(help::GO_TO_EXERCISE, &[(Char('w'), Action::GoToExercise)]),
    row(help::SAVE_STARTER, &[(Char('s'), Action::SaveStarter)]),
    row(help::JUDGE_NOW, &[(Char('r'), Action::Reload)]),
    keys::LESSONS,
]);

#[rustfmt::skip]
const SEARCH: Group = group(help::ITS_SEARCH, &[
    keys::PLAY, keys::EVENTS, keys::SPEED, keys::START_AND_END, keys::LINES,
    row(help::LENGTHS, &[(Char(','), Action::NextLength(Backwards)), (Char('.'), Action::NextLength(Forwards))]),
]);

#[rustfmt::skip]
const DIGITS: Row = row(help::DIGITS, &[
    (Char('0'), Action::Type('0')), (Char('1'), Action::Type('1')), (Char('2'), Action::Type('2')),
    (Char('3'), Action::Type('3')), (Char('4'), Action::Type('4')), (Char('5'), Action::Type('5')),
    (Char('6'), Action::Type('6')), (Char('7'), Action::Type('7')), (Char('8'), Action::Type('8')),
    (Char('9'), Action::Type('9')),
]);

#[rustfmt::skip]
pub const KEYS: Keys = Keys(&[
    PAGES,
    group(help::AMONG_CHOICES, &[row(help::ANSWER, &[
        (Char('1'), Action::Pick(0)), (Char('2'), Action::Pick(1)), (Char('3'), Action::Pick(2)),
        (Char('4'), Action::Pick(3)), (Char('5'), Action::Pick(4)),
    ])]),
    SEARCH,
]);

pub const POINTING_KEYS: Keys =
    Keys(&[PAGES, group(help::POINTING, &[row(help::POINT, keys::ARROWS)])]);

#[rustfmt::skip]
pub const NUMBER_KEYS: Keys = Keys(&[PAGES, group(help::TYPING, &[
    DIGITS,
    row(help::MINUS, &[(Char('-'), Action::Type('-'))]),
])]);

/// While a wrong number is being played, the next can be typed at once.
pub const WRONG_NUMBER_KEYS: Keys = Keys(&[PAGES, SEARCH, group(help::TYPING, &[DIGITS])]);
