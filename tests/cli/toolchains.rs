//! What differs from one version of a toolchain to the next. `.ci/toolchains.sh` runs these, and
//! one fix in each language, with the oldest and the newest on the `PATH`.

use serde_json::{Value, json};

use crate::{Desk, edited, lacks};

const CPP: &str = include_str!("../programs/right.cpp");
const JAVA: &str = include_str!("../programs/Main.java");
const JAVASCRIPT: &str = include_str!("../programs/right.js");

fn fix(name: &str, source: &str) -> String {
    let summary = Desk::new().judge(name, source, &["--fix", "mended"]);
    summary["fix"].as_str().unwrap_or_else(|| panic!("{summary}")).into()
}

#[test]
fn a_forgotten_header_and_a_taken_name_are_named() {
    if lacks("g++") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.cpp", "#include <cstddef>\nint main() { std::deque<int> body; }");
    desk.run("judge a.cpp --reveal line").says(1, &["a.cpp:2:", "#include <deque>"]);
    desk.write(
        "b.cpp",
        "#include <cstddef>\nusing namespace std;\nint byte;\nint main() { byte++; }",
    );
    desk.run("judge b.cpp --reveal line").says(1, &["b.cpp:4:", "`byte`", "another name"]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only libstdc++ lets the slip pass")]
fn a_look_into_an_empty_queue_does_not_stop_the_watching() {
    if lacks("g++") {
        return;
    }
    let looks = "second = 0;\n    deque<int> none;\n    down = 0 * none.front();";
    let desk = Desk::new();
    desk.write("a.cpp", edited(CPP, &[("second = 0;", looks)]));
    let seen: Value = desk.run("run a.cpp --json").json().remove(0);
    assert_eq!(seen["seconds"][8]["head"], json!([6, 4]), "{seen}");
}

#[test]
fn a_javascript_module_is_checked_as_one() {
    if lacks("node") {
        return;
    }
    let imports = ("const lines = require(\"fs\")", "import fs from \"fs\";\nconst lines = fs");
    let (module, desk) = (edited(JAVASCRIPT, &[imports]), Desk::new());
    assert_eq!(desk.judge("a.js", &module, &["--cases", "3"])["verdict"], "accepted");
    for (source, line) in [(&*module, 10), (JAVASCRIPT, 9)] {
        desk.write("a.js", edited(source, &[("second++", "second 1")]));
        desk.run("judge a.js --reveal verdict")
            .says(1, &["Compile error", &format!("a.js:{line}")]);
    }
}

#[test]
#[ignore = "needs Java 25"]
fn java_25_reads_each_case_anew() {
    let reads = "String all = \"\";
        for (String line; (line = IO.readln()) != null; ) all += line + \" \";
        Scanner in = new Scanner(all);";
    let slips = [("Scanner in = new Scanner(System.in);", reads), ("row > n", "row >= n")];
    assert!(fix("Main.java", &edited(JAVA, &slips)).contains("row > n"));
}
