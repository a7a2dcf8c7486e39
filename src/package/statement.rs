//! The task as DOMjudge shows it, in Korean and English, and as problemtools prints it.

use maud::{DOCTYPE, PreEscaped, html};

use super::{MEMORY_MIB, SECONDS, answer};
use crate::generate::{self, SAMPLES};
use crate::report::html::blocks;
use crate::report::{Block, explain};
use crate::wording::Lang;

const STYLE: &str = "\
    body { max-width: 44rem; margin: auto; padding: 1rem; font-family: sans-serif; \
           line-height: 1.6; word-break: keep-all; }\
    td, th { padding: 0 1.5rem 0 0; border-top: 1px solid #ccc; text-align: left; \
             vertical-align: top; }";

pub fn page() -> String {
    let page = html! {
        (DOCTYPE)
        html lang="ko" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "뱀 (Snake)" }
                style { (PreEscaped(STYLE)) }
            }
            body {
                @for lang in [Lang::Ko, Lang::En] {
                    section lang=(lang.pick("en", "ko")) {
                        h1 { (lang.pick("Snake", "뱀")) }
                        p { (lang.task_limits(SECONDS, MEMORY_MIB)) }
                        (blocks(&explain::statement(lang)))
                    }
                }
                h2 { "예제 (Samples)" }
                table {
                    tr { th { "입력 (Input)" } th { "출력 (Output)" } }
                    @for text in SAMPLES {
                        tr { td { pre { (text) } } td { pre { (answer(&generate::parse(text))) } } }
                    }
                }
            }
        }
    };
    page.into_string()
}

pub fn latex() -> String {
    let paragraphs = explain::statement(Lang::En).into_iter().map(|block| match block {
        Block::Heading(heading) => format!("\n\\section*{{{heading}}}\n"),
        Block::Prose(prose) => format!("\n{}\n", prose.replace('≤', "$\\le$").replace('`', "")),
        _ => unreachable!("the statement is headings and prose"),
    });
    "\\problemname{Snake}\n".to_owned() + &paragraphs.collect::<String>()
}
