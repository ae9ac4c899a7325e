//! Keys in, screen out: the whole visualizer, with a buffer in place of the terminal.

mod chinese;
mod debugging;
mod files;
mod lessons;
mod panels;
mod recorded;
mod screens;
mod teaching;

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::Worker;
use crate::app::{App, Effect, Key, Reply};
use crate::base::columns::is_wide;
use crate::base::locale::{Locale, label};
use crate::maze::document::Source;
use crate::search::Settings;
use crate::search::gallery::GALLERY;
use crate::ui::{self, Audience, Palette, Targets, Theme};

const SAMPLE: &str = "3 4 5 S.X. ..X. ...D";
const LADDER: &str = "6 6 31 X..... ...... .....S ...... ..X... ...D.X";
/// Without colour, everything that the screen says is in its characters.
const MONO: Theme = Theme { palette: Palette::Mono { is_on_light: true }, is_ascii: false };

struct User {
    app: App,
    worker: Worker,
    replies: Receiver<Reply>,
    has_quit: bool,
}

impl User {
    fn of(source: &Source) -> Self {
        let (sender, replies) = mpsc::channel();
        let worker = Worker::new(move |reply| drop(sender.send(reply)), None);
        let app = App::new(source.read().unwrap(), Settings::default(), 0);
        Self { app, worker, replies, has_quit: false }
    }

    fn on(maze: &str) -> Self {
        Self::of(&Source::named(label("maze", "迷宫"), maze))
    }

    fn welcomed() -> Self {
        Self::of(&GALLERY[0].source())
    }

    /// Presses each key, and lets all that it starts come to an end.
    fn press(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            self.app.press(key(symbol));
            self.settle();
        }
        self
    }

    fn settle(&mut self) {
        self.do_effects();
        while self.app.idle_for().is_some() {
            self.app.tick(Duration::from_secs(60), || true);
            self.do_effects();
        }
    }

    /// Clicks where an 80×24 screen has the first character of `text`.
    fn click(&mut self, text: &str) -> &mut Self {
        let (screen, targets) = self.draw(80, 24, MONO);
        let column = |line: &str| Some(line[..line.find(text)?].width() as u16);
        let at =
            (0..).zip(screen.lines()).find_map(|(y, line)| Some(Position::new(column(line)?, y)));
        self.app.act(at.and_then(|at| targets.action_at(at, false)).expect(&screen));
        self.settle();
        self
    }

    fn do_effects(&mut self) {
        while let effects @ [_, ..] = &self.app.take_effects()[..] {
            effects.iter().for_each(|effect| self.perform(effect));
        }
    }

    /// Waits for what is done in the background.
    fn perform(&mut self, effect: &Effect) {
        self.has_quit |= *effect == Effect::Quit;
        let mut reply = self.worker.perform(effect.clone());
        if matches!(effect, Effect::Solve(_) | Effect::Count(_)) {
            reply = self.replies.recv().ok();
        }
        reply.into_iter().for_each(|reply| self.app.receive(reply));
    }

    fn paint(&self, width: u16, height: u16, theme: Theme) -> (Buffer, Targets) {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let targets = ui::draw(&self.app.view(), theme, Audience::Player, &mut buffer);
        (buffer, targets)
    }

    fn draw(&self, width: u16, height: u16, theme: Theme) -> (String, Targets) {
        let (buffer, targets) = self.paint(width, height, theme);
        (text_in(&buffer, buffer.area), targets)
    }

    fn screen(&self) -> String {
        self.draw(80, 24, MONO).0
    }

    /// Asserts that an 80×24 screen has these words, wherever its lines break.
    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let words = screen.split([' ', '\n', '│']).filter(|word| !word.is_empty());
        assert!(words.collect::<Vec<_>>().join(" ").contains(text), "no {text:?} in\n{screen}");
        self
    }
}

fn text_in(buffer: &Buffer, area: Rect) -> String {
    let is_covered =
        |at: &Position| at.x > 0 && buffer[(at.x - 1, at.y)].symbol().starts_with(is_wide);
    let line = |row: Rect| {
        String::from_iter(
            row.positions().filter(|at| !is_covered(at)).map(|at| buffer[at].symbol()),
        )
    };
    area.rows().map(|row| line(row).trim_end().to_owned() + "\n").collect()
}

fn key(symbol: char) -> Key {
    match symbol {
        '←' => Key::Left,
        '→' => Key::Right,
        '↑' => Key::Up,
        '↓' => Key::Down,
        '⇤' => Key::Home,
        '⇥' => Key::End,
        '⎋' => Key::Esc,
        '⌫' => Key::Backspace,
        '\t' => Key::Tab,
        '\n' => Key::Enter,
        _ => Key::Char(symbol),
    }
}
