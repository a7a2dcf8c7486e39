//! Tells a table that is too small: the program fails only where a figure is at its top, and the
//! same game with that figure lower passes.

use super::search::allows;
use crate::judge::reductions::{contest_puzzle, crop_board};
use crate::judge::{Lab, Trial};
use crate::mistakes::Model;
use crate::program::Trouble;
use crate::puzzle::{Figure, Puzzle, Turn};

/// A table of 100, or of 99 by a second slip.
const TOP: u64 = 99;
/// Every longer game is on the largest board, so its failure says nothing of N.
const SHORT_GAME: u64 = 1000;
const LONGEST_GAMES: u64 = 9999;

/// `misfits` are the runs that `model` does not explain.
pub fn explains(lab: &mut Lab, model: &Model, misfits: &[Trial]) -> Result<bool, Trouble> {
    if misfits.iter().any(Trial::is_cut_off) {
        return Ok(false);
    }
    let mut left: Vec<&Trial> = misfits.iter().collect();
    left.sort_by_key(|trial| trial.answer);
    for figure in [Figure::Second, Figure::Size, Figure::AppleCount, Figure::TurnCount] {
        let mut twins = left
            .iter()
            .filter(|trial| is_at_top(trial, figure))
            .filter_map(|trial| lowered(trial, figure));
        let Some(twin) = twins.next() else { continue };
        let mut is_explained = |game: &Puzzle| {
            Ok::<_, Trouble>(lab.ask(game)?.is_some_and(|trial| allows(model, trial)))
        };
        let mut is_the_cause = is_explained(&twin)?;
        if figure == Figure::Size {
            for game in long_last_legs() {
                is_the_cause = is_the_cause && is_explained(&game)?;
            }
        }
        if is_the_cause {
            left.retain(|trial| !is_at_top(trial, figure));
        }
    }
    // A table that is indexed by the second is overrun only in the very longest games.
    Ok(left.iter().all(|trial| trial.crashes() && trial.answer >= LONGEST_GAMES))
}

fn is_at_top(trial: &Trial, figure: Figure) -> bool {
    let puzzle = &trial.puzzle;
    match figure {
        Figure::Size => puzzle.size() >= TOP,
        Figure::AppleCount => puzzle.apples().len() as u64 >= TOP,
        Figure::TurnCount => puzzle.turns().len() as u64 >= TOP,
        Figure::Second => {
            puzzle.turns().last().map_or(0, |turn| turn.second()).max(trial.answer) > TOP
        }
    }
}

/// A smaller board also makes a shorter game, which a bound on the time would let pass as well.
/// One of these lasts long on a board below the top, whichever letter the program takes for right.
fn long_last_legs() -> [Puzzle; 2] {
    ["98 0 1 90 D", "98 0 1 90 L"].map(crate::generate::parse)
}

/// Much the same game, with `figure` below its top.
fn lowered(trial: &Trial, figure: Figure) -> Option<Puzzle> {
    let (size, apples, turns) = (trial.puzzle.size(), trial.puzzle.apples(), trial.puzzle.turns());
    let below = TOP as usize - 1;
    match figure {
        _ if trial.answer > SHORT_GAME => None,
        Figure::Size => crop_board(&trial.puzzle)
            .into_iter()
            .filter(|cropped| cropped.size() < TOP)
            .max_by_key(Puzzle::size),
        Figure::AppleCount => contest_puzzle(size, &apples[..below], turns),
        Figure::TurnCount => contest_puzzle(size, apples, &turns[..below]),
        Figure::Second => {
            let (last, earlier) =
                turns.split_last().filter(|(last, _)| last.second() > trial.answer + 2)?;
            contest_puzzle(
                size,
                apples,
                &[earlier, &[Turn::new(trial.answer + 2, last.side())]].concat(),
            )
        }
    }
}
