//! What `web/build` writes into the page, so that its first screen does not wait for the engine.

use std::path::Path;

use maud::html;
use serde_json::{Value, json};

use super::making;
use crate::game::Recording;
use crate::generate::{self, SAMPLES};
use crate::program::Language;
use crate::puzzle::{Limits, Puzzle};
use crate::render::player::{Game, Player, artwork};
use crate::report::explain;
use crate::report::html::blocks;
use crate::starter;
use crate::wording::Lang;
use crate::wording::web::labels;

/// In bytes. More is refused before it is read.
const LONGEST_SOURCE: usize = 256 << 10;
const LONGEST_CASES: usize = 1 << 20;
const LARGEST_FILE: usize = 16 << 20;

const STARTERS: [&str; 5] = ["main.py", "main.js", "Main.java", "main.cpp", "main.c"];

pub fn contents() -> Value {
    let words = |lang: Lang| -> Value {
        let limits = [
            ("sourceTooLong", lang.source_too_long(LONGEST_SOURCE >> 10)),
            ("casesTooLong", lang.cases_too_long(LONGEST_CASES >> 20)),
            ("fileTooLarge", lang.file_too_large(LARGEST_FILE >> 20)),
        ];
        labels(lang).chain(limits).collect()
    };
    json!({
        "version": env!("CARGO_PKG_VERSION"),
        "words": in_both(words),
        "task": in_both(task),
        "starters": in_both(starters),
        "limits": { "source": LONGEST_SOURCE, "cases": LONGEST_CASES, "file": LARGEST_FILE },
        "sizes": Vec::from_iter(*Limits::CONTEST.size.start()..=making::LARGEST_SIZE),
        "samples": SAMPLES.map(|sample| generate::parse(sample).to_string()),
        "example": { "name": "attempt.py", "text": include_str!("../../examples/attempt.py") },
        "artwork": artwork(),
    })
}

fn in_both(part: impl Fn(Lang) -> Value) -> Value {
    json!({ "en": part(Lang::En), "ko": part(Lang::Ko) })
}

fn task(lang: Lang) -> Value {
    let sample = |puzzle: Puzzle| {
        let game = Recording::new(&puzzle);
        let player = Player { games: vec![Game::new(&game)], ..Player::default() };
        let html = html! {
            (player.markup(lang.into()))
            .counterexample { (blocks(&explain::sample(&puzzle, lang))) }
        };
        html.into_string()
    };
    json!({
        "statement": blocks(&explain::task_without_samples(lang)).into_string(),
        "samples": SAMPLES.map(generate::parse).map(sample),
    })
}

fn starters(lang: Lang) -> Value {
    let starter = |name| Some((name, starter::of(Language::of(Path::new(name))?, lang)?));
    STARTERS.into_iter().filter_map(starter).collect()
}
