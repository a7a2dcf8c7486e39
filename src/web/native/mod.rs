//! C and C++, compiled to WebAssembly by a clang that is WebAssembly itself.
//!
//! Nothing is optimised, and every index is checked: there a bad one would not crash.

mod as_gcc;
mod clang;

use super::orders::{Fault, Order, exchange};
use crate::native::{self, PRECOMPILED_HEADERS, bundle, warnings};
use crate::program::checks::{Remark, RemarkKind};
use crate::program::{Language, Oddity, Source, Trouble};
pub use as_gcc::Likeness;
use clang::{Purpose, copy_name};
pub use clang::{STOPPED, precompilation};

/// What clang says of a program that may be meant as C++20.
const SIGNS_OF_CPP20: [&str; 5] = ["'contains'", "'ranges'", "'views'", "'ssize'", "C++20"];

pub struct Executable {
    pub binary: Vec<u8>,
    pub oddities: Vec<Oddity>,
    warnings: Vec<Remark>,
    likeness: Likeness,
}

impl Executable {
    /// The inner error is what the compiler said.
    pub fn of(source: &Source) -> Result<Result<Self, String>, Trouble> {
        let (mut likeness, copy) = (Likeness::of(source), copy_name(source.language));
        if likeness.has_void_main {
            return Ok(Err("main is void".into()));
        }
        let compile = |likeness: &Likeness| clang::compile(source, likeness, Purpose::Judging);
        let mut compiled = compile(&likeness)?;
        let is_newer = |words: &String| {
            let mut errors = words.lines().filter(|line| line.contains("error: "));
            errors.any(|line| SIGNS_OF_CPP20.iter().any(|sign| line.contains(sign)))
        };
        if source.language == Language::Cpp && compiled.as_ref().is_err_and(is_newer) {
            likeness.is_cpp20 = true;
            compiled = compile(&likeness)?.or(compiled);
        }
        let supplied = PRECOMPILED_HEADERS.into_iter().filter(|it| likeness.includes(it));
        let mut oddities = Vec::from_iter(supplied.map(|it| Oddity::PrecompiledHeader(it.into())));
        oddities.extend(likeness.is_cpp20.then_some(Oddity::NeedsCpp20));
        Ok(match compiled {
            Ok(_) if likeness.lacks_main => Err("undefined symbol: main".into()),
            Ok((binary, words)) => {
                let warnings = warnings::read(&words, copy, source);
                Ok(Self { binary, oddities, warnings, likeness })
            }
            Err(words) => Err(words.replace(copy, &source.name)),
        })
    }

    /// An edit of the program, or the same with probes in it.
    pub fn copy(&self, copy: &Source) -> Option<Vec<u8>> {
        Some(clang::compile(copy, &self.likeness, Purpose::Copy).ok()?.ok()?.0)
    }

    /// One executable whose argument says which copy to run, and the copies that are in it.
    pub fn bundle(&self, copies: &[Source]) -> Option<(Vec<u8>, Vec<usize>)> {
        let compile = |text: &str| {
            let all = Source { text: text.into(), ..copies[0].clone() };
            clang::compile(&all, &self.likeness, Purpose::Copy)
        };
        let ((binary, _), numbers) = bundle::build(copies, compile).ok()??;
        Some((binary, numbers))
    }

    /// What the checks that are built into it see in these runs, and then the warnings.
    pub fn remarks(&self, orders: &[Order], source: &Source) -> Vec<Remark> {
        let mut remarks = Vec::new();
        for order in orders {
            let Ok(mut replies) = exchange(&[order.json()], &self.binary) else { break };
            let reply = replies.remove(0);
            remarks.extend(reply.fault.as_ref().and_then(|fault| self.remark(fault, source)));
            if order.done(reply).behaviour().is_none() {
                break;
            }
        }
        native::distinct([remarks, self.warnings.clone()].concat(), source)
    }

    fn remark(&self, fault: &Fault, source: &Source) -> Option<Remark> {
        let own_line = |place: &str| native::line_in(place, copy_name(source.language));
        let line = own_line(&fault.place)
            .or_else(|| clang::places(&self.binary, &fault.offsets)?.lines().find_map(own_line))?;
        let kind = if fault.is_abort { RemarkKind::Crash } else { RemarkKind::Memory };
        // The library's own assertions begin with its file, and end with a sentence.
        let words = fault.words.rsplit(" failed: ").next()?.trim().into();
        Some(Remark { line, kind, words })
    }
}
