//! Words in both languages.
//!
//! A sentence is made in English and in Chinese at once, and only what shows it chooses one. So a
//! missing translation does not compile, the screen can switch without remaking anything, and what
//! a script reads cannot follow the locale by accident.

mod read;
mod system;

use std::fmt::Display;
use std::ops::{Add, Index};

use serde::{Serialize, Serializer};

pub use system::Complaint;

/// The language that a person reads. That of the code is a `listing::Language`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Locale {
    #[default]
    English,
    Chinese,
}

impl Locale {
    /// Reads a tag such as `zh`, `zh-Hans` or `en_GB.UTF-8`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let language = tag.trim().split(['-', '_', '.']).next()?;
        [Self::English, Self::Chinese]
            .into_iter()
            .find(|it| it.tag().eq_ignore_ascii_case(language))
    }

    pub fn tag(self) -> &'static str {
        label("en", "zh")[self]
    }

    pub fn other(self) -> Self {
        Bilingual { en: Self::Chinese, zh: Self::English }[self]
    }
}

/// It is not `Display`, so it cannot be printed without choosing a language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bilingual<T> {
    pub en: T,
    pub zh: T,
}

/// Fixed words.
pub type Label = Bilingual<&'static str>;

/// Words with facts in them, which [`say!`] makes.
pub type Text = Bilingual<String>;

pub const fn label(en: &'static str, zh: &'static str) -> Label {
    Bilingual { en, zh }
}

/// `format!` in both languages. A part that is itself bilingual is named after the two strings:
///
/// ```text
/// say!("It goes {way} from {at}.", "从 {at} 向{way}走。", way = direction(towards))
/// ```
macro_rules! say {
    ($en:literal, $zh:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $($(let $name = &$value;)?)*
        $crate::base::locale::Text {
            en: $crate::base::locale::say!(@in English, $en $(, $name)*),
            zh: $crate::base::locale::say!(@in Chinese, $zh $(, $name)*),
        }
    }};
    (@in $locale:ident, $words:literal $(, $name:ident)*) => {{
        $(let $name = {
            use $crate::base::locale::{Locale, Part};
            $name.part(Locale::$locale)
        };)*
        format!($words)
    }};
}
pub(crate) use say;

/// What can stand in a sentence. A number or a cell is the same in both languages.
pub trait Part {
    fn part(&self, locale: Locale) -> &dyn Display;
}

impl<T: Display> Part for T {
    fn part(&self, _: Locale) -> &dyn Display {
        self
    }
}

impl<T: Display> Part for Bilingual<T> {
    fn part(&self, locale: Locale) -> &dyn Display {
        &self[locale]
    }
}

impl<T> Bilingual<T> {
    pub fn from_fn(mut make: impl FnMut(Locale) -> T) -> Self {
        Self { en: make(Locale::English), zh: make(Locale::Chinese) }
    }

    pub fn map<U>(&self, mut change: impl FnMut(&T) -> U) -> Bilingual<U> {
        Bilingual::from_fn(|locale| change(&self[locale]))
    }

    /// Like indexing, but it gives the words away.
    pub fn pick(self, locale: Locale) -> T {
        match locale {
            Locale::English => self.en,
            Locale::Chinese => self.zh,
        }
    }
}

impl<T> Index<Locale> for Bilingual<T> {
    type Output = T;

    fn index(&self, locale: Locale) -> &T {
        Bilingual { en: &self.en, zh: &self.zh }.pick(locale)
    }
}

impl Text {
    /// What is never translated: a number, a file's name, a piece of code.
    pub fn verbatim(text: impl Display) -> Self {
        Self::from_fn(|_| text.to_string())
    }

    /// Names that are never translated, with each language's comma between them.
    pub fn list(names: impl IntoIterator<Item = impl Display>) -> Self {
        Self::join(names.into_iter().map(Self::verbatim), label(", ", "、"))
    }

    pub fn is_empty(&self) -> bool {
        self.en.is_empty() && self.zh.is_empty()
    }

    /// An error, and under it what to do about it.
    pub fn with_hint(self, hint: impl Into<Self>) -> Self {
        self + label("\nhint: ", "\n提示：") + hint.into()
    }

    /// Empty parts are left out.
    pub fn join(parts: impl IntoIterator<Item = Self>, between: Label) -> Self {
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        parts.reduce(|whole, part| whole + between + part).unwrap_or_default()
    }
}

impl From<Label> for Text {
    fn from(words: Label) -> Self {
        words.map(|&words| words.into())
    }
}

impl<T: AsRef<str>> Add<Bilingual<T>> for Text {
    type Output = Self;

    fn add(self, rest: Bilingual<T>) -> Self {
        Self { en: self.en + rest.en.as_ref(), zh: self.zh + rest.zh.as_ref() }
    }
}

/// JSON is for scripts, so it is English in every locale.
impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.en)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_is_put_in_the_language_of_its_sentence() {
        let way = label("left", "左");
        let step = 3;
        let text = say!("Step {step} goes {way}.", "第 {step} 步向{way}。", way);
        assert_eq!([&text.en, &text.zh], ["Step 3 goes left.", "第 3 步向左。"]);
        assert_eq!(serde_json::to_string(&text).unwrap(), "\"Step 3 goes left.\"");
    }

    #[test]
    fn a_tag_is_read_by_its_language() {
        let tags = ["zh", "ZH-Hant-TW", "zh_CN.UTF-8", "en_GB", "C", "zhx", ""];
        let read = tags.map(|tag| Locale::of_tag(tag).map_or("", Locale::tag));
        assert_eq!(read, ["zh", "zh", "zh", "en", "", "", ""]);
    }
}
