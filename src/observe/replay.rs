//! The failing game as the program played it.

use super::play::{Move, Play, path};
use super::reading::{Point, Reading};
use crate::game::Frame;
use crate::puzzle::{Cell, End, Heading, Outcome};

/// A snake that outlives the right one is followed for so many seconds more.
const AFTERLIFE: usize = 20;

/// Without a `body`, the snake is its head alone.
pub fn frames(play: &Play, walk: &[Move], body: Option<&Reading>) -> Vec<Frame> {
    let (path, size) = (path(walk), play.game.puzzle.size());
    let mut apples = play.game.puzzle.apples().to_vec();
    apples.sort_unstable();
    let (heading, body_at_start) = (Heading::Right, vec![Cell::START]);
    let mut frame = Frame {
        second: 0,
        heading,
        body: body_at_start,
        apples,
        ate: false,
        turn: None,
        outcome: None,
    };
    let mut frames = Vec::new();

    for second in 0..path.len().min(play.game.bodies.len() + AFTERLIFE) {
        let (head, length) = (cell(path[second]), frame.body.len());
        let is_last = second + 1 == path.len() && play.trace.ending.is_some();
        let end = match head.is_on_board(size) {
            true => (second > 0 && frame.body.contains(&head)).then_some(End::Body),
            false => Some(End::Wall),
        };
        let (hit, is_over) = (head, second < play.ends.len());
        frame.second = second as u64;
        frame.outcome = (end.filter(|_| is_last)).map(|end| Outcome {
            second: frame.second,
            end,
            hit,
            length: length as u64,
        });
        if frame.outcome.is_none() && is_over {
            let held = body.and_then(|body| play.cells(body, second)).unwrap_or_default();
            frame.body = newest_first(held, &path[..=second]);
        }
        frame.ate = frame.body.len() > length && frame.apples.contains(&head);
        frame.apples.retain(|&apple| !frame.ate || apple != head);

        let next = path.get(second + 1).map(|&next| cell(next));
        let heading = Heading::CLOCKWISE.into_iter().find(|&way| Some(head.moved(way, 1)) == next);
        let heading = heading.unwrap_or(frame.heading);
        (frame.turn, frame.heading) = (frame.heading.side_to(heading), heading);
        frames.push(frame.clone());
    }
    frames
}

/// The head, and then the other cells by when it last was on them: a grid keeps no order.
fn newest_first(mut held: Vec<Point>, path: &[Point]) -> Vec<Cell> {
    held.extend(path.last().filter(|head| !held.contains(head)));
    held.sort_by_key(|cell| std::cmp::Reverse(path.iter().rposition(|visited| visited == cell)));
    held.into_iter().map(cell).collect()
}

/// Below 0 it wraps around, as cells do.
fn cell([row, column]: Point) -> Cell {
    Cell::new(row as u64, column as u64)
}

pub fn lines(play: &Play, second: usize) -> Vec<usize> {
    let mut lines: Vec<_> = play.steps(second).filter_map(|step| play.trace.line(step)).collect();
    lines.sort_unstable();
    lines.dedup();
    lines
}
