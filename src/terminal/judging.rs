//! Judging a learner's file each time that it is saved.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use super::shared::{Deliver, SharedSession};
use crate::app::{Assignment, FirstJudged, Judged, News, Reply};
use crate::base::disk;
use crate::base::sync::lock;
use crate::diagnose::maze::{Diagnosis, Error, Options};
use crate::diagnose::{DebugSession, Input, Request};
use crate::judge::{Chosen, Verdict};
use crate::program::confine::Confinement;
use crate::program::source::Language;
use crate::search::gallery::GALLERY;
use crate::text;

const LOOK_EVERY: Duration = Duration::from_millis(100);
/// These two are the defaults of `tempter debug`.
const TIMEOUT: Duration = Duration::from_secs(2);
const FIX_TIME: Duration = Duration::from_secs(20);

/// When a file was saved, and its length. It has none while an editor is replacing it.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(name: &str) -> Stamp {
    let file = fs::metadata(name).ok().filter(fs::Metadata::is_file)?;
    Some((file.modified().ok()?, file.len()))
}

/// Goes on until `is_stopped`. A run that fails is left in `shared`, for the screen to work on.
pub fn start(
    assignment: Assignment,
    shared: SharedSession,
    deliver: Deliver,
    is_stopped: Arc<AtomicBool>,
) {
    let tell = move |news| deliver(Reply::Program(news));
    let latest = match assignment.first {
        FirstJudged::Latest(_) => disk::names_like(&assignment.name)
            .filter(|name| stamp(name).is_some())
            .max_by_key(|name| stamp(name)),
        _ => None,
    };
    let name = latest.unwrap_or(assignment.name.clone());
    // It is judged all the same, should it come to be.
    if stamp(&name).is_none() {
        tell(News::Judged(Judged::NotRun(text::lesson::no_file_yet(&name))));
    }
    let mut judged = if assignment.first == FirstJudged::WhenSaved { stamp(&name) } else { None };
    thread::spawn(move || {
        let is_wanted = || !is_stopped.load(Ordering::Relaxed);
        while is_wanted() {
            let saved = stamp(&name);
            thread::sleep(LOOK_EVERY);
            let is_being_written = stamp(&name) != saved;
            if saved.is_none() || saved == judged || is_being_written || !is_wanted() {
                continue;
            }
            judged = saved;
            tell(News::Judging(name.clone()));
            let run = run(&name, &assignment);
            // What was found out about an older text is of no use.
            if stamp(&name).is_some_and(|now| Some(now) != judged) || !is_wanted() {
                continue;
            }
            tell(News::Judged(match run {
                Ok((session, _)) if session.verdict == Some(Verdict::Accepted) => Judged::Accepted,
                Ok((session, diagnosis)) => {
                    *lock(&shared) = Some(session);
                    Judged::Failed(diagnosis.into())
                }
                Err(why) => Judged::NotRun(text::recording::error(&why, &name)),
            }));
        }
    });
}

fn run(name: &str, assignment: &Assignment) -> Result<(DebugSession, Diagnosis), Error> {
    let path = Path::new(name);
    let language = Language::of(path).expect("a starter is named for its language");
    let confinement = match assignment.is_unconfined {
        true => Confinement::Unconfined,
        false => Confinement::where_possible(),
    };
    let input = match &assignment.problem {
        Chosen::Maze => {
            Input::Failing { otherwise: GALLERY[0].document().puzzle(), for_the_maze: true }
        }
        Chosen::Other(problem) => Input::Problem { problem: problem.clone(), only: None },
    };
    let options = Options::with_timeout(TIMEOUT);
    let mut session = DebugSession::open(path, language, confinement, options, input)?;
    session.fix_time = FIX_TIME;
    let diagnosis = session.record(Request::First)?;
    Ok((session, diagnosis))
}
