//! Each mistake, alone and with others, made in real programs that share nothing with the models.

use serde_json::{Value, json};

use crate::{Desk, PYTHON, edited, lacks, project};

type Edits = &'static [(&'static str, &'static str)];

const LISTS: &str = include_str!("../programs/lists.py");
const POP_TAIL: &str = "        tr, tc = body.popleft()\n        grid[tr][tc] = EMPTY\n";
const KEEP_TAIL: (&str, &str) = ("body = deque", "tr = tc = 0\nbody = deque");

#[rustfmt::skip]
const IN_GRID: &[(&str, Edits)] = &[
    ("wall-too-near", &[("r >= n or c >= n", "r >= n - 1 or c >= n - 1")]),
    ("answer-off-by-one", &[("print(second)", "print(second - 1)")]),
    ("never-turns", &[("(int(x), side)", "(x, side)")]),
    ("turns-always-one-way", &[("== \"D\"", "== \"R\"")]),
    ("left-right-swapped", &[("== \"D\"", "== \"L\"")]),
    ("turn-too-early", &[("== second:", "== second + 1:")]),
    ("turn-too-late", &[("== second:", "== second - 1:")]),
    ("turn-time-as-interval", &[("(int(x), side)", "(int(x) + (turns[-1][0] if turns else 0), side)")]),
    ("stops-after-last-turn", &[("while True:", "while turns:")]),
    ("invented-time-limit", &[("while True:", "while second < n * n:")]),
    ("tail-never-cleared", &[("        grid[tr][tc] = EMPTY\n", "")]),
    ("apple-ends-game", &[(" or grid[r][c] == BODY:", " or grid[r][c] != EMPTY:")]),
    ("turn-skipped-when-eating", &[("if turns and", "if not ate and turns and")]),
    ("rows-share-one-list", &[("[[EMPTY] * n for _ in range(n)]", "[[EMPTY] * n] * n")]),
    ("apples-counted-from-zero", &[("[r - 1][c - 1]", "[r][c]")]),
    ("row-column-swapped", &[("    r, c = map", "    c, r = map")]),
    ("no-body-collision", &[(" or grid[r][c] == BODY:", ":")]),
    ("eaten-cell-not-body", &[("    grid[r][c] = BODY", "    grid[r][c] = APPLE if ate else BODY")]),
    ("apples-ignored-after-last-turn", &[("if not ate:", "if not ate or not turns:")]),
    ("tail-follows-head-heading", &[KEEP_TAIL, (POP_TAIL, "        grid[tr][tc] = EMPTY\n        tr, tc = tr + DOWN[way], tc + RIGHT[way]\n")]),
    ("tail-found-by-neighbours", &[KEEP_TAIL, (POP_TAIL, "        grid[tr][tc] = EMPTY
        for y, x in (tr - 1, tc), (tr + 1, tc), (tr, tc - 1), (tr, tc + 1):
            if 0 <= y < n and 0 <= x < n and grid[y][x] == BODY:
                tr, tc = y, x
                break\n")]),
    // It needs the queue, so it cannot be made together with the two above.
    ("tail-moves-first", &[("body.popleft()", "body.popleft()"), (" or grid[r][c] == BODY:", " or grid[r][c] == BODY and (r, c) != body[0]:")]),
    ("start-cell-not-body", &[("grid[0][0] = BODY\n", "")]),
    ("array-too-small", &[("    x, side = sys.stdin.readline().split()\n", "    x, side = sys.stdin.readline().split()\n    ([0] * 101)[int(x)]\n")]),
];

#[rustfmt::skip]
const IN_LISTS: &[(&str, Edits)] = &[
    ("exit-code-not-zero", &[("print(clock", "import atexit, os; atexit.register(os._exit, 1)\nfrom functools import partial; print = partial(print, flush=True)\nprint(clock")]),
    ("wall-too-near", &[("row > n", "row >= n")]),
    ("wall-too-far", &[("row < 1 or column < 1", "row < 0 or column < 0")]),
    ("answer-off-by-one", &[("print(clock)", "print(clock + 1)")]),
    ("never-turns", &[("int(turns[made][0])", "turns[made][0]")]),
    ("turns-always-one-way", &[("== \"D\"", "!= \"R\"")]),
    ("left-right-swapped", &[("(1, 0), (0, -1), (-1, 0)", "(-1, 0), (0, -1), (1, 0)")]),
    ("direction-goes-negative", &[("(way - 1) % 4", "way - 1")]),
    ("turn-too-late", &[("== clock:", "== clock - 1:")]),
    ("turn-also-moves", &[("        made += 1\n", "        made += 1\n        clock -= 1\n")]),
    ("stops-after-last-turn", &[("made < len(turns) and ", "")]),
    ("only-first-turn", &[("made < len(turns)", "made < 1")]),
    ("turns-sorted-as-text", &[("steps = ", "turns.sort()\nsteps = ")]),
    ("invented-time-limit", &[("while True:", "while made < len(turns) or clock < 100:")]),
    ("tail-never-cleared", &[("body.pop(0)", "pass")]),
    ("apples-counted-from-zero", &[("append((a, b))", "append((a - 1, b - 1))")]),
    ("row-column-swapped", &[("a, b = map", "b, a = map")]),
    ("no-body-collision", &[("if (row, column) in body", "if [row, column] in body")]),
    ("tail-moves-first", &[("in body:", "in body[1:]:")]),
    ("start-cell-not-body", &[("body = [(1, 1)]", "body = [[1, 1]]")]),
    ("apple-not-removed", &[("apples.remove((row, column))", "pass")]),
    ("array-too-small", &[("apples = []", "apples = []\n([0] * 100)[n]")]),
];

/// With no search for a line, which other tests cover.
const NAMES_ONLY: &[&str] = &["--reveal", "mistake"];

fn each_is_named(source: &str, mistakes: &[(&str, Edits)]) {
    if lacks("python3") {
        return;
    }
    for &(id, edits) in mistakes {
        let desk = Desk::new();
        let summary = desk.judge(
            "a.py",
            edited(source, edits),
            &["--save", "small.in", "--reveal", "mistake"],
        );
        assert_eq!(
            (&summary["mistake"], &summary["mistakes"]),
            (&json!(id), &json!([id])),
            "{summary}"
        );

        let (input, example) = (desk.read("small.in"), &summary["counterexample"]);
        assert_eq!(example["input"], input);
        desk.run("validate small.in").says(0, &[]);
        desk.run("solve small.in").is(0, &format!("{}\n", example["expected"]));
        let is_small = input.lines().count() <= 12
            && input.lines().next().unwrap().parse::<u8>().unwrap() <= 5;
        assert!(
            is_small || ["invented-time-limit", "array-too-small"].contains(&id),
            "{id}: {input}"
        );
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn each_alone_on_a_grid() {
    each_is_named(PYTHON, IN_GRID);
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn each_alone_with_lists() {
    each_is_named(LISTS, IN_LISTS);
}

/// Where no model fits, what was seen of a mistake may have a wider name.
fn is_name_of(name: &Value, made: &str) -> bool {
    let leads_astray = ["turns-always-one-way", "left-right-swapped", "turn-sets-heading"];
    name == made || name == "turn-leads-astray" && leads_astray.contains(&made)
}

/// Every twentieth pair, or all of them with `BAEM_ALL_PAIRS`.
fn pairs_get_true_names_or_none(source: &str, mistakes: &[(&str, Edits)]) {
    if lacks("python3") {
        return;
    }
    let step = if std::env::var_os("BAEM_ALL_PAIRS").is_some() { 1 } else { 20 };
    let pairs =
        (0..mistakes.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
    let (mut named, mut false_names) = ([0; 3], Vec::new());
    for ((one, one_edits), (other, other_edits)) in
        pairs.step_by(step).map(|(one, other)| (mistakes[one], mistakes[other]))
    {
        let first = edited(source, one_edits);
        if other_edits.iter().any(|(old, _)| !first.contains(old)) {
            continue;
        }
        let summary = Desk::new().judge("a.py", edited(&first, other_edits), NAMES_ONLY);
        let names = summary["mistakes"].as_array().unwrap();
        named[names.len().min(2)] += 1;
        if names.is_empty() {
            eprintln!("no name for {one} with {other}");
        } else if !names.iter().all(|name| is_name_of(name, one) || is_name_of(name, other)) {
            false_names.push(format!("{one} with {other}: {names:?}"));
        }
    }
    eprintln!("pairs with no, one and two names: {named:?}");
    assert!(false_names.is_empty(), "{false_names:#?}");
    assert!(named[0] * 4 < named[1] + named[2], "{named:?}");
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn pairs_on_a_grid() {
    pairs_get_true_names_or_none(PYTHON, IN_GRID);
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn pairs_with_lists() {
    pairs_get_true_names_or_none(LISTS, IN_LISTS);
}

/// Each of these plays the first rules' games just as a known mistake, or two, would.
#[test]
fn slips_outside_the_catalogue_get_no_name() {
    if lacks("python3") {
        return;
    }
    let slips: [(&str, Edits); 2] = [
        (LISTS, &[("row = column = 1", "row, column = 2, 1")]),
        (LISTS, &[("(0, -1), (-1, 0)]", "(0, -1), (-2, 0)]")]),
    ];
    for (source, edits) in slips {
        let summary = Desk::new().judge("a.py", edited(source, edits), NAMES_ONLY);
        assert_ne!(summary["verdict"], "accepted", "{edits:?}");
        assert_eq!(summary["mistakes"], json!([]), "{edits:?}");
    }
}

fn first_failed_rule(summary: &Value) -> &str {
    let rules = summary["rules"].as_array().unwrap();
    let held = rules.iter().take_while(|check| check["result"] == "passed").count();
    assert!(
        rules[held]["result"] == "failed"
            && rules[held + 1..].iter().all(|check| check["result"] == "unknown")
    );
    rules[held]["rule"].as_str().unwrap()
}

#[test]
fn three_mistakes_are_mended_round_by_round() {
    if lacks("python3") {
        return;
    }
    let made = ["wall-too-near", "turn-too-late", "apple-not-removed"];
    for (round, rule) in ["one-turn", "one-turn", "eaten-cell-again"].into_iter().enumerate() {
        let left = IN_LISTS.iter().filter(|(id, _)| made[round..].contains(id));
        let source = left.fold(LISTS.to_owned(), |source, (_, edits)| edited(&source, edits));
        let summary = Desk::new().judge("a.py", source, NAMES_ONLY);
        let mut names: Vec<&str> =
            summary["mistakes"].as_array().unwrap().iter().map(|id| id.as_str().unwrap()).collect();
        names.sort_by_key(|name| made.iter().position(|id| id == name));
        assert_eq!((&names[..], first_failed_rule(&summary)), (&made[round..], rule));
    }
}

/// Each file's first line says what it must get: `expect: VERDICT MISTAKE...`.
#[test]
fn wrong_programs_in_each_language() {
    let tools =
        [("py", "python3"), ("js", "node"), ("java", "javac"), ("c", "gcc"), ("cpp", "g++")];
    for entry in std::fs::read_dir(project("tests/programs/wrong")).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        let Some((_, tool)) = tools.iter().find(|(end, _)| name.ends_with(&format!(".{end}")))
        else {
            continue;
        };
        if lacks(tool) {
            continue;
        }
        let source = std::fs::read_to_string(entry.path()).unwrap();
        let expected: Vec<&str> =
            source.lines().next().unwrap().split_once("expect: ").unwrap().1.split(' ').collect();
        let summary = Desk::new().judge(&name, &source, NAMES_ONLY);
        assert_eq!(
            (&summary["verdict"], &summary["mistakes"]),
            (&json!(expected[0]), &json!(expected[1..])),
            "{name}"
        );
    }
}

#[test]
fn a_crash_that_takes_two_mistakes_names_both() {
    if lacks("javac") {
        return;
    }
    let source = include_str!("../programs/wrong/Negative.java");
    let source = edited(source, &[(".equals(\"D\")", " == \"D\"")]);
    let summary = Desk::new().judge("Main.java", source, NAMES_ONLY);
    assert_eq!(summary["mistakes"], json!(["turns-always-one-way", "direction-goes-negative"]));
}

/// With one turn, a clock that is off twice over plays just as a far wall does.
#[test]
fn a_clock_that_starts_at_one_is_no_far_wall() {
    if lacks("python3") {
        return;
    }
    let slips = [
        ("print(clock)", "print(clock + 1)"),
        ("== clock:", "== clock + 2:"),
        ("made < len(turns)", "made < 1"),
    ];
    let summary = Desk::new().judge("a.py", edited(LISTS, &slips), NAMES_ONLY);
    assert_eq!(summary["mistakes"], json!(["turn-too-early", "only-first-turn"]));
}

#[test]
fn programs_that_never_get_to_play() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    let judged = |source: &str| {
        desk.write("a.py", source).run("judge a.py --reveal mistake --time-limit 0.5")
    };
    assert!(!judged("# later\n").says(1, &["prints-nothing", "has no code"]).out.contains("@>"));
    judged("def solve(n):\n    return 9\n").says(1, &["prints-nothing", "call `solve`"]);
    judged("print(9)").says(1, &["ignores-input", "Samples 2 and 3 fail"]);
    judged("while True: pass").says(1, &["Time limit", "never-ends"]);
    judged(&edited(
        LISTS,
        &[
            ("row + steps[way][0], column + steps[way][1]", "min(1, 1 + steps[way][0]), 1"),
            ("if (row, column) in body", "if False"),
        ],
    ))
    .says(1, &["never-ends"]);
}

/// The answers of a command are all that is known of it.
#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn look_alikes_that_cannot_be_parted_are_both_described() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", edited(PYTHON, &[("r >= n or c >= n", "r > n or c > n")]));
    let ran = desk.run("judge --reveal mistake -- python3 a.py");
    ran.says(1, &["may be", "a wall is one cell too far", "a cell is read before the wall"]);
    assert!(!ran.out.contains("Mistake:"));
}

#[test]
fn a_crash_or_debugging_output_takes_no_name_away() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    let slips = [
        ("body = [(1, 1)]", "body = [[1, 1]]\n1 / (n - 100)"),
        ("    clock += 1\n", "    clock += 1\n    print(row)\n"),
    ];
    desk.write("a.py", edited(LISTS, &slips));
    desk.run("judge a.py --reveal line").says(
        1,
        &["start-cell-not-body", "also crashes on this input: 100 /", "ZeroDivisionError"],
    );
}

#[test]
fn explain_tells_the_rules_and_each_mistake() {
    let desk = Desk::new();
    desk.run("explain").says(0, &["an eaten apple stays", "the start cell", "only-first-turn"]);
    desk.run("explain wall-too-far --lang ko")
        .says(0, &["벽이 한 칸 바깥", "정답: 2", "프로그램: 3"]);
    desk.run("explain nothing").says(2, &["tail-moves-first"]);
}
