//! Real programs, watched on a game that they are known to fail.

use super::*;
use crate::program::{Built, Language, Overrides, Source, Trouble};
use crate::puzzle::{Cell, Heading};
use crate::runner::Local;
use crate::wording::{Lang, Voice};

const GRID: (&str, &str) = ("a.py", include_str!("../../tests/programs/grid.py"));
const JAVA: (&str, &str) = ("Main.java", include_str!("../../tests/programs/Main.java"));
const NODE: (&str, &str) = ("a.js", include_str!("../../tests/programs/right.js"));
const CPP: (&str, &str) = ("a.cpp", include_str!("../../tests/programs/right.cpp"));

const ONE_TURN: &str = "3  0  1  1 D";
const CIRCLE: &str = "3  0  3  1 D  2 D  3 D";
const START_BITE: &str = "2  3  1 2  2 2  2 1  3  1 D  2 D  3 D";

/// The program with `old` changed to `new`. None where the toolchain is missing, which CI does not allow.
#[track_caller]
fn watched((name, text): (&str, &str), [old, new]: [&str; 2], game: &str) -> Option<Observation> {
    assert!(text.contains(old), "no {old:?} in {name}");
    let text = text.replace(old, new);
    let source = Source::new(name, Language::of(name.as_ref()).unwrap(), text.as_bytes());
    let program = match Local::compile(source, Overrides::default(), 2) {
        Ok(Built::Ready(program)) => program,
        Err(Trouble::NoToolchain(_)) if std::env::var_os("BAEM_TEST_ALL").is_none() => return None,
        _ => panic!("{name} cannot be built"),
    };
    let subject = Subject { program: &program, with_files: false };
    Some(observe(subject, &text, &crate::generate::parse(game)).unwrap())
}

#[track_caller]
fn check(program: (&str, &str), edit: [&str; 2], game: &str, sentence: &str) {
    let Some(seen) = watched(program, edit, game) else { return };
    let voice = Voice::from(Lang::En).counting_as(Some(&seen));
    assert_eq!(seen.divergence().map(|it| voice.divergence(&it)).unwrap_or_default(), sentence);
}

#[test]
fn a_wrong_turn_is_traced_to_the_line_that_made_it() {
    let sentence = "Second 2: the head in your `r, c` is at (-1,1); it should be at (1,1). \
                    It turned that way when line 32 changed `way`.";
    check(GRID, ["== \"D\"", "== \"L\""], ONE_TURN, sentence);
}

#[test]
fn a_turn_that_is_not_made_has_no_line() {
    let sentence = "Second 3: the head in your `r, c` is at (0,3); it should be at (1,2). \
                    It went straight on where it should have turned.";
    check(GRID, ["(int(x), side)", "(x, side)"], "4  0  1  2 D", sentence);
}

#[test]
fn a_missed_apple_shows_on_the_line_that_takes_the_tail() {
    let sentence = "Second 1: your `body` is [(0,1)] after line 29; it should be [(0,0), (0,1)]. \
                    The snake eats an apple in this second.";
    let game = "3  4  1 2  1 3  2 3  2 2  3  2 D  3 D  4 D";
    check(GRID, ["grid[r - 1][c - 1] = APPLE", "grid[c - 1][r - 1] = APPLE"], game, sentence);
}

#[test]
fn marks_that_are_never_cleared_have_no_line() {
    let sentence = "Second 1: the cells marked as snake in your `grid` are [(0,0), (0,1)]; they \
                    should be [(0,1)]. Your `body` has the right cells, so the two disagree.";
    check(GRID, ["grid[tr][tc] = EMPTY", "pass"], CIRCLE, sentence);
}

#[test]
fn a_wall_in_the_wrong_place_is_told_by_the_head() {
    let sentence = "Second 2: the head in your `r, c` gets to (0,2) and no further. That cell is \
                    neither wall nor body, and the game lasts until second 3.";
    check(GRID, ["c >= n or", "c >= n - 1 or"], "3  0  1  9 D", sentence);
}

#[test]
fn a_variable_that_does_no_harm_in_this_game_is_not_blamed() {
    let unmarked = GRID.1.replace("grid[0][0] = BODY", "");
    check(("a.py", &unmarked), ["print(second)", "print(second + 1)"], CIRCLE, "");
}

#[test]
fn a_snake_that_starts_downwards_is_not_taken_for_one_that_turns_wrongly() {
    let sentence = "Second 1: the head in your `r, c` is at (1,0); it should be at (0,1).";
    check(GRID, ["way = second = 0", "second = 0; way = 1"], ONE_TURN, sentence);
}

#[test]
fn a_snake_that_dies_at_its_first_move_is_seen() {
    let sentence = "Second 1: the head in your `r, c` is at (-1,0); it should be at (0,1).";
    check(GRID, ["way = second = 0", "second = 0; way = 3"], ONE_TURN, sentence);
    let sentence = "Second 1: the head in your `r, c` gets to (0,1) and no further. That cell is \
                    neither wall nor body, and the game lasts until second 4.";
    check(GRID, ["if r < 0", "if r < 1"], ONE_TURN, sentence);
}

#[test]
fn a_program_that_never_stops_is_cut_off() {
    let sentence =
        "Second 4: the head in your `r, c` is at (3,1), off the board, but your program plays on.";
    check(GRID, ["        break", "        continue"], ONE_TURN, sentence);
}

#[test]
fn java_is_traced() {
    let sentence = "Second 2: the head in your `row, column` is at (0,2); it should be at (2,2). \
                    It turned that way when line 21 changed `way`.";
    check(JAVA, ["? 1 : 3", "? 3 : 1"], ONE_TURN, sentence);
}

#[test]
fn javascript_is_traced_without_its_semicolons() {
    let sentence = "Second 4: the head in your `row, column` moves to (1,1), which `body` holds as this \
                    second begins, but your program plays on.";
    let bare = NODE.1.replace(";\n", " // no semicolon\n");
    check(("a.js", &bare), [" || body.includes(head)", ""], START_BITE, sentence);
}

#[test]
fn cpp_is_traced() {
    let sentence = "Second 1: your `body` is [(1,2), (1,1)]; it should be [(1,2)].";
    check(CPP, ["body.pop_back()", "{}"], CIRCLE, sentence);
}

#[test]
fn its_board_has_its_own_apples_and_its_last_move_before_a_crash() {
    let transposed = GRID.1.replace("grid[r - 1][c - 1]", "grid[c - 1][r - 1]");
    let game = "4  1  1 3  1  1 D";
    let Some(seen) = watched(("a.py", &transposed), ["turns and ", ""], game) else { return };
    let own = seen.recording().unwrap();
    let last = own.frame(own.last_second());
    assert_eq!((last.second, last.heading), (2, Heading::Down));
    assert_eq!([last.body, last.apples], [[Cell::new(2, 2)], [Cell::new(3, 1)]]);
}

#[test]
fn a_late_parting_is_traced_to_its_line() {
    let laps = String::from_iter((1..=60).map(|leg| format!(" {} D", 5 * leg)));
    let game = format!("7  1  1 2  61 {laps} 303 L");
    let sentence = "Second 304: the head in your `r, c` is at (1,3); it should be at (-1,3). \
                    It turned that way when line 32 changed `way`.";
    check(GRID, ["else 3", "else 1"], &game, sentence);
}

#[test]
fn cells_may_be_objects_with_the_column_first() {
    let program = "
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
        if f'{head.y + 1} {head.x + 1}' not in apples:
            self.cells.pop()
        dx, dy = {'D': (-dy, dx), 'L': (dy, -dx), None: (dx, dy)}[turns.get(str(second))]
        return self.play(second + 1, dx, dy)

n = int(input())
apples = [input() for _ in range(int(input()))]
turns = dict(input().split() for _ in range(int(input())))
print(Snake().play(1, 1, 0))
";
    let Some(seen) = watched(("a.py", program), ["", ""], START_BITE) else { return };
    assert_eq!(seen.roles.bodies[0].reading.name(), "self.cells");
    assert_eq!(seen.game.seconds[2].snake(&seen.roles).unwrap(), [[2, 2], [1, 2], [1, 1]]);
}

#[test]
fn a_clock_is_known_though_it_first_held_the_seconds_of_the_turns() {
    let counting = GRID.1.replace("    second += 1\n", "    rounds += 1\n    second += 1\n");
    let text = counting.replace("r = c = way", "rounds = r = c = way");
    let reused = ["(int(x), side))", "(int(x), side))\n    second = int(x) + 50"];
    if let Some(seen) = watched(("a.py", &text), reused, ONE_TURN) {
        assert_eq!(seen.roles.clock.as_deref(), Some(":second"));
    }
}
