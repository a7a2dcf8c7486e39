//! Runs edited copies on games, and keeps the account of the work.
//!
//! Work is counted and never timed, so a search ends at the same point on every machine. A good
//! share of all edits make the game endless, so each copy also counts the rounds of its own loops.

use crate::program::edits::Tryout;
use crate::program::{Behaviour, Exit, Run, Source, Subject};
use crate::puzzle::Puzzle;
use crate::rule::Rule;
use crate::syntax::{Fuel, Prices, Tree};

/// A run that was cut off at a limit, in the unit of [`Prices`].
const RUNAWAY: u64 = 1_500_000;
const BYTES_PRINTED_A_UNIT: u64 = 30;

pub struct Game {
    pub puzzle: Puzzle,
    pub answer: u64,
    pub rule: Rule,
}

pub struct Trials<'a> {
    pub subject: Subject<'a>,
    pub source: &'a Source,
    /// The smallest failing input first. Games are known by their index here.
    pub games: Vec<Game>,
    pub prices: &'static Prices,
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

impl<'a> Trials<'a> {
    pub fn new(
        subject: Subject<'a>,
        source: &'a Source,
        prices: &'static Prices,
        puzzles: Vec<Puzzle>,
    ) -> Self {
        let games = puzzles.into_iter().map(Game::new).collect();
        Self { subject, source, games, prices, checks_bounds: false, spent: 0 }
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= self.prices.budget
    }

    pub fn charge(&mut self, work: u64) {
        self.spent = self.spent.saturating_add(work);
    }

    /// A few small games for each rule, in the checklist's order.
    pub fn ladder(&self) -> Vec<usize> {
        let rung = |rule: Rule| {
            let games = (0..self.games.len()).filter(|&game| self.games[game].rule == rule);
            let longest = games.clone().skip(2).max_by_key(|&game| self.games[game].answer);
            Vec::from_iter(games.take(2).chain(longest))
        };
        Rule::ALL.into_iter().filter(|&rule| rule < Rule::Limits).flat_map(rung).collect()
    }

    /// Every game, the cheapest first.
    pub fn all(&self) -> Vec<usize> {
        let mut all = Vec::from_iter(0..self.games.len());
        all.sort_by_key(|&game| (!self.games[game].is_small(), self.games[game].answer));
        all
    }

    /// Which of `games` these runs of them failed.
    pub fn failed(&self, games: &[usize], runs: &[Run]) -> Vec<usize> {
        let lost = games.iter().zip(runs).filter(|(game, run)| !self.games[**game].is_won_by(run));
        lost.map(|(&game, _)| game).collect()
    }

    /// Whether each text passes all of `games`.
    pub fn pass(&mut self, texts: &[String], games: &[usize]) -> Vec<bool> {
        let runs = self.runs(texts, games, |_| true);
        runs.iter()
            .map(|runs| runs.len() == games.len() && self.failed(games, runs).is_empty())
            .collect()
    }

    /// The runs of each text. `gives_up` is asked after each lost game, with the runs so far.
    pub fn runs(
        &mut self,
        texts: &[String],
        games: &[usize],
        gives_up: impl Fn(&[Run]) -> bool + Sync,
    ) -> Vec<Vec<Run>> {
        let games = Vec::from_iter(games.iter().map(|&game| &self.games[game]));
        let most =
            |part: fn(Fuel) -> u64| games.iter().map(|game| part(game.fuel())).max().unwrap_or(0);
        let fuel = Fuel { open: most(|it| it.open), counted: most(|it| it.counted) };
        let metered = |text: &String| {
            let tree = Tree::parse(text, self.source.language);
            self.source.edited(
                &tree
                    .map_or(String::new(), |tree| tree.bare_copy(&tree.dialect.meter(&tree, fuel))),
            )
        };
        let stops = |runs: &[Run]| {
            let last = runs.len() - 1;
            !games[last].is_won_by(&runs[last])
                && (matches!(runs[last].exit, Exit::Over(_)) || gives_up(runs))
        };
        let copies = Vec::from_iter(texts.iter().map(metered));
        let mut runs = match copies.is_empty() {
            true => return Vec::new(),
            false => self.subject.program.try_copies(&Tryout {
                copies: &copies,
                inputs: &Vec::from_iter(games.iter().map(|game| game.puzzle.to_string())),
                with_files: self.subject.with_files,
                checks_bounds: self.checks_bounds,
                stops: &stops,
            }),
        };

        let prices = self.prices;
        let price = |(game, run): (&&Game, &Run)| match run.exit {
            Exit::Over(_) => RUNAWAY,
            _ => {
                (if run.is_warm { prices.run } else { prices.fresh_run })
                    + prices.thousand_seconds * game.answer / 1000
                    + run.printed / BYTES_PRINTED_A_UNIT
            }
        };
        let played: u64 = runs.iter().flat_map(|runs| games.iter().zip(runs)).map(price).sum();
        let compiled: u64 =
            copies.iter().map(|copy| prices.kilobyte * copy.text.len() as u64 / 1000).sum();
        // No answer at all means that copies cannot be run here.
        self.charge(if runs.len() == texts.len() {
            prices.batch + compiled + played
        } else {
            prices.budget
        });
        runs.resize(texts.len(), Vec::new());
        runs
    }
}
