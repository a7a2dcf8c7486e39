//! Picks out the warnings of gcc and clang that are nearly always bugs.

use super::line_in;
use crate::program::checks::{Remark, RemarkKind};
use crate::program::{Language, Source};

/// Parts of a warning's words, or of the option that it names.
const BUGS: [&str; 19] = [
    // `if (a = b)`, `0 <= x < n` and `if (…);`
    "assignment used as truth value",
    "result of an assignment as a condition",
    "do not have their mathematical meaning",
    "empty body in an 'if'",
    "if statement has empty body",
    // A test whose result is fixed, or is thrown away.
    "-Wduplicated-cond",
    "self-comparison always",
    "comparison with string literal",
    "-Wstring-compare",
    "-Wunused-comparison",
    // A value that is not there.
    "-Wuninitialized",
    "-Wreturn-local-addr",
    "-Wreturn-stack-address",
    "expects a matching",
    "-Wformat-insufficient-args",
    // Arithmetic and sizes.
    "division by zero",
    "-Wsizeof-pointer-memaccess",
    "-Wsizeof-array-argument",
    "-Wmemset-transposed-args",
];

pub fn read(words: &str, copy: &str, source: &Source) -> Vec<Remark> {
    let remark = |text: &str| {
        let (place, warning) = text.split_once(": warning: ")?;
        let line = line_in(place, copy).filter(|_| place.starts_with(copy))?;
        let warning = warning.replace(['‘', '’'], "'");
        let words = warning.rsplit_once(" [-W").map_or(&*warning, |(words, _)| words).into();
        is_bug(&warning, source.line(line)?, source.language).then_some(Remark {
            line,
            kind: RemarkKind::Warning,
            words,
        })
    };
    words.lines().filter_map(remark).collect()
}

fn is_bug(warning: &str, code: &str, language: Language) -> bool {
    if warning.contains("has no effect") || warning.contains("with no effect") {
        // `for (i; i == 0; …)` is only untidy, but `a == b;` was meant to assign.
        return code.contains("==") && !code.contains("for");
    }
    if warning.contains("-Wreturn-type") {
        // Often every path that can be taken does return. In C++ a run shows whether one does not.
        let is_certain = ["no return statement", "does not return a value ["];
        return match language {
            Language::Cpp => is_certain.iter().any(|words| warning.contains(words)),
            _ => warning.contains("control reaches end") || warning.contains("all control paths"),
        };
    }
    lacks_ampersand(warning) || BUGS.iter().any(|part| warning.contains(part))
}

/// A format that wants a pointer, and gets none. `%d` for a `size_t` does no harm.
fn lacks_ampersand(warning: &str) -> bool {
    let types = warning.split_once("has type").filter(|_| warning.contains("[-Wformat"));
    types.is_some_and(|(wanted, given)| wanted.contains("*'") && !given.contains('*'))
}

#[test]
fn only_warnings_that_mean_a_bug_are_kept() {
    let warnings = [
        ("format '%d' expects argument of type 'int*', but argument 2 has type 'int'", true),
        ("format specifies type 'int *' but the argument has type 'int'", true),
        (
            "format '%s' expects argument of type 'char*', but argument 2 has type 'char (*)[2]'",
            false,
        ),
        ("format '%d' expects argument of type 'int', but argument 2 has type 'size_t'", false),
    ];
    for (words, expected) in warnings {
        assert_eq!(is_bug(&format!("{words} [-Wformat=]"), "", Language::C), expected, "{words}");
    }
    let no_effect = "statement has no effect [-Wunused-value]";
    assert!(is_bug(no_effect, "board[r][c] == 2;", Language::Cpp));
    assert!(!is_bug(no_effect, "for (i; done == 0; i++)", Language::Cpp));
    assert!(!is_bug("'d' may be used uninitialized [-Wmaybe-uninitialized]", "", Language::C));
}
