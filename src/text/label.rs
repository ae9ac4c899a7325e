//! Titles, counters and other short pieces of the screen.

use super::{colour, counted, evenness, grouped, subtraction};
use crate::app::{
    Action, App, Change, Dialog, Guess, Heading, Mode, Motion, Move, Panel, PromptKind,
};
use crate::maze::{Cell, Puzzle};
use crate::playback::tree::Branch;
use crate::search::inspect::{Attempt, Obstacle};
use crate::search::ladder::Rung;
use crate::search::{Mistake, Settings};
use crate::solve::{Counts, GaveUp};

pub const MAZE: &str = "Maze";
pub const CODE: &str = "Code";
pub const CHECK: &str = "Parity check";
pub const KEYS: &str = "Keys";
pub const SAVE: &str = "Save";
pub const BUG: &str = "◀ bug";
pub const TO_TRY: &str = "to try";
pub const STACK_IS_EMPTY: &str = "No call is running.";
pub const NO_STEPS_LEFT: &str = "no steps left";
pub const TREE_IS_EMPTY: &str = "The tree grows as the search runs.";
pub const TREE_IS_REBUILDING: &str = "Rebuilding the tree…";
pub const COUNTING: &str = "Counting the routes of every length…";
pub const LADDER_HEAD: &str = "Visits as each rule is added (log scale)";
pub const RULES_HEAD: [&str; 2] = ["key  rule", "cuts"];
pub const WHY_COLOURS: &str = "Every step changes the colour.";
pub const VERDICT_HIDDEN: &str = "Even or odd? You tell me.";
pub const MOUSE_HELP: &str = "Click the timeline, a tab, a bar or a cell. Paste a maze to load it.";

pub fn panel(panel: Panel) -> &'static str {
    match panel {
        Panel::Stack => "Stack",
        Panel::Tree => "Tree",
        Panel::Rules => "Rules",
        Panel::Ladder => "Ladder",
        Panel::Routes => "Routes",
    }
}

pub fn speed(rate: Option<u64>) -> String {
    rate.map_or("max".into(), |rate| format!("{}/s", grouped(rate)))
}

pub fn size(puzzle: &Puzzle) -> String {
    format!("{}×{}  T = {}", puzzle.maze.rows(), puzzle.maze.cols(), puzzle.steps)
}

/// What follows the document's name in the header.
pub fn place(app: &App) -> String {
    let (number, of) = (app.document.index + 1, app.document.cases().len());
    let case = match &app.mode {
        Mode::Lesson(class) => {
            format!(", page {} of {}", class.index + 1, class.lesson.pages.len())
        }
        _ if of > 1 => format!(", case {number} of {of}"),
        _ => String::new(),
    };
    case + if app.is_unsaved() { " (not saved)" } else { "" }
}

pub fn mistake(mistake: Mistake) -> String {
    format!(" MISTAKE: {} ", mistake.name())
}

pub fn lane(settings: Settings) -> String {
    format!("{} · {}", settings.order, settings.rules)
}

pub fn heat(most: u64) -> String {
    format!("visits per cell, up to {}", grouped(most))
}

pub fn shrunk(cells_per_dot: usize) -> String {
    match cells_per_dot {
        1 => "z zooms in".into(),
        cells => format!("1:{cells}, z zooms in"),
    }
}

pub fn scrolled(corner: Cell) -> String {
    format!("from {corner}")
}

pub fn step(step: u64, total: Option<u64>) -> String {
    let of = total.map(|total| format!(" of {}", grouped(total))).unwrap_or_default();
    format!("step {}{of}", grouped(step))
}

/// The counters, most wanted first.
pub fn counters(app: &App) -> Vec<String> {
    let steps = |used: usize| format!("steps {used} used, {} left", app.puzzle.steps - used);
    let search = app.player.run();
    match &app.mode {
        Mode::Edit => vec![format!("cursor {}", app.editor.cursor)],
        Mode::Walk(hand) => vec![steps(hand.used())],
        _ if app.rival.is_some() || app.is_at_check() || app.view.shows_answer => Vec::new(),
        _ => vec![
            format!("visits {}", grouped(search.visits())),
            format!("backtracks {}", grouped(search.backtracks())),
            steps(search.path_len().saturating_sub(1)),
        ],
    }
}

pub fn end_colour(name: char, cell: Cell) -> String {
    format!("{name} {cell} is {}", colour(cell.colour()))
}

pub fn colours_need(puzzle: &Puzzle) -> &'static str {
    if puzzle.maze.start().colour() == puzzle.maze.door().colour() {
        "Same colour, so T must be even."
    } else {
        "The colours differ, so T must be odd."
    }
}

/// The two lines of arithmetic on the parity card: a name, and the sum.
pub fn sums(puzzle: &Puzzle, hides_result: bool) -> [(&'static str, String); 2] {
    let (start, door, parity) = (puzzle.maze.start(), puzzle.maze.door(), puzzle.parity());
    let (rows, cols) = (start.row.abs_diff(door.row), start.col.abs_diff(door.col));
    let distance = format!("{} + {} = {}", counted(rows, "row"), counted(cols, "col"), rows + cols);
    let difference = match hides_result {
        true => format!("{} − {} = ?", parity.steps, parity.distance),
        false => format!("{}, {}", subtraction(parity), evenness(parity)),
    };
    [("distance", distance), ("T − distance", difference)]
}

/// At most four letters, to follow an arrow in the stack.
pub fn attempt(attempt: Attempt) -> &'static str {
    match attempt {
        Attempt::Blocked(Obstacle::OnPath) => "path",
        Attempt::Blocked(Obstacle::StaleMark) => "mark",
        Attempt::Blocked(obstacle) => super::obstacle(obstacle),
        Attempt::Failed => "fail",
        Attempt::Taken => "now",
        Attempt::Waiting => "next",
    }
}

pub fn more_frames(count: usize) -> String {
    format!("… {} more", grouped(count))
}

pub fn folded_levels(levels: usize, visits: u64) -> String {
    format!("… {} above, {}", counted(levels, "level"), counted(visits, "visit"))
}

pub fn branch(branch: Branch) -> String {
    format!("{}, {}", counted(branch.visits, "visit"), branch.reason.name())
}

pub fn steps_left(left: usize) -> String {
    format!("{left} left")
}

pub fn rung_name(rung: Rung) -> String {
    rung.added.map_or("no rules".into(), |rule| format!("+ {}", rule.name()))
}

pub fn rung_visits(rung: Rung) -> String {
    format!("{}{}", if rung.is_finished { "" } else { "more than " }, grouped(rung.visits))
}

/// A line of the ladder as a table of text.
pub fn ladder_row(name: &str, visits: &str) -> String {
    format!("{name:<12}{visits:>22}")
}

pub fn rung_row(rung: Rung) -> String {
    ladder_row(&rung_name(rung), &rung_visits(rung))
}

pub fn routes_head(counts: &Counts) -> String {
    match counts.iter().next() {
        Some(_) => "Routes by T. Choose one with , and .".into(),
        None => "No route of any length reaches the door.".into(),
    }
}

pub fn cannot_count(why: GaveUp) -> String {
    format!("The routes cannot be counted: {why}.")
}

pub fn marking(is_right: bool) -> &'static str {
    if is_right { "Right: " } else { "Not quite. The answer is: " }
}

/// What the footer offers, most wanted first. The key table supplies the keys.
pub fn hints(app: &App) -> Vec<(Vec<Action>, &'static str)> {
    use Action as A;
    let hint = |action, word| (vec![action], word);
    let is_moving = app.player.motion != Motion::Paused;
    let play =
        hint(A::Move(Move::Play(Heading::Forwards)), if is_moving { "pause" } else { "play" });
    let step = hint(A::Move(Move::Event(Heading::Forwards)), "step");
    let back = hint(A::Move(Move::Event(Heading::Backwards)), "back");
    let speed = (vec![A::Faster, A::Slower], "speed");
    let arrows = |word| (crate::maze::Direction::ALL.map(A::Steer).to_vec(), word);
    let (leave, tab) = (hint(A::Cancel, "leave"), A::NextPanel(Heading::Forwards));
    let (open, home) = (hint(A::Open, "open"), hint(A::Move(Move::HOME), "again"));
    let cases = (vec![A::Case(Heading::Backwards), A::Case(Heading::Forwards)], "case");
    let set_steps = hint(A::Ask(PromptKind::Steps), "set T");
    let mut hints = match (&app.dialog, &app.mode) {
        (Some(Dialog::Menu(_)), _) => vec![
            (vec![A::Scroll(-1), A::Scroll(1)], "move"),
            hint(A::Accept, "choose"),
            hint(A::Cancel, "close"),
        ],
        (Some(Dialog::Unsaved), _) => {
            vec![hint(A::Accept, "save"), hint(A::Decline, "discard"), hint(A::Cancel, "cancel")]
        }
        (Some(Dialog::Overwrite(_)), _) => {
            vec![hint(A::Accept, "yes"), hint(A::Decline, "other name"), hint(A::Cancel, "cancel")]
        }
        (Some(_), _) => vec![hint(A::Cancel, "close")],
        (_, Mode::Predict(quiz)) if quiz.asks_parity => {
            let says = |passes| A::Guess(Guess::Passes(passes));
            vec![hint(says(true), "even"), hint(says(false), "odd"), leave]
        }
        (_, Mode::Predict(_)) => {
            let backtrack = hint(A::Guess(Guess::Backtrack), "backtrack");
            vec![arrows("direction"), backtrack, hint(A::Back, "again"), leave]
        }
        (_, Mode::Walk(_)) => {
            vec![arrows("walk"), hint(A::Undo, "undo"), hint(A::TrueAnswer, "answer"), leave]
        }
        (_, Mode::Edit) => vec![
            hint(A::Change(Change::Wall), "wall"),
            (vec![A::Change(Change::Start), A::Change(Change::Door)], "S, D"),
            hint(A::Cancel, "run"),
            hint(A::Save, "save"),
            hint(A::Undo, "undo"),
            hint(A::Ask(PromptKind::Size), "size"),
            set_steps,
        ],
        (_, Mode::Lesson(class)) => {
            let choices = class.page().question.iter().flat_map(|q| 0..q.choices.len());
            let answer = (choices.map(A::Pick).collect(), "answer");
            let first = if class.is_asking() { answer } else { hint(A::Accept, "next") };
            vec![first, leave, play, step, back, hint(A::Back, "page back")]
        }
        _ if app.rival.is_some() => {
            let differ = hint(A::Move(Move::FirstDifference), "difference");
            vec![play, step, differ, hint(tab, "ladder"), leave, back, speed]
        }
        _ if app.player.run().refusal().is_some() => {
            vec![hint(A::SearchAnyway, "search anyway"), set_steps, cases, open]
        }
        _ if app.player.run().answer() == Some(true) => {
            vec![hint(A::ReplayRoute, "replay"), back, home, set_steps, cases, open]
        }
        _ if app.player.is_done() => vec![back, home, set_steps, hint(tab, "panel"), cases, open],
        _ if app.is_at_check() => {
            vec![play, step, hint(A::Lessons, "lessons"), open, hint(A::Edit, "edit"), set_steps]
        }
        _ => {
            let end = hint(A::Move(Move::END), "verdict");
            vec![play, step, back, speed, hint(tab, "panel"), end, hint(A::Compare, "compare")]
        }
    };
    hints.retain(|hint| app.document.cases().len() > 1 || !matches!(hint.0[..], [A::Case(_), ..]));
    hints
}

/// The hints that end the footer, when no dialog is open.
pub const LAST_HINTS: [(Action, &str); 2] = [(Action::Help, "help"), (Action::Quit, "quit")];
