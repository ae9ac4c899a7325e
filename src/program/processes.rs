//! The processes of this machine, as Linux's `/proc` tells them. Other systems tell none.

use std::path::Path;
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::Pid;

pub struct Process {
    pub id: Pid,
    pub parent: Option<Pid>,
    pub group: Option<Pid>,
    pub own_time: Duration,
    /// The CPU time of its children that have ended.
    pub time_of_children: Duration,
    pub resident_bytes: u64,
}

pub fn all() -> impl Iterator<Item = Process> {
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    let numbered = entries.filter(|entry| entry.file_name().as_encoded_bytes()[0].is_ascii_digit());
    numbered.filter_map(|entry| read(&entry.path()))
}

pub fn this() -> Option<Process> {
    read(Path::new("/proc/self"))
}

fn read(folder: &Path) -> Option<Process> {
    let stat = std::fs::read(folder.join("stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // The second field is a name in brackets, which can hold anything.
    let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
    // Fields are numbered as in `man proc_pid_stat`.
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let id = |number| Pid::from_raw(field(number)?.try_into().ok()?);
    let time = |ticks: u64| Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
    Some(Process {
        id: Pid::from_raw(stat.split_once(' ')?.0.parse().ok()?)?,
        parent: id(4),
        group: id(5),
        own_time: time(field(14)? + field(15)?),
        time_of_children: time(field(16)? + field(17)?),
        resident_bytes: field(24)? * page_size() as u64,
    })
}
