//! The readers, on saved files and on random ones.

mod common;

use common::{any_puzzle, data, puzzles, seeded, tempter, text};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use tempter::maze::{Case, Maze, ReadError, ReadOptions, Reader};

fn read(bytes: &[u8], wall: Option<&str>) -> Result<Vec<Case>, ReadError> {
    let mut options = ReadOptions::default();
    options.wall = wall.map(String::from);
    Reader::new(bytes, options).collect()
}

#[derive(serde::Deserialize)]
struct Expected {
    file: String,
    args: Vec<String>,
    stdout: Option<String>,
    #[serde(default)]
    stderr_has: Vec<String>,
}

fn samples() -> Vec<Expected> {
    serde_json::from_str(&text("files/expected.json")).unwrap()
}

fn sample_bytes() -> Vec<Vec<u8>> {
    let bytes = |sample: &Expected| std::fs::read(data("files").join(&sample.file)).unwrap();
    samples().iter().map(bytes).collect()
}

#[test]
fn every_sample_converts_or_names_its_fault() {
    for Expected { file, args, stdout, stderr_has } in samples() {
        let path = data("files").join(&file);
        let first = ["convert", path.to_str().unwrap()].into_iter();
        let run = tempter(&first.chain(args.iter().map(String::as_str)).collect::<Vec<_>>(), "");
        assert_eq!(run.status, i32::from(stdout.is_none()), "{file}: {}", run.err);
        assert!(stdout.is_none_or(|expected| run.out == expected), "{file}: {}", run.out);
        for words in stderr_has {
            assert!(run.err.to_lowercase().contains(&words.to_lowercase()), "{file}: {}", run.err);
        }
    }
}

#[test]
fn a_blank_side_is_floor_and_gets_a_note() {
    let run = tempter(&["convert", "--steps", "2"], "S,X,\n,D,\n");
    assert_eq!(run.out, "2 3 2\nSX.\n.D.\n0 0 0\n");
    assert!(run.err.contains("the last column is all blank"), "{}", run.err);
}

#[test]
fn whole_numbers_may_have_a_point() {
    let cases = read(b"[[1.0, -1.0], [0.0, 2.0]]", None).unwrap();
    assert_eq!(cases[0].maze.to_string(), "SX\n.D\n");
}

/// The maze with each of `S`, `D`, `X` and `.` spelled another way.
fn respell(maze: &Maze, symbols: [&str; 4], between: &str) -> Vec<String> {
    let spell = |symbol| symbols["SDX.".find(symbol).unwrap()];
    let row = |row: &str| row.chars().map(spell).collect::<Vec<_>>().join(between);
    maze.to_string().lines().map(row).collect()
}

/// Ways to save a text, any of which can follow any other.
const HABITS: &[fn(&str) -> String] = &[
    |text| text.replace('\n', "  \n"),
    |text| text.replace('\n', "\n\n"),
    |text| text.lines().map(|line| format!("  {line}\n")).collect(),
    |text| text.replace('X', "#"),
    |text| text.to_lowercase(),
    |text| text.replace("...", "…"),
    |text| text.replace(' ', "\u{a0}"),
    |text| text.replace('.', "．"),
    |text| format!("```\n{text}```\n"),
    |text| format!("Sample Input\n{text}// the end\n"),
];

const ENCODINGS: &[fn(&str) -> Vec<u8>] = &[
    |text| text.into(),
    |text| text.replace('\n', "\r").into(),
    |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
];

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn what_is_written_is_read_back(written in prop::collection::vec(any_puzzle(9), 1..4)) {
        let text: String = written.iter().map(ToString::to_string).collect();
        prop_assert_eq!(puzzles(&text), written);
    }

    #[test]
    fn habits_combine(
        written in prop::collection::vec(any_puzzle(7), 1..3),
        end in select(&["", "0 0 0\n"]),
        habits in prop::sample::subsequence(HABITS, 0..5),
        encode in select(ENCODINGS),
    ) {
        let clean = written.iter().map(ToString::to_string).collect::<String>() + end;
        let text = habits.iter().fold(clean, |text, habit| habit(&text));
        let cases = read(&encode(&text), None).map_err(|e| TestCaseError::fail(e.to_string()))?;
        let cases: Vec<_> = cases.into_iter().map(|case| case.into_puzzle().unwrap()).collect();
        prop_assert_eq!(cases, written);
    }

    #[test]
    fn other_formats_give_the_same_maze(
        puzzle in any_puzzle(8).prop_filter("a line", |p| p.maze.rows().min(p.maze.cols()) > 1),
        format in 0..8,
    ) {
        let maze = &puzzle.maze;
        let size = format!("{} {}\n", maze.rows(), maze.cols());
        let lines = |symbols, between| respell(maze, symbols, between).join("\n");
        let text = match format {
            0 => size + &lines(["A", "B", "#", "."], ""),
            1 => size + &lines(["s", "g", "#", "."], ""),
            2 => lines(["S", "E", "#", "."], ""),
            3 => lines(["S", "F", "*", "."], " "),
            4 => lines(["S", "D", "X", ""], ","),
            5 => lines(["A", "B", "#", " "], ""),
            6 => format!("[[{}]]", respell(maze, ["1", "2", "-1", "0"], ",").join("],[")),
            _ => format!("[\"{}\"]", respell(maze, ["S", "G", "#", "."], "").join("\",\n\"")),
        };
        // Without a wall or a size to go by, blanks and gaps look alike.
        prop_assume!(format != 5 || text.lines().all(|row| row.contains('#')));
        let cases = read(text.as_bytes(), None).map_err(|e| TestCaseError::fail(e.to_string()))?;
        prop_assert_eq!(&cases[0].maze, maze, "{}", text);
    }

    #[test]
    fn no_bytes_panic_a_reader(bytes in prop::collection::vec(any::<u8>(), 0..60)) {
        if let Err(error) = read(&bytes, None) {
            prop_assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'));
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn no_damage_panics_a_reader(
        mut bytes in select(sample_bytes()),
        slips in prop::collection::vec(
            (any::<Index>(), 0..8usize, "[ \t\n,;/\"\\[\\]{}0-3SDX.#…迷\u{1b}-]{0,3}"),
            1..5,
        ),
        wall in prop::option::of(select(&["0", "1", "#", " ", ""])),
    ) {
        for (at, cut, text) in slips {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..(at + cut).min(bytes.len()), text.into_bytes());
        }
        if let Err(error) = read(&bytes, wall) {
            prop_assert!(!error.to_string().contains(char::from(27)));
        }
    }
}
