//! Real programs, traced on a game that they are known to fail.

use super::survey::examine;
use super::*;
use crate::program::{Built, Language, Overrides, Source, Trouble};
use crate::puzzle::Cell;
use crate::runner::Local;
use crate::wording::Lang;

const GRID: &str = include_str!("../../tests/programs/grid.py");
const JAVA: &str = include_str!("../../tests/programs/Main.java");
const NODE: &str = include_str!("../../tests/programs/right.js");
const CPP: &str = include_str!("../../tests/programs/right.cpp");

const ONE_TURN: &str = "3  0  1  1 D";
const CIRCLE: &str = "3  0  3  1 D  2 D  3 D";
const START_BITE: &str = "2  3  1 2  2 2  2 1  3  1 D  2 D  3 D";

/// None where the toolchain is missing, which CI does not allow.
fn built(name: &str, text: &str) -> Option<Local> {
    let source = Source::new(name, Language::of(name.as_ref()).unwrap(), text.as_bytes());
    match Local::compile(source, Overrides::default(), 2) {
        Ok(Built::Ready(program)) => Some(program),
        Err(Trouble::NoToolchain(_)) if std::env::var_os("BAEM_TEST_ALL").is_none() => None,
        _ => panic!("{name} cannot be built"),
    }
}

fn observed(program: &Local, game: &str) -> Option<Observation> {
    let failing = &crate::read(game.as_bytes()).unwrap().remove(0).puzzle;
    observe(Patient { program, with_files: false, failing, passing: &[], mistakes: &[] })
}

/// With `old` changed to `new`, the program is told `sentence` about `game`.
#[track_caller]
fn check((name, text): (&str, &str), [old, new]: [&str; 2], game: &str, sentence: &str) {
    assert!(text.contains(old), "no {old:?} in {name}");
    let Some(program) = built(name, &text.replace(old, new)) else { return };
    let divergence = observed(&program, game).and_then(|seen| seen.divergence);
    assert_eq!(divergence.map(|found| Lang::En.divergence(&found)).unwrap_or_default(), sentence);
}

#[test]
fn a_wrong_turn_is_traced_to_the_line_that_made_it() {
    check(
        ("a.py", GRID),
        ["== \"D\"", "== \"L\""],
        ONE_TURN,
        "Second 2: the head in your `r, c` is at (-1,1); it should be at (1,1). \
         It turned that way when line 32 changed `way`.",
    );
}

#[test]
fn a_turn_that_is_not_made_has_no_line() {
    check(
        ("a.py", GRID),
        ["(int(x), side)", "(x, side)"],
        "4  0  1  2 D",
        "Second 3: the head in your `body` is at (0,3); it should be at (1,2). \
         It went straight on where it should have turned.",
    );
}

#[test]
fn a_program_that_never_turns_is_told_where_it_should_have() {
    check(
        ("a.py", GRID),
        ["(int(x), side)", "(x, side)"],
        "2  0  1  1 D",
        "Second 1: the head in your `body` gets to (0,1) and no further. That cell is free, \
         and the game lasts until second 3. The snake should turn there.",
    );
}

#[test]
fn a_missed_apple_shows_on_the_line_that_takes_the_tail() {
    check(
        ("a.py", GRID),
        ["grid[r - 1][c - 1] = APPLE", "grid[c - 1][r - 1] = APPLE"],
        "3  4  1 2  1 3  2 3  2 2  3  2 D  3 D  4 D",
        "Second 1: your `body` is [(0,1)] after line 29; it should be [(0,0), (0,1)]. \
         The snake eats an apple in this second.",
    );
}

#[test]
fn marks_that_are_never_cleared_have_no_line() {
    check(
        ("a.py", GRID),
        ["grid[tr][tc] = EMPTY", "pass"],
        CIRCLE,
        "Second 1: the cells marked as snake in your `grid` are [(0,0), (0,1)]; \
         they should be [(0,1)].",
    );
}

#[test]
fn a_wall_in_the_wrong_place_is_told_by_the_head() {
    check(
        ("a.py", GRID),
        ["c >= n or", "c >= n - 1 or"],
        "3  0  1  9 D",
        "Second 2: the head in your `r, c` gets to (0,2) and no further. That cell is free, \
         and the game lasts until second 3.",
    );
}

#[test]
fn a_variable_that_does_no_harm_in_this_game_is_not_blamed() {
    let unmarked = GRID.replace("grid[0][0] = BODY", "");
    check(("a.py", &unmarked), ["print(second)", "print(second + 1)"], CIRCLE, "");
}

#[test]
fn a_snake_that_starts_downwards_is_not_taken_for_one_that_turns_wrongly() {
    check(("a.py", GRID), ["way = second = 0", "second = 0; way = 1"], ONE_TURN, "");
}

#[test]
fn a_program_that_never_stops_is_cut_off() {
    check(
        ("a.py", GRID),
        ["        break", "        continue"],
        ONE_TURN,
        "Second 4: the head in your `r, c` is at (3,1), off the board, but your program plays on.",
    );
}

#[test]
fn the_observed_game_comes_with_the_lines_of_each_second() {
    let Some(program) = built("a.py", &GRID.replace("grid[0][0] = BODY", "")) else { return };
    let seen = observed(&program, START_BITE).unwrap();
    assert_eq!((seen.game.last_second(), seen.lines_by_second.len()), (5, 6));
    assert_eq!(seen.game.frame(2).body, [Cell::new(2, 2), Cell::new(1, 2)]);
    // It eats in second 1 and keeps its tail. In second 4 it does not.
    assert_eq!([1, 4].map(|second| seen.lines_by_second[second].contains(&29)), [false, true]);
}

#[test]
fn java_is_traced() {
    check(
        ("Main.java", JAVA),
        ["? 1 : 3", "? 3 : 1"],
        ONE_TURN,
        "Second 2: the head in your `head` is at (0,2); it should be at (2,2). \
         It turned that way when line 21 changed `way`.",
    );
}

#[test]
fn javascript_is_traced_without_its_semicolons() {
    let bare = NODE.replace(";\n", " // no semicolon\n");
    check(
        ("a.js", &bare),
        [" || body.includes(head)", ""],
        START_BITE,
        "Second 4: the head in your `head` moves to (1,1), which `body` holds as this second \
         begins, but your program plays on.",
    );
}

#[test]
fn cpp_is_traced() {
    check(
        ("a.cpp", CPP),
        ["body.pop_back()", "{}"],
        CIRCLE,
        "Second 1: your `body` is [(1,2), (1,1)]; it should be [(1,2)].",
    );
}

#[test]
fn the_snake_is_found_in_any_manner_of_program() {
    let programs = [
        ("a.py", include_str!("../../tests/programs/arrays.py"), "head x, y; body board"),
        ("a.py", RECURSIVE, "head head; body self.cells"),
    ];
    for (name, text, found) in programs {
        let Some(program) = built(name, text) else { continue };
        assert!(examine(&program).unwrap().starts_with(found), "{:?}", examine(&program));
    }
}

/// Its cells are objects with the column first, and each second is a call.
const RECURSIVE: &str = "
class Spot:
    def __init__(self, x, y):
        self.x, self.y = x, y

class Snake:
    def __init__(self):
        self.cells = [Spot(0, 0)]

    def play(self, second, dx, dy):
        head = Spot(self.cells[0].x + dx, self.cells[0].y + dy)
        if not (0 <= head.x < n and 0 <= head.y < n) or vars(head) in map(vars, self.cells):
            return second
        self.cells.insert(0, head)
        if f'{head.y + 1} {head.x + 1}' in apples:
            apples.remove(f'{head.y + 1} {head.x + 1}')
        else:
            self.cells.pop()
        dx, dy = {'D': (-dy, dx), 'L': (dy, -dx), None: (dx, dy)}[turns.get(str(second))]
        return self.play(second + 1, dx, dy)

n = int(input())
apples = [input() for _ in range(int(input()))]
turns = dict(input().split() for _ in range(int(input())))
print(Snake().play(1, 1, 0))
";
