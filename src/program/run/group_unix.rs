//! A run as a process group, so that it is measured as a whole and none of it outlives the run.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

use super::processes;
use super::usage::Usage;
use crate::base::shutdown::{self, ExitHook};
use crate::base::sync::lock;

/// Each run has a value of its own for this variable, which its children inherit. A confined program
/// cannot leave its group. Any other can, and is then found by this.
const TAG_VARIABLE: &str = "TEMPTER_RUN";
/// How long to wait for killed processes to be gone.
const TIME_TO_DIE: Duration = Duration::from_millis(200);

pub struct Group {
    pub leader: Child,
    /// `None` once they have been ended.
    members: Arc<Mutex<Option<Members>>>,
    _end_on_signal: ExitHook,
}

/// How the processes of one run are known.
struct Members {
    group: Pid,
    /// Such as `TEMPTER_RUN=4711.3`.
    tag: String,
}

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        // A process whose parent ends then becomes our child, so that we can see it go.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        let members = Arc::new(Mutex::new(None::<Members>));
        let shared = Arc::clone(&members);
        // The group is not the terminal's, so Ctrl-C would not reach it.
        let end_on_signal = shutdown::before_exit(move || {
            let mut guard = lock(&shared);
            if let Some(members) = guard.take() {
                let _ = process::kill_process(members.group, Signal::KILL);
                let _ = process::waitpid(Some(members.group), WaitOptions::empty());
                members.kill();
            }
            // The lock is held to the end, so that the run can neither start nor report.
            std::mem::forget(guard);
        })?;

        let value = format!("{}.{}", std::process::id(), RUNS.fetch_add(1, Ordering::Relaxed));
        let mut guard = lock(&members);
        let leader = command.env(TAG_VARIABLE, &value).process_group(0).spawn()?;
        let tag = format!("{TAG_VARIABLE}={value}");
        *guard = Some(Members { group: Pid::from_child(&leader), tag });
        drop(guard);
        Ok(Self { leader, members, _end_on_signal: end_on_signal })
    }

    /// The leader is not reaped, so its CPU time can still be read.
    pub fn has_ended(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(Pid::from_child(&self.leader)), options)?.is_some())
    }

    /// `None` where the system does not tell.
    pub fn usage(&mut self) -> Option<Usage> {
        processes::usage_of_group(Pid::from_child(&self.leader))
    }

    /// Ends the leader and all that it started. The flag says that it had left any running.
    pub fn end(mut self) -> io::Result<(ExitStatus, bool)> {
        let mut members = lock(&self.members);
        let _ = self.leader.kill();
        let status = self.leader.wait();
        let had_others = members.take().is_some_and(|members| members.kill());
        Ok((status?, had_others))
    }
}

impl Members {
    /// Call it once the leader has been reaped. True if there were any others.
    fn kill(&self) -> bool {
        let began = Instant::now();
        let mut killed = Vec::new();
        let mut has_found = false;
        loop {
            let has_group = process::kill_process_group(self.group, Signal::KILL).is_ok();
            for stray in processes::children_with(&self.tag) {
                if process::kill_process(stray, Signal::KILL).is_ok() {
                    killed.push(stray);
                }
            }
            // The children of one that dies now become ours, and are found in the next round.
            let is_clear = !has_group && killed.is_empty();
            has_found |= !is_clear;
            while let Ok(Some(_)) = process::waitpgid(self.group, WaitOptions::NOHANG) {}
            killed.retain(|&stray| {
                let _ = process::waitpid(Some(stray), WaitOptions::NOHANG);
                process::test_kill_process(stray).is_ok()
            });
            if is_clear || began.elapsed() > TIME_TO_DIE {
                return has_found;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}
