//! Characters as pixels, from the 9×18 "fixed" font of X11. All letters are bold, since strokes one
//! pixel wide vanish on a projector.

use std::convert::Infallible;

use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::{Baseline, Text};
use embedded_graphics_unicodefonts::{MONO_9X18, MONO_9X18_BOLD};
use rustc_hash::FxHashMap;

pub const WIDTH: usize = 9;
pub const HEIGHT: usize = 18;

/// Which pixels have ink, row by row.
#[derive(Clone, Default)]
pub struct Glyph(pub [[bool; WIDTH]; HEIGHT]);

/// Finding a glyph in the font is slow, so each is kept.
#[derive(Default)]
pub struct Font(FxHashMap<char, Glyph>);

/// A font gives one and the same glyph for all that it lacks.
fn has(font: &MonoFont, symbol: char) -> bool {
    font.glyph_mapping.index(symbol) != font.glyph_mapping.index(char::MAX)
}

impl Font {
    /// A character that the font lacks, as in a Chinese file name, is drawn as an empty box.
    pub fn glyph(&mut self, symbol: char) -> &Glyph {
        self.0.entry(symbol).or_insert_with(|| {
            // Bold lines would not meet those of the cells beside them.
            let font = if symbol.is_ascii() { &MONO_9X18_BOLD } else { &MONO_9X18 };
            let text =
                if symbol.is_ascii() || has(font, symbol) { symbol } else { '□' }.to_string();
            let (style, mut glyph) = (MonoTextStyle::new(font, BinaryColor::On), Glyph::default());
            let Ok(_) =
                Text::with_baseline(&text, Point::zero(), style, Baseline::Top).draw(&mut glyph);
            glyph
        })
    }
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
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        for symbol in code.flat_map(str::chars).filter(|symbol| !symbol.is_ascii()) {
            assert!(has(&MONO_9X18, symbol), "{symbol} is not in the font");
            assert!(crate::ui::ascii(symbol).is_some(), "{symbol} has no ASCII stand-in");
        }
        assert!(!has(&MONO_9X18, '迷'));
    }
}
