//! The ways in which variables can hold cells.

use super::trace::{Trace, spelling};
use super::value::{Kind, Value};
use crate::puzzle::{Cell, Heading};

/// A row and a column, counted from 1. It may be far off the board.
pub type Point = [i64; 2];

pub const START: Point = [1, 1];

/// How a program writes a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axes {
    pub origin: i64,
    pub column_first: bool,
}

/// One way to read cells from a variable, or from one for each coordinate.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub variables: Vec<String>,
    pub shape: Shape,
    pub axes: Axes,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// One cell, in two numbers.
    Coordinates,
    /// A list or a set of cells, or a list for each coordinate.
    Chain { packing: Packing, span: Span, head_last: bool },
    /// The cells of a grid that hold this value.
    Marked(Value),
    /// The cells of a grid that hold none of these, as when the body's cells hold its heading. In a
    /// grid of visit times, only those within the span.
    Filled { blanks: Vec<Value>, span: Span },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Packing {
    Pairs,
    /// Row, column, row, column.
    Flat,
    /// `row * base + column`
    Base(i64),
    /// The same, with a base this much above N.
    AboveSize(i64),
}

/// The part of an array that is in use, or the visit times that still count.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Span {
    pub from: Option<Counter>,
    /// Whether `from` counts back from the end, as a length does.
    pub is_length: bool,
    /// Just past the end.
    pub to: Option<Counter>,
}

/// A variable, and what to add to it.
pub type Counter = (String, i64);

impl Axes {
    pub const ALL: [Self; 4] = [
        Self { origin: 0, column_first: false },
        Self { origin: 1, column_first: false },
        Self { origin: 0, column_first: true },
        Self { origin: 1, column_first: true },
    ];

    pub fn read(self, pair: [i64; 2]) -> Point {
        self.ordered(pair).map(|place| place + 1 - self.origin)
    }

    pub fn write(self, point: Point) -> [i64; 2] {
        self.ordered(point).map(|place| place - 1 + self.origin)
    }

    /// From row and column to the program's order, or back.
    pub fn ordered<T>(self, [first, second]: [T; 2]) -> [T; 2] {
        if self.column_first { [second, first] } else { [first, second] }
    }
}

impl Shape {
    /// All of a list.
    pub fn chain(packing: Packing, head_last: bool) -> Self {
        Self::Chain { packing, span: Span::default(), head_last }
    }
}

impl Span {
    fn range(&self, trace: &Trace, step: usize, end: i64) -> Option<std::ops::Range<i64>> {
        let count = |counter: &Option<Counter>, otherwise| match counter {
            Some((variable, more)) => Some(trace.number(variable, step)? + more),
            None => Some(otherwise),
        };
        let (from, to) = (count(&self.from, 0)?, count(&self.to, end)?);
        Some(if self.is_length { to - from } else { from }..to)
    }
}

impl Reading {
    /// The cells just before `step`: the head first, if they have an order.
    pub fn cells(&self, trace: &Trace, size: i64, step: usize) -> Option<Vec<Point>> {
        let value = trace.value(&self.variables[0], step)?;
        let other = || trace.value(self.variables.get(1)?, step);
        let pairs = match &self.shape {
            Shape::Coordinates => vec![[value.number()?, other()?.number()?]],
            Shape::Chain { span, head_last, .. } => {
                let all = self.pairs(trace, size, step)?;
                let range = span.range(trace, step, all.len() as i64)?;
                let used = (0..).zip(all).filter(|(index, _)| range.contains(index));
                let mut pairs: Vec<_> = used.map(|(_, pair)| pair).collect::<Option<_>>()?;
                if *head_last {
                    pairs.reverse();
                }
                pairs
            }
            Shape::Marked(mark) => self.marks(value, size, |held| held == mark),
            Shape::Filled { blanks, span } => {
                let times = span.range(trace, step, i64::MAX)?;
                let counts = |held: &Value| {
                    span.from.is_none() || held.number().is_some_and(|it| times.contains(&it))
                };
                self.marks(value, size, |held| !blanks.contains(held) && counts(held))
            }
        };
        Some(pairs.into_iter().map(|pair| self.axes.read(pair)).collect())
    }

    /// Every item of a chain, in use or not, as the program writes it if it is a cell.
    pub fn pairs(&self, trace: &Trace, size: i64, step: usize) -> Option<Vec<Option<[i64; 2]>>> {
        let value = |at: usize| trace.value(self.variables.get(at)?, step);
        let (Shape::Chain { packing, .. }, list @ Value::Group(..)) = (&self.shape, value(0)?)
        else {
            return None;
        };
        let pair = |(one, other): (&Value, &Value)| Some([one.number()?, other.number()?]);
        Some(match value(1) {
            Some(other) => list.items().zip(other.items()).map(pair).collect(),
            None => packing.unpack(list, size),
        })
    }

    pub fn first(&self, trace: &Trace, size: i64, step: usize) -> Option<Point> {
        self.cells(trace, size, step)?.first().copied()
    }

    fn marks(&self, grid: &Value, size: i64, is_mark: impl Fn(&Value) -> bool) -> Vec<[i64; 2]> {
        let (lines, mut pairs) = (self.axes.origin..self.axes.origin + size, Vec::new());
        for first in lines.clone() {
            let Some(line) = grid.item(first) else { continue };
            let marked = lines.clone().filter(|&second| line.item(second).is_some_and(&is_mark));
            pairs.extend(marked.map(|second| [first, second]));
        }
        pairs
    }

    /// The same, but only so much of it. A grid of visit times has no end but the clock.
    pub fn within(&self, span: &Span) -> Option<Self> {
        let shape = match &self.shape {
            &Shape::Chain { packing: packing @ Packing::Pairs, head_last, .. } => {
                Shape::Chain { packing, span: span.clone(), head_last }
            }
            Shape::Filled { blanks, .. } if span.to.is_some() == span.is_length => {
                Shape::Filled { blanks: blanks.clone(), span: span.clone() }
            }
            _ => return None,
        };
        Some(Self { shape, variables: self.variables.clone(), axes: self.axes })
    }

    pub fn is_grid(&self) -> bool {
        matches!(self.shape, Shape::Marked(_) | Shape::Filled { .. })
    }

    pub fn has_order(&self, trace: &Trace) -> bool {
        !self.is_grid() && trace.value(&self.variables[0], usize::MAX).is_some_and(Value::has_order)
    }

    /// Whether it is all of the list that the program calls `name`.
    pub fn is_whole_list(&self, name: &str) -> bool {
        !self.is_grid() && self.span() == Some(&Span::default()) && self.names().contains(&name)
    }

    pub fn span(&self) -> Option<&Span> {
        match &self.shape {
            Shape::Chain { span, .. } | Shape::Filled { span, .. } => Some(span),
            Shape::Coordinates | Shape::Marked(_) => None,
        }
    }

    /// As the program spells them, the row's first. Two parts of one variable are that variable.
    pub fn names(&self) -> Vec<&str> {
        let [first, second] = &self.variables[..] else {
            return vec![spelling(&self.variables[0])];
        };
        let whole = |part| Some(spelling(part).rsplit_once(['.', '['])?.0);
        match whole(first)
            .filter(|&whole| self.shape == Shape::Coordinates && !["self", "this"].contains(&whole))
        {
            Some(one) if whole(second) == Some(one) => vec![one],
            _ => self.axes.ordered([spelling(first), spelling(second)]).into(),
        }
    }

    /// Such as `snake`, or `nx, ny`.
    pub fn name(&self) -> String {
        self.names().join(", ")
    }

    /// `cells`, which come head first, in the order in which this variable would list them.
    pub fn in_own_order(&self, mut cells: Vec<Point>) -> Vec<Point> {
        match self.shape {
            Shape::Chain { head_last: true, .. } => cells.reverse(),
            Shape::Marked(_) | Shape::Filled { .. } => cells.sort_unstable(),
            _ => {}
        }
        cells
    }

    /// Its variables, and the counters that bound it.
    pub fn all_variables(&self) -> impl Iterator<Item = &String> {
        let counters = self.span().into_iter().flat_map(|span| [&span.from, &span.to]).flatten();
        self.variables.iter().chain(counters.map(|(variable, _)| variable))
    }

    /// The steps that first see a change to one of those.
    pub fn changes(&self, trace: &Trace) -> Vec<usize> {
        let changes = self.all_variables().flat_map(|variable| trace.history(variable));
        let mut steps = Vec::from_iter(changes.map(|change| change.step));
        steps.sort_unstable();
        steps.dedup();
        steps
    }
}

impl Packing {
    pub const ALL: [Self; 10] = [
        Self::Pairs,
        Self::Flat,
        Self::AboveSize(0),
        Self::AboveSize(1),
        Self::AboveSize(2),
        Self::Base(100),
        Self::Base(101),
        Self::Base(102),
        Self::Base(1000),
        Self::Base(10_000),
    ];

    fn unpack(self, value: &Value, size: i64) -> Vec<Option<[i64; 2]>> {
        let base = match self {
            // The fields of an object are no list.
            _ if matches!(value, Value::Group(Kind::Object, _)) => return vec![None],
            Self::Pairs => return value.items().map(Value::pair).collect(),
            Self::Flat => {
                let numbers = Vec::from_iter(value.items().map(Value::number));
                return numbers.chunks(2).map(|two| Some([two[0]?, (*two.get(1)?)?])).collect();
            }
            Self::Base(base) => base,
            Self::AboveSize(more) => size + more,
        };
        value.items().map(|item| item.number().map(|it| [it / base, it % base])).collect()
    }
}

pub fn board(size: i64) -> impl Iterator<Item = Point> {
    (1..=size).flat_map(move |row| (1..=size).map(move |column| [row, column]))
}

pub fn on_grid(grid: &Value, [first, second]: [i64; 2]) -> Option<&Value> {
    grid.item(first)?.item(second)
}

pub fn point(cell: Cell) -> Point {
    [cell.row as i64, cell.column as i64]
}

/// Below 0 it wraps around, as cells do.
pub fn cell([row, column]: Point) -> Cell {
    Cell::new(row as u64, column as u64)
}

/// None unless the two are one move apart.
pub fn way(from: Point, to: Point) -> Option<Heading> {
    Heading::CLOCKWISE.into_iter().find(|&heading| cell(from).moved(heading, 1) == cell(to))
}

pub fn are_same_cells(one: &[Point], other: &[Point]) -> bool {
    one == other || one.len() == other.len() && other.iter().all(|cell| one.contains(cell))
}
