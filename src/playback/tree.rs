//! The part of the search tree that is near the head, in memory that does not grow with the search.
//!
//! Every visit adds a node. When there are too many, those furthest from the head are dropped, and
//! their parents are left *folded*: they still know how many visits were made under them.

use super::Event;
use crate::maze::Point;
use crate::search::Reason;

/// How many nodes a fold keeps, besides the path and its children. They fill any screen.
const KEPT: usize = 192;
/// Folds come at multiples of this many events. So do checkpoints, whose trees are therefore small.
const FOLD_EVERY: u64 = 1 << 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub at: Point,
    depth: u32,
    /// Which visit of the search it is, from 1.
    pub number: u64,
    /// The visits of its whole branch, its own included; 0 while it is on the path.
    pub visits: u64,
    /// Why it was given up; `None` while it is on the path.
    pub reason: Option<Reason>,
}

impl Node {
    pub fn depth(&self) -> usize {
        self.depth as usize
    }

    /// The number of the event that entered it. That follows the check, the earlier visits, and a
    /// backtrack for each of those that is not its ancestor.
    pub fn event(&self) -> u64 {
        2 * self.number - u64::from(self.depth)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tree {
    /// In the order that they were visited, so a branch is a run of nodes deeper than its first.
    /// A node has all of its children here, or none.
    nodes: Vec<Node>,
    /// The index of each node of the path.
    path: Vec<usize>,
    visits: u64,
    /// The event that caused the last fold, and how many nodes that left.
    last_fold: (u64, usize),
}

impl Tree {
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    #[inline(always)]
    pub fn record(&mut self, event: Event) {
        match event {
            Event::Call { at, depth, .. } => {
                self.visits += 1;
                self.path.push(self.nodes.len());
                let depth = depth as u32;
                self.nodes.push(Node { at, depth, number: self.visits, visits: 0, reason: None });
            }
            Event::Return { reason, .. } => {
                if let Some(index) = self.path.pop() {
                    let node = &mut self.nodes[index];
                    (node.visits, node.reason) = (self.visits + 1 - node.number, Some(reason));
                }
            }
            Event::Start | Event::End { .. } => return,
        }
        // Waiting until the size has doubled keeps the cost low when the path itself is long.
        if self.position().is_multiple_of(FOLD_EVERY) && self.nodes.len() >= 2 * self.last_fold.1 {
            self.fold();
        }
    }

    /// The number of the last visit or backtrack among the events.
    #[inline]
    fn position(&self) -> u64 {
        1 + 2 * self.visits - self.path.len() as u64
    }

    /// Takes back `event`, the last that was recorded. `None` if it caused a fold, as what that
    /// dropped is gone.
    pub fn undo(mut self, event: Event) -> Option<Self> {
        match event {
            Event::Start | Event::End { .. } => {}
            _ if self.last_fold.0 == self.position() => return None,
            Event::Call { .. } => {
                self.visits -= 1;
                self.path.pop();
                self.nodes.pop();
            }
            Event::Return { depth, .. } => {
                let index = self.nodes.iter().rposition(|node| node.depth() == depth)?;
                (self.nodes[index].visits, self.nodes[index].reason) = (0, None);
                self.path.push(index);
            }
        }
        Some(self)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + size_of_val(&self.path[..])
    }

    #[cold]
    fn fold(&mut self) {
        // The edges from each node to the head, or 0 for one that must stay. Siblings are equally
        // far, so they stay or go together.
        let head = self.path.len() as u32;
        let mut fork = 0;
        let mut distance = |node: &Node| {
            if node.reason.is_none() {
                fork = node.depth;
            }
            if node.depth <= fork + 1 { 0 } else { head - fork + node.depth - fork }
        };
        let distances: Vec<u32> = self.nodes.iter().map(&mut distance).collect();
        if let Some(too_far) = first_too_far(&distances) {
            let mut distances = distances.into_iter();
            self.nodes.retain(|_| distances.next().is_some_and(|far| far < too_far));
            self.path.clear();
            self.path.extend((0..self.nodes.len()).filter(|&at| self.nodes[at].reason.is_none()));
        }
        self.last_fold = (self.position(), self.nodes.len());
    }
}

/// The least distance at which there are more than [`KEPT`] nodes that far or nearer, not counting
/// those at 0, which must stay.
fn first_too_far(distances: &[u32]) -> Option<u32> {
    let furthest = *distances.iter().max()?;
    let mut nodes_at = vec![0; furthest as usize + 1];
    for &distance in distances {
        nodes_at[distance as usize] += 1;
    }
    let mut nodes = 0;
    (1..=furthest).find(|&distance| {
        nodes += nodes_at[distance as usize];
        nodes > KEPT
    })
}
