//! Choosing the part of the tree that fits: a row for each leaf, nearest to the head first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use crate::maze::Point;
use crate::playback::tree::{Node, Tree};
use crate::playback::{Event, Run};
use crate::search::inspect::Attempt;

/// A node to draw.
pub struct Twig {
    pub at: Point,
    pub depth: usize,
    /// `None` for a direction that has not been tried yet.
    pub node: Option<Node>,
    /// The children on show, as indices into the sketch.
    pub children: Vec<usize>,
    pub row: usize,
}

impl Twig {
    pub fn is_on_path(&self) -> bool {
        self.node.is_some_and(|node| node.reason.is_none())
    }

    /// Whether it is the call that the last event entered or left.
    pub fn is_latest(&self, run: &dyn Run) -> bool {
        let (Event::Call { at, depth, .. } | Event::Return { at, depth, .. }) = run.last_event()
        else {
            return false;
        };
        let is_newest = self.node.is_some_and(|it| it.number + it.visits.max(1) > run.visits());
        (depth, at) == (self.depth, self.at) && is_newest
    }
}

pub struct Sketch {
    /// The first is the root. One that is no child of another on show is not drawn.
    pub twigs: Vec<Twig>,
    /// Those on show, parents first.
    pub shown: Vec<usize>,
    /// The branches that leave the path before the twigs do, as many as have a row; the latest last.
    pub earlier: Vec<Node>,
    /// The visits in the branches before those.
    pub hidden_visits: u64,
}

impl Sketch {
    /// The first of `depths` is on the path, or is 0. `rows` is at least 1.
    pub fn of(tree: &Tree, run: &dyn Run, depths: RangeInclusive<usize>, rows: usize) -> Self {
        let whole = Self::within(tree, run, &depths, rows);
        // Saying what is hidden takes a row.
        if whole.hidden_visits == 0 { whole } else { Self::within(tree, run, &depths, rows - 1) }
    }

    fn within(tree: &Tree, run: &dyn Run, depths: &RangeInclusive<usize>, rows: usize) -> Self {
        let mut twigs = gather(tree, run, depths, rows);
        let path: Vec<usize> = (0..twigs.len()).filter(|&at| twigs[at].is_on_path()).collect();
        let is_open = choose(&twigs, &path, rows);
        let first_open = path.iter().find(|&&at| is_open[at]).or(path.last());
        let first_open = first_open.and_then(|&at| twigs[at].node);
        for at in (0..twigs.len()).filter(|&at| !is_open[at]) {
            twigs[at].children.retain(|child| path.contains(child));
        }

        let mut shown = Vec::new();
        let mut waiting = vec![0];
        let mut row = 0;
        while let Some(at) = waiting.pop() {
            shown.push(at);
            twigs[at].row = row;
            row += usize::from(twigs[at].children.is_empty());
            waiting.extend(twigs[at].children.iter().rev());
        }
        let before = first_open.into_iter().flat_map(|node| branches_before(tree, node));
        let mut earlier: Vec<Node> = before.take(rows.saturating_sub(row)).collect();
        earlier.reverse();
        let off_the_path = first_open.map_or(0, |node| node.number - 1 - node.depth() as u64);
        let hidden_visits = off_the_path - earlier.iter().map(|node| node.visits).sum::<u64>();
        Self { twigs, shown, earlier, hidden_visits }
    }
}

/// The finished branches that leave the path above `node`, which is on it; the latest first.
fn branches_before(tree: &Tree, node: Node) -> impl Iterator<Item = Node> {
    let before = tree.nodes().partition_point(|other| other.number < node.number);
    let mut depth = node.depth();
    tree.nodes()[..before].iter().rev().copied().filter(move |other| {
        if other.reason.is_none() {
            depth = other.depth();
        }
        other.reason.is_some() && other.depth() == depth
    })
}

/// Every node within `depths` that hangs from the path, and the directions still to try.
fn gather(tree: &Tree, run: &dyn Run, depths: &RangeInclusive<usize>, rows: usize) -> Vec<Twig> {
    let nodes = tree.nodes();
    let top = *depths.start();
    // A learner's program may search more than once, and then the latest tree is shown.
    let root =
        nodes.iter().rposition(|node| node.depth() == top && (top == 0 || node.reason.is_none()));
    let mut twigs = Vec::<Twig>::new();
    let mut ancestors = Vec::<usize>::new();
    let add = |twigs: &mut Vec<Twig>, parent: Option<usize>, at, depth, node| {
        let index = twigs.len();
        twigs.push(Twig { at, depth, node, children: Vec::new(), row: 0 });
        parent.inspect(|&parent| twigs[parent].children.push(index));
    };
    for &node in nodes[root.unwrap_or(0)..].iter().filter(|node| depths.contains(&node.depth())) {
        ancestors.truncate(node.depth() - top);
        add(&mut twigs, ancestors.last().copied(), node.at, node.depth(), Some(node));
        ancestors.push(twigs.len() - 1);
    }
    // A call that has just been entered may return before its loop, and after YES none goes on.
    let looping = match run.last_event() {
        Event::Call { depth, .. } | Event::Return { depth, .. } => 0..depth,
        Event::Start | Event::End { .. } => 0..0,
    };
    // While all that has been searched fits, it is not folded for the sake of what has not.
    let leaves = twigs.iter().filter(|twig| twig.children.is_empty()).count();
    let limit = rows.checked_sub(leaves).map_or(usize::MAX, |spare| twigs.len() + spare);
    for parent in (0..twigs.len()).rev() {
        let Twig { at, depth, .. } = twigs[parent];
        if twigs[parent].is_on_path() && looping.contains(&depth) {
            for (direction, attempt) in run.attempts(depth) {
                if attempt == Attempt::Waiting && twigs.len() < limit {
                    add(&mut twigs, Some(parent), at.beside(direction), depth + 1, None);
                }
            }
        }
    }
    twigs
}

/// Which twigs show all their children. It spreads out from the head while `rows` last.
fn choose(twigs: &[Twig], path: &[usize], rows: usize) -> Vec<bool> {
    let mut is_open = vec![false; twigs.len()];
    let mut spare = rows.saturating_sub(1);
    let mut nearest = BinaryHeap::from([(Reverse(0), path.last().copied().unwrap_or(0))]);
    while let Some((Reverse(distance), at)) = nearest.pop() {
        // The first child shares its parent's row.
        let Some(rest) = spare.checked_sub(twigs[at].children.len().saturating_sub(1)) else {
            continue;
        };
        (is_open[at], spare) = (true, rest);
        let parent = path.iter().position(|&on| on == at).and_then(|depth| depth.checked_sub(1));
        let around = twigs[at].children.iter().copied().chain(parent.map(|depth| path[depth]));
        nearest.extend(
            around.filter(|&next| !is_open[next]).map(|next| (Reverse(distance + 1), next)),
        );
    }
    is_open
}
