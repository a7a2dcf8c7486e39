//! Each step of the game, made wrong in a right program, is put back as it was, and for its own reason.

use super::is_undone;
use crate::{Desk, PYTHON, edited, lacks};

const STEPS: &str = include_str!("../../programs/steps.py");
const LEGS: &str = include_str!("../../programs/legs.py");
const LISTS: &str = include_str!("../../programs/lists.py");
const ARRAYS: &str = include_str!("../../programs/arrays.py");

/// What is told of the fix, and the mended text if there is one.
pub fn told(name: &str, source: &str) -> (String, Option<String>) {
    let (desk, out) = (Desk::new(), format!("mended-{name}"));
    desk.write(name, source);
    let ran = desk.run(&format!("judge {name} --fix {out}"));
    let words = Vec::from_iter(ran.out.split_whitespace()).join(" ");
    (words, std::fs::read_to_string(desk.path(&out)).ok())
}

/// A test for each row: the right program, what is changed in it, and words of the reason.
macro_rules! undone {
    ($($test:ident: $right:ident, $($old:expr => $new:expr),+; $reason:literal;)*) => {$(
        #[test]
        #[ignore = "a sweep, which `.ci/run sweeps` runs"]
        fn $test() {
            if !lacks("python3") {
                let words = undoes($right, &[$(($old, $new)),+]);
                assert!(words.contains($reason), "{words}");
            }
        }
    )*};
}

const BITE: &str = "        if (ny, nx) in snake:\n            return time\n";

undone! {
    a_start_cell_as_two_numbers: PYTHON, "deque([(0, 0)])" => "deque((0, 0))"; "two numbers";
    an_apple_sought_behind_the_head: STEPS, "apple[ny][nx] == 1" => "apple[y][x] == 1", "apple[ny][nx] = 0" => "apple[y][x] = 0"; "had left";
    an_answer_among_other_values: LISTS, "print(clock)" => "print(clock, body, way)"; "hid the answer";
    a_turn_that_is_done_with_too_soon: LISTS, "        made += 1\n" => "", "== clock:\n" => "== clock:\n        made += 1\n"; "this one's side";
    a_wall_for_the_cell_that_was_left: STEPS, "nx >= n" => "x >= n"; "had left";
    a_game_that_is_never_called: STEPS, "\nprint(play())" => ""; "never called";
    a_result_that_is_not_printed: STEPS, "print(play())" => "play()"; "never printed";
    a_missing_import: PYTHON, "from collections import deque\n" => ""; "never brought in";
    a_module_that_a_contest_lacks: PYTHON, "import sys\n" => "import sys\nimport pandas\n"; "`pandas`";
    a_second_solution: STEPS, "print(play())\n" => "print(play())\nn = int(input())\nwhile n:\n    n -= 1\n"; "two solutions";
    a_game_that_is_played_again: STEPS, "print(play())\n" => "print(play())\nwhile True:\n    n += 9\n    print(n)\n    break\n"; "two solutions";
    a_comparison_for_a_mark: PYTHON, "grid[r][c] = BODY" => "grid[r][c] == BODY"; "`==`";
    a_fence: STEPS, "\"\"\"A next" => "```python\n\"\"\"A next", "print(play())\n" => "print(play())\n```\n"; "fence";
    a_start_downwards: STEPS, "    way = 0" => "    way = 1"; "heading right";
    a_start_cell_of_another_form: STEPS, "[(0, 0)]" => "[[0, 0]]"; "a tuple never equals a list";
    a_mark_on_the_wrong_cell: PYTHON, "grid[0][0]" => "grid[1][1]"; "start cell";
    swapped_apples: STEPS, "[a - 1][b - 1]" => "[b - 1][a - 1]"; "row and column were swapped";
    an_apple_that_is_shifted_on_one_axis: STEPS, "[a - 1][b - 1]" => "[a - 1][b]"; "one cell off";
    a_turn_that_adds_nothing: LEGS, "(way + 1) % 4" => "(way) % 4"; "should be `(way + 1)`";
    a_sample_in_the_source: PYTHON, "\nn = int" => "\nsys.stdin = __import__('io').StringIO('5\\n0\\n1\\n9 D')\nn = int"; "A sample in the source";
    a_table_out_of_order: STEPS, "[0, 1, 0, -1]" => "[0, 0, -1, 1]", "[1, 0, -1, 0]" => "[1, -1, 0, 0]"; "table of directions";
    a_head_that_is_not_kept: STEPS, "        y = ny\n        x = nx\n" => ""; "never kept";
    one_table_for_both_axes: STEPS, "x + dx[way]" => "x + dy[way]"; "same table";
    a_wall_at_the_count_of_turns: STEPS, "ny < 0" => "ny < count"; "no wall";
    turns_counted_up_to_one: STEPS, "made < count" => "made < 1"; "the digit 1";
    a_heading_that_wraps_one_way_only: STEPS, "(way + 3) % 4" => "way - 1"; "ran past the four directions";
    a_turn_that_mirrors: STEPS, "(way + 3) % 4" => "3 - way"; "should be `(way + 3) % 4`";
    a_turn_that_drops_the_sign: STEPS, "(way + 3) % 4" => "abs(way - 1) % 4"; "should be `(way + 3) % 4`";
    a_missing_wall: STEPS, "ny < 0 or " => ""; "all four walls";
    a_tail_that_leaves_first: STEPS, BITE => "", "        snake.append" => &format!("{BITE}        snake.append"); "The tail left before the head was tested";
    an_apple_that_kills: PYTHON, "grid[r][c] == BODY" => "grid[r][c]"; "taken for the body";
    the_head_taken_for_the_tail: PYTHON, "body.popleft()" => "body.pop()"; "not the tail";
    a_tail_that_stays_on_the_grid: PYTHON, "        grid[tr][tc] = EMPTY\n" => ""; "stayed marked";
    a_guard_after_its_use: STEPS, "made < count and turns[made][0] == time" => "turns[made][0] == time and made < count"; "asked first";
    a_guard_that_guards_nothing: STEPS, "made < count and" => "made < count or"; "asked first";
    a_board_with_a_column_too_few: LEGS, "[0] * (n + 1)" => "[0] * (n)"; "as many columns as rows";
    a_transposed_cell: PYTHON, "grid[r][c] == BODY" => "grid[c][r] == BODY"; "should be `grid[r][c]`";
    a_turn_that_is_never_left: STEPS, "            made += 1\n" => ""; "moved on to the next";
    a_heading_that_is_dropped: STEPS, "way = (way + 3)" => "(way + 3)"; "not kept";
    a_bound_on_the_time: STEPS, "while True:" => "while time < n * n:"; "Only a hit ends the game";
    no_last_leg: LEGS, &LEGS[LEGS.find("if not over").unwrap()..LEGS.find("print(time)").unwrap()] => ""; "After the last turn";
    a_program_that_is_all_comment: STEPS, "def play" => "\'\'\'def play", "print(play())\n" => "print(play())\n\'\'\'"; "whole program is a comment";
    a_file_that_is_not_there: STEPS, "n = int" => "open('in/3190')\nn = int"; "no such file";
    a_heading_that_never_wraps: STEPS, "(way + 1) % 4" => "way + 1", "(way + 3) % 4" => "way - 1"; "(direction-not-wrapped)";
    a_last_leg_whose_tail_stays: LEGS, "        else:\n            snake.pop(0)\n        y = ny\n        x = nx\nprint" => "        y = ny\n        x = nx\nprint"; "other rules";
    a_pair_without_its_brackets: STEPS, "append((int(second), side))" => "append(int(second), side)"; "should be";
    a_list_taken_for_a_deque: STEPS, "snake.pop(0)" => "snake.popleft()"; "should be";
    a_shortcut_goes_and_is_not_made_dead: STEPS, "    y, x = 0, 0\n" => "    if turns[0][1] == 'L':\n        return turns[0][0]\n    y, x = 0, 0\n"; "no rule of the game";
    two_names_that_mean_nothing: STEPS, "apple[a - 1]" => "turns[a - 1]", "turns[made][0]" => "turn[made][0]"; "(name-not-defined)";
    a_turn_that_is_left_in_one_branch: STEPS, "            made += 1" => "                made += 1"; "indented to another block";
    a_wall_that_faces_inwards: STEPS, "ny >= n or" => "ny <= n or"; "(wall-test-wrong)";
    turns_sorted_backwards: STEPS, "print(play())" => "turns.sort(reverse=True)\nprint(play())"; "sorting put them out";
    a_letter_as_a_number: STEPS, "second, side = input().split()" => "second, side = map(int, input().split())"; "cannot be made a number";
    a_way_out_that_is_no_hit: STEPS, "        y = ny\n" => "        if len(snake) > n:\n            return time\n        y = ny\n"; "no rule of the game";
    a_mark_that_hides_the_apple: PYTHON, "    ate = grid[r][c] == APPLE\n    grid[r][c] = BODY\n    body" => "    grid[r][c] = BODY\n    ate = grid[r][c] == APPLE\n    body"; "saw only that mark";
    a_next_cell_without_its_column: STEPS, "        nx = x + dx[way]\n" => ""; "The row and the column each need one";
    a_next_row_that_is_set_twice: STEPS, "nx = x +" => "ny = x +"; "should be `nx = x + dx[way]`";
    a_turn_that_takes_a_second: STEPS, "made += 1\n" => "made += 1\n            time += 1\n"; "counted another";
    two_hits_that_count_twice: STEPS, ">= n:\n" => ">= n:\n            time += 1\n", "in snake:\n" => "in snake:\n            time += 1\n"; "counted another";
    a_stray_condition: PYTHON, "    if not ate:" => "    if len(body) > 5:\n        body.popleft()\n    if not ate:"; "no rule of the game";
}

#[test]
fn a_guard_is_for_the_turn_that_is_looked_at_and_not_for_the_one_before() {
    if !lacks("python3") {
        let next = "            if made + 1 < count:\n                made += 1\n                due = turns[made][0]\n";
        let keeps_next = [
            ("    made = 0\n", "    made = 0\n    due = turns[0][0]\n"),
            ("made < count and turns[made][0] == time", "due == time"),
            ("            made += 1\n", next),
        ];
        let words = undoes(&edited(STEPS, &keeps_next), &[("made + 1 <", "made <")]);
        assert!(words.contains("asked first"), "{words}");
    }
}

#[test]
fn a_branch_gets_the_line_that_its_twin_has() {
    if !lacks("python3") {
        let in_both = [
            ("            made += 1\n", ""),
            ("way = (way + 1)", "made += 1\n                way = (way + 1)"),
            ("way = (way + 3)", "made += 1\n                way = (way + 3)"),
        ];
        let lost = [("made += 1\n                way = (way + 3)", "way = (way + 3)")];
        let words = undoes(&edited(STEPS, &in_both), &lost);
        assert!(words.contains("another branch has it"), "{words}");
    }
}

#[test]
fn a_meal_that_marks_the_cell_that_the_tail_left_gets_the_heads() {
    if !lacks("python3") {
        let meal =
            &PYTHON[PYTHON.find("    ate =").unwrap()..PYTHON.find("        tr, tc").unwrap()];
        let grows = "        grid[r][c] = BODY\n        body.append((r, c))\n";
        let branches = format!("    if grid[r][c] == APPLE:\n{grows}    else:\n{grows}");
        let right = edited(PYTHON, &[(meal, &branches), ("r = c = way", "tr = tc = r = c = way")]);
        let words =
            undoes(&right, &[("APPLE:\n        grid[r][c]", "APPLE:\n        grid[tr][tc]")]);
        assert!(words.contains("did not become body"), "{words}");
    }
}

#[test]
fn a_heading_that_is_only_turned_gets_a_start() {
    if !lacks("python3") {
        let right =
            edited(STEPS, &[("    way = 0\n", ""), ("    while", "    way = 0\n    while")]);
        assert!(undoes(&right, &[("    way = 0\n", "")]).contains("`way` was used before"));
    }
}

#[test]
fn a_test_that_stands_twice_becomes_that_of_the_other_axis() {
    if !lacks("python3") {
        let walls =
            ("ny < 0 or nx < 0 or ny >= n or nx >= n", "(not 0 <= ny < n) or (not 0 <= nx < n)");
        undoes(&edited(STEPS, &[walls]), &[("0 <= nx", "0 <= ny")]);
    }
}

#[test]
fn a_slip_that_misleads_the_roles_is_still_reached() {
    if !lacks("python3") {
        is_undone("a.py", PYTHON, &[("[1, 0, -1, 0]", "[2, 0, -1, 0]")]);
    }
}

#[test]
fn a_head_with_one_name_is_sought_in_the_body_by_that_name() {
    if !lacks("python3") {
        let right =
            edited(include_str!("../../../src/package/snake.py"), &[("in covered", "in body")]);
        is_undone("a.py", &right, &[(" or head in body", "")]);
    }
}

#[test]
fn a_count_of_test_cases_goes_with_its_loop() {
    if !lacks("python3") {
        let right = edited(STEPS, &[("turns = []", "# A note that must stay.\nturns = []")]);
        let (start, game) = right.split_at(right.find("n = int").unwrap());
        let game =
            game.replace("print(play())", "print('#', case, play())").replace('\n', "\n    ");
        let (words, mended) = told(
            "a.py",
            &format!("{start}for case in range(int(input())):\n    {}\n", game.trim_end()),
        );
        assert_eq!(mended.as_deref(), Some(&*right), "{words}");
        assert!(words.contains("(reads-a-test-count)"), "{words}");
    }
}

#[test]
fn a_countdown_that_stays_at_zero_goes_on() {
    if lacks("python3") {
        return;
    }
    let due = "    if wait == 0:\n        way = (way + (1 if side == 'D' else 3)) % 4\n        if turns:\n            \
        x, side = turns.popleft()\n            wait = x - second\n        else:\n            wait = -1\n        continue\n    wait -= 1\n";
    let old_turn =
        &PYTHON[PYTHON.find("    if turns and").unwrap()..PYTHON.find("print(").unwrap()];
    let start = format!("wait, side = turns.popleft()\nwhile True:\n{due}");
    let right = edited(PYTHON, &[(old_turn, ""), ("while True:\n", &start)]);
    let stuck = edited(&right, &[("        else:\n            wait = -1\n", "")]);
    assert_eq!(told("a.py", &stuck).1, Some(edited(&stuck, &[("        continue\n", "")])));
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn an_array_grows_to_a_size_that_the_limits_explain() {
    if !lacks("python3") {
        let (words, mended) = told("a.py", &edited(ARRAYS, &[("] * 10000", "] * 5000")]));
        assert_eq!(mended, Some(edited(ARRAYS, &[("] * 10000", "] * 10101")])));
        assert!(words.contains("from 0 to 10,000, when the last turn may come"), "{words}");
    }
}

#[test]
fn a_tail_that_cannot_work_gets_a_queue_and_the_game_that_shows_why() {
    if lacks("python3") {
        return;
    }
    let remembered = [
        ("body = deque([(0, 0)])", "tr = tc = 0"),
        ("    body.append((r, c))\n", ""),
        (
            "tr, tc = body.popleft()\n        grid[tr][tc] = EMPTY",
            "grid[tr][tc] = EMPTY\n        tr, tc = r, c",
        ),
    ];
    let (words, mended) = told("a.py", &edited(PYTHON, &remembered));
    let mended = mended.expect(&words);
    assert!(mended.contains("trail.popleft()") && !mended.contains("tc"), "{mended}");
    assert!(words.contains("cannot tell which cell is the tail: in the game `"), "{words}");
}

#[test]
fn a_part_that_can_be_mended_is_shown_as_a_step_and_is_no_fix() {
    if lacks("python3") {
        return;
    }
    // The apples are read, and kept nowhere.
    let faults = [("    apple[a - 1][b - 1] = 1\n", ""), ("ny >= n", "ny > n + 1")];
    let (words, mended) = told("a.py", &edited(STEPS, &faults));
    assert!(words.contains("A first step") && words.contains("these rules hold"), "{words}");
    assert_eq!(mended, None);
}

#[test]
fn a_missing_line_has_a_place_and_its_neighbour_is_not_quoted() {
    if !lacks("python3") {
        let desk = Desk::new();
        desk.write("a.py", edited(PYTHON, &[("grid[0][0] = BODY\n", "")]));
        let ran = desk.run("judge a.py --reveal line");
        assert!(ran.out.contains("missing after line 18") && !ran.out.contains("18 |"));
    }
}

/// The right C++ program, with its clock in a global of this name.
fn with_global(name: &str) -> String {
    let right = include_str!("../../programs/right.cpp").replace(", second = 0", "");
    let text = right.replace("int main", &format!("int {name};\nint main"));
    ["++", "count(", "[", "<< "].iter().fold(text, |text, before| {
        text.replace(&format!("{before}second"), &format!("{before}{name}"))
    })
}

#[test]
fn a_global_with_a_name_of_the_librarys_is_renamed() {
    if !lacks("g++") {
        let (right, wrong) = (with_global("my_time"), with_global("time"));
        is_undone("a.cpp", &right, &[(&right, &wrong)]);
    }
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn a_first_step_keeps_the_edit_that_makes_it_compile() {
    if !lacks("g++") {
        let faults = [(") > n", ") >= n"), ("!apples.erase(head)", "body.size() > 3")];
        let (words, _) = told("a.cpp", &edited(&with_global("time"), &faults));
        assert!(words.contains("A first step") && words.contains("+int my_time;"), "{words}");
    }
}

#[test]
fn a_huge_comment_and_a_long_sum_do_not_keep_a_slip_from_its_fix() {
    if !lacks("python3") {
        let right =
            format!("# {}\nspare = {}1\n{PYTHON}", "뱀".repeat(400_000), "1 + ".repeat(600));
        is_undone("a.py", &right, &[("r >= n", "r > n")]);
    }
}

#[test]
fn with_no_confinement_only_a_program_of_harmless_names_is_edited() {
    if lacks("python3") {
        return;
    }
    let wrong = edited(PYTHON, &[("r >= n", "r > n")]);
    for (opening, words) in [("", "A fix that was checked"), ("import shutil\n", "uses `shutil`")] {
        let desk = Desk::new();
        desk.write("a.py", format!("{opening}{wrong}"));
        let ran =
            crate::finish(desk.command(&["judge", "a.py"]).env("BAEM_TEST_UNCONFINED", "1"), "");
        assert!(ran.out.replace('\n', " ").contains(words), "{}", ran.out);
    }
}

#[test]
fn input_that_is_split_at_windows_line_ends_is_split_at_any() {
    if !lacks("node") {
        is_undone("a.js", include_str!("../../programs/right.js"), &[(r"\n", r"\r\n")]);
    }
}

#[test]
fn a_game_that_main_never_calls_is_called_once_the_input_is_read() {
    if lacks("gcc") {
        return;
    }
    let right = include_str!("../../programs/right.c");
    let (start, game) = (right.find("int main").unwrap(), right.find("    int down").unwrap());
    let (globals, reading, game) = (&right[..start], &right[start..game], &right[game..]);
    let game = edited(game, &[("    return 0;\n", "")]);
    let source = format!("{globals}void play(int n) {{\n    int row, column;\n{game}{reading}}}\n");
    let (words, mended) = told("a.c", &source);
    assert!(mended.is_some_and(|it| it.ends_with("    play(n);\n\n}\n")), "{words}");
}

/// Undoes `slips` in Python, and gives what was told.
#[track_caller]
pub fn undoes(right: &str, slips: &[(&str, &str)]) -> String {
    let (words, mended) = told("a.py", &edited(right, slips));
    assert_eq!(mended.as_deref(), Some(right), "{words}");
    words
}

#[test]
fn a_fix_names_what_nothing_else_could() {
    if !lacks("python3") {
        let words = undoes(PYTHON, &[("body.popleft()", "body.pop()")]);
        assert!(words.contains("(wrong-cell-leaves)") && !words.contains("cannot name"), "{words}");
    }
}

#[test]
fn an_apple_leaves_the_list_that_a_loop_searches() {
    if !lacks("python3") {
        let search = "def eats(y, x):\n    for at in range(len(apples)):\n        \
            if apples[at][0] == y and apples[at][1] == x:\n            apples.pop(at)\n            \
            return True\n    return False\n\n\ndy = ";
        let listed = [
            (
                "if apple[ny][nx] == 1:\n            apple[ny][nx] = 0\n        else:",
                "if not eats(ny, nx):",
            ),
            ("apple = [[0] * n for _ in range(n)]", "apples = []"),
            ("apple[a - 1][b - 1] = 1", "apples.append([a - 1, b - 1])"),
            ("dy = ", search),
        ];
        undoes(&edited(STEPS, &listed), &[("            apples.pop(at)\n", "")]);
    }
}

#[test]
fn a_wall_may_be_tested_for_equality() {
    if !lacks("python3") {
        let walls = (
            "ny < 0 or nx < 0 or ny >= n or nx >= n",
            "ny == -1 or nx == -1 or ny == n or nx == n",
        );
        undoes(&edited(STEPS, &[walls]), &[("ny == n or nx == n", "ny == n - 1 or nx == n - 1")]);
    }
}

#[test]
fn a_print_that_takes_the_tail_off_loses_only_its_printing() {
    if !lacks("python3") {
        let prints = [("snake.pop(0)", "print(snake.pop(0), 'x' * 9000)"), ("ny >= n", "ny > n")];
        let (words, mended) = told("a.py", &edited(STEPS, &prints));
        assert!(mended.is_some_and(|it| it.contains("snake.pop(0)")), "{words}");
        assert!(!words.contains("it never did"), "{words}");
    }
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn a_constructor_keeps_what_it_is_given_and_an_empty_branch_is_filled() {
    if !lacks("javac") {
        let slips = [
            ("            this.column = column;\n", ""),
            ("                board[row][column] = false;\n", ""),
        ];
        is_undone("Cells.java", include_str!("../../programs/Cells.java"), &slips);
    }
}

#[test]
fn a_list_that_starts_empty_gets_the_start_cell_and_no_word_of_the_heading() {
    if !lacks("python3") {
        let takes_first = [
            ("    body.append((row, column))\n", ""),
            ("    if made <", "    body.append((row, column))\n    if made <"),
            ("[(1, 1)]", "[]\nbody.append((1, 1))"),
        ];
        let words = undoes(&edited(LISTS, &takes_first), &[("\nbody.append((1, 1))", "")]);
        assert!(words.contains("(start-cell-not-body)") && !words.contains("wrong-way"), "{words}");
    }
}

#[test]
fn a_grid_that_is_tested_gets_its_marks_and_no_second_test() {
    if !lacks("python3") {
        let (words, mended) = told("a.py", &edited(PYTHON, &[("    grid[r][c] = BODY\n", "")]));
        let mended = mended.expect(&words);
        assert!(mended.contains("grid[r][c] = BODY") && !mended.contains(" in body"), "{mended}");
    }
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn a_look_past_the_last_turn_gets_a_guard_and_no_longer_list() {
    if !lacks("g++") {
        let listed = [
            ("#include <set>", "#include <set>\n#include <vector>"),
            ("    map<int, char> turns;\n", ""),
            (
                "    for (int x; count-- && cin >> x;) cin >> turns[x];",
                "    vector<pair<int, char>> turns(count);\n    for (auto& turn : turns) cin >> turn.first >> turn.second;\n    int made = 0;",
            ),
            ("turns.count(second)", "made < count && turns[made].first == second"),
            ("turns[second]", "turns[made++].second"),
        ];
        let right = edited(include_str!("../../programs/right.cpp"), &listed);
        // A second fault, since the stray look alone may do no harm.
        is_undone("a.cpp", &right, &[("made < count && ", ""), ("body{{1, 1}}", "body{{0, 0}}")]);
    }
}

#[test]
fn an_else_goes_back_to_its_own_if() {
    if !lacks("python3") {
        let start = STEPS.find("        if ny < 0").unwrap();
        let old = &STEPS[start..STEPS.find("        snake.append").unwrap()];
        let nested = "        if 0 <= ny < n and 0 <= nx < n and (ny, nx) not in snake:\n            \
            eats = apple[ny][nx]\n            apple[ny][nx] = 0\n            if not eats:\n                \
            snake.pop(0)\n        else:\n            return time\n";
        let deep =
            ("        else:\n            return", "            else:\n                return");
        undoes(&edited(STEPS, &[(old, nested)]), &[deep]);
    }
}

#[test]
fn a_move_that_was_copied_is_mended_and_the_fix_refutes_the_other_names() {
    if !lacks("python3") {
        let words = undoes(ARRAYS, &[("x += 1", "y += 1")]);
        assert!(words.contains("should be `x += 1`") && !words.contains("swapped"), "{words}");
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_recursion_gets_a_limit_that_allows_the_longest_game() {
    if lacks("python3") {
        return;
    }
    let (opening, _) = STEPS.split_once("    while True:").unwrap();
    let edits = [
        (opening, "def play(y, x, way, time, made, snake):\n"),
        ("while True:", "if snake:"),
        (
            "        y = ny\n        x = nx\n",
            "        return play(ny, nx, way, time, made, snake)\n",
        ),
        ("play())", "play(0, 0, 0, 0, 0, [(0, 0)]))"),
    ];
    for limit in ["", "import sys\nsys.setrecursionlimit(10000)\n"] {
        let (words, mended) = told("a.py", &(limit.to_owned() + &edited(STEPS, &edits)));
        assert!(
            words.contains("(recursion-too-deep)") && words.contains("can last 10,000 seconds"),
            "{words}"
        );
        assert!(mended.unwrap().starts_with("import sys\nsys.setrecursionlimit(11000)\ndef play"));
    }
}

#[test]
fn a_first_heading_is_mended_where_the_directions_are_a_dictionary() {
    if !lacks("python3") {
        let table = (
            "[(0, 1), (1, 0), (0, -1), (-1, 0)]",
            "{0: (0, 1), 1: (1, 0), 2: (0, -1), 3: (-1, 0)}",
        );
        let right = edited(LISTS, &[table, ("made = way = 0", "made = 0\nway = 0")]);
        assert!(undoes(&right, &[("way = 0", "way = 1")]).contains("heading right"));
    }
}

#[test]
fn an_else_goes_with_the_last_of_its_statements() {
    if !lacks("python3") {
        undoes(PYTHON, &[("    if turns and", "    else:\n        second += 1\n    if turns and")]);
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_turn_that_stood_in_for_the_last_leg_goes_when_that_is_written() {
    if !lacks("python3") {
        let (legs, _) = LEGS.split_once("if not over:").unwrap();
        let made_up = "turns = [input().split() for _ in range(int(input()))] + [[101, 'D']]\n\
            for until, side in turns:\n";
        let read = "for _ in range(int(input())):\n    until, side = input().split()\n";
        let (words, mended) = told("a.py", &(edited(legs, &[(read, made_up)]) + "print(time)\n"));
        assert!(!mended.expect(&words).contains("101"), "{words}");
    }
}

#[test]
fn a_heading_that_wraps_by_hand_is_mended_in_its_own_test() {
    if !lacks("python3") {
        let by_hand = "        way += 1\n        if way >= 4:\n            way = 0\n    else:\n        \
            way -= 1\n        if way < 0:\n            way = 3\n";
        let remainders = "        way = (way + 1) % 4\n    else:\n        way = (way + 3) % 4\n";
        undoes(&edited(LEGS, &[(remainders, by_hand)]), &[("way >= 4", "way > 4")]);
    }
}

#[test]
fn one_edit_is_taken_for_several_that_lead_up_to_it() {
    if !lacks("python3") {
        let turn = "turns.popleft()[1] == \"D\" else 3)) % 4\n";
        let apart = "turns[0][1] == \"D\" else 3)) % 4\n        turns.popleft()\n";
        let right = edited(PYTHON, &[(turn, apart)]);
        undoes(&right, &[("        turns.popleft()", "    turns.popleft()")]);
    }
}

#[test]
fn a_test_of_the_body_that_ends_nothing_gets_no_second_beside_it() {
    if !lacks("python3") {
        let (bite, end) = ("in body:\n        break\n", "in body:\n        print(clock)\n");
        let (words, mended) = told("a.py", &edited(LISTS, &[(bite, end)]));
        assert_eq!(mended.expect(&words).matches("in body").count(), 1, "{words}");
    }
}

#[test]
fn a_test_that_is_there_in_other_words_gets_no_second_beside_it() {
    if lacks("python3") {
        return;
    }
    let walls =
        ("r < 0 or c < 0 or r >= n or c >= n", "not (0 <= r < len(grid) and 0 <= c < len(grid))");
    undoes(&edited(PYTHON, &[walls]), &[("c < len", "c <= len")]);
    undoes(
        &edited(PYTHON, &[("if turns and", "if len(turns) > 0 and")]),
        &[("> 0 and", ">= 0 and")],
    );
}

#[test]
fn a_mark_that_only_a_function_looks_for_is_made() {
    if !lacks("python3") {
        let function = "def is_free(r, c):\n    return 0 <= r < n and 0 <= c < n and grid[r][c] != 2\nwhile True:";
        let test = "r < 0 or c < 0 or r >= n or c >= n or grid[r][c] == BODY";
        let slip = ("    grid[r][c] = BODY\n", "");
        let source =
            edited(PYTHON, &[("while True:", function), (test, "not is_free(r, c)"), slip]);
        let (words, mended) = told("a.py", &source);
        assert!(mended.expect(&words).contains("    grid[r][c] = 2\n"), "{words}");
    }
}

#[test]
fn a_missing_tick_goes_between_the_turn_and_the_move() {
    if !lacks("python3") {
        let turn =
            &STEPS[STEPS.find("        if made <").unwrap()..STEPS.find("        y = ny").unwrap()];
        let tick = "        time += 1\n";
        let right = edited(STEPS, &[(turn, ""), (tick, &format!("{turn}{tick}"))]);
        let words = undoes(&right, &[(tick, "")]);
        assert!(words.contains("never counted") && !words.contains("wrong moment"), "{words}");
    }
}

#[test]
fn a_dictionary_of_directions_is_put_in_turning_order() {
    if !lacks("python3") {
        let table = [
            ("dy = [0, 1, 0, -1]\n", ""),
            ("dx = [1, 0, -1, 0]", "ways = {0: (0, 1), 1: (1, 0), 2: (0, -1), 3: (-1, 0)}"),
            ("dy[way]", "ways[way][0]"),
            ("dx[way]", "ways[way][1]"),
        ];
        let words =
            undoes(&edited(STEPS, &table), &[("(0, -1), 3: (-1, 0)", "(-1, 0), 3: (0, -1)")]);
        assert!(words.contains("turning order"), "{words}");
    }
}
