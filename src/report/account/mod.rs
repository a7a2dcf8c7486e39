//! A review in words, part by part, with what is held back left out.

mod accepted;
mod advice;
mod course;
mod evidence;
mod fix;
mod inside;
mod warnings;

use super::{Block, Review};
use crate::judge::{Checklist, Standing, Verdict};
use crate::review::Reveal;
use crate::wording::{Lang, Voice};
pub use accepted::{design, quoted};
pub use evidence::{Board, Case};

/// How a review is told.
#[derive(Clone, Copy)]
pub struct Telling {
    pub voice: Voice,
    pub reveal: Reveal,
    /// Whether the reader wrote the program. A group's leader did not.
    pub is_to_author: bool,
}

pub struct Account {
    pub verdict: Verdict,
    pub headline: String,
    /// A draft's next step from `Reveal::Input` on, a compiler's words, and warnings.
    pub notes: Vec<Block>,
    /// From `Reveal::Input` on, for a failure.
    pub checklist: Option<Checklist>,
    pub case: Option<Case>,
    /// The right game where things go wrong, and from `Reveal::Mistake` on, a model's.
    pub boards: Vec<Board>,
    /// From `Reveal::Mistake` on.
    pub advice: Vec<Block>,
    /// From `Reveal::Line` on. Before that, its author still gets the program's own error.
    pub lines: Vec<Block>,
    /// At `Reveal::Line` only where the fix is, and at `Reveal::All` the fix.
    pub fix: Vec<Block>,
    /// The next step of an accepted program, once it has been studied.
    pub accepted: Vec<Block>,
}

impl Telling {
    pub fn lang(self) -> Lang {
        self.voice.lang
    }

    pub fn whose(self) -> String {
        if self.is_to_author { self.lang().your_program() } else { self.lang().this_program() }
    }
}

impl Account {
    pub fn new(review: &Review, telling: Telling) -> Self {
        let Telling { reveal, voice, .. } = telling;
        let telling = Telling { voice: voice.counting_as(review.observation.as_ref()), ..telling };
        let judgement = &review.judgement;
        let from = |level| judgement.finding.as_ref().filter(|_| reveal >= level);
        let checklist =
            from(Reveal::Input).map(|_| judgement.checklist).filter(|list| list.failed().is_some());
        Self {
            verdict: judgement.verdict,
            headline: headline(review, checklist, telling),
            notes: from(Reveal::Input)
                .into_iter()
                .flat_map(|_| course::blocks(review, telling))
                .chain(warnings::notes(review, telling))
                .collect(),
            checklist,
            case: from(Reveal::Input).map(|finding| Case::new(review, finding, telling)),
            boards: from(Reveal::Input)
                .map(|finding| Board::all(review, finding, telling))
                .unwrap_or_default(),
            advice: from(Reveal::Mistake)
                .map(|finding| advice::blocks(review, finding, telling))
                .unwrap_or_default(),
            lines: match reveal {
                Reveal::Line | Reveal::All => inside::lines(review, telling),
                _ if telling.is_to_author => inside::own_error(review, telling),
                _ => Vec::new(),
            },
            fix: fix::blocks(review, telling),
            accepted: accepted::blocks(review, telling),
        }
    }
}

fn headline(review: &Review, checklist: Option<Checklist>, telling: Telling) -> String {
    let (judgement, lang) = (&review.judgement, telling.lang());
    let (verdict, cases) = (lang.verdict(judgement.verdict), judgement.cases);
    let mut sentences = vec![match judgement.verdict {
        Verdict::Accepted if cases == 1 => lang.accepted_on_one(verdict),
        Verdict::Accepted => lang.accepted(verdict, cases),
        Verdict::NotSubmittable if cases == 0 => lang.not_judged_for_a_file(verdict),
        Verdict::NotSubmittable => lang.not_submittable(verdict, cases),
        Verdict::CompileError => verdict.to_owned(),
        _ if review.is_of_own_cases => lang.failed_on(verdict, cases),
        _ => format!("{verdict}."),
    }];
    let failed = checklist.and_then(|checklist| checklist.failed());
    sentences.extend(failed.map(|rule| lang.first_failing_rule(lang.rule_title(rule))));
    match judgement.failed_samples[..] {
        _ if telling.reveal < Reveal::Input => {}
        [] => {}
        [only] => sentences.push(lang.sample_fails(only)),
        [ref earlier @ .., last] => {
            let earlier: Vec<String> = earlier.iter().map(usize::to_string).collect();
            sentences.push(lang.samples_fail(&earlier.join(", "), last));
        }
    }
    sentences.join(" ")
}

/// What the next level would add, for a program that has failed.
pub fn next_level(review: &Review, telling: Telling) -> Option<String> {
    let lang = telling.lang();
    let has_failed = review.judgement.finding.is_some();
    let is_rejected = review.judgement.verdict == Verdict::CompileError;
    match telling.reveal {
        Reveal::All => None,
        _ if !has_failed => is_rejected.then(|| lang.reveal_all()),
        Reveal::Verdict => Some(lang.reveal_input()),
        Reveal::Input => Some(lang.reveal_mistake()),
        Reveal::Mistake => Some(lang.reveal_line()),
        Reveal::Line => review.diagnosis.draft.is_none().then(|| lang.reveal_all()),
    }
}

/// What has changed in the checklist from one round to the next.
pub fn changes(before: &Checklist, now: &Checklist, lang: Lang) -> String {
    let only_in = |one: &Checklist, other: &Checklist| {
        let rules = one
            .with(Standing::Passed)
            .filter(|&rule| other.with(Standing::Passed).all(|held| held != rule));
        let titles: Vec<&str> = rules.map(|rule| lang.rule_title(rule)).collect();
        (!titles.is_empty()).then(|| titles.join("; "))
    };
    let gained = only_in(now, before).map(|rules| lang.now_hold(&rules));
    let lost = only_in(before, now).map(|rules| lang.no_longer_hold(&rules));
    let sentences: Vec<String> = gained.into_iter().chain(lost).collect();
    if sentences.is_empty() { lang.checklist_unchanged() } else { sentences.join(" ") }
}
