//! The processes of this machine, as Linux's `/proc` tells them. Other systems tell none.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::Pid;

use super::usage::Usage;

/// What the `stat` file of a process, or of one of its threads, says.
struct Stat {
    /// It is running, ready to run, or waiting for a disk.
    is_runnable: bool,
    group: Option<Pid>,
    /// Its own, and that of its children that have ended.
    cpu_time: Duration,
    resident_bytes: u64,
}

/// `None` if no process of `group` can be seen.
pub fn usage_of_group(group: Pid) -> Option<Usage> {
    let mut usage = Usage::default();
    for (_, folder) in numbered_folders(Path::new("/proc")) {
        let Some(stat) = Stat::read(&folder).filter(|stat| stat.group == Some(group)) else {
            continue;
        };
        usage.processes += 1;
        usage.cpu_time += stat.cpu_time;
        // The main thread may have ended, and then tells nothing of the memory that the others hold.
        let threads = numbered_folders(&folder.join("task"));
        let mut resident_bytes = 0;
        for thread in threads.filter_map(|(_, folder)| Stat::read(&folder)) {
            usage.is_runnable |= thread.is_runnable;
            resident_bytes = resident_bytes.max(thread.resident_bytes);
        }
        usage.resident_bytes += resident_bytes;
    }
    (usage.processes > 0).then_some(usage)
}

/// The processes that were started with `setting`, such as `NAME=value`, in their environment.
pub fn with_variable(setting: &str) -> Vec<Pid> {
    let has_setting = |folder: &Path| {
        let environment = fs::read(folder.join("environ")).unwrap_or_default();
        environment.split(|&byte| byte == 0).any(|entry| entry == setting.as_bytes())
    };
    let processes = numbered_folders(Path::new("/proc"));
    processes.filter(|(_, folder)| has_setting(folder)).map(|(id, _)| id).collect()
}

fn numbered_folders(parent: &Path) -> impl Iterator<Item = (Pid, PathBuf)> + use<> {
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    entries.filter_map(|entry| {
        let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        Some((id, entry.path()))
    })
}

impl Stat {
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
