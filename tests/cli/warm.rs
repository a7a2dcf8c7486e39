//! Warm runtimes. `src/runner/warm/tests.rs` compares them with fresh ones, habit by habit.

use crate::{Desk, PYTHON, finish, lacks, project};

const CASES: usize = 20;

/// How many different processes ran a right Python program.
fn interpreters(variable: &str) -> usize {
    let desk = Desk::new();
    // Every interpreter salts its hashes anew, and a fork keeps the salt.
    let note = format!("print(hash('a'), file=open({:?}, 'a'), flush=True)\n", desk.path("salts"));
    desk.write("a.py", note + PYTHON);
    let mut command =
        desk.command(&["judge", "a.py", "--jobs", "1", "--cases", &CASES.to_string()]);
    command.env_remove("PYTHONHASHSEED").env_remove("BAEM_FRESH").env(variable, "1");
    command.env("BAEM_TEST_UNCONFINED", "1");
    finish(&mut command, "").says(0, &[]);
    desk.read("salts").lines().collect::<std::collections::HashSet<_>>().len()
}

#[test]
fn cases_share_an_interpreter_unless_told_not_to() {
    if lacks("python3") {
        return;
    }
    assert!(interpreters("BAEM_NOTHING") < CASES / 2);
    assert!(interpreters("BAEM_NO_FORK") < CASES / 2);
    assert!(interpreters("BAEM_FRESH") >= CASES);
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn each_program_is_judged_alike_warm_and_fresh() {
    let flags = ["--reveal", "mistake"];
    let folders = ["examples", "tests/programs", "tests/programs/wrong"];
    let entries = folders.iter().flat_map(|folder| std::fs::read_dir(project(folder)).unwrap());
    for path in entries.map(|entry| entry.unwrap().path()) {
        let runtime = match path.extension().and_then(|end| end.to_str()) {
            Some("py") => "python3",
            Some("js") => "node",
            Some("java") => "javac",
            _ => continue,
        };
        if !lacks(runtime) {
            let (desk, name) = (Desk::new(), path.file_name().unwrap().to_str().unwrap());
            let warm = desk.judge(name, std::fs::read(&path).unwrap(), &flags);
            desk.agrees_afresh(name, &flags, &warm);
        }
    }
}
