use std::io::Read;

use crate::{Desk, SAMPLE, finish};

#[test]
fn is_a_drop_in_solution() {
    let desk = Desk::new();
    assert_eq!(desk.pipe(SAMPLE, "").is(0, "9\n").err, "");
    desk.pipe(SAMPLE, "solve - --json")
        .is(0, "{\"second\":9,\"end\":\"wall\",\"hit\":[7,4],\"length\":2}\n");
    desk.pipe("2 0 1 1 L", "--json")
        .is(0, "{\"second\":2,\"end\":\"wall\",\"hit\":[0,2],\"length\":1}\n");
}

#[test]
fn a_sample_stands_for_a_file() {
    let desk = Desk::new();
    for (number, answer) in [(1, "9\n"), (2, "21\n"), (3, "13\n")] {
        desk.pipe("2 0 0", &format!("solve --sample {number}")).is(0, answer);
    }
    desk.run("validate --sample 2").is(0, "<sample 2>: valid\n");
    desk.run("trace --sample 1").is(0, &desk.pipe(SAMPLE, "trace").out);
    for command in ["solve", "validate", "trace"] {
        desk.run(&format!("{command} --sample 1 a.in")).says(2, &["--sample", "FILE"]);
        desk.run(&format!("{command} --sample 0")).says(2, &["'0'", "1 to 3"]);
        desk.run(&format!("{command} --sample 4")).says(2, &["'4'", "1 to 3"]);
    }
}

#[test]
fn a_stated_answer_that_differs_is_exit_1() {
    let desk = Desk::new();
    desk.write("a.txt", format!("{SAMPLE}답 8\n{SAMPLE}-> 9\n"));
    desk.run("solve a.txt")
        .is(1, "9\n9\n")
        .says(1, &["a.txt:10: the file states 8, but the answer is 9"]);
}

#[test]
fn a_refused_file_prints_no_answer_and_stops_no_other() {
    let desk = Desk::new();
    desk.write("bad.txt", format!("{SAMPLE}\n6\n0\n1\n3 R \x1b[2J\n")).write("good.txt", SAMPLE);
    let ran = desk.run("solve bad.txt . none good.txt");
    ran.is(2, "9\n").says(
        2,
        &["bad.txt:14:", "3 R \\u{1b}[2J", "right is written D", "folder", "none: no such"],
    );
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let desk = Desk::new();
    std::fs::File::create(desk.path("huge")).unwrap().set_len((1 << 30) + 1).unwrap();
    desk.run("solve huge").says(2, &["larger than 1 GiB"]);
}

#[test]
fn validate_lists_every_fault() {
    let desk = Desk::new();
    desk.pipe(SAMPLE, "validate").is(0, "<stdin>: valid\n");
    desk.pipe("101\n0\n1\n3 d", "validate")
        .says(1, &[":1: the board size", "2 to 100", ":4: the letter", "newline"]);
    desk.run("validate none").says(2, &["cannot read"]);
}

#[test]
fn the_flag_beats_the_variable_which_beats_the_system() {
    let desk = Desk::new();
    let speaks_korean = |locale: &str, variable: &str, flags: &[&str]| {
        let mut command = desk.command(flags);
        command
            .env_remove("LANGUAGE")
            .env("LC_ALL", locale)
            .env("LANG", locale)
            .env("BAEM_LANG", variable);
        finish(&mut command, "6 0 1 3 R").err.contains("오른쪽은 D")
    };
    assert!(speaks_korean("C", "ko", &[]) && speaks_korean("C", "en", &["solve", "--lang=ko"]));
    assert!(
        !speaks_korean("ko_KR.UTF-8", "en", &[]) && !speaks_korean("C", "ko", &["--lang", "en"])
    );
    if cfg!(target_os = "linux") {
        assert!(speaks_korean("ko_KR.UTF-8", "", &[]) && !speaks_korean("de_DE.UTF-8", "", &[]));
    }
}

#[test]
fn usage_is_explained_in_both_languages() {
    let desk = Desk::new();
    desk.run("slove").says(2, &["no command 'slove'", "solve"]);
    desk.run("--lang ko solve --jsn").says(2, &["알 수 없는 인자", "--json"]);
    desk.run("gen --size 101").says(2, &["'101'", "--size", "2 to 100"]);
    desk.run("render").says(2, &["missing --output"]);
    desk.run("help judge --lang ko").says(0, &["사용법", "바꾸지는 못하게"]);
    desk.run("--version").says(0, &[env!("CARGO_PKG_VERSION")]);
    desk.run("completions bash").says(0, &["--time-limit"]);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let desk = Desk::new();
    desk.write("long.in", "100 0 1 99 D");
    let mut child = desk.command(&["trace", "long.in"]).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
