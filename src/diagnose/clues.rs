//! Patterns in the runs. Every clue is a fact that was seen, and claims no cause.

use super::plain::constant;
use crate::judge::reductions::{contest_puzzle, crop_board};
use crate::judge::{Lab, Trial};
use crate::mistakes::Mistake;
use crate::program::{Behaviour, Trouble};
use crate::puzzle::{Puzzle, Turn};
use crate::rule::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    NeverPrintsNumber,
    AlwaysPrints(i64),
    AlwaysOffBy(i64),
    /// The input passes with this figure one lower.
    Threshold {
        figure: char,
        fails_at: u64,
    },
    /// The games that fail are just the longest ones.
    Length {
        passes_up_to: u64,
        fails_from: u64,
    },
}

pub fn gather(lab: &mut Lab, shown: &Trial, mistakes: &[Mistake]) -> Result<Vec<Clue>, Trouble> {
    match mistakes.first() {
        Some(Mistake::ArrayTooSmall) => Ok(Vec::from_iter(threshold(lab, &shown.puzzle)?)),
        Some(_) => Ok(Vec::new()),
        None => Ok(Vec::from_iter(pattern(lab.trials()).or_else(|| length(lab.trials(), shown)))),
    }
}

fn pattern(trials: &[Trial]) -> Option<Clue> {
    let offset = |trial: &Trial| match trial.behaviour? {
        Behaviour::Prints(number) => number.checked_sub(trial.answer as i64),
        _ => None,
    };
    match constant(trials) {
        Some(Behaviour::PrintsNoNumber) => Some(Clue::NeverPrintsNumber),
        Some(Behaviour::Prints(number)) => Some(Clue::AlwaysPrints(number)),
        _ => offset(trials.first()?)
            .filter(|&by| trials.iter().all(|trial| offset(trial) == Some(by)))
            .map(Clue::AlwaysOffBy),
    }
}

fn length(trials: &[Trial], shown: &Trial) -> Option<Clue> {
    let lengths =
        |fails| trials.iter().filter(move |trial| trial.fails() == fails).map(|trial| trial.answer);
    let (passes_up_to, fails_from) = (lengths(false).max()?, lengths(true).min()?);
    // A scout that was cut off may only have been slow.
    let is_seen = shown.rule == Rule::Limits && !trials.iter().any(Trial::is_cut_off);
    (is_seen && passes_up_to < fails_from).then_some(Clue::Length { passes_up_to, fails_from })
}

/// The first figure that is at a table's usual size, and with which one lower the input passes.
fn threshold(lab: &mut Lab, puzzle: &Puzzle) -> Result<Option<Clue>, Trouble> {
    const LEAST: u64 = 99;
    let (size, apples, turns) = (puzzle.size(), puzzle.apples(), puzzle.turns());
    let Some((last, earlier)) = turns.split_last() else { return Ok(None) };
    let hastened = [earlier, &[Turn::new(last.second() - 1, last.side())]].concat();
    let is_one_smaller =
        |cropped: &Puzzle| (cropped.size(), cropped.apples().len()) == (size - 1, apples.len());
    let lowered = [
        (
            'K',
            apples.len() as u64,
            apples.split_last().and_then(|(_, fewer)| contest_puzzle(size, fewer, turns)),
        ),
        ('L', turns.len() as u64, contest_puzzle(size, apples, earlier)),
        ('N', size, crop_board(puzzle).into_iter().find(is_one_smaller)),
        ('X', last.second(), contest_puzzle(size, apples, &hastened)),
    ];
    lab.set_budget(lowered.len());
    for (figure, fails_at, lower) in lowered {
        if let Some(lower) = lower.filter(|_| fails_at >= LEAST)
            && lab.ask(&lower)?.is_some_and(|trial| !trial.fails())
        {
            return Ok(Some(Clue::Threshold { figure, fails_at }));
        }
    }
    Ok(None)
}
