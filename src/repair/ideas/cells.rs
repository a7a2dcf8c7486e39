//! A write to the board that is missing: for the start cell, an eaten apple, the tail or the head.

use super::*;
use crate::program::Language;
use crate::repair::syntax::Cell;

/// A board, and a value that its cells take.
type Mark<'a> = (Node<'a>, &'a str);

impl<'a> Ideas<'a> {
    pub(super) fn in_cells(&mut self) {
        let marks = self.marks();
        for &(grid, value) in &marks {
            let is_blank = ["0", "False", "false"].contains(&value);
            for start in [0, 1].into_iter().filter(|_| !is_blank) {
                self.mark_start(grid, self.write(grid, start, start, value));
            }
            self.clear_apple(grid, value, is_blank);
            self.clear_tail(grid, value, is_blank);
            for pair in distinct(self.pairs_of_names(), |pair| pair.map(Node::text)) {
                let write = self.write(grid, pair[0], pair[1], value);
                self.insert_in_play(Change::Cell, RARE, &[grid, pair[0], pair[1]], write);
            }
        }
        let pushes = self.pushes().into_iter().chain(self.set_additions());
        let syntax = self.syntax;
        for (_, push) in pushes.filter(|(node, _)| syntax.is_in_play(*node)) {
            let Some(body) = push.receiver.filter(|_| self.syntax.is_python()) else { continue };
            for cell in ["(0, 0)", "(1, 1)", "[0, 0]", "[1, 1]"] {
                self.mark_start(body, format!("{body}.{}({cell})", push.name));
            }
        }
    }

    fn set_additions(&self) -> Vec<(Node<'a>, Call<'a>)> {
        self.calls().filter(|(_, call)| call.name.text() == "add").collect()
    }

    /// What is written to cells or compared with them, and the blank.
    fn marks(&self) -> Vec<Mark<'a>> {
        // The snake's own mark first, where a wall's would do as well.
        let writes = self.nodes().filter(|&node| node.assignment().is_some());
        let in_play = writes.filter(|&node| self.syntax.is_in_play(node));
        let uses =
            in_play.chain(self.nodes()).filter_map(|node| node.assignment().or(node.binary()));
        let is_constant = |value: Node| {
            value.number().is_some()
                || value.is_string()
                || value.is(&["identifier", "true", "false"])
        };
        let marks: Vec<Mark> = uses
            .filter(|used| used.operator.is(&["=", "==", "!=", "===", "!==", ">="]))
            .filter(|used| is_constant(used.right) && self.syntax.is_free(used.left))
            .filter_map(|used| Some((used.left.cell()?.grid, used.right.text())))
            .collect();
        let blanks = marks.iter().map(|&(grid, value)| match value {
            "true" => (grid, "false"),
            "True" => (grid, "False"),
            _ => (grid, "0"),
        });
        let all: Vec<Mark> = marks.iter().copied().chain(blanks).collect();
        distinct(all, |(grid, value)| (grid.text(), *value))
    }

    fn write(&self, grid: Node, row: impl ToString, column: impl ToString, value: &str) -> String {
        format!("{grid}[{}][{}] = {value}", row.to_string(), column.to_string())
    }

    /// Just before the game, or else after any earlier loop.
    fn mark_start(&mut self, body: Node, mark: String) {
        let syntax = self.syntax;
        let is_outside_loops = |node: Node| !node.ancestors().any(Node::is_loop);
        for slot in syntax.slots.iter().filter(|slot| is_outside_loops(slot.holder)) {
            let rank = match (slot.next, slot.previous) {
                (Some(next), _) if Some(next) == syntax.main_loop => LIKELY,
                (_, Some(previous)) if previous.is_loop() => RARE,
                _ => continue,
            };
            if syntax.variables.reach(body, slot.offset()) {
                self.add(Change::StartCell, rank, [slot.fill(&self.sentence(&mark))]);
            }
        }
    }

    /// In a branch of a test of that very cell.
    fn clear_apple(&mut self, grid: Node, value: &str, is_blank: bool) {
        for node in self.nodes() {
            let is_same = |cell: &Cell| cell.grid.text() == grid.text();
            let Some(Cell { row, column, .. }) = node.cell().filter(is_same) else { continue };
            let write = self.sentence(self.write(grid, row, column, value));
            let change = if is_blank { Change::EatenApple } else { Change::Cell };
            for slot in self.branches(node) {
                self.add(change, if is_blank { COMMON } else { FAIR }, [slot.fill(&write)]);
            }
        }
    }

    /// Beside a statement that takes from a queue.
    fn clear_tail(&mut self, grid: Node, value: &str, is_blank: bool) {
        let syntax = self.syntax;
        let rank = if is_blank { COMMON } else { FAIR };
        for (node, call) in self.calls().filter(|(node, _)| syntax.is_in_play(*node)) {
            let (Some(end), Some(statement)) = (self.end_taken(&call), node.statement()) else {
                continue;
            };
            let taken = node.parent().and_then(Node::setting).map(|(taken, _)| taken);
            let pairs = match taken.map(|taken| (taken, taken.children())) {
                Some((_, two)) if two.len() == 2 => vec![[0, 1].map(|side| two[side].to_string())],
                Some((taken, _)) => self.coordinates_of(taken.text()),
                None => self.coordinates_of(&end),
            };
            let side = |slot: &&Slot<'a>| if taken.is_some() { slot.previous } else { slot.next };
            let Some(slot) = syntax.slots.iter().find(|slot| side(slot) == Some(statement)) else {
                continue;
            };
            for [one, other] in &pairs {
                for write in
                    [[one, other], [other, one]].map(|[r, c]| self.write(grid, r, c, value))
                {
                    self.add(Change::TailCell, rank, [slot.fill(&self.sentence(write))]);
                }
            }
        }
    }

    /// How to look at the item that a call takes from its queue.
    fn end_taken(&self, call: &Call) -> Option<String> {
        let queue = call.receiver.filter(|&queue| self.syntax.is_free(queue))?;
        let end = match (self.syntax.language, call.name.text(), call.arguments.len()) {
            (Language::Python, "popleft", _) | (Language::Python, "pop", 1) => "[0]",
            (Language::Python, "pop", _) => "[-1]",
            (Language::Cpp, "pop" | "pop_front", _) => ".front()",
            (Language::Cpp, "pop_back", _) => ".back()",
            (Language::Java, "remove", 1) => ".get(0)",
            (Language::Java, "poll" | "pollFirst" | "remove" | "removeFirst", _) => ".peek()",
            (Language::Java, "pollLast" | "removeLast", _) => ".peekLast()",
            (Language::JavaScript, "shift", _) => "[0]",
            (Language::JavaScript, "pop", _) => ".at(-1)",
            _ => return None,
        };
        Some(format!("{queue}{end}"))
    }

    /// The ways to get a row and a column out of `item`.
    fn coordinates_of(&self, item: &str) -> Vec<[String; 2]> {
        let parts = match self.syntax.language {
            Language::Cpp => [".first", ".second"],
            _ => ["[0]", "[1]"],
        };
        let mut pairs = vec![parts.map(|part| format!("{item}{part}"))];
        for class in self.nodes().filter(|node| node.is(&["class_body", "field_declaration_list"]))
        {
            if let [one, other] = fields(class)[..] {
                pairs.push([one, other].map(|field| format!("{item}.{field}")));
            }
        }
        pairs
    }
}

/// The names of the fields that the body of a class or a struct declares.
pub(super) fn fields(class: Node) -> Vec<Node> {
    let declarations = class.children().into_iter().filter(|c| c.kind() == "field_declaration");
    let names = declarations.flat_map(Node::children).filter_map(|part| match part.kind() {
        "field_identifier" => Some(part),
        _ => part.field("name").filter(|_| part.kind() == "variable_declarator"),
    });
    names.collect()
}
