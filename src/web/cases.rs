//! Seeing a case: its answer, its player and its pictures.

use maud::html;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::game::Recording;
use crate::input::{Cause, ReadError, decode};
use crate::puzzle::Puzzle;
use crate::render::player::{Game, Player};
use crate::render::{LARGEST_SIZE, LONGEST_GAME, Picture, answer_if_showable, gif, page, png, svg};
use crate::report::Block;
use crate::report::html::blocks;
use crate::wording::{Lang, Origin, Voice};

/// More cases than this in one text are counted, and not listed.
const MOST_LISTED: usize = 200;
/// More wrong answers than this are marked in the text, and not spelt out.
const MOST_CAUTIONS: usize = 3;

/// One of the cases in a text.
#[derive(Deserialize)]
pub struct Choice {
    text: String,
    index: usize,
    /// The number of the first row and column.
    origin: u8,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Png,
    Svg,
    Gif,
    Html,
}

/// The text of a file, in whichever encoding `solve` reads.
pub fn open(bytes: &[u8], lang: Lang) -> Value {
    match crate::read(bytes) {
        Err(error) if error.cause == Cause::Binary => json!({ "refusal": lang.not_text() }),
        _ => json!({ "text": decode(bytes) }),
    }
}

pub fn see(choice: &Choice, lang: Lang) -> Value {
    let cases = match crate::read(choice.text.as_bytes()) {
        Ok(cases) => cases,
        Err(error) => return refusal(&error, lang),
    };
    let index = choice.index.min(cases.len() - 1);
    let puzzle = &cases[index].puzzle;
    let outcome = crate::solve(puzzle);
    let mut misstated = Vec::from_iter(cases.iter().enumerate().filter_map(|(each, case)| {
        let (stated, right) = (case.stated?, crate::solve(&case.puzzle).second);
        (stated.second != right).then_some((each, stated, right))
    }));
    misstated.sort_by_key(|&(each, ..)| each != index);
    let recording = recording(puzzle);
    let html = html! {
        header.answer {
            p { small { (lang.answer_label()) } strong { (outcome.second) } }
            p { (lang.how_it_ends(outcome.end, outcome.length)) }
            @if cases.len() > 1 {
                select name="case" aria-label=(lang.which_case()) {
                    @for each in 0..cases.len().min(MOST_LISTED) {
                        option value=(each) selected[each == index] {
                            (lang.case_of(each + 1, cases.len()))
                            @if misstated.iter().any(|&(wrong, ..)| wrong == each) { " ✗" }
                        }
                    }
                }
            }
        }
        @for &(each, stated, right) in misstated.iter().take(MOST_CAUTIONS) {
            p.caution {
                @if cases.len() > 1 { b { (lang.case_of(each + 1, cases.len())) } " · " }
                (lang.states_otherwise(stated.line, stated.second, right))
            }
        }
        @if let Some(recording) = &recording {
            @let games = vec![Game::new(recording)];
            (Player { games, turns: puzzle.turns(), ..Player::default() }.markup(lang.into()))
        } @else {
            p.caution { (lang.only_the_answer(LARGEST_SIZE, LONGEST_GAME)) }
        }
    };
    json!({
        "html": html.into_string(),
        "lines": Vec::from_iter(misstated.iter().map(|(_, stated, _)| stated.line)),
        "case": puzzle.to_string(),
        "isShown": recording.is_some(),
    })
}

/// Nothing, unless `see` has shown this choice.
pub fn draw(choice: &Choice, format: Format, lang: Lang) -> Vec<u8> {
    let cases = crate::read(choice.text.as_bytes()).unwrap_or_default();
    let Some(case) = cases.get(choice.index).or(cases.last()) else { return Vec::new() };
    let Some(recording) = recording(&case.puzzle) else { return Vec::new() };
    let voice = Voice { lang, origin: if choice.origin == 0 { Origin::Zero } else { Origin::One } };
    let picture = Picture::new(&recording, voice);
    match format {
        Format::Png => png::storyboard(&picture),
        Format::Svg => svg::storyboard(&picture).into_bytes(),
        Format::Gif => gif::animation(&picture),
        Format::Html => page::game(&picture, case.puzzle.turns()).into_bytes(),
    }
}

fn refusal(error: &ReadError, lang: Lang) -> Value {
    let (cause, remedy) = lang.fault(&error.cause);
    let html = html! {
        section.refusal role="alert" {
            h2 { (lang.refused_at(error.line(), &cause)) }
            @if !error.excerpt().is_empty() { pre { (error.excerpt()) } }
            (blocks(&[Block::Prose(remedy)]))
        }
    };
    json!({ "html": html.into_string(), "lines": [error.line()], "isRefused": true })
}

/// The user's own cases, or why a program cannot be judged on them.
pub fn to_judge(text: &str, lang: Lang) -> Result<Vec<Puzzle>, Value> {
    let cases = crate::read(text.as_bytes()).map_err(|error| refusal(&error, lang))?;
    let Some(index) = cases.iter().position(|case| answer_if_showable(&case.puzzle).is_none())
    else {
        return Ok(cases.into_iter().map(|case| case.puzzle).collect());
    };
    let cause = lang.too_large_to_judge(index + 1, LARGEST_SIZE, LONGEST_GAME);
    let html = html! { section.refusal role="alert" { h2 { (cause) } } };
    Err(json!({ "html": html.into_string(), "lines": [], "isRefused": true }))
}

fn recording(puzzle: &Puzzle) -> Option<Recording> {
    answer_if_showable(puzzle).map(|_| Recording::new(puzzle))
}
