//! The caption of each mode.

use super::narration::{blocked, event};
use super::{Caption, Tone, code, counted_en, debug, grouped};
use crate::playback::{Breakpoint, Event, Motion, Player, Recorded, Run};
use crate::search::Rule;
use crate::search::inspect::Obstacle;
use crate::solve::Answer;

/// How a prediction went.
pub struct Marking {
    pub is_correct: bool,
    /// Why the guess was wrong.
    pub why: String,
}

/// How a learner who walks the maze is doing.
#[derive(Clone, Copy)]
pub enum Standing {
    Walking { to_go: usize },
    Blocked(Obstacle),
    Early { to_go: usize },
    OutOfSteps,
    Stuck,
    Won { backtracks: usize },
}

fn seeking(player: &Player) -> Option<Caption> {
    let Motion::Seeking(_) = player.motion else { return None };
    let visits = player.lanes().iter().map(|lane| lane.run().visits()).max().unwrap_or(0);
    let caption = Caption::new(
        "Seeking.",
        format!("There have been {} so far.", counted_en(visits, "visit")),
    );
    Some(caption.advising("Press `Esc` to stop here, or `a` for the true answer."))
}

pub fn watch(player: &Player, truth: Option<&Answer>) -> Caption {
    let (run, settings) = (player.run(), player.run().settings());
    if let Some(line) = player.line().filter(|_| player.is_between_events()) {
        return code::line(&line, run);
    }
    let advice = match (run.last_event(), player.stopped_by) {
        (_, Some(point)) => &stopped_at(point),
        _ if run.refusal().is_some() => "Press `s` to search anyway, and see what the check saved.",
        (Event::Check, _) => {
            "Press `Space` to watch it, or `→` for one event. New to this? `L` has lessons."
        }
        (Event::Verdict { .. }, _) if settings.mistake.is_some() => "",
        (Event::Verdict { found: true }, _) if !settings.rules.has(Rule::Distance) => {
            "Press `4` to prune by distance, and see which branches vanish."
        }
        _ => "",
    };
    seeking(player).unwrap_or_else(|| event(run, truth).advising(advice))
}

pub fn debugging(player: &Player, run: &Recorded) -> Caption {
    let line = run.moment(player.lines_run()).filter(|_| player.is_between_events());
    let caption = line.map_or_else(|| debug::event(run), |line| debug::line(&run.recording, &line));
    match player.stopped_by {
        Some(point) => caption.advising(stopped_at(point)),
        None => caption,
    }
}

fn stopped_at(point: Breakpoint) -> String {
    format!("Stopped at the breakpoint {point}.")
}

pub fn replay() -> Caption {
    Caption::new("Replay.", "This is just the route, with no search.")
}

pub fn edit() -> Caption {
    Caption::new("Edit the maze.", "The parity check follows each change.")
        .advising("Move with the arrows and press `Space`, or drag with the mouse.")
}

pub fn race(player: &Player) -> Caption {
    let [a, b] = [0, 1].map(|lane| player.lanes()[lane].run());
    let wins = |name, fewer, more| {
        Caption::new(
            format!("{name} wins:"),
            format!("{} against {}.", counted_en(fewer, "visit"), grouped(more)),
        )
    };
    seeking(player).unwrap_or_else(|| match (a.visits(), b.visits()) {
        (a, b) if player.is_done() && a < b => wins("A", a, b),
        (a, b) if player.is_done() && b < a => wins("B", b, a),
        (a, _) if player.is_done() => {
            Caption::new("A tie:", format!("{} each.", counted_en(a, "visit")))
        }
        _ if player.lanes_differ() => {
            // There is room for one reason, and a backtrack's is the one that tells.
            let turns_back = |run: &dyn Run| matches!(run.last_event(), Event::Backtrack { .. });
            let explains_a = turns_back(a) && !turns_back(b);
            let (a, b) = (event(a, None), event(b, None));
            let (a, b) = if explains_a { (a.plain(), b.headline) } else { (a.headline, b.plain()) };
            Caption::new("", format!("A: {a}\nB: {b}"))
        }
        (0, _) => Caption::new("A race.", "Two searches of the same maze run on one clock.")
            .advising(
                "Keys `1` to `6` and `d` change B. Press `f` to see where they first differ.",
            ),
        _ => {
            let both = event(a, None);
            Caption { headline: format!("Both: {}", both.headline), ..both }
        }
    })
}

pub fn predict(run: &dyn Run, asks_parity: bool, last: Option<&Marking>) -> Caption {
    let question = match run.head() {
        _ if asks_parity => {
            return Caption::new("Predict.", "Does the parity check pass?")
                .advising("Press `y` if it passes, or `n` if it fails.");
        }
        Some(head) if run.answer().is_none() => {
            format!("What comes next at {head}? Press an arrow, or `b` for a backtrack.")
        }
        _ => String::new(),
    };
    let happened = event(run, None).plain();
    let caption = match last {
        None => Caption::new("Predict.", happened),
        Some(Marking { is_correct: true, .. }) => {
            Caption::new("", happened).badged("CORRECT", Tone::Good)
        }
        Some(Marking { why, .. }) => Caption::new(why, happened).badged("WRONG", Tone::Bad),
    };
    caption.advising(question)
}

pub fn walk(standing: Standing) -> Caption {
    let setback =
        |headline, detail: &str| Caption { tone: Tone::Bad, ..Caption::new(headline, detail) };
    let undo = "Press `u` to give the last cell back. That is a backtrack.";
    match standing {
        Standing::Walking { to_go } => Caption::new(
            "Walk it yourself.",
            format!("Reach D in exactly {} from here.", counted_en(to_go, "step")),
        )
        .advising("Steer with the arrows. Press `u` to take a step back."),
        Standing::Blocked(by) => setback("You cannot go there.", blocked(by)),
        Standing::Early { to_go } => setback(
            "Too early.",
            &format!("This is the door, but you have {} to go.", counted_en(to_go, "step")),
        )
        .advising(undo),
        Standing::OutOfSteps => setback("Out of steps.", "This is not the door.").advising(undo),
        Standing::Stuck => setback("A dead end.", "No neighbour is free.").advising(undo),
        Standing::Won { backtracks } => Caption::new(
            "You did it.",
            format!(
                "You are at the door on the last step, after {}.",
                counted_en(backtracks, "backtrack")
            ),
        )
        .badged("YES", Tone::Found),
    }
}
