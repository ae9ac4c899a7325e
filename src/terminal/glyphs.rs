//! Finding out whether the terminal draws box glyphs two cells wide, as a Chinese console does.
//!
//! Some glyphs are written, and the terminal is asked where its cursor has got to.

use std::io;

use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, execute, style::Print};

const SAMPLE: &str = "─▀●→×";

/// A question to the terminal, and on Windows, where it is answered at once, the answer.
pub struct WidthQuestion(Option<u16>);

impl WidthQuestion {
    /// Call it on the empty screen, before the first frame.
    pub fn send() -> io::Result<Self> {
        let mut out = io::stdout();
        execute!(out, cursor::MoveTo(0, 0), Print(SAMPLE))?;
        let column = if cfg!(windows) {
            cursor::position().ok().map(|(column, _)| column)
        } else {
            execute!(out, Print("\x1b[6n"))?;
            None
        };
        execute!(out, Clear(ClearType::CurrentLine))?;
        Ok(Self(column))
    }

    /// Waits for the answer, but not past the first key, as some terminals give none.
    pub fn are_wide(self) -> bool {
        self.0.or_else(answer).is_some_and(|column| usize::from(column) > SAMPLE.chars().count())
    }
}

/// Crossterm queues a cursor report when it reads one, and `position` takes it from the queue. If
/// none is there, `position` holds back every key for two seconds, so it is called only once input
/// has come that was no key.
#[cfg(unix)]
fn answer() -> Option<u16> {
    use std::os::fd::AsRawFd;
    use std::time::Duration;

    use filedescriptor::{POLLIN, pollfd};

    let terminal = std::fs::File::open("/dev/tty").ok()?;
    let mut watched = [pollfd { fd: terminal.as_raw_fd(), events: POLLIN, revents: 0 }];
    // The system's `poll` does not work on a terminal under macOS. This one uses `select` there.
    let has_input = filedescriptor::poll(&mut watched, Some(Duration::from_millis(500))).ok()? > 0;
    let is_report = has_input && !crossterm::event::poll(Duration::from_millis(1)).ok()?;
    is_report.then(cursor::position)?.ok().map(|(column, _)| column)
}

#[cfg(not(unix))]
fn answer() -> Option<u16> {
    None
}
