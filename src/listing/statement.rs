//! The lines of the program, apart from the language that they are written in.

use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Serialize};

use crate::search::{Mistake, Rule, Settings};

/// Each is the name at the end of a line of every program in `assets/programs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Statement {
    Moves,

    // walk
    Call,
    IfEarly,
    ArriveEarly,
    IfSpent,
    Arrive,
    IfDoor,
    CutDoor,
    IfFar,
    CutFar,
    Pour,
    IfMissed,
    CutMissed,
    IfSmall,
    CutSmall,
    CountColours,
    IfFewOther,
    CutFewOther,
    IfFewSame,
    CutFewSame,
    IfPastStart,
    ChoosePastStart,
    Choose,
    Loop,
    Neighbour,
    IfFree,
    Explore,
    Succeed,
    Undo,
    Fail,

    // solve
    Solve,
    IfParity,
    CutParity,
    IfCells,
    CutCells,
    Begin,

    // flood
    Flood,
    FloodBegin,
    FloodLoop,
    IfPassable,
    ExitLoop,
    IfDry,
    Wet,
    FloodEnd,
}

/// Why a line is in the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Textbook,
    Rule(Rule),
    /// Either of the rules that need a flood.
    Flood,
    Mistake(Mistake),
}

impl Statement {
    pub fn named(name: &str) -> Option<Self> {
        Self::deserialize(StrDeserializer::<Error>::new(name)).ok()
    }

    pub fn name(self) -> String {
        serde_json::to_string(&self).unwrap_or_default().replace('"', "")
    }

    pub fn origin(self) -> Origin {
        use Statement::*;
        match self {
            Moves | Call | IfSpent | Arrive | Choose | Loop | Neighbour | IfFree | Explore
            | Succeed | Undo | Fail | Solve | Begin => Origin::Textbook,
            IfParity | CutParity => Origin::Rule(Rule::Parity),
            IfCells | CutCells => Origin::Rule(Rule::Cells),
            IfDoor | CutDoor => Origin::Rule(Rule::Door),
            IfFar | CutFar => Origin::Rule(Rule::Distance),
            IfMissed | CutMissed | IfSmall | CutSmall => Origin::Rule(Rule::Reach),
            CountColours | IfFewOther | CutFewOther | IfFewSame | CutFewSame => {
                Origin::Rule(Rule::Balance)
            }
            Pour | Flood | FloodBegin | FloodLoop | IfPassable | ExitLoop | IfDry | Wet
            | FloodEnd => Origin::Flood,
            IfEarly | ArriveEarly => Origin::Mistake(Mistake::EarlyArrival),
            IfPastStart | ChoosePastStart => Origin::Mistake(Mistake::UnmarkedStart),
        }
    }

    /// Whether the program that searches with `settings` has this line.
    pub fn is_in(self, Settings { rules, mistake, .. }: Settings) -> bool {
        match (self, self.origin()) {
            (Self::Choose, _) => mistake != Some(Mistake::UnmarkedStart),
            (Self::Undo, _) => mistake != Some(Mistake::NoUnmark),
            (_, Origin::Textbook) => true,
            (_, Origin::Rule(rule)) => rules.has(rule),
            (_, Origin::Flood) => rules.floods(),
            (_, Origin::Mistake(made)) => mistake == Some(made),
        }
    }
}
