//! A name is of the learner's own fault, and not of one that only looks like it.

use serde_json::{Value, json};

use super::fix;
use crate::{Desk, PYTHON, edited, lacks};

const STEPS: &str = include_str!("../../programs/steps.py");
const LISTS: &str = include_str!("../../programs/lists.py");
const LEGS: &str = include_str!("../../programs/legs.py");

/// Its names once a fix has been sought, and whether one was found.
fn named(source: &str) -> (Value, bool) {
    let (summary, mended) = fix("a.py", source, &[]);
    (summary["mistakes"].clone(), mended.is_some())
}

#[test]
fn a_head_that_is_held_back_from_the_wall_has_made_no_wrong_turn() {
    if !lacks("python3") {
        let first_leg = "first = True\nfor _ in range(int(input())):\n    until";
        let source = edited(
            LEGS,
            &[
                ("for _ in range(int(input())):\n    until", first_leg),
                (
                    "    while time < int(until):\n",
                    "    while time < int(until):\n        if first and x == n:\n            break\n",
                ),
                (
                    "    if over:\n        break\n",
                    "    if over:\n        break\n    first = False\n",
                ),
            ],
        );
        let (names, _) = named(&source);
        assert!(!names.to_string().contains("turn-goes-wrong"), "{names}");
    }
}

#[test]
fn a_wall_that_ends_the_game_in_silence_is_not_too_near() {
    if !lacks("python3") {
        let below = "    if way == 1 and row + 1 > n:\n        raise SystemExit\n    clock += 1\n";
        let (names, _) = named(&edited(LISTS, &[("    clock += 1\n", below)]));
        assert!(!names.to_string().contains("wall-too-near"), "{names}");
    }
}

#[test]
fn the_turn_is_not_blamed_for_where_baem_put_the_missing_tick() {
    if !lacks("python3") {
        let turn =
            &STEPS[STEPS.find("        if made <").unwrap()..STEPS.find("        y = ny").unwrap()];
        let (names, is_mended) =
            named(&edited(STEPS, &[(turn, ""), ("        time += 1\n", turn)]));
        assert_eq!((names, is_mended), (json!([]), true));
    }
}

#[test]
fn a_turn_that_is_right_in_some_headings_has_not_its_sides_swapped() {
    if !lacks("python3") {
        let tables =
            [("(way + 1) % 4", "[3, 2, 3, 0][way]"), ("(way + 3) % 4", "[1, 0, 1, 2][way]")];
        let (names, _) = named(&edited(STEPS, &tables));
        assert!(!names.to_string().contains("left-right-swapped"), "{names}");
    }
}

#[test]
fn a_last_leg_in_variables_of_its_own_does_not_hide_the_head() {
    if !lacks("python3") {
        let (legs, _) = LEGS.split_once("if not over:").unwrap();
        let last = "if not over:
    row, column = y, x
    while True:
        time += 1
        row += dy[way]
        column += dx[way]
        if not (0 < row <= n and 0 < column <= n) or (row, column) in snake:
            break
print(time)
";
        assert_eq!(named(&format!("{legs}{last}")), (json!(["last-leg-differs"]), true));
    }
}

#[test]
fn a_snake_that_turns_to_both_sides_is_not_told_that_its_turns_are_wrong() {
    if lacks("python3") {
        return;
    }
    let stands_still = ("        ny = y + dy[way]\n", "        ny = y + min(dy[way], 0)\n");
    for slip in
        [("(ny, nx) in snake", "(y, nx) in snake and way"), ("y = ny", "y = y"), stands_still]
    {
        let summary = Desk::new().judge("a.py", edited(STEPS, &[slip]), &[]);
        assert!(!summary["mistakes"].to_string().contains("turn"), "{slip:?}: {summary}");
    }
}

#[test]
fn the_body_half_of_a_test_that_ends_the_game_too_soon_is_no_wall() {
    if !lacks("python3") {
        let source = edited(PYTHON, &[("grid[r][c] == BODY", "grid[r - DOWN[way]][c] == BODY")]);
        let summary = Desk::new().judge("a.py", source, &[]);
        assert!(!summary["mistakes"].to_string().contains("wall"), "{summary}");
    }
}

#[test]
fn a_list_that_loses_its_only_cell_to_the_first_meal_had_the_start_cell() {
    if !lacks("python3") {
        let meal = "        apples.remove((row, column))\n";
        let loses = format!("{meal}        if len(body) == 2:\n            body[0] = body[1]\n");
        let summary = Desk::new().judge("a.py", edited(LISTS, &[(meal, &loses)]), &[]);
        assert_eq!(summary["mistakes"], json!(["body-not-kept-up"]));
    }
}

#[test]
fn a_set_that_lacks_the_start_cell_gets_it_and_no_second_test() {
    if !lacks("python3") {
        let with_set = [
            ("    while True:", "    taken = set()\n    while True:"),
            (":\n            return time\n        if (ny, nx) in snake:", " or (ny, nx) in taken:"),
            ("snake.pop(0)", "taken.discard(snake.pop(0))"),
            ("        snake.append", "        taken.add((ny, nx))\n        snake.append"),
        ];
        let (summary, mended) = fix("a.py", edited(STEPS, &with_set), &[]);
        let mended = String::from_utf8(mended.unwrap_or_default()).unwrap();
        assert!(mended.contains("taken.add((0, 0))") && !mended.contains("in snake"), "{summary}");
    }
}

#[test]
fn a_cell_with_one_index_twice_is_put_right_and_gets_no_second_test() {
    if !lacks("python3") {
        let (summary, mended) =
            fix("a.py", edited(PYTHON, &[("grid[r][c] = BODY", "grid[c][c] = BODY")]), &[]);
        assert_eq!(mended, Some(PYTHON.into()), "{summary}");
        assert!(!summary["mistakes"].to_string().contains("no-body-collision"), "{summary}");
    }
}

#[test]
fn a_turn_that_is_seen_to_take_no_step_is_not_said_to_move_the_snake() {
    if !lacks("python3") {
        let slip = ("    grid[r][c] = BODY", "    grid[c][c] = BODY");
        let summary = Desk::new().judge("a.py", edited(PYTHON, &[slip]), &[]);
        assert_eq!(summary["verdict"], "wrong-answer");
        assert_eq!(summary["mistakes"], json!([]));
    }
}

#[test]
fn a_turn_before_its_leg_is_no_fault_of_the_apples() {
    if !lacks("python3") {
        let turn = "    if side == \"D\":\n        way = (way + 1) % 4\n    else:\n        way = (way + 3) % 4\n";
        let leg = "    while time < int(until):\n";
        let source = edited(LEGS, &[(turn, ""), (leg, &format!("{turn}{leg}"))]);
        let summary = Desk::new().judge("a.py", source, &[]);
        assert_eq!(summary["mistakes"], json!(["turn-goes-wrong"]));
    }
}

#[test]
fn a_head_that_is_not_added_in_a_plain_second_is_no_fault_of_a_meal() {
    if !lacks("python3") {
        let growth = "        snake.append((ny, nx))\n";
        let meal = format!("apple[ny][nx] = 0\n    {growth}");
        let source = edited(STEPS, &[(growth, ""), ("apple[ny][nx] = 0\n", &meal)]);
        assert_eq!(named(&source), (json!(["body-not-kept-up"]), true));
    }
}

#[test]
fn apples_that_are_found_a_second_late_are_not_swapped() {
    if lacks("python3") {
        return;
    }
    let edits = [
        ("        y = ny\n        x = nx\n", ""),
        ("time += 1\n", "time += 1\n        x, y = snake[-1]\n"),
    ];
    let column_first = edited(STEPS, &edits)
        .replace("(ny, nx)", "(nx, ny)")
        .replace("apple[ny][nx]", "apple[y][x]");
    let (summary, mended) = fix("a.py", column_first, &[]);
    let mended = String::from_utf8(mended.unwrap()).unwrap();
    assert!(mended.contains("apple[a - 1][b - 1]") && mended.contains("apple[ny][nx]"), "{mended}");
    assert_eq!(summary["mistakes"], json!(["body-not-kept-up"]));
}

#[test]
fn a_program_of_another_puzzle_is_not_said_never_to_turn() {
    if !lacks("python3") {
        let source = "reach = int(input())\nfor _ in range(int(input())):\n    \
            second, side = input().split()\n    assert side == 'L'\nprint(reach + 1)\n";
        let summary = Desk::new().judge("a.py", source, &[]);
        assert_eq!(
            (&summary["verdict"], &summary["mistakes"]),
            (&json!("wrong-answer"), &json!([]))
        );
    }
}

#[test]
fn four_first_values_are_no_table_of_directions() {
    if lacks("python3") {
        return;
    }
    let edits = [
        ("    y, x = 0, 0\n    way = 0\n    time = 0\n", "    y, x, way, time = 0, 0, 0, 0\n"),
        ("(way + 3) % 4", "(way + 1) % 4"),
    ];
    let summary = Desk::new().judge("a.py", edited(STEPS, &edits), &[]);
    assert_eq!(summary["mistakes"], json!(["turns-always-one-way"]));
}
