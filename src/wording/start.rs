//! The task, and the starters.

use super::Lang;
use crate::puzzle::Limits;

phrases! {
    the_task() => "The task", "문제";
    task_input() => "Input", "입력";
    task_output() => "Output", "출력";
    task_answer() =>
        "Print the number of the second in which the game is over. The first move is second 1.",
        "게임이 끝나는 것이 몇 초째인지 출력합니다. 첫 이동이 1초째입니다.";
    task_limits(seconds: u64, mib: u64) =>
        "Time limit {seconds} s, memory limit {mib} MB.",
        "시간 제한은 {seconds}초, 메모리 제한은 {mib} MB입니다.";
    task_allowances() =>
        "Python, Java and JavaScript get more of both.",
        "Python, Java, JavaScript에는 시간과 메모리를 더 줍니다.";
    task_sample(number: usize) => "Sample {number}", "예제 {number}";
    sample_output(answer: u64, ending: &str) =>
        "Output: {answer}. The snake {ending}.",
        "출력: {answer}. 뱀은 {ending}.";

    no_starter(name: &str) =>
        "baem has no starter for a file called {name}",
        "{name}: 이 확장자에 맞는 시작 코드가 없습니다";
    start_exists(name: &str) =>
        "{name} exists, and a starter never replaces a file",
        "{name}: 이미 있는 파일입니다. 시작 코드로는 덮어쓰지 않습니다";
    choose_new_name() => "choose a name that is not in use", "아직 없는 이름을 써 주세요";
    started(name: &str) =>
        "Wrote {name}. It reads the input, and the game is yours to write.",
        "저장했습니다: {name}. 입력을 읽는 부분까지 들어 있으니 게임은 직접 작성해 보세요.";
    to_read_the_task() => "read the task", "문제 읽기";
    to_learn_the_next_step() => "learn the next rule to write", "다음에 구현할 규칙 알아보기";
    to_watch_it_run() => "see its prints and variables", "출력과 변수 살펴보기";
}

impl Lang {
    #[rustfmt::skip]
    pub(crate) fn task_game(self) -> [&'static str; 6] {
        self.pick([
            "A snake lives on a square board with N rows and N columns, both numbered from 1. At first it covers only the top left cell, and faces right. Some cells hold an apple.",
            "In every second, three things happen in this order.",
            "1. The head goes one cell forward. If it leaves the board, or enters a cell that the snake covers, the game is over. The tail has not moved yet, so its cell counts.",
            "2. If the new cell holds an apple, the apple is gone and the snake is one cell longer. If not, the tail leaves its cell.",
            "3. If a turn is planned for this second, the head turns a quarter circle on the spot.",
            "When no turns are left, the snake keeps going straight. In which second is the game over?",
        ], [
            "N행 N열의 정사각형 보드에 뱀 한 마리가 있습니다. 행과 열의 번호는 1부터 시작합니다. 처음에 뱀은 왼쪽 맨 위 한 칸만 차지한 채 오른쪽을 보고 있고, 보드 곳곳에는 사과가 놓여 있습니다.",
            "1초마다 아래 세 가지 일이 차례로 일어납니다.",
            "1. 머리가 한 칸 나아갑니다. 그 칸이 보드 밖이거나 뱀이 차지한 칸이면 게임은 거기서 끝납니다. 꼬리는 아직 움직이기 전이므로 꼬리가 있는 칸도 뱀이 차지한 칸입니다.",
            "2. 그 칸에 사과가 있으면 사과는 사라지고 뱀은 한 칸 길어집니다. 없으면 꼬리가 한 칸 따라옵니다.",
            "3. 이번 초에 예정된 회전이 있으면 머리가 제자리에서 90도 돕니다.",
            "회전을 모두 마친 뒤에는 계속 직진합니다. 게임은 몇 초째에 끝날까요?",
        ])
    }

    #[rustfmt::skip]
    pub(crate) fn task_format(self) -> [String; 2] {
        let Limits { size, apples, turns, second } = Limits::CONTEST;
        let [n, k, l, x] = [("N", size), ("K", apples), ("L", turns), ("X", second)]
            .map(|(name, range)| format!("({} ≤ {name} ≤ {})", range.start(), range.end()));
        [
            say!(self,
                "The first line has N {n}. The second has the number of apples K {k}. Each of the next K lines has an apple's row and column. No two apples share a cell, and none is on the top left cell.",
                "첫 줄에는 N{n}, 둘째 줄에는 사과의 수 K{k}가 있습니다. 이어지는 K줄에는 사과의 행 번호와 열 번호가 있습니다. 한 칸에 사과가 둘 이상 놓이지 않으며 뱀이 출발하는 칸에는 사과가 없습니다."),
            say!(self,
                "The next line has the number of turns L {l}. Each of the last L lines has a second X {x}, counted from the start of the game, and a letter: `L` to turn left, or `D` to turn right. The seconds strictly increase.",
                "그다음 줄에는 회전의 수 L{l}이 있습니다. 마지막 L줄에는 게임 시작부터 센 시각 X{x}와 문자 하나가 있습니다. `L`은 좌회전, `D`는 우회전입니다. X는 뒤로 갈수록 커집니다."),
        ]
    }

    /// Each ends in a full stop: a compiler that reads UTF-8 as CP949 would join a last Korean
    /// letter to the end of the line, and take the next line for part of the comment.
    #[rustfmt::skip]
    pub(crate) fn starter_comments(self) -> [(&'static str, &'static str); 5] {
        [
            ("{task}", self.pick(
                "Snake: print the second in which the game is over.",
                "뱀: 게임이 몇 초째에 끝나는지 출력합니다.")),
            ("{size}", self.pick(
                "The board has n rows and n columns.",
                "보드는 n행 n열입니다.")),
            ("{apples}", self.pick(
                "Each apple has a row and a column, counted from 1.",
                "사과의 행과 열입니다. 번호는 1부터 셉니다.")),
            ("{turns}", self.pick(
                "Each turn has a second and a letter: L for left, D for right.",
                "회전할 시각과 방향입니다. L은 왼쪽, D는 오른쪽입니다.")),
            ("{game}", self.pick(
                "Write the game here. Judge it as you go, to learn the next step.",
                "여기에 게임을 작성하세요. 중간에 채점하면 다음 단계를 알려 줍니다.")),
        ]
    }
}
