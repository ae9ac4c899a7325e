//! The processes of this machine, as Linux's `/proc` tells them. Other systems tell none.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{Pid, getpid};

use super::usage::Usage;

const MAX_MEASURED: usize = 1000;

/// What the `stat` file of a process, or of one of its threads, says.
struct Stat {
    /// It is running, ready to run, or waiting for a disk.
    is_runnable: bool,
    group: Option<Pid>,
    /// Its own, and that of its children that have ended.
    cpu_time: Duration,
    resident_bytes: u64,
}

/// What `leader` and all that it started have used. `None` if it cannot be seen.
pub fn usage_of_group(leader: Pid) -> Option<Usage> {
    // One whose parent has ended is now our own child.
    let is_orphan =
        |&id: &Pid| id != leader && Stat::of(id).is_some_and(|it| it.group == Some(leader));
    let mut waiting: Vec<Pid> = children_of(getpid()).into_iter().filter(is_orphan).collect();
    waiting.push(leader);
    let mut usage = Usage::default();
    while let Some(id) = waiting.pop() {
        let Some(stat) = Stat::of(id) else { continue };
        usage.processes += 1;
        usage.cpu_time += stat.cpu_time;
        // The main thread may have ended, and then tells nothing of the memory that the others hold.
        let mut resident_bytes = 0;
        for thread in threads_of(id).filter_map(|folder| Stat::read(&folder)) {
            usage.is_runnable |= thread.is_runnable;
            resident_bytes = resident_bytes.max(thread.resident_bytes);
        }
        usage.resident_bytes += resident_bytes;
        // The count is past any limit by then, and they may multiply faster than they are read.
        if usage.processes < MAX_MEASURED {
            waiting.extend(children_of(id));
        }
    }
    (usage.processes > 0).then_some(usage)
}

/// Our children that were started with `setting`, such as `NAME=value`, in their environment.
pub fn children_with(setting: &str) -> Vec<Pid> {
    let mut children = children_of(getpid());
    children.retain(|id| {
        let environment = fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
        environment.split(|&byte| byte == 0).any(|entry| entry == setting.as_bytes())
    });
    children
}

fn children_of(parent: Pid) -> Vec<Pid> {
    let mut children = Vec::new();
    for thread in threads_of(parent) {
        let ids = fs::read_to_string(thread.join("children")).unwrap_or_default();
        children.extend(ids.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)));
    }
    children
}

/// The folder of each.
fn threads_of(id: Pid) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

impl Stat {
    fn of(id: Pid) -> Option<Self> {
        Self::read(Path::new(&format!("/proc/{id}")))
    }

    fn read(folder: &Path) -> Option<Self> {
        let bytes = fs::read(folder.join("stat")).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        // The second field is a name in brackets, which can hold anything.
        let fields: Vec<&str> = text.rsplit_once(") ")?.1.split(' ').collect();
        // Fields are numbered as in `man proc_pid_stat`.
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks = field(14)? + field(15)? + field(16)? + field(17)?;
        Some(Self {
            is_runnable: matches!(fields[0], "R" | "D"),
            group: Pid::from_raw(field(5)?.try_into().ok()?),
            cpu_time: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
            resident_bytes: field(24)? * page_size() as u64,
        })
    }
}
