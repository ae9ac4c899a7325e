//! What it costs to turn the recursion into an iterator.

#[path = "../tests/common/mod.rs"]
mod common;

use std::hint::black_box;
use std::time::Instant;

use tempter::search::{Event, Rules, Search, Settings};

const VISITS: u64 = 31_811_177;

/// The same search, recursive, on a padded flat array. Like the iterator, it learns the maze and
/// the direction order at run time.
struct Recursive {
    free: Vec<bool>,
    offsets: [isize; 4],
    door: usize,
    visits: u64,
}

impl Recursive {
    fn walk(&mut self, at: usize, left: usize) -> bool {
        self.visits += 1;
        if left == 0 {
            return at == self.door;
        }
        self.free[at] = false;
        for offset in self.offsets {
            let next = at.wrapping_add_signed(offset);
            if self.free[next] && self.walk(next, left - 1) {
                return true;
            }
        }
        self.free[at] = true;
        false
    }
}

fn recursive() -> u64 {
    let is_inside = |line| (1..=6).contains(&line);
    let free = (0..64).map(|at| is_inside(at / 8) && is_inside(at % 8)).collect();
    let mut search = black_box(Recursive { free, offsets: [-1, 1, -8, 8], door: 54, visits: 0 });
    search.walk(9, black_box(35));
    search.visits
}

fn iterator() -> u64 {
    let settings = Settings::default().with_rules(Rules::NONE);
    let mut visits = 0;
    for event in Search::new(&black_box(common::open(6, 6, 35)), black_box(settings)) {
        visits += u64::from(matches!(event, Event::Visit { .. }));
    }
    visits
}

fn main() {
    let mut best = [f64::MAX; 2];
    for _ in 0..7 {
        for (best, run) in best.iter_mut().zip([recursive, iterator]) {
            let began = Instant::now();
            assert_eq!(run(), VISITS);
            *best = best.min(began.elapsed().as_secs_f64() * 1e3);
        }
    }
    let [recursive, iterator] = best;
    println!("open 6x6, T = 35, no rules, best of 7");
    println!("  recursive {recursive:.0} ms, iterator {iterator:.0} ms");
    println!("  ratio {:.2}", iterator / recursive);
}
