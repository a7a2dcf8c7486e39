//! One run on one case, laid out for the page from the parts of `baem run`'s own.

use maud::html;
use serde_json::{Value, json};

use super::beyond::Beyond;
use super::entry::Entry;
use super::orders::unless_halted;
use super::sandbox::Sandboxed;
use crate::program::Overrides;
use crate::report::Block;
use crate::report::html::blocks;
use crate::report::walkthrough::Parts;
use crate::walkthrough::Walkthrough;
use crate::wording::Lang;

/// It keeps the last run, to tell it in another language.
#[derive(Default)]
pub struct Track {
    last: Option<Walkthrough>,
    /// How many its input had.
    cases: usize,
}

impl Track {
    pub fn run(&mut self, entry: &Entry, lang: Lang) -> Value {
        let (source, cases) = match entry.read(lang) {
            Ok(read) => read,
            Err(refusal) => return refusal,
        };
        let overrides = Overrides { keeps_all_output: true, ..Overrides::default() };
        let walk = || {
            let built = Sandboxed::compile_with(source, overrides).ok()?;
            Walkthrough::new(&built, cases.first()?.clone()).ok()
        };
        let Some(walked) = unless_halted(walk).flatten() else { return Value::Null };
        *self = Self { last: Some(walked), cases: cases.len() };
        self.told(lang)
    }

    pub fn told(&self, lang: Lang) -> Value {
        let Some(walked) = &self.last else { return Value::Null };
        let Parts { ending, player, roles, streams, input } = walked.parts(lang.into());
        let beyond = walked.source.as_ref().and_then(|source| match &walked.run {
            Some(run) => Beyond::of_run(run, crate::solve(&walked.puzzle).second, source),
            None => Beyond::of_rejection(walked.complaint.as_ref()?, source),
        });
        let html = html! {
            section.card.prose.ending.stuck[!walked.has_ended_normally()] tabindex="-1" {
                @if self.cases > 1 { p.caution { (lang.runs_the_first(self.cases)) } }
                @if let Some(beyond) = beyond { .caution { (blocks(&[Block::Prose(beyond.reason(lang))])) } }
                (ending)
                .streams { (streams) }
            }
            @if let Some(player) = player { .card { (player) } }
            section.card.prose { (roles) (input) }
        };
        json!({ "html": html.into_string(), "lines": walked.line_to_look_at().as_slice() })
    }
}
