//! Choices, undos and endings of a small search, whose run is written out step by step.

use super::{Backtracking, ChoiceLabel, Effect, Ending, Found, LineRole};
use crate::record::heap::{Change, Edit, Item, ObjectId, ObjectKind};
use crate::record::outline::Kind;
use crate::record::script::Script;
use crate::record::words::written;

/// It finds each pair of 0, 1 and 2 that rises by exactly 1.
const PAIRS: &str = "\
int pair[2], found;
void pick(int k) {
  if (k == 1 && pair[0] == 2) return;
  if (k == 2) {
    found++;
    return;
  }
  for (int v = 0; v < 3; v++) {
    if (k == 1 && v != pair[0] + 1) continue;
    pair[k] = v;
    pick(k + 1);
    pair[k] = -1;
  }
}
";
const PAIR: ObjectId = ObjectId(2);

struct Imitation {
    script: Script,
    first: i32,
    found: i32,
}

impl Imitation {
    fn write(&mut self, line: usize, at: i32, value: i32) {
        let item = Item::number(value);
        let change = Change { object: PAIR, edit: Edit::Set, at: at as u16, item };
        self.script.line(line).record(written::change(change));
    }

    fn pick(&mut self, k: i32) {
        let mut sites = self.script.outline.sites.iter();
        let return_site = sites.position(|site| site.kind == Kind::Return).unwrap() as u16;
        let script = self.script.enter("pick").set("k", k);
        script.set_item("pair", Item::of_object(PAIR)).set("found", self.found).line(3);
        if k == 1 && self.first == 2 {
            script.word(return_site).leave();
            return;
        }
        script.line(4);
        if k == 2 {
            self.found += 1;
            script.line(5).set("found", self.found).line(6).leave();
            return;
        }
        for v in 0..3 {
            self.script.line(8).set("v", v).line(9);
            if k == 1 && v != self.first + 1 {
                continue;
            }
            if k == 0 {
                self.first = v;
            }
            self.write(10, k, v);
            self.script.line(11);
            self.pick(k + 1);
            self.script.set("found", self.found);
            self.write(12, k, -1);
        }
        self.script.line(8).leave();
    }
}

/// ```text
/// 0: start ┬ 1: 0 ─ 2: 1 ★
///          ├ 3: 1 ─ 4: 2 ★
///          ╰ 5: 2 cut
/// ```
fn search() -> Backtracking {
    let mut program = Imitation { script: Script::new(PAIRS), first: -1, found: 0 };
    program.script.record(written::new(PAIR, ObjectKind::List, &[Item::number(-1); 2]));
    program.pick(0);
    Backtracking::of(program.script.into_recording("pick").into())
}

#[test]
fn a_call_is_labelled_by_the_value_that_was_written_for_it() {
    let search = search();
    assert_eq!(search.label(0), ChoiceLabel::Start);
    let short = |call| match search.label(call) {
        ChoiceLabel::Words { short, .. } => short,
        other => panic!("{other:?}"),
    };
    assert_eq!([1, 2, 3, 4, 5].map(short), ["0", "1", "1", "2", "2"]);
}

#[test]
fn a_write_that_puts_back_a_choice_is_its_undo() {
    let search = search();
    let arrival = search.arrival(4);
    let [chosen] = &arrival.chosen[..] else { panic!("one write is made for it") };
    assert_eq!(chosen.place.written, "pair[1]");
    assert_eq!(arrival.ruled_out[0].values, ["0", "1"]);

    let [undone] = &search.departure(4).undone[..] else { panic!("one write undoes it") };
    assert!(
        matches!(undone.effect, Effect::Set { after: Some(it), .. } if it.number() == Some(-1))
    );
    let roles = [5, 10, 11, 12].map(|line| search.role_of_line(line).unwrap());
    assert_eq!(roles, [LineRole::Result, LineRole::Choose, LineRole::Explore, LineRole::Undo]);
}

#[test]
fn a_result_is_told_from_a_cut() {
    let search = search();
    assert_eq!(search.results.len(), 2);
    assert!(matches!(search.ending(4), Ending::Found(1)));
    assert!(matches!(search.ending(5), Ending::Cut(3)));
    let second = search.results.get(1, &search.recording);
    assert!(matches!(second, Found::Count("found", count) if count.number() == Some(2)));
}
