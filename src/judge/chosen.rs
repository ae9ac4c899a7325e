//! Which problem a program is judged on.

use std::ffi::OsStr;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::maze::NAME as MAZE;
use super::problem::Problem;
use crate::base::locale::Text;
use crate::base::printable::folded;

#[derive(Clone)]
pub enum Chosen {
    Maze,
    Other(Arc<Problem>),
}

impl Chosen {
    /// The built-in problem called `word`, or else the folder of that name in `parent`. So a folder
    /// called like one of ours is written `./queens`. The error says what is wrong in the folder.
    pub fn find(word: &OsStr, parent: &Path) -> Result<Option<Self>, Text> {
        let name = folded(&word.to_string_lossy());
        let folder = parent.join(word);
        let problem = match Problem::named(&name) {
            _ if name == MAZE => return Ok(Some(Self::Maze)),
            Some(problem) => problem,
            None if folder.is_dir() => Problem::in_folder(&folder)?,
            None => return Ok(None),
        };
        Ok(Some(Self::Other(problem.into())))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Maze => MAZE,
            Self::Other(problem) => &problem.name,
        }
    }
}

impl PartialEq for Chosen {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Chosen {}

impl fmt::Debug for Chosen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
