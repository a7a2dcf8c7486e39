//! Makes a patch as small as it can be.

use super::trials::{SHOWN, Trials};
use super::{Edit, Patch, Rank, Scene, Why, steps};
use crate::rule::Rule;
use crate::syntax::{Node, Tree};

/// `patch` less every part that it passes `games` without. Of a few, any two may cancel.
pub fn needed(trials: &mut Trials, mut patch: Patch, games: &[usize]) -> Patch {
    let mut parts = patch.optional_parts();
    // Of two that do the same, the new line goes and the mended one stays.
    parts.sort_by_key(|&part| !patch.ranges(part).all(|range| range.is_empty()));
    let few = if parts.len() <= 5 { &parts[..] } else { &[] };
    let pairs =
        (0..few.len()).flat_map(|at| few[..at].iter().map(move |&other| vec![few[at], other]));
    let mut spare = Vec::from_iter(pairs.chain(parts.iter().map(|&one| vec![one])));
    let whole = patch.parts().len();
    spare.retain(|dropped| dropped.len() < whole);
    let rungs = trials.ladder.iter().copied().filter(|&game| game != SHOWN);
    let ladder = Vec::from_iter([SHOWN].into_iter().chain(rungs).filter(|it| games.contains(it)));
    let smaller = Vec::from_iter(spare.iter().map(|dropped| patch.without(dropped)));
    let results = trials.play(&smaller, &ladder, |_| true);
    let lost = |dropped: &[usize]| Some(&results[spare.iter().position(|it| it == dropped)?]);
    let is_for_shown = |&part: &usize| {
        lost(&[part]).is_none_or(|lost| lost.as_ref().is_some_and(|it| it.games.contains(&SHOWN)))
    };
    patch.for_shown_game = parts.iter().copied().filter(is_for_shown).collect();
    let mut passes = results.into_iter().map(|lost| lost.is_some_and(|it| it.games.is_empty()));
    spare.retain(|_| passes.next() == Some(true));

    // All that can go alone can mostly go together.
    let together = Vec::from_iter(spare.iter().filter(|it| it.len() == 1).flatten().copied());
    spare.splice(0..0, (3..parts.len()).contains(&together.len()).then_some(together));
    // The longest game first: a copy that draws its board is slow in many before it fails one.
    let mut longest_first = games.to_vec();
    longest_first.rotate_right(1);
    let holds =
        |smaller: &Patch| trials.pass(std::slice::from_ref(smaller), &longest_first) == [true];
    match spare.iter().map(|dropped| patch.without(dropped)).find(holds) {
        Some(smaller) => needed(trials, smaller, games),
        None => patch,
    }
}

/// `patch` without a turn that stood in for the last leg, which it now has. None if that turn is
/// still needed.
pub fn without_made_up_turn(trials: &mut Trials, patch: Patch, games: &[usize]) -> Option<Patch> {
    let has_leg =
        patch.has(|why| matches!(why, Why::LastLeg | Why::Anew { has_last_leg: true, .. }));
    let Some(seen) = has_leg.then(|| trials.observe(&patch, None)).flatten() else {
        return Some(patch);
    };
    let Some((why, splices)) = steps::made_up_turn(&Scene::new(&seen, &[], Rule::ALL[0])) else {
        return Some(patch);
    };
    let edit = Edit { why, splices, rank: Rank::Sure };
    let smaller = patch.then(&seen.tree.text, &[edit]);
    (trials.pass(std::slice::from_ref(&smaller), games) == [true]).then_some(smaller)
}

/// `patch` without the old lines that its new ones only write over. Where a blind edit has made one
/// line write over another, both stay to give it away.
pub fn without_overwritten(trials: &mut Trials, mut patch: Patch, games: &[usize]) -> Patch {
    let is_inserted = |&part: &usize| patch.ranges(part).all(|it| it.is_empty());
    if patch.is_blind() && !patch.parts().iter().any(is_inserted) {
        return patch;
    }
    let original = &trials.source.original;
    let Some(tree) = Tree::study(&trials.text(&patch), trials.source.language) else {
        return patch;
    };
    let cell = |statement: Node| {
        // A bare `grid[0][0];` was meant to be written to.
        let whole = *statement.children().first().filter(|_| statement.is_simple())?;
        let cell = whole.setting().map_or(whole, |(cell, _)| cell);
        cell.cell().map(|_| tree.node(cell.id))
    };
    let is_new = |it: &Node| {
        patch.has_written(&it.range(), |_| true)
            && tree.text.matches(it.text()).count() > original.matches(it.text()).count()
    };
    let writes = Vec::from_iter(tree.nodes().filter_map(|it| Some((it, cell(it)?))));
    let is_covered = |&&(old, cell): &&(Node, Node)| {
        // Before the game, the start cell may be given by the head's variables.
        let may_be_start = old.loop_around().is_none() && cell.variables().count() == 3;
        let grid = |it: Node| it.leading_name().map(|name| name.to_string());
        let is_same = |its: Node| its.reads_as(cell) || may_be_start && grid(its) == grid(cell);
        let mut later = writes.iter().filter(|(new, its)| new.id > old.id && is_same(*its));
        let is_above = |new: &Node| {
            new.function() == old.function() && new.parent().is_some_and(|it| it.contains(old))
        };
        !is_new(&old) && later.any(|(new, _)| is_new(new) && is_above(new))
    };
    // From the end, so that the others keep their places.
    for (old, _) in Vec::from_iter(writes.iter().filter(is_covered).rev()) {
        let edit = Edit { why: Why::WrittenOver, splices: vec![old.removal()], rank: Rank::Sure };
        let smaller = patch.then(&tree.text, &[edit]);
        if trials.pass(std::slice::from_ref(&smaller), games) == [true] {
            patch = smaller;
        }
    }
    patch
}
