//! Turning the terminal's events into the app's.

use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::Message;
use crate::app::{Action, Key};

pub fn listen(sender: Sender<Message>) {
    thread::spawn(move || {
        let read = || event::read().map_or_else(|error| Some(Message::Broken(error)), translate);
        std::iter::repeat_with(read).flatten().try_for_each(|message| sender.send(message).ok())
    });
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
    Some(match event.code {
        KeyCode::Char(letter) if event.modifiers == KeyModifiers::CONTROL => Key::Ctrl(letter),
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
        _ => return None,
    })
}
