//! Building a learner's source file, as a copy in a folder of its own.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use super::program::Program;
use crate::disk;
use crate::maze::read::decode::{decode_lines, utf16_of};

const TIME_TO_BUILD: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
}

#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    #[error("no compiler")]
    NoCompiler { language: Language, name: String },
    /// With the compiler's first messages.
    #[error("{0}")]
    Rejected(String),
    #[error("no main method")]
    NoMain,
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            _ => None,
        }
    }

    /// The command that `variable` holds, or else the first of `names` that is installed.
    fn tool(self, variable: Option<&str>, names: &[&str]) -> Result<Vec<OsString>, BuildError> {
        let find = |name: &str| Some(std::path::absolute(which::which(name).ok()?).ok()?.into());
        let missing = |name: &str| BuildError::NoCompiler { language: self, name: name.into() };
        let chosen = variable.and_then(|name| env::var(name).ok()).unwrap_or_default();
        let mut words = chosen.split_whitespace();
        let Some(first) = words.next() else {
            let found = names.iter().find_map(|name| find(name));
            return found.map(|tool| vec![tool]).ok_or_else(|| missing(names[0]));
        };
        // It is a path with a space in it, or a command with flags.
        if let Some(tool) = find(&chosen) {
            return Ok(vec![tool]);
        }
        let tool = find(first).ok_or_else(|| missing(first))?;
        Ok([tool].into_iter().chain(words.map(OsString::from)).collect())
    }
}

pub fn build(path: &Path, language: Language) -> Result<Program, BuildError> {
    let bytes = disk::read_all(disk::open_plain(path)?)?;
    let text = match utf16_of(&bytes) {
        Some(encoding) => encoding.decode(&bytes).0.into_owned(),
        None => decode_lines(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes)),
    };
    let folder = tempfile::Builder::new().prefix("tempter-").tempdir()?;
    let mut builder = Builder {
        original: std::path::absolute(path)?,
        folder: folder.path().into(),
        program: Program::in_folder(folder)?,
    };
    let command = match language {
        Language::C | Language::Cpp => builder.native(language, &text)?,
        Language::Java => builder.java(&text)?,
        Language::Python => builder.python(&text)?,
    };
    builder.program.command = command;
    Ok(builder.program)
}

/// Each language's method gives the command that runs what it built.
struct Builder {
    original: PathBuf,
    folder: PathBuf,
    program: Program,
}

impl Builder {
    /// Writes `text` as `file`, and runs `command` on it.
    fn compile(&mut self, command: &[OsString], file: &str, text: &str) -> Result<(), BuildError> {
        fs::write(self.folder.join(file), text)?;
        let run = self.program.execute(command, String::new(), TIME_TO_BUILD)?;
        if run.ending.is_success() {
            return Ok(());
        }
        let name = self.original.file_name().unwrap_or_default().to_string_lossy();
        let messages = decode_lines(&run.stderr_head)
            .replace(&format!("{file}:"), &format!("{name}:"))
            .replace(&format!("\"{file}\""), &format!("\"{name}\""));
        Err(BuildError::Rejected(messages))
    }

    fn native(&mut self, language: Language, text: &str) -> Result<Vec<OsString>, BuildError> {
        let (mut command, [file, support]) = if language == Language::C {
            let old_c = ["-Wno-implicit-int", "-Wno-implicit-function-declaration", "-std=gnu11"];
            let compiler = language.tool(Some("CC"), &["gcc", "cc", "clang"])?;
            (with(compiler, &old_c), ["main.c", "support.c"])
        } else {
            (language.tool(Some("CXX"), &["g++", "c++", "clang++"])?, ["main.cpp", "support.cpp"])
        };
        let files = [
            (support, include_str!("../../assets/build/support.c")),
            ("prelude.h", include_str!("../../assets/build/prelude.h")),
            ("conio.h", "#define getch() 0\n#define _getch() 0\n"),
            ("stdafx.h", "#include <stdio.h>\n"),
            ("pch.h", ""),
        ];
        files.iter().try_for_each(|(name, text)| fs::write(self.folder.join(name), text))?;
        command.extend(["-iquote".into(), self.original.with_file_name("").into()]);
        let built = format!("main{}", env::consts::EXE_SUFFIX);
        // No optimising: it turns a forgotten `return`, which the judge forgives, into a crash.
        let flags = ["-O0", "-w", "-DONLINE_JUDGE", "-idirafter", ".", "-include", "prelude.h"];
        let command = with(with(command, &flags), &[file, support, "-o", &built, "-lm"]);
        self.compile(&command, file, &standard_c(text))?;
        Ok(vec![self.folder.join(built).into()])
    }

    fn java(&mut self, text: &str) -> Result<Vec<OsString>, BuildError> {
        let javac = Language::Java.tool(None, &["javac"])?;
        let flags = ["-J-Duser.language=en", "-J-Xmx512m", "-nowarn", "-encoding", "UTF-8"];
        let mut compile_as = |file: &str| {
            self.compile(&with(with(javac.clone(), &flags), &["-d", "classes", file]), file, text)
        };
        match compile_as("Main.java") {
            Err(BuildError::Rejected(messages)) => {
                // Javac knows the name of the public class better than any guess of ours.
                let wanted = messages.split_once("should be declared in a file named ");
                let file = wanted.and_then(|(_, rest)| rest.lines().next());
                match file.filter(|file| file.ends_with(".java") && !file.contains(['/', '\\'])) {
                    Some(file) => compile_as(file)?,
                    None => return Err(BuildError::Rejected(messages)),
                }
            }
            result => result?,
        }
        let classes = classes_with_main(&self.folder.join("classes"), "");
        let rank = |name: &&String| (!name.ends_with("Main"), name.contains('$'), (*name).clone());
        let main = classes.iter().min_by_key(rank).ok_or(BuildError::NoMain)?;
        let flags = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx512m", "-cp", "classes", main];
        Ok(with(Language::Java.tool(None, &["java"])?, &flags))
    }

    fn python(&mut self, text: &str) -> Result<Vec<OsString>, BuildError> {
        // On Windows, `python3` may only be a link to the store.
        let names = if cfg!(windows) { ["py", "python"] } else { ["python3", "python"] };
        let python = Language::Python.tool(None, &names)?;
        // The copy is UTF-8, whatever its first two lines declare.
        let declares = |index, line: &str| index < 2 && line.starts_with('#');
        let lines = text.split_inclusive('\n').enumerate();
        let text: String =
            lines.map(|(index, line)| if declares(index, line) { "#\n" } else { line }).collect();
        self.compile(&with(python.clone(), &["-m", "py_compile", "main.py"]), "main.py", &text)?;
        Ok(with(python, &["main.py"]))
    }
}

fn with(mut command: Vec<OsString>, words: &[&str]) -> Vec<OsString> {
    command.extend(words.iter().map(OsString::from));
    command
}

/// Without `system("pause")` or `void main`, and with each line where it was.
fn standard_c(text: &str) -> String {
    let text = text.replace(r#"system("pause")"#, r#"system("")"#);
    let text = text.replace(r#"system("PAUSE")"#, r#"system("")"#);
    let void_main = text.match_indices("main").find_map(|(at, _)| {
        let before = text[..at].trim_end().strip_suffix("void")?;
        let parameters = text[at + "main".len()..].trim_start().strip_prefix('(')?;
        let is_comment =
            before.rsplit('\n').next()?.contains("//") || before.rfind("/*") > before.rfind("*/");
        (!is_comment).then_some((at, parameters.split_once(')')?.0.contains(',')))
    });
    let Some((at, has_parameters)) = void_main else { return text };
    let (before, after) = text.split_at(at);
    let arguments = if has_parameters { "c, v" } else { "" };
    let main = format!("int main(int c, char **v) {{ void_main({arguments}); return 0; }}");
    format!("{before}void_{after}\n\n{main}\n")
}

/// The full names of the compiled classes in `folder` that name a `main(String[])`.
fn classes_with_main(folder: &Path, package: &str) -> Vec<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = format!("{package}{}", entry.file_name().to_string_lossy());
        let Some(class) = name.strip_suffix(".class") else {
            names.extend(classes_with_main(&entry.path(), &format!("{name}.")));
            continue;
        };
        let bytes = fs::read(entry.path()).unwrap_or_default();
        let has = |text: &str| memchr::memmem::find(&bytes, text.as_bytes()).is_some();
        // A class file puts the length before each name.
        if has("\0\x04main") && has("([Ljava/lang/String;)V") {
            names.push(class.into());
        }
    }
    names
}
