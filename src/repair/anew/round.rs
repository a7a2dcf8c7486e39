//! A round of the learner's, with some of its steps replaced where they stand.

use super::parts::{self, Part};
use super::{Cast, Forms, STEPS};
use crate::repair::Scene;
use crate::repair::Step::{self, *};
use crate::syntax::{Node, Splice, squeezed};

pub struct Round<'a> {
    /// Its loop, or its function.
    pub game: Node<'a>,
    parts: Vec<Part<'a>>,
}

impl<'a> Round<'a> {
    pub fn new(scene: &Scene<'a>, game: Node<'a>) -> Self {
        Self { game, parts: parts::of(scene, game.field("body").unwrap_or(game)) }
    }

    /// Whether `steps` are its own to take. The count and the turn may be left to what is around it.
    pub fn has_all(&self, steps: &[Step]) -> bool {
        let is_taken = |step: &Step| self.parts.iter().any(|it| it.steps.contains(step));
        steps.iter().filter(|it| matches!(it, Count | Turn)).all(is_taken)
    }

    /// The statements from `first` on that only turn, however deep they stand.
    pub fn own_turn(&self, scene: &Scene<'a>, first: Node) -> Option<String> {
        let turning = |block: Node<'a>| {
            let is_reading = |it: Node| self.game.contains(it) && it.id < first.id;
            let own = parts::of(scene, block)
                .into_iter()
                .filter(|it| it.steps == [Turn] && !is_reading(it.statement));
            let lines = Vec::from_iter(own.map(|it| it.statement.lifted()));
            (!lines.is_empty()).then(|| lines.join("\n"))
        };
        let reach = scene.tree.with_called(vec![self.game]).into_iter().flat_map(Node::subtree);
        reach.filter(|it| it.is_block()).find_map(turning)
    }

    /// What the learner's first test for a hit goes on to do.
    pub fn way_out(&self) -> Option<String> {
        let tests =
            self.parts.iter().filter(|it| it.steps.iter().any(|it| matches!(it, Wall | Body)));
        let branches = tests.flat_map(|it| it.statement.subtree()).filter(|it| it.is_branch());
        let leaves = |all: &Vec<Node>| {
            let ends = |it: &Node| it.is_jump() && it.kind() != "continue_statement";
            all.last().is_some_and(ends) && all.iter().all(|it| it.condition().is_none())
        };
        let exit = branches.map(Node::statements).find(leaves)?;
        Some(Vec::from_iter(exit.into_iter().map(|it| it.at_margin(it.text()))).join("\n"))
    }

    /// The learner's turn, if it stands inside a statement that must go.
    pub fn saved_turn(&self, cast: &Cast<'a, '_>) -> Option<String> {
        let is_lost = self.opened(cast).iter().any(|it| it.steps.contains(&Turn) && goes(it, cast));
        is_lost.then(|| self.own_turn(cast.scene, self.game))?
    }

    /// With what stands inside a guard, if the guard stays.
    fn opened(&self, cast: &Cast) -> Vec<Part<'a>> {
        let keeps_tests = !cast.replaces(Wall) && !cast.replaces(Body);
        let open = |part: &Part<'a>| match keeps_tests && !part.guarded.is_empty() {
            true => [vec![Part { steps: vec![Wall, Body], ..part.clone() }], part.guarded.clone()],
            false => [vec![part.clone()], Vec::new()],
        };
        self.parts.iter().flat_map(open).flatten().collect()
    }

    /// `exit` ends the game, and `turn` ends the round. None if a statement that must go also takes
    /// a step that is kept.
    pub fn rewritten(
        &self,
        cast: &Cast,
        forms: &Forms,
        exit: &str,
        mut turn: Option<String>,
    ) -> Option<Vec<Splice>> {
        let parts = self.opened(cast);
        let (first, last) = (parts.first()?, parts.len() - 1);
        // The code that follows each statement, or takes its place.
        let (mut codes, mut at) = (vec![Vec::new(); parts.len()], 0);
        let mut splices = Vec::new();
        for step in STEPS {
            let takes_it = |part: &Part| part.steps.contains(&step);
            match (step, cast.replaces(step)) {
                (Turn, _) => codes[last].extend(turn.take()),
                (_, false) if parts.iter().any(|it| takes_it(it) && goes(it, cast)) => return None,
                (Count, false) => {}
                (_, false) => at = at.max(parts.iter().rposition(takes_it).unwrap_or(0)),
                (Count, true) if goes(first, cast) => codes[0].push(forms.of(cast, step, exit)?),
                (Count, true) => {
                    splices.push(first.statement.put_before(&forms.of(cast, step, exit)?))
                }
                (_, true) => {
                    at = at.max(parts.iter().position(takes_it).unwrap_or(0));
                    codes[at].extend(Some(forms.of(cast, step, exit)?).filter(|it| !it.is_empty()));
                }
            }
        }
        for (part, code) in parts.iter().zip(codes) {
            splices.extend(match (goes(part, cast), &*code.join("\n")) {
                (false, "") => None,
                (false, code) => Some(part.statement.put_after(code)),
                (true, "") => Some(part.statement.whole_removal()),
                (true, code) if is_same(code, part.statement.text()) => None,
                (true, code) => Some(part.statement.replace_whole(code)),
            });
        }
        Some(splices)
    }
}

fn goes(part: &Part, cast: &Cast) -> bool {
    part.steps.iter().any(|&step| cast.replaces(step))
}

/// Whether a form says what the learner's statement does, but for spaces and braces.
fn is_same(form: &str, own: &str) -> bool {
    let bare = |code: &str| squeezed(code).replace(['{', '}'], "");
    // With more lines, the braces or the indentation may say what belongs to what.
    form.lines().count() <= 3 && bare(form) == bare(own)
}

#[test]
fn a_test_without_its_braces_is_the_same_test() {
    let form = "if (board[r][c] == 1) {\n\tbreak;\n}";
    assert!(is_same(form, "if(board[r][c]==1)\n    break;"));
    assert!(!is_same(form, "if(board[r][c]==2)\n    break;"));
}
