//! Traces and histories of a small program, whose runs are written out step by step.

use super::history::History;
use super::recording::Recording;
use super::recursion::Recursion;
use super::script::Script;
use super::trace::Trace;

const FIBONACCI: &str = "\
int fib(int n) {
  if (n < 2)
    return n;
  int a = fib(n - 1);
  int b = fib(n - 2);
  return a + b;
}
int main() {
  fib(3);
}
";

fn fib(script: &mut Script, n: i32) -> i32 {
    script.enter("fib").set("n", n).line(2);
    if n < 2 {
        script.line(3).give_back(n);
        return n;
    }
    let a = fib(script.line(4), n - 1);
    script.set("a", a);
    let b = fib(script.line(5), n - 2);
    script.set("b", b);
    script.line(6).give_back(a + b);
    a + b
}

/// A run in which `main` calls `fib` with each of `arguments`. With 3, the calls are:
///
/// ```text
/// 0: fib(3) ┬ 1: fib(2) ┬ 2: fib(1)
///           │           └ 3: fib(0)
///           └ 4: fib(1)
/// ```
fn run(arguments: &[i32]) -> Script {
    let mut script = Script::new(FIBONACCI);
    script.enter("main");
    for &n in arguments {
        fib(script.line(9), n);
    }
    script.leave();
    script
}

fn children(trace: &Trace, parent: Option<usize>) -> Vec<usize> {
    trace.children(parent).collect()
}

fn history(recording: &Recording, call: Option<usize>) -> History<'_> {
    History::of(&recording.trace, &recording.code.outline, call, false)
}

fn line_numbers(recording: &Recording, call: Option<usize>) -> Vec<usize> {
    let history = history(recording, call);
    history.lines.iter().map(|ran| recording.code.outline[ran.site].line).collect()
}

#[test]
fn the_calls_form_a_tree() {
    let trace = run(&[3]).trace("fib");
    assert_eq!(trace.call_count(), 5);
    assert_eq!(children(&trace, None), [0]);
    assert_eq!(children(&trace, Some(0)), [1, 4]);
    assert_eq!(children(&trace, Some(1)), [2, 3]);
    assert_eq!(trace.path(3), [0, 1, 3]);
    assert_eq!([0, 1, 2, 3, 4].map(|call| trace.depth(call)), [0, 1, 2, 2, 1]);
    assert_eq!([0, 1, 2, 3, 4].map(|call| trace.descendants(call)), [4, 2, 0, 0, 0]);
    assert!(!trace.is_cut && !trace.has_gaps);
}

#[test]
fn there_is_a_mark_for_the_start_and_for_each_call_and_return() {
    let trace = run(&[2]).trace("fib");
    let running: Vec<_> = (0..trace.mark_count()).map(|mark| trace.running_at(mark)).collect();
    assert_eq!(running, [None, Some(0), Some(1), Some(0), Some(2), Some(0), None]);
    assert_eq!(trace.entered(2), 4);
    assert_eq!(trace.returned(2), Some(5));
}

#[test]
fn a_call_has_its_arguments_and_its_result() {
    let recording = run(&[3]).into_recording("fib");
    let arguments = recording.arguments(1).map(|(name, value)| (name, value.number()));
    assert_eq!(Vec::from_iter(arguments), [("n", Some(2))]);
    let results = [0, 1, 2, 3, 4].map(|call| recording.trace.result(call).unwrap().to_string());
    assert_eq!(results, ["2", "1", "1", "0", "1"]);
}

#[test]
fn calls_that_do_the_same_share_a_segment() {
    let trace = run(&[3]).trace("fib");
    let segment = |call| trace.segment_id(trace.entered(call));
    assert_eq!(segment(2), segment(4));
    assert_ne!(segment(2), segment(3));
}

#[test]
fn the_calls_of_earlier_cases_are_left_out() {
    let earlier = run(&[3]).trace("fib");
    let both = run(&[3, 2]);
    let search = [both.function("fib")];
    let trace = Trace::load(&both.bytes()[..], &both.outline, &search, Some(&earlier)).unwrap();
    assert_eq!(trace.call_count(), 3);
    assert_eq!(trace.at_entry(0).next().unwrap().1.number(), Some(2));
}

#[test]
fn calls_that_an_exception_left_have_not_returned() {
    let mut script = Script::new(FIBONACCI);
    script.enter("main").line(9);
    script.enter("fib").set("n", 2).line(2).line(4);
    script.enter("fib").set("n", 1).line(2);
    script.leave().leave().leave();
    let mut trace = script.trace("fib");
    assert_eq!(trace.returned(1), Some(3));

    trace.drop_unwinding();
    assert_eq!([trace.returned(0), trace.returned(1)], [None, None]);
    assert_eq!(trace.running_at(trace.mark_count() - 1), Some(1));
}

#[test]
fn a_call_that_is_put_round_the_others_is_their_parent() {
    let mut trace = run(&[2, 1]).trace("fib");
    assert_eq!(children(&trace, None), [0, 3]);

    trace.wrap_in_a_call();
    assert_eq!(children(&trace, None), [0]);
    assert_eq!(children(&trace, Some(0)), [1, 4]);
    assert_eq!(trace.path(3), [0, 1, 3]);
    assert_eq!(trace.returned(0), Some(trace.mark_count() - 1));
}

#[test]
fn a_word_that_names_no_site_cuts_the_trace() {
    const NO_SUCH_SITE: u16 = 999;
    let mut script = Script::new(FIBONACCI);
    fib(script.enter("main").line(9), 1);
    script.word(NO_SUCH_SITE);
    let trace = script.trace("fib");
    assert!(trace.is_cut);
    assert!(trace.segment(trace.mark_count() - 1).is_empty());
}

#[test]
fn a_very_long_segment_keeps_only_its_ends() {
    const LINES: usize = 200_000;
    let mut script = Script::new(FIBONACCI);
    script.enter("fib").set("n", 1);
    for _ in 0..LINES {
        script.line(2);
    }
    script.line(3).give_back(1);
    let recording = script.into_recording("fib");
    assert!(recording.trace.has_gaps);
    assert!(recording.trace.segment(1).len() < LINES / 2);
    assert_eq!(recording.arguments(0).count(), 1);
    assert_eq!(recording.trace.result(0).unwrap().number(), Some(1));
}

#[test]
fn a_function_is_recursive_only_if_it_was_called_while_it_ran() {
    let recursive =
        |script: &Script| Recursion::in_recording(&script.bytes()[..]).unwrap().functions();
    let nested = run(&[3]);
    assert_eq!(recursive(&nested), [nested.function("fib")]);
    assert_eq!(recursive(&run(&[1, 1])), []);
}

#[test]
fn a_line_that_makes_a_call_is_in_the_history_before_it_and_after_it() {
    let recording = run(&[3]).into_recording("fib");
    assert_eq!(line_numbers(&recording, Some(0)), [1, 2, 4, 4, 5, 5, 6]);
    assert_eq!(line_numbers(&recording, None), [8, 9, 9]);

    let lines = history(&recording, Some(0)).lines;
    assert_eq!([lines[2].call, lines[3].call, lines[4].call], [Some(1), None, Some(4)]);
    assert_eq!([lines[2].is_resumed, lines[3].is_resumed], [false, true]);
}

#[test]
fn a_test_was_true_if_a_line_under_it_ran_next() {
    let recording = run(&[3]).into_recording("fib");
    let outcome_of_the_test = |call| history(&recording, Some(call)).lines[1].outcome;
    assert_eq!(outcome_of_the_test(0), Some(false));
    assert_eq!(outcome_of_the_test(2), Some(true));
}

#[test]
fn a_variable_is_known_once_its_line_has_finished() {
    let recording = run(&[3]).into_recording("fib");
    let history = history(&recording, Some(0));
    let variables = |index| -> Vec<String> {
        let changes = history.variables(index).into_iter();
        changes
            .map(|it| format!("{}={}", recording.code.outline[it.variable].name, it.value))
            .collect()
    };
    assert_eq!(variables(2), ["n=3"]);
    assert_eq!(variables(3), ["n=3", "a=1"]);
    assert_eq!(variables(6), ["n=3", "a=1", "b=1"]);
    assert_eq!(history.result(6).unwrap().number(), Some(2));
}

#[test]
fn a_stored_recording_comes_back_the_same() {
    let script = run(&[3]);
    let json = super::stored::store(&script.outline, &script.bytes()[..]);
    let restored =
        Recording::restore("fib", crate::program::source::Language::C, Vec::new(), &json).unwrap();
    assert_eq!(children(&restored.trace, Some(0)), [1, 4]);
    assert_eq!(line_numbers(&restored, Some(1)), [1, 2, 4, 4, 5, 5, 6]);
}
