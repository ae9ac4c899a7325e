//! `tempter debug` on our own programs, in a pseudo-terminal of 200×60, beside their plain runs.
//!
//! The time to open on a maze that takes one call is the build, and is taken from the rest.

#[path = "../tests/common/mod.rs"]
mod common;

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use common::PROGRAM;
use common::pty::Pty;

const ONE_CALL: &str = "2 2 2\nSX\nXD\n0 0 0\n";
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

fn measure(name: &str, build: &[&str], run: &[&str], maze: &str) {
    let folder = tempfile::tempdir().unwrap();
    let (source, input) = (folder.path().join(name), folder.path().join("maze.txt"));
    std::fs::copy(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/programs").join(name),
        &source,
    )
    .unwrap();
    let execute = |words: &[&str], maze: &str| {
        std::fs::write(&input, maze).unwrap();
        let (mut command, began) = (Command::new("env"), Instant::now());
        command.args(words).current_dir(&folder).stdin(std::fs::File::open(&input).unwrap());
        assert!(command.output().unwrap().status.success());
        began.elapsed()
    };
    let open = |maze: &str| {
        std::fs::write(&input, maze).unwrap();
        let (words, began) =
            ([PROGRAM, "debug", source.to_str().unwrap(), input.to_str().unwrap()], Instant::now());
        let mut pty = Pty::spawn(&words, 200, 60);
        (pty.expect("q quit") - began, pty)
    };
    let quit = |(time, mut pty): (Duration, Pty)| {
        pty.press("q");
        pty.finish();
        time
    };
    execute(build, ONE_CALL);
    let plain = best_of_three(|| execute(run, maze));
    let building = best_of_three(|| quit(open(ONE_CALL)));
    let opening = best_of_three(|| quit(open(maze))) - building;

    let (_, mut pty) = open(maze);
    let contents = pty.screen().contents();
    let calls =
        contents.split_once("call 0 of ").unwrap().1.split_whitespace().next().unwrap().to_owned();
    pty.press("\x1b[F");
    pty.expect("Correct, in");
    let mut times = Vec::new();
    for key in "hhhkkjj\t".repeat(8).chars() {
        pty.settle();
        let began = Instant::now();
        pty.press(&key.to_string());
        times.push(pty.next_output() - began);
    }
    times.sort();
    println!(
        "{name}: {calls} calls, plain {plain:.2} s, build {building:.2} s, then open in {opening:.2} s, \
         {:.0} times plain; {:.0} MB; a key {:.1?}, at worst {:.1?}",
        opening / plain,
        peak_megabytes(&pty).unwrap_or(f64::NAN),
        times[times.len() / 2],
        times[times.len() - 1],
    );
    quit((Duration::ZERO, pty));
}

fn main() {
    measure("walk.cpp", &["g++", "walk.cpp"], &["./a.out"], A_MILLION_CALLS);
    measure("Walk.java", &["javac", "Walk.java"], &["java", "Walk"], A_MILLION_CALLS);
    measure("walk.py", &["true"], &["python3", "walk.py"], FEWER_CALLS);
}
