//! What comes after "accepted": the program's design, its time, and what to do next.

use super::Telling;
use crate::observe::{Body, Observation, Shape, Span, spelling};
use crate::program::checks::RemarkKind;
use crate::report::{Block, Review, printable};
use crate::wording::Lang;

pub fn blocks(review: &Review, telling: Telling) -> Vec<Block> {
    let (Some(study), lang) = (&review.study, telling.lang()) else { return Vec::new() };
    let design = study.seen.iter().flat_map(|seen| design(seen, lang));
    let mut told = Vec::from_iter(design);
    told.extend(study.longest.map(|(seconds, time)| {
        lang.longest_game(seconds, time.as_millis().max(1), review.limits.time.as_secs_f64())
    }));
    let mut blocks = vec![Block::Heading(lang.how_it_works())];
    blocks.extend(told.into_iter().map(|it| Block::Prose(format!("- {it}"))));

    let fault = review.remarks.iter().find(|remark| remark.kind == RemarkKind::Memory);
    blocks.extend(match fault {
        Some(fault) => {
            [Block::Heading(lang.mend_next(fault.line)), Block::Prose(lang.mend_then_post())]
        }
        None => [Block::Heading(lang.explain_next()), Block::Prose(lang.a_post_has())],
    });
    // The page has buttons for it.
    blocks.extend(cfg!(feature = "cli").then(|| Block::excerpt(["baem post SOURCE -o post.md"])));
    blocks
}

/// A sentence for each part of the game that was found, under the program's own names.
pub fn design(seen: &Observation, lang: Lang) -> Vec<String> {
    let roles = &seen.roles;
    let bodies = roles.bodies.iter().filter(|body| body.is_proven);
    let mut sentences = Vec::from_iter(bodies.map(|it| body(seen, it, lang)));

    let others = roles.names().into_iter().filter(|(role, _)| !["body", "board"].contains(role));
    let found = others.filter(|(_, names)| !names.is_empty());
    let found = Vec::from_iter(
        found.map(|(role, names)| format!("{} {}", lang.role(role), quoted(&names.join(", ")))),
    );
    sentences.extend((!found.is_empty()).then(|| lang.other_roles(&found.join(" · "))));

    let rounds = Vec::from_iter(roles.loops.iter().map(|&id| seen.tree.node(id)));
    if let [round] = rounds[..]
        && let Some(name) = round.function_name().filter(|_| round.is_recursive())
    {
        sentences.push(lang.second_is_a_call(&quoted(name.text())));
    }
    sentences
}

fn body(seen: &Observation, body: &Body, lang: Lang) -> String {
    let (reading, name) = (&body.reading, quoted(&body.reading.name()));
    let counters = reading.all_variables().skip(reading.variables.len());
    let counters = quoted(&Vec::from_iter(counters.map(|it| spelling(it))).join(", "));
    let is_whole = reading.span().is_none_or(|span| *span == Span::default());
    let kept = match &reading.shape {
        Shape::Marked(mark) => lang.body_is_marked(&name, &quoted(&seen.text(mark, 20))),
        Shape::Filled { .. } if is_whole => lang.body_is_filled(&name),
        Shape::Filled { .. } => lang.body_is_recent(&name, &counters),
        _ if !is_whole => lang.body_is_a_stretch(&name, &counters),
        _ if !reading.has_order(&seen.game.trace) => lang.body_is_a_set(&name),
        Shape::Chain { head_last: true, .. } => lang.body_from_tail(&name),
        _ => lang.body_from_head(&name),
    };
    if body.has_head { kept } else { format!("{kept} {}", lang.head_is_apart()) }
}

/// The program's text as code within a sentence, which it cannot break out of.
pub fn quoted(text: &str) -> String {
    format!("`{}`", printable(text).replace('`', "\\x60"))
}
