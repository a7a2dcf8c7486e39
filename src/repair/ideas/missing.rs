//! A statement that was never written, made of the program's own parts.

use super::*;

impl<'a> Ideas<'a> {
    pub(super) fn in_missing_statements(&mut self) {
        self.counting();
        self.advancing();
        self.stepping_back();
        self.ending();
        for statement in self.nodes().filter(|node| node.kind() == "expression_statement") {
            if self.syntax.is_in_play(statement) && !statement.prints() {
                let again = statement.text().trim_end_matches(';');
                self.insert_in_play(Change::Statement, REMOTE, &[statement], again.into());
            }
        }
    }

    /// Tries `expression` as a statement wherever the game is played and its `parts` can be used,
    /// and first at the edges of blocks.
    pub(super) fn insert_in_play(
        &mut self,
        change: Change,
        rank: Rank,
        parts: &[Node],
        expression: String,
    ) {
        let (syntax, statement) = (self.syntax, self.sentence(expression));
        if !parts.iter().all(|&part| syntax.is_free(part)) {
            return;
        }
        for slot in self.slots_in_play.clone().into_iter().rev() {
            if parts.iter().all(|&part| syntax.variables.reach(part, slot.offset())) {
                let is_inner = slot.previous.is_some() && slot.next.is_some();
                self.add(change, rank + 8 * Rank::from(is_inner), [slot.fill(&statement)]);
            }
        }
    }

    /// The starts of the branches of the `if` that `test` is a part of.
    pub(super) fn branches(&self, test: Node<'a>) -> Vec<&'a Slot<'a>> {
        let tests = |choice: &Node| choice.condition().is_some_and(|whole| whole.contains(test));
        let Some(choice) = test.statement().filter(tests) else { return Vec::new() };
        let is_branch = |slot: &&Slot| {
            let mut owners = slot.holder.ancestors().filter(|owner| owner.kind() != "else_clause");
            if slot.is_else { slot.holder == choice } else { owners.next() == Some(choice) }
        };
        self.syntax.slots.iter().filter(|slot| slot.previous.is_none()).filter(is_branch).collect()
    }

    /// Whether the game ever sets a variable of this name.
    fn changes_in_play(&self, name: &str) -> bool {
        let changed = self.nodes().filter_map(|node| match node.kind() {
            "update_expression" => node.children().pop(),
            _ => node.assignment().map(|set| set.left),
        });
        let mut changed = changed.filter(|&target| self.syntax.is_in_play(target));
        changed.any(|target| {
            target.text() == name
                || target.is_pattern() && target.children().iter().any(|part| part.text() == name)
        })
    }

    /// The variables that are given a small constant before the game.
    fn counters(&self) -> Vec<Node<'a>> {
        let is_start = |value: Node| value.subtree().iter().any(|part| part.number().is_some());
        let set = self.nodes().filter_map(Node::setting).filter(|&(_, value)| {
            is_start(value) && value.subtree().iter().all(|part| part.call().is_none())
        });
        let names = set.flat_map(|(target, _)| target.subtree()).filter(|&name| {
            self.syntax.variables.of(name).is_some_and(|variable| variable.is_number())
                && !self.syntax.is_in_play(name)
        });
        distinct(names, |name| name.text())
    }

    /// `second += 1`
    fn counting(&mut self) {
        for name in self.counters() {
            let is_constant = name.text().len() > 1 && name.text() == name.text().to_uppercase();
            let rank = if self.changes_in_play(name.text()) { REMOTE } else { COMMON + 5 };
            let step = self.pick(format!("{name} += 1"), format!("{name}++"));
            if !is_constant {
                self.insert_in_play(Change::Statement, rank, &[name], step);
            }
        }
    }

    /// `x, y = nx, ny`, after `nx = x + dx[d]` and `ny = y + dy[d]`.
    fn advancing(&mut self) {
        let settings = self.nodes().filter_map(Node::setting).flat_map(|(new, value)| {
            match new.is_pattern() {
                true => new.children().into_iter().zip(value.children()).collect(),
                false => vec![(new, value)],
            }
        });
        let steps: Vec<(Node, Node)> = settings
            .filter_map(|(new, value)| Some((value.binary()?.left, new)))
            .filter(|(old, new)| old.is_name() && new.is_name() && old.text() != new.text())
            .collect();
        for &(old, new) in &steps {
            let rank = if self.changes_in_play(old.text()) { REMOTE } else { FAIR };
            self.insert_in_play(Change::Statement, rank, &[old, new], format!("{old} = {new}"));
        }
        for two in steps.windows(2) {
            let [(x, nx), (y, ny)] = [two[0], two[1]];
            let both =
                self.pick(format!("{x}, {y} = {nx}, {ny}"), format!("{x} = {nx}, {y} = {ny}"));
            let both = if self.syntax.is_typed() { both.replace(',', ";") } else { both };
            let rank = if self.changes_in_play(x.text()) { RARE } else { LIKELY };
            self.insert_in_play(Change::Statement, rank, &[x, nx, y, ny], both);
        }
    }

    /// `x -= 1` for a `pass`, where the game has `x += 1`, and the reverse.
    fn stepping_back(&mut self) {
        let syntax = self.syntax;
        let in_play = self.nodes().filter(|&node| syntax.is_in_play(node) && syntax.is_free(node));
        for step in in_play.filter_map(Node::assignment) {
            let back = match step.operator.kind() {
                "+=" => self.join(step.left, "-=", step.right),
                "-=" => self.join(step.left, "+=", step.right),
                _ => continue,
            };
            for slot in self.slots_in_play.clone() {
                if slot.next.is_some_and(|next| next.kind() == "pass_statement") {
                    self.add(Change::Statement, FAIR, [slot.fill(&back)]);
                }
            }
        }
    }

    /// A `break` at the end of a branch, and what Python needs at the end of the file.
    fn ending(&mut self) {
        let syntax = self.syntax;
        for slot in self.slots_in_play.clone() {
            let is_last = slot.next.is_none_or(|next| next.kind() == "pass_statement");
            if is_last && !slot.is_else && slot.holder.ancestors().any(Node::is_loop) {
                self.add(Change::Statement, FAIR, [slot.fill(&self.sentence("break"))]);
            }
        }
        // A `case` that falls through.
        let cases = ["case_statement", "switch_block_statement_group", "switch_case"];
        for case in self.nodes().filter(|node| node.is(&cases)) {
            let last = case.children().pop().filter(|last| last.kind() == "expression_statement");
            if let Some(last) = last {
                self.add(Change::Statement, LIKELY, [Splice::at(last.end(), " break;")]);
            }
        }

        let root = syntax.nodes[0];
        let end = syntax.slots.iter().find(|slot| slot.holder == root && slot.next.is_none());
        let Some(end) = end.filter(|_| !syntax.is_typed()) else { return };
        let print = |value: String| format!("{}({value})", self.pick("print", "console.log"));
        let mut endings: Vec<String> =
            self.counters().iter().map(|name| print(name.to_string())).collect();
        for function in root.children().into_iter().filter(|node| node.is_function()) {
            let Some(name) = function.field("name").filter(|&name| syntax.is_free(name)) else {
                continue;
            };
            if self.calls().all(|(_, call)| call.name.text() != name.text()) {
                let call = format!("{name}{}", function.field("parameters").map_or("", Node::text));
                endings.extend([call.clone(), print(call)]);
            }
        }
        for ending in endings {
            self.add(Change::Statement, FAIR, [end.fill(&self.sentence(ending))]);
        }
    }
}
