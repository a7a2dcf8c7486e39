//! Takes out the code that a patch has made needless. It is found by playing without it, so its kind
//! does not matter. Code that never had a say in the learner's game is theirs to keep.
//!
//! ```text
//! nx = x + dx[way]        goes
//! while True:
//!     nx = x + dx[way]    new
//! ```

use super::patch::is_blank;
use super::trials::Trials;
use super::{Edit, Patch, Rank, Why, least};
use crate::syntax::{Node, Splice, Tree, squeezed};

/// One edit of so many new lines, which the variables called for, is not worth a copy for each statement,
/// unless its line already stands in another place.
const FEW_LINES: usize = 2;

/// Takes out a statement with all that it holds, a test, or one term of a test.
struct Cut {
    /// What goes. It is known by this both before and after the patch.
    code: String,
    /// Where it stands in the learner's text, if it was left in place. This tells twins apart.
    origin: Option<usize>,
    splice: Splice,
    /// For a term, the id of its statement.
    term_of: Option<usize>,
    /// Whether it keeps a count, or sets a variable as it leaves a loop. A new step takes such lines
    /// over unasked.
    is_taken_over: bool,
    /// Whether it leaves an empty branch before an `else`, which reads worse than a needless line.
    empties_branch: bool,
}

/// `patch` has passed `games`. None if it leaves nothing over.
pub fn removed(trials: &mut Trials, patch: &Patch, games: &[usize]) -> Option<Patch> {
    let new_lines = patch.new_lines(&trials.source.original);
    let is_plain = patch.rank == Rank::Sure
        && patch.optional_parts().len() <= 1
        && new_lines <= FEW_LINES
        && !patch.repeats_line(&trials.source.original);
    let is_by_trial = patch.is_blind() || patch.has(|why| matches!(why, Why::Slip { .. }));
    (is_by_trial || !is_plain && new_lines > 0).then_some(())?;

    let before = patch.keeping(Why::leads_to_game);
    let (mut old, mut cuts) = (all_cuts(trials, &before)?, all_cuts(trials, patch)?);
    let written = cuts.iter().filter(|cut| cut.origin.is_none());
    let written = Vec::from_iter(written.map(|cut| cut.code.clone()));
    // A step stays whole as it was written, though a last leg could do without some of the rules.
    let is_of_step = |why: &Why| why.writes_whole_steps() || *why == Why::MarkedEarly;
    let is_in_new_step = |cut: &Cut| patch.has_written(&cut.splice.range, is_of_step);
    cuts.retain(|cut| !cut.empties_branch && (cut.is_taken_over || !is_in_new_step(cut)));
    let mut passes = trials.pass(&copies(trials, patch, &cuts), &trials.ladder.clone()).into_iter();
    cuts.retain(|_| passes.next() == Some(true));
    // A test of which several terms can go is needless as a whole. Half of it would make no sense.
    let tests = Vec::from_iter(cuts.iter().filter_map(|cut| cut.term_of));
    cuts.retain(|cut| tests.iter().filter(|&&test| Some(test) == cut.term_of).count() <= 1);

    // A line that the patch writes elsewhere had strayed, even if it did no harm there.
    old.retain(|cut| cut.is_among(&cuts) && !written.contains(&cut.code));
    let never_mattered = without_a_say(trials, &before, old);
    // Such code stays whole, or an `if` that can go might only lose its test.
    let is_theirs = |cut: &mut Cut| cut.is_among(&never_mattered) && !is_in_new_step(cut);
    let theirs = Vec::from_iter(cuts.extract_if(.., is_theirs));
    cuts.retain(|cut| theirs.iter().all(|it| !it.takes_along(cut)));
    let tidy = with_all_that_hold(trials, patch, cuts, games)?;

    // If an edit only took the say from that code, then the code was the fault.
    let least = least::needed(trials, tidy.clone(), games);
    Some(if least.parts() == tidy.parts() { tidy } else { least.blaming_leftovers() })
}

impl Cut {
    fn new(code: &str, splice: Splice) -> Self {
        let (code, origin, term_of) = (squeezed(code), None, None);
        Self { code, origin, splice, term_of, is_taken_over: false, empties_branch: false }
    }

    fn takes_along(&self, other: &Self) -> bool {
        let (own, its) = (&self.splice.range, &other.splice.range);
        is_blank(&self.splice.text) && own.start <= its.start && its.end <= own.end
    }

    fn is_among(&self, others: &[Self]) -> bool {
        others.iter().any(|other| {
            other.code == self.code
                && self.origin.zip(other.origin).is_none_or(|(own, its)| own == its)
        })
    }
}

/// Those of `cuts` that change no answer, be it right or wrong.
fn without_a_say(trials: &mut Trials, patch: &Patch, mut cuts: Vec<Cut>) -> Vec<Cut> {
    if !cuts.is_empty() {
        let all = [vec![patch.clone()], copies(trials, patch, &cuts)].concat();
        let mut behaviours = trials.behaviours(&all).into_iter();
        let own = behaviours.next();
        cuts.retain(|_| behaviours.next() == own);
    }
    cuts
}

/// Of two statements that do the same, either can go, but not both. None if no cut holds.
fn with_all_that_hold(
    trials: &mut Trials,
    patch: &Patch,
    cuts: Vec<Cut>,
    games: &[usize],
) -> Option<Patch> {
    let (text, mut made) = (trials.text(patch), Vec::<Splice>::new());
    // A test that keeps an index within its array is never needless. But where the learner's own code
    // gets away with a stray index, checks would fail every copy.
    let checked_bounds = std::mem::replace(&mut trials.checks_bounds, true);
    if !checked_bounds && !cuts.is_empty() && trials.dialect.leaves_rubbish() {
        trials.checks_bounds = trials.pass(std::slice::from_ref(patch), games) == [true];
    }
    for Cut { splice, .. } in cuts {
        if made.iter().all(|other| !other.overlaps(&splice)) {
            made.push(splice);
            if trials.pass(&[cut(patch, &text, &made)], games) != [true] {
                made.pop();
            }
        }
    }
    trials.checks_bounds = checked_bounds;
    (!made.is_empty()).then(|| cut(patch, &text, &made).with_leftovers_told())
}

fn copies(trials: &Trials, patch: &Patch, cuts: &[Cut]) -> Vec<Patch> {
    let text = trials.text(patch);
    cuts.iter().map(|it| cut(patch, &text, std::slice::from_ref(&it.splice))).collect()
}

fn cut(patch: &Patch, text: &str, splices: &[Splice]) -> Patch {
    let edit =
        |it: &Splice| Edit { why: Why::LeftOver, splices: vec![it.clone()], rank: Rank::Sure };
    patch.then(text, &Vec::from_iter(splices.iter().map(edit)))
}

/// A cut comes before the smaller ones within it.
fn all_cuts(trials: &Trials, patch: &Patch) -> Option<Vec<Cut>> {
    let tree = Tree::study(&trials.text(patch), trials.source.language)?;
    // A function that nothing calls is kept or dropped whole.
    let uncalled = Vec::from_iter(tree.unmentioned_functions());
    let in_use = tree.nodes().filter(|&node| !uncalled.iter().any(|it| it.contains(node)));
    let cuts_of = |node| {
        let cuts = [compound, guard, loop_test, statement, term].map(|cut| cut(node));
        cuts.into_iter().flatten().map(move |cut| Cut { origin: patch.origin(node.start()), ..cut })
    };
    Some(in_use.flat_map(cuts_of).collect())
}

/// A loop or an `if`, which is known by its header.
fn compound(node: Node) -> Option<Cut> {
    (node.is_if() || node.is_loop()).then_some(())?;
    let body = node.field("body").or(node.field("consequence"))?;
    Some(Cut::new(&node.tree.text[node.start()..body.start()], node.removal()))
}

/// An `if` goes with its only statement.
fn statement(node: Node) -> Option<Cut> {
    // A loop may now never get to the `return` behind it, so that is known by the loop's test too.
    if node.kind() == "return_statement" && !node.function()?.is_main() {
        let leg = node.siblings().into_iter().rfind(|it| it.is_loop() && it.id < node.id)?;
        let test = leg.condition().map_or("", Node::text);
        return Some(Cut::new(&format!("{test} {node}"), node.removal()));
    }
    (node.is_simple() && !node.is_declaration()).then_some(())?;
    let owner = node.ancestors().find(|it| it.is_statement());
    let owner = owner.filter(|it| it.is_if() && node.siblings().len() == 1);
    let otherwise = owner.and_then(|it| it.field("alternative")).map(Node::statements);
    let (splice, empties_branch) = match (owner, otherwise.as_deref()) {
        (Some(owner), None) => (owner.removal(), false),
        (Some(owner), Some([kept])) if kept.is_simple() && *kept != node => {
            (owner.replace(kept.text()), false)
        }
        (Some(owner), _) => (node.removal(), owner.field("consequence")?.contains(node)),
        (None, _) => (node.removal(), false),
    };
    let ends =
        node.siblings().last().is_some_and(|it| it.is_jump() && !it.is(&["continue_statement"]));
    let sets = node.loop_around().is_some() && node.has(|it| it.is_name() && it.is_assigned());
    let is_taken_over = sets && (ends || node.variables().count() == 1);
    Some(Cut { is_taken_over, empties_branch, ..Cut::new(node.text(), splice) })
}

/// An `if` gives way to what it does.
fn guard(node: Node) -> Option<Cut> {
    let branch = node.field("consequence").filter(|_| node.is_if_without_else())?.statements();
    branch.last().filter(|last| !last.is_jump())?;
    // A comment behind the `if` stays where it is.
    let line =
        |it: &Node| if it.end() < node.end() { it.lifted() } else { it.at_margin(it.text()) };
    let inside = Vec::from_iter(branch.iter().map(line)).join("\n");
    Some(Cut::new(node.condition()?.text(), node.replace(&inside)))
}

/// A `while` becomes endless, where what it holds now ends it. A last leg behind it would be dead.
fn loop_test(node: Node) -> Option<Cut> {
    let is_later_loop = |it: &Node| it.is_loop() && it.id > node.id;
    (node.is_loop() && !node.siblings().iter().any(is_later_loop)).then_some(())?;
    let test = node
        .condition()
        .filter(|it| node.kind() == "while_statement" && it.variables().next().is_some())?;
    Some(Cut::new(test.text(), Splice::of(test, node.tree.dialect.words().truth)))
}

/// One side of an `and` or an `or`.
fn term(node: Node) -> Option<Cut> {
    let whole = node.parent().filter(|_| !node.is_token() && node.terms() == [node])?;
    let both = whole.binary().filter(|it| it.joins())?;
    let kept = if node == both.left { both.right } else { both.left };
    let term_of = node.statement().map(|it| it.id);
    Some(Cut { term_of, ..Cut::new(node.text(), Splice::of(whole, kept)) })
}

#[test]
fn a_statement_a_test_and_a_term_can_each_be_cut() {
    let (first, leaving) =
        ("if a and b:\n    f()\n    g()  # last\n", "    if c:\n        break\n");
    let round = format!("while d:\n{leaving}    print(d)\n");
    let text = &format!("d = 1\n{first}{round}");
    let tree = Tree::parse(text, crate::program::Language::Python).unwrap();
    let results = |cut: fn(Node) -> Option<Cut>| {
        Vec::from_iter(tree.nodes().filter_map(cut).map(|it| Splice::apply(text, &[it.splice])))
    };
    let without = |code| text.replace(code, "");
    assert_eq!(results(compound), [first, &round, leaving].map(without));
    assert_eq!(results(guard), [text.replace(first, "f()\ng()  # last\n")]);
    assert_eq!(results(loop_test), [text.replace("while d", "while True")]);
    let simple = ["d = 1\n", "    f()\n", "    g()  # last\n", "    print(d)\n"];
    assert_eq!(results(statement), simple.map(without));
    assert_eq!(results(term), ["b", "a"].map(|kept| text.replace("a and b", kept)));
}

#[test]
fn a_cut_knows_that_it_empties_a_branch_before_a_longer_else() {
    let text = "if a:\n    f()\nelse:\n    g()\n    h()\n";
    let tree = Tree::parse(text, crate::program::Language::Python).unwrap();
    let empties = tree.nodes().filter_map(statement).map(|it| it.empties_branch);
    assert_eq!(Vec::from_iter(empties), [true, false, false]);
}
