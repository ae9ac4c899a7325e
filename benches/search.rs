//! What it costs to turn the recursion into an iterator.

#[path = "../tests/common/mod.rs"]
mod common;

use std::hint::black_box;
use std::time::Instant;

use tempter::search::{Rules, Search, Settings};

const STRIDE: usize = 8;
const DOOR: usize = 6 * STRIDE + 6;
const VISITS: u64 = 31_811_177;

/// The same search at its best: recursive, on a padded flat array.
fn walk(free: &mut [bool; 64], at: usize, left: usize, visits: &mut u64) -> bool {
    *visits += 1;
    if left == 0 {
        return at == DOOR;
    }
    free[at % 64] = false;
    for next in [at - 1, at + 1, at - STRIDE, at + STRIDE] {
        if free[next % 64] && walk(free, next, left - 1, visits) {
            return true;
        }
    }
    free[at % 64] = true;
    false
}

fn recursive() -> u64 {
    let is_inside = |line| (1..=6).contains(&line);
    let mut free = std::array::from_fn(|at| is_inside(at / STRIDE) && is_inside(at % STRIDE));
    let mut visits = 0;
    walk(black_box(&mut free), STRIDE + 1, black_box(35), &mut visits);
    visits
}

fn iterator() -> u64 {
    let settings = Settings::default().with_rules(Rules::NONE);
    let mut search = Search::new(&black_box(common::open(6, 6, 35)), black_box(settings));
    black_box(search.by_ref().last());
    search.visits()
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
    println!("  ratio {:.2} (target: at most 1.25)", iterator / recursive);
}
