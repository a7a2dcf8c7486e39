//! `baem post`

use std::path::PathBuf;

use super::judge::{Limiting, refuse_a_case_as_source};
use super::render::save_with_pictures;
use super::run::Played;
use crate::cli::judging::{Entrant, Meter, Unjudged, waiting};
use crate::cli::writer::Force;
use crate::cli::{Result, Status, console, output};
use crate::judge::Cases;
use crate::report::post::Post;
use crate::report::{Account, Reveal, Review, Telling, terminal};
use crate::runner::{self, Local};
use crate::wording::Lang;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    played: Played,
    #[arg(short, long, value_name = "OUT", default_value = "post.md")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    limiting: Limiting,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let (source, path) = (&args.played.source, &args.output);
    refuse_a_case_as_source("post", std::slice::from_ref(source), lang)?;
    let is = |format| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(format));
    if !is("md") && !is("html") {
        return Err(output::unknown_format(path, &["md", "html"], lang).into());
    }
    let writer = args.force.writer(args.played.files(), lang);
    writer.check([path.as_path()])?;
    output::check_folder(path, lang)?;
    let puzzle = args.played.puzzle(lang)?;

    let _clean_up = runner::clean_up_on_interrupt();
    let telling = Telling { voice: lang.into(), reveal: Reveal::Verdict, is_to_author: true };
    let review = judged(args, telling)
        .map_err(|why| format!("{}: {}", output::shown(source), why.cause(lang)))?;
    let told = terminal::opening(&Account::new(&review, telling), console::screen(), lang);
    console::finish(&told, Status::Done)?;

    let post = {
        let _waiting = waiting(lang.looking_inside());
        Post::new(&review, puzzle, lang)
    };
    match post {
        Some(post) if is("html") => writer.save(path, post.html().as_bytes())?,
        Some(post) => save_with_pictures(path, |stem| post.markdown(stem), &writer, lang)?,
        None => {
            let why = if review.is_accepted() {
                Lang::post_needs_its_answer
            } else {
                Lang::post_needs_accepted
            };
            console::note(&why(lang));
            return Ok(Status::Negative);
        }
    }
    Ok(Status::Done)
}

fn judged(args: &Args, telling: Telling) -> Result<Review, Unjudged> {
    let (entrant, suite) =
        (Entrant::Source(args.played.source.clone()), crate::generate::default_suite());
    let (overrides, threads) =
        (args.limiting.overrides(), std::thread::available_parallelism().map_or(1, usize::from));
    let meter = Meter::new(&entrant.name(), suite.len(), telling);
    let built = entrant.build(overrides, threads, telling.lang())?;
    let build = move |source| Local::compile(source, overrides, threads);
    Ok(Review::new(built, build, Cases::Suite(&suite), &|progress| meter.show(progress))?)
}
