//! The failing input, what it means, and the boards where things go wrong.

use super::{Reveal, Telling};
use crate::game::Recording;
use crate::judge::{Finding, Trial};
use crate::mistakes::Mistake;
use crate::observe::Observation;
use crate::program::{Behaviour, Exit, Limit, Limits, Run};
use crate::render::caption::Caption;
use crate::render::text;
use crate::report::{Block, Review, snake};
use crate::wording::{Lang, Voice};

/// An input and two boards fit 100 columns.
const BOARD_COLUMNS: usize = 36;
const BODY_COLUMNS: usize = 34;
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
    /// The grid, and the body under it.
    pub rows: Vec<String>,
}

impl Case {
    pub(super) fn new(review: &Review, finding: &Finding, telling: Telling) -> Self {
        let (trial, lang, whose) = (&finding.trial, telling.lang(), telling.whose());
        let ending = telling.voice.ending(&Recording::new(&trial.puzzle));
        let mut sentence = match trial.behaviour {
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
        if review.observation.as_ref().and_then(|seen| seen.roles.origin()) == Some(0) {
            sentence = format!("{sentence} {}", lang.counted_as_in_program());
        }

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
    /// The right game, and beside it the observed one, or else a model's.
    pub(super) fn all(review: &Review, finding: &Finding, telling: Telling) -> Vec<Self> {
        let (voice, whose) = (telling.voice, telling.whose());
        let may_tell = telling.reveal >= Reveal::Mistake;
        let helps = |seen: &&Observation| review.plays_a_game() || seen.parting().is_some();
        if let Some(seen) = review.observation.as_ref().filter(|_| may_tell).filter(helps)
            && let Some(boards) = Self::observed(seen, seen.visible_parting(), &whose, voice)
        {
            return boards.into();
        }
        if !review.shows_right_game() {
            return Vec::new();
        }
        let right = Recording::new(&finding.trial.puzzle);
        let modelled = review.diagnosis.modelled.as_ref().filter(|_| may_tell);
        let second = finding.parting(&right, modelled);
        let mut boards = vec![Self::new(voice.lang.right_game_at(second), &right, second, voice)];
        // A program that only stops early or counts wrongly has the same board.
        if let Some(model) = modelled.filter(|it| it.frame(second) != right.frame(second)) {
            boards.push(Self::new(voice.lang.modelled_game(&whose), model, second, voice));
        }
        boards
    }

    /// The right game and the program's own at `second`. None if its snake was not seen.
    pub fn observed(
        seen: &Observation,
        second: u64,
        whose: &str,
        voice: Voice,
    ) -> Option<[Self; 2]> {
        let mut own = Self::new(voice.lang.observed_game(whose), &seen.recording()?, second, voice);
        // What its variables hold stands in place of the deque.
        own.rows.pop();
        let room = textwrap::Options::new(BODY_COLUMNS).subsequent_indent("  ");
        for line in snake::bodies(seen, second as usize, 2 * BODY_COLUMNS - 8, voice) {
            own.rows.extend(textwrap::wrap(&line, &room).into_iter().map(String::from));
        }
        Some([Self::new(voice.lang.right_game_at(second), &seen.game.right, second, voice), own])
    }

    fn new(title: String, game: &Recording, second: u64, voice: Voice) -> Self {
        let caption = Caption::new(game, second, voice);
        let cells = (BOARD_COLUMNS / text::cell_width(game.size) - 1).min(MOST_CELLS);
        let mut rows = text::rows(&caption, game.size, cells as u64, voice);
        rows.push(caption.deque(BOARD_COLUMNS));
        Self { title, rows }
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

    /// A draft's author is shown the game that is to be written, too.
    pub fn shows_right_game(&self) -> bool {
        self.plays_a_game() || self.diagnosis.draft.is_some()
    }
}

impl Run {
    /// What the program did, in a few words.
    pub fn result(&self, limits: Limits, lang: Lang) -> String {
        match (&self.exit, self.behaviour()) {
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
}

impl Trial {
    pub fn result(&self, limits: Limits, lang: Lang) -> String {
        self.run.result(limits, lang)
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
