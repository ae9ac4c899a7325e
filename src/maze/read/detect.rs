//! Finding where the maze begins, and which format it is in.

use super::lines::{Line, Lines, Word};
use super::prose::is_prose;
use super::{ReadError, ReadOptions, judge, matrix, movingai};
use crate::maze::MAX_SIDE;

pub enum Format {
    Judge,
    /// `title` is the skipped line just above, which may yet turn out to be a damaged row.
    Grid {
        title: Option<Line>,
    },
    /// The outer bracket is at byte `offset` of the next line.
    Matrix {
        offset: usize,
    },
    MovingAi,
}

/// Skips titles, and leaves `lines` at the maze's first line.
pub fn format(lines: &mut Lines, options: &ReadOptions) -> Result<Format, ReadError> {
    let mut title: Option<Line> = None;
    // Where spaces are floor, a line of them may be the top row.
    let mut spaces: Vec<Line> = Vec::new();
    while let Some(line) = lines.next()? {
        if line.is_blank() {
            if line.text.is_empty() || spaces.len() == MAX_SIDE {
                spaces.clear();
            } else if line.text.len() <= MAX_SIDE {
                spaces.push(line);
            }
            continue;
        }
        let format = if movingai::starts_at(&line) {
            Format::MovingAi
        } else if let Some(offset) = matrix::opening_in(&line) {
            Format::Matrix { offset }
        } else if is_judge_input(&line, lines, options)? {
            Format::Judge
        } else if is_title(&line, lines, options)? {
            lines.notes.skipped(line.number, &line.text);
            title = Some(line);
            spaces.clear();
            continue;
        } else {
            Format::Grid { title: title.filter(|title| title.number + 1 == line.number) }
        };
        lines.put_back(line);
        if matches!(format, Format::Grid { .. }) {
            spaces.into_iter().rev().for_each(|line| lines.put_back(line));
        }
        return Ok(format);
    }
    Err(match title {
        None => ReadError::new("the input is empty").hint(judge::SHAPE),
        Some(last) => last
            .error_at_start("this is all text, with no maze in it")
            .hint(format!("{}; name other wall characters with --wall", judge::SHAPE)),
    })
}

/// Whether `line` is a case's `ROWS COLS T`, or a count of cases before one.
fn is_judge_input(
    line: &Line,
    lines: &mut Lines,
    options: &ReadOptions,
) -> Result<bool, ReadError> {
    if judge::after_label(line, 0).is_some() {
        return Ok(true);
    }
    let numbers: Vec<Word> = line.words().take_while(Word::is_integer).take(5).collect();
    let is_whole_line = line.words().nth(numbers.len()).is_none();
    let are_cells = numbers.iter().all(is_cell);
    Ok(match numbers.len() {
        1 if is_whole_line => is_header_next(lines, options)?,
        // `0 1 0` is a matrix's row if the next line is like it.
        3 if is_whole_line && are_cells => {
            let is_last = numbers.iter().all(|word| word.text == "0") && options.wall.is_none();
            !peek(lines, !(is_last && options.live), |next| {
                next.words().next().is_some_and(|word| word.is_integer())
                    || (next.words().count() == 3 && next.words().any(|word| word.is_integer()))
            })?
        }
        // All on one line: a case, and a count and a case.
        3 => !are_cells || !line.words().all(|word| word.text.len() == 1 && word.text != "."),
        4 => !is_whole_line && line.words().skip(4).all(|word| word.text != "-1") && !are_cells,
        _ => false,
    })
}

/// Whether a number could be a cell of a matrix.
fn is_cell(word: &Word) -> bool {
    matches!(word.text, "-1" | "0" | "1" | "2")
}

/// Whether the next line, titles aside, is `ROWS COLS T`.
fn is_header_next(lines: &mut Lines, options: &ReadOptions) -> Result<bool, ReadError> {
    while let Some(next) = lines.next_filled()? {
        if options.wall.is_none() && is_prose(&next.text, "") {
            lines.notes.skipped(next.number, &next.text);
            continue;
        }
        let numbers = || next.words().take_while(Word::is_integer);
        let is_header = numbers().count() == 3
            && (numbers().any(|word| !is_cell(&word))
                || numbers().take(2).all(|word| word.text == "2")
                || numbers().all(|word| word.text == "0")
                || options.wall.is_none());
        lines.put_back(next);
        return Ok(is_header);
    }
    Ok(false)
}

/// With `--wall`, rows can be made of any letters, so a word is a row if the next line is as long.
fn is_title(line: &Line, lines: &mut Lines, options: &ReadOptions) -> Result<bool, ReadError> {
    if !is_prose(&line.text, options.wall_symbols()) {
        return Ok(false);
    }
    let word = line.text.trim();
    let may_be_row = options.wall.is_some() && word.is_ascii() && !word.contains([' ', ':', '`']);
    Ok(!(may_be_row && peek(lines, true, |next| next.text.trim().len() == word.len())?))
}

/// Whether there is a next line that is not blank, and it passes `test`.
fn peek(
    lines: &mut Lines,
    may_wait: bool,
    test: impl Fn(&Line) -> bool,
) -> Result<bool, ReadError> {
    let next = if may_wait { lines.next_filled()? } else { lines.next_arrived(false)? };
    let Some(next) = next else { return Ok(false) };
    let passes = test(&next);
    lines.put_back(next);
    Ok(passes)
}
