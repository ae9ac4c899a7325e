//! Predict: the learner says what the search does next, and is told why when wrong.

use super::{Mode, common};
use crate::app::action::Guess;
use crate::app::keys::{self, Key::*, Keys, group, row};
use crate::app::{Action, Hint, Reveal, Scene, Side, Transition, View, Workspace};
use crate::playback::{Event, Heading, Motion, Move, Panel, Player};
use crate::text::keys::{help, hint};
use crate::text::modes::Marking;
use crate::text::{self, narration};

const PASSES: Action = Action::Guess(Guess::Passes(true));
const FAILS: Action = Action::Guess(Guess::Passes(false));
const BACKTRACKS: Action = Action::Guess(Guess::Move(None));

#[rustfmt::skip]
pub const KEYS: Keys = Keys(&[group(help::PREDICTING, &[
    row(help::GUESS_CHECK, &[(Char('y'), PASSES), (Char('n'), FAILS)]),
    row(help::GUESS_WAY, keys::ARROWS),
    row(help::GUESS_BACKTRACK, &[(Char('b'), BACKTRACKS), (Backspace, BACKTRACKS)]),
    keys::START_AGAIN,
    row(help::STOP_PREDICTING, &[(Char('p'), Action::Cancel)]),
])]);

#[derive(Default)]
pub struct Predict {
    correct: usize,
    asked: usize,
    /// The parity verdict is hidden until it has been guessed.
    asks_parity: bool,
    last_guess: Option<Marking>,
}

impl Predict {
    /// Goes on from where the search is, or from its beginning if it is over.
    pub fn begin(player: &mut Player) -> Self {
        player.motion = Motion::Paused;
        player.return_to_event();
        skip_verdict(player);
        if player.is_done() {
            player.jump(1);
        }
        Self { asks_parity: player.position() == 1, ..Self::default() }
    }

    fn guess(&mut self, guess: Guess, workspace: &mut Workspace) {
        let parity = workspace.puzzle().parity();
        let player = &mut workspace.player;
        let run = player.run();
        let forwards = Move::Event(Heading::Forwards);
        let marking = match (guess, run.head()) {
            (Guess::Passes(passes), _) if self.asks_parity => {
                self.asks_parity = false;
                player.apply(forwards);
                Marking {
                    is_correct: passes == parity.passes(),
                    why: narration::arithmetic(parity),
                }
            }
            (Guess::Move(guessed), Some(head)) if !player.is_done() => {
                let attempts = run.attempts(run.path_len() - 1);
                player.apply(forwards);
                let actual = match player.run().last_event() {
                    Event::Call { at, .. } => head.direction_to(at),
                    _ => None,
                };
                let why = narration::correction(guessed, actual, &attempts);
                Marking { is_correct: guessed == actual, why }
            }
            _ => return,
        };
        self.asked += 1;
        self.correct += usize::from(marking.is_correct);
        self.last_guess = Some(marking);
        skip_verdict(player);
    }
}

/// The verdict is no move, so there is nothing to guess about it.
fn skip_verdict(player: &mut Player) {
    let is_next = matches!(player.run().duplicate().forward(), Some(Event::End { .. }));
    if is_next && player.position() > 1 {
        player.apply(Move::Event(Heading::Forwards));
    }
}

impl Mode for Predict {
    fn keys(&self) -> Keys {
        KEYS
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace) -> Transition {
        match action {
            Action::Guess(guess) => self.guess(guess, workspace),
            Action::Steer(direction) => self.guess(Guess::Move(Some(direction)), workspace),
            Action::Back => {
                workspace.player.jump(1);
                *self = Self::begin(&mut workspace.player);
            }
            _ => return common(action, workspace),
        }
        Transition::Stay
    }

    fn view<'a>(&'a self, workspace: &'a Workspace) -> View<'a> {
        let run = workspace.run();
        let caption =
            text::modes::predict(workspace.on_maze(), self.asks_parity, self.last_guess.as_ref());
        let mut hints = match self.asks_parity {
            true => vec![Hint::of(PASSES, hint::PASSES), Hint::of(FAILS, hint::FAILS)],
            false => vec![
                keys::arrows_hint(hint::DIRECTION),
                Hint::of(BACKTRACKS, hint::BACKTRACK),
                Hint::of(Action::Back, hint::AGAIN),
            ],
        };
        hints.push(keys::leave_hint());
        // The other panels show what each call will try, which would give the answer away.
        let side = match run.visits() {
            0 => Side::Check(if self.asks_parity { Reveal::Nothing } else { Reveal::All }),
            _ => Side::Only(Panel::Code),
        };
        View {
            side,
            status: text::bars::PREDICTING.into(),
            counters: Some(text::bars::score(self.correct, self.asked)),
            caption_rows: 3,
            hints,
            ..View::new(workspace, Scene::of_lane(workspace, 0), caption)
        }
    }
}
