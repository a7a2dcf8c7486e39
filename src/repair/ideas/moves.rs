//! A statement in the wrong place, or one too many.

use super::*;

const MOVABLE: [&str; 7] = [
    "expression_statement",
    "if_statement",
    "for_statement",
    "switch_statement",
    "break_statement",
    "continue_statement",
    "return_statement",
];

impl<'a> Ideas<'a> {
    pub(super) fn in_moves(&mut self) {
        let syntax = self.syntax;
        let is_listed = |node: &Node| node.parent().is_some_and(Node::is_block);
        for statement in self.nodes().filter(|node| node.is(&MOVABLE)).filter(is_listed) {
            let rank = if syntax.is_in_play(statement) { FAIR + 5 } else { RARE };
            self.add(Change::Removal, rank, [syntax.removal(statement)]);
            // Text that has moved counts no steps, so it must not be able to run away.
            if !statement.subtree().iter().any(|part| part.is(&["while_statement", "do_statement"]))
            {
                self.move_around(statement);
            }
        }
        for block in self.nodes().filter(|&node| node.is_block() && syntax.is_in_play(node)) {
            self.move_runs(block);
        }
    }

    fn move_around(&mut self, statement: Node<'a>) {
        let syntax = self.syntax;
        let Some(block) = statement.parent() else { return };
        let (text, removal) = (syntax.lifted(statement), syntax.removal(statement));
        let is_simple = text == statement.text() && statement.kind() != "if_statement";
        let is_in_play = syntax.is_in_play(statement);
        // The rules are tests, and it is their order that learners get wrong.
        let base = if statement.kind() == "if_statement" { COMMON + 5 } else { FAIR + 5 };
        for slot in &syntax.slots {
            let outer = |node: Node<'a>| node.ancestors().find(|outer| outer.is_block());
            let is_beside = [slot.previous, slot.next].contains(&Some(statement));
            let rank = match () {
                _ if is_beside || statement.contains(slot.holder) => continue,
                _ if slot.holder == block && is_in_play => base,
                // One level of indentation too many, or too few.
                _ if slot.previous.is_some_and(|previous| previous.contains(statement)) => base,
                _ if !is_in_play => continue,
                _ if outer(block) == Some(slot.holder) => base + 10,
                _ if outer(slot.holder) == Some(block) => base + 12,
                _ if syntax.main_loop.is_some_and(|main| main.contains(slot.holder)) => REMOTE,
                _ => continue,
            };
            let splices = [removal.clone(), slot.fill(&text)];
            if (is_simple || slot.has_own_line())
                && !splices[0].overlaps(&splices[1])
                && syntax.variables.reach(statement, slot.offset())
            {
                self.add(Change::Move, rank, splices);
            }
        }
    }

    /// Two or three statements that belong together, to elsewhere in their block.
    fn move_runs(&mut self, block: Node<'a>) {
        let (syntax, statements) = (self.syntax, block.children());
        for run in statements.windows(2).chain(statements.windows(3)) {
            let is_loose = |&part: &Node| {
                syntax.starts_line(part) && !part.subtree().iter().any(|inner| inner.is_loop())
            };
            if !run.iter().all(is_loose) {
                continue;
            }
            let text = run.iter().map(|&part| syntax.lifted(part)).collect::<Vec<_>>().join("\n");
            let span = run[0].start()..=syntax.removal(run[run.len() - 1]).range.end;
            for slot in syntax.slots.iter().filter(|slot| slot.holder == block) {
                let reaches = |&part: &Node| syntax.variables.reach(part, slot.offset());
                let is_elsewhere = !span.contains(&slot.offset()) && slot.next != Some(run[0]);
                if is_elsewhere && slot.has_own_line() && run.iter().all(reaches) {
                    let removals = run.iter().map(|&part| syntax.removal(part));
                    self.add(Change::Move, RARE + 5, removals.chain([slot.fill(&text)]));
                }
            }
        }
    }
}
