//! The mistakes by name, and what is said where there is no name.

use super::Telling;
use crate::judge::Finding;
use crate::mistakes::Mistake;
use crate::program::{Language, Source};
use crate::report::{Block, Review};
use crate::wording::Lang;

pub fn blocks(review: &Review, finding: &Finding, telling: Telling) -> Vec<Block> {
    let (lang, source) = (telling.lang(), review.source.as_ref());
    let found = &review.diagnosis;
    if finding.other_run.is_some() {
        return Vec::new();
    }
    let clues = found.clues.iter().map(|&clue| lang.clue(clue, finding.trial.verdict));
    let titled = |&mistake: &Mistake| format!("{} ({})", lang.mistake_title(mistake), mistake.id());
    let mut blocks = Vec::new();

    if !found.is_explained {
        let has_guesses = found.mistakes.is_empty() && !found.guesses.is_empty();
        let opening = match has_guesses {
            true => Some(lang.guesses()),
            // Its error and its line follow, which say more.
            false if finding.trial.crashes() => None,
            false => Some(lang.unexplained()),
        };
        let sentences: Vec<String> = clues.clone().chain(opening).collect();
        blocks.extend((!sentences.is_empty()).then(|| Block::Prose(sentences.join(" "))));
        let described = |&guess| {
            Block::Prose(format!("- {}: {}", lang.mistake_title(guess), lang.mistake_advice(guess)))
        };
        blocks.extend(found.guesses.iter().filter(|_| has_guesses).map(described));
    }

    let Some((&first, later)) = found.mistakes.split_first() else { return blocks };
    let heading = if found.is_explained { Lang::mistake_named } else { Lang::other_mistake };
    let mut sentences = vec![advice(first, source, lang)];
    sentences.extend(clues.filter(|_| found.is_explained));
    blocks.extend([
        Block::Heading(heading(lang, lang.mistake_title(first), first.id())),
        Block::Prose(sentences.join(" ")),
    ]);

    let mut rest = Vec::new();
    if !later.is_empty() {
        rest.push(lang.later_mistakes(&later.iter().map(titled).collect::<Vec<_>>().join("; ")));
    }
    if !found.guesses.is_empty() {
        let titles: Vec<&str> =
            found.guesses.iter().map(|&guess| lang.mistake_title(guess)).collect();
        rest.push(lang.further_guesses(&titles.join(&lang.or())));
    }
    rest.extend((found.is_more_wrong && found.is_explained).then(|| lang.more_is_wrong()));
    blocks.extend((!rest.is_empty()).then(|| Block::Prose(rest.join(" "))));
    blocks
}

fn advice(mistake: Mistake, source: Option<&Source>, lang: Lang) -> String {
    let general = lang.mistake_advice(mistake);
    let Some(source) = source else { return general.into() };
    if mistake == Mistake::PrintsNothing {
        if code_lines(source).next().is_none() {
            return lang.empty_file();
        } else if let Some(name) = uncalled_function(source) {
            return lang.never_called(name);
        }
    }
    match lang.cause_in(source.language, mistake) {
        Some(cause) => format!("{general} {cause}"),
        None => general.into(),
    }
}

fn code_lines(source: &Source) -> impl DoubleEndedIterator<Item = &str> {
    let is_code = |line: &&str| {
        !line.trim().is_empty()
            && !["#", "//"].iter().any(|mark| line.trim_start().starts_with(mark))
    };
    source.original.lines().filter(is_code)
}

/// The last function at the top level whose name stands only once in the code.
fn uncalled_function(source: &Source) -> Option<&str> {
    let keyword = match source.language {
        Language::Python => "def ",
        Language::JavaScript => "function ",
        Language::Java | Language::Cpp | Language::C | Language::Rust => return None,
    };
    let words = |line| str::split(line, |letter: char| !letter.is_alphanumeric() && letter != '_');
    let mut names = code_lines(source).filter_map(|line| words(line.strip_prefix(keyword)?).next());
    names.rfind(|&name| {
        !name.is_empty()
            && code_lines(source).flat_map(words).filter(|&word| word == name).count() == 1
    })
}
