//! Finding the rows of a grid among the text round them.

use std::collections::HashSet;

use super::lines::{Line, Lines};
use super::prose::{Surroundings, is_prose, row_width};
use super::{ReadError, ReadOptions, judge, sheet};
use crate::base::locale::{label, say};
use crate::maze::MAX_SIDE;

/// Enough for the largest maze, with quotes and commas around its cells.
const MAX_ROW_BYTES: usize = 8 * MAX_SIDE;
/// The rows lie within this many lines and bytes. What follows is only checked for more of them.
const MAX_LINES: usize = 6 * MAX_SIDE;
const MAX_BYTES: usize = 2 * MAX_SIDE * MAX_ROW_BYTES;
const CELL_DIGITS: [char; 3] = ['0', '1', '2'];
/// The letters that some format gives a meaning.
const LETTERS: &str = "XxSsAPDdEeGgFfB";
const DELIMITERS: [char; 3] = [',', ';', '\t'];

pub struct Block {
    /// Any size, and then at least one row. Blank lines are kept, as they may be floor.
    pub body: Vec<Line>,
    pub is_numeric: bool,
}

/// What the lines that are surely rows have in common.
struct Rows {
    widths: HashSet<usize>,
    /// Their walls and floor, without the letters of the start and the door.
    symbols: HashSet<char>,
}

impl Rows {
    fn shared(&self, line: &Line) -> usize {
        line.text.chars().take(MAX_ROW_BYTES).filter(|symbol| self.symbols.contains(symbol)).count()
    }

    /// Whether a line that reads as text could be a damaged one of them.
    fn could_have(&self, line: &Line) -> bool {
        self.widths.contains(&width(line)) && 4 * self.shared(line) >= width(line) && !is_size(line)
    }
}

fn width(line: &Line) -> usize {
    line.text.trim_end().chars().count()
}

/// Whether `line` is one or two numbers.
pub fn is_size(line: &Line) -> bool {
    !line.is_blank() && line.words().count() <= 2 && line.words().all(|word| word.is_integer())
}

fn is_foreign(symbol: char, wall: &str) -> bool {
    symbol.is_alphabetic() && !LETTERS.contains(symbol) && !wall.contains(symbol)
}

pub fn find(lines: &mut Lines, options: &ReadOptions) -> Result<Block, ReadError> {
    let wall = options.wall_symbols();
    let mut held = Vec::new();
    let mut bytes = 0;
    while held.len() < MAX_LINES
        && bytes < MAX_BYTES
        && let Some(line) = lines.next()?
    {
        bytes += line.text.len();
        held.push(line);
    }
    let mut is_row: Vec<bool> =
        (0..held.len()).map(|at| is_surely_row(&held, at, options)).collect();
    let has_rows = is_row.contains(&true);
    let is_numeric = held.iter().zip(&is_row).any(|(line, &is_row)| {
        (is_row || !has_rows) && line.text.contains(CELL_DIGITS) && !is_prose(&line.text, wall)
    });
    let is_text = |line: &Line| {
        let is_numbers = is_numeric && !line.text.contains(|symbol| is_foreign(symbol, wall));
        is_prose(&line.text, wall) || (has_rows && !is_numbers && may_be_title(line, wall))
    };
    for (line, is_row) in held.iter().zip(&mut is_row) {
        *is_row |= !line.is_blank() && !is_text(line);
    }
    let sure = || held.iter().zip(&is_row).filter_map(|(line, &is_row)| is_row.then_some(line));
    let is_mark =
        |&symbol: &char| !("SsAPDdEeGgFfB ".contains(symbol) || DELIMITERS.contains(&symbol));
    let rows = Rows {
        widths: sure().map(width).collect(),
        symbols: sure().flat_map(|line| line.text.chars()).filter(is_mark).collect(),
    };
    if options.wall.is_none()
        && sure().any(|line| line.text.contains(['|', '+']) || !line.text.is_ascii())
    {
        refuse_thin_walls(&held, sure().any(|line| line.text.contains('|')))?;
    }

    let Some(first) = is_row.iter().position(|&is_row| is_row) else {
        return Err(match held.iter().rfind(|line| !line.is_blank()) {
            Some(last) if is_size(last) => last.error_at_start(label(
                "no rows follow this size",
                "这里给出了大小，后面却没有迷宫",
            )),
            Some(last) => last.error_at_start(label(
                "this is all text, with no maze in it",
                "全是文字，没有找到迷宫",
            )),
            None => ReadError::new(label("the input is empty", "输入是空的")),
        }
        .hint(judge::SHAPE));
    };
    let title = held[..first].iter().rposition(|line| !line.is_blank() && !is_size(line));
    if title.is_some_and(|title| {
        title + 1 == first && rows.could_have(&held[title]) && !is_size(&held[first])
    }) {
        return Err(held[first - 1]
            .error_at_start(label(
                "this line could be a title or a damaged row",
                "分不清这一行是标题，还是迷宫中写坏的一行",
            ))
            .hint(label(
                "if it is a title, put a blank line under it",
                "如果是标题，请在它下面空一行",
            )));
    }
    // A spreadsheet writes the empty rows under a title as delimiters.
    let is_spacer = |line: &&Line| {
        !line.text.is_empty() && line.text.chars().all(|symbol| DELIMITERS.contains(&symbol))
    };
    let top =
        title.map_or(0, |title| title + 1 + held[title + 1..].iter().take_while(is_spacer).count());
    let goes_on = |&at: &usize| {
        held[at].is_blank()
            || is_row[at]
            || (!held[at - 1].is_blank() && rows.could_have(&held[at]))
    };
    let end = (first + 1..held.len()).find(|at| !goes_on(at)).unwrap_or(held.len());

    let mut tail = held.split_off(end.max(top)).into_iter();
    let body = held.split_off(top);
    for line in held.iter().filter(|line| !line.is_blank()) {
        lines.notes.skipped(line.number, &line.text);
    }
    check_limits(&body)?;
    let mut surroundings = Surroundings::default();
    let mut first_text = None;
    while let Some(line) = tail.next().map_or_else(|| lines.next(), |line| Ok(Some(line)))? {
        let is_row =
            !is_text(&line) && (rows.shared(&line) > 0 || row_width(&line.text, wall).is_some());
        if line.is_blank() {
            continue;
        }
        let above = *first_text.get_or_insert(line.number);
        if !surroundings.skip(&line, &line.text, is_row, &mut lines.notes) {
            let cause = say!(
                "this could be a row, but the maze ends above line {above}",
                "这一行像是迷宫的一部分，但迷宫在第 {above} 行之前已经结束"
            );
            return Err(line.error_at_start(cause).hint(label(
                "a file holds one such maze, with no text among its rows",
                "这种格式一个文件只放一个迷宫，各行之间不能夹着文字",
            )));
        }
    }
    match body.iter().any(|line| !line.is_blank()) {
        true => Ok(Block { body, is_numeric }),
        false => Err(ReadError::new(label(
            "this is all text, with no maze in it",
            "全是文字，没有找到迷宫",
        ))
        .hint(judge::SHAPE)),
    }
}

/// `Q1`, `HDU 1010`, `1.`, `DFS` or a size: no sentence, but no row of the usual symbols either.
fn may_be_title(line: &Line, wall: &str) -> bool {
    let text = line.text.trim();
    let is_letter =
        |symbol: char| symbol.is_ascii_uppercase() && symbol != 'X' && !wall.contains(symbol);
    // A row has at most two letters that are no walls.
    let is_name = text.len() > 2 && text.chars().all(is_letter);
    let has_name = text.contains(|symbol| is_foreign(symbol, wall));
    let is_number = |symbol: char| symbol.is_ascii_digit() && (has_name || !wall.contains(symbol));
    is_name || (text.contains(is_number) && row_width(text, wall).is_none())
}

/// A line that may be a title is a row after all if it lies beside others as wide, and is written
/// in their symbols. With `--wall` floor can be any letter, so that holds even for a word.
fn is_surely_row(lines: &[Line], at: usize, options: &ReadOptions) -> bool {
    let line = &lines[at];
    let wall = options.wall_symbols();
    let is_sentence = is_prose(&line.text, wall);
    if line.is_blank() || !(is_sentence || may_be_title(line, wall)) {
        return !line.is_blank();
    }
    let is_as_wide = |other: &&Line| match other.is_blank() {
        true => !is_sentence,
        false => width(other) == width(line) && (is_size(line) || !is_size(other)),
    };
    let near = |side: &mut dyn Iterator<Item = &Line>| -> String {
        side.take(16).take_while(is_as_wide).map(|other| other.text.trim()).collect()
    };
    let above = near(&mut lines[..at].iter().rev());
    let below = near(&mut lines[at + 1..].iter());
    if is_sentence && (options.wall.is_none() || line.text.contains([':', '`'])) {
        return false;
    }
    let is_word = line.words().count() == 1
        && !line.text.contains(|symbol: char| symbol.is_ascii_digit() && !wall.contains(symbol));
    let size = at.checked_sub(1).map(|at| &lines[at]).filter(|size| is_size(size));
    let is_announced =
        size.and_then(|size| size.words().last()?.text.parse().ok()) == Some(width(line));
    let has_letter_floor =
        [&above, &below].iter().any(|text| text.contains(|symbol| is_foreign(symbol, wall)));
    if is_word && options.wall.is_some() && (is_announced || has_letter_floor) {
        return true;
    }
    if !is_sentence && !line.text.contains(|symbol: char| symbol.is_ascii_digit()) {
        return false;
    }
    let known: HashSet<char> = above.chars().chain(below.chars()).chain(wall.chars()).collect();
    let has_digits = CELL_DIGITS.iter().any(|digit| known.contains(digit));
    let is_new = |&symbol: &char| {
        let is_cell = symbol == '0' || (has_digits && CELL_DIGITS.contains(&symbol));
        !(known.contains(&symbol) || is_cell || LETTERS.contains(symbol))
    };
    let cells =
        || line.text.chars().filter(|symbol| *symbol != ' ' && !DELIMITERS.contains(symbol));
    let is_between = at > 0
        && [at - 1, at + 1]
            .iter()
            .all(|&at| lines.get(at).is_some_and(|other| width(other) == width(line)));
    is_between
        || !(above.is_empty() && below.is_empty())
            && 4 * cells().filter(is_new).count() < cells().count()
}

fn check_limits(body: &[Line]) -> Result<(), ReadError> {
    let mut filled = body.iter().filter(|line| !line.is_blank());
    let (line, what) = match (
        body.iter().find(|line| line.text.len() > MAX_ROW_BYTES && !line.is_blank()),
        filled.nth(MAX_SIDE + 2),
    ) {
        (Some(line), _) => (line, label("columns", "列")),
        (_, Some(line)) => (line, label("rows", "行")),
        _ => return Ok(()),
    };
    Err(line.error_at_start(sheet::too_many(what)).hint(sheet::TOO_MANY_HINT))
}

fn refuse_thin_walls(lines: &[Line], has_bars: bool) -> Result<(), ReadError> {
    let drawn = |text: &str| {
        let beside_bars = text.find("--").or(text.find('_')).filter(|_| has_bars);
        text.find("+-").or(text.find(|symbol| matches!(symbol, '─'..='╿'))).or(beside_bars)
    };
    let Some((line, at)) = lines.iter().find_map(|line| Some((line, drawn(&line.text)?))) else {
        return Ok(());
    };
    let cause = label(
        "the walls are drawn as thin lines between cells, but here a wall fills a cell",
        "这个迷宫的墙是格子之间的细线，而本题的墙要占满一格",
    );
    Err(line.error(at, cause).hint(label(
        "redraw it with a # for each wall cell, and a . for each floor cell",
        "请重画：墙用 #，空地用 .",
    )))
}
