//! The screen can play a run that is not our search, and that breaks every rule.

use super::*;
use crate::maze::Point;
use crate::playback::{Event, Run};
use crate::search::Reason;

/// A list of events in a maze of 2 rows and 3 columns with T = 3, and how many of them have happened.
#[derive(Clone)]
struct Script(Vec<Event>, usize);

impl Script {
    fn points(&self) -> Vec<Point> {
        let mut path = Vec::new();
        for event in &self.0[..self.1] {
            match *event {
                Event::Call { at, .. } => path.push(at),
                Event::Return { .. } => _ = path.pop(),
                _ => {}
            }
        }
        path
    }
}

impl Run for Script {
    fn grid(&self) -> Option<(usize, usize)> {
        Some((2, 3))
    }
    fn depth_limit(&self) -> usize {
        3
    }
    fn settings(&self) -> Settings {
        Settings::default()
    }
    fn forward(&mut self) -> Option<Event> {
        self.0.get(self.1).copied().inspect(|_| self.1 += 1)
    }
    fn back(&mut self) {
        self.1 -= 1;
    }
    fn last_event(&self) -> Event {
        self.0[self.1 - 1]
    }
    fn visits(&self) -> u64 {
        self.0[..self.1].iter().filter(|event| matches!(event, Event::Call { .. })).count() as u64
    }
    fn path_len(&self) -> usize {
        self.points().len()
    }
    fn point_at(&self, depth: usize) -> Point {
        self.points()[depth]
    }
    fn duplicate(&self) -> Box<dyn Run> {
        Box::new(self.clone())
    }
    fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
    fn batch(&self) -> u64 {
        100
    }
}

#[test]
fn a_path_may_leave_the_grid_jump_and_pass_t() {
    let points = [(0, 0), (-1, 0), (i32::MAX, i32::MIN), (1, 2), (1, 3)]
        .map(|(row, col)| Point { row, col });
    let path = points.into_iter().enumerate();
    let visits = path.clone().map(|(depth, at)| Event::Call { at, depth, is_probe: false });
    let returns =
        path.rev().map(|(depth, at)| Event::Return { at, depth, reason: Reason::DeadEnd });
    let events = [Event::Start]
        .into_iter()
        .chain(visits)
        .chain(returns)
        .chain([Event::End { found: false }]);
    let mut user = User::on("2 3 3 S.. ..D");
    let script = Script(events.collect(), 1);
    user.app.workspace.player.restart(vec![Box::new(script)]);

    user.press("→→").sees("Visit (-1,0). Step 1 of 3 goes up from (0,0).");
    user.press("→")
        .sees("Step 2 of 3 is a jump")
        .press("→→\t\t")
        .sees("walk(1, 3, -1)")
        .sees("4 of 3 steps");
    for _ in 0..6 {
        user.press("\t⇤x");
        for _ in 0..12 {
            user.press("→").draw(132, 36, Theme::default());
        }
        user.sees("event 12 of 12").press("v").sees("event 1 of 12");
    }
}
