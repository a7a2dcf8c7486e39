//! The game as the program played it, for drawing.

use super::Observation;
use super::reading::{START, cell};
use crate::game::{Frame, Recording};
use crate::puzzle::{Cell, End, Heading, Outcome};

impl Observation {
    /// None if no move was seen. Without a body the snake is its head alone, and without apples
    /// the board has none.
    pub fn recording(&self) -> Option<Recording> {
        let mut frames: Vec<Frame> = Vec::new();
        for second in 0..=self.game.last_second() {
            frames.push(self.frame(second, frames.last()));
        }
        (frames.len() > 1).then(|| Recording::from_frames(self.game.puzzle.size(), frames))
    }

    fn frame(&self, number: usize, before: Option<&Frame>) -> Frame {
        let (game, second) = (&self.game, &self.game.seconds[number]);
        // The last move counts even if the program never got to store it.
        let last_move = second.target.filter(|_| number + 1 == game.seconds.len());
        let head = last_move.or(second.head).map(cell).or(before.map(|it| it.body[0]));
        let head = head.unwrap_or(cell(START));
        let held = second.bodies.first().into_iter().flatten().flatten().copied().map(cell);
        let mut body = Vec::from_iter([head].into_iter().chain(held.filter(|&it| it != head)));

        let mut outcome = None;
        if let Some(before) = before.filter(|_| last_move.is_some() && game.has_ended())
            && let Some(end) = collision(head, before, game.puzzle.size())
        {
            body.clone_from(&before.body);
            let length = body.len() as u64;
            outcome = Some(Outcome { second: number as u64, end, hit: head, length });
        }
        let heading = (second.heading)
            .or_else(|| game.way(number + 1))
            .or_else(|| game.way(number))
            .or(before.map(|it| it.heading))
            .unwrap_or(Heading::Right);
        let grows = |before: &Frame| body.len() > before.body.len();
        Frame {
            second: number as u64,
            ate: before.is_some_and(|it| grows(it) && it.apples.contains(&head)),
            turn: before.and_then(|before| before.heading.side_to(heading)),
            apples: second.apples.iter().flatten().copied().map(cell).collect(),
            heading,
            body,
            outcome,
        }
    }
}

fn collision(head: Cell, before: &Frame, size: u64) -> Option<End> {
    match head.is_on_board(size) {
        true => before.body.contains(&head).then_some(End::Body),
        false => Some(End::Wall),
    }
}
