//! The programs in `assets/programs` are built and run, and held to what the playback shows.

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::Command;

use super::{Event, Live, Run, Slipped};
use crate::listing::draft::{self, Slip};
use crate::listing::{Language, SourceLine, Statement, program};
use crate::maze::Puzzle;
use crate::maze::generate::{Random, Shape};
use crate::maze::write::judge_input;
use crate::search::{Mistake, Rule, Rules, Settings};
use crate::text::yes_no;

/// Each rule alone and all together, each mistake, and another order.
fn variants() -> Vec<Settings> {
    let plain = Settings::default();
    let rules = Rule::ALL.iter().map(|&rule| plain.with_rules(Rules::NONE.with(rule)));
    let mistakes = Mistake::ALL.iter().map(|&mistake| plain.with_mistake(Some(mistake)));
    let all = plain.with_rules(Rules::ALL).with_order("DRUL".parse().unwrap());
    rules.chain(mistakes).chain([all, all.with_mistake(Some(Mistake::NoUnmark))]).collect()
}

fn puzzles() -> Vec<Puzzle> {
    let mut random = Random::new(1010);
    let mut puzzle = |number: usize| {
        let shape = Shape::new(2 + number % 2, 2 + number % 3, number % 3).unwrap();
        let maze = shape.scatter(&mut random);
        Puzzle { steps: random.below(maze.area() + 1), maze }
    };
    (0..120).map(&mut puzzle).collect()
}

/// What each case should print: what `say` makes of each event, and then the answer.
fn expected(settings: Settings, mut say: impl FnMut(&dyn Run) -> String) -> String {
    let mut text = String::new();
    for puzzle in puzzles() {
        let mut run = Live::start(puzzle.into(), settings);
        text += &say(&*run);
        while run.forward().is_some() {
            text += &say(&*run);
        }
        text += &format!("{}\n", yes_no(run.answer().unwrap()));
    }
    text
}

/// Runs each of `commands` in a folder that holds `source`, and returns what the last printed.
/// `None` if one is not installed, which CI does not allow.
fn output(file: &str, source: &str, commands: &[&[&str]]) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("input.txt");
    std::fs::write(folder.path().join(file), source).unwrap();
    std::fs::write(&input, judge_input(&puzzles())).unwrap();
    let mut printed = String::new();
    for words in commands {
        let own = words[0].strip_prefix("./").map(|name| folder.path().join(name));
        let mut command = Command::new(own.as_deref().unwrap_or(Path::new(words[0])));
        command.args(&words[1..]).current_dir(&folder).stdin(std::fs::File::open(&input).unwrap());
        let run = match command.output() {
            Err(error)
                if error.kind() == ErrorKind::NotFound && std::env::var_os("CI").is_none() =>
            {
                // The test harness would hide `eprintln!`.
                writeln!(std::io::stderr(), "skipped: {} is not installed", words[0]).unwrap();
                return None;
            }
            run => run.unwrap(),
        };
        assert!(run.status.success(), "{}\n{source}", String::from_utf8_lossy(&run.stderr));
        printed = String::from_utf8(run.stdout).unwrap().replace('\r', "");
    }
    Some(printed)
}

/// `probe` goes at the top of `walk`, and prints the cell.
fn visits_match(language: Language, file: &str, probe: &str, commands: &[&[&str]]) {
    for settings in variants() {
        let probed = |line: SourceLine| match line.statement {
            Some(Statement::Call) => format!("{}\n  {probe}\n", line.text),
            _ => line.text + "\n",
        };
        let source: String = program(language, settings).into_iter().map(probed).collect();
        let Some(printed) = output(file, &source, commands) else { return };
        let visit = |run: &dyn Run| match run.last_event() {
            Event::Call { at, .. } => format!("{},{} ", at.row, at.col),
            _ => String::new(),
        };
        assert_eq!(printed, expected(settings, visit), "{settings:?}");
    }
}

#[test]
fn python_makes_our_visits() {
    let probe = r#"print(f"{r},{c} ", end="")"#;
    visits_match(Language::Python, "walk.py", probe, &[&["python3", "walk.py"]]);
}

#[test]
fn each_slip_does_what_its_line_does() {
    use Slip::*;
    let slips = [
        AnyTime,
        AnyCell,
        NoMark,
        UnmarkedStart,
        FirstOnly,
        Unheard,
        SameTodo,
        NoUnmark,
        UnmarkAtStart,
        DoorAtEnd,
        TrueAtEnd,
    ];
    for slip in slips {
        let lines = program(Language::Python, Settings::default());
        let probed = |line: SourceLine| match line.statement {
            Some(Statement::Call) => format!("{}\n  print(r, c, end=' ')\n", line.text),
            _ => line.text + "\n",
        };
        let lines = draft::rewritten(lines, slip.part(), slip.text(Language::Python));
        let source: String = lines.into_iter().map(probed).collect();
        let Some(printed) = output("walk.py", &source, &[&["python3", "walk.py"]]) else { return };
        let runs = puzzles().into_iter().map(|puzzle| Slipped::start(&puzzle, slip));
        let short: Vec<_> =
            runs.zip(printed.lines()).filter_map(|(run, line)| Some((run?, line))).collect();
        assert!(short.len() > 100);
        for (mut run, line) in short {
            let visit = |event| match event {
                Event::Call { at, .. } => format!("{} {} ", at.row, at.col),
                Event::End { found } => yes_no(found).into(),
                _ => String::new(),
            };
            assert_eq!(
                String::from_iter(std::iter::from_fn(|| run.forward()).map(visit)),
                line,
                "{slip:?}"
            );
        }
    }
}

#[test]
fn cpp_makes_our_visits() {
    let build = ["g++", "-std=c++11", "-Wall", "-Werror", "walk.cpp", "-o", "walk"];
    let probe = r#"cout << r << "," << c << " ";"#;
    visits_match(Language::Cpp, "walk.cpp", probe, &[&build, &["./walk"]]);
}

#[test]
fn java_makes_our_visits() {
    let probe = r#"System.out.print(r + "," + c + " ");"#;
    visits_match(Language::Java, "Walk.java", probe, &[&["java", "Walk.java"]]);
}

#[test]
fn the_pointer_goes_through_the_lines_that_python_runs() {
    const TRACER: &str = r#"
def trace(frame, event, _):
  name = frame.f_code.co_name
  if name in ("walk", "solve", "flood"):
    if event == "line" or (event == "call" and name != "solve"):
      print(frame.f_lineno, end=" ")
    return trace
sys.settrace(trace)
words = "#;
    for settings in variants() {
        let lines = program(Language::Python, settings);
        let source: String = lines.iter().map(|line| format!("{}\n", line.text)).collect();
        let source = source.replace("\nwords = ", TRACER);
        let Some(printed) = output("walk.py", &source, &[&["python3", "walk.py"]]) else { return };
        let numbers = |run: &dyn Run| {
            let shown = run.line().into_iter().chain(run.lines_ahead());
            // Python does not report coming back to a line from the call that it made.
            let is_reported = |line: &super::Line| match line.statement {
                Statement::Explore | Statement::Begin => line.outcome.is_none(),
                statement => statement != Statement::Solve,
            };
            let index = |wanted| lines.iter().position(|line| line.statement == Some(wanted));
            let number = |line: super::Line| format!("{} ", index(line.statement).unwrap() + 1);
            shown.filter(is_reported).map(number).collect()
        };
        for (real, shown) in printed.lines().zip(expected(settings, numbers).lines()) {
            assert_eq!(shown, real, "{settings:?}");
        }
        assert_eq!(printed.lines().count(), puzzles().len());
    }
}
