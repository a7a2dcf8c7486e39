//! From no file to a game: the task, the starters and the course.

use serde_json::json;

use crate::{Desk, PYTHON, edited, lacks};

#[test]
fn explain_tells_the_task_and_each_rule() {
    let desk = Desk::new();
    desk.run("explain").says(0, &["(2 ≤ N ≤ 100)", "Sample 3", "Output: 21.", "hitting-tail"]);
    desk.run("explain one-turn").says(0, &["Rule 2 of 11", "hits the wall at (3,2) in second 3"]);
    desk.run("explain hitting-tail --lang ko").says(0, &["규칙 8/11", "자기 꼬리"]);
}

#[test]
fn a_starter_reads_the_input_and_is_blamed_for_nothing() {
    let files = [
        ("python3", "a.py"),
        ("javac", "week/Snake.java"),
        ("g++", "a.cpp"),
        ("gcc", "a.c"),
        ("node", "a.js"),
    ];
    for (_, name) in files.into_iter().filter(|(tool, _)| !lacks(tool)) {
        let desk = Desk::new();
        desk.run(&format!("start {name} --lang ko")).says(0, &[&format!("baem judge {name}")]);
        let source = desk.read(name);
        assert!(source.contains("여기에 게임을") && !source.contains(" {game}"), "{source}");
        let summary = desk.judge(name, source, &[]);
        let told = ["mistakes", "warnings", "next_step", "lines", "fix"].map(|it| &summary[it]);
        assert_eq!(json!(told), json!([[], [], "game", [], null]), "{name}");
        // The second of the last turn.
        desk.run(&format!("run {name}")).says(0, &["17"]);
    }
}

#[test]
fn start_replaces_no_file_and_guesses_no_language() {
    let desk = Desk::new();
    desk.write("mine.py", "n = 1\n").write("empty.py", "");
    for name in ["mine.py", "empty.py"] {
        desk.run(&format!("start {name}")).says(2, &[name, "never replaces"]);
    }
    for name in ["a.rs", "a.mjs", "a.txt", "new/a"] {
        desk.run(&format!("start {name}")).says(2, &["no starter", ".java"]);
    }
    desk.run("start mine.py/a.py").says(2, &["cannot write"]);
    assert_eq!(desk.list("."), ["empty.py", "mine.py"]);
    assert_eq!([desk.read("mine.py"), desk.read("empty.py")], ["n = 1\n", ""]);
}

#[test]
fn a_draft_is_told_the_next_rule_in_words_and_no_code() {
    if lacks("python3") {
        return;
    }
    let lines =
        |from: &str, to: &str| &PYTHON[PYTHON.find(from).unwrap()..PYTHON.find(to).unwrap()];
    let bodiless = [(lines("    ate =", "    if turns"), ""), (" or grid[r][c] == BODY", "")];
    let straight = [bodiless[0], bodiless[1], (lines("    if turns", "print("), "")];
    let desk = Desk::new();
    for (edits, step, words) in
        [(&straight[..], "turns", "the turns"), (&bodiless, "body", "the body")]
    {
        let summary = desk.judge("a.py", edited(PYTHON, edits), &[]);
        assert_eq!(json!([summary["next_step"], summary["mistakes"]]), json!([step, []]));
        let ran = desk.run("judge a.py");
        assert!(!ran.says(1, &[&format!("Next step: {words}")]).out.contains("@@"));
    }
}

#[test]
fn a_level_names_the_next_and_shows_the_programs_own_error() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", edited(PYTHON, &[("print(second)", "print(secnd)")]));
    desk.run("judge a.py --reveal verdict").says(1, &["NameError", "`--reveal input` adds"]);
}
