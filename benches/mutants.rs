//! How well the audit points at a slip. Each right program of the tests gets one-token changes,
//! evenly spread over it, and `check` says which of them are wrong and where.
//!
//! An argument from 0 to 9 chooses other changes.

#[path = "../tests/common/mod.rs"]
mod common;

use std::sync::Mutex;

use common::debugging::{debug, mutants, right_programs};
use serde_json::{Value, json};

const MUTANTS_PER_PROGRAM: usize = 32;

#[derive(Debug, Default)]
struct Counts {
    wrong_answers: usize,
    with_a_fault: usize,
    line_is_listed: usize,
    line_is_first: usize,
    accepted: usize,
    right_but_blamed: usize,
}

fn main() {
    let shift: usize = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(0);
    let mazes = ["2x5", "4x4", "5x3"].map(|size| {
        let cases =
            common::tempter(&["generate", "--size", size, "--cases", "4", "--seed", "9"], "");
        cases.out.replace("0 0 0\n", "")
    });
    let mut jobs = Vec::new();
    for source in right_programs() {
        let all = mutants(&std::fs::read_to_string(&source).unwrap());
        let chosen = (0..MUTANTS_PER_PROGRAM)
            .map(|at| (at * 10 + shift) * all.len() / (MUTANTS_PER_PROGRAM * 10));
        jobs.extend(chosen.map(|at| (source.clone(), all[at % all.len()].clone())));
    }
    println!("{} mutants", jobs.len());
    let (jobs, counts) = (Mutex::new(jobs), Mutex::new(Counts::default()));
    let next = || jobs.lock().unwrap().pop();
    let work = || {
        while let Some((source, (line, text))) = next() {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join(source.file_name().unwrap());
            std::fs::write(&path, &text).unwrap();
            let run =
                common::tempter(&["check", path.to_str().unwrap(), "--json", "--timeout", "1"], "");
            let report: Value = serde_json::from_str(&run.out).unwrap();
            let is_accepted = report["verdict"] == "accepted";
            let is_blamed = is_accepted
                && debug(&path, &["-"], &mazes.concat()).iter().any(|it| !it["fault"].is_null());
            let mut counts = counts.lock().unwrap();
            counts.accepted += usize::from(is_accepted);
            counts.right_but_blamed += usize::from(is_blamed);
            if report["verdict"] == "wrong-answer" {
                let lines = report["fault"]["lines"].as_array().cloned().unwrap_or_default();
                counts.wrong_answers += 1;
                counts.with_a_fault += usize::from(!lines.is_empty());
                counts.line_is_listed += usize::from(lines.contains(&json!(line)));
                counts.line_is_first += usize::from(lines.first() == Some(&json!(line)));
                if !lines.contains(&json!(line)) {
                    let (name, code) =
                        (source.file_name().unwrap(), text.lines().nth(line - 1).unwrap());
                    println!(
                        "{name:?}:{line} {}\n    {} {lines:?}",
                        code.trim(),
                        report["fault"]["kind"]
                    );
                }
            }
        }
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(work))));
    println!("{:#?}", counts.lock().unwrap());
}
