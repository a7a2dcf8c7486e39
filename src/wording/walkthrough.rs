//! One run, as `baem run` and its stepper tell it.

use super::Lang;

phrases! {
    run_title(name: &str) => "A run of {name}", "{name} 실행 과정";
    runs_the_first(cases: usize) =>
        "The input has {cases} cases. This is the first.",
        "입력에 케이스가 {cases}개 있어서 첫 번째만 실행합니다.";
    its_input() => "Input", "입력";
    standard_output() => "Output", "출력";
    standard_error() => "Standard error", "표준 오류";
    printed_nothing() => "It printed nothing.", "아무것도 출력하지 않았습니다.";
    lines_left_out(lines: usize) => "… {lines} more lines …", "… {lines}줄 생략 …";
    ended_normally() => "ended normally", "정상 종료";
    does_not_compile() => "It does not compile", "컴파일되지 않습니다";
    right_snake_ends(ending: &str) => "The right snake {ending}.", "정답의 뱀은 {ending}.";
    watched_up_to(second: usize) =>
        "Its variables were followed only up to second {second}.",
        "변수는 {second}초까지만 따라갔습니다.";
    never_watched() =>
        "baem shows variables only for Python, Java, C++, C and JavaScript.",
        "변수는 Python, Java, C++, C, JavaScript에서만 보여 줄 수 있습니다.";
    unwatched() =>
        "Its variables cannot be shown: the copy that records them did not run as the program did.",
        "변수를 기록하는 사본이 원래 프로그램과 똑같이 실행되지 않아서 변수를 보여 줄 수 없습니다.";

    variables() => "Variables", "변수";
    at_the_end() =>
        "No snake was seen to move, so these are the last values:",
        "뱀이 움직이는 것을 찾지 못해 마지막 값만 보여 줍니다:";
    they_part_here() => "▼ here the two snakes first part", "▼ 여기서 두 뱀이 처음 갈라집니다";
    dies_at(cell: &str) => "dies at {cell}", "{cell}에서 충돌";
    step_through() =>
        "To go line by line, and to open long lists, add -o run.html.",
        "한 줄씩 따라가거나 긴 리스트를 펼쳐 보려면 -o run.html을 붙이세요.";

    previous_line() => "line back", "이전 줄";
    next_line() => "next line", "다음 줄";
    line_has_run() => "line # has just run", "#번째 줄을 실행한 직후";
    printed_in() => "# s", "#초";
    stepped_only(first: usize, last: usize) =>
        "Lines and variables are kept for seconds {first} to {last}.",
        "줄과 변수는 {first}초부터 {last}초까지만 담았습니다.";
}

impl Lang {
    pub(crate) fn run_columns(self, is_head_last: bool) -> [&'static str; 3] {
        let snake = match is_head_last {
            true => self.pick("right snake, head last", "정답의 뱀 (머리가 맨 뒤)"),
            false => self.pick("right snake, head first", "정답의 뱀 (머리가 맨 앞)"),
        };
        [
            self.pick("second", "초"),
            snake,
            self.pick("your variables, as they change", "내 변수 (바뀐 값)"),
        ]
    }
}
