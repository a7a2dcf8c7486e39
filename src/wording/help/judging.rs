//! `judge` and `explain`.

use super::Row;

#[rustfmt::skip]
pub const ROWS: &[Row] = &[
    ("judge", "about",
        "Test a program: get the smallest failing input, the mistake, the line and a fix\n\
         The program can read your files. Where the system allows, it cannot change them.",
        "프로그램을 채점해 가장 작은 반례와 틀린 원인, 고칠 줄을 알려 줍니다\n\
         프로그램은 내 파일을 읽을 수 있습니다. 운영체제가 지원하면 파일을 바꾸지는 못하게 막습니다."),
    ("judge", "sources",
        "A Python, Java, C++, C, JavaScript or Rust file, or a notebook; or several, or a folder",
        "Python, Java, C++, C, JavaScript, Rust 파일이나 노트북. 여러 개나 폴더도 됩니다"),
    ("judge", "command", "Any other program, as a command after --", "그 밖의 프로그램은 -- 뒤에 실행 명령을 씁니다"),
    ("judge", "watch", "Judge again each time the file is saved", "파일을 저장할 때마다 다시 채점합니다"),
    ("judge", "reveal",
        "How much to tell: verdict, input, mistake, line or all (default: all)",
        "어디까지 알려 줄지: verdict(결과), input(반례), mistake(원인), line(줄), all(기본값)"),
    ("judge", "input",
        "Run the cases in this file, in place of the suite; - for standard input",
        "기본 케이스 대신 이 파일의 케이스로 채점합니다. -는 표준 입력"),
    ("judge", "sample", "Run only this sample, from 1 to 3", "이 예제(1~3)로만 채점합니다"),
    ("judge", "save", "Keep the failing input in this file", "반례를 이 파일에 저장합니다"),
    ("judge", "fix",
        "Write a mended copy here, if a fix is found; for a group, a folder",
        "고칠 방법을 찾으면 고친 사본을 여기에 저장합니다. 여러 개일 때는 폴더"),
    ("judge", "report", "Write a report: .html, .md or .csv", "보고서를 저장합니다: .html, .md, .csv"),
    ("judge", "name",
        "In a folder, only paths with this text in them; may be repeated",
        "폴더에서 경로에 이 글자가 들어간 파일만 채점합니다. 여러 번 쓸 수 있습니다"),
    ("judge", "cases",
        "How many cases to run, up to 100000 (default: the whole suite)",
        "실행할 케이스 수, 최대 100000 (기본값: 기본 케이스 전체)"),
    ("judge", "seed", "Try other generated games (default: 0)", "다른 생성 케이스로 채점합니다 (기본값: 0)"),
    ("judge", "time_limit",
        "Time for one case (default: 1, more for Python, Java and JavaScript)",
        "케이스당 시간 제한 (기본값: 1초. Python, Java, JavaScript는 추가 시간)"),
    ("judge", "memory_limit",
        "Memory (default: 128, more for Python, Java and JavaScript)",
        "메모리 제한 (기본값: 128. Python, Java, JavaScript는 추가 메모리)"),
    ("judge", "output_limit", "Output (default: 16)", "출력 제한 (기본값: 16)"),
    ("judge", "jobs", "Cases or compilers to run at once (default: one a core)", "동시에 실행할 케이스 또는 컴파일러 수 (기본값: 코어 수)"),

    ("explain", "about",
        "Print the rules, or a mistake with its smallest game",
        "문제의 규칙을, 또는 틀린 원인을 가장 작은 예와 함께 설명합니다"),
    ("explain", "id", "A mistake, such as tail-moves-first", "틀린 원인의 ID (예: tail-moves-first)"),
];
