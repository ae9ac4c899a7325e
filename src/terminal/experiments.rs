//! Experiments that run behind the screen.

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::app::Reply;
use crate::base::sync::lock;
use crate::diagnose::DebugSession;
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
    pub fn start(
        session: Arc<Mutex<DebugSession>>,
        deliver: Arc<dyn Fn(Reply) + Send + Sync>,
    ) -> Option<Self> {
        let (experiment, time) = {
            let session = lock(&session);
            (session.experiment()?, session.fix_time)
        };
        let watch = Arc::new(Watch::on_all_cores(time));
        let own = watch.clone();
        thread::spawn(move || {
            let outcome = thread::scope(|scope| {
                let search = scope.spawn(|| experiment.run(&watch));
                while !search.is_finished() && !watch.is_stopped() {
                    if watch.trials() > 0 {
                        deliver(Reply::Trying(Some(watch.trials())));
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
                .and_then(|it| session.record_with(it).ok());
            if !watch.is_stopped() {
                deliver(
                    recorded
                        .map_or(Reply::Trying(None), |diagnosis| Reply::Tested(diagnosis.into())),
                );
            }
        });
        Some(Self(own))
    }
}
