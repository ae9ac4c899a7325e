//! What can be known about a route without searching for it.
//!
//! A *block* is a part of the maze that no single cell cuts in two. A route crosses a fixed chain
//! of blocks from the start to the door, and can use no other: it could not get back out. Within
//! each block of the chain its cells alternate in colour, which limits its length there.

use super::Proof;
use crate::maze::Maze;
use crate::maze::padded::Padded;

/// The lengths that a route can have.
#[derive(Clone, Copy)]
struct Bounds {
    least: usize,
    max_by_cells: usize,
    max_by_colours: usize,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// When the depth-first walk came here, from 1; 0 if it did not.
    order: u32,
    /// The lowest `order` that this node's subtree has an edge to.
    low: u32,
    parent: u32,
    /// The index of its block.
    block: u32,
    /// One more than the steps to the door; 0 if no route can use this cell.
    nearness: u32,
    /// How many of its neighbours the walk has looked at.
    tried: u8,
}

/// A block, less the cell by which it is entered.
#[derive(Clone, Copy, Default)]
struct Block {
    entry: usize,
    /// Where the route leaves it, if it is on the chain.
    exit: Option<usize>,
    /// Cells of the entry's colour, and of the other.
    same: usize,
    other: usize,
}

pub struct Survey {
    pub grid: Padded,
    pub start: usize,
    pub door: usize,
    nodes: Vec<Node>,
    /// The cells that the walk came to, in order.
    reached: Vec<usize>,
    blocks: Vec<Block>,
    /// The cells that a route can use, nearest to the door first.
    usable: Vec<usize>,
    /// `None` if the door is cut off.
    bounds: Option<Bounds>,
}

impl Survey {
    pub fn of(maze: &Maze) -> Self {
        let grid = Padded::around(maze);
        let is_open = grid.table(maze, true, false);
        Self::new(grid, grid.index(maze.start()), grid.index(maze.door()), |at| is_open[at])
    }

    /// The survey without the cells that are too far out of the way for a route of `steps` steps.
    pub fn within(&self, steps: usize) -> Self {
        let backwards = Self::new(self.grid, self.door, self.start, |at| self.is_usable(at));
        let shortest_via = |at| Some(backwards.distance(at)? + self.distance(at)?);
        Self::new(self.grid, self.start, self.door, |at| {
            shortest_via(at).is_some_and(|shortest| shortest <= steps)
        })
    }

    fn new(grid: Padded, start: usize, door: usize, is_open: impl Fn(usize) -> bool) -> Self {
        let mut survey = Self {
            grid,
            start,
            door,
            nodes: vec![Node::default(); grid.len()],
            reached: Vec::new(),
            blocks: Vec::new(),
            usable: Vec::new(),
            bounds: None,
        };
        survey.walk(is_open);
        if survey.nodes[door].order > 0 {
            survey.find_chain();
            survey.measure_distances();
            survey.bounds = Some(survey.add_up());
        }
        survey
    }

    pub fn is_cut_off(&self) -> bool {
        self.bounds.is_none()
    }

    /// Why there is no route of `steps` steps, if the survey shows that.
    pub fn objection(&self, steps: usize) -> Option<Proof> {
        let Some(Bounds { least, max_by_cells, max_by_colours }) = self.bounds else {
            return Some(Proof::CutOff);
        };
        match steps {
            _ if steps < least => Some(Proof::TooFar { least }),
            _ if steps > max_by_cells => Some(Proof::TooFewCells { most: max_by_cells }),
            _ if steps > max_by_colours => Some(Proof::Colours { most: max_by_colours }),
            _ => None,
        }
    }

    /// The cells that a route can use.
    pub fn usable(&self) -> &[usize] {
        &self.usable
    }

    /// The fewest steps from `at` to the door, if a route can use `at`.
    pub fn distance(&self, at: usize) -> Option<usize> {
        (self.nodes[at].nearness as usize).checked_sub(1)
    }

    pub fn is_usable(&self, at: usize) -> bool {
        self.nodes[at].nearness > 0
    }

    /// It is S or D.
    pub fn is_end(&self, at: usize) -> bool {
        at == self.start || at == self.door
    }

    /// The depth-first walk of Hopcroft and Tarjan, with parent links in place of recursion.
    fn walk(&mut self, is_open: impl Fn(usize) -> bool) {
        let mut at = self.start;
        self.reach(at, at);
        loop {
            let node = self.nodes[at];
            if let Some(&next) = self.grid.neighbours(at).get(usize::from(node.tried)) {
                self.nodes[at].tried += 1;
                match self.nodes[next].order {
                    0 if is_open(next) => {
                        self.reach(next, at);
                        at = next;
                    }
                    0 => {}
                    order => self.nodes[at].low = node.low.min(order),
                }
            } else if at == self.start {
                return;
            } else {
                at = node.parent as usize;
                self.nodes[at].low = self.nodes[at].low.min(node.low);
            }
        }
    }

    fn reach(&mut self, at: usize, parent: usize) {
        self.reached.push(at);
        let order = self.reached.len() as u32;
        self.nodes[at] = Node { order, low: order, parent: parent as u32, ..Node::default() };
    }

    fn find_chain(&mut self) {
        for &at in &self.reached[1..] {
            let entry = self.nodes[at].parent as usize;
            // With no edge that leads above its parent, a subtree hangs by that one cell.
            self.nodes[at].block = if self.nodes[at].low >= self.nodes[entry].order {
                self.blocks.push(Block { entry, ..Block::default() });
                self.blocks.len() as u32 - 1
            } else {
                self.nodes[entry].block
            };
            let block = &mut self.blocks[self.nodes[at].block as usize];
            let is_same = self.grid.colour(at) == self.grid.colour(block.entry);
            block.same += usize::from(is_same);
            block.other += usize::from(!is_same);
        }
        let mut at = self.door;
        while at != self.start {
            let block = &mut self.blocks[self.nodes[at].block as usize];
            block.exit = Some(at);
            at = block.entry;
        }
    }

    /// Breadth first from the door, along the chain.
    fn measure_distances(&mut self) {
        self.nodes[self.door].nearness = 1;
        self.usable.push(self.door);
        let mut spread = 0;
        while let Some(&at) = self.usable.get(spread) {
            spread += 1;
            for next in self.grid.neighbours(at) {
                let Node { order, block, nearness, .. } = self.nodes[next];
                let is_on_chain = || order == 1 || self.blocks[block as usize].exit.is_some();
                if order > 0 && nearness == 0 && is_on_chain() {
                    self.nodes[next].nearness = self.nodes[at].nearness + 1;
                    self.usable.push(next);
                }
            }
        }
    }

    fn add_up(&self) -> Bounds {
        let longest = |&Block { entry, exit, same, other }: &Block| {
            Some(match self.grid.colour(exit?) == self.grid.colour(entry) {
                true => 2 * same.min(other),
                false => 2 * same.min(other - 1) + 1,
            })
        };
        Bounds {
            least: self.nodes[self.start].nearness as usize - 1,
            max_by_cells: self.usable().len() - 1,
            max_by_colours: self.blocks.iter().filter_map(longest).sum(),
        }
    }
}
