//! How often the experiments find the faulty line and a fix, and how long they take.
//!
//! Each folder has programs that fail, and an `expected.json` with the lines that may fairly be named. The
//! baseline is a check with `--fix-time 0`, which builds, judges and records. Words choose the folders.

#[path = "../tests/common/mod.rs"]
mod common;

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Instant;

use serde_json::Value;

const FOLDERS: [&str; 5] = ["classics", "programs", "slips", "beginners/a", "beginners/b"];

fn check(source: &Path, flags: &[&str]) -> (Value, f64) {
    let began = Instant::now();
    let run =
        common::tempter(&[&["check", source.to_str().unwrap(), "--json"], flags].concat(), "");
    (serde_json::from_str(&run.out).expect(&run.err), began.elapsed().as_secs_f64())
}

fn median(mut numbers: Vec<f64>) -> f64 {
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    // For each language: the baseline, the time beyond it, and the trials, of each program with a fix.
    let mut timings = BTreeMap::<String, Vec<[f64; 3]>>::new();
    for name in
        FOLDERS.into_iter().filter(|name| wanted.is_empty() || wanted.iter().any(|it| it == name))
    {
        let folder = common::data(name);
        let expected: BTreeMap<String, Value> =
            serde_json::from_str(&common::text(&format!("{name}/expected.json"))).unwrap();
        let mut counts = BTreeMap::<&str, usize>::new();
        for (file, truth) in &expected {
            let Some(fair_lines) = truth["lines"].as_array() else { continue };
            let source = folder.join(file);
            let cases =
                truth["problem"].as_str().map(|it| folder.join(it)).filter(|it| it.is_dir());
            let problem =
                Vec::from_iter(cases.iter().flat_map(|it| ["--problem", it.to_str().unwrap()]));
            let (guessed, baseline) = check(&source, &problem);
            let (tested, seconds) = check(&source, &[&problem[..], &["--fix-time", "20"]].concat());
            let is_first = |report: &Value| fair_lines.contains(&report["fault"]["lines"][0]);
            let trials = tested["fix"]["trials"].as_f64();
            let facts = [
                ("programs", true),
                ("line first with no experiments", is_first(&guessed)),
                ("line first", is_first(&tested)),
                ("fixed", trials.is_some()),
            ];
            facts
                .into_iter()
                .for_each(|(fact, holds)| *counts.entry(fact).or_default() += usize::from(holds));
            let language = source.extension().unwrap().to_string_lossy().into();
            timings
                .entry(language)
                .or_default()
                .extend(trials.map(|trials| [baseline, seconds - baseline, trials]));
            println!(
                "  {file}: {} {} {} {seconds:.1} s",
                guessed["fault"]["lines"], tested["fault"]["lines"], tested["fix"]["patch"]
            );
        }
        println!("{name}: {counts:?}");
    }
    for (language, all) in timings.iter().filter(|it| !it.1.is_empty()) {
        let [baseline, beyond] =
            [0, 1].map(|field| median(all.iter().map(|it| it[field]).collect()));
        let rate = median(all.iter().map(|[_, beyond, trials]| trials / beyond).collect());
        println!(
            "{language}: {} fixes, baseline {baseline:.1} s, {beyond:.1} s more, {:.1} times, {rate:.0} trials a second",
            all.len(),
            1.0 + beyond / baseline
        );
    }
}
