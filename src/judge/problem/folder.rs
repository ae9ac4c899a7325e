//! Reading a teacher's folder.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Files, Problem, file, pairs};
use crate::base::decode::decode_file;
use crate::base::disk;
use crate::base::locale::{Text, say};
use crate::base::printable::printable_path;
use crate::program::source::Language;

const MAX_ENTRIES: usize = 50_000;
const MAX_DEPTH: usize = 16;
/// Of all the files that are read, together.
const MAX_BYTES: u64 = 256 << 20;

/// Reads the files of one folder, within one limit for them all.
struct Reader<'a> {
    root: &'a Path,
    bytes_left: u64,
}

impl Reader<'_> {
    /// The text of the file at `path` from the root, with LF at its lines' ends.
    fn text(&mut self, path: &Path) -> Result<String, Text> {
        let file =
            disk::open_plain(&self.root.join(path)).map_err(|error| unreadable(path, &error))?;
        let bytes = disk::read_all(file).map_err(|error| unreadable(path, &error))?;
        self.bytes_left = self.bytes_left.checked_sub(bytes.len() as u64).ok_or_else(|| {
            say!(
                "its cases take more than {most} MiB",
                "测试数据超过了 {most} MiB",
                most = MAX_BYTES >> 20
            )
        })?;
        let text = decode_file(&bytes);
        match text.contains('\0') {
            true => Err(say!(
                "{name} is not a text file",
                "{name} 不是文本文件",
                name = printable_path(path)
            )),
            false => Ok(text),
        }
    }
}

fn unreadable(path: &Path, error: &std::io::Error) -> Text {
    say!(
        "cannot read {name}: {error}",
        "无法读取 {name}：{error}",
        name = printable_path(path),
        error = Text::from(error)
    )
}

/// Every file under `root`, as a path from there, but for what systems and editors leave behind.
fn files_under(root: &Path) -> Result<Vec<PathBuf>, Text> {
    let mut files = Vec::new();
    let mut folders = vec![PathBuf::new()];
    let mut entries_seen = 0;
    while let Some(folder) = folders.pop() {
        let failure = |error| unreadable(&root.join(&folder), &error);
        for entry in fs::read_dir(root.join(&folder)).map_err(failure)? {
            let name = entry.map_err(failure)?.file_name();
            let path = folder.join(&name);
            entries_seen += 1;
            if entries_seen > MAX_ENTRIES || path.iter().count() > MAX_DEPTH {
                return Err(say!(
                    "it has more than {MAX_ENTRIES} files, or folders more than {MAX_DEPTH} deep",
                    "里面的文件超过了 {MAX_ENTRIES} 个，或者文件夹超过了 {MAX_DEPTH} 层"
                ));
            }
            let is_litter = name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX";
            match root.join(&path).is_dir() {
                _ if is_litter => {}
                true => folders.push(path),
                false => files.push(path),
            }
        }
    }
    Ok(files)
}

/// The name by which a file beside `problem.toml` is known, if it is one of ours.
fn own_name(path: &Path) -> Option<String> {
    // Notepad adds `.txt`.
    let name = path.file_name()?.to_str()?.to_lowercase();
    let name = name.trim_end_matches(".txt");
    let stem = name.split('.').next()?;
    let language = Language::of(path).filter(|_| ["starter", "solution"].contains(&stem));
    let source = language.map(|language| format!("{stem}.{}", language.extension()));
    source.or([file::DESCRIPTION, file::CASES].contains(&name).then(|| name.into()))
}

impl Problem {
    /// The cause of a failure does not name the folder.
    pub fn in_folder(root: &Path) -> Result<Self, Text> {
        let paths = files_under(root)?;
        let mut reader = Reader { root, bytes_left: MAX_BYTES };
        // A zip that is unpacked often has all its files one folder down.
        let described =
            paths.iter().filter(|it| own_name(it).as_deref() == Some(file::DESCRIPTION));
        let homes: Vec<_> = described.filter_map(|path| path.parent()).collect();
        if homes.len() > 1 {
            return Err(say!(
                "it holds {count} problems; name the folder of one",
                "里面有 {count} 道题，请指定其中一道所在的文件夹",
                count = homes.len()
            ));
        }
        let home = homes.first().copied().unwrap_or(Path::new(""));
        let mut files = Files::new();
        for path in paths.iter().filter(|path| path.parent() == Some(home)) {
            if let Some(name) = own_name(path) {
                files.insert(name, reader.text(path)?.into());
            }
        }
        let pairs = pairs::read(&paths, |path| reader.text(path))?;
        file::problem(&printable_path(root), files, pairs)
    }
}
