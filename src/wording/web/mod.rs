//! The page's own words: here those that the engine puts into its replies.

mod labels;

use super::Lang;
use crate::notebook::Solution;
use crate::puzzle::End;
pub use labels::labels;

phrases! {
    source_too_long(kib: usize) =>
        "That is too long: the page takes up to {kib} KB of code.",
        "코드가 너무 깁니다. 이 페이지는 {kib} KB까지만 받습니다.";
    cases_too_long(mib: usize) =>
        "That is too long: the page takes up to {mib} MB of cases. The baem command takes more.",
        "입력이 너무 깁니다. 이 페이지는 {mib} MB까지만 받습니다. 더 큰 입력은 baem 명령을 써 주세요.";
    file_too_large(mib: usize) =>
        "That file is too large: the page opens up to {mib} MB.",
        "파일이 너무 큽니다. 이 페이지는 {mib} MB까지만 엽니다.";
    not_text() => "That file is not text.", "텍스트 파일이 아닙니다.";

    printed_rightly(answers: &str) =>
        "Your program printed {answers}, which is right.",
        "내 프로그램의 출력: {answers} (정답과 같습니다)";
    since_last_time() => "Since last time:", "지난 채점과 비교:";
    step_through_it() => "Run my code on it", "이 입력으로 실행";
    copy_input() => "Copy the input", "입력 복사";
    open_in_see() => "Open as a case", "케이스 보기에서 열기";
    ask_mistake() => "What is the mistake?", "틀린 원인은?";
    ask_line() => "Which line is it?", "어느 줄일까?";
    ask_fix() => "How do I fix it?", "어떻게 고칠까?";
    show_hint() => "Show", "보기";
    apply_fix() => "Apply the fix", "이대로 고치기";
    no_mistake_found() => "baem could not tell.", "원인을 특정하지 못했습니다.";
    no_line_found() =>
        "baem found no line that it is sure of. Step through the input above, and compare.",
        "확실한 줄을 찾지 못했습니다. 위 입력을 1초씩 따라가며 비교해 보세요.";
    limits_are_approximate() =>
        "Time and memory limits are approximate in a browser, where code runs more slowly. The baem command measures them properly.",
        "브라우저에서는 코드가 더 느리게 실행되어 시간과 메모리 제한이 정확하지 않습니다. 정확한 측정은 baem 명령을 써 주세요.";
    page_cannot_judge() => "This page cannot judge it", "이 페이지에서는 채점할 수 없습니다";
    too_deep_at_once(seconds: u64) =>
        "The recursion went deeper than a browser allows, in a game that ends at second {seconds}, so it may never end. If it does end, judge it with the baem command.",
        "{seconds}초 만에 끝나는 게임인데도 재귀가 브라우저의 한도보다 깊어졌습니다. 끝나지 않는 재귀일 수 있습니다. 끝나는 재귀라면 baem 명령으로 채점해 주세요.";
    too_deep_for_a_browser(seconds: u64) =>
        "The recursion went deeper than a browser allows, in a game of {seconds} seconds. That need not be a mistake: judge it with the baem command, or use a loop.",
        "{seconds}초짜리 게임에서 재귀가 브라우저의 한도보다 깊어졌습니다. 코드가 틀렸다는 뜻은 아닙니다. baem 명령으로 채점하거나 반복문으로 바꿔 보세요.";
    too_slow_in_a_browser() =>
        "A large game took more time or memory than it gets here. It may loop for ever, but code also runs far more slowly in a browser: judge it with the baem command.",
        "큰 게임에서 시간이나 메모리가 모자랐습니다. 무한 루프일 수도 있지만, 브라우저에서는 코드가 훨씬 느리게 실행됩니다. baem 명령으로 채점해 주세요.";
    node_is_partial(module: &str) =>
        "This page has only the parts of Node that solutions usually need, and {module} is not among them. The baem command uses the real Node.",
        "이 페이지에는 Node 기능 중 풀이에 흔히 쓰는 것만 있어서 {module} 모듈은 쓸 수 없습니다. baem 명령은 실제 Node로 채점합니다.";
    clang_differs(words: &str) =>
        "This page compiles with clang, for WebAssembly, which says `{words}`. A contest's GCC may well take it: judge it with the baem command.",
        "이 페이지는 WebAssembly용 clang으로 컴파일하는데 다음 오류가 났습니다: `{words}`. 채점 서버의 GCC에서는 문제가 없을 수 있으니 baem 명령으로 채점해 주세요.";
    compiler_did_not_finish() =>
        "The compiler did not finish. A macro or a template may expand without end, or this device may be too slow: try again, or use the baem command.",
        "컴파일이 끝나지 않았습니다. 매크로나 템플릿이 끝없이 펼쳐지거나 기기가 느린 탓일 수 있습니다. 다시 시도하거나 baem 명령을 써 주세요.";
    long_is_narrow() =>
        "It failed here, but it has large numbers, and `long` and `size_t` have 4 bytes on this page and 8 in a contest. Write `long long`, or judge it with the baem command.",
        "여기서는 틀렸지만, 큰 수를 쓰는 코드이고 `long`과 `size_t`가 이 페이지에서는 4바이트, 채점 서버에서는 8바이트입니다. `long long`으로 바꾸거나 baem 명령으로 채점해 주세요.";
    main_is_void() =>
        "`void main` leaves the exit code to chance, and a contest takes any but 0 for a runtime error. Write `int main`, and end it with `return 0;`.",
        "`void main`은 종료 코드를 정하지 않는데, 채점 서버는 0이 아닌 종료 코드를 런타임 에러로 봅니다. `int main`으로 바꾸고 `return 0;`으로 끝내 주세요.";
    compiled_by_clang() =>
        "These are clang's words. A contest uses GCC, which differs in rare cases.",
        "clang의 오류 메시지입니다. 채점 서버는 GCC를 쓰므로 드물게 결과가 다를 수 있습니다.";
    post_as_markdown() => "Download the post (Markdown)", "풀이 글 내려받기 (Markdown)";
    post_as_page() => "As one HTML file", "HTML 파일 하나로";

    needs_the_command() =>
        "this page has no compiler for it; judge it with the baem command",
        "이 페이지에는 이 언어의 컴파일러가 없습니다. baem 명령으로 채점해 주세요";
    needs_the_compiler() =>
        "this file of the page has no C++ compiler; use baem-full.html, the site or the baem command",
        "이 파일에는 C++ 컴파일러가 없습니다. baem-full.html이나 웹 사이트, baem 명령을 써 주세요";
    too_large_for_the_page() => "it is too large for this page", "파일이 너무 커서 이 페이지에서는 열 수 없습니다";

    answer_label() => "Answer", "정답";
    which_case() => "Which case", "케이스 선택";
    case_of(number: usize, count: usize) => "Case {number} of {count}", "케이스 {number} / {count}";
    refused_at(line: usize, cause: &str) => "Line {line}: {cause}", "{line}행: {cause}";
    states_otherwise(line: usize, stated: u64, right: u64) =>
        "Line {line} gives the answer as {stated}, but it is {right}.",
        "{line}행에 적힌 답은 {stated}이지만 정답은 {right}입니다.";
    only_the_answer(size: u64, seconds: u64) =>
        "This game is too large to play back. The player takes N up to {size} and {seconds} seconds.",
        "게임이 너무 커서 재생할 수 없습니다. N은 {size}까지, 길이는 {seconds}초까지 재생됩니다.";

    unreached_turn_added() =>
        "A case needs at least one turn, so this one has a turn that is never reached.",
        "방향 전환이 하나는 있어야 해서, 게임이 끝난 뒤의 전환을 하나 넣었습니다.";
    goes_straight_on() =>
        "From here the snake goes straight on until the game ends.",
        "여기서부터 뱀은 게임이 끝날 때까지 직진합니다.";
    already_over() =>
        "The game has ended. Undo to go another way.",
        "게임이 끝났습니다. 다른 길로 가려면 되돌리기를 누르세요.";
    starts_to_the_right() =>
        "The first move is always to the right.",
        "첫 1초에는 항상 오른쪽으로 움직입니다.";
    cannot_turn_round() => "The snake cannot turn round.", "뱀은 뒤로 돌 수 없습니다.";
    no_apple_there() =>
        "An apple goes on the board, and not on the start cell.",
        "사과는 보드 안, 시작 칸이 아닌 곳에만 놓을 수 있습니다.";
    been_there() =>
        "The snake has been on that cell. Every apple is there from the start, so a new one cannot go there now.",
        "뱀이 이미 지나간 칸입니다. 사과는 모두 처음부터 놓여 있어서, 지금 새로 놓을 수는 없습니다.";
    no_room_for_more(apples: u64, turns: u64) =>
        "A case has at most {apples} apples and {turns} turns.",
        "사과는 {apples}개, 방향 전환은 {turns}번까지만 넣을 수 있습니다.";
}

impl Lang {
    pub(crate) fn how_it_ends(self, end: End, length: u64) -> String {
        match end {
            End::Wall => say!(
                self,
                "The snake hits a wall, at length {length}.",
                "길이 {length}인 뱀이 벽에 부딪힙니다."
            ),
            End::Body => say!(
                self,
                "The snake runs into itself, at length {length}.",
                "길이 {length}인 뱀이 자기 몸에 부딪힙니다."
            ),
        }
    }

    pub(crate) fn cells_taken(self, name: &str, solution: &Solution) -> String {
        let numbers: Vec<_> = solution.cells.iter().map(|cell| cell.number.to_string()).collect();
        let (cells, all) = (if numbers.len() == 1 { "cell" } else { "cells" }, numbers.join(", "));
        let taken = say!(
            self,
            "Took {cells} {all} of {name}",
            "{name}: 위에서 {all}번째 셀을 가져왔습니다"
        );
        match solution.attempts {
            0 | 1 => taken + ".",
            count => say!(
                self,
                "{taken}, the last of {count} attempts.",
                "{taken} (풀이 {count}개 중 마지막)."
            ),
        }
    }
}
