//! What follows "accepted": a program's design, and the post about it.

use super::Lang;
use crate::program::Language;

/// What a statement does in a second of the game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Step {
    Tick,
    Move,
    Wall,
    Body,
    Apple,
    Head,
    Eat,
    Tail,
    Turn,
}

impl Lang {
    pub(crate) fn step(self, step: Step) -> &'static str {
        match step {
            Step::Tick => self.pick("count the second", "시간 증가"),
            Step::Move => self.pick("move", "머리 이동"),
            Step::Wall => self.pick("test for the wall", "벽 충돌 검사"),
            Step::Body => self.pick("test for the body", "몸 충돌 검사"),
            Step::Apple => self.pick("test for an apple", "사과 확인"),
            Step::Head => self.pick("add the head", "머리 추가"),
            Step::Eat => self.pick("eat the apple", "사과 먹기"),
            Step::Tail => self.pick("free the tail", "꼬리 제거"),
            Step::Turn => self.pick("turn", "방향 전환"),
        }
    }

    pub(crate) fn post_title(self, language: Language) -> String {
        let language = format!("{language:?}").replace("Cpp", "C++");
        say!(self, "Snake (problem 3190) in {language}", "3190번 뱀: {language} 풀이")
    }

    /// A caption, with a capital and a full stop.
    pub(crate) fn as_sentence(self, caption: &str) -> String {
        let (first, rest) = caption.split_at_checked(1).unwrap_or(("", caption));
        format!("{}{rest}.", first.to_uppercase())
    }
}

// No Korean particle that has two forms follows a name or a cell.
phrases! {
    how_it_works() => "How it works", "이 풀이의 구조";
    body_from_tail(list: &str) =>
        "{list} holds the snake's cells in order, from the tail to the head.",
        "{list}에 뱀이 차지한 칸을 꼬리부터 머리까지 차례로 담습니다.";
    body_from_head(list: &str) =>
        "{list} holds the snake's cells in order, from the head to the tail.",
        "{list}에 뱀이 차지한 칸을 머리부터 꼬리까지 차례로 담습니다.";
    body_is_a_set(set: &str) =>
        "{set} holds the snake's cells, in no order.",
        "{set}에 뱀이 차지한 칸을 순서 없이 담습니다.";
    body_is_a_stretch(list: &str, counters: &str) =>
        "The snake is a stretch of {list}, bounded by {counters}.",
        "{list}의 한 구간이 뱀이고, 그 범위는 {counters} 값으로 정합니다.";
    body_is_marked(grid: &str, mark: &str) =>
        "On the grid {grid}, the snake's cells are marked {mark}.",
        "격자 {grid}에서 뱀이 있는 칸은 {mark} 값으로 표시합니다.";
    body_is_filled(grid: &str) =>
        "On the grid {grid}, the snake's cells hold values that no free cell has.",
        "격자 {grid}에서 뱀이 있는 칸에는 빈칸과 다른 값을 적어 둡니다.";
    body_is_recent(grid: &str, counters: &str) =>
        "The grid {grid} holds when the head came to each cell. Which cells are still the snake follows from {counters}.",
        "격자 {grid}에 머리가 각 칸을 지난 시각을 적고, 어디까지가 아직 몸인지는 {counters} 값으로 가립니다.";
    head_is_apart() => "The head is kept apart.", "머리는 따로 둡니다.";
    other_roles(roles: &str) => "Variables: {roles}", "변수: {roles}";
    second_is_a_call(function: &str) =>
        "Each second is one call of {function}, which calls itself for the next.",
        "{function} 함수를 한 번 호출할 때마다 1초가 지나고, 다음 초는 재귀 호출로 이어집니다.";
    longest_game(seconds: u64, milliseconds: u128, limit: f64) =>
        "The longest game tested lasts {seconds} seconds. Here it took {milliseconds} ms, of the {limit} s allowed.",
        "채점한 게임 중 가장 긴 {seconds}초짜리를 여기서 실행하는 데 {milliseconds} ms 걸렸습니다 (제한 {limit}초).";
    mend_next(line: usize) =>
        "Next: mend the undefined behaviour on line {line}",
        "다음 단계: {line}번째 줄의 정의되지 않은 동작 고치기";
    mend_then_post() => "Then explain it to others, in a post.", "고친 뒤에는 풀이 글로 설명해 보세요.";
    explain_next() => "Next: explain it to others", "다음 단계: 풀이 글로 설명하기";
    a_post_has() =>
        "A post has your code, and a sample played second by second, with pictures.",
        "내 코드와, 예제를 1초씩 따라가는 그림이 담긴 글을 만들 수 있습니다.";

    post_problem() => "The problem", "문제";
    post_task() =>
        "A snake of one cell starts in the top left corner of an N×N board, heading right. Each second its \
         head moves one cell. If an apple is there, the snake eats it and grows; otherwise its tail gives up \
         a cell. When certain seconds are over, it turns left (`L`) or right (`D`). In which second does it \
         hit a wall or itself?",
        "N×N 보드의 왼쪽 위 칸에서 길이 1인 뱀이 오른쪽을 보고 출발합니다. 머리는 1초에 한 칸씩 나아가고, 그 칸에 \
         사과가 있으면 먹고 길어지며 없으면 꼬리가 한 칸 따라옵니다. 정해진 초가 끝나면 왼쪽(`L`)이나 \
         오른쪽(`D`)으로 돕니다. 벽이나 자기 몸에 부딪히는 때가 몇 초인지 구하는 문제입니다.";
    post_design() => "The design", "풀이 구조";
    post_code() => "The code", "코드";
    post_passed(cases: usize) =>
        "This program was right on all {cases} of baem's test cases.",
        "baem의 테스트 케이스 {cases}개를 모두 통과한 코드입니다.";
    post_is_lucky(line: usize) =>
        "But line {line} of the original has undefined behaviour, so it may fail elsewhere.",
        "다만 원본의 {line}번째 줄에 정의되지 않은 동작이 있어 다른 환경에서는 틀릴 수 있습니다.";
    post_marks() => "The comments with ▶ mark the steps of a second.", "▶ 주석은 1초 동안 거치는 단계를 표시한 것입니다.";
    post_game() => "A game, second by second", "입력 하나를 1초씩 따라가기";
    post_answer(answer: u64) => "For this input the answer is {answer}.", "이 입력의 답은 {answer}입니다.";
    post_column_first() => "The code itself writes the column first.", "코드 안에서는 열을 먼저 씁니다.";
    post_lines() =>
        "Under each second are the lines that changed the game, with the values that they left.",
        "초마다 게임의 상태를 바꾼 줄과 그 직후의 값을 적었습니다.";
    post_some_seconds() => "Not every second is shown.", "일부 초는 건너뜁니다.";
    post_second(second: u64) => "Second {second}", "{second}초";
    post_turns(turns: &str) => "Turns to come: {turns}", "남은 방향 전환: {turns}";
    post_no_turns() => "No turn is left, so it goes straight on.", "남은 방향 전환이 없으므로 계속 직진합니다.";
    post_head_first(body: &str, head: &str, tail: &str) =>
        "The head moves before the tail. For a moment {body} has both the new head {head} and the old tail {tail}:",
        "머리가 꼬리보다 먼저 움직입니다. 그 사이 {body}에는 새 머리 {head} 칸과 아직 빠지지 않은 꼬리 {tail} 칸이 함께 있습니다.";
    post_tail_first(body: &str, head: &str, tail: &str) =>
        "This code frees the tail before it stores the head. For a moment {body} has neither the old tail {tail} nor the new head {head}:",
        "이 코드는 꼬리를 먼저 빼고 머리를 넣습니다. 그 사이 {body}에는 꼬리였던 {tail} 칸도, 새 머리 {head} 칸도 없습니다.";
    post_without_tail(second: u64) => "second {second} (halfway), without the tail", "{second}초 (도중), 꼬리를 뺀 모습";
    post_afterwards() => "And once the second is over:", "1초가 끝나면 이렇게 됩니다.";
}

#[cfg(feature = "cli")]
phrases! {
    post_needs_accepted() =>
        "No post was written, since the program is not accepted. `baem judge` tells what to mend.",
        "아직 통과하지 못한 프로그램이어서 글을 만들지 않았습니다. 고칠 곳은 `baem judge`가 알려 줍니다.";
    post_needs_its_answer() =>
        "No post was written, since the program did not give the right answer for this input. `baem run` shows what it does.",
        "이 입력에서 정답이 나오지 않아 글을 만들지 않았습니다. 실행 과정은 `baem run`으로 볼 수 있습니다.";
}
