//! Lists the files of `assets/problems` for the binary to hold, so that a new problem needs no Rust.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !name_of(path).starts_with(['.', '_']));
    paths.sort();
    Ok(paths)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/problems");
    let mut rows = String::new();
    for folder in sorted_entries("assets/problems".as_ref())? {
        for file in sorted_entries(&folder)? {
            let [problem, name] = [&folder, &file].map(|path| name_of(path));
            let path = format!("/assets/problems/{problem}/{name}");
            let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
            rows += &format!("({problem:?}, {name:?}, {text}),\n");
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(out.join("problem_files.rs"), format!("&[\n{rows}]"))
}
