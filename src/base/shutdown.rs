//! What must be done before a signal ends this process.
//!
//! The terminal and each running program have something to undo. If each caught the signal itself,
//! the first to finish would end the process before the others had.

use std::io;
use std::sync::{Arc, Mutex, Weak};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::base::sync::lock;

type Work = dyn Fn() + Send + Sync;

/// `None` until the signals are watched.
static DUTIES: Mutex<Option<Vec<Weak<Work>>>> = Mutex::new(None);

/// Its work is owed for as long as this is kept.
#[must_use]
pub struct Duty {
    _work: Arc<Work>,
}

pub fn before_the_end(work: impl Fn() + Send + Sync + 'static) -> io::Result<Duty> {
    let mut duties = lock(&DUTIES);
    if duties.is_none() {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        std::thread::spawn(move || signals.forever().for_each(end));
    }
    let (work, duties): (Arc<Work>, _) = (Arc::new(work), duties.get_or_insert_default());
    duties.retain(|duty| duty.strong_count() > 0);
    duties.push(Arc::downgrade(&work));
    Ok(Duty { _work: work })
}

/// Does all that is owed. The process must end next, as no duty can be added afterwards.
pub fn prepare() {
    let duties = lock(&DUTIES);
    duties.iter().flatten().filter_map(Weak::upgrade).for_each(|work| work());
    std::mem::forget(duties);
}

/// Ends the process as `signal` would have.
pub fn end(signal: i32) {
    prepare();
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}
