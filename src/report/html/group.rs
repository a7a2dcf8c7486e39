//! A group's page: a table to scan, and under it each program that has more to tell.

use maud::{Markup, html};
use unicode_normalization::UnicodeNormalization;

use super::{STYLE, prose, whole};
use crate::render::page::Page;
use crate::report::row::{score, tally};
use crate::report::{Row, markdown};
use crate::wording::{Lang, Voice};

pub fn group(rows: &[Row], voice: Voice) -> String {
    let (title, body) = (&score(rows, voice.lang), members(rows, true, voice.lang));
    Page { title, body, style: STYLE, script: "" }.html(voice)
}

/// Under each message is the whole account, which is folded unless `is_open`.
pub fn members(rows: &[Row], is_open: bool, lang: Lang) -> Markup {
    let shared = shared_folder(rows).len();
    // Composed, Hangul's code points are in the dictionary's order.
    let mut named: Vec<(String, usize, &Row)> = rows
        .iter()
        .zip(0..)
        .map(|(row, at)| (row.file[shared..].nfc().collect(), at, row))
        .collect();
    named.sort_by_cached_key(|(name, ..)| name.to_lowercase());
    let tally = tally(rows, lang);

    html! {
        .baem-report {
            h1 #top { (score(rows, lang)) }
            table.group {
                thead { tr { @for column in lang.columns() { th { (column) } } } }
                tbody {
                    @for (name, index, row) in &named {
                        tr.good[row.is_accepted()] {
                            td { @if row.has_more() { a href={ "#p" (index) } { (name) } } @else { (name) } }
                            @for cell in &row.cells(lang)[1..] { td { (prose(cell)) } }
                        }
                    }
                }
            }
            @if !tally.is_empty() {
                h2 { (lang.group_mistakes()) }
                ul { @for [count, id, title] in &tally { li { (count) " × " (title) " " code { (id) } } } }
            }
            @for (name, index, row) in named.iter().filter(|(.., row)| row.has_more()) {
                article id={ "p" (index) } tabindex="-1" {
                    h2.file { (name) }
                    (member(row, is_open, lang))
                    a href="#top" { (lang.back_to_table()) }
                }
            }
        }
    }
}

fn member(row: &Row, is_open: bool, lang: Lang) -> Markup {
    let message = markdown::message(row, lang);
    html! {
        pre.message { (message) }
        button type="button" data-copy=(message) data-copied=(lang.copied()) { (lang.copy_message()) }
        @if let Ok(account) = &row.account {
            details open[is_open] {
                summary { (lang.details()) }
                (whole(account, lang))
                .boards {
                    @for board in &account.boards {
                        figure { figcaption { (board.title) } pre { (board.rows.join("\n")) } }
                    }
                }
                @if !account.boards.is_empty() { p.legend { (lang.text_legend()) } }
            }
        }
    }
}

/// The folders that every file's name begins with.
fn shared_folder(rows: &[Row]) -> &str {
    let Some(first) = rows.first() else { return "" };
    let mut folders =
        first.file.match_indices(std::path::is_separator).map(|(end, _)| &first.file[..=end]);
    folders.rfind(|folder| rows.iter().all(|row| row.file.starts_with(folder))).unwrap_or_default()
}
