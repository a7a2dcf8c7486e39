//! Checked fixes.

mod anew;
mod bodies;
mod compiling;
mod designs;
mod leftovers;
mod legs;
mod names;
mod steps;
mod strays;

use serde_json::{Value, json};

use crate::{Desk, PYTHON, edited, lacks};

const ATTEMPT: &str = include_str!("../../examples/attempt.py");

/// The summary, and the mended file if one was written.
fn fix(name: &str, source: impl AsRef<[u8]>, flags: &[&str]) -> (Value, Option<Vec<u8>>) {
    let (desk, out) = (Desk::new(), format!("mended-{name}"));
    let summary = desk.judge(name, &source, &[&["--fix", &out], flags].concat());
    assert_eq!(std::fs::read(desk.path(name)).unwrap(), source.as_ref());
    (summary, std::fs::read(desk.path(&out)).ok())
}

/// Makes the slips in a right program, and expects the fix to undo just those.
#[track_caller]
fn is_undone(name: &str, right: &str, slips: &[(&str, &str)]) {
    let (summary, mended) = fix(name, edited(right, slips), &[]);
    assert_eq!(
        mended.map(|bytes| String::from_utf8(bytes).unwrap()).as_deref(),
        Some(right),
        "{summary}"
    );
}

#[test]
fn the_example_ends_in_its_line_on_any_number_of_cores() {
    if lacks("python3") {
        return;
    }
    let diff =
        "--- a.py\n+++ a.py\n@@ -18,2 +18,3 @@\n body = deque([(0, 0)])\n+grid[0][0] = BODY\n \n";
    for jobs in ["1", "3"] {
        let (summary, _) = fix("a.py", ATTEMPT, &["--jobs", jobs]);
        assert_eq!(summary["fix"], diff);
        assert!(
            summary["lines"].as_array().unwrap().contains(&json!({"line": 18, "reason": "fix"}))
        );
    }
}

#[test]
fn three_bugs_are_mended_one_after_another() {
    if !lacks("python3") {
        let slips = [
            ("(int(x), side)", "(x, side)"),
            ("[r - 1][c - 1]", "[r][c]"),
            ("grid[0][0] = BODY\n", ""),
        ];
        is_undone("a.py", PYTHON, &slips);
    }
}

#[test]
fn a_program_that_writes_to_its_descriptor_is_mended() {
    if !lacks("python3") {
        let writes = ("print(second)", "import os\nos.write(1, b'%d' % second)");
        is_undone("a.py", &edited(PYTHON, &[writes]), &[("r >= n", "r > n")]);
    }
}

#[test]
fn the_mended_file_keeps_its_encoding_line_ends_and_debugging_output() {
    if lacks("python3") {
        return;
    }
    let right = edited(PYTHON, &[("print(second)", "print('n is', n)\nprint(second)")]);
    let in_cp949 = |text: &str| [b"# \xb9\xec\r\n", text.replace('\n', "\r\n").as_bytes()].concat();
    let (_, mended) = fix("a.py", in_cp949(&edited(&right, &[("r >= n", "r > n")])), &[]);
    assert_eq!(mended, Some(in_cp949(&right)));
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn the_call_that_draws_the_board_every_second_is_removed() {
    if lacks("python3") {
        return;
    }
    let draw =
        "def draw():\n    rows = [[str(cell) for cell in row] for row in grid]\n    print(rows)\n";
    let right = edited(PYTHON, &[("while True:", &format!("{draw}while True:"))]);
    let slips = [("    second += 1\n", "    second += 1\n    draw()\n"), ("r >= n", "r > n")];
    let (summary, mended) = fix("a.py", edited(&right, &slips), &[]);
    assert_eq!(mended, Some(right.into_bytes()), "{summary}");
}

#[test]
fn a_program_that_reads_a_file_and_never_ends_is_mended() {
    if !lacks("python3") {
        let right = edited(PYTHON, &[("\nEMPTY,", "\nsys.stdin = open('input.txt')\nEMPTY,")]);
        let wrong = edited(&right, &[("        break", "        continue")]);
        let (_, mended) = fix("a.py", wrong, &["--time-limit", "0.5"]);
        assert_eq!(mended, Some(right.into_bytes()));
    }
}

#[test]
fn nothing_is_written_where_no_small_edit_helps() {
    if !lacks("python3") {
        // An edit could make it pass the only case of this suite.
        let (summary, mended) = fix("a.py", "n = int(input())\nprint(n + 2)\n", &["--cases", "1"]);
        assert_eq!((&summary["fix"], mended), (&Value::Null, None));
    }
}

#[test]
fn a_print_that_strayed_into_every_second_is_no_fix() {
    if !lacks("python3") {
        let source = edited(PYTHON, &[("        break\n", "        raise SystemExit\n")]);
        let (summary, mended) = fix("a.py", source, &[]);
        let mended = String::from_utf8(mended.unwrap_or_default()).unwrap();
        assert!(!mended.contains("\n    print(second)"), "{summary}");
    }
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn what_only_the_largest_board_shows_is_mended_after_a_proof_has_failed() {
    if !lacks("g++") {
        let wall = "    if (row < 1";
        let slips = [
            ("[102][102]", "[101][101]"),
            (wall, &format!("    bool bites = board[row][column] == 2;\n{wall}")),
            ("if (board[row][column] == 2)", "if (bites)"),
            ("    board[1][1] = 2;\n", ""),
            ("<queue>", "<queue>\n#include <vector>\n#include <ctime>"),
            ("queue<pair<int, char>> turns", "int at;\nvector<pair<int, char>> turns"),
            ("turns.push(", "turns.push_back("),
            ("!turns.empty() && turns.front()", "turns[at]"),
            ("turns.front()", "turns[at]"),
            ("turns.pop()", "at++"),
        ];
        let source = edited(include_str!("../programs/marks.cpp"), &slips);
        let (summary, mended) = fix("a.cpp", source.replace(" second", " time"), &[]);
        let mended = String::from_utf8(mended.unwrap_or_default()).unwrap();
        assert!(mended.contains("board[102][102]") && mended.contains("if (bites)"), "{summary}");
    }
}

#[test]
fn java_is_mended() {
    if !lacks("javac") {
        let right = include_str!("../programs/Main.java");
        is_undone("Main.java", right, &[(".equals(\"D\")", " == \"D\"")]);
    }
}

#[test]
fn c_is_mended() {
    if !lacks("gcc") {
        is_undone("a.c", include_str!("../programs/right.c"), &[("%d %c", "%d%c")]);
    }
}

#[test]
fn cpp_is_mended() {
    if !lacks("g++") {
        is_undone("a.cpp", include_str!("../programs/right.cpp"), &[(") > n", ") >= n")]);
    }
}

#[test]
fn javascript_is_mended() {
    if !lacks("node") {
        is_undone("a.js", include_str!("../programs/right.js"), &[("row > n", "row >= n")]);
    }
}
