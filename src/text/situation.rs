//! The words that sum up the whole screen: the caption under the maze, and the status.

use super::{arithmetic, blocked, counted, direction, event, grouped, label, yes_no};
use crate::app::{App, Goal, Heading, Mode, Motion, Quiz, Standing, Walk};
use crate::maze::Puzzle;
use crate::playback::Run;
use crate::search::Rule;
use crate::solve::Answer;

/// How a sentence is to be taken, which its colour shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

impl Tone {
    pub fn of(is_good: bool) -> Self {
        if is_good { Self::Good } else { Self::Bad }
    }
}

/// The title, the text and the tone of the box under the maze.
pub fn caption(app: &App) -> (String, String, Tone) {
    let plain = |title: &str, text| (title.into(), text, Tone::Plain);
    let (title, text, tone) = match &app.mode {
        _ if app.view.shows_answer => plain("True answer", true_answer(app.solver.answer())),
        _ if app.replay.is_some() => plain("Replay", "Just the route, with no search.".into()),
        Mode::Predict(quiz) => predict(app, quiz),
        Mode::Walk(hand) => walk(&app.puzzle, hand),
        Mode::Edit => plain("Edit", arithmetic(app.puzzle.parity())),
        Mode::Watch | Mode::Lesson(_) => watch(app),
    };
    match &app.notice {
        Some(notice) => (title, format!("{notice} {text}"), tone),
        None => (title, text, tone),
    }
}

fn watch(app: &App) -> (String, String, Tone) {
    let search = app.player.run();
    if let Motion::Seeking(_) = app.player.motion {
        let visits = app.player.lanes().iter().map(|lane| lane.run().visits()).max();
        let so_far = counted(visits.unwrap_or(0), "visit");
        let text = format!("{so_far} so far. Esc stops here, and a shows the true answer.");
        return ("Seeking".into(), text, Tone::Plain);
    }
    if let [left, right] = app.player.lanes() {
        return ("Race".into(), race(app, left.run(), right.run()), Tone::Plain);
    }
    let mut text = event(search);
    if let Some(point) = app.player.stopped_by {
        text = format!("Stopped at the breakpoint {point}. {text}");
    }
    match (search.answer(), search.refusal()) {
        (Some(found), _) if search.settings().mistake.is_some() => {
            let truth = app.solver.answer().and_then(Answer::is_yes);
            let tone = truth.map_or(Tone::Plain, |truth| Tone::of(truth == found));
            ("Verdict".into(), format!("{text} {}", beside_truth(app, found)), tone)
        }
        (_, Some(_)) => {
            let text = text + " Press s to search anyway, and see what the check saved.";
            ("Verdict".into(), text, Tone::Bad)
        }
        (Some(found), _) => ("Verdict".into(), text, Tone::of(found)),
        _ if app.is_at_check() => {
            let text = text + "\nStep or play to begin. New to backtracking? Press L for lessons.";
            ("Before the search".into(), text, Tone::Plain)
        }
        _ => ("What happened".into(), text, Tone::Plain),
    }
}

/// A faulty search's verdict, held against the true one.
fn beside_truth(app: &App, found: bool) -> String {
    let Some(truth) = app.solver.answer().and_then(Answer::is_yes) else {
        return true_answer(app.solver.answer());
    };
    let is_sound = app.player.run().route().is_none_or(|route| route.solves(&app.puzzle));
    let judgement = match truth == found {
        false => "so the mistake has given a wrong answer.",
        true if is_sound => "too: right by luck. Another maze or order can expose the mistake.",
        true => "too: right by luck, for the route that it found breaks the rules.",
    };
    let comma = if truth == found { "" } else { "," };
    format!("The true answer is {}{comma} {judgement}", yes_no(truth))
}

fn true_answer(answer: Option<&Answer>) -> String {
    match answer {
        None => "Working out the true answer…".into(),
        Some(Answer::Yes(route)) => format!(
            "YES. The fast solver found this route of {}.",
            counted(route.directions().len(), "step")
        ),
        Some(Answer::No(proof)) => format!("NO. {proof}"),
        Some(Answer::Unknown(limit)) => format!("The true answer is unknown: {limit}."),
    }
}

fn race(app: &App, left: &dyn Run, right: &dyn Run) -> String {
    if app.player.is_done() {
        let (left, right) = (left.visits(), right.visits());
        let (side, least, most) =
            if left < right { ("left", left, right) } else { ("right", right, left) };
        return match most - least {
            0 => format!("A tie: {} each.", counted(most, "visit")),
            _ => format!("The {side} wins: {} against {}.", counted(least, "visit"), grouped(most)),
        };
    }
    if !app.player.lanes_differ() && app.is_at_check() {
        return "Two searches, one clock. Keys 1 to 6 and d change the right one; f jumps to where \
                they first differ; Tab shows the ladder of rules."
            .into();
    }
    let say = |search| event(search);
    let in_brief = |text: String| text.split_inclusive(". ").take(1).collect::<String>();
    match app.player.lanes_differ() {
        true => format!("Left: {}\nRight: {}", in_brief(say(left)), in_brief(say(right))),
        false => format!("Both: {}", say(left)),
    }
}

/// A lane's line in a race.
pub fn lane_caption(search: &dyn Run) -> String {
    let visits = counted(search.visits(), "visit");
    search.answer().map_or(visits.clone(), |found| format!("{} after {visits}", yes_no(found)))
}

fn predict(app: &App, quiz: &Quiz) -> (String, String, Tone) {
    let search = app.player.run();
    let question = match search.head() {
        _ if quiz.asks_parity => {
            "Does the parity check pass? y: T − distance is even. n: odd.".into()
        }
        _ if search.answer().is_some() => event(search),
        Some(head) => format!("What comes next at {head}: a direction, or a backtrack?"),
        None => String::new(),
    };
    let title = format!("Predict · score {} of {}", quiz.right, quiz.asked);
    match &quiz.feedback {
        Some((true, _)) => (title, format!("Right.\n{question}"), Tone::Good),
        Some((false, why)) => (title, format!("Wrong. {why} {question}"), Tone::Bad),
        None => (title, question, Tone::Plain),
    }
}

fn walk(puzzle: &Puzzle, hand: &Walk) -> (String, String, Tone) {
    let left = counted(puzzle.steps - hand.used(), "step");
    let (text, tone) = match (hand.refusal, hand.standing(puzzle)) {
        (Some((way, by)), _) => {
            (format!("Cannot go {}: {}.", direction(way), blocked(by)), Tone::Bad)
        }
        (_, Standing::Walking) => (format!("Reach D in exactly {left} from here."), Tone::Plain),
        (_, Standing::Early) => {
            (format!("On the door with {left} left: too early. Undo, and go round."), Tone::Bad)
        }
        (_, Standing::OutOfSteps) => ("No steps left, and this is not the door.".into(), Tone::Bad),
        (_, Standing::Stuck) => ("A dead end. Undo: that is a backtrack.".into(), Tone::Bad),
        (_, Standing::Won) => {
            let undos = counted(hand.undos, "backtrack");
            (format!("You did it: on the door at exactly T, with {undos}."), Tone::Good)
        }
    };
    ("Walk it yourself".into(), text, tone)
}

/// The last line of the parity card.
pub fn check_verdict(puzzle: &Puzzle, refusal: Option<Rule>) -> (&'static str, Tone) {
    match refusal {
        Some(Rule::Parity) => ("ODD: NO, with 0 cells searched", Tone::Bad),
        Some(_) => ("Too few cells: NO, with 0 searched", Tone::Bad),
        None if puzzle.parity().passes() => ("EVEN: possible, not certain", Tone::Good),
        None => ("ODD: no route can exist", Tone::Bad),
    }
}

/// The top right corner.
pub fn status(app: &App) -> String {
    let motion = match (&app.mode, app.player.motion) {
        (Mode::Edit, _) => return "editing".into(),
        (Mode::Walk(_), _) => return "walking".into(),
        (Mode::Predict(_), _) => return "predicting".into(),
        (_, Motion::Seeking(Goal::Event(goal)))
            if goal < u64::MAX && goal > app.player.position() =>
        {
            return format!("seeking {:.0}%", 100.0 * app.player.position() as f64 / goal as f64);
        }
        (_, Motion::Seeking(_)) => return "seeking".into(),
        (_, Motion::Playing(Heading::Backwards)) => "rewinding",
        (_, Motion::Playing(_) | Motion::PlayingTo(_)) => "playing",
        _ if app.player.is_done() => "done",
        _ => "paused",
    };
    format!("{motion}  {}", label::speed(app.player.speed.rate()))
}
