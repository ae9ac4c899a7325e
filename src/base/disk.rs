//! Reading a file within a limit, and writing one so that a failure leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use crate::base::locale::{Complaint, say};

/// The most that is held in memory at once. The text commands stream, and have no such limit.
pub const MAX_BYTES: u64 = 64 << 20;

pub fn read_all(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Complaint(say!(
            "it is larger than {most} MiB",
            "文件超过了 {most} MiB",
            most = MAX_BYTES >> 20
        ))
        .into());
    }
    Ok(bytes)
}

/// Refuses pipes and devices, where even opening can wait for ever.
pub fn open_plain(path: &Path) -> io::Result<File> {
    if fs::metadata(path)?.is_file() { File::open(path) } else { Err(not_plain()) }
}

/// The beginning of a plain file: enough to tell what kind it is.
pub fn head(path: &Path) -> io::Result<Vec<u8>> {
    read_all(open_plain(path)?.take(4 << 20))
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).is_ok_and(|other| one == other))
}

/// `~/a.txt`, typed where no shell reads it.
pub fn expand_home(path: PathBuf) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path,
    }
}

/// The file that `path` leads to, which need not exist. A rename would replace the link itself.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain: Vec<_> =
        std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS + 1).collect();
    let is_finite = chain.len() <= MAX_LINKS;
    chain
        .into_iter()
        .next_back()
        .filter(|_| is_finite)
        .ok_or(Complaint(say!("its links form a loop", "它的链接绕成了环")).into())
}

fn not_plain() -> io::Error {
    Complaint(say!("it is not a plain file", "它不是普通文件")).into()
}

/// `a.py`, `a2.py`, `a3.py` and so on.
pub fn names_like(name: &str) -> impl Iterator<Item = String> {
    const MAX_NAMES: usize = 100;
    let others = (2..MAX_NAMES).map(|number| name.replacen('.', &format!("{number}."), 1));
    [name.to_owned()].into_iter().chain(others)
}

/// Writes a file in the current folder, under the first of [`names_like`] that is free, and gives
/// that name.
pub fn create_new(name: &str, text: &str) -> io::Result<String> {
    for name in names_like(name) {
        match File::create_new(&name) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            file => return file?.write_all(text.as_bytes()).map(|()| name),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// Writes beside `path` and then renames, so that `path` is never half written.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let path = behind_links(path)?;
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if !old.is_file() => return Err(not_plain()),
        Some(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // The slow part goes to a file with no name, which the system removes even after a kill.
    let mut draft = io::BufWriter::new(tempfile::tempfile_in(folder)?);
    write(&mut draft)?;
    let mut draft = draft.into_inner()?;
    draft.rewind()?;
    let temporary = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    let mut file = temporary.as_file();
    io::copy(&mut draft, &mut file)?;
    if let Some(old) = old {
        file.set_permissions(old.permissions())?;
    }
    file.sync_all()?;
    temporary.persist(&path).map(drop).map_err(|failure| failure.error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.txt");
        write_atomically(&path, |out| out.write_all(b"old")).unwrap();
        let fail = |out: &mut dyn Write| out.write_all(b"new").and(Err(ErrorKind::Other.into()));
        assert!(write_atomically(&path, fail).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_dangling_link_is_written_through_and_no_draft_has_a_name() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        std::os::unix::fs::symlink("maze.txt", &link).unwrap();
        let count_files = |out: &mut dyn Write| write!(out, "{}", fs::read_dir(&folder)?.count());
        write_atomically(&link, count_files).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(folder.path().join("maze.txt")).unwrap(), b"1");
    }
}
