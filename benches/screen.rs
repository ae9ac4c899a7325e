//! The visualizer as a user feels it: the real program in a pseudo-terminal of 200×60. Each
//! figure stands beside that of `cat`, which shows what the pseudo-terminal itself costs.

#[path = "../tests/common/mod.rs"]
mod common;

use std::time::{Duration, Instant};

use common::PROGRAM;
use common::pty::Pty;

const LAST_EVENT: u64 = 2 * 31_811_177 + 2;
const LONG_WAY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/mazes/long-way.txt");

/// Each mode, panel, dialog and rule, entered and left.
const MANY_KEYS: &str =
    "jkC\t\t\t\t\txxzzlh445l6lhjkh56cllhcy11d\rt\rwwppelxurue/\x1bm\x1bo\x1b?\x1bnv aa";

fn spawn(argv: &[&str]) -> Pty {
    Pty::spawn(argv, 200, 60)
}

/// The median and the worst, in milliseconds.
fn spread(times: impl Iterator<Item = Duration>) -> (f64, f64) {
    let mut times: Vec<f64> = times.map(|time| time.as_secs_f64() * 1e3).collect();
    times.sort_by(f64::total_cmp);
    (times[times.len() / 2], times[times.len() - 1])
}

fn report(what: &str, (median, worst): (f64, f64), (baseline, _): (f64, f64)) {
    let ratio = median / baseline;
    println!("{what}: median {median:.2} ms, worst {worst:.2} ms, {ratio:.0} times cat");
}

fn time_to_show(argv: &[&str], text: &str) -> Duration {
    let began = Instant::now();
    spawn(argv).expect(text) - began
}

fn time_keys(pty: &mut Pty, keys: &str, text: &str) -> Duration {
    let began = Instant::now();
    pty.press(keys);
    pty.expect(text) - began
}

/// The timeline's words for an event. They come near the end of a frame.
fn at_event(event: u64) -> String {
    let digits = event.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("event {} of", groups.join(","))
}

/// Resident megabytes and clock ticks of CPU, where Linux tells them.
fn usage(pty: &Pty) -> Option<(f64, u64)> {
    let read = |name| std::fs::read_to_string(format!("/proc/{}/{name}", pty.pid())).ok();
    let (status, stat) = (read("status")?, read("stat")?);
    let kilobytes: f64 = status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse().ok()?;
    let ticks = stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().ok());
    Some((kilobytes / 1e3, ticks.sum::<Option<u64>>()?))
}

fn main() {
    let launch = spread((0..30).map(|_| time_to_show(&["cat", LONG_WAY], "0 0 0")));
    let chinese = [PROGRAM, "--lang", "zh"];
    report(
        "first frame, in Chinese",
        spread((0..30).map(|_| time_to_show(&chinese, "q 退出"))),
        launch,
    );
    report("first frame", spread((0..30).map(|_| time_to_show(&[PROGRAM], "q quit"))), launch);

    let mut cat = spawn(&["sh", "-c", "stty -echo; echo ready; exec cat"]);
    cat.expect("ready");
    let echo =
        spread((0..100).map(|n| time_keys(&mut cat, &format!("<{n}>\n"), &format!("<{n}>"))));

    let mut pty = spawn(&[PROGRAM, LONG_WAY, "--prune", "none"]);
    pty.expect("q quit");
    let at_start = usage(&pty);
    let run = time_keys(&mut pty, "\x1b[F", &at_event(LAST_EVENT));
    println!("End, through 31,811,177 visits: {run:.2?}");
    let back = (1..1000).map(|back| time_keys(&mut pty, "h", &at_event(LAST_EVENT - back)));
    report("an event back at the end", spread(back), echo);
    let far = (1..100).map(|n| n * 39_320_017 % LAST_EVENT);
    let seeks = far.map(|event| time_keys(&mut pty, &format!("g{event}\r"), &at_event(event)));
    report("seek", spread(seeks), echo);
    time_keys(&mut pty, "\x1b[H", &at_event(1));
    report(
        "an event",
        spread((2..100).map(|event| time_keys(&mut pty, "l", &at_event(event)))),
        echo,
    );

    let at_end = usage(&pty);
    std::thread::sleep(Duration::from_secs(2));
    if let (Some(start), Some(end), Some(later), Some(cat)) =
        (at_start, at_end, usage(&pty), usage(&cat))
    {
        let (start, ratio) = (start.0, end.0 / cat.0);
        println!(
            "resident: {start:.1} MB at the start, {:.1} MB after all that, {ratio:.1} times cat",
            end.0
        );
        println!("CPU in 2 s of pause: {} ticks", later.1 - end.1);
    }

    let largest = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&largest, common::open(1000, 1000, 5000).to_string()).unwrap();
    let mut pty = spawn(&[PROGRAM, largest.path().to_str().unwrap(), "--at", "3000"]);
    pty.expect("event 3,000");
    let steps = (1..100).map(|n| time_keys(&mut pty, "l", &format!("event 3,{n:03}")));
    report("an event in a 1000x1000 maze", spread(steps), echo);

    let mut times = Vec::new();
    for key in MANY_KEYS.chars() {
        pty.settle();
        let began = Instant::now();
        pty.press(&key.to_string());
        times.push((pty.next_output() - began, key));
    }
    report("any key in a 1000x1000 maze", spread(times.iter().map(|time| time.0)), echo);
    times.sort();
    println!("the slowest: {:.0?}", &times[times.len() - 3..]);
}
