//! The animation, drawn by the same code as the screen.

use std::io::{self, Write};
use std::iter::repeat_n;
use std::ops::RangeInclusive;

use gif::{Encoder, Frame, Repeat};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

use super::font::{Font, HEIGHT, WIDTH};
use crate::app::App;
use crate::base::columns::is_wide;
use crate::ui::{self, Audience, Theme};

/// The first and the last frame have words to read. In hundredths of a second.
const HOLD: u16 = 300;
/// No theme uses the first sixteen colours, so this one can mean "as in the frame before".
const UNCHANGED: u8 = 0;
const BLACK: u8 = 16;
const WHITE: u8 = 231;

pub struct Film {
    /// The event of each frame.
    pub events: Vec<u64>,
    pub frames_per_second: f64,
    /// In characters.
    pub size: Size,
    /// Each pixel of the font becomes a square with this side.
    pub scale: u16,
    pub theme: Theme,
}

/// The parity check, and then `range`, evenly thinned to `max_frames` frames in all.
pub fn sample(range: RangeInclusive<u64>, max_frames: usize) -> Vec<u64> {
    let (first, last) = range.into_inner();
    let frames = (max_frames as u64 - u64::from(first > 1)).min(last - first + 1);
    let back = |frame| u128::from(frame) * u128::from(last - first) / u128::from(frames.max(2) - 1);
    let events = (0..frames).rev().map(|frame| last - back(frame) as u64);
    (first > 1).then_some(1).into_iter().chain(events).collect()
}

/// Ours are known by their palette, which follows the 13 bytes of the header.
pub(super) fn is_ours(head: &[u8]) -> bool {
    head.starts_with(b"GIF89a") && head.get(13..).is_some_and(|rest| rest.starts_with(&palette()))
}

pub fn write(
    out: &mut dyn Write,
    app: &mut App,
    film: &Film,
    on_frame: impl Fn(),
) -> io::Result<()> {
    let area = Rect::from(film.size);
    let (width, height) =
        (area.width * WIDTH as u16 * film.scale, area.height * HEIGHT as u16 * film.scale);
    let mut encoder = Encoder::new(out, width, height, &palette()).map_err(io::Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
    let mut font = Font::new();
    let mut before = None;
    // A fault may be some lines after the last event.
    let last_lines = app.workspace.player.lines_run();
    for (index, &event) in film.events.iter().enumerate() {
        app.workspace
            .player
            .jump_to_line(event, if index + 1 == film.events.len() { last_lines } else { 0 });
        app.tick(std::time::Duration::ZERO, || true);
        let mut screen = Buffer::empty(area);
        ui::draw(&app.view(), film.theme, Audience::Viewer, &mut screen);
        let is_held = index == 0 || index + 1 == film.events.len();
        let delay = (100.0 / film.frames_per_second).round() as u16;
        let delay = if is_held { delay.max(HOLD) } else { delay };
        let frame =
            Frame { delay, ..enlarged(changes(&screen, before.as_ref(), &mut font), film.scale) };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        before = Some(screen);
        on_frame();
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}

/// The smallest rectangle that holds all that has changed. The rest of it is left clear.
fn changes(screen: &Buffer, before: Option<&Buffer>, font: &mut Font) -> Frame<'static> {
    // A wide character paints the cell after it too, and when it goes that cell must be painted.
    let is_covered = |screen: &Buffer, at: Position| {
        at.x > 0 && screen[(at.x - 1, at.y)].symbol().starts_with(is_wide)
    };
    let has_changed = |at| before.is_none_or(|old| old[at] != screen[at] || is_covered(old, at));
    let changed =
        || screen.area.positions().filter(|&at| !is_covered(screen, at) && has_changed(at));
    let columns = |at: Position| 1 + u16::from(screen[at].symbol().starts_with(is_wide));
    let cells = changed().map(|at| Rect::new(at.x, at.y, columns(at), 1));
    let area = cells.reduce(Rect::union).unwrap_or(Rect::new(0, 0, 1, 1));
    let stride = usize::from(area.width) * WIDTH;
    let mut pixels = vec![UNCHANGED; stride * usize::from(area.height) * HEIGHT];
    for at in changed() {
        let cell = &screen[at];
        let index =
            |colour, default| if let Color::Indexed(index) = colour { index } else { default };
        let mut inks = [index(cell.bg, WHITE), index(cell.fg, BLACK)];
        if cell.modifier.contains(Modifier::REVERSED) {
            inks.reverse();
        }
        let symbol = cell.symbol().chars().next().unwrap_or(' ');
        let glyph = font.glyph(symbol);
        let width = WIDTH * usize::from(columns(at));
        let corner =
            usize::from(at.y - area.y) * HEIGHT * stride + usize::from(at.x - area.x) * WIDTH;
        for (row, line) in glyph.0.iter().zip(pixels[corner..].chunks_mut(stride)) {
            line[..width].copy_from_slice(&row.map(|has_ink| inks[usize::from(has_ink)])[..width]);
        }
    }
    let across = WIDTH as u16;
    let down = HEIGHT as u16;
    let (width, height) = (area.width * across, area.height * down);
    let frame = Frame::from_indexed_pixels(width, height, pixels, Some(UNCHANGED));
    Frame { left: area.x * across, top: area.y * down, ..frame }
}

fn enlarged(frame: Frame, scale: u16) -> Frame<'static> {
    let wide = |row: &[u8]| Vec::from_iter(row.iter().flat_map(|&ink| repeat_n(ink, scale.into())));
    let rows = frame.buffer.chunks(frame.width.into()).map(|row| wide(row).repeat(scale.into()));
    let Frame { left, top, width, height, .. } = frame;
    let [left, top, width, height] = [left, top, width, height].map(|length| length * scale);
    Frame { left, top, width, height, buffer: Vec::from_iter(rows).concat().into(), ..frame }
}

/// The 256 colours of a terminal: a cube with six levels a side, and then greys.
fn palette() -> Vec<u8> {
    let level = |level: u8| if level == 0 { 0 } else { 55 + 40 * level };
    let colour = |index: u8| match index {
        0..16 => [0; 3],
        16..232 => [36, 6, 1].map(|place| level((index - 16) / place % 6)),
        _ => [8 + 10 * (index - 232); 3],
    };
    (0..=255).flat_map(colour).collect()
}

#[cfg(test)]
mod tests {
    use super::sample;

    #[test]
    fn a_sample_has_the_check_and_the_end() {
        assert_eq!(sample(1..=4, 9), [1, 2, 3, 4]);
        assert_eq!(sample(1..=101, 5), [1, 26, 51, 76, 101]);
        assert_eq!(sample(50..=60, 4), [1, 50, 55, 60]);
        assert_eq!(sample(50..=60, 2), [1, 60]);
        assert_eq!(sample(1..=1, 2), [1]);
    }
}
