//! The player of one game, or of two side by side: markup with its data, for `player.js` to mount.
//!
//! The script holds no rules and no wording. It is given each cell with the seconds for which it
//! stays, and each caption with gaps for its figures.

mod controls;
mod data;
mod stepper;

use std::ops::RangeInclusive;

use maud::{Markup, PreEscaped, html};

use crate::game::Recording;
use crate::puzzle::Turn;
use crate::wording::Voice;
#[cfg_attr(not(feature = "web"), expect(unused_imports, reason = "for the browser's editor"))]
pub use data::artwork;
pub use stepper::{Stepper, Stop};

pub const STYLE: &str = concat!(include_str!("colours.css"), include_str!("player.css"));
/// Each imports only from those before it.
pub const SCRIPTS: [&str; 5] = [
    include_str!("board.js"),
    include_str!("game.js"),
    include_str!("keys.js"),
    include_str!("stepper.js"),
    include_str!("player.js"),
];

#[derive(Default)]
pub struct Player<'a> {
    /// The first is played by the rules. A second one is a learner's, and may be odd.
    pub games: Vec<Game<'a>>,
    pub turns: &'a [Turn],
    /// The second at which the snakes part. The player opens there, and has a button back to it.
    pub parting: Option<u64>,
    /// Where it opens if they do not part.
    pub start: Option<u64>,
    pub stepper: Option<Stepper>,
}

pub struct Game<'a> {
    pub recording: &'a Recording,
    pub title: Option<String>,
    /// Under the title: where this snake comes from.
    pub label: Option<String>,
    /// Shown from the game's last second on.
    pub note: Option<String>,
    /// For each second, what a program's variables hold, in place of the deque and the heading.
    pub states: Option<Vec<String>>,
}

impl<'a> Game<'a> {
    pub fn new(recording: &'a Recording) -> Self {
        Self { recording, title: None, label: None, note: None, states: None }
    }
}

impl Player<'_> {
    /// One element of the class `baem-player`, with no id in it.
    pub fn markup(&self, voice: Voice) -> Markup {
        let last = self.games.iter().map(|game| game.recording.last_second()).max();
        self.markup_of(0..=last.unwrap_or(0), voice)
    }

    /// A player that stays within `seconds`.
    pub(super) fn markup_of(&self, seconds: RangeInclusive<u64>, voice: Voice) -> Markup {
        let lang = voice.lang;
        // No text in the data can end its element.
        let data = data::of(self, voice).to_string().replace('<', "\\u003c");
        let is_pair = self.games.len() > 1;
        let is_small = self.games.iter().all(|game| game.recording.size <= 6);
        html! {
            section.baem-player.pair[is_pair].small[is_small] tabindex="0" aria-label=(lang.player_name()) {
                p.needs-script { (lang.player_needs_script()) }
                .stage {
                    .games { @for game in &self.games { (game.markup()) } }
                    @if let Some(stepper) = &self.stepper { (stepper.markup(lang)) }
                }
                (controls::of(self, seconds, voice))
                script type="application/json" { (PreEscaped(data)) }
            }
        }
    }
}

impl Game<'_> {
    fn markup(&self) -> Markup {
        html! {
            figure.game {
                @if self.title.is_some() || self.label.is_some() {
                    figcaption {
                        strong { (self.title.as_deref().unwrap_or_default()) }
                        small { (self.label.as_deref().unwrap_or_default()) }
                    }
                }
                .status {}
                .boards aria-hidden="true" {}
                @if let Some(note) = &self.note { .note hidden { (note) } }
                .sentence aria-live="polite" {}
                .state { .deque {} .steps {} .heading {} }
            }
        }
    }
}
