//! The first and the last bytes of a pipe, which a thread keeps drained.

use std::io::Read;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::base::sync::lock;

/// How long to wait for a pipe to close, in case a process that escaped is holding it.
const LAST_WORDS: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Kept {
    pub head: Vec<u8>,
    pub tail: Vec<u8>,
}

pub struct Capture {
    kept: Arc<Mutex<Kept>>,
    head_bytes: usize,
    tail_bytes: usize,
    /// Nothing is sent on it. The thread drops the other end when the pipe closes.
    closing: Receiver<()>,
}

impl Capture {
    pub fn of(
        pipe: Option<impl Read + Send + 'static>,
        head_bytes: usize,
        tail_bytes: usize,
    ) -> Self {
        let kept = Arc::new(Mutex::new(Kept::default()));
        let shared = Arc::clone(&kept);
        let (sender, closing) = mpsc::channel();
        thread::spawn(move || {
            let _dropped_at_the_end = sender;
            let Some(mut pipe) = pipe else { return };
            let mut buffer = [0; 1 << 14];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                let chunk = &buffer[..length];
                let Kept { head, tail } = &mut *lock(&shared);
                head.extend(&chunk[..length.min(head_bytes - head.len())]);
                tail.extend(&chunk[length.saturating_sub(tail_bytes)..]);
                tail.drain(..tail.len().saturating_sub(tail_bytes));
            }
        });
        Self { kept, head_bytes, tail_bytes, closing }
    }

    pub fn is_full(&self) -> bool {
        lock(&self.kept).head.len() == self.head_bytes
    }

    /// Waits for the pipe to close, but no longer than `patience`. True if it has closed.
    pub fn wait(&self, patience: Duration) -> bool {
        self.closing.recv_timeout(patience) == Err(RecvTimeoutError::Disconnected)
    }

    pub fn finish(self) -> Kept {
        self.wait(LAST_WORDS);
        let mut kept = std::mem::take(&mut *lock(&self.kept));
        // A line that was cut may begin in the middle of a character, so it goes.
        if kept.tail.len() == self.tail_bytes
            && let Some(end) = memchr::memchr(b'\n', kept.tail.trim_ascii_end())
        {
            kept.tail.drain(..=end);
        }
        kept
    }
}
