//! What is to be on the screen, apart from how it is laid out and drawn.

use super::keys::Keys;
use super::presenter::CodeView;
use super::state::StateScene;
use super::{Action, Dialog, Scene, Workspace};
use crate::base::locale::{Label, Locale, Text};
use crate::playback::{Goal, Motion, Panel};
use crate::search::Mistake;
use crate::text::lesson::PageText;
use crate::text::{self, Caption, Tone};

pub struct View<'a> {
    pub workspace: &'a Workspace,
    pub stage: Stage<'a>,
    pub side: Side,
    pub caption: Caption,
    /// A lesson's page, in place of the caption, and all that the page may come to say.
    pub page: Option<(PageText, Vec<PageText>)>,
    /// A lesson's code, in place of any other.
    pub listing: Option<Listing>,
    pub hides_steps: bool,
    pub mistake: Option<Mistake>,
    /// Which case or page this is, if there are several.
    pub place: Option<Text>,
    /// Whether a learner's program gave the right answer.
    pub standing: Option<(Text, Tone)>,
    pub status: Text,
    pub counters: Option<Text>,
    /// The rows that the caption usually needs.
    pub caption_rows: u16,
    pub has_timeline: bool,
    /// What the footer offers, most wanted first.
    pub hints: Vec<Hint>,
    /// The mode's keys, which the help screen lists.
    pub keys: Keys,
    /// Whether the help screen says what the mouse does.
    pub has_mouse_help: bool,
    pub dialog: Option<&'a Dialog>,
}

/// What is drawn on the left.
#[expect(clippy::large_enum_variant, reason = "there is one, made for each frame")]
pub enum Stage<'a> {
    /// A lesson's page has only words, code or a panel.
    Empty,
    Maze(Scene<'a>),
    /// The two lanes of a race.
    Race([Scene<'a>; 2]),
    /// The state of a program that is not about a maze.
    Program(StateScene),
    /// Two such programs, on one clock.
    Programs([Lane; 2]),
}

pub struct Lane {
    pub title: Text,
    pub calls: u64,
    /// Its calls so far, over all those of the longer run.
    pub share: f64,
    pub has_ended: bool,
    pub state: StateScene,
}

impl<'a> Stage<'a> {
    pub fn scenes(&self) -> &[Scene<'a>] {
        match self {
            Self::Maze(scene) => std::slice::from_ref(scene),
            Self::Race(scenes) => scenes,
            Self::Empty | Self::Program(_) | Self::Programs(_) => &[],
        }
    }
}

pub struct Listing {
    /// Its language, if that is known.
    pub title: Option<&'static str>,
    pub code: CodeView,
}

/// What stands beside the maze.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Nothing,
    /// The parity proof, or as much of it as gives no answer away.
    Check(Reveal),
    /// This panel, with tabs for the others, and as many of them as there is room for.
    Panels(Panel),
    Only(Panel),
    /// The same as `Panels`, but the code goes under another panel only if both fit whole.
    Tabs(Panel),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reveal {
    All,
    /// Not the colour after each step.
    Verdict,
    Nothing,
}

/// A word in the footer. The key table supplies the keys of its actions.
pub struct Hint(pub Vec<Action>, pub Label);

impl Hint {
    pub fn of(action: Action, word: Label) -> Self {
        Self(vec![action], word)
    }
}

impl<'a> View<'a> {
    /// One board and a caption, for a mode to add to.
    pub(super) fn new(workspace: &'a Workspace, board: Scene<'a>, caption: Caption) -> Self {
        Self::on(workspace, Stage::Maze(board), caption)
    }

    pub(super) fn on(workspace: &'a Workspace, stage: Stage<'a>, caption: Caption) -> Self {
        let document = &workspace.document;
        let player = &workspace.player;
        let cases = document.count;
        let status = match player.motion {
            Motion::Seeking(Goal::Event(goal)) if (player.position()..u64::MAX).contains(&goal) => {
                text::bars::seeking(player.position() as f64 / goal as f64)
            }
            motion => text::bars::status(motion, player.is_done(), player.speed.rate()),
        };
        Self {
            workspace,
            stage,
            side: Side::Nothing,
            caption,
            page: None,
            listing: None,
            hides_steps: false,
            mistake: player.run().settings().mistake,
            place: (cases > 1).then(|| text::bars::case(document.index() + 1, cases)),
            standing: None,
            status,
            counters: None,
            caption_rows: 2,
            has_timeline: false,
            hints: Vec::new(),
            keys: Keys::default(),
            has_mouse_help: true,
            dialog: None,
        }
    }

    /// Whether it is a lesson's page that has nothing but words.
    pub fn is_only_text(&self) -> bool {
        matches!(self.stage, Stage::Empty) && self.listing.is_none() && self.side == Side::Nothing
    }

    pub fn locale(&self) -> Locale {
        self.workspace.display.locale
    }

    /// The keys that work now.
    pub fn live_keys(&self) -> Keys {
        self.dialog.map_or(self.keys, Dialog::keys)
    }
}
