//! The learner's own program, which a lesson judges each time that it is saved.

use crate::app::modes::{Debugging, Mode};
use crate::app::{Assignment, Effect, FirstJudged, Judged, News, Transition, Workspace};
use crate::judge::Chosen;
use crate::text::lesson::{self as words, Work};
use crate::text::starter;

pub struct Exercise {
    /// The page that it is on.
    pub page: usize,
    problem: Chosen,
    /// `None` until there is a file.
    pub file: Option<String>,
    pub work: Work,
    pub assignment: Option<Assignment>,
    /// How often the learner has asked for it to be judged.
    requests: usize,
    /// The failing run, while it is on show.
    pub debugging: Option<Debugging>,
}

impl Exercise {
    pub fn new(page: usize, problem: Chosen) -> Self {
        let work = Work::NotBegun;
        Self { page, problem, file: None, work, assignment: None, requests: 0, debugging: None }
    }

    pub fn save_starter(&self, workspace: &mut Workspace) {
        let display = &workspace.display;
        let (name, text) = starter::file(&self.problem, display.language, display.locale);
        workspace.request(Effect::Create { name, text });
    }

    /// With no file yet, it looks for one that was begun on another day.
    pub fn judge_now(&mut self, workspace: &Workspace) {
        let display = &workspace.display;
        self.requests += 1;
        match self.file.clone() {
            Some(name) => self.assign(name, FirstJudged::Now(self.requests), workspace),
            None => {
                let (name, _) = starter::file(&self.problem, display.language, display.locale);
                self.assign(name, FirstJudged::Latest(self.requests), workspace);
            }
        }
    }

    fn assign(&mut self, name: String, first: FirstJudged, workspace: &Workspace) {
        let problem = self.problem.clone();
        let is_unconfined = workspace.is_unconfined;
        self.assignment = Some(Assignment { name, problem, first, is_unconfined });
    }

    /// Whether the failing run was on show.
    pub fn stop_debugging(&mut self, workspace: &mut Workspace) -> bool {
        workspace.trials = None;
        workspace.request(Effect::StopExperiments);
        self.debugging.take().is_some()
    }

    pub fn receive(&mut self, news: News, workspace: &mut Workspace) -> Transition {
        match news {
            News::Created(Ok(name)) => {
                self.assign(name.clone(), FirstJudged::WhenSaved, workspace);
                self.file = Some(name);
                self.work = Work::Begun;
            }
            News::Created(Err(error)) => self.work = Work::NotSaved((&error).into()),
            News::Judging(name) => {
                self.file = Some(name);
                self.work = Work::Judging;
            }
            News::Judged(Judged::Accepted) => self.work = Work::Accepted,
            News::Judged(Judged::NotRun(why)) => self.work = Work::NotRun(why),
            News::Judged(Judged::Failed(diagnosis)) => {
                self.work = Work::Failed(words::failure(&diagnosis));
                self.debugging = Some(Debugging::begin(*diagnosis, workspace));
                workspace.notice.get_or_insert(words::FIX_AND_SAVE.into());
            }
            other => {
                if let Some(debugging) = &mut self.debugging {
                    return debugging.receive(other, workspace);
                }
            }
        }
        Transition::Stay
    }
}
