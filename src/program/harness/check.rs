//! Whether arguments suit a signature, and how closely.

use serde_json::Value;

use crate::program::signature::{Room, Shape, Signature, Type};

/// Why a signature cannot be called with some arguments. Arguments are counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Misfit {
    Count {
        given: usize,
    },
    /// The name before an argument is not that of its parameter.
    Label {
        argument: usize,
        label: String,
    },
    /// Its parameter's type cannot be given in JSON.
    Unsupported {
        argument: usize,
    },
    Type {
        argument: usize,
        mismatch: Box<Mismatch>,
    },
    /// The method needs an object, and each constructor needs arguments.
    Constructor,
}

/// The part of an argument that is not of its type.
#[derive(Clone, Debug, PartialEq)]
pub struct Mismatch {
    /// Such as `[2][0]`. It is empty for the whole argument.
    pub path: String,
    pub wanted: Type,
    pub found: Value,
}

/// How far values are from the types that they would have by themselves. Of two overloads the
/// closer is called, so `3` goes to an `int` before a `long`, and to that before a `double`.
pub type Distance = u8;

pub fn arguments(signature: &Signature, arguments: &[Value]) -> Result<Vec<Distance>, Misfit> {
    let wrong_count = Misfit::Count { given: arguments.len() };
    // No count would do if a parameter cannot be given, so that is told first.
    let needed = arguments.len().max(*signature.counts().start());
    let mut parameters = signature.typed_parameters().take(needed);
    if let Some(argument) = parameters.position(|parameter| !parameter.kind.can_be_given()) {
        return Err(Misfit::Unsupported { argument });
    }
    if !signature.counts().contains(&arguments.len()) {
        return Err(wrong_count);
    }
    let check = |(argument, value)| {
        let parameter = signature.parameter_for(argument).ok_or(wrong_count.clone())?;
        distance(value, &parameter.kind).map_err(|mismatch| Misfit::Type { argument, mismatch })
    };
    arguments.iter().enumerate().map(check).collect()
}

pub fn distance(value: &Value, wanted: &Type) -> Result<Distance, Box<Mismatch>> {
    let found = match (&wanted.shape, value) {
        (Shape::Any, _)
        | (Shape::Nothing, Value::Null)
        | (Shape::Truth, Value::Bool(_))
        | (Shape::Text, Value::String(_)) => Some(0),
        (Shape::Truth, _) => matches!(value.as_u64(), Some(0 | 1)).then_some(3),
        (Shape::Whole(range), Value::Number(number)) => {
            let is_int = wanted.shape == Shape::signed(32);
            let whole = number.as_i128().filter(|whole| range.contains(whole));
            whole.map(|_| if is_int { 0 } else { 1 })
        }
        (Shape::Real { largest }, _) => {
            let is_double = wanted.shape == Shape::DOUBLE;
            let real = value.as_f64().filter(|real| real.abs() <= *largest);
            real.map(|_| if is_double { 2 } else { 3 })
        }
        (Shape::Char { last }, Value::String(text)) => {
            text.parse::<char>().is_ok_and(|symbol| symbol <= *last).then_some(0)
        }
        (Shape::Tuple(parts), Value::Array(items)) if parts.len() == items.len() => {
            Some(farthest(items.iter().zip(parts))?)
        }
        (Shape::Map { key, value: item }, Value::Object(entries)) => {
            for (name, entry) in entries {
                distance(entry, item).map_err(|inner| inner.under(Value::from(name.as_str())))?;
            }
            entries.keys().all(|name| distance(&key_of(name, key), key).is_ok()).then_some(0)
        }
        (Shape::Either(choices), _) => {
            choices.iter().find_map(|choice| distance(value, choice).ok())
        }
        (_, Value::Array(items)) => match wanted.item() {
            Some(item) if has_room(wanted, items.len()) => {
                Some(farthest(items.iter().map(|value| (value, item)))?)
            }
            _ => None,
        },
        // A string will do for a list of characters.
        (_, Value::String(text)) if wanted.is_c_string() => {
            has_room(wanted, text.len()).then_some(1)
        }
        (Shape::List(item), Value::String(text)) => match item.shape {
            Shape::Char { last } => text.chars().all(|symbol| symbol <= last).then_some(2),
            _ => None,
        },
        _ => None,
    };
    found.ok_or_else(|| {
        Box::new(Mismatch { path: String::new(), wanted: wanted.clone(), found: value.clone() })
    })
}

/// A key in JSON is always a string, so `"3"` stands for 3 where keys are whole numbers.
pub fn key_of(name: &str, wanted: &Type) -> Value {
    match (&wanted.shape, name.parse::<i64>()) {
        (Shape::Whole(_), Ok(number)) => number.into(),
        _ => name.into(),
    }
}

fn has_room(list: &Type, length: usize) -> bool {
    match &list.shape {
        Shape::Pointer { room: Some(Room::Known(room)), .. }
        | Shape::Array { room: Room::Known(room), .. } => length <= *room,
        _ => true,
    }
}

fn farthest<'a>(
    items: impl Iterator<Item = (&'a Value, &'a Type)>,
) -> Result<Distance, Box<Mismatch>> {
    let mut farthest = 0;
    for (index, (value, wanted)) in items.enumerate() {
        let distance = distance(value, wanted).map_err(|inner| inner.under(index.into()))?;
        farthest = farthest.max(distance);
    }
    Ok(farthest)
}

impl Mismatch {
    /// The same, as seen from the list or map that holds it under `key`.
    fn under(mut self: Box<Self>, key: Value) -> Box<Self> {
        self.path.insert_str(0, &format!("[{key}]"));
        self
    }
}
