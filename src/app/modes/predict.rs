//! Predict: the learner says what the search does next, and is told why when wrong.

use crate::app::{Guess, Heading, Motion, Move, Player, words};
use crate::maze::Puzzle;
use crate::playback::Event;

#[derive(Clone, Debug, Default)]
pub struct Quiz {
    pub right: usize,
    pub asked: usize,
    /// The parity verdict is hidden until it has been guessed.
    pub asks_parity: bool,
    /// Whether the last guess was right, and the explanation.
    pub feedback: Option<(bool, String)>,
}

impl Quiz {
    /// Goes on from where the search is, or from its beginning if it is over.
    pub fn begin(player: &mut Player) -> Self {
        player.motion = Motion::Paused;
        Self::skip_forced(player);
        if player.is_done() {
            player.jump(1);
        }
        Self { asks_parity: player.position() == 1, ..Self::default() }
    }

    pub fn guess(&mut self, guess: Guess, puzzle: &Puzzle, player: &mut Player) {
        let (is_right, why) = match guess {
            Guess::Passes(passes) if self.asks_parity => {
                self.asks_parity = false;
                player.apply(Move::Event(Heading::Forwards));
                (passes == puzzle.parity().passes(), words::arithmetic(puzzle.parity()))
            }
            Guess::Go(_) | Guess::Backtrack if !self.asks_parity && !player.is_done() => {
                Self::judge_move(guess, player)
            }
            _ => return,
        };
        self.asked += 1;
        self.right += usize::from(is_right);
        self.feedback = Some((is_right, why));
        Self::skip_forced(player);
    }

    fn judge_move(guess: Guess, player: &mut Player) -> (bool, String) {
        let depth = player.run().path_len() - 1;
        let head = player.run().point_at(depth);
        let attempts = player.run().attempts(depth);
        player.apply(Move::Event(Heading::Forwards));
        let truth = match player.run().last_event() {
            Event::Visit { at, .. } => head.direction_to(at).map_or(Guess::Backtrack, Guess::Go),
            _ => Guess::Backtrack,
        };
        let correction = words::correction(guess, truth, &attempts).unwrap_or_default();
        (guess == truth, correction + &words::event(player.run()))
    }

    /// The verdict is no move, so there is nothing to guess about it.
    fn skip_forced(player: &mut Player) {
        let is_last = matches!(player.run().duplicate().forward(), Some(Event::Verdict { .. }));
        if is_last && player.position() > 1 {
            player.apply(Move::Event(Heading::Forwards));
        }
    }
}
