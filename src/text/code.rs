//! What a line of the code does, and the words beside the listing.

use super::narration::blocked;
use super::units::{CELL, OPEN_CELL, STEP};
use super::{Caption, NOTHING, counted, direction};
use crate::base::locale::{Label, Text, label, say};
use crate::listing::Statement::{self, *};
use crate::listing::{Language, Origin};
use crate::maze::Point;
use crate::playback::{Line, OnMaze};
use crate::search::inspect::Attempt;

pub const BUG: Label = label("bug", "有错");

pub fn language(language: Language) -> &'static str {
    match language {
        Language::Python => "Python",
        Language::Cpp => "C++",
        Language::Java => "Java",
    }
}

pub fn outcome(is_true: bool) -> Label {
    if is_true { label("true", "成立") } else { label("false", "不成立") }
}

/// The three lines that every backtracking program has, and the rule that a test is.
pub fn tag(statement: Statement) -> Option<Label> {
    match (statement, statement.origin()) {
        (Choose | ChoosePastStart, _) => Some(label("choose", "选择")),
        (Explore, _) => Some(label("explore", "探索")),
        (Undo, _) => Some(label("undo", "撤销")),
        (
            CutParity | CutCells | CutDoor | CutFar | CutMissed | CutSmall | CutFewOther
            | CutFewSame,
            Origin::Rule(rule),
        ) => Some(super::rule(rule)),
        _ => None,
    }
}

/// A line that is no event of its own, in a sentence or two.
pub fn line(line: &Line, run: OnMaze) -> Caption {
    match line.statement.origin() {
        Origin::Flood => in_flood(line),
        Origin::Rule(_) => in_rule(line, run),
        Origin::Textbook | Origin::Mistake(_) => in_walk(line, run),
    }
}

fn in_walk(line: &Line, run: OnMaze) -> Caption {
    let (at, next) = (line.at, line.neighbour().unwrap_or(line.at));
    let to_go = counted(run.to_go(line.depth.unwrap_or(0)), STEP);
    match (line.statement, line.outcome, line.towards) {
        (Begin, ..) => Caption::new(
            say!("The search begins.", "搜索开始。"),
            say!(
                "It calls walk on S, with {to_go} to go.",
                "从 S 调用 walk，还要走 {to_go}。",
                to_go
            ),
        ),
        (IfEarly, Some(true), _) => Caption::new(
            say!("{at} is the door.", "{at} 是门。"),
            label("The mistake does not look at the steps.", "这行代码错在没有检查步数。"),
        ),
        (IfEarly, ..) => Caption::new(say!("{at} is not the door.", "{at} 不是门。"), NOTHING),
        (ArriveEarly, ..) => Caption::new(
            say!("This call returns true.", "这次调用返回 true。"),
            say!("It has {to_go} to go.", "其实还剩 {to_go}。", to_go),
        ),
        (IfSpent, Some(true), _) => Caption::new(
            say!("All the steps are used.", "步数用完了。"),
            label("The path must end here.", "路径只能到此为止。"),
        ),
        (IfSpent, ..) => Caption::new(
            say!("The path has {to_go} to go.", "还剩 {to_go}。", to_go),
            label("It does not end here.", "路径还要继续延伸。"),
        ),
        (Arrive, ..) => Caption::new(
            say!("{at} is the door,", "{at} 是门，"),
            label("so this call returns true.", "所以这次调用返回 true。"),
        ),
        (IfPastStart, Some(true), _) => Caption::new(
            say!("This is not the first call,", "这不是第一次调用，"),
            label("so its cell is marked.", "所以标记这一格。"),
        ),
        (IfPastStart, ..) => Caption::new(
            say!("This is the first call,", "这是第一次调用，"),
            label("so the mistake skips the marking of S.", "这行错误的代码让 S 漏了标记。"),
        ),
        (Choose | ChoosePastStart, ..) => Caption::new(
            say!("Choose: mark {at}.", "选择：标记 {at}。"),
            label("The path cannot enter it again.", "这条路径不会再走进它。"),
        ),
        (Loop, _, Some((way, _))) => Caption::new(
            say!("Next, try going {way}.", "接下来试着往{way}走。", way = direction(way)),
            NOTHING,
        ),
        (Loop, ..) => Caption::new(
            say!("The loop ends.", "循环结束。"),
            say!("No direction from {at} led to a route.", "从 {at} 往哪个方向都走不通。"),
        ),
        (Neighbour, ..) => {
            Caption::new(say!("That neighbour is {next}.", "这个方向的相邻格是 {next}。"), NOTHING)
        }
        (IfFree, _, Some((_, Attempt::Blocked(by)))) => {
            Caption::new(say!("{next} is not free.", "{next} 不能走。"), blocked(by))
        }
        (IfFree, ..) => Caption::new(
            say!("{next} is free.", "{next} 可以走。"),
            label("It is floor, and it is not marked.", "它是空地，也没有标记。"),
        ),
        (Explore, None, _) => Caption::new(
            say!("Explore: call walk on {next}.", "探索：从 {next} 递归调用 walk。"),
            label("This call waits for its answer.", "当前的调用等待它的结果。"),
        ),
        (Explore, Some(false), _) => Caption::new(
            say!("The call on {next} returned false,", "{next} 处的调用返回了 false，"),
            say!("so the loop at {at} goes on.", "所以 {at} 处的循环继续。"),
        ),
        (Explore, ..) => Caption::new(
            say!("The call on {next} returned true.", "{next} 处的调用返回了 true。"),
            label("A route goes that way.", "往那边走有解。"),
        ),
        (Succeed, ..) => Caption::new(
            say!("The call on {at} returns true too.", "{at} 处的调用也返回 true。"),
            label("It tries no other direction.", "其余方向不必再试。"),
        ),
        (Undo, ..) => Caption::new(
            say!("Undo: unmark {at}.", "撤销：取消 {at} 的标记。"),
            label("Other paths may use it now.", "别的路径又可以经过它了。"),
        ),
        _ => Caption::default(),
    }
}

fn in_rule(line: &Line, run: OnMaze) -> Caption {
    let at = line.at;
    let maze = &run.puzzle.maze;
    let room = line.room.unwrap_or_default();
    let to_go = run.to_go(line.depth.unwrap_or(0));
    let steps = counted(to_go, STEP);
    let cells = counted(room.cells(), CELL);
    let distance = at.cell_in(maze).map_or(0, |cell| cell.distance(maze.door()));
    let fact = match (line.statement, line.outcome) {
        (IfCells, _) => {
            say!(
                "T is {to_go}, and the maze has {open}.",
                "T 是 {to_go}，迷宫共有 {open}。",
                open = counted(maze.open_cells(), OPEN_CELL)
            )
        }
        (IfDoor, Some(true)) => {
            say!("{at} is the door, with {steps} to go.", "{at} 是门，但还剩 {steps}。", steps)
        }
        (IfDoor, _) => say!("{at} is not the door.", "{at} 不是门。"),
        (IfFar, _) => say!(
            "The distance to D is {distance}, with {steps} to go.",
            "到 D 的距离是 {distance}，还剩 {steps}。",
            steps
        ),
        (IfMissed, Some(true)) => say!("The flood misses the door.", "门不在可达区域里。"),
        (IfMissed, _) => say!("The flood reaches the door.", "门在可达区域里。"),
        (IfSmall, _) => say!(
            "The flood holds {cells}, with {steps} to go.",
            "可达区域有 {cells}，还剩 {steps}。",
            cells,
            steps
        ),
        (IfFewOther, _) => say!(
            "Cells of the other colour: {needed} needed, {held} in the flood.",
            "异色的格子需要 {needed} 个，可达区域里有 {held} 个。",
            needed = (to_go + 1) / 2,
            held = room.other
        ),
        (IfFewSame, _) => {
            say!(
                "Cells of this colour: {needed} needed, {held} in the flood.",
                "同色的格子需要 {needed} 个，可达区域里有 {held} 个。",
                needed = to_go / 2,
                held = room.same
            )
        }
        _ => say!(
            "The flood has {same} of this cell's colour, and {other} of the other.",
            "可达区域里，与当前格同色的有 {same}，异色的有 {other} 格。",
            same = counted(room.same, CELL),
            other = room.other
        ),
    };
    let result = match line.outcome {
        Some(true) => label("The test is true, so the rule cuts.", "条件成立，剪枝。"),
        Some(false) => label("The test is false, so the search goes on.", "条件不成立，继续搜索。"),
        None => NOTHING,
    };
    Caption::new(fact, result)
}

fn in_flood(line: &Line) -> Caption {
    let at = line.at;
    let to = line.neighbour().unwrap_or(line.at);
    let (headline, detail) = match (line.statement, line.outcome) {
        (Pour, _) => (
            say!("Pour water in at {at}.", "从 {at} 开始灌水。"),
            label(
                "It finds every cell that the path can still reach.",
                "水能淹到的格子，就是路径还能到达的格子。",
            ),
        ),
        (Flood, _) => (say!("The flood begins at {at}.", "水从 {at} 漫开。"), NOTHING),
        (FloodBegin, _) => {
            (say!("{at} is the first wet cell.", "{at} 是第一个被淹的格子。"), NOTHING)
        }
        (FloodLoop, None) => {
            (say!("The water spreads from {at} next.", "接下来水从 {at} 往外流。"), NOTHING)
        }
        (FloodLoop, _) => (
            say!("The water has spread from every wet cell.", "每个被淹的格子都处理完了。"),
            NOTHING,
        ),
        (IfPassable, Some(true)) => {
            (say!("Water may flow on from {at}.", "水可以从 {at} 继续往外流。"), NOTHING)
        }
        (IfPassable, _) => (
            say!("{at} is the door.", "{at} 是门。"),
            label(
                "A route ends there, so the water stops too.",
                "路线到门为止，所以水也流到这里为止。",
            ),
        ),
        (ExitLoop, None) => {
            (say!("{to} is a free neighbour of {at}.", "{to} 与 {at} 相邻，而且能走。"), NOTHING)
        }
        (ExitLoop, _) => {
            (say!("{at} has no other free neighbour.", "{at} 旁边没有别的格子能走了。"), NOTHING)
        }
        (IfDry, Some(true)) => (say!("{to} is dry.", "{to} 还没被淹。"), NOTHING),
        (IfDry, _) => (say!("{to} is wet already.", "{to} 已经被淹了。"), NOTHING),
        (Wet, _) => (
            say!("{to} is wet now.", "水淹到了 {to}。"),
            label("A flood never undoes this.", "灌水不需要撤销。"),
        ),
        _ => (
            say!(
                "The flood holds {cells}.",
                "可达区域共有 {cells}。",
                cells = counted(line.wet().len().saturating_sub(1), CELL)
            ),
            label("The head is not counted.", "当前格不算在内。"),
        ),
    };
    Caption::new(headline, detail)
}

/// The variables of the function that `line` is in, by their names in the listing.
pub fn variables(line: &Line, run: OnMaze) -> Vec<(&'static str, Text)> {
    let (Point { row, col }, puzzle) = (line.at, run.puzzle);
    let size = |cells: usize| counted(cells, CELL);
    if line.statement.origin() == Origin::Flood && line.statement != Pour {
        let to = line.neighbour().map(|to| ("to", Text::verbatim(to)));
        return [("wet", size(line.wet().len())), ("at", Text::verbatim(line.at))]
            .into_iter()
            .chain(to)
            .collect();
    }
    let mut variables = vec![("r", Text::verbatim(row)), ("c", Text::verbatim(col))];
    variables.push(match line.depth {
        Some(depth) => ("todo", Text::verbatim(run.to_go(depth))),
        None => ("T", Text::verbatim(puzzle.steps)),
    });
    if let Some(next) = line.neighbour().filter(|_| line.statement != Loop) {
        variables.extend([("nr", Text::verbatim(next.row)), ("nc", Text::verbatim(next.col))]);
    }
    variables.extend(line.room.map(|room| ("wet", size(room.cells()))));
    variables.push(("door", Text::verbatim(puzzle.maze.door())));
    variables
}
