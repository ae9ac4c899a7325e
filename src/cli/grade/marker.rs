//! Telling which problem a class has done, and marking one submission.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::base::locale::Text;
use crate::cli::Failure;
use crate::cli::check::exam::Exam;
use crate::cli::problem::problem_told_by;
use crate::diagnose::experiments::Watch;
use crate::judge::class::Submission;
use crate::judge::{Chosen, Verdict};
use crate::program::source::Source;
use crate::report::check::CheckRecord;
use crate::report::grade::GradeRow;
use crate::text::{problem as words, report};

/// The problem that most of the class's sources are for.
pub fn problem_of(submissions: &[Submission]) -> Result<Chosen, Failure> {
    let mut votes = BTreeMap::<String, (usize, Chosen)>::new();
    let mut not_told = None;
    for source in submissions.iter().filter_map(|submission| submission.source().ok()) {
        match problem_told_by(&source) {
            Ok(chosen) => votes.entry(chosen.name().into()).or_insert((0, chosen)).0 += 1,
            Err(why) => not_told = not_told.or(Some(why)),
        }
    }
    let most = votes.values().map(|&(count, _)| count).max();
    votes.retain(|_, (count, _)| Some(*count) == most);
    if votes.len() > 1 {
        return Err(Failure::Input(words::mixed_class(&Vec::from_iter(
            votes.keys().map(String::as_str),
        ))));
    }
    match (votes.pop_first(), not_told) {
        (Some((_, (_, chosen))), _) => Ok(chosen),
        (None, Some(why)) => Err(Failure::Input(why)),
        (None, None) => Ok(Chosen::Maze),
    }
}

pub struct Marker {
    pub exam: Exam,
    /// The teacher has named the problem, so each submission is taken to be for it.
    pub is_named: bool,
    pub fix_time: Duration,
}

impl Marker {
    pub fn grade(&self, submission: &Submission) -> GradeRow {
        let name = &submission.name;
        let mut source = match submission.source() {
            Ok(source) => source,
            Err(why) => return self.not_run(name, report::no_program(&why)),
        };
        if let Some(why) = self.objection_to(&source) {
            return GradeRow { mark: None, ..self.not_run(name, why) };
        }
        let program = match self.exam.build(&mut source) {
            Ok(program) => program,
            Err(record) if record.is_the_machine_s_fault => {
                return GradeRow { mark: None, ..self.unscored(name, *record) };
            }
            Err(record) => return self.unscored(name, *record),
        };
        let mut graded = self.exam.grade(program, &source);
        if let Ok((_, record)) = &mut graded {
            // The other cores have other submissions.
            if !self.fix_time.is_zero() {
                record.run_experiments(&Watch::new(self.fix_time, 1));
            }
        }
        match graded {
            Ok((score, record)) => GradeRow {
                right: score.right,
                mark: Some(score.mark),
                seconds: score.time.as_secs_f64(),
                ..self.unscored(name, record)
            },
            Err(why) => self.unscored(name, CheckRecord::not_run(&source.path, why)),
        }
    }

    /// Why it is not judged as a solution of the maze, which any whole program could be run as.
    fn objection_to(&self, source: &Source) -> Option<Text> {
        let class_s = Chosen::Maze.name();
        if self.is_named || self.exam.problem_name() != class_s {
            return None;
        }
        match problem_told_by(source) {
            Ok(Chosen::Maze) => None,
            Ok(other) => Some(words::for_another_problem(other.name(), class_s)),
            Err(_) => Some(words::not_for(class_s)),
        }
    }

    /// The row of a submission that was not run, for the reason in `detail`.
    fn not_run(&self, name: &str, detail: Text) -> GradeRow {
        self.unscored(
            name,
            CheckRecord { verdict: Verdict::NotRun, detail, ..CheckRecord::default() },
        )
    }

    pub fn unreached(&self, name: &str) -> GradeRow {
        GradeRow { was_reached: false, mark: None, ..self.not_run(name, report::UNREACHED.into()) }
    }

    fn unscored(&self, name: &str, record: CheckRecord) -> GradeRow {
        GradeRow {
            name: name.into(),
            cases: self.exam.case_count(),
            right: 0,
            mark: Some(0),
            seconds: 0.0,
            explanation: record.explanation(),
            record: CheckRecord { problem: self.exam.problem_name().into(), ..record },
            was_reached: true,
        }
    }
}
