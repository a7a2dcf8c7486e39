//! The tools' words, in the forms of versions that a test machine may not have.

use std::path::Path;

use super::Hint::*;
use super::*;

fn source(name: &str) -> Source {
    Source::new(name, Language::of(Path::new(name)).unwrap(), "code\n".repeat(20).as_bytes())
}

fn crash(name: &str, errors: &str) -> Complaint {
    let run = Run { exit: Exit::Code(1), errors: errors.into(), ..Run::default() };
    Complaint::of_crash(&run, Some(&source(name)))
}

fn rejection(name: &str, words: &str) -> Complaint {
    Complaint::of_compiler(words, &source(name))
}

#[test]
fn pythons_line_is_the_learners_innermost_in_the_last_traceback() {
    let errors = "debug: IndexError\nTraceback (most recent call last):\n  \
        File \"queue.py\", line 2, in <module>\n    d[1]\nKeyError: 1\n\n\
        During handling of the above exception, another exception occurred:\n\n\
        Traceback (most recent call last):\n  \
        File \"/lib/python313.zip/_pyodide/_base.py\", line 5, in run\n    go()\n  \
        File \"queue.py\", line 9, in <module>\n    main()\n    ~~~~^^\n  \
        File \"queue.py\", line 7, in main\n    q.get(False)  # IndexError\n    ~~~~~^^^^^^^\n  \
        File \"C:\\Python313\\Lib\\queue.py\", line 12, in get\n    raise Empty\n_queue.Empty\n";
    let complaint = crash("queue.py", errors);
    assert_eq!((complaint.line, complaint.hint), (Some(7), None));
    let excerpt = [
        "  File \"queue.py\", line 9, in <module>",
        "    main()",
        "  File \"queue.py\", line 7, in main",
        "    q.get(False)  # IndexError",
        "    ~~~~~^^^^^^^",
        "_queue.Empty",
    ];
    assert_eq!(complaint.excerpt, excerpt);
}

#[test]
fn a_failed_assertion_has_its_line_on_every_system() {
    let forms = [
        "program: a.c:5: main: Assertion `n < 0' failed.",
        "Assertion failed: (n < 0), function main, file a.c, line 5.",
        "Assertion failed: n < 0, file a.c, line 5",
        "Assertion failed!\n\nProgram: C:\\p.exe\nFile: a.c, Line 5\n\nExpression: n < 0\n\nThis app",
    ];
    for errors in forms {
        let complaint = crash("a.c", errors);
        let shown = complaint.excerpt.concat();
        assert_eq!(complaint.line, Some(5), "{errors}");
        assert!(shown.contains("n < 0") && !shown.contains("p.exe"), "{shown}");
        assert_eq!(crash("a.c", &errors.replace("a.c", "/usr/include/x.h")).line, None);
    }
}

#[test]
fn pythons_messages_suggest_their_own_causes() {
    let messages = [
        (
            "NameError: name 'sys' is not defined",
            Some(NeedsImport("sys".into(), "import sys".into())),
        ),
        ("NameError: name '뱀' is not defined. Did you mean: 'a'?", Some(UnknownName("뱀".into()))),
        ("ValueError: invalid literal for int() with base 10: '3 4\\n'", Some(LineNotSplit)),
        ("ValueError: invalid literal for int() with base 10: 'D'", Some(LetterAsNumber)),
        ("ValueError: invalid literal for int() with base 10: ''", Some(ReadsTooMuch)),
        ("TypeError: list indices must be integers or slices, not str", Some(TextAsNumber)),
        ("TypeError: append() takes exactly one argument (2 given)", Some(PairAsTwoArguments)),
        ("TypeError: cannot use 'list' as a dict key (unhashable type: 'list')", Some(ListAsKey)),
        ("IndexError: list index out of range", Some(BadIndex)),
        ("IndexError: pop from an empty deque", Some(EmptyContainer)),
        ("IndexError: string index out of range", None),
        ("Exception: No module named 'x', IndexError", None),
    ];
    for (message, hint) in messages {
        let frame = "Traceback (most recent call last):\n  File \"a.py\", line 3, in <module>";
        assert_eq!(crash("a.py", &format!("{frame}\n    f()\n{message}")).hint, hint, "{message}");
    }
}

#[test]
fn javas_root_cause_is_shown_without_the_librarys_frames() {
    let errors = "t=1Exception in thread \"main\" java.lang.ExceptionInInitializerError\n\
        \tat Main.main(Scanner.java:9)\nCaused by: java.util.NoSuchElementException\n\
        \tat java.base/java.util.Scanner.throwFor(Scanner.java:12)\n\
        \tat Game.<clinit>(Scanner.java:4)\n\t... 1 more\n";
    let complaint = crash("Scanner.java", errors);
    assert_eq!((complaint.line, complaint.hint), (Some(4), Some(ReadsTooMuch)));
    let excerpt = [
        "Caused by: java.util.NoSuchElementException",
        "\tat Game.<clinit>(Scanner.java:4)",
        "\tat Main.main(Scanner.java:9)",
    ];
    assert_eq!(complaint.excerpt, excerpt);
}

#[test]
fn javascripts_line_is_found_with_or_without_nodes_own_frames() {
    let errors = [
        "node:fs:1\n  throw err;\n  ^\n\nError: x\n    at f (node:fs:3:1)\n    at a (1).js:5:2 {\n}",
        "Error: x\n    at Object.<anonymous> (C:\\T\\a (1).js:5:2)\n    at g (a (1).js:8:2)",
        "a (1).js:5\nf()\n\nTypeError: not a function\n    at <anonymous> (a (1).js:5)\n",
        "file://a (1).js:5\nthrow 3\n^\n3\n(Use `node --trace-uncaught ...` to show where)",
    ];
    for errors in errors {
        let complaint = crash("a (1).js", errors);
        assert_eq!((complaint.line, complaint.hint), (Some(5), None), "{errors}");
        assert!(!complaint.excerpt.concat().contains("node:"), "{errors}");
    }
}

#[test]
fn an_error_in_a_header_gets_the_line_that_led_there() {
    let error = "/usr/include/c++/12/bits/ops.h:45:23: error: no match for 'operator<'";
    let gcc = format!("In file included from a.cpp:1:\na.cpp:7:9:   required from here\n{error}");
    let clang = format!("{error}\n  a < b\n  ^\na.cpp:7:9: note: in instantiation requested here");
    for words in [gcc, clang] {
        let complaint = rejection("a.cpp", &words);
        assert_eq!((complaint.line, complaint.excerpt.len()), (Some(7), 2), "{words}");
        assert_eq!(complaint.excerpt[0], error);
    }
}

#[test]
fn a_name_is_taken_only_if_a_library_has_it() {
    let error = "a.cpp:3:9: error: ‘int y1 [4]’ redeclared as different kind of entity";
    let hint = |first| rejection("a.cpp", &format!("{error}\n{first}:1:1: note: previous")).hint;
    assert_eq!(hint("/usr/include/math.h"), Some(NameTaken("y1".into())));
    assert_eq!(hint("a.cpp"), None);
}

#[test]
fn only_a_header_of_cpp_suggests_cpp() {
    let hint = |header| {
        rejection("a.c", &format!("a.c:1:10: fatal error: '{header}' file not found")).hint
    };
    assert_eq!(hint("iostream"), Some(CppInCFile));
    assert_eq!(hint("stdio"), Some(MissingModule("stdio".into())));
}

#[test]
fn rusts_errors_and_panics_have_a_line() {
    let words = "error[E0432]: unresolved import `rand`\n --> a.rs:2:5\n  |\n2 | use rand::X;\n\n\
        error[E0308]: mismatched types\n --> a.rs:9:1\n";
    let complaint = rejection("a.rs", words);
    assert_eq!((complaint.line, complaint.hint), (Some(2), Some(MissingModule("rand".into()))));
    assert_eq!(complaint.excerpt.len(), 3);

    let complaint = crash("a.rs", "\nthread 'main' (7) panicked at a.rs:4:9:\nindex out of bounds");
    assert_eq!((complaint.line, complaint.hint), (Some(4), Some(BadIndex)));
}

#[test]
fn words_that_are_cut_anywhere_cause_no_panic() {
    let words = "뱀.c:1:2: error: ‘뱀’ undeclared\nTraceback (most recent call last):\n  \
        File \"뱀.py\", line 99\nException in thread \"main\" E\n\tat f(뱀.java:0)\nCaused by: E\n\
        뱀.js:99\n^\nError: x\nerror: y\nthread 'main' panicked at 뱀.rs:99:1:\nAssertion x";
    for name in ["뱀.c", "뱀.py", "뱀.java", "뱀.js", "뱀.rs"] {
        for (at, _) in words.char_indices() {
            for part in [&words[..at], &words[at..]] {
                for complaint in [crash(name, part), rejection(name, part)] {
                    assert!(complaint.line.is_none_or(|line| (1..=20).contains(&line)), "{part}");
                }
            }
        }
    }
}

#[test]
fn a_message_that_no_pattern_fits_gets_no_hint() {
    let report = Report { message: "all is well".into(), ..Report::default() };
    for name in ["a.py", "a.java", "a.js", "a.rs", "a.c", "a.cpp"] {
        assert_eq!(causes::of(&report, source(name).language), None);
    }
}
