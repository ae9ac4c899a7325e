//! The system calls that a confined program may make.
//!
//! It is a list of what is allowed, so a call that a later kernel adds is refused too. The error is
//! "not implemented", on which libraries fall back to an older call.

use std::collections::BTreeMap;
use std::io;

use landlock::ABI;
#[allow(clippy::wildcard_imports)]
use libc::*;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Files. Landlock decides which.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_newfstatat,
    SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_getdents64,
    SYS_readlinkat, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat,
    SYS_renameat2, SYS_linkat, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_flock, SYS_umask,
    SYS_copy_file_range, SYS_splice, SYS_memfd_create,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier, SYS_get_mempolicy,
    // Threads and children. Without `setpgid` and `setsid`, they stay in the group that we end.
    SYS_clone, SYS_clone3, SYS_execve, SYS_execveat, SYS_exit, SYS_exit_group, SYS_wait4,
    SYS_waitid, SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield,
    SYS_prctl, SYS_ptrace,
    // Its own signals, and waiting.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    SYS_setitimer, SYS_getitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime,
    SYS_timer_delete,
    // Questions.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid,
    SYS_getgid, SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getpriority,
    SYS_getrusage, SYS_getrlimit, SYS_setrlimit, SYS_times, SYS_sysinfo, SYS_uname, SYS_getcpu,
    SYS_getrandom, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_sched_getaffinity,
    SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_max,
    SYS_sched_get_priority_min,
    // The two ends of a `socketpair`.
    SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_shutdown, SYS_getsockopt,
    SYS_getsockname,
];

/// Older forms of those, which only x86-64 has.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const ALLOWED_TOO: &[c_long] = &[
    SYS_arch_prctl, SYS_access, SYS_stat, SYS_lstat, SYS_readlink, SYS_getdents, SYS_creat,
    SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename, SYS_link, SYS_dup2, SYS_pipe, SYS_sendfile,
    SYS_fadvise64, SYS_fork, SYS_vfork, SYS_getpgrp, SYS_poll, SYS_select, SYS_epoll_create,
    SYS_epoll_wait, SYS_pause, SYS_alarm, SYS_time,
];
#[cfg(not(target_arch = "x86_64"))]
const ALLOWED_TOO: &[c_long] = &[];

/// Calls about a file's mode, owner, times and attributes, which Landlock cannot keep to one folder.
/// They succeed and do nothing, because a linker or a copy of a file makes them in passing.
#[rustfmt::skip]
const IGNORED: &[c_long] = &[
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat,
    SYS_listxattr, SYS_llistxattr, SYS_flistxattr,
    #[cfg(target_arch = "x86_64")] SYS_chmod,
];

/// Each with the place of its flags among the arguments.
const OPENING: &[(c_long, u8)] = &[
    (SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, 1),
];
/// Each has the target's id as its first argument.
const SIGNALLING: [c_long; 5] =
    [SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo];
/// It makes a file send signals to any process. The `libc` crate lacks it.
const F_SETOWN_EX: c_int = 15;

/// Stands in a filter for the child's id, which is not known until after the `fork`.
const OWN_ID: u32 = 0x7e57_ab1e;

/// For each call, the rules of which one must hold. With none, it always matches.
type Rules = BTreeMap<i64, Vec<SeccompRule>>;

#[derive(Clone)]
pub struct Filter(BpfProgram);

impl Filter {
    /// `abi` is that of Landlock, whose gaps the filter fills.
    pub fn new(abi: ABI) -> Result<Self, BackendError> {
        let compile = |rules, otherwise, on_match| -> Result<BpfProgram, BackendError> {
            let architecture = std::env::consts::ARCH.try_into()?;
            SeccompFilter::new(rules, otherwise, on_match, architecture)?.try_into()
        };
        let ignoring = compile(ignored()?, SeccompAction::Allow, SeccompAction::Errno(0))?;
        let refuse = SeccompAction::Errno(ENOSYS as u32);
        let allowing = compile(allowed(abi)?, refuse, SeccompAction::Allow)?;
        Ok(Self(chained(ignoring, allowing)))
    }

    /// Puts it on the calling process, for good. It does not allocate.
    pub fn apply(&mut self) -> io::Result<()> {
        for instruction in self.0.iter_mut().filter(|it| it.k == OWN_ID) {
            instruction.k = std::process::id();
        }
        seccompiler::apply_filter(&self.0).map_err(|_| io::Error::last_os_error())
    }
}

/// One program that does as `first` does, but asks `second` where that would allow. The kernel
/// compiles each filter for each run, so one is quicker than two.
fn chained(mut first: BpfProgram, second: BpfProgram) -> BpfProgram {
    for (to_the_end, instruction) in (0..).zip(first.iter_mut().rev()) {
        if instruction.code == (BPF_RET | BPF_K) as u16 && instruction.k == SECCOMP_RET_ALLOW {
            instruction.code = (BPF_JMP | BPF_JA) as u16;
            instruction.k = to_the_end;
        }
    }
    [first, second].concat()
}

fn allowed(abi: ABI) -> Result<Rules, BackendError> {
    use SeccompCmpOp::{Eq, MaskedEq, Ne};

    let mut rules = always(&[ALLOWED, ALLOWED_TOO].concat());
    let mut allow = |call: c_long, conditions: &[(u8, SeccompCmpOp, u32)]| {
        let condition = |(place, test, value): &(u8, SeccompCmpOp, u32)| {
            SeccompCondition::new(*place, SeccompCmpArgLen::Dword, test.clone(), (*value).into())
        };
        let conditions = conditions.iter().map(condition).collect::<Result<Vec<_>, _>>()?;
        let alternatives = rules.entry(call as _).or_default();
        if !conditions.is_empty() {
            alternatives.push(SeccompRule::new(conditions)?);
        }
        Ok::<_, BackendError>(())
    };

    // A pair of datagram sockets could send to any address.
    allow(SYS_socketpair, &[(0, Eq, AF_UNIX as u32), (1, MaskedEq(0xf), SOCK_STREAM as u32)])?;
    allow(SYS_prlimit64, &[(0, Eq, 0)])?;
    allow(SYS_fcntl, &[(1, Ne, F_SETOWN as u32), (1, Ne, F_SETOWN_EX as u32)])?;
    for request in [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX] {
        allow(SYS_ioctl, &[(1, Eq, request as u32)])?;
    }
    // `posix_spawn` sets its ids to what they are. With no capability, it can set no other.
    allow(SYS_setresuid, &[])?;
    allow(SYS_setresgid, &[])?;

    for &(call, flags) in OPENING {
        // Before ABI 3, opening a file for reading could still truncate it.
        allow(call, &[(flags, MaskedEq(O_TRUNC as u64), 0)])?;
        allow(call, &[(flags, MaskedEq(O_ACCMODE as u64), O_WRONLY as u32)])?;
        allow(call, &[(flags, MaskedEq(O_ACCMODE as u64), O_RDWR as u32)])?;
    }
    if abi >= ABI::V3 {
        allow(SYS_truncate, &[])?;
    }

    for call in SIGNALLING {
        if abi >= ABI::V6 {
            allow(call, &[])?;
        } else {
            allow(call, &[(0, Eq, OWN_ID)])?;
            allow(call, &[(0, Eq, 0)])?;
        }
    }
    Ok(rules)
}

fn ignored() -> Result<Rules, BackendError> {
    let mut rules = always(IGNORED);
    // With no times it means "touch", whose success says that the file exists. That is refused.
    let has_times = SeccompCondition::new(2, SeccompCmpArgLen::Qword, SeccompCmpOp::Ne, 0)?;
    let is_open = SeccompCondition::new(1, SeccompCmpArgLen::Qword, SeccompCmpOp::Eq, 0)?;
    let forms = vec![SeccompRule::new(vec![has_times])?, SeccompRule::new(vec![is_open])?];
    rules.insert(SYS_utimensat as _, forms);
    Ok(rules)
}

fn always(calls: &[c_long]) -> Rules {
    calls.iter().map(|&call| (call as _, Vec::new())).collect()
}
