//! A result never costs the user a file.

use std::fs::File;

use crate::{Desk, PYTHON, SAMPLE, edited, lacks};

const REFUSAL: &[&str] = &["exists", "--force"];

#[test]
fn no_command_replaces_a_persons_file() {
    let desk = Desk::new();
    desk.write("b.py", PYTHON).write("g/kim/a.py", PYTHON);
    let attempts = [
        ("post.md", "render --sample 1 -o post.md"),
        ("new-images/second-2.png", "render --sample 1 -o new.md"),
        ("a.html", "render --sample 1 -o a.html"),
        ("a.gif", "render --sample 1 -o a.gif --to 1"),
        ("game.in", "play --sample 1 -o game.in"),
        ("cases/seed-1.out", "gen --seed 1 -o cases"),
        ("homework.zip", "package homework.zip"),
        ("snake/problem.yaml", "package snake"),
        ("typed.in", "judge b.py --save typed.in"),
        ("grades.csv", "judge b.py --report grades.csv"),
        ("notes.txt", "judge b.py --watch --fix notes.txt"),
        ("README.md", "judge g --report README.md"),
        ("mended/kim/a.py", "judge g --fix mended"),
    ];
    for (name, line) in attempts {
        desk.write(name, SAMPLE).run(line).is(2, "").says(2, REFUSAL);
        assert_eq!(desk.read(name), SAMPLE);
    }
    assert!(!desk.path("new.md").exists());
    assert_eq!([desk.list("cases").len(), desk.list("snake").len()], [1, 1]);
}

#[test]
fn an_earlier_result_is_replaced_until_it_is_edited() {
    let desk = Desk::new();
    desk.write("a.svg", "").run("render --sample 1 --to 1 -o a.svg").is(0, "");
    let first = desk.read("a.svg");
    desk.run("render --sample 2 --to 1 -o a.svg").is(0, "");
    assert_ne!(desk.read("a.svg"), first);
    desk.write("a.svg", first.clone() + " ").run("render --sample 2 -o a.svg").says(2, REFUSAL);
    desk.run("render --sample 1 --to 1 -o a.svg --force").is(0, "");
    assert_eq!(desk.read("a.svg"), first);

    // A copy needs no replacing, and stays the user's.
    desk.write("copy.svg", &first).run("render --sample 1 --to 1 -o copy.svg").is(0, "");
    desk.run("render --sample 2 --to 1 -o copy.svg").says(2, REFUSAL);
}

#[test]
fn a_saved_case_is_plain_and_is_saved_over() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("b.py", wrong()).write("own.in", "2\n0\n1\n1 L\n");
    desk.run("judge b.py --reveal input --sample 1 --save case").says(1, &["Wrote case"]);
    desk.run("validate case").says(0, &["valid"]);
    desk.run("judge b.py --reveal input --input own.in --save case").says(1, &["Wrote case"]);
    assert_eq!(desk.read("case"), desk.read("own.in"));
}

#[test]
fn force_covers_no_input_and_no_second_result() {
    let desk = Desk::new();
    desk.write("g/a.py", PYTHON).write("case.md", SAMPLE);
    for line in ["judge g/a.py --fix g/a.py", "judge g --fix g", "render case.md -o case.md"] {
        desk.run(&format!("{line} --force")).says(2, &["also an input"]);
    }
    for line in ["g/a.py --save a.md --report g/../a.md", "g --fix a.md --report a.md"] {
        desk.run(&format!("judge {line} --force")).is(2, "").says(2, &["two results"]);
    }
    assert_eq!((&*desk.read("g/a.py"), &*desk.read("case.md")), (PYTHON, SAMPLE));
}

#[test]
fn a_redirected_input_is_not_replaced() {
    let desk = Desk::new();
    let input = File::open(desk.write("case.html", SAMPLE).path("case.html")).unwrap();
    let ran = desk.command(&["render", "-o", "case.html"]).stdin(input).output().unwrap();
    assert_eq!((ran.status.code(), desk.read("case.html").as_str()), (Some(2), SAMPLE));
}

#[test]
#[cfg(unix)]
fn a_link_is_written_through_if_it_leads_to_nothing_of_the_users() {
    let desk = Desk::new();
    std::os::unix::fs::symlink("a.c", desk.write("a.c", "int a;").path("link.svg")).unwrap();
    desk.run("render --sample 1 -o link.svg").says(2, REFUSAL);
    assert_eq!(desk.read("a.c"), "int a;");

    std::fs::remove_file(desk.path("a.c")).unwrap();
    desk.run("render --sample 1 -o link.svg").is(0, "");
    assert!(desk.path("link.svg").is_symlink() && desk.read("a.c").contains("<svg"));
}

#[test]
#[cfg(unix)]
fn streams_are_written_through_as_the_shell_set_them_up() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("b.py", wrong()).run("judge b.py --cases 1 --save case").says(1, &[]);
    for saving in
        ["/dev/stdout >>log", "/dev/stderr 2>>log", "/dev/fd/3 3>>log", "/dev/stdout | cat >>log"]
    {
        desk.write("log", "earlier (kept)\n");
        let mut shell = std::process::Command::new("sh");
        let line = format!("\"$0\" judge b.py --cases 1 --json --save {saving}");
        shell.args(["-c", &line, env!("CARGO_BIN_EXE_baem")]).current_dir(desk.path("."));
        shell.output().unwrap();
        let log = desk.read("log");
        assert!(
            log.starts_with("earlier (kept)\n") && log.contains(&desk.read("case")),
            "{saving}: {log}"
        );
    }
}

fn wrong() -> String {
    edited(PYTHON, &[("print(second)", "print(0)")])
}
