//! GCC or Clang.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{ToolError, Toolchain, ask, first_that_works, on_the_path, parts_of};
use crate::program::source::Language;

/// Which compiler it is, as they take different flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Compiler {
    /// With its major version.
    Gcc(u32),
    Clang,
    #[default]
    Other,
}

pub fn find(language: Language) -> Result<Toolchain, ToolError> {
    let (variable, names) = match language {
        Language::C => ("CC", ["gcc", "cc", "clang"]),
        _ => ("CXX", ["g++", "c++", "clang++"]),
    };
    let chosen = env::var(variable).unwrap_or_default();
    // It is a path, which may have a space in it, or else a command with flags.
    let words: Vec<&str> = match on_the_path(&chosen) {
        Some(_) => vec![&chosen],
        None => chosen.split_whitespace().collect(),
    };
    let (names, flags) = words.split_at_checked(1).unwrap_or((&names, &[]));
    first_that_works(language, names, |mut command| {
        command.extend(flags.iter().map(OsString::from));
        examine(command, language)
    })
}

fn examine(command: Vec<OsString>, language: Language) -> Result<Toolchain, String> {
    let kind = if language == Language::C { "-xc" } else { "-xc++" };
    let account = ask(&command, &["-v", "-E", kind, "-"])?;
    let search_paths = ask(&command, &["-print-search-dirs"])?;

    let mut readable = vec![PathBuf::from(&command[0])];
    readable.extend(include_folders(&account).map(PathBuf::from));
    for line in search_paths.lines() {
        let list = line.strip_prefix("programs: =").or(line.strip_prefix("libraries: ="));
        readable.extend(list.into_iter().flat_map(env::split_paths));
    }
    // Behind a script or `ccache`, only the compiler itself can say where it is.
    let field = |name| account.lines().find_map(|line| line.strip_prefix(name));
    let driver = field("COLLECT_GCC=").and_then(on_the_path).and_then(|it| it.canonicalize().ok());
    let bin = driver.as_deref().and_then(Path::parent).or(field("InstalledDir: ").map(Path::new));
    readable.extend(bin.and_then(Path::parent).into_iter().flat_map(parts_of));

    let variables = vec![("CCACHE_DISABLE", "1".into())];
    Ok(Toolchain { command, compiler: compiler_in(&account), readable, variables })
}

/// `-v` lists them a line each, after `#include <...> search starts here:`.
fn include_folders(account: &str) -> impl Iterator<Item = &str> {
    let lines = account.lines().skip_while(|line| !line.ends_with("search starts here:"));
    let listed = lines.take_while(|line| !line.starts_with("End of search list"));
    listed.filter_map(|line| line.strip_prefix(' '))
}

fn compiler_in(account: &str) -> Compiler {
    let gcc_version = account.lines().find_map(|line| {
        let version = line.strip_prefix("gcc version ")?;
        version.split('.').next()?.parse().ok()
    });
    match gcc_version {
        Some(major) => Compiler::Gcc(major),
        None if account.contains("clang version") => Compiler::Clang,
        None => Compiler::Other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_compiler_is_known_by_what_it_says_and_not_by_its_name() {
        assert_eq!(compiler_in("Target: x\ngcc version 15.3.0 (conda)"), Compiler::Gcc(15));
        assert_eq!(compiler_in("Apple clang version 16.0.0\nInstalledDir: /a"), Compiler::Clang);
    }
}
