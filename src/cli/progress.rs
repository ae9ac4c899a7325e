//! Progress on stderr, shown only on a terminal and only once there has been a wait.

use crate::diagnose::experiments::Watch;
use crate::text::commands::progress;
use crate::text::evidence;
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::locale;
use crate::base::locale::{Label, Text};

const DELAY: Duration = Duration::from_millis(250);
const REDRAW: Duration = Duration::from_millis(100);

/// It is wiped off the screen when it is dropped.
pub struct Progress {
    pub bar: ProgressBar,
    /// Dropping the sender tells the thread to end.
    drawing: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn spinner(message: impl Into<Text>) -> Self {
        Self::new(message.into(), "{spinner} {msg} ({elapsed})")
    }

    pub fn bar(message: Label, length: u64) -> Self {
        let progress = Self::new(message.into(), "{msg} [{bar:30}] {pos}/{len}");
        progress.bar.set_length(length);
        progress
    }

    /// Does `work`, with the count of its trials on show.
    pub fn of_experiments<T: Send>(time: Duration, work: impl FnOnce(&Watch) -> T + Send) -> T {
        let progress = Self::spinner(progress::TRYING);
        let watch = Watch::on_all_cores(time);
        thread::scope(|scope| {
            let search = scope.spawn(|| work(&watch));
            while !search.is_finished() {
                progress
                    .bar
                    .set_message(evidence::progress(watch.trials()).pick(super::locale::chosen()));
                thread::sleep(Duration::from_millis(20));
            }
            search.join().expect("experiments do not panic")
        })
    }

    pub fn set_message(&self, message: Label) {
        self.bar.set_message(message[locale::chosen()]);
    }

    fn new(message: Text, template: &str) -> Self {
        let bar = ProgressBar::hidden().with_message(message.pick(locale::chosen()));
        let drawing = io::stderr().is_terminal().then(|| {
            let style = ProgressStyle::with_template(template).expect("the templates are fixed");
            let bar = bar.clone().with_style(style.progress_chars("=> ").tick_chars(r"-\|/ "));
            let (sender, receiver) = mpsc::channel();
            let draw = move || {
                let waits = |time| receiver.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
                if waits(DELAY) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    while waits(REDRAW) {
                        bar.tick();
                    }
                    bar.finish_and_clear();
                }
            };
            (sender, thread::spawn(draw))
        });
        Self { bar, drawing }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.drawing.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
