//! Confinement on macOS, by `sandbox-exec`. It has not been run there.
//!
//! The profile begins by denying everything, so a rule that is missing stops a program and never
//! frees it. A profile that the system rejects fails the trial in [`availability`](super::availability).

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Not all of `/System`, under which the users' disk is mounted too.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow file-read* file-map-executable
  (literal "/") (literal "/dev/zero") (literal "/dev/random") (literal "/dev/urandom")
  (subpath "/dev/fd") (subpath "/bin") (subpath "/usr/bin") (subpath "/usr/lib")
  (subpath "/usr/libexec") (subpath "/usr/share") (subpath "/System/Library")
  (subpath "/System/Cryptexes") (subpath "/System/Volumes/Preboot/Cryptexes")
  (subpath "/Library/Apple") (subpath "/Library/Developer") (subpath "/Applications/Xcode.app")
  (subpath "/private/var/db/dyld") (subpath "/private/var/db/timezone")
  (subpath "/private/var/select") (subpath "/opt/homebrew/Cellar") (subpath "/usr/local/Cellar"))
(allow file-read* file-write-data (literal "/dev/null"))
(allow file-read* file-write* file-map-executable (subpath (param "FOLDER")))
(deny file-write-create (vnode-type SYMLINK) (vnode-type FIFO))
(deny file-link)
"#;

/// The arguments of `sandbox-exec` that come before the command.
pub struct Profile(Vec<OsString>);

impl Profile {
    /// Paths are passed as parameters, so no name can be read as part of the profile.
    pub fn new(folder: &Path, toolchain: &[PathBuf]) -> io::Result<Self> {
        let mut arguments = Vec::new();
        let mut define = |name: &str, path: &Path| {
            let mut definition = OsString::from(format!("{name}="));
            definition.push(path);
            arguments.extend(["-D".into(), definition]);
        };
        // The sandbox compares real paths, and `/tmp` and `/var` are links.
        define("FOLDER", &folder.canonicalize()?);
        let mut profile = String::from(PROFILE);
        for (number, path) in toolchain.iter().enumerate() {
            let name = format!("TOOL{number}");
            define(&name, path);
            profile +=
                &format!("(allow file-read* file-map-executable (subpath (param {name:?})))\n");
        }
        arguments.extend(["-p".into(), profile.into()]);
        Ok(Self(arguments))
    }

    pub fn command(&self, words: &[OsString]) -> io::Result<Command> {
        let mut command = Command::new("/usr/bin/sandbox-exec");
        command.args(&self.0).args(words);
        Ok(command)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_never_becomes_part_of_the_profile() {
        let hostile = r#"/a")) (allow default) ;"#;
        let profile = Profile::new(&std::env::temp_dir(), &[hostile.into()]).unwrap();
        let command = profile.command(&["./main".into()]).unwrap();
        let arguments = Vec::from_iter(command.get_args().map(|it| it.to_str().unwrap()));
        let [_, _, "-D", tool, "-p", profile, "./main"] = arguments[..] else {
            panic!("{arguments:?}")
        };
        assert_eq!(tool, format!("TOOL0={hostile}"));
        assert!(profile.contains(r#"(param "TOOL0")"#) && !profile.contains("allow default"));
    }
}
