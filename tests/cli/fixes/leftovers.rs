//! A fix leaves nothing behind that it has made needless, and takes nothing else away.

use super::is_undone;
use super::steps::{told, undoes};
use crate::{PYTHON, edited, lacks};

const STEPS: &str = include_str!("../../programs/steps.py");
const LEGS: &str = include_str!("../../programs/legs.py");

#[test]
fn a_line_that_stood_before_the_loop_does_not_stay_there_too() {
    if !lacks("python3") {
        let once = [
            ("        nx = x + dx[way]\n", ""),
            ("    made = 0\n", "    made = 0\n    nx = x + dx[way]\n"),
        ];
        let words = undoes(STEPS, &once);
        assert!(words.contains("can do without"), "{words}");
    }
}

#[test]
fn a_stray_statement_goes_and_is_not_made_up_for() {
    if !lacks("python3") {
        let left = "way -= 1\n                if way == -1:\n                    way = 3\n";
        let right = edited(STEPS, &[("way = (way + 3) % 4\n", left)]);
        // `if way == -2` would pass too, since Python counts a negative index from the end.
        let words = undoes(&right, &[("way = 3\n", "way = 3\n                    way -= 1\n")]);
        assert!(words.contains("no rule of the game"), "{words}");
    }
}

#[test]
fn a_stray_statement_goes_and_is_not_moved_out_of_the_way() {
    if !lacks("python3") {
        let stray = "            way = turns[made][0]\n            snake.pop(0)\n";
        let words = undoes(STEPS, &[("            snake.pop(0)\n", stray)]);
        assert!(words.contains("no rule of the game"), "{words}");
    }
}

#[test]
fn a_stray_statement_between_legs_goes_when_the_last_leg_comes() {
    if !lacks("python3") {
        for stray in ["x += 1", "time += 1"] {
            let turn = format!("    {stray}\n    if side ==");
            undoes(LEGS, &[(last_leg(), ""), ("    if side ==", &turn)]);
        }
    }
}

#[test]
fn another_name_does_not_leave_a_test_that_never_holds() {
    if !lacks("python3") {
        let unset =
            "        if turned == True:\n            turns.append((0, 'D'))\n        y = ny\n";
        let flag = "            made += 1\n            turned = True\n";
        undoes(STEPS, &[("            made += 1\n", flag), ("        y = ny\n", unset)]);
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_set_is_not_searched_once_nothing_fills_it() {
    if !lacks("python3") {
        let trail = [
            ("    made = 0\n", "    made = 0\n    seen = set()\n"),
            ("(ny, nx) in snake:", "(ny, nx) in snake or (ny, nx) in seen:"),
            ("        y = ny\n", "        seen.add((ny, nx))\n        y = ny\n"),
        ];
        undoes(STEPS, &trail);
    }
}

#[test]
fn what_was_needless_before_the_fix_stays() {
    if !lacks("python3") {
        let careful = [
            ("    made = 0\n", "    made = 0\n    apple[0][0] = 0\n"),
            ("if (ny, nx) in snake:", "if snake and (ny, nx) in snake:"),
        ];
        undoes(&edited(STEPS, &careful), &[("(way + 3) % 4", "(way + 2) % 4")]);
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn dead_code_goes_from_a_program_that_looks_into_an_empty_queue() {
    if !lacks("g++") {
        let right = edited(include_str!("../../programs/marks.cpp"), &[("!turns.empty() && ", "")]);
        let mark = "    board[1][1] = 2;\n";
        // `board[0][1] = 2` in every second would pass too.
        is_undone(
            "a.cpp",
            &right,
            &[(mark, ""), ("    second++;", &format!("{mark}    second++;"))],
        );
    }
}

/// The right program's loop for the last leg, with the `if` around it.
fn last_leg() -> &'static str {
    &LEGS[LEGS.find("if not over").unwrap()..LEGS.find("print(time)").unwrap()]
}

#[test]
fn a_sum_that_stood_for_the_last_leg_goes_with_all_its_branches() {
    if !lacks("python3") {
        let sum = "if over:\n    pass\nelif way == 0:\n    time += n - x + 1\nelif way == 1:\n    \
            time += n - y + 1\nelif way == 2:\n    time += x\nelse:\n    time += y\n";
        undoes(LEGS, &[(last_leg(), sum)]);
    }
}

#[test]
fn the_test_of_a_loop_that_now_ends_by_itself_goes_whole() {
    if !lacks("python3") {
        let walk = "if not over:\n    while 1 <= y <= n and 1 <= x <= n:\n        time += 1\n        \
            y += dy[way]\n        x += dx[way]\n";
        undoes(LEGS, &[(last_leg(), walk)]);
    }
}

#[test]
fn a_cell_that_was_only_named_does_not_stay_beside_its_mark() {
    if !lacks("python3") {
        undoes(PYTHON, &[("grid[0][0] = BODY", "grid[0][0]")]);
    }
}

#[test]
fn a_return_that_the_new_last_leg_never_gets_to_goes() {
    if !lacks("python3") {
        let (reading, game) = LEGS.split_at(LEGS.find("snake =").unwrap());
        let game = &game[..game.find("if not over").unwrap()];
        let returning = [
            ("over = False\n", ""),
            ("over = True\n            break", "return time"),
            ("    if over:\n        break\n", ""),
        ];
        let sum = "if way % 2 == 0:\n    time += n - x + 1 if way == 0 else x\n\
            else:\n    time += n - y + 1 if way == 1 else y\nreturn time";
        let body = (edited(game, &returning) + sum).replace('\n', "\n    ");
        let (words, mended) =
            told("a.py", &format!("{reading}def play():\n    {body}\nprint(play())\n"));
        let mended = mended.expect(&words);
        assert!(!mended.contains("\n    return") && !mended.contains("way % 2"), "{mended}");
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_turn_that_was_made_up_for_a_late_second_gives_way_to_a_last_leg() {
    if !lacks("g++") {
        let (words, mended) = told("a.cpp", include_str!("../../programs/late_turn.cpp"));
        assert!(!mended.expect(&words).contains("1010") && words.contains("goes straight on"));
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_stride_of_the_snakes_length_is_not_just_held_at_one() {
    if !lacks("python3") {
        let (words, mended) = told("a.py", include_str!("../../programs/long_stride.py"));
        let mended = mended.expect(&words);
        assert!(!mended.contains("length") && mended.contains("x += dx[way]"), "{mended}");
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_test_is_not_taken_off_code_that_never_had_a_say() {
    if !lacks("python3") {
        // Its test has a say only through the stray line.
        let spare =
            "for r in range(n):\n    if r > n:\n        apple[r][1] = 9\nfor _ in range(int(";
        let stray =
            "        if apple[ny][nx] + time > 6:\n            return time\n        y = ny\n";
        undoes(&edited(STEPS, &[("for _ in range(int(", spare)]), &[("        y = ny\n", stray)]);
    }
}

#[test]
fn a_print_that_comes_too_late_gets_no_second_beside_it() {
    if !lacks("python3") {
        let hit = "        print(second)\n        sys.exit()\n";
        let wall = "r >= n or c >= n:\n".to_owned() + hit + "    if ";
        let two_ends =
            [("\nprint(second)", ""), ("        break\n", hit), ("r >= n or c >= n or ", &wall)];
        let early = "BODY:\n        sys.exit()\n        print";
        undoes(&edited(PYTHON, &two_ends), &[("BODY:\n        print", early)]);
    }
}

#[test]
fn a_heading_that_the_next_line_wraps_is_not_wrapped_twice() {
    if !lacks("python3") {
        let left = ("way = (way + 3) % 4", "way -= 1\n                way %= 4");
        undoes(&edited(STEPS, &[left]), &[("way = (way + 1) % 4", "way += 1")]);
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_ring_that_wraps_too_late_is_not_just_made_too_long_to_wrap() {
    if !lacks("python3") {
        let wrap = |index| {
            format!("{index} += 1\n        if {index} >= len(trail):\n            {index} = 0\n")
        };
        let ring = [
            ("* 10000", "* (n * n + 1)"),
            ("tail = upcoming", "head = tail = upcoming"),
            ("tail += 1\n", &wrap("tail")),
            ("trail[second] =", "head = (head + 1) % len(trail)\n    trail[head] ="),
            ("for second in range(1, 10001):", "for second in range(1, 10101):"),
        ];
        let right = edited(include_str!("../../programs/arrays.py"), &ring);
        undoes(&right, &[(">= len(trail)", "> len(trail)")]);
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_turn_that_was_made_up_from_the_size_is_not_tuned_but_gives_way_to_a_last_leg() {
    if !lacks("python3") {
        let listed = "turns = []\nfor _ in range(int(input())):\n    until, side = input().split()\n    \
            turns.append([int(until), side])\nfor until, side in turns:\n    while rounds != until:\n";
        let reading = "for _ in range(int(input())):\n    until, side = input().split()\n    \
            while time < int(until):\n";
        let right = edited(LEGS, &[(reading, listed), ("time = 0", "time = rounds = 0")]).replacen(
            "time += 1\n",
            "time += 1\n        rounds += 1\n",
            1,
        );
        let last_leg =
            &right[right.find("if not over").unwrap()..right.find("print(time)").unwrap()];
        undoes(&right, &[(last_leg, ""), ("for until,", "turns.append([n + 1, 'D'])\nfor until,")]);
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_mark_that_came_too_early_in_the_last_leg_is_moved_though_that_leg_can_do_without() {
    if !lacks("python3") {
        let (reading, game) = PYTHON.split_once("while True:\n").unwrap();
        let second =
            &game[..game.find("    ate =").unwrap()].replace("break", "sys.exit(print(second))");
        let meal = "    body.append((r, c))\n    if grid[r][c] != APPLE:\n        \
            tr, tc = body.popleft()\n        grid[tr][tc] = EMPTY\n";
        let (mark, turn) = ("    grid[r][c] = BODY\n", &game[game.find("    if turns").unwrap()..]);
        let turn = turn.replace("print(second)\n", "");
        let legs =
            format!("{reading}while turns:\n{second}{meal}{mark}{turn}while True:\n{second}");
        let (words, mended) = told("a.py", &format!("{legs}{mark}{meal}"));
        assert_eq!(mended, Some(format!("{legs}{meal}{mark}")), "{words}");
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_grid_that_passes_by_luck_is_cleared_with_the_fix() {
    if !lacks("g++") {
        let local = [
            ("    char side;\n", "    char side;\n    int visits[102][102] = {0}, total = 0;\n"),
            ("(step()) {\n", "(step()) {\n        total += visits[row][column];\n"),
        ];
        let right = edited(include_str!("../../programs/marks.cpp"), &local);
        is_undone("a.cpp", &right, &[(" = {0},", ","), ("    board[1][1] = 2;\n", "")]);
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn the_return_of_main_stays_behind_a_loop_that_now_goes_on() {
    if !lacks("g++") {
        let ending = ("second << \"\\n\";\n", "second << \"\\n\";\n    return 0;\n");
        let slips = [ending, ("(step())", "(step() == 0)"), ("== 'D'", "= 'D'")];
        let (words, mended) =
            told("a.cpp", &edited(include_str!("../../programs/marks.cpp"), &slips));
        assert!(
            mended.is_some_and(|it| it.contains("while (true)") && it.contains("return 0;")),
            "{words}"
        );
    }
}
