use serde_json::json;

use crate::{Desk, PYTHON, edited, finish, lacks};

const C: &str = include_str!("../programs/right.c");
const CPP: &str = include_str!("../programs/right.cpp");
const JAVA: &str = include_str!("../programs/Main.java");
const JAVASCRIPT: &str = include_str!("../programs/right.js");
const RUST: &str = include_str!("../programs/right.rs");
const FEW: &[&str] = &["--cases", "12"];

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into()
}

#[test]
fn right_programs_in_each_language_as_learners_keep_them() {
    let programs = [
        ("python3", "py", format!("# coding: cp949\n뱀 = '똠'\n{PYTHON}")),
        ("gcc", "c", format!("// 뱀\n{C}")),
        ("g++", "cpp", format!("// 뱀\n{CPP}")),
        ("javac", "java", format!("// 뱀\n{JAVA}")),
        ("node", "js", format!("// 뱀\n{}", edited(JAVASCRIPT, &[("/dev/", "./dev/")]))),
        ("rustc", "rs", format!("// 뱀\n{RUST}")),
    ];
    for (_, extension, source) in programs.into_iter().filter(|program| !lacks(program.0)) {
        let (desk, name) = (Desk::new(), format!("3190.\u{2005}뱀 풀이.{extension}"));
        let summary = desk.judge(&format!("백준/{name}"), cp949(&source), &["--cases", "60"]);
        let old_fields = ["verdict", "cases", "counterexample", "mistake", "warnings"]
            .map(|field| &summary[field]);
        assert_eq!(json!(old_fields), json!(["accepted", 60, null, null, []]), "{name}");
        assert_eq!((desk.list("."), desk.list("백준")), (vec!["백준".into()], vec![name]));
    }
}

#[test]
fn any_command_can_be_judged() {
    let desk = Desk::new();
    finish(&mut desk.command(&["judge", "--", env!("CARGO_BIN_EXE_baem")]), "")
        .says(0, &["Accepted", "230 cases", "not proof"]);
    let ran = finish(
        &mut desk.command(&["judge", "--lang", "ko", "--", env!("CARGO_BIN_EXE_baem"), "-V"]),
        "",
    );
    ran.says(1, &["틀렸습니다", "답을 출력하지 않음"]);
    desk.run("judge -- ./nothing").is(2, "").says(2, &["not found"]);
}

#[test]
fn java_under_any_class_name() {
    if lacks("javac") {
        return;
    }
    let ways: [&[(&str, &str)]; 3] = [
        &[("public class Main", "class Helper {}\npublic class 뱀_3190")],
        &[("import java", "package week1.snake;\nimport java")],
        &[("public class Main", "class Apple {}\nclass Solution")],
    ];
    for edits in ways {
        let summary = Desk::new().judge("x.java", edited(JAVA, edits), &["--cases", "3"]);
        assert_eq!(
            (&summary["verdict"], &summary["warnings"]),
            (&json!("accepted"), &json!(["java-class-not-main"]))
        );
    }
    let desk = Desk::new();
    desk.write("B.java", edited(JAVA, &[("1 : 3", "1 : -1")]));
    desk.run("judge B.java").says(
        1,
        &[
            "Runtime error",
            "ArrayIndexOutOfBounds",
            "B.java:",
            "direction-goes-negative",
            "`-1 % 4`",
        ],
    );
}

#[test]
fn right_logic_that_cannot_be_submitted() {
    if lacks("python3") || lacks("g++") {
        return;
    }
    let python = |line: &str| {
        ("a.py", edited(PYTHON, &[("import sys\n", &format!("import os, sys\n{line}\n"))]))
    };
    let cpp = |line: &str| {
        ("a.cpp", edited(CPP, &[("int main() {", &format!("int main() {{\n{line}\n"))]))
    };
    let programs = [
        (python("sys.stdin = open('input.txt')"), vec!["reads-a-file"]),
        (
            python("sys.stdin = open(os.path.dirname(os.path.abspath(__file__)) + '/../3190.txt')"),
            vec!["reads-a-file"],
        ),
        (
            python(r"sys.stdin = open('C:\\뱀\\in.txt'); print('read', 1)"),
            vec!["reads-a-file", "extra-output"],
        ),
        (python(r"sys.stdout.buffer.write(b'\xff\xfe 7\n')"), vec!["extra-output"]),
        (python("if os.path.exists('input.txt'): sys.stdin = open('input.txt')"), vec![]),
        (python("import atexit; atexit.register(print, ' \\n' * 50000)"), vec![]),
        (
            cpp(r#"freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout);"#),
            vec!["reads-a-file"],
        ),
        (cpp("#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif"), vec![]),
    ];
    for ((name, source), warnings) in programs {
        let desk = Desk::new();
        let summary = desk.write("input.txt", "stale").judge(name, &source, FEW);
        let verdict = if warnings.is_empty() { "accepted" } else { "not-submittable" };
        assert_eq!(
            (&summary["verdict"], &summary["warnings"]),
            (&json!(verdict), &json!(warnings)),
            "{source}"
        );
        assert_eq!((desk.list(".").len(), &*desk.read("input.txt")), (2, "stale"));
    }
}

#[test]
fn a_compilers_words_come_with_the_remedy() {
    if lacks("python3") || lacks("g++") {
        return;
    }
    let desk = Desk::new();
    desk.write("time.cpp", "#include <ctime>\nint time;\nint main() {}").write("wrong.c", CPP);
    desk.write("module.py", "import my_helpers").write("syntax.py", "print 'x'");
    desk.run("judge time.cpp").says(1, &["Compile error", "time.cpp:2", "Try another name"]);
    desk.run("judge wrong.c --lang ko").says(1, &["컴파일 에러", "algorithm", ".cpp로"]);
    desk.run("judge module.py")
        .says(1, &["Runtime error", "No module named 'my_helpers'", "standard library"]);
    desk.run("judge syntax.py --json").says(1, &["compile-error", "\"cases\":0"]);
}

#[test]
fn a_crash_shows_its_signal() {
    if lacks("gcc") {
        return;
    }
    let desk = Desk::new();
    desk.write(
        "a.c",
        edited(C, &[("int down = 0", "if (n == 100) *(volatile int *)0 = 0;\nint down = 0")]),
    );
    let signal = if cfg!(windows) { "ACCESS_VIOLATION" } else { "SIGSEGV" };
    desk.run("judge a.c").says(1, &[signal, "array-too-small"]);
}

#[test]
fn a_missing_toolchain_is_no_verdict() {
    let desk = Desk::new();
    desk.write("a.cpp", CPP).write("a.kt", "");
    finish(desk.command(&["judge", "a.cpp", "--json"]).env("PATH", ""), "")
        .is(2, "")
        .says(2, &["install GCC"]);
    desk.run("judge a.kt").says(2, &["-- COMMAND"]);
    desk.run("judge a.cpp --save a.cpp").says(2, &["also an input"]);
    assert_eq!(desk.read("a.cpp"), CPP);
}
