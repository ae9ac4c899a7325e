//! Words in a file that a person wrote: a string, or a table with `en` and `zh`.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::Text;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    en: String,
    zh: String,
}

/// A string is shown as it is in both locales, whatever its language.
impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(StringOrTable)
    }
}

/// An untagged enum would not say which language is missing.
struct StringOrTable;

impl<'de> Visitor<'de> for StringOrTable {
    type Value = Text;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E>(self, text: &str) -> Result<Text, E> {
        Ok(Text::verbatim(text))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Text, A::Error> {
        let Table { en, zh } = Table::deserialize(MapAccessDeserializer::new(map))?;
        Ok(Text { en, zh })
    }
}
