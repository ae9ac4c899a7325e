//! The search tree for Graphviz, a node for each visit.
//!
//! The search is run twice: once to see how deep a tree of the allowed size can go, and once to
//! write it. So memory does not grow with the visits.

use std::io::{self, Write};

use crate::app::App;
use crate::base::columns;
use crate::base::locale::Locale;
use crate::maze::{Direction, Point};
use crate::playback::Event;
use crate::search::Reason;
use crate::text::counted;
use crate::text::units::VISIT;

pub struct Tree<'a> {
    app: &'a App,
    /// Branches are folded at this depth, if the whole tree is too large.
    pub folded_at: Option<usize>,
    /// The visits that make up the last path, which is never folded.
    trunk: Vec<u64>,
}

/// A visit that has not been given up yet. Its number among the visits is its name.
#[derive(Clone, Copy)]
struct Node {
    id: u64,
    at: Point,
}

/// The events up to the app's step.
fn events(app: &App) -> impl Iterator<Item = Event> {
    let mut run = app.workspace.player.lanes()[0].beginning().duplicate();
    (1..app.workspace.player.position()).map_while(move |_| run.forward())
}

impl<'a> Tree<'a> {
    pub fn of(app: &'a App, max_nodes: u64) -> Self {
        let mut per_depth = Vec::<u64>::new();
        let mut trunk = Vec::new();
        let mut visits = 0;
        for event in events(app) {
            match event {
                Event::Call { depth, .. } => {
                    visits += 1;
                    trunk.push(visits);
                    per_depth.resize(per_depth.len().max(depth + 1), 0);
                    per_depth[depth] += 1;
                }
                Event::Return { .. } => drop(trunk.pop()),
                _ => {}
            }
        }
        let mut nodes = 0;
        let first_too_deep = per_depth.iter().position(|count| {
            nodes += count;
            nodes > max_nodes
        });
        Self { app, folded_at: first_too_deep.map(|depth| depth.saturating_sub(1)), trunk }
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let caption = columns::fill(&super::caption(self.app), 60);
        let title = quoted(&format!("{}\n{caption}\n ", super::title(self.app)));
        writeln!(
            out,
            "digraph search {{
  graph [label={title}, labelloc=t, ordering=out, ranksep=0.3, fontname=Helvetica];
  node [shape=box, style=rounded, fontname=Helvetica, fontsize=11, height=0.3];
  edge [arrowhead=none, fontname=Helvetica, fontsize=9];"
        )?;
        let mut path = Vec::<Node>::new();
        let mut visits = 0;
        for event in events(self.app) {
            match event {
                Event::Call { at, .. } => {
                    visits += 1;
                    path.push(Node { id: visits, at });
                    if self.is_shown(&path) {
                        self.enter(out, &path)?;
                    }
                }
                Event::Return { reason, .. } => {
                    if self.is_shown(&path) {
                        self.leave(out, &path, visits, reason)?;
                    }
                    path.pop();
                }
                _ => {}
            }
        }
        writeln!(out, "}}")
    }

    fn locale(&self) -> Locale {
        self.app.workspace.display.locale
    }

    fn is_on_trunk(&self, path: &[Node]) -> bool {
        path.last().is_some_and(|node| self.trunk.get(path.len() - 1) == Some(&node.id))
    }

    fn is_shown(&self, path: &[Node]) -> bool {
        let depth = path.len() - 1;
        self.folded_at.is_none_or(|fold| depth <= fold) || self.is_on_trunk(&path[..depth])
    }

    /// The edge to the last node of `path`. Its label can wait for its outcome, if it has one.
    fn enter(&self, out: &mut dyn Write, path: &[Node]) -> io::Result<()> {
        let node = path[path.len() - 1];
        let is_on_trunk = self.is_on_trunk(path);
        if is_on_trunk {
            let fill = if self.app.workspace.player.run().answer() == Some(true) {
                "gold"
            } else {
                "lightblue"
            };
            let style = format!("style=\"rounded,filled\", fillcolor={fill}, penwidth=2.5");
            writeln!(out, "  v{} [label={}, {style}];", node.id, quoted(&self.name(node)))?;
        }
        let [.., parent, _] = path else { return Ok(()) };
        let way = match self.app.workspace.presenter.choice(node.id) {
            Some(choice) => choice.label.pick(self.locale()),
            None => parent.at.direction_to(node.at).map_or(' ', Direction::letter).into(),
        };
        let way = quoted(&format!(" {way}"));
        let style = if is_on_trunk { ", penwidth=3" } else { "" };
        writeln!(out, "  v{} -> v{} [label={way}{style}];", parent.id, node.id)
    }

    fn leave(
        &self,
        out: &mut dyn Write,
        path: &[Node],
        visits: u64,
        reason: Reason,
    ) -> io::Result<()> {
        let node = path[path.len() - 1];
        let depth = path.len() - 1;
        let (outcome, style) = match visits + 1 - node.id {
            1 => (
                format!(
                    "\n{}",
                    self.app.workspace.presenter.ending(node.id, reason)[self.locale()]
                )
                .trim_end()
                .into(),
                ", style=dashed",
            ),
            size if self.folded_at.is_some_and(|fold| depth >= fold) => {
                (format!("\n{}", counted(size, VISIT)[self.locale()]), ", shape=box3d, style=solid")
            }
            _ => Default::default(),
        };
        writeln!(out, "  v{} [label={}{style}];", node.id, quoted(&(self.name(node) + &outcome)))
    }

    fn name(&self, node: Node) -> String {
        if let Some(name) = self.app.workspace.presenter.node_name(node.id) {
            return name.pick(self.locale());
        }
        let maze = &self.app.workspace.puzzle().maze;
        match node.at.cell_in(maze).map(|cell| maze.symbol(cell)) {
            Some(end @ ('S' | 'D')) => format!("{end} {}", node.at),
            _ => node.at.to_string(),
        }
    }
}

/// Graphviz reads escapes such as `\N`, and also HTML entities, in a label.
fn quoted(text: &str) -> String {
    let text = text.replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;");
    format!("\"{}\"", text.replace('\n', r"\n"))
}

/// Ours are known by their first two lines.
pub(super) fn is_ours(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(head);
    text.starts_with("digraph search {\n  graph [label=")
        && text.contains(", ordering=out, ranksep=")
}
