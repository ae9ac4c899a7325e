//! No bytes make a reader panic, an error is short and safe to show, and a case reads back.
#![no_main]

use tempter::maze::{Puzzle, ReadOptions, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for wall in [None, Some("1"), Some("*/"), Some("W")] {
        let mut options = ReadOptions::default();
        (options.wall, options.steps) = (wall.map(String::from), Some(3));
        for case in Reader::new(bytes, options) {
            match case.and_then(|case| case.into_puzzle()).map_err(|error| error.to_string()) {
                Ok(puzzle) => assert_eq!(puzzle.to_string().parse::<Puzzle>(), Ok(puzzle)),
                Err(error) => assert!(error.len() < 2000 && !error.contains('\x1b'), "{error}"),
            }
        }
    }
});
