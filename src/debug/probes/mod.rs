//! Building a copy of a learner's program that records what it does.

mod edits;
mod expand;
mod insert;
mod scope;

use super::outline::Outline;
use super::words::MAX_IDS;
use crate::program::Program;
use crate::program::source::{BuildError, Builder, Language, Source};
use expand::Expanded;

/// How much is recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Lines,
    /// For a source that does not build with a probe at each statement.
    CallsAlone,
}

pub struct Probed {
    pub program: Program,
    pub outline: Outline,
    pub detail: Detail,
}

/// `watched` names globals or fields to record at each call, besides those that it changes.
pub fn build(source: &Source, watched: &[String]) -> Result<Probed, BuildError> {
    let probed = match build_with(source, watched, Detail::Lines) {
        Err(BuildError::Rejected(_)) if source.language != Language::Python => {
            build_with(source, watched, Detail::CallsAlone)
        }
        built => built,
    }?;
    let Outline { sites, variables } = &probed.outline;
    if sites.len().max(variables.len()) > MAX_IDS {
        return Err(BuildError::TooLong);
    }
    Ok(probed)
}

fn build_with(source: &Source, watched: &[String], detail: Detail) -> Result<Probed, BuildError> {
    let mut builder = Builder::new(source)?;
    let (program, outline) = match source.language {
        Language::C | Language::Cpp => {
            let code = Expanded::from_preprocessor(builder.preprocess()?);
            let (text, outline) = insert::probes(&code, source.language, watched, detail);
            builder.header += include_str!("../../../assets/record/probes.h");
            builder.support.insert_str(0, include_str!("../../../assets/record/probes.c"));
            (builder.build(&text)?, outline)
        }
        Language::Java => {
            let code = Expanded::plain(source.text.clone());
            let (text, outline) = insert::probes(&code, Language::Java, watched, detail);
            let runtime = include_str!("../../../assets/record/TempterProbes.java");
            (builder.build(&format!("{text}\n{runtime}"))?, outline)
        }
        Language::Python => python(builder, watched)?,
    };
    Ok(Probed { program, outline, detail })
}

fn python(builder: Builder, watched: &[String]) -> Result<(Program, Outline), BuildError> {
    let scripts = [
        ("tempter_outline.py", include_str!("../../../assets/record/tempter_outline.py")),
        ("tempter_record.py", include_str!("../../../assets/record/tempter_record.py")),
    ];
    let program = builder.build_python_with(scripts, watched)?;
    let json = std::fs::read(program.path_of("outline.json"))?;
    Ok((program, serde_json::from_slice(&json).map_err(std::io::Error::from)?))
}
