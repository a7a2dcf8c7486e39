//! Nobody's solution goes missing from a group's folder.

use crate::{Desk, lacks};

/// The files that get a row. Kotlin is not judged, so no toolchain is needed.
fn rows(desk: &Desk, line: &str) -> Vec<String> {
    let rows = desk.run(&format!("judge --json --cases 1 {line}")).json();
    rows.iter().map(|row| row["file"].as_str().unwrap().replace('\\', "/")).collect()
}

fn with_files(names: &[&str]) -> Desk {
    let desk = Desk::new();
    for name in names {
        desk.write(name, "");
    }
    desk
}

#[test]
fn source_that_cannot_be_run_gets_a_row() {
    let desk = with_files(&["g/a.kt", "g/b.ipynb", "g/c.go", "g/notes.md", "g/pch.h", "g/run.sh"]);
    assert_eq!(rows(&desk, "g"), ["g/a.kt", "g/b.ipynb", "g/c.go"]);
    desk.run("judge g").says(2, &["Not judged"]);
}

#[test]
fn a_number_does_not_pick_a_longer_one() {
    let desk = with_files(&["g/13190.kt", "g/31900.kt", "g/p3190_2.kt"]);
    assert_eq!(rows(&desk, "g --name 3190"), ["g/p3190_2.kt"]);
}

#[test]
fn ignore_rules_stop_at_the_root_of_a_repository() {
    let desk = with_files(&["g/.git/HEAD", "g/week/a.kt", "g/week/old.kt", "download/b.kt"]);
    desk.write(".gitignore", "*.kt").write("g/.gitignore", "old.kt");
    for folder in ["g", "g/week"] {
        assert_eq!(rows(&desk, folder), ["g/week/a.kt"]);
    }
    assert_eq!(rows(&desk, "."), ["./g/week/a.kt"]);
    assert_eq!(rows(&desk, "download"), ["download/b.kt"]);
}

#[test]
fn a_file_that_git_tracks_is_not_ignored() {
    if lacks("git") {
        return;
    }
    let desk = with_files(&["g/out/a.kt", "g/out/b.kt", "g/z.kt"]);
    desk.write("g/.gitignore", "out/");
    for args in [&["init"][..], &["add", "--force", "out/a.kt", "z.kt"]] {
        let mut git = std::process::Command::new("git");
        assert!(git.args(args).current_dir(desk.path("g")).output().unwrap().status.success());
    }
    assert_eq!(rows(&desk, "g"), ["g/out/a.kt", "g/z.kt"]);
}

#[test]
fn a_misnamed_solution_gets_a_row_and_test_data_does_not() {
    let desk = with_files(&["g/a/3190.py.txt", "g/d/Main.kt", "g/d/1000.kt"]);
    for name in ["g/b/3190", "g/b/3190. 뱀", "g/b/3190.txt", "g/b/3190.md", "g/3190/LICENSE"] {
        desk.write(name, "print(9)");
    }
    desk.write("g/c/3190", "\x7fELF\0(").write("g/c/3190.txt", crate::SAMPLE);
    let expected = ["g/a/3190.py.txt", "g/b/3190", "g/b/3190. 뱀", "g/b/3190.txt"];
    assert_eq!(rows(&desk, "g --name 3190"), expected);
    desk.run("judge g --name 3190").says(2, &["0 of 4", "--name left out: 2"]);
}

#[test]
#[cfg(unix)]
fn a_linked_folder_gets_a_row_unless_it_is_named() {
    let desk = with_files(&["g/a/3190.kt", "elsewhere/3190.kt"]);
    std::os::unix::fs::symlink("../elsewhere", desk.path("g/b")).unwrap();
    assert_eq!(rows(&desk, "g --name 3190"), ["g/a/3190.kt", "g/b"]);
    assert_eq!(rows(&desk, "g g/b"), ["g/a/3190.kt", "g/b/3190.kt"]);
}

#[test]
#[cfg(unix)]
fn an_interrupted_group_prints_its_finished_rows() {
    use std::io::{BufRead, BufReader};
    let desk = with_files(&["g/a.kt"]);
    // Its note says that the first row is done. Nothing writes to the pipe, so the third never is.
    desk.write("b.ipynb", r#"{"nbformat":4,"cells":[{"cell_type":"code","source":"("}]}"#);
    let made = std::process::Command::new("mkfifo").arg(desk.path("c.py")).status();
    assert!(made.unwrap().success());
    let mut baem = desk.command(&["judge", "g", "b.ipynb", "c.py", "--jobs", "1"]).spawn().unwrap();
    let mut notes = BufReader::new(baem.stderr.take().unwrap()).lines();
    assert!(notes.next().unwrap().unwrap().contains("b.ipynb"));
    std::process::Command::new("kill").arg(baem.id().to_string()).status().unwrap();
    let ended = baem.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(130));
    assert!(String::from_utf8(ended.stdout).unwrap().contains("a.kt  "));
}
