//! Which modules may import which. It reads the text of `src/`, and leaves out the unit tests.
//!
//! A *room* is a module at the top of the crate, such as `maze`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// A room imports from its own floor and from the floors that are listed after it.
const FLOORS: &[&[&str]] = &[
    &["cli"],
    &["terminal", "export", "report"],
    &["ui"],
    &["app"],
    &["text"],
    &["lesson", "playback"],
    &["diagnose"],
    &["record", "judge"],
    &["program"],
    &["search", "solve", "listing"],
    &["maze"],
    &["base"],
];

/// A path from the top of the crate: `["maze", "grid", "Maze"]` is `crate::maze::grid::Maze`.
type ItemPath = Vec<String>;

struct Module {
    /// Such as `src/maze/grid.rs`.
    file: String,
    path: ItemPath,
    imports: Vec<ItemPath>,
}

impl Module {
    fn parse(file: &str, code: &str) -> Self {
        let name = file.trim_start_matches("src/").trim_end_matches(".rs").trim_end_matches("/mod");
        let path: ItemPath = name.split('/').map(String::from).collect();
        let written = written_paths(&without_tests_and_comments(code));
        let imports = written.iter().map(|written| resolve(written, &path)).collect();
        Self { file: file.into(), path, imports }
    }

    fn room(&self) -> &str {
        &self.path[0]
    }

    fn imported_rooms(&self) -> BTreeSet<&str> {
        self.imports.iter().filter_map(|import| import.first()).map(String::as_str).collect()
    }
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else {
            files.push(path);
        }
    }
    files.sort();
    files
}

fn modules() -> Vec<Module> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut modules = Vec::new();
    for path in files_under(&root.join("src")) {
        let file = path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/");
        let is_test = file.contains("/tests/") || file.ends_with("/tests.rs");
        let is_crate_root = file == "src/lib.rs" || file == "src/main.rs";
        if file.ends_with(".rs") && !is_test && !is_crate_root {
            modules.push(Module::parse(&file, &fs::read_to_string(&path).unwrap()));
        }
    }
    modules
}

fn without_tests_and_comments(code: &str) -> String {
    let before_tests = code.lines().take_while(|line| *line != "mod tests {");
    let lines: Vec<_> = before_tests.filter(|line| !line.trim_start().starts_with("//")).collect();
    lines.join("\n")
}

fn is_in_a_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

/// Every path in `code` that begins with `crate` or `super`, in a `use` or anywhere else.
fn written_paths(code: &str) -> Vec<ItemPath> {
    let mut paths = Vec::new();
    for start in ["crate::", "super::"] {
        for (at, _) in code.match_indices(start) {
            let is_in_the_middle = code[..at].ends_with(|last| is_in_a_name(last) || last == ':');
            if !is_in_the_middle {
                read_tree(&code[at..], Vec::new(), &mut paths);
            }
        }
    }
    paths
}

/// Adds the paths that `text` begins with, and returns the rest of it. `a::{b, c::d}` holds `a::b`
/// and `a::c::d`.
fn read_tree<'a>(text: &'a str, mut path: ItemPath, paths: &mut Vec<ItemPath>) -> &'a str {
    if let Some(mut rest) = text.strip_prefix('{') {
        loop {
            rest = rest.trim_start_matches(|next: char| next == ',' || next.is_whitespace());
            if let Some(after) = rest.strip_prefix('}') {
                return after;
            }
            rest = read_tree(rest, path.clone(), paths);
            // This passes over `as Name` and `*`.
            rest = &rest[rest.find([',', '}']).expect("the brace is closed")..];
        }
    }
    let rest = text.trim_start_matches(is_in_a_name);
    path.push(text[..text.len() - rest.len()].into());
    if let Some(rest) = rest.strip_prefix("::") {
        return read_tree(rest, path, paths);
    }
    paths.push(path);
    rest
}

/// What `written` means in the module `from`.
fn resolve(written: &[String], from: &[String]) -> ItemPath {
    let mut path = from.to_vec();
    for name in written {
        match name.as_str() {
            "crate" => path.clear(),
            "super" => _ = path.pop(),
            "self" | "" => {}
            _ => path.push(name.clone()),
        }
    }
    path
}

fn floor_of(room: &str) -> Option<usize> {
    FLOORS.iter().position(|rooms| rooms.contains(&room))
}

fn upward_imports(modules: &[Module]) -> Vec<String> {
    let mut complaints = Vec::new();
    for module in modules {
        let Some(own_floor) = floor_of(module.room()) else {
            complaints.push(format!("{} is in a room that FLOORS does not list", module.file));
            continue;
        };
        for room in module.imported_rooms() {
            if floor_of(room).is_none_or(|floor| floor < own_floor) {
                complaints.push(format!("{} imports {room}, which is above it", module.file));
            }
        }
    }
    complaints
}

fn imports_of_the_maze(modules: &[Module]) -> Vec<String> {
    let mut complaints = Vec::new();
    for module in modules.iter().filter(|module| ["program", "record"].contains(&module.room())) {
        for room in module.imported_rooms() {
            if ["maze", "search"].contains(&room) {
                complaints.push(format!("{} imports {room}", module.file));
            }
        }
    }
    complaints
}

fn assert_none(complaints: &[String]) {
    assert!(complaints.is_empty(), "\n{}\n", complaints.join("\n"));
}

#[test]
fn no_room_imports_from_a_floor_above_it() {
    assert_none(&upward_imports(&modules()));
}

#[test]
fn running_and_recording_a_program_know_nothing_of_mazes() {
    assert_none(&imports_of_the_maze(&modules()));
}

#[test]
fn an_import_is_found_however_it_is_written() {
    for code in [
        "use crate::ui::Theme;",
        "use crate::{base::{disk, sync as lock}, ui::*};",
        "use super::super::ui;",
        "fn draw() { crate::ui::draw() }",
    ] {
        let complaints = upward_imports(&[Module::parse("src/maze/grid.rs", code)]);
        assert_eq!(complaints, ["src/maze/grid.rs imports ui, which is above it"], "{code}");
    }
    let module = Module::parse("src/record/mod.rs", "use super::search::Search;");
    assert_eq!(imports_of_the_maze(&[module]), ["src/record/mod.rs imports search"]);
}

/// For each module, the siblings that it imports, each with the imports that show it.
type SiblingImports<'a> = BTreeMap<&'a [String], BTreeMap<&'a [String], Vec<String>>>;

/// An import counts for the two modules at which the paths part. If `a::b::c` imports `a::d::E`,
/// then `a::b` imports its sibling `a::d`. What a child takes from its parent does not count.
fn sibling_imports(modules: &[Module]) -> SiblingImports<'_> {
    let mut siblings = SiblingImports::new();
    for module in modules {
        for import in &module.imports {
            let mut pairs = module.path.iter().zip(import);
            let Some(parting) = pairs.position(|(own, other)| own != other) else { continue };
            let from = &module.path[..=parting];
            let to = &import[..=parting];
            let evidence = format!("{} imports {}", module.file, import.join("::"));
            siblings.entry(from).or_default().entry(to).or_default().push(evidence);
        }
    }
    siblings
}

fn leads_to(siblings: &SiblingImports, start: &[String], goal: &[String]) -> bool {
    let mut seen = BTreeSet::new();
    let mut waiting = vec![start];
    while let Some(module) = waiting.pop() {
        if seen.insert(module)
            && let Some(imported) = siblings.get(module)
        {
            waiting.extend(imported.keys());
        }
    }
    seen.contains(goal)
}

/// The imports from which other imports lead back to where they began.
fn imports_in_circles(modules: &[Module]) -> Vec<String> {
    let siblings = sibling_imports(modules);
    let mut complaints = Vec::new();
    for (from, imported) in &siblings {
        for (to, evidence) in imported {
            if leads_to(&siblings, to, from) {
                complaints.extend_from_slice(evidence);
            }
        }
    }
    complaints
}

#[test]
fn no_siblings_import_each_other_in_a_circle() {
    assert_none(&imports_in_circles(&modules()));
}

#[test]
fn a_circle_is_found_and_what_only_leads_to_it_is_not() {
    let modules = [
        Module::parse("src/ui/a.rs", "use super::b::B; use super::Theme;"),
        Module::parse("src/ui/b/inner.rs", "use crate::ui::c;"),
        Module::parse("src/ui/c.rs", "use super::a::A;"),
        Module::parse("src/ui/d.rs", "use super::a::A;"),
    ];
    let circle = [
        "src/ui/a.rs imports ui::b::B",
        "src/ui/b/inner.rs imports ui::c",
        "src/ui/c.rs imports ui::a::A",
    ];
    assert_eq!(imports_in_circles(&modules), circle);
}
