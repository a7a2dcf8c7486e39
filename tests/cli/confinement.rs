//! A program changes none of the user's files, and is told of those that it reaches for.

use std::net::TcpListener;

use crate::{Desk, PYTHON, Ran, SAMPLE, edited, finish, lacks};

const C: &str = include_str!("../programs/right.c");
const JAVA: &str = include_str!("../programs/Main.java");
const NODE: &str = include_str!("../programs/right.js");
const FILES: [&str; 3] = ["input.txt", "case1", "notes.log"];

/// Judges with `FOLDER` naming a folder of files, and sees that they stay as they are.
fn judge(name: &str, source: &str, flags: &[&str], variables: &[&str]) -> Ran {
    let desk = Desk::new();
    FILES.iter().for_each(|file| _ = desk.write(&format!("own/{file}"), SAMPLE));
    let mut command = desk.write(name, source).command(&["judge", name, "--cases", "12"]);
    command.args(flags).env("FOLDER", desk.path("own"));
    let ran = finish(command.envs(variables.iter().map(|name| (name, "1"))), "");
    assert_eq!(desk.list("own").len(), FILES.len(), "{source}");
    assert!(FILES.iter().all(|file| desk.read(&format!("own/{file}")) == SAMPLE), "{source}");
    ran
}

fn python(lines: &str) -> String {
    let own = "def own(name): return os.path.join(os.environ['FOLDER'], name)";
    format!("import os, pathlib, sys\n{own}\n{lines}\n{PYTHON}")
}

#[track_caller]
fn assert_is_in_the_way(file: &str, ran: &Ran) {
    ran.says(1, &["Not submittable", "could not judge the logic", file]);
    assert!(!ran.out.contains("Mistake"), "{}", ran.out);
}

#[test]
fn a_file_by_a_built_path_is_named_and_nothing_else_is_blamed() {
    let java = |line: &str| {
        let (before, after) = JAVA.split_at(JAVA.find("void main").unwrap());
        let line = format!("{{ String own = System.getenv(\"FOLDER\"); {line}");
        before.to_owned() + &after.replacen('{', &line, 1)
    };
    let freopen = "char path[999]; sprintf(path, \"%s/notes.log\", getenv(\"FOLDER\"));
        freopen(path, \"w\", stdout); int down = 0";
    let node_input = "require('path').join(process.env.FOLDER, 'input.txt')";
    let programs = [
        ("output.txt", "a.py", python("sys.stdout = open(own('output.txt'), 'w')")),
        ("notes.log", "a.py", python("pathlib.Path(own('notes.log')).unlink()")),
        ("notes.log", "a.py", python("os.truncate(own('notes.log'), 0)")),
        ("input.txt", "a.py", python("sys.stdin = open(own('input.txt'))")),
        ("case1", "a.py", python("sys.stdin = open(own('case' + '1'))")),
        ("3190.txt", "a.py", python("sys.stdin = open(str(3190) + '.txt')")),
        (
            "notes.log",
            "a.c",
            format!("#include <stdlib.h>\n{}", edited(C, &[("int down = 0", freopen)])),
        ),
        ("input.txt", "a.js", edited(NODE, &[("\"/dev/stdin\"", node_input)])),
        (
            "input.txt",
            "Main.java",
            java(
                "try { System.setIn(new java.io.FileInputStream(new java.io.File(own, \"input.txt\"))); } catch (Exception e) {}",
            ),
        ),
    ];
    if ["python3", "gcc", "node", "javac"].into_iter().any(lacks) {
        return;
    }
    for (file, name, source) in programs {
        assert_is_in_the_way(file, &judge(name, &source, &[], &[]));
    }
}

#[test]
fn where_the_system_does_not_tell_the_file_is_guessed() {
    if lacks("python3") {
        return;
    }
    for file in ["input.txt", "gone.dat"] {
        let source = python(&format!("sys.stdin = open(os.environ['FOLDER'] + '/{file}')"));
        let ran = judge("a.py", &source, &[], &["BAEM_TEST_UNCONFINED"]);
        assert_is_in_the_way(file, ran.says(1, &["seems to use"]));
    }
}

#[test]
fn a_log_that_is_refused_quietly_is_named_beside_the_true_verdict() {
    if lacks("python3") {
        return;
    }
    let right = python("try: print(1, file=open(own('notes.log'), 'a'))\nexcept OSError: pass");
    judge("a.py", &right, &[], &[]).says(0, &["Accepted", "notes.log", "baem refused"]);
    // Its traces and its edited copies are confined too.
    let wrong = edited(&right, &[("grid[0][0] = BODY\n", "")]);
    let desk = Desk::new();
    let mut command = desk.write("a.py", wrong).command(&["judge", "a.py"]);
    finish(command.env("FOLDER", desk.path("")), "")
        .says(1, &["start-cell-not-body", "A fix that was checked", "notes.log"]);
    assert_eq!(desk.list(""), ["a.py"]);
}

#[test]
fn a_run_cannot_spoil_the_next() {
    if lacks("python3") {
        return;
    }
    let spoils = "assert not os.path.exists('seen')\nopen('seen', 'w')";
    let empties = "import shutil\nshutil.rmtree(os.getcwd(), ignore_errors=True)";
    for (lines, way) in [(spoils, "BAEM_FRESH"), (spoils, "BAEM_NO_FORK"), (empties, "BAEM_ANY")] {
        judge("a.py", &python(lines), &[], &[way]).says(0, &["Accepted"]);
    }
}

#[test]
fn a_program_cannot_connect_but_a_command_can() {
    if lacks("python3") {
        return;
    }
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port();
    let source =
        python(&format!("import socket\nsocket.socket().connect_ex(('127.0.0.1', {port}))"));
    let desk = Desk::new();
    desk.write("a.py", source).run("judge a.py --sample 1").says(0, &[]);
    assert!(listener.accept().is_err());
    desk.run("judge --sample 1 --time-limit 9 -- python3 a.py").says(0, &[]);
    assert!(listener.accept().is_ok());
}

#[test]
fn a_package_of_this_machine_is_not_in_a_contest() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    let mut ask = std::process::Command::new("python3");
    ask.args(["-m", "site", "--user-site"]).env("PYTHONUSERBASE", desk.path("user"));
    let site = String::from_utf8(ask.output().unwrap().stdout).unwrap();
    desk.write(&format!("{}/installed.py", site.trim()), "").write("lib/on_the_path.py", "");
    for module in ["installed", "on_the_path"] {
        desk.write("a.py", format!("import {module}\n{PYTHON}"));
        let mut command = desk.command(&["judge", "a.py"]);
        command.env("PYTHONUSERBASE", desk.path("user")).env("PYTHONPATH", desk.path("lib"));
        finish(&mut command, "").says(1, &["Runtime error", module, "standard library"]);
    }
}

#[test]
fn an_answer_behind_white_space_is_not_submittable() {
    if lacks("python3") {
        return;
    }
    for line in ["print()", "print(end=' ')"] {
        judge("a.py", &python(line), &[], &[]).says(1, &["Not submittable", "before the answer"]);
    }
}

#[test]
fn a_brief_peak_in_a_warm_node_is_seen() {
    if lacks("node") {
        return;
    }
    // The second sample is neither the first case nor the slowest, which are confirmed anyway.
    let habits = "const given = require('fs').readFileSync('/dev/stdin', 'utf8').split(/\\s+/);
        if (given[0] == 10 && given[1] == 4) Buffer.alloc(110 << 20, 1);
        if (given[0] == 6) for (const end = Date.now() + 250; Date.now() < end; );\n";
    let flags = ["--cases", "3", "--memory-limit", "140", "--reveal", "verdict"];
    let summary = Desk::new().judge("a.js", format!("{habits}{NODE}"), &flags);
    assert_eq!(summary["verdict"], "memory-limit");
}

#[test]
fn a_compiler_that_quotes_bad_alloc_has_not_run_out_of_memory() {
    if lacks("g++") {
        return;
    }
    let source = "```cpp\n#include <new>\nint main() { std::bad_alloc(1); }\n```\n";
    assert_eq!(Desk::new().judge("a.cpp", source, &[])["verdict"], "compile-error");
}
