//! The files of a problem package in the ICPC/Kattis `legacy` format, with DOMjudge's additions.

mod statement;

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use crate::generate::{self, SAMPLES, SUITE_LENGTH};
use crate::program::{self, MIB};
use crate::puzzle::{Limits, Puzzle};

pub struct File {
    /// From the package's root, with `/`.
    pub path: String,
    pub text: String,
}

const SECONDS: u64 = program::Limits::CONTEST.time.as_secs();

/// A package has one limit for all languages. DOMjudge sets 128 MiB of it aside for the JVM, and
/// would not run Java at all under the contest's own limit.
const MEMORY_MIB: u64 = program::Limits::CONTEST.memory / MIB + 128;

const SOLUTION: &str = include_str!("snake.py");

/// Wrong solutions, under the verdict that each must get: a path, and one edit of `SOLUTION`.
const WRONG: [(&str, &str, &str); 5] = [
    ("wrong_answer/start_cell_not_body", "covered = {head}", "covered = set()"),
    ("wrong_answer/apple_not_removed", "apples.remove(head)", "pass"),
    ("wrong_answer/tail_moves_first", "head in covered", "(head in covered and head != body[0])"),
    (
        "run_time_error/turn_table_of_100",
        "turns[int(when)] = side",
        "turns[range(100)[int(when)]] = side",
    ),
    ("time_limit_exceeded/no_walls", "min(head) < 1 or max(head) > size or ", ""),
];

pub fn files() -> Vec<File> {
    let Limits { size, apples, turns, second } = Limits::CONTEST;
    let figures = [("N", size), ("K", apples), ("L", turns), ("X", second)];
    let template = include_str!("validate.py").to_owned();
    let validator = figures.into_iter().fold(template, |text, (name, range)| {
        let text = text.replace(&format!("{name}_MIN"), &range.start().to_string());
        text.replace(&format!("{name}_MAX"), &range.end().to_string())
    });
    let limits = format!("limits:\n  memory: {MEMORY_MIB}\n");
    let mut files = vec![
        ("problem.yaml".into(), include_str!("problem.yaml").to_owned() + &limits),
        ("domjudge-problem.ini".into(), format!("name = Snake\ntimelimit = {SECONDS}\n")),
        ("problem.html".into(), statement::page()),
        ("problem_statement/problem.en.tex".into(), statement::latex()),
        ("input_validators/validate.py".into(), validator),
        ("submissions/accepted/snake.py".into(), SOLUTION.into()),
    ];
    files.extend(WRONG.map(|(path, right, wrong)| {
        (format!("submissions/{path}.py"), SOLUTION.replace(right, wrong))
    }));

    // The suite starts with the samples.
    for (index, case) in generate::suite(0).take(SUITE_LENGTH).enumerate() {
        let group = if index < SAMPLES.len() { "sample" } else { "secret" };
        let stem = format!("data/{group}/{:03}", index + 1);
        files.extend([
            (format!("{stem}.ans"), answer(&case)),
            (format!("{stem}.in"), case.to_string()),
        ]);
    }
    files.into_iter().map(|(path, text)| File { path, text }).collect()
}

fn answer(case: &Puzzle) -> String {
    format!("{}\n", crate::solve(case).second)
}

/// With the files at its root, as DOMjudge wants, and no dates, so that it is always the same.
pub fn zip(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let write = || {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in files {
            archive.start_file(path, SimpleFileOptions::default())?;
            archive.write_all(&bytes)?;
        }
        archive.finish()
    };
    write().expect("distinct files go into memory").into_inner()
}
