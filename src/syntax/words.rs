//! How a language spells the few things that a fix may have to write.
//!
//! In a template, `$0`, `$1` and `$2` stand for what [`fill`] is given.

use super::Node;

pub struct Words {
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    pub truth: &'static str,
    pub else_if: &'static str,
    /// What ends a statement.
    pub end: &'static str,
    pub comment: &'static str,
    pub print: &'static str,
    /// How to end the program, from anywhere and from `main`.
    pub quit: &'static str,
    pub leave_main: &'static str,
    pub increment: &'static str,
    /// What stands left of the `=` that first sets a number.
    pub new_number: &'static str,
    /// Of a name, and of four steps or the board's size.
    pub new_table: &'static str,
    pub new_grid: &'static str,
    pub to_number: &'static str,
    pub trimmed: &'static str,
    pub same_text: &'static str,
    pub pair: &'static str,
    // Of a container, and of a key or an item.
    pub length: &'static str,
    /// In what is no array.
    pub item: &'static str,
    pub is_filled: &'static str,
    pub has_key: &'static str,
    /// Empty where a list cannot be searched in a word.
    pub lacks: &'static str,
    /// The module and the function that raise the limit on recursion, where a program can.
    pub depth_setter: Option<[&'static str; 2]>,
    pub remove: &'static str,
    /// Of a list and an index.
    pub remove_at: &'static str,
    /// The more particular kinds first.
    pub queues: &'static [Method],
    pub new_queue: Option<NewQueue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Front,
    Back,
}

impl End {
    pub fn other(self) -> Self {
        if self == Self::Front { Self::Back } else { Self::Front }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Add,
    Take,
    Look,
}

/// A template that does something at one end of a queue whose type has `kind` in its name.
pub struct Method {
    pub kind: &'static str,
    pub does: Use,
    pub end: End,
    pub code: &'static str,
}

pub const fn method(kind: &'static str, does: Use, end: End, code: &'static str) -> Method {
    Method { kind, does, end, code }
}

/// Statements for a queue of cells, of its name and of a cell's two coordinates.
pub struct NewQueue {
    pub import: Option<&'static str>,
    pub declare: &'static str,
    pub add: &'static str,
    pub take: &'static str,
    /// The coordinates of the cell that was added first.
    pub oldest: [&'static str; 2],
}

pub fn fill(template: &str, parts: &[&str]) -> String {
    let mut pieces = template.split('$');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |code, piece| {
        code + parts[usize::from(piece.as_bytes()[0] - b'0')] + &piece[1..]
    })
}

/// Without its white space, so that code compares equal however it is spaced.
pub fn squeezed(code: &str) -> String {
    code.split_whitespace().collect()
}

impl Words {
    /// What this call does to a queue.
    pub fn queue_use(&self, node: Node) -> Option<(Use, End)> {
        let call = node.call()?;
        let (queue, item) =
            (call.receiver?.text(), call.arguments.last().map_or("", |it| it.text()));
        // A cell may be added as its two coordinates.
        let adds_parts =
            |it: &Method| it.does == Use::Add && it.code == format!("$0.{}($1)", call.name);
        let is_it = |it: &&Method| {
            adds_parts(it) && call.arguments.len() != 2
                || squeezed(&fill(it.code, &[queue, item])) == squeezed(node.text())
        };
        let found = self.queues.iter().find(is_it).or(self.queues.iter().find(|it| adds_parts(it)));
        found.map(|it| (it.does, it.end))
    }

    pub fn queue_method(&self, kind: &str, does: Use, end: End) -> Option<&'static str> {
        // Java's `Queue` shows only its front.
        let is_hidden = kind.starts_with("Queue") && end == End::Back && does != Use::Add;
        self.queues
            .iter()
            .find(|it| !is_hidden && kind.contains(it.kind) && (it.does, it.end) == (does, end))
            .map(|it| it.code)
    }

    /// The calls that do the same as this one at the other end.
    pub fn other_ends(&self, node: Node) -> Vec<String> {
        let Some((call, (does, end))) = node.call().zip(self.queue_use(node)) else {
            return Vec::new();
        };
        let parts =
            [call.receiver, call.arguments.last().copied()].map(|it| it.map_or("", Node::text));
        let kind =
            call.receiver.and_then(Node::variable).map(|it| it.declared()).unwrap_or_default();
        let others = self.queues.iter().filter(|it| {
            it.does == does && it.end != end && (kind.is_empty() || kind.contains(it.kind))
        });
        others.take(2).map(|it| fill(it.code, &parts)).collect()
    }
}

impl Node<'_> {
    /// Whether it is a call that does this to a queue, at either end.
    pub fn does(self, wanted: Use) -> bool {
        self.tree.dialect.words().queue_use(self).is_some_and(|(does, _)| does == wanted)
    }

    /// Whether it adds an item to a list or to a set.
    pub fn adds(self) -> bool {
        let method = self.call().filter(|it| it.receiver.is_some() && it.arguments.len() == 1);
        self.does(Use::Add) || method.is_some_and(|it| ["add", "insert"].contains(&it.name.text()))
    }
}
