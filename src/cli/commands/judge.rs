//! `baem judge`

use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::value_parser;

use crate::cli::counting::Counting;
use crate::cli::files::{Input, sample_number};
use crate::cli::judging::{Entrant, Job, Members, Outputs, Report};
use crate::cli::writer::Force;
use crate::cli::{Result, Status, console, output};
use crate::generate::{self, SUITE_LENGTH};
use crate::program::Overrides;
use crate::puzzle::Puzzle;
use crate::render::{LARGEST_SIZE, LONGEST_GAME, answer_if_showable};
use crate::report::{Reveal, Telling};
use crate::runner;
use crate::solutions::is_source;
use crate::wording::Lang;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "SOURCE|DIR", required_unless_present = "command")]
    sources: Vec<PathBuf>,
    #[arg(last = true, value_name = "COMMAND", conflicts_with = "sources")]
    command: Vec<OsString>,
    #[arg(long, conflicts_with = "command")]
    watch: bool,
    #[arg(long, value_name = "LEVEL", default_value = "all")]
    reveal: Reveal,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cases", "seed"])]
    input: Option<PathBuf>,
    #[arg(long, value_name = "N", conflicts_with_all = ["cases", "seed", "input"], value_parser = sample_number())]
    sample: Option<u8>,
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "OUT", conflicts_with = "command")]
    fix: Option<PathBuf>,
    #[arg(long, value_name = "OUT")]
    report: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with_all = ["command", "watch", "save", "fix", "json"])]
    messages: bool,
    #[command(flatten)]
    counting: Counting,
    #[arg(long, value_name = "TEXT")]
    name: Vec<String>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    cases: Option<u32>,
    #[arg(long, value_name = "SEED", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    limiting: Limiting,
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<u8>>,
}

/// The flags that set a program's limits.
#[derive(clap::Args)]
pub struct Limiting {
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "MB", value_parser = value_parser!(u64).range(1..=1 << 20))]
    output_limit: Option<u64>,
}

impl Limiting {
    pub fn overrides(&self) -> Overrides {
        Overrides {
            time: self.time_limit,
            memory_mib: self.memory_limit,
            output_mib: self.output_limit,
            keeps_all_output: false,
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("out of range")
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    refuse_a_case_as_source("judge", &args.sources, lang)?;
    let single = match &args.sources[..] {
        [] => Some(Entrant::Command(args.command.clone())),
        [source] if !source.is_dir() && !args.messages => Some(Entrant::Source(source.clone())),
        _ if args.save.is_some() => return Err(lang.save_needs_one_program().into()),
        _ if args.watch => return Err(lang.watch_needs_one_source().into()),
        _ => None,
    };
    let members = match single {
        Some(_) => Members::default(),
        None => Members::find(&args.sources, &args.name, args.fix.as_deref()),
    };
    let named = args.sources.iter().chain(&args.input).map(Path::new);
    let inputs = named.chain(args.command.iter().map(Path::new)).chain(members.sources());
    let outputs = Outputs {
        json: args.json,
        messages: args.messages,
        save: args.save.as_deref(),
        fix: args.fix.as_deref(),
        report: args.report.as_deref().map(|path| Report::at(path, lang)).transpose()?,
        writer: args.force.writer(inputs, lang),
    };
    outputs.check(single.is_none().then_some(&members), lang)?;

    let own =
        args.sample.map(Input::Sample).or(args.input.as_deref().map(|path| Input::new(Some(path))));
    let count = args.cases.map_or(SUITE_LENGTH, |cases| cases as usize);
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let job = Job {
        cases: match own {
            Some(input) => own_cases(input, lang)?,
            None => generate::suite(args.seed).take(count).collect(),
        },
        are_own_cases: own.is_some(),
        overrides: args.limiting.overrides(),
        threads: args.jobs.map_or(cores, |jobs| jobs.get().into()),
        telling: Telling {
            voice: args.counting.voice(lang),
            reveal: args.reveal,
            is_to_author: single.is_some(),
        },
        outputs,
    };

    let _clean_up = runner::clean_up_on_interrupt();
    match single {
        Some(Entrant::Source(path)) if args.watch => job.watch(&path),
        Some(entrant) => job.single(&entrant, None).map(|round| round.status),
        None => job.group(&members),
    }
}

pub fn refuse_a_case_as_source(command: &str, paths: &[PathBuf], lang: Lang) -> Result<(), String> {
    let is_case = |path: &&PathBuf| {
        path.is_file() && !is_source(path) && Input::File(path).cases(lang).is_ok()
    };
    let Some(case) = paths.iter().find(is_case) else { return Ok(()) };
    let (program, case) = (paths.iter().find(|path| !is_case(path)), output::shown(case));
    let program = program.map_or("SOURCE".into(), |path| output::shown(path));
    let remedy = lang.use_command(&format!("baem {command} {program} --input {case}"));
    Err(console::with_remedy(lang, &lang.is_a_case(&case), &remedy))
}

pub fn own_cases(input: Input, lang: Lang) -> Result<Vec<Puzzle>, String> {
    let checked = |(case, number): (crate::Case, usize)| {
        let Some(answer) = answer_if_showable(&case.puzzle) else {
            let cause = lang.too_large_to_judge(number, LARGEST_SIZE, LONGEST_GAME);
            return Err(console::with_remedy(lang, &cause, &lang.use_solve()));
        };
        input.check_stated(&case, answer, lang);
        if !case.puzzle.is_within_contest_limits() {
            console::note(&lang.beyond_contest(number));
        }
        Ok(case.puzzle)
    };
    input.cases(lang)?.into_iter().zip(1..).map(checked).collect()
}
