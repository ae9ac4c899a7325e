//! What a page of a lesson shows, and what it holds back.

use super::attempt::{Entry, Settlement, paragraph_of};
use super::{Study, said};
use crate::app::presenter::{CodeLine, CodeView, LineMark};
use crate::app::state::StateScene;
use crate::app::{Action, Hint, Lane, Listing, Reveal, Scene, Side, Stage, View, Workspace, keys};
use crate::base::columns::indent;
use crate::base::locale::{Locale, Text};
use crate::lesson::{Answer, Beside, Example, Race, Subject};
use crate::listing::{Language, draft};
use crate::maze::Direction;
use crate::playback::Heading::{Backwards, Forwards};
use crate::playback::{Panel, Run};
use crate::program::source;
use crate::text::keys::hint;
use crate::text::lesson as words;
use crate::text::{self, Caption, Tone};

pub fn of<'a>(study: &'a Study, workspace: &'a Workspace) -> View<'a> {
    let page = study.page();
    let side = side(study, workspace);
    let stage = match (&page.subject, &page.race) {
        (Some(Subject::Maze(..)), _) if page.shows_subject => Stage::Maze(board(study, workspace)),
        (Some(Subject::Program(own)), Some(race)) if !study.is_showing_aside => {
            Stage::Programs(lanes(own, race, workspace))
        }
        (Some(Subject::Program(_)), _) if side != Side::Nothing => {
            workspace.presenter.state(&workspace.player).map_or(Stage::Empty, Stage::Program)
        }
        _ => Stage::Empty,
    };
    let view = View::on(workspace, stage, Caption::default());
    View {
        side,
        listing: listing(study, workspace.display.language, workspace.display.locale),
        hides_steps: page.hides_steps && study.is_holding_back(),
        page: Some((said::now(study, workspace), said::at_any_time(study, workspace))),
        place: Some(words::page(study.index + 1, study.lesson.pages.len())),
        counters: counters(study, workspace),
        standing: study.is_showing_aside.then(|| (words::WHAT_IF.into(), Tone::Bad)),
        status: Text::default(),
        mistake: view
            .mistake
            .filter(|_| page.has_tabs() || (page.shows_subject && !study.is_holding_back())),
        hints: hints(study, workspace),
        has_mouse_help: false,
        ..view
    }
}

/// The screen of `debug`, with the way back to the lesson.
pub fn of_a_failure(mut view: View) -> View {
    view.hints.retain(|Hint(actions, _)| {
        ![&[Action::Cancel], &[Action::Reload]].iter().any(|it| actions == it)
    });
    view.hints.insert(0, Hint::of(Action::Cancel, hint::LESSON));
    view
}

fn counters(study: &Study, workspace: &Workspace) -> Option<Text> {
    let page = study.page();
    if study.has_program_tabs() && page.shows_subject {
        return Some(words::calls_so_far(workspace.run().visits(), workspace.player.is_done()));
    }
    let is_about_counts = page.has_heat || page.beside == Beside::Panel(Panel::Tree);
    let is_shown = page.has_tabs()
        || (is_about_counts && !study.is_holding_back() && page.example().is_none());
    text::bars::counters(workspace.run()).filter(|_| is_shown)
}

fn lanes(own: &Example, race: &Race, workspace: &Workspace) -> [Lane; 2] {
    let starts = [own, &race.rival.example].map(|it| it.start(workspace.display.language));
    let most_calls = starts.iter().map(|run| run.diagnosis.calls()).fold(1, usize::max);
    [0, 1].map(|index| {
        let position = workspace.player.lanes()[index].position();
        let run = starts[index].at(position);
        let search = run.diagnosis.backtracking.as_ref();
        Lane {
            title: race.titles[index].clone(),
            calls: run.visits(),
            share: run.visits() as f64 / most_calls as f64,
            has_ended: run.length() == Some(position),
            state: search.map(|it| StateScene::of(&run, &workspace.player, it)).unwrap_or_default(),
        }
    })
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
        _ if study.has_program_tabs() => Side::Tabs(panel),
        // An empty stack gives its place to the proof.
        Beside::Tabs(_) if panel == Panel::Stack && run.visits() == 0 => proof,
        Beside::Tabs(_) => Side::Panels(panel),
        Beside::Proof => proof,
        Beside::Panel(panel) => Side::Only(panel),
        _ if study.page().example().is_some() && study.page().shows_subject => {
            Side::Only(Panel::Tree)
        }
        _ => Side::Nothing,
    }
}

/// Code with no pointer and no remarks, which would give its lines away.
fn listing(study: &Study, language: Language, locale: Locale) -> Option<Listing> {
    let page = study.page();
    let attempts = &study.attempts[study.index];
    let question = page.question.as_ref();
    match (&page.beside, question.map(|it| &it.answer)) {
        _ if study.is_showing_aside => None,
        (_, Some(Answer::Line(name))) => Some(lines_to_pick_from(study, name, language)),
        (Beside::Code(lines), _) => {
            let lines = lines.iter().map(|line| (None, line.clone())).collect();
            Some(Listing { title: None, code: still_code(lines, "//") })
        }
        (&Beside::Draft(first), _) => {
            let mut lines = draft::so_far(language, first);
            let tried = attempts.wrong.last();
            let (text, mark) = match (question.filter(|_| attempts.outcome.is_none()), tried) {
                (Some(asked), Some(&Answer::Choice(index))) => {
                    (words::choice(&asked.choices[index], language).pick(locale), LineMark::Wrong)
                }
                (Some(_), _) => (words::BLANK.into(), LineMark::Cursor),
                (None, _) => (String::new(), LineMark::Right),
            };
            if !text.is_empty() {
                lines = draft::rewritten(lines, first, &text);
            }
            let part = draft::part(first);
            let lines = lines.into_iter().map(|line| {
                let is_marked = line.statement.is_some_and(|it| part.contains(&it));
                (is_marked.then_some(mark), line.text)
            });
            let code = still_code(lines.collect(), language.comment());
            Some(Listing { title: Some(text::code::language(language)), code })
        }
        _ => None,
    }
}

/// With the cursor or, once the question is settled, with the line called `answer` marked.
fn lines_to_pick_from(study: &Study, answer: &Option<String>, language: Language) -> Listing {
    let lines = study.lines(language);
    let mark = |index: usize| match study.entry {
        Some(Entry::Line(cursor)) => (index == cursor).then_some(LineMark::Cursor),
        _ => (lines[index].name == *answer).then_some(LineMark::Right),
    };
    let marked = lines.iter().enumerate().map(|(index, line)| (mark(index), line.text.clone()));
    let mut code = still_code(marked.collect(), language.comment());
    code.is_pickable = study.entry.is_some();
    let Some(example) = study.page().example() else {
        return Listing { title: Some(text::code::language(language)), code };
    };
    let written_in = example.diagnosis(language).code.language;
    let is_python = written_in == source::Language::Python;
    let paragraph = paragraph_of(answer, &lines);
    code.comment = written_in.comment();
    code.keeps_indents = is_python;
    code.surroundings = 0..lines.len();
    if paragraph.contains(&code.focus) {
        code.margin = indent(&lines[paragraph.start].text);
        code.function = paragraph;
    }
    Listing { title: is_python.then(|| text::code::language(Language::Python)), code }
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

fn hints(study: &Study, workspace: &Workspace) -> Vec<Hint> {
    let page = study.page();
    let is_last = study.index + 1 == study.lesson.pages.len();
    let give = Hint::of(Action::Accept, hint::ANSWER);
    let panel = Hint::of(Action::NextPanel(Forwards), hint::PANEL);
    let mut hints = match (&study.entry, study.open_question()) {
        _ if study.is_arriving => {
            return vec![Hint::of(Action::Accept, hint::SKIP), keys::leave_hint()];
        }
        _ if study.is_showing_aside => {
            let [play, events, _] = keys::playback_hints(&workspace.player);
            return vec![Hint::of(Action::Accept, hint::TRY_AGAIN), panel, events, play];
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
        (None, None) if page.exercise.is_some() => {
            return vec![
                Hint::of(Action::SaveStarter, hint::STARTER),
                Hint::of(Action::Reload, hint::JUDGE),
                Hint::of(Action::NextLanguage, hint::LANGUAGE),
                Hint::of(Action::Accept, if is_last { hint::END_LESSON } else { hint::NEXT_PAGE }),
                Hint::of(Action::Back, hint::PAGE_BACK),
            ];
        }
        (None, None) => vec![Hint::of(Action::Accept, hint::NEXT_PAGE)],
    };
    let has_languages = page.example().is_none_or(Example::has_languages);
    let shows_code = matches!(page.beside, Beside::Panel(Panel::Code) | Beside::First(Panel::Code));
    let is_in_a_language = matches!(page.beside, Beside::Draft(_)) || (shows_code && has_languages);
    if study.has_program_tabs() {
        hints.push(panel);
    }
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
