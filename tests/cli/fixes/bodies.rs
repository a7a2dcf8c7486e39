//! Faults in each way of keeping the body: a list, marks, visit times or a map.

use super::steps::{told, undoes};
use crate::{Desk, PYTHON, edited, lacks};

const STEPS: &str = include_str!("../../programs/steps.py");
const LISTS: &str = include_str!("../../programs/lists.py");
const LEGS: &str = include_str!("../../programs/legs.py");

#[test]
fn a_snake_whose_cells_each_move_keeps_its_list() {
    if lacks("python3") {
        return;
    }
    let behind = "body.insert(0, (body[0][0] - steps[way][0], body[0][1] - steps[way][1]))";
    let shifts = [
        ("body.append((row, column))", "body[:] = body[1:] + [(row, column)]"),
        ("else:\n        body.pop(0)", &*format!("    {behind}")),
    ];
    let (words, mended) = told("a.py", &edited(LISTS, &shifts));
    assert!(words.contains("(grows-on-wrong-cell)"), "{words}");
    assert!(mended.is_some_and(|it| !it.contains(behind) && it.contains("body.pop(0)")));
}

#[test]
fn a_grid_of_visit_times_tells_the_start_from_no_visit() {
    if lacks("python3") {
        return;
    }
    let times = [
        ("snake = [(0, 0)]", "length = 1\n    seen = [[0] * n for _ in range(n)]"),
        ("(ny, nx) in snake", "seen[ny][nx] > 0 and seen[ny][nx] >= time - length"),
        ("        else:\n            snake.pop(0)\n", "            length += 1\n"),
        ("snake.append((ny, nx))", "seen[ny][nx] = time"),
    ];
    for visited in ["seen[ny][nx] > 0", "time > length"] {
        let source = edited(STEPS, &times).replace("seen[ny][nx] > 0", visited);
        let (words, mended) = told("a.py", &source);
        assert!(
            mended.is_some() && words.contains("The start cell is part of the snake"),
            "{words}"
        );
    }
}

#[test]
fn a_snake_that_never_grows_is_not_said_to_run_through_itself() {
    if !lacks("python3") {
        let source = edited(STEPS, &[("    apple[a - 1][b - 1] = 1\n", "")]);
        let summary = Desk::new().judge("a.py", source, &["--reveal", "mistake"]);
        assert_eq!(summary["mistakes"], serde_json::json!(["apples-never-found"]));
    }
}

#[test]
fn a_tail_that_is_cleared_on_a_meal_too_is_cleared_only_without_one() {
    if !lacks("python3") {
        let (clear, test) = ("    grid[body[0][0]][body[0][1]] = EMPTY\n", "    if not ate:\n");
        let freed = "tr, tc = body.popleft()\n        grid[tr][tc] = EMPTY";
        let right =
            edited(PYTHON, &[(freed, &format!("{}        body.popleft()", clear.trim_start()))]);
        let words = undoes(&right, &[(&format!("{test}    {clear}"), &format!("{clear}{test}"))]);
        assert!(words.contains("cleared all the same"), "{words}");
    }
}

#[test]
fn a_wrong_mark_goes_and_is_not_written_over() {
    if !lacks("python3") {
        let slip = ("            apple[ny][nx] = 0", "            apple[ny][nx] = 1");
        undoes(STEPS, &[slip]);
    }
}

#[test]
fn a_slip_in_the_body_half_of_a_test_is_not_laid_to_the_walls() {
    if !lacks("python3") {
        let words = undoes(PYTHON, &[("or grid[r][c] == BODY", "or grid[c][r] == BODY")]);
        assert!(!words.contains("for the walls"), "{words}");
    }
}

#[test]
fn a_list_that_is_one_short_is_read_from_its_head_at_either_end() {
    if !lacks("python3") {
        let grows =
            ("        if apple[ny]", "        snake.insert(0, (ny, nx))\n        if apple[ny]");
        let at_front = [("        snake.append((ny, nx))\n", ""), ("pop(0)", "pop()"), grows];
        let source = edited(&edited(STEPS, &at_front), &[("[(0, 0)]", "[]")]);
        let summary = Desk::new().judge("a.py", source, &["--reveal", "mistake"]);
        assert_eq!(summary["mistake"], "start-cell-not-body");
    }
}

#[test]
fn a_start_cell_that_is_off_is_not_taken_for_a_wrong_growth() {
    if !lacks("python3") {
        let words = undoes(LEGS, &[("snake = [(1, 1)]", "snake = [(0, 0)]")]);
        assert!(!words.contains("grows-on-wrong-cell"), "{words}");
    }
}

#[test]
fn a_body_gets_a_copy_of_the_head() {
    if !lacks("python3") {
        let shared = [
            ("snake = [(0, 0)]", "head = [0, 0]\n    snake = [[0, 0]]"),
            ("(ny, nx) in snake", "[ny, nx] in snake"),
            (
                "snake.append((ny, nx))",
                "head[0] = ny\n        head[1] = nx\n        snake.append(head[:])",
            ),
        ];
        let words = undoes(&edited(STEPS, &shared), &[("head[:]", "head")]);
        assert!(words.contains("not a copy of its place"), "{words}");
    }
}

#[test]
fn a_comparison_becomes_the_mark_and_gets_none_beside_it() {
    if !lacks("python3") {
        let mark = "        grid[r][c] = BODY\n";
        let in_branches = format!("    if ate:\n{mark}    else:\n{mark}");
        let right =
            edited(PYTHON, &[("    grid[r][c] = BODY\n", ""), ("    if not ate:\n", &in_branches)]);
        let slips = [
            ("ate:\n        grid[r][c] =", "ate:\n        grid[r][c] =="),
            ("grid[0][0] = BODY\n", ""),
        ];
        undoes(&right, &slips);
    }
}

#[test]
fn a_start_cell_gets_the_form_of_the_variable_that_is_sought() {
    if !lacks("python3") {
        let named = [
            ("    if (row, column) in body:", "    head = [row, column]\n    if head in body:"),
            ("body.append((row, column))", "body.append(head)"),
            ("[(1, 1)]", "[[1, 1]]"),
        ];
        undoes(&edited(LISTS, &named), &[("[[1, 1]]", "[(1, 1)]")]);
    }
}

#[test]
fn a_flag_of_a_search_is_asked_before_the_second_goes_on() {
    if lacks("python3") {
        return;
    }
    let search = "for cell in body:\n        if cell == (row, column):\n            over = True\n    \
        if over:\n        break\n";
    let flag = [
        ("if (row, column) in body:\n        break\n", search),
        ("while True:", "over = False\nwhile True:"),
    ];
    undoes(&edited(LISTS, &flag), &[("    if over:\n        break\n", "")]);
}

#[test]
fn a_start_cell_that_joins_twice_is_not_made_a_dummy() {
    if lacks("python3") {
        return;
    }
    let source = "n = int(input())\nboard = [[0] * (n + 2) for _ in range(n + 2)]\n\
        for _ in range(int(input())):\n    a, b = map(int, input().split())\n    board[a][b] = 1\n\
        turns = dict(input().split() for _ in range(int(input())))\n\
        dr, dc = [0, 1, 0, -1], [1, 0, -1, 0]\nbody = [(1, 1)]\n\
        def play(r, c, way, time):\n    \
        while 0 < r <= n and 0 < c <= n and board[r][c] != 2:\n        \
        ate = board[r][c]\n        board[r][c] = 2\n        \
        if not ate:\n            tr, tc = body.pop(0)\n            board[tr][tc] = 0\n        \
        body.append((r, c))\n        \
        way = (way + {'D': 1, 'L': 3, None: 0}[turns.get(str(time))]) % 4\n        \
        r, c, time = r + dr[way], c + dc[way], time + 1\n    \
        return time\nprint(play(1, 1, 0, 0))\n";
    let (words, _) = told("a.py", source);
    assert!(words.contains("Wrong answer"), "{words}");
    assert!(!words.contains("[(0, 0)]"), "{words}");
}

#[test]
fn a_new_queue_is_given_the_cell_that_is_marked() {
    if lacks("python3") {
        return;
    }
    let meal =
        &PYTHON[PYTHON.find("    r, c = r + DOWN").unwrap()..PYTHON.find("    if turns").unwrap()];
    let ahead = "    y, x = DOWN[way], RIGHT[way]\n    \
        if not (0 <= r + y < n and 0 <= c + x < n) or grid[r + y][c + x] == BODY:\n        break\n    \
        if grid[r + y][c + x] != APPLE:\n        grid[r][c] = EMPTY\n    \
        grid[r + y][c + x] = BODY\n    r, c = r + y, c + x\n";
    let (words, mended) =
        told("a.py", &edited(PYTHON, &[(meal, ahead), ("body = deque([(0, 0)])\n", "")]));
    assert!(mended.expect(&words).contains("trail.append((r + y, c + x))"), "{words}");
}

#[test]
fn a_body_with_two_marks_is_sought_under_both() {
    if !lacks("python3") {
        let turn = "else 3)) % 4\n";
        let (words, mended) =
            told("a.py", &edited(PYTHON, &[(turn, &format!("{turn}        grid[r][c] = 7\n"))]));
        assert!(words.contains("more than one mark"), "{words}");
        assert!(mended.unwrap().contains("(grid[r][c] != EMPTY and grid[r][c] != APPLE)"));
    }
}

#[test]
fn a_mark_that_passes_for_an_apple_goes_and_the_meal_is_not_moved_to_suit_it() {
    if !lacks("python3") {
        let meal = &PYTHON[PYTHON.find("    ate =").unwrap()..PYTHON.find("    if turns").unwrap()];
        let by_list = "    body.append((r, c))\n    if grid[r][c] == EMPTY:\n        body.popleft()\n    \
            else:\n        grid[r][c] = EMPTY\n";
        let source = edited(PYTHON, &[(meal, by_list), ("grid[r][c] == BODY", "(r, c) in body")]);
        let (words, mended) = told("a.py", &source);
        let unmarked = [("grid[0][0] = BODY\n", ""), (", BODY = 0, 1, 2", " = 0, 1")];
        assert_eq!(mended, Some(edited(&source, &unmarked)), "{words}");
    }
}

#[test]
fn a_body_in_a_map_gets_no_second_test_for_its_start_cell() {
    if !lacks("python3") {
        let edits = [
            (
                "body = [(1, 1)]",
                "body = [(1, 1)]\nmarks = {(1, 1): 0}\nfor at in range(n * n):\n    marks[(at // n + 1, at % n + 1)] = 0",
            ),
            (
                " > n:\n        break\n    if (row, column) in body:",
                " > n or marks[(row, column)] == 1:",
            ),
            ("    has_eaten =", "    marks[(row, column)] = 1\n    has_eaten ="),
            ("body.pop(0)", "marks[body.pop(0)] = 0"),
        ];
        let (words, mended) = told("a.py", &edited(LISTS, &edits));
        let mended = mended.expect(&words);
        assert!(!(mended.contains("== 1") && mended.contains("in body")), "{mended}");
    }
}

#[test]
fn a_snake_that_bites_its_new_cell_at_once_is_not_taken_for_two_other_numbers() {
    if !lacks("python3") {
        let edits = [
            ("    snake = [(0, 0)]\n", "    snake = [(0, 0)]\n    note = max(time, way)\n"),
            (
                "        if (ny, nx) in snake:",
                "        apple[ny][nx] = 2\n        if apple[ny][nx] == 2:",
            ),
        ];
        let desk = Desk::new();
        desk.write("a.py", edited(STEPS, &edits));
        let head = desk.run("run a.py --json").json()[0]["roles"]["head"].to_string();
        assert!(!head.contains("time") && head.contains('y'), "{head}");
        assert!(!head.contains("way"), "{head}");
    }
}

#[test]
fn a_new_queue_leaves_no_test_of_the_cell_that_was_remembered() {
    if lacks("python3") {
        return;
    }
    let remembered = [
        (
            "snake = [(0, 0)]",
            "marks = [[0] * n for _ in range(n)]\n    marks[0][0] = 1\n    ty = -1",
        ),
        ("(ny, nx) in snake", "marks[ny][nx] == 1"),
        (
            "        else:\n            snake.pop(0)\n        snake.append((ny, nx))",
            "            ty, tx = y, x\n        elif ty != -1:\n            marks[ty][tx] = 0\n            \
            ty, tx = y, x\n        else:\n            marks[y][x] = 0\n        marks[ny][nx] = 1",
        ),
    ];
    let (words, mended) = told("a.py", &edited(STEPS, &remembered));
    let mended = mended.expect(&words);
    assert!(mended.contains("trail.popleft()") && !mended.contains("ty"), "{mended}");
    assert!(!words.contains("written anew"), "{words}");
}

#[test]
fn a_body_that_is_the_last_else_of_the_board_gets_no_second_test() {
    if lacks("python3") {
        return;
    }
    let meal = &PYTHON
        [PYTHON.find(" or grid[r][c] == BODY").unwrap()..PYTHON.find("    if turns").unwrap()];
    let unmarked = ":\n        break\n    if grid[r][c] == APPLE:\n        grid[r][c] = BODY\n        \
        body.append((r, c))\n    elif grid[r][c] == EMPTY:\n        body.append((r, c))\n        \
        tr, tc = body.popleft()\n        grid[tr][tc] = EMPTY\n    else:\n        break\n";
    let (words, mended) = told("a.py", &edited(PYTHON, &[(meal, unmarked)]));
    assert!(!mended.expect(&words).contains("in body"), "{words}");
}

#[test]
fn a_slip_that_a_later_edit_wrote_over_is_not_told() {
    if !lacks("python3") {
        let (words, mended) =
            told("a.py", &edited(PYTHON, &[("        tr, tc = body.popleft()\n", "")]));
        assert!(mended.expect(&words).contains("body.popleft()"), "{words}");
        assert!(!words.contains("should be `r`") && !words.contains("should be `c`"), "{words}");
    }
}

#[test]
fn a_cell_that_has_the_right_form_keeps_its_spacing() {
    if !lacks("python3") {
        let right = edited(STEPS, &[("append((ny, nx))", "append((ny,nx))")]);
        undoes(&right, &[("[(0, 0)]", "[[0, 0]]")]);
    }
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn a_set_beside_the_queue_gets_the_start_cell_and_no_second_test() {
    if lacks("g++") {
        return;
    }
    let right = include_str!("../../programs/set.cpp");
    let (words, mended) = told("a.cpp", &edited(right, &[("    taken.insert({0, 0});\n", "")]));
    assert_eq!(mended.as_deref(), Some(right), "{words}");
}
