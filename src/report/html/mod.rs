//! Pages: one program's two snakes side by side, or a group's table. The browser app shows the
//! same parts.

mod group;
pub(super) mod watched;

use maud::{Markup, html};

use super::account::Case;
use super::{Account, Block, Reveal, Review, Telling, printable};
use crate::game::Recording;
use crate::judge::{Checklist, Standing, Verdict};
use crate::render::page::Page;
use crate::render::player::{Game, Player};
use crate::wording::Lang;
pub use group::group;
#[cfg(not(feature = "cli"))]
pub use group::members;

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
                @for part in [&account.advice, &account.lines, &account.fix, &account.notes, &account.accepted] { (blocks(part)) }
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
pub(super) fn prose(text: &str) -> Markup {
    html! {
        @for (index, piece) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (piece) } } @else { (piece) }
        }
    }
}

/// The right snake, and beside it the one that was observed, or else a model's.
pub fn player(review: &Review, telling: Telling) -> Option<Markup> {
    let finding = review.judgement.finding.as_ref().filter(|_| telling.reveal >= Reveal::Input)?;
    let seen = review.observation.as_ref();
    let (voice, lang, whose) = (telling.voice.counting_as(seen), telling.lang(), telling.whose());
    let own = seen.and_then(|seen| seen.recording()).filter(|_| telling.reveal >= Reveal::Mistake);
    if !review.shows_right_game() && own.is_none() {
        return None;
    }

    let right = Recording::new(&finding.trial.puzzle);
    let modelled = review.diagnosis.modelled.as_ref().filter(|_| telling.reveal >= Reveal::Mistake);
    let (theirs, parting) = match seen.zip(own.as_ref()) {
        Some((seen, own)) => {
            (Some(watched::game(seen, own, &whose, voice)), seen.visible_parting())
        }
        None => {
            let game = modelled.map(|model| Game {
                label: Some(lang.modelled_label()),
                note: (model.last_second() < right.last_second()).then(|| lang.stops_here(&whose)),
                ..Game::new(model)
            });
            (game, finding.parting(&right, modelled))
        }
    };
    let titled = |game, title| Game { title: Some(title), ..game };
    let result = finding.trial.run.result(review.limits, lang);
    let mut games = vec![titled(Game::new(&right), lang.right_game(right.last_second()))];
    games.extend(theirs.map(|game| titled(game, lang.game_of(&whose, &result))));

    let stepped = seen.filter(|_| own.is_some() && telling.reveal >= Reveal::Line);
    let stepper = stepped.zip(review.source.as_ref()).map(|(seen, source)| {
        watched::stepper(seen, &source.original, seen.divergence().and_then(|it| it.line))
    });
    // A snake that is right until its program crashes has not parted.
    let has_parted = review.plays_a_game() || seen.is_some_and(|seen| seen.parting().is_some());
    let (start, parting) = (Some(parting), has_parted.then_some(parting));
    let turns = finding.trial.puzzle.turns();
    Some(Player { games, turns, parting, start, stepper }.markup(voice))
}
