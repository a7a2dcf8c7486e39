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
            save_walkthrough(&picture, &args.output, &writer, lang)?;
            return Ok(status);
        }
    };
    writer.save(&args.output, &bytes)?;
    Ok(status)
}

/// The pictures go into a folder beside the text.
fn save_walkthrough(picture: &Picture, path: &Path, writer: &Writer, lang: Lang) -> Result<()> {
    let folder = format!("{}-images", path.file_stem().unwrap_or_default().display());
    let (text, pictures) = markdown::walkthrough(picture, &folder);
    let note = lang.wrote_pictures(pictures.len(), &output::shown(&path.with_file_name(folder)));
    let mut files = vec![(path.to_owned(), text.into_bytes())];
    files.extend(pictures.into_iter().map(|(name, png)| (output::folder_of(path).join(name), png)));
    writer.save_all(&files)?;
    console::note(&format!("{note}\n{}", lang.wrote(&output::shown(path))));
    Ok(())
}
