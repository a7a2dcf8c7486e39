//! What a fix must survive before it is shown.

use std::collections::BTreeSet;

use super::Why;
use super::patch::{Edit, Patch};
use super::trials::{Game, Trials};
use crate::generate;
use crate::observe::observe;
use crate::program::checks::RemarkKind;
use crate::program::{Batch, Program, Run, Source, Start};
use crate::puzzle::Puzzle;
use crate::syntax::{Node, Tree};

/// How many games a fix must pass that had no part in finding it.
pub const FURTHER_GAMES: usize = 400;
const FURTHER_SEED: u64 = 0x5eed_f1f0;
/// How many games are run once more in processes of their own, and under the sanitizers.
const FRESH_GAMES: usize = 4;
const CHECKED_GAMES: usize = 24;

pub struct Proof {
    pub patch: Patch,
    pub mended: Source,
}

pub enum Outcome {
    Holds(Proof),
    /// With the game that it lost, which is now one of the trials' own.
    Fails(usize, Run),
    /// It does not build, it passes by luck, or two of its faults cancel.
    Unsound,
}

pub struct Prover {
    /// Each proof takes new ones, since the search learns from those that fail.
    further: Box<dyn Iterator<Item = Puzzle>>,
    /// Small games that the learner's own program plays right.
    passing: Vec<Puzzle>,
}

impl Prover {
    pub fn new(suite: &[Puzzle], passing: &[Puzzle]) -> Self {
        let suite = suite.to_vec();
        let further = generate::suite(FURTHER_SEED).filter(move |game| !suite.contains(game));
        Self {
            further: Box::new(further),
            passing: passing.iter().take(CHECKED_GAMES).cloned().collect(),
        }
    }

    /// Proves the least part of `patch` that is a fix. Its copy has passed the small games.
    pub fn prove(&mut self, trials: &mut Trials, patch: &Patch) -> Outcome {
        let (original, games) = (&trials.source.original, trials.all());
        // In C and C++ it must be right both unoptimised among other copies, and optimised alone.
        let may_be_lucky =
            Tree::parse("", trials.source.language).is_some_and(|it| it.dialect.leaves_rubbish());
        if may_be_lucky || patch.parts().len() > 1 {
            let runs = trials.runs(&[patch.apply(original)], &games, |_| true).remove(0);
            match (trials.failed(&games, &runs).first(), runs.last()) {
                (Some(&game), Some(run)) => return Outcome::Fails(game, run.clone()),
                (_, None) => return Outcome::Unsound,
                _ => {}
            }
        }
        let least = least(trials, patch.clone(), &games);
        let tidy = tidied(trials, &least)
            .filter(|it| trials.pass(&[it.apply(original)], &trials.ladder()) == [true]);
        self.confirm(trials, tidy.unwrap_or(least)).unwrap_or(Outcome::Unsound)
    }

    /// Builds the very file that would be saved, as the judge would build it.
    fn confirm(&mut self, trials: &mut Trials, patch: Patch) -> Option<Outcome> {
        let (source, subject) = (trials.source, trials.subject);
        let text = patch.apply(&source.original);
        if patch.is_blind && cancels(trials, &text) {
            return None;
        }
        let mended = Source::new(&source.name, source.language, &source.encode(&text)?);
        let program = subject.program.rebuilt(mended.clone())?;

        let known = trials.games.iter().map(|game| game.puzzle.clone());
        let further = self.further.by_ref().filter(|puzzle| *puzzle != trials.games[0].puzzle);
        let mut games = Vec::from_iter(known.chain(further.take(FURTHER_GAMES)).map(Game::new));
        for (start, count) in [(Start::Fresh, FRESH_GAMES), (Start::Warm, games.len())] {
            trials.charge(trials.prices.proof / 2);
            let batch = Batch {
                inputs: &inputs(games[..count].iter().map(|game| &game.puzzle)),
                start,
                with_files: subject.with_files,
                patience: None,
                stops: &|index, run| !games[index].is_won_by(run),
            };
            let mut runs = program.run(&batch).ok()?;
            if let Some(lost) = games.iter().zip(&runs).position(|(game, run)| !game.is_won_by(run))
            {
                trials.games.push(games.swap_remove(lost));
                return Some(Outcome::Fails(trials.games.len() - 1, runs.swap_remove(lost)));
            }
            (runs.len() == count).then_some(())?;
        }
        (!self.is_lucky(trials, &*program, &mended))
            .then_some(Outcome::Holds(Proof { patch, mended }))
    }

    /// Whether the sanitizers object to a line of the mended program. They may only object to an
    /// unchanged line that the learner's program gets away with too, in games that it plays right.
    fn is_lucky(&self, trials: &Trials, program: &dyn Program, mended: &Source) -> bool {
        let (subject, all) = (trials.subject, trials.all());
        let spread = all.iter().rev().step_by(all.len().div_ceil(CHECKED_GAMES));
        let games = inputs([&0].into_iter().chain(spread).map(|&game| &trials.games[game].puzzle));
        let faults =
            |program: &dyn Program, source: &Source, inputs: &[String]| -> BTreeSet<String> {
                let remarks = program.remarks(inputs, subject.with_files).into_iter();
                let seen = remarks.filter(|remark| remark.kind != RemarkKind::Warning);
                seen.map(|remark| source.line(remark.line).unwrap_or_default().trim().into())
                    .collect()
            };
        let now = faults(program, mended, &games);
        let own = || {
            subject
                .source()
                .map(|source| faults(subject.program, source, &inputs(self.passing.iter())))
        };
        !now.is_empty() && !own().is_some_and(|own| now.is_subset(&own))
    }
}

/// `patch` less every part that it passes `games` without. Of a few, any two may cancel.
pub fn least(trials: &mut Trials, mut patch: Patch, games: &[usize]) -> Patch {
    // The longest game first: a copy that draws its board is slow in many before it fails one.
    let ladder = Vec::from_iter(trials.ladder().into_iter().filter(|it| games.contains(it)));
    let mut games = games.to_vec();
    games.rotate_right(1);
    loop {
        let parts = patch.parts();
        let few = if parts.len() <= 5 { &parts[..] } else { &[] };
        let pairs = few
            .iter()
            .enumerate()
            .flat_map(|(at, &one)| few[..at].iter().map(move |&other| vec![one, other]));
        let dropped = Vec::from_iter(
            parts.iter().map(|&one| vec![one]).chain(pairs).filter(|it| it.len() < parts.len()),
        );
        let texts = Vec::from_iter(
            dropped.iter().map(|it| patch.without(it).apply(&trials.source.original)),
        );
        let passes = trials.pass(&texts, &ladder);
        let mut spare = Vec::from_iter(
            dropped.into_iter().zip(passes).filter_map(|(it, passes)| passes.then_some(it)),
        );
        // All that can go alone can mostly go together.
        let together = Vec::from_iter(spare.iter().filter(|it| it.len() == 1).flatten().copied());
        spare.sort_by_key(|it| usize::MAX - it.len());
        spare
            .splice(0..0, (1 < together.len() && together.len() < parts.len()).then_some(together));
        let holds = |smaller: &Patch| {
            trials.pass(&[smaller.apply(&trials.source.original)], &games) == [true]
        };
        match spare.iter().map(|it| patch.without(it)).find(holds) {
            Some(smaller) => patch = smaller,
            None => return patch,
        }
    }
}

/// `patch`, and the removal of what only sets variables that it has left unread.
fn tidied(trials: &Trials, patch: &Patch) -> Option<Patch> {
    let (original, language) = (&trials.source.original, trials.source.language);
    let text = patch.apply(original);
    let (before, after) = (Tree::study(original, language)?, Tree::study(&text, language)?);
    let is_read =
        |name: Node| !name.is_assigned() && name.variable().is_some_and(|it| it.name != name);
    let was_read = |key: &str| {
        before.variables().filter(|it| it.key() == key).any(|it| it.uses().any(is_read))
    };
    let unread = Vec::from_iter(
        after.variables().filter(|it| !it.uses().any(is_read) && was_read(&it.key())),
    );
    let only_sets = |statement: &Node| {
        let mut names = statement.subtree().filter(|it| {
            it.is_assigned() || it.variable().is_some_and(|variable| variable.name == *it)
        });
        statement.is_simple()
            && statement.subtree().all(|it| it.call().is_none())
            && names.all(|it| it.variable().is_some_and(|it| unread.contains(&it)))
    };
    let removal = |name: Node| {
        let statement = name.statement()?;
        // One of several in a declaration goes with the comma before it.
        let declarator = name
            .outwards()
            .find(|it| it.parent() == Some(statement))
            .filter(|_| statement.is_declaration());
        let previous = declarator.and_then(|it| {
            statement
                .children()
                .into_iter()
                .rfind(|other| other.id < it.id && other.fills(&["declarator"]))
        });
        let part = previous
            .zip(declarator)
            .map(|(previous, it)| crate::syntax::Splice::over(previous.end()..it.end(), ""));
        Some(statement).filter(only_sets).map(Node::removal).or(part)
    };
    let mut splices = Vec::from_iter(unread.iter().flat_map(|it| it.uses()).filter_map(removal));
    splices.sort_by_key(|it| it.range.start);
    splices.dedup();
    let names = Vec::from_iter(unread.iter().map(|it| it.name.text())).join(", ");
    (!splices.is_empty())
        .then(|| patch.then(&text, &[Edit { why: Why::Unused(names), splices, is_blind: false }]))
}

/// Whether the answers are right though the snake in its variables is not.
fn cancels(trials: &mut Trials, text: &str) -> bool {
    trials.charge(trials.prices.observation);
    let seen = observe(trials.subject, text, &generate::parse(generate::SAMPLES[2]));
    seen.is_some_and(|seen| {
        let has_twice =
            |cells: &Vec<_>| cells.iter().enumerate().any(|(at, cell)| cells[..at].contains(cell));
        let starts_long = seen.game.seconds[0].bodies.iter().flatten().any(has_twice);
        starts_long
            || seen.parting().is_some() && seen.roles.bodies.first().is_none_or(|it| it.is_proven)
    })
}

fn inputs<'a>(puzzles: impl Iterator<Item = &'a Puzzle>) -> Vec<String> {
    puzzles.map(Puzzle::to_string).collect()
}
