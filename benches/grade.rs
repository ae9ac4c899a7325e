//! `tempter grade` on a class of C++ submissions, beside compiling them one after another; and
//! `tempter check`, confined and not.

#[path = "../tests/common/mod.rs"]
mod common;

use std::process::Command;
use std::time::Instant;

use common::solutions::c_with;

const SUBMISSIONS: usize = 40;

fn main() {
    confinement();
    grading();
}

/// The two take turns, so that a change in the machine's load touches both.
fn confinement() {
    const ROUNDS: usize = 21;
    for name in ["padded.c", "count_up.cpp", "look_ahead.java", "nested.py"] {
        let source = common::data("programs").join(name);
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..ROUNDS {
            for (flags, times) in [&[][..], &["--unconfined"]].into_iter().zip(&mut times) {
                let began = Instant::now();
                let run =
                    common::tempter(&[&["check", source.to_str().unwrap()], flags].concat(), "");
                times.push(began.elapsed());
                assert_eq!(run.status, 0, "{run:?}");
            }
        }
        let [confined, free] = times.map(|mut times| {
            times.sort();
            times[ROUNDS / 2].as_secs_f64()
        });
        let ratio = confined / free;
        println!("{name}: unconfined {free:.3} s, confined {confined:.3} s, {ratio:.2} times");
    }
}

fn grading() {
    let mistakes = [
        ("  maze[row][col] = '.';\n", ""),
        ("return left == 0", "return 1"),
        ("steps < open", "steps < open - 1"),
        ("col >= cols", "col >= rows"),
    ];
    for header in ["<iostream>", "<cstdio>"] {
        let class = tempfile::tempdir().unwrap();
        let write = |number: usize| {
            let mut changes = vec![("<stdio.h>", header)];
            // Half of the class is right.
            changes.extend(mistakes.get(number % (2 * mistakes.len())));
            let path = class.path().join(format!("{number}.cpp"));
            std::fs::write(&path, c_with(&changes)).unwrap();
            path
        };
        let files: Vec<_> = (0..SUBMISSIONS).map(write).collect();

        let built = tempfile::tempdir().unwrap();
        let began = Instant::now();
        for file in &files {
            let mut compiler = Command::new("g++");
            compiler.args(["-O2", "-w", "-o"]).arg(built.path().join("main")).arg(file);
            assert!(compiler.status().unwrap().success());
        }
        let compiling = began.elapsed().as_secs_f64();

        let began = Instant::now();
        let run = common::tempter(&["grade", class.path().to_str().unwrap()], "");
        let grading = began.elapsed().as_secs_f64();
        assert!(run.out.contains("20 of 40 accepted"), "{run:?}");
        let ratio = grading / compiling;
        println!("{header}: compiling {compiling:.1} s, grading {grading:.1} s, {ratio:.2} times");
    }
}
