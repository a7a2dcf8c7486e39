//! Runs copies of a Python program many to a process, since a fork costs twenty small games.
//!
//! The script cannot ask when to stop, so the inputs go in waves. All copies get the first few;
//! those that were not stopped get a few more, and so on. Runs past a stop are thrown away.

use std::fs;

use super::spread;
use crate::program::edits::Tryout;
use crate::program::{Exit, Run, Source, Trouble};
use crate::runner::Local;
use crate::runner::registry::Folder;

const SCRIPT: &str = include_str!("waves.py");
const FIRST_WAVE: usize = 2;
/// How many times as many inputs each wave has as all those before it.
const GROWTH: usize = 3;
/// The last inputs are the dearest, and a slow copy would go on through all of them.
const LARGEST_WAVE: usize = 6;
const MOST_COPIES_IN_A_SHARE: usize = 50;

pub fn try_copies(program: &Local, tryout: &Tryout) -> Result<Vec<Vec<Run>>, Trouble> {
    let size = tryout.copies.len().div_ceil(program.threads).clamp(1, MOST_COPIES_IN_A_SHARE);
    let shares: Vec<&[Source]> = tryout.copies.chunks(size).collect();
    let runs = spread(&shares, program.threads, |copies| try_share(program, tryout, copies))?;
    Ok(runs.into_iter().flatten().collect())
}

fn try_share(
    program: &Local,
    tryout: &Tryout,
    copies: &[Source],
) -> Result<Vec<Vec<Run>>, Trouble> {
    let mut runs = vec![Vec::new(); copies.len()];
    let (mut going, mut done): (Vec<usize>, usize) = ((0..copies.len()).collect(), 0);
    while !going.is_empty() && done < tryout.inputs.len() {
        let end = (done + (done * GROWTH).clamp(FIRST_WAVE, LARGEST_WAVE)).min(tryout.inputs.len());
        let wave: Vec<&Source> = going.iter().map(|&copy| &copies[copy]).collect();
        let mut results = run_wave(program, tryout, &wave, &tryout.inputs[done..end])?.into_iter();
        for copy in std::mem::take(&mut going) {
            let Some(result) = results.next() else {
                // The script was cut off, or a copy ended it.
                runs[copy] = program.try_warm(&copies[copy], tryout)?;
                continue;
            };
            let is_stopped = result.is_empty()
                || result.into_iter().any(|run| {
                    runs[copy].push(run);
                    (tryout.stops)(&runs[copy])
                });
            going.extend((!is_stopped).then_some(copy));
        }
        done = end;
    }
    Ok(runs)
}

/// The runs of as many of the copies as the script got through.
fn run_wave(
    program: &Local,
    tryout: &Tryout,
    copies: &[&Source],
    inputs: &[String],
) -> Result<Vec<Vec<Run>>, Trouble> {
    let folder = Folder::new()?;
    let files: Vec<&String> = copies[0].files.iter().filter(|_| tryout.with_files).collect();
    let texts: Vec<&String> = copies.iter().map(|copy| &copy.text).collect();
    let (place, output_limit) = (folder.path().to_string_lossy(), program.build.limits.output);
    let request = serde_json::json!([place, output_limit, files, inputs, texts]);
    program.run_edited(
        &Source { text: SCRIPT.into(), ..copies[0].clone() },
        &request.to_string(),
        false,
        program.build.limits,
    )?;

    let results = fs::read_to_string(folder.path().join("results")).unwrap_or_default();
    let run = |(code, output, printed)| {
        let exit = if code == 0 { Exit::Normal } else { Exit::Code(code) };
        Run { exit, output, printed, is_warm: true, ..Run::default() }
    };
    let lines = results.lines().map_while(|line| serde_json::from_str::<Vec<_>>(line).ok());
    Ok(lines.map(|line| line.into_iter().map(run).collect()).collect())
}
