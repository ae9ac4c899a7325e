//! What must be done before a signal, such as Ctrl-C's, ends this process.
//!
//! The terminal and each running program have something to undo. If each caught the signal itself,
//! the first to finish would end the process before the others had.

use std::io;
use std::sync::{Arc, Mutex, Weak};

use super::sync::lock;

type Work = dyn Fn() + Send + Sync;

/// `None` until the signals are watched.
static HOOKS: Mutex<Option<Vec<Weak<Work>>>> = Mutex::new(None);

/// Work that is done if the process ends while this is kept. Dropping it cancels the work.
#[must_use]
pub struct ExitHook {
    _work: Arc<Work>,
}

pub fn before_exit(work: impl Fn() + Send + Sync + 'static) -> io::Result<ExitHook> {
    let mut hooks = lock(&HOOKS);
    if hooks.is_none() {
        watch_signals()?;
    }
    let hooks = hooks.get_or_insert_default();
    hooks.retain(|hook| hook.strong_count() > 0);
    let work: Arc<Work> = Arc::new(work);
    hooks.push(Arc::downgrade(&work));
    Ok(ExitHook { _work: work })
}

/// Runs the hooks, the newest first. The process must end next, as the lock is never given back.
pub fn run_hooks() {
    let hooks = lock(&HOOKS);
    for work in hooks.iter().flatten().rev().filter_map(Weak::upgrade) {
        work();
    }
    std::mem::forget(hooks);
}

/// Returns at once, unless the process is ending: then it never returns. A thread calls it before
/// it trusts a result that the hooks may have spoiled, such as that of a program that they killed.
pub fn halt_if_ending() {
    drop(lock(&HOOKS));
}

/// Ends the process as `signal` would have.
#[cfg(unix)]
pub fn end(signal: i32) {
    run_hooks();
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}

#[cfg(unix)]
fn watch_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || signals.forever().for_each(end));
    Ok(())
}

#[cfg(windows)]
fn watch_signals() -> io::Result<()> {
    const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;
    let end = || {
        run_hooks();
        std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed());
    };
    ctrlc::set_handler(end).map_err(io::Error::other)
}
