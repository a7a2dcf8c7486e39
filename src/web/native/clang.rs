//! The compiler's command lines. `web/src/sandbox/clang` runs them.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::{Value, json};

use super::Likeness;
use crate::native::{ALL_HEADERS, CPP20, LENIENT_CLANG, PRECOMPILED_HEADERS};
use crate::program::{Language, Limits, Source, Trouble};
use crate::web::line;
use crate::web::orders::{Ending, exchange};

/// Stands for the words of a compiler that did not finish.
pub const STOPPED: &str = "clang was stopped";
const PATIENCE: Duration = Duration::from_secs(40);

/// The file that the sandbox is handed, and hands back.
const PROGRAM: &str = "program";
/// `bits/stdc++.h`, which `web/build` has compiled ahead. The flags of the two must agree.
const PRECOMPILED: &str = "all.pch";

const CHECKS: [&str; 4] = [
    "-fsanitize=array-bounds,null,return,integer-divide-by-zero",
    // The library has checks of its own, and these would make it three times as slow to compile.
    "-fsanitize-ignorelist=unchecked",
    "-fno-sanitize-recover=return",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
const FOR_THIS_TARGET: [&str; 6] = [
    "-Iinclude",
    "-fno-exceptions",
    "-D_WASI_EMULATED_PROCESS_CLOCKS",
    "-Wno-error=return-mismatch",
    "-Wno-vla-cxx-extension",
    "-fno-spell-checking",
];
/// With the stack first, its overflow traps, and does not overwrite the globals.
const LINKER: &str = "wasm-ld main.o -o program --threads=1 --fatal-warnings \
    --stack-first -z stack-size=33554432 --export=__stack_pointer --wrap=sbrk \
    --allow-undefined-file=imports /usr/lib/wasm32-wasip1/crt1-command.o -L/usr/lib/wasm32-wasip1 \
    -lc++ -lc++abi -lc -lwasi-emulated-process-clocks \
    /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a";
/// What `web/src/sandbox/wasm.ts` gives a program, besides the system's calls.
const IMPORTS: [&str; 6] = [
    "__wrap_sbrk",
    "baem_assertion",
    "__ubsan_handle_out_of_bounds",
    "__ubsan_handle_type_mismatch_v1",
    "__ubsan_handle_divrem_overflow",
    "__ubsan_handle_missing_return",
];
/// The library leaves this header to whoever ships it.
const ASSERTION_HANDLER: &str = r#"
extern "C" void baem_assertion(const char *, const char *);
#define _LIBCPP_ASSERTION_HANDLER(message) baem_assertion(message, __PRETTY_FUNCTION__)
"#;

#[derive(Clone, Copy)]
pub enum Purpose {
    Judging,
    /// It needs no warnings, no table of its lines, and no check of each pointer.
    Copy,
}

/// An executable and the compiler's warnings, or else its complaint.
type Compiled = Result<(Vec<u8>, String), String>;

pub fn copy_name(language: Language) -> &'static str {
    if language == Language::C { "Main.c" } else { "Main.cpp" }
}

pub fn compile(
    source: &Source,
    likeness: &Likeness,
    purpose: Purpose,
) -> Result<Compiled, Trouble> {
    let name = copy_name(source.language);
    let (mut compiler, mut linker) = (compiler(source.language), Vec::from_iter(LINKER.split(' ')));
    compiler.extend(["-c", name, "-o", "main.o"]);
    if likeness.is_cpp20 {
        compiler.push(CPP20);
    } else if likeness.uses_cpp_library {
        compiler.extend(["-include-pch", PRECOMPILED]);
    }
    match purpose {
        Purpose::Judging => compiler.extend(["-Wall", "-Wextra", "-gline-tables-only"]),
        Purpose::Copy => {
            compiler.extend(["-w", "-ferror-limit=0", "-fno-sanitize=null"]);
            linker.push("--strip-all");
        }
    }
    let order = order(&[compiler, linker], Some((name, &likeness.text(source, name))));
    let reply = exchange(&[order], &[])?.remove(0);
    let words = Likeness::in_own_names(&reply.errors);
    Ok(match reply.exit {
        Ending::Code(0) => Ok((line::received_bytes(), words)),
        Ending::Code(_) => Err(words),
        _ => Err(STOPPED.into()),
    })
}

/// The file and line of each of these offsets in `binary`.
pub fn places(binary: &[u8], offsets: &[usize]) -> Option<String> {
    let start = code_start(binary)?;
    let addresses = Vec::from_iter(offsets.iter().map(|it| it.saturating_sub(start).to_string()));
    let mut command = vec!["symbolizer", "--functions=none", "--obj", PROGRAM];
    command.extend(addresses.iter().map(String::as_str));
    Some(exchange(&[order(&[command], None)], binary).ok()?.remove(0).output)
}

/// The table of lines counts from there. A section is its id, its length in 7 bits a byte, and
/// its contents.
fn code_start(binary: &[u8]) -> Option<usize> {
    const CODE: u8 = 10;
    let mut section = b"\0asm\x01\0\0\0".len();
    loop {
        let (&id, rest) = binary.get(section..)?.split_first()?;
        let digits = &rest[..=rest.iter().position(|&byte| byte < 0x80)?];
        section += 1 + digits.len();
        if id == CODE {
            return Some(section);
        }
        section += digits.iter().rfold(0, |length, byte| length << 7 | usize::from(byte & 0x7f));
    }
}

/// The order that makes the precompiled header.
pub fn precompilation() -> Value {
    let mut compiler = compiler(Language::Cpp);
    compiler.extend(["-xc++-header", "all.hpp", "-o", PROGRAM, "-fpch-instantiate-templates"]);
    order(&[compiler], None)
}

fn compiler(language: Language) -> Vec<&'static str> {
    let contest = language.toolchain().flags.iter();
    let kept = contest.filter(|flag| !["-O2", "-w", "-lm", "-fpermissive"].contains(flag));
    let tool = if language == Language::C { "clang" } else { "clang++" };
    [tool]
        .iter()
        .chain(kept)
        .chain(&LENIENT_CLANG)
        .chain(&CHECKS)
        .chain(&FOR_THIS_TARGET)
        .copied()
        .collect()
}

/// `source` is a file's name and its text.
fn order(commands: &[Vec<&str>], source: Option<(&str, &str)>) -> Value {
    let imports = IMPORTS.join("\n");
    let mut files = BTreeMap::from([
        ("all.hpp".to_owned(), include_str!("all.hpp")),
        ("imports".into(), &imports),
        ("unchecked".into(), "src:/usr/*"),
        ("include/bits/stdc++.h".into(), ALL_HEADERS),
        ("include/__assertion_handler".into(), ASSERTION_HANDLER),
    ]);
    files.extend(PRECOMPILED_HEADERS.map(|header| (format!("include/{header}"), "")));
    files.extend(source.map(|(name, text)| (name.into(), text)));
    let Limits { memory, output, kept, .. } = Limits::CONTEST;
    json!({
        "sandbox": "clang",
        "commands": commands,
        "files": files,
        "limits": { "milliseconds": PATIENCE.as_millis() as u64, "memory": memory, "output": output },
        "kept": kept,
    })
}
