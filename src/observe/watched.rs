//! One traced game, cut into seconds.
//!
//! Between two seconds a program passes the top of its loop, and there its snake is whole. A round
//! in which the clock does not tick and the head does not move, as one that only turns, is still a
//! part of the second before:
//!
//! ```text
//! top … move … top … move … top … turn … top … move …
//! 0   │      1      │            2             │   3
//! ```

use std::cmp::Reverse;
use std::ops::Range;

use foldhash::HashMap;

use super::reading::{Point, Reading, START, point, way};
use super::roles::{Body, Compass, Roles};
use super::trace::{Step, Trace};
use crate::game::Recording;
use crate::program::Exit;
use crate::puzzle::{Heading, Puzzle};
use crate::syntax::{Id, Node};

/// A program that never ends is followed for so many seconds longer than the right game lasts.
const AFTERLIFE: usize = 20;

pub struct Watched {
    pub puzzle: Puzzle,
    pub right: Recording,
    pub trace: Trace,
    /// From second 0, which is all that comes before the first move.
    pub seconds: Vec<Second>,
}

/// What the roles hold once a second is over. The last one may have been cut short.
#[derive(Clone, Default)]
pub struct Second {
    pub steps: Range<usize>,
    /// The step that worked out the head's next cell, and that cell. It may have been fatal.
    pub moved_at: Option<usize>,
    pub target: Option<Point>,
    pub head: Option<Point>,
    pub heading: Option<Heading>,
    /// The step before which the heading was read.
    pub heading_at: usize,
    /// For each of [`Roles::bodies`], its cells: the newest first.
    pub bodies: Vec<Option<Vec<Point>>>,
    pub apples: Option<Vec<Point>>,
}

impl Watched {
    pub fn new(puzzle: &Puzzle, trace: Trace) -> Self {
        let seconds = vec![Second { steps: 0..trace.steps.len(), ..Second::default() }];
        Self { puzzle: puzzle.clone(), right: Recording::new(puzzle), trace, seconds }
    }

    pub fn size(&self) -> i64 {
        self.puzzle.size() as i64
    }

    pub fn answer(&self) -> usize {
        self.right.last_second() as usize
    }

    pub fn has_ended(&self) -> bool {
        self.trace.run.exit == Exit::Normal && !self.trace.is_spent
    }

    /// Whether watching stopped before the program did.
    pub fn is_cut_off(&self) -> bool {
        self.trace.is_spent || self.trace.run.behaviour().is_none()
    }

    pub fn is_answered(&self) -> bool {
        self.trace.run.number() == Some(self.answer() as i64)
    }

    /// The last that is worth showing.
    pub fn last_second(&self) -> usize {
        let most = if self.is_cut_off() { self.answer() + AFTERLIFE } else { usize::MAX };
        most.min(self.seconds.len() - 1)
    }

    /// Where the right head goes in `second`, the fatal one included.
    pub fn right_head(&self, second: usize) -> Option<Point> {
        Some(point(self.right.moments.get(second)?.target()))
    }

    /// What `body` should hold once `second` is over, the head first.
    pub fn right_body(&self, body: &Body, second: usize) -> Vec<Point> {
        let cells = self.right.frame(second.min(self.answer()) as u64).body.into_iter().map(point);
        cells.skip(usize::from(!body.has_head)).collect()
    }

    pub fn cells(&self, reading: &Reading, step: usize) -> Option<Vec<Point>> {
        reading.cells(&self.trace, self.size(), step)
    }

    pub fn first(&self, reading: &Reading, step: usize) -> Option<Point> {
        reading.first(&self.trace, self.size(), step)
    }

    /// The start, and then where each second's move went, for as long as that is known.
    pub fn path(&self) -> Vec<Point> {
        [START].into_iter().chain(self.seconds[1..].iter().map_while(|it| it.target)).collect()
    }

    /// Whether the head was seen in no row but the first.
    pub fn keeps_to_row(&self) -> bool {
        self.path().iter().all(|cell| cell[0] == START[0])
    }

    /// What the clock held as the head moved in `second`.
    pub fn clock_at_move(&self, roles: &Roles, second: usize) -> Option<i64> {
        self.trace.number(roles.clock.as_ref()?, self.seconds.get(second)?.moved_at?)
    }

    /// The first second in which the head goes astray.
    pub fn wrong_move(&self) -> Option<usize> {
        let path = self.path();
        (1..path.len().min(self.answer() + 1)).find(|&at| Some(path[at]) != self.right_head(at))
    }

    pub fn ran(&self, statement: Node, second: usize) -> bool {
        let steps = self.seconds.get(second).map_or(0..0, |second| second.steps.clone());
        self.trace.steps[steps].iter().any(|step| step.place == statement.id)
    }

    pub fn times_run(&self, statement: Node) -> usize {
        self.trace.steps.iter().filter(|step| step.place == statement.id).count()
    }

    /// The steps at the top of one of `loops`.
    pub fn tops(&self, loops: &[Id]) -> Vec<usize> {
        let steps = self.trace.steps.iter().enumerate();
        steps.filter(|(_, step)| loops.contains(&step.place)).map(|(index, _)| index).collect()
    }

    /// The step before which `second` is over, or else, if `is_late`, the next move.
    pub fn end_of(&self, second: usize, is_late: bool) -> usize {
        let next_move = self.seconds.get(second + 1).and_then(|next| next.moved_at);
        next_move.filter(|_| is_late).unwrap_or(self.seconds[second].steps.end)
    }

    /// Cuts the trace anew by what is known of the roles, and follows the head.
    pub fn cut(&mut self, roles: &Roles) {
        let edges = [vec![0], self.starts(roles), vec![self.trace.steps.len()]].concat();
        let mut seconds: Vec<Second> = Vec::new();
        for (number, edge) in edges.windows(2).enumerate() {
            let mut second = Second { steps: edge[0]..edge[1], ..Second::default() };
            let is_last = number + 2 == edges.len();
            if let Some((next, before)) = roles.next.as_ref().zip(seconds.last()) {
                (second.moved_at, second.target) =
                    self.move_in(&second.steps, next, before.place(), is_last, roles);
            }
            second.head = roles.head.as_ref().and_then(|head| match number {
                0 => self.first_head(head, edge[1], roles),
                _ if is_last => self.last_head(head, &second),
                _ => self.first(head, edge[1]),
            });
            seconds.push(second);
        }
        self.seconds = seconds;
    }

    /// The step with which each second from 1 on begins.
    fn starts(&self, roles: &Roles) -> Vec<usize> {
        let (trace, tops) = (&self.trace, self.tops(&roles.loops));
        let is_a_second = |&(start, end): &(usize, usize)| {
            let ticks = |clock: &String| trace.number(clock, end) > trace.number(clock, start);
            let moves = |next: &Reading| self.first(next, end) != self.first(next, start);
            let is_move = |step: &Step| roles.statements.moves.contains(&step.place);
            roles.clock.as_ref().is_some_and(ticks)
                || roles.next.as_ref().is_some_and(moves)
                || trace.steps[start..end].iter().any(is_move)
        };
        let ends = tops.iter().copied().skip(1).chain([trace.steps.len()]);
        let rounds = tops.iter().copied().zip(ends);
        let mut starts = Vec::from_iter(rounds.filter(is_a_second).map(|(start, _)| start));
        // A program may look ahead and leave, with neither a tick nor a move. Its answer counts
        // that round all the same.
        let is_counted = trace.run.number() == Some(starts.len() as i64 + 1) && self.is_answered();
        starts.extend(tops.last().filter(|&top| is_counted && starts.last() != Some(top)));
        starts
    }

    /// What a variable for the next cell holds before the game is left over from reading it.
    fn first_head(&self, head: &Reading, step: usize, roles: &Roles) -> Option<Point> {
        self.first(head, step).filter(|&cell| cell == START || roles.head != roles.next)
    }

    /// A recursion unwinds at the end, and shows older cells.
    fn last_head(&self, head: &Reading, second: &Second) -> Option<Point> {
        let Range { start, end } = second.steps;
        let is_reached = (start..=end).any(|step| self.first(head, step) == second.target);
        second.target.filter(|_| is_reached).or(self.first(head, start))
    }

    fn move_in(
        &self,
        steps: &Range<usize>,
        next: &Reading,
        from: Point,
        is_last: bool,
        roles: &Roles,
    ) -> (Option<usize>, Option<Point>) {
        let after = |step: usize| self.first(next, step + 1);
        let is_move = |step: usize| roles.statements.moves.contains(&self.trace.steps[step].place);
        let changes = |step: usize| after(step) != self.first(next, step);
        let moved_at =
            steps.clone().find(|&step| is_move(step)).or(steps.clone().find(|&step| changes(step)));
        if !is_last {
            return (moved_at, self.first(next, steps.end));
        }
        // Once the game is over a variable may hold anything. So only its first new cell counts,
        // once both coordinates are written, and one beside the last before any other.
        let is_whole =
            |&step: &usize| step + 1 < steps.end && !is_move(step + 1) && !changes(step + 1);
        let mut cells =
            (moved_at.unwrap_or(steps.end)..steps.end).filter(is_whole).filter_map(after);
        let target = cells.clone().find(|&cell| way(from, cell).is_some()).or(cells.next());
        (moved_at, target.filter(|&target| target != from))
    }

    /// Reads the other roles in every second.
    pub fn fill(&mut self, roles: &Roles) {
        let mut visits = HashMap::from_iter([(START, 0)]);
        for number in 0..self.seconds.len() {
            visits.extend(self.seconds[number].target.map(|target| (target, number)));
            let cells = |body: &Body| self.body(body, number, &visits);
            let bodies: Vec<_> = roles.bodies.iter().map(cells).collect();
            let end = self.end_of(number, roles.bodies.first().is_some_and(|body| body.is_late));
            let apples = roles.apples.as_ref().and_then(|it| self.cells(&it.reading, end));
            let compass = roles.heading.as_ref();
            let heading_at = compass.map_or(end, |compass| self.heading_at(compass, number));
            let heading = compass.and_then(|compass| compass.way(&self.trace, heading_at));
            // Before the first move, the head may be in the body alone.
            let in_body = || bodies.first()?.as_ref()?.first().copied().filter(|_| number == 0);
            let second = &mut self.seconds[number];
            let head = second.head.or_else(in_body);
            *second = Second { head, heading, heading_at, bodies, apples, ..second.clone() };
        }
    }

    /// `visits` has the second in which the head last came to each cell.
    fn body(
        &self,
        body: &Body,
        second: usize,
        visits: &HashMap<Point, usize>,
    ) -> Option<Vec<Point>> {
        let mut cells = self.cells(&body.reading, self.end_of(second, body.is_late))?;
        // Marks and sets keep no order, so theirs is that in which the head came by.
        if !body.reading.has_order(&self.trace) {
            cells.sort_by_key(|cell| Reverse(visits.get(cell)));
        }
        Some(cells)
    }

    /// Some programs turn at the top of the next round, which is no later for the snake.
    fn heading_at(&self, compass: &Compass, second: usize) -> usize {
        // The last second ends with its move, whatever a recursion holds as it unwinds.
        let is_fatal = second + 1 == self.seconds.len() && second >= self.answer();
        if let Some(last_move) = self.seconds[second].moved_at.filter(|_| is_fatal) {
            return last_move;
        }
        let [early, late] = [false, true].map(|is_late| self.end_of(second, is_late));
        let right = self.right.moments.get(second).map(|moment| moment.heading);
        let is_unset = second == 0 && compass.way(&self.trace, early).is_none();
        if is_unset || compass.way(&self.trace, late) == right { late } else { early }
    }

    /// The way that the head went in `second`, if that was one move.
    pub fn way(&self, second: usize) -> Option<Heading> {
        way(self.seconds.get(second.checked_sub(1)?)?.place(), self.seconds.get(second)?.target?)
    }
}

impl Second {
    /// Where the next move starts from.
    fn place(&self) -> Point {
        self.head.or(self.target).unwrap_or(START)
    }

    /// The surer body, the head first, with the head if that is kept apart.
    pub fn snake(&self, roles: &Roles) -> Option<Vec<Point>> {
        let (body, cells) = (roles.bodies.first()?, self.bodies.first()?.as_ref()?);
        let head = self.head.filter(|head| !body.has_head && !cells.contains(head));
        Some(head.into_iter().chain(cells.iter().copied()).collect())
    }
}
