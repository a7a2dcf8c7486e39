//! What is said of a compile error, a crash and undefined behaviour.

use serde_json::{Value, json};

use super::{Desk, Ran, SAMPLE, edited, lacks};

/// Right, but for its look at the first turn when none is left.
const LUCKY: &str = r#"#include <cstdio>
#include <queue>
int seen[102][102], apple[102][102], dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
int main() {
    int n, k, r, c, d = 0, length = 1;
    char letter;
    std::queue<std::pair<int, char>> turns;
    for (scanf("%d %d", &n, &k); k--; apple[r][c] = 1) scanf("%d %d", &r, &c);
    for (scanf("%d", &k); k--; turns.push({r, letter})) scanf("%d %c", &r, &letter);
    int second = 1, *leak = new int[k + 2];
    for (seen[r = 1][c = 1] = 1;; second++) {
        r += dr[d], c += dc[d];
        if (r < 1 || c < 1 || r > n || c > n || seen[r][c] > second - length) break;
        length += apple[r][c], apple[r][c] = 0, seen[r][c] = second + 1;
        if (turns.front().first == second)
            d = (d + (turns.front().second == 'D' ? 1 : 3)) % 4, turns.pop();
    }
    printf("%d\n", second);
}
"#;

/// Judges on one case, which is quick and is all that a crash needs.
fn judged(name: &str, source: &str, flags: &str) -> Ran {
    let desk = Desk::new();
    desk.write(name, source).write("case.in", SAMPLE);
    desk.run(&format!("judge {name} --input case.in {flags}"))
}

fn lines(name: &str, source: &str) -> Value {
    judged(name, source, "--json").json().pop().unwrap()["lines"].take()
}

#[track_caller]
fn assert_omits(ran: &Ran, phrases: &[&str]) {
    assert!(phrases.iter().all(|phrase| !ran.out.contains(phrase)), "{}", ran.out);
}

#[test]
fn the_first_error_is_shown_however_much_follows() {
    if lacks("g++") {
        return;
    }
    let source = "#include <iostream>\nint main() {\n  std::cin >> m;\n  \
        std::cout << std::make_pair(1, 1);\n}";
    let ran = judged("a.cpp", source, "");
    assert_omits(ran.says(1, &["a.cpp:3:", "`m` may be misspelt"]), &["operator<<", "note:"]);
}

#[test]
fn an_ambiguous_call_is_no_clash_of_names() {
    if lacks("g++") {
        return;
    }
    let call = judged("a.cpp", "void f(int); void f(char);\nint main() { f(1.0); }", "");
    assert_omits(call.says(1, &["a.cpp:2:", "ambiguous"]), &["another name"]);
    judged("a.cpp", "#include <ctime>\nint time;\nint main() {}", "--lang ko")
        .says(1, &["`time` 이름이", "것 같습니다"]);
}

#[test]
fn a_missing_import_is_no_missing_main() {
    if lacks("javac") {
        return;
    }
    let source = "class Main {\n public static void main(String[] args) throws IOException {}\n}";
    let ran = judged("A.java", source, "");
    assert_omits(ran.says(1, &["A.java:2:", "import java.io.*;"]), &["main function"]);
}

#[test]
fn endless_recursion_shows_its_exception_and_its_frame_once() {
    if lacks("javac") {
        return;
    }
    let source = "class Main {\n static int go(int t) { return go(t + 1); }\n \
        public static void main(String[] args) { go(0); }\n}";
    let ran = judged("A.java", source, "");
    ran.says(1, &["StackOverflowError", "2 | static int go"]);
    assert_eq!(ran.out.matches("at Main.go(A.java:2)").count(), 1, "{}", ran.out);
}

#[test]
fn an_exception_has_the_learners_innermost_line() {
    let programs = [
        ("python3", "a.py", "import random\ndef f():\n    random.choice([])\nf()"),
        ("node", "a.js", "\nfunction f() {\n  require('path').join(1);\n}\nf();"),
        ("rustc", "a.rs", "fn main() {\n  let v = [1];\n  v[std::env::args().count()];\n}"),
        ("g++", "a.cpp", "#include <vector>\nint main() {\n  std::vector<int>().at(1);\n}"),
    ];
    for (_, name, source) in programs.into_iter().filter(|(tool, ..)| !lacks(tool)) {
        // In C++ the line comes from the address sanitizer, which MinGW lacks.
        if name != "a.cpp" || cfg!(target_os = "linux") {
            assert_eq!(lines(name, source), json!([{"line": 3, "reason": "crash"}]), "{name}");
        }
    }
}

#[test]
fn undefined_is_not_blamed_on_the_input() {
    if lacks("node") {
        return;
    }
    let field = judged("a.js", "const snake = {};\nsnake.bodys.push(1);", "");
    assert_omits(field.says(1, &["a.js:2", "reading 'push'"]), &["may ", "node:internal"]);
    judged("a.js", "const board = [[0]];\nboard[1][1] = 1;", "")
        .says(1, &["a.js:2", "`board` has length 1, and so no index 1"]);
}

#[test]
fn a_bad_index_and_a_sure_warning_have_their_lines() {
    if lacks("gcc") {
        return;
    }
    let source = "#include <stdio.h>\nint dr[4], n, unused;\nint main(void) {\n  \
        scanf(\"%d\", &n);\n  n == 0;\n  printf(\"%d\", dr[(5 - n) % 4] > 0);\n}";
    let expected = json!([{"line": 6, "reason": "memory"}, {"line": 5, "reason": "warning"}]);
    assert_eq!(lines("a.c", source), expected);
}

#[cfg_attr(not(target_os = "linux"), ignore = "needs the sanitizers")]
#[test]
fn a_program_that_is_right_by_luck_is_warned_and_a_leak_is_not() {
    if lacks("g++") {
        return;
    }
    let desk = Desk::new();
    desk.write("lucky.cpp", LUCKY).run("judge lucky.cpp").says(0, &["15", "queue::front"]);
    let careful = edited(LUCKY, &[("if (turns.front()", "if (!turns.empty() && turns.front()")]);
    assert_eq!(desk.judge("careful.cpp", careful, &[])["warnings"], json!([]));
}

#[cfg(unix)]
#[test]
fn a_compiler_without_sanitizers_still_gives_the_line() {
    use std::os::unix::fs::PermissionsExt;
    if lacks("gcc") {
        return;
    }
    // Like MinGW, it knows the checks and cannot link their libraries.
    let gcc = "#!/bin/sh\ncase \"$*\" in *' -c '*) ;; *-fsanitize*) exit 1;; esac\n\
        PATH=${PATH#*:} exec gcc \"$@\"\n";
    let source = "#include <stdio.h>\nint dr[4], n;\nint main(void) {\n  scanf(\"%d\", &n);\n  \
        printf(\"%d\", dr[5 - n] > 0);\n}";
    let desk = Desk::new();
    desk.write("bin/gcc", gcc).write("a.c", source).write("case.in", SAMPLE);
    std::fs::set_permissions(desk.path("bin/gcc"), PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", desk.path("bin").display(), std::env::var("PATH").unwrap());
    super::finish(desk.command(&["judge", "a.c", "--input", "case.in"]).env("PATH", path), "")
        .says(1, &["line 5", "index -1 out of bounds"]);
}

#[test]
fn what_came_along_with_a_paste_is_named() {
    let programs = [
        ("g++", "a.cpp", "int main() {\n  int n = 1;\n  return n;\n}\n"),
        ("python3", "a.py", "n = 1\nif n:\n  print(n)\n"),
    ];
    for (_, name, code) in programs.into_iter().filter(|(tool, ..)| !lacks(tool)) {
        let numbered =
            String::from_iter((1..).zip(code.lines()).map(|(at, line)| format!("{at} {line}\n")));
        let pastes = [
            (format!("```\n{code}```\n"), "A Markdown fence"),
            (numbered, "Line numbers"),
            (code.replace("  ", "\u{a0}\u{a0}"), "No-break spaces"),
            (format!("My solution to the snake puzzle\n{code}"), "A title"),
        ];
        for (paste, words) in pastes {
            judged(name, &paste, "--reveal mistake").says(1, &["Compile error", words]);
        }
    }
}
