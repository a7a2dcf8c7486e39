//! `baem run`

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;

use super::judge::{Limiting, own_cases, refuse_a_case_as_source};
use crate::cli::counting::Counting;
use crate::cli::files::{Input, sample_number};
use crate::cli::judging::{Entrant, Unjudged, waiting};
use crate::cli::writer::Force;
use crate::cli::{Result, Status, console, json, output};
use crate::observe::{Observation, Point, Roles};
use crate::program::Overrides;
use crate::puzzle::Puzzle;
use crate::runner;
use crate::walkthrough::Walkthrough;
use crate::wording::Lang;

/// What one variable may take in all the seconds of the JSON, since a board is in each of them.
const BYTES_FOR_A_VARIABLE: usize = 8 << 20;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    played: Played,
    #[arg(short, long, value_name = "OUT.html")]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    counting: Counting,
    #[command(flatten)]
    limiting: Limiting,
}

/// A program, and the one game that it is to play.
#[derive(clap::Args)]
pub struct Played {
    #[arg(value_name = "SOURCE")]
    pub source: PathBuf,
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[arg(long, value_name = "N", conflicts_with = "input", value_parser = sample_number())]
    sample: Option<u8>,
}

impl Played {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.source].into_iter().chain(&self.input)
    }

    pub fn puzzle(&self, lang: Lang) -> Result<Puzzle> {
        let named = self.input.as_deref().map(|path| Input::new(Some(path)));
        let mut puzzles =
            own_cases(named.unwrap_or(Input::Sample(self.sample.unwrap_or(1))), lang)?;
        if puzzles.len() > 1 {
            console::note(&lang.runs_the_first(puzzles.len()));
        }
        Ok(puzzles.swap_remove(0))
    }
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let source = &args.played.source;
    refuse_a_case_as_source("run", std::slice::from_ref(source), lang)?;
    let writer = args.force.writer(args.played.files(), lang);
    if let Some(path) = args.output.as_deref() {
        if !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("html")) {
            return Err(output::unknown_format(path, &["html"], lang).into());
        }
        writer.check([path])?;
        output::check_folder(path, lang)?;
    }
    let puzzle = args.played.puzzle(lang)?;

    let _clean_up = runner::clean_up_on_interrupt();
    let walked = {
        let _waiting = waiting(lang.looking_inside());
        let overrides = Overrides { keeps_all_output: true, ..args.limiting.overrides() };
        let built = Entrant::Source(source.clone()).build(overrides, 1, lang);
        built.and_then(|built| Ok(Walkthrough::new(&built, puzzle)?))
    };
    let name = output::shown(source);
    let walked = walked.map_err(|why: Unjudged| format!("{name}: {}", why.cause(lang)))?;

    let voice = args.counting.voice(lang);
    let text = match args.json {
        true => json::line(&Summary::of(&walked)),
        false => walked.terminal(console::screen(), voice, args.output.is_some()),
    };
    let status = if walked.has_ended_normally() { Status::Done } else { Status::Negative };
    console::finish(&text, status)?;
    if let Some(path) = &args.output {
        writer.save(path, walked.page(&name, voice).as_bytes())?;
    }
    Ok(status)
}

#[derive(Serialize)]
struct Summary<'a> {
    output: &'a str,
    errors: String,
    line: Option<usize>,
    parting: Option<u64>,
    roles: BTreeMap<&'static str, Option<Vec<String>>>,
    seconds: Vec<Second>,
}

#[derive(Serialize)]
struct Second {
    second: usize,
    head: Option<Point>,
    body: Option<Vec<Point>>,
    heading: Option<&'static str>,
    variables: BTreeMap<String, String>,
}

impl<'a> Summary<'a> {
    fn of(walked: &'a Walkthrough) -> Self {
        let (run, seen, unknown) = (walked.run.as_ref(), walked.seen.as_ref(), Roles::default());
        let known = |(role, names): (_, Vec<&str>)| {
            (role, (!names.is_empty()).then(|| names.into_iter().map(String::from).collect()))
        };
        let compilers = || Some(walked.complaint.as_ref()?.excerpt.join("\n"));
        Self {
            output: run.map_or("", |run| &run.output),
            errors: run.map(|run| run.errors.clone()).or_else(compilers).unwrap_or_default(),
            line: walked.stuck_at(),
            parting: seen.and_then(Observation::parting),
            roles: seen.map_or(&unknown, |seen| &seen.roles).names().map(known).into(),
            seconds: seen.map(seconds).unwrap_or_default(),
        }
    }
}

fn seconds(seen: &Observation) -> Vec<Second> {
    let seconds = &seen.game.seconds[..=seen.game.last_second()];
    let text = |(name, value)| (name, seen.text(value, BYTES_FOR_A_VARIABLE / seconds.len()));
    let told = seconds.iter().enumerate().map(|(second, held)| Second {
        second,
        head: held.head,
        body: held.snake(&seen.roles),
        heading: held.heading.map(json::heading),
        variables: seen.variables_after(second).into_iter().map(text).collect(),
    });
    told.collect()
}
