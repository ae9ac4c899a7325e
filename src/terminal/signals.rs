//! Ending cleanly on a signal, or when the terminal goes away.
//!
//! Threads of their own do it, because on a closed terminal the input thread may spin for ever.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::{Message, guard};

pub fn watch(sender: Sender<Message>) -> io::Result<()> {
    // SIGTSTP is not caught, because only its default action knows when stopping is safe.
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT])?;
    thread::spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGCONT => drop(sender.send(Message::Resumed)),
                _ => end(signal),
            }
        }
    });
    // Not every process on a terminal is sent SIGHUP. A poll for no events wakes only on hang-up.
    thread::spawn(|| {
        let stdout = io::stdout();
        let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            end(SIGHUP);
        }
    });
    Ok(())
}

fn end(signal: i32) {
    // Held to the end, so that no frame is drawn on the restored screen.
    let _stdout = io::stdout().lock();
    guard::restore();
    guard::rescue_edits();
    let _ = emulate_default_handler(signal);
}
