//! A run as a job, which ends all its processes when it is closed, as it also is if this process dies.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use win32job::{ExtendedLimitInfo, Job};

use super::usage::Usage;

/// Keeps the console's Ctrl-C from the program, where it would look like a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

pub struct Group {
    pub leader: Child,
    /// `None` if the program ended before it could be put in one.
    job: Option<Job>,
    /// When it was last measured.
    cpu_time: Duration,
}

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let leader = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        let job = job.assign_process(leader.as_raw_handle() as isize).ok().map(|()| job);
        Ok(Self { leader, job, cpu_time: Duration::ZERO })
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.leader.try_wait()?.is_some())
    }

    /// Only time is measured. A run that has used none since it was last asked is taken to wait.
    pub fn usage(&mut self) -> Option<Usage> {
        let account = self.job.as_ref()?.query_basic_and_io_accounting_info().ok()?;
        let cpu_time = account.total_user_time + account.total_kernel_time;
        let is_runnable = cpu_time > self.cpu_time;
        self.cpu_time = cpu_time;
        Some(Usage { cpu_time, is_runnable, ..Usage::default() })
    }

    /// Ends the leader and all that it started. The flag says that it had left any running.
    pub fn end(mut self) -> io::Result<(ExitStatus, bool)> {
        let _ = self.leader.kill();
        let status = self.leader.wait()?;
        let running = self.job.take().and_then(|job| job.query_process_id_list().ok());
        let is_other = |&id: &usize| id != self.leader.id() as usize;
        Ok((status, running.is_some_and(|ids| ids.iter().any(is_other))))
    }
}
