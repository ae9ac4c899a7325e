//! `tempter check` of each problem's solution, beside building it.
//!
//! The build is a check against the smallest case alone, and is taken from the rest.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

fn seconds(source: &Path, problem: &Path) -> f64 {
    let once = |_| {
        let mut check = Command::new(env!("CARGO_BIN_EXE_tempter"));
        check.arg("check").arg(source).arg("--problem").arg(problem);
        let began = Instant::now();
        assert!(check.output().unwrap().status.success(), "{}", source.display());
        began.elapsed()
    };
    (0..2).map(once).min().unwrap().as_secs_f64()
}

fn main() {
    let problems = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/problems");
    for folder in fs::read_dir(problems).unwrap().flatten().map(|entry| entry.path()) {
        let read = |name| fs::read_to_string(folder.join(name)).unwrap();
        let one_case = tempfile::tempdir().unwrap();
        let description = read("problem.toml");
        let without_example = description.split("\nexample =").next().unwrap();
        fs::write(one_case.path().join("problem.toml"), without_example).unwrap();
        fs::write(one_case.path().join("cases.jsonl"), read("cases.jsonl").lines().next().unwrap())
            .unwrap();

        print!("{:26}", folder.file_name().unwrap().display());
        for name in ["solution.cpp", "solution.java", "solution.py"] {
            let source = folder.join(name);
            let build = seconds(&source, one_case.path());
            let whole = seconds(&source, &folder);
            print!("  {name} {:+.2} s, {:.2} times", whole - build, whole / build);
        }
        println!();
    }
}
