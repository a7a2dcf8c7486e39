//! Makes a failing input smaller, only through valid inputs that get the same verdict and need no
//! later rule.

use std::convert::Infallible;

use super::lab::Lab;
use super::reductions::REDUCTIONS;
use super::{Trial, Verdict};
use crate::generate::pool;
use crate::mistakes::Model;
use crate::program::Trouble;
use crate::puzzle::Puzzle;
use crate::rule::Rule;

const MOST_RUNS: usize = 100;
/// Reducing from several starts gets past the dead ends of one.
const STARTS: usize = 12;

/// Smaller is better. First of all an input should fit on a scrap of paper.
pub fn bulk(puzzle: &Puzzle) -> impl Ord + use<> {
    let lines = 3 + puzzle.apples().len() + puzzle.turns().len();
    let seconds: u64 = puzzle.turns().iter().map(|turn| turn.second()).sum();
    let spread: u64 = puzzle.apples().iter().map(|apple| apple.row + apple.column).sum();
    (puzzle.size() > 5 || lines > 12, lines, puzzle.size(), seconds, spread)
}

/// The smallest `wanted` run of the earliest rule that has one. A `model` that predicts such runs
/// does the shrinking at no cost in runs.
pub fn smallest(
    lab: &mut Lab,
    wanted: fn(&Trial) -> bool,
    model: Option<&Model>,
) -> Result<Option<Trial>, Trouble> {
    let best = |lab: &Lab| {
        let found = lab.trials().iter().filter(|trial| wanted(trial));
        // A small game that never ends tells the most. A large one may only be slow.
        let is_less_telling = |trial: &Trial| trial.is_cut_off() == (trial.rule == Rule::Limits);
        found.min_by_key(|trial| (trial.rule, is_less_telling(trial), bulk(&trial.puzzle))).cloned()
    };
    let Some(first) = best(lab) else { return Ok(None) };
    let is_alike = |trial: &Trial| wanted(trial) && trial.verdict == first.verdict;
    lab.set_budget(MOST_RUNS);

    let hint = model.and_then(|model| predicted(model, &first, lab));
    if let Some(hint) = hint
        && lab.ask(&hint)?.is_some_and(is_alike)
    {
        return Ok(best(lab));
    }
    reduce(first.puzzle.clone(), first.rule, |puzzle| {
        Ok::<_, Trouble>(lab.ask(puzzle)?.is_some_and(is_alike))
    })?;
    Ok(best(lab))
}

/// The smallest input on which `model` fails as the program did in `like`.
fn predicted(model: &Model, like: &Trial, lab: &Lab) -> Option<Puzzle> {
    let fails = |puzzle: &Puzzle| {
        model.predict(puzzle).is_some_and(|behaviour| {
            Verdict::of(behaviour, crate::solve(puzzle).second) == like.verdict
        })
    };
    if !fails(&like.puzzle) {
        return None;
    }
    let tried = lab.trials().iter().map(|trial| (trial.rule, &trial.puzzle));
    let games = tried.chain(pool().iter().map(|(rule, game)| (*rule, game)));
    let mut starts: Vec<&Puzzle> = games
        .filter(|&(rule, game)| rule <= like.rule && fails(game))
        .map(|(_, game)| game)
        .collect();
    starts.sort_by_cached_key(|start| bulk(start));
    starts.truncate(if like.rule == Rule::Limits { 2 } else { STARTS });
    let reduced = starts.into_iter().map(|start| {
        let Ok(reduced) =
            reduce(start.clone(), like.rule, |puzzle| Ok::<_, Infallible>(fails(puzzle)));
        reduced
    });
    reduced.min_by_key(|puzzle| (Rule::of(puzzle), bulk(puzzle)))
}

fn reduce<E>(
    mut best: Puzzle,
    last: Rule,
    mut fails: impl FnMut(&Puzzle) -> Result<bool, E>,
) -> Result<Puzzle, E> {
    let mut barren = 0;
    for reduction in REDUCTIONS.iter().cycle() {
        barren += 1;
        'again: loop {
            for candidate in reduction(&best) {
                if bulk(&candidate) < bulk(&best)
                    && Rule::of(&candidate) <= last
                    && fails(&candidate)?
                {
                    (best, barren) = (candidate, 1);
                    continue 'again;
                }
            }
            break;
        }
        if barren == REDUCTIONS.len() {
            break;
        }
    }
    Ok(best)
}
