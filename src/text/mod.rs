//! Every sentence that a learner reads in the visualizer or about their program, apart from the
//! key table's help.

pub mod code;
pub mod feedback;
pub mod label;
mod messages;
mod narration;
mod situation;

pub use messages::*;
pub use narration::{correction, event};
pub use situation::{Tone, caption, check_verdict, lane_caption, status};

use crate::maze::{Colour, Direction, Parity};

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 step`, `2 steps`.
pub fn counted(number: impl ToString, thing: &str) -> String {
    let number = grouped(number);
    format!("{number} {thing}{}", if number == "1" { "" } else { "s" })
}

pub fn yes_no(found: bool) -> &'static str {
    if found { "YES" } else { "NO" }
}

pub fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Left => "left",
        Direction::Right => "right",
        Direction::Up => "up",
        Direction::Down => "down",
    }
}

pub fn colour(colour: Colour) -> &'static str {
    match colour {
        Colour::Light => "light",
        Colour::Dark => "dark",
    }
}

pub fn evenness(parity: Parity) -> &'static str {
    if parity.passes() { "even" } else { "odd" }
}

/// `5 − 7 = −2`.
pub fn subtraction(Parity { steps, distance }: Parity) -> String {
    let sign = if steps < distance { "−" } else { "" };
    format!("{steps} − {distance} = {sign}{}", steps.abs_diff(distance))
}

/// The parity check in a sentence.
pub fn arithmetic(parity: Parity) -> String {
    let verdict = if parity.passes() { "possible, not certain" } else { "no route can exist" };
    format!("T − distance = {}, which is {}: {verdict}.", subtraction(parity), evenness(parity))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_naturally() {
        assert_eq!([0, 999, 1000, 31_811_177].map(grouped), ["0", "999", "1,000", "31,811,177"]);
        assert_eq!([counted(1, "step"), counted(0, "step")], ["1 step", "0 steps"]);
        assert_eq!(subtraction(Parity { steps: 2, distance: 5 }), "2 − 5 = −3");
    }
}
