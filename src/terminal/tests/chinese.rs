//! Every screen in Chinese.

use super::*;
use crate::lesson::{Lesson, Studio, built_in};
use crate::listing::{Language, listing};
use crate::search::{Mistake, Rules};

/// What is typed, or printed by a judge, and so is never translated.
const NAMES: &str = "YES NO Space Enter Esc Tab Shift Home End Ctrl Backspace Left Right Up Down \
    English Python Java tempter check debug help DRUL LRUD txt";
/// What the Rules panel and the breakpoint's prompt give, each after its Chinese.
const KEYWORDS: &str =
    "parity cells door distance reach balance depth backtrack dead end out of steps clear";

fn latin_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_ascii_alphabetic()).filter(|word| word.len() > 1)
}

/// Every word of our code, whatever its language and its settings.
fn code() -> String {
    let settings = Settings::default().with_rules(Rules::ALL).with_mistake(Some(Mistake::NoUnmark));
    let languages = [Language::Python, Language::Cpp, Language::Java];
    let lines = languages.into_iter().flat_map(|language| listing(language, settings));
    lines.map(|line| line.text + "\n").collect()
}

impl User {
    pub fn in_chinese(&mut self) -> &mut Self {
        self.app.workspace.display.locale = Locale::Chinese;
        self
    }

    /// `own` is text that may be on the screen as it is, such as a learner's source.
    #[track_caller]
    pub fn sees_no_english(&mut self, own: &str) -> &mut Self {
        for (width, height) in [(80, 24), (132, 36)] {
            let (screen, _) = self.draw(width, height, MONO);
            let has = |titles: &[&str]| titles.iter().any(|title| screen.contains(title));
            let code = if has(&["walk(", "flood(", "solve("]) { code() } else { String::new() };
            let keywords =
                if has(&["剪掉次数", "─ 断点", "╭ 断点"]) { KEYWORDS } else { "" };
            // A long line of code may be cut in a word.
            let known =
                Vec::from_iter([NAMES, keywords, &code, own].into_iter().flat_map(latin_words));
            let is_known = |word: &str| {
                known.contains(&word)
                    || (screen.contains(&format!("{word}…")) && own.contains(word))
            };
            let english = Vec::from_iter(latin_words(&screen).filter(|word| !is_known(word)));
            assert!(english.is_empty(), "{english:?} in\n{screen}");
        }
        self
    }

    /// Asserts that an 80×24 screen has all of `text`, wherever its lines break.
    #[track_caller]
    fn reads(&mut self, text: &str) -> &mut Self {
        let (screen, packed) =
            (self.screen(), |text: &str| text.replace([' ', '\n', '│', '`'], ""));
        assert!(packed(&screen).contains(&packed(text)), "no {text:?} in\n{screen}");
        assert!(
            !screen.lines().any(|line| line.trim().starts_with(['，', '。', '、'])),
            "{screen}"
        );
        self
    }
}

#[test]
fn no_screen_has_english_left_on_it() {
    let more = [
        "a", "⇥y", "t", "d", "g", "/", "m", "r", "f", "]", "s", "c⇥", "p", "p?", "w?", "e?", "ez",
        "ew", "b\n", "⇥x", "5c",
    ];
    let known = screens::SCREENS.iter().chain(panels::PANELS).map(|screen| screen.1);
    for keys in known.chain(more) {
        User::welcomed().in_chinese().press(keys).sees_no_english("nonsense maze");
    }
    for pasted in ["2 2 1\nS.\n.?", "1 0\n0 0", "S.\n..", "S.D"] {
        let mut user = User::welcomed();
        user.app.paste(pasted);
        user.in_chinese().sees_no_english("wall start door");
    }
}

#[test]
fn every_event_and_line_is_narrated_whole() {
    for keys in ["", "3456⇤", "m\n"] {
        let mut user = User::welcomed();
        user.in_chinese().press(keys);
        for key in ["→", "j", "j", "j"].into_iter().cycle().take(120) {
            let caption = user.press(key).app.view().caption;
            user.sees_no_english("").reads(&(caption.headline.zh + &caption.detail.zh));
        }
    }
}

#[test]
fn every_lesson_is_translated_and_fits() {
    let examples = built_in().flat_map(|(_, lesson)| lesson.pages).flat_map(|page| {
        let shown = page.question.iter().flat_map(|it| &it.shown).map(|(_, aside)| &aside.example);
        Vec::from_iter(shown.chain(page.example()).cloned())
    });
    let lines = examples.map(|example| {
        let code = &example.diagnosis(Language::Python).code;
        format!("{} {} ", code.name, code.lines.join(" "))
    });
    let programs = String::from_iter(lines);
    // The edge of a panel may cut a name.
    let beginnings = latin_words(&programs).flat_map(|it| (2..=it.len()).map(|end| &it[..end]));
    let own = Vec::from_iter(std::collections::BTreeSet::from_iter(beginnings)).join(" ")
        + " walk todo seen free nr nc true false distance py ArrayList new push_back CA CAT Solution \
           subsetsWithDup solveNQueens problem";
    for (name, lesson) in built_in() {
        let mut user = lessons::taking(name);
        user.in_chinese();
        for page in &lesson.pages {
            user.reads(&page.text.zh).sees_no_english(&own);
            if let Some(question) = &page.question {
                for (wrong, reply) in &question.replies {
                    user.press(&lessons::keys_for(wrong, page));
                    user.reads(&reply.zh).sees_no_english(&own);
                    if question.aside_for(wrong).is_some() {
                        user.press("\n");
                    }
                    user.reads(&question.text.zh);
                }
                assert_eq!(
                    latin_words(&question.otherwise.zh)
                        .find(|it| !own.contains(it) && !NAMES.contains(it)),
                    None
                );
                user.press(&lessons::keys_for(&question.answer, page));
                user.reads(&question.why.zh).sees_no_english(&own);
            }
            user.press("\n");
        }
        user.reads("一次答对").sees_no_english(&(code() + "do"));
    }
}

#[test]
fn the_tables_line_up() {
    let screens = [("first", ""), ("help", "?"), ("stack", "g42\n\t\t"), ("ladder", "4\t\t\t\t")];
    for (name, keys) in screens {
        insta::assert_snapshot!(name, User::welcomed().in_chinese().press(keys).screen());
    }
}

#[test]
fn a_key_switches_the_language_and_keeps_the_place() {
    User::welcomed().sees("i 中文").press("i").reads("i English");
    for (_, keys) in screens::SCREENS {
        let mut user = User::welcomed();
        let english = user.press(keys).screen();
        user.app.press(Key::F2);
        assert_eq!(user.screen(), User::welcomed().in_chinese().press(keys).screen());
        user.app.press(Key::F2);
        assert_eq!(user.screen(), english);
    }
    User::welcomed().press("oin").sees("in").sees("Open");
}

#[test]
fn a_long_chinese_name_stays_in_view_as_it_is_typed() {
    let mut user = User::welcomed();
    user.press("ew").press(&"迷".repeat(80)).press("宫").reads(&("迷".repeat(30) + "宫"));
    user.press("⇤").reads(&"迷".repeat(30));
}

#[test]
fn a_teacher_can_write_in_chinese_alone() {
    let long = "路".repeat(390);
    let toml = format!(
        "format = 2\ntitle = '第一课'\n[[page]]\nmaze = '1 3 2 S.D'\nsay = \
                        '''先看\n迷宫……再看“门”。'''\n[[page]]\nsay = '{long}'\n[[page]]\nboard = \
                        false\nsay = '{long}{long}'"
    );
    let mut user = User::welcomed();
    user.app.begin_lesson(Lesson::parse(&toml, &mut Studio::default()).unwrap());
    let (ascii, _) = user.draw(80, 24, Theme { is_ascii: true, ..MONO });
    assert!(ascii.contains("先看迷宫……再看“门”。") && !ascii.contains('─'), "{ascii}");
    user.press("\n").reads(&long).press("\n").reads(&long.repeat(2));
}
