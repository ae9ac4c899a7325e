//! Which direction each part of a search tries.
//!
//! A search has either a loop over the directions, or a call written out for each. A *way* is one
//! turn of that loop, or one of those calls. If the second turn has always stepped right, then a
//! second turn that made no call must have refused a step to the right.

use std::collections::HashMap;

use super::Blame;
use crate::diagnose::maze::diagnosis::Diagnosis;
use crate::diagnose::maze::reading::CALLS_STUDIED;
use crate::maze::Point;
use crate::record::outline::{Kind, SiteId};

/// The change of row and column.
pub type Offset = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Way {
    /// A turn of the loop, counting from 0.
    Turn(usize),
    Call(SiteId),
}

/// The direction of each way that has made a call, or `None` if it has gone in several.
#[derive(Clone, Default)]
pub struct Ways(HashMap<Way, Option<Offset>>);

pub fn offset(from: Point, to: Point) -> Offset {
    (to.row.saturating_sub(from.row), to.col.saturating_sub(from.col))
}

impl Ways {
    pub fn learn(&mut self, diagnosis: &Diagnosis) {
        let Some(walk) = &diagnosis.walk else { return };
        let unknown = Self::default();
        let blame = Blame::new(diagnosis, &unknown);
        for call in
            (0..walk.points.len().min(CALLS_STUDIED)).filter(|&it| !diagnosis.is_stand_in(it))
        {
            let story = blame.story(Some(call));
            let turns = story.turns();
            for (index, ran) in story.history.lines.iter().enumerate() {
                let Some(child) = ran.call else { continue };
                let turn = turns.iter().position(|turn| turn.contains(&index));
                let way = turn.map_or(Way::Call(ran.site), Way::Turn);
                let seen = Some(offset(walk.points[call], walk.points[child]));
                self.0.entry(way).or_insert(seen).take_if(|known| Some(*known) != seen);
            }
        }
    }

    pub fn of(&self, way: Way) -> Option<Offset> {
        self.0.get(&way).copied().flatten()
    }

    pub fn is_unseen(&self, way: Way) -> bool {
        !self.0.contains_key(&way)
    }

    /// False if the loop goes through neighbours that were filtered or sorted before it.
    pub fn turns_are_directions(&self) -> bool {
        self.0.iter().all(|(way, offset)| offset.is_some() || matches!(way, Way::Call(_)))
    }

    pub fn has(&self, wanted: Offset) -> bool {
        self.0.values().any(|&offset| offset == Some(wanted))
    }
}

impl super::Story<'_> {
    /// The innermost loop round a call of the search.
    pub(super) fn search_loop(&self) -> Option<SiteId> {
        let outline = self.blame.outline;
        let callers = &self.blame.callers;
        let begins = |site: SiteId| self.indices().find(|&at| self.statement(at) == site);
        let loops = callers.iter().filter_map(|&call| {
            outline.guards(call).map(|(guard, _)| guard).find(|&it| outline[it].kind == Kind::Loop)
        });
        loops.filter(|&site| begins(site).is_some()).max_by_key(|&site| begins(site))
    }

    /// The lines of each turn of that loop.
    pub(super) fn turns(&self) -> Vec<std::ops::Range<usize>> {
        let Some(repeated) = self.search_loop() else { return Vec::new() };
        let begins =
            |&at: &usize| self.statement(at) == repeated && self.ran(at).outcome == Some(true);
        let is_in = |&at: &usize| {
            let site = self.ran(at).site;
            self.blame.outline.is_under(site, repeated)
                || self.blame.outline[site].function != self.blame.outline[repeated].function
        };
        let turn = |first: usize| {
            first..first + 1 + (first + 1..self.indices().end).take_while(is_in).count()
        };
        self.indices().filter(begins).map(turn).collect()
    }
}
