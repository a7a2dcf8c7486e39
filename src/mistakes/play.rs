//! A game as a program with certain choices plays it. With the default ones, it is the right game.

use std::collections::VecDeque;

use super::board::Board;
use super::choices::{
    Beyond, Choices, Compass, MealCell, Misplaced, Missed, Occasion, Overdue, Placing, StartCell,
    Tail,
};
use crate::game::Frame;
use crate::program::Behaviour;
use crate::puzzle::{Cell, End, Heading, Outcome, Puzzle, Side, Turn};

pub enum Stop {
    Hit(End, Cell),
    Does(Behaviour),
    /// It has met something, such as an index outside its array, after which real programs differ.
    Unknown,
}

pub struct Play<'a> {
    choices: &'a Choices,
    size: u64,
    board: Board,
    turns: VecDeque<Turn>,
    last_turn: u64,
    gives_up: Option<(u64, Behaviour)>,
    second: u64,
    head: Cell,
    heading: Heading,
    /// How far the index of the heading has moved from where it began.
    compass: i8,
    /// Head first.
    body: VecDeque<Cell>,
    /// The next cell to be cleared.
    tail: Cell,
    ate: bool,
    turned: Option<Side>,
}

impl<'a> Play<'a> {
    pub fn new(choices: &'a Choices, puzzle: &Puzzle) -> Result<Self, Stop> {
        let (size, mut turns) = (puzzle.size(), choices.schedule(puzzle));
        let last_turn = turns.back().map_or(0, |turn| turn.second());
        choices.drop_unmade(puzzle, &mut turns);
        let mut board = Board::new(size, choices);
        choices.place_apples(puzzle, &mut board)?;
        let start = if let Placing::StartsOn(cell) = choices.placing { cell } else { Cell::START };
        let wipes_start =
            choices.apple_shift.is_some_and(|shift| shift.misplaced == Misplaced::WipesStartCell);
        if choices.start_cell == StartCell::Marked && !(wipes_start && board.has_apple(start)) {
            board.set_body(start, true);
        }
        let mut play = Self {
            choices,
            size,
            board,
            turns,
            last_turn,
            gives_up: choices.gives_up(size, last_turn),
            second: 0,
            head: start,
            heading: Heading::Right,
            compass: 0,
            body: [start].into(),
            tail: start,
            ate: false,
            turned: None,
        };
        play.turn_if_due()?;
        Ok(play)
    }

    pub fn play_second(&mut self) -> Result<(), Stop> {
        if let Some((_, behaviour)) = self.gives_up.filter(|&(last, _)| self.second >= last) {
            return Err(Stop::Does(behaviour));
        }
        (self.second, self.ate, self.turned) = (self.second + 1, false, None);
        self.advance()?;
        self.turn_if_due()
    }

    fn advance(&mut self) -> Result<(), Stop> {
        let cell = self.head.moved(self.heading, 1);
        self.test_walls(cell)?;
        if self.is_body(cell) || self.choices.apple_kills && self.board.has_apple(cell) {
            return Err(Stop::Hit(End::Body, cell));
        }
        self.ate =
            self.board.has_apple(cell) && !(self.choices.last_leg_fasts && self.turns.is_empty());
        self.head = cell;
        if self.ate {
            self.grow();
            Ok(())
        } else {
            self.slide()
        }
    }

    fn test_walls(&self, cell: Cell) -> Result<(), Stop> {
        let (row, column, size) = (cell.row as i64, cell.column as i64, self.size as i64);
        let (walls, slack, beyond) = match self.choices.placing {
            Placing::NearWalls(walls) => (walls, -1, Beyond::Nothing),
            Placing::FarWalls(walls, beyond) => (walls, 1, beyond),
            Placing::Right | Placing::StartsOn(_) | Placing::Lacks { .. } => {
                ([false; 4], 0, Beyond::Nothing)
            }
        };
        // How far the cell lies past the last line on each side, clockwise from the right.
        let past = [column - size, row - size, 1 - column, 1 - row];
        if (0..4).any(|side| past[side] > slack * i64::from(walls[side])) {
            return Err(Stop::Hit(End::Wall, Cell::new(row.max(0) as u64, column.max(0) as u64)));
        }
        if self.choices.placing.lacks(cell, self.size) {
            return Err(Stop::Does(Behaviour::Crashes));
        }
        let Some(side) = (0..4).find(|&side| past[side] > 0) else { return Ok(()) };
        let wrapped = |line: u64| if line == 0 { self.size } else { line };
        let alias = Cell::new(wrapped(cell.row), wrapped(cell.column));
        match beyond {
            Beyond::Crash => Err(Stop::Does(Behaviour::Crashes)),
            Beyond::CrashIfHigh if side < 2 => Err(Stop::Does(Behaviour::Crashes)),
            Beyond::CrashIfHigh if self.board.has_apple(alias) || self.board.has_body(alias) => {
                Err(Stop::Unknown)
            }
            _ => Ok(()),
        }
    }

    fn is_body(&self, cell: Cell) -> bool {
        let is_overlooked = self.choices.is_ghost
            || self.choices.tail_moves_first && cell == self.tail
            || self.choices.start_cell == StartCell::NeverBody && cell == Cell::START;
        self.board.has_body(cell) && !is_overlooked
    }

    fn grow(&mut self) {
        let meal_cell = self.choices.meal_cell;
        if !self.choices.apple_stays && meal_cell != MealCell::StillApple {
            self.board.set_apple(self.head, false);
        }
        if meal_cell == MealCell::Marked {
            self.board.set_body(self.head, true);
        }
        if meal_cell != MealCell::Forgotten {
            self.body.push_front(self.head);
        }
    }

    fn slide(&mut self) -> Result<(), Stop> {
        self.body.push_front(self.head);
        if self.choices.storage.clears_last {
            self.board.set_body(self.head, true);
            self.move_tail()
        } else {
            self.move_tail()?;
            self.board.set_body(self.head, true);
            Ok(())
        }
    }

    fn move_tail(&mut self) -> Result<(), Stop> {
        let old = self.tail;
        if self.choices.tail == Tail::NeverCleared {
            return Ok(());
        }
        self.board.set_body(old, false);
        if let Some(index @ 1..) = self.body.iter().rposition(|&cell| cell == old) {
            self.body.remove(index);
        }
        self.tail = match self.choices.tail {
            Tail::Queued | Tail::NeverCleared => self.body[self.body.len() - 1],
            Tail::FollowsHead(Beyond::Anything) if !old.is_on_board(self.size) => {
                return Err(Stop::Unknown);
            }
            Tail::FollowsHead(_) => old.moved(self.heading, 1),
            Tail::ByNeighbours(order, if_none) => {
                let around = order.map(|heading| old.moved(heading, 1));
                match around.into_iter().find(|&cell| self.board.has_body(cell)) {
                    Some(next) => next,
                    None if self.body.len() == 1 => self.head,
                    None if if_none == Beyond::Nothing => old,
                    None => return Err(Stop::Unknown),
                }
            }
        };
        Ok(())
    }

    fn turn_if_due(&mut self) -> Result<(), Stop> {
        let catches_up = self.choices.text_order == Some(Overdue::IsMadeAtOnce);
        while let Some(&turn) = self.turns.front()
            && (turn.second() == self.second || catches_up && turn.second() < self.second)
        {
            match if self.ate { self.choices.turn_at_meal } else { Missed::IsMade } {
                Missed::Jams => break,
                Missed::IsSkipped => drop(self.turns.pop_front()),
                Missed::IsMade => {
                    self.turns.pop_front();
                    self.make_turn(turn.side())?;
                }
            }
        }
        Ok(())
    }

    fn make_turn(&mut self, written: Side) -> Result<(), Stop> {
        let letters = self.choices.letters;
        let Some(side) = (if written == Side::Left { letters.0 } else { letters.1 }) else {
            return Ok(());
        };
        let Some(step) = self.choices.free_step else { return self.rotate(side) };
        let played = match step.is_before_turn {
            true => self.advance().and_then(|()| self.rotate(side)),
            false => self.rotate(side).and_then(|()| self.advance()),
        };
        played.inspect_err(|_| self.second += step.fatal_cost)
    }

    fn rotate(&mut self, side: Side) -> Result<(), Stop> {
        let before = self.heading;
        (self.heading, self.turned) = (before.turned(side), Some(side));
        match self.choices.compass {
            Compass::Sound => {}
            Compass::Fixed(l, d) => self.heading = if side == Side::Left { l } else { d },
            Compass::Crashes => return Err(Stop::Does(Behaviour::Crashes)),
            Compass::Slips { from, side: slipping, to } => {
                if (from, slipping) == (before, side) {
                    self.heading = to;
                }
            }
            Compass::Sinks { start, falling, lowest, below } => {
                let index = start + self.compass;
                let index = if side == falling { index - 1 } else { (index + 1).rem_euclid(4) };
                self.compass = index - start;
                if index < lowest {
                    return Err(if below == Beyond::Crash {
                        Stop::Does(Behaviour::Crashes)
                    } else {
                        Stop::Unknown
                    });
                }
            }
        }
        Ok(())
    }

    /// What it prints for a game that has just ended.
    pub fn answer(&self, end: End) -> i64 {
        let applies = |&(_, occasion): &(i64, Occasion)| match occasion {
            Occasion::Always => true,
            Occasion::AtWall => end == End::Wall,
            Occasion::AtBody => end == End::Body,
            Occasion::OnLastLeg => self.second > self.last_turn,
            Occasion::BeforeLastLeg => self.second <= self.last_turn,
        };
        self.second as i64 + self.choices.miscount.filter(applies).map_or(0, |(by, _)| by)
    }

    pub fn frame(&self, hit: Option<(End, Cell)>) -> Frame {
        let mut body = Vec::from(self.body.clone());
        if body[0] != self.head {
            body.insert(0, self.head);
        }
        let cells = (1..=self.size)
            .flat_map(|row| (1..=self.size).map(move |column| Cell::new(row, column)));
        let (second, length) = (self.second, body.len() as u64);
        Frame {
            second,
            heading: self.heading,
            body,
            apples: cells.filter(|&cell| self.board.has_apple(cell)).collect(),
            ate: self.ate,
            turn: self.turned,
            outcome: hit.map(|(end, hit)| Outcome { second, end, hit, length }),
        }
    }
}
