//! What a learner is told about their own program.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use super::counted_en;
use crate::check::source::{BuildError, Language};
use crate::check::{Fact, Failure, Fault, Format, MAX_MEMORY, Need, Suspect};
use crate::maze::Direction;
use crate::maze::printable::{excerpt, printable};
use crate::search::ladder::Rung;
use crate::search::{Mistake, Rule};

pub const LEFT_CHILDREN: &str = "It left processes running when it ended. They have been stopped.";
pub const LADDER_HEAD: &str = "Visits in this maze as each rule is added:";

pub const LIMIT: &str =
    "The limit counts the program's own work, less its start. --timeout SECONDS sets another.";

pub fn cleaned(file: &str) -> String {
    format!(
        "note: {file} is not plain judge input, so the program gets a cleaned copy: only the \
         mazes, in S D X and dots, with LF line ends and a last line of 0 0 0"
    )
}

fn no_compiler(language: Language, name: &str) -> String {
    let source = match language {
        Language::C | Language::Cpp => {
            "Install GCC or Clang: `apt install g++` on Debian, `xcode-select --install` on \
             macOS, or MinGW-w64 on Windows. CC and CXX choose another."
        }
        Language::Java => "Install a JDK: `apt install default-jdk`, or from adoptium.net.",
        Language::Python => "Install Python 3: `apt install python3`, or from python.org.",
    };
    format!("{name} is not on the PATH. {source}")
}

pub fn not_built(name: &str, why: &BuildError) -> String {
    match why {
        BuildError::Rejected(_) => "it does not build.".into(),
        BuildError::NoMain => {
            "none of its classes has a `public static void main(String[] args)`.".into()
        }
        BuildError::NoCompiler { language, name } => no_compiler(*language, &printable(name)),
        BuildError::TooLong => format!("{name} has too many statements to be recorded."),
        BuildError::Io(error) => format!("cannot build {name}: {error}."),
    }
}

pub fn failed_at_once(status: ExitStatus) -> String {
    format!("it ended with {status} before it read any input, so no maze is to blame.")
}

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
            counted_en(wanted, "case")
        ),
        Fault::WrongFormat(Format::Flood) => "it floods its output. Does it stop at 0 0 0?".into(),
        Fault::WrongFormat(Format::Unread) => {
            "it never reads its input. The cases come on standard input.".into()
        }
        Fault::TooSlow if trials.len() == 1 => format!("this maze took more than {timeout:?}."),
        Fault::TooSlow => {
            format!(
                "{} like this one took more than {timeout:?}.",
                counted_en(trials.len(), "case")
            )
        }
        Fault::OutOfMemory => format!("it took more than {} MiB of memory.", MAX_MEMORY >> 20),
        Fault::Crashed { status, .. } => format!("it ended with {status}."),
    }
}

pub fn suspect(suspect: Suspect) -> &'static str {
    match suspect {
        Suspect::ShortestOnly => {
            "Its answers are consistent with finding the shortest path only, as breadth-first \
             search does. A longer route may take exactly T steps. See: tempter lesson exactly"
        }
        Suspect::Classic(Mistake::EarlyArrival) => {
            "Its answers are consistent with accepting an early arrival. The door opens at step T \
             only. A breadth-first search, or a path that may cross itself, can give the same \
             answers. See: tempter lesson exactly"
        }
        Suspect::Classic(Mistake::NoUnmark) => {
            "Its answers are consistent with a search that never unmarks. A cell that is given up \
             must be free again. See: tempter lesson unmark"
        }
        Suspect::Classic(Mistake::UnmarkedStart) => {
            "Its answers are consistent with S not being marked. The path can then cross it a \
             second time. See: tempter lesson unmark"
        }
        Suspect::ParitySuffices => {
            "Its answers are consistent with parity being taken as sufficient. Even means \
             possible, not certain. See: tempter lesson even"
        }
        Suspect::ParityBackwards => {
            "Its answers are consistent with a parity check that is backwards. It is an odd \
             difference that means NO. See: tempter lesson checkerboard"
        }
        Suspect::CarriedState => {
            "Each of the two cases passes alone, which is consistent with state carried between \
             cases: marks, a flag or a count that is not reset, or a `break` or `return` where \
             `continue` is meant."
        }
        Suspect::EndlessRecursion => {
            "It filled the stack in a maze where no path is long, as endless recursion does. Is \
             each cell marked when it is entered, so that the search cannot go back and forth? \
             See: tempter lesson unmark"
        }
        Suspect::NeverEnds => {
            "It does not finish a maze so small that it needs no rule, so it is stuck rather than \
             slow. Does each loop end, also at 0 0 0, and are the cells on the path marked?"
        }
        Suspect::Freopen => {
            "It calls freopen, which puts a file in the place of standard input or output. Take \
             that call out, or put it inside #ifndef ONLINE_JUDGE."
        }
        Suspect::Bom => {
            "It prints a byte order mark before its first answer. That is invisible, but a judge \
             sees it. Write plain UTF-8, not utf-8-sig."
        }
    }
}

pub fn fact(fact: Fact) -> &'static str {
    match fact {
        Fact::NeverYes => {
            "It never says YES: not once in over 2,000 mazes, half of them with a route."
        }
        Fact::NeverNo => {
            "It never says NO: not once in over 2,000 mazes, half of them with no route."
        }
        Fact::RightForOneMore => {
            "Where there are cells enough for T steps, each answer is the right one for T + 1. \
             At S, no step has been taken yet."
        }
        Fact::RightForOneLess => {
            "Where there are cells enough for T steps, each answer is the right one for T - 1. \
             At S, no step has been taken yet."
        }
        Fact::RightWhenSwapped => {
            "It is right when rows and columns are swapped in the first line of each case. That \
             line gives the rows first, then the columns."
        }
        Fact::RightOnSquares => "It failed only on mazes that are not square.",
        Fact::FirstCaseOnly => {
            "It answers only the first case. Cases follow one another until 0 0 0."
        }
        Fact::Misses(need) => missed(need),
        Fact::OnlyMissesRoutes => {
            "Each wrong answer is a NO where there is a route: it misses some."
        }
        Fact::OnlyInventsRoutes => "Each wrong answer is a YES where there is no route.",
    }
}

fn missed(need: Need) -> &'static str {
    use Direction::{Down, Left, Right, Up};
    match need {
        Need::EveryCell => "It failed only when the route needs every open cell.",
        Need::NoSpareStep => "It failed only when the route has no step to spare.",
        Need::Step(Left) => "It failed only when the route needs a step left.",
        Need::Step(Right) => "It failed only when the route needs a step right.",
        Need::Step(Up) => "It failed only when the route needs a step up.",
        Need::Step(Down) => "It failed only when the route needs a step down.",
        Need::Edge(Left) => "It failed only when the route needs a cell of the first column.",
        Need::Edge(Right) => "It failed only when the route needs a cell of the last column.",
        Need::Edge(Up) => "It failed only when the route needs a cell of the top row.",
        Need::Edge(Down) => "It failed only when the route needs a cell of the bottom row.",
        Need::AnyEdge => "It failed only when the route needs a cell on the edge of the maze.",
    }
}

/// Which rule would help most, by the ladder of the slow maze.
pub fn speed(rungs: &[Rung]) -> String {
    /// Any language makes this many visits well within a second.
    const FEW_VISITS: u64 = 100_000;
    if rungs[0].is_finished && rungs[0].visits < FEW_VISITS {
        return "This maze needs no rule: a plain search of it is short.".into();
    }
    let gain = |pair: &&[Rung]| pair[0].visits / (pair[1].visits + 1);
    let best = rungs.windows(2).max_by_key(gain).filter(|pair| gain(pair) > 1);
    match best.and_then(|pair| pair[1].added) {
        Some(rule) => format!(
            "The rule that would help most is {}: give up when {}. See: tempter lesson {}",
            rule.name(),
            super::panels::rule_summary(rule).en.replace('−', "-"),
            if rule == Rule::Parity { "once" } else { "rules" }
        ),
        None => "None of these rules helps much in this maze.".into(),
    }
}
