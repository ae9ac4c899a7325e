//! Finding the maze, and which format it is in.

use super::lines::{Line, Lines, Word};
use super::prose::{is_prose, row_width};
use super::{ReadError, ReadOptions, header, matrix, movingai};
use crate::maze::MAX_SIDE;

pub enum Format {
    Judge,
    Grid,
    /// The outer bracket is at byte `offset` of the next line.
    Matrix {
        offset: usize,
    },
    MovingAi,
}

/// What the lines that have been passed may be.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Text,
    /// A short title, or a grid in an alphabet of its own.
    Unsure,
    /// Such a grid, and then text.
    Tail,
}

/// Looks ahead for a line that only one format can begin with. If rows come first, it is a grid.
/// `lines` is left at the maze, or at text above it that its reader has to judge.
pub fn format(lines: &mut Lines, options: &ReadOptions) -> Result<Format, ReadError> {
    let wall = options.wall_symbols();
    let mut passed = Vec::<Line>::new();
    let mut bytes = 0;
    let mut place = Place::Text;
    let format = loop {
        let Some(line) = lines.next()? else { break Format::Grid };
        let found = match matrix::opening_in(&line) {
            _ if movingai::starts_at(&line) => Some(Format::MovingAi),
            Some(offset) => Some(Format::Matrix { offset }),
            None => begins_case(&line, lines, options, place)?.then_some(Format::Judge),
        };
        let is_banner = line.text.trim().chars().all(|symbol| "#*".contains(symbol));
        let is_row = row_width(&line.text, wall).is_some_and(|width| width > 2 && !is_banner)
            || line.words().take_while(Word::is_integer).nth(2).is_some();
        place = match (place, is_prose(&line.text, wall)) {
            (Place::Unsure, true) => Place::Tail,
            (Place::Text, false) if !line.is_blank() && line.lone_number().is_none() => {
                Place::Unsure
            }
            _ => place,
        };
        bytes += line.text.len();
        let is_full = passed.len() > 2 * MAX_SIDE || bytes > 1 << 20;
        if matches!(found, Some(Format::Matrix { .. } | Format::MovingAi))
            || (is_full && place == Place::Text && (line.is_blank() || is_prose(&line.text, wall)))
        {
            for text in passed.drain(..).filter(|text| !text.is_blank()) {
                lines.notes.skipped(text.number, &text.text);
            }
            bytes = 0;
        }
        passed.push(line);
        match found {
            Some(format) => break format,
            None if is_row || (is_full && bytes > 0) => break Format::Grid,
            None => {}
        }
    };
    passed.into_iter().rev().for_each(|line| lines.put_back(line));
    Ok(format)
}

/// Whether `line` has a case's `ROWS COLS T`. Where it could be a tail, rows must follow.
fn begins_case(
    line: &Line,
    lines: &mut Lines,
    options: &ReadOptions,
    place: Place,
) -> Result<bool, ReadError> {
    let numbers: Vec<Word> = line.words().take_while(Word::is_integer).take(5).collect();
    let are_cells = numbers.iter().all(|word| matches!(word.text, "-1" | "0" | "1" | "2"));
    if place != Place::Text
        && are_cells
        && options.wall_symbols().contains(['0', '1'])
        && !numbers.is_empty()
    {
        return Ok(false);
    }
    if numbers.len() < 3 || place == Place::Tail || (place == Place::Unsure && are_cells) {
        let found = header::find(line, 0, lines, options)?;
        return Ok(found.is_some_and(|(start, ..)| !line.text[start..].starts_with('0')));
    }
    let is_whole_line = line.words().nth(numbers.len()).is_none();
    Ok(match numbers.len() {
        // `0 1 0` is a matrix's row if the next line is like it.
        3 if is_whole_line && are_cells => {
            let is_last = numbers.iter().all(|word| word.text == "0") && options.wall.is_none();
            let is_smallest_case = numbers[..2].iter().all(|word| word.text == "2");
            !lines.peek(!(is_last && options.live), |next| {
                (next.words().next().is_some_and(|word| word.is_integer()) && !is_smallest_case)
                    || (next.words().count() == 3 && next.words().any(|word| word.is_integer()))
            })?
        }
        // All on one line: a case, and a count and a case.
        3 => !are_cells || !line.words().all(|word| word.text.len() == 1 && word.text != "."),
        4 => !is_whole_line && line.words().skip(4).all(|word| word.text != "-1") && !are_cells,
        _ => false,
    })
}
