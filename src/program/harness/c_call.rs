//! Writing `tempter_call`, which calls a function of C or C++ once.
//!
//! For `int sum(int *nums, int numsSize)` it takes an array, sets `numsSize`, makes the call, and
//! gives the result and the array. `assets/harness/exchange.h` has the functions that it uses. It
//! comes after the learner's macros, so its own names begin with `tempter_`, and it never says `int`.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::program::signature::{Owner, Parameter, Role, Room, Shape, Signature, Type};
use crate::program::source::Language;

pub fn c_call(signature: &Signature, language: Language) -> String {
    let mut writer = Writer { signature, is_cpp: language == Language::Cpp, code: String::new() };
    writer.function();
    writer.code
}

fn argument(index: usize) -> String {
    format!("tempter_argument_{index}")
}

/// A variable for work on `place`. Each place has its own, so nested loops do not share one.
fn local(purpose: &str, place: &str) -> String {
    let mut hasher = DefaultHasher::new();
    place.hash(&mut hasher);
    format!("tempter_{purpose}_{:x}", hasher.finish())
}

/// In `int n, int grid[n][n]`, a type depends on an argument, which it calls `$0`.
fn with_arguments(code: &str) -> String {
    code.replace('$', "tempter_argument_")
}

fn room_in_c(room: &Room) -> String {
    match room {
        Room::Known(length) => length.to_string(),
        Room::Computed(code) => format!("({})", with_arguments(code)),
    }
}

fn length_of(place: &str, kind: Option<&Type>) -> String {
    match kind.map(|kind| &kind.shape) {
        Some(Shape::Array { room, .. }) => room_in_c(room),
        _ => format!("tempter_length_of({place})"),
    }
}

struct Writer<'a> {
    signature: &'a Signature,
    is_cpp: bool,
    code: String,
}

impl Writer<'_> {
    fn line(&mut self, line: impl AsRef<str>) {
        self.code += line.as_ref();
        self.code.push('\n');
    }

    fn function(&mut self) {
        let signature = self.signature;
        let linkage = if self.is_cpp { "extern \"C\"" } else { "" };
        // After a class that lacks its `;`, a plain declaration makes the compiler say just that.
        self.line("void tempter_end_of_source(void);");
        self.line(format!("{linkage} void tempter_call(void) {{"));
        for (index, parameter) in signature.parameters.iter().enumerate() {
            self.prepare(&argument(index), parameter);
        }

        let name = &signature.name;
        let function = match &signature.owner {
            // The brackets keep the arguments from bringing in a function of `std`.
            Owner::File if self.is_cpp => format!("({name})"),
            Owner::File => name.clone(),
            Owner::Scope(scope) => format!("{scope}::{name}"),
            Owner::Object { class, .. } => {
                self.line(format!("auto *tempter_object = new {class}();"));
                format!("tempter_object->{name}")
            }
        };
        let parameters = signature.parameters.iter().enumerate();
        let passed: Vec<_> = parameters.map(|(at, it)| it.cast.clone() + &argument(at)).collect();
        self.line("tempter_give_open();");
        self.give_result(&format!("{function}({})", passed.join(", ")));
        for (index, parameter) in signature.parameters.iter().enumerate() {
            if parameter.is_typed() {
                self.give_argument(index, &parameter.kind);
            }
        }
        self.line("tempter_give_close();");
        if matches!(signature.owner, Owner::Object { .. }) {
            self.line("delete tempter_object;");
        }
        self.line("}");
    }

    /// Declares `variable`, and gives it its value.
    fn prepare(&mut self, variable: &str, parameter: &Parameter) {
        self.declare(variable, &parameter.kind);
        match parameter.role {
            Role::Required | Role::Optional | Role::Rest => self.take(variable, &parameter.kind),
            Role::SizeOf(list) => {
                self.line(format!("{variable} = tempter_length_of({});", argument(list)));
            }
            Role::RowSizesOf(grid) => {
                let rows = format!("tempter_length_of({})", argument(grid));
                self.allocate(variable, &rows, &rows);
                let index = self.begin_loop(variable, &rows);
                let row = self.signature.parameters.get(grid).and_then(|grid| grid.kind.item());
                let length = length_of(&format!("{}[{index}]", argument(grid)), row);
                self.line(format!("{variable}[{index}] = {length}; }}"));
            }
            Role::ResultSize | Role::ResultRowSizes => self.allocate(variable, "1", "1"),
        }
    }

    fn declare(&mut self, variable: &str, kind: &Type) {
        let zeros = if self.is_cpp { "{}" } else { "" };
        self.line(format!("{} {variable}{zeros};", with_arguments(&kind.name)));
    }

    fn allocate(&mut self, place: &str, length: &str, room: &str) {
        let array = format!("tempter_new_array({length}, ({room}) * sizeof *{place})");
        self.line(format!("{place} = (__typeof__(&*{place})){array};"));
    }

    /// Gives the name of the loop's index.
    fn begin_loop(&mut self, place: &str, length: &str) -> String {
        let index = local("index", place);
        self.line(format!("for (long {index} = 0; {index} < (long)({length}); {index}++) {{"));
        index
    }

    /// Reads a value into `place`.
    fn take(&mut self, place: &str, kind: &Type) {
        match &kind.shape {
            Shape::Real { .. } => self.line(format!("{place} = tempter_take_real();")),
            Shape::Tuple(parts) => {
                for (index, part) in parts.iter().enumerate() {
                    self.take(&format!("std::get<{index}>({place})"), part);
                }
            }
            Shape::Text => self.take_container(place, &Type::new("char", Shape::Any)),
            Shape::List(item) => self.take_container(place, item),
            Shape::Pointer { item, room } => self.take_array(place, kind, item, room.as_ref()),
            Shape::Array { item, room } => self.take_array(place, kind, item, Some(room)),
            _ => self.line(format!("{place} = tempter_take_whole();")),
        }
    }

    fn take_container(&mut self, place: &str, kind: &Type) {
        let length = local("length", place);
        let item = local("item", place);
        self.line(format!("long {length} = tempter_take_whole();"));
        self.begin_loop(place, &length);
        self.declare(&item, kind);
        self.take(&item, kind);
        self.line(format!("{place}.insert({place}.end(), {item}); }}"));
    }

    fn take_array(&mut self, place: &str, kind: &Type, item: &Type, room: Option<&Room>) {
        let length = local("length", place);
        let room = room.map(room_in_c);
        match &room {
            Some(room) => self.line(format!("long {length} = tempter_take_length({room});")),
            None => self.line(format!("long {length} = tempter_take_whole();")),
        }
        if matches!(kind.shape, Shape::Pointer { .. }) {
            let count = room.as_ref().unwrap_or(&length);
            let final_zero = usize::from(item.is_char());
            self.allocate(place, count, &format!("{count} + {final_zero}"));
            // Zeros are not enough to make an object of the library.
            if item.name.contains("std::") {
                let index = self.begin_loop(place, count);
                self.line(format!("new (&{place}[{index}]) {}(); }}", item.name));
            }
        }
        let index = self.begin_loop(place, &length);
        self.take(&format!("{place}[{index}]"), item);
        self.line("}");
    }

    fn variable_with(&self, role: Role) -> Option<String> {
        self.signature.parameters.iter().position(|it| it.role == role).map(argument)
    }

    fn give_result(&mut self, call: &str) {
        const RESULT: &str = "tempter_result";
        let result = &self.signature.result;
        let is_pointer = matches!(result.shape, Shape::Pointer { .. }) && result.can_be_given();
        if self.is_cpp && !is_pointer {
            return self
                .line(format!("tempter_harness::give(({call}, tempter_harness::Nothing()));"));
        }
        if result.shape == Shape::Nothing {
            return self.line(format!("{call}; tempter_give_null();"));
        }
        self.line(format!("__typeof__({call}) {RESULT} = {call};"));
        let mut lengths = Vec::new();
        if let Some(size) = self.variable_with(Role::ResultSize) {
            lengths.push(format!("*{size}"));
            if let Some(sizes) = self.variable_with(Role::ResultRowSizes) {
                lengths.push(format!("(*{sizes})[{}]", local("index", RESULT)));
            }
        }
        self.give(RESULT, result, &lengths);
    }

    /// Characters that come with a size are a list, as LeetCode's boards are, and not a string.
    fn give_argument(&mut self, index: usize, kind: &Type) {
        let place = argument(index);
        let mut lengths = Vec::new();
        if self.variable_with(Role::SizeOf(index)).is_some() {
            lengths.push(length_of(&place, Some(kind)));
            if self.variable_with(Role::RowSizesOf(index)).is_some() {
                let row = format!("{place}[{}]", local("index", &place));
                lengths.push(length_of(&row, kind.item()));
            }
        }
        self.give(&place, kind, &lengths);
    }

    /// Writes the value of `place`. `lengths` are those that the signature tells: its own, and then
    /// that of its rows.
    fn give(&mut self, place: &str, kind: &Type, lengths: &[String]) {
        let function = match &kind.shape {
            Shape::Whole(range) if *range.start() < 0 => "tempter_give_signed",
            Shape::Whole(_) => "tempter_give_unsigned",
            Shape::Real { .. } => "tempter_give_real",
            Shape::Truth => "tempter_give_truth",
            Shape::Char { .. } => "tempter_give_char",
            Shape::Pointer { .. } if kind.is_c_string() && lengths.is_empty() => {
                "tempter_give_string"
            }
            Shape::Array { room, .. } if kind.is_c_string() && lengths.is_empty() => {
                return self.line(format!("tempter_give_row(&{place}[0], {});", room_in_c(room)));
            }
            Shape::Pointer { item, .. } => return self.give_pointer(place, kind, item, lengths),
            Shape::Array { item, room } => {
                return self.give_items(place, item, &room_in_c(room), &[]);
            }
            _ if self.is_cpp => "tempter_harness::give",
            _ => return self.give_name(kind),
        };
        self.line(format!("{function}({place});"));
    }

    fn give_pointer(&mut self, place: &str, kind: &Type, item: &Type, lengths: &[String]) {
        let remembered = length_of(place, Some(kind));
        let (length, inner_lengths) = lengths.split_first().unwrap_or((&remembered, &[]));
        self.line(format!("if (!{place} && {length} != 0) tempter_give_null();"));
        if item.shape == Shape::Nothing {
            self.line("else");
            return self.give_name(kind);
        }
        self.line(format!("else if ({length} < 0)"));
        self.give_name(kind);
        self.line("else {");
        self.give_items(place, item, length, inner_lengths);
        self.line("}");
    }

    fn give_items(&mut self, place: &str, item: &Type, length: &str, inner_lengths: &[String]) {
        self.line("tempter_give_open();");
        let index = self.begin_loop(place, length);
        self.give(&format!("{place}[{index}]"), item, inner_lengths);
        self.line("} tempter_give_close();");
    }

    /// For a value that cannot be told.
    fn give_name(&mut self, kind: &Type) {
        self.line(format!("tempter_give_string(\"{}\");", readable(kind)));
    }
}

/// `int *` for the type that is declared as `__typeof__(signed) *`.
fn readable(kind: &Type) -> String {
    match &kind.shape {
        Shape::Pointer { item, .. } => format!("{} *", readable(item)).replace("* *", "**"),
        _ if kind.name == "signed" => "int".into(),
        _ => kind.name.replace(['"', '\\'], ""),
    }
}
