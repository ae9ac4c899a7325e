//! The walk and the audit, on recordings that are made with no compiler.

use super::audit;
use super::blame::{Blame, Ways};
use super::diagnosis::{Case, Diagnosis};
use super::fault::{Evidence, Fault, Loss};
use super::reading::{Reading, Sample};
use super::signal;
use super::walk::{Flaw, Walk};
use crate::maze::{Point, Puzzle};
use crate::record::recording::Recording;
use crate::record::script::Script;
use crate::solve::{self, Limits};

const SEARCH: &str = "\
int seen[9][9], dr[] = {0, 0, -1, 1}, dc[] = {-1, 1, 0, 0};
int walk(int r, int c, int left) {
  if (left == 0)
    return g[r][c] == 'D';
  seen[r][c] = 1;
  for (int i = 0; i < 4; i++) {
    int nr = r + dr[i], nc = c + dc[i];
    if (!inside(nr, nc) || g[nr][nc] == 'X' || seen[nr][nc])
      continue;
    if (walk(nr, nc, left - 1))
      return 1;
  }
  seen[r][c] = 0;
  return 0;
}
int main() {
  puts(walk(sr, sc, T) ? \"YES\" : \"NO\");
}
";

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    None,
    NoWallTest,
    NoMarkTest,
    NoUnmark,
    NoDoorTest,
    NeverDown,
    BreaksOnSuccess,
}

impl Bug {
    fn source(self) -> String {
        let (right, wrong) = match self {
            Self::None => return SEARCH.into(),
            Self::NoWallTest => (" || g[nr][nc] == 'X'", ""),
            Self::NoMarkTest => (" || seen[nr][nc]", ""),
            Self::NoUnmark => ("seen[r][c] = 0;", ""),
            Self::NoDoorTest => ("g[r][c] == 'D'", "1"),
            Self::NeverDown => ("i < 4", "i < 3"),
            Self::BreaksOnSuccess => ("return 1;", "break;"),
        };
        SEARCH.replace(right, wrong)
    }
}

/// Does what `SEARCH` does with a bug in it, and writes down what its hooks would.
struct Imitation<'a> {
    puzzle: &'a Puzzle,
    bug: Bug,
    seen: Vec<Point>,
    script: Script,
}

impl Imitation<'_> {
    fn walk(&mut self, here: Point, left: i32) -> bool {
        self.script.enter("walk").set("r", here.row).set("c", here.col).set("left", left).line(3);
        if left == 0 {
            let has_arrived = here == self.puzzle.maze.door().into() || self.bug == Bug::NoDoorTest;
            self.script.line(4).give_back(has_arrived.into());
            return has_arrived;
        }
        self.script.line(5);
        self.seen.push(here);
        if self.try_each_direction(here, left) {
            self.script.give_back(1);
            return true;
        }
        if self.bug != Bug::NoUnmark {
            self.script.line(13);
            self.seen.retain(|&point| point != here);
        }
        self.script.line(14).give_back(0);
        false
    }

    fn try_each_direction(&mut self, here: Point, left: i32) -> bool {
        let count = if self.bug == Bug::NeverDown { 3 } else { 4 };
        for (i, (dr, dc)) in (0..count).zip([(0, -1), (0, 1), (-1, 0), (1, 0)]) {
            let next = point(here.row + dr, here.col + dc);
            self.script.line(6).set("i", i);
            self.script.line(7).set("nr", next.row).set("nc", next.col);
            self.script.line(8);
            if self.refuses(next) {
                self.script.line(9);
                continue;
            }
            self.script.line(10);
            if self.walk(next, left - 1) {
                self.script.line(11);
                return self.bug != Bug::BreaksOnSuccess;
            }
        }
        self.script.line(6);
        false
    }

    fn refuses(&self, next: Point) -> bool {
        let Some(cell) = next.cell_in(&self.puzzle.maze) else { return true };
        let sees_a_wall = self.bug != Bug::NoWallTest && self.puzzle.maze.is_wall(cell);
        let sees_a_mark = self.bug != Bug::NoMarkTest && self.seen.contains(&next);
        sees_a_wall || sees_a_mark
    }
}

fn point(row: i32, col: i32) -> Point {
    Point { row, col }
}

fn reading_of(recording: &Recording, puzzle: &Puzzle) -> Option<Reading> {
    let samples = [Sample::new(puzzle, &recording.trace, &recording.code.outline)];
    let names = ["r", "c"].map(String::from);
    Reading::find(&samples, &recording.code.outline, Some(&names))
}

fn first_fault(bug: Bug, puzzle: &str) -> Option<Fault> {
    let puzzle: Puzzle = puzzle.parse().unwrap();
    let script = Script::new(&bug.source());
    let mut program = Imitation { puzzle: &puzzle, bug, seen: Vec::new(), script };
    program.script.enter("main").line(17);
    let answer = program.walk(puzzle.maze.start().into(), puzzle.steps as i32);
    program.script.leave();

    let mut diagnosis = Diagnosis::of(program.script.into_recording("walk"));
    let function = diagnosis.function().unwrap();
    diagnosis.read_as_a_walk(&puzzle, reading_of(&diagnosis, &puzzle));
    diagnosis.signal = signal::first(&diagnosis.trace, &diagnosis.code.outline, function);
    diagnosis.recorded_answer = Some(answer);
    let route = solve::find_route(&puzzle, &Limits::default()).unwrap();
    let is_yes = Some(route.is_some());
    diagnosis.case = Some(Case { puzzle, index: 0, count: 1, is_yes, route });

    let mut ways = Ways::default();
    ways.learn(&diagnosis);
    audit::first_fault(&diagnosis, &Blame::new(&diagnosis, &ways))
}

/// The walk of a program that makes these calls, each given as its depth, its row and its column.
fn walk_through(puzzle: &str, calls: &[(usize, i32, i32)]) -> Walk {
    let mut script = Script::new(SEARCH);
    let mut running = 0;
    for &(depth, row, col) in calls {
        for _ in depth..running {
            script.leave();
        }
        script.enter("walk").set("r", row).set("c", col);
        running = depth + 1;
    }
    let puzzle = puzzle.parse().unwrap();
    let mut recording = script.into_recording("walk");
    let reading = reading_of(&recording, &puzzle).unwrap();
    Walk::of(&mut recording.trace, &puzzle, reading)
}

#[test]
fn each_call_that_may_not_be_where_it_is_has_a_flaw() {
    let calls = [(0, 0, 0), (1, -1, 0), (1, 1, 0), (1, 0, 1), (2, 0, 0), (2, 1, 2)];
    let walk = walk_through("2 3 3 S.. X.D", &calls);
    let flaws =
        [None, Some(Flaw::OffGrid), Some(Flaw::Wall), None, Some(Flaw::OnPath), Some(Flaw::Jump)];
    assert_eq!(walk.flaws, flaws);
}

#[test]
fn a_cell_is_free_again_once_its_call_has_returned() {
    let calls = [(0, 0, 0), (1, 0, 1), (2, 1, 1), (1, 1, 0), (2, 1, 1), (3, 1, 2)];
    let walk = walk_through("2 3 3 S.. ..D", &calls);
    assert_eq!(walk.flaws, [None; 6]);
    assert_eq!(walk.doorstep, Some(2));
    assert_eq!(walk.arrival, Some(5));
}

#[test]
fn a_path_through_a_wall_does_not_arrive() {
    let walk = walk_through("2 3 3 SX. ..D", &[(0, 0, 0), (1, 0, 1), (2, 0, 2), (3, 1, 2)]);
    assert_eq!(walk.doorstep, None);
    assert_eq!(walk.arrival, None);
}

#[test]
fn a_program_that_counts_from_one_is_put_on_the_right_cells() {
    let walk = walk_through("2 3 3 S.. ..D", &[(0, 1, 1), (1, 1, 2), (2, 2, 2)]);
    assert_eq!(walk.points, [point(0, 0), point(0, 1), point(1, 1)]);
}

#[test]
fn a_path_is_completed_only_by_a_route_of_exactly_t_steps() {
    let walk = walk_through("2 3 4 S.D ...", &[(0, 0, 0)]);
    let rest = vec![point(1, 1), point(1, 2), point(0, 2)];
    assert_eq!(walk.completion(&[point(0, 0), point(0, 1)]), Some(rest));
    assert_eq!(walk.completion(&[point(0, 0), point(0, 1), point(0, 2)]), None);
    assert_eq!(walk.completion(&[point(0, 0), point(0, 1), point(1, 1), point(1, 0)]), None);
}

#[test]
fn a_right_search_has_no_fault() {
    for puzzle in ["2 3 4 S.D ...", "2 3 3 S.D ...", "2 3 2 SXD ..."] {
        assert!(first_fault(Bug::None, puzzle).is_none(), "{puzzle}");
    }
}

#[test]
fn going_on_from_a_wall_is_an_illegal_step() {
    let fault = first_fault(Bug::NoWallTest, "2 3 2 SXD ...").unwrap();
    assert_eq!(fault.evidence, Evidence::IllegalStep(Flaw::Wall));
    assert_eq!(fault.call, Some(1));
    assert_eq!(fault.pointer.lines[..2], [10, 8]);
}

#[test]
fn going_on_from_its_own_path_is_an_illegal_step() {
    let fault = first_fault(Bug::NoMarkTest, "2 3 4 S.D XXX").unwrap();
    assert_eq!(fault.evidence, Evidence::IllegalStep(Flaw::OnPath));
    assert_eq!(fault.call, Some(2));
}

#[test]
fn a_mark_that_was_left_behind_loses_the_route() {
    let fault = first_fault(Bug::NoUnmark, "2 3 4 S.D ...").unwrap();
    let loss = Loss { left_at: None, refused_at: Some(8), stale: Some(point(1, 2)) };
    assert_eq!(fault.evidence, Evidence::LostRoute(loss));
    assert_eq!(fault.call, Some(5));
    assert_eq!(fault.route, [point(0, 0), point(0, 1), point(1, 1), point(1, 2), point(0, 2)]);
    assert_eq!(fault.pointer.lines[..2], [8, 5]);
}

#[test]
fn a_direction_that_is_never_tried_is_blamed_on_the_loop() {
    let fault = first_fault(Bug::NeverDown, "2 2 2 S. XD").unwrap();
    assert_eq!(fault.evidence, Evidence::LostRoute(Loss::default()));
    assert_eq!(fault.call, Some(1));
    assert_eq!(fault.pointer.lines[0], 6);
}

#[test]
fn success_away_from_the_door_is_a_false_arrival() {
    let fault = first_fault(Bug::NoDoorTest, "2 3 2 S.. ..D").unwrap();
    assert_eq!(fault.evidence, Evidence::FalseArrival);
    assert_eq!(fault.call, Some(2));
    assert_eq!(fault.pointer.lines, [3, 4]);
}

#[test]
fn success_that_the_caller_drops_is_an_ignored_route() {
    let fault = first_fault(Bug::BreaksOnSuccess, "2 2 2 S. XD").unwrap();
    assert_eq!(fault.evidence, Evidence::IgnoredRoute);
    assert_eq!(fault.call, Some(2));
    assert_eq!(fault.pointer.lines[..2], [10, 11]);
}
