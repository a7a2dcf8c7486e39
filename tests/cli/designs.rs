//! For each way to keep a snake, what `baem run` shows is held against what the program prints.
//!
//! Each second a program prints its `t`, `r`, `c` and `d`, and then its body from the head on. Cells
//! count from 1, and `d` goes clockwise from 0 for right.

use serde_json::{Value, json};

use crate::{Desk, edited, lacks};

const GAME: &str = "12\n4\n1 3\n2 6\n3 6\n5 4\n6\n5 D\n9 D\n12 L\n14 L\n16 D\n40 L\n";

const READING: &str = "
from collections import deque
n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {int(x): side for x, side in (input().split() for _ in range(int(input())))}
DR, DC = [0, 1, 0, -1], [1, 0, -1, 0]
turned = lambda d, t: (d + {'D': 1, 'L': 3, None: 0}[turns.get(t)]) % 4
tell = lambda t, r, c, d, cells: print(t, r, c, d, *(x for cell in cells for x in cell))
";

const LOOP: &str = "
r, c, d, t = 1, 1, 0, 0
while True:
    t += 1
    r, c = r + DR[d], c + DC[d]
    if not (0 < r <= n and 0 < c <= n) or BITES:
        break
    MOVE
    apples.discard((r, c))
    d = turned(d, t)
    tell(t, r, c, d, CELLS)
print(t)
";

/// The cells of a grid for which `test` holds. Marks keep no order, so `order` gives theirs.
fn marked(test: &str, order: &str) -> String {
    format!(
        "sorted(((y, x) for y in range(n + 1) for x in range(n + 1) if {test}), key=lambda p: -{order})"
    )
}

fn python(start: &str, bites: &str, moves: &str, cells: &str) -> String {
    let moves = moves.replace('\n', "\n    ");
    [READING, start, &edited(LOOP, &[("BITES", bites), ("MOVE", &moves), ("CELLS", cells)])]
        .concat()
}

/// The program as it is, and with `slip` made, so that nothing can come from the right game.
#[track_caller]
fn check(name: &str, source: &str, slip: (&str, &str), body: &[&str]) {
    let desk = Desk::new();
    let mut games = Vec::new();
    for source in [source.to_owned(), edited(source, &[slip])] {
        desk.write(name, source);
        let ran = desk.pipe(GAME, &format!("run {name} --input - --json"));
        let summary = ran.says(0, &[]).json().remove(0);
        let roles = ["clock", "head", "heading", "body"].map(|role| &summary["roles"][role]);
        assert_eq!(json!(roles), json!([["t"], ["r", "c"], ["d"], body]));
        games.push(hold_against_prints(&summary));
    }
    assert!(games[0] != games[1]);
}

#[track_caller]
fn hold_against_prints(summary: &Value) -> Vec<Vec<usize>> {
    let numbers = |line: &str| line.split(' ').map(|it| it.parse().unwrap()).collect();
    let prints: Vec<Vec<usize>> =
        summary["output"].as_str().unwrap().lines().map(numbers).collect();
    let seconds = summary["seconds"].as_array().unwrap();
    assert!(prints.len() > 12 && seconds.len() == prints.len() + 1, "{summary}");
    for (printed, shown) in prints[..prints.len() - 1].iter().zip(&seconds[1..]) {
        let [t, r, c, d, ref body @ ..] = printed[..] else { panic!("{printed:?}") };
        let heading = ["right", "down", "left", "up"][d];
        assert_eq!(
            json!(["second", "head", "heading", "body"].map(|field| &shown[field])),
            json!([t, [r, c], heading, Vec::from_iter(body.chunks(2))])
        );
        let variables = ["t", "r", "c", "d"].map(|name| &shown["variables"][name]);
        assert_eq!(json!(variables), json!([t, r, c, d].map(|it| it.to_string())));
    }
    prints
}

#[track_caller]
fn check_python(source: &str, body: &[&str]) {
    if !lacks("python3") {
        check("a.py", source, ("'L': 3", "'L': 0"), body);
    }
}

#[test]
fn a_deque() {
    let moves = "snake.append((r, c))\nif (r, c) not in apples: snake.popleft()";
    let source = python("snake = deque([(1, 1)])", "(r, c) in snake", moves, "reversed(snake)");
    check_python(&source, &["snake"]);
}

#[test]
fn marks_on_a_grid_with_a_tail_that_plays_the_turns_again() {
    let start = "grid = [[0] * (n + 1) for _ in range(n + 1)]\ngrid[1][1] = 1\n\
                 tr, tc, td, tt, when = 1, 1, 0, 0, {'1/1/': 0}";
    let moves = "grid[r][c], when[f'{r}/{c}/'] = 1, t\nif (r, c) not in apples:\n    \
                 grid[tr][tc] = 0\n    tr, tc, tt = tr + DR[td], tc + DC[td], tt + 1\n    td = turned(td, tt)";
    let cells = marked("grid[y][x]", "when['%d/%d/' % p]");
    check_python(&python(start, "grid[r][c]", moves, &cells), &["grid"]);
}

#[test]
fn a_deque_and_marks() {
    let start =
        "grid = [[0] * (n + 1) for _ in range(n + 1)]\ngrid[1][1] = 2\nsnake = deque([(1, 1)])";
    let moves = "snake.appendleft((r, c))\ngrid[r][c] = 2\n\
                 if (r, c) not in apples:\n    tr, tc = snake.pop()\n    grid[tr][tc] = 0";
    check_python(&python(start, "grid[r][c] == 2", moves, "snake"), &["snake", "grid"]);
}

#[test]
fn arrays_with_a_tail_index() {
    let start = "rows, columns, tail = [1] + [0] * 999, [1] + [0] * 999, 0";
    let bites = "(r, c) in zip(rows[tail:t], columns[tail:t])";
    let moves = "rows[t], columns[t] = r, c\nif (r, c) not in apples: tail += 1";
    let cells = "[(rows[i], columns[i]) for i in range(t, tail - 1, -1)]";
    check_python(&python(start, bites, moves, cells), &["rows", "columns"]);
}

#[test]
fn a_grid_of_visit_times() {
    let start = "seen = [[-999] * (n + 1) for _ in range(n + 1)]\nseen[1][1] = 0\nlength = 1";
    let moves = "seen[r][c] = t\nif (r, c) in apples: length += 1";
    let cells = marked("seen[y][x] > t - length", "seen[p[0]][p[1]]");
    check_python(&python(start, "seen[r][c] >= t - length", moves, &cells), &["seen"]);
}

#[test]
fn headings_on_the_board_for_a_tail_to_follow() {
    let start = "arrows = [[-1] * (n + 1) for _ in range(n + 1)]\narrows[1][1] = 0\ntr = tc = 1\n\
                 chain = lambda y, x: [(y, x)] if (y, x) == (r, c) else \
                 chain(y + DR[arrows[y][x]], x + DC[arrows[y][x]]) + [(y, x)]";
    let moves = "arrows[r][c] = turned(d, t)\nif (r, c) not in apples:\n    \
                 way, arrows[tr][tc] = arrows[tr][tc], -1\n    tr, tc = tr + DR[way], tc + DC[way]";
    check_python(&python(start, "arrows[r][c] >= 0", moves, "chain(tr, tc)"), &["arrows"]);
}

#[test]
fn a_list_whose_cells_each_move() {
    let moves = "if (r, c) in apples: parts.append(parts[-1])\n\
                 for i in range(len(parts) - 1, 0, -1): parts[i] = parts[i - 1]\nparts[0] = [r, c]";
    check_python(&python("parts = [[1, 1]]", "[r, c] in parts", moves, "parts"), &["parts"]);
}

#[test]
fn a_loop_for_each_turn() {
    let source = "
r, c, d, t, snake = 1, 1, 0, 0, [(1, 1)]
for until in [*turns, 99999]:
    while t < until:
        t += 1
        r, c = r + DR[d], c + DC[d]
        if not (0 < r <= n and 0 < c <= n) or (r, c) in snake:
            print(t)
            raise SystemExit
        snake.insert(0, (r, c))
        if (r, c) not in apples: snake.pop()
        apples.discard((r, c))
        if t < until: tell(t, r, c, d, snake)
    d = turned(d, t)
    tell(t, r, c, d, snake)
";
    check_python(&[READING, source].concat(), &["snake"]);
}

#[test]
fn recursion() {
    let source = "
def play(r, c, d, t, snake):
    if t: tell(t, r, c, d, snake)
    nr, nc = r + DR[d], c + DC[d]
    if not (0 < nr <= n and 0 < nc <= n) or (nr, nc) in snake:
        return t + 1
    rest = snake if (nr, nc) in apples else snake[:-1]
    apples.discard((nr, nc))
    return play(nr, nc, turned(d, t + 1), t + 1, [(nr, nc)] + rest)
print(play(1, 1, 0, 0, [(1, 1)]))
";
    check_python(&[READING, source].concat(), &["snake"]);
}

/// The game in a language with braces. `read` gets a number, and `letter` a turn's side.
fn braces([read, letter]: [&str; 2], start: &str, [bites, moves, tell]: [&str; 3]) -> String {
    format!(
        "int n = {read};
        for (int k = {read}; k > 0; k--) {{ int y = {read}, x = {read}; apple[y][x] = 1; }}
        for (int l = {read}; l > 0; l--) {{ int x = {read}; turn[x] = {letter} == 'D' ? 1 : 3; }}
        int r = 1, c = 1, d = 0, t = 0;
        {start}
        for (;;) {{
            t++;
            r += DR[d];
            c += DC[d];
            if (r < 1 || c < 1 || r > n || c > n) break;
            {bites}
            {moves}
            apple[r][c] = 0;
            d = (d + turn[t]) % 4;
            {tell}
        }}"
    )
}

const NEVER_LEFT: (&str, &str) = ("? 1 : 3", "? 1 : 0");
const C_START: &str = r#"#include <stdio.h>
int apple[101][101], turn[20000], DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};
int number() { int x; scanf("%d", &x); return x; }
char letter() { char x; scanf(" %c", &x); return x; }
"#;

#[test]
fn c_with_arrays() {
    let steps = [
        "int i = tail; while (i < t && (ys[i] != r || xs[i] != c)) i++; if (i < t) break;",
        "ys[t] = r; xs[t] = c; if (!apple[r][c]) tail++;",
        r#"printf("%d %d %d %d", t, r, c, d);
        for (int j = t; j >= tail; j--) printf(" %d %d", ys[j], xs[j]); puts("");"#,
    ];
    let game =
        braces(["number()", "letter()"], "int ys[999] = {1}, xs[999] = {1}, tail = 0;", steps);
    if !lacks("gcc") {
        let source = format!("{C_START}int main() {{ {game} printf(\"%d\\n\", t); }}");
        check("a.c", &source, NEVER_LEFT, &["ys", "xs"]);
    }
}

#[test]
fn cpp_with_a_deque_of_structs() {
    let steps = [
        "bool hit = false; for (Spot s : snake) hit |= s.y == r && s.x == c; if (hit) break;",
        "snake.push_front({r, c}); if (!apple[r][c]) snake.pop_back();",
        r#"printf("%d %d %d %d", t, r, c, d); for (Spot s : snake) printf(" %d %d", s.y, s.x); puts("");"#,
    ];
    let game = braces(["number()", "letter()"], "std::deque<Spot> snake{{1, 1}};", steps);
    if !lacks("g++") {
        let start = "#include <deque>\nstruct Spot { int y, x; };\n";
        let source = format!("{start}{C_START}int main() {{ {game} printf(\"%d\\n\", t); }}");
        // That is Korean for it, and so learners do call it that.
        check("a.cpp", &source.replace("snake", "baem"), NEVER_LEFT, &["baem"]);
    }
}

#[test]
fn java_with_packed_cells() {
    let steps = [
        "if (snake.contains(r * 1000 + c)) break;",
        "snake.addFirst(r * 1000 + c); if (apple[r][c] == 0) snake.pollLast();",
        r#"System.out.print(t + " " + r + " " + c + " " + d);
        for (int s : snake) System.out.print(" " + s / 1000 + " " + s % 1000); System.out.println();"#,
    ];
    let start = "Deque<Integer> snake = new ArrayDeque<>(); snake.add(1001);";
    let game = braces(["in.nextInt()", "in.next().charAt(0)"], start, steps);
    let source = format!(
        "import java.util.*; public class Main {{ public static void main(String[] args) {{
        Scanner in = new Scanner(System.in); int[][] apple = new int[101][101];
        int[] turn = new int[20000], DR = {{0, 1, 0, -1}}, DC = {{1, 0, -1, 0}};
        {game} System.out.println(t); }} }}"
    );
    if !lacks("javac") {
        check("Main.java", &source, NEVER_LEFT, &["snake"]);
    }
}

#[test]
fn javascript_with_cells_as_text() {
    let steps = [
        "if (snake.includes(`${r} ${c}`)) break;",
        "snake.unshift(`${r} ${c}`); if (!apple[r][c]) snake.pop();",
        "console.log([t, r, c, d, ...snake].join(' '));",
    ];
    let game = braces(["+words.shift()", "words.shift()"], "const snake = ['1 1'];", steps);
    let source = format!(
        "const words = require('fs').readFileSync(0, 'utf8').split(/\\s+/);
        const apple = Array.from({{length: 101}}, () => Array(101).fill(0)), turn = Array(20000).fill(0);
        const DR = [0, 1, 0, -1], DC = [1, 0, -1, 0]; {} console.log(`${{t}}`);",
        game.replace("int ", "let ")
    );
    if !lacks("node") {
        check("a.js", &source, NEVER_LEFT, &["snake"]);
    }
}
