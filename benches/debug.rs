//! `tempter debug` in a pseudo-terminal of 200×60, beside the plain run of the same program.
//!
//! The time to open on an input that takes one call is the build, and is taken from the rest.

#[path = "../tests/common/mod.rs"]
mod common;

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use common::PROGRAM;
use common::pty::Pty;

const ONE_CALL_IN_A_MAZE: &str = "2 2 2\nSX\nXD\n0 0 0\n";
/// Each has no route, so the whole tree is searched.
const A_MILLION_CALLS: &str = "6 6 20\nS.....\n......\n......\n......\n.....X\n....XD\n0 0 0\n";
const FEWER_CALLS: &str = "6 6 14\nS.....\n......\n......\n......\n.....X\n....XD\n0 0 0\n";

fn best_of_three(mut time: impl FnMut() -> Duration) -> f64 {
    (0..3).map(|_| time()).min().unwrap().as_secs_f64()
}

fn peak_megabytes(pty: &Pty) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", pty.pid())).ok()?;
    Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<f64>().ok()? / 1e3)
}

/// The commands that build a program and run it.
fn commands(name: &str) -> [Vec<&str>; 2] {
    match name.split_once('.').unwrap() {
        (_, "c") => [vec!["gcc", name], vec!["./a.out"]],
        (_, "cpp") => [vec!["g++", name], vec!["./a.out"]],
        (class, "java") => [vec!["javac", name], vec!["java", class]],
        _ => [vec!["true"], vec!["python3", name]],
    }
}

/// The median and the worst time from the last key of each of `presses` to the next output.
fn time_keys(pty: &mut Pty, presses: impl Iterator<Item = String>) -> [Duration; 2] {
    let mut times = Vec::new();
    for keys in presses {
        let (first, last) = keys.split_at(keys.len() - 1);
        pty.press(first);
        pty.settle();
        let began = Instant::now();
        pty.press(last);
        times.push(pty.next_output() - began);
    }
    times.sort();
    [times[times.len() / 2], times[times.len() - 1]]
}

fn measure(path: &str, text: &str) {
    let name = path.rsplit('/').next().unwrap();
    let is_a_maze = path.starts_with("assets");
    let one_call = if is_a_maze { ONE_CALL_IN_A_MAZE } else { "1\n9" };
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join(name);
    let input = folder.path().join("input.txt");
    std::fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join(path), &source).unwrap();
    let execute = |words: &[&str], text: &str| {
        std::fs::write(&input, text).unwrap();
        let mut command = Command::new("env");
        command.args(words).current_dir(&folder).stdin(std::fs::File::open(&input).unwrap());
        let began = Instant::now();
        assert!(command.output().unwrap().status.success());
        began.elapsed()
    };
    let open = |text: &str| {
        std::fs::write(&input, text).unwrap();
        let flag = if is_a_maze { "--" } else { "--stdin" };
        let paths = [&source, &input].map(|path| path.to_str().unwrap());
        let began = Instant::now();
        let mut pty = Pty::spawn(&[PROGRAM, "debug", paths[0], flag, paths[1]], 200, 60);
        (pty.expect("q quit") - began, pty)
    };
    let quit = |(time, mut pty): (Duration, Pty)| {
        pty.press("q");
        pty.finish();
        time
    };
    let [build, run] = commands(name);
    execute(&build, one_call);
    let plain = best_of_three(|| execute(&run, text));
    let building = best_of_three(|| quit(open(one_call)));
    let opening = best_of_three(|| quit(open(text))) - building;

    let (_, mut pty) = open(text);
    let contents = pty.screen().contents();
    let calls = contents.split_once("call 0 of ").unwrap().1.split_whitespace().next().unwrap();
    let events = 2 * calls.replace(',', "").parse::<u64>().unwrap();
    let seeks = (1..30).map(|number| format!("g{}\r", 1 + number * 393_241 % events));
    let [seek, worst_seek] = time_keys(&mut pty, seeks);
    let [key, worst_key] = time_keys(&mut pty, "hhhkkjj\t".repeat(8).chars().map(String::from));
    println!(
        "{name}, {text:.12?}: {calls} calls, plain {plain:.2} s, build {building:.2} s, then open in \
         {opening:.2} s, {:.1} times plain; {:.0} MB; a key {key:.1?}, at worst {worst_key:.1?}; \
         a seek {seek:.1?}, at worst {worst_seek:.1?}",
        opening / plain,
        peak_megabytes(&pty).unwrap_or(f64::NAN),
    );
    quit((Duration::ZERO, pty));
}

fn main() {
    let wanted = std::env::args().nth(1).filter(|word| !word.starts_with('-')).unwrap_or_default();
    let all = [
        ("benches/programs/knight.cpp", "1000000 9"),
        ("benches/programs/knight.cpp", "1000000 1000"),
        ("benches/programs/sudoku.cpp", "1000000"),
        ("benches/programs/knight.c", "1000000"),
        ("benches/programs/Knight.java", "1000000"),
        ("benches/programs/knight.py", "1000000"),
        ("benches/programs/orders.py", "8"),
        ("assets/programs/walk.cpp", A_MILLION_CALLS),
        ("assets/programs/Walk.java", A_MILLION_CALLS),
        ("assets/programs/walk.py", FEWER_CALLS),
    ];
    for (path, text) in all.into_iter().filter(|(path, _)| path.contains(&wanted)) {
        measure(path, text);
    }
}
