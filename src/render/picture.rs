//! What a picture is to show, and which seconds it has room for.

use std::ops::RangeInclusive;

use crate::game::Recording;
use crate::wording::Voice;

/// In pixels.
pub const WIDTHS: RangeInclusive<u32> = 300..=2800;

/// Up to this many seconds are all shown in a storyboard or a walk-through.
const SHORT_GAME: usize = 48;
/// As many as a contest game can have.
pub(super) const MOST_EVENTS: usize = 202;

pub struct Picture<'a> {
    pub recording: &'a Recording,
    /// Not empty, and within the game.
    pub seconds: RangeInclusive<u64>,
    /// One of `WIDTHS`. Without it, each format takes the width that suits a blog.
    pub width: Option<u32>,
    pub voice: Voice,
}

pub struct Selection {
    pub seconds: Vec<u64>,
    /// Says how many were left out.
    pub note: Option<String>,
}

impl<'a> Picture<'a> {
    /// Of the whole game.
    pub fn new(recording: &'a Recording, voice: Voice) -> Self {
        Self { recording, seconds: 0..=recording.last_second(), width: None, voice }
    }

    pub(super) fn title(&self) -> String {
        self.voice.lang.game_title(self.recording.size, self.recording.last_second())
    }

    /// The width to lay out, and how much to enlarge the result, if no more than `widest` is of use.
    pub(super) fn fit(&self, widest: f32) -> (f32, f32) {
        let width = self.width.map_or(widest, |width| width as f32);
        (width.min(widest), (width / widest).max(1.0))
    }

    /// Every second of a short game, or else the events: `most` frames at the most.
    pub(super) fn stills(&self, most: usize) -> Selection {
        let is_short = self.seconds.clone().count() <= SHORT_GAME.min(most);
        self.select(most, if is_short { most } else { 0 })
    }

    /// Events and quiet seconds, each spread evenly. The first and the last count as events.
    pub fn select(&self, most_events: usize, most_quiet: usize) -> Selection {
        let ends = [*self.seconds.start(), *self.seconds.end()];
        let is_event =
            |second: &u64| ends.contains(second) || self.recording.moment(*second).is_event();
        let (events, quiet): (Vec<u64>, Vec<u64>) = self.seconds.clone().partition(is_event);
        let mut seconds = [spread(&events, most_events), spread(&quiet, most_quiet)].concat();
        seconds.sort_unstable();

        let left_out =
            (quiet.len().saturating_sub(most_quiet), events.len().saturating_sub(most_events));
        let note = match left_out {
            (0, 0) => None,
            (quiet, 0) => Some(self.voice.lang.quiet_left_out(quiet)),
            (quiet, events) => Some(self.voice.lang.events_left_out(quiet, events)),
        };
        Selection { seconds, note }
    }
}

fn spread(all: &[u64], most: usize) -> Vec<u64> {
    let count = all.len().min(most);
    (0..count).map(|index| all[index * (all.len() - 1) / (count - 1).max(1)]).collect()
}
