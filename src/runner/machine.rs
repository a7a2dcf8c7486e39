//! Tells trouble with the machine from trouble with the program.
//!
//! The test is a program of baem's own that only prints what it reads. If that fails too, the
//! learner's is not to blame.

use std::fs;
use std::io::{self, ErrorKind};

use super::registry::Folder;
use super::tool::gist;
use super::{Local, temporary};
use crate::program::{Built, Exit, Language, Limits, MIB, Source, Start, Trouble};

const NUMBER: i64 = 3190;

fn echo(language: Language) -> &'static str {
    match language {
        Language::Python => "print(int(input()))",
        Language::Java => {
            "public class Main { public static void main(String[] words) {
                System.out.println(new java.util.Scanner(System.in).nextInt()); } }"
        }
        // The vector needs the C++ library, and is quicker to compile than a stream.
        Language::Cpp => {
            "#include <cstdio>\n#include <vector>
            int main() { std::vector<int> n(1); std::scanf(\"%d\", &n[0]); std::printf(\"%d\", n[0]); }"
        }
        Language::C => {
            "#include <stdio.h>
            int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", n); return 0; }"
        }
        Language::JavaScript => "console.log(Number(require('fs').readFileSync(0)))",
        Language::Rust => {
            "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()) }"
        }
    }
}

pub fn build_echo(language: Language) -> Result<Built<Local>, Trouble> {
    let name = format!("test.{}", language.toolchain().extensions[0]);
    let source = Source::new(&name, language, echo(language).as_bytes());
    Local::compile_for(Start::Fresh, source, Limits::of(language), 1)
}

/// Fails unless the toolchain can build and run a program.
pub fn check_toolchain(language: Language) -> Result<(), Trouble> {
    let words = match build_echo(language)? {
        Built::Rejected { compiler_words, .. } => compiler_words,
        Built::Ready(program) => {
            let run = program.run_fresh(&format!("{NUMBER}\n"), false, program.build.limits);
            let run = run.map_err(|error| cannot_start(language, error))?;
            if run.exit == Exit::Normal && run.number() == Some(NUMBER) {
                return Ok(());
            }
            // The JVM says on standard output why it cannot start.
            format!("{}\n{}", run.errors, run.output)
        }
    };
    Err(match words.contains("UnsupportedClassVersionError") {
        true => Trouble::JavaOlderThanJavac,
        false => Trouble::BrokenToolchain(language, gist(&words)),
    })
}

/// Fails unless the temporary folder has room for what a run may write.
pub fn check_space() -> Result<(), Trouble> {
    let fill = |folder: Folder| fs::write(folder.path().join("room"), vec![1; MIB as usize]);
    Folder::new().and_then(fill).map_err(temporary::trouble)
}

/// Why a program that was built could not be started.
pub fn cannot_start(language: Language, error: io::Error) -> Trouble {
    match (language, error.kind()) {
        (_, ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => temporary::trouble(error),
        (Language::Java, ErrorKind::NotFound) => Trouble::NoToolchain(language),
        (Language::C | Language::Cpp | Language::Rust, ErrorKind::PermissionDenied) => {
            Trouble::CannotExecuteIn(temporary::root())
        }
        _ => error.into(),
    }
}
