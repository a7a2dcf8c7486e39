//! `baem render`

use std::path::{Path, PathBuf};

use super::trace::Seconds;
use crate::cli::chosen::Chosen;
use crate::cli::counting::Counting;
use crate::cli::writer::{Force, Writer};
use crate::cli::{Result, Status, console, output};
use crate::game::Recording;
use crate::render::{Picture, WIDTHS, gif, markdown, page, png, svg};
use crate::wording::Lang;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    chosen: Chosen,
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    seconds: Seconds,
    #[arg(long, value_name = "PIXELS")]
    width: Option<u32>,
    #[command(flatten)]
    counting: Counting,
}

#[derive(Clone, Copy)]
enum Format {
    Page,
    Svg,
    Png,
    Gif,
    Markdown,
}

impl Format {
    const EXTENSIONS: [(&str, Self); 5] = [
        ("html", Self::Page),
        ("svg", Self::Svg),
        ("png", Self::Png),
        ("gif", Self::Gif),
        ("md", Self::Markdown),
    ];

    fn of(path: &Path, lang: Lang) -> Result<Self, String> {
        let extension = path.extension().unwrap_or_default();
        let found =
            Self::EXTENSIONS.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known));
        let known = Self::EXTENSIONS.map(|(known, _)| known);
        found.map(|&(_, format)| format).ok_or_else(|| output::unknown_format(path, &known, lang))
    }
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let format = Format::of(&args.output, lang)?;
    if let Some(width) = args.width.filter(|width| !WIDTHS.contains(width)) {
        return Err(lang.width_out_of_range(width, *WIDTHS.start(), *WIDTHS.end()).into());
    }
    output::check_folder(&args.output, lang)?;
    let writer = args.force.writer(&args.chosen.file, lang);
    let (puzzle, status) = args.chosen.read(lang)?;
    let recording = Recording::new(&puzzle);
    let picture = Picture {
        seconds: args.seconds.within(&recording, lang)?,
        width: args.width,
        ..Picture::new(&recording, args.counting.voice(lang))
    };
    let bytes = match format {
        Format::Page => page::game(&picture, puzzle.turns()).into_bytes(),
        Format::Svg => svg::storyboard(&picture).into_bytes(),
        Format::Png => png::storyboard(&picture),
        Format::Gif => gif::animation(&picture),
        Format::Markdown => {
            let files = |stem: &str| markdown::walkthrough(&picture, stem);
            save_with_pictures(&args.output, files, &writer, lang)?;
            return Ok(status);
        }
    };
    writer.save(&args.output, &bytes)?;
    Ok(status)
}

/// `files` is given the stem of `path`. Its first goes there, and the others into a folder beside it.
pub fn save_with_pictures(
    path: &Path,
    files: impl FnOnce(&str) -> Vec<(String, Vec<u8>)>,
    writer: &Writer,
    lang: Lang,
) -> Result<()> {
    let beside = |(name, bytes)| (path.with_file_name(name), bytes);
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut files = Vec::from_iter(files(&stem).into_iter().map(beside));
    files[0].0 = path.into();
    writer.save_all(&files)?;
    let note = lang.wrote_pictures(files.len() - 1, &output::shown(output::folder_of(&files[1].0)));
    console::note(&format!("{note}\n{}", lang.wrote(&output::shown(path))));
    Ok(())
}
