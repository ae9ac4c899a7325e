//! What the app asks of the world outside, and what comes back.

use std::path::PathBuf;

use crate::base::locale::Text;
use crate::diagnose::Request;
use crate::diagnose::maze::Diagnosis;
use crate::judge::Chosen;
use crate::lesson::Tick;
use crate::maze::{Maze, Puzzle};
use crate::solve::{Answer, Counts, GaveUp};

/// Work that the app cannot do itself, since it has no I/O and no threads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Quit,
    Suspend,
    Read(PathBuf, Purpose),
    List(PathBuf),
    /// Writes `bytes`, unless the file no longer holds `old`; `None` is no file.
    Write {
        path: PathBuf,
        old: Option<Vec<u8>>,
        bytes: Vec<u8>,
    },
    /// Writes a new file in the current folder, under this name or the first like it that is free.
    Create {
        name: String,
        text: String,
    },
    /// Remembers how far the learner has got with this lesson.
    Tick(&'static str, Tick),
    /// Judges this file each time that it is saved, and no longer any other.
    Judge(Option<Assignment>),
    /// Each of these two replaces any earlier request of its kind.
    Solve(Puzzle),
    Count(Maze),
    /// Runs the learner's program that is being debugged.
    Record(Request),
    /// Tries small changes to that program, if it fails, until they are stopped.
    Experiment,
    StopExperiments,
}

/// A file in the current folder, which the learner is writing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    pub name: String,
    pub problem: Chosen,
    pub first: FirstJudged,
    pub is_unconfined: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstJudged {
    WhenSaved,
    /// The number tells this request from the one before.
    Now(usize),
    /// At once. The file is whichever of `a.py`, `a2.py` and so on was saved last.
    Latest(usize),
}

/// What became of a file that was saved.
pub enum Judged {
    Accepted,
    Failed(Box<Diagnosis>),
    /// It could not be run, for this reason.
    NotRun(Text),
}

/// Why a file is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    Preview,
    Open,
    Reload,
    /// This text was pasted, and is no maze, so it may be the file's path.
    Pasted(String),
    /// To see what a save would overwrite. If that is the open file `own` under another name, the
    /// reply has `own` as its path.
    Save {
        own: Option<PathBuf>,
    },
}

/// The outcome of an [`Effect`].
pub enum Reply {
    Read(PathBuf, Purpose, std::io::Result<Vec<u8>>),
    Listed(PathBuf, std::io::Result<Vec<Entry>>),
    Written(std::io::Result<()>),
    /// Nothing was written, because the file now holds this.
    Changed(std::io::Result<Vec<u8>>),
    Solved(Puzzle, Answer),
    Counted(Maze, Result<Counts, GaveUp>),
    Program(News),
}

/// A reply about a learner's program. It is for the mode, which may no longer want it.
pub enum News {
    /// Its file has been made, with this name.
    Created(std::io::Result<String>),
    /// The file of this name has been saved.
    Judging(String),
    Judged(Judged),
    /// Or why not, in a sentence.
    Recorded(Result<Box<Diagnosis>, Text>),
    /// So many variants have been run. `None` once no more will be.
    Trying(Option<usize>),
    /// The run on show, with what the experiments found.
    Tested(Box<Diagnosis>),
}

/// Something in a folder. Folders sort first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    Folder(PathBuf),
    File(PathBuf),
}
