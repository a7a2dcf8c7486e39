//! `baem gen`

use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::value_parser;

use crate::cli::writer::{File, Force};
use crate::cli::{Result, Status, console, output, seed};
use crate::generate::{Ending, Impossible, Request};
use crate::mistakes::Mistake;
use crate::puzzle::{Limits, Puzzle};
use crate::wording::Lang;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "SEED")]
    seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(Limits::CONTEST.size))]
    size: Option<u64>,
    #[arg(long, value_name = "K", value_parser = value_parser!(u64).range(Limits::CONTEST.apples))]
    apples: Option<u64>,
    #[arg(long, value_name = "L", value_parser = value_parser!(u64).range(Limits::CONTEST.turns))]
    turns: Option<u64>,
    #[arg(long, value_name = "wall|body|tail")]
    end: Option<Ending>,
    #[arg(long, value_name = "MISTAKE", value_parser = PossibleValuesParser::new(Mistake::named().map(Mistake::id)))]
    against: Option<String>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..=100_000))]
    count: u64,
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let against = args.against.as_deref().and_then(Mistake::with_id);
    let request = Request {
        size: args.size,
        apples: args.apples,
        turns: args.turns,
        ending: args.end,
        against,
    };
    let first = seed::or_fresh(args.seed, lang);
    let seeds = (0..args.count).map(|offset| first.wrapping_add(offset));
    let cases: Result<Vec<(u64, Puzzle)>, _> =
        seeds.map(|seed| Ok((seed, request.puzzle(seed)?))).collect();
    let cases = cases.map_err(|why| match why {
        Impossible::TooManyApples { most } => lang.too_many_apples(most),
        Impossible::Ending { size, apples, turns } => lang.ending_needs(size, apples, turns),
        Impossible::NotFound => lang.no_case_found(),
    })?;

    match &args.output {
        Some(folder) => {
            let writer = args.force.writer(None::<&Path>, lang).only_adding();
            writer.save_all(&pairs(folder, &cases))?;
            console::note(&lang.wrote(&output::shown(folder)));
        }
        None => {
            let texts: Vec<String> = cases.iter().map(|(_, puzzle)| puzzle.to_string()).collect();
            console::print(&texts.join("\n"))?;
        }
    }
    Ok(Status::Done)
}

/// Each pair is named after its seed.
fn pairs(folder: &Path, cases: &[(u64, Puzzle)]) -> Vec<File> {
    let pair = |(seed, puzzle): &(u64, Puzzle)| {
        [("in", puzzle.to_string()), ("out", format!("{}\n", crate::solve(puzzle).second))]
            .map(|(extension, text)| (folder.join(format!("seed-{seed}.{extension}")), text.into()))
    };
    cases.iter().flat_map(pair).collect()
}
