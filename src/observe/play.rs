//! One traced game, beside the right one.

use std::ops::Range;

use super::clock::{Clock, Ends};
use super::reading::{Point, Reading};
use super::trace::Trace;
use crate::game::frames;
use crate::puzzle::{Cell, Outcome, Puzzle};

pub struct Traced {
    pub puzzle: Puzzle,
    pub trace: Trace,
    pub outcome: Outcome,
    /// The right snake, head first, for each second from 0 that it survives.
    pub bodies: Vec<Vec<Point>>,
}

/// A traced game, cut into seconds.
pub struct Play<'a> {
    pub game: &'a Traced,
    pub trace: &'a Trace,
    pub ends: Ends,
}

/// Where the program's head went in one second.
#[derive(Clone, Copy)]
pub struct Move<'a> {
    pub to: Point,
    /// The variable that showed it, and the step that wrote it there.
    pub reading: &'a Reading,
    pub step: usize,
}

pub fn point(cell: Cell) -> Point {
    [cell.row as i64, cell.column as i64]
}

pub fn difference(from: Point, to: Point) -> [i64; 2] {
    [to[0] - from[0], to[1] - from[1]]
}

pub fn is_one_move(from: Point, to: Point) -> bool {
    from[0].abs_diff(to[0]) + from[1].abs_diff(to[1]) == 1
}

impl Traced {
    pub fn new(puzzle: Puzzle, trace: &str) -> Self {
        let alive = frames(&puzzle).filter(|frame| frame.outcome.is_none());
        let bodies = alive.map(|frame| frame.body.into_iter().map(point).collect()).collect();
        Self { outcome: crate::solve(&puzzle), bodies, trace: Trace::read(trace), puzzle }
    }

    pub fn size(&self) -> i64 {
        self.puzzle.size() as i64
    }

    /// Where the right head goes in `second`, the fatal one included.
    pub fn head(&self, second: usize) -> Option<Point> {
        let fatal = (second == self.bodies.len()).then(|| point(self.outcome.hit));
        self.bodies.get(second).map(|body| body[0]).or(fatal)
    }
}

impl<'a> Play<'a> {
    pub fn new(game: &'a Traced, clock: &Clock) -> Self {
        Self { game, trace: &game.trace, ends: clock.ends(&game.trace) }
    }

    /// The last second may be unfinished, and then runs to the end of the trace.
    pub fn steps(&self, second: usize) -> Range<usize> {
        let end = |second: usize| self.ends.get(second).copied().unwrap_or(self.trace.steps.len());
        second.checked_sub(1).map_or(0, end)..end(second)
    }

    pub fn cells_before(&self, reading: &Reading, step: usize) -> Option<Vec<Point>> {
        reading.cells(self.trace, self.game.size(), step)
    }

    /// What `reading` holds once `second` is over.
    pub fn cells(&self, reading: &Reading, second: usize) -> Option<Vec<Point>> {
        self.cells_before(reading, *self.ends.get(second)?)
    }

    pub fn head(&self, reading: &Reading, second: usize) -> Option<Point> {
        self.head_before(reading, *self.ends.get(second)?)
    }

    fn head_before(&self, reading: &Reading, step: usize) -> Option<Point> {
        self.cells_before(reading, step)?.first().copied()
    }

    /// For how many seconds, from the first on, `is_right` holds.
    pub fn streak(&self, is_right: impl Fn(usize) -> bool) -> usize {
        (1..self.game.bodies.len()).take_while(|&second| is_right(second)).count()
    }

    /// The moves of seconds 1, 2 and so on, for as long as one of `heads` shows one. If any of
    /// them shows the right move, that is the one: the program has the benefit of the doubt.
    pub fn walk<'r>(&self, heads: &'r [Reading]) -> Vec<Move<'r>> {
        let mut path = vec![point(Cell::START)];
        let mut walk = Vec::new();
        for second in 1..=self.ends.len() {
            let moves = heads.iter().filter_map(|head| self.move_of(head, second, &path));
            let is_wrong = |made: &Move| Some(made.to) != self.game.head(second);
            let Some(made) = moves.min_by_key(|made| (is_wrong(made), made.step)) else { break };
            path.push(made.to);
            walk.push(made);
        }
        walk
    }

    fn move_of<'r>(&self, reading: &'r Reading, second: usize, path: &[Point]) -> Option<Move<'r>> {
        let (from, mut steps) = (path[second - 1], self.steps(second));
        let (start, after) = (steps.start, |step: usize| self.head_before(reading, step + 1));
        let before = self.head_before(reading, start);
        let is_new = |cell: &Point| *cell != from && Some(*cell) != before;
        if second < self.ends.len() {
            let to = self.head(reading, second).filter(is_new)?;
            return Some(Move { to, reading, step: steps.find(|&step| after(step) == Some(to))? });
        }
        // Once the game is over a variable may hold anything, such as older cells as a recursion
        // unwinds. So only its first new cell counts, once both coordinates are written.
        let (step, to) = steps.find_map(|step| {
            let to = after(step).filter(is_new)?;
            (after(step + 1) == Some(to)).then_some((step, to))
        })?;
        let is_backwards = second >= 2 && to == path[second - 2];
        (is_one_move(from, to) && !is_backwards).then_some(Move { to, reading, step })
    }
}

/// The start, and then where each move of `walk` went.
pub fn path(walk: &[Move]) -> Vec<Point> {
    [point(Cell::START)].into_iter().chain(walk.iter().map(|made| made.to)).collect()
}
