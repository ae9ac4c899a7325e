//! Where each depth of the tree goes across the panel.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::playback::Run;
use crate::ui::screen::row;

/// Room after the deepest node, for the reason that its branch ended.
const LABEL_WIDTH: usize = 14;

pub struct Columns {
    pub first: usize,
    /// For each depth from `first`, the characters for a node and the line after it. With 2, nodes
    /// are dots.
    pub widths: Vec<usize>,
}

impl Columns {
    /// Nodes are named by their cells if the whole depth then fits. If it does not even as dots, it
    /// scrolls.
    pub fn for_steps(run: &dyn Run, width: u16) -> Self {
        // Without cells, the label of a leaf is its whole call.
        let label = if run.grid().is_some() {
            LABEL_WIDTH
        } else {
            LABEL_WIDTH.max(usize::from(width) / 2)
        };
        let room = usize::from(width).saturating_sub(label);
        let depths = run.depth_limit().saturating_add(1).max(run.path_len());
        let named = run.grid().map(|(rows, cols)| format!("{},{}─", rows - 1, cols - 1).width());
        let width = named.filter(|named| depths <= room / named).unwrap_or(2);
        let count = (room / width).max(2);
        let head = run.path_len().saturating_sub(1);
        // It moves by several depths at a time, and keeps some room ahead of the head.
        let first =
            (head + count / 4 + 1).saturating_sub(count).next_multiple_of(count.div_ceil(5));
        Self {
            first: first.min(depths.saturating_sub(count)).min(head),
            widths: vec![width; count],
        }
    }

    pub fn depths(&self) -> RangeInclusive<usize> {
        self.first..=self.first + self.widths.len() - 1
    }

    pub fn width_at(&self, depth: usize) -> usize {
        self.widths[(depth - self.first).min(self.widths.len() - 1)]
    }

    pub fn indent(&self, depth: usize) -> usize {
        self.widths.iter().take(depth - self.first).sum()
    }

    pub fn place(&self, area: Rect, depth: usize, line: usize) -> Rect {
        let area = row(area, line);
        let indent = self.indent(depth) as u16;
        Rect { x: area.x + indent, width: area.width.saturating_sub(indent), ..area }
    }
}
