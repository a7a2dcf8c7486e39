//! A fix, hunk by hunk, or only where it is.

use super::Telling;
use crate::repair::{Extent, Fix, Repair, Why};
use crate::report::{Block, Reveal, Review, printable};
use crate::wording::Lang;

pub fn blocks(review: &Review, telling: Telling) -> Vec<Block> {
    let lang = telling.lang();
    match (&review.repair, telling.reveal) {
        (Some(Repair::Found(fix)), Reveal::All) => whole(fix, lang),
        (Some(Repair::Found(fix)), Reveal::Line) => places(fix, review, lang),
        (Some(Repair::NotFound), Reveal::All) => vec![Block::Prose(lang.no_fix_found())],
        (Some(Repair::NotTried(name)), Reveal::All) => {
            vec![Block::Prose(printable(&lang.fix_not_tried(name)))]
        }
        (None, Reveal::All) if review.diagnosis.draft.is_some() => {
            vec![Block::Prose(lang.no_fix_for_draft())]
        }
        _ => Vec::new(),
    }
}

fn whole(fix: &Fix, lang: Lang) -> Vec<Block> {
    let (heading, proof) = match &fix.extent {
        &Extent::Whole { cases, further_games, .. } => {
            (lang.checked_fix(), lang.fix_passed(cases, further_games))
        }
        Extent::Step(rules) if rules.is_empty() => (lang.first_step(), lang.step_compiles()),
        Extent::Step(rules) => {
            let titles = Vec::from_iter(rules.iter().map(|&rule| lang.rule_title(rule)));
            (lang.first_step(), lang.step_gains(&titles.join("; ")))
        }
    };
    let hunks = fix.hunks.iter().flat_map(|hunk| {
        let mut sentences = Vec::from_iter(hunk.whys.iter().map(|why| lang.why(why)));
        sentences.dedup();
        // What came with a paste is on every line, and the sentence says it better.
        let is_paste = matches!(hunk.whys[..], [Why::Pasted(_)]) && hunk.diff.lines().count() > 12;
        let diff = (!is_paste).then(|| Block::diff(&hunk.diff));
        diff.into_iter().chain([Block::Prose(printable(&sentences.join(" ")))])
    });
    [Block::Heading(heading)].into_iter().chain(hunks).chain([Block::Prose(proof)]).collect()
}

/// A missing line has a place, and its neighbour is not to blame.
fn places(fix: &Fix, review: &Review, lang: Lang) -> Vec<Block> {
    let gap = |&after: &usize| {
        Block::Prose(if after == 0 { lang.line_missing_at_top() } else { lang.line_missing(after) })
    };
    let quote = Block::quote(review.source.as_ref(), &fix.changed);
    [Block::Heading(lang.look_here())]
        .into_iter()
        .chain(quote)
        .chain(fix.gaps.iter().map(gap))
        .collect()
}
