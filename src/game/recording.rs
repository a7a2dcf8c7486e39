//! A whole game, played once and kept so that any second can be looked up at once.
//!
//! Boards are not stored. Each body cell and apple is stored once, with the seconds for which it
//! stays, so the size is O(seconds + K) however long the snake grows.

use std::collections::VecDeque;

use foldhash::HashMap;

use super::{Frame, Game};
use crate::puzzle::{Cell, Heading, Outcome, Puzzle, Side};

#[derive(Clone, Debug)]
pub(crate) struct Recording {
    pub size: u64,
    /// One for each second from 0.
    pub moments: Vec<Moment>,
    /// Oldest first.
    pub body: Vec<Stay>,
    pub apples: Vec<Stay>,
}

/// A frame without its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub second: u64,
    pub head: Cell,
    pub tail: Cell,
    pub heading: Heading,
    pub length: u64,
    pub ate: bool,
    pub turn: Option<Side>,
    pub outcome: Option<Outcome>,
}

/// A cell that is filled from one second until just before another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stay {
    pub cell: Cell,
    pub from: u64,
    pub until: Option<u64>,
}

impl Stay {
    fn since(cell: Cell, from: u64) -> Self {
        Self { cell, from, until: None }
    }
}

impl Moment {
    pub fn is_event(&self) -> bool {
        self.second == 0 || self.ate || self.turn.is_some() || self.outcome.is_some()
    }

    /// The cell that the head moved to, or hit.
    pub fn target(&self) -> Cell {
        self.outcome.map_or(self.head, |outcome| outcome.hit)
    }
}

impl Recording {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut game = Game::new(puzzle);
        let mut apples: Vec<Stay> =
            puzzle.apples().iter().map(|&cell| Stay::since(cell, 0)).collect();
        apples.sort_unstable_by_key(|apple| apple.cell);
        let (mut body, mut moments) = (vec![Stay::since(Cell::START, 0)], vec![game.moment()]);
        let mut tail = 0;
        loop {
            game.play_second();
            moments.push(game.moment());
            if game.outcome.is_some() {
                return Self { size: game.size, moments, body, apples };
            }
            let (head, now) = (game.snake.head(), game.second);
            body.push(Stay::since(head, now));
            if game.ate {
                let eaten = apples.partition_point(|apple| apple.cell < head);
                apples[eaten].until = Some(now);
            } else {
                body[tail].until = Some(now);
                tail += 1;
            }
        }
    }

    /// A game that was played by other rules: a frame for each second from 0, each with a body.
    pub fn from_frames(size: u64, frames: impl IntoIterator<Item = Frame>) -> Self {
        let (mut moments, mut body) = (Vec::new(), Vec::<Stay>::new());
        let mut apples: HashMap<Cell, Stay> = HashMap::default();
        // For each cell of the snake from the tail on, its index in `body`.
        let mut living = VecDeque::new();
        for frame in frames {
            let (now, mut cells) = (frame.second, frame.body.iter().rev().peekable());
            living.retain(|&index: &usize| {
                let stays = cells.next_if_eq(&&body[index].cell).is_some();
                body[index].until = (!stays).then_some(now);
                stays
            });
            for &cell in cells {
                living.push_back(body.len());
                body.push(Stay::since(cell, now));
            }

            for &cell in frame.apples.iter().filter(|cell| cell.is_on_board(size)) {
                apples.entry(cell).or_insert(Stay::since(cell, now)).until = Some(now + 1);
            }
            let Frame { second, heading, ate, turn, outcome, .. } = frame;
            let (head, tail, length) =
                (frame.body[0], frame.body[frame.body.len() - 1], frame.body.len() as u64);
            moments.push(Moment { second, head, tail, heading, length, ate, turn, outcome });
        }
        let mut apples: Vec<Stay> = apples.into_values().collect();
        apples.sort_unstable_by_key(|apple| apple.cell);
        Self { size, moments, body, apples }
    }

    pub fn last_second(&self) -> u64 {
        self.moments.len() as u64 - 1
    }

    pub fn moment(&self, second: u64) -> &Moment {
        &self.moments[second as usize]
    }

    pub fn events(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.moments.iter().filter(|moment| moment.is_event()).map(|moment| moment.second)
    }

    pub fn frame(&self, second: u64) -> Frame {
        let &Moment { heading, length, ate, turn, outcome, .. } = self.moment(second);
        let present =
            |stay: &Stay| stay.until.is_none_or(|until| second < until).then_some(stay.cell);
        let entered = &self.body[..self.body.partition_point(|stay| stay.from <= second)];
        let body = entered.iter().rev().filter_map(present).take(length as usize).collect();
        let apples = self.apples.iter().filter_map(present).collect();
        Frame { second, heading, body, apples, ate, turn, outcome }
    }
}

impl Game {
    fn moment(&self) -> Moment {
        Moment {
            second: self.second,
            head: self.snake.head(),
            tail: self.snake.tail(),
            heading: self.heading,
            length: self.snake.length(),
            ate: self.ate,
            turn: self.turned,
            outcome: self.outcome,
        }
    }
}

#[test]
fn a_recording_gives_back_the_frames_of_any_game() {
    for puzzle in crate::generate::steered(3, &[2..=6]).take(50) {
        let right: Vec<Frame> = crate::frames(&puzzle).collect();
        let mut odd = right.clone();
        odd.iter_mut().step_by(3).for_each(|frame| frame.body.reverse());
        let games = [
            (Recording::new(&puzzle), right),
            (Recording::from_frames(puzzle.size(), odd.clone()), odd),
        ];
        for (recording, frames) in games {
            let kept: Vec<Frame> =
                (0..=recording.last_second()).map(|second| recording.frame(second)).collect();
            assert_eq!(kept, frames);
        }
    }
}
