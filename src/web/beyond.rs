//! Failures that the browser can explain as well as the program. None of them is a verdict.

use maud::html;
use serde_json::{Value, json};

use crate::complaints::{self, Complaint, Hint};
use crate::judge::Verdict;
use crate::program::Language;
use crate::review::Review;
use crate::rule::Rule;
use crate::wording::Lang;

/// A limit of the page that a program ran into.
pub struct Beyond {
    cause: Cause,
    line: Option<usize>,
}

enum Cause {
    /// The browser's own stack, which holds a thousand calls or so, in a game of this length.
    Depth { seconds: u64 },
    /// Time or memory in a large game. Code runs many times more slowly here.
    Pace,
    /// A part of Node that the page lacks.
    Module(String),
}

impl Beyond {
    /// None if the review's verdict stands.
    pub fn of(review: &Review) -> Option<Self> {
        let (trial, source) = (&review.judgement.finding.as_ref()?.trial, review.source.as_ref()?);
        let cause = match (trial.verdict, complaints::hint(&trial.run)) {
            (Verdict::MemoryLimit, Some(Hint::DeepRecursion)) => {
                Cause::Depth { seconds: trial.answer }
            }
            (Verdict::TimeLimit | Verdict::MemoryLimit, _) if trial.rule == Rule::Limits => {
                Cause::Pace
            }
            (_, Some(Hint::MissingModule(name)))
                if source.language == Language::JavaScript && !name.starts_with('.') =>
            {
                Cause::Module(name)
            }
            _ => return None,
        };
        Some(Self { cause, line: Complaint::of_crash(&trial.run, Some(source)).line })
    }

    pub fn reason(&self, lang: Lang) -> String {
        const SHORT_GAME: u64 = 30;
        let cause = match &self.cause {
            &Cause::Depth { seconds: seconds @ ..=SHORT_GAME } => lang.too_deep_at_once(seconds),
            &Cause::Depth { seconds } => lang.too_deep_for_a_browser(seconds),
            Cause::Pace => lang.too_slow_in_a_browser(),
            Cause::Module(name) => lang.node_is_partial(name),
        };
        self.line.map(|line| lang.refused_at(line, &cause)).unwrap_or(cause)
    }

    /// What is shown in the place of a round's results.
    pub fn results(&self, lang: Lang) -> Value {
        let html = html! {
            section.card.verdict.prose tabindex="-1" {
                header { h2 { (lang.page_cannot_judge()) } p { (self.reason(lang)) } }
            }
        };
        json!({
            "html": html.into_string(),
            "lines": self.line.as_slice(),
            "mendedLines": [],
            "mended": null,
            "summary": { "error": self.reason(Lang::En) },
        })
    }
}
