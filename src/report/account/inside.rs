//! The lines that were found inside the program.

use super::Telling;
use crate::complaints::Complaint;
use crate::diagnose::Overrun;
use crate::judge::Verdict;
use crate::program::checks::RemarkKind;
use crate::report::{Block, Review, printable};

const MOST_REMARKS: usize = 2;
const MOST_VALUES: usize = 6;

pub fn lines(review: &Review, telling: Telling) -> Vec<Block> {
    let (lang, source) = (telling.lang(), review.source.as_ref());
    let finding = review.judgement.finding.as_ref();
    let mut blocks = Vec::new();
    let seen = review.observation.as_ref().filter(|_| finding.is_some_and(|it| it.trial.crashes()));
    let overrun = seen.and_then(|seen| Overrun::of(&seen.game, &seen.tree));
    if let Some(crash) =
        review.complaint.as_ref().filter(|_| review.judgement.verdict != Verdict::CompileError)
    {
        let is_other = finding.is_some_and(|finding| finding.crash.is_some());
        // What was observed says more than a guess from the error's words.
        let is_known = review.diagnosis.is_explained && !is_other
            || overrun.is_some()
            || !review.remarks.is_empty();
        let told = complaint(crash, !is_known, review, telling);
        let heading = if is_other { lang.its_other_error() } else { lang.its_error() };
        blocks
            .extend((!told.is_empty()).then_some(Block::Heading(heading)).into_iter().chain(told));
    }
    for remark in review.remarks.iter().take(MOST_REMARKS) {
        blocks.push(Block::Heading(match remark.kind {
            RemarkKind::Memory => lang.memory_error(remark.line),
            RemarkKind::Crash => lang.crash_on_line(remark.line),
            RemarkKind::Warning => lang.compiler_warning(remark.line),
        }));
        blocks.extend(Block::quote(source, &[remark.line]));
        blocks.push(Block::excerpt([&remark.words]));
    }
    if let Some(crash) = review.crash() {
        let line = crash.statement.line();
        let values = crash.values.iter().take(MOST_VALUES).map(|(name, value)| {
            // Digits that are still text may be the very cause.
            let quote = if value.is_digits() { "'" } else { "" };
            let value = value.shown(!crash.statement.tree.dialect.has_braces());
            format!("{name} = {quote}{value}{quote}")
        });
        blocks.push(Block::Prose(match crash.second {
            Some(second) => lang.crashes_in_second(second, line),
            None => lang.crashes_before_game(line),
        }));
        let is_quoted = review.complaint.as_ref().is_some_and(|it| it.line.is_some())
            || !review.remarks.is_empty();
        blocks.extend(Block::quote(source, &[line]).filter(|_| !is_quoted));
        blocks.extend((!crash.values.is_empty()).then(|| Block::excerpt(values)));
    }
    blocks.extend(overrun.map(|overrun| Block::Prose(printable(&lang.overrun(&overrun)))));
    let crashed = review.complaint.as_ref().and_then(|it| it.line);
    let culprit = review.diagnosis.line.filter(|&line| Some(line) != crashed);
    let endless = review.endless_loop().map(|line| (line, lang.endless_loop(line)));
    for (line, words) in endless.into_iter().chain(culprit.map(|it| (it, lang.mistake_on_line(it))))
    {
        blocks.push(Block::Prose(words));
        blocks.extend(Block::quote(source, &[line]));
    }
    if let Some(divergence) = review.divergence() {
        blocks.push(Block::Prose(printable(&telling.voice.divergence(&divergence))));
        blocks.extend(Block::quote(source, divergence.line.as_slice()));
    }
    blocks
}

/// What its author would see of a crash without baem.
pub fn own_error(review: &Review, telling: Telling) -> Vec<Block> {
    let finding =
        review.judgement.finding.as_ref().filter(|it| it.trial.crashes() || it.crash.is_some());
    let Some((finding, crash)) = finding.zip(review.complaint.as_ref()) else { return Vec::new() };
    let lang = telling.lang();
    let (heading, trial) = match &finding.crash {
        Some(other) => (lang.its_other_error(), other),
        None => (lang.its_error(), &finding.trial),
    };
    let words = match &crash.excerpt[..] {
        [] => Block::excerpt([trial.result(review.limits, lang)]),
        excerpt => Block::excerpt(excerpt),
    };
    vec![Block::Heading(heading), words]
}

pub fn complaint(
    complaint: &Complaint,
    with_hint: bool,
    review: &Review,
    telling: Telling,
) -> Vec<Block> {
    let source = review.source.as_ref();
    let is_quoted = |&number: &usize| {
        let line = source.and_then(|source| source.line(number)).unwrap_or_default().trim();
        complaint.excerpt.iter().any(|told| told.contains(line))
    };
    let mut blocks =
        Vec::from_iter((!complaint.excerpt.is_empty()).then(|| Block::excerpt(&complaint.excerpt)));
    blocks.extend(Block::quote(source, complaint.line.filter(|line| !is_quoted(line)).as_slice()));
    let lang = telling.lang();
    let hint = complaint.hint.as_ref().filter(|_| with_hint).map(|hint| lang.hint(hint.to_owned()));
    let cause = complaint.debris.map(|debris| lang.debris(debris).to_owned()).or(hint);
    blocks.extend(cause.map(|cause| Block::Prose(printable(&cause))));
    blocks
}
