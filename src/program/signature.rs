//! A function that can be called from outside: its name, and the types that it takes.

use std::ops::RangeInclusive;

/// What calls one function of a source, in place of the source's own `main`.
#[derive(Clone, Debug, PartialEq)]
pub struct Harness {
    pub signature: Signature,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub name: String,
    /// As the learner wrote it, on one line.
    pub text: String,
    pub owner: Owner,
    pub is_public: bool,
    pub parameters: Vec<Parameter>,
    /// Only C and C++ need it.
    pub(super) result: Type,
}

/// What a function belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owner {
    File,
    /// The class of a static method, or a namespace.
    Scope(String),
    /// The class of a method that needs an object.
    Object {
        class: String,
        /// Whether there is a constructor with no arguments.
        can_be_made: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    /// Empty if it has none.
    pub name: String,
    pub kind: Type,
    pub role: Role,
    /// What C++ needs before the argument, such as `(const char **)`. It is usually empty.
    pub(super) cast: String,
}

/// Where a parameter's argument comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Required,
    /// It has a default.
    Optional,
    /// Python's `*rest`.
    Rest,
    /// LeetCode's `numsSize` in C: the length of the parameter with this index.
    SizeOf(usize),
    /// `boardColSize`: the length of each row of the parameter with this index.
    RowSizesOf(usize),
    /// `returnSize`: where the function puts the length of its result.
    ResultSize,
    /// `returnColumnSizes`: where it puts the length of each row of its result.
    ResultRowSizes,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Type {
    /// What the harness calls it: `std::set<char>` in C++, `Set` in Java and `set` in Python.
    pub name: String,
    pub shape: Shape,
}

/// Which JSON values a type can hold.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Whole(RangeInclusive<i128>),
    Real {
        largest: f64,
    },
    Truth,
    Char {
        last: char,
    },
    Text,
    /// Any collection that knows its length.
    List(Box<Type>),
    /// C's `int *a` and `int a[]`, or with a `room`, the parameter `int a[9]`.
    Pointer {
        item: Box<Type>,
        room: Option<Room>,
    },
    /// A row of C's `int a[][9]`, or a `std::array`.
    Array {
        item: Box<Type>,
        room: Room,
    },
    Tuple(Vec<Type>),
    Map {
        key: Box<Type>,
        value: Box<Type>,
    },
    Either(Vec<Type>),
    /// `void` or `None`.
    Nothing,
    Any,
    /// It cannot be given in JSON.
    Unknown,
}

/// The declared length of a C array.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Room {
    Known(usize),
    /// An expression that is left to the compiler.
    Computed(String),
}

impl Signature {
    pub fn is_public_method_of_solution(&self) -> bool {
        self.is_public && self.owner.name() == Some("Solution")
    }

    /// The parameters whose arguments are typed, and not filled in by the harness.
    pub fn typed_parameters(&self) -> impl Iterator<Item = &Parameter> {
        self.parameters.iter().filter(|parameter| parameter.is_typed())
    }

    /// The parameter that takes the typed argument with this index.
    pub fn parameter_for(&self, index: usize) -> Option<&Parameter> {
        let rest = self.parameters.iter().find(|parameter| parameter.role == Role::Rest);
        self.typed_parameters().nth(index).or(rest)
    }

    /// How many arguments can be typed.
    pub fn counts(&self) -> RangeInclusive<usize> {
        let count = |role| self.parameters.iter().filter(|it| it.role == role).count();
        let least = count(Role::Required);
        let most = if count(Role::Rest) > 0 { usize::MAX } else { least + count(Role::Optional) };
        least..=most
    }
}

impl Owner {
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::File => None,
            Self::Scope(name) | Self::Object { class: name, .. } => Some(name),
        }
    }
}

impl Parameter {
    pub(super) fn new(name: &str, kind: Type, role: Role) -> Self {
        Self { name: name.into(), kind, role, cast: String::new() }
    }

    pub fn is_typed(&self) -> bool {
        matches!(self.role, Role::Required | Role::Optional | Role::Rest)
    }
}

impl Type {
    pub(super) fn new(name: impl Into<String>, shape: Shape) -> Self {
        Self { name: name.into(), shape }
    }

    pub(super) fn unknown() -> Self {
        Self::new("", Shape::Unknown)
    }

    /// The type of its items, if it is any kind of list.
    pub fn item(&self) -> Option<&Self> {
        match &self.shape {
            Shape::List(item) | Shape::Pointer { item, .. } | Shape::Array { item, .. } => {
                Some(item)
            }
            _ => None,
        }
    }

    pub fn is_char(&self) -> bool {
        matches!(self.shape, Shape::Char { .. })
    }

    /// Whether it is C's `char *` or `char[9]`.
    pub fn is_c_string(&self) -> bool {
        !matches!(self.shape, Shape::List(_)) && self.item().is_some_and(Self::is_char)
    }

    /// Itself, and all the types in it.
    pub(super) fn parts(&self) -> Vec<&Self> {
        let inner: Vec<&Self> = match &self.shape {
            Shape::Tuple(parts) | Shape::Either(parts) => parts.iter().collect(),
            Shape::Map { key, value } => vec![key, value],
            _ => self.item().into_iter().collect(),
        };
        [self].into_iter().chain(inner.into_iter().flat_map(Self::parts)).collect()
    }

    pub(super) fn can_be_given(&self) -> bool {
        self.parts().iter().all(|part| part.shape != Shape::Unknown)
    }
}

impl Shape {
    pub(super) const FLOAT: Self = Self::Real { largest: f32::MAX as f64 };
    pub(super) const DOUBLE: Self = Self::Real { largest: f64::MAX };

    pub(super) fn signed(bits: u32) -> Self {
        Self::Whole(-(1 << (bits - 1))..=(1 << (bits - 1)) - 1)
    }

    pub(super) fn unsigned(bits: u32) -> Self {
        Self::Whole(0..=(1 << bits) - 1)
    }
}
