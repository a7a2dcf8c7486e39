//! A round of judging, laid out for the page from the parts of the HTML report.

use maud::{Markup, html};
use serde_json::{Value, json};
use similar::{ChangeTag, TextDiff};

use super::beyond::Beyond;
use super::judging::{Hint, Round};
use crate::input::decode;
use crate::judge::{Checklist, Standing, Verdict};
use crate::program::Language;
use crate::report::html::{blocks, meaning, player};
use crate::report::{Account, Block, Reveal, Review, Telling, changes};
use crate::wording::Lang;

const MOST_OWN_ANSWERS: usize = 20;

pub fn of(round: &Round, lang: Lang) -> Value {
    let review = &round.review;
    if let Some(beyond) = Beyond::of(review) {
        return beyond.results(lang);
    }
    let telling = Telling { voice: lang.into(), reveal: round.reveal, is_to_author: true };
    let account = Account::new(review, telling);
    let html = html! {
        (verdict(round, &account, lang))
        @if review.is_accepted() {
            section.card.prose.finish {
                (blocks(&account.lines))
                (blocks(&account.accepted))
                .case-buttons {
                    button.button.primary name="post" value="zip" { (lang.post_as_markdown()) }
                    button.button name="post" value="html" { (lang.post_as_page()) }
                }
            }
        }
        @if let Some(case) = &account.case {
            section.card.counterexample.prose {
                h2 { (case.heading) }
                pre tabindex="0" { (case.input) }
                div {
                    (meaning(case))
                    .case-buttons {
                        button.button.accent name="run" value="failing" { (lang.step_through_it()) }
                        (case_buttons(&case.input, lang))
                    }
                }
            }
        }
        @if account.case.is_some() || account.verdict == Verdict::CompileError {
            ol.card.flush.hints { (hints(round, &account, lang)) }
        }
        @if let Some(player) = player(review, telling) { .card { (player) } }
    };

    let mended = review.mended().filter(|_| round.reveal == Reveal::All).map(decode);
    let original = review.source.as_ref().map_or("", |source| &source.original);
    json!({
        "html": html.into_string(),
        "lines": marked_lines(round),
        "failing": account.case.map(|case| case.input),
        "mendedLines": new_lines(original, mended.as_deref().unwrap_or(original)),
        "mended": mended,
        "isAccepted": review.is_accepted(),
        "summary": review.summary(Reveal::All),
    })
}

/// The page's script knows these by their names.
pub fn case_buttons(input: &str, lang: Lang) -> Markup {
    html! {
        button.button name="copy-case" value=(input) { (lang.copy_input()) }
        button.button name="watch-case" value=(input) { (lang.open_in_see()) }
    }
}

fn verdict(round: &Round, account: &Account, lang: Lang) -> Markup {
    let is_good = account.verdict == Verdict::Accepted;
    let name = lang.verdict(account.verdict);
    // The name stands above the headline, which need not say it again.
    let rest = account.headline.strip_prefix(name).and_then(|rest| rest.strip_prefix(['.', ':']));
    let own = &round.own_cases;
    let answers: Vec<_> = own.iter().map(|case| crate::solve(case).second.to_string()).collect();
    let unfair = own.iter().position(|case| !case.is_within_contest_limits());
    let language = round.review.source.as_ref().map(|source| source.language);
    let is_native = matches!(language, Some(Language::C | Language::Cpp));
    html! {
        section.card.verdict.prose.good[is_good] tabindex="-1" {
            header {
                h2 { (name) }
                @if account.headline != name { p { (rest.unwrap_or(&account.headline)) } }
                @if is_good && (1..=MOST_OWN_ANSWERS).contains(&answers.len()) {
                    p { (lang.printed_rightly(&answers.join(", "))) }
                }
            }
            @if let Some(now) = &round.checklist() {
                @if let Some(before) = &round.earlier_checklist {
                    p.changes { b { (lang.since_last_time()) } " " (changes(before, now, lang)) }
                }
                (checklist(now, round.earlier_checklist.as_ref(), lang))
            }
            (blocks(&account.notes))
            @if let Some(index) = unfair { p.caution { (lang.beyond_contest(index + 1)) } }
            @if account.verdict == Verdict::CompileError && is_native { p.aside { (lang.compiled_by_clang()) } }
            @if matches!(account.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
                p.caution { (lang.limits_are_approximate()) }
            }
        }
    }
}

fn checklist(now: &Checklist, before: Option<&Checklist>, lang: Lang) -> Markup {
    html! {
        ol.checklist aria-label=(lang.checklist()) {
            @for (index, check) in now.0.iter().enumerate() {
                @let is_new = before.is_some_and(|before| before.0[index].result != check.result);
                li.passed[check.result == Standing::Passed].failed[check.result == Standing::Failed].new[is_new]
                    title=(lang.rule_games(check.rule)) {
                    span.standing role="img" aria-label=(lang.standing(check.result)) {}
                    (lang.rule_title(check.rule))
                }
            }
        }
    }
}

fn hints(round: &Round, account: &Account, lang: Lang) -> Markup {
    // Without the diff, the account's `fix` says only where that is.
    let has_diff = round.reveal == Reveal::All;
    let place = Telling { voice: lang.into(), reveal: Reveal::Line, is_to_author: true };
    let mut line = Account::new(&round.review, place);
    if line.lines.is_empty() || !has_diff {
        line.lines.append(&mut line.fix);
    }
    // A compiler has said where and what.
    let skipped = if account.case.is_some() { 0 } else { 2 };
    let rungs: [(Hint, _, _, &[Block], _); 3] = [
        (Hint::Mistake, "mistake", lang.ask_mistake(), &account.advice, lang.no_mistake_found()),
        (Hint::Line, "line", lang.ask_line(), &line.lines, lang.no_line_found()),
        (Hint::Fix, "fix", lang.ask_fix(), &account.fix, lang.no_fix_found()),
    ];
    html! {
        @for (hint, name, question, told, nothing) in rungs.into_iter().skip(skipped) {
            @if hint.level() <= round.reveal {
                li.clue.prose tabindex="-1" {
                    strong { (question) }
                    @if told.is_empty() { p.aside { (nothing) } } @else { (blocks(told)) }
                    @if hint.level() == Reveal::All && round.review.mended().is_some() {
                        button.button.primary name="apply" { (lang.apply_fix()) }
                    }
                }
            } @else {
                li { button name="reveal" value=(name) { strong { (question) } span { (lang.show_hint()) } } }
            }
        }
    }
}

fn marked_lines(Round { review, reveal, .. }: &Round) -> Vec<usize> {
    match review.judgement.verdict {
        Verdict::CompileError => review.complaint.iter().filter_map(|words| words.line).collect(),
        _ if *reveal >= Reveal::Line => review.lines().iter().map(|line| line.line).collect(),
        _ => Vec::new(),
    }
}

/// The lines of `mended` that are not in `original`, counted from 1.
fn new_lines(original: &str, mended: &str) -> Vec<usize> {
    let diff = TextDiff::from_lines(original, mended);
    let inserted = diff.iter_all_changes().filter(|change| change.tag() == ChangeTag::Insert);
    inserted.filter_map(|change| Some(change.new_index()? + 1)).collect()
}
