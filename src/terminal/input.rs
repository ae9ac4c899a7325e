//! Turning the terminal's events into the app's.

use std::io;
use std::sync::mpsc::{SendError, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::{Message, glyphs};
use crate::app::{Action, Key};

/// Keys that come closer together than this were not typed.
const BURST_GAP: Duration = Duration::from_millis(3);
/// A burst with no line break is a paste from this length on.
const MIN_PASTED_LINE: usize = 8;

/// `question` has asked the terminal a question, whose answer comes with the keys.
pub fn listen(sender: Sender<Message>, question: Option<glyphs::WidthQuestion>) {
    thread::spawn(move || -> Result<(), SendError<Message>> {
        if question.is_some_and(glyphs::WidthQuestion::are_wide) {
            sender.send(Message::GlyphsAreWide)?;
        }
        loop {
            let messages = read().unwrap_or_else(|error| vec![Message::Broken(error)]);
            messages.into_iter().try_for_each(|message| sender.send(message))?;
        }
    });
}

fn read() -> io::Result<Vec<Message>> {
    let mut messages = Vec::from_iter(translate(event::read()?));
    // Windows has no paste event: a paste comes as keys, all at once.
    if !cfg!(windows) {
        return Ok(messages);
    }
    while event::poll(BURST_GAP)? {
        messages.extend(translate(event::read()?));
    }
    Ok(as_paste(&messages).map_or(messages, |text| vec![Message::Paste(text)]))
}

/// The text of a burst of keys, if nobody could have typed it. One key held down is no paste.
fn as_paste(burst: &[Message]) -> Option<String> {
    let symbol = |message: &Message| match message {
        Message::Key(Key::Char(symbol)) => Some(*symbol),
        Message::Key(Key::Enter | Key::Ctrl('j')) => Some('\n'),
        Message::Key(Key::Tab) => Some('\t'),
        _ => None,
    };
    let symbols: Vec<char> = burst.iter().map(symbol).collect::<Option<_>>()?;
    let is_long = symbols.len() >= if symbols.contains(&'\n') { 3 } else { MIN_PASTED_LINE };
    (is_long && symbols.iter().any(|&symbol| symbol != symbols[0]))
        .then(|| String::from_iter(symbols))
}

/// Mere motion of the mouse, and the release of a key, are dropped here and cost no frame.
fn translate(event: Event) -> Option<Message> {
    Some(match event {
        Event::Key(_) => Message::Key(key(event.as_key_press_event()?)?),
        Event::Paste(text) => Message::Paste(text),
        Event::Resize(..) => Message::Resized,
        Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Message::Mouse { at, is_drag: false },
                MouseEventKind::Drag(MouseButton::Left) => Message::Mouse { at, is_drag: true },
                MouseEventKind::ScrollUp => Message::Act(Action::Scroll(-1)),
                MouseEventKind::ScrollDown => Message::Act(Action::Scroll(1)),
                _ => return None,
            }
        }
        Event::FocusGained | Event::FocusLost => return None,
    })
}

fn key(event: KeyEvent) -> Option<Key> {
    // Both at once are AltGr, which types a character.
    let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    Some(match event.code {
        _ if held == KeyModifiers::ALT => return None,
        // Byte 8, which some terminals send for Backspace.
        KeyCode::Char('h') if held == KeyModifiers::CONTROL => Key::Backspace,
        KeyCode::Char(letter) if held == KeyModifiers::CONTROL => {
            Key::Ctrl(letter.to_ascii_lowercase())
        }
        KeyCode::Char(symbol) => Key::Char(symbol),
        KeyCode::Left if event.modifiers == KeyModifiers::SHIFT => Key::ShiftLeft,
        KeyCode::Right if event.modifiers == KeyModifiers::SHIFT => Key::ShiftRight,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Esc => Key::Esc,
        KeyCode::F(2) => Key::F2,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn modifiers_mean_what_they_should() {
        let with = |symbol, modifiers| key(KeyEvent::new(KeyCode::Char(symbol), modifiers));
        assert_eq!(with('C', KeyModifiers::CONTROL), Some(Key::Ctrl('c')));
        assert_eq!(with('h', KeyModifiers::CONTROL), Some(Key::Backspace));
        assert_eq!(with('q', KeyModifiers::ALT), None);
        assert_eq!(with('[', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::Char('[')));
    }

    #[test]
    fn a_burst_is_a_paste_unless_it_could_be_typed() {
        let message =
            |symbol| Message::Key(if symbol == '\n' { Key::Enter } else { Key::Char(symbol) });
        let burst = |text: &str| as_paste(&Vec::from_iter(text.chars().map(message)));
        for pasted in ["1 2 1\nSD", "SD\n", "C:\\maze.txt"] {
            assert_eq!(burst(pasted).as_deref(), Some(pasted));
        }
        for typed in ["", "7\n", "迷宫", "llllllllllll", "\n\n\n"] {
            assert_eq!(burst(typed), None);
        }
    }
}
