//! What goes with the verdict at every level: a compiler's words, and the warnings.

use super::{Telling, inside};
use crate::judge::{Verdict, Warning};
use crate::program::{Oddity, OutsideFile, Reach};
use crate::report::{Block, Reveal, Review, printable};
use crate::wording::Lang;

const QUOTED_LINES: usize = 3;
const NAMED_FILES: usize = 3;

pub fn notes(review: &Review, telling: Telling) -> Vec<Block> {
    let (judgement, lang) = (&review.judgement, telling.lang());
    let mut blocks = match &review.complaint {
        Some(words) if judgement.verdict == Verdict::CompileError => {
            inside::complaint(words, true, review, telling)
        }
        _ => Vec::new(),
    };
    let encoding = review.source.as_ref().and_then(|source| source.saved.if_unusual());
    if let Some(encoding) = encoding.filter(|_| judgement.verdict == Verdict::CompileError) {
        blocks.push(Block::Prose(lang.read_as(encoding)));
    }
    for warning in &judgement.warnings {
        let advice = match warning {
            Warning::Built(Oddity::JavaClass(class)) => lang.java_class_not_main(&printable(class)),
            Warning::Built(Oddity::PrecompiledHeader(header)) => {
                lang.precompiled_header(&printable(header))
            }
            Warning::Built(Oddity::NeedsCpp20) => lang.needs_cpp20(),
            Warning::ReadsAFile => lang.reads_a_file(),
            Warning::OutsideFiles(files) => outside_files(files, lang),
            Warning::ExtraOutput(Some(output)) if is_only_indented(output) => lang.leading_space(),
            Warning::ExtraOutput(Some(_)) => lang.extra_output(),
            Warning::ExtraOutput(None) => lang.extra_errors(),
            Warning::AnswersVary => lang.answers_vary(),
            Warning::UndefinedBehaviour(_) => lang.right_by_luck(),
        };
        blocks.extend([Block::Heading(lang.warning(warning.id())), Block::Prose(advice)]);
        if let Warning::ExtraOutput(Some(output)) = warning
            && !is_only_indented(output)
        {
            // Debugging lines may show the failing input.
            let is_safe = judgement.finding.is_none() || telling.reveal >= Reveal::Input;
            blocks.push(if is_safe {
                Block::ending(output, QUOTED_LINES)
            } else {
                Block::excerpt(["…"])
            });
        }
    }
    blocks.extend((judgement.skipped > 0).then(|| Block::Prose(lang.skipped(judgement.skipped))));
    blocks
}

fn is_only_indented(output: &str) -> bool {
    output.trim_ascii().parse::<u64>().is_ok() && output.starts_with(char::is_whitespace)
}

fn outside_files(files: &[OutsideFile], lang: Lang) -> String {
    let sentence = |file: &OutsideFile| {
        let path = printable(&file.path);
        match file.reach {
            Reach::Write => lang.refused_write(&path),
            Reach::Read => lang.reads_outside(&path),
            Reach::Missing => lang.misses_a_file(&path),
            Reach::Suspected => lang.may_use_a_file(&path),
        }
    };
    let sentences = files.iter().take(NAMED_FILES).map(sentence).chain([lang.use_no_files()]);
    sentences.collect::<Vec<_>>().join(" ")
}
