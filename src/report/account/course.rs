//! For a draft, the checklist is a course: the next rule to write, in words and not in code.

use super::Telling;
use crate::generate;
use crate::report::{Block, Review};

/// Nothing while a named mistake is in the way.
pub fn blocks(review: &Review, telling: Telling) -> Vec<Block> {
    let (lang, found) = (telling.lang(), &review.diagnosis);
    let Some((draft, failed)) =
        found.draft.filter(|_| !found.is_explained).zip(review.judgement.checklist.failed())
    else {
        return Vec::new();
    };
    let rule = draft.first_lacking().min(failed);
    let lesson = lang.rule_lesson(rule);
    let mut blocks = if rule == draft.first_lacking() {
        let [part, state] = lang.draft(draft);
        vec![Block::Heading(lang.next_step(part)), Block::Prose(format!("{state} {lesson}"))]
    } else {
        vec![Block::Heading(lang.next_step(lang.rule_title(rule))), Block::Prose(lesson.into())]
    };
    // Otherwise the failing input is that game.
    if rule < failed {
        let game = generate::parse(rule.witness()).to_string().trim_end().replace('\n', " / ");
        blocks.push(Block::Prose(lang.game_of_step(&game)));
    }
    blocks
}
