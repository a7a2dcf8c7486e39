//! Languages that compile to an executable.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;

use crate::native::{ALL_HEADERS, CPP20, LENIENT_CLANG, PRECOMPILED_HEADERS};
use crate::program::{Oddity, Trouble};
use crate::runner::recipe::{Compilation, Recipe, words};
use crate::runner::temporary;
use crate::runner::workshop::Workshop;

/// From version 16 on, gcc nests its messages. This asks for the layout that it promises to tools.
const STEADY_GCC: [&str; 3] =
    ["-fdiagnostics-plain-output", "-fdiagnostics-show-caret", "-fdiagnostics-show-line-numbers"];
const FIRST_STEADY_GCC: u32 = 11;
/// Just under the memory limit. Off Windows the stack is a limit of the process, which `tree` sets.
const WINDOWS_STACK: u32 = 120 << 20;

pub fn rust(workshop: &Workshop) -> Compilation {
    let mut flags = words(workshop.source.language.toolchain().flags);
    if cfg!(windows) {
        let version = workshop.run_tool(&words(&["-vV"]))?;
        flags.push(match version.is_ok_and(|answer| answer.printed.contains("windows-msvc")) {
            true => format!("-Clink-arg=/STACK:{WINDOWS_STACK}").into(),
            false => format!("-Clink-arg=-Wl,--stack,{WINDOWS_STACK}").into(),
        });
    }
    build(workshop, flags)
}

pub fn c(workshop: &Workshop) -> Compilation {
    let flags = flags_for_this_machine(workshop)?;
    let mut compiled = build(workshop, flags.clone())?;
    // Only a complaint shows that the header is needed: it may stand behind an `#ifdef`.
    let is_missed = |header: &&str| {
        let lines = compiled.as_ref().err().map(|complaint| complaint.lines());
        lines
            .into_iter()
            .flatten()
            .any(|line| line.contains("fatal error") && line.contains(header))
    };
    if let Some(header) = PRECOMPILED_HEADERS.into_iter().find(is_missed) {
        fs::write(workshop.path("include").join(header), "").map_err(temporary::trouble)?;
        compiled = build(workshop, flags)?;
    }
    Ok(compiled.map(|recipe| with_supplied_header(workshop, recipe)))
}

pub fn cpp(workshop: &Workshop) -> Compilation {
    let complaint = match c(workshop)? {
        Ok(recipe) => return Ok(Ok(recipe)),
        Err(complaint) => complaint,
    };
    let mut flags = flags_for_this_machine(workshop)?;
    flags.retain(|flag| !flag.to_string_lossy().starts_with("-std="));
    flags.push(CPP20.into());
    let Ok(mut recipe) = build(workshop, flags)? else { return Ok(Err(complaint)) };
    recipe.oddities.push(Oddity::NeedsCpp20);
    Ok(Ok(with_supplied_header(workshop, recipe)))
}

fn with_supplied_header(workshop: &Workshop, mut recipe: Recipe) -> Recipe {
    let is_supplied = |header: &&str| workshop.path("include").join(header).exists();
    let supplied = PRECOMPILED_HEADERS.into_iter().filter(is_supplied);
    recipe.oddities.extend(supplied.map(|header| Oddity::PrecompiledHeader(header.into())));
    recipe
}

fn build(workshop: &Workshop, flags: Vec<OsString>) -> Compilation {
    let binary = format!("program{EXE_SUFFIX}");
    let arguments = [words(&[&workshop.copy, "-o", &binary]), flags.clone()].concat();
    Ok(workshop.run_tool(&arguments)?.map(|answer| Recipe {
        tool: answer.tool.into(),
        flags,
        entry: vec![workshop.path(&binary).into()],
        ..Recipe::default()
    }))
}

/// The contest's flags for C or C++, and those that make this machine's compiler like its own.
fn flags_for_this_machine(workshop: &Workshop) -> Result<Vec<OsString>, Trouble> {
    let include = workshop.path("include");
    fs::create_dir_all(include.join("bits"))
        .and_then(|()| fs::write(include.join("bits/stdc++.h"), ALL_HEADERS))
        .map_err(temporary::trouble)?;

    let mut flags = words(workshop.source.language.toolchain().flags);
    // It is searched last, so a compiler that has the header uses its own.
    flags.extend(["-idirafter".into(), include.into()]);
    // On macOS, `g++` is clang too. Only clang names its target here, and only it may be MSVC's.
    let version = workshop.run_tool(&words(&["--version"]))?;
    let version = version.map(|answer| answer.printed).unwrap_or_default();
    if version.contains("clang") {
        flags.extend(words(&LENIENT_CLANG));
    } else if gcc_major(&version) >= Some(FIRST_STEADY_GCC) {
        flags.extend(words(&STEADY_GCC));
    }
    // Or gcc 15 and later would stop an unoptimized copy where the program itself goes on.
    flags.push("-D_GLIBCXX_NO_ASSERTIONS".into());
    if cfg!(windows) {
        link_for_windows(&mut flags, &version);
    }
    Ok(flags)
}

/// The version follows the packager's words, as in `g++ (MinGW.org GCC-6.3.0-1) 6.3.0`.
fn gcc_major(version: &str) -> Option<u32> {
    version.split_once(") ")?.1.split('.').next()?.parse().ok()
}

fn link_for_windows(flags: &mut Vec<OsString>, version: &str) {
    if version.contains("windows-msvc") {
        flags.retain(|flag| flag != "-lm");
        flags.push(format!("-Wl,/STACK:{WINDOWS_STACK}").into());
    } else {
        // Another program's copy of the C++ library is often earlier on the PATH.
        flags.extend(["-static".into(), format!("-Wl,--stack,{WINDOWS_STACK}").into()]);
    }
}

#[test]
fn each_linker_on_windows_gets_flags_that_it_knows() {
    let linked = |version| {
        let mut flags = words(&["-O2", "-lm"]);
        link_for_windows(&mut flags, version);
        flags
    };
    assert_eq!(linked("g++ (MSYS2) 14.2.0"), ["-O2", "-lm", "-static", "-Wl,--stack,125829120"]);
    assert_eq!(linked("Target: x86_64-pc-windows-msvc"), ["-O2", "-Wl,/STACK:125829120"]);
}

#[test]
fn the_version_of_gcc_is_not_its_packagers() {
    assert_eq!(gcc_major("g++ (MinGW.org GCC-6.3.0-1) 6.3.0\nCopyright (C) 2016"), Some(6));
    assert_eq!(gcc_major("g++.exe (Rev3, Built by MSYS2 project) 16.1.0"), Some(16));
}
