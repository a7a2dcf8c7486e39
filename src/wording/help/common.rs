//! Headings, and the flags that several commands have.

use super::Row;

#[rustfmt::skip]
pub const ROWS: &[Row] = &[
    ("", "usage", "Usage", "사용법"),
    ("", "commands", "Commands", "명령"),
    ("", "arguments", "Arguments", "인자"),
    ("", "options", "Options", "옵션"),
    ("", "help", "Print this help", "이 도움말을 출력합니다"),
    ("", "version", "Print the version", "버전을 출력합니다"),
    ("", "lang",
        "Language of messages (default: BAEM_LANG, or the system's)",
        "메시지 언어 (기본값: BAEM_LANG 또는 시스템 언어)"),
    ("", "files",
        "Files to read; - or none for standard input",
        "읽을 파일. 생략하거나 -를 쓰면 표준 입력"),
    ("", "file",
        "The file to read; - or none for standard input",
        "읽을 파일. 생략하거나 -를 쓰면 표준 입력"),
    ("", "sample",
        "Take the puzzle's sample N, from 1 to 3, in place of a file",
        "파일 대신 문제의 예제 N번을 씁니다 (1~3)"),
    ("", "case", "Which of several cases to take (default: 1)", "케이스가 여러 개일 때 고를 번호 (기본값: 1)"),
    ("", "size", "The board size N, from 2 to 100", "보드 크기 N (2~100)"),
    ("", "seed",
        "The same seed gives the same result (default: a fresh one)",
        "같은 시드는 같은 결과를 냅니다 (기본값: 새로 고름)"),
    ("", "force",
        "Replace a file that baem did not write, or that was edited; never an input",
        "baem이 저장하지 않았거나 그 뒤에 수정된 파일도 덮어씁니다 (입력 파일은 제외)"),
    ("", "json", "Print one JSON object a line", "한 줄에 JSON 객체 하나씩 출력합니다"),
];
