//! Faults that only one design, or one language, can have.

use super::is_undone;
use super::steps::{told, undoes};
use crate::{Desk, PYTHON, edited, lacks};

const STEPS: &str = include_str!("../../programs/steps.py");
const LISTS: &str = include_str!("../../programs/lists.py");
const CPP: &str = include_str!("../../programs/right.cpp");
const JAVA: &str = include_str!("../../programs/Main.java");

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
fn a_head_that_cannot_leave_its_row_is_not_said_to_turn_one_way() {
    if !lacks("python3") {
        let source = edited(STEPS, &[("ny = y + dy[way]", "ny = y")]);
        let summary = Desk::new().judge("a.py", source, &["--reveal", "mistake"]);
        assert!(!summary["mistakes"].to_string().contains("one-way"), "{summary}");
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
fn all_of_the_input_is_not_a_line() {
    if !lacks("python3") {
        let right = edited(STEPS, &[("dy = [", "import sys\ninput = sys.stdin.readline\ndy = [")]);
        assert!(undoes(&right, &[("readline", "read")]).contains("whole input at once"));
    }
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
fn a_print_that_crashes_is_not_the_answer_and_an_exit_code_is_put_right_beside_it() {
    if !lacks("python3") {
        let draws = "    second += 1\n    for at in range(12):\n        print(grid[0][at])\n";
        let slips = [("    second += 1\n", draws), ("print(second)", "print(second)\nsys.exit(1)")];
        let (words, mended) = told("a.py", &edited(PYTHON, &slips));
        assert_eq!(mended, Some(format!("{PYTHON}sys.exit(0)\n")), "{words}");
        assert!(words.contains("ends with 0"), "{words}");
    }
}

#[test]
fn turns_that_all_go_one_way_are_not_mended_in_a_mirror() {
    if !lacks("python3") {
        undoes(STEPS, &[("(way + 1) % 4", "(way + 3) % 4"), ("snake.pop(0)", "snake.pop()")]);
    }
}

#[test]
fn a_step_backwards_is_not_mended_by_laying_the_game_across_the_board() {
    if !lacks("python3") {
        undoes(STEPS, &[("x + dx[way]", "x - dx[way]")]);
        undoes(PYTHON, &[("c + RIGHT", "c - RIGHT")]);
    }
}

#[test]
fn one_table_a_place_further_on_is_not_taken_for_the_other() {
    if !lacks("python3") {
        undoes(STEPS, &[("y + dy[way]", "y + dx[way]"), ("[a - 1]", "[a - 2]")]);
    }
}

#[test]
fn an_answer_that_is_one_off_is_mended_only_where_it_is_told() {
    if !lacks("python3") {
        let unused = "def draft():\n    time = 0\n    return time - 1\n\n\ndef play";
        let right = edited(STEPS, &[("def play", unused)]);
        let wall = ("nx >= n:\n            return time", "nx >= n:\n            return time - 1");
        undoes(
            &right,
            &[wall, ("snake:\n            return time", "snake:\n            return time - 1")],
        );
    }
}

#[test]
fn a_first_move_that_adds_to_y_is_mended_in_the_table_and_not_at_the_apples() {
    if !lacks("python3") {
        let crossed =
            ("dy = [0, 1, 0, -1]\ndx = [1, 0, -1, 0]", "dy = [1, 0, -1, 0]\ndx = [0, 1, 0, -1]");
        let words = undoes(STEPS, &[crossed]);
        assert!(words.contains("(starts-wrong-way)") && !words.contains("swapped"), "{words}");
    }
}
