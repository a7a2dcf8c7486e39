//! Faults in the list of turns, in a loop for each turn, and in the last leg.

use super::is_undone;
use super::steps::{told, undoes};
use crate::{Desk, edited, lacks};

const STEPS: &str = include_str!("../../programs/steps.py");
const LISTS: &str = include_str!("../../programs/lists.py");
const LEGS: &str = include_str!("../../programs/legs.py");
const CPP: &str = include_str!("../../programs/right.cpp");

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
fn a_continue_that_keeps_the_tail_no_longer_skips_the_turn() {
    if !lacks("python3") {
        let skips = ("    else:\n        body.pop(0)", "        continue\n    body.pop(0)");
        let words = undoes(LISTS, &[skips]);
        assert!(words.contains("`continue` left out the turn"), "{words}");
    }
}

#[test]
fn an_index_goes_up_before_the_next_turn_is_fetched() {
    if lacks("python3") {
        return;
    }
    let fetches = [
        ("    while True:", "    due, letter = turns[made]\n    while True:"),
        ("made < count and turns[made][0] == time", "due == time"),
        ("turns[made][1] ==", "letter =="),
        (
            "            made += 1\n",
            "            if made < count - 1:\n                made += 1\n                due, letter = turns[made]\n",
        ),
    ];
    undoes(&edited(STEPS, &fetches), &[("                made += 1\n", "")]);
}

#[test]
fn a_made_up_turn_goes_with_the_round_that_was_counted_for_it() {
    if lacks("python3") {
        return;
    }
    let counted = [
        ("for _ in range(int(input()))]", "for _ in range(count)] + [[101, 'x']]"),
        ("turns = [", "count = int(input())\nturns = ["),
        ("for until, side in turns:", "for at in range(count + 1):\n    until, side = turns[at]"),
    ];
    let (words, mended) = told("a.py", &edited(&legs_ending_in(""), &counted));
    let mended = mended.expect(&words);
    assert!(!mended.contains("101") && mended.contains("for at in range(count):"), "{mended}");
}

#[test]
fn an_endless_loop_that_takes_the_turns_off_a_queue_ends_with_them() {
    if lacks("python3") {
        return;
    }
    let queued = "turns = [input().split() for _ in range(int(input()))]\n\
        while turns:\n    until, side = turns.pop(0)\n";
    let reading = "for _ in range(int(input())):\n    until, side = input().split()\n";
    let right = edited(LEGS, &[(reading, queued)]);
    let (start, _) = right.split_once("if not over:").unwrap();
    let wrong = start.replace("while turns:", "while True:") + "print(time)\n";
    let (words, mended) = told("a.py", &wrong);
    assert_eq!(mended, Some(right), "{words}");
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_made_up_turn_goes_from_a_labelled_loop_and_so_does_the_label() {
    if lacks("javac") {
        return;
    }
    let cells = include_str!("../../programs/Cells.java");
    let turning = &cells[cells.find("            if (turns[second] == 'D')").unwrap()..];
    let legs = [
        ("char[] turns = new char[10101];", "ArrayDeque<int[]> turns = new ArrayDeque<>();"),
        (
            "turns[in.nextInt()] = in.next().charAt(0);\n        }",
            "turns.add(new int[] {in.nextInt(), in.next().charAt(0)});\n        }\n        \
             turns.add(new int[] {n, 0});",
        ),
        (
            "while (true) {",
            "game: while (true) {\n        int[] turn = turns.poll();\n        \
             while (second != turn[0]) {",
        ),
        ("if (hits) break;", "if (hits) {\n System.out.println(second);\n break game;\n }"),
        (
            turning,
            "}\nif (turn[1] == 'D') way = (way + 1) % 4;\n\
             if (turn[1] == 'L') way = (way + 3) % 4;\n}\n}\n}\n",
        ),
    ];
    let (words, mended) = told("Cells.java", &edited(cells, &legs));
    let is_tidy = |text: String| !text.contains("{n, 0}") && !text.contains("game:");
    assert!(mended.is_some_and(is_tidy) && !words.contains("went on after"), "{words}");
}
