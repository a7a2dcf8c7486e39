//! A test with a part too many or too few, and branches that should exclude each other.

use super::*;
use crate::program::Language;

impl<'a> Ideas<'a> {
    pub(super) fn in_conditions(&mut self) {
        for node in self.nodes() {
            if let Some(both) = node.binary().filter(|binary| binary.joins()) {
                self.replace(Change::Condition, FAIR, node, both.left);
                self.replace(Change::Condition, FAIR, node, both.right);
                // A guard that comes after what it guards.
                if both.left.subtree().iter().any(|part| part.subscript().is_some()) {
                    self.add(Change::Guard, FAIR, swaps::exchange(both.left, both.right));
                }
            }
            self.branch(node);
            let Some(test) = node.condition().filter(|&test| self.syntax.is_free(test)) else {
                continue;
            };
            if node.kind() == "while_statement" {
                let always = if self.syntax.language == Language::C { "1" } else { "true" };
                self.replace(Change::LastLeg, FAIR, test, self.pick("True", always));
            }
            if !self.syntax.is_in_play(node) {
                continue;
            }
            if test.operations().is_empty() {
                let negation = format!("{}{test}", self.pick("not ", "!"));
                self.replace(Change::Operator, FAIR, test, negation);
            }
            self.guards(test);
            if node.kind() == "if_statement" {
                self.further_walls(test);
                self.body_test(test);
            }
        }
    }

    /// `if` for `else if`, and the reverse.
    fn branch(&mut self, node: Node<'a>) {
        let siblings = node.parent().filter(|parent| parent.is_block()).map(Node::children);
        let previous = siblings.and_then(|all| all.into_iter().rfind(|s| s.end() <= node.start()));
        let has_else = |mut branch: Node| loop {
            let last = branch.children().pop().filter(|last| last.start() > branch.start());
            match last {
                _ if branch.field("alternative").is_none() => break false,
                Some(last) if last.kind() == "elif_clause" => break false,
                Some(last) if last.kind() == "if_statement" => branch = last,
                _ => break true,
            }
        };
        let follows_if = previous.is_some_and(|p| p.kind() == "if_statement" && !has_else(p));
        if node.kind() == "if_statement" && follows_if {
            let keyword =
                Splice::over(node.start()..node.start() + 2, self.pick("elif", "else if"));
            self.add(Change::Branch, COMMON, [keyword]);
        }
        if node.kind() == "elif" {
            self.replace(Change::Branch, COMMON, node, "if");
        }
        let after = &self.syntax.text[node.end()..];
        if node.kind() == "else" && after.starts_with(" if") {
            self.add(Change::Branch, COMMON, [Splice::over(node.start()..node.end() + 1, "")]);
        }
    }

    /// A check that there is a turn left, before the test that looks at it.
    fn guards(&mut self, test: Node<'a>) {
        let syntax = self.syntax;
        let mut guards = Vec::new();
        for node in test.subtree() {
            let looks = ["front", "back", "top", "peek", "peekFirst", "getFirst", "element"];
            let (queue, index) = match (node.subscript(), node.call()) {
                (Some((queue, index)), _) => (queue, Some(index)),
                (_, Some(Call { receiver: Some(queue), name, arguments }))
                    if name.text() == "get" || looks.contains(&name.text()) =>
                {
                    (queue, arguments.first().copied())
                }
                _ => continue,
            };
            let is_board = node.parent().and_then(Node::cell).is_some_and(|c| c.column.is_name());
            if queue.is_name() && !is_board {
                guards.extend(self.guards_for(queue, index.filter(|i| i.number().is_none())));
            }
            for count in syntax.variables.at(test.start()).filter(|known| known.is_number()) {
                let is_likely = count.name.text().eq_ignore_ascii_case("l");
                let guard = index.filter(|index| index.is_name() && queue.is_name() && !is_board);
                let rank = if is_likely { COMMON - 1 } else { REMOTE };
                guards.extend(guard.map(|index| (rank, self.join(index, "<", count.name))));
            }
        }
        let is_loose = test.binary().is_some_and(|binary| binary.operator.is(&["or", "||"]));
        let rest = if is_loose { format!("({test})") } else { test.to_string() };
        for (rank, guard) in guards {
            let guarded = format!("{guard} {} {rest}", self.pick("and", "&&"));
            self.replace(Change::Guard, rank, test, guarded);
        }
    }

    fn guards_for(&self, queue: Node, index: Option<Node>) -> Vec<(Rank, String)> {
        let is_array = self.syntax.variables.of(queue).is_some_and(|v| v.declared.contains('['));
        let below = |index, length: String| self.join(index, "<", length);
        let guards = match (self.syntax.language, index) {
            (Language::Python, None) => vec![queue.to_string()],
            (Language::Python, Some(index)) => {
                vec![below(index, format!("len({queue})")), format!("{index} in {queue}")]
            }
            (Language::JavaScript, None) => vec![format!("{queue}.length")],
            (Language::Java, Some(index)) if is_array => {
                vec![below(index, format!("{queue}.length"))]
            }
            (Language::JavaScript, Some(index)) => vec![below(index, format!("{queue}.length"))],
            _ if is_array => Vec::new(),
            (Language::Java, None) => vec![format!("!{queue}.isEmpty()")],
            (Language::Java, Some(index)) => {
                vec![
                    below(index, format!("{queue}.size()")),
                    format!("{queue}.containsKey({index})"),
                ]
            }
            (_, None) => vec![format!("!{queue}.empty()")],
            (_, Some(index)) => vec![below(index, format!("{queue}.size()"))],
        };
        guards.into_iter().map(|guard| (COMMON, guard)).collect()
    }

    /// For `x < 0 or x >= n or y >= n`, each comparison again with the other coordinate.
    fn further_walls(&mut self, test: Node<'a>) {
        let Some(chain) = test.binary().filter(|binary| binary.joins()) else { return };
        let walls: Vec<Binary> =
            test.subtree().into_iter().filter_map(Node::binary).filter(|b| b.orders()).collect();
        let sides = distinct(walls.iter().map(|wall| wall.left), |side| side.text());
        let is_outside = chain.operator.is(&["or", "||"]);
        let near_walls =
            if is_outside { [("<", "0"), ("<", "1")] } else { [(">=", "0"), (">=", "1")] };
        let written = walls.iter().map(|wall| (wall.operator.kind(), wall.right.text()));
        for (operator, bound) in distinct(written.chain(near_walls), |wall| *wall) {
            let new = sides.iter().map(|side| self.join(side, operator, bound));
            let new = new.filter(|wall| !test.text().contains(wall));
            let splices: Vec<_> = new
                .map(|wall| Splice::at(test.start(), format!("{wall} {} ", chain.operator)))
                .collect();
            self.add_together(Change::Condition, FAIR, splices.clone());
            splices.into_iter().for_each(|splice| self.add(Change::Condition, FAIR, [splice]));
        }
    }

    /// A test for the wall that should also be one for the body.
    fn body_test(&mut self, test: Node<'a>) {
        if !test.subtree().iter().any(|node| node.operations().iter().any(|b| b.orders())) {
            return;
        }
        let syntax = self.syntax;
        let is_at_hand = |node: Node| {
            syntax.is_in_play(node)
                && syntax.is_free(node)
                && syntax.variables.reach(node, test.start())
        };
        let mut bites = Vec::new();
        for (cell, mark) in self.nodes().filter_map(Node::setting) {
            if cell.cell().is_some() && is_at_hand(cell) && is_at_hand(mark) {
                bites.push(["==", "!="].map(|operator| self.join(cell, operator, mark)));
            }
        }
        for (node, call) in self.calls().filter(|_| syntax.is_python()) {
            if let (Some(body), &[head]) = (call.receiver, &call.arguments[..])
                && ["append", "appendleft", "add"].contains(&call.name.text())
                && is_at_hand(node)
            {
                bites.push(["in", "not in"].map(|operator| self.join(head, operator, body)));
            }
        }
        for [bites, misses] in bites {
            let [or, and] = self.pick(["or", "and"], ["||", "&&"]);
            for more in [format!(" {or} {bites}"), format!(" {and} {misses}")] {
                self.add(Change::Condition, FAIR, [Splice::at(test.end(), more)]);
            }
        }
    }
}
