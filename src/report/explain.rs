//! The task, the rules and the mistakes, to be read without a program.

use super::Block;
use crate::game::Recording;
use crate::generate::{self, SAMPLES};
use crate::mistakes::Mistake;
use crate::program::{Behaviour, Limits, MIB};
use crate::puzzle::Puzzle;
use crate::render::caption::Caption;
use crate::render::text;
use crate::rule::Rule;
use crate::wording::{Lang, Voice};

/// The statement, with its limits and samples.
pub fn task(lang: Lang) -> Vec<Block> {
    let mut blocks = task_without_samples(lang);
    for (number, puzzle) in (1..).zip(SAMPLES.map(generate::parse)) {
        blocks.push(Block::Heading(lang.task_sample(number)));
        blocks.extend(sample(&puzzle, lang));
    }
    blocks
}

pub fn task_without_samples(lang: Lang) -> Vec<Block> {
    let Limits { time, memory, .. } = Limits::CONTEST;
    let limits = [lang.task_limits(time.as_secs(), memory / MIB), lang.task_allowances()];
    [vec![Block::Heading(lang.the_task())], statement(lang), vec![Block::Prose(limits.join(" "))]]
        .concat()
}

/// Its input, and its answer with the reason.
pub fn sample(puzzle: &Puzzle, lang: Lang) -> [Block; 2] {
    let game = Recording::new(puzzle);
    let answer = lang.sample_output(game.last_second(), &Voice::from(lang).ending(&game));
    [Block::Code(puzzle.to_string()), Block::Prose(answer)]
}

/// The game, the input and the output.
pub fn statement(lang: Lang) -> Vec<Block> {
    let mut blocks = Vec::from(lang.task_game().map(|prose| Block::Prose(prose.into())));
    blocks.push(Block::Heading(lang.task_input()));
    blocks.extend(lang.task_format().map(Block::Prose));
    blocks.extend([Block::Heading(lang.task_output()), Block::Prose(lang.task_answer())]);
    blocks
}

pub fn checklist(lang: Lang) -> Vec<Block> {
    let term = |rule: Rule| {
        [rule.id().into(), format!("{}: {}", lang.rule_title(rule), lang.rule_games(rule))]
    };
    vec![Block::Heading(lang.the_checklist()), Block::Terms(Rule::ALL.map(term).into())]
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

pub fn rule(rule: Rule, voice: Voice) -> Vec<Block> {
    let (lang, number) = (voice.lang, rule as usize + 1);
    let mut blocks = vec![
        Block::Heading(lang.rule_named(number, Rule::ALL.len(), lang.rule_title(rule), rule.id())),
        Block::Prose(lang.rule_lesson(rule).into()),
    ];
    blocks.extend(smallest_game(&generate::parse(rule.witness()), None, voice));
    blocks
}

pub fn mistake(mistake: Mistake, voice: Voice) -> Vec<Block> {
    let lang = voice.lang;
    let mut blocks = vec![
        Block::Heading(lang.mistake_named(lang.mistake_title(mistake), mistake.id())),
        Block::Prose(lang.mistake_advice(mistake).into()),
    ];
    if let Some(puzzle) = mistake.witness().map(generate::parse) {
        blocks.extend(smallest_game(&puzzle, answers(mistake, &puzzle, lang), voice));
    }
    blocks
}

fn smallest_game(puzzle: &Puzzle, answers: Option<String>, voice: Voice) -> Vec<Block> {
    const MOST_CELLS: u64 = 12;
    let (lang, game) = (voice.lang, Recording::new(puzzle));
    let end = Caption::new(&game, game.last_second(), voice);
    let mut blocks = vec![Block::Heading(lang.smallest_game()), Block::Code(puzzle.to_string())];
    blocks.extend(answers.map(Block::Prose));
    blocks.extend([
        Block::Prose(lang.only_ending(&voice.ending(&game))),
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
fn each_rule_has_a_game_and_an_id_of_its_own() {
    for rule in Rule::ALL {
        assert_eq!(Rule::of(&generate::parse(rule.witness())), rule);
        assert_eq!(Mistake::with_id(rule.id()), None);
    }
}

#[test]
fn the_reference_lists_each_mistake() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference.md");
    let reference = std::fs::read_to_string(path).unwrap();
    let (_, list) = reference.rsplit_once("mistakes are:").unwrap();
    let listed = Vec::from_iter(list.split('`').skip(1).step_by(2));
    assert_eq!(listed, Vec::from_iter(Mistake::named().map(Mistake::id)));
}
