//! Measuring all that a program starts, and making sure that none of it outlives its run, or this
//! process.

use std::time::Duration;

#[cfg(unix)]
pub use unix::Cleanup;
#[cfg(windows)]
pub use windows::Cleanup;

/// What a run and its children have used so far.
pub struct Usage {
    pub cpu_time: Duration,
    pub resident_bytes: u64,
}

#[cfg(unix)]
mod unix {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::path::PathBuf;
    use std::process::{Child, Command};
    use std::sync::{Arc, Mutex};
    use std::time::Duration;

    use rustix::process::{self, Pid, Signal, WaitOptions};

    use super::Usage;
    use crate::base::shutdown::{self, Duty};
    use crate::base::sync::lock;
    use crate::program::processes;

    /// Each run is a process group, which one signal ends.
    pub struct Cleanup {
        processes: Arc<Mutex<Processes>>,
        _duty: Duty,
    }

    struct Processes {
        group: Option<Pid>,
        /// Children from before the first run, such as a shell's `<(…)`. They are not ours to end.
        inherited: Vec<Pid>,
        /// The CPU time of the runs before this one.
        earlier_time: Duration,
    }

    impl Cleanup {
        /// `folder` is removed if a signal ends this process.
        pub fn new(folder: Option<PathBuf>) -> io::Result<Self> {
            // A process that leaves the group then becomes our child when its parent ends.
            #[cfg(target_os = "linux")]
            let _ = process::set_child_subreaper(Some(process::getpid()));
            let processes = Arc::new(Mutex::new(Processes {
                group: None,
                inherited: children(),
                earlier_time: Duration::ZERO,
            }));
            let shared = Arc::clone(&processes);
            // The group is not the terminal's, so Ctrl-C would not reach it.
            let duty = shutdown::before_the_end(move || {
                let mut processes = lock(&shared);
                processes.end_all();
                let _ = folder.as_ref().map(std::fs::remove_dir_all);
                // The lock is held to the end, so that no other run can start.
                std::mem::forget(processes);
            })?;
            Ok(Self { processes, _duty: duty })
        }

        pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
            let mut processes = lock(&self.processes);
            processes.earlier_time = time_of_ended_children().unwrap_or_default();
            let child = command.process_group(0).spawn()?;
            processes.group = Some(Pid::from_child(&child));
            Ok(child)
        }

        /// `None` where the system does not tell.
        pub fn usage(&self) -> Option<Usage> {
            let Processes { group, earlier_time, .. } = *lock(&self.processes);
            let cpu_time = time_of_ended_children()?.saturating_sub(earlier_time);
            let mut usage = Usage { cpu_time, resident_bytes: 0 };
            for member in
                group.iter().flat_map(|_| processes::all()).filter(|one| one.group == group)
            {
                usage.cpu_time += member.own_time + member.time_of_children;
                usage.resident_bytes += member.resident_bytes;
            }
            Some(usage)
        }

        /// Ends `child` and all that it started; true if it had started anything.
        pub fn end(&self, child: &mut Child) -> bool {
            let mut processes = lock(&self.processes);
            let _ = child.kill().and_then(|()| child.wait());
            processes.end_all()
        }
    }

    impl Processes {
        fn end_all(&mut self) -> bool {
            let kill_group = |group| process::kill_process_group(group, Signal::KILL).is_ok();
            let mut has_found = self.group.take().is_some_and(kill_group);
            loop {
                let mut strays = children();
                // One that cannot be signalled, as under sudo, must not be waited for.
                strays.retain(|&stray| {
                    !self.inherited.contains(&stray)
                        && process::kill_process(stray, Signal::KILL).is_ok()
                });
                if strays.is_empty() {
                    return has_found;
                }
                has_found = true;
                for stray in strays {
                    let _ = process::waitpid(Some(stray), WaitOptions::empty());
                }
            }
        }
    }

    fn children() -> Vec<Pid> {
        let this = Some(process::getpid());
        processes::all().filter(|one| one.parent == this).map(|child| child.id).collect()
    }

    fn time_of_ended_children() -> Option<Duration> {
        Some(processes::this()?.time_of_children)
    }
}

#[cfg(windows)]
mod windows {
    use std::cell::Cell;
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};

    /// Each run is in a job, which ends all its processes when it is closed, as it also is if this
    /// process dies.
    pub struct Cleanup(Cell<Option<Job>>);

    impl Cleanup {
        pub fn new(_folder: Option<std::path::PathBuf>) -> io::Result<Self> {
            Ok(Self(Cell::new(None)))
        }

        pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
            let job =
                Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
            let child = command.spawn()?;
            // This fails if the program has ended already.
            self.0.set(job.assign_process(child.as_raw_handle() as isize).ok().map(|()| job));
            Ok(child)
        }

        /// `None` once the run has ended. Memory is not measured.
        pub fn usage(&self) -> Option<super::Usage> {
            let job = self.0.take()?;
            let account = job.query_basic_and_io_accounting_info();
            self.0.set(Some(job));
            let account = account.ok()?;
            let cpu_time = account.total_user_time + account.total_kernel_time;
            Some(super::Usage { cpu_time, resident_bytes: 0 })
        }

        /// Ends `child` and all that it started; true if any of that was still running.
        pub fn end(&self, child: &mut Child) -> bool {
            let _ = child.kill().and_then(|()| child.wait());
            let running = self.0.take().and_then(|job| job.query_process_id_list().ok());
            running.is_some_and(|ids| ids.iter().any(|&id| id != child.id() as usize))
        }
    }
}
