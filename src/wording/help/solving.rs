//! `baem` itself, `solve` and `validate`.

use super::Row;

#[rustfmt::skip]
pub const ROWS: &[Row] = &[
    ("baem", "about",
        "Solve, show and judge the Snake puzzle. With piped input and no command, it solves.",
        "뱀 문제를 풀고, 보여 주고, 채점합니다. 명령 없이 파이프로 입력을 주면 답을 출력합니다."),
    ("baem", "examples",
        "Examples:\n  baem start my_solution.py\n  baem judge my_solution.py\n  baem solve case.txt\n  baem render --sample 1 -o game.gif",
        "예:\n  baem start my_solution.py\n  baem judge my_solution.py\n  baem solve case.txt\n  baem render --sample 1 -o game.gif"),
    ("solve", "about",
        "Print the second at which each game ends",
        "게임이 몇 초에 끝나는지 케이스마다 출력합니다"),
    ("validate", "about",
        "Check that a file is exactly what a contest would feed a program",
        "파일이 채점 입력의 형식과 제한을 그대로 지키는지 검사합니다"),
];
