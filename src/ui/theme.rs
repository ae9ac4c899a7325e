//! Colours and glyphs, named for what they mean.
//!
//! Only the 256 fixed colours are used, and foreground and background are always set together.
//! The path is blue, a backtrack orange and the route gold, which colour-blind eyes tell apart;
//! each also has a glyph of its own. The board has the same colours in the dark and the light
//! theme: its floor is light, and its walls are dark.

use ratatui::style::{Color, Style};

use crate::listing::Token;
use crate::text::Tone;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    Dark,
    Light,
    /// The terminal's own two colours. The board must know which of them is the light one.
    Mono {
        is_on_light: bool,
    },
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Theme {
    pub palette: Palette,
    pub is_ascii: bool,
}

/// What a part of the board is painted with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Nothing,
    /// The checkerboard, faint behind the search and strong when colours are the point.
    Floor {
        is_light: bool,
        is_strong: bool,
    },
    /// A square of a program's own board.
    Square {
        is_light: bool,
    },
    Wall,
    /// In a shrunk maze, a square of cells of which about half are walls.
    Rubble,
    /// From 0 up to, but not including, [`HEAT_LEVELS`].
    Heat(usize),
    Flood {
        is_light: bool,
    },
    Path,
    Head,
    Route,
    GivenUp,
    Door,
    /// The neighbour that a line of code is looking at, and the editor's cursor.
    Lit,
}

impl Ink {
    pub const FLOOR: Self = Self::Floor { is_light: true, is_strong: false };
}

pub const HEAT_LEVELS: usize = 5;
const BLACK: u8 = 16;
const WHITE: u8 = 231;

impl Theme {
    pub fn is_mono(self) -> bool {
        matches!(self.palette, Palette::Mono { .. })
    }

    /// Whether a character can show two colours, one above the other.
    pub fn has_half_blocks(self) -> bool {
        !self.is_mono() && !self.is_ascii
    }

    fn pick(self, on_dark: u8, on_light: u8) -> Color {
        match self.palette {
            Palette::Dark => Color::Indexed(on_dark),
            Palette::Light => Color::Indexed(on_light),
            Palette::Mono { .. } => Color::Reset,
        }
    }

    fn lettering(self, on_dark: u8, on_light: u8) -> Style {
        Style::new().fg(self.pick(on_dark, on_light)).bg(self.colour(Ink::Nothing))
    }

    /// Without colour, reverse video does what a background would.
    fn block(self, letters: Color, ground: Color) -> Style {
        let style = Style::new().fg(letters).bg(ground);
        if self.is_mono() { style.reversed() } else { style }
    }

    pub fn text(self) -> Style {
        self.lettering(253, 235)
    }

    pub fn strong(self) -> Style {
        self.lettering(WHITE, BLACK).bold()
    }

    pub fn faint(self) -> Style {
        self.lettering(246, 242)
    }

    pub fn border(self) -> Style {
        self.lettering(241, 248)
    }

    pub fn accent(self) -> Style {
        self.lettering(75, 26)
    }

    /// The route, off the board.
    pub fn gold(self) -> Style {
        self.lettering(220, 136)
    }

    /// What a rule has done.
    pub fn cut(self) -> Style {
        self.lettering(213, 127)
    }

    pub fn tone(self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => self.text(),
            Tone::Good => self.lettering(80, 30),
            Tone::Bad => self.lettering(215, 130),
            Tone::Found => self.gold(),
            Tone::Cut => self.cut(),
        }
    }

    pub fn token(self, token: Token) -> Style {
        match token {
            Token::Keyword => self.lettering(176, 90),
            Token::Literal => self.lettering(180, 94),
            Token::Comment => self.faint(),
            Token::Other => self.text(),
        }
    }

    /// The current line or item.
    pub fn highlight(self) -> Style {
        self.block(self.pick(WHITE, BLACK), self.pick(24, 153))
    }

    /// A label that must not be missed.
    pub fn badge(self, tone: Tone) -> Style {
        let ground = match tone {
            Tone::Plain => self.pick(75, 153),
            Tone::Good => self.pick(80, 116),
            Tone::Bad | Tone::Cut => self.pick(215, 215),
            Tone::Found => self.colour(Ink::Route),
        };
        self.block(self.pick(BLACK, BLACK), ground).bold()
    }

    /// An item of a program's list that the search has not touched.
    pub fn tile(self, is_blank: bool) -> Style {
        let letters = if is_blank { self.pick(246, 242) } else { self.pick(253, 235) };
        Style::new().fg(letters).bg(self.pick(237, 254))
    }

    /// A mark in the colours of the board, off the board.
    pub fn plate(self, ink: Ink) -> Style {
        self.block(self.letters_on(ink), self.colour(ink)).bold()
    }

    pub fn colour(self, ink: Ink) -> Color {
        let index = match ink {
            Ink::Nothing => return self.pick(233, WHITE),
            Ink::Floor { is_light: true, is_strong: false } => 255,
            Ink::Floor { is_light: false, is_strong: false } => 253,
            Ink::Floor { is_light: true, is_strong: true } => 230,
            Ink::Floor { is_light: false, is_strong: true } => 180,
            Ink::Square { is_light: true } => 255,
            Ink::Square { is_light: false } => 250,
            Ink::Wall => 238,
            Ink::Rubble => 249,
            Ink::Heat(level) => [224, 223, 216, 209, 203][level],
            Ink::Flood { is_light: true } => 153,
            Ink::Flood { is_light: false } => 111,
            Ink::Path => 26,
            Ink::Head => return self.pick(87, 51),
            Ink::Route => 220,
            Ink::GivenUp => 208,
            Ink::Door => 163,
            Ink::Lit => 226,
        };
        self.pick(index, index)
    }

    fn letters_on(self, ink: Ink) -> Color {
        match ink {
            Ink::Nothing => self.pick(WHITE, BLACK),
            Ink::Wall => self.colour(ink),
            Ink::Path | Ink::Door => self.pick(WHITE, WHITE),
            _ => self.pick(BLACK, BLACK),
        }
    }

    /// For letters on the board. Without colour it is dark print on light paper, whichever way
    /// round the terminal is, and only what matters most is the other way.
    pub fn on(self, ink: Ink) -> Style {
        let style = Style::new().fg(self.letters_on(ink)).bg(self.colour(ink));
        let stands_out = matches!(ink, Ink::Head | Ink::GivenUp | Ink::Lit);
        match self.palette {
            Palette::Mono { is_on_light } if ink != Ink::Nothing && is_on_light == stands_out => {
                style.reversed()
            }
            _ => style,
        }
    }

    /// The glyph and style of the trace on a cell that has been given back.
    pub fn trace(self, ground: Ink) -> (char, Style) {
        (if self.is_mono() { '×' } else { '•' }, self.on(ground).fg(self.pick(166, 166)))
    }

    /// What fills a character with `ink` where there is no colour to do it.
    pub fn texture(self, ink: Ink) -> char {
        match ink {
            // It is the colour of its ground, so it shows only where the terminal drops colours.
            Ink::Wall if !self.is_mono() => '█',
            _ if !self.is_mono() => ' ',
            Ink::Wall => '▓',
            Ink::Floor { is_light: false, is_strong: true } | Ink::Rubble => '░',
            Ink::Square { is_light: false } => '░',
            Ink::Flood { is_light: false } => '≈',
            Ink::Flood { is_light: true } => '~',
            Ink::Heat(level) => [' ', ' ', '░', '░', '▒'][level],
            _ => ' ',
        }
    }
}

/// The ASCII stand-in for a glyph that the screen draws.
pub fn ascii(glyph: char) -> Option<char> {
    Some(match glyph {
        '─' | '−' => '-',
        '━' | '═' | '≈' => '=',
        '│' | '║' => '|',
        '┌' | '┐' | '└' | '┘' | '├' | '┬' | '╭' | '╮' | '╰' | '╯' => '+',
        '╔' | '╗' | '╚' | '╝' => '+',
        '█' | '▓' | '▀' | '▄' | '▏' | '■' => '#',
        '░' => ':',
        '▒' => '%',
        '←' => '<',
        '→' | '▶' => '>',
        '↑' => '^',
        '↓' => 'v',
        '×' | '⊗' => 'x',
        '○' => 'o',
        '◉' => '@',
        '●' | '★' => '*',
        '◆' => '!',
        '✓' => '+',
        '·' | '•' | '…' => '.',
        _ => return None,
    })
}
