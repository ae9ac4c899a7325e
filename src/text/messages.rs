//! Notices, questions and complaints.

use std::io;
use std::path::Path;

use super::{counted, grouped};
use crate::app::{Breakpoint, Document, PromptKind};
use crate::maze::printable::printable_path;
use crate::maze::write::{Change, Rewrite};
use crate::maze::{Case, Cell, Puzzle};
use crate::search::inspect::Obstacle;
use crate::search::{Mistake, Rule};

pub const PASTED: &str = "pasted maze";
pub const MISTAKES: &str = "Classic mistakes";
pub const LESSONS: &str = "Lessons";
pub const LESSON: &str = "Lesson";
pub const NO_MISTAKE: &str = "No mistake";
pub const ON_ITS_MAZE: &str = "  on a maze that exposes it";
pub const RANDOM_MAZE: &str = "A new maze each time, with a route in it.";
pub const FOLDER: &str = "A folder.";
pub const CANNOT_OPEN: &str = "Cannot open it";
pub const CANNOT_SAVE: &str = "Not saved";
pub const UNSAVED: &str = "This maze has edits that are not saved. Save them first?";

pub const NO_RACE: &str = "There is no race: press c to start one.";
pub const NO_ROUTE_YET: &str = "There is no route to replay until the search says YES.";
pub const NO_MORE_CASES: &str = "There is no case that way.";
pub const NO_FILE: &str = "This maze is not from a file.";
pub const NOTHING_REFUSED: &str = "No check has stopped this search.";
pub const ENDS_NEED_FLOOR: &str = "S and D each need a floor cell of their own.";
pub const NOT_A_NUMBER: &str = "That is not a whole number from 0 up, or it is too large.";
pub const NOT_A_SIZE: &str = "Give two numbers, such as 6 8.";
pub const NOT_A_CELL: &str = "Give a row and a column, such as 0,3.";
pub const NOT_A_BREAKPOINT: &str = "That is none of the kinds above.";
pub const NO_FILE_NAME: &str = "Give a file name.";
pub const NO_WALL_GIVEN: &str = "Give at least one character.";

/// The title of a prompt, and what it asks for.
pub fn prompt(kind: PromptKind) -> (&'static str, &'static str) {
    match kind {
        PromptKind::Steps => ("Set T", "How many steps must the route take?"),
        PromptKind::GoTo => ("Go to a step", "Which step? The parity check is step 1."),
        PromptKind::Breakpoint => (
            "Breakpoint",
            "Stop at a cell (2,3), a depth (depth 5), any backtrack (backtrack), or one reason \
             (door, distance, reach, balance, dead-end, out-of-steps). Empty means the head's \
             cell. The same again removes it, and clear removes all.",
        ),
        PromptKind::Order => {
            ("Direction order", "The letters L, R, U and D, in the order to try them.")
        }
        PromptKind::Size => ("Size", "Rows and columns, such as 6 8."),
        PromptKind::SavePath => ("Save", "Save as which file?"),
        PromptKind::Wall => {
            ("Which are the walls?", "Type the characters that are walls, such as 1.")
        }
        PromptKind::Start => {
            ("Where is the start?", "Type its row and column from 0, such as 0,0.")
        }
        PromptKind::Door => ("Where is the door?", "Type its row and column from 0, such as 4,5."),
    }
}

/// What was assumed or skipped while the document was read.
pub fn on_opening(document: &Document, puzzle: &Puzzle) -> Option<String> {
    if !document.has_steps() {
        let length = match puzzle.maze.shortest_route() {
            Some(_) => "the shortest route's length",
            None => "the distance to the door, which is cut off",
        };
        return Some(format!("The file gives no T, so T = {}, {length}.", puzzle.steps));
    }
    let first = document.notes.first().filter(|_| document.index == 0)?;
    Some(match document.notes.len() - 1 {
        0 => format!("Note, {first}."),
        more => format!("Note, {first}, and {more} more."),
    })
}

pub fn obstacle(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Edge => "edge",
        Obstacle::Wall => "wall",
        Obstacle::OnPath => "on the path",
        Obstacle::StaleMark => "still marked",
    }
}

pub fn blocked(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Edge => "that is the edge",
        Obstacle::Wall => "that is a wall",
        Obstacle::OnPath => "that cell is on the path",
        Obstacle::StaleMark => "that cell is still marked",
    }
}

pub fn rule_switched(rule: Rule, is_on: bool) -> String {
    format!("Rule {} is {}.", rule.name(), if is_on { "on" } else { "off" })
}

pub fn rule_summary(rule: Rule) -> &'static str {
    match rule {
        Rule::Parity => "T − distance is odd",
        Rule::Cells => "T is more than the cells allow",
        Rule::Door => "on the door too early",
        Rule::Distance => "the door is too far away",
        Rule::Reach => "the flood is small or misses D",
        Rule::Balance => "the flood lacks one colour",
    }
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
        Some(Mistake::EarlyArrival) => "Reaching D counts even with steps left.",
    }
}

pub fn breakpoints(points: &[Breakpoint]) -> String {
    let names: Vec<_> = points.iter().map(Breakpoint::to_string).collect();
    format!("Breakpoints: {}.", if names.is_empty() { "none".into() } else { names.join(", ") })
}

pub fn not_floor(cell: Cell) -> String {
    format!("{cell} is not a floor cell.")
}

pub fn open_title(folder: &Path) -> String {
    format!("Open · {}", printable_path(folder.file_name().map_or(folder, Path::new)))
}

pub fn unreadable(path: &Path, error: &io::Error) -> String {
    format!("{}: {error}", printable_path(path))
}

pub fn saved(path: &Path) -> String {
    format!("Saved as {}.", printable_path(path))
}

pub fn overwrite(path: &Path, rewrite: &Rewrite) -> String {
    let kept = match (rewrite.kept, rewrite.keeps_text) {
        (0, true) => String::new(),
        (kept, true) => format!(" It keeps {}.", counted(kept, "other case")),
        (kept, false) => {
            format!(" It keeps {}, but not its titles or comments.", counted(kept, "other case"))
        }
    };
    let (path, number) = (printable_path(path), rewrite.index + 1);
    match rewrite.change {
        Change::ReplacesCase => format!("Overwrite case {number} of {path}?{kept}"),
        Change::AddsCase => format!("{path} exists. Add this maze as case {number}?{kept}"),
        Change::ReplacesFile => {
            format!("{path} exists, and is not judge input. Overwrite all of it with this maze?")
        }
    }
}

pub fn case_label(index: usize, case: &Case) -> String {
    let steps = case.steps.map(|steps| format!("  T = {steps}")).unwrap_or_default();
    format!("case {}  {}×{}{steps}", grouped(index + 1), case.maze.rows(), case.maze.cols())
}

pub fn lesson_over(right: usize, asked: usize) -> String {
    format!("Lesson finished, with {right} of {} right.", counted(asked, "answer"))
}
