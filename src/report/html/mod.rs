//! Pages: one program's two snakes side by side, or a group's table. The browser app shows the
//! same parts.

mod group;

use maud::{Markup, html};

use super::account::Case;
use super::{Account, Block, Reveal, Review, Telling, printable};
use crate::game::Recording;
use crate::judge::{Checklist, Standing, Verdict};
use crate::render::page::Page;
use crate::render::player::{Game, Listing, Player};
use crate::wording::Lang;
pub use group::group;

/// Everything in it is under the class `baem-report`.
pub const STYLE: &str = include_str!("report.css");

pub fn single(name: &str, review: &Review, telling: Telling) -> String {
    let (lang, account) = (telling.lang(), Account::new(review, telling));
    let title = &format!("{}: {}", printable(name), lang.verdict(account.verdict));
    let body = html! {
        .baem-report { h1 { (title) } (whole(&account, lang)) }
        @if let Some(player) = player(review, telling) { (player) }
    };
    Page { title, body, style: STYLE, script: "" }.html(telling.voice)
}

/// Both answers and the advice come first, with the input and the checklist beside them.
fn whole(account: &Account, lang: Lang) -> Markup {
    html! {
        .account {
            .told {
                p.headline.good[account.verdict == Verdict::Accepted] { (account.headline) }
                @if let Some(case) = &account.case { (meaning(case)) }
                @for part in [&account.advice, &account.lines, &account.fix, &account.notes] { (blocks(part)) }
            }
            @if let Some(case) = &account.case { (input(case, lang)) }
            @if let Some(list) = &account.checklist { (checklist(list, lang)) }
        }
    }
}

pub fn meaning(case: &Case) -> Markup {
    html! { p.answers { (case.answers) } p { (case.sentence) } (blocks(&case.more)) }
}

pub fn input(case: &Case, lang: Lang) -> Markup {
    html! {
        section.input {
            h2 { (case.heading) }
            pre tabindex="0" { (case.input) }
            button type="button" data-copy=(case.input) data-copied=(lang.copied()) { (lang.copy()) }
        }
    }
}

pub fn checklist(list: &Checklist, lang: Lang) -> Markup {
    html! {
        section.checklist {
            h2 { (lang.checklist()) }
            ol {
                @for check in list.0 {
                    li.passed[check.result == Standing::Passed].failed[check.result == Standing::Failed] title=(lang.rule_games(check.rule)) {
                        b { (lang.standing(check.result)) } " " (lang.rule_title(check.rule))
                    }
                }
            }
        }
    }
}

pub fn blocks(blocks: &[Block]) -> Markup {
    html! {
        @for block in blocks {
            @match block {
                Block::Heading(text) => h2 { (text) },
                Block::Prose(text) => p { (prose(text)) },
                Block::Code(text) => pre { (text) },
                Block::Diff(text) => pre.diff {
                    @for line in text.split_inclusive('\n') {
                        span.added[line.starts_with('+')].removed[line.starts_with('-')] { (line) }
                    }
                },
                Block::Terms(terms) => dl { @for [term, words] in terms { dt { (term) } dd { (words) } } },
            }
        }
    }
}

/// What stands between backticks is code.
fn prose(text: &str) -> Markup {
    html! {
        @for (index, piece) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (piece) } } @else { (piece) }
        }
    }
}

/// The right snake, and beside it the one that was observed, or else a model's.
pub fn player(review: &Review, telling: Telling) -> Option<Markup> {
    let finding = review.judgement.finding.as_ref().filter(|_| telling.reveal >= Reveal::Input)?;
    let observed = review.observation.as_ref().filter(|_| telling.reveal >= Reveal::Line);
    let modelled = review.diagnosis.modelled.as_ref().filter(|_| telling.reveal >= Reveal::Mistake);
    if !review.plays_a_game() && observed.is_none() {
        return None;
    }

    let (lang, whose, right) =
        (telling.lang(), telling.whose(), Recording::new(&finding.trial.puzzle));
    let seen = observed.and_then(|observed| observed.recording());
    let lines = observed.filter(|_| seen.is_some()).map(|observed| observed.lines_by_second());
    let theirs = seen.as_ref().map(|game| (game, lang.observed()));
    let theirs = theirs.or(modelled.map(|game| (game, lang.modelled_label())));
    let parting = finding.parting(&right, theirs.as_ref().map(|&(game, _)| game));
    let mut games =
        vec![Game { title: Some(lang.right_game(right.last_second())), ..Game::new(&right) }];
    games.extend(theirs.map(|(recording, label)| Game {
        recording,
        title: Some(lang.game_of(&whose, &finding.trial.result(review.limits, lang))),
        label: Some(label),
        note: (recording.last_second() < right.last_second()).then(|| lang.stops_here(&whose)),
    }));
    let text = observed.and(review.source.as_ref()).map(|source| listed(&source.original));
    let listing = lines.as_ref().zip(text.as_ref()).map(|(lines, text)| Listing {
        text,
        lines_by_second: lines,
        marked: review.divergence().and_then(|divergence| divergence.line),
    });
    let player =
        Player { games, turns: finding.trial.puzzle.turns(), parting: Some(parting), listing };
    Some(player.markup(telling.voice))
}

/// Printable, but with its lines and its tabs.
fn listed(source: &str) -> String {
    let line = |line: &str| line.split('\t').map(printable).collect::<Vec<_>>().join("\t") + "\n";
    source.lines().map(line).collect()
}
