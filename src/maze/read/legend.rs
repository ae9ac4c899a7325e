//! Settling what the symbols of a sheet mean, and refusing to guess.

use std::collections::BTreeMap;

use super::error::Notes;
use super::sheet::{EMPTY, MINUS_ONE, Mark, Sheet};
use super::{Missing, ReadError, ReadOptions};
use crate::base::locale::{Text, label, say};
use crate::maze::{Cell, Maze, MazeError};

/// The symbols of one family of formats.
struct Legend {
    /// Candidates: a maze uses one of them, unless `walls_mix`.
    walls: &'static str,
    walls_mix: bool,
    floor: &'static str,
    start: &'static str,
    door: &'static str,
}

const LETTERS: Legend =
    Legend { walls: "#Xx*%@█", walls_mix: false, floor: ". ", start: "SsAP", door: "DdEeGgFfB" };
/// Ghosts (`G`) and capsules (`o`) do not block the way.
const PACMAN: Legend = Legend { walls: "%", walls_mix: false, floor: " Go", start: "P", door: "." };
const LEETCODE_980: Legend =
    Legend { walls: "\u{e000}", walls_mix: false, floor: "0", start: "1", door: "2" };
/// Either digit may be the wall.
const BINARY: Legend = Legend { walls: "", floor: "01 ", ..LETTERS };

/// Where each symbol is used first and second.
type Census = BTreeMap<char, Vec<(Cell, Mark)>>;

pub fn interpret(
    sheet: &Sheet,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<Maze, ReadError> {
    let mut census = Census::new();
    for (cell, mark) in sheet.marks() {
        let uses = census.entry(mark.symbol).or_default();
        if uses.len() < 2 {
            uses.push((cell, mark));
        }
    }
    let legend = choose_legend(sheet, &census, options);
    let walls = match &options.wall {
        Some(named) => named.replace("-1", &MINUS_ONE.to_string()),
        None => find_walls(sheet, &census, &legend)?,
    };
    census.retain(|&symbol, _| !walls.contains(symbol));
    let known = [legend.floor, legend.start, legend.door].concat();
    let mut unknown: Vec<_> =
        census.iter().filter(|(symbol, _)| !known.contains(**symbol)).collect();
    unknown.sort_by_key(|(_, uses)| uses[0].0);
    if let Some(&(&symbol, uses)) = unknown.first() {
        if options.wall.is_none() {
            return Err(sheet
                .error(
                    uses[0].1,
                    say!(
                        "{symbol} is not a maze symbol",
                        "不认识的迷宫符号：{symbol}",
                        symbol = show(symbol)
                    ),
                )
                .hint(label(
                    "name the wall characters with --wall; all others are then floor",
                    "用 --wall 指明哪些字符是墙，其余的都算空地",
                ))
                .needs(Missing::Wall));
        }
        let symbols = unknown.iter().take(8).map(|(symbol, _)| show(**symbol));
        notes.add(
            sheet.line_number(uses[0].1),
            say!(
                "taken as floor: {symbols}",
                "以下符号按空地处理：{symbols}",
                symbols = Text::join(symbols, label(" ", "、"))
            ),
        );
    }

    let (rows, cols) = (sheet.rows.len(), sheet.cols());
    let is_plain =
        census.keys().all(|&symbol| BINARY.floor.contains(symbol)) && legend.floor == BINARY.floor;
    let corner = |cell| is_plain.then_some(cell);
    let ends = Ends { sheet, census: &census, others_are_floor: options.wall.is_some() };
    let start = match options.start.or(corner(Cell::new(0, 0))) {
        Some(start) => start,
        None => ends.find(legend.start, Missing::Start)?,
    };
    let door = match options.door.or(corner(Cell::new(rows - 1, cols - 1))) {
        Some(door) => door,
        None => ends.find(legend.door, Missing::Door)?,
    };
    let mark_at = |cell: Cell| sheet.rows[cell.row][cell.col];
    Maze::new(rows, cols, start, door, |cell| walls.contains(mark_at(cell).symbol)).map_err(
        |error| {
            let (mark, cell) = match error {
                MazeError::OnWall(cell) | MazeError::SameCell(cell) => (mark_at(cell), cell),
                MazeError::Outside(cell) => (mark_at(Cell::new(rows - 1, cols - 1)), cell),
                MazeError::Size => (mark_at(Cell::default()), start),
            };
            let last = Cell::new(rows - 1, cols - 1);
            sheet
                .error(mark, error.text())
                .hint(say!(
                    "choose floor cells from (0,0) to {last} with --start ROW,COL and --door \
                     ROW,COL",
                    "用 --start 行,列 和 --door 行,列 在 (0,0) 到 {last} 之间选两块空地"
                ))
                .needs(if cell == door { Missing::Door } else { Missing::Start })
        },
    )
}

fn choose_legend(sheet: &Sheet, census: &Census, options: &ReadOptions) -> Legend {
    let has = |symbol| census.contains_key(&symbol);
    let has_any = |symbols: &str| symbols.chars().any(has);
    let is_unique = |symbol| census.get(&symbol).is_some_and(|uses| uses.len() == 1);
    let is_leetcode = census.keys().all(|symbol| [MINUS_ONE, '0', '1', '2'].contains(symbol))
        && (has(MINUS_ONE) && (has('1') || has('2')) || is_unique('1') && has('2'))
        && matches!(options.wall.as_deref(), None | Some("-1"));
    // Beside dots for floor, `G` is a goal and not a ghost.
    let is_dot_the_goal = has('.') && has(EMPTY) || is_unique('.') || !has('G');
    let is_pacman = has('%') && has('P') && !has_any("DdEeFfB") && is_dot_the_goal;
    if let Some(walls) = sheet.known_walls {
        // Ground, and swamp, which can be walked on.
        Legend { walls, walls_mix: true, floor: ".GS", start: "", door: "" }
    } else if is_leetcode {
        LEETCODE_980
    } else if is_pacman {
        PACMAN
    } else if has_any("01") && !has_any(LETTERS.walls) {
        BINARY
    } else {
        LETTERS
    }
}

fn find_walls(sheet: &Sheet, census: &Census, legend: &Legend) -> Result<String, ReadError> {
    if legend.walls.is_empty() {
        return Err(sheet
            .error(
                sheet.rows[0][0],
                label(
                    "in a matrix of numbers, either 0 or 1 may be the wall",
                    "在数字矩阵里，0 和 1 都可能表示墙",
                ),
            )
            .hint(label("say which with --wall 0 or --wall 1", "请用 --wall 0 或 --wall 1 指明"))
            .needs(Missing::Wall));
    }
    let mut used =
        legend.walls.chars().filter_map(|symbol| Some((symbol, census.get(&symbol)?[0].1)));
    if let (Some((first, _)), false) = (used.next(), legend.walls_mix)
        && let Some((second, mark)) = used.find(|(second, _)| !second.eq_ignore_ascii_case(&first))
    {
        return Err(sheet
            .error(
                mark,
                say!(
                    "both {one} and {other} could be walls",
                    "{one} 和 {other} 都可能表示墙",
                    one = show(first),
                    other = show(second)
                ),
            )
            .hint(say!(
                "say which are, such as --wall '{first}' or --wall '{first}{second}'",
                "请指明哪个是墙，例如 --wall '{first}' 或 --wall '{first}{second}'"
            ))
            .needs(Missing::Wall));
    }
    Ok(legend.walls.to_owned())
}

/// Looks for the start or the door.
struct Ends<'a> {
    sheet: &'a Sheet,
    census: &'a Census,
    /// With `--wall`, a letter that is used many times is floor rather than a second door.
    others_are_floor: bool,
}

impl Ends<'_> {
    fn find(&self, symbols: &str, missing: Missing) -> Result<Cell, ReadError> {
        let what = missing.name();
        let flag = missing.flag();
        let uses = || symbols.chars().filter_map(|symbol| self.census.get(&symbol));
        let skips_repeats = self.others_are_floor && uses().any(|uses| uses.len() == 1);
        let mut found: Vec<(Cell, Mark)> =
            uses().filter(|uses| !skips_repeats || uses.len() == 1).flatten().copied().collect();
        found.sort_by_key(|&(cell, _)| cell);
        let error = match found[..] {
            [(cell, _)] => return Ok(cell),
            [] => self.sheet.error(
                self.sheet.rows[0][0],
                say!("the maze has no {what}", "迷宫里没有{what}", what),
            ),
            [(first, _), (_, second), ..] => self.sheet.error(
                second,
                say!(
                    "this is a second {what}; the first is at {first}",
                    "出现了第二个{what}，第一个在 {first}",
                    what
                ),
            ),
        };
        let hint = match symbols.chars().next() {
            Some(symbol) => say!(
                "mark one cell with `{symbol}`, or give it with {flag} ROW,COL, counting from 0",
                "把一个格子写成 `{symbol}`，或用 {flag} 行,列 指定，行列从 0 数起"
            ),
            None => say!(
                "give it with {flag} ROW,COL, counting from 0",
                "用 {flag} 行,列 指定，行列从 0 数起"
            ),
        };
        Err(error.hint(hint).needs(missing))
    }
}

fn show(symbol: char) -> Text {
    match symbol {
        MINUS_ONE => Text::verbatim("`-1`"),
        EMPTY => say!("a blank", "空格"),
        _ => Text::verbatim(format!("`{symbol}`")),
    }
}
