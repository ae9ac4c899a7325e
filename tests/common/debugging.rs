//! Running `tempter debug --json`, and making programs that are one token away from right.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::solutions::lacks;

pub fn program(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name)
}

pub fn can_build(source: &Path) -> bool {
    !lacks(match source.extension().unwrap().to_str().unwrap() {
        "py" => "python3",
        "java" => "javac",
        _ => "g++",
    })
}

/// Right solutions, in every style that the debugger is to understand.
pub fn right_programs() -> Vec<PathBuf> {
    let samples = ["count_up.cpp", "padded.c", "nested.py", "look_ahead.java"];
    let own = std::fs::read_dir(program("right")).unwrap().map(|entry| entry.unwrap().path());
    let mut all: Vec<_> = own.chain(samples.map(|it| super::data("programs").join(it))).collect();
    all.sort();
    all
}

/// A record for each case. `input` is on standard input.
pub fn debug(source: &Path, args: &[&str], input: &str) -> Vec<Value> {
    let run =
        super::tempter(&[&["debug", source.to_str().unwrap(), "--json"], args].concat(), input);
    assert_eq!(run.status, 0, "{source:?} {run:?}");
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each token, and what it may become.
const SLIPS: &str = "< <=  <= <  > >=  >= >  == !=  == <=  == >=  != ==  && ||  || &&  + -  - +  \
    0 1  1 0  1 2  4 3  3 2  true false  false true  True False  False True  and or  or and  \
    continue break  'X' '.'  '.' 'X'  \"X\" \".\"  n m  m n  x y  y x  r c  c r  rows cols  \
    cols rows  row col  col row";

fn tokens(mut line: &str) -> Vec<&str> {
    let is_in_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let pairs = "++ -- << >> -> += -= <= >= == != && ||";
    let mut found = Vec::new();
    while let Some(first) = line.chars().next() {
        let end = match first {
            '"' | '\'' => line[1..].find(first).map(|at| at + 2),
            _ if is_in_word(first) => line.find(|symbol| !is_in_word(symbol)),
            _ => Some(1 + usize::from(pairs.split(' ').any(|pair| line.starts_with(pair)))),
        };
        let token;
        (token, line) = line.split_at(end.unwrap_or(line.len()));
        found.push(token);
    }
    found
}

/// Every text that one slip makes of `source`, with the number of the line that it is on.
pub fn mutants(source: &str) -> Vec<(usize, String)> {
    let (lines, mut all): (Vec<_>, _) = (source.lines().collect(), Vec::new());
    let is_code =
        |line: &str| !["#include", "//", "/*", "\"\"\""].iter().any(|it| line.starts_with(it));
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| is_code(line)) {
        let tokens = tokens(line);
        for (at, token) in tokens.iter().enumerate() {
            for (_, slip) in
                SLIPS.split("  ").filter_map(|it| it.split_once(' ')).filter(|it| it.0 == *token)
            {
                let changed = [&tokens[..at], &[slip], &tokens[at + 1..]].concat().concat();
                let text = [&lines[..index], &[&changed], &lines[index + 1..]].concat().join("\n");
                all.push((index + 1, text + "\n"));
            }
        }
    }
    all
}
