//! Where the standard names that this puzzle's programs use come from.

use super::Hint;
use crate::program::Language;

/// A module or a header, and its names, split at spaces.
type Homes = &'static [(&'static str, &'static str)];

const PYTHON_MODULES: &str = "sys collections math heapq copy itertools";
const PYTHON: Homes = &[("collections", "deque defaultdict"), ("sys", "stdin setrecursionlimit")];

const JAVA: Homes = &[
    ("java.io", "BufferedReader BufferedWriter InputStreamReader OutputStreamWriter IOException"),
    ("java.io", "PrintWriter FileInputStream StreamTokenizer"),
    ("java.util", "Scanner StringTokenizer Arrays Collections Objects List ArrayList LinkedList"),
    ("java.util", "Queue Deque ArrayDeque Stack PriorityQueue Map HashMap TreeMap Set HashSet"),
];

const C: Homes =
    &[("stdbool.h", "bool true false"), ("stdio.h", "stdin stdout EOF"), ("stdlib.h", "NULL")];

/// Names that C++ has without `std::`.
const CPP_FROM_C: Homes =
    &[("cstdio", "scanf printf freopen"), ("cstring", "memset memcpy strcmp strlen")];

const CPP: Homes = &[
    ("iostream", "cin cout endl ios ios_base"),
    ("vector", "vector"),
    ("deque", "deque"),
    ("queue", "queue priority_queue"),
    ("list", "list"),
    ("map", "map"),
    ("unordered_map", "unordered_map"),
    ("set", "set"),
    ("string", "string"),
    ("tuple", "tuple tie make_tuple"),
    ("utility", "pair make_pair"),
    ("algorithm", "sort reverse fill"),
    ("bits/stdc++.h", ""),
];

const RUST: Homes = &[("std::collections", "VecDeque HashMap HashSet BTreeMap BTreeSet")];

const VISUAL_STUDIO: &str = "scanf_s printf_s freopen_s fopen_s gets_s";

/// The likely cause when `name` is not known.
pub fn unknown(name: &str, language: Language) -> Hint {
    let home = |homes: Homes| homes.iter().find(|(_, names)| has(names, name)).map(|home| home.0);
    let import = match language {
        Language::Python if has("raw_input xrange", name) => return Hint::Python2,
        Language::Python if has(PYTHON_MODULES, name) => Some(format!("import {name}")),
        Language::Python => home(PYTHON).map(|module| format!("from {module} import {name}")),
        // Not with a star, or `List` would mean two things.
        Language::Java if name == "Point" => Some("import java.awt.Point;".into()),
        Language::Java => home(JAVA).map(|package| format!("import {package}.*;")),
        Language::C | Language::Cpp if is_visual_studios(name) => {
            return Hint::VisualStudioOnly(name.into());
        }
        Language::C => home(C).map(|header| format!("#include <{header}>")),
        Language::Cpp => match home(CPP) {
            Some(header) => return Hint::NeedsHeader(name.into(), header),
            None => home(CPP_FROM_C).map(|header| format!("#include <{header}>")),
        },
        Language::Rust => home(RUST).map(|module| format!("use {module}::{name};")),
        Language::JavaScript => {
            has("fs readline", name).then(|| format!("const {name} = require('{name}');"))
        }
    };
    match import {
        Some(import) => Hint::NeedsImport(name.into(), import),
        None => Hint::UnknownName(name.into()),
    }
}

pub fn is_visual_studios(name: &str) -> bool {
    has(VISUAL_STUDIO, name)
}

pub fn is_cpp_header(name: &str) -> bool {
    CPP.iter().chain(CPP_FROM_C).any(|&(header, _)| header == name)
}

fn has(names: &str, name: &str) -> bool {
    names.split_whitespace().any(|known| known == name)
}
