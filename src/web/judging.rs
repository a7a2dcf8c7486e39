//! Judging, a step at a time: each hint is worked out only when it is asked for.

use serde::Deserialize;
use serde_json::Value;

use super::beyond::Beyond;
use super::entry::Entry;
use super::orders::{is_halted, unless_halted};
use super::results;
use super::sandbox::Sandboxed;
use crate::generate::{self, SAMPLES};
use crate::judge::{Cases, Checklist, Verdict};
use crate::package;
use crate::program::Source;
use crate::puzzle::Puzzle;
use crate::report::post::Post;
use crate::report::{Reveal, Review};
use crate::review::Stage;
use crate::wording::Lang;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hint {
    Mistake,
    Line,
    Fix,
    /// What follows "accepted".
    Design,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PostFormat {
    Html,
    Zip,
}

/// One judging, and how far its hints have been opened.
pub struct Round {
    pub review: Review,
    pub reveal: Reveal,
    /// That of the last round that had one.
    pub earlier_checklist: Option<Checklist>,
    /// Empty if the suite was run.
    pub own_cases: Vec<Puzzle>,
}

#[derive(Default)]
pub struct Desk {
    round: Option<Round>,
}

impl Desk {
    pub fn judge(&mut self, entry: &Entry, lang: Lang) -> Value {
        let (source, own) = match entry.read(lang) {
            Ok(read) => read,
            Err(refusal) => return refusal,
        };
        let Some(mut round) = unless_halted(|| Round::new(source, &own)).flatten() else {
            return Value::Null;
        };
        round.earlier_checklist =
            self.round.take().and_then(|last| last.checklist().or(last.earlier_checklist));
        self.round = Some(round);
        self.results(lang)
    }

    /// Opens `hint`, and those before it.
    pub fn reveal(&mut self, hint: Hint, lang: Lang) -> Value {
        match self.round.as_mut().and_then(|round| round.open(hint)) {
            Some(()) => self.results(lang),
            None => Value::Null,
        }
    }

    /// A page, or an archive of the Markdown and its pictures. Empty if there is no post to write.
    pub fn post(&self, format: PostFormat, lang: Lang) -> Vec<u8> {
        let write = || Post::new(&self.round.as_ref()?.review, generate::parse(SAMPLES[0]), lang);
        match (unless_halted(write).flatten(), format) {
            (Some(post), PostFormat::Html) => post.html().into_bytes(),
            (Some(post), PostFormat::Zip) => package::zip(post.markdown("post")),
            (None, _) => Vec::new(),
        }
    }

    pub fn results(&self, lang: Lang) -> Value {
        self.round.as_ref().map(|round| results::of(round, lang)).into()
    }
}

impl Hint {
    pub fn level(self) -> Reveal {
        match self {
            Self::Mistake => Reveal::Mistake,
            Self::Line => Reveal::Line,
            Self::Fix | Self::Design => Reveal::All,
        }
    }
}

impl Round {
    /// The only trouble that a sandbox has is being halted.
    fn new(source: Source, own: &[Puzzle]) -> Option<Self> {
        let (built, suite) = (Sandboxed::compile(source).ok()?, generate::default_suite());
        let cases = if own.is_empty() { Cases::Suite(&suite) } else { Cases::Own(own) };
        let mut review = Review::new(built, Sandboxed::compile, cases, &|_| {}).ok()?;
        // A crash names its own line wherever it is run, so there is nothing to hold back.
        let reveal = if review.judgement.verdict == Verdict::RuntimeError {
            Reveal::Line
        } else {
            Reveal::Input
        };
        review.advance_to(Stage::needed_for(reveal, false));
        Some(Self { review, reveal, earlier_checklist: None, own_cases: own.into() })
    }

    /// None if it was halted.
    fn open(&mut self, hint: Hint) -> Option<()> {
        let stage = match hint {
            Hint::Design => Stage::Design,
            _ => Stage::needed_for(hint.level(), true),
        };
        unless_halted(|| self.review.advance_while(stage, || !is_halted()))?;
        self.reveal = self.reveal.max(hint.level());
        Some(())
    }

    /// None if this round says nothing of the rules.
    pub fn checklist(&self) -> Option<Checklist> {
        let checklist = self.review.judgement.checklist;
        let is_surveyed =
            !self.review.is_of_own_cases && self.review.judgement.verdict == Verdict::Accepted;
        let has_failed = checklist.failed().is_some() && Beyond::of(&self.review).is_none();
        (is_surveyed || has_failed).then_some(checklist)
    }
}
