//! A JDK.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::Path;

use super::{ToolError, Toolchain, ask, first_that_works, parts_of};
use crate::program::source::Language;

/// The command is the JDK's own `javac`, so the `java` that goes with it is beside it.
pub fn find() -> Result<Toolchain, ToolError> {
    first_that_works(Language::Java, &["javac"], examine)
}

fn examine(command: Vec<OsString>) -> Result<Toolchain, String> {
    // `-J-version` ends it before the compiler is loaded.
    let settings = ask(&command, &["-J-XshowSettings:properties", "-J-Xint", "-J-version"])?;
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let home = Path::new(home.ok_or(&settings)?);
    // Up to Java 8, that is the folder `jre` in the JDK.
    let javac_in = |jdk: &Path| jdk.join("bin").join(format!("javac{EXE_SUFFIX}"));
    let jdk = home.ancestors().take(2).find(|jdk| javac_in(jdk).is_file()).ok_or(&settings)?;

    let mut readable = Vec::from_iter(parts_of(jdk));
    readable.extend(["conf", "jre", "release"].map(|part| jdk.join(part)));
    // Conda puts it in `lib/jvm`, beside the libraries that it needs.
    readable.extend(jdk.ancestors().filter(|folder| folder.ends_with("lib")).map(Into::into));
    Ok(Toolchain { command: vec![javac_in(jdk).into()], readable, ..Toolchain::default() })
}
