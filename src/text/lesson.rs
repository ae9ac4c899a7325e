//! The words around a lesson's pages, and what is wrong with a lesson file.

use super::counted;

pub const TITLE: &str = "Lesson";

pub fn page(number: usize, pages: usize) -> String {
    format!("page {number} of {pages}")
}

pub fn marking(is_correct: bool, answer: &str) -> String {
    match is_correct {
        true => format!("Right: {answer}"),
        false => format!("Not quite. The answer is: {answer}"),
    }
}

pub fn score(correct: usize, asked: usize) -> String {
    format!("Lesson finished, with {correct} of {} right.", counted(asked, "answer"))
}
