//! A step that no small edit mends is written anew, and the steps that were right stay as they are.

use super::steps::told;
use crate::{Desk, PYTHON, edited, lacks};

const STEPS: &str = include_str!("../../programs/steps.py");
const LISTS: &str = include_str!("../../programs/lists.py");
const LEGS: &str = include_str!("../../programs/legs.py");
const JAVA: &str = include_str!("../../programs/Cells.java");
const CPP: &str = include_str!("../../programs/marks.cpp");

const MEAL: &str = "An apple is eaten, or else the oldest cell leaves";
const TURN: &str = "the heading rotates";
const WALL: &str = "Off the board, the game ends";

/// Expects a fix with the sentence of only the `anew` steps, in which each line of `kept` is left.
#[track_caller]
fn rewritten(name: &str, source: &str, anew: &[&str], kept: &[&str]) -> (String, String) {
    let (words, mended) = told(name, source);
    let mended = mended.unwrap_or_else(|| panic!("{words}"));
    let said = Vec::from_iter([WALL, MEAL, TURN].into_iter().filter(|step| words.contains(step)));
    assert!(words.contains("written anew") && said == anew, "{words}");
    assert!(kept.iter().all(|line| mended.contains(line)), "{mended}");
    (words, mended)
}

#[test]
fn a_meal_is_written_in_the_learners_own_list_and_grid() {
    if !lacks("python3") {
        let by_length = edited(PYTHON, &[("grid[r][c] == APPLE", "len(body) < 3")]);
        let kept = ["r, c = r + DOWN[way], c + RIGHT[way]", "turns.popleft()[1]"];
        let (words, mended) = rewritten("a.py", &by_length, &[MEAL], &kept);
        assert!(mended.contains("if grid[r][c] != APPLE:") && !mended.contains("ate"), "{mended}");
        assert!(mended.contains("body.popleft()") && !mended.contains("trail"), "{mended}");
        assert!(words.contains("(body-not-kept-up)"), "{words}");
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_turn_is_written_for_a_list_of_texts_and_what_served_the_old_one_goes() {
    if !lacks("python3") {
        let (start, _) = LISTS.split_once("    if made <").unwrap();
        let guess = "def guess(at):\n    return at * at // 7 + len(turns)\n\n\nwhile True:";
        let turn = "    if guess(clock) % 5 == 3:\n        way = guess(way) % 4\nprint(clock)\n";
        let source = start.replace("while True:", guess) + turn;
        let (words, mended) =
            rewritten("a.py", &source, &[TURN], &["apples.remove((row, column))"]);
        assert!(mended.contains("int(turns[turned][0]) == clock"), "{mended}");
        assert!(!mended.contains("guess") && words.contains("Nothing needs `guess`"), "{words}");
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_loop_for_each_turn_stays_one_and_its_last_leg_plays_by_the_same_rules() {
    if !lacks("python3") {
        let (legs, _) = LEGS.split_once("if not over:").unwrap();
        let source = edited(legs, &[NO_MEAL]) + "print(time)\n'''my notes'''\n";
        let kept = ["until, side = input().split()", "if side == \"D\":", "my notes"];
        let (words, mended) = rewritten("a.py", &source, &[WALL, MEAL], &kept);
        assert_eq!(mended.matches("if apple[ny][nx] == 1:").count(), 2, "{mended}");
        assert!(words.contains("After the last turn") && !mended.contains("over"), "{mended}");
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_function_that_plays_a_second_is_mended_within() {
    if !lacks("g++") {
        let source = edited(CPP, &[("board[row][column] != 1", "body.size() > second % 3 + 1")]);
        rewritten("a.cpp", &source, &[MEAL], &["bool step()", "while (step())"]);
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_body_of_objects_gets_objects() {
    if !lacks("javac") {
        let source =
            edited(JAVA, &[("if (board[row][column]) {", "if (body.size() < second % 5) {")]);
        let (_, mended) = rewritten("Cells.java", &source, &[MEAL], &["for (Cell cell : body)"]);
        assert!(mended.contains("body.addLast(new Cell(row, column));"), "{mended}");
    }
}

#[test]
fn a_body_or_a_game_that_was_never_begun_is_left_to_the_learner() {
    if lacks("python3") {
        return;
    }
    let gone = [
        ("        else:\n            snake.pop(0)\n", ""),
        ("        snake.append((ny, nx))\n", ""),
        ("        if (ny, nx) in snake:\n            return time\n", ""),
        ("    snake = [(0, 0)]\n", ""),
    ];
    let (words, mended) = told("a.py", &edited(STEPS, &gone));
    assert!(words.contains("Next step: the body") && !words.contains("Mistake"), "{words}");
    assert!(mended.is_none(), "{words}");

    let (reading, _) = LISTS.split_once("while True").unwrap();
    let summary = Desk::new().judge("a.py", format!("{reading}print(n, apples)\n"), &[]);
    assert!(summary["next_step"] == "game" && summary["fix"].is_null(), "{summary}");
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_list_that_the_forms_cannot_write_is_not_traded_for_a_queue() {
    if !lacks("python3") {
        let numbers = [
            ("[(0, 0)]", "[0]"),
            ("(ny, nx) in snake", "ny * n + nx in snake"),
            ("snake.append((ny, nx))", "snake.append(ny * n + nx)"),
            ("apple[ny][nx] == 1", "time > 6 and len(snake) < time % 4"),
        ];
        let (words, mended) = told("a.py", &edited(STEPS, &numbers));
        assert!(mended.is_none() && words.contains("No fix was found"), "{words}");
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_head_that_is_one_tuple_is_still_stored_whole_and_the_apples_count_as_it_does() {
    if !lacks("python3") {
        let edits = [
            ("y, x = 0, 0", "head = (0, 0)"),
            ("ny = y + dy[way]", "ny = dy[way] + head[0]"),
            ("nx = x + dx[way]", "nx = dx[way] + head[1]"),
            ("        y = ny\n        x = nx\n", ""),
            ("snake.append((ny, nx))", "snake.append((ny, nx))\n        head = (ny, nx)"),
            ("apple[ny][nx] == 1", "len(snake) < 3"),
            ("[[0] * n for _ in range(n)]", "[[0] * 101 for _ in range(101)]"),
            ("[a - 1][b - 1]", "[a][b]"),
        ];
        let kept = ["head = (0, 0)", "head = (ny, nx)", "ny = dy[way] + head[0]"];
        rewritten("a.py", &edited(STEPS, &edits), &[MEAL], &kept);
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_move_that_makes_a_new_tuple_is_not_made_twice() {
    if !lacks("python3") {
        let right = include_str!("../../../src/package/snake.py");
        let source = edited(right, &[("covered.discard(body.popleft())", "pass")]);
        let (words, mended) = told("a.py", &source);
        assert_eq!(mended.map(|it| it.matches("+ down").count()), Some(1), "{words}");
    }
}

#[test]
fn a_first_value_is_changed_in_the_list_that_holds_it() {
    if !lacks("python3") {
        let by_angle =
            "    row += (way == 180) - (way == 0)\n    column += (way == 90) - (way == 270)\n";
        let edits = [
            ("steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n", "state = [1, 1, 90]\n"),
            ("made = way = 0", "made = 0"),
            ("row = column = 1\n", ""),
            ("    row, column = row + steps[way][0], column + steps[way][1]\n", by_angle),
            ("(way + 1) % 4 if", "(way + 90) % 360 if"),
            ("(way - 1) % 4", "way * 3 % 360"),
        ];
        let in_list =
            edited(LISTS, &edits).replace("row", "state[0]").replace("column", "state[1]");
        let (words, mended) = told("a.py", &in_list.replace("way", "state[2]"));
        assert!(mended.expect(&words).contains("state = [1, 1, 0]\n"), "{words}");
    }
}

#[test]
fn cells_that_each_move_up_keep_their_order_and_the_other_steps() {
    if lacks("python3") {
        return;
    }
    let meal = &PYTHON[PYTHON.find("    ate =").unwrap()..PYTHON.find("    if turns").unwrap()];
    let shifts = "    if grid[r][c] == APPLE:\n        body.append(body[-1])\n    tr, tc = body[-1]\n    \
        grid[tr][tc] = EMPTY\n    for at in range(len(body) - 1, 0, -1):\n        \
        body[at] = body[at - 1]\n    body[0] = (r, c)\n    grid[r][c] = BODY\n";
    let source = edited(PYTHON, &[(meal, shifts)]);
    rewritten("a.py", &source, &[MEAL], &["body.appendleft((r, c))", "r < 0 or c < 0 or r >= n"]);
}

/// No small edit makes a meal of this.
const NO_MEAL: (&str, &str) = ("apple[ny][nx] == 1", "time % 3 == len(snake)");

#[test]
fn a_meal_is_written_within_each_leg_and_at_the_indentation_of_its_code() {
    if !lacks("python3") {
        let source = LEGS.replace(NO_MEAL.0, NO_MEAL.1);
        let source =
            edited(&source, &[("\n        snake.append", "\n  # A note.\n        snake.append")]);
        let kept = ["if not over:", "ny < 1 or nx < 1"];
        let (_, mended) = rewritten("a.py", &source, &[MEAL], &kept);
        assert_eq!(mended.matches(NO_MEAL.0).count(), 2, "{mended}");
    }
}

#[test]
fn a_turn_is_written_for_a_clock_that_is_ahead_and_a_first_turn_that_was_taken_out() {
    if !lacks("python3") {
        let (start, _) = STEPS.split_once("        if made <").unwrap();
        let turn = "        if time * time % 7 == due:\n            way = (way + due) % 4\n";
        let source = [start, turn, &STEPS[STEPS.find("        y = ny").unwrap()..]].concat();
        let edits = [
            ("    made = 0\n", "    due, side = turns.pop(0)\n    due -= 1\n"),
            ("time = 0", "time = 1"),
            ("        time += 1\n", ""),
            ("        x = nx\n", "        x = nx\n        time += 1\n"),
        ];
        let (_, mended) = rewritten("a.py", &edited(&source, &edits), &[TURN], &["time = 1"]);
        assert!(mended.contains("== time - 1") && !mended.contains("due"), "{mended}");
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_function_may_work_the_move_out_from_its_parameters_and_its_own_table() {
    if !lacks("python3") {
        let ahead = "def ahead(a, b, way):\n    dy = [0, 1, 0, -1]\n    dx = [1, 0, -1, 0]\n    \
            ny = a + dy[way]\n    nx = b + dx[way]\n    return ny, nx\n\n\ndef play";
        let edits = [
            ("dy = [0, 1, 0, -1]\ndx = [1, 0, -1, 0]\n", ""),
            ("ny = y + dy[way]\n        nx = x + dx[way]", "to_y, to_x = ahead(y, x, way)"),
            NO_MEAL,
        ];
        let source = edited(STEPS, &edits).replace("ny", "to_y").replace("nx", "to_x");
        let (words, mended) = told("a.py", &source.replace("def play", ahead));
        assert!(mended.expect(&words).contains("y, x = 0, 0"), "{words}");
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_global_that_the_new_code_sets_is_declared_so() {
    if !lacks("python3") {
        let turn = &STEPS[STEPS.find("            if turns[made][1]").unwrap()..];
        let turn = &turn[..turn.find("            made += 1").unwrap()];
        let spin =
            "way = 0\n\n\ndef spin(at):\n    global way\n    way = at * at % 7 % 4\n\n\ndef play";
        let edits = [("    way = 0\n", ""), (turn, "            spin(time)\n"), ("def play", spin)];
        rewritten("a.py", &edited(STEPS, &edits), &[TURN], &["def play():\n    global way\n"]);
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_loop_that_plays_one_second_for_each_turn_gets_its_legs() {
    if !lacks("python3") {
        let (legs, _) = LEGS.split_once("if not over:").unwrap();
        let (start, rest) = legs.split_once("    while time < int(until):").unwrap();
        let source = format!("{start}{}print(time)\n", rest.replace("\n        ", "\n    "));
        let source = source
            .replace("over:\n    b", "over:\n        b")
            .replace(":\n    way", ":\n        way");
        let (words, mended) = told("a.py", &source);
        assert!(mended.expect(&words).contains("while time < int(until):"), "{words}");
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_wall_is_written_by_the_board_where_its_size_is_out_of_sight() {
    if !lacks("python3") {
        let edits = [
            ("ny < 0 or nx < 0 or ny >= n or nx >= n", "ny * nx < -time or ny + nx > len(apple)"),
            (
                "n = int(input())\napple = [[0] * n for _ in range(n)]",
                "apple = board(int(input()))",
            ),
            ("def play", "def board(n):\n    return [[0] * n for _ in range(n)]\n\n\ndef play"),
        ];
        let (words, mended) = told("a.py", &edited(STEPS, &edits));
        assert!(mended.expect(&words).contains("nx >= len(apple)"), "{words}");
    }
}
