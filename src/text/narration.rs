//! What just happened in a search, and why.

use super::units::{CELL, STEP, VISIT};
use super::{
    COMMA, Caption, NOTHING, Tone, colour, counted, direction, grouped, subtraction, yes_no,
};
use crate::base::locale::{Label, Text, label, say};
use crate::maze::{Cell, Direction, Parity, Point};
use crate::playback::{Event, OnMaze};
use crate::search::inspect::{Attempt, Obstacle};
use crate::search::{Mistake, Reason, Rule};
use crate::solve::{Answer, GaveUp, Proof};

/// The last event of `run`. `truth` is the fast solver's answer, if it is known.
pub fn event(run: OnMaze, truth: Option<&Answer>) -> Caption {
    match run.last_event() {
        Event::Call { at, depth, .. } => visit(run, at, depth),
        Event::Return { at, depth, reason } => backtrack(run, at, depth, reason),
        Event::End { found } if run.visits() > 0 => verdict(run, found, truth),
        Event::Start | Event::End { .. } => check(run),
    }
}

/// The parity check as a sum.
pub fn arithmetic(parity: Parity) -> Text {
    let sum = subtraction(parity);
    match parity.passes() {
        true => say!("T − distance = {sum}, an even number.", "T − 距离 = {sum}，是偶数。"),
        false => say!("T − distance = {sum}, an odd number.", "T − 距离 = {sum}，是奇数。"),
    }
}

fn check(run: OnMaze) -> Caption {
    let puzzle = run.puzzle;
    let steps = counted(puzzle.steps, STEP);
    let door = puzzle.maze.door().colour();
    match run.refusal() {
        Some(Rule::Parity) => Caption::new(
            label("The parity check fails.", "奇偶检查不通过。"),
            say!(
                "Step {last} is on {reached}, but D is on {wanted}.",
                "第 {last} 步一定落在{reached}格上，D 却是{wanted}格。",
                last = puzzle.steps,
                reached = colour(door.other()),
                wanted = colour(door)
            ),
        )
        .answering(false),
        Some(_) => Caption::new(
            label("Too few cells.", "格子不够。"),
            say!(
                "{steps} need as many cells after S, and there are {cells}.",
                "走 {steps}就要经过同样多的格子，而除了 S 只有 {cells} 格。",
                cells = grouped(puzzle.maze.open_cells() - 1),
                steps
            ),
        )
        .answering(false),
        None if puzzle.parity().passes() => Caption::new(
            label("The parity check passes.", "奇偶检查通过。"),
            label(
                "Only a search can tell if there is a route.",
                "到底有没有路线，还得搜索才知道。",
            ),
        ),
        None => Caption::new(
            label("The parity check would fail.", "奇偶检查本来通不过。"),
            label("But it is off, so the search runs anyway.", "但奇偶剪枝关掉了，所以照样搜索。"),
        ),
    }
}

fn visit(run: OnMaze, at: Point, depth: usize) -> Caption {
    let maze = &run.puzzle.maze;
    let steps = run.puzzle.steps;
    let headline = say!("Visit {at}.", "尝试 {at}。");
    let Some(parent) = depth.checked_sub(1) else {
        return Caption::new(
            headline,
            say!(
                "The path begins at S, with {to_go} to go.",
                "从 S 出发，还要走 {to_go}。",
                to_go = counted(steps, STEP)
            ),
        );
    };
    let is_on = |cell: Cell| at == cell.into();
    let from = run.point_at(parent);
    let attempts = run.attempts(parent);
    let before =
        outcomes(attempts.into_iter().take_while(|(_, attempt)| *attempt != Attempt::Taken));
    let detail = match from.direction_to(at).map(direction) {
        _ if depth == steps && is_on(maze.door()) => {
            say!(
                "That was step {depth} of {steps}, and this is the door.",
                "走完了第 {depth} 步，正好到门。"
            )
        }
        _ if depth == steps => {
            say!(
                "That was step {depth} of {steps}, and this is not the door.",
                "走完了第 {depth} 步，这里却不是门。"
            )
        }
        _ if is_on(maze.door()) => {
            say!(
                "This is the door, but step {depth} of {steps} is too early.",
                "到门了，可这才第 {depth} 步，门要到第 {steps} 步才开。"
            )
        }
        _ if is_on(maze.start()) => {
            say!("This is S again: it was never marked.", "又回到了 S，因为 S 没有被标记。")
        }
        Some(way) if before.is_empty() => {
            say!(
                "Step {depth} of {steps} goes {way} from {from}.",
                "第 {depth}/{steps} 步，从 {from} 向{way}走。",
                way
            )
        }
        Some(way) => {
            say!(
                "Step {depth} of {steps} goes {way} from {from}, after trying {before}.",
                "第 {depth}/{steps} 步，从 {from} 向{way}走（{before}）。",
                before,
                way
            )
        }
        None => say!(
            "Step {depth} of {steps} is a jump from {from}.",
            "第 {depth}/{steps} 步是从 {from} 跳过来的。"
        ),
    };
    Caption::new(headline, detail)
}

/// `left (wall), right (failed)`.
fn outcomes(attempts: impl Iterator<Item = (Direction, Attempt)>) -> Text {
    let outcome = |attempt| match attempt {
        Attempt::Blocked(Obstacle::Edge) => label("edge", "出界"),
        Attempt::Blocked(Obstacle::Wall) => label("wall", "是墙"),
        Attempt::Blocked(Obstacle::OnPath) => label("on the path", "在路径上"),
        Attempt::Blocked(Obstacle::StaleMark) => label("still marked", "有残留标记"),
        _ => label("failed", "走不通"),
    };
    let list = attempts.map(|(way, attempt)| {
        say!(
            "{way} ({outcome})",
            "{way}边{outcome}",
            way = direction(way),
            outcome = outcome(attempt)
        )
    });
    Text::join(list, COMMA)
}

fn backtrack(run: OnMaze, at: Point, depth: usize, reason: Reason) -> Caption {
    let maze = &run.puzzle.maze;
    let to_go = run.to_go(depth);
    let steps = counted(to_go, STEP);
    let cell = at.cell_in(maze).unwrap_or_default();
    let room = run.flood().map(|(room, _)| room).unwrap_or_default();
    let cells = counted(room.cells(), CELL);
    let why = match reason {
        Reason::OutOfSteps => {
            say!("The steps ran out, and it was not the door.", "步数用完了，却没有到门。")
        }
        Reason::DeadEnd => dead_end(run, at, depth),
        Reason::Door => {
            say!(
                "Rule door: this is D with {steps} to go, and a path cannot enter D twice.",
                "早到剪枝：还剩 {steps}就到了 D，而 D 不能进两次。",
                steps
            )
        }
        Reason::Distance => say!(
            "Rule distance: D is at least {away} away, with only {to_go} to go.",
            "距离剪枝：到 D 至少还要 {away}，可只剩 {to_go} 步了。",
            away = counted(cell.distance(maze.door()), STEP)
        ),
        Reason::Reach if room.has_door => {
            say!(
                "Rule reach: the flood from there holds only {cells}, with {steps} to go.",
                "连通剪枝：还要走 {steps}，可达区域却只有 {cells}。",
                cells,
                steps
            )
        }
        Reason::Reach => {
            say!(
                "Rule reach: the flood from there holds {cells}, and misses the door.",
                "连通剪枝：可达区域有 {cells}，门却不在其中。",
                cells
            )
        }
        Reason::Balance => {
            let same = colour(cell.colour());
            let other = colour(cell.colour().other());
            say!(
                "Rule balance: {steps} need {others_needed} {other} and {same_needed} {same} \
                 cells, but the flood holds {others_held} {other} and {same_held} {same}.",
                "颜色剪枝：再走 {steps}需要{other} {others_needed} 格、{same} {same_needed} 格，\
                 而可达区域里只有{other} {others_held} 格、{same} {same_held} 格。",
                others_needed = (to_go + 1) / 2,
                same_needed = to_go / 2,
                others_held = room.other,
                same_held = room.same,
                other,
                steps,
                same
            )
        }
    };
    let headline = match depth.checked_sub(1) {
        Some(parent) => say!(
            "Backtrack from {at} to {back}.",
            "从 {at} 回退到 {back}。",
            back = run.point_at(parent)
        ),
        None => say!("Backtrack from S itself.", "连起点 S 也退了出来。"),
    };
    Caption { tone: Tone::Bad, ..Caption::new(headline, why) }
}

fn dead_end(run: OnMaze, at: Point, depth: usize) -> Text {
    let attempts = run.attempts(depth);
    let is_shut_in = attempts.iter().all(|(_, attempt)| matches!(attempt, Attempt::Blocked(_)));
    let list = outcomes(attempts.into_iter());
    match run.settings().mistake {
        _ if list.is_empty() => say!("The call on {at} returns.", "{at} 处的调用返回。"),
        Some(Mistake::NoUnmark) => say!(
            "It stays marked, by mistake. No way led on: {list}.",
            "它的标记本该取消，却留了下来。无路可走：{list}。",
            list
        ),
        _ if is_shut_in => say!("It is a dead end: {list}.", "这是死胡同：{list}。", list),
        _ => say!("Every way on has been tried: {list}.", "四个方向都试过了：{list}。", list),
    }
}

fn verdict(run: OnMaze, found: bool, truth: Option<&Answer>) -> Caption {
    let visits = counted(run.visits(), VISIT);
    let used = run.path_len().saturating_sub(1);
    let headline = match found {
        true => say!(
            "At the door on step {used}, after {visits}.",
            "经过 {visits}，恰好在第 {used} 步到门。",
            visits
        ),
        false if run.settings().mistake.is_some() => {
            say!("It gave up after {visits}.", "经过 {visits}，它放弃了。", visits)
        }
        false => {
            say!("Every path failed, in {visits}.", "经过 {visits}，所有路径都走不通。", visits)
        }
    };
    let detail = match truth {
        _ if run.settings().mistake.is_some() => beside_truth(run, found, truth),
        Some(Answer::No(proof)) if !found => why_not(*proof),
        _ => Text::default(),
    };
    Caption::new(headline, detail).answering(found)
}

/// A faulty search's verdict, held against the true one.
fn beside_truth(run: OnMaze, found: bool, truth: Option<&Answer>) -> Text {
    let is_sound = run.route().is_none_or(|route| route.solves(run.puzzle));
    let Some(is_yes) = truth.and_then(Answer::is_yes) else { return true_answer(truth).headline };
    let truth = yes_no(is_yes);
    match is_yes == found {
        false => say!(
            "The true answer is {truth}, so the mistake has given a wrong answer.",
            "正确答案是 {truth}，可见这个错误让它答错了。"
        ),
        true if is_sound => say!(
            "The true answer is {truth} too, by luck. Another maze or order can expose the \
             mistake.",
            "正确答案碰巧也是 {truth}。换个迷宫或方向顺序，错误就可能暴露。"
        ),
        true => {
            say!(
                "The true answer is {truth} too, by luck: the path that it found is no route.",
                "正确答案碰巧也是 {truth}，但它找到的路径并不合法。"
            )
        }
    }
}

pub fn true_answer(answer: Option<&Answer>) -> Caption {
    match answer {
        None => {
            Caption::new(label("Working out the true answer…", "正在求正确答案，请稍候。"), NOTHING)
        }
        Some(Answer::Yes(route)) => Caption::new(
            label("The true answer is YES.", "正确答案是 YES。"),
            say!(
                "The fast solver found this route of {steps}.",
                "快速求解器找到了这条 {steps}的路线。",
                steps = counted(route.directions().len(), STEP)
            ),
        )
        .answering(true),
        Some(Answer::No(proof)) => {
            Caption::new(label("The true answer is NO.", "正确答案是 NO。"), why_not(*proof))
                .answering(false)
        }
        Some(Answer::Unknown(GaveUp::Time)) => Caption::new(
            label("The true answer is unknown.", "没能求出正确答案。"),
            label("The fast solver ran out of time.", "快速求解器超时了。"),
        ),
        Some(Answer::Unknown(_)) => Caption::new(
            label("The true answer is unknown.", "没能求出正确答案。"),
            label("The fast solver ran out of memory.", "快速求解器的内存不够了。"),
        ),
    }
}

fn why_not(proof: Proof) -> Text {
    match proof {
        Proof::Parity => say!(
            "The parity check fails, which shows that without a search.",
            "奇偶检查不通过，不用搜索就知道无解。"
        ),
        Proof::CutOff => say!("Walls cut the door off from S.", "门被墙隔开了，从 S 走不到。"),
        Proof::TooFar { least } => {
            say!(
                "The door is too far: the shortest route has {least}.",
                "门太远：最短的路线也要 {least}。",
                least = counted(least, STEP)
            )
        }
        Proof::TooFewCells { most } => {
            say!(
                "There are too few cells: no route has more than {most}.",
                "格子不够：路线不可能超过 {most}。",
                most = counted(most, STEP)
            )
        }
        Proof::Colours { most } => {
            say!(
                "One colour runs out: no route has more than {most}.",
                "有一种颜色的格子不够：路线不可能超过 {most}。",
                most = counted(most, STEP)
            )
        }
        Proof::Exhausted => say!(
            "The parity check passed, but that does not promise a route.",
            "可见通过奇偶检查并不保证有解。"
        ),
    }
}

pub fn blocked(obstacle: Obstacle) -> Label {
    match obstacle {
        Obstacle::Edge => label("That is off the edge.", "那里出界了。"),
        Obstacle::Wall => label("That is a wall.", "那里是墙。"),
        Obstacle::OnPath => label("That cell is on the path.", "那一格已在路径上。"),
        Obstacle::StaleMark => label("That cell is still marked.", "那一格还留着标记。"),
    }
}

/// Why the search did not make the move that was `guessed`. `None` is a backtrack.
pub fn correction(
    guessed: Option<Direction>,
    actual: Option<Direction>,
    attempts: &[(Direction, Attempt)],
) -> Text {
    let Some(&(way, attempt)) = attempts.iter().find(|(way, _)| Some(*way) == guessed) else {
        return say!("A direction was still free to try.", "还有一个方向可以试。");
    };
    let why = match attempt {
        Attempt::Blocked(obstacle) => blocked(obstacle),
        Attempt::Failed | Attempt::Taken => {
            label("That has been tried, and it failed.", "那边已经试过，走不通。")
        }
        Attempt::Waiting if actual.is_none() => label(
            "That is free, but the call returns before its loop.",
            "那边能走，但这次调用没进循环就返回了。",
        ),
        Attempt::Waiting => {
            label("That is free, but comes later in the order.", "那边能走，但按顺序还没轮到。")
        }
    };
    say!("It does not go {way}. {why}", "不会向{way}走。{why}", way = direction(way), why)
}
