//! The pseudocode, which changes with the settings.

use crate::playback::{Event, Run};
use crate::search::{Mistake, Reason, Rule};

/// What a line of the pseudocode is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Rule(Rule),
    Call,
    BaseCase,
    Unmark,
    Other,
}

pub struct CodeLine {
    pub text: String,
    pub role: Role,
    pub is_faulty: bool,
}

fn rule_line(rule: Rule) -> &'static str {
    match rule {
        Rule::Parity => "if T - distance is odd: return false",
        Rule::Cells => "if T >= open cells: return false",
        Rule::Door => "  if cell == D: return false",
        Rule::Distance => "  if distance > left: return false",
        Rule::Reach => "  if flood falls short: return false",
        Rule::Balance => "  if a colour is short: return false",
    }
}

pub fn listing(search: &dyn Run) -> Vec<CodeLine> {
    let settings = search.settings();
    let line = |text: &str, role| CodeLine { text: text.into(), role, is_faulty: false };
    let either = |mistake, faulty: &str, sound: &str, role| {
        let is_faulty = settings.mistake == Some(mistake);
        CodeLine { is_faulty, ..line(if is_faulty { faulty } else { sound }, role) }
    };
    let rules = |is_inside: bool| {
        let is_wanted = move |&rule: &Rule| settings.rules.during_search().has(rule) == is_inside;
        settings.rules.iter().filter(is_wanted).map(|rule| line(rule_line(rule), Role::Rule(rule)))
    };
    let order = settings.order.directions().map(super::direction).join(", ");

    let mut lines: Vec<CodeLine> = rules(false).collect();
    lines.push(line("walk(cell, left):", Role::Call));
    if settings.mistake == Some(Mistake::EarlyArrival) {
        lines
            .push(CodeLine { is_faulty: true, ..line("  if cell == D: return true", Role::Other) });
    }
    lines.push(line("  if left == 0: return cell == D", Role::BaseCase));
    lines.extend(rules(true));
    lines.extend([
        either(Mistake::UnmarkedStart, "  if left < T: mark(cell)", "  mark(cell)", Role::Other),
        line(&format!("  for next in {order}:"), Role::Other),
        line("    if free(next) and walk(next, left-1):", Role::Other),
        line("      return true", Role::Other),
        either(Mistake::NoUnmark, "  return false", "  unmark(cell); return false", Role::Unmark),
    ]);
    lines
}

/// The index of the line that caused the last event.
pub fn current(lines: &[CodeLine], search: &dyn Run) -> Option<usize> {
    let is_early = search.settings().mistake == Some(Mistake::EarlyArrival);
    let role = match search.last_event() {
        Event::Check => Role::Rule(search.refusal().unwrap_or(Rule::Parity)),
        Event::Visit { .. } => Role::Call,
        Event::Backtrack { reason: Reason::OutOfSteps, .. } => Role::BaseCase,
        Event::Backtrack { reason, .. } => reason.rule().map_or(Role::Unmark, Role::Rule),
        Event::Verdict { found: true, .. } if is_early => {
            return lines.iter().position(|line| line.is_faulty);
        }
        Event::Verdict { found: true, .. } => Role::BaseCase,
        Event::Verdict { found: false, .. } => search.refusal().map_or(Role::Unmark, Role::Rule),
    };
    lines.iter().position(|line| line.role == role)
}
