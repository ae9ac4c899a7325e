//! Keeping a program to its own folder.
//!
//! A confined program writes only in its folder. It reads only that, the system's programs and
//! libraries, and its toolchain. It has no network, and cannot signal a process that is not its own.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(target_os = "macos", test))]
mod macos;
#[cfg(target_os = "linux")]
mod syscalls;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io};

use crate::base::locale::{Complaint, say};
#[cfg(target_os = "linux")]
use linux::Rules as SystemRules;
#[cfg(target_os = "macos")]
use macos::Profile as SystemRules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confinement {
    Confined,
    /// It has all the user's rights.
    Unconfined,
}

impl Confinement {
    /// For the user's own file, which is still run on a system that cannot confine it.
    pub fn where_possible() -> Self {
        if availability().is_ok() { Self::Confined } else { Self::Unconfined }
    }
}

/// Of the user's environment, which can hold passwords and tokens, only these are passed on.
const KEPT_VARIABLES: [&str; 12] = [
    "PATH",
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "LD_LIBRARY_PATH",
    "COMPILER_PATH",
    "GCC_EXEC_PREFIX",
    "SDKROOT",
    "DEVELOPER_DIR",
    "PYTHONHOME",
    "TZ",
];

/// The rules for one folder, which are worked out once for all its commands.
pub struct Sandbox {
    folder: PathBuf,
    rules: SystemRules,
}

impl Sandbox {
    /// Its commands can also read `toolchain`.
    pub fn new(folder: &Path, toolchain: &[PathBuf]) -> io::Result<Self> {
        let libraries = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let wanted = toolchain.iter().cloned().chain(env::split_paths(&libraries));
        let rules = SystemRules::new(folder, &without_the_user_s_files(wanted))?;
        Ok(Self { folder: folder.into(), rules })
    }

    /// `words` are the program's name and then its arguments.
    pub fn command(&self, words: &[OsString]) -> io::Result<Command> {
        let mut command = self.rules.command(words)?;
        command.env_clear().env("HOME", &self.folder);
        for name in KEPT_VARIABLES {
            if let Some(value) = env::var_os(name) {
                command.env(name, value);
            }
        }
        Ok(command)
    }
}

/// Those of `paths` that exist, less any that holds the user's own work, as a search path that names
/// `.` or the home folder does.
fn without_the_user_s_files(paths: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    let private = [env::home_dir(), env::current_dir().ok(), Some(env::temp_dir())];
    let private: Vec<_> = private.iter().flatten().flat_map(|path| path.canonicalize()).collect();
    let mut paths: Vec<_> = paths.flat_map(|path| path.canonicalize()).collect();
    paths.retain(|path| !private.iter().any(|folder| folder.starts_with(path)));
    paths.sort();
    paths.dedup();
    paths
}

/// Why this system cannot confine a program, if it cannot. It is tried: a confined shell must run,
/// and must fail to write outside its folder.
pub fn availability() -> io::Result<()> {
    let outside = tempfile::tempdir()?;
    let inside = tempfile::tempdir_in(&outside)?;
    let words = ["/bin/sh", "-c", "echo > kept; echo > ../escaped"].map(OsString::from);
    let mut shell = Sandbox::new(inside.path(), &[])?.command(&words)?;
    shell.current_dir(&inside).stdin(Stdio::null()).output()?;
    if inside.path().join("kept").exists() && !outside.path().join("escaped").exists() {
        return Ok(());
    }
    Err(Complaint(say!("a trial of its sandbox failed", "试用系统的沙箱时失败了")).into())
}

/// A system that has no way to confine, and so no rules.
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
enum SystemRules {}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
impl SystemRules {
    fn new(_: &Path, _: &[PathBuf]) -> io::Result<Self> {
        Err(Complaint(say!("only Linux and macOS can", "只有 Linux 和 macOS 支持")).into())
    }

    fn command(&self, _: &[OsString]) -> io::Result<Command> {
        match *self {}
    }
}
