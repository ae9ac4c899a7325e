//! Taking the terminal over, and giving it back whatever happens.

use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};

use crate::base::locale::Locale;
use crate::base::sync::lock;
use crate::maze::{Puzzle, write};
use crate::text::commands;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// For an end that leaves no time to ask about them.
static UNSAVED_EDITS: Mutex<Option<(Puzzle, Locale)>> = Mutex::new(None);

/// Restores the terminal when it is dropped, and before a panic prints its message.
pub struct Guard {
    uses_mouse: bool,
}

impl Guard {
    pub fn enter(uses_mouse: bool) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            rescue_edits();
            // Were this a background thread, the others would draw on over the message.
            std::process::exit(101);
        }));
        let guard = Self { uses_mouse };
        guard.take()?;
        Ok(guard)
    }

    pub fn take(&self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        // An old Windows console has no paste mode, and can do without.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        if self.uses_mouse { execute!(io::stdout(), EnableMouseCapture) } else { Ok(()) }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

/// Stops the whole job, as Ctrl-Z does in any other program, and returns when it goes on.
///
/// A shell waits for the first process of its job, which may be a script that runs us. Where there
/// is no shell to return to, the system drops the signal and this returns at once.
pub fn suspend() -> io::Result<()> {
    restore();
    #[cfg(unix)]
    rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
    Ok(())
}

/// Errors are ignored: the terminal may be gone, and each step is worth trying anyway.
pub fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout().lock();
        let _ = execute!(out, DisableMouseCapture);
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(out, style::ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

pub fn note_edits(unsaved: Option<(Puzzle, Locale)>) {
    *lock(&UNSAVED_EDITS) = unsaved;
}

/// Writes any unsaved maze to the folder for temporary files, and says where.
pub fn rescue_edits() {
    // The lock is held to the end, so that no other thread ends the process halfway.
    let mut unsaved = lock(&UNSAVED_EDITS);
    let rescue = |(puzzle, locale): (Puzzle, Locale)| {
        let file = tempfile::Builder::new().prefix("tempter-unsaved-").suffix(".txt").tempfile()?;
        let (mut file, path) = file.keep()?;
        file.write_all(write::judge_input([&puzzle]).as_bytes())?;
        writeln!(io::stderr(), "{}", commands::note(commands::rescued(&path))[locale])
    };
    let _: Option<io::Result<()>> = unsaved.take().map(rescue);
}
