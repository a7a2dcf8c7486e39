//! What `judge` tells, and holds back, on the screen and in its reports.

use std::io::{BufRead, BufReader};

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::{Desk, PYTHON, SAMPLE, edited, lacks};

const ATTEMPT: &str = include_str!("../../examples/attempt.py");
const BITE: &str = "3\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n";

#[test]
fn each_level_holds_the_rest_back_everywhere() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", ATTEMPT);
    let secrets = ["3 D", "start-cell-not-body", "BODY"];
    for (shown, level) in ["verdict", "input", "mistake"].into_iter().enumerate() {
        let mut told = vec![desk.run(&format!("judge a.py --reveal {level} --json")).out];
        for report in ["r.html", "r.md", "r.csv"] {
            told.push(desk.run(&format!("judge a.py --reveal {level} --report {report}")).out);
            let text = desk.read(report);
            told.push(
                text.split_once("<main>")
                    .map_or(&*text, |(_, body)| body.split("</main>").next().unwrap())
                    .to_owned(),
            );
        }
        for text in told {
            let has = secrets.map(|secret| text.contains(secret));
            assert_eq!(
                (has[0], has[1], has[2]),
                (shown >= 1, shown >= 2, false),
                "{level}: {text}"
            );
        }
    }
    let at_line = desk.run("judge a.py --reveal line");
    assert!(at_line.out.contains("`grid`") && !at_line.out.contains("@@"), "{}", at_line.out);
}

#[test]
fn verdict_input_and_advice_fit_a_screen() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", ATTEMPT).write(
        "b.py",
        edited(PYTHON, &[("    r, c = map", "    c, r = map"), ("grid[0][0] = BODY\n", "")]),
    );
    for line in ["a.py", "b.py", "a.py --lang ko", "b.py --lang ko"] {
        let out = desk.run(&format!("judge --reveal mistake {line}")).out;
        assert!(out.lines().count() < 30 && out.lines().all(|line| line.width() <= 100), "{out}");
        assert!(
            out.lines()
                .any(|line| line.matches('@').count() == 2 || line.matches("[(").count() == 2),
            "{out}"
        );
    }
    desk.run("judge a.py --reveal input --zero-based").says(1, &["tail at (0,0)", "2 2"]);
}

#[test]
fn the_users_own_cases_replace_the_suite() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", ATTEMPT)
        .write("one.txt", SAMPLE)
        .write("two.md", format!("First:\n{SAMPLE}\nSecond:\n{BITE}"));
    desk.run("judge a.py --input one.txt").says(0, &["this one case"]);
    desk.run("judge a.py --sample 2").says(0, &["this one case"]);
    let summary = desk.judge("a.py", ATTEMPT, &["--input", "two.md"]);
    assert_eq!(
        json!([summary["cases"], summary["counterexample"]["input"], summary["mistake"]]),
        json!([2, BITE, "start-cell-not-body"])
    );

    desk.write("odd.txt", "101 0 1 500 D").write("small.py", format!("{PYTHON}\nassert n <= 100"));
    let ran = desk.run("judge small.py --input odd.txt");
    assert!(!ran.says(1, &["outside the contest limits", "on case 1"]).out.contains("Mistake"));
    desk.run("judge a.py --input one.txt --save one.txt").says(2, &["also an input"]);
}

#[test]
fn a_file_in_the_wrong_place_gets_the_right_command() {
    let desk = Desk::new();
    desk.write("a.py", ATTEMPT).write("case.txt", SAMPLE);
    desk.run("judge a.py case.txt").says(2, &["baem judge a.py --input case.txt"]);
    desk.run("a.py").says(2, &["baem judge a.py"]);
    desk.run("case.txt").says(2, &["baem solve case.txt"]);
}

#[test]
fn extra_output_is_quoted() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write(
        "a.py",
        edited(PYTHON, &[("n = int(sys.stdin.readline())", "n = int(input('Size? '))")]),
    );
    desk.run("judge a.py --cases 9").says(1, &["Not submittable", "prompts", "Size? "]);
}

#[test]
fn a_notebook_is_judged_and_a_fix_replaces_no_other_source() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    let cells = ["%matplotlib inline", ATTEMPT]
        .map(|source| json!({"cell_type": "code", "source": source}));
    desk.write("a.ipynb", json!({"nbformat": 4, "cells": cells}).to_string())
        .write("mine.py", "kept");
    desk.run("judge a.ipynb --reveal mistake").says(1, &["cell 2", "start-cell-not-body"]);
    desk.run("judge mine.py --fix mine.py").says(2, &["also an input"]);
    assert_eq!(desk.read("mine.py"), "kept");

    desk.write("g/kim/a.py", ATTEMPT).run("judge g --fix mended").says(1, &["0 of 1"]);
    desk.run("judge mended/kim/a.py").says(0, &[]);
}

#[test]
fn a_reader_who_leaves_changes_neither_the_report_nor_the_exit_code() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("g/a.py", PYTHON).write("g/b.py", "print(9)");
    let mut baem = desk
        .command(&["judge", "g", "--json", "--cases", "3", "--report", "g.md"])
        .spawn()
        .unwrap();
    drop(baem.stdout.take());
    assert_eq!(baem.wait().unwrap().code(), Some(1));
    assert!(desk.read("g.md").contains("1 of 2"));
}

#[test]
fn watching_judges_each_save_and_says_what_changed() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", ATTEMPT);
    let mut baem = desk
        .command(&["judge", "a.py", "--watch", "--reveal", "input"])
        .env("TMPDIR", desk.path("."))
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(baem.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.next().unwrap().starts_with("Wrong answer"));
    std::fs::rename(desk.write("a.py.swp", PYTHON).path("a.py.swp"), desk.path("a.py")).unwrap();
    let change = lines.find(|line| line.contains("holding") || line.contains("last round"));
    baem.kill().and_then(|()| baem.wait()).unwrap();
    assert_eq!(change.unwrap(), "Now holding: the start cell; an eaten cell again; the limits.");
}

#[test]
fn control_characters_in_a_source_are_shown_as_text() {
    if lacks("python3") {
        return;
    }
    let odd = "\x1b]0;\x07\u{9b}\u{202e}";
    let desk = Desk::new();
    desk.write("a.py", ATTEMPT.replace('\n', &format!(" # {odd}\n")));
    let ran = desk.run("judge a.py --report a.html");
    let page = desk.read("a.html");
    assert!(page.contains("class=\"listing\"") && page.contains(r"\u{1b}]0;"));
    assert!(
        !(page + &ran.out + &ran.err).contains(|letter| "\x1b\x07\u{9b}\u{202e}".contains(letter))
    );
}

#[test]
fn a_source_that_does_not_compile_has_its_unusual_encoding_named() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", b"( # un caf\xe9 \n").run("judge a.py").says(1, &["read as windows-1252"]);
    assert!(!desk.write("a.py", b"( # \xb9\xec\n").run("judge a.py").out.contains("read as"));
}
