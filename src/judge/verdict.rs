//! How a check ends.

use serde::Serialize;

pub const FULL_MARK: u32 = 100;
/// The highest mark of a program that is not accepted.
pub const BEST_OF_THE_REST: u32 = 90;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    WrongFormat,
    TooSlow,
    Crashed,
    CompileError,
    #[default]
    NotRun,
}

impl Verdict {
    pub const ALL: [Self; 7] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::WrongFormat,
        Self::TooSlow,
        Self::Crashed,
        Self::CompileError,
        Self::NotRun,
    ];

    /// As a report begins, in every locale: `WRONG ANSWER`.
    pub fn heading(self) -> String {
        self.name().replace('-', " ").to_uppercase()
    }

    /// As JSON has it. Scripts read it, so it is the same in every locale.
    pub fn name(self) -> String {
        serde_json::to_string(&self).unwrap_or_default().replace('"', "")
    }
}
