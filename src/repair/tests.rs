//! Which edits are thought of, with no program run.

use super::{ideas, patch};
use crate::program::Language::{self, *};
use crate::repair::syntax::{Syntax, parse};

/// Each edited text, the likeliest first.
fn candidates(language: Language, text: &str, mistakes: &[&str]) -> Vec<String> {
    let tree = parse(text, language).unwrap();
    let syntax = Syntax::new(&tree, text, language);
    let ideas = ideas::ranked(&syntax, mistakes, &[]);
    ideas.iter().map(|idea| patch::apply(text, patch::splices(&idea.edits))).collect()
}

/// A program that has `setup` before its loop, and `body` in it.
fn game(language: Language, setup: &str, body: &str) -> String {
    match language {
        Python => format!("x, y, l, d = 1, 1, 9, 0\n{setup}\nwhile True:\n    {body}\nprint(d)\n"),
        JavaScript => format!("let x = 1, y = 1, d = 0;\n{setup}\nfor (;;) {{\n  {body}\n}}\n"),
        _ => {
            let main = format!(
                "int main() {{\n  int x, y, l, d;\n  {setup}\n  while (x) {{\n    {body}\n  }}\n}}\n"
            );
            if language == Java { format!("class Main {{\n{main}}}\n") } else { main }
        }
    }
}

#[test]
fn the_usual_slips_are_thought_of() {
    #[rustfmt::skip]
    let slips = [
        (Python, "", "if d < 1: break", "d < 1", "d < l"),
        (Python, "", "if x >= l or y >= l: break", "x >= l or y >= l", "x > l or y > l"),
        (Python, "", "if x < 0 and y < 0 and x > l: break", "and y < 0 and", "or y < 0 or"),
        (Java, "", "if (x > 0 || y > 0 || x < l) d++;", "|| y > 0 ||", "&& y > 0 &&"),
        (Python, "", "if d:\n        x += 1\n    else:\n        pass", "pass", "x -= 1"),
        (Python, "g = []", "g[x][y] == 2", "==", "="),
        (Python, "g = []", "g[x][y] = 1", "[x][y]", "[x - 1][y - 1]"),
        (Python, "g = [[0] * l] * l", "d += 1", "l] * l", "l for _ in range(l)]"),
        (Python, "q = [(1, 1)]", "q.append([x, y])", "(1, 1)", "[1, 1]"),
        (Python, "q = []", "q.append(x, y)", "(x, y)", "((x, y))"),
        (Python, "q = []", "q.pop()", "pop()", "pop(0)"),
        (Python, "q = {}", "q[x] = y", "[x]", "[int(x)]"),
        (Python, "q = []", "if q[0][0] == d: break", "if q", "if q and q"),
        (Python, "q = []", "if (x, y) in q:\n        d += 1", "d += 1", "q.remove((x, y))\n        d += 1"),
        (Python, "for _ in l:\n    d = y\n    x = d", "x += y + l + d + 1000000", "d = y\n    x = d", "d2 = y\n    x = d2"),
        (Python, "", "if x:\n        y = 2\n        d += 1", "    d += 1", "d += 1"),
        (Python, "", "if x:\n        y = 2\n    if y:\n        y = 3", "if y", "elif y"),
        (JavaScript, "let q = [];", "if (q.includes([x, y])) break;", "includes([x, y])", "map(String).includes(String([x, y]))"),
        (Java, "String s;", "if (s == \"D\") break;", "s == \"D\"", "s.equals(\"D\")"),
        (Java, "", "d = (d - 1) % 4;", "d - 1", "d + 3"),
        (C, "int g[100][100];", "g[x][y] = 1;", "[100][100]", "[101][101]"),
        (C, "scanf(\"%d%c\", &x, &y);", "d++;", "%d%c", "%d %c"),
        (C, "int t[9];", "if (t[d] == x) break;", "t[d]", "d < l && t[d]"),
        (Cpp, "queue<int> q;", "if (q.front() == d) break;", "q.front()", "!q.empty() && q.front()"),
        (Cpp, "int g[9][9]; deque<P> q;", "if (g[x][y] != 1) q.pop_back();", "q.pop_back();",
            "{ g[q.back().first][q.back().second] = 0; q.pop_back(); }"),
    ];
    for (language, setup, body, wrong, right) in slips {
        let text = game(language, setup, body);
        let mended = text.replacen(wrong, right, 1);
        assert!(candidates(language, &text, &[]).contains(&mended), "no way to\n{mended}");
    }
}

#[test]
fn a_named_mistake_says_what_to_try_first() {
    let text = game(Python, "g = []", "if x < l: break\n    g[x][y] = 2");
    let first = |mistake| candidates(Python, &text, &[mistake]).remove(0);
    assert!(first("start-cell-not-body").contains("g[0][0] = 2\nwhile"));
    assert!(first("wall-too-near").contains("x <= l"));
}

#[test]
fn what_reaches_outside_is_never_changed_moved_or_repeated() {
    #[rustfmt::skip]
    let programs = [
        (Python, "", "os.system('true %d' % (x + 1))"),
        (Python, "from shutil import rmtree as wipe", "wipe(x + 1)"),
        (Python, "def wipe(n): os.remove(n)", "wipe(x + 1)"),
        (Python, "", "keep(x + 1, 'notes.csv')"),
        (Python, "", "if x > 1000:\n        open(y, 'w')"),
        (JavaScript, "const { rmSync } = require('fs');", "rmSync(x + 1);"),
        (Java, "", "new File(\"a\" + (x + 1)).delete();"),
        (C, "", "remove(name + 1);"),
        (Cpp, "", "if (x > 1000) system(commands[x + 1]);"),
    ];
    for (language, setup, outside) in programs {
        let step = if language == Python { "d += 1" } else { "d += 1;" };
        let text = game(language, setup, &format!("{step}\n    {outside}\n    {step}"));
        let candidates = candidates(language, &text, &[]);
        assert!(!candidates.is_empty());
        for candidate in candidates {
            for line in outside.lines() {
                assert_eq!(candidate.matches(line).count(), 1, "{candidate}");
            }
            let loop_start = candidate.find("while").or(candidate.find("for (")).unwrap();
            assert!(candidate.find(outside.lines().next().unwrap()) > Some(loop_start));
        }
    }
}

#[test]
fn every_edit_keeps_windows_line_ends() {
    let text = include_str!("../../examples/attempt.py").replace('\n', "\r\n");
    for candidate in candidates(Python, &text, &[]) {
        assert!(!candidate.replace("\r\n", "").contains(['\r', '\n']), "{candidate:?}");
    }
}

#[test]
fn any_fragment_of_a_source_is_studied_without_a_panic() {
    let text = "# 뱀\n표 = [[0]*3]*3; é = (1,2)\nfor 값 in 표: 값.pop() # 끝\nif é: print('ㄱ', -1)\n\
                int main(){ for(;;) if(a[i]=='D') d=(d-1)%4; else{} }";
    for language in [Python, JavaScript, Java, C, Cpp] {
        for (cut, _) in text.char_indices().step_by(5) {
            for part in [&text[..cut], &text[cut..]] {
                assert!(!candidates(language, part, &[]).iter().any(|edited| edited == part));
            }
        }
    }
}
