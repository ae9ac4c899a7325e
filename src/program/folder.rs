//! The temporary folder in which one program is built and run.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

use tempfile::TempDir;

use crate::base::shutdown::{self, ExitHook};

pub struct Folder {
    directory: TempDir,
    _remove_on_signal: ExitHook,
}

impl Folder {
    pub fn new() -> io::Result<Self> {
        let directory = tempfile::Builder::new().prefix("tempter-").tempdir()?;
        let path = directory.path().to_owned();
        let remove_on_signal = shutdown::before_exit(move || _ = fs::remove_dir_all(&path))?;
        Ok(Self { directory, _remove_on_signal: remove_on_signal })
    }

    pub fn path(&self) -> &Path {
        self.directory.path()
    }

    /// A command that runs here, given as its name and then its arguments.
    pub fn command(&self, words: &[OsString]) -> io::Result<Command> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(self.path()).env("TMPDIR", self.path());
        #[cfg(unix)]
        limit_files(&mut command);
        Ok(command)
    }
}

/// The child can write no large file and no core dump. On Linux it dies with us, even if we are killed.
#[cfg(unix)]
#[allow(unsafe_code)]
fn limit_files(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    const MAX_FILE: u64 = 64 << 20;
    let file_size = getrlimit(Resource::Fsize).current.unwrap_or(MAX_FILE).min(MAX_FILE);
    let at_most = |bytes| Rlimit { current: Some(bytes), maximum: Some(bytes) };
    let limit = move || {
        setrlimit(Resource::Fsize, at_most(file_size))?;
        setrlimit(Resource::Core, at_most(0))?;
        #[cfg(target_os = "linux")]
        rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL))?;
        Ok(())
    };
    // SAFETY: between `fork` and `exec` this only makes system calls. It neither allocates nor locks.
    unsafe { command.pre_exec(limit) };
}
