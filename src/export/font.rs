//! Characters as pixels, from the 9×18 "fixed" font of X11, and from GNU Unifont for Chinese. Latin
//! letters are bold, since strokes one pixel wide vanish on a projector. Bold would blot Chinese.

use std::convert::Infallible;

use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::{Baseline, Text};
use embedded_graphics_unicodefonts::{MONO_9X18, MONO_9X18_BOLD};
use rustc_hash::FxHashMap;
use unifont_bitmap::Unifont;

use crate::base::columns::is_wide;

pub const WIDTH: usize = 9;
pub const HEIGHT: usize = 18;

/// Which pixels have ink, row by row. Only a wide character has any in the second half.
#[derive(Clone, Default)]
pub struct Glyph(pub [[bool; 2 * WIDTH]; HEIGHT]);

/// Finding a glyph in the font is slow, so each is kept.
pub struct Font {
    known: FxHashMap<char, Glyph>,
    wide: Unifont,
}

/// A font gives one and the same glyph for all that it lacks.
fn has(font: &MonoFont, symbol: char) -> bool {
    font.glyph_mapping.index(symbol) != font.glyph_mapping.index(char::MAX)
}

impl Font {
    pub fn new() -> Self {
        Self { known: FxHashMap::default(), wide: Unifont::open() }
    }

    pub fn glyph(&mut self, symbol: char) -> &Glyph {
        let draw = || if is_wide(symbol) { wide(symbol, &mut self.wide) } else { narrow(symbol) };
        self.known.entry(symbol).or_insert_with(draw)
    }
}

/// One that the font lacks is an empty box.
fn narrow(symbol: char) -> Glyph {
    // Bold lines would not meet those of the cells beside them.
    let font = if symbol.is_ascii() { &MONO_9X18_BOLD } else { &MONO_9X18 };
    let text = if symbol.is_ascii() || has(font, symbol) { symbol } else { '□' }.to_string();
    let style = MonoTextStyle::new(font, BinaryColor::On);
    let mut glyph = Glyph::default();
    let Ok(_) = Text::with_baseline(&text, Point::zero(), style, Baseline::Top).draw(&mut glyph);
    glyph
}

/// Unifont has 16 rows of one or two bytes, which leaves a margin of one pixel.
fn wide(symbol: char, font: &mut Unifont) -> Glyph {
    let bytes = font.load_bitmap(symbol.into()).get_bytes();
    let mut glyph = Glyph::default();
    for (row, bytes) in glyph.0[1..].iter_mut().zip(bytes.chunks(bytes.len() / 16)) {
        for x in 0..8 * bytes.len() {
            row[1 + x] = bytes[x / 8] & (0x80 >> (x % 8)) != 0;
        }
    }
    glyph
}

impl OriginDimensions for Glyph {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Glyph {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, colour) in pixels {
            self.0[y as usize][x as usize] = colour.is_on();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    /// Without any tests at the end of a file, whose text is never drawn.
    fn text_under(path: &Path) -> String {
        match path.read_dir() {
            Ok(entries) => entries.map(|entry| text_under(&entry.unwrap().path())).collect(),
            Err(_) => {
                let text = std::fs::read_to_string(path).unwrap();
                text.split("\nmod tests {").next().unwrap().into()
            }
        }
    }

    #[test]
    fn the_font_and_ascii_mode_have_every_glyph_that_is_drawn() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let folders = ["src/ui", "src/app", "src/text", "assets/lessons", "assets/mazes"];
        let text = folders.map(|folder| text_under(&root.join(folder))).concat();
        let mut font = Font::new();
        let lacking = font.glyph('\u{3fffd}').0;
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        for symbol in code.flat_map(str::chars).filter(|symbol| !symbol.is_ascii()) {
            if is_wide(symbol) {
                assert!(font.glyph(symbol).0 != lacking, "{symbol} is not in the font");
                continue;
            }
            assert!(has(&MONO_9X18, symbol), "{symbol} is not in the font");
            // Chinese quotation marks stay, as the rest of its text does.
            let is_replaced = crate::ui::ascii(symbol).is_some();
            assert!(is_replaced || "“”".contains(symbol), "{symbol} has no ASCII stand-in");
        }
        assert!(!has(&MONO_9X18, '迷'));
        assert_eq!(font.glyph('一').0.iter().flatten().filter(|&&ink| ink).count(), 15);
    }
}
