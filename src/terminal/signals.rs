//! Ending cleanly on a signal, or when the terminal goes away.
//!
//! Threads of their own do it, because on a closed terminal the input thread may spin for ever.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGCONT, SIGHUP};
use signal_hook::iterator::Signals;

use super::{Message, guard};
use crate::base::shutdown::{self, ExitHook};

pub fn watch(sender: Sender<Message>) -> io::Result<ExitHook> {
    // SIGTSTP is not caught, because only its default action knows when stopping is safe.
    let mut signals = Signals::new([SIGCONT])?;
    thread::spawn(move || signals.forever().for_each(|_| drop(sender.send(Message::Resumed))));
    // Not every process on a terminal is sent SIGHUP. A poll for no events wakes only on hang-up.
    thread::spawn(|| {
        let stdout = io::stdout();
        let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            shutdown::end(SIGHUP);
        }
    });
    shutdown::before_exit(|| {
        // Held to the end, so that no frame is drawn on the restored screen.
        std::mem::forget(io::stdout().lock());
        guard::restore();
        guard::rescue_edits();
    })
}
