//! Java, under whatever class name and package the learner's editor chose.

use std::fs;
use std::path::Path;

use crate::program::{Language, Limits, MIB, Oddity, Start};
use crate::runner::recipe::{Compilation, Recipe, words};
use crate::runner::warm;
use crate::runner::workshop::Workshop;

const NO_MAIN: &str = "public static void main(String[] args)";

const OPTIONS: [&str; 11] = [
    // Java 8 lacks some of these.
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-Xms8m",
    "-XX:NewRatio=7",
    "-Xss64m",
    // Otherwise an overflow walks the whole stack, which takes more memory than the limit.
    "-XX:StackReservedPages=0",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    // Or an overflow's frames would push the exception out of what is kept.
    "-XX:MaxJavaStackTraceDepth=100",
    "-Dfile.encoding=UTF-8",
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
];

pub fn compile(workshop: &mut Workshop, limits: Limits, start: Start) -> Compilation {
    let flags = words(Language::Java.toolchain().flags);
    // Starting javac costs more than anything that it compiles, so the server comes along.
    let server = if start == Start::Warm { warm::java_sources(workshop)? } else { Vec::new() };
    let javac = |workshop: &Workshop| {
        let runtime = [
            "-J-Duser.language=en",
            "-J-XX:-UsePerfData",
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:+UseSerialGC",
        ];
        let files = ["-d", "classes", &workshop.copy];
        workshop.run_tool(&[words(&runtime), flags.clone(), words(&files), server.clone()].concat())
    };
    fs::create_dir(workshop.classes())?;
    let mut compiled = javac(workshop)?;
    // The compiler knows best what the public class is called.
    if let Some(wanted) = compiled.as_ref().err().and_then(|words| wanted_file_name(words)) {
        fs::rename(workshop.path(&workshop.copy), workshop.path(&wanted))?;
        workshop.copy = wanted;
        compiled = javac(workshop)?;
    }
    let tool = match compiled {
        Ok(answer) => answer.tool.into(),
        Err(complaint) => return Ok(Err(complaint)),
    };

    if start == Start::Warm {
        warm::set_java_server_apart(workshop)?;
    }
    let classes = workshop.classes();
    let Some(class) = main_class(&classes, workshop.copy.trim_end_matches(".java")) else {
        return Ok(Err(format!("{}: {NO_MAIN}?\n", workshop.copy)));
    };
    // The collector must start work before the process reaches its limit.
    let heap = format!("-Xmx{}m", (limits.memory / MIB * 4 / 5).max(8));
    Ok(Ok(Recipe {
        tool,
        flags,
        runtime: [words(&["java", &heap]), words(&OPTIONS)].concat(),
        entry: vec!["-cp".into(), classes.into(), class.clone().into()],
        oddities: (class != "Main").then(|| Oddity::JavaClass(class.clone())).into_iter().collect(),
        main_class: Some(class),
    }))
}

fn wanted_file_name(words: &str) -> Option<String> {
    let name =
        words.split_once("should be declared in a file named ")?.1.split_whitespace().next()?;
    (name.ends_with(".java") && !name.contains(['/', '\\'])).then(|| name.to_owned())
}

/// The full name of a class with a `main`: the public one if it has one.
fn main_class(classes: &Path, public: &str) -> Option<String> {
    let has_main = |path: &Path| {
        // How a class file's table of constants spells the name.
        fs::read(path).is_ok_and(|bytes| bytes.windows(7).any(|entry| entry == b"\x01\x00\x04main"))
    };
    let files = ignore::WalkBuilder::new(classes).standard_filters(false).build().flatten();
    let best = (files.map(ignore::DirEntry::into_path).filter(|path| has_main(path)))
        .min_by_key(|path| (path.file_stem().is_none_or(|stem| stem != public), path.clone()))?;
    let relative = best.strip_prefix(classes).ok()?.with_extension("");
    Some(relative.to_str()?.replace(std::path::MAIN_SEPARATOR, "."))
}
