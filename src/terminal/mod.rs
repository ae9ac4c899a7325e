//! The real terminal: the event loop that joins it to the app.
//!
//! Keys, signals and background results all arrive on one channel, so a paused app sleeps in a
//! single wait and uses no CPU.

mod effects;
mod experiments;
mod glyphs;
mod guard;
mod input;
mod judging;
pub mod progress;
mod shared;
#[cfg(unix)]
mod signals;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io::{self, BufWriter, Stdout};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Position;

use crate::app::{Action, App, Effect, Key, Reply};
use crate::diagnose;
use crate::ui::{self, Audience, Targets, Theme};
use effects::Worker;
use guard::Guard;

/// The time between frames while something moves.
const FRAME: Duration = Duration::from_millis(16);
/// How long a key's work may hold its frame back.
const AFTER_KEY: Duration = Duration::from_millis(2);

enum Message {
    Key(Key),
    Paste(String),
    Mouse {
        at: Position,
        is_drag: bool,
    },
    Act(Action),
    Resized,
    /// The process was stopped, and the shell has had the terminal.
    #[cfg(unix)]
    Resumed,
    GlyphsAreWide,
    Reply(Reply),
    Broken(io::Error),
}

struct Session {
    app: App,
    theme: Theme,
    terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    targets: Targets,
    worker: Worker,
    inbox: Receiver<Message>,
    guard: Guard,
}

/// Runs until the user quits.
pub fn run(
    app: App,
    theme: Theme,
    uses_mouse: bool,
    debugged: Option<diagnose::DebugSession>,
) -> io::Result<()> {
    let (sender, inbox) = mpsc::channel();
    #[cfg(unix)]
    let _restore_on_signal = signals::watch(sender.clone())?;
    let guard = Guard::enter(uses_mouse)?;
    let question = (!theme.is_ascii).then(glyphs::WidthQuestion::send).transpose()?;
    input::listen(sender.clone(), question);
    let worker = Worker::new(move |reply| drop(sender.send(Message::Reply(reply))), debugged);
    // One write for a whole frame, so that it does not tear.
    let output = BufWriter::with_capacity(1 << 16, io::stdout());
    let terminal = Terminal::new(CrosstermBackend::new(output))?;
    let targets = Targets::default();
    let outcome = Session { app, theme, terminal, targets, worker, inbox, guard }.run();
    if outcome.is_err() {
        guard::rescue_edits();
    }
    outcome
}

impl Session {
    fn run(mut self) -> io::Result<()> {
        let mut waiting = VecDeque::new();
        let mut last_tick = Instant::now();
        while self.perform_effects()? {
            if let Some(message) = waiting.pop_front() {
                self.handle(message)?;
                let began = Instant::now();
                self.app.tick(Duration::ZERO, || began.elapsed() < AFTER_KEY);
                continue;
            }
            self.draw()?;
            match self.app.idle_for() {
                None => {
                    waiting.extend(self.inbox.recv());
                    last_tick = Instant::now();
                }
                Some(pause) => {
                    if !pause.is_zero() {
                        waiting.extend(self.inbox.recv_timeout(pause.max(FRAME)));
                    }
                    let elapsed = std::mem::replace(&mut last_tick, Instant::now()).elapsed();
                    self.app.tick(elapsed, || {
                        waiting.extend(self.inbox.try_recv());
                        waiting.is_empty() && last_tick.elapsed() < FRAME
                    });
                }
            }
            waiting.extend(self.inbox.try_iter());
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        self.terminal.draw(|frame| {
            self.targets =
                ui::draw(&self.app.view(), self.theme, Audience::Player, frame.buffer_mut());
        })?;
        Ok(())
    }

    fn take_terminal(&mut self) -> io::Result<()> {
        self.guard.take()?;
        self.repaint()
    }

    /// Unlike `clear`, this has the next frame drawn whole without asking where the cursor is.
    fn repaint(&mut self) -> io::Result<()> {
        self.terminal.resize(self.terminal.size()?.into())
    }

    fn handle(&mut self, message: Message) -> io::Result<()> {
        match message {
            Message::Key(key) => self.app.press(key),
            Message::Paste(text) => self.app.paste(&text),
            Message::Mouse { at, is_drag } => {
                if let Some(action) = self.targets.action_at(at, is_drag) {
                    self.app.act(action);
                }
            }
            Message::Act(action) => self.app.act(action),
            Message::Resized => {}
            #[cfg(unix)]
            Message::Resumed => self.take_terminal()?,
            Message::GlyphsAreWide => {
                self.theme.is_ascii = true;
                self.repaint()?;
            }
            Message::Reply(reply) => self.app.receive(reply),
            Message::Broken(error) => return Err(error),
        }
        Ok(())
    }

    /// False when it is time to quit.
    fn perform_effects(&mut self) -> io::Result<bool> {
        loop {
            let effects = self.app.take_effects();
            if effects.is_empty() {
                let workspace = &self.app.workspace;
                let edits = || (workspace.puzzle().clone(), workspace.display.locale);
                guard::note_edits(workspace.is_unsaved().then(edits));
                return Ok(true);
            }
            for effect in effects {
                match effect {
                    Effect::Quit => return Ok(false),
                    Effect::Suspend => {
                        guard::suspend()?;
                        self.take_terminal()?;
                    }
                    Effect::Tick(lesson, tick) => _ = progress::add(lesson, tick),
                    work => self.worker.perform(work).into_iter().for_each(|r| self.app.receive(r)),
                }
            }
        }
    }
}
