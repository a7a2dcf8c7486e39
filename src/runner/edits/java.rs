//! Compiles copies of a Java program many at a time, as classes of one source.
//!
//! Most of what javac does for a small file is to read the library's classes again. Each copy
//! becomes the inside of a class, and the first byte of the input says which of them to run.

use std::ops::Range;

use super::{spread, until_stopped};
use crate::program::edits::Tryout;
use crate::program::{Language, Run, Source, Trouble};
use crate::runner::Local;
use crate::syntax::Tree;

const MOST_COPIES_IN_A_BUNDLE: usize = 13;

pub fn try_copies(program: &Local, tryout: &Tryout) -> Result<Vec<Vec<Run>>, Trouble> {
    let size = tryout.copies.len().div_ceil(2).clamp(1, MOST_COPIES_IN_A_BUNDLE);
    let bundles: Vec<&[Source]> = tryout.copies.chunks(size).collect();
    let runs = spread(&bundles, program.threads, |copies| try_bundle(program, tryout, copies))?;
    Ok(runs.into_iter().flatten().collect())
}

fn try_bundle(
    program: &Local,
    tryout: &Tryout,
    copies: &[Source],
) -> Result<Vec<Vec<Run>>, Trouble> {
    // A file would hold the first byte too.
    let can_share = copies.len() > 1 && !tryout.with_files;
    let main_class = program.recipe.main_class.as_deref().filter(|_| can_share);
    let Some(text) = main_class.and_then(|class| bundle(copies, class)) else {
        return copies.iter().map(|copy| program.try_warm(copy, tryout)).collect();
    };

    let bundle = Source { text, ..copies[0].clone() };
    let mut all_runs = Vec::new();
    for letter in ('a'..).take(copies.len()) {
        let run = |input: &str| {
            program.run_edited(
                program.servers.as_ref(),
                &bundle,
                &format!("{letter}{input}"),
                false,
                program.build.limits,
            )
        };
        let runs = until_stopped(tryout, run)?;
        if runs.is_empty() {
            // One of them does not compile.
            let (left, right) = copies.split_at(copies.len() / 2);
            return Ok(
                [try_bundle(program, tryout, left)?, try_bundle(program, tryout, right)?].concat()
            );
        }
        all_runs.push(runs);
    }
    Ok(all_runs)
}

fn bundle(copies: &[Source], main_class: &str) -> Option<String> {
    let name = main_class.rsplit('.').next().filter(|name| !name.contains('$'))?;
    let (mut text, mut cases) = (String::new(), String::new());
    for (letter, copy) in ('a'..).zip(copies) {
        let classes = classes(&copy.text)?;
        if text.is_empty() {
            text += &copy.text[..classes.first()?.start];
        }
        text += &format!("\nclass BaemCopy_{letter} {{\n");
        text.extend(classes.into_iter().flat_map(|class| ["static ", &copy.text[class], "\n"]));
        text += "}\n";
        cases += &format!("case '{letter}': BaemCopy_{letter}.{name}.main(arguments); break;\n");
    }
    let main = "public static void main(String[] arguments) throws Throwable";
    Some(format!("{text}class {name} {{ {main} {{ switch (System.in.read()) {{\n{cases}}} }} }}\n"))
}

/// Where the outermost classes are, after the package and the imports.
fn classes(text: &str) -> Option<Vec<Range<usize>>> {
    let tree = Tree::parse(text, Language::Java)?;
    let classes = tree.root().children().into_iter().filter(|part| part.field("body").is_some());
    Some(classes.map(|class| class.range()).collect())
}
