//! Generating cases, grading a folder and writing a package.

use serde_json::json;

use crate::{Desk, PYTHON, edited, lacks};

#[test]
fn gen_says_the_seed_that_repeats_it() {
    let desk = Desk::new();
    let fresh = desk.run("gen");
    desk.run(&format!("gen --seed {}", fresh.err.trim().strip_prefix("seed: ").unwrap()))
        .is(0, &fresh.out);
    desk.pipe(&fresh.out, "validate").says(0, &[]);
    desk.run("gen --size 2 --apples 4").is(2, "").says(2, &["at most 3"]);
    desk.run("gen --end tail --turns 2").is(2, "").says(2, &["--turns 3"]);
    desk.run("gen --against nothing").says(2, &["tail-moves-first"]);
}

#[test]
fn gen_writes_pairs_and_replaces_nothing_else() {
    let desk = Desk::new();
    desk.run("gen --seed 7 --count 2 -o a/b").is(0, "");
    assert_eq!(desk.list("a/b"), ["seed-7.in", "seed-7.out", "seed-8.in", "seed-8.out"]);
    desk.run("solve a/b/seed-8.in").is(0, &desk.read("a/b/seed-8.out"));
    desk.run("gen --seed 8").is(0, &desk.read("a/b/seed-8.in"));
    desk.run("gen --seed 7 --count 3 -o a/b").is(0, "");
    desk.run("gen --seed 7 --size 50 -o a/b").says(2, &["holds something else"]);
}

fn group() -> Desk {
    let (desk, early) = (Desk::new(), edited(PYTHON, &[("print(second)", "print(second - 1)")]));
    desk.write("g/민수/3190.py", PYTHON)
        .write("g/지아/3190.py", &early)
        .write("g/bo/3190.py", &early);
    // A name as macOS spells it.
    desk.write("g/bo/\u{1107}\u{1162}\u{11b7}.py", PYTHON).write("g/bo/1000.py", "(");
    desk.write("g/.gitignore", "old/").write("g/old/3190.py", "(").write("g/3190.md", "");
    desk
}

#[test]
fn a_folder_is_graded_file_by_file() {
    if lacks("python3") {
        return;
    }
    let desk = group();
    let ran = desk.run("judge g --name 3190 --name 뱀 --cases 8 --lang ko");
    ran.says(
        1,
        &["4개 중 2개 통과", "2  answer-off-by-one  답이 1초 어긋남", "0/11, 실패: 벽까지 직진"],
    );
    let starts = ran.out.lines().take(5).map(|line| {
        let before =
            &line[..["결과", "맞았", "틀렸"].iter().find_map(|word| line.find(word)).unwrap()];
        unicode_width::UnicodeWidthStr::width(before)
    });
    assert_eq!(starts.collect::<Vec<_>>(), [16; 5]);

    let ran = desk.run("judge none.py g/bo --name 00*.py --json --lang ko");
    let rows: Vec<_> =
        ran.json().iter().map(|row| json!([row["verdict"], row["error"], row["cases"]])).collect();
    assert_eq!(
        (ran.code, json!(rows)),
        (2, json!([[null, "no such file or folder", 0], ["compile-error", null, 0]]))
    );
    assert_eq!(ran.json()[0]["file"], "none.py");
    desk.run("judge g --name nobody").says(2, &["no solution"]);

    let on =
        |jobs: u8| desk.run(&format!("judge g/bo none.py --cases 3 --json --jobs {jobs}")).json();
    let alone = on(1);
    assert_eq!((alone.len(), &alone), (4, &on(3)));
}

#[test]
#[cfg(unix)]
fn names_and_output_stay_text_everywhere() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("=1+1|<img src=x>\x1b[31m\n.py", r"print('@SUM(A1) </pre><script>\x1b]0;x\x07 `|')");
    desk.write("b.py", PYTHON);
    let judged = |format: &str| {
        let names = desk.list(".");
        let report = format!("z.{format}");
        let ran = crate::finish(
            &mut desk.command(&["judge", &names[0], "b.py", "--cases", "2", "--report", &report]),
            "",
        );
        let text = desk.read(&report);
        assert!(
            !ran.says(1, &["\\u{1b}[31m\\n.py"]).out.contains('\x1b') && !text.contains('\x1b')
        );
        text
    };
    let page = judged("html");
    assert!(!page.contains("<img") && !page.contains("<script>") && page.contains("img src=x"));
    let text = judged("md");
    assert!(text.contains(r"| `=1+1\|<img src=x>"), "{text}");
    let outside_code = text.split("```").step_by(2).flat_map(|part| part.split('`').step_by(2));
    let outside_code: String = outside_code.collect();
    assert!(!["<img", "<script", "@SUM"].iter().any(|it| outside_code.contains(it)), "{text}");
    let sheet = judged("csv");
    assert!(
        sheet.starts_with("\u{feff}file,")
            && sheet.contains("\r\n'=1+1")
            && sheet.contains(",'@SUM")
    );
}

/// A named mistake, a crash with no name, a source that does not compile, and a right one.
fn strugglers() -> Desk {
    let desk = Desk::new();
    desk.write("g/a.py", edited(PYTHON, &[("print(second)", "print(second - 1)")]))
        .write(
            "g/b.py",
            format!("{PYTHON}raise OSError('@all')\n").replace("print(second)", "pass"),
        )
        .write("g/c.py", "n = 1\nwhile n\n")
        .write("g/d.py", PYTHON);
    desk
}

#[test]
fn each_member_gets_a_reason_and_a_message() {
    if lacks("python3") {
        return;
    }
    let desk = strugglers();
    let out = desk.run("judge g --cases 8 --messages --report g.md").out.replace('\\', "/");
    let (table, messages) = out.split_once("\n`g/a.py`").unwrap();
    for (row, reason) in table.lines().skip(1).zip(["one second off", "OSError", "SyntaxError"]) {
        assert!(row.contains(reason), "{out}");
    }
    for part in [
        "- Cause: the answer is one second off\n",
        ": `print(second - 1)`\n",
        "- Right answer: 2 · This program: 1\n\nSmallest failing input:\n```\n2\n0\n1\n",
        ": `raise OSError('@all')`\n",
        "line 2: `while n`\n",
    ] {
        assert!(messages.contains(part) && desk.read("g.md").contains(part), "{part}: {out}");
    }
    assert!(!messages.contains("d.py") && !desk.read("g.md").contains("&#"));
    assert!(!desk.read("g.md").contains("the tail follows"));
}

#[test]
fn a_message_holds_back_what_its_level_does() {
    if lacks("python3") {
        return;
    }
    let desk = strugglers();
    for (shown, level) in ["verdict", "input", "mistake"].into_iter().enumerate() {
        let out = desk.run(&format!("judge g --cases 8 --messages --reveal {level}")).out;
        let parts =
            ["SyntaxError", "fails at “straight to a wall”", "second off", "OSError", "print("];
        let expected = [true, shown >= 1, shown >= 2, false, false];
        assert_eq!(parts.map(|part| out.contains(part)), expected, "{out}");
    }
}
