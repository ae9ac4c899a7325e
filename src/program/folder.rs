//! The temporary folder in which one program is built and run.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

use tempfile::TempDir;

use super::confine::Sandbox;
use crate::base::shutdown::{self, ExitHook};

pub struct Folder {
    directory: TempDir,
    /// `None` if its commands are not confined.
    pub sandbox: Option<Sandbox>,
    /// What is added to their environment.
    pub variables: Vec<(&'static str, OsString)>,
    _remove_on_signal: ExitHook,
}

impl Folder {
    pub fn unconfined() -> io::Result<Self> {
        let directory = tempfile::Builder::new().prefix("tempter-").tempdir()?;
        let path = directory.path().to_owned();
        let remove_on_signal = shutdown::before_exit(move || _ = fs::remove_dir_all(&path))?;
        let variables = Vec::new();
        Ok(Self { directory, sandbox: None, variables, _remove_on_signal: remove_on_signal })
    }

    pub fn path(&self) -> &Path {
        self.directory.path()
    }

    /// `name` may have folders in it, which are made.
    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        let path = self.path().join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, bytes)
    }

    /// A program keeps its right to be run.
    pub fn copy(&self, from: &Path, name: &Path) -> io::Result<()> {
        let path = self.path().join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::copy(from, path).map(drop)
    }

    /// A command that runs here, given as its name and then its arguments.
    pub fn command(&self, words: &[OsString]) -> io::Result<Command> {
        let mut command = match &self.sandbox {
            Some(sandbox) => sandbox.command(words)?,
            None => {
                let mut command = Command::new(&words[0]);
                command.args(&words[1..]);
                command
            }
        };
        command.current_dir(self.path()).env("TMPDIR", self.path());
        // We read the compiler's messages, so they must be in English.
        command.env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
        command.envs(self.variables.iter().cloned());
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
