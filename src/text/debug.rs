//! What a learner's own program is doing, and what became of recording it.

use super::{Caption, Tone, counted_en, feedback, grouped, yes_no};
use crate::check::NotRun;
use crate::check::source::BuildError;
use crate::debug::{CallId, End, Error, Flaw, Kind, Note, Recording};
use crate::locale::{Text, label, say};
use crate::maze::printable::{excerpt, printable};
use crate::playback::{Event, Moment, Recorded, Run};

pub const BUILDING: &str = "Building the file and running it again…";
pub const RECORDING: &str = "Recording that case…";
pub const NO_FAULT: &str = "No fault was found in this run.";
pub const NO_MAZE: &str = "This program is not about a maze.";
pub const NO_LINES: &str = "No line of this program was recorded.";
pub const SAVINGS_HEAD: [&str; 2] = ["rule", "calls that it would save"];
pub const NOT_COUNTED: &str = "not counted";
pub const AFTER_ROUTE: &str = "made after the route was found";
pub const PROBES: &str = "probes";
pub const ALL_CALLS: &str = "calls in all";

/// For the header: its answer against the true one.
pub fn standing(recording: &Recording) -> Option<(String, Tone)> {
    let truth = recording.case.as_ref().and_then(|case| case.is_yes);
    Some(match (&recording.end, recording.answer, truth) {
        (End::Crashed { .. }, ..) => ("crashed".into(), Tone::Bad),
        (End::Stopped, ..) => ("did not end".into(), Tone::Bad),
        (_, Some(said), Some(truth)) if said != truth => {
            (format!("said {}, must be {}", yes_no(said), yes_no(truth)), Tone::Bad)
        }
        (_, Some(said), Some(_)) => (format!("said {}, correct", yes_no(said)), Tone::Good),
        (_, said, _) => (format!("said {}", yes_no(said?)), Tone::Plain),
    })
}

pub fn counters(run: &Recorded) -> Option<Text> {
    let (all, made) =
        (run.recording.calls(), run.visits().saturating_sub(run.recording.is_stand_in(0).into()));
    let is_shifted = run.recording.walk.as_ref().is_some_and(|it| !it.reading.counts_from_zero());
    let counting = label(
        "the board counts from 0, unlike your program · ",
        "图中行列从 0 数起，与你的程序不同；",
    );
    let calls = say!(
        "call {made} of {all}",
        "第 {made}/{all} 次调用",
        made = grouped(made),
        all = grouped(all)
    );
    (all > 0).then(|| if is_shifted { Text::from(counting) + calls } else { calls })
}

/// `dfs(1, 2, 0)`, or with `has_names` `dfs(x=1, y=2, k=0)`.
pub fn call(recording: &Recording, call: CallId, has_names: bool) -> String {
    if recording.is_stand_in(call) {
        return "the start".into();
    }
    let argument =
        |(name, value): (&str, String)| if has_names { format!("{name}={value}") } else { value };
    let arguments: Vec<_> = recording.arguments(call).map(argument).collect();
    format!(
        "{}({})",
        printable(recording.function_name().unwrap_or_default()),
        arguments.join(", ")
    )
}

/// `(1, 2, 0)`, where the function's name would only take room.
pub fn arguments(recording: &Recording, call: CallId) -> String {
    format!("({})", Vec::from_iter(recording.arguments(call).map(|it| it.1)).join(", "))
}

/// What follows a call that made no other, in the tree.
pub fn leaf(recording: &Recording, leaf: CallId) -> (String, Tone) {
    let (result, line) = (recording.result(leaf), recording.exit_line(leaf));
    if recording.walk.is_none() {
        let returned = result.map(|value| format!(" → {value}")).unwrap_or_default();
        return (arguments(recording, leaf) + &returned, Tone::Plain);
    }
    match (recording.probe(leaf), line) {
        _ if recording.found().is_some_and(|(call, _)| call == leaf) => {
            (super::panels::ARRIVED.en.into(), Tone::Found)
        }
        (Some(Flaw::Wall), _) => ("probe: wall".into(), Tone::Plain),
        (Some(Flaw::OnPath), _) => ("probe: path".into(), Tone::Plain),
        (Some(_), _) => ("probe: edge".into(), Tone::Plain),
        (None, Some(line)) if result.is_some_and(|it| it.says_yes()) => {
            (format!("yes, line {line}"), Tone::Good)
        }
        (None, Some(line)) => (format!("× line {line}"), Tone::Bad),
        (None, None) => ("×".into(), Tone::Bad),
    }
}

/// The last event.
pub fn event(run: &Recorded) -> Caption {
    let (recording, event) = (&*run.recording, run.last_event());
    let Some(this) = run.event_call() else {
        return if event == Event::Check { start(recording) } else { end(recording) };
    };
    let (name, walk) = (call(recording, this, false), recording.walk.as_ref());
    let at = walk.map(|walk| walk.points[this]);
    let Event::Visit { depth, .. } = event else {
        let result = recording.result(this).map(|value| format!(" {value}")).unwrap_or_default();
        let line =
            recording.exit_line(this).map(|line| format!(", at line {line}")).unwrap_or_default();
        let back = walk.zip(run.path_len().checked_sub(1)).map(|(_, depth)| run.point_at(depth));
        let detail = match at.zip(back) {
            _ if recording.is_stand_in(this) => {
                return Caption::new("It tries no more first steps.", "");
            }
            _ if run.is_past_the_route() => "It has a route by now.".into(),
            Some((at, _)) if recording.probe(this).is_some() => {
                format!("The probe never entered {at}.")
            }
            Some((at, back)) => format!("Backtrack from {at} to {back}."),
            None => String::new(),
        };
        return Caption::new(format!("{name} returns{result}{line}."), detail);
    };
    let (Some(walk), Some(at)) = (walk, at) else {
        return Caption::new(
            format!("Call {}.", call(recording, this, true)),
            format!("It is at depth {depth}."),
        );
    };
    let place = match walk.flaws[this] {
        Some(Flaw::OffGrid) => format!("{at} is off the grid"),
        Some(Flaw::Wall) => format!("{at} is a wall"),
        Some(Flaw::OnPath) => format!("{at} is on the path already"),
        Some(Flaw::Jump) if depth > 0 => {
            format!("It jumps to {at}, as step {depth} of {}", walk.puzzle.steps)
        }
        _ if depth == 0 => format!("The path begins at {at}"),
        _ => format!("It visits {at}, as step {depth} of {}", walk.puzzle.steps),
    };
    let remark = match recording.probe(this) {
        _ if recording.is_stand_in(this) => {
            return Caption::new(place + ".", "Its first calls are its first steps.");
        }
        Some(_) => ": this is a probe, which returns at once.",
        None if run.is_past_the_route() => ", though it has a route already.",
        None => ".",
    };
    Caption::new(format!("Call {name}."), place + remark)
}

fn start(recording: &Recording) -> Caption {
    let Some(name) = recording.function_name() else {
        return Caption::new("Your program starts.", "")
            .advising("Press `j` to go through it line by line.");
    };
    let detail =
        format!("It makes {} of {}.", counted_en(recording.calls(), "call"), printable(name));
    Caption::new("Your program starts.", detail)
        .advising("Press `Space` to watch it, `→` for one call, or `j` for one line.")
}

fn end(recording: &Recording) -> Caption {
    let calls = counted_en(recording.calls(), "call");
    let caption = match (recording.answer, &recording.end) {
        _ if recording.trace.is_cut => {
            Caption::new(format!("The recording is cut here, after {calls}."), "")
        }
        (_, End::Crashed { .. }) => Caption::new(format!("It crashed, after {calls}."), ""),
        (Some(said), _) if recording.is_right() => {
            let tone = if said { Tone::Found } else { Tone::Bad };
            Caption::new(format!("Correct, in {calls}."), "").badged(yes_no(said), tone)
        }
        (Some(said), _) => Caption::new(format!("It says {}, after {calls}.", yes_no(said)), ""),
        (None, _) => {
            let printed = Vec::from_iter(recording.output.lines().map(str::trim)).join(" · ");
            let detail = if printed.is_empty() {
                "It printed nothing.".into()
            } else {
                format!("It printed: {}", excerpt(&printed, 120))
            };
            Caption::new(format!("It ends, after {calls}."), detail)
        }
    };
    match (&recording.fault, work(recording)) {
        (Some(_), _) => caption.advising("Press `f` for the first fault."),
        (None, Some(detail)) => Caption { detail, ..caption }
            .advising("The Rules panel has each rule. Press `Tab` for it."),
        (None, None) => caption,
    }
}

/// Where its calls went.
fn work(recording: &Recording) -> Option<String> {
    let savings = recording.savings.as_ref()?;
    let after = (savings.after_route > 0).then(|| {
        format!("It made {} of them after it had the route. ", grouped(savings.after_route))
    });
    let best = savings
        .by_rule
        .iter()
        .rev()
        .filter_map(|&(rule, saved)| Some((rule, saved?)))
        .max_by_key(|it| it.1);
    Some(
        after.unwrap_or_default()
            + &match best {
                Some((rule, saved @ 1..)) => {
                    format!("Rule {} would have saved {}.", rule.name(), grouped(saved))
                }
                _ if savings.by_rule.iter().any(|it| it.1.is_none()) => String::new(),
                _ => "None of our rules would have saved a call.".into(),
            },
    )
}

/// A line that is no event of its own.
pub fn line(recording: &Recording, moment: &Moment) -> Caption {
    let outline = &recording.code.outline;
    let (site, statement) =
        (&outline[moment.ran.site], &outline[outline.statement(moment.ran.site)]);
    let new = moment.variables.iter().filter(|shown| shown.is_new);
    let new: Vec<_> =
        new.map(|shown| format!("{} is {}", printable(&shown.name), shown.value)).collect();
    let now = if new.is_empty() { String::new() } else { format!(" Now {}.", new.join(", and ")) };
    let what = match (statement.kind, moment.ran.outcome, &moment.result) {
        _ if moment.ran.call.is_some() => "It is about to make a call.".into(),
        (Kind::Function, ..) => format!("{} begins.", printable(&site.name)),
        (Kind::Loop, Some(true), _) => "The loop goes round.".into(),
        (Kind::Loop, Some(false), _) => "The loop is over.".into(),
        (_, Some(is_true), _) => format!("The test is {}.", super::code::outcome(is_true)),
        (_, _, Some(result)) => format!("It returns {result}."),
        (Kind::Continue, ..) => "It goes on to the loop's next turn.".into(),
        _ if moment.ran.is_resumed => "It goes on with this line.".into(),
        _ => String::new(),
    };
    Caption::new(format!("Line {}.", site.line), (what + &now).trim_start())
}

pub fn notes(recording: &Recording) -> Option<String> {
    let sentences: Vec<_> = recording.notes.iter().map(|it| note(it, recording)).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

pub fn note(note: &Note, recording: &Recording) -> String {
    let function = printable(recording.function_name().unwrap_or_default());
    match note {
        Note::NoRecursion => "No function calls itself, so there are only lines to step through. --function NAME chooses one.".into(),
        Note::NoCell => format!("It is not clear which cell {function} is on, so its path is not drawn. Name its row and column with --cell ROW,COL."),
        Note::NoSuchCell([row, col]) => format!("{} and {} are not two numbers that {function} has when it is called.", printable(row), printable(col)),
        Note::NoAnswer => "It printed neither YES nor NO for this case.".into(),
        Note::CallsAlone => "It does not build with a probe on each line, so only its calls are recorded.".into(),
        Note::Differs => "The recorded run did not do what the plain run did. Reading past an array, or a variable that was never set, can cause that.".into(),
        Note::Cut => format!("The recording is cut after {}.", counted_en(recording.calls(), "call")),
        Note::Gaps => "Where many thousands of lines ran between two calls, those in the middle are left out.".into(),
        Note::AfterEarlierCases => "It goes this way only after the case before it. Is something left over from that?".into(),
        Note::Accepted => "It answers all of check's small cases correctly.".into(),
    }
}

/// What went wrong, and then any lines of a compiler's.
pub fn error(error: &Error, name: &str) -> String {
    match error {
        Error::NotBuilt(BuildError::Rejected(messages)) => {
            format!("{name} does not build.\n{messages}")
        }
        Error::NotProbed(BuildError::Rejected(messages)) => {
            format!("{name} builds, but not with probes in it.\n{messages}")
        }
        Error::NotBuilt(why) | Error::NotProbed(why) => feedback::not_built(name, why),
        Error::NotRun(NotRun::FailedAtOnce { status, stderr }) => {
            format!("{name}: {}\n{stderr}", feedback::failed_at_once(*status))
        }
        Error::NotRun(NotRun::Io(error)) | Error::Io(error) => {
            format!("cannot record {name}: {error}")
        }
        Error::NoSuchFunction(wanted, names) if names.is_empty() => {
            format!("{name} has no function {wanted}, nor any other")
        }
        Error::NoSuchFunction(wanted, names) => {
            format!("{name} has no function {wanted}, only {}", names.join(", "))
        }
    }
}

/// The same in one line, for the screen.
pub fn brief_error(why: &Error, name: &str) -> String {
    let whole = error(why, name);
    let mut lines = whole.lines();
    let first = lines.next().unwrap_or_default();
    let cause = lines.find(|line| line.contains("error") || line.contains("Error"));
    excerpt(&format!("{first} {}", cause.unwrap_or_default()), 200)
}
