//! Confinement on Linux, which needs no root: Landlock for files, and seccomp for the rest.
//!
//! | Landlock's ABI | Linux | adds | before it |
//! |---|---|---|---|
//! | 1 | 5.13 | opening, making and removing files; tracing | nothing can be confined |
//! | 2 | 5.19 | moving a file to another folder | that always fails |
//! | 3 | 6.2 | truncating | seccomp allows it only on a file that is open for writing |
//! | 6 | 6.12 | signals | seccomp lets the first process signal only itself and its group |
//!
//! No ABI covers a file's mode, owner or times, or every kind of socket, so seccomp always does.

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};

use super::syscalls::Filter;
use crate::base::locale::{Complaint, say};

/// Not all of `/usr` or `/opt`, where people keep their work too.
const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
const SYSTEM_PARTS: [&str; 8] =
    ["bin", "sbin", "include", "lib", "lib32", "lib64", "libexec", "share"];
const SYSTEM_FILES: [&str; 10] = [
    "/nix/store",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
    "/sys/kernel/mm",
];
/// The beginnings of the names in `/etc` that the loader, Java, Python and Clang read.
const SETTINGS: [&str; 8] =
    ["ld.so", "ld-musl", "java", "crypto-policies", "python", "clang", "localtime", "timezone"];

pub struct Rules {
    files: RulesetCreated,
    calls: Filter,
}

impl Rules {
    pub fn new(folder: &Path, toolchain: &[PathBuf]) -> io::Result<Self> {
        let newest_first = [ABI::V6, ABI::V3, ABI::V2, ABI::V1];
        let abi = newest_first.into_iter().find(|&abi| ruleset(abi).is_ok()).ok_or_else(|| {
            Complaint(say!(
                "Landlock is off, or Linux is older than 5.13",
                "Landlock 没有启用，或者 Linux 低于 5.13"
            ))
        })?;
        Self::under(abi, folder, toolchain)
    }

    fn under(abi: ABI, folder: &Path, toolchain: &[PathBuf]) -> io::Result<Self> {
        let files = file_rules(abi, folder, toolchain).map_err(io::Error::other)?;
        let calls = Filter::new(abi).map_err(|why| {
            Complaint(say!("seccomp cannot be used: {why}", "无法使用 seccomp：{why}"))
        })?;
        Ok(Self { files, calls })
    }

    #[allow(unsafe_code)]
    pub fn command(&self, words: &[OsString]) -> io::Result<Command> {
        let mut files = Some(self.files.try_clone()?);
        let mut calls = self.calls.clone();
        let confine = move || {
            give_up_root()?;
            close_inherited_files()?;
            files.take().and_then(restrict).ok_or_else(io::Error::last_os_error)?;
            calls.apply()
        };
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        // SAFETY: between `fork` and `exec` this only makes system calls, with rules and filters that
        // were built beforehand. It neither allocates nor locks.
        unsafe { command.pre_exec(confine) };
        Ok(command)
    }
}

/// One that forbids all that `abi` can. It is an error if the kernel is older than that.
fn ruleset(abi: ABI) -> Result<RulesetCreated, RulesetError> {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let mut ruleset = strict.handle_access(AccessFs::from_all(abi))?;
    if abi >= ABI::V6 {
        ruleset = ruleset.scope(Scope::Signal | Scope::AbstractUnixSocket)?;
    }
    ruleset.create()
}

fn file_rules(
    abi: ABI,
    folder: &Path,
    toolchain: &[PathBuf],
) -> Result<RulesetCreated, RulesetError> {
    // We open files in the folder too. A link or a pipe there could mislead us, or hold us up.
    let special_files = AccessFs::MakeSym
        | AccessFs::MakeFifo
        | AccessFs::MakeSock
        | AccessFs::MakeChar
        | AccessFs::MakeBlock;
    let own = AccessFs::from_all(abi) & !special_files;
    let read = AccessFs::from_read(abi);
    ruleset(abi)?
        .add_rules(path_beneath_rules([folder, "/dev/null".as_ref()], own))?
        .add_rules(path_beneath_rules(system_paths(), read))?
        .add_rules(path_beneath_rules(toolchain, read))
}

fn system_paths() -> Vec<PathBuf> {
    let mut paths = Vec::from(SYSTEM_FILES.map(PathBuf::from));
    for prefix in SYSTEM_PREFIXES {
        paths.extend(SYSTEM_PARTS.map(|part| Path::new(prefix).join(part)));
    }
    for entry in fs::read_dir("/etc").into_iter().flatten().flatten() {
        let name = entry.file_name();
        if SETTINGS.iter().any(|start| name.as_encoded_bytes().starts_with(start.as_bytes())) {
            paths.push(entry.path());
        }
    }
    paths
}

/// The C library and the JVM read `/proc/self`, which only the child can open as its own.
fn restrict(mut rules: RulesetCreated) -> Option<()> {
    if let Ok(own) = PathFd::new("/proc/self") {
        rules =
            rules.add_rule(PathBeneath::new(own, AccessFs::ReadFile | AccessFs::ReadDir)).ok()?;
    }
    rules.restrict_self().ok().map(drop)
}

/// In a container everyone is root. The one power that is kept, to pass a file's mode, lets root use
/// a toolchain in a user's home, and Landlock still has the last word on it.
fn give_up_root() -> io::Result<()> {
    let mut sets = capabilities(None)?;
    sets.effective &= CapabilitySet::DAC_OVERRIDE;
    sets.permitted &= CapabilitySet::DAC_OVERRIDE;
    sets.inheritable = CapabilitySet::empty();
    Ok(set_capabilities(None, sets)?)
}

/// Landlock does not cover what is open already, such as a file that the shell gave us as `3>log`.
#[allow(unsafe_code)]
fn close_inherited_files() -> io::Result<()> {
    // SAFETY: this takes no pointer, and only marks descriptors to be closed at `exec`.
    let result =
        unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
    if result == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The older ABIs are tried on a newer kernel too, as most people's kernels have one of them.
    #[test]
    fn each_abi_keeps_a_shell_from_files_and_processes_that_are_not_its_own() {
        let abis = [ABI::V1, ABI::V2, ABI::V3, ABI::V6];
        for abi in abis.into_iter().filter(|&abi| ruleset(abi).is_ok()) {
            let outside = tempfile::tempdir().unwrap();
            let folder = tempfile::tempdir().unwrap();
            let tool = outside.path().join("tool");
            fs::write(&tool, "whole").unwrap();
            fs::write(outside.path().join("secret"), "hidden").unwrap();
            let before = fs::metadata(&tool).unwrap();
            let mut bystander = Command::new("sleep").arg("60").spawn().unwrap();

            let script = r#"cat "$0/tool" "$0/secret"; echo > "$0/new"; rm -f "$0/tool"
                chmod 777 "$0/tool"; touch -d 2001-01-01 "$0/tool"; ln -s "$0/tool" link
                perl -e 'truncate $ARGV[0], 0; use Fcntl; sysopen F, $ARGV[0], O_TRUNC' "$0/tool"
                kill $1; echo first > own; echo " own" > own; cat own; kill -0 $$ && echo self"#;
            let id = bystander.id().to_string();
            let words = ["/bin/sh", "-c", script, outside.path().to_str().unwrap(), &id];
            let rules = Rules::under(abi, folder.path(), std::slice::from_ref(&tool)).unwrap();
            let mut shell = rules.command(&words.map(OsString::from)).unwrap();
            let output = shell.current_dir(&folder).output().unwrap();

            assert_eq!(output.stdout, b"whole own\nself\n", "{abi:?} {output:?}");
            assert_eq!(fs::read(&tool).unwrap(), b"whole", "{abi:?}");
            let after = fs::metadata(&tool).unwrap();
            assert_eq!(after.permissions(), before.permissions());
            assert_eq!(after.modified().unwrap(), before.modified().unwrap());
            assert!(!outside.path().join("new").exists() && !folder.path().join("link").exists());
            assert!(bystander.try_wait().unwrap().is_none(), "{abi:?}");
            bystander.kill().unwrap();
            bystander.wait().unwrap();
        }
    }
}
