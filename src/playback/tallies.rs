//! What is counted as a run goes on: the heat, the reasons and the tree.

use super::Event;
use super::tree::Tree;
use crate::maze::Cell;
use crate::search::Reason;

#[derive(Clone)]
pub struct Tallies {
    /// Visits to each cell, row by row.
    heat: Vec<u64>,
    cols: usize,
    /// Backtracks for each reason. It grows to hold the reasons that occur.
    backtracks: Vec<u64>,
    /// Missing after going back past a fold of the tree, until the timeline has rebuilt it.
    pub tree: Option<Tree>,
}

impl Tallies {
    /// A run with no `grid` has no heat.
    pub fn new(grid: Option<(usize, usize)>) -> Self {
        let (rows, cols) = grid.unwrap_or_default();
        let heat = vec![0; rows * cols];
        Self { heat, cols, backtracks: Vec::new(), tree: Some(Tree::default()) }
    }

    pub fn visits_to(&self, cell: Cell) -> u64 {
        self.heat[cell.row * self.cols + cell.col]
    }

    /// The visits to the cell that has had the most.
    pub fn max_heat(&self) -> u64 {
        self.heat.iter().copied().max().unwrap_or(0)
    }

    pub fn backtracks_for(&self, reason: Reason) -> u64 {
        self.backtracks.get(reason as usize).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub fn record(&mut self, event: Event) {
        if let Some(counter) = self.counter(event) {
            *counter += 1;
        }
        if let Some(tree) = &mut self.tree {
            tree.record(event);
        }
    }

    pub fn undo(&mut self, event: Event) {
        if let Some(counter) = self.counter(event) {
            *counter -= 1;
        }
        self.tree = self.tree.take().and_then(|tree| tree.undo(event));
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.heat[..]) + self.tree.as_ref().map_or(0, Tree::bytes)
    }

    /// The count that `event` adds to. A probe, or a visit off the grid, has none.
    #[inline(always)]
    fn counter(&mut self, event: Event) -> Option<&mut u64> {
        match event {
            Event::Call { at, is_probe: false, .. } => {
                let col = usize::try_from(at.col).ok().filter(|&col| col < self.cols)?;
                self.heat.get_mut(usize::try_from(at.row).ok()? * self.cols + col)
            }
            Event::Return { reason, .. } => {
                if self.backtracks.len() <= reason as usize {
                    self.backtracks.resize(reason as usize + 1, 0);
                }
                self.backtracks.get_mut(reason as usize)
            }
            Event::Start | Event::Call { .. } | Event::End { .. } => None,
        }
    }
}
