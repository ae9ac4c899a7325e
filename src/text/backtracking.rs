//! What any backtracking program chooses, undoes and finds.

use super::units::CALL;
use super::{Caption, FULL_STOP, NOTHING, SPACE, Tone, counted, debug, grouped};
use crate::base::columns::shortened;
use crate::base::locale::{Label, Text, label, say};
use crate::base::printable::printable;
use crate::diagnose::maze::{Diagnosis, Judgement, Standing};
use crate::playback::{Event, Moment, Recorded, Run};
use crate::record::backtracking::{
    Backtracking, ChoiceLabel, Deed, Doings, Effect, Ending, Found, LineRole, RuledOut,
};
use crate::record::heap::ObjectKind;
use crate::record::recording::End;
use crate::record::trace::CallId;
use crate::record::value::Value;

pub const STATE: Label = label("State", "状态");
pub const STATE_TO_COME: Label = label("State, as the search will begin", "搜索开始时的状态");
pub const STATE_LEFT: Label = label("State, as the search left it", "搜索结束时的状态");
pub const RESULTS: Label = label("Results", "结果");
pub const OUTPUT: Label = label("Output", "输出");
pub const NO_RESULTS: Label = label(
    "No result was seen in this run, and it prints nothing.",
    "这次运行没有发现结果，也没有任何输出。",
);
pub const NO_MORE_RESULTS: Label =
    label("There is no result that way.", "那个方向没有别的结果了。");
pub const JUST_CHOSEN: Label = label("just chosen", "刚选择");
pub const JUST_UNDONE: Label = label("just undone", "刚撤销");
pub const CHOSEN: Label = label("chosen", "已选择");
pub const LEFT: Label = label("left over", "先前留下的");
pub const LOOKED_AT: Label = label("being tried", "正在试");

const RESULT: Label = label("result", "个结果");
const AND: Label = label(", and ", "，");
/// A sentence names so many changes, and counts the rest.
const DEEDS_NAMED: usize = 2;
const VALUES_NAMED: usize = 5;
const MAX_VALUE_WIDTH: usize = 40;
/// A test is quoted at more length where there is no undo to tell of.
const TEST_WIDTHS: [usize; 2] = [48, 110];

pub fn how_many(count: usize, is_final: bool) -> Text {
    match count {
        _ if is_final => say!("{count} in all", "共 {count} 个", count = grouped(count)),
        0 => say!("none yet", "还没有"),
        _ => say!("{count} so far", "已有 {count} 个", count = grouped(count)),
    }
}

pub fn no_room_for(names: &[&str]) -> Text {
    say!("no room for {names}", "放不下 {names}", names = Text::list(names))
}

/// A grid with no name is the chessboard that a list of columns stands for.
pub fn grid_name(name: &str, blank: Option<&str>, is_part: bool) -> Text {
    let name = match (name, is_part) {
        ("", _) => say!("as a chessboard", "画成棋盘"),
        (_, true) => say!("part of {name}", "{name} 的一部分"),
        _ => Text::verbatim(name),
    };
    match blank {
        Some(blank) => say!("{name} (blank: {blank})", "{name}（空白即 {blank}）", name),
        None => name,
    }
}

pub fn role(role: LineRole) -> Label {
    match role {
        LineRole::Choose => label("choose", "选择"),
        LineRole::Explore => label("explore", "探索"),
        LineRole::Undo => label("undo", "撤销"),
        LineRole::Result => label("result", "结果"),
    }
}

/// For the tree.
pub fn choice(choice: &ChoiceLabel) -> Text {
    match choice {
        ChoiceLabel::Start => say!("start", "开始"),
        ChoiceLabel::Skip => say!("skip", "不选"),
        ChoiceLabel::Nothing => Text::verbatim("·"),
        ChoiceLabel::Words { short, .. } => Text::verbatim(short),
        ChoiceLabel::Line(line) => say!("line {line}", "{line} 行"),
    }
}

pub fn result(found: &Found) -> Text {
    match found {
        Found::Value(value) => Text::verbatim(compact(*value)),
        Found::Printed(text) => {
            let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
            Text::verbatim(printable(&Vec::from_iter(lines).join(" / ")))
        }
        Found::Count(name, value) => Text::verbatim(format!("{} = {value}", printable(name))),
        Found::Success(value) => say!("returns {value}", "返回 {value}"),
    }
}

/// A board is written as its rows: `.Q.. / ...Q`.
fn compact(value: Value) -> String {
    let rows: Option<Vec<String>> = value.items().into_iter().map(Value::text).collect();
    let is_board = |rows: &Vec<String>| {
        rows.len() > 2 && rows.iter().all(|row| row.chars().count() == rows.len())
    };
    match rows.filter(|rows| is_board(rows) && value.kind() == Some(ObjectKind::List)) {
        Some(rows) => printable(&rows.join(" / ")),
        None => value.to_string(),
    }
}

/// What follows a call that made no other, in the tree.
pub fn leaf(search: &Backtracking, ending: &Ending) -> Option<(Text, Tone)> {
    Some(match ending {
        Ending::Found(index) => (
            Text::verbatim("★ ") + result(&search.results.get(*index, &search.recording)),
            Tone::Found,
        ),
        Ending::Gave(value) => (say!("returns {value}", "返回 {value}"), Tone::Plain),
        Ending::Cut(line) => (say!("× cut by line {line}", "× 被第 {line} 行剪掉"), Tone::Cut),
        Ending::DeadEnd(_) => (say!("× dead end", "× 走不通"), Tone::Bad),
        Ending::Unfinished => return None,
    })
}

fn brief(value: Value) -> String {
    shortened(&value.to_string(), MAX_VALUE_WIDTH)
}

fn deed(deed: &Deed) -> Text {
    let place = printable(&deed.place.written);
    let is_undo = deed.undoes.is_some();
    match deed.effect {
        Effect::Added(value) => {
            let value = brief(value);
            match (deed.is_in_a_copy, is_undo) {
                (true, _) => {
                    say!("the call gets {place} with {value} added", "传入的 {place} 多了 {value}")
                }
                (_, true) => say!("{place} gets {value} back", "{value} 放回 {place}"),
                _ => say!("{place} gains {value}", "{value} 加入 {place}"),
            }
        }
        Effect::Removed(value) if deed.is_in_a_copy => {
            say!(
                "the call gets {place} without {value}",
                "传入的 {place} 少了 {value}",
                value = brief(value)
            )
        }
        Effect::Removed(value) => {
            say!("{place} loses {value}", "从 {place} 中拿掉 {value}", value = brief(value))
        }
        Effect::Set { after: None, .. } => say!("{place} is deleted", "删除 {place}"),
        Effect::Set { after: Some(value), .. } => {
            let value = brief(value);
            match (deed.is_in_a_copy, is_undo) {
                (true, _) => {
                    say!("in the call's copy {place} is {value}", "传入的副本里 {place} 是 {value}")
                }
                (_, true) => say!("{place} is {value} again", "{place} 恢复成 {value}"),
                _ => say!("{place} becomes {value}", "{place} 变成 {value}"),
            }
        }
        Effect::Bit { index, is_set: true } => {
            say!("bit {index} of {place} is set", "{place} 的第 {index} 位置为 1")
        }
        Effect::Bit { index, .. } => {
            say!("bit {index} of {place} is cleared", "{place} 的第 {index} 位置为 0")
        }
    }
}

/// One sentence, or nothing if there are no deeds. What is added or taken out comes first.
fn deeds(deeds: &[Deed]) -> Text {
    let mut sorted: Vec<_> = deeds.iter().collect();
    sorted.sort_by_key(|deed| {
        (deed.place.path.is_empty(), matches!(deed.effect, Effect::Set { .. }))
    });
    let mut parts: Vec<_> = sorted.iter().take(DEEDS_NAMED).map(|it| deed(it)).collect();
    match deeds.len().saturating_sub(DEEDS_NAMED) {
        0 => {}
        1 => parts.push(deed(sorted[DEEDS_NAMED])),
        more => parts.push(say!("{more} more things change", "另有 {more} 处变化")),
    }
    let Some(last) = parts.pop() else { return Text::default() };
    let whole = Text::join([Text::join(parts, super::COMMA), last], AND) + FULL_STOP;
    // A name of the program's keeps its case.
    let en = ["the call", "in the call's", "bit "].iter().any(|start| whole.en.starts_with(start));
    Text { en: if en { whole.en[..1].to_uppercase() + &whole.en[1..] } else { whole.en }, ..whole }
}

/// `when` begins the sentence, and says in which call it happened.
fn ruled_out(when: Text, all: &[RuledOut]) -> Text {
    const CHOICE: Label = label("choice", "个选择");
    let clause = |RuledOut { line, variable, values }: &RuledOut| {
        let choices = match variable {
            Some(name) if values.len() <= VALUES_NAMED => {
                Text::verbatim(printable(name) + " = ") + Text::list(values)
            }
            _ => counted(values.len(), CHOICE),
        };
        say!("line {line} ruled out {choices}", "第 {line} 行排除了 {choices}", choices)
    };
    let what = match all {
        [] => return Text::default(),
        [_] | [_, _] => Text::join(all.iter().map(clause), AND),
        _ => {
            let count: usize = all.iter().map(|it| it.values.len()).sum();
            say!(
                "tests ruled out {choices}",
                "条件判断排除了 {choices}",
                choices = counted(count, CHOICE)
            )
        }
    };
    when + super::COMMA + what + FULL_STOP
}

fn numbered_result(search: &Backtracking, index: usize) -> Text {
    let found = search.results.get(index, &search.recording);
    let number = grouped(index + 1);
    match found {
        Found::Success(value) => {
            say!("That is a success: it returns {value}.", "成功了：这次调用返回 {value}。")
        }
        _ => {
            let value = result(&found).map(|text| shortened(text, MAX_VALUE_WIDTH));
            say!("That gives result {number}: {value}", "得到第 {number} 个结果：{value}", value)
        }
    }
}

fn arrival(diagnosis: &Diagnosis, search: &Backtracking, call: CallId) -> Caption {
    let arrival = search.arrival(call);
    let name = debug::call(diagnosis, call, false);
    let headline = match &arrival.label {
        ChoiceLabel::Start => say!("The search begins.", "搜索开始。"),
        ChoiceLabel::Skip => say!("Skip.", "这次不选。"),
        ChoiceLabel::Nothing => say!("Go on.", "继续。"),
        ChoiceLabel::Words { long, .. } if arrival.chosen.is_empty() => {
            say!("Try {long}.", "尝试 {long}。")
        }
        ChoiceLabel::Words { long, .. } => say!("Choose {long}.", "选择 {long}。"),
        ChoiceLabel::Line(line) => say!("Try the call on line {line}.", "尝试第 {line} 行的调用。"),
    };
    let what = match (&arrival.label, &arrival.chosen[..]) {
        (ChoiceLabel::Skip | ChoiceLabel::Nothing, []) => {
            say!(
                "Nothing is chosen before the call {name}.",
                "没有做任何选择，直接调用 {name}。",
                name
            )
        }
        (_, []) => say!("The call is {name}.", "这次调用是 {name}。", name),
        (_, chosen) => deeds(chosen),
    };
    let found = search.results.after_mark(search.recording.trace.entered(call)).next();
    let last = found.map_or_else(
        || ruled_out(say!("Before that", "在这之前"), &arrival.ruled_out),
        |index| numbered_result(search, index),
    );
    let tone = if found.is_some() { Tone::Found } else { Tone::Plain };
    Caption { tone, ..Caption::new(headline, Text::join([what, last], SPACE)) }
}

fn departure(diagnosis: &Diagnosis, search: &Backtracking, call: CallId) -> Caption {
    let trace = &search.recording.trace;
    let departure = search.departure(call);
    let chosen = match &departure.label {
        ChoiceLabel::Words { long, .. } => Text::verbatim(long),
        _ => debug::call(diagnosis, call, false),
    };
    let is_the_root = departure.label == ChoiceLabel::Start;
    let (step, how) = match (&departure.undone[..], &departure.dropped[..], &departure.left[..]) {
        _ if is_the_root => (say!("The search is over.", "搜索结束。"), deeds(&departure.undone)),
        (undone @ [_, ..], ..) => {
            (say!("Undo {chosen}.", "撤销 {chosen}。", chosen), deeds(undone))
        }
        (_, dropped, left) => {
            let how = match (left.first(), dropped.first()) {
                (Some(deed), _) => say!(
                    "The change to {place} stays.",
                    "对 {place} 的改动保留了下来。",
                    place = printable(&deed.place.written)
                ),
                (_, Some(deed)) => say!(
                    "That call had its own copy of {name}, so returning undoes the choice.",
                    "那次调用用的是 {name} 的副本，所以一返回，选择就撤销了。",
                    name = printable(&deed.place.variable)
                ),
                _ => Text::default(),
            };
            (say!("Back from {chosen}.", "从 {chosen} 返回。", chosen), how)
        }
    };
    let returned = trace
        .result(call)
        .map(|it| say!("It returns {value}.", "返回值是 {value}。", value = brief(it)));
    let ending = (trace.descendants(call) == 0).then(|| search.ending(call));
    // Where a branch has ended, going back from it needs no words of its own.
    let undoing = match how.is_empty() {
        true => Text::default(),
        false => Text::join([step.clone(), how.clone()], SPACE),
    };
    let (headline, tone, why) = match ending {
        Some(Ending::Cut(line)) => (
            say!("Cut.", "剪枝。"),
            Tone::Cut,
            say!(
                "Line {line} turns {chosen} away:  {test}  ",
                "第 {line} 行拦下了 {chosen}：{test}  ",
                chosen,
                test = shortened(
                    diagnosis.code.line(line).trim(),
                    TEST_WIDTHS[usize::from(undoing.is_empty())]
                )
            ),
        ),
        Some(Ending::DeadEnd(all)) => {
            let when = say!("In the call after {chosen}", "选了 {chosen} 之后", chosen);
            let when =
                if is_the_root { say!("In the first call", "第一次调用里") } else { when };
            (say!("Dead end.", "走不通。"), Tone::Bad, ruled_out(when, &all))
        }
        _ => return Caption::new(step, Text::join(returned.into_iter().chain([how]), SPACE)),
    };
    let rest =
        if why.is_empty() && undoing.is_empty() { step } else { Text::join([why, undoing], SPACE) };
    Caption { tone, ..Caption::new(headline, rest) }
}

/// The last event.
pub fn event(run: &Recorded, search: &Backtracking) -> Caption {
    let diagnosis = &*run.diagnosis;
    let has_finished = diagnosis.end == End::Finished && !diagnosis.trace.is_cut;
    match (run.last_event(), run.event_call()) {
        (Event::Call { .. }, Some(call)) => arrival(diagnosis, search, call),
        (_, Some(call)) => departure(diagnosis, search, call),
        (Event::Start, _) => start(diagnosis, search),
        _ if has_finished => end(diagnosis, search),
        _ => debug::end(diagnosis),
    }
}

/// A line that is no event of its own.
pub fn line(diagnosis: &Diagnosis, search: &Backtracking, moment: &Moment) -> Caption {
    let caption = debug::line(diagnosis, moment);
    let Some(call) = moment.call else { return caption };
    let doings = Doings::of(search, call);
    let mut made = search.results.after_mark(moment.ran.mark);
    if let Some(index) =
        made.find(|&it| search.results.line_of(it, &doings.history, search) == moment.index)
    {
        return Caption { detail: numbered_result(search, index), tone: Tone::Found, ..caption };
    }
    let own = Vec::from_iter(doings.deeds.into_iter().filter(|deed| deed.line == moment.index));
    if own.is_empty() { caption } else { Caption { detail: deeds(&own), ..caption } }
}

fn start(diagnosis: &Diagnosis, search: &Backtracking) -> Caption {
    let Some(name) = diagnosis.function_name() else { return debug::start(diagnosis) };
    let calls = counted(diagnosis.calls(), label("call", "次"));
    let made = say!(
        "It makes {calls} of {name}.",
        "{name} 共被调用 {calls}。",
        calls,
        name = printable(name)
    );
    let advice = match search.results.is_empty() {
        true => label(
            "Press `Space` to watch it, `→` for one call, or `j` for one line.",
            "按 `Space` 播放，按 `→` 看下一次调用，按 `j` 执行一行。",
        ),
        false => label(
            "Press `Space` to watch it, `→` for one call, or `s` for the next result.",
            "按 `Space` 播放，按 `→` 看下一次调用，按 `s` 跳到下一个结果。",
        ),
    };
    match &diagnosis.judgement {
        Some(Judgement { problem, standing: Standing::Model, .. }) => {
            Caption::new(problem.title.clone() + FULL_STOP, super::problem::gist(problem))
        }
        _ => {
            Caption::new(label("Your program starts.", "你的程序开始运行。"), made).advising(advice)
        }
    }
}

/// For a run that finished.
fn end(diagnosis: &Diagnosis, search: &Backtracking) -> Caption {
    let calls = counted(diagnosis.calls(), CALL);
    let headline = match search.results.len() {
        0 => say!("It ends, after {calls}.", "程序结束，共 {calls}。", calls),
        count => say!(
            "It ends, with {results} after {calls}.",
            "程序结束，共 {calls}，得到 {results}。",
            calls,
            results = counted(count, RESULT)
        ),
    };
    match &diagnosis.returned {
        Some(value) if !value.is_null() => {
            let value = shortened(&printable(&value.to_string()), 2 * MAX_VALUE_WIDTH);
            Caption::new(headline, say!("It returned {value}", "返回值：{value}"))
        }
        _ => Caption::new(headline, NOTHING),
    }
}
