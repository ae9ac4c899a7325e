//! Solving on every core, with the answers in input order.
//!
//! Most cases take less time than handing them to a thread would, so each is first tried on the
//! spot. The threads start when one turns out to be hard.

use std::collections::VecDeque;
use std::io::{self, BufWriter, Stdout, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Condvar, Mutex, PoisonError, RwLock};
use std::thread;
use std::time::Duration;

use super::{Args, Finding};
use crate::base::sync::lock;
use crate::cli::progress::Progress;
use crate::maze::Puzzle;
use crate::solve::{GaveUp, Limits};
use crate::text::commands::progress;

const ON_THE_SPOT: Duration = Duration::from_millis(1);
/// How many answers may wait behind a hard case. This keeps memory flat.
const MAX_WAITING: usize = 1024;

pub struct Pool<'a> {
    args: &'a Args,
    limits: Limits,
    queue: Mutex<Queue>,
    has_room: Condvar,
    /// Read by a thread that keeps to its share of the memory; written by one that needs it all.
    memory: RwLock<()>,
}

struct Queue {
    out: BufWriter<Stdout>,
    /// The cases that have not been printed, in order, each with its answer once that is known.
    waiting: VecDeque<(usize, Option<Finding>)>,
    progress: Option<Progress>,
    gave_up: bool,
    error: Option<io::Error>,
}

impl<'a> Pool<'a> {
    pub fn new(args: &'a Args) -> Self {
        let out = BufWriter::new(io::stdout());
        let queue = Queue { out, waiting: [].into(), progress: None, gave_up: false, error: None };
        let queue = Mutex::new(queue);
        let limits = args.limits.limits();
        Self { args, limits, queue, has_room: Condvar::new(), memory: RwLock::new(()) }
    }

    /// Calls `feed` with a function that takes cases, and returns once all are answered.
    pub fn run<T>(
        &self,
        feed: impl FnOnce(&mut dyn FnMut(usize, Puzzle) -> io::Result<()>) -> T,
    ) -> T {
        let (sender, receiver) = mpsc::sync_channel(1);
        let receiver = &Mutex::new(receiver);
        let brief = self.limits.clone().with_time(ON_THE_SPOT.min(self.limits.time));
        thread::scope(move |scope| {
            let mut has_threads = false;
            feed(&mut move |case, puzzle| {
                let answer = self.args.find(&puzzle, &brief);
                let is_hard = answer.is_err();
                self.enqueue(case, Some(answer).filter(|_| !is_hard))?;
                if is_hard && !std::mem::replace(&mut has_threads, true) {
                    let threads = thread::available_parallelism().map_or(1, usize::from);
                    for _ in 0..threads {
                        scope.spawn(move || self.work(receiver, threads));
                    }
                }
                if is_hard { sender.send((case, puzzle)).map_err(io::Error::other) } else { Ok(()) }
            })
        })
    }

    pub fn flush(&self) {
        let _ = lock(&self.queue).out.flush();
    }

    /// Whether any case was given up.
    pub fn finish(&self) -> io::Result<bool> {
        let mut queue = lock(&self.queue);
        queue.error.take().map_or_else(|| queue.out.flush(), Err).map(|()| queue.gave_up)
    }

    fn enqueue(&self, case: usize, answer: Option<Finding>) -> io::Result<()> {
        let is_full = |queue: &mut Queue| queue.waiting.len() >= MAX_WAITING;
        let waited = self.has_room.wait_while(lock(&self.queue), is_full);
        let mut queue = waited.unwrap_or_else(PoisonError::into_inner);
        queue.waiting.push_back((case, answer));
        self.print_ready(&mut queue);
        queue.error.as_ref().map_or(Ok(()), |error| Err(error.kind().into()))
    }

    fn work(&self, cases: &Mutex<Receiver<(usize, Puzzle)>>, threads: usize) {
        let share = self.limits.clone().with_memory(self.limits.memory / threads);
        let next = || lock(cases).recv();
        while let Ok((case, puzzle)) = next() {
            let shared = self.memory.read();
            let began = std::time::Instant::now();
            let mut answer = self.args.find(&puzzle, &share);
            let time_left = self.limits.time.saturating_sub(began.elapsed());
            drop(shared);
            if matches!(answer, Err(GaveUp::Memory)) && threads > 1 {
                let _alone = self.memory.write();
                answer = self.args.find(&puzzle, &self.limits.clone().with_time(time_left));
            }
            let mut queue = lock(&self.queue);
            let place = case - queue.waiting[0].0;
            queue.waiting[place].1 = Some(answer);
            self.print_ready(&mut queue);
            let _ = queue.out.flush();
            self.has_room.notify_one();
        }
    }

    fn print_ready(&self, queue: &mut Queue) {
        while let Some((_, Some(_))) = queue.waiting.front()
            && let Some((case, Some(answer))) = queue.waiting.pop_front()
        {
            queue.progress = None;
            queue.gave_up |= answer.is_err();
            if let Err(error) = self.args.print(&mut queue.out, case, &answer) {
                queue.error.get_or_insert(error);
            }
        }
        if let (Some((case, _)), None) = (queue.waiting.front(), &queue.progress) {
            let _ = queue.out.flush();
            queue.progress = Some(Progress::spinner(progress::of_case(progress::SOLVING, *case)));
        }
    }
}
