//! The rules and the mistakes, to be read without a program.

use maud::{Markup, html};
use serde_json::{Value, json};

use super::results::case_buttons;
use crate::generate;
use crate::mistakes::Mistake;
use crate::report::html::blocks;
use crate::report::{Block, explain};
use crate::wording::Lang;

pub fn all(lang: Lang) -> Value {
    let html = html! {
        .columns {
            section.card.prose { (blocks(&[explain::task(lang), explain::checklist(lang)].concat())) }
            section.card.prose.catalogue {
                h2 { (lang.the_mistakes()) }
                @for mistake in Mistake::named() { (lesson(mistake, lang)) }
            }
        }
    };
    json!({ "html": html.into_string() })
}

fn lesson(mistake: Mistake, lang: Lang) -> Markup {
    let input = mistake.witness().map(|text| generate::parse(text).to_string());
    // The summary stands for the first heading, and the player for a board drawn in letters.
    let told = explain::mistake(mistake, lang.into()).into_iter().skip(1);
    let told =
        told.filter(|block| !matches!(block, Block::Code(code) if Some(code) != input.as_ref()));
    html! {
        details {
            summary { (lang.mistake_title(mistake)) }
            p.aside { (mistake.id()) }
            (blocks(&Vec::from_iter(told)))
            @if let Some(input) = &input { .case-buttons { (case_buttons(input, lang)) } }
        }
    }
}
