//! Lists, prompts and questions, and complaints about their answers.

use std::io;
use std::path::Path;

use super::grouped;
use crate::maze::printable::printable_path;
use crate::maze::read::Missing;
use crate::maze::rewrite::{Change, Refusal, Rewrite};
use crate::maze::{Case, MAX_SIDE};
use crate::playback::Breakpoint;
use crate::search::Mistake;

pub const PASTED: &str = "pasted maze";
pub const MISTAKES: &str = "Classic mistakes";
pub const LESSONS: &str = "Lessons";
pub const NO_MISTAKE: &str = "No mistake";
pub const ON_ITS_MAZE: &str = "  on a maze that exposes it";
pub const RANDOM_MAZE: &str = "A new maze each time, with a route in it.";
pub const TYPE_TO_FILTER: &str = "Type to filter";
pub const NO_MATCH: &str = "No name holds that. Backspace takes a letter away.";
pub const FOLDER: &str = "A folder.";
pub const KEYS: &str = "Keys";
pub const MOUSE_HELP: &str =
    "Click a tab, a node, a cell or the timeline. Paste a maze to open it.";
pub const COMMANDS_HELP: &str = "For your own program: tempter check, tempter debug";
pub const SAVE: &str = "Save";
pub const CANNOT_OPEN: &str = "Cannot open it";
pub const CANNOT_SAVE: &str = "Not saved";
pub const UNSAVED: &str = "This maze has edits that are not saved. Save them first?";

pub const NOT_A_NUMBER: &str = "That is not a whole number from 0 up, or it is too large.";
pub const NOT_A_SIZE: &str = "Give two numbers, such as 6 8.";
pub const NOT_AN_ORDER: &str = "Give each of the four letters once, such as DRUL.";
pub const NOT_A_CELL: &str = "Give a row and a column, such as 0,3.";
pub const NOT_A_BREAKPOINT: &str = "That is none of the kinds above.";
pub const NO_FILE_NAME: &str = "Give a file name.";
pub const NO_WALL_GIVEN: &str = "Give at least one character.";

// The title of each prompt, and what it asks for.
pub const ASK_STEPS: (&str, &str) = ("Set T", "How many steps must the route take?");
pub const ASK_EVENT: (&str, &str) = ("Go to an event", "Which event? The parity check is event 1.");
pub const ASK_BREAKPOINT: (&str, &str) = (
    "Breakpoint",
    "Stop at a cell (2,3), a depth (depth 5), any backtrack (backtrack), or one reason (door, \
     distance, reach, balance, dead-end, out-of-steps). Empty means the head's cell. The same \
     again removes it, and clear removes all.",
);
pub const ASK_ORDER: (&str, &str) =
    ("Direction order", "The letters L, R, U and D, in the order to try them.");
pub const ASK_SIZE: (&str, &str) = ("Size", "Rows and columns, such as 6 8.");
pub const ASK_SAVE_PATH: (&str, &str) = ("Save", "Save as which file?");

pub fn ask_missing(missing: Missing) -> (&'static str, &'static str) {
    match missing {
        Missing::Wall => ("Which are the walls?", "Type the characters that are walls, such as 1."),
        Missing::Start => ("Where is the start?", "Type its row and column from 0, such as 0,0."),
        Missing::Door => ("Where is the door?", "Type its row and column from 0, such as 4,5."),
    }
}

pub fn size_out_of_range() -> String {
    format!("A maze has 1 to {MAX_SIDE} rows and 1 to {MAX_SIDE} columns.")
}

pub fn built_in(name: &str) -> String {
    format!("★ {name}")
}

pub fn mistake_name(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::NoUnmark => "Forgetting to unmark",
        Mistake::UnmarkedStart => "Not marking S",
        Mistake::EarlyArrival => "Accepting an early arrival",
    }
}

pub fn mistake_effect(mistake: Option<Mistake>) -> &'static str {
    match mistake {
        None => "The correct search.",
        Some(Mistake::NoUnmark) => "Cells that were given up stay marked, so routes are missed.",
        Some(Mistake::UnmarkedStart) => "The path may cross S again, so false routes are found.",
        Some(Mistake::EarlyArrival) => "Reaching D counts even with steps to go.",
    }
}

pub fn not_floor(cell: Breakpoint) -> String {
    format!("{cell} is not a floor cell.")
}

pub fn open_title(folder: &Path) -> String {
    format!("Open · {}", printable_path(folder.file_name().map_or(folder, Path::new)))
}

pub fn unreadable(path: &Path, error: &io::Error) -> String {
    format!("{}: {error}", printable_path(path))
}

pub fn overwrite(path: &Path, rewrite: &Rewrite, has_changed: bool) -> String {
    let (path, number) = (printable_path(path), rewrite.index + 1);
    let question = match rewrite.change {
        Change::ReplacesCase => {
            format!("Overwrite case {number} of {path}? The rest of the file stays as it is.")
        }
        Change::AddsCase => format!("{path} exists. Add this maze to it, as case {number}?"),
        Change::ReplacesFile => {
            format!("{path} exists, and is not judge input. Overwrite all of it with this maze?")
        }
    };
    if has_changed {
        format!("The file has just changed, so nothing was written.\n{question}")
    } else {
        question
    }
}

pub fn refusal(path: &Path, refusal: Refusal) -> String {
    let path = printable_path(path);
    match refusal {
        Refusal::Damaged(error) => format!(
            "{path} has a damaged case, so it was left alone. Mend it, or save under another name.\n{}",
            error.without_hint().en
        ),
        Refusal::DoesNotFit => format!(
            "{path} would not read back with this maze in it, so it was left alone. Save under another name."
        ),
    }
}

pub fn case_label(index: usize, case: &Case) -> String {
    let steps = case.steps.map(|steps| format!("  T = {steps}")).unwrap_or_default();
    format!("case {}  {}×{}{steps}", grouped(index + 1), case.maze.rows(), case.maze.cols())
}
