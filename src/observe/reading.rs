//! The ways in which variables can hold cells.

use super::trace::{Trace, Value, spelling};

/// A row and a column, counted from 1. It may be far off the board.
pub type Point = [i64; 2];

/// How a program writes a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axes {
    pub origin: i64,
    pub column_first: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// One cell, with its second coordinate in this other variable.
    Coordinate(String),
    /// One cell.
    Pair,
    /// A list or a set of pairs, or a list of coordinates two by two.
    Chain { head_last: bool },
    /// The cells of a grid that hold this value.
    Marked(Value),
    /// The cells of a grid that hold none of these, as when the body's cells hold its heading.
    MarkedOtherThan(Vec<Value>),
}

/// One way to read cells from a variable.
#[derive(Clone, Debug)]
pub struct Reading {
    pub variable: String,
    pub shape: Shape,
    pub axes: Axes,
}

impl Axes {
    pub const ALL: [Self; 4] = [
        Self { origin: 0, column_first: false },
        Self { origin: 1, column_first: false },
        Self { origin: 0, column_first: true },
        Self { origin: 1, column_first: true },
    ];

    fn read(self, pair: [i64; 2]) -> Point {
        self.ordered(pair).map(|place| place + 1 - self.origin)
    }

    pub fn write(self, point: Point) -> [i64; 2] {
        self.ordered(point).map(|place| place - 1 + self.origin)
    }

    fn ordered(self, [first, second]: [i64; 2]) -> [i64; 2] {
        if self.column_first { [second, first] } else { [first, second] }
    }
}

impl Reading {
    /// The cells just before `step`: the head first, if they have an order.
    pub fn cells(&self, trace: &Trace, size: i64, step: usize) -> Option<Vec<Point>> {
        let value = trace.value_before(&self.variable, step)?;
        let pairs = match &self.shape {
            Shape::Coordinate(other) => {
                vec![[value.number()?, trace.value_before(other, step)?.number()?]]
            }
            Shape::Pair => vec![value.pair()?],
            Shape::Chain { head_last: false } => chain(value)?,
            Shape::Chain { head_last: true } => chain(value)?.into_iter().rev().collect(),
            Shape::Marked(mark) => self.marks(value, size, |held| held == mark),
            Shape::MarkedOtherThan(blanks) => {
                self.marks(value, size, |held| !blanks.contains(held))
            }
        };
        Some(pairs.into_iter().map(|pair| self.axes.read(pair)).collect())
    }

    fn marks(&self, grid: &Value, size: i64, is_mark: impl Fn(&Value) -> bool) -> Vec<[i64; 2]> {
        let pairs = board(size).map(|point| self.axes.write(point));
        pairs.filter(|&pair| on_grid(grid, pair).is_some_and(&is_mark)).collect()
    }

    pub fn is_grid(&self) -> bool {
        matches!(self.shape, Shape::Marked(_) | Shape::MarkedOtherThan(_))
    }

    /// Such as `snake`, or `nx, ny`.
    pub fn name(&self) -> String {
        match &self.shape {
            Shape::Coordinate(other) => {
                format!("{}, {}", spelling(&self.variable), spelling(other))
            }
            _ => spelling(&self.variable).to_owned(),
        }
    }

    /// `cells`, which come head first, as this variable would list them.
    pub fn in_own_terms(&self, cells: &[Point]) -> Vec<[i64; 2]> {
        let mut pairs: Vec<_> = cells.iter().map(|&cell| self.axes.write(cell)).collect();
        if self.is_grid() {
            pairs.sort_unstable();
        } else if self.shape == (Shape::Chain { head_last: true }) {
            pairs.reverse();
        }
        pairs
    }
}

pub fn board(size: i64) -> impl Iterator<Item = Point> {
    (1..=size).flat_map(move |row| (1..=size).map(move |column| [row, column]))
}

pub fn on_grid(grid: &Value, [first, second]: [i64; 2]) -> Option<&Value> {
    grid.item(first)?.item(second)
}

pub fn chain(value: &Value) -> Option<Vec<[i64; 2]>> {
    let (Value::List(items) | Value::Set(items)) = value else { return None };
    let two_by_two = |two: &[Value]| Some([two[0].number()?, two.get(1)?.number()?]);
    let pairs: Option<Vec<_>> = items.iter().map(Value::pair).collect();
    pairs.or_else(|| items.chunks(2).map(two_by_two).collect())
}
