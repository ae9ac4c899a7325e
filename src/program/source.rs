//! A learner's source file, as it was when it was read.

use std::io;
use std::path::{Component, Path, PathBuf};

use super::signature::Harness;
use crate::base::decode::decode_file;
use crate::base::disk;
use crate::base::locale::{Complaint, say};
use crate::listing;

/// Judges take 64 KiB or so.
pub const MAX_SOURCE_BYTES: u64 = 1 << 20;
const MAX_HEADERS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
}

impl Language {
    /// By the file's extension. Notepad and upload forms add a `.txt` after that, which is ignored.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        match extension.to_ascii_lowercase().as_str() {
            "txt" => Self::of(path.file_stem()?.as_ref()),
            _ if extension == "C" => Some(Self::Cpp),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" | "cp" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            _ => None,
        }
    }

    /// What begins a comment that runs to the end of its line.
    pub fn comment(self) -> &'static str {
        if self == Self::Python { "#" } else { "//" }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::Java => "java",
            Self::Python => "py",
        }
    }
}

impl From<listing::Language> for Language {
    fn from(language: listing::Language) -> Self {
        match language {
            listing::Language::Python => Self::Python,
            listing::Language::Cpp => Self::Cpp,
            listing::Language::Java => Self::Java,
        }
    }
}

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    /// Its lines end in LF, however it was saved.
    pub text: String,
    /// What they ended in as it was saved.
    pub line_end: &'static str,
    /// The learner's own headers that it includes, each with its path from the source's folder.
    pub headers: Vec<(PathBuf, String)>,
    /// With one, the program calls a function of the source in place of its `main`.
    pub harness: Option<Harness>,
}

impl Source {
    /// Reads a file, and the headers that it includes from its own folder.
    pub fn read(path: &Path, language: Language) -> io::Result<Self> {
        let mut source = Self::new(path, language, &read_bytes(path)?);
        let folder = std::path::absolute(path)?.with_file_name("").canonicalize()?;
        source.gather_headers(|name| {
            // A link must not lead out of the folder.
            let header = folder.join(name).canonicalize().ok()?;
            header.starts_with(&folder).then(|| read_bytes(&header).ok())?
        });
        Ok(source)
    }

    pub fn new(path: &Path, language: Language, bytes: &[u8]) -> Self {
        Self {
            path: path.into(),
            language,
            text: decode_file(bytes),
            line_end: if memchr::memmem::find(bytes, b"\r\n").is_some() { "\r\n" } else { "\n" },
            headers: Vec::new(),
            harness: None,
        }
    }

    /// The compiler sees only the build's own folder, so each header that is included by
    /// `#include "name.h"` is asked of `find` and copied there.
    pub fn gather_headers(&mut self, find: impl Fn(&Path) -> Option<Vec<u8>>) {
        let mut wanted = quoted_includes(&self.text, Path::new(""));
        while self.headers.len() < MAX_HEADERS
            && let Some(name) = wanted.pop()
        {
            if self.headers.iter().any(|(known, _)| *known == name) {
                continue;
            }
            if let Some(bytes) = find(&name) {
                let text = decode_file(&bytes);
                wanted.extend(quoted_includes(&text, &name.with_file_name("")));
                self.headers.push((name, text));
            }
        }
    }
}

pub fn is_header(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    ["h", "hh", "hpp", "hxx"].iter().any(|known| extension == *known)
}

pub fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    read_within_limit(disk::open_plain(path)?)
}

pub fn read_within_limit(file: impl io::Read) -> io::Result<Vec<u8>> {
    let bytes = disk::read_all(file.take(MAX_SOURCE_BYTES + 1))?;
    if bytes.len() as u64 > MAX_SOURCE_BYTES {
        let most = MAX_SOURCE_BYTES >> 20;
        let cause =
            say!("a source file may have {most} MiB at most", "源文件最大只能有 {most} MiB");
        return Err(Complaint(cause).into());
    }
    Ok(bytes)
}

/// `a.h` for the line `#include <a.h>` or `#include "a.h"`.
pub fn included_by(line: &str) -> Option<&str> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
    Some(rest.trim_start().strip_prefix(['"', '<'])?.split_once(['"', '>'])?.0)
}

/// The headers that `text` names in quotes, as paths in `folder`. One that leads out of it is left out.
fn quoted_includes(text: &str, folder: &Path) -> Vec<PathBuf> {
    let path_in = |line: &str| {
        let name = included_by(line).filter(|name| line.contains(&format!("\"{name}\"")))?;
        let path = Path::new(name.trim_start_matches("./"));
        let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
        (stays_inside && is_header(path)).then(|| folder.join(path))
    };
    text.lines().filter_map(path_in).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_told_by_the_extension_before_any_txt() {
        let names = ["a.c", "a.C", "a.CPP", "sol.cpp.txt", "A.JAVA.TXT", "a.py", "a.txt", "c"];
        let c = Some(Language::C);
        let cpp = Some(Language::Cpp);
        let wanted = [c, cpp, cpp, cpp, Some(Language::Java), Some(Language::Python), None, None];
        assert_eq!(names.map(|name| Language::of(name.as_ref())), wanted);
    }

    #[test]
    fn only_headers_inside_the_folder_are_gathered() {
        let text = r#"#include "lib/a.h"
            # include "./b.hpp"
            #include "../up.h"
            #include "/etc/root.h"
            #include "neighbour.c"
            #include <system.h>"#;
        let mut source = Source::new("a.c".as_ref(), Language::C, text.as_bytes());
        source.gather_headers(|_| Some(b"#include \"inner.h\"\r".into()));
        let mut names = Vec::from_iter(source.headers.iter().map(|(name, _)| name.as_path()));
        names.sort();
        assert_eq!(names, ["b.hpp", "inner.h", "lib/a.h", "lib/inner.h"].map(Path::new));
    }
}
