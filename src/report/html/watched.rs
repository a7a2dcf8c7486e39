//! The player of an observed program: its snake beside the right one, and its run line by line.

use std::ops::RangeInclusive;

use crate::game::Recording;
use crate::observe::{Observation, Value};
use crate::program::Behaviour;
use crate::render::player::{Game, Stepper, Stop};
use crate::report::{printable, snake};
use crate::wording::Voice;

const STATE_COLUMNS: usize = 72;
const LONGEST_PRINT: usize = 10_000;

/// `recording` is that of `seen`, and `whose` names the program.
pub fn game<'a>(
    seen: &Observation,
    recording: &'a Recording,
    whose: &str,
    voice: Voice,
) -> Game<'a> {
    let (lang, game, closely) = (voice.lang, &seen.game, seen.closely_watched());
    let state = |second| match closely.contains(&second) {
        true => snake::whole(seen, second, STATE_COLUMNS, voice).join("\n"),
        false => String::new(),
    };
    let note = match game.trace.run.behaviour().filter(|_| !game.trace.is_spent) {
        None => Some(lang.followed_no_further(whose)),
        Some(Behaviour::Crashes) => Some(lang.crashes_here(whose)),
        Some(_) => (game.last_second() < game.answer()).then(|| lang.stops_here(whose)),
    };
    let states = Some((0..=game.last_second()).map(state).collect());
    Game { label: Some(lang.observed()), note, states, ..Game::new(recording) }
}

pub fn stepper(seen: &Observation, source: &str, marked: Option<usize>) -> Stepper {
    let seconds = seen.closely_watched();
    let is_whole = seconds == (0..=seen.game.last_second());
    let lines = source.lines().map(with_tabs).collect();
    Stepper { lines, marked, is_whole, stops: stops(seen, seconds) }
}

fn stops(seen: &Observation, seconds: RangeInclusive<usize>) -> Vec<Stop> {
    let trace = &seen.game.trace;
    // A copy's dying words are about the copy. The program's own are shown elsewhere.
    let has_crashed = trace.run.behaviour() == Some(Behaviour::Crashes);
    let last_words = has_crashed.then(|| (trace.steps.len().saturating_sub(1), true));

    let mut stops = Vec::new();
    let mut before: Vec<(String, &Value)> = Vec::new();
    for second in seconds {
        let steps = seen.game.seconds[second].steps.clone();
        let lines = steps.clone().filter(|&step| trace.steps[step].place != 0);
        for (step, end) in lines.clone().zip(lines.skip(1).chain([steps.end])) {
            let now = seen.variables(end);
            let gone = before.iter().filter(|(name, _)| now.iter().all(|(it, _)| it != name));
            let gone = gone.map(|(name, _)| (printable(name), None));
            let changed = now.iter().filter(|variable| !before.contains(variable));
            let changed = changed
                .map(|(name, it)| (printable(name), Some(printable(&seen.text(it, usize::MAX)))));

            let prints = trace.prints_in(step..end);
            let prints = prints.filter(|it| Some((it.step, it.is_error)) != last_words);
            stops.push(Stop {
                second,
                line: seen.tree.node(trace.steps[step].place).line(),
                changes: changed.chain(gone).collect(),
                prints: prints.map(|it| (it.is_error, shortened(&it.text))).collect(),
            });
            before = now;
        }
    }
    stops
}

fn shortened(print: &str) -> String {
    let cut = print.char_indices().nth(LONGEST_PRINT).map_or(print.len(), |(at, _)| at);
    let lines = print[..cut].split('\n').map(|line| with_tabs(line.trim_end_matches('\r')));
    Vec::from_iter(lines).join("\n") + if cut < print.len() { "…\n" } else { "" }
}

/// Printable, but with its tabs.
pub fn with_tabs(line: &str) -> String {
    Vec::from_iter(line.split('\t').map(printable)).join("\t")
}
