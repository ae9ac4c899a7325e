//! The words around a lesson's pages, and what is wrong with a lesson file.

use super::counted;
use crate::lesson::{FORMAT, Fact, Fault, MAX_CHARACTERS, MAX_CHOICES};

pub const TITLE: &str = "Lesson";

pub fn page(number: usize, pages: usize) -> String {
    format!("page {number} of {pages}")
}

pub fn marking(is_correct: bool, answer: &str) -> String {
    match is_correct {
        true => format!("Correct: {answer}"),
        false => format!("Not quite. The answer is: {answer}"),
    }
}

pub fn score(correct: usize, asked: usize) -> String {
    format!("Lesson finished, with {correct} of {} correct.", counted(asked, "answer"))
}

pub fn fault(found: &Fault) -> String {
    let key = |fact: &Fact| format!("{fact:?}").to_lowercase();
    match found {
        Fault::Toml(message) => message.to_string(),
        Fault::UnknownFormat(format) => {
            format!("this is format {format}, but this version reads format {FORMAT}")
        }
        Fault::NoPages => "a lesson needs at least one [[page]]".into(),
        Fault::TooLong { key, characters } => {
            format!("`{key}` has {characters} characters, and the most is {MAX_CHARACTERS}")
        }
        Fault::OnPage { line, number, fault: inner } => {
            format!("line {line}, page {number}: {}", fault(inner))
        }
        Fault::NoFirstMaze => "the first page needs a `maze`".into(),
        Fault::BadMaze(error) => format!("in `maze`, {}", error.clone().without_hint()),
        Fault::ManyMazes(cases) => format!("`maze` holds {cases} cases, but a page shows one"),
        Fault::NoSteps => "this `maze` needs `steps`".into(),
        Fault::BadSetting { key, error } => format!("`{key}`: {error}"),
        Fault::NoAsk => "`choices`, `answer`, `why`, `then` and `check` need an `ask`".into(),
        Fault::ChoiceCount => format!("a question needs 2 to {MAX_CHOICES} `choices`"),
        Fault::BadAnswer { choices } => {
            format!("`answer` must be the number of a choice, from 1 to {choices}")
        }
        Fault::NoWhy => "a question needs a `why`".into(),
        Fault::BadPlace(text) => {
            format!("\"{text}\" is not an event's number, start, next, end, or a breakpoint")
        }
        Fault::PlaceNotReached(text) => format!("the search does not come to \"{text}\" soon"),
        Fault::TooLongToCheck { page, fact } => {
            format!("page {page}: the search is too long to check {}", key(fact))
        }
        Fault::FalseClaim { page, fact, claimed, truth } => {
            format!("page {page} says {claimed}, but {} is {truth}", key(fact))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::Lesson;

    const HEAD: &str = "format = 1\ntitle = 'T'\n[[page]]\nmaze = '1 3 2 S.D'\nsay = 'Hi'\n";

    #[test]
    fn faults_are_named_with_their_place() {
        let faults = [
            ("prune = 'parity,magic'", "line 3, page 1: `prune`: expected none, all"),
            ("go = 'backtrack'", "does not come to \"backtrack\""),
            ("ask = '?'\nchoices = ['a', 'b']\nanswer = 3", "from 1 to 2"),
            ("why = 'because'", "need an `ask`"),
            ("sey = 'x'", "unknown field `sey`"),
            ("[[page]]\nsay = ''\nmaze = 'S.D'", "line 6, page 2: this `maze` needs `steps`"),
        ];
        for (tail, expected) in faults {
            let error = fault(&Lesson::parse(&format!("{HEAD}{tail}")).unwrap_err());
            assert!(error.contains(expected), "{error}");
        }
        assert!(fault(&Lesson::parse("format = 2\nnew = 1").unwrap_err()).contains("format 2"));
    }

    #[test]
    fn keywords_may_be_in_any_case_or_full_width() {
        let page = "go = 'ＥＮＤ'\npanel = 'Tree'\nprune = 'ＡＬＬ'\nmistake = 'NONE'\norder = 'ｒｌｕｄ'\n\
                    ask = '?'\nchoices = ['ＹＥＳ：好', 'no']\nanswer = 1\nwhy = ''\ncheck = 'Answer'\n\
                    facts = { VISITS = '３' }";
        let lesson = Lesson::parse(&format!("{HEAD}{page}")).unwrap();
        assert_eq!((lesson.pages[0].event, lesson.verify().is_ok()), (u64::MAX, true));
    }

    #[test]
    fn a_false_claim_is_refused() {
        let verify = |tail| {
            Lesson::parse(&format!("{HEAD}{tail}")).unwrap().verify().map_err(|found| fault(&found))
        };
        assert_eq!(verify("facts = { visits = 3, route = 'RR' }"), Ok(()));
        assert!(verify("facts = { visits = 4 }").unwrap_err().contains("visits is 3"));
        let wrong = "ask = '?'\nchoices = ['YES', 'NO']\nanswer = 2\nwhy = ''\ncheck = 'answer'";
        assert!(verify(wrong).unwrap_err().contains("answer is YES"));
    }
}
