//! `tempter solve` and `tempter count`, beside the best contest solution.

mod baseline;
#[path = "../../tests/common/mod.rs"]
mod common;

use std::fs::File;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use common::{PROGRAM, data, puzzles, tempter, text};
use tempter::maze::Puzzle;
use tempter::solve::{Answer, Limits, count, solve};

/// The baseline cannot finish the larger sets, so it gets this long for each case.
const BASELINE_TIME: Duration = Duration::from_millis(50);

fn main() {
    if std::env::args().any(|arg| arg == "--baseline") {
        return baseline::main();
    }
    println!("whole process, best run");
    whole_process("contest");
    whole_process("contest-hard");

    println!("case by case");
    case_by_case("medium", &puzzles(&text("cases/medium.in")));
    case_by_case("large", &puzzles(&text("cases/large.in")));
    case_by_case("near-longest", &puzzles(&text("cases/near-longest.in")));
    case_by_case("fresh medium", &at_and_past_the_longest());
    case_by_case("fresh large", &planted());
    for side in [16, 24, 50, 100] {
        let cases = generated(&format!("--size {side} --density 10% --cases 200"));
        case_by_case(&format!("any T, {side}x{side}"), &cases);
    }

    let began = Instant::now();
    let total = count(&common::open(12, 12, 0).maze, &Limits::default()).unwrap().total();
    assert_eq!(total.to_string(), "182413291514248049241470885236");
    println!("count, open 12x12: {:.0} ms", milliseconds(began));
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1e3
}

fn baseline() -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg("--baseline");
    command
}

fn whole_process(set: &str) {
    let answers = text(&format!("cases/{set}.out"));
    let time = |command: &mut Command| {
        command.stdin(File::open(data(&format!("cases/{set}.in"))).unwrap());
        let began = Instant::now();
        assert_eq!(command.output().unwrap().stdout, answers.as_bytes());
        milliseconds(began)
    };
    let (mut theirs, mut ours) = (f64::MAX, f64::MAX);
    for _ in 0..10 {
        theirs = theirs.min(time(&mut baseline()));
        ours = (0..20).map(|_| time(Command::new(PROGRAM).arg("solve"))).fold(ours, f64::min);
    }
    let ratio = theirs / ours;
    println!("  {set}: baseline {theirs:.1} ms, tempter {ours:.2} ms, {ratio:.1} times as fast");
}

fn case_by_case(set: &str, cases: &[Puzzle]) {
    let time = |puzzle: &Puzzle| {
        let began = Instant::now();
        match solve(puzzle, &Limits::default()) {
            Answer::Yes(route) => assert!(route.solves(puzzle)),
            Answer::No(_) => {}
            Answer::Unknown(_) => return None,
        }
        Some(milliseconds(began))
    };
    let times: Vec<f64> = cases.iter().filter_map(time).collect();
    let slowest = times.iter().copied().fold(0.0, f64::max);
    let ours = times.iter().filter(|&&time| time < BASELINE_TIME.as_secs_f64() * 1e3).count();
    let theirs = cases.iter().filter(|puzzle| baseline_decides(puzzle)).count();
    println!(
        "  {set}, {} cases: {} UNKNOWN, slowest of the rest {slowest:.1} ms; within {BASELINE_TIME:?} tempter decides {ours}, the baseline {theirs}",
        cases.len(),
        cases.len() - times.len()
    );
}

fn baseline_decides(puzzle: &Puzzle) -> bool {
    let mut child = baseline().stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(format!("{puzzle}0 0 0\n").as_bytes()).unwrap();
    std::thread::sleep(BASELINE_TIME);
    let _ = child.kill();
    child.wait().unwrap().success()
}

fn generated(flags: &str) -> Vec<Puzzle> {
    let args: Vec<&str> = ["generate", "--seed", "1"].into_iter().chain(flags.split(' ')).collect();
    puzzles(&tempter(&args, "").out)
}

/// Mazes of 10×10 to 12×12, with T at the longest route's length and 2 past it.
fn at_and_past_the_longest() -> Vec<Puzzle> {
    let mut cases = Vec::new();
    for (size, density) in
        [10, 11, 12].into_iter().flat_map(|size| [2, 5, 10, 20].map(|d| (size, d)))
    {
        for Puzzle { maze, .. } in
            generated(&format!("--size {size} --density {density}% --cases 5"))
        {
            let counts = count(&maze, &Limits::default()).unwrap();
            let longest = counts.iter().next_back().map_or(0, |(length, _)| length);
            cases.extend([longest, longest + 2].map(|steps| Puzzle { maze: maze.clone(), steps }));
        }
    }
    cases
}

/// Mazes up to 100×100, with a planted route through a third of their cells.
fn planted() -> Vec<Puzzle> {
    let flags = |side: usize| {
        format!("--size {side} --density 15% --steps {} --answer yes --cases 10", side * side / 3)
    };
    [16, 24, 32, 48, 64, 100].into_iter().flat_map(|side| generated(&flags(side))).collect()
}
