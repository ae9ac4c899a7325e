//! Building a learner's source file, as a copy in a folder of its own.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use super::Program;
use crate::base::decode::{decode_lines, utf16_of};
use crate::base::disk;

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
    /// It has more statements than a recording can number.
    #[error("too long")]
    TooLong,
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

/// A learner's file, as it was when it was read.
pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
}

impl Source {
    fn read(path: &Path, language: Language) -> io::Result<Self> {
        let bytes = disk::read_all(disk::open_plain(path)?)?;
        let text = match utf16_of(&bytes) {
            Some(encoding) => encoding.decode(&bytes).0.into_owned(),
            None => decode_lines(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes)),
        };
        Ok(Self { path: path.into(), language, text })
    }

    /// Reads the file, and builds it as it is.
    pub fn build_file(path: &Path, language: Language) -> Result<(Self, Program), BuildError> {
        let source = Self::read(path, language)?;
        source.build().map(|program| (source, program))
    }

    fn build(&self) -> Result<Program, BuildError> {
        let builder = Builder::new(self)?;
        match self.language {
            Language::C | Language::Cpp => builder.build(&standard_c(&self.text)),
            Language::Java | Language::Python => builder.build(&self.text),
        }
    }
}

/// Builds a source, or a changed copy of it, in a new folder.
pub struct Builder<'a> {
    source: &'a Source,
    program: Program,
    /// For C and C++: what goes before the source, and what is linked with it.
    pub header: String,
    pub support: String,
}

impl<'a> Builder<'a> {
    pub fn new(source: &'a Source) -> io::Result<Self> {
        Ok(Self {
            source,
            program: Program::new(Vec::new(), Some(super::Folder::new()?)),
            header: include_str!("../../assets/build/prelude.h").into(),
            support: include_str!("../../assets/build/support.c").into(),
        })
    }

    pub fn build(mut self, text: &str) -> Result<Program, BuildError> {
        self.program.command = match self.source.language {
            Language::C | Language::Cpp => self.native(text)?,
            Language::Java => self.java(text)?,
            Language::Python => {
                with(self.python(text, &["-m", "py_compile", "main.py"])?, &["main.py"])
            }
        };
        Ok(self.program)
    }

    /// Of the two scripts, each a name and a text, the first prepares `main.py` and the second runs it.
    pub fn build_python_with(
        mut self,
        scripts: [(&str, &str); 2],
        arguments: &[String],
    ) -> Result<Program, BuildError> {
        scripts.iter().try_for_each(|(name, text)| fs::write(self.program.path_of(name), text))?;
        let prepare = [scripts[0].0].into_iter().chain(arguments.iter().map(String::as_str));
        let python = self.python(&self.source.text, &Vec::from_iter(prepare))?;
        self.program.command = with(python, &[scripts[1].0]);
        Ok(self.program)
    }

    /// C or C++ with its headers and macros written out.
    pub fn preprocess(&mut self) -> Result<String, BuildError> {
        let (command, [file, _]) = self.compiler()?;
        let text = standard_c(&self.source.text);
        self.compile(&with(command, &["-E", file, "-o", "expanded"]), file, &text)?;
        Ok(decode_lines(&fs::read(self.program.path_of("expanded"))?))
    }

    /// Writes `text` as `file`, and runs `command` on it.
    fn compile(&mut self, command: &[OsString], file: &str, text: &str) -> Result<(), BuildError> {
        fs::write(self.program.path_of(file), text)?;
        let run =
            super::run::execute(command, self.program.folder.as_ref(), "", TIME_TO_BUILD.into())?;
        if run.ending.is_success() {
            return Ok(());
        }
        let name = self.source.path.file_name().unwrap_or_default().to_string_lossy();
        let messages = decode_lines(&run.stderr_head)
            .replace(&format!("{file}:"), &format!("{name}:"))
            .replace(&format!("\"{file}\""), &format!("\"{name}\""));
        Err(BuildError::Rejected(messages))
    }

    /// The compiler of C or C++ with its flags, and the names of the source and of its support.
    fn compiler(&self) -> Result<(Vec<OsString>, [&'static str; 2]), BuildError> {
        let language = self.source.language;
        let (mut command, names) = if language == Language::C {
            let old_c = [
                "-Wno-implicit-int",
                "-Wno-implicit-function-declaration",
                "-Wno-return-type",
                "-std=gnu11",
            ];
            let compiler = language.tool(Some("CC"), &["gcc", "cc", "clang"])?;
            (with(compiler, &old_c), ["main.c", "support.c"])
        } else {
            (language.tool(Some("CXX"), &["g++", "c++", "clang++"])?, ["main.cpp", "support.cpp"])
        };
        let files = [
            (names[1], &*self.support),
            ("prelude.h", &self.header),
            ("conio.h", "#define getch() 0\n#define _getch() 0\n"),
            ("stdafx.h", "#include <stdio.h>\n"),
            ("pch.h", ""),
        ];
        files.iter().try_for_each(|(name, text)| fs::write(self.program.path_of(name), text))?;
        let beside = std::path::absolute(&self.source.path)?.with_file_name("");
        command.extend(["-iquote".into(), beside.into()]);
        // No optimising: it turns a forgotten `return`, which the judge forgives, into a crash.
        let flags = ["-O0", "-w", "-DONLINE_JUDGE", "-idirafter", ".", "-include", "prelude.h"];
        Ok((with(command, &flags), names))
    }

    fn native(&mut self, text: &str) -> Result<Vec<OsString>, BuildError> {
        let (command, [file, support]) = self.compiler()?;
        let built = format!("main{}", env::consts::EXE_SUFFIX);
        self.compile(&with(command, &[file, support, "-o", &built, "-lm"]), file, text)?;
        Ok(vec![self.program.path_of(&built).into()])
    }

    fn java(&mut self, text: &str) -> Result<Vec<OsString>, BuildError> {
        let javac = Language::Java.tool(None, &["javac"])?;
        let flags = [
            "-J-Duser.language=en",
            "-J-Xmx512m",
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:+UseSerialGC",
            "-nowarn",
            "-encoding",
            "UTF-8",
        ];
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
        let classes = classes_with_main(&self.program.path_of("classes"), "");
        let rank = |name: &&String| (!name.ends_with("Main"), name.contains('$'), (*name).clone());
        let main = classes.iter().min_by_key(rank).ok_or(BuildError::NoMain)?;
        let flags = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx512m", "-cp", "classes", main];
        Ok(with(Language::Java.tool(None, &["java"])?, &flags))
    }

    /// Writes `text` as `main.py`, runs Python with `arguments`, and gives the command for Python.
    fn python(&mut self, text: &str, arguments: &[&str]) -> Result<Vec<OsString>, BuildError> {
        // On Windows, `python3` may only be a link to the store.
        let names = if cfg!(windows) { ["py", "python"] } else { ["python3", "python"] };
        let python = Language::Python.tool(None, &names)?;
        // The copy is UTF-8, whatever its first two lines declare.
        let declares = |index, line: &str| index < 2 && line.starts_with('#');
        let lines = text.split_inclusive('\n').enumerate();
        let text: String =
            lines.map(|(index, line)| if declares(index, line) { "#\n" } else { line }).collect();
        self.compile(&with(python.clone(), arguments), "main.py", &text)?;
        Ok(python)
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
