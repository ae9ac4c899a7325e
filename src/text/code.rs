//! What a line of the code does, and the words beside the listing.

use super::narration::blocked;
use super::{Caption, counted_en, direction};
use crate::listing::Statement::{self, *};
use crate::listing::{Language, Origin};
use crate::maze::Point;
use crate::playback::{Line, Run};
use crate::search::inspect::Attempt;

pub const BUG: &str = "bug";

pub fn language(language: Language) -> &'static str {
    match language {
        Language::Python => "Python",
        Language::Cpp => "C++",
        Language::Java => "Java",
    }
}

pub fn outcome(is_true: bool) -> &'static str {
    if is_true { "true" } else { "false" }
}

/// The three lines that every backtracking program has, and the rule that a test is.
pub fn tag(statement: Statement) -> Option<&'static str> {
    match (statement, statement.origin()) {
        (Choose | ChoosePastStart, _) => Some("choose"),
        (Explore, _) => Some("explore"),
        (Undo, _) => Some("undo"),
        (
            CutParity | CutCells | CutDoor | CutFar | CutMissed | CutSmall | CutFewOther
            | CutFewSame,
            Origin::Rule(rule),
        ) => Some(rule.name()),
        _ => None,
    }
}

/// A line that is no event of its own, in a sentence or two.
pub fn line(line: &Line, run: &dyn Run) -> Caption {
    match line.statement.origin() {
        Origin::Flood => in_flood(line),
        Origin::Rule(_) => in_rule(line, run),
        Origin::Textbook | Origin::Mistake(_) => in_walk(line, run),
    }
}

fn in_walk(line: &Line, run: &dyn Run) -> Caption {
    let (at, next) = (line.at, line.neighbour().unwrap_or(line.at));
    let to_go = counted_en(run.to_go(line.depth.unwrap_or(0)), "step");
    let say = |headline: String, detail: &str| Caption::new(headline, detail);
    match (line.statement, line.outcome, line.towards) {
        (Begin, ..) => {
            say("The search begins.".into(), &format!("It calls walk on S, with {to_go} to go."))
        }
        (IfEarly, Some(true), _) => {
            say(format!("{at} is the door."), "The mistake does not look at the steps.")
        }
        (IfEarly, ..) => say(format!("{at} is not the door."), ""),
        (ArriveEarly, ..) => {
            say("This call returns true.".into(), &format!("It has {to_go} to go."))
        }
        (IfSpent, Some(true), _) => {
            say("All the steps are used.".into(), "The path must end here.")
        }
        (IfSpent, ..) => say(format!("The path has {to_go} to go."), "It does not end here."),
        (Arrive, ..) => say(format!("{at} is the door,"), "so this call returns true."),
        (IfPastStart, Some(true), _) => {
            say("This is not the first call,".into(), "so its cell is marked.")
        }
        (IfPastStart, ..) => {
            say("This is the first call,".into(), "so the mistake skips the marking of S.")
        }
        (Choose | ChoosePastStart, ..) => {
            say(format!("Choose: mark {at}."), "The path cannot enter it again.")
        }
        (Loop, _, Some((way, _))) => {
            say(format!("The next direction is {}.", direction(way).en), "")
        }
        (Loop, ..) => {
            say("The loop ends.".into(), &format!("No direction from {at} led to a route."))
        }
        (Neighbour, ..) => say(format!("That neighbour is {next}."), ""),
        (IfFree, _, Some((_, Attempt::Blocked(by)))) => {
            say(format!("{next} is not free."), blocked(by))
        }
        (IfFree, ..) => say(format!("{next} is free."), "It is floor, and it is not marked."),
        (Explore, None, _) => {
            say(format!("Explore: call walk on {next}."), "This call waits for its answer.")
        }
        (Explore, Some(false), _) => say(
            format!("The call on {next} returned false,"),
            &format!("so the loop at {at} goes on."),
        ),
        (Explore, ..) => {
            say(format!("The call on {next} returned true."), "A route goes that way.")
        }
        (Succeed, ..) => {
            say(format!("The call on {at} returns true too."), "It tries no other direction.")
        }
        (Undo, ..) => say(format!("Undo: unmark {at}."), "Other paths may use it now."),
        _ => Caption::default(),
    }
}

fn in_rule(line: &Line, run: &dyn Run) -> Caption {
    let (at, maze, room) = (line.at, &run.puzzle().maze, line.room.unwrap_or_default());
    let to_go = run.to_go(line.depth.unwrap_or(0));
    let (steps, cells) = (counted_en(to_go, "step"), counted_en(room.cells(), "cell"));
    let distance = at.cell_in(maze).map_or(0, |cell| cell.distance(maze.door()));
    let fact = match (line.statement, line.outcome) {
        (IfCells, _) => {
            format!(
                "T is {to_go}, and the maze has {}.",
                counted_en(maze.open_cells(), "open cell")
            )
        }
        (IfDoor, Some(true)) => format!("{at} is the door, with {steps} to go."),
        (IfDoor, _) => format!("{at} is not the door."),
        (IfFar, _) => format!("The distance to D is {distance}, with {steps} to go."),
        (IfMissed, Some(true)) => "The flood misses the door.".into(),
        (IfMissed, _) => "The flood reaches the door.".into(),
        (IfSmall, _) => format!("The flood holds {cells}, with {steps} to go."),
        (IfFewOther, _) => format!(
            "Cells of the other colour: {} needed, {} in the flood.",
            (to_go + 1) / 2,
            room.other
        ),
        (IfFewSame, _) => {
            format!("Cells of this colour: {} needed, {} in the flood.", to_go / 2, room.same)
        }
        _ => format!(
            "The flood has {} of this cell's colour, and {} of the other.",
            counted_en(room.same, "cell"),
            room.other
        ),
    };
    let result = match line.outcome {
        Some(true) => "The test is true, so the rule cuts.",
        Some(false) => "The test is false, so the search goes on.",
        None => "",
    };
    Caption::new(fact, result)
}

fn in_flood(line: &Line) -> Caption {
    let (at, to) = (line.at, line.neighbour().unwrap_or(line.at));
    let (headline, detail) = match (line.statement, line.outcome) {
        (Pour, _) => (
            format!("Pour water in at {at}."),
            "It finds every cell that the path can still reach.",
        ),
        (Flood, _) => (format!("The flood begins at {at}."), ""),
        (FloodBegin, _) => (format!("{at} is the first wet cell."), ""),
        (FloodLoop, None) => (format!("The water spreads from {at} next."), ""),
        (FloodLoop, _) => ("The water has spread from every wet cell.".into(), ""),
        (IfPassable, Some(true)) => (format!("Water may flow on from {at}."), ""),
        (IfPassable, _) => {
            (format!("{at} is the door."), "A route ends there, so the water stops too.")
        }
        (ExitLoop, None) => (format!("{to} is a free neighbour of {at}."), ""),
        (ExitLoop, _) => (format!("{at} has no other free neighbour."), ""),
        (IfDry, Some(true)) => (format!("{to} is dry."), ""),
        (IfDry, _) => (format!("{to} is wet already."), ""),
        (Wet, _) => (format!("{to} is wet now."), "A flood never undoes this."),
        _ => (
            format!("The flood holds {}.", counted_en(line.wet().len().saturating_sub(1), "cell")),
            "The head is not counted.",
        ),
    };
    Caption::new(headline, detail)
}

/// The variables of the function that `line` is in, by their names in the listing.
pub fn variables(line: &Line, run: &dyn Run) -> Vec<(&'static str, String)> {
    let (Point { row, col }, puzzle) = (line.at, run.puzzle());
    let size = |cells: usize| counted_en(cells, "cell");
    if line.statement.origin() == Origin::Flood && line.statement != Pour {
        let to = line.neighbour().map(|to| ("to", to.to_string()));
        return [("wet", size(line.wet().len())), ("at", line.at.to_string())]
            .into_iter()
            .chain(to)
            .collect();
    }
    let mut variables = vec![("r", row.to_string()), ("c", col.to_string())];
    variables.push(match line.depth {
        Some(depth) => ("todo", run.to_go(depth).to_string()),
        None => ("T", puzzle.steps.to_string()),
    });
    if let Some(next) = line.neighbour().filter(|_| line.statement != Loop) {
        variables.extend([("nr", next.row.to_string()), ("nc", next.col.to_string())]);
    }
    variables.extend(line.room.map(|room| ("wet", size(room.cells()))));
    variables.push(("door", puzzle.maze.door().to_string()));
    variables
}
