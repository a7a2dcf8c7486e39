//! `baem explain`

use clap::builder::PossibleValuesParser;

use crate::cli::counting::Counting;
use crate::cli::{Result, Status, console};
use crate::mistakes::Mistake;
use crate::report::{explain, terminal};
use crate::rule::Rule;
use crate::wording::Lang;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "ID", value_parser = ids())]
    id: Option<String>,
    #[command(flatten)]
    counting: Counting,
}

fn ids() -> PossibleValuesParser {
    let rules = Rule::ALL.into_iter().map(Rule::id);
    PossibleValuesParser::new(rules.chain(Mistake::named().map(Mistake::id)))
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let (id, voice) = (args.id.as_deref(), args.counting.voice(lang));
    let blocks = if let Some(rule) = Rule::ALL.into_iter().find(|rule| Some(rule.id()) == id) {
        explain::rule(rule, voice)
    } else if let Some(mistake) = id.and_then(Mistake::with_id) {
        explain::mistake(mistake, voice)
    } else {
        [explain::task(lang), explain::checklist(lang), explain::catalogue(lang)].concat()
    };
    console::finish(
        terminal::blocks(&blocks, console::screen()).trim_start_matches('\n'),
        Status::Done,
    )
}
