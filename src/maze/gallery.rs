//! The mazes that are compiled in.

use super::document::{Document, Source};
use crate::maze::generate::{Random, Shape};
use crate::search::Mistake;

/// A name, and judge input whose first line is a comment about it.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    pub name: &'static str,
    text: &'static str,
}

macro_rules! built_in {
    ($name:literal) => {
        BuiltIn { name: $name, text: include_str!(concat!("../../assets/mazes/", $name, ".txt")) }
    };
}

/// The first is the one that opens when no file is given.
pub const GALLERY: &[BuiltIn] = &[
    built_in!("welcome"),
    built_in!("sample"),
    built_in!("odd"),
    built_in!("every-cell"),
    built_in!("ladder"),
    built_in!("long-way"),
    built_in!("courtyard"),
];

/// A small maze on which `mistake` gives the wrong answer, in the default direction order.
pub fn exposing(mistake: Mistake) -> BuiltIn {
    match mistake {
        Mistake::NoUnmark => built_in!("no-unmark"),
        Mistake::UnmarkedStart => built_in!("unmarked-start"),
        Mistake::EarlyArrival => built_in!("early-arrival"),
    }
}

/// The maze of this name, in the gallery or among those that expose a mistake.
pub fn named(name: &str) -> Option<BuiltIn> {
    let exposers = Mistake::ALL.iter().map(|&mistake| exposing(mistake));
    GALLERY.iter().copied().chain(exposers).find(|maze| maze.name == name)
}

impl BuiltIn {
    fn parts(self) -> (&'static str, &'static str) {
        self.text.trim_start_matches(['/', ' ']).split_once('\n').unwrap_or_default()
    }

    pub fn caption(self) -> &'static str {
        self.parts().0
    }

    pub fn source(self) -> Source {
        Source::named(self.name, self.parts().1)
    }

    pub fn document(self) -> Document {
        self.source().read().expect("a test reads every built-in maze")
    }
}

/// A 6×6 maze with a route of 10 to 22 steps.
pub fn random(random: &mut Random) -> Document {
    let steps = 10 + random.below(13);
    let planted = Shape::new(6, 6, 8).and_then(|shape| shape.plant(steps, random));
    Document::of("random", planted.expect("28 open cells hold a route of 22 steps"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Search, Settings};

    #[test]
    fn every_maze_reads_and_has_a_caption() {
        for built_in in GALLERY {
            assert!(built_in.document().notes.is_empty());
            assert!(built_in.caption().ends_with('.'), "{}", built_in.name);
        }
    }

    #[test]
    fn each_mistake_has_a_maze_that_exposes_it() {
        for &mistake in Mistake::ALL {
            let puzzle = exposing(mistake).document().puzzle();
            let answer = |mistake| {
                let mut search = Search::new(&puzzle, Settings::default().with_mistake(mistake));
                search.by_ref().for_each(drop);
                search.answer()
            };
            assert_ne!(answer(Some(mistake)), answer(None), "{mistake:?}");
        }
    }
}
