//! The rules and the mistakes, to be read without a program.

use super::Block;
use crate::game::Recording;
use crate::generate;
use crate::mistakes::Mistake;
use crate::program::Behaviour;
use crate::puzzle::Puzzle;
use crate::render::caption::Caption;
use crate::render::text;
use crate::rule::Rule;
use crate::wording::{Lang, Voice};

/// The puzzle, and the checklist.
pub fn rules(lang: Lang) -> Vec<Block> {
    let puzzle = [
        lang.puzzle_input(),
        lang.puzzle_move(),
        lang.puzzle_eat(),
        lang.puzzle_turn(),
        lang.puzzle_end(),
    ];
    let checklist =
        Rule::ALL.map(|rule| [lang.rule_title(rule).into(), lang.rule_games(rule).into()]);
    let mut blocks = vec![Block::Heading(lang.the_puzzle())];
    blocks.extend(puzzle.map(Block::Prose));
    blocks.extend([Block::Heading(lang.the_checklist()), Block::Terms(checklist.into())]);
    blocks
}

pub fn catalogue(lang: Lang) -> Vec<Block> {
    let terms =
        Mistake::named().map(|mistake| [mistake.id().into(), lang.mistake_title(mistake).into()]);
    vec![
        Block::Heading(lang.the_mistakes()),
        Block::Terms(terms.collect()),
        Block::Prose(lang.explain_one()),
    ]
}

pub fn mistake(mistake: Mistake, voice: Voice) -> Vec<Block> {
    const MOST_CELLS: u64 = 12;
    let lang = voice.lang;
    let mut blocks = vec![
        Block::Heading(lang.mistake_named(lang.mistake_title(mistake), mistake.id())),
        Block::Prose(lang.mistake_advice(mistake).into()),
    ];
    let Some(puzzle) = mistake.witness().map(generate::parse) else { return blocks };
    let game = Recording::new(&puzzle);
    let end = Caption::new(&game, game.last_second(), voice);
    blocks.extend([Block::Heading(lang.smallest_game()), Block::Code(puzzle.to_string())]);
    blocks.extend(answers(mistake, &puzzle, lang).map(Block::Prose));
    blocks.push(Block::Prose(lang.only_ending(&voice.ending(&game))));
    blocks.extend([
        Block::excerpt(text::rows(&end, game.size, MOST_CELLS, voice)),
        Block::excerpt([lang.text_legend()]),
    ]);
    blocks
}

/// The right answer, and what the commonest way of making the mistake gives.
fn answers(mistake: Mistake, puzzle: &Puzzle, lang: Lang) -> Option<String> {
    let answer = crate::solve(puzzle).second;
    let model = mistake.models().into_iter().next().filter(|model| model.fails(puzzle, answer))?;
    let result = match model.predict(puzzle)? {
        Behaviour::Prints(number) => number.to_string(),
        Behaviour::PrintsNoNumber => lang.no_number(),
        Behaviour::Crashes => lang.crashes(),
    };
    Some(lang.such_a_program(answer, &result))
}

#[test]
fn the_manual_lists_each_mistake_with_its_smallest_game() {
    let lang = Lang::En;
    let row = |mistake: Mistake| {
        let (id, title, advice) =
            (mistake.id(), lang.mistake_title(mistake), lang.mistake_advice(mistake));
        let game = generate::parse(mistake.witness().unwrap()).to_string();
        let game = game.trim_end().replace('\n', " / ");
        format!(
            "| `{id}` | **{}{}.** {advice} | `{game}` |\n",
            title[..1].to_uppercase(),
            &title[1..]
        )
    };
    let expected: String = Mistake::named().map(row).collect();

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/mistakes.md");
    let manual = std::fs::read_to_string(path).unwrap();
    let (opening, rows) = manual.split_at(manual.find("| `").unwrap_or(manual.len()));
    if std::env::var_os("BAEM_UPDATE_DOCS").is_some() {
        return std::fs::write(path, format!("{opening}{expected}")).unwrap();
    }
    assert_eq!(rows, expected, "rewrite it with BAEM_UPDATE_DOCS=1 cargo test --lib");
}
