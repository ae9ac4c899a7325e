//! What a page of a lesson shows, and what it holds back.

use super::Study;
use super::attempt::{Entry, Settlement};
use crate::app::presenter::{CodeLine, CodeView, LineMark};
use crate::app::{Action, Hint, Listing, Reveal, Scene, Side, Stage, View, Workspace, keys};
use crate::base::locale::{Locale, Text};
use crate::lesson::{Answer, Beside, Choice, Question, Subject};
use crate::listing::{Language, SourceLine, Statement, draft};
use crate::maze::{Direction, Route};
use crate::playback::Heading::{Backwards, Forwards};
use crate::playback::Panel;
use crate::text::keys::hint;
use crate::text::lesson::{self as words, PageText, Voice};
use crate::text::{self, Caption};

pub fn of<'a>(study: &'a Study, workspace: &'a Workspace) -> View<'a> {
    let page = study.page();
    let side = side(study, workspace);
    let stage = match page.subject {
        Some(Subject::Maze(..)) if page.shows_subject => Stage::Maze(board(study, workspace)),
        Some(Subject::Program(_)) if side != Side::Nothing => {
            workspace.presenter.state(&workspace.player).map_or(Stage::Empty, Stage::Program)
        }
        _ => Stage::Empty,
    };
    let view = View::on(workspace, stage, Caption::default());
    let is_about_counts = page.has_heat || page.beside == Beside::Panel(Panel::Tree);
    let shows_counters =
        page.has_tabs() || (is_about_counts && !study.is_holding_back() && !page.has_program());
    View {
        side,
        listing: listing(study, workspace.display.language, workspace.display.locale),
        hides_steps: page.hides_steps && study.is_holding_back(),
        page: Some((said(study, workspace), all_that_may_be_said(study, workspace))),
        place: Some(words::page(study.index + 1, study.lesson.pages.len())),
        counters: text::bars::counters(workspace.run()).filter(|_| shows_counters),
        status: Text::default(),
        mistake: view
            .mistake
            .filter(|_| page.has_tabs() || (page.shows_subject && !study.is_holding_back())),
        hints: hints(study, workspace),
        has_mouse_help: false,
        ..view
    }
}

fn board<'a>(study: &Study, workspace: &'a Workspace) -> Scene<'a> {
    let page = study.page();
    let puzzle = workspace.puzzle();
    let mut scene = Scene::of_lane(workspace, 0);
    if page.has_tabs() {
        return scene;
    }
    let answer = match &study.attempts[study.index].outcome {
        Some(Settlement::Solved(given)) => Some(given),
        Some(_) => page.question.as_ref().map(|question| &question.answer),
        None => None,
    };
    match (&study.entry, answer) {
        (Some(Entry::Route(walk)), _) => scene = Scene::of_path(puzzle, walk.path(), false),
        (_, Some(Answer::Route(route))) if workspace.player.position() == page.event => {
            scene = Scene::of_path(puzzle, &Vec::from_iter(route.cells(&puzzle.maze)), true);
        }
        (Some(Entry::Cell(cell)), _) if !study.is_arriving => scene.cursor = Some(*cell),
        _ => {}
    }
    // The heat that follows a NO has not been taught, unless the page asks for it.
    scene.max_heat.take_if(|_| !page.has_heat);
    scene.gauge.take_if(|_| page.hides_steps && study.is_holding_back());
    (scene.is_checkerboard, scene.is_steered) = (page.has_colours, study.entry.is_some());
    scene
}

fn side(study: &Study, workspace: &Workspace) -> Side {
    let run = workspace.run();
    let panel = workspace.display.panel;
    let proof = Side::Check(match study.open_question() {
        Some(asked) if asked.hides_verdict => Reveal::Nothing,
        Some(_) => Reveal::Verdict,
        None => Reveal::All,
    });
    match study.page().beside {
        // An empty stack gives its place to the proof.
        Beside::Tabs(_) if panel == Panel::Stack && run.visits() == 0 => proof,
        Beside::Tabs(_) => Side::Panels(panel),
        Beside::Proof => proof,
        Beside::Panel(panel) => Side::Only(panel),
        _ if study.page().has_program() && study.page().shows_subject => Side::Only(Panel::Tree),
        _ => Side::Nothing,
    }
}

/// Code with no pointer and no remarks, which would give its lines away.
fn listing(study: &Study, language: Language, locale: Locale) -> Option<Listing> {
    let page = study.page();
    let attempts = &study.attempts[study.index];
    let marked = |lines: Vec<SourceLine>, statements: &[Statement], mark| {
        let is_marked =
            |line: &SourceLine| line.statement.is_some_and(|it| statements.contains(&it));
        lines.into_iter().map(|line| (is_marked(&line).then_some(mark), line.text)).collect()
    };
    let question = page.question.as_ref();
    let shown_language = if page.has_program() { Language::Python } else { language };
    let lines = match (&page.beside, &study.entry, question.map(|it| &it.answer)) {
        (_, &Some(Entry::Line(cursor)), _) => {
            let lines = study.lines(language).into_iter().enumerate();
            lines
                .map(|(at, line)| ((at == cursor).then_some(LineMark::Cursor), line.text))
                .collect()
        }
        (_, _, Some(Answer::Line(line))) => {
            marked(study.lines(language), line.as_slice(), LineMark::Right)
        }
        (Beside::Code(lines), ..) => {
            let lines = lines.iter().map(|line| (None, line.clone())).collect();
            return Some(Listing { title: None, code: still_code(lines, "//") });
        }
        (&Beside::Draft(first), ..) => {
            let lines = draft::so_far(language, first);
            let tried = attempts.wrong.last();
            let (text, mark) = match (question.filter(|_| attempts.outcome.is_none()), tried) {
                (Some(asked), Some(&Answer::Choice(index))) => {
                    (words::choice(&asked.choices[index], language).pick(locale), LineMark::Wrong)
                }
                (Some(_), _) => (words::BLANK.into(), LineMark::Cursor),
                (None, _) => (String::new(), LineMark::Right),
            };
            marked(
                if text.is_empty() { lines } else { draft::rewritten(lines, first, &text) },
                draft::part(first),
                mark,
            )
        }
        _ => return None,
    };
    let mut code = still_code(lines, shown_language.comment());
    code.is_pickable = study.entry.is_some();
    Some(Listing { title: Some(text::code::language(shown_language)), code })
}

/// Code in which nothing runs. Its last marked line is kept in view.
fn still_code(lines: Vec<(Option<LineMark>, String)>, comment: &'static str) -> CodeView {
    let line = |(mark, text)| CodeLine { text, mark, ..CodeLine::default() };
    CodeView {
        focus: lines.iter().rposition(|(mark, _)| mark.is_some()).unwrap_or(0),
        function: 0..lines.len(),
        lines: lines.into_iter().map(line).collect(),
        comment,
        ..CodeView::default()
    }
}

fn said(study: &Study, workspace: &Workspace) -> PageText {
    let page = study.page();
    let attempts = &study.attempts[study.index];
    match (&page.question, &attempts.outcome) {
        _ if study.is_arriving => PageText::default(),
        (None, _) if page.offers_starter => {
            words::starter(&page.text, workspace.display.language, workspace.starter.as_ref())
        }
        (None, _) => PageText::of([(page.text.clone(), Voice::Plain)]),
        (Some(question), None) => {
            // A walk that has gone on since is no longer wrong.
            let is_stale = |wrong: &&Answer| match (wrong, &study.entry) {
                (Answer::Route(route), Some(Entry::Route(walk))) => {
                    route.directions().len() + 1 != walk.path().len()
                }
                _ => false,
            };
            asking(study, question, attempts.wrong.last().filter(|it| !is_stale(it)), workspace)
        }
        (Some(question), Some(outcome)) => settled(study, question, outcome, workspace),
    }
}

fn asking(
    study: &Study,
    question: &Question,
    wrong: Option<&Answer>,
    workspace: &Workspace,
) -> PageText {
    let language = workspace.display.language;
    let tried = &study.attempts[study.index].wrong;
    let reply =
        wrong.map(|wrong| words::retry(wrong, question.reply_to(wrong), workspace.puzzle()));
    let is_stacked = matches!(question.choices.first(), Some(Choice::Code(..)));
    let mut paragraphs =
        vec![(study.page().text.clone(), Voice::Plain), (question.text.clone(), Voice::Question)];
    // The code above needs the rows.
    if is_stacked && reply.is_some() {
        paragraphs.remove(0);
    }
    let choices = question.choices.iter().enumerate();
    PageText {
        choices: choices
            .map(|(at, it)| (words::choice(it, language), tried.contains(&Answer::Choice(at))))
            .collect(),
        is_stacked,
        reply,
        paragraphs,
        entry: match &study.entry {
            Some(Entry::Number(typed)) => Some(typed.clone()),
            _ => None,
        },
    }
}

fn settled(
    study: &Study,
    question: &Question,
    outcome: &Settlement,
    workspace: &Workspace,
) -> PageText {
    let language = workspace.display.language;
    let marking = match outcome {
        Settlement::Solved(_) => (words::CORRECT.into(), Voice::Right),
        Settlement::Shown => {
            let answer = words::answer(question, language, &study.lines(language));
            (words::shown(&answer), Voice::Question)
        }
    };
    PageText::of([marking, (question.why.clone(), Voice::Plain)])
}

/// The page keeps room for the longest, so that the board stays still.
fn all_that_may_be_said(study: &Study, workspace: &Workspace) -> Vec<PageText> {
    let Some(question) = &study.page().question else {
        return vec![PageText::of([(study.page().text.clone(), Voice::Plain)])];
    };
    let unexpected = match question.answer {
        Answer::Choice(_) => None,
        Answer::Route(_) => Some(Answer::Route(Route::default())),
        // It has no reply of its own, so it gets the one for any other answer.
        ref right => Some(right.clone()),
    };
    let wrong = question.replies.iter().map(|(wrong, _)| Some(wrong));
    let open = wrong
        .chain([None, unexpected.as_ref()])
        .map(|wrong| asking(study, question, wrong, workspace));
    let with_entry = |text| PageText {
        entry: matches!(question.answer, Answer::Number(_)).then(String::new),
        ..text
    };
    open.map(with_entry).chain([settled(study, question, &Settlement::Shown, workspace)]).collect()
}

fn hints(study: &Study, workspace: &Workspace) -> Vec<Hint> {
    let page = study.page();
    let give = Hint::of(Action::Accept, hint::ANSWER);
    let mut hints = match (&study.entry, study.open_question()) {
        _ if study.is_arriving => {
            return vec![Hint::of(Action::Accept, hint::SKIP), keys::leave_hint()];
        }
        (Some(Entry::Cell(_)), _) => vec![keys::arrows_hint(hint::MOVE), give],
        (Some(Entry::Line(_)), _) => {
            vec![Hint([Direction::Up, Direction::Down].map(Action::Steer).into(), hint::MOVE), give]
        }
        (Some(Entry::Number(_)), _) => {
            vec![Hint(('0'..='9').map(Action::Type).collect(), hint::TYPE), give]
        }
        (Some(Entry::Route(_)), _) => {
            vec![keys::arrows_hint(hint::WALK), Hint::of(Action::Back, hint::UNDO_STEP)]
        }
        (None, Some(asked)) => {
            vec![Hint((0..asked.choices.len()).map(Action::Pick).collect(), hint::ANSWER)]
        }
        (None, None) => vec![Hint::of(Action::Accept, hint::NEXT_PAGE)],
    };
    let is_in_a_language = page.offers_starter
        || matches!(page.beside, Beside::Draft(_))
        || (page.beside == Beside::Panel(Panel::Code) && !page.has_program());
    hints.extend(page.offers_starter.then(|| Hint::of(Action::SaveStarter, hint::SAVE)));
    hints.extend(study.is_holding_back().then(|| Hint::of(Action::TrueAnswer, hint::SHOW_ME)));
    hints.extend(is_in_a_language.then(|| Hint::of(Action::NextLanguage, hint::LANGUAGE)));
    hints.push(keys::leave_hint());
    let shows_routes =
        matches!(page.beside, Beside::Panel(Panel::Routes) | Beside::Tabs(Panel::Routes));
    if shows_routes && study.open_question().is_none() {
        hints.push(Hint([Backwards, Forwards].map(Action::NextLength).into(), hint::SET_STEPS));
    }
    if study.can_move_the_search() {
        hints.extend(keys::playback_hints(&workspace.player).into_iter().take(2));
    }
    hints.extend(
        (!matches!(study.entry, Some(Entry::Route(_))))
            .then(|| Hint::of(Action::Back, hint::PAGE_BACK)),
    );
    hints
}
