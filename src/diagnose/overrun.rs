//! The index or key that a crash asked for, and that its list or map lacks.

use crate::complaints::{self, Hint};
use crate::observe::{Kind, Value, Watched};
use crate::syntax::{Node, Tree};

pub struct Overrun<'a> {
    /// The two parts of `list[index]`.
    pub list: Node<'a>,
    pub index: Node<'a>,
    pub held: Value,
    pub asked: Value,
}

impl<'a> Overrun<'a> {
    /// None unless the error is of that kind, and just one place on its line can have caused it.
    pub fn of(game: &Watched, tree: &'a Tree) -> Option<Self> {
        use Hint::*;
        game.crashed_at(tree)?;
        let hint = complaints::hint(&game.trace.run)?;
        let at = |node: Node<'a>| {
            let (list, index) = node.subscript()?;
            let (held, asked) = (game.value(list, usize::MAX)?, game.value(index, usize::MAX)?);
            let Value::Group(kind, parts) = &held else { return None };
            let length = held.items().count();
            let is_missing = match (kind, &hint) {
                (Kind::Map, MissingKey) => {
                    parts.len() == 2 * length && held.items().all(|key| *key != asked)
                }
                (Kind::Map | Kind::Set | Kind::Object, _) => false,
                (_, BadIndex | NegativeIndex | UndefinedIndexed | EmptyContainer) => {
                    let lowest = if tree.dialect.has_braces() { 0 } else { -(length as i64) };
                    parts.len() == length && !(lowest..length as i64).contains(&asked.number()?)
                }
                _ => false,
            };
            is_missing.then_some(Self { list, index, held, asked })
        };
        // The last statement to run may be the `return` of a function that the line calls.
        let last = game.trace.steps.iter().rposition(|it| it.place != 0)?;
        let mut stack = game.trace.stack(tree, last);
        let inner = stack.next()?;
        let statements = [inner].into_iter().chain(stack.next().filter(|_| inner.is_jump()));
        let mut found = statements.flat_map(Node::own_parts).filter_map(at);
        let first = found.next()?;
        found.all(|other| other.index.reads_as(first.index)).then_some(first)
    }

    /// A text is quoted, since `'1'` and 1 are different keys.
    pub fn asked_for(&self) -> String {
        match &self.asked {
            Value::Text(text) => format!("'{}'", text.escape_debug()),
            other => other.shown(false).to_string(),
        }
    }

    pub fn length(&self) -> usize {
        self.held.items().count()
    }
}
