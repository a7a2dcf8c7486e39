//! Makes a copy of a program that tells what it does, statement by statement.
//!
//! A probe stands before each statement, and at the top of each loop and function. It hands the
//! variables in sight to a recorder, which prints [`MARK`] to standard output, and to standard
//! error the mark and a line of JSON:
//!
//! ```text
//! [23, 0, ["play:row", 2], [":board", 1, ["l", 0, 0, 2]]]
//!  │   │   │                └ item 1 of the global `board` has changed
//!  │   │   └ so has `row` in `play`, since the last line
//!  │   └ 1 if statements have run unwatched since then
//!  └ the id of the statement that is about to run, or 0 at the end of a block
//! ```
//!
//! A value is a whole number, a truth, a short text, or a list that starts with its kind: `l` for
//! a list, `q` a deque, `t` a tuple, `s` a set, `m` a map's keys and values, `o` an object's fields
//! and values, and `?` the text of anything else. `null` is what cannot be shown, and a tab stands
//! for a comma. A recorder that has done enough prints `[]`, and
//! ends the program.

use super::{Id, Node, Splice, Tree, Variable};
use crate::program::Source;

pub const MARK: char = '\u{1e}';

/// A statement that has run so often is filling or searching a table, and is no longer watched.
pub const OFTEN: usize = 200;

/// How closely a run is watched.
pub struct Settings {
    /// How many items of a list are kept, and how many of a list inside a list.
    pub width: usize,
    pub inner_width: usize,
    pub most_probes: usize,
    pub most_letters: usize,
    /// Statements that are watched however often they run.
    pub kept: Vec<Id>,
    /// Once those have run so many times, the others are watched anew.
    pub resume: usize,
}

impl Tree {
    /// `source` is what this tree was parsed from, or an edit of.
    pub fn probed(&self, source: &Source, settings: &Settings) -> Source {
        let Settings { width, inner_width, most_probes, most_letters, resume, .. } = *settings;
        let numbers = [width, inner_width, OFTEN, most_probes, most_letters, resume];
        let numbers = Vec::from_iter(numbers.iter().chain(&settings.kept).map(usize::to_string));
        let recorder = self.dialect.recorder().replacen("0, 0, 0, 0, 0, 0", &numbers.join(", "), 1);
        let copy = source.edited(&self.bare_copy(&self.dialect.probes(self)));
        self.dialect.with_recorder(copy, &recorder)
    }
}

/// The probes of a language with braces. `probe` is given a statement's id, the variables in
/// sight and the place where they are, and writes an expression that is always true.
pub(super) fn between_braces<'a>(
    tree: &'a Tree,
    is_watched: impl Fn(Node) -> bool,
    probe: impl Fn(Id, &[Variable<'a>], Node<'a>) -> String,
) -> Vec<Splice> {
    // The variables of a function further out may not be reachable from inside a lambda.
    let probe = |id: Id, here: Node<'a>, declared: Option<Node>| {
        let is_ready = |variable: &Variable| {
            let owner = variable.function();
            let is_near = !tree.dialect.is_typed() || owner.is_none() || owner == here.function();
            is_near && declared.is_none_or(|declared| !declared.contains(variable.name))
        };
        probe(id, &Vec::from_iter(here.in_sight().filter(is_ready)), here)
    };
    let last_token = |node: Node<'a>| node.subtree().last().unwrap_or(node);

    // Where several meet, inner statements close before outer ones, and then the next opens.
    let (mut opening, mut closing) = (Vec::new(), Vec::new());
    for node in tree.nodes().filter(|&node| is_watched(node)) {
        let is_listed = node.parent().is_some_and(|parent| parent.is_block() || parent.is_case());
        if node.is_statement() && (is_listed || node.is_lone_body() && !is_misread(node)) {
            let repeats = node.parent().filter(|&owner| !is_listed && has_top_in_body(owner));
            let top = repeats.map_or(String::new(), |owner| probe(owner.id, node, None) + "; ");
            let before = probe(node.unlabelled().id, node, None);
            let [open, close] = if is_listed { ["", ""] } else { ["{ ", " }"] };
            opening.push(Splice::at(node.start(), format!("{open}{top}{before}; ")));
            closing.push(Splice::at(node.end(), close));
            // What the last statement does to the block's own variables would go unseen.
            if node.is_simple() && node.siblings().last() == Some(&node) {
                closing.push(Splice::at(
                    node.end(),
                    format!("; {};", probe(0, last_token(node), None)),
                ));
            }
        }
        let owner = node.parent().filter(|_| node.is_block() && node.fills(&["body"]));
        if let Some(owner) = owner.filter(|&owner| owner.is_function() || has_top_in_body(owner)) {
            opening.push(Splice::at(node.start() + 1, probe(owner.id, node, None) + "; "));
        }
        if let Some((close, update)) = update_of(node) {
            let top = probe(node.id, close, None);
            opening.push(match update {
                // With no start of its own, a round is whole only once it is counted.
                Some(_) if goes_on_counting(node) => Splice::at(close.start(), format!(", {top}")),
                Some(update) => Splice::at(update.start(), top + ", "),
                None => Splice::at(close.start(), top),
            });
        } else if let Some(test) =
            node.condition().filter(|_| node.is_loop() && !has_top_in_body(node))
        {
            opening.push(Splice::at(test.start(), probe(node.id, test, Some(test)) + " && ("));
            closing.push(Splice::at(test.end(), ")"));
        }
    }
    closing.into_iter().rev().chain(opening).collect()
}

/// The grammar takes `if (…) int a = 1;` for an assignment with a stray word before it.
fn is_misread(body: Node) -> bool {
    body.parent().is_some_and(|owner| owner.pieces().iter().any(|piece| piece.kind() == "ERROR"))
}

/// In `while (move())` a second is played before the body is reached, so its top is in the test.
/// Java must see that `while (true)` is endless, so there it cannot be.
fn has_top_in_body(node: Node) -> bool {
    let does_something = |part: Node| part.call().is_some() || part.is_assigned();
    let is_busy = node.condition().is_some_and(|test| test.subtree().any(does_something));
    node.is_loop()
        && node.kind() != "for_statement"
        && !(is_busy && node.kind() == "while_statement")
}

/// `for (; time < due; time++)`
fn goes_on_counting(round: Node) -> bool {
    round.pieces().get(2).is_some_and(|start| start.text() == ";")
}

/// The closing bracket of `for (…; …; update)`, and the update if there is one.
fn update_of(node: Node) -> Option<(Node, Option<Node>)> {
    let close = node.pieces().into_iter().rfind(|piece| piece.kind() == ")");
    let update = node.field("update").or(node.field("increment"));
    close.filter(|_| node.kind() == "for_statement").map(|close| (close, update))
}
