//! What is known of a learner's source before it runs: its statements and its variables.
//!
//! A recording names these only by number.

use std::ops::Index;

use serde::{Deserialize, Serialize};

/// A place in the source that has a hook. Site 0 stands for the file, outside any function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SiteId(pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VariableId(pub u16);

impl VariableId {
    /// Whatever a function returns.
    pub const RESULT: Self = Self(0);
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Outline {
    pub sites: Vec<Site>,
    pub variables: Vec<Variable>,
    pub is_python: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Function,
    Test,
    Loop,
    Return,
    Continue,
    Break,
    Plain,
    /// A later line of a condition that is written on several. Its `guard` is the whole statement.
    Part,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Site {
    /// From 1.
    pub line: usize,
    pub kind: Kind,
    /// The name of a function. It is empty for a statement.
    pub name: String,
    /// The function that it is, or is in.
    pub function: SiteId,
    /// The test or the loop that it is directly under.
    pub guard: Option<SiteId>,
    /// Whether it is on the `else` side of that test.
    pub is_else: bool,
    /// Its names and its literals.
    pub words: Vec<String>,
    /// The names of what it changes: `seen` for `seen[r][c] = true`.
    pub writes: Vec<String>,
    /// The names of the functions that it calls.
    pub calls: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Result,
    Argument,
    Local,
    /// A global, a field or a variable of an outer function, which the function or its helpers change.
    Shared,
    /// One of those that they only read, or that is a grid whose cells they write.
    Context,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    pub function: SiteId,
    pub role: Role,
    /// The first and the last line on which it exists.
    pub lines: [usize; 2],
    /// Whether it is another name for a variable elsewhere, as `int &count` and `*count` are.
    #[serde(default)]
    pub is_alias: bool,
}

impl Index<SiteId> for Outline {
    type Output = Site;

    fn index(&self, site: SiteId) -> &Site {
        &self.sites[usize::from(site.0)]
    }
}

impl Index<VariableId> for Outline {
    type Output = Variable;

    fn index(&self, variable: VariableId) -> &Variable {
        &self.variables[usize::from(variable.0)]
    }
}

impl Outline {
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = SiteId> + use<> {
        (0..self.sites.len() as u16).map(SiteId)
    }

    pub fn functions(&self) -> impl Iterator<Item = SiteId> {
        self.ids().skip(1).filter(|&site| self[site].kind == Kind::Function)
    }

    pub fn sites_in(&self, function: SiteId) -> impl DoubleEndedIterator<Item = SiteId> {
        self.ids().filter(move |&site| site != function && self[site].function == function)
    }

    /// The statement that `site` is, or is a later line of.
    pub fn statement(&self, site: SiteId) -> SiteId {
        self[site].guard.filter(|_| self[site].kind == Kind::Part).unwrap_or(site)
    }

    /// The tests and the loops round `site`, the innermost first, each with whether `site` is on its
    /// `else` side.
    pub fn guards(&self, site: SiteId) -> impl Iterator<Item = (SiteId, bool)> {
        let above = |site: SiteId| Some((self[site].guard?, self[site].is_else));
        std::iter::successors(above(self.statement(site)), move |&(guard, _)| above(guard))
    }

    /// The loop that `site` is, or else the innermost one round it.
    pub fn innermost_loop(&self, site: SiteId) -> Option<SiteId> {
        let mut outwards = [site].into_iter().chain(self.guards(site).map(|(guard, _)| guard));
        outwards.find(|&it| self[it].kind == Kind::Loop)
    }

    /// Whether `site` changes `variable`. A write to `p` counts as one to `p.row`.
    pub fn writes(&self, site: SiteId, variable: VariableId) -> bool {
        let mut names = self[variable].name.split(['*', '.', '[', '-', '>']);
        names.any(|name| self[self.statement(site)].writes.iter().any(|written| written == name))
    }

    pub fn is_under(&self, site: SiteId, guard: SiteId) -> bool {
        self.guards(site).any(|(above, _)| above == guard)
    }

    /// The sites that call `function`, directly or through other functions.
    pub fn callers(&self, function: SiteId) -> Vec<SiteId> {
        let mut names = vec![&self[function].name];
        let mut found = Vec::new();
        while let Some(name) = names.pop() {
            for site in self.ids().filter(|&site| self[site].calls.contains(name)) {
                if !found.contains(&site) {
                    found.push(site);
                    names.push(&self[self[site].function].name);
                }
            }
        }
        found.sort_by_key(|site| site.0);
        found
    }

    pub fn is_recursive(&self, function: SiteId) -> bool {
        self.callers(function).iter().any(|&site| self[site].function == function)
    }
}
