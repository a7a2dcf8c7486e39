//! The failing input, what it means, and the boards where things go wrong.

use super::{Reveal, Telling};
use crate::game::Recording;
use crate::judge::{Finding, Trial};
use crate::mistakes::Mistake;
use crate::program::{Behaviour, Exit, Limit, Limits};
use crate::render::caption::Caption;
use crate::render::text;
use crate::report::{Block, Review};
use crate::wording::Lang;

/// An input and two boards fit 100 columns.
const BOARD_COLUMNS: usize = 36;
const MOST_CELLS: usize = 9;
const OUTPUT_LINES: usize = 4;

pub struct Case {
    pub heading: String,
    /// With its final newline.
    pub input: String,
    pub answers: String,
    /// What the snake did, and what the program's answer implies.
    pub sentence: String,
    pub more: Vec<Block>,
}

pub struct Board {
    pub title: String,
    /// The grid, and the deque under it.
    pub rows: Vec<String>,
}

impl Case {
    pub(super) fn new(review: &Review, finding: &Finding, telling: Telling) -> Self {
        let (trial, lang, whose) = (&finding.trial, telling.lang(), telling.whose());
        let ending = telling.voice.ending(&Recording::new(&trial.puzzle));
        let sentence = match trial.behaviour {
            Some(Behaviour::Prints(printed))
                if review.plays_a_game() && printed > trial.answer as i64 =>
            {
                lang.ends_late(&whose, printed, &ending)
            }
            Some(Behaviour::Prints(printed))
                if review.plays_a_game() && (1..trial.answer as i64).contains(&printed) =>
            {
                lang.ends_early(&whose, printed, &ending)
            }
            _ => lang.only_ending(&ending),
        };

        let mut more = Vec::new();
        if let Some(other) = &finding.other_run {
            more.push(Block::Prose(lang.another_run(&other.result(review.limits, lang))));
        }
        let output = trial.run.output.trim();
        if !output.is_empty()
            && trial.run.number().is_none_or(|number| number.to_string() != output)
        {
            more.extend([
                Block::Heading(lang.end_of_output()),
                Block::ending(output, OUTPUT_LINES),
            ]);
        }
        if let Some(crash) = &finding.crash {
            more.push(Block::Prose(lang.also_crashes(&crash.on_one_line())));
        }
        Self {
            heading: match (&finding.other_run, review.is_of_own_cases) {
                (Some(_), _) => lang.varying_input(),
                (None, true) => lang.own_input(),
                (None, false) => lang.smallest_input(),
            },
            input: trial.puzzle.to_string(),
            answers: lang.answers(trial.answer, &whose, &trial.result(review.limits, lang)),
            sentence,
            more,
        }
    }
}

impl Board {
    pub(super) fn all(review: &Review, finding: &Finding, telling: Telling) -> Vec<Self> {
        if !review.plays_a_game() {
            return Vec::new();
        }
        let (lang, whose, right) =
            (telling.lang(), telling.whose(), Recording::new(&finding.trial.puzzle));
        let modelled =
            review.diagnosis.modelled.as_ref().filter(|_| telling.reveal >= Reveal::Mistake);
        let second = finding.parting(&right, modelled);
        let board = |title, game: &Recording| {
            let caption = Caption::new(game, second, telling.voice);
            let cells = (BOARD_COLUMNS / text::cell_width(game.size) - 1).min(MOST_CELLS);
            let mut rows = text::rows(&caption, game.size, cells as u64, telling.voice);
            rows.push(caption.deque(BOARD_COLUMNS));
            Self { title, rows }
        };
        let mut boards = vec![board(lang.right_game_at(second), &right)];
        // A program that only stops early or counts wrongly has the same board.
        let differs = |game: &&Recording| game.frame(second) != right.frame(second);
        boards.extend(modelled.filter(differs).map(|game| board(lang.modelled_game(&whose), game)));
        boards
    }
}

impl Review {
    /// Whether a board helps: not for a program that crashes, hangs or never gets to play.
    pub fn plays_a_game(&self) -> bool {
        let Some(Finding { trial, other_run: None, .. }) = &self.judgement.finding else {
            return false;
        };
        let is_beside_the_game = self.diagnosis.is_explained
            && matches!(self.mistakes()[0], Mistake::PrintsNothing | Mistake::IgnoresInput)
            || self.diagnosis.draft == Some(crate::diagnose::Draft::Game)
            || trial.run.number() == Some(trial.answer as i64);
        let has_ended =
            matches!(trial.behaviour, Some(Behaviour::Prints(_) | Behaviour::PrintsNoNumber));
        has_ended && !is_beside_the_game
    }
}

impl Trial {
    /// What the program did, in a few words.
    pub fn result(&self, limits: Limits, lang: Lang) -> String {
        match (&self.run.exit, self.behaviour) {
            (Exit::Normal, Some(Behaviour::Prints(number))) => number.to_string(),
            (Exit::Normal, _) => lang.no_number(),
            (&Exit::Code(code), Some(Behaviour::Prints(number))) => {
                lang.number_and_exit_code(number, code)
            }
            (&Exit::Code(code), _) => lang.exit_code(code),
            (Exit::Signal(signal), _) => lang.signal(signal),
            (Exit::Over(Limit::Time), _) => lang.over_time(limits.time.as_secs_f64()),
            (Exit::Over(Limit::Memory), _) => lang.over_memory(limits.memory >> 20),
            (Exit::Over(Limit::Output), _) => lang.over_output(limits.output >> 20),
        }
    }

    /// The input with ` / ` for its line ends, shortened if it is long.
    pub fn on_one_line(&self) -> String {
        const MOST_LINES: usize = 14;
        let text = self.puzzle.to_string();
        let mut lines: Vec<&str> = text.lines().collect();
        if lines.len() > MOST_LINES {
            lines.splice(MOST_LINES / 2..lines.len() - MOST_LINES / 2, ["…"]);
        }
        lines.join(" / ")
    }
}
