//! The caption of each mode.

use super::narration::{blocked, event};
use super::{Caption, Tone, arithmetic, counted, grouped, yes_no};
use crate::maze::Puzzle;
use crate::playback::{Player, Run};
use crate::search::inspect::Obstacle;
use crate::solve::Answer;

/// How a prediction went.
pub struct Marking {
    pub is_correct: bool,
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

fn caption(title: &str, text: impl Into<String>, tone: Tone) -> Caption {
    Caption { title: title.into(), text: text.into(), tone }
}

pub fn seeking(player: &Player) -> Caption {
    let visits = player.lanes().iter().map(|lane| lane.run().visits()).max();
    let so_far = counted(visits.unwrap_or(0), "visit");
    caption(
        "Seeking",
        format!("{so_far} so far. Esc stops here, and a shows the true answer."),
        Tone::Plain,
    )
}

pub fn watch(player: &Player, truth: Option<&Answer>) -> Caption {
    let run = player.run();
    let mut text = event(run);
    if let Some(point) = player.stopped_by {
        text = format!("Stopped at the breakpoint {point}. {text}");
    }
    match (run.answer(), run.refusal()) {
        (Some(found), _) if run.settings().mistake.is_some() => {
            let tone =
                truth.and_then(Answer::is_yes).map_or(Tone::Plain, |yes| Tone::of(yes == found));
            caption("Verdict", format!("{text} {}", beside_truth(run, found, truth)), tone)
        }
        (_, Some(_)) => caption(
            "Verdict",
            text + " Press s to search anyway, and see what the check saved.",
            Tone::Bad,
        ),
        (Some(found), _) => caption("Verdict", text, Tone::of(found)),
        _ if run.visits() == 0 => {
            let text = text + "\nStep or play to begin. New to backtracking? Press L for lessons.";
            caption("Before the search", text, Tone::Plain)
        }
        _ => caption("What happened", text, Tone::Plain),
    }
}

/// A faulty search's verdict, held against the true one.
fn beside_truth(run: &dyn Run, found: bool, truth: Option<&Answer>) -> String {
    let Some(is_yes) = truth.and_then(Answer::is_yes) else { return true_answer(truth).text };
    let (truth, is_sound) =
        (yes_no(is_yes), run.route().is_none_or(|route| route.solves(run.puzzle())));
    match is_yes == found {
        false => format!("The true answer is {truth}, so the mistake has given a wrong answer."),
        true if is_sound => format!(
            "The true answer is {truth} too: right by luck. Another maze or order can expose the mistake."
        ),
        true => format!(
            "The true answer is {truth} too: right by luck, for the route that it found breaks the rules."
        ),
    }
}

pub fn true_answer(answer: Option<&Answer>) -> Caption {
    let text = match answer {
        None => "Working out the true answer…".into(),
        Some(Answer::Yes(route)) => format!(
            "YES. The fast solver found this route of {}.",
            counted(route.directions().len(), "step")
        ),
        Some(Answer::No(proof)) => format!("NO. {proof}"),
        Some(Answer::Unknown(limit)) => format!("The true answer is unknown: {limit}."),
    };
    caption("True answer", text, Tone::Plain)
}

pub fn replay() -> Caption {
    caption("Replay", "Just the route, with no search.", Tone::Plain)
}

pub fn edit(puzzle: &Puzzle) -> Caption {
    caption("Edit", arithmetic(puzzle.parity()), Tone::Plain)
}

pub fn race(player: &Player) -> Caption {
    let [left, right] = [0, 1].map(|lane| player.lanes()[lane].run());
    let in_brief = |run| event(run).split_inclusive(". ").take(1).collect::<String>();
    let text = match (left.visits(), right.visits()) {
        (left, right) if player.is_done() && left == right => {
            format!("A tie: {} each.", counted(left, "visit"))
        }
        (left, right) if player.is_done() && left < right => {
            format!("The left wins: {} against {}.", counted(left, "visit"), grouped(right))
        }
        (left, right) if player.is_done() => {
            format!("The right wins: {} against {}.", counted(right, "visit"), grouped(left))
        }
        _ if player.lanes_differ() => {
            format!("Left: {}\nRight: {}", in_brief(left), in_brief(right))
        }
        (0, _) => {
            "Two searches, one clock. Keys 1 to 6 and d change the right one; f jumps to where \
                   they first differ; Tab shows the ladder of rules."
                .into()
        }
        _ => format!("Both: {}", event(left)),
    };
    caption("Race", text, Tone::Plain)
}

pub fn predict(
    run: &dyn Run,
    asks_parity: bool,
    (correct, asked): (usize, usize),
    last: Option<&Marking>,
) -> Caption {
    let question = match run.head() {
        _ if asks_parity => "Does the parity check pass? y: T − distance is even. n: odd.".into(),
        _ if run.answer().is_some() => event(run),
        Some(head) => format!("What comes next at {head}: a direction, or a backtrack?"),
        None => String::new(),
    };
    let title = format!("Predict · score {correct} of {asked}");
    match last {
        Some(Marking { is_correct: true, .. }) => {
            caption(&title, format!("Right.\n{question}"), Tone::Good)
        }
        Some(Marking { why, .. }) => caption(&title, format!("Wrong. {why} {question}"), Tone::Bad),
        None => caption(&title, question, Tone::Plain),
    }
}

pub fn walk(standing: Standing) -> Caption {
    let (text, tone) = match standing {
        Standing::Blocked(by) => (format!("Cannot go there: {}.", blocked(by)), Tone::Bad),
        Standing::Walking { to_go } => {
            (format!("Reach D in exactly {} from here.", counted(to_go, "step")), Tone::Plain)
        }
        Standing::Early { to_go } => (
            format!(
                "On the door with {} left: too early. Undo, and go round.",
                counted(to_go, "step")
            ),
            Tone::Bad,
        ),
        Standing::OutOfSteps => ("No steps left, and this is not the door.".into(), Tone::Bad),
        Standing::Stuck => ("A dead end. Undo: that is a backtrack.".into(), Tone::Bad),
        Standing::Won { backtracks } => (
            format!(
                "You did it: on the door at exactly T, with {}.",
                counted(backtracks, "backtrack")
            ),
            Tone::Good,
        ),
    };
    caption("Walk it yourself", text, tone)
}
