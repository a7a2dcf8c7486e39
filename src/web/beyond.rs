//! Failures that the browser can explain as well as the program. None of them is a verdict.

use maud::html;
use serde_json::{Value, json};

use super::native::{Likeness, STOPPED};
use crate::complaints::{self, Complaint, Hint};
use crate::judge::Verdict;
use crate::program::{Exit, Language, Limit, Run, Source};
use crate::report::html::blocks;
use crate::report::{Block, printable};
use crate::review::Review;
use crate::rule::Rule;
use crate::wording::Lang;

/// What clang, or this target, refuses and the contest's compiler takes.
const ONLY_CLANG_MINDS: [&str; 9] = [
    "fatal error",
    "exceptions disabled",
    "variable-sized object may not be initialized",
    "identifier '__",
    "named '__",
    "'bits/",
    "'ext/",
    "WASI",
    "wasm-ld: ",
];
/// In C, GCC also has functions inside functions, and calls before a declaration.
const ONLY_CLANG_MINDS_IN_C: [&str; 2] = ["conflicting types", "definition is not allowed here"];
/// What `web/src/sandbox/wasm.ts` says when a stack has run out.
const STACK_OVERFLOW: &str = "stack overflow";

/// A limit of the page that a program ran into.
pub struct Beyond {
    cause: Cause,
    line: Option<usize>,
}

enum Cause {
    /// The browser's own stack, which holds a thousand calls or so, in a game of this length.
    Depth {
        seconds: u64,
    },
    /// Time or memory in a large game. Code runs many times more slowly here.
    Pace,
    /// A part of Node that the page lacks.
    Module(String),
    /// The compiler's words, which g++ need not share.
    Clang(String),
    SlowCompiler,
    NarrowLong,
    VoidMain,
}

impl Beyond {
    /// None if the review's verdict stands.
    pub fn of(review: &Review) -> Option<Self> {
        let source = review.source.as_ref()?;
        if review.judgement.verdict == Verdict::CompileError {
            return Self::of_rejection(review.complaint.as_ref()?, source);
        }
        let trial = &review.judgement.finding.as_ref()?.trial;
        let is_slow = matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        let without_line = |cause| Self { cause, line: None };
        Self::of_run(&trial.run, trial.answer, source)
            .or_else(|| (is_slow && trial.rule == Rule::Limits).then(|| without_line(Cause::Pace)))
            .or_else(|| likeness(source)?.needs_wide_long.then(|| without_line(Cause::NarrowLong)))
    }

    /// `seconds` is the length of the game.
    pub fn of_run(run: &Run, seconds: u64, source: &Source) -> Option<Self> {
        let hint = complaints::hint(run);
        let is_deep = hint == Some(Hint::DeepRecursion) || run.errors.ends_with(STACK_OVERFLOW);
        let cause = match hint {
            _ if is_deep && run.exit == Exit::Over(Limit::Memory) => Cause::Depth { seconds },
            Some(Hint::MissingModule(name))
                if source.language == Language::JavaScript && !name.starts_with('.') =>
            {
                Cause::Module(name)
            }
            _ => return None,
        };
        Some(Self { cause, line: Complaint::of_crash(run, Some(source)).line })
    }

    pub fn of_rejection(complaint: &Complaint, source: &Source) -> Option<Self> {
        let (likeness, message) = (likeness(source)?, &complaint.message);
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| message.contains(phrase));
        let may_differ = match &complaint.hint {
            Some(Hint::NameTaken(name)) => likeness.brings(name) != Some(true),
            Some(Hint::NoMain | Hint::VisualStudioOnly(_)) => false,
            _ => {
                says(&ONLY_CLANG_MINDS)
                    || source.language == Language::C && says(&ONLY_CLANG_MINDS_IN_C)
            }
        };
        let cause = match message.as_str() {
            STOPPED => Cause::SlowCompiler,
            _ if likeness.has_void_main && complaint.line.is_none() => Cause::VoidMain,
            _ => may_differ.then(|| Cause::Clang(printable(message).replace('`', "'")))?,
        };
        Some(Self { cause, line: complaint.line })
    }

    pub fn reason(&self, lang: Lang) -> String {
        const SHORT_GAME: u64 = 30;
        let cause = match &self.cause {
            &Cause::Depth { seconds: seconds @ ..=SHORT_GAME } => lang.too_deep_at_once(seconds),
            &Cause::Depth { seconds } => lang.too_deep_for_a_browser(seconds),
            Cause::Pace => lang.too_slow_in_a_browser(),
            Cause::Module(name) => lang.node_is_partial(name),
            Cause::Clang(words) => lang.clang_differs(words),
            Cause::SlowCompiler => lang.compiler_did_not_finish(),
            Cause::VoidMain => lang.main_is_void(),
            Cause::NarrowLong => lang.long_is_narrow(),
        };
        self.line.map(|line| lang.refused_at(line, &cause)).unwrap_or(cause)
    }

    /// What is shown in the place of a round's results.
    pub fn results(&self, lang: Lang) -> Value {
        let html = html! {
            section.card.verdict.prose tabindex="-1" {
                header { h2 { (lang.page_cannot_judge()) } (blocks(&[Block::Prose(self.reason(lang))])) }
            }
        };
        json!({
            "html": html.into_string(),
            "lines": self.line.as_slice(),
            "mendedLines": [],
            "mended": null,
            "failing": null,
            "summary": { "error": self.reason(Lang::En) },
        })
    }
}

fn likeness(source: &Source) -> Option<Likeness> {
    matches!(source.language, Language::C | Language::Cpp).then(|| Likeness::of(source))
}
