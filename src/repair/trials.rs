//! Runs edited copies on games, and keeps the account of the work.

use super::fuel::Fuel;
use super::patch::{self, Edit};
use super::prices::{BUDGET, Prices};
use crate::generate::Rule;
use super::Patient;
use crate::program::edits::Tryout;
use crate::program::{Behaviour, Exit, Run, Source};
use crate::puzzle::Puzzle;
use crate::repair::syntax::Syntax;

pub struct Game {
    pub puzzle: Puzzle,
    pub answer: u64,
    pub rule: Rule,
}

pub struct Trials<'a> {
    pub patient: Patient<'a>,
    pub source: &'a Source,
    pub syntax: &'a Syntax<'a>,
    /// The smallest failing input first. Games are known by their index here.
    pub games: Vec<Game>,
    pub prices: Prices,
    /// Whether to ask for copies that fail at once when they leave an array.
    pub checks_bounds: bool,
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
        i64::try_from(self.answer).is_ok_and(|n| run.behaviour() == Some(Behaviour::Prints(n)))
    }
}

impl<'a> Trials<'a> {
    pub fn new(
        patient: Patient<'a>,
        source: &'a Source,
        syntax: &'a Syntax<'a>,
        suite: &[Puzzle],
    ) -> Self {
        let others = suite.iter().filter(|&puzzle| puzzle != patient.failing);
        let games = [patient.failing].into_iter().chain(others).cloned().map(Game::new).collect();
        let prices = Prices::of(syntax);
        Self { patient, source, syntax, games, prices, checks_bounds: false, spent: 0 }
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= BUDGET
    }

    pub fn charge(&mut self, work: u64) {
        self.spent = self.spent.saturating_add(work);
    }

    /// A few small games for each rule, in the checklist's order.
    pub fn ladder(&self) -> Vec<usize> {
        let rung = |rule: Rule| {
            let games = (0..self.games.len()).filter(|&game| self.games[game].rule == rule);
            let mut chosen: Vec<usize> = games.clone().take(3).collect();
            chosen.extend(games.skip(3).max_by_key(|&game| self.games[game].answer));
            chosen
        };
        Rule::ALL.into_iter().filter(|&rule| rule < Rule::Limits).flat_map(rung).collect()
    }

    /// Every game, the cheapest first.
    pub fn all(&self) -> Vec<usize> {
        let mut all: Vec<usize> = (0..self.games.len()).collect();
        all.sort_by_key(|&game| (!self.games[game].is_small(), self.games[game].answer));
        all
    }

    /// For each copy, the games that it failed, or None if it did not get through them all.
    /// `gives_up` is asked after each failure, with the places in `games` of the failures so far.
    pub fn failures(
        &mut self,
        copies: &[Vec<Edit>],
        games: &[usize],
        gives_up: impl Fn(&[usize]) -> bool + Sync,
    ) -> Vec<Option<Vec<usize>>> {
        let runs = self.runs(copies, games, gives_up);
        let is_whole = |runs: &Vec<Run>| runs.len() == games.len();
        runs.iter().map(|runs| is_whole(runs).then(|| self.failed(games, runs))).collect()
    }

    /// Which of `games` these runs of them failed.
    pub fn failed(&self, games: &[usize], runs: &[Run]) -> Vec<usize> {
        let lost = games.iter().zip(runs).filter(|(game, run)| !self.games[**game].is_won_by(run));
        lost.map(|(&game, _)| game).collect()
    }

    pub fn runs(
        &mut self,
        copies: &[Vec<Edit>],
        games: &[usize],
        gives_up: impl Fn(&[usize]) -> bool + Sync,
    ) -> Vec<Vec<Run>> {
        if copies.is_empty() {
            return Vec::new();
        }
        let games: Vec<&Game> = games.iter().map(|&game| &self.games[game]).collect();
        let fuels = games.iter().map(|game| Fuel::for_game(&game.puzzle, game.answer));
        let meter = fuels.fold(Fuel::default(), Fuel::max).meter(self.syntax);
        let metered = |edits: &Vec<Edit>| {
            let text = patch::apply(self.syntax.text, meter.iter().chain(patch::splices(edits)));
            Source::new(&self.source.name, self.source.language, text.as_bytes())
        };
        let stops = |runs: &[Run]| {
            let is_lost = |&place: &usize| !games[place].is_won_by(&runs[place]);
            let Some(last) = runs.len().checked_sub(1).filter(is_lost) else { return false };
            let lost: Vec<usize> = (0..runs.len()).filter(is_lost).collect();
            matches!(runs[last].exit, Exit::Over(_)) || gives_up(&lost)
        };
        let mut runs = self.patient.program.try_copies(&Tryout {
            copies: &copies.iter().map(metered).collect::<Vec<_>>(),
            inputs: &games.iter().map(|game| game.puzzle.to_string()).collect::<Vec<_>>(),
            with_files: self.patient.with_files,
            checks_bounds: self.checks_bounds,
            stops: &stops,
        });

        let played = runs.iter().flat_map(|runs| games.iter().zip(runs));
        let work: u64 = played.map(|(game, run)| self.prices.of_run(game, run)).sum();
        let work = work + self.prices.of_copies(copies.len(), self.syntax.nodes.len());
        self.charge(if runs.len() == copies.len() { work } else { BUDGET });
        runs.resize(copies.len(), Vec::new());
        runs
    }
}
