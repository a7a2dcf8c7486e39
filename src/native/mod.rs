//! What the command and the page have in common when they compile C and C++.

pub mod bundle;
pub mod warnings;

use std::collections::BTreeSet;

use crate::program::Source;
use crate::program::checks::{Remark, RemarkKind};

/// `bits/stdc++.h`, for a compiler that lacks it.
pub const ALL_HEADERS: &str = include_str!("stdc++.h");
/// Visual Studio puts one of these in every file, and the contest has neither.
pub const PRECOMPILED_HEADERS: [&str; 2] = ["pch.h", "stdafx.h"];
/// The name that compilers from before C++20 know too.
pub const CPP20: &str = "-std=gnu++2a";
/// The contest's g++ lets these pass.
pub const LENIENT_CLANG: [&str; 3] =
    ["-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal"];

/// The line that follows the copy's name in `text`, as in `/tmp/x/Main.c:17:5`.
pub fn line_in(text: &str, copy: &str) -> Option<usize> {
    let rest = text.rsplit_once(copy)?.1.strip_prefix(':')?;
    rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

/// A line keeps one fault and one warning, since the warning often explains the fault.
pub fn distinct(mut remarks: Vec<Remark>, source: &Source) -> Vec<Remark> {
    let mut seen = BTreeSet::new();
    remarks.retain(|remark| {
        let is_new = seen.insert((remark.line, remark.kind == RemarkKind::Warning));
        is_new && source.line(remark.line).is_some()
    });
    remarks
}
