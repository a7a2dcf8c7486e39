//! `baem play`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use crate::cli::chosen::Chosen;
use crate::cli::counting::Counting;
use crate::cli::screen::{self, Play};
use crate::cli::writer::{Force, Writer};
use crate::cli::{Result, Status, console, output, seed};
use crate::generate;
use crate::puzzle::{Limits, Puzzle};
use crate::wording::Lang;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    chosen: Chosen,
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[arg(long, value_name = "SEED", conflicts_with_all = ["file", "sample"])]
    seed: Option<u64>,
    #[arg(long, value_name = "N", conflicts_with_all = ["file", "sample"], value_parser = clap::value_parser!(u64).range(Limits::CONTEST.size))]
    size: Option<u64>,
    #[arg(long)]
    real_time: bool,
    #[command(flatten)]
    counting: Counting,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let writer = args.force.writer(&args.chosen.file, lang);
    if let Some(path) = &args.output {
        writer.check([path.as_path()])?;
        output::check_folder(path, lang)?;
    }
    let is_seeded = args.seed.is_some() || args.size.is_some() || io::stdin().is_terminal();
    let board = if is_seeded && !args.chosen.is_given() {
        generate::board(seed::or_fresh(args.seed, lang), args.size.unwrap_or(10))
    } else {
        args.chosen.read(lang)?.0
    };

    let mut play = Play::new(board, args.real_time);
    let ended = screen::run(&mut play, args.counting.voice(lang));
    if play.second() > 0 {
        keep(args, &writer, &play.puzzle(), play.second(), lang)?;
    }
    ended.map(|()| Status::Done)
}

fn keep(args: &Args, writer: &Writer, puzzle: &Puzzle, left_at: u64, lang: Lang) -> Result<()> {
    let text = puzzle.to_string();
    let saved = args.output.as_ref().map(|path| writer.save(path, text.as_bytes()));
    // A game that could not be saved is printed, so that it is not lost.
    if saved != Some(Ok(())) {
        console::print(&text)?;
    }

    let answer = crate::solve(puzzle).second;
    if left_at < answer {
        console::note(&lang.left_alive(left_at));
    }
    console::note(&lang.played(answer));
    if let Some(fault) = crate::validate(text.as_bytes()).first() {
        let (cause, remedy) = lang.fault(&fault.cause);
        console::note(&lang.outside_contest(&cause, &remedy));
    }
    Ok(saved.unwrap_or(Ok(()))?)
}
