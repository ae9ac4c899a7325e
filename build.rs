//! Lists the files of `assets/problems` and `assets/lessons/programs` for the binary to hold, so that
//! a new problem, or a new program in a lesson, needs no Rust.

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

/// Writes a Rust array to `out`, with the folder, the name and the text of each file in `folders`.
fn list_files(folders: &[PathBuf], out: &str) -> io::Result<()> {
    let mut rows = String::new();
    for folder in folders {
        for file in sorted_entries(folder)? {
            let path = format!("/{}", file.display());
            let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
            rows += &format!("({:?}, {:?}, {text}),\n", name_of(folder), name_of(&file));
        }
    }
    let out_folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(out_folder.join(out), format!("&[\n{rows}]"))
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/problems");
    println!("cargo::rerun-if-changed=assets/lessons/programs");
    list_files(&sorted_entries("assets/problems".as_ref())?, "problem_files.rs")?;
    list_files(&["assets/lessons/programs".into()], "lesson_programs.rs")
}
