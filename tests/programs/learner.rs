//! A learner's solution, with the mistake that its argument names. The tests of `check` compile it.

use std::io::{Read, Write};
use std::process::Command;
use std::time::Duration;

const SIDE: usize = 8;

struct Solver {
    bug: String,
    free: [bool; SIDE * SIDE],
    door: usize,
}

impl Solver {
    fn walk(&mut self, at: usize, left: usize) -> bool {
        if at == self.door && (left == 0 || self.bug == "early-arrival") {
            return true;
        }
        for next in [at + SIDE, at - 1, at - SIDE, at + 1] {
            if left > 0 && self.free[next] {
                self.free[next] = false;
                if self.walk(next, left - 1) {
                    return true;
                }
                self.free[next] = self.bug != "no-unmark";
            }
        }
        false
    }

    fn shortest(&mut self, start: usize) -> Option<usize> {
        let mut queue = std::collections::VecDeque::from([(start, 0)]);
        while let Some((at, steps)) = queue.pop_front() {
            if at == self.door {
                return Some(steps);
            }
            for next in [at + SIDE, at - 1, at - SIDE, at + 1] {
                if std::mem::take(&mut self.free[next]) {
                    queue.push_back((next, steps + 1));
                }
            }
        }
        None
    }
}

/// Starts a copy that sleeps in a process group of its own, and notes its id in `file`.
fn leave_a_child(file: &str) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let child = command.arg("hang").spawn().unwrap();
    let mut ids = std::fs::File::options().create(true).append(true).open(file).unwrap();
    ids.write_all(format!("{}\n{}\n", child.id(), std::process::id()).as_bytes()).unwrap();
}

fn main() {
    let bug = std::env::args().nth(1).unwrap();
    if let Some(file) = std::env::args().nth(2) {
        leave_a_child(&file);
    }
    match bug.as_str() {
        "hang" => std::thread::sleep(Duration::from_secs(600)),
        "flood" => loop {
            println!("{}", "YES\n".repeat(100));
        },
        "deaf" => return println!("NO"),
        _ => {}
    }
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let mut solver = Solver { bug: bug.clone(), free: [false; SIDE * SIDE], door: 0 };
    let mut found = false;
    while let [rows @ 2..=6, cols, steps] = [0; 3].map(|_| words.next().unwrap().parse().unwrap()) {
        assert!(bug != "crash" || cols < 4, "the array is too small\x1b[2J");
        let mut start = 0;
        solver.free.fill(false);
        for row in 1..=rows {
            for (at, symbol) in (row * SIDE + 1..).zip(words.next().unwrap().chars()) {
                solver.free[at] = symbol != 'X' && (symbol != 'S' || bug == "unmarked-start");
                start = if symbol == 'S' { at } else { start };
                solver.door = if symbol == 'D' { at } else { solver.door };
            }
        }
        let colour = |at: usize| at / SIDE + at % SIDE;
        let is_even = (colour(start) + colour(solver.door) + steps) % 2 == 0;
        found = match bug.as_str() {
            "shortest-only" => solver.shortest(start) == Some(steps),
            "parity-suffices" => is_even,
            "parity-backwards" => !is_even,
            "searches-the-odd" => !is_even && solver.walk(start, steps),
            "carried-state" => is_even && (found || solver.walk(start, steps)),
            "no-pruning" | "early-arrival" => solver.walk(start, steps),
            "off-at-seven" => is_even && steps != 7 && solver.walk(start, steps),
            _ => is_even && solver.walk(start, steps),
        };
        match (bug.as_str(), if found { "YES" } else { "NO" }) {
            ("lower-case", "NO") => println!("No"),
            ("no-newline", answer) => print!("{answer}"),
            ("crlf", answer) => print!("{answer} \r\n"),
            ("break", answer) if !is_even => return println!("{answer}"),
            (_, answer) => println!("{answer}"),
        }
    }
}
