//! Colours and glyphs, named for what they mean.
//!
//! Only the 256 fixed colours are used, and foreground and background are always set together.
//! The path is blue, a backtrack orange and the route gold, which colour-blind eyes tell apart;
//! each also has a glyph of its own.

use crate::text::Tone;
use ratatui::style::{Color, Style};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    Dark,
    Light,
    /// The terminal's own two colours.
    Mono,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Theme {
    pub palette: Palette,
    pub is_ascii: bool,
}

/// What a part of the maze is painted with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Nothing,
    /// The checkerboard, faint behind the search and strong when colours are the point.
    Floor {
        is_light: bool,
        is_strong: bool,
    },
    Wall,
    /// From 0 up to, but not including, [`HEAT_LEVELS`].
    Heat(usize),
    Flood {
        is_light: bool,
    },
    Path,
    Head,
    Route,
    GivenUp,
    Start,
    Door,
}

pub const HEAT_LEVELS: usize = 5;

impl Theme {
    pub fn is_mono(self) -> bool {
        self.palette == Palette::Mono
    }

    fn pick(self, on_dark: u8, on_light: u8) -> Color {
        match self.palette {
            Palette::Dark => Color::Indexed(on_dark),
            Palette::Light => Color::Indexed(on_light),
            Palette::Mono => Color::Reset,
        }
    }

    fn lettering(self, on_dark: u8, on_light: u8) -> Style {
        Style::new().fg(self.pick(on_dark, on_light)).bg(self.colour(Ink::Nothing))
    }

    pub fn text(self) -> Style {
        self.lettering(253, 235)
    }

    pub fn strong(self) -> Style {
        self.lettering(231, 16).bold()
    }

    pub fn faint(self) -> Style {
        self.lettering(246, 242)
    }

    pub fn border(self) -> Style {
        self.lettering(240, 249)
    }

    pub fn accent(self) -> Style {
        self.lettering(75, 26)
    }

    pub fn tone(self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => self.text(),
            Tone::Good => self.lettering(80, 30),
            Tone::Bad => self.lettering(215, 130),
        }
    }

    /// The current line or item.
    pub fn highlight(self) -> Style {
        let style = Style::new().fg(self.pick(231, 16)).bg(self.pick(24, 153)).bold();
        if self.is_mono() { style.reversed() } else { style }
    }

    /// A label that must not be missed.
    pub fn badge(self, tone: Tone) -> Style {
        let ground = match tone {
            Tone::Plain => self.pick(75, 153),
            Tone::Good => self.pick(80, 116),
            Tone::Bad => self.pick(215, 215),
        };
        let style = Style::new().fg(self.pick(16, 16)).bg(ground).bold();
        if self.is_mono() { style.reversed() } else { style }
    }

    pub fn colour(self, ink: Ink) -> Color {
        let (on_dark, on_light) = match ink {
            Ink::Nothing => (233, 231),
            Ink::Floor { is_light: true, is_strong: false } => (237, 255),
            Ink::Floor { is_light: false, is_strong: false } => (235, 253),
            Ink::Floor { is_light: true, is_strong: true } => (252, 255),
            Ink::Floor { is_light: false, is_strong: true } => (238, 246),
            Ink::Wall => (60, 60),
            Ink::Heat(level) => [(52, 224), (88, 217), (124, 210), (160, 203), (203, 197)][level],
            Ink::Flood { is_light: true } => (116, 159),
            Ink::Flood { is_light: false } => (23, 73),
            Ink::Path => (26, 26),
            Ink::Head => (159, 17),
            Ink::Route => (220, 220),
            Ink::GivenUp => (208, 208),
            Ink::Start => (26, 26),
            Ink::Door => (163, 163),
        };
        self.pick(on_dark, on_light)
    }

    /// For letters on `ink`: black or white, whichever shows.
    pub fn on(self, ink: Ink) -> Style {
        let (black, white) = (16, 231);
        let letters = match ink {
            Ink::Route | Ink::GivenUp | Ink::Flood { is_light: true } => self.pick(black, black),
            Ink::Floor { is_light: true, is_strong: true } => self.pick(black, black),
            Ink::Heat(level) if level + 1 == HEAT_LEVELS => self.pick(black, black),
            Ink::Head => self.pick(black, white),
            Ink::Path | Ink::Start | Ink::Door | Ink::Wall => self.pick(white, white),
            _ => self.pick(white, black),
        };
        let style = Style::new().fg(letters).bg(self.colour(ink));
        let stands_out = matches!(ink, Ink::Head | Ink::Route);
        if self.is_mono() && stands_out { style.reversed() } else { style }
    }

    /// What fills a character cell with `ink` where there is no colour to do it.
    pub fn texture(self, ink: Ink) -> char {
        match ink {
            _ if !self.is_mono() => ' ',
            Ink::Wall => '█',
            Ink::Floor { is_light: false, is_strong: true } | Ink::Flood { is_light: false } => '░',
            Ink::Flood { is_light: true } => '~',
            Ink::Heat(level) => ['.', '░', '░', '▒', '▓'][level],
            _ => ' ',
        }
    }
}

/// The ASCII stand-in for a glyph that the screen draws.
pub fn ascii(glyph: char) -> Option<char> {
    Some(match glyph {
        '─' | '−' | '┄' => '-',
        '━' | '═' => '=',
        '│' | '║' => '|',
        '┌' | '┐' | '└' | '┘' | '├' | '┤' | '╭' | '╮' | '╰' | '╯' => '+',
        '╔' | '╗' | '╚' | '╝' => '+',
        '█' | '▀' | '▄' | '▏' => '#',
        '░' => ':',
        '▒' => '%',
        '▓' => '@',
        '←' | '◀' => '<',
        '→' | '▶' => '>',
        '↑' => '^',
        '↓' => 'v',
        '×' => 'x',
        '●' => 'o',
        '★' | '◆' => '*',
        '·' | '…' => '.',
        _ => return None,
    })
}
