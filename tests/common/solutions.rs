//! Source files for `check` and `grade`.

use std::io::Write;
use std::process::Command;

/// The solution in C, with each first text replaced by its second.
pub fn c_with(changes: &[(&str, &str)]) -> String {
    let change = |text: String, (old, new): &(&str, &str)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    };
    changes.iter().fold(include_str!("../programs/solution.c").into(), change)
}

/// Says that a test is skipped, if it must be. CI allows none to be.
pub fn lacks(tool: &str) -> bool {
    let is_missing = Command::new(tool).arg("--version").output().is_err();
    assert!(!is_missing || std::env::var_os("CI").is_none(), "{tool} is not installed");
    if is_missing {
        // Unlike `eprintln!`, this is shown for a test that passes.
        let _ = writeln!(std::io::stderr(), "skipped: {tool} is not installed");
    }
    is_missing
}
