//! Experiments that run behind the screen.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::shared::{Deliver, SharedSession};
use crate::app::{News, Reply};
use crate::base::sync::lock;
use crate::diagnose::experiments::Watch;

const TELL_EVERY: Duration = Duration::from_millis(200);

/// They are stopped when this is dropped.
pub struct Experiments(Arc<Watch>);

impl Drop for Experiments {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Experiments {
    /// `None` if there is nothing to try.
    pub fn start(session: SharedSession, deliver: Deliver) -> Option<Self> {
        let (experiment, time) = {
            let session = lock(&session);
            let session = session.as_ref()?;
            (session.experiment()?, session.fix_time)
        };
        let watch = Arc::new(Watch::on_all_cores(time));
        let own = watch.clone();
        thread::spawn(move || {
            let outcome = thread::scope(|scope| {
                let search = scope.spawn(|| experiment.run(&watch));
                while !search.is_finished() && !watch.is_stopped() {
                    if watch.trials() > 0 {
                        deliver(Reply::Program(News::Trying(Some(watch.trials()))));
                    }
                    thread::sleep(TELL_EVERY);
                }
                search.join()
            });
            // With the lock held, the source cannot be built afresh between the test and the reply.
            let mut session = lock(&session);
            let recorded = outcome
                .ok()
                .filter(|_| !watch.is_stopped())
                .and_then(|it| session.as_mut()?.record_with(it).ok());
            if !watch.is_stopped() {
                let news = recorded.map_or(News::Trying(None), |it| News::Tested(it.into()));
                deliver(Reply::Program(news));
            }
        });
        Some(Self(own))
    }
}
