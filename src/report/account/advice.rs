//! The mistakes by name, and what is said where there is no name.

use super::Telling;
use crate::judge::Finding;
use crate::mistakes::Mistake;
use crate::report::{Block, Reveal, Review, printable};
use crate::wording::Lang;

pub fn blocks(review: &Review, finding: &Finding, telling: Telling) -> Vec<Block> {
    let (lang, found) = (telling.lang(), &review.diagnosis);
    if finding.other_run.is_some() {
        return Vec::new();
    }
    let titled = |&mistake: &Mistake| format!("{} ({})", lang.mistake_title(mistake), mistake.id());
    let described = |&guess: &Mistake| {
        Block::Prose(format!("- {}: {}", lang.mistake_title(guess), lang.mistake_advice(guess)))
    };
    let mut blocks = Vec::new();
    let is_unwritten = found.draft.is_some_and(|it| it.first_lacking() <= finding.trial.rule);
    let is_mended = telling.reveal == Reveal::All && review.mended().is_some();
    if found.is_explained || is_unwritten || is_mended {
        // The mistake below, the course or the fix says why it fails.
    } else if found.mistakes.is_empty() && !found.guesses.is_empty() {
        blocks.push(Block::Prose(lang.guesses()));
        blocks.extend(found.guesses.iter().map(described));
    } else if !finding.trial.crashes() {
        // A crash has its error and its line, which say more.
        blocks.push(Block::Prose(lang.unexplained()));
    }

    let Some((&first, later)) = found.mistakes.split_first() else { return blocks };
    let heading = if found.is_explained { Lang::mistake_named } else { Lang::other_mistake };
    let cause = found.cause.as_ref().map(|cause| format!(" {}", printable(&lang.cause(cause))));
    blocks.extend([
        Block::Heading(heading(lang, lang.mistake_title(first), first.id())),
        Block::Prose(lang.mistake_advice(first).to_owned() + &cause.unwrap_or_default()),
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
    let draft = found.draft.filter(|_| found.is_explained);
    rest.extend(draft.map(|draft| lang.step_after_that(lang.draft(draft)[0])));
    rest.extend((found.is_more_wrong && found.is_explained).then(|| lang.more_is_wrong()));
    blocks.extend((!rest.is_empty()).then(|| Block::Prose(rest.join(" "))));
    blocks
}
