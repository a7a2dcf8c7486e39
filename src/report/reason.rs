//! Why a program fails, in a few words, and where. Others' text stands between backticks.

use super::{Reveal, Review, Telling, printable};
use crate::diagnose::Overrun;
use crate::judge::{Finding, Verdict};
use crate::mistakes::Mistake;
use crate::review::lines::{Line, Reason};
use crate::wording::Lang;

const MOST_LETTERS: usize = 120;
const MOST_PLACES: usize = 3;

#[derive(Default)]
pub struct Reasons {
    /// Of the failure that is shown: the surest that may be told.
    pub cause: Option<String>,
    /// The compiler's or the crash's own words, if the cause is not these.
    pub error: Option<String>,
    /// The other mistakes that were named.
    pub later: Vec<&'static str>,
    pub warnings: Vec<&'static str>,
    /// Each names a line, and quotes it if it is there.
    pub places: Vec<String>,
}

impl Reasons {
    pub fn new(review: &Review, telling: Telling) -> Self {
        let voice = telling.voice.counting_as(review.observation.as_ref());
        let (telling, lang) = (Telling { voice, ..telling }, telling.lang());
        let from = |level| review.judgement.finding.as_ref().filter(|_| telling.reveal >= level);
        let is_rejected = review.judgement.verdict == Verdict::CompileError;
        let crash = from(Reveal::Line).filter(|finding| finding.trial.crashes());
        let complaint = review.complaint.as_ref().filter(|_| is_rejected || crash.is_some());
        let mut error = complaint.filter(|it| !it.message.is_empty()).map(|it| quoted(&it.message));

        // What varies from run to run has no name.
        let steady = from(Reveal::Mistake).filter(|finding| finding.other_run.is_none());
        let mut later = steady.map_or(Vec::new(), |_| titles(review.mistakes(), lang));
        let title = (review.diagnosis.is_explained && !later.is_empty()).then(|| later.remove(0));
        let hint = || Some(lang.hint(complaint?.hint.clone()?));
        // The hint says which name is missing, and the title only that one is.
        let lacks_name =
            matches!(review.mistakes(), [Mistake::NameNotDefined | Mistake::NeedsOwnMachine, ..]);
        let cause = hint()
            .filter(|_| lacks_name)
            .or(title.map(str::to_owned))
            .or_else(|| Some(lang.debris(complaint?.debris?).to_owned()))
            .or_else(|| crash.and_then(|_| overrun(review, lang)))
            .or_else(|| from(Reveal::Line).and_then(|_| fault(review, lang)))
            .or_else(hint)
            .or_else(|| error.take().map(|error| lang.stops_with(&error)))
            .or_else(|| unwritten(review, steady?, lang))
            .or_else(|| from(Reveal::Line).and(review.divergence()).map(|it| voice.divergence(&it)))
            .or_else(|| steady.and_then(|_| guesses(review, lang)))
            .or_else(|| Some(failing_rule(review, from(Reveal::Input)?, lang)))
            .or_else(|| is_rejected.then(|| lang.is_rejected()));

        let places = match complaint.filter(|_| is_rejected) {
            Some(rejection) => Vec::from_iter(
                rejection.line.map(|line| with_quote(&lang.error_on_line(line), line, review)),
            ),
            None if telling.reveal >= Reveal::Line => places(review, lang),
            None => Vec::new(),
        };
        let warnings = review.judgement.warnings.iter().map(|it| lang.warning_title(it)).collect();
        let cause = cause.map(|cause| printable(cause.trim_end_matches('.')));
        Self { cause, error, later, warnings, places }
    }

    /// For a cell of the table.
    pub fn on_one_line(&self, lang: Lang) -> String {
        let later = (!self.later.is_empty()).then(|| lang.also(&self.later.join("; ")));
        let warnings = self.warnings.iter().map(|&title| title.to_owned());
        Vec::from_iter(self.cause.clone().into_iter().chain(later).chain(warnings)).join(" · ")
    }
}

fn titles(mistakes: &[Mistake], lang: Lang) -> Vec<&'static str> {
    mistakes.iter().map(|&mistake| lang.mistake_title(mistake)).collect()
}

fn overrun(review: &Review, lang: Lang) -> Option<String> {
    let seen = review.observation.as_ref()?;
    Some(lang.overrun(&Overrun::of(&seen.game, &seen.tree)?))
}

/// What the toolchain's checks saw in a run.
fn fault(review: &Review, lang: Lang) -> Option<String> {
    let is_memory = |it: &Line| it.reason == Reason::Memory;
    let line = own_lines(review).find(is_memory)?.line;
    let remark = review.remarks.iter().find(|remark| remark.line == line)?;
    Some(lang.undefined_behaviour(&quoted(&remark.words)))
}

fn unwritten(review: &Review, finding: &Finding, lang: Lang) -> Option<String> {
    let draft = review.diagnosis.draft.filter(|it| it.first_lacking() <= finding.trial.rule)?;
    Some(lang.draft_lacks(lang.draft(draft)[0]))
}

fn guesses(review: &Review, lang: Lang) -> Option<String> {
    let titles = titles(&review.diagnosis.guesses, lang);
    (!titles.is_empty()).then(|| lang.perhaps(&titles.join(&lang.or())))
}

fn failing_rule(review: &Review, finding: &Finding, lang: Lang) -> String {
    let result = finding.trial.result(review.limits, lang);
    let failure = lang.instead_of(&result, finding.trial.answer);
    match review.judgement.checklist.failed() {
        Some(rule) => lang.fails_at_rule(lang.rule_title(rule), &failure),
        None => failure,
    }
}

/// Without those of a crash on some other input.
fn own_lines(review: &Review) -> impl Iterator<Item = Line> {
    let has_other = review.judgement.finding.as_ref().is_some_and(|it| it.crash.is_some());
    let is_own =
        move |it: &Line| !(has_other && matches!(it.reason, Reason::Crash | Reason::Memory));
    review.lines().into_iter().filter(is_own)
}

fn places(review: &Review, lang: Lang) -> Vec<String> {
    let mut told = Vec::new();
    let words = |Line { line, reason }| {
        let is_gap = review.fix().is_some_and(|fix| !fix.changed.contains(&line));
        let words = match reason {
            Reason::Crash => lang.crash_on_line(line),
            Reason::Memory => lang.memory_error(line),
            Reason::Warning => lang.compiler_warning(line),
            Reason::EndlessLoop => lang.endless_loop(line),
            Reason::Mistake => lang.look_at_line(line),
            Reason::Divergence => lang.strays_on_line(line),
            Reason::Fix if is_gap => lang.fix_adds_near(line),
            Reason::Fix => lang.fix_changes(line),
        };
        let is_new = !told.contains(&line);
        told.push(line);
        is_new.then(|| with_quote(&words, line, review))
    };
    own_lines(review).filter_map(words).take(MOST_PLACES).collect()
}

fn with_quote(words: &str, line: usize, review: &Review) -> String {
    let text = review.source.as_ref().and_then(|source| source.line(line));
    match text.map(str::trim).filter(|text| !text.is_empty()) {
        Some(text) => format!("{}: {}", words.trim_end_matches('.'), quoted(text)),
        None => words.to_owned(),
    }
}

fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(MOST_LETTERS).collect();
    let rest = if shown.len() < text.len() { "…" } else { "" };
    format!("`{}{rest}`", printable(&shown).replace('`', "'"))
}
