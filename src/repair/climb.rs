//! Climbs the checklist: an edit that leaves fewer games failing is kept while the next is sought.
//!
//! ```text
//! the program ──── x >= n to x > n ──── move the turn ──── move the tail
//! fails 38     │   fails 25             fails 4            fails none: to the proof
//!              └── t++ to t += 2
//!                  fails 36: an accident, which will rarely get a turn
//! ```
//!
//! The attempt that gets the next batch of ideas is the one that fails least, has had the fewest
//! ideas tried on it, and got where it is by the least doubtful edits.

use std::collections::VecDeque;

use super::debugging;
use super::ideas::Idea;
use super::patch::{self, Edit};
use super::proof::{Outcome, Proof, Prover};
use super::trials::Trials;

/// Three bugs, of which one may need two edits.
const MOST_IDEAS: usize = 4;
/// How many of a batch's improvements are kept.
const MOST_KEPT: usize = 3;
/// How many copies that pass the ladder go on to the suite at a time.
const MOST_FINALISTS: usize = 4;
/// How many of its failures in the suite an attempt remembers.
const MOST_FAILURES: usize = 3;

#[derive(Clone)]
struct Attempt {
    edits: Vec<Edit>,
    /// The games that it is known to fail, the earliest rule first.
    failed: Vec<usize>,
    /// Indices of the ideas that it is made of, and of those still to try on it.
    used: Vec<usize>,
    waiting: VecDeque<usize>,
    tried: usize,
}

pub struct Climb<'a, 'b> {
    trials: &'b mut Trials<'a>,
    ideas: &'b [Idea],
    ladder: Vec<usize>,
    attempts: Vec<Attempt>,
    prover: Prover,
}

impl<'a, 'b> Climb<'a, 'b> {
    pub fn new(trials: &'b mut Trials<'a>, ideas: &'b [Idea], prover: Prover) -> Self {
        Self { ladder: trials.ladder(), trials, ideas, attempts: Vec::new(), prover }
    }

    pub fn run(mut self) -> Option<Proof> {
        let start = self.start()?;
        let is_only_loud = start.failed.is_empty() && !start.edits.is_empty();
        if is_only_loud && let Outcome::Holds(proof) = self.prover.prove(self.trials, &start.edits)
        {
            return Some(proof);
        }
        // The judge saw it fail, whatever a copy does.
        let failed = if start.failed.is_empty() { vec![0] } else { start.failed };
        self.attempts.push(Attempt { failed, ..start });

        while !self.trials.is_spent() {
            let open = (0..self.attempts.len()).filter(|&at| !self.attempts[at].waiting.is_empty());
            let next = open.min_by_key(|&at| self.distance(&self.attempts[at]))?;
            let (finalists, climbers): (Vec<_>, Vec<_>) =
                self.extend(next).into_iter().partition(|attempt| attempt.failed.is_empty());
            self.keep(climbers);
            for some in finalists.chunks(MOST_FINALISTS) {
                let proof = self.examine(some);
                if proof.is_some() || self.trials.is_spent() {
                    return proof;
                }
            }
        }
        None
    }

    /// The program as it is, less its debugging output. None if a copy of it cannot even be run.
    fn start(&mut self) -> Option<Attempt> {
        let mut runs = self.trials.runs(&[Vec::new()], &self.ladder, |_| false).pop()?;
        runs.first()?;
        let edits = debugging::removals(self.trials, &self.ladder, &runs);
        // What was not reached, after a run that was cut off, counts as failed.
        runs.resize(self.ladder.len(), Default::default());
        let mut failed = self.trials.failed(&self.ladder, &runs);

        if !failed.contains(&0) {
            let alone = std::slice::from_ref(&edits);
            let passes = self.trials.failures(alone, &[0], |_| true) == [Some(Vec::new())];
            // Then its failure was a matter of luck, which a check on its arrays takes away.
            self.trials.checks_bounds = passes && self.trials.syntax.is_typed();
            if self.trials.checks_bounds {
                failed = self.trials.failures(alone, &self.ladder, |_| false).pop()??;
            }
            if !passes && failed.is_empty() {
                failed.push(0);
            }
        }
        let waiting = (0..self.ideas.len()).collect();
        Some(Attempt { edits, failed, used: Vec::new(), waiting, tried: 0 })
    }

    /// How unpromising it is to go on with an attempt.
    fn distance(&self, attempt: &Attempt) -> usize {
        let doubt = |&idea: &usize| self.ideas[idea].doubt;
        let effort = attempt.tried + 2 * self.trials.prices.batch;
        effort
            * (attempt.failed.len() + 2).pow(2)
            * attempt.used.iter().map(doubt).product::<usize>()
    }

    /// Tries its next batch of ideas on an attempt, and returns those that did better.
    fn extend(&mut self, at: usize) -> Vec<Attempt> {
        let (attempt, batch) = (&mut self.attempts[at], self.trials.prices.batch);
        let count = (attempt.tried + batch).min(4 * batch).min(attempt.waiting.len());
        attempt.tried += count;
        let with =
            |idea: usize| Some((idea, patch::combined(&attempt.edits, &self.ideas[idea].edits)?));
        let batch: Vec<usize> = attempt.waiting.iter().take(count).copied().collect();
        let (ideas, copies): (Vec<usize>, Vec<Vec<Edit>>) =
            batch.into_iter().filter_map(with).unzip();
        attempt.waiting.drain(..count);

        let parent = attempt.clone();
        let failures = match self.ladder.contains(&parent.failed[0]) {
            true => self.try_on_ladder(&copies, &parent.failed),
            false => self.try_on_large_game(&copies, parent.failed[0]),
        };
        let tried = ideas.into_iter().zip(copies).zip(failures);
        let better: Vec<_> = tried.filter_map(|(tried, failed)| Some((tried, failed?))).collect();

        // What helped beside an edit may well help after it.
        let helpful: Vec<usize> = better.iter().map(|((idea, _), _)| *idea).collect();
        let others = (0..self.ideas.len()).filter(|idea| !helpful.contains(idea));
        let waiting: VecDeque<usize> = helpful.iter().take(8).copied().chain(others).collect();
        let waiting =
            waiting.into_iter().chain(helpful.iter().skip(8).copied()).collect::<VecDeque<_>>();
        let child = |((idea, edits), failed): ((usize, Vec<Edit>), Vec<usize>)| {
            let used = [&parent.used[..], &[idea]].concat();
            Attempt { edits, failed, used, waiting: waiting.clone(), tried: 0 }
        };
        better.into_iter().map(child).collect()
    }

    /// What each copy fails, if that is less than `failed`. Most copies cost two runs: they fail
    /// the first failed game, and one of a later rule in case that one needs two edits.
    fn try_on_ladder(&mut self, copies: &[Vec<Edit>], failed: &[usize]) -> Vec<Option<Vec<usize>>> {
        let rule = |game: usize| self.trials.games[game].rule;
        let (failed, passed): (Vec<usize>, Vec<usize>) =
            self.ladder.iter().partition(|game| failed.contains(game));
        let later = failed.iter().find(|&&game| rule(game) > rule(failed[0]));
        let targets: Vec<usize> = [failed[0]].into_iter().chain(later.copied()).collect();
        let rest = failed.iter().filter(|game| !targets.contains(game));
        let order: Vec<usize> =
            targets.iter().chain(passed.iter().rev()).chain(rest).copied().collect();

        // Two bugs may cancel in a game, so that mending one loses it.
        let kept = targets.len()..targets.len() + passed.len();
        let gives_up = |lost: &[usize]| {
            lost.iter().filter(|&&place| place < targets.len()).count() == targets.len()
                || lost.iter().filter(|place| kept.contains(place)).count() > 2
                || lost.len() >= failed.len()
        };
        let mut failures = self.trials.failures(copies, &order, gives_up);
        for now in &mut failures {
            now.take_if(|now| now.len() >= failed.len());
            now.iter_mut().for_each(|now| now.sort_by_key(|&game| self.trials.games[game].rule));
        }
        failures
    }

    /// A large game needs much fuel, so only copies that still play small ones right may try it.
    fn try_on_large_game(&mut self, copies: &[Vec<Edit>], game: usize) -> Vec<Option<Vec<usize>>> {
        let hardest: Vec<usize> = self.ladder.iter().rev().step_by(5).copied().collect();
        let mut failures = self.trials.failures(copies, &hardest, |_| true);
        let is_clean = |failed: &Option<Vec<usize>>| failed.as_ref().is_some_and(Vec::is_empty);
        let sound: Vec<usize> = (0..copies.len()).filter(|&at| is_clean(&failures[at])).collect();
        let survivors: Vec<Vec<Edit>> = sound.iter().map(|&at| copies[at].clone()).collect();
        for (at, failed) in
            sound.into_iter().zip(self.trials.failures(&survivors, &[game], |_| true))
        {
            failures[at] = failed;
        }
        failures.into_iter().map(|failed| failed.filter(Vec::is_empty)).collect()
    }

    fn keep(&mut self, mut climbers: Vec<Attempt>) {
        climbers.retain(|attempt| attempt.used.len() < MOST_IDEAS);
        climbers.sort_by_key(|attempt| self.distance(attempt));
        let known = self.attempts.len();
        for climber in climbers {
            let is_alike = |other: &&Attempt| {
                other.failed == climber.failed && other.used.len() <= climber.used.len()
            };
            let is_new = self.attempts.iter().filter(is_alike).count() < 2;
            if is_new && self.attempts.len() < known + MOST_KEPT {
                self.attempts.push(climber);
            }
        }
    }

    /// Runs the suite, and then the proof. Attempts that fail either climb on from there.
    fn examine(&mut self, finalists: &[Attempt]) -> Option<Proof> {
        let (all, mut climbers) = (self.trials.all(), Vec::new());
        let copies: Vec<Vec<Edit>> = finalists.iter().map(|one| one.edits.clone()).collect();
        let runs = self.trials.runs(&copies, &all, |lost| lost.len() >= MOST_FAILURES);
        for (finalist, runs) in finalists.iter().zip(runs) {
            let mut failed = self.trials.failed(&all, &runs);
            if failed.is_empty() && runs.len() == all.len() {
                match self.prover.prove(self.trials, &finalist.edits) {
                    Outcome::Holds(proof) => return Some(proof),
                    _ if self.trials.is_spent() => return None,
                    Outcome::Fails(game) => failed.push(game),
                    Outcome::Unsound => {}
                }
            }
            let is_new =
                |game: &&usize| self.trials.games[**game].is_small() && !self.ladder.contains(game);
            let new: Vec<usize> = failed.iter().filter(is_new).copied().collect();
            self.ladder.extend(new);
            climbers.extend((!failed.is_empty()).then_some(Attempt { failed, ..finalist.clone() }));
        }
        self.keep(climbers);
        None
    }
}
