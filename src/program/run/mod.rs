//! One run of a command, within limits of time, memory and output.

mod capture;
#[cfg_attr(unix, path = "group_unix.rs")]
#[cfg_attr(windows, path = "group_windows.rs")]
mod group;
#[cfg(unix)]
mod processes;
mod result;
mod stdin;
mod usage;
mod watch;

use std::ffi::OsString;
use std::io;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::folder::Folder;
use capture::Capture;
use group::Group;
pub use result::{Ending, RunResult};
use stdin::StdinFile;
pub use watch::{MAX_MEMORY, MAX_PROCESSES};

/// Far more than the answers of any batch.
pub const USUAL_OUTPUT: usize = 1 << 20;
/// A compiler's first error may come after many warnings.
const STDERR_HEAD: usize = 256 << 10;
const STDERR_TAIL: usize = 2000;

/// How long a run may take. Waiting for a free core counts towards neither part, so the limit is
/// the same on a busy machine.
#[derive(Clone, Copy, Debug, Default)]
pub struct TimeLimit {
    pub cpu: Duration,
    /// How much longer it may take by sleeping, or by waiting for something that never comes.
    pub waiting: Duration,
}

impl From<Duration> for TimeLimit {
    /// So much CPU time, and a second more of waiting.
    fn from(cpu: Duration) -> Self {
        Self { cpu, waiting: Duration::from_secs(1) }
    }
}

/// Runs a program, given as its name and then its arguments, and ends all that it started.
///
/// With no `folder` it is the user's own command. That runs as it is, in the current folder, and
/// only its time and its output are limited.
pub fn execute(
    words: &[OsString],
    folder: Option<&Folder>,
    input: &str,
    limit: TimeLimit,
    max_output: usize,
) -> io::Result<RunResult> {
    let mut command = match folder {
        Some(folder) => folder.command(words)?,
        None => plain_command(words),
    };
    let stdin = StdinFile::new(input, folder)?;
    command.stdin(stdin.handle()?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut group = Group::spawn(&mut command)?;
    let stdout = Capture::of(group.leader.stdout.take(), max_output, 0);
    let stderr = Capture::of(group.leader.stderr.take(), STDERR_HEAD, STDERR_TAIL);

    let watched = watch::until_it_stops(&mut group, &stdout, limit, folder.is_some());
    let (status, has_left_children) = group.end()?;
    let watched = watched?;
    let stdout = stdout.finish().head;
    let stderr = stderr.finish();
    let ending = match watched.limit_passed {
        _ if stdout.len() == max_output => Ending::Flooded,
        Some(ending) => ending,
        None => Ending::Exited(status),
    };
    Ok(RunResult {
        ending,
        time: watched.cpu_time,
        waited: watched.waited,
        stdout,
        stderr_head: stderr.head,
        stderr_tail: stderr.tail,
        has_read: stdin.has_been_read()?,
        has_left_children: has_left_children && matches!(ending, Ending::Exited(_)),
    })
}

fn plain_command(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}
