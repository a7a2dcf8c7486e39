//! Runs edited copies on games, and keeps the account of the work.
//!
//! Work is counted and never timed, so a search ends at the same point on every machine. A good
//! share of all edits make the game endless, so each copy also counts the rounds of its own loops.

use super::Patch;
use crate::generate::{self, SAMPLES};
use crate::observe::{Observation, observe};
use crate::program::edits::Tryout;
use crate::program::{Behaviour, Exit, Run, Source, Subject};
use crate::puzzle::Puzzle;
use crate::rule::Rule;
use crate::syntax::{Dialect, Fuel, Prices, Tree};

/// The index of the smallest failing input, which the learner is shown.
pub const SHOWN: usize = 0;
const BYTES_PRINTED_A_UNIT: u64 = 30;

pub struct Game {
    pub puzzle: Puzzle,
    pub answer: u64,
    pub rule: Rule,
}

/// The games that a copy is known to fail, the earliest rule first.
pub struct Lost {
    pub games: Vec<usize>,
    /// How many of them ended in no number.
    pub unanswered: usize,
    /// Its run of the first.
    pub run: Run,
}

pub struct Trials<'a> {
    pub subject: Subject<'a>,
    pub source: &'a Source,
    pub dialect: &'static dyn Dialect,
    pub prices: &'static Prices,
    /// Games are known by their index here.
    pub games: Vec<Game>,
    /// A few small games for each rule, and those that a proof has found wanting.
    pub ladder: Vec<usize>,
    /// Whether to ask for copies that fail at once when they leave an array.
    pub checks_bounds: bool,
    /// Whether a copy has run into a limit, as one does whose endless game also grows.
    pub was_cut_off: bool,
    spent: u64,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { answer: crate::solve(&puzzle).second, rule: Rule::of(&puzzle), puzzle }
    }

    pub fn is_small(&self) -> bool {
        self.rule < Rule::Limits
    }

    pub fn is_won_by(&self, run: &Run) -> bool {
        run.behaviour() == Some(Behaviour::Prints(self.answer as i64))
    }

    /// Enough to go through every apple and turn, and the whole board, in each second.
    fn fuel(&self) -> Fuel {
        let items = (self.puzzle.apples().len() + self.puzzle.turns().len()) as u64;
        let cells = self.puzzle.size().saturating_pow(2).min(2_000);
        Fuel {
            open: 500 + self.answer * (10 + items),
            counted: 50_000 + self.answer * (items + cells),
        }
    }
}

impl Lost {
    /// A wrong answer is a step up from a crash.
    pub fn weight(&self) -> usize {
        2 * self.games.len() + self.unanswered
    }
}

impl<'a> Trials<'a> {
    pub fn new(subject: Subject<'a>, source: &'a Source, tree: &Tree, games: Vec<Game>) -> Self {
        let rung = |rule: Rule| {
            let own = (0..games.len()).filter(|&game| games[game].rule == rule);
            Vec::from_iter(
                own.clone().take(2).chain(own.skip(2).max_by_key(|&it| games[it].answer)),
            )
        };
        let ladder =
            Rule::ALL.into_iter().filter(|&rule| rule < Rule::Limits).flat_map(rung).collect();
        let (dialect, prices) = (tree.dialect, tree.dialect.prices());
        Self {
            subject,
            source,
            dialect,
            prices,
            games,
            ladder,
            checks_bounds: false,
            was_cut_off: false,
            spent: 0,
        }
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= self.prices.budget
    }

    /// Leaves half of the budget at least, unless copies cannot be run at all.
    pub fn prolong(&mut self) {
        if self.spent < u64::MAX {
            self.spent = self.spent.min(self.prices.budget / 2);
        }
    }

    pub fn charge(&mut self, work: u64) {
        self.spent = self.spent.saturating_add(work);
    }

    pub fn text(&self, patch: &Patch) -> String {
        patch.apply(&self.source.original)
    }

    /// Watches a copy play `game`, or else the sample in which the snake grows and bites itself.
    pub fn observe(&mut self, patch: &Patch, game: Option<usize>) -> Option<Observation> {
        self.charge(self.prices.observation);
        let puzzle =
            game.map_or_else(|| generate::parse(SAMPLES[2]), |it| self.games[it].puzzle.clone());
        observe(self.subject, &self.text(patch), &puzzle)
    }

    /// Every game, the cheapest first.
    pub fn all(&self) -> Vec<usize> {
        let mut all = Vec::from_iter(0..self.games.len());
        all.sort_by_key(|&game| (!self.games[game].is_small(), self.games[game].answer));
        all
    }

    /// What each copy loses of the ladder, and of `failed`, which its parent lost.
    ///
    /// Most blind edits cost two runs: they fail the first of those, and one of a later rule in case
    /// that one needs two edits.
    pub fn climb(
        &mut self,
        patches: &[Patch],
        failed: &[usize],
        is_blind: bool,
    ) -> Vec<Option<Lost>> {
        let (lost, won): (Vec<usize>, Vec<usize>) =
            self.ladder.iter().partition(|it| failed.contains(it));
        let Some(&first) = lost.first() else { return self.climb_to(failed[0], patches) };
        let later = lost.iter().find(|&&game| self.games[game].rule > self.games[first].rule);
        let targets = Vec::from_iter([first].into_iter().chain(later.copied()));
        let rest = lost.iter().filter(|game| !targets.contains(game));
        let order = Vec::from_iter(targets.iter().chain(won.iter().rev()).chain(rest).copied());
        // Two bugs may cancel in a game, so that mending one loses it.
        self.play(patches, &order, |now| {
            let among = |games: &[usize]| now.iter().filter(|game| games.contains(game)).count();
            is_blind
                && (among(&targets) == targets.len() || among(&won) > 2 || now.len() >= lost.len())
        })
    }

    /// A large game needs much fuel, so only copies that still play small ones right may try it.
    fn climb_to(&mut self, game: usize, patches: &[Patch]) -> Vec<Option<Lost>> {
        let mut results = self.play(patches, &self.ladder.clone(), |_| true);
        let is_clean = |&at: &usize| results[at].as_ref().is_some_and(|lost| lost.games.is_empty());
        let survivors = Vec::from_iter((0..patches.len()).filter(is_clean));
        for few in survivors.chunks(self.prices.copies_in_a_large_game) {
            let copies = Vec::from_iter(
                few.iter().map(|&at| patches[at].clone()).filter(|_| !self.is_spent()),
            );
            let mut ends = self.play(&copies, &[game], |_| true).into_iter();
            few.iter().for_each(|&at| results[at] = ends.next().flatten());
        }
        results
    }

    pub fn pass(&mut self, patches: &[Patch], games: &[usize]) -> Vec<bool> {
        let results = self.play(patches, games, |_| true).into_iter();
        results.map(|lost| lost.is_some_and(|lost| lost.games.is_empty())).collect()
    }

    /// None for a copy that does not compile. `gives_up` is shown the games that one has lost so
    /// far, and those that it then does not get to count as lost too.
    pub fn play(
        &mut self,
        patches: &[Patch],
        games: &[usize],
        gives_up: impl Fn(&[usize]) -> bool + Sync,
    ) -> Vec<Option<Lost>> {
        let runs = self.run(patches, games, gives_up);
        let lost = |runs: &Vec<Run>| {
            let unplayed = &games[runs.len()..];
            let mut lost = failures(&self.games, games, runs);
            lost.sort_by_key(|&game| self.games[game].rule);
            let run = runs
                .get(games.iter().position(|game| lost.first() == Some(game)).unwrap_or(0))?
                .clone();
            let is_unanswered = |run: &&Run| !matches!(run.behaviour(), Some(Behaviour::Prints(_)));
            lost.extend(unplayed);
            Some(Lost {
                games: lost,
                unanswered: runs.iter().filter(is_unanswered).count() + unplayed.len(),
                run,
            })
        };
        runs.iter().map(lost).collect()
    }

    /// What each copy does with each game of the ladder, right or wrong.
    pub fn behaviours(&mut self, patches: &[Patch]) -> Vec<Vec<Option<Behaviour>>> {
        let runs = self.run(patches, &self.ladder.clone(), |_| false);
        runs.iter().map(|runs| runs.iter().map(Run::behaviour).collect()).collect()
    }

    fn run(
        &mut self,
        patches: &[Patch],
        games: &[usize],
        gives_up: impl Fn(&[usize]) -> bool + Sync,
    ) -> Vec<Vec<Run>> {
        let all = &self.games;
        let stops = |runs: &[Run]| {
            let (last, game) = (&runs[runs.len() - 1], &all[games[runs.len() - 1]]);
            !game.is_won_by(last)
                && (matches!(last.exit, Exit::Over(_)) || gives_up(&failures(all, games, runs)))
        };
        let most =
            |part: fn(Fuel) -> u64| games.iter().map(|&it| part(all[it].fuel())).max().unwrap_or(0);
        let fuel = Fuel { open: most(|it| it.open), counted: most(|it| it.counted) };
        let metered = |patch: &Patch| {
            let tree = Tree::parse(&self.text(patch), self.source.language)?;
            Some(self.source.edited(&tree.bare_copy(&self.dialect.meter(&tree, fuel))))
        };
        let copies = Vec::from_iter(patches.iter().filter_map(metered));
        let inputs = &Vec::from_iter(games.iter().map(|&game| all[game].puzzle.to_string()));
        let (with_files, checks_bounds) = (self.subject.with_files, self.checks_bounds);
        let tryout = Tryout { copies: &copies, inputs, with_files, checks_bounds, stops: &stops };
        let mut runs =
            if copies.is_empty() { Vec::new() } else { self.subject.program.try_copies(&tryout) };

        // No answer at all means that copies cannot be run here.
        let work =
            if runs.len() == patches.len() { self.price(&copies, games, &runs) } else { u64::MAX };
        runs.resize(patches.len(), Vec::new());
        self.was_cut_off |= runs.iter().flatten().any(|run| matches!(run.exit, Exit::Over(_)));
        self.charge(work);
        runs
    }

    fn price(&self, copies: &[Source], games: &[usize], runs: &[Vec<Run>]) -> u64 {
        let prices = self.prices;
        let of_run = |(&game, run): (&usize, &Run)| match run.exit {
            Exit::Over(_) => self.subject.program.build().limits.time.as_micros() as u64,
            _ => {
                let start = if run.is_warm { prices.run } else { prices.fresh_run };
                start
                    + prices.thousand_seconds * self.games[game].answer / 1000
                    + run.printed / BYTES_PRINTED_A_UNIT
            }
        };
        let played: u64 = runs.iter().flat_map(|runs| games.iter().zip(runs)).map(of_run).sum();
        let letters: usize = copies.iter().map(|copy| copy.text.len()).sum();
        prices.batch * u64::from(letters > 0) + prices.kilobyte * letters as u64 / 1000 + played
    }
}

/// Those of `games` that their `runs` lose.
fn failures(all: &[Game], games: &[usize], runs: &[Run]) -> Vec<usize> {
    let lost = games.iter().zip(runs).filter(|(game, run)| !all[**game].is_won_by(run));
    lost.map(|(&game, _)| game).collect()
}
