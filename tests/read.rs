//! The readers, on saved files and on random ones.

mod common;

use std::path::PathBuf;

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

/// Each with the path of its file.
fn samples() -> Vec<(PathBuf, Expected)> {
    let folder = |name: &'static str| {
        let listed: Vec<Expected> =
            serde_json::from_str(&text(&format!("{name}/expected.json"))).unwrap();
        listed.into_iter().map(move |sample| (data(name).join(&sample.file), sample))
    };
    folder("files").chain(folder("pasted")).collect()
}

fn sample_bytes() -> Vec<Vec<u8>> {
    samples().iter().map(|(path, _)| std::fs::read(path).unwrap()).collect()
}

#[test]
fn every_sample_converts_or_names_its_fault() {
    for (path, Expected { file, args, stdout, stderr_has }) in samples() {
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

const TITLES: &[&str] = &[
    "HDU 1010",
    "Q1",
    "P1010",
    "1.",
    "1)",
    "(2)",
    "#1",
    "# 1",
    "### D1",
    "**Q1**",
    "例1",
    "第1题",
    "T1",
    "Day 1",
    "Maze1",
    "Input",
    "DFS",
    "No.3",
    "2024-05-01",
    "Case #1:",
    "/*",
    "\"\"\"",
    "<pre>",
    "Problem A",
    "1、迷宫",
];
const TAILS: &[&str] = &[
    "",
    "*/\n",
    "YES\n6\nRDDRRR\n",
    "Output:\n7\n",
    "Explanation\nS12X.\n..34D\n",
    "样例输出\nNO\n",
    "Q2\n",
];

#[test]
fn no_title_or_tail_changes_a_maze_with_or_without_a_wall_flag() {
    let rows = "S.X..\n...X.\nX...D\n";
    let spellings = [
        (format!("3 5 7\n{rows}"), "X"),
        (format!("3 5\n{rows}"), "X"),
        (format!("3\n5\n{rows}"), "X"),
        (rows.to_owned(), "X"),
        ("A #  \n   # \n#   B\n".into(), "#"),
        ("S,,X,,\n,,,X,\nX,,,,D\n".into(), "X"),
    ];
    for (maze, wall) in &spellings {
        for (title, tail) in
            TITLES.iter().flat_map(|title| TAILS.iter().map(move |tail| (title, tail)))
        {
            let text = format!("{title}\n{maze}{tail}");
            for wall in [None, Some(*wall)] {
                let cases = match read(text.as_bytes(), wall) {
                    // Where floor is blank, a title that has a wall in it could be a short row.
                    Err(error) if maze.starts_with('A') && title.contains('#') => {
                        assert!(error.to_string().contains("a title or a damaged row"), "{error}");
                        continue;
                    }
                    cases => cases.unwrap_or_else(|error| panic!("{text}{error}")),
                };
                assert_eq!((cases.len(), cases[0].maze.to_string().as_str()), (1, rows), "{text}");
            }
        }
    }
}

#[test]
fn a_case_may_be_dressed_in_markup() {
    let clean = "2 3 3\nS.X\n..D\n1 3 2\nD.S\n0 0 0\n";
    let each = |before: &str, after: &str| {
        clean.lines().map(|line| format!("{before}{line}{after}\n")).collect::<String>()
    };
    let dressed = [
        each("> ", ""),
        each(" * ", ""),
        each("# ", ""),
        each("`", "`"),
        each("**", "**  "),
        format!("/* {}*/", clean.trim_end()),
        format!("data = \"\"\"{}\"\"\"", clean.replace("\n0 0 0\n", "")),
        format!("HDU 1010 {}", clean.replace('\n', " ")),
        clean.replace("2 3 3", "1\n2 3 3").replace("1 3 2", "2\n1 3 2"),
        clean.replace("2 3 3", "C.\n2 3 3").replace("1 3 2", "D.\n1 3 2"),
        clean.replace("2 3 3", "########\nCase 1: 2 3 3").replace("1 3 2", "########\n输入：1 3 2"),
    ];
    for text in dressed {
        assert_eq!(puzzles(&text), puzzles(clean), "{text}");
    }
}

#[test]
fn a_damaged_case_is_an_error_whatever_stands_round_it() {
    let damaged = [
        "2 3\nS.X\n..D",
        "2 3 x\nS.X\n..D",
        "2,3,3\nS.X\n..D",
        "S.X\n..D",
        "S.\n.D",
        "2 3 3\nS.X",
        "2 3 3\nS.X\n..D\n...",
        "2 3 3\nS.X\n.D",
        "2 3 3\nS?X\n..D",
        "2 3 S.X ..D",
        "1 2\nSD",
        "2 3 3\nS.X\nQ1\n..D",
    ];
    for (case, title) in
        damaged.iter().flat_map(|case| TITLES.iter().map(move |title| (case, title)))
    {
        let text = format!("{title}\n1 4 3\nS..D\n{title}\n{case}\n{title}\n1 4 3\nS..D\n");
        assert!(read(text.as_bytes(), None).is_err(), "{text}");
    }
}

#[test]
fn a_spreadsheet_s_margins_are_no_floor() {
    let sheets = [
        "Maze 1,,,\n,,,\nS,.,X,\n.,.,D,\n,,,\n",
        "Week 3\t\t\n\t\t\nS\t\tX\n\t\tD\n",
        "Q1;;\n;;\nS;;X\n;;D\n",
        ",,,,\n,S,.,X,\n,.,.,D,\n",
    ];
    for text in sheets {
        assert_eq!(
            read(text.as_bytes(), None).unwrap()[0].maze.to_string(),
            "S.X\n..D\n",
            "{text}"
        );
    }
}

#[test]
fn a_comment_needs_no_note() {
    assert_eq!(tempter(&["solve"], "// one\n1 2 1 // easy\nSD\n").err, "");
}

/// Gives a byte at a time, so that no case has ever arrived whole and the quick reader of clean
/// input never applies.
struct Trickle<'a>(&'a [u8]);

impl std::io::Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = buffer.len().min(1);
        self.0.read(&mut buffer[..length])
    }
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
    fn the_quick_reader_agrees_with_the_full_one(
        written in prop::collection::vec(any_puzzle(4), 2..5),
        ending in select(&["\n", "\r\n"]),
        slips in prop::collection::vec((any::<Index>(), 0..3usize, "[ \n\r/0-9SDXsx.#]{0,2}"), 0..3),
    ) {
        let text: String = written.iter().map(ToString::to_string).collect();
        let mut bytes = text.replace('\n', ending).into_bytes();
        for (at, cut, text) in slips {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..(at + cut).min(bytes.len()), text.into_bytes());
        }
        let all = |mut reader: Reader| (Vec::from_iter(reader.by_ref()), reader.take_notes());
        let options = ReadOptions::default;
        prop_assert_eq!(all(Reader::new(&bytes[..], options())), all(Reader::new(Trickle(&bytes), options())));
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

#[test]
fn any_number_of_blank_lines_may_come_before_a_maze() {
    let mazes = ["2 3 3\nS..\n..D\n", "S..\n..D\n"];
    let preambles = [
        "\n".repeat(50_000),
        format!("A title\n{}", " \r\n".repeat(50_000)),
        format!("{}\n", " ".repeat(100_000)).repeat(20),
        "Some text\n\n\n\n".repeat(5_000),
    ];
    for maze in mazes {
        let alone = read(maze.as_bytes(), None).unwrap();
        for preamble in &preambles {
            let cases = read(format!("{preamble}{maze}").as_bytes(), None).unwrap();
            assert_eq!((cases.len(), &cases[0].maze), (1, &alone[0].maze));
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn blank_lines_are_not_held_in_memory() {
    let input = "\n".repeat(5_000_000) + "1 2 1\nSD\n";
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", "ulimit -d 100000 && exec \"$0\" convert", common::PROGRAM]);
    let run = common::Run::of(shell.write_stdin(input));
    assert!(run.out.starts_with("1 2 1\nSD\n"), "{run:?}");
}
