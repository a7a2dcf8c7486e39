//! Where in the learner's game a statement belongs, by when the others were seen to run.

use super::ideas::{Ideas, Rank};
use super::{Scene, Step, Why};
use crate::observe::{Watched, cell};
use crate::syntax::{Node, Splice};

/// How far a statement is taken to have strayed, at most.
const NEAR_LINES: usize = 10;

impl<'a> Scene<'a> {
    /// The seconds of the drills that were played to their end, with a meal or without.
    pub fn seconds(&self, eats: bool) -> Vec<(&'a Watched, usize)> {
        let has_meal = |game: &Watched, second: usize| {
            let target = game.seconds[second].target?;
            let own =
                game.seconds[second - 1].apples.as_ref().map(|apples| apples.contains(&target));
            own.or(Some(game.puzzle.apples().contains(&cell(target))))
        };
        let all = |game: &'a Watched| (1..game.seconds.len() - 1).map(move |second| (game, second));
        self.seen
            .drills
            .iter()
            .flat_map(all)
            .filter(|&(game, at)| has_meal(game, at) == Some(eats))
            .collect()
    }

    /// The statements that run in every second with a meal and in no other, or the reverse.
    pub fn only_when(&self, eats: bool) -> Vec<Node<'a>> {
        let (these, others) = (self.seconds(eats), self.seconds(!eats));
        let is_only = |&statement: &Node| {
            let ran = |&(game, second): &(&Watched, usize)| game.ran(statement, second);
            these.iter().all(ran) && !others.iter().any(ran)
        };
        let statements = self.in_play().filter(|node| node.is_statement());
        statements.filter(|_| !these.is_empty() && !others.is_empty()).filter(is_only).collect()
    }

    /// Puts code in the branch for a meal, or in that for none. `code` is given a place there.
    pub fn put_when(
        &self,
        eats: bool,
        code: impl Fn(Node<'a>) -> Option<String>,
    ) -> Option<Splice> {
        if let Some(&own) = self.only_when(eats).iter().find(|it| it.condition().is_none()) {
            return Some(match own.siblings().into_iter().rfind(|it| !it.is_jump()) {
                Some(last) => last.put_after(&code(last)?),
                None => own.put_before(&code(own)?),
            });
        }
        let other = *self.only_when(!eats).first()?;
        let (test, code) = (other.ancestors().find(|it| it.is_if())?, code(other)?);
        let mut branches =
            ["consequence", "alternative"].into_iter().filter_map(|it| test.field(it));
        match branches.find(|branch| branch.statements().is_empty()) {
            Some(empty) => Some(empty.put_last(&code)),
            None => test.is_if_without_else().then(|| test.put_else(&code)),
        }
    }

    /// The outermost loop around the game, or the call that starts its recursion.
    pub fn game(&self) -> Option<Node<'a>> {
        let callers = self.callers(*self.loops.first()?);
        let loops = callers.iter().flat_map(|it| it.outwards()).filter(|it| it.is_loop());
        let game = loops.last().or(callers.get(1).copied())?;
        Some(game.labelled())
    }

    /// Whether `place` runs only when a turn is due, or is not, and `statement` has no part in turning.
    fn would_hang_on_turns(&self, statement: Node, place: Node) -> bool {
        let mut tests =
            place.ancestors().filter(|it| !it.contains(statement)).filter_map(Node::condition);
        let is_shared =
            |test: Node| test.variables().any(|it| statement.variables().any(|own| own == it));
        self.step_of(statement) != Some(Step::Turn)
            && tests.any(|test| self.mentions(test, &self.roles.turns) && !is_shared(test))
    }

    /// Tries `statement` at each other place of its block, and behind the statements around that.
    /// Last come the blocks beside it, and those near it.
    pub fn reorder(&self, ideas: &mut Ideas, rank: Rank, why: &Why, statement: Node<'a>) {
        let outer = statement.ancestors().take_while(|it| !it.is_function());
        let outer = outer.filter(|it| it.is_statement() && !it.is_lone_body()).take(2);
        for anchor in statement.siblings().into_iter().chain(outer).filter(|&it| it != statement) {
            let is_behind = anchor.id > statement.id || anchor.contains(statement);
            ideas.add(rank, why.clone(), statement.moved(anchor, is_behind));
        }
        self.move_to_other_blocks(ideas, why, statement);
    }

    fn move_to_other_blocks(&self, ideas: &mut Ideas, why: &Why, statement: Node<'a>) {
        let is_in_other_block = |it: &Node| {
            it.parent().is_some_and(|block| block.is_block() && Some(block) != statement.parent())
                && it.function() == statement.function()
                && !statement.contains(*it)
        };
        let wrong_block = Why::WrongBlock(self.seen_step(statement, statement));
        for anchor in self.tree.nodes().filter(|it| it.is_statement()).filter(is_in_other_block) {
            let is_beside = statement.parent().is_some_and(|own| own.contains(anchor));
            let is_near =
                statement.is_simple() && anchor.line().abs_diff(statement.line()) <= NEAR_LINES;
            if (is_beside || is_near) && !self.would_hang_on_turns(statement, anchor) {
                let why = if is_beside { why } else { &wrong_block };
                ideas.add(Rank::Rare, why.clone(), statement.moved(anchor, true));
                if anchor.siblings()[0] == anchor {
                    ideas.add(Rank::Rare, why.clone(), statement.moved(anchor, false));
                }
            }
        }
    }
}
