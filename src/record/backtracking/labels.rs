//! The shortest thing that tells a call from its brothers.
//!
//! One way of telling is chosen for the whole search, so that an only child is named like the rest.
//! Each way is tried on a sample of families, the most telling first.

use rustc_hash::FxHashSet;
use unicode_width::UnicodeWidthStr;

use super::places::Effect;
use super::{Backtracking, CALLS_STUDIED, Deed, Doings};
use crate::record::heap::ObjectKind;
use crate::record::trace::CallId;
use crate::record::value::Value;

/// A way whose labels are wider is used only if no other will do.
const GOOD_WIDTH: usize = 10;
const BROTHERS_STUDIED: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChoiceLabel {
    /// The only call from outside the search.
    Start,
    /// It adds nothing, where its brothers add something.
    Skip,
    /// An only child, for which nothing was chosen.
    Nothing,
    /// `short` is for the tree, and `long` for a sentence: `1,2` and `r=1, c=2`.
    Words { short: String, long: String },
    /// Only the line that makes it differs.
    Line(usize),
}

impl ChoiceLabel {
    fn of_words(words: String) -> Self {
        // In a sentence, a bracket or a comma needs quotes to be seen as the choice.
        let is_plain = words.contains(char::is_alphanumeric);
        Self::Words {
            long: if is_plain { words.clone() } else { format!("'{words}'") },
            short: words,
        }
    }

    /// `col 2`, or `1,2` for several.
    fn of_variables(variables: &[(&str, Value)]) -> Option<Self> {
        match variables {
            [] => None,
            [(name, value)] => {
                let short = format!("{name} {}", value.bare());
                Some(Self::Words { short, long: format!("{name}={value}") })
            }
            _ => {
                let short = Vec::from_iter(variables.iter().map(|it| it.1.bare())).join(",");
                let long = variables.iter().map(|(name, value)| format!("{name}={value}"));
                Some(Self::Words { short, long: Vec::from_iter(long).join(", ") })
            }
        }
    }

    fn width(&self) -> usize {
        match self {
            Self::Words { short, .. } => short.width(),
            Self::Line(line) => format!("line {line}").len(),
            Self::Skip => "skip".len(),
            Self::Start | Self::Nothing => 1,
        }
    }
}

#[derive(Clone, Default, PartialEq, Eq)]
enum Way {
    /// What is added to this variable.
    Added(String),
    /// What is written into this variable.
    Written(String),
    /// What is taken out of this variable, or which of its bits is set.
    Taken(String),
    /// The loop's variable. With true, only where it is itself written, or used as an index or passed.
    Loop(bool),
    /// Which cell of this variable is written.
    Cell(String),
    Arguments(Vec<String>),
    #[default]
    Line,
}

#[derive(Default)]
pub struct Naming {
    way: Way,
    /// Whether a call that has no label is one of several brothers.
    can_skip: bool,
    /// Those that differ between the calls from outside the search.
    root_arguments: Vec<String>,
    /// The columns of its widest label.
    width: usize,
}

/// A call, with all that a label can be made of.
struct Child<'a> {
    deeds: Vec<Deed<'a>>,
    arguments: Vec<(&'a str, Value<'a>)>,
    loop_variables: Vec<(&'a str, Value<'a>)>,
    line: Option<usize>,
}

impl<'a> Child<'a> {
    fn of(parent: &Doings<'a>, call: CallId) -> Self {
        let calling = parent.calling_index(call);
        Self {
            deeds: parent.choice_for(call),
            arguments: parent.search.arguments(call).collect(),
            loop_variables: calling.map_or(Vec::new(), |index| parent.loop_variables(index)),
            line: calling.map(|index| parent.line_number(index)),
        }
    }

    fn label(&self, way: &Way) -> Option<ChoiceLabel> {
        let deeds_in = |name: &String| {
            let name = name.clone();
            self.deeds.iter().filter(move |deed| deed.place.variable == name)
        };
        let words = match way {
            Way::Added(name) => {
                let added = deeds_in(name).filter_map(|deed| match deed.effect {
                    Effect::Added(value) => Some(value),
                    _ => None,
                });
                let added: Vec<_> = added.collect();
                let joint = if added.iter().all(|it| it.letter().is_some()) { "" } else { " " };
                Vec::from_iter(added.into_iter().map(Value::bare)).join(joint)
            }
            Way::Written(name) => {
                // Of the two cells of a swap, the first gets what was chosen.
                let cells =
                    deeds_in(name).filter(|deed| !deed.place.path.is_empty() && !deed.is_opening);
                match cells.min_by_key(|deed| &deed.place.path)?.effect {
                    Effect::Set { after, .. } => after?.bare(),
                    _ => return None,
                }
            }
            Way::Taken(name) => deeds_in(name).find_map(|deed| match deed.effect {
                Effect::Removed(value) => Some(value.bare()),
                Effect::Bit { index, .. } => Some(format!("bit {index}")),
                _ => None,
            })?,
            Way::Cell(name) => {
                let path = deeds_in(name).find(|it| matches!(it.effect, Effect::Set { .. }));
                let place = &path?.place;
                let short = Vec::from_iter(place.path.iter().map(usize::to_string)).join(",");
                let label = ChoiceLabel::Words { short, long: place.written.clone() };
                return (!place.path.is_empty()).then_some(label);
            }
            Way::Loop(must_be_used) => {
                let is_used = self.loop_variables.iter().all(|it| self.uses(it.1));
                return ChoiceLabel::of_variables(&self.loop_variables)
                    .filter(|_| is_used || !must_be_used);
            }
            Way::Arguments(names) => return named_arguments(&self.arguments, names),
            Way::Line => return self.line.map(ChoiceLabel::Line),
        };
        (!words.is_empty()).then(|| ChoiceLabel::of_words(words))
    }

    fn uses(&self, value: Value) -> bool {
        let is_index = |index: usize| value.number() == Some(index as i64);
        let is_in = |deed: &Deed| match deed.effect {
            Effect::Bit { index, .. } => is_index(index as usize),
            Effect::Set { .. } => deed.place.path.iter().copied().any(is_index),
            Effect::Added(_) | Effect::Removed(_) => false,
        };
        self.deeds.iter().any(is_in) || self.arguments.iter().any(|it| it.1.item == value.item)
    }
}

fn named_arguments(arguments: &[(&str, Value)], names: &[String]) -> Option<ChoiceLabel> {
    let named = arguments.iter().filter(|it| names.iter().any(|name| name == it.0));
    ChoiceLabel::of_variables(&Vec::from_iter(named.copied()))
}

/// The arguments that are short, and differ between two of the calls in any one of `families`.
fn differing<'a>(families: &[Vec<&[(&'a str, Value<'a>)]>]) -> Vec<String> {
    let is_short = |value: Value| {
        !matches!(value.kind(), Some(ObjectKind::List | ObjectKind::Set | ObjectKind::Map))
    };
    let differs = |name: &str| {
        families.iter().any(|family| {
            let values = family.iter().filter_map(|all| all.iter().find(|it| it.0 == name));
            let values: Vec<_> = values.map(|it| it.1).collect();
            values.iter().any(|&value| is_short(value) && !value.is_like(values[0]))
        })
    };
    let mut names: Vec<&str> = Vec::new();
    for (name, _) in families.iter().flatten().copied().flatten() {
        if !names.contains(name) {
            names.push(name);
        }
    }
    names.into_iter().filter(|name| differs(name)).map(String::from).collect()
}

impl<'a> Doings<'a> {
    /// Those of the innermost loop round line `index`: `i`, or `row` and `col`.
    pub(super) fn loop_variables(&self, index: usize) -> Vec<(&'a str, Value<'a>)> {
        let outline = &self.search.recording.code.outline;
        let repeated = outline.innermost_loop(self.history.lines[index].site);
        let written = repeated.map_or(&[][..], |it| &outline[it].writes);
        let variables = self.history.variables(index).into_iter();
        let named = variables.map(|it| (outline[it.variable].name.as_str(), it.value));
        named.filter(|(name, _)| written.iter().any(|it| it == name)).take(2).collect()
    }
}

impl Naming {
    pub fn learned_from(search: &Backtracking) -> Self {
        let trace = &search.recording.trace;
        let family = |parent| {
            let doings = Doings::of(search, parent);
            let children = doings.children.iter().take(BROTHERS_STUDIED);
            children.map(|&(call, _)| Child::of(&doings, call)).collect()
        };
        let families: Vec<Vec<Child>> = search.studied().map(family).collect();
        // A call that marks its own cell is best known by that cell.
        let by_cell =
            search.roles.cell_arguments.iter().map(|(_, names)| Way::Arguments(names.into()));
        let tried = by_cell.chain(ways(&families)).filter_map(|way| Self::trying(way, &families));
        let tried: Vec<_> = tried.collect();
        let narrowest = tried.iter().map(|naming| naming.width).min().unwrap_or(0);
        let best = tried.into_iter().find(|naming| naming.width <= GOOD_WIDTH.max(narrowest));

        let roots = trace.children(None).take(CALLS_STUDIED);
        let roots: Vec<Vec<_>> = roots.map(|root| search.arguments(root).collect()).collect();
        let root_arguments = differing(&[roots.iter().map(Vec::as_slice).collect()]);
        Self { root_arguments, ..best.unwrap_or_default() }
    }

    /// `None` if `way` does not tell brothers apart.
    fn trying(way: Way, families: &[Vec<Child>]) -> Option<Self> {
        let labels = |family: &Vec<Child>| Vec::from_iter(family.iter().map(|it| it.label(&way)));
        let labelled: Vec<_> = families.iter().map(labels).collect();
        let distinct = |labels: &[Option<ChoiceLabel>]| {
            FxHashSet::from_iter(labels.iter().map(|label| format!("{label:?}"))).len()
        };
        let several = Vec::from_iter(labelled.iter().filter(|labels| labels.len() > 1));
        let missing =
            |labels: &&Vec<Option<ChoiceLabel>>| labels.iter().filter(|it| it.is_none()).count();
        let can_skip = several.iter().any(|labels| missing(labels) > 0);
        let tells_apart = match way {
            // Equal items in the input are equal choices, and a learner should see that.
            Way::Added(_) => {
                let varied = several.iter().filter(|labels| distinct(labels) > 1).count();
                2 * varied >= several.len() && several.iter().all(|labels| missing(labels) < 2)
            }
            Way::Written(_) => several.iter().all(|labels| distinct(labels) == labels.len()),
            _ => !can_skip && several.iter().all(|labels| distinct(labels) == labels.len()),
        };
        let all: Vec<_> = labelled.iter().flatten().flatten().cloned().map(Some).collect();
        let says_something = distinct(&all) > 1 || all.len() == 1 || (can_skip && !all.is_empty());
        let widths = all.iter().flatten().chain(can_skip.then_some(&ChoiceLabel::Skip));
        let width = widths.map(ChoiceLabel::width).max()?;
        (tells_apart && says_something).then_some(Self { way, can_skip, width, ..Self::default() })
    }

    pub fn of_child(&self, parent: &Doings, call: CallId) -> ChoiceLabel {
        let otherwise = if self.can_skip { ChoiceLabel::Skip } else { ChoiceLabel::Nothing };
        // In another function of the search, the choice may be made in another way.
        let child = Child::of(parent, call);
        let by_line = || child.line.filter(|_| parent.children.len() > 1 && !self.can_skip);
        child.label(&self.way).or_else(|| by_line().map(ChoiceLabel::Line)).unwrap_or(otherwise)
    }

    /// The variable whose new items are the labels, if they are those of one.
    pub fn variable(&self) -> Option<&str> {
        if let Way::Added(name) | Way::Written(name) = &self.way { Some(name) } else { None }
    }

    /// The label of `call`, if its own arguments give it. That needs no history, and so is quick.
    pub fn by_arguments(&self, search: &Backtracking, call: CallId) -> Option<ChoiceLabel> {
        let Way::Arguments(names) = &self.way else { return None };
        named_arguments(&Vec::from_iter(search.arguments(call)), names)
    }

    pub fn of_root(&self, search: &Backtracking, call: CallId) -> ChoiceLabel {
        let arguments: Vec<_> = search.arguments(call).collect();
        named_arguments(&arguments, &self.root_arguments).unwrap_or(ChoiceLabel::Start)
    }
}

/// The most telling first.
fn ways(families: &[Vec<Child>]) -> Vec<Way> {
    let mut names: Vec<&String> = Vec::new();
    for deed in families.iter().flatten().flat_map(|child| &child.deeds) {
        if !names.contains(&&deed.place.variable) {
            names.push(&deed.place.variable);
        }
    }
    let each = |way: fn(String) -> Way| names.iter().map(move |&name| way(name.clone()));
    let by_family: Vec<Vec<_>> =
        families.iter().map(|family| family.iter().map(|it| &it.arguments[..]).collect()).collect();
    let between_brothers = differing(&by_family);
    // One argument may be enough, unless it is half of a cell.
    let singly = between_brothers.iter().map(|name| Way::Arguments(vec![name.clone()]));
    let anywhere = differing(&[by_family.concat()]);
    let mut ways: Vec<_> = each(Way::Added).chain(each(Way::Written)).collect();
    ways.push(Way::Loop(true));
    ways.extend(each(Way::Cell).chain(each(Way::Taken)));
    ways.extend(singly.filter(|_| between_brothers.len() > 2));
    ways.extend([
        Way::Arguments(between_brothers.clone()),
        Way::Loop(false),
        Way::Arguments(anywhere),
        Way::Line,
    ]);
    ways
}
