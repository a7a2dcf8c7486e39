//! The game as the program played it, for drawing.

use super::Observation;
use super::reading::{Point, cell, way};
use crate::game::{Frame, Recording};
use crate::program::Exit;
use crate::puzzle::{Cell, End, Heading, Outcome};

/// A snake that outlives the right one is followed for so many seconds more.
const AFTERLIFE: usize = 20;

impl Observation {
    /// None if no head was seen. Without a body the snake is its head alone, and without apples
    /// the board has none.
    pub fn recording(&self) -> Option<Recording> {
        let (game, size) = (&self.game, self.game.puzzle.size());
        let cells = |points: Vec<Point>| Vec::from_iter(points.into_iter().map(cell));
        let has_ended = game.trace.run.exit == Exit::Normal && !game.trace.is_spent;
        let mut frames: Vec<Frame> = Vec::new();
        for (number, second) in game.seconds.iter().enumerate().take(game.answer() + AFTERLIFE) {
            let (before, is_last) = (frames.last(), number + 1 == game.seconds.len());
            let mut body = cells(
                second
                    .snake(&self.roles)
                    .filter(|it| !it.is_empty())
                    .or(second.head.map(|it| vec![it]))
                    .unwrap_or_default(),
            );
            if number == 0 && body.is_empty() && game.seconds.len() > 1 {
                body.push(Cell::START);
            }
            let hit = second.target.map(cell).filter(|_| is_last);
            let outcome = hit.zip(before).filter(|_| has_ended).and_then(|(hit, before)| {
                let end = if hit.is_on_board(size) {
                    before.body.contains(&hit).then_some(End::Body)?
                } else {
                    End::Wall
                };
                body.clone_from(&before.body);
                Some(Outcome { second: number as u64, end, hit, length: body.len() as u64 })
            });
            if body.is_empty() {
                break;
            }
            let apples = cells(second.apples.clone().unwrap_or_default());
            let goes =
                game.seconds.get(number + 1).and_then(|next| way(second.head?, next.target?));
            let heading =
                second.heading.or(goes).or(before.map(|it| it.heading)).unwrap_or(Heading::Right);
            frames.push(Frame {
                second: number as u64,
                ate: before.is_some_and(|before| {
                    body.len() > before.body.len() && before.apples.contains(&body[0])
                }),
                turn: before.and_then(|before| before.heading.side_to(heading)),
                heading,
                body,
                apples,
                outcome,
            });
        }
        (frames.len() > 1).then(|| Recording::from_frames(size, frames))
    }

    /// For each second, the lines that ran in it.
    pub fn lines_by_second(&self) -> Vec<Vec<usize>> {
        let lines = |second: &super::Second| {
            let steps =
                self.game.trace.steps[second.steps.clone()].iter().filter(|it| it.place != 0);
            let lines = std::collections::BTreeSet::from_iter(
                steps.map(|it| self.tree.node(it.place).line()),
            );
            Vec::from_iter(lines)
        };
        self.game.seconds.iter().map(lines).collect()
    }
}
