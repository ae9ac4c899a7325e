//! The maze at one event, or blank for a handout. It uses only black, white and greys.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::app::{App, Scene};
use crate::base::columns;
use crate::base::locale::label;
use crate::maze::{Cell, Colour, Puzzle};
use crate::text;

/// The maze is drawn in units of a hundredth of a cell, and then scaled.
const CELL: usize = 100;
const MAX_CELL_PIXELS: f64 = 64.0;
const MAX_MAZE_PIXELS: f64 = 1000.0;
/// In smaller cells numbers could not be read.
const MIN_PIXELS_FOR_NUMBERS: f64 = 20.0;
const MIN_WIDTH: f64 = 460.0;
const MARGIN: f64 = 36.0;
const LINE: f64 = 21.0;
/// A generous width for a letter of the text, since the viewer chooses the font.
const LETTER: f64 = 8.6;

/// Ours are known by how their first lines end. An editor that saves one lays them out anew.
pub(super) fn is_ours(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(head);
    let endings = [r#" text-anchor="middle">"#, "</title>", r#" fill="white"/>"#];
    let lines: Vec<&str> = text.lines().take(endings.len()).collect();
    lines.len() == endings.len() && lines.iter().zip(endings).all(|(line, end)| line.ends_with(end))
}

/// The board as the app has it, and what has just happened.
pub fn write(out: &mut dyn Write, app: &App) -> io::Result<()> {
    app.view()
        .stage
        .scenes()
        .iter()
        .try_for_each(|scene| draw(out, app, scene, &super::caption(app)))
}

/// The maze and the question. It has no checkerboard, which would give the parity check away.
pub fn write_blank(out: &mut dyn Write, app: &App) -> io::Result<()> {
    let Puzzle { maze, steps } = app.workspace.puzzle();
    draw(out, app, &Scene::bare(maze), &text::bars::question(*steps)[app.workspace.display.locale])
}

fn draw(out: &mut dyn Write, app: &App, scene: &Scene, sentence: &str) -> io::Result<()> {
    let maze = &app.workspace.puzzle().maze;
    let cell = MAX_CELL_PIXELS.min(MAX_MAZE_PIXELS / maze.rows().max(maze.cols()) as f64);
    let across = cell * maze.cols() as f64;
    let down = cell * maze.rows() as f64;
    let title = super::title(app);
    let width =
        (across.max(1.15 * LETTER * title.width() as f64) + 2.0 * MARGIN).max(MIN_WIDTH).ceil();
    let caption = columns::wrap(sentence, ((width - MARGIN) / LETTER) as usize);
    let top = 2.0 * MARGIN;
    let middle = width / 2.0;
    // It tells the viewer which forms of the characters to draw.
    let language = label("", r#" xml:lang="zh-CN""#)[app.workspace.display.locale];
    let height = (top + down + MARGIN + LINE * caption.len() as f64).ceil();

    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif"{language} text-anchor="middle">
<title>{title}</title>
<rect width="100%" height="100%" fill="white"/>
<text x="{middle}" y="30" font-size="16" font-weight="bold">{title}</text>
<g transform="translate({left} {top}) scale({scale})">"#,
        title = escaped(&title),
        left = middle - across / 2.0,
        scale = cell / CELL as f64,
    )?;
    let has_numbers = cell >= MIN_PIXELS_FOR_NUMBERS;
    ground(out, scene, has_numbers)?;
    path(out, scene, has_numbers)?;
    writeln!(out, "</g>")?;
    for (index, line) in caption.iter().enumerate() {
        let y = top + down + 30.0 + LINE * index as f64;
        writeln!(out, r#"<text x="{middle}" y="{y}" font-size="15">{}</text>"#, escaped(line))?;
    }
    writeln!(out, "</svg>")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn centre(cell: Cell) -> (usize, usize) {
    (cell.col * CELL + CELL / 2, cell.row * CELL + CELL / 2)
}

fn centres(cells: &[Cell]) -> String {
    Vec::from_iter(cells.iter().map(|&cell| centre(cell)).map(|(x, y)| format!("{x},{y}")))
        .join(" ")
}

fn ground(out: &mut dyn Write, scene: &Scene, has_numbers: bool) -> io::Result<()> {
    let maze = scene.maze;
    let rows = scene.maze.rows();
    let cols = scene.maze.cols();
    let (width, height) = (cols * CELL, rows * CELL);
    let mut fill = |colour: &str, inset: usize, is_filled: &dyn Fn(Cell) -> bool| {
        let side = CELL - 2 * inset;
        let square = |Cell { row, col }| {
            format!("M{} {}h{side}v{side}h-{side}z", col * CELL + inset, row * CELL + inset)
        };
        let squares: String = maze.cells().filter(|&cell| is_filled(cell)).map(square).collect();
        if squares.is_empty() {
            Ok(())
        } else {
            writeln!(out, r#"<path fill="{colour}" d="{squares}"/>"#)
        }
    };
    let dark = if scene.is_checkerboard { "#bbb" } else { "#eee" };
    let is_chequered = has_numbers && (scene.is_checkerboard || scene.gauge.is_some());
    fill(dark, 0, &|cell| is_chequered && cell.colour() == Colour::Dark)?;
    fill("#444", 0, &|cell| maze.is_wall(cell))?;
    fill("#999", 38, &|cell| scene.is_flooded(cell) || scene.is_stale(cell))?;
    if has_numbers {
        let upright = (1..cols).map(|col| format!("M{} 0v{height}", col * CELL));
        let lines: String =
            upright.chain((1..rows).map(|row| format!("M0 {}h{width}", row * CELL))).collect();
        writeln!(out, r##"<path stroke="#999" d="{lines}"/>"##)?;
        let above = (0..cols).map(|col| (col, (col * CELL + CELL / 2) as isize, -12));
        let beside = (0..rows).map(|row| (row, -24, (row * CELL + CELL / 2 + 9) as isize));
        for (number, x, y) in above.chain(beside) {
            writeln!(out, r##"<text x="{x}" y="{y}" font-size="24" fill="#555">{number}</text>"##)?;
        }
    }
    writeln!(
        out,
        r#"<rect width="{width}" height="{height}" fill="none" stroke="black" stroke-width="4"/>"#
    )
}

/// A route has black discs, a path white ones with a black head, and a cell given up a cross. A
/// route that was missed is dashed.
fn path(out: &mut dyn Write, scene: &Scene, has_numbers: bool) -> io::Result<()> {
    if !scene.missed.is_empty() {
        let cells: Vec<_> =
            scene.missed.iter().filter_map(|point| point.cell_in(scene.maze)).collect();
        let dashed = r#"fill="none" stroke="black" stroke-width="8" stroke-dasharray="12""#;
        writeln!(out, r#"<polyline points="{}" {dashed}/>"#, centres(&cells))?;
    }
    let cells: Vec<Cell> =
        scene.path.iter().filter_map(|point| point.cell_in(scene.maze)).collect();
    let points = centres(&cells);
    let thickness = if scene.is_route || !has_numbers { 18 } else { 8 };
    writeln!(
        out,
        r#"<polyline points="{points}" fill="none" stroke="black" stroke-width="{thickness}"/>"#
    )?;
    let ends = [(scene.maze.start(), "S"), (scene.maze.door(), "D")];
    if let Some((x, y)) = scene.given_up.and_then(|point| point.cell_in(scene.maze)).map(centre) {
        let cross = format!("M{} {}l72 72m0 -72l-72 72", x - 36, y - 36);
        writeln!(out, r#"<path d="{cross}" stroke="black" stroke-width="8"/>"#)?;
    }
    for (depth, &cell) in cells.iter().enumerate().filter(|_| has_numbers) {
        if ends.iter().all(|end| end.0 != cell) {
            let is_black = scene.is_route || depth + 1 == cells.len();
            plate(out, cell, &depth.to_string(), is_black, 30)?;
        }
    }
    for (cell, name) in ends {
        plate(out, cell, name, scene.is_route || cells.last() == Some(&cell), 6)?;
    }
    Ok(())
}

/// A label on a square whose corners have this `radius`; at 30 it is a disc.
fn plate(
    out: &mut dyn Write,
    cell: Cell,
    text: &str,
    is_black: bool,
    radius: usize,
) -> io::Result<()> {
    let ((x, y), size) = (centre(cell), 40 - 5 * text.len());
    let (fill, ink) = if is_black { ("black", "white") } else { ("white", "black") };
    writeln!(
        out,
        r#"<rect x="{}" y="{}" width="60" height="60" rx="{radius}" fill="{fill}" stroke="black" stroke-width="4"/><text x="{x}" y="{}" font-size="{size}" font-weight="bold" fill="{ink}">{text}</text>"#,
        x - 30,
        y - 30,
        y + size * 9 / 25,
    )
}
