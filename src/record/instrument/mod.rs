//! Building a copy of a learner's program that records what it does.
//!
//! A *hook* is a call that is added to the copy. It writes down that a statement has begun, that a
//! function was entered or left, or what a variable holds. The code that the hooks call is in
//! `assets/record`, and so is all that is done for Python. For C, C++ and Java:
//!
//! | file | finds or adds |
//! |---|---|
//! | `expand` | the source after the preprocessor |
//! | `names` | what each name means |
//! | `library` | which functions of the libraries change a value |
//! | `effects` | which variables each function uses and changes |
//! | `insert` | the hooks of functions and statements, and the outline |
//! | `variables` | those that record a variable |
//! | `returns` | those that record what is returned |
//! | `writes` | those round an expression that changes a value or prints |
//! | `structs` | the types that C and C++ cannot tell as they run |
//! | `edits` | all of them, to the text |

mod edits;
mod effects;
mod expand;
mod insert;
mod library;
mod names;
mod returns;
mod structs;
#[cfg(test)]
mod tests;
mod variables;
mod writes;

use super::outline::Outline;
use crate::program::source::{Language, Source};
use crate::program::{BuildError, Builder, Program};
use expand::Expanded;

macro_rules! asset {
    ($name:literal) => {
        include_str!(concat!("../../../assets/record/", $name))
    };
}

/// Each file's name and its text.
macro_rules! assets {
    ($($name:literal),*) => {
        [$(($name, asset!($name))),*]
    };
}

/// How much is recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Lines,
    /// For a source that does not build with a hook at each statement.
    CallsAlone,
}

pub struct Instrumented {
    pub program: Program,
    pub outline: Outline,
    pub detail: Detail,
}

/// `plain` is `source` built as it is. `watched` names globals or fields to record at each call,
/// besides those that it uses.
pub fn build(
    source: &Source,
    plain: &Program,
    watched: &[String],
) -> Result<Instrumented, BuildError> {
    let build = |detail| build_with(Builder::like(plain, source)?, source, watched, detail);
    match build(Detail::Lines) {
        Err(BuildError::Rejected { .. }) if source.language != Language::Python => {
            build(Detail::CallsAlone)
        }
        built => built,
    }
}

fn build_with(
    builder: Builder,
    source: &Source,
    watched: &[String],
    detail: Detail,
) -> Result<Instrumented, BuildError> {
    let (program, outline) = match source.language {
        Language::C | Language::Cpp => {
            let code = Expanded::from_preprocessor(builder.preprocess()?);
            let (text, outline) = insert::hooks(&code, source.language, watched, detail);
            let header = concat!(asset!("hooks.h"), asset!("types.hpp"));
            let runtime = concat!(
                asset!("hooks.h"),
                asset!("hooks.c"),
                asset!("table.c"),
                asset!("types.c"),
                asset!("objects.c"),
                asset!("variables.c")
            );
            (builder.build_c(&text, header, runtime)?, outline)
        }
        Language::Java => {
            let code = Expanded::plain(source.text.clone());
            let (text, outline) = insert::hooks(&code, Language::Java, watched, detail);
            let runtime = assets!["TempterHooks.java", "TempterObjects.java"];
            (builder.build_java(&text, &runtime)?, outline)
        }
        Language::Python => python(builder, watched)?,
    };
    Ok(Instrumented { program, outline, detail })
}

/// The text and the outline of a source that needs no preprocessor.
#[cfg(test)]
pub fn with_hooks(source: &str, language: Language, detail: Detail) -> (String, Outline) {
    insert::hooks(&Expanded::plain(source.into()), language, &[], detail)
}

fn python(builder: Builder, watched: &[String]) -> Result<(Program, Outline), BuildError> {
    let scripts = assets![
        "tempter_scopes.py",
        "tempter_expressions.py",
        "tempter_outline.py",
        "tempter_objects.py",
        "tempter_record.py"
    ];
    let mut preparation = vec!["tempter_outline.py"];
    preparation.extend(watched.iter().map(String::as_str));
    let program = builder.build_python(&scripts, &preparation, "tempter_record.py")?;
    let json = std::fs::read(program.path_of("outline.json"))?;
    Ok((program, serde_json::from_slice(&json).map_err(std::io::Error::from)?))
}
