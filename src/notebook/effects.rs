//! What a statement does, besides setting names.

use std::collections::BTreeSet;

use super::statements::{Context, leading_name};
use crate::syntax::Node;

#[derive(Default)]
pub struct Effects<'a> {
    /// As in `board[0] = 1`, `body.append(head)` and `heappush(turns, turn)`.
    pub changes: BTreeSet<&'a str>,
    /// As in `second += 1`.
    pub counts: BTreeSet<&'a str>,
    pub calls: BTreeSet<&'a str>,
    /// Functions whose result it drops, and which so may change anything.
    pub calls_alone: BTreeSet<&'a str>,
    /// In how many places it reads standard input.
    pub reads: usize,
    pub prints: bool,
    /// It prints once, rather than in each round of a loop.
    pub prints_once: bool,
    pub has_while: bool,
    /// Its string literals that could be a direction.
    pub letters: String,
}

impl<'a> Effects<'a> {
    pub fn note(&mut self, node: Node, context: Context<'a, '_>) {
        match (node.kind(), context.text(node)) {
            ("while_statement", _) => self.has_while = true,
            ("string_content", letter @ ("L" | "D" | "U" | "R")) => self.letters += letter,
            ("augmented_assignment", _) => {
                self.changes.extend(leading_name(node, context));
                self.counts.extend(node.field("left").map(|target| context.text(target)));
            }
            ("attribute", "sys.stdin") if node.parent().is_some_and(iterates) => self.reads += 1,
            ("call", "open(0)") => self.reads += 1,
            ("call", _) => self.note_call(node, context),
            _ => {}
        }
    }

    fn note_call(&mut self, call: Node, context: Context<'a, '_>) {
        let [function, arguments] = call.children()[..] else { return };
        let function = context.text(function);
        let statement = call.parent().filter(|parent| parent.kind() == "expression_statement");
        self.calls.insert(function);
        match function.rsplit('.').next().unwrap_or_default() {
            "input" | "read" | "readline" | "readlines" => self.reads += 1,
            name if context.readers.contains(name) => self.reads += 1,
            "print" | "write" => {
                let next = statement.and_then(|statement| {
                    statement.siblings().into_iter().find(|it| it.id > statement.id)
                });
                let ends = ["break", "return", "exit(", "sys.exit(", "quit("];
                let is_last = |next| ends.iter().any(|end| context.text(next).starts_with(end));
                self.prints = true;
                self.prints_once |= !context.is_in_loop || next.is_some_and(is_last);
            }
            _ if statement.is_none() => {}
            name if name == function => drop(self.calls_alone.insert(name)),
            _ => {
                let changed = [call].into_iter().chain(arguments.children().first().copied());
                self.changes.extend(changed.filter_map(|node| leading_name(node, context)));
            }
        }
    }
}

fn iterates(parent: Node) -> bool {
    matches!(parent.kind(), "for_statement" | "for_in_clause" | "argument_list")
}

/// `take` in `take = sys.stdin.readline` or `take = lambda: int(input())`.
pub fn reader_named_in(line: &str) -> Option<&str> {
    let (name, value) = line.split('#').next()?.split_once('=')?;
    let is_function = value.trim_start().starts_with("lambda") || !value.contains('(');
    (is_function && (value.contains("input") || value.contains("readline"))).then(|| name.trim())
}
