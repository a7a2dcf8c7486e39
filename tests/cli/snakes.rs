//! The program's own snake, as `baem judge` and `baem run` tell of it.

use serde_json::{Value, json};

use crate::{Desk, PYTHON, edited, lacks};

#[test]
fn a_missing_statement_gets_a_second_and_a_variable_but_no_line() {
    if lacks("python3") {
        return;
    }
    let summary = Desk::new().judge("a.py", include_str!("../../examples/attempt.py"), &[]);
    assert_eq!(summary["divergence"], json!({"second": 0, "variable": "grid", "line": null}));
    assert_eq!(summary["lines"], json!([]));
}

#[test]
fn a_wrong_turn_is_told_with_its_line_in_korean() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", edited(PYTHON, &[("== \"D\"", "== \"L\"")]));
    desk.run("judge a.py --reveal line --lang ko").says(1, &["머리(`r, c`)", "32번째"]);
}

#[test]
fn each_body_is_shown_under_its_own_name_and_in_the_programs_counting() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", include_str!("../../examples/attempt.py"));
    let bodies = ["body [(0,1), (1,1), (1,0), (0,0)]", "marks on grid [(0,1), (1,0),"];
    desk.run("judge a.py --reveal mistake").says(1, &bodies).says(1, &["own tail at (0,0)"]);
}

#[test]
fn run_lines_up_with_trace_and_keeps_all_of_both_streams() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    let chatty = "print('a' * 99999)\nprint('b' * 99999, file=sys.stderr)\nwhile True:";
    desk.write("a.py", edited(PYTHON, &[("while True:", chatty)]));
    let summary = desk.run("run a.py --sample 3 --json").says(0, &[]).json().remove(0);
    assert_eq!(summary["output"], "a".repeat(99999) + "\n13\n");
    assert_eq!(summary["errors"], "b".repeat(99999) + "\n");
    let shared = |second: &Value| ["second", "body", "heading"].map(|it| second[it].clone());
    let seconds = summary["seconds"].as_array().unwrap();
    let frames = desk.run("trace --sample 3 --json").json();
    assert_eq!(
        Vec::from_iter(seconds.iter().map(shared)),
        Vec::from_iter(frames.iter().map(shared))
    );
}

#[test]
fn run_shows_a_draft_its_plain_variables_and_keeps_text_as_text() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", "n = int(input())\ntag = '</script><b>'\nprint(tag, '\\x1b[2J', n)\n");
    let ran = desk.run("run a.py -o run.html");
    ran.says(
        0,
        &["</script><b> \\u{1b}[2J 6", "n = 6", "Not found: clock, head", "ended normally"],
    );
    assert!(!desk.read("run.html").contains("</script><b>"));
    let summary = desk.run("run a.py --json").json().remove(0);
    assert_eq!(summary["roles"]["head"], Value::Null);
    assert_eq!(summary["seconds"][0]["variables"], json!({"n": "6", "tag": "</script><b>"}));
    desk.write("mine.html", "mine").run("run a.py -o mine.html").says(2, &["--force"]);
}

#[test]
fn run_says_where_a_program_gets_stuck() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    let run = |edit| {
        desk.write("a.py", edited(PYTHON, &[edit])).run("run a.py --sample 2 --time-limit 0.5")
    };
    run(("turns and ", ""))
        .says(1, &["IndexError", "in second 14, on line 31", "turns = deque([])"]);
    run(("if not ate:", "while ate: pass\n    if not ate:")).says(1, &["loop on line 28"]);
    run(("while True:", "while True")).says(1, &["does not compile", "SyntaxError"]);
}

#[test]
fn a_reset_is_no_move_and_a_tail_is_no_head() {
    if lacks("python3") {
        return;
    }
    let steps = include_str!("../programs/steps.py");
    let run =
        |source: String| Desk::new().write("a.py", source).run("run a.py --json").json().remove(0);
    let reset = run(edited(
        steps,
        &[("        time += 1\n", "        ny, nx = -5, -5\n        time += 1\n")],
    ));
    assert_eq!(json!([reset["parting"], reset["roles"]["heading"]]), json!([null, ["way"]]));

    // Only the tail is ever held as a row and a column.
    let packed = run(edited(
        PYTHON,
        &[
            ("r = c = way = second = 0", "at = way = second = tr = tc = 0"),
            ("deque([(0, 0)])", "deque([0])"),
            ("r, c = r + DOWN[way], c + RIGHT[way]", "at += DOWN[way] * 999 + RIGHT[way]"),
            (
                "r < 0 or c < 0 or r >= n or c >= n or grid[r][c] == BODY",
                "at < 0 or at % 999 >= n or at // 999 >= n or at in body",
            ),
            (
                "ate = grid[r][c] == APPLE\n    grid[r][c]",
                "ate = grid[at // 999][at % 999] == APPLE\n    grid[at // 999][at % 999]",
            ),
            ("body.append((r, c))", "body.append(at)"),
            (
                "tr, tc = body.popleft()\n        grid[tr][tc] = EMPTY",
                "grid[tr][tc] = EMPTY\n        body.popleft()\n        tr, tc = divmod(body[0], 999)",
            ),
        ],
    ));
    assert_eq!(json!([packed["output"], packed["roles"]["head"]]), json!(["9\n", null]));
}

#[test]
fn a_head_that_is_loaded_from_the_body_is_not_shown_a_cell_behind() {
    if lacks("python3") {
        return;
    }
    let loaded = [
        ("        y = ny\n        x = nx\n", ""),
        ("time += 1\n", "time += 1\n        y, x = snake[-1]\n"),
    ];
    let desk = Desk::new();
    desk.write("a.py", edited(include_str!("../programs/steps.py"), &loaded));
    let summary = desk.run("run a.py --json").json().remove(0);
    assert_eq!(summary["seconds"][2]["head"], json!([1, 3]));
}

#[test]
fn a_head_that_is_loaded_before_the_turn_has_not_moved_yet() {
    if lacks("python3") {
        return;
    }
    let turn = &PYTHON[PYTHON.find("    if turns").unwrap()..PYTHON.find("print(second)").unwrap()];
    let loaded = [
        ("r = c = way", "way"),
        (turn, ""),
        ("    second += 1\n", &format!("    r, c = body[-1]\n{turn}    second += 1\n")),
    ];
    let desk = Desk::new();
    let summary = desk.write("a.py", edited(PYTHON, &loaded)).run("run a.py --json").json();
    assert_eq!(summary[0]["roles"]["heading"], json!(["way"]));
}

#[test]
fn a_head_that_is_worked_out_a_round_ahead_has_its_heading() {
    if lacks("python3") {
        return;
    }
    let step = "    r, c = r + DOWN[way], c + RIGHT[way]\n";
    let turn = &PYTHON[PYTHON.find("    if turns").unwrap()..PYTHON.find("print(second)").unwrap()];
    let ahead = [
        ("r = c = way = second = 0", "r, c, way, second = 0, 1, 0, 0"),
        (turn, ""),
        (step, turn),
        ("print(second)", &format!("{step}print(second)")),
    ];
    let desk = Desk::new();
    desk.write("a.py", edited(PYTHON, &ahead));
    assert_eq!(desk.run("run a.py --json").json()[0]["seconds"][3]["heading"], "down");
}

#[test]
fn a_board_from_new_is_seen_whole() {
    if lacks("g++") {
        return;
    }
    let rows =
        "    board = new int*[102];\n    for (x = 0; x < 102; x++) board[x] = new int[102]();\n";
    let on_heap =
        [("board[102][102]", "**board"), ("    char side;\n", &format!("    char side;\n{rows}"))];
    let desk = Desk::new();
    desk.write("a.cpp", edited(include_str!("../programs/marks.cpp"), &on_heap));
    assert_eq!(desk.run("run a.cpp --json").json()[0]["roles"]["board"], json!(["board"]));
}

#[test]
fn a_heading_may_be_an_enum_class() {
    if lacks("g++") {
        return;
    }
    let scoped = [
        ("column = 1, way, second;", "column = 1, second;\nenum class Way { E, S, W, N } way;"),
        ("down[way]", "down[int(way)]"),
        ("across[way]", "across[int(way)]"),
        ("way = (way + (", "way = Way((int(way) + ("),
        ("% 4;", "% 4);"),
    ];
    let desk = Desk::new();
    desk.write("a.cpp", edited(include_str!("../programs/marks.cpp"), &scoped));
    assert_eq!(desk.run("run a.cpp --json").json()[0]["seconds"][3]["heading"], "down");
}

#[test]
fn run_suggests_its_page_unless_that_is_asked_for() {
    if !lacks("python3") {
        let desk = Desk::new();
        desk.write("a.py", PYTHON);
        assert!(desk.run("run a.py").out.contains("add -o run.html"));
        assert!(!desk.run("run a.py -o a.html").out.contains("add -o run.html"));
    }
}
