//! What goes to another program: a contest package, and completions.

use crate::{Desk, SAMPLE, edited, lacks};

#[test]
fn a_package_goes_into_a_new_folder_or_a_zip() {
    let desk = Desk::new();
    desk.run("package snake").is(0, "");
    desk.run("package snake").is(0, "");
    desk.run("package .").says(2, &["not an empty folder"]);
    assert_eq!(desk.read("snake/data/sample/001.in"), SAMPLE);
    assert_eq!(desk.list("snake/data/sample").len(), 6);
    let last = format!("data/secret/{}", desk.list("snake/data/secret").pop().unwrap());
    let answer = desk.read(&format!("snake/{}", last.replace(".in", ".ans")));
    desk.run(&format!("solve snake/{last}")).is(0, &answer);

    assert!(desk.read("snake/problem.yaml").ends_with("\nlimits:\n  memory: 256\n"));
    let page = desk.read("snake/problem.html");
    for in_both_languages in ["(1 ≤ X ≤ 10000)", "256 MB"] {
        assert_eq!(page.matches(in_both_languages).count(), 2);
    }
    assert!(page.contains("name=\"viewport\"") && page.contains("first move is second 1"));

    desk.run("package snake.zip").is(0, "");
    let mut archive =
        zip::ZipArchive::new(std::fs::File::open(desk.path("snake.zip")).unwrap()).unwrap();
    for name in ["problem.yaml", "domjudge-problem.ini", &last] {
        let zipped = std::io::read_to_string(archive.by_name(name).unwrap()).unwrap();
        assert_eq!(zipped, desk.read(&format!("snake/{name}")));
    }
}

#[test]
fn the_packages_validator_agrees_with_validate() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.run("package p").is(0, "");
    let valid = "100\n2\n1 2\n100 100\n2\n1 L\n10000 D\n";
    let slips = [
        ("\n", "\n"),
        ("\n", "\r\n"),
        ("D\n", "D"),
        ("D\n", "D\n\n"),
        ("D\n", "d\n"),
        ("1 2", "1 1"),
        ("1 2", "01 2"),
        ("1 2", "1  2"),
        ("1 2", "100 100"),
        ("1 2", "0 2"),
        ("1 2", "101 2"),
        ("10000", "10001"),
        ("10000", "1"),
        ("1 L", "0 L"),
        ("100\n2\n1 2", "101\n2\n1 2"),
        ("2\n1 L\n10000 D\n", "0\n"),
    ];
    for (index, slip) in slips.into_iter().enumerate() {
        desk.write("case", edited(valid, &[slip]));
        let mut validator = std::process::Command::new("python3");
        validator
            .arg(desk.path("p/input_validators/validate.py"))
            .stdin(std::fs::File::open(desk.path("case")).unwrap());
        let codes = (validator.output().unwrap().status.code(), desk.run("validate case").code);
        assert_eq!(codes, if index == 0 { (Some(42), 0) } else { (Some(43), 1) }, "{slip:?}");
    }
}

#[test]
fn powershell_reads_korean_completions_in_any_code_page() {
    let script = Desk::new().run("completions powershell --lang ko").out;
    let snake = format!("'+[char]0x{:X}+", u32::from('뱀'));
    assert!(script.is_ascii() && script.contains(&snake), "{script}");
}
