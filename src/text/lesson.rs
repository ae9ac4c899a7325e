//! The words around a lesson's pages, and what is wrong with a lesson file.

use std::io;

use super::{code, counted_en};
use crate::lesson::{Answer, Choice, FORMAT, Fact, Fault, MAX_CHOICES, Question};
use crate::listing::{Language, SourceLine, draft};
use crate::locale::{Text, say};
use crate::maze::Puzzle;
use crate::maze::printable::excerpt;

pub const TITLE: &str = "Lesson";
/// Where a line of code is to go.
pub const BLANK: &str = "? ? ?";

/// The words of a page at one moment.
#[derive(Default)]
pub struct PageText {
    pub paragraphs: Vec<(String, Voice)>,
    /// Each with whether it has been tried.
    pub choices: Vec<(String, bool)>,
    /// Each choice has a row of its own.
    pub is_stacked: bool,
    /// What has been typed, if a number is asked for.
    pub entry: Option<String>,
    /// What is said to the last wrong answer.
    pub reply: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Voice {
    Plain,
    Question,
    Right,
    Wrong,
    Command,
}

impl PageText {
    pub fn of(paragraphs: impl Into<Vec<(String, Voice)>>) -> Self {
        Self { paragraphs: paragraphs.into(), ..Self::default() }
    }
}

pub fn page(number: usize, pages: usize) -> Text {
    say!("page {number} of {pages}", "第 {number}/{pages} 页")
}

pub fn in_list(number: usize, title: &str, is_finished: bool) -> String {
    format!("{} {number:2} {title}", if is_finished { '✓' } else { ' ' })
}

pub fn choice(choice: &Choice, language: Language) -> String {
    match *choice {
        Choice::Words(ref words) => words.clone(),
        Choice::Code(first, None) => draft::right_text(language, first),
        Choice::Code(_, Some(slip)) if slip.text(language).is_empty() => "(no line at all)".into(),
        Choice::Code(_, Some(slip)) => slip.text(language).into(),
    }
}

/// `lines` are those that a line is picked from.
pub fn answer(question: &Question, language: Language, lines: &[SourceLine]) -> String {
    match &question.answer {
        Answer::Choice(index) => choice(&question.choices[*index], language),
        Answer::Cell(cell) => cell.to_string(),
        Answer::Number(number) => number.to_string(),
        Answer::Line(line) => {
            format!("line {}", 1 + lines.iter().take_while(|it| it.statement != *line).count())
        }
        Answer::Route(_) => "the route on the board".into(),
    }
}

pub fn correct(answer: Option<&str>) -> String {
    answer.map_or("Correct.".into(), |answer| format!("Correct: {answer}"))
}

pub fn shown(answer: &str) -> String {
    format!("The answer is: {answer}")
}

pub fn missed(answer: &str) -> String {
    format!("Not quite. The answer is: {answer}")
}

/// What is said to a wrong answer, with the lesson's own `reply`.
pub fn retry(wrong: &Answer, reply: &str, Puzzle { steps, .. }: &Puzzle) -> String {
    let own = match wrong {
        Answer::Choice(_) | Answer::Line(_) => "Not quite.".into(),
        Answer::Cell(cell) => format!("Not {cell}."),
        Answer::Number(number) => format!("Not {number}."),
        Answer::Route(route) if route.directions().len() < *steps => {
            format!(
                "Too early: that is step {} of {steps}. Step back, and try another way.",
                route.directions().len()
            )
        }
        Answer::Route(_) => {
            "The steps are spent, and this is not the door. Step back, and try another way.".into()
        }
    };
    format!("{own} {reply}")
}

/// The page that offers a starter file, and what became of saving it.
pub fn starter(text: &str, language: Language, saved: Option<&io::Result<String>>) -> PageText {
    let (name, language) = (draft::starter(language).0, code::language(language));
    let mut paragraphs = vec![(format!("{text}\n"), Voice::Plain)];
    paragraphs.push(match saved {
        None => (
            format!("Press s to save it in this folder, in {language}. No file is overwritten."),
            Voice::Question,
        ),
        Some(Err(error)) => (format!("It cannot be saved in this folder: {error}."), Voice::Wrong),
        Some(Ok(name)) => (format!("Saved as {name}."), Voice::Right),
    });
    let name = saved.and_then(|saved| saved.as_deref().ok()).unwrap_or(name);
    paragraphs.extend([
        ("\nWrite walk in it. Then test it on over 2,000 mazes:".into(), Voice::Plain),
        (format!("    tempter check {name}"), Voice::Command),
        ("If it is wrong, watch it search, and land on the line:".into(), Voice::Plain),
        (format!("    tempter debug {name}"), Voice::Command),
    ]);
    PageText::of(paragraphs)
}

pub fn score(correct: usize, asked: usize, has_one_try: bool) -> String {
    let how = if has_one_try { "" } else { " at the first try" };
    format!("Lesson finished, with {correct} of {} correct{how}.", counted_en(asked, "answer"))
}

pub fn fault(found: &Fault) -> String {
    let key =
        |fact: &Fact| format!("{fact:?}").to_lowercase().replace("othercolour", "other-colour");
    match found {
        Fault::Toml(message) => message.to_string(),
        Fault::UnknownFormat(format) => {
            format!("this is format {format}, but this version reads formats 1 to {FORMAT}")
        }
        Fault::NoPages => "a lesson needs at least one [[page]]".into(),
        Fault::TooLong { key, characters, most } => {
            format!("`{key}` has {characters} characters, and the most is {most}")
        }
        Fault::OnPage { line, number, fault: inner } => {
            format!("line {line}, page {number}: {}", fault(inner))
        }
        Fault::NoFirstMaze => "this page needs a `maze`, as none comes before it".into(),
        Fault::BadMaze(error) => format!("in `maze`, {}", error.clone().without_hint().en),
        Fault::ManyMazes(cases) => format!("`maze` holds {cases} cases, but a page shows one"),
        Fault::NoSteps => "this `maze` needs `steps`".into(),
        Fault::BadSetting { key, error } => format!("`{key}`: {error}"),
        Fault::NoAsk => "the parts of a question, such as `answer` and `why`, need an `ask`".into(),
        Fault::ChoiceCount => format!("a question needs 2 to {MAX_CHOICES} choices"),
        Fault::BadAnswer { choices } => {
            format!("`answer` must be the number of a choice, from 1 to {choices}")
        }
        Fault::LongCode(most) => format!("`code` holds at most {most} lines"),
        Fault::OtherFormat { key: "choices", .. } => {
            "`choices` is for format 1. Format 2 has `choice`, with a `reply` for each wrong one"
                .into()
        }
        Fault::OtherFormat { key, format } => format!("`{key}` needs format = {format}"),
        Fault::Clash(one, other) => format!("`{one}` cannot go with this `{other}`"),
        Fault::Needs(one, other) => format!("this `{one}` needs `{other}`"),
        Fault::NotOneCorrect => "exactly one `choice` must have correct = true".into(),
        Fault::NoReply => "each wrong `choice` needs a `reply`".into(),
        Fault::ReplyToTheAnswer => {
            "a reply is for a wrong answer, and `why` for the correct one".into()
        }
        Fault::NotAnAnswer(text) => format!(
            "\"{}\" is no answer to this `kind` of question on this page",
            excerpt(text, 40)
        ),
        Fault::NoRoute => "the solver found no route of T steps here".into(),
        Fault::NoSuchPart => {
            "`write` takes if-spent, choose, explore, undo or fail, on a page with a maze".into()
        }
        Fault::WrongSlip => {
            "each wrong `choice` needs a `slip` in the part that `write` names".into()
        }
        Fault::HarmlessSlip => "a `slip` must soon give a wrong answer on this maze".into(),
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
        assert!(fault(&Lesson::parse("format = 3\nnew = 1").unwrap_err()).contains("format 3"));
    }

    #[test]
    fn format_2_refuses_what_would_mislead() {
        let asked = format!("{}ask = '?'\nwhy = ''\n", HEAD.replace("= 1", "= 2"));
        let faults = [
            ("choices = ['a', 'b']", "is for format 1"),
            ("choice = [{ say = 'a', correct = true }, { say = 'b' }]", "needs a `reply`"),
            ("choice = [{ say = 'a', reply = '' }, { say = 'b', reply = '' }]", "exactly one"),
            (
                "check = 'answer'\nchoice = [{ say = 'YES', correct = true }, { say = 'b', reply = '' }]",
                "needs `value`",
            ),
            ("kind = 'number'\nanswer = 2", "needs `check`"),
            ("kind = 'number'\nanswer = 3\ncheck = 'shortest'", "says 3, but shortest is 2"),
            (
                "kind = 'number'\nanswer = 2\ncheck = 'shortest'\nreplies = { 2 = '' }",
                "for a wrong answer",
            ),
            ("kind = 'cell'\nanswer = '5,5'\ncheck = 'visit'", "is no answer"),
            ("kind = 'cell'\nanswer = '0,2'\ncheck = 'visit'\ngo = 2", "but visit is (0,1)"),
            ("kind = 'line'\nanswer = 'cut-door'", "is no answer"),
            ("kind = 'route'\nsteps = 4", "no route"),
            (
                "write = 'undo'\nchoice = [{ correct = true }, { slip = 'no-unmark', reply = '' }]",
                "a wrong answer",
            ),
            (
                "write = 'undo'\nchoice = [{ correct = true }, { slip = 'no-mark', reply = '' }]",
                "in the part",
            ),
        ];
        for (tail, expected) in faults {
            let lesson = Lesson::parse(&format!("{asked}{tail}")).and_then(|it| it.verify());
            assert!(fault(&lesson.unwrap_err()).contains(expected), "{tail}");
        }
        assert!(
            fault(&Lesson::parse(&format!("{HEAD}board = false")).unwrap_err())
                .contains("format = 2")
        );
        let chinese = "check = 'answer'\nchoice = [{ say = '能', correct = true, value = 'YES' \
                       }, { say = '不能', reply = '' }]";
        Lesson::parse(&format!("{asked}{chinese}")).unwrap().verify().unwrap();
    }

    #[test]
    fn keywords_may_be_in_any_case_or_full_width() {
        let page = "go = 'ＥＮＤ'\npanel = 'Tree'\nprune = 'ＡＬＬ'\nmistake = 'NONE'\norder = \
                    'ｒｌｕｄ'\nask = '?'\nchoices = ['ＹＥＳ：\
                    好', 'no']\nanswer = 1\nwhy = ''\ncheck = 'Answer'\nfacts = { VISITS = '３' }";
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
