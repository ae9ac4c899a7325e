//! The mazes that are compiled in, each chosen to show something of the search or of a mistake in it.

use crate::base::locale::{Label, label, say};
use crate::maze::document::{Document, Source};
use crate::maze::generate::{Random, Shape};
use crate::search::Mistake;

/// Judge input, and some words about it.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    /// The English one can be given in place of a file.
    pub name: Label,
    pub caption: Label,
    text: &'static str,
}

macro_rules! built_in {
    ($name:literal, $name_zh:literal, $caption:literal, $caption_zh:literal) => {
        BuiltIn {
            name: label($name, $name_zh),
            caption: label($caption, $caption_zh),
            text: include_str!(concat!("../../assets/mazes/", $name, ".txt")),
        }
    };
}

/// The first is the one that opens when no file is given.
pub const GALLERY: &[BuiltIn] = &[
    built_in!(
        "welcome",
        "入门",
        "A first search: a few wrong turns, then a route.",
        "第一次搜索：走错几回，然后找到路线。"
    ),
    built_in!(
        "sample",
        "题目样例",
        "The judge's own sample. The first case passes the parity check, and is still NO.",
        "原题的样例。第一组能通过奇偶检查，答案却仍是 NO。"
    ),
    built_in!(
        "odd",
        "差是奇数",
        "The shortest route is 8 and a detour makes it 14, but 13 is impossible.",
        "最短要 8 步，绕路可以走成 14 步，13 步却办不到。"
    ),
    built_in!(
        "every-cell",
        "一格不漏",
        "A route that must enter every open cell.",
        "路线必须走遍每一格空地。"
    ),
    built_in!(
        "ladder",
        "层层剪枝",
        "Over a million visits with parity alone, and one with every rule.",
        "只用奇偶剪枝要尝试一百多万次，剪枝全开只要一次。"
    ),
    built_in!(
        "long-way",
        "漫漫长路",
        "Odd, so NO at once. Without the check it takes 31,811,177 visits.",
        "差是奇数，立刻得出 NO。不做奇偶检查，就要尝试 31,811,177 次。"
    ),
    built_in!(
        "courtyard",
        "庭院",
        "Millions of visits for the textbook search. Switch on the rules.",
        "课本上的搜索要尝试几百万次。打开各条剪枝试试。"
    ),
];

/// A small maze on which `mistake` gives the wrong answer, in the default direction order.
pub fn exposing(mistake: Mistake) -> BuiltIn {
    match mistake {
        Mistake::NoUnmark => built_in!(
            "no-unmark",
            "反例",
            "The route needs a cell that an earlier try left marked.",
            "路线要经过的一个格子，还留着先前尝试时的标记。"
        ),
        Mistake::UnmarkedStart => built_in!(
            "unmarked-start",
            "反例",
            "The only walk of six steps crosses S again.",
            "要凑够六步，只能再次经过 S。"
        ),
        Mistake::EarlyArrival => built_in!(
            "early-arrival",
            "反例",
            "The door can be reached in two steps, but never in four.",
            "两步能到门，四步却不行。"
        ),
    }
}

/// The maze of this name, in the gallery or among those that expose a mistake.
pub fn named(name: &str) -> Option<BuiltIn> {
    let exposers = Mistake::ALL.iter().map(|&mistake| exposing(mistake));
    GALLERY.iter().copied().chain(exposers).find(|maze| maze.name.en == name)
}

impl BuiltIn {
    pub fn source(self) -> Source {
        Source::named(self.name, self.text)
    }

    pub fn document(self) -> Document {
        self.source().read().expect("a test reads every built-in maze")
    }
}

/// A 6×6 maze with a route of 10 to 22 steps.
pub fn random(random: &mut Random) -> Document {
    let steps = 10 + random.below(13);
    let planted = Shape::new(6, 6, 8).and_then(|shape| shape.plant(steps, random));
    Document::of(&say!("random", "随机"), planted.expect("28 open cells hold a route of 22 steps"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Search, Settings};

    #[test]
    fn every_maze_reads() {
        for built_in in GALLERY {
            assert!(built_in.document().notes.is_empty());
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
