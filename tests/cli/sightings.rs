//! Names, held against what the program's variables show.

use serde_json::json;

use crate::{Desk, PYTHON, Ran, edited, lacks};

type Edits = &'static [(&'static str, &'static str)];

const LISTS: &str = include_str!("../programs/lists.py");
const STEPS: &str = include_str!("../programs/steps.py");
const CPP: &str = include_str!("../programs/right.cpp");
const WALLS: &str = "r < 0 or c < 0 or r >= n or c >= n or grid[r][c] == BODY";
/// No model has this slip, so a program with it can be named only by what is seen.
const ODD: (&str, &str) = ("print(second)", "print(second + 5 * (n % 4 == 3))");

/// Each with its names, and the line of the first if that has one.
#[rustfmt::skip]
const SEEN: &[(&str, &str, Option<usize>, Edits)] = &[
    (PYTHON, "wall-too-far", Some(23), &[("r >= n or c >= n", "r > n or c > n")]),
    (PYTHON, "cell-read-before-wall", Some(23), &[(WALLS, "grid[r][c] == BODY or r < 0 or c < 0 or r >= n or c >= n")]),
    (PYTHON, "wall-too-near", Some(23), &[("r < 0", "r < 1")]),
    (PYTHON, "board-too-small", Some(23), &[("for _ in range(n)]", "for _ in range(n - 1)]")]),
    (PYTHON, "starts-on-wrong-cell", None, &[("r = c = way = second = 0", "r = c = 1; way = second = 0"), ("(0, 0)", "(1, 1)"), ("grid[0][0]", "grid[1][1]")]),
    (PYTHON, "starts-wrong-way", None, &[("r = c = way = second = 0", "r = c = second = 0; way = 1")]),
    (PYTHON, "direction-table-wrong", Some(5), &[("[0, 1, 0, -1], [1, 0, -1, 0]", "[0, 0, 1, -1], [1, -1, 0, 0]")]),
    (PYTHON, "direction-table-wrong", Some(5), &[("[1, 0, -1, 0]", "[1, 0, 1, 0]")]),
    (PYTHON, "turn-sets-heading", None, &[("(way + (1 if turns.popleft()[1] == \"D\" else 3)) % 4", "1 if turns.popleft()[1] == \"D\" else 2")]),
    (PYTHON, "apples-never-found", None, &[("ate = grid[r][c] == APPLE", "ate = grid[r][c] == 3")]),
    (STEPS, "apples-never-found", None, &[("    apple[a - 1][b - 1] = 1\n", "")]),
    (STEPS, "value-never-set", Some(11), &[("    way = 0\n", "")]),
    (PYTHON, "turn-too-late", None, &[ODD, ("== second:", "== second - 1:")]),
    (PYTHON, "row-column-swapped", Some(11), &[ODD, ("    r, c = map", "    c, r = map")]),
    (PYTHON, "direction-not-wrapped", None, &[("(way + (1 if turns.popleft()[1] == \"D\" else 3)) % 4", "way + (1 if turns.popleft()[1] == \"D\" else 3)")]),
    (PYTHON, "name-not-defined", Some(27), &[("body.append(", "bdy.append(")]),
    (PYTHON, "needs-own-machine", Some(2), &[("import sys\n", "import sys\nimport my_tools\n")]),
    (PYTHON, "second-solution", Some(34), &[("print(second)", "print(second)\nn = int(input())\nwhile n:\n    n -= 1")]),
    (PYTHON, "array-too-small", Some(16), &[("turns = deque()", "turns = deque()\ntable = [0] * (n * n)"), ("turns.append(", "table[int(x)] = side; turns.append(")]),
];

fn told(source: &str, flags: &str) -> Ran {
    Desk::new().write("a.py", source).run(&format!("judge a.py {flags}"))
}

#[test]
fn look_alikes_are_parted_and_what_no_model_fits_is_named() {
    if lacks("python3") {
        return;
    }
    for &(source, id, line, edits) in SEEN {
        let summary = Desk::new().judge("a.py", edited(source, edits), &[]);
        let mut lines = summary["lines"].as_array().unwrap().iter();
        let seen = lines.find(|it| it["reason"] == "mistake").map(|it| &it["line"]);
        assert_eq!(json!([summary["mistakes"], seen]), json!([[id], line]), "{edits:?}");
    }
}

#[test]
fn a_hit_that_leaves_only_one_loop_is_no_miscount() {
    if lacks("python3") {
        return;
    }
    let step = "row, column = row + steps[way][0], column + steps[way][1]";
    let (opening, round) = LISTS.split_once("while True:\n").unwrap();
    let round = round.strip_suffix("print(clock)\n").unwrap();
    let round = edited(
        round,
        &[(step, "row, column = body[-1][0] + steps[way][0], body[-1][1] + steps[way][1]")],
    );
    let source =
        format!("{opening}while made < len(turns):\n{round}while True:\n{round}print(clock)\n");
    assert_eq!(Desk::new().judge("a.py", source, &[])["mistakes"], json!(["goes-on-after-hit"]));
}

#[test]
fn a_limit_on_recursion_is_no_limit_on_time() {
    if lacks("python3") {
        return;
    }
    let edits = [
        ("while True:", "def play():\n    global clock, row, column, way, made"),
        ("break", "return"),
        ("print(clock)", "    play()\nplay()\nprint(clock)"),
    ];
    let summary = Desk::new().judge("a.py", edited(LISTS, &edits), &[]);
    assert_eq!(summary["mistakes"], json!(["recursion-too-deep"]));
}

#[test]
fn a_draft_is_told_its_next_step_and_gets_no_tick_for_what_it_lacks() {
    if lacks("python3") {
        return;
    }
    let head_only = edited(
        LISTS,
        &[
            ("(row, column) in body", "False"),
            ("body.append((row, column))", "pass"),
            ("body.pop(0)", "pass"),
        ],
    );
    let echo = format!("{}print('n =', n, apples)", LISTS.split_once("while True").unwrap().0);
    for (source, step, ticks) in [(&head_only, "body", 4), (&echo, "game", 0)] {
        let summary = Desk::new().judge("a.py", source, &[]);
        let rules = summary["rules"].as_array().unwrap();
        let passed = rules.iter().filter(|check| check["result"] == "passed").count();
        assert_eq!(
            json!([summary["mistakes"], summary["next_step"], passed]),
            json!([[], step, ticks])
        );
    }
    told(&head_only, "--reveal mistake").says(1, &["Next step: the body"]);
}

#[test]
fn a_crash_gives_its_second_and_its_values_and_no_guess() {
    if lacks("python3") {
        return;
    }
    let source = edited(
        LISTS,
        &[
            ("        made += 1\n", "        made += 1\n    letters[clock]\n"),
            ("body = ", "letters = {9: 'D'}\nbody = "),
        ],
    );
    let ran = told(&source, "--reveal line");
    ran.says(1, &["in second 1, on line 31", "clock = 1", "`letters` has no key 1"]);
    assert!(!ran.out.contains("may"), "{}", ran.out);
}

#[test]
fn a_trap_is_told_only_to_a_program_that_has_it() {
    if lacks("python3") {
        return;
    }
    let advice =
        |test| told(&edited(LISTS, &[("(row, column) in body", test)]), "--reveal mistake");
    advice("[row, column] in body").says(1, &["no-body-collision", "a tuple never"]);
    assert!(!advice("False").says(1, &["no-body-collision", "does grow"]).out.contains("tuple"));
}

#[test]
fn prints_after_the_answer_are_extra_output() {
    if lacks("python3") {
        return;
    }
    for print in ["print(1, 2)\nprint(body)", "print('snake:', body)", "print('length', len(body))"]
    {
        let summary = Desk::new().judge("a.py", format!("{LISTS}{print}"), &["--cases", "30"]);
        assert_eq!(
            json!([summary["verdict"], summary["warnings"]]),
            json!(["not-submittable", ["extra-output"]])
        );
    }
}

#[test]
fn a_set_that_needs_a_hash_code_never_finds_its_apples() {
    if lacks("javac") {
        return;
    }
    let desk = Desk::new();
    desk.write("Main.java", include_str!("../programs/wrong/Unhashed.java"));
    desk.run("judge Main.java --reveal mistake").says(1, &["apples-never-found", "`hashCode`"]);
}

#[test]
fn a_hidden_variable_and_an_endless_loop_have_their_lines() {
    if lacks("g++") {
        return;
    }
    let judged = |source: &str| {
        Desk::new().judge("a.cpp", source, &["--time-limit", "0.3"])["lines"][0].take()
    };
    assert_eq!(
        judged(include_str!("../programs/wrong/hidden.cpp")),
        json!({"line": 7, "reason": "mistake"})
    );
    let endless =
        edited(CPP, &[("int main() {", "int main() {\nfor (volatile int i = 0; i < 1;) i = 0;")]);
    let line = endless.lines().position(|line| line.starts_with("for (volatile")).unwrap() + 1;
    assert_eq!(judged(&endless), json!({"line": line, "reason": "endless-loop"}));
}
