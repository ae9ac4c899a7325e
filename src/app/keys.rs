//! The one table of keys. It drives dispatch, the footer, the help screen and a test of the manual.

use super::Action::{self, *};
use super::Heading::{Backwards, Forwards};
use super::{Change as Tool, Guess as Says, Move as Go, PromptKind};
use crate::maze::Direction as Way;
use crate::search::Rule;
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

/// A situation with keys of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Watch,
    Predict,
    Walk,
    Edit,
    Lesson,
    Menu,
    Question,
    Everywhere,
}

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

const fn row(help: &'static str, bindings: &'static [(Key, Action)]) -> Row {
    Row { bindings, help }
}

const PLAY: Row = row("play, pause", &[(Char(' '), Move(Go::Play(Forwards)))]);
const STEP: Row =
    row("step", &[(Right, Move(Go::Event(Forwards))), (Char('l'), Move(Go::Event(Forwards)))]);
const STEP_BACK: Row = row(
    "step back",
    &[(Left, Move(Go::Event(Backwards))), (Char('h'), Move(Go::Event(Backwards)))],
);
const FASTER: Row = row("faster", &[(Up, Faster), (Char('+'), Faster)]);
const SLOWER: Row = row("slower", &[(Down, Slower), (Char('-'), Slower)]);
const ENDS: Row = row("parity check, verdict", &[(Home, Move(Go::HOME)), (End, Move(Go::END))]);
const PANELS: Row = row("next panel", &[(Tab, NextPanel(Forwards))]);
const SET_STEPS: Row = row("set T", &[(Char('t'), Ask(PromptKind::Steps))]);
const ANSWER: Row = row("show the true answer", &[(Char('a'), TrueAnswer)]);
const ARROWS: &[(Key, Action)] = &[
    (Left, Steer(Way::Left)),
    (Right, Steer(Way::Right)),
    (Up, Steer(Way::Up)),
    (Down, Steer(Way::Down)),
];

#[rustfmt::skip]
const WATCH: &[Row] = &[
    PLAY,
    row("play backwards", &[(Char('v'), Move(Go::Play(Backwards)))]),
    STEP,
    STEP_BACK,
    FASTER,
    SLOWER,
    ENDS,
    row("step over, step out", &[(Char('n'), Move(Go::Over)), (Char('u'), Move(Go::Out))]),
    row("go to a step", &[(Char('g'), Ask(PromptKind::GoTo))]),
    row("breakpoint", &[(Char('b'), Ask(PromptKind::Breakpoint))]),
    row("search despite the check", &[(Char('s'), SearchAnyway)]),
    SET_STEPS,
    row("previous, next YES", &[(Char(','), NextLength(Backwards)), (Char('.'), NextLength(Forwards))]),
    row("switch a rule", &[
        (Char('1'), Toggle(Rule::Parity)), (Char('2'), Toggle(Rule::Cells)),
        (Char('3'), Toggle(Rule::Door)), (Char('4'), Toggle(Rule::Distance)),
        (Char('5'), Toggle(Rule::Reach)), (Char('6'), Toggle(Rule::Balance)),
    ]),
    row("direction order", &[(Char('d'), Ask(PromptKind::Order))]),
    PANELS,
    row("previous panel", &[(BackTab, NextPanel(Backwards))]),
    row("heat map, zoom", &[(Char('x'), Heat), (Char('z'), Zoom)]),
    ANSWER,
    row("replay the route", &[(Char('y'), ReplayRoute)]),
    row("compare two searches", &[(Char('c'), Compare)]),
    row("to their first difference", &[(Char('f'), Move(Go::FirstDifference))]),
    row("make a classic mistake", &[(Char('m'), Mistakes)]),
    row("predict each move", &[(Char('p'), Predict)]),
    row("walk it yourself", &[(Char('w'), Walk)]),
    row("lessons", &[(Char('L'), Lessons)]),
    row("previous, next case", &[(Char('['), Case(Backwards)), (Char(']'), Case(Forwards))]),
    row("list the cases", &[(Char('/'), Cases)]),
    row("open, reload", &[(Char('o'), Open), (Char('r'), Reload)]),
    row("edit", &[(Char('e'), Edit)]),
    row("save", &[(Ctrl('s'), Save)]),
];

#[rustfmt::skip]
const PREDICT: &[Row] = &[
    row("the check passes, fails", &[
        (Char('y'), Guess(Says::Passes(true))), (Char('n'), Guess(Says::Passes(false))),
    ]),
    row("it goes this way", ARROWS),
    row("it backtracks", &[(Char('b'), Guess(Says::Backtrack)), (Backspace, Guess(Says::Backtrack))]),
    row("start again", &[(Home, Back)]),
    row("stop predicting", &[(Char('p'), Cancel)]),
];

const WALK: &[Row] = &[
    row("take a step", ARROWS),
    row("undo a step", &[(Char('u'), Undo), (Backspace, Undo)]),
    row("start again", &[(Home, Back)]),
    SET_STEPS,
    ANSWER,
    row("stop walking", &[(Char('w'), Cancel)]),
];

#[rustfmt::skip]
const EDIT: &[Row] = &[
    row("move the cursor", ARROWS),
    row("wall or floor", &[(Char(' '), Change(Tool::Wall)), (Char('x'), Change(Tool::Wall))]),
    row("put S, D here", &[(Char('s'), Change(Tool::Start)), (Char('d'), Change(Tool::Door))]),
    SET_STEPS,
    row("T up, down", &[(Char('+'), Change(Tool::Steps(1))), (Char('-'), Change(Tool::Steps(-1)))]),
    row("set the size", &[(Char('z'), Ask(PromptKind::Size))]),
    row("undo, redo", &[(Char('u'), Undo), (Char('r'), Redo)]),
    row("save", &[(Char('w'), Save), (Ctrl('s'), Save)]),
    row("run the search on it", &[(Enter, Cancel), (Char('e'), Cancel)]),
];

#[rustfmt::skip]
const LESSON: &[Row] = &[
    row("answer", &[
        (Char('1'), Pick(0)), (Char('2'), Pick(1)), (Char('3'), Pick(2)), (Char('4'), Pick(3)),
        (Char('5'), Pick(4)),
    ]),
    row("next page", &[(Enter, Accept)]),
    row("previous page", &[(Backspace, Back)]),
    PLAY, STEP, STEP_BACK, FASTER, SLOWER, ENDS, PANELS,
    row("lessons", &[(Char('L'), Lessons)]),
];

#[rustfmt::skip]
const MENU: &[Row] = &[
    row("up, down", &[
        (Up, Scroll(-1)), (Down, Scroll(1)), (Char('k'), Scroll(-1)), (Char('j'), Scroll(1)),
    ]),
    row("a page up, down", &[(PageUp, Scroll(-10)), (PageDown, Scroll(10))]),
    row("first, last", &[(Home, Scroll(isize::MIN)), (End, Scroll(isize::MAX))]),
    row("choose", &[(Enter, Accept)]),
    row("the folder above", &[(Backspace, Back), (Left, Back)]),
];

const QUESTION: &[Row] = &[row("yes, no", &[(Char('y'), Accept), (Char('n'), Decline)])];

const EVERYWHERE: &[Row] = &[
    row("close, leave, stop a seek", &[(Esc, Cancel)]),
    row("help", &[(Char('?'), Help)]),
    row("suspend", &[(Ctrl('z'), Suspend)]),
    row("quit", &[(Char('q'), Quit), (Ctrl('c'), Quit)]),
];

impl Scope {
    fn own_rows(self) -> &'static [Row] {
        match self {
            Self::Watch => WATCH,
            Self::Predict => PREDICT,
            Self::Walk => WALK,
            Self::Edit => EDIT,
            Self::Lesson => LESSON,
            Self::Menu => MENU,
            Self::Question => QUESTION,
            Self::Everywhere => &[],
        }
    }

    /// The keys of this scope, then those that work everywhere.
    pub fn rows(self) -> impl Iterator<Item = &'static Row> {
        self.own_rows().iter().chain(EVERYWHERE)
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

    const SCOPES: [Scope; 8] = {
        use Scope::*;
        [Watch, Predict, Walk, Edit, Lesson, Menu, Question, Everywhere]
    };

    #[test]
    fn no_key_hides_another() {
        for scope in SCOPES {
            for &(key, action) in scope.rows().flat_map(|row| row.bindings) {
                assert_eq!(scope.action(key), Some(action), "{key:?} in {scope:?}");
            }
        }
    }

    #[test]
    fn the_manual_lists_exactly_these_keys() {
        let rows = SCOPES.iter().flat_map(|scope| scope.own_rows()).chain(EVERYWHERE);
        let line = |row: &Row| format!("| `{}` | {} |", row.key_names(false).join("` `"), row.help);
        let manual = include_str!("../../docs/keys.md").lines();
        let listed: Vec<_> = manual.filter(|line| line.starts_with("| `")).collect();
        assert_eq!(listed.join("\n"), rows.map(line).collect::<Vec<_>>().join("\n"));
    }
}
