//! Naming the mistake that would give a program's answers.
//!
//! Each mistake is modelled in the many forms that people write it in. It is named only if one of
//! them gives every answer that the program gave.

use super::facts::Answered;
use crate::maze::{Cell, Puzzle};
use crate::search::{Mistake, Order, Rule, Rules, Search, Settings};

/// A model has no answer, and so does not fit, if a case is larger than this or takes it longer.
const MAX_CELLS: usize = 100;
const MAX_VISITS: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suspect {
    ShortestOnly,
    /// One that the visualizer can act out.
    Classic(Mistake),
    ParitySuffices,
    ParityBackwards,
    CarriedState,
    EndlessRecursion,
    NeverEnds,
    Freopen,
    Bom,
}

/// An answer for a puzzle that has passed the checks before the search; `None` if it takes too long.
type Model = Box<dyn Fn(&Puzzle) -> Option<bool>>;

impl Suspect {
    pub fn name(self) -> &'static str {
        match self {
            Self::ShortestOnly => "shortest-only",
            Self::Classic(mistake) => mistake.name(),
            Self::ParitySuffices => "parity-suffices",
            Self::ParityBackwards => "parity-backwards",
            Self::CarriedState => "carried-state",
            Self::EndlessRecursion => "endless-recursion",
            Self::NeverEnds => "never-ends",
            Self::Freopen => "freopen",
            Self::Bom => "bom",
        }
    }

    /// Settings under which the visualizer gives the same wrong answer, the plainest first.
    pub fn replay(self, puzzle: &Puzzle, wrong_answer: bool) -> Option<Settings> {
        let Self::Classic(mistake) = self else { return None };
        let rules = [Rules::default(), Rules::NONE, Rules::default().with(Rule::Door)];
        let faulty = Settings::default().with_mistake(Some(mistake));
        let in_any_order =
            |rules| Order::all().map(move |order| faulty.with_rules(rules).with_order(order));
        rules.into_iter().flat_map(in_any_order).find(|&settings| {
            let mut search = Search::new(puzzle, settings);
            search.run_within(MAX_VISITS);
            search.answer() == Some(wrong_answer)
        })
    }

    fn models(self) -> Vec<Model> {
        let plain =
            |model: fn(&Puzzle) -> bool| -> Model { Box::new(move |case| Some(model(case))) };
        match self {
            Self::ShortestOnly => {
                vec![plain(|case| case.maze.shortest_route() == Some(case.steps))]
            }
            Self::Classic(Mistake::EarlyArrival) => vec![plain(is_within_reach)],
            Self::Classic(mistake) => Walker::variants(mistake),
            Self::ParitySuffices => vec![
                plain(|case| case.parity().passes()),
                plain(|case| case.parity().passes() && case.parity().distance <= case.steps),
            ],
            Self::ParityBackwards => vec![plain(|case| !case.parity().passes())],
            // These show in how a run goes, and not in its answers.
            Self::CarriedState
            | Self::EndlessRecursion
            | Self::NeverEnds
            | Self::Freopen
            | Self::Bom => Vec::new(),
        }
    }
}

fn is_within_reach(puzzle: &Puzzle) -> bool {
    puzzle.maze.shortest_route().is_some_and(|shortest| shortest <= puzzle.steps)
}

/// The mistakes that would give these answers, some of which are wrong.
pub fn fitting(answers: &[Answered]) -> Vec<Suspect> {
    // Before they search, people test the parity, that there are cells enough, both or neither.
    let bounds: [fn(&Puzzle) -> bool; 5] = [
        |_| true,
        |case| case.steps < case.maze.open_cells(),
        |case| case.steps <= case.maze.open_cells(),
        |case| case.steps < case.maze.area(),
        |case| case.steps <= case.maze.area(),
    ];
    let fits = |model: &Model, bound: fn(&Puzzle) -> bool, tests_parity: bool| {
        answers.iter().all(|&(trial, said_yes)| {
            let puzzle = &trial.puzzle;
            let is_searched = bound(puzzle) && (!tests_parity || puzzle.parity().passes());
            Some(said_yes) == if is_searched { model(puzzle) } else { Some(false) }
        })
    };
    let is_fitting = |suspect: &Suspect| {
        suspect.models().iter().any(|model| {
            bounds.iter().any(|&bound| fits(model, bound, true) || fits(model, bound, false))
        })
    };
    let classic = Mistake::ALL.iter().copied().map(Suspect::Classic);
    let others = [Suspect::ShortestOnly, Suspect::ParitySuffices, Suspect::ParityBackwards];
    classic.chain(others).filter(is_fitting).collect()
}

/// The recursive program with a mistake in its marking.
#[derive(Clone, Copy)]
struct Walker {
    mistake: Mistake,
    order: Order,
    /// A cell is marked before the call that enters it, and so before any test.
    marks_first: bool,
    /// The door is never marked, because it is tested for by its symbol.
    spares_door: bool,
    stops_at_door: bool,
    cuts_by_distance: bool,
}

impl Walker {
    fn variants(mistake: Mistake) -> Vec<Model> {
        let variant = |order, bits: u8| -> Model {
            let [marks_first, spares_door, stops_at_door, cuts_by_distance] =
                [1, 2, 4, 8].map(|bit| bits & bit != 0);
            let walker =
                Self { mistake, order, marks_first, spares_door, stops_at_door, cuts_by_distance };
            Box::new(move |puzzle| {
                let area = Some(puzzle.maze.area()).filter(|&area| area <= MAX_CELLS)?;
                walker.walk(puzzle, puzzle.maze.start(), 0, &mut vec![false; area], &mut 0)
            })
        };
        Order::all().flat_map(|order| (0..16).map(move |bits| variant(order, bits))).collect()
    }

    fn walk(
        self,
        puzzle: &Puzzle,
        cell: Cell,
        depth: usize,
        marks: &mut [bool],
        visits: &mut u64,
    ) -> Option<bool> {
        *visits = Some(*visits + 1).filter(|&visits| visits <= MAX_VISITS)?;
        let maze = &puzzle.maze;
        let left = puzzle.steps - depth;
        let is_door = cell == maze.door();
        let is_cut = left == 0
            || (is_door && (self.stops_at_door || self.spares_door))
            || (self.cuts_by_distance && cell.distance(maze.door()) > left);
        let is_spared =
            (is_door && self.spares_door) || (depth == 0 && self.mistake == Mistake::UnmarkedStart);
        marks[maze.index(cell)] = !is_spared && (self.marks_first || !is_cut);
        if is_door && left == 0 {
            return Some(true);
        }
        let ways = self.order.directions().into_iter().filter(|_| !is_cut);
        for next in ways.filter_map(|way| maze.neighbour(cell, way)) {
            let is_free = !maze.is_wall(next) && !marks[maze.index(next)];
            if is_free && self.walk(puzzle, next, depth + 1, marks, visits)? {
                return Some(true);
            }
        }
        marks[maze.index(cell)] &= self.mistake == Mistake::NoUnmark;
        Some(false)
    }
}
