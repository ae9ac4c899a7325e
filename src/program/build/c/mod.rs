//! Building C and C++, as they are written for any judge or compiler in real use.
//!
//! What is plain from the text, such as `scanf_s`, gets a stand-in at once. For the rest the compiler
//! is asked: while its errors suggest an [`Allowance`] that has not been made, it tries again with that.

mod flags;
mod messages;
mod rewrite;
mod stand_ins;
mod usual;

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::sync::Mutex;

use super::{Allowance, BuildError, Builder, broken};
use crate::base::decode::decode_lines;
use crate::base::sync::lock;
use crate::program::Program;
use crate::program::harness;
use crate::program::source::Language;

/// What is linked with every program.
const SUPPORT: &str = concat!(
    include_str!("../../../../assets/build/library.h"),
    include_str!("../../../../assets/build/support.c")
);

/// What is linked with a program that has a harness, and what goes before its source.
const HARNESS_SUPPORT: &str = concat!(
    include_str!("../../../../assets/harness/exchange.h"),
    include_str!("../../../../assets/harness/exchange.c")
);
const HARNESS_PRELUDE: &str = concat!(
    include_str!("../../../../assets/harness/exchange.h"),
    include_str!("../../../../assets/harness/prelude.h")
);
const RUNNER: &str = include_str!("../../../../assets/trials/trials.c");
const RUNNER_HEADER: &str = include_str!("../../../../assets/trials/trials.h");
/// What follows this is ours, to the compiler's messages and to whoever reads the preprocessor's.
const OUR_OWN: &str = "#line 1 \"tempter\"\n";

impl Builder<'_> {
    pub(super) fn build_plain_c(mut self) -> Result<Program, BuildError> {
        self.write_support("")?;
        let mut first_messages = None;
        let mut clashes = Vec::new();
        loop {
            let stand_ins = self.write_source()?;
            let errors = match self.link() {
                Ok(warnings) => {
                    let language = self.source.language;
                    self.allowances.extend(messages::forgiven(&warnings, language, stand_ins));
                    return self.finish_c();
                }
                Err(BuildError::Rejected { messages, .. }) => messages,
                Err(error) => return Err(error),
            };
            // A name that clashes even in a namespace of its own clashes with the learner's own.
            let still_clashing = messages::clashing_names(&errors);
            clashes.retain(|name| !still_clashing.contains(name));
            let remedy = messages::remedy(&errors, self.source, &self.allowances);
            let messages = first_messages.get_or_insert(errors).clone();
            let Some(remedy) = remedy else {
                return Err(BuildError::Rejected { messages, clashes });
            };
            if let Allowance::NameClash(names) = &remedy {
                clashes.clone_from(names);
            }
            self.allowances.push(remedy);
        }
    }

    pub(super) fn build_c_runner(self) -> Result<Program, BuildError> {
        self.write_support(RUNNER)?;
        self.write_source()?;
        self.link()?;
        self.finish_c()
    }

    /// The source with its headers and macros written out.
    pub fn preprocess(&self) -> Result<String, BuildError> {
        self.write_source()?;
        self.compile_c(&["-E", self.file(), "-o", "expanded"])?;
        Ok(decode_lines(&fs::read(self.folder.path().join("expanded"))?))
    }

    /// Builds a changed copy of what [`preprocess`](Self::preprocess) gave. `header` goes before it,
    /// and `runtime` is linked with it.
    pub fn build_c(self, code: &str, header: &str, runtime: &str) -> Result<Program, BuildError> {
        self.write_support(runtime)?;
        self.folder.write("prelude.h", header)?;
        self.folder.write(self.file(), code)?;
        self.link()?;
        self.finish_c()
    }

    fn file(&self) -> &'static str {
        if self.source.language == Language::C { "main.c" } else { "main.cpp" }
    }

    /// Writes the source with its headers and its prelude, and gives the names of its stand-ins.
    fn write_source(&self) -> Result<Vec<String>, BuildError> {
        let source = self.source;
        for (name, text) in &source.headers {
            self.folder.write(Path::new("own").join(name), text)?;
        }
        for (name, text) in stand_ins::headers_for(source) {
            self.folder.write(Path::new("stand-ins").join(name), text)?;
        }
        let (mut prelude, mut names) = stand_ins::prelude_for(source);
        let text = rewrite::to_standard(&source.text, source.language, &mut names);
        let has_harness = source.harness.is_some();
        let is_cpp = source.language == Language::Cpp;
        let mut needs_namespace = false;
        for allowance in &self.allowances {
            match allowance {
                Allowance::MissingHeader(_) if has_harness && is_cpp => {
                    prelude += &stand_ins::all_headers();
                }
                Allowance::MissingHeader(_) => prelude += stand_ins::usual_headers(source.language),
                Allowance::StreamAsPointer => prelude += stand_ins::STREAM_AS_POINTER,
                Allowance::NameClash(_) => needs_namespace = is_cpp,
                _ => {}
            }
        }
        if has_harness {
            prelude += &format!("{}{OUR_OWN}{HARNESS_PRELUDE}", usual::includes_for(source));
        }
        if self.is_for_trials {
            prelude += RUNNER_HEADER;
        }
        self.folder.write("prelude.h", prelude)?;
        self.folder.write(self.file(), self.with_entry(text, needs_namespace))?;
        Ok(names)
    }

    /// `text` with what starts it, where that is not its own `main`.
    fn with_entry(&self, text: String, needs_namespace: bool) -> String {
        let language = self.source.language;
        if self.source.harness.is_none() && !needs_namespace {
            return text;
        }
        let text = rewrite::with_final_return(&text, language);
        let Some(harness) = &self.source.harness else {
            return rewrite::in_namespace(&text) + &rewrite::outer_main(&text);
        };
        // The empty line ends a last line that ends in a backslash.
        let call = harness::c_call(&harness.signature, language);
        let text = format!("{text}\n\n{OUR_OWN}{call}");
        if needs_namespace { rewrite::in_namespace(&text) } else { text }
    }

    /// Our own code is the same for a whole class, so it is compiled once.
    fn write_support(&self, runtime: &str) -> Result<(), BuildError> {
        static OBJECTS: Mutex<BTreeMap<(&str, String), Vec<u8>>> = Mutex::new(BTreeMap::new());
        let language = self.source.language;
        let file = if language == Language::C { "support.c" } else { "support.cpp" };
        let exchange = if self.source.harness.is_some() { HARNESS_SUPPORT } else { "" };
        let code = format!("{SUPPORT}{exchange}{runtime}");
        let mut objects = lock(&OBJECTS);
        if let Some(object) = objects.get(&(file, code.clone())) {
            return Ok(self.folder.write("support.o", object)?);
        }
        self.folder.write(file, &code)?;
        // A runtime is called at each line of the program, and so is worth optimising.
        let level = if runtime.is_empty() { "-O0" } else { "-O1" };
        self.compile(&["-w", level, "-c", file, "-o", "support.o"], self.file()).map_err(
            |error| match error {
                BuildError::Rejected { messages, .. } => broken(language, messages).into(),
                error => error,
            },
        )?;
        objects.insert((file, code), fs::read(self.folder.path().join("support.o"))?);
        Ok(())
    }

    fn link(&self) -> Result<String, BuildError> {
        let output = format!("main{EXE_SUFFIX}");
        self.compile_c(&[&[self.file(), "support.o", "-o", &output], flags::LIBRARIES].concat())
    }

    fn compile_c(&self, arguments: &[&str]) -> Result<String, BuildError> {
        let mut all = flags::of(self.toolchain, self.source.language, &self.allowances);
        if self.source.harness.as_ref().is_some_and(|harness| !harness.signature.is_public) {
            all.push("-fno-access-control".into());
        }
        if self.is_for_trials {
            all.extend(flags::for_all_errors(self.toolchain).split(' ').map(String::from));
        }
        all.extend(arguments.iter().map(|&argument| argument.into()));
        self.compile(&all, self.file())
    }

    fn finish_c(self) -> Result<Program, BuildError> {
        let built = self.folder.path().join(format!("main{EXE_SUFFIX}"));
        // A confined linker cannot set a file's mode.
        #[cfg(unix)]
        fs::set_permissions(&built, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        Ok(self.finish(vec![built.into()]))
    }
}
