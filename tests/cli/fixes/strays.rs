//! A right line in a wrong place is moved back. It is not copied, made up for or written anew.

use super::steps::undoes;
use crate::{PYTHON, edited, lacks};

const STEPS: &str = include_str!("../../programs/steps.py");

/// Takes `line` out of `right`, puts it behind `above` at that line's depth, and expects it back.
#[track_caller]
fn comes_back(right: &str, line: &str, above: &str) -> String {
    let indent = &above[..above.len() - above.trim_start().len()];
    undoes(right, &[(line, ""), (above, &format!("{above}{indent}{}", line.trim_start()))])
}

#[test]
fn from_the_branch_for_the_other_letter() {
    if !lacks("python3") {
        let (to_right, to_left) =
            ("                way = (way + 1) % 4\n", "                way = (way + 3) % 4\n");
        let counted = format!("                rights += 1\n{to_right}");
        let right = edited(STEPS, &[(to_right, &counted), ("made = 0", "made = rights = 0")]);
        let words = comes_back(&right, to_right, to_left);
        assert!(words.contains("wrong block"), "{words}");
    }
}

#[test]
fn from_within_the_test_that_asks_for_what_it_sets() {
    if !lacks("python3") {
        let wall = "        if ny < 0 or nx < 0 or ny >= n or nx >= n:\n";
        let line = "        nx = x + dx[way]\n";
        undoes(STEPS, &[(line, ""), (wall, &format!("{wall}    {line}"))]);
    }
}

#[test]
fn from_a_place_where_it_does_no_harm() {
    if !lacks("python3") {
        let turn = "        way = (way + (1 if turns.popleft()[1] == \"D\" else 3)) % 4\n";
        let right = edited(PYTHON, &[("r = c = way", "tr = tc = r = c = way")]);
        comes_back(&right, "        grid[tr][tc] = EMPTY\n", turn);
    }
}
