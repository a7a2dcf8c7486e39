//! One second of a game as every view shows it: the board, and the words around it.

use unicode_width::UnicodeWidthStr;

use crate::game::{Frame, Moment, Recording};
use crate::puzzle::Cell;
use crate::wording::Voice;

pub struct Caption {
    pub frame: Frame,
    /// `second 3, length 2, head at (1,4)`
    pub status: String,
    /// One sentence on what just happened.
    pub sentence: String,
    /// `append (4,4), then popleft (2,4)`. These are the rules' steps, so they are not to be
    /// shown for a learner's snake.
    pub steps: String,
    /// `heading down: row +1, column +0`
    pub heading: String,
    voice: Voice,
}

impl Caption {
    /// Once `second` is over. A game that has ended by then stays at its last second.
    pub fn new(recording: &Recording, second: u64, voice: Voice) -> Self {
        Self::at(recording, second, false, voice)
    }

    /// Between the two steps of `second`: the head is appended, and the tail not yet popped.
    pub fn halfway(recording: &Recording, second: u64, voice: Voice) -> Self {
        Self::at(recording, second, second > 0, voice)
    }

    fn at(recording: &Recording, second: u64, is_halfway: bool, voice: Voice) -> Self {
        let second = second.min(recording.last_second());
        let (before, now) = moments(recording, second);
        let narrator = voice.narrator(before, now, is_halfway);
        let has_appended = is_halfway && now.outcome.is_none();
        let mut frame = recording.frame(second - u64::from(has_appended));
        if has_appended {
            frame.body.insert(0, now.head);
        }
        Self {
            frame,
            status: narrator.status(),
            sentence: narrator.sentence(),
            steps: narrator.steps(),
            heading: narrator.heading(),
            voice,
        }
    }

    /// The cell that a view too small for the board keeps in sight.
    pub fn focus(&self) -> Cell {
        self.frame.body.first().copied().unwrap_or(Cell::START)
    }

    /// `deque [(3,4), (4,4)]`, tail first, shortened in the middle to fit in `columns`.
    pub fn deque(&self, columns: usize) -> String {
        let cells = Vec::from_iter(self.frame.body.iter().rev().copied());
        listed(&self.voice.lang.deque_label(), &cells, columns, self.voice)
    }
}

/// `cells` behind their label, shortened in the middle to fit in `columns`.
pub fn listed(label: &str, cells: &[Cell], columns: usize, voice: Voice) -> String {
    const SHORTEST_CELL: usize = "(1,1), ".len();
    let keeping = |kept: usize| {
        let (start, end) = (&cells[..kept / 2], &cells[cells.len() - kept.div_ceil(2)..]);
        let named = |some: &[Cell]| some.iter().map(|&cell| voice.cell(cell)).collect();
        let gap = if kept < cells.len() { vec!["...".to_owned()] } else { Vec::new() };
        format!("{label} [{}]", [named(start), gap, named(end)].concat().join(", "))
    };
    let most = cells.len().min(columns / SHORTEST_CELL);
    let fitting = (3..=most).rev().map(keeping).find(|text| text.width() <= columns);
    fitting.unwrap_or_else(|| keeping(cells.len().min(2)))
}

/// How `second` begins and ends.
pub(super) fn moments(recording: &Recording, second: u64) -> (&Moment, &Moment) {
    (recording.moment(second.saturating_sub(1)), recording.moment(second))
}
