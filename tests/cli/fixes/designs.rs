//! Faults that only one design, or one language, can have.

use super::is_undone;
use super::steps::{told, undoes};
use crate::{Desk, PYTHON, edited, lacks};

const STEPS: &str = include_str!("../../programs/steps.py");
const LISTS: &str = include_str!("../../programs/lists.py");
const LEGS: &str = include_str!("../../programs/legs.py");
const CPP: &str = include_str!("../../programs/right.cpp");
const JAVA: &str = include_str!("../../programs/Main.java");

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
fn text_is_made_a_number_where_it_is_read_or_else_where_it_crashes() {
    if !lacks("python3") {
        undoes(STEPS, &[("n = int(input())", "n = input()")]);
        let right = edited(STEPS, &[("(int(second), side)", "(int(second) + 0, side)")]);
        let words = undoes(&right, &[("int(second) + 0", "second + 0")]);
        assert!(words.contains("second = '3'") && words.contains("(input-misread)"), "{words}");
    }
}

#[test]
fn a_name_from_a_first_step_says_that_more_is_wrong() {
    if !lacks("python3") {
        let faults = [
            ("n = int(input())", "n, k = map(int, input().split())"),
            ("for _ in range(int(input())):\n    a", "for _ in range(k):\n    a"),
            ("    apple[a - 1][b - 1] = 1\n", ""),
        ];
        let (words, mended) = told("a.py", &edited(STEPS, &faults));
        assert!(words.contains("(input-misread)") && words.contains("A first step"), "{words}");
        assert!(words.contains("More is wrong than this") && mended.is_none(), "{words}");
    }
}

#[test]
fn a_missing_or_late_statement_is_put_where_it_belongs() {
    if lacks("python3") {
        return;
    }
    let no_head = edited(STEPS, &[("        snake.append((ny, nx))\n", "")]);
    let (words, mended) = told("a.py", &no_head);
    assert!(mended.is_some_and(|it| it.contains("snake.append((ny, nx))")), "{words}");

    let (row, bite) = ("        ny = y + dy[way]\n", "        if (ny, nx) in");
    let (words, mended) =
        told("a.py", &edited(STEPS, &[(row, ""), (bite, &format!("{row}{bite}"))]));
    assert!(mended.is_some() && words.contains("`ny` was used before the line"), "{words}");

    let at_walls = [("\nprint(clock)", ""), ("> n:\n", "> n:\n        print(clock)\n")];
    let (words, mended) = told("a.py", &edited(LISTS, &at_walls));
    assert!(mended.is_some_and(|it| it.contains("in body:\n        print(clock)")), "{words}");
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
fn a_fix_that_overwrites_a_line_is_no_fix() {
    if !lacks("python3") {
        let odd = ("if apple[ny][nx] == 1:", "if apple[ny][nx] * 9 + len(snake) > time % 7 + 3:");
        let (words, _) = told("a.py", &edited(STEPS, &[odd]));
        assert!(!words.contains("apple[ny][nx] = 0 + apple[ny][nx] = -1"), "{words}");
    }
}

#[test]
fn a_loop_with_neither_directions_nor_walls_is_no_game_yet() {
    if !lacks("python3") {
        let (reading, _) = LISTS.split_once("steps = ").unwrap();
        let source =
            format!("{reading}clock = 0\nwhile True:\n    clock += 1\n    break\nprint(clock)\n");
        assert_eq!(Desk::new().judge("a.py", source, &[])["next_step"], "game");
    }
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn a_function_of_cpp_returns_what_it_promises() {
    if !lacks("g++") {
        let outside = "bool is_out(int r, int c, int n) {\n    if (r < 1 || c < 1 || r > n || c > n) \
            return true;\n    return false;\n}\n\nint main";
        let walls = "min(head.first, head.second) < 1 || max(head.first, head.second) > n";
        let right =
            edited(CPP, &[("int main", outside), (walls, "is_out(head.first, head.second, n)")]);
        let (words, mended) = told("a.cpp", &edited(&right, &[("    return false;\n", "")]));
        assert_eq!(mended, Some(right), "{words}");
        assert!(words.contains("`is_out` could end without"), "{words}");
    }
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn a_mark_is_written_by_its_enumerator_and_a_macro_may_be_a_statement() {
    if !lacks("g++") {
        let opening = "#define FAST cin.tie(0);\nenum Mark { Free, Snake };\nMark grid[102][102];\n\n\
            int main() {\n    FAST";
        let marked = [
            ("int main() {", opening),
            ("second = 0;\n", "second = 0;\n    grid[1][1] = Snake;\n"),
            (
                "find(body.begin(), body.end(), head) != body.end()",
                "grid[head.first][head.second] == Snake",
            ),
            (
                "push_front(head);",
                "push_front(head);\n        grid[head.first][head.second] = Snake;",
            ),
            (
                "body.pop_back();",
                "{\n            grid[body.back().first][body.back().second] = Free;\n            body.pop_back();\n        }",
            ),
        ];
        let wrong = edited(&edited(CPP, &marked), &[("    grid[1][1] = Snake;\n", "")]);
        let (words, mended) = told("a.cpp", &wrong);
        assert!(mended.is_some_and(|it| it.contains("grid[1][1] = Snake;")), "{words}");
    }
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn java_may_have_two_mains_and_a_tokenizer_holds_one_line() {
    if lacks("javac") {
        return;
    }
    let other = "\nclass Other {\n    public static void main(String[] args) {}\n}\n";
    is_undone("Main.java", &format!("{JAVA}{other}"), &[("second++;", "second++")]);

    let line = "words = new StringTokenizer(in.nextLine());";
    let count = format!("{line}\n        int count = Integer.parseInt(words.nextToken());");
    let by_lines = [
        (
            "int n = in.nextInt();",
            &*format!(
                "StringTokenizer {line}\n        int n = Integer.parseInt(words.nextToken());\n        {count}"
            ),
        ),
        ("k = in.nextInt()", "k = count"),
    ];
    let count_alone = count.split_once("\n        ").unwrap().1;
    is_undone("Main.java", &edited(JAVA, &by_lines), &[(&count, count_alone)]);
}

#[test]
fn two_loops_over_the_board_become_one_that_goes_on() {
    if !lacks("python3") {
        let (start, game) = LISTS.split_once("while True:").unwrap();
        let (game, end) = game.split_once("\nprint").unwrap();
        let game = game.replace("break", "sys.exit(print(clock))");
        let right = format!("import sys\n{start}while True:{game}\nprint{end}");
        let loops =
            format!("for i in range(n):\n    for j in range(n):{}", game.replace('\n', "\n    "));
        undoes(&right, &[(&format!("while True:{game}"), &loops)]);
    }
}

#[test]
fn an_apple_is_taken_off_its_list_in_each_loop() {
    if !lacks("python3") {
        let listed = edited(
            LEGS,
            &[
                ("[[0] * (n + 1) for _ in range(n + 1)]", "[]"),
                ("apple[a][b] = 1", "apple.append((a, b))"),
            ],
        );
        let listed = listed.replace("apple[ny][nx] == 1", "(ny, nx) in apple");
        let (words, mended) = told("a.py", &listed.replace("apple[ny][nx] = 0", "ate = True"));
        assert!(mended.is_some_and(|it| it.contains("apple.remove((ny, nx))")), "{words}");
    }
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn a_case_without_a_break_is_named_and_closed() {
    if !lacks("javac") {
        let cases = ["column++", "row++", "column--", "row--"].iter().enumerate();
        let cases = String::from_iter(cases.map(|(way, step)| format!("                case {way}:\n                    {step};\n                    break;\n")));
        let switch = format!(
            "switch (way) {{\n{cases}            }}\n            List<Integer> head = Arrays.asList(row, column);"
        );
        let right = edited(
            JAVA,
            &[(
                "List<Integer> head = Arrays.asList(row += down[way], column += right[way]);",
                &switch,
            )],
        );
        let (words, mended) =
            told("Main.java", &right.replacen("                    break;\n", "", 3));
        assert_eq!(mended, Some(right), "{words}");
        assert!(words.contains("(case-falls-through)"), "{words}");
    }
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn each_leg_that_a_function_plays_is_followed_by_the_test_for_a_hit() {
    if lacks("python3") {
        return;
    }
    let (start, game) = LEGS
        .split_once("for _ in range(int(input())):\n    until, side = input().split()\n")
        .unwrap();
    let (leg, _) = game.split_once("    if over:").unwrap();
    let right = format!(
        "{start}def leg(until):\n    global time, y, x, over\n{leg}\ndef play(turns):\n    global way\n    leg(turns[0][0])\n    \
        if over:\n        return\n    for at, (until, side) in enumerate(turns):\n        way = (way + (1 if side == 'D' else 3)) % 4\n        \
        leg(turns[at + 1][0] if at + 1 < len(turns) else time + n)\n        if over:\n            return\n\n\
        play([input().split() for _ in range(int(input()))])\nprint(time)\n"
    );
    undoes(&right, &[("[0][0])\n    if over:\n        return\n", "[0][0])\n")]);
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
fn a_last_leg_is_copied_without_the_turn() {
    if !lacks("python3") {
        let (legs, _) = LEGS.split_once("    if over:").unwrap();
        let turn = "        if time == int(until):\n            way = (way + (1 if side == 'D' else 3)) % 4\n";
        let (words, mended) =
            told("a.py", &format!("{legs}{turn}    if over:\n        break\nprint(time)\n"));
        assert_eq!(mended.map(|it| it.matches("int(until):").count()), Some(2), "{words}");
    }
}

/// The loop for each turn, with no last leg, over a list of turns that ends in `last`.
fn legs_ending_in(last: &str) -> String {
    let (legs, _) = LEGS.split_once("if not over").unwrap();
    let listed = format!(
        "turns = [input().split() for _ in range(int(input()))]\n{last}\nfor until, side in turns:\n"
    );
    let read = "for _ in range(int(input())):\n    until, side = input().split()\n";
    format!("{}print(time)\n", edited(legs, &[(read, &listed)]))
}

#[test]
fn a_made_up_last_turn_goes_and_is_not_put_later() {
    if !lacks("python3") {
        let (words, mended) = told("a.py", &legs_ending_in("turns.append(['100', 'x'])"));
        assert!(
            mended.is_some_and(|it| !it.contains("'x'") && it.contains("while True")),
            "{words}"
        );
        assert!(words.contains("A turn was made up"), "{words}");
    }
}

#[test]
fn a_last_leg_that_is_kept_as_text_ends_at_the_far_wall() {
    if !lacks("python3") {
        let next = "while True:\n    if turns:\n        turn = turns.pop(0)\n    else:\n        \
            turn[0] = str(time + n)\n    side = turn[1]\n";
        let changes = [("for until, side in turns:\n", next), ("int(until)", "int(turn[0])")];
        undoes(&edited(&legs_ending_in(""), &changes), &[("time + n", "n * n")]);
    }
}

#[test]
fn a_last_leg_whose_clock_stands_still_is_not_said_to_be_missing() {
    if !lacks("python3") {
        let source = edited(LEGS, &[("True:\n        time += 1\n", "True:\n")]);
        let summary = Desk::new().judge("a.py", source, &["--reveal", "mistake"]);
        assert!(!summary["mistakes"].to_string().contains("stops-after"), "{summary}");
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
fn a_hit_that_leaves_before_the_tick_is_counted_too() {
    if !lacks("python3") {
        let late = [
            ("        time += 1\n", ""),
            ("n:\n            return time", "n:\n            time += 1\n            return time"),
            ("snake:\n            return", "snake:\n            time += 1\n            return"),
            ("        if made <", "        time += 1\n        if made <"),
        ];
        let (words, mended) = told(
            "a.py",
            &edited(&edited(STEPS, &late), &[("snake:\n            time += 1", "snake:")]),
        );
        assert!(mended.is_some() && words.contains("the fatal move counts too"), "{words}");
    }
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn a_look_past_the_last_turn_is_guarded_and_no_turn_is_read_twice() {
    if !lacks("g++") {
        let listed = [
            ("map<int, char> turns", "vector<pair<int, char>> turns"),
            (
                "for (int x; count-- && cin >> x;) cin >> turns[x];",
                "int x, at = 0, size = 0;\n    char side;\n    for (int i = 0; i < count; i++) {\n        \
                 cin >> x >> side;\n        turns.push_back({x, side});\n    }",
            ),
            ("turns.count(second)", "turns[at].first + size == second"),
            ("turns[second] ==", "turns[at++].second =="),
            (") > n", ") >= n"),
        ];
        let (words, mended) = told("a.cpp", &edited(CPP, &listed));
        assert!(mended.is_some_and(|it| it.contains("i = 0; i < count")), "{words}");
    }
}

#[test]
fn a_head_that_cannot_leave_its_row_is_not_said_to_turn_one_way() {
    if !lacks("python3") {
        let source = edited(STEPS, &[("ny = y + dy[way]", "ny = y")]);
        let summary = Desk::new().judge("a.py", source, &["--reveal", "mistake"]);
        assert!(!summary["mistakes"].to_string().contains("one-way"), "{summary}");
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
fn a_clock_that_is_only_counted_up_starts_at_zero() {
    if !lacks("python3") {
        let (words, mended) = told("a.py", &edited(STEPS, &[("    time = 0\n", "")]));
        assert!(mended.is_some_and(|it| it.contains("time = 0\n    while True")), "{words}");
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
fn a_last_leg_is_copied_without_its_prints_and_its_end() {
    if !lacks("python3") {
        let (legs, _) = LEGS.split_once("if not over").unwrap();
        let ends =
            "        print(snake)\n        if time == until:\n            break\n    if over:";
        let changes = [
            ("while time < int(until):", "until = int(until)\n    while True:"),
            ("    if over:", ends),
        ];
        let (words, mended) = told("a.py", &format!("{}print(time)\n", edited(legs, &changes)));
        let mended = mended.expect(&words);
        assert!(mended.matches("print(snake)").count() < 2, "{mended}");
        assert_eq!(mended.matches("time == until").count(), 1, "{mended}");
    }
}

#[test]
fn a_letter_that_is_read_as_a_number_is_a_misread_input() {
    if !lacks("python3") {
        let source =
            edited(STEPS, &[("side = input().split()", "side = map(int, input().split())")]);
        let summary = Desk::new().judge("a.py", source, &["--reveal", "mistake"]);
        assert_eq!(summary["mistake"], "input-misread");
    }
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn a_board_that_is_read_before_the_walls_gets_no_more_room() {
    if !lacks("g++") {
        let walls =
            "if (min(head.first, head.second) < 1 || max(head.first, head.second) > n) break;";
        let marked = [
            ("int main() {", "int grid[100][100];\n\nint main() {\n    grid[0][0] = 1;"),
            (walls, "int r = head.first - 1, c = head.second - 1;"),
            (
                "find(body.begin(), body.end(), head) != body.end()) break;",
                "grid[r][c] == 1) break;\n        else if (r < 0 || c < 0 || r >= n || c >= n) break;\n        \
                 grid[r][c] = 1;",
            ),
            (
                "body.pop_back();",
                "grid[body.back().first - 1][body.back().second - 1] = 0, body.pop_back();",
            ),
            ("r >= n", "r >= n - 1"),
        ];
        let (words, mended) = told("a.cpp", &edited(CPP, &marked));
        assert!(
            mended
                .is_some_and(|it| it.contains("else if (grid[r][c] == 1)") && !it.contains("102")),
            "{words}"
        );
    }
}

#[test]
fn a_function_that_turns_gives_its_heading_back() {
    if !lacks("python3") {
        let turn = "(way + 1) % 4 if turns[made][1] == \"D\" else (way - 1) % 4";
        let function = "def turned(way, side):\n    way = (way + (1 if side == \"D\" else 3)) % 4\n    \
            return way\nwhile True:";
        let right =
            edited(LISTS, &[(turn, "turned(way, turns[made][1])"), ("while True:", function)]);
        undoes(&right, &[("    return way\n", "")]);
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
fn all_of_the_input_is_not_a_line() {
    if !lacks("python3") {
        let right = edited(STEPS, &[("dy = [", "import sys\ninput = sys.stdin.readline\ndy = [")]);
        assert!(undoes(&right, &[("readline", "read")]).contains("whole input at once"));
    }
}

#[test]
fn an_index_that_is_set_back_in_every_second_is_set_once() {
    if !lacks("python3") {
        let within =
            [("    made = 0\n", ""), ("        if made <", "        made = 0\n        if made <")];
        let (words, mended) = told("a.py", &edited(STEPS, &within));
        assert!(words.contains("`made` was set back"), "{words}");
        assert!(mended.unwrap().contains("    made = 0\n    while True:"));
    }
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
        assert_eq!(mended, Some(edited(&source, &[("grid[0][0] = BODY\n", "")])), "{words}");
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_second_that_is_counted_in_the_header_of_each_leg_is_the_clock() {
    if lacks("g++") {
        return;
    }
    let right = "#include <iostream>\n#include <queue>\nint n, board[102][102];\n\
        int down[] = {0, 1, 0, -1}, across[] = {1, 0, -1, 0};\nint main() {\n\
        int count, a, b, row = 1, column = 1, way = 0, second = 0, due;\nchar side = 'D';\n\
        for (std::cin >> n >> count; count-- && std::cin >> a >> b;) board[a][b] = 1;\n\
        std::queue<std::pair<int, int>> body;\nbody.push({1, 1});\nboard[1][1] = 2;\n\
        std::cin >> count;\nwhile (true) {\n\
        if (count-- > 0) std::cin >> due >> side;\nelse due = second + n;\n\
        for (; second < due; second++) {\nrow += down[way];\ncolumn += across[way];\n\
        if (row < 1 || column < 1 || row > n || column > n || board[row][column] == 2) {\n\
        std::cout << second + 1;\nreturn 0;\n}\n\
        if (board[row][column] == 0) {\nboard[body.front().first][body.front().second] = 0;\n\
        body.pop();\n}\nbody.push({row, column});\nboard[row][column] = 2;\n}\n\
        way = (way + (side == 'D' ? 1 : 3)) % 4;\n}\n}\n";
    is_undone("a.cpp", right, &[("due = second + n", "due = 101")]);
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_program_within_a_switch_is_mended_beside_one_that_is_switched_off() {
    if !lacks("g++") {
        let right =
            format!("#if 1\n{CPP}#if 0\n{}#endif\n#endif\n", CPP.replace(") > n", ") == 0"));
        is_undone("a.cpp", &right, &[(") > n", ") >= n")]);
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_table_of_turns_gets_a_row_for_each() {
    if !lacks("javac") {
        let by_second = "char[] turns = new char[10101];\n        \
            for (int count = in.nextInt(); count > 0; count--) {\n            \
            turns[in.nextInt()] = in.next().charAt(0);";
        let listed = "int all = in.nextInt(), made = 0;\n        int[][] turns = new int[all][2];\n        \
            for (int at = 0; at < all; at++) {\n            turns[at][0] = in.nextInt();\n            \
            turns[at][1] = in.next().equals(\"D\") ? 1 : 3;";
        let edits = [
            (by_second, listed),
            (
                "(turns[second] == 'D') way = (way + 1) % 4;",
                "(made < all && turns[made][0] == second)",
            ),
            (
                "if (turns[second] == 'L') way = (way + 3) % 4;",
                "    way = (way + turns[made++][1]) % 4;",
            ),
        ];
        let right = edited(include_str!("../../programs/Cells.java"), &edits);
        is_undone("Cells.java", &right, &[("[all][2]", "[n][all]")]);
    }
}

#[test]
fn a_loose_guard_further_out_is_tightened_and_gets_no_second_inside_it() {
    if !lacks("python3") {
        let turn =
            &STEPS[STEPS.find("        if made <").unwrap()..STEPS.find("        y = ny").unwrap()];
        let nested = turn.replace("\n    ", "\n        ").replace(" and ", ":\n            if ");
        is_undone("a.py", &edited(STEPS, &[(turn, &nested)]), &[("made < count", "made <= count")]);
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
fn a_call_behind_the_return_is_moved_out_and_gets_no_second() {
    if !lacks("python3") {
        let (game, reading) = STEPS.split_at(STEPS.find("dy = [").unwrap());
        let game = edited(game, &[("        x = nx\n", "        x = nx\n    return time\n")]);
        let source = format!(
            "{}{}\n    print(play())\n",
            reading.replace("print(play())", ""),
            game.trim_end()
        );
        let (words, mended) = told("a.py", &source);
        assert_eq!(mended, Some(source.replace("    print(", "print(")), "{words}");
    }
}

#[test]
fn a_last_leg_that_crashes_is_no_second_solution() {
    if !lacks("python3") {
        let (legs, last) = LEGS.split_once("if not over:").unwrap();
        let prints = [
            ("        time += 1\n", "        print(snake, time)\n        time += 1\n"),
            ("    if over:\n", "    if over:\n        print(time)\n"),
        ];
        let slips =
            [("        snake.append((ny, nx))\n", ""), ("\nprint(time)", "\n    print(time)")];
        let source = format!("{}if not over:{}", edited(legs, &prints), edited(last, &slips));
        let (words, mended) = told("a.py", &source);
        assert!(mended.is_some() && !words.contains("solution"), "{words}");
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
fn a_print_that_crashes_is_not_the_answer_and_an_exit_code_is_put_right_beside_it() {
    if !lacks("python3") {
        let draws = "    second += 1\n    for at in range(12):\n        print(grid[0][at])\n";
        let slips = [("    second += 1\n", draws), ("print(second)", "print(second)\nsys.exit(1)")];
        let (words, mended) = told("a.py", &edited(PYTHON, &slips));
        assert_eq!(mended, Some(format!("{PYTHON}sys.exit(0)\n")), "{words}");
        assert!(words.contains("ends with 0"), "{words}");
    }
}
