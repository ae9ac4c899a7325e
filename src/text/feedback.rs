//! What a learner is told about their own program.

use std::io;
use std::time::Duration;

use super::counted;
use crate::check::{Failure, Fault, Format, Suspect};
use crate::maze::printable::excerpt;
use crate::search::ladder::Rung;
use crate::search::{Mistake, Rule};

pub const LEFT_CHILDREN: &str = "It left processes running when it ended. They have been stopped.";
pub const LADDER_HEAD: &str = "Visits in this maze as each rule is added:";

pub fn not_run(name: &str, error: &io::Error, is_in_this_folder: bool) -> String {
    let hint = match error.kind() {
        _ if is_in_this_folder => format!("For a program in this folder, write ./{name}"),
        io::ErrorKind::NotFound if name.contains(' ') => {
            "No shell reads the command, so leave out the quotes around it.".into()
        }
        io::ErrorKind::NotFound => "There is no such program. Has it been compiled?".into(),
        _ => "Compile it first, or name its interpreter, as in: -- python3 sol.py".into(),
    };
    format!("cannot start {name}: {error}.\n{hint}")
}

pub fn fault(Failure { fault, trials, index, .. }: &Failure, timeout: Duration) -> String {
    match fault {
        Fault::WrongAnswer { .. } if trials.len() == 1 => "on this maze.".into(),
        Fault::WrongAnswer { .. } => format!("on case {} of this input.", index + 1),
        Fault::WrongFormat(Format::NotAnAnswer { index, text }) => {
            format!("line {} is \"{}\", but must be just YES or NO.", index + 1, excerpt(text, 40))
        }
        Fault::WrongFormat(Format::NoNewline) => "a newline is missing after the answer.".into(),
        Fault::WrongFormat(Format::Lines { printed, wanted }) => format!(
            "too {} lines: {printed} for {}.",
            if printed < wanted { "few" } else { "many" },
            counted(wanted, "case")
        ),
        Fault::WrongFormat(Format::Flood) => "it floods its output. Does it stop at 0 0 0?".into(),
        Fault::WrongFormat(Format::Unread) => {
            "it never reads its input. The cases come on standard input.".into()
        }
        Fault::TooSlow if trials.len() == 1 => format!("this maze took more than {timeout:?}."),
        Fault::TooSlow => {
            format!("{} like this one took more than {timeout:?}.", counted(trials.len(), "case"))
        }
        Fault::Crashed { status, .. } => format!("it ended with {status}."),
    }
}

pub fn suspect(suspect: Suspect) -> String {
    let (mistake, lesson) = match suspect {
        Suspect::ShortestOnly => {
            ("finding the shortest path only. A longer route may take exactly T steps.", "exactly")
        }
        Suspect::Classic(Mistake::EarlyArrival) => {
            ("accepting an early arrival. The door opens at step T only.", "exactly")
        }
        Suspect::Classic(Mistake::NoUnmark) => {
            ("a search that never unmarks. A cell that is given up must be free again.", "unmark")
        }
        Suspect::Classic(Mistake::UnmarkedStart) => {
            ("S not being marked. The path can then cross it a second time.", "unmark")
        }
        Suspect::ParitySuffices => {
            ("parity being taken as sufficient. Even means possible, not certain.", "even")
        }
        Suspect::ParityBackwards => (
            "a parity check that is backwards. It is an odd difference that means NO.",
            "checkerboard",
        ),
        Suspect::CarriedState => {
            return "Each of the two cases passes alone, which is consistent with state carried \
                    between cases: marks, a flag or a count that is not reset, or a `break` or \
                    `return` where `continue` is meant."
                .into();
        }
    };
    format!("Its answers are consistent with {mistake} See: tempter lesson {lesson}")
}

/// Which rule would help most, by the ladder of the slow maze.
pub fn speed(rungs: &[Rung]) -> String {
    /// Any language makes this many visits well within a second.
    const FEW_VISITS: u64 = 100_000;
    if rungs[0].is_finished && rungs[0].visits < FEW_VISITS {
        return "This maze needs no rule, so the program is more likely stuck than slow. Does it \
                mark the cells on its path, and stop at 0 0 0?"
            .into();
    }
    let gain = |pair: &&[Rung]| pair[0].visits / (pair[1].visits + 1);
    let best = rungs.windows(2).max_by_key(gain).filter(|pair| gain(pair) > 1);
    match best.and_then(|pair| pair[1].added) {
        Some(rule) => format!(
            "The rule that would help most is {}: give up when {}. See: tempter lesson {}",
            rule.name(),
            super::panels::rule_summary(rule).replace('−', "-"),
            if rule == Rule::Parity { "once" } else { "rules" }
        ),
        None => "None of these rules helps much in this maze.".into(),
    }
}
