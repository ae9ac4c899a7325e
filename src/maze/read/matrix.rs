//! A matrix copied from source code or JSON: `[[0, 1], [0, 0]]`, `{{0, 1}, {0, 0}}` or
//! `["S.", ".D"]`.

use super::lines::{Line, Lines};
use super::prose::{Surroundings, is_prose};
use super::sheet::{self, Mark, Sheet};
use super::{Missing, ReadError, ReadOptions};
use crate::base::locale::{Label, label};
use crate::maze::MAX_SIDE;

const OPENERS: [char; 2] = ['[', '{'];
/// Room for the largest maze with each cell on an indented line of its own.
const MAX_BYTES: usize = 32 << 20;

/// Where the matrix opens in a line such as `grid = [[0, 1],` or `int maze[2][2] = {`.
pub fn opening_in(line: &Line) -> Option<usize> {
    let opens = |&(at, opener): &(usize, &str)| {
        let rest = line.text[at + 1..].trim_start();
        let is_key =
            opener == "{" && rest.split_once(':').is_some_and(|(key, _)| !key.contains(','));
        rest.is_empty() || rest.starts_with(OPENERS) || (rest.starts_with(['"', '\'']) && !is_key)
    };
    line.text.match_indices(OPENERS).take(64).find(opens).map(|(at, _)| at)
}

/// Reads from byte `offset` of the next line to the bracket that closes the one there.
pub fn read(lines: &mut Lines, offset: usize, options: &ReadOptions) -> Result<Sheet, ReadError> {
    let mut parser = Parser::default();
    let mut around = Surroundings::default();
    let mut from = offset;
    let mut bytes = 0;
    while let Some(line) = lines.next_filled()? {
        skip_outside(&line, 0..from, lines, &mut around, options)?;
        bytes += line.text.len() + size_of::<Line>() / 4;
        if bytes > MAX_BYTES {
            return Err(line
                .error_at_start(label("the matrix is too long", "矩阵太长"))
                .hint(sheet::TOO_MANY_HINT));
        }
        let text = line.text.clone();
        parser.sheet.lines.push(line);
        if let Some(end) = parser.read_line(&text, std::mem::take(&mut from))? {
            skip_outside(parser.line(), end..text.len(), lines, &mut around, options)?;
            while let Some(line) = lines.next_filled()? {
                skip_outside(&line, 0..line.text.len(), lines, &mut around, options)?;
            }
            if parser.sheet.rows.is_empty() {
                return Err(parser
                    .line()
                    .error(end - 1, label("the matrix is empty", "矩阵是空的"))
                    .hint(EXAMPLE));
            }
            return parser.sheet.check_rectangle().map(|()| parser.sheet);
        }
    }
    let last = parser.line();
    Err(last
        .error(
            last.text.len(),
            label("the input ends before the matrix is closed", "矩阵的括号还没闭合，输入就结束了"),
        )
        .hint(EXAMPLE))
}

const EXAMPLE: Label = label(
    "a matrix is a list of rows, such as [[0, 1], [0, 0]]",
    "矩阵要一行一行地列出，例如 [[0, 1], [0, 0]]",
);

/// Skips text around the matrix, unless it could be another maze or say where the ends are.
fn skip_outside(
    line: &Line,
    range: std::ops::Range<usize>,
    lines: &mut Lines,
    around: &mut Surroundings,
    options: &ReadOptions,
) -> Result<(), ReadError> {
    let is_before = range.start == 0 && range.end < line.text.len();
    let at = range.start;
    let text = line.text[range].trim_matches([' ', '\t', ';', ',', '{', '}']);
    if text.is_empty() {
        return Ok(());
    }
    let names_ends =
        ["start", "source", "entrance"].iter().any(|word| text.to_lowercase().contains(word));
    let places_ends = names_ends && text.contains(|symbol: char| symbol.is_ascii_digit());
    let is_more = text.contains("[[") || text.contains("{{") || !is_prose(text, "");
    let is_skipped =
        around.skip(line, text, is_more && !is_before && !places_ends, &mut lines.notes);
    if places_ends && !around.is_in_answer && options.start.zip(options.door).is_none() {
        return Err(line
            .error(
                at,
                label(
                    "this text may say where the start and the door are, but is not read",
                    "这段文字可能写着起点和门的位置，但程序读不懂",
                ),
            )
            .hint(label(
                "give them with --start ROW,COL and --door ROW,COL",
                "请用 --start 行,列 和 --door 行,列 指定",
            ))
            .needs(if options.start.is_none() { Missing::Start } else { Missing::Door }));
    }
    if is_skipped {
        return Ok(());
    }
    Err(line
        .error(
            at,
            label(
                "this could be more of the maze, but the matrix is closed",
                "这一行像是迷宫的一部分，但矩阵已经结束",
            ),
        )
        .hint(label(
            "a file holds one matrix; if this line is no part of it, begin it with //",
            "一个文件只放一个矩阵；如果这一行与它无关，请在行首加上 //",
        )))
}

#[derive(Default)]
struct Parser {
    sheet: Sheet,
    row: Vec<Mark>,
    /// How many brackets are open: 1 between rows, 2 in a row.
    depth: usize,
    /// A comma has been read, and no cell since.
    after_comma: bool,
}

impl Parser {
    fn line(&self) -> &Line {
        &self.sheet.lines[self.sheet.lines.len() - 1]
    }

    /// Reads the newest line from byte `at`, and returns where the matrix ends if it does.
    fn read_line(&mut self, text: &str, mut at: usize) -> Result<Option<usize>, ReadError> {
        let index = self.sheet.lines.len() - 1;
        while let Some(token) = token_at(text, &mut at) {
            let start = at - token.len();
            let is_quoted =
                token.len() > 2 && token.starts_with(['"', '\'']) && token.ends_with(['"', '\'']);
            let was_after_comma = std::mem::replace(&mut self.after_comma, token == ",");
            match (token, self.depth) {
                (",", 2) if was_after_comma || self.row.is_empty() => {
                    return Err(self
                        .line()
                        .error(start, label("a cell is missing here", "这里少了一个格子"))
                        .hint(EXAMPLE));
                }
                (",", _) => {}
                ("[" | "{", 0 | 1) => self.depth += 1,
                ("]" | "}", 1) => return Ok(Some(at)),
                ("]" | "}", _) if !self.row.is_empty() => {
                    self.depth = 1;
                    self.sheet.push_row(std::mem::take(&mut self.row))?;
                }
                // A key: the outer bracket was an object's, and the matrix is its value.
                (_, 1)
                    if self.sheet.rows.is_empty() && text[at..].trim_start().starts_with(':') =>
                {
                    at = text.len() - text[at..].trim_start().len() + 1;
                    self.depth = 0;
                }
                (_, 1) if is_quoted => {
                    let symbols = token[1..token.len() - 1].char_indices();
                    self.sheet
                        .push_row(symbols.map(|(within, symbol)| {
                            Mark::new(symbol, index, start + 1 + within)
                        }))?;
                }
                ("[" | "{" | "]" | "}", _) | (_, 0 | 1) => {
                    return Err(self
                        .line()
                        .error(start, label("expected a row of cells", "这里应该是一行格子"))
                        .hint(EXAMPLE));
                }
                _ => {
                    let symbol = sheet::symbol_of(token)
                        .ok_or_else(|| sheet::not_one_symbol(self.line(), start, token))?;
                    if self.row.len() <= MAX_SIDE {
                        self.row.push(Mark::new(symbol, index, start));
                    }
                }
            }
        }
        Ok(None)
    }
}

/// The bracket, comma, quoted text or bare word at `at`, which is moved past it.
fn token_at<'a>(text: &'a str, at: &mut usize) -> Option<&'a str> {
    let rest = text[*at..].trim_start();
    let is_punctuation = |symbol: char| "[]{},".contains(symbol);
    let length = match rest.chars().next()? {
        first if is_punctuation(first) => 1,
        quote @ ('"' | '\'') => rest[1..].find(quote).map_or(rest.len(), |inside| inside + 2),
        _ => rest
            .find(|symbol: char| is_punctuation(symbol) || symbol.is_whitespace())
            .unwrap_or(rest.len()),
    };
    *at = text.len() - rest.len() + length;
    Some(&rest[..length])
}
