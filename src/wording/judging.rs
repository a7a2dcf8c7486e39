//! Verdicts, evidence and advice.

use std::fmt::Display;

use super::{Lang, Voice};
use crate::game::Recording;
use crate::judge::Verdict;
use crate::puzzle::End;

phrases! {
    accepted(verdict: &str, cases: usize) =>
        "{verdict}: right on all {cases} cases, which is evidence and not proof.",
        "{verdict}: 케이스 {cases}개를 모두 통과했습니다. 모든 입력에서 맞는다는 증명은 아닙니다.";
    accepted_on_one(verdict: &str) =>
        "{verdict}: right on this one case, which is evidence and not proof.",
        "{verdict}: 케이스 1개를 통과했습니다. 모든 입력에서 맞는다는 증명은 아닙니다.";
    not_submittable(verdict: &str, cases: usize) =>
        "{verdict}: the logic is right on all {cases} cases, but a contest would reject the file as it is.",
        "{verdict}: 케이스 {cases}개에서 로직은 맞지만 이대로 제출하면 통과하지 못합니다.";
    not_judged_for_a_file(verdict: &str) =>
        "{verdict}: a file of this computer is in the way, so baem could not judge the logic.",
        "{verdict}: 이 컴퓨터의 파일 때문에 로직을 채점하지 못했습니다.";
    failed_on(verdict: &str, case: usize) => "{verdict} on case {case}.", "{verdict} ({case}번째 케이스).";
    first_failing_rule(rule: &str) => "The first rule that fails: {rule}.", "처음 틀리는 항목: {rule}.";
    sample_fails(number: usize) => "Sample {number} fails.", "예제 {number}번에서 틀립니다.";
    samples_fail(earlier: &str, last: usize) => "Samples {earlier} and {last} fail.", "예제 {earlier}, {last}번에서 틀립니다.";

    smallest_input() => "Smallest failing input", "가장 작은 반례";
    own_input() => "The failing case", "틀린 케이스";
    varying_input() => "An input that failed once", "한 번 틀렸던 입력";
    your_program() => "Your program", "내 프로그램";
    this_program() => "This program", "이 프로그램";
    answers(expected: impl Display, whose: &str, result: &str) =>
        "Right answer: {expected}    {whose}: {result}",
        "정답: {expected}    {whose}: {result}";
    no_number() => "printed no answer", "답을 출력하지 않음";
    exit_code(code: i32) => "crashed with exit code {code}", "종료 코드 {code}(비정상 종료)";
    number_and_exit_code(number: i64, code: i32) => "{number}, with exit code {code}", "{number}, 종료 코드 {code}";
    signal(name: &str) => "crashed with signal {name}", "시그널 {name}(비정상 종료)";
    over_time(seconds: f64) => "did not end within {seconds} s", "{seconds}초 안에 끝나지 않음";
    over_memory(mib: u64) => "wanted more than {mib} MB", "메모리를 {mib} MB 넘게 사용";
    over_output(mib: u64) => "printed more than {mib} MB", "{mib} MB 넘게 출력";
    end_of_output() => "The end of its output", "출력의 끝부분";
    copy() => "Copy", "복사";
    copied() => "Copied", "복사했습니다";

    ends_early(whose: &str, printed: i64, ending: &str) =>
        "{whose} ended at second {printed}, but the snake is still alive. It {ending}.",
        "{whose}은 {printed}초에 끝났지만 뱀은 아직 살아 있습니다. 뱀은 {ending}.";
    ends_late(whose: &str, printed: i64, ending: &str) =>
        "The snake {ending}. {whose} went on to second {printed}.",
        "뱀은 {ending}. {whose}은 {printed}초까지 이어 갔습니다.";
    only_ending(ending: &str) => "The snake {ending}.", "뱀은 {ending}.";

    mistake_named(title: &str, id: &str) => "Mistake: {title} ({id})", "틀린 원인: {title} ({id})";
    other_mistake(title: &str, id: &str) =>
        "A mistake that shows on other inputs: {title} ({id})",
        "다른 입력에서 드러난 틀린 원인: {title} ({id})";
    next_step(step: &str) => "Next step: {step}", "다음 단계: {step}";
    step_after_that(step: &str) => "Once that holds, write {step}.", "이것을 고친 뒤에 구현할 것: {step}.";
    game_of_step(game: &str) =>
        "No answer shows this step by itself, so watch your variables in its smallest game: `{game}`",
        "이 단계만으로는 답이 달라지지 않으니 가장 작은 예를 실행해 변수를 살펴보세요: `{game}`";
    no_fix_for_draft() =>
        "So early a draft gets no fix: the rest of the game is yours to write.",
        "아직 초기 단계인 초안에는 고친 코드를 보여 주지 않습니다. 나머지는 직접 완성해 보세요.";
    reveal_input() => "`--reveal input` adds the checklist and the failing input.", "`--reveal input`을 쓰면 점검표와 반례도 알려 줍니다.";
    reveal_mistake() => "`--reveal mistake` adds the mistake, if baem can name it.", "`--reveal mistake`를 쓰면 틀린 원인도 찾아 줍니다.";
    reveal_line() => "`--reveal line` adds the line, if baem finds it.", "`--reveal line`을 쓰면 살펴볼 줄도 찾아 줍니다.";
    reveal_all() => "`--reveal all` adds the fix, if baem finds one.", "`--reveal all`을 쓰면 고치는 방법도 찾아 줍니다.";
    later_mistakes(list: &str) => "Then mend: {list}.", "그다음에 고칠 것: {list}.";
    unexplained() =>
        "baem cannot name the cause of this failure. Follow this input through the program by hand.",
        "원인을 특정하지 못했습니다. 이 입력으로 프로그램을 한 줄씩 따라가 보세요.";
    more_is_wrong() =>
        "More is wrong than this: mend it, and judge again.",
        "이것 말고도 틀린 곳이 있습니다. 고친 뒤에 다시 채점해 보세요.";
    guesses() => "The runs do not settle the cause. It may be:", "원인을 특정하지 못했습니다. 이런 경우일 수 있습니다:";
    further_guesses(list: &str) => "Perhaps also: {list}.", "이런 원인이 더 있을 수도 있습니다: {list}.";
    or() => ", or ", " 또는 ";
    also_crashes(input: &str) => "It also crashes on this input: {input}", "이 입력에서는 비정상 종료도 합니다: {input}";

    right_game_at(second: u64) => "Right at second {second}", "정답 기준 {second}초 시점";
    modelled_game(whose: &str) => "{whose} (a model of it)", "{whose} (재현한 모습)";
    right_game(answer: u64) => "Right: {answer}", "정답: {answer}";
    game_of(whose: &str, result: &str) => "{whose}: {result}", "{whose}: {result}";
    modelled_label() => "from a model of the mistake, not from the program", "프로그램이 아니라 틀린 원인으로 재현한 모습";
    observed() => "observed in the program's variables", "프로그램의 변수에서 직접 읽은 모습";
    stops_here(whose: &str) => "{whose} stops here", "{whose}은 여기서 멈춥니다";

    its_error() => "Its error", "오류 내용";
    its_other_error() => "Its error on the input that crashes it", "비정상 종료한 입력의 오류 내용";
    memory_error(line: usize) => "Undefined behaviour on line {line}", "{line}번째 줄의 정의되지 않은 동작";
    crash_on_line(line: usize) => "It crashes on line {line}", "{line}번째 줄에서 비정상 종료";
    crashes_in_second(second: u64, line: usize) => "It crashes in second {second}, on line {line}.", "{second}초에 {line}번째 줄에서 비정상 종료합니다.";
    crashes_before_game(line: usize) => "It crashes on line {line}, before the snake is seen to move.", "뱀이 움직이는 것이 보이기 전에 {line}번째 줄에서 비정상 종료합니다.";
    endless_loop(line: usize) => "The loop on line {line} is never left.", "{line}번째 줄의 반복문을 빠져나오지 못합니다.";
    mistake_on_line(line: usize) => "For that mistake, look at line {line}.", "이 원인과 관련해 {line}번째 줄을 살펴보세요.";
    compiler_warning(line: usize) => "The compiler warns of line {line}", "{line}번째 줄에 대한 컴파일러 경고";
    look_here() => "A change at these lines makes it pass", "이 줄을 고치면 통과합니다";

    warning(id: &str) => "Warning: {id}", "주의: {id}";
    java_class_not_main(class: &str) =>
        "The class is {class}. Before you submit, name it Main and remove any package line.",
        "클래스 이름이 {class}입니다. 제출하기 전에 이름을 Main으로 바꾸고 package 줄은 지워 주세요.";
    precompiled_header(header: &str) =>
        "{header} is Visual Studio's own header, so baem supplied an empty one. Remove that #include before you submit.",
        "{header}는 Visual Studio 전용 헤더라서 baem이 빈 파일로 대신했습니다. 제출하기 전에 그 #include 줄을 지워 주세요.";
    needs_cpp20() =>
        "This compiles as C++20 and not as C++17. Choose C++20 when you submit.",
        "C++17로는 컴파일되지 않아 C++20으로 채점했습니다. 제출할 때 언어를 C++20으로 골라 주세요.";
    reads_a_file() =>
        "The program uses a local file, which baem supplied. A contest has only standard input and output: remove the line that opens the file.",
        "프로그램이 로컬 파일을 사용해서 baem이 파일을 만들어 주었습니다. 실제 채점은 표준 입출력만 쓰므로 파일을 여는 줄을 지워 주세요.";
    refused_write(path: &str) =>
        "The program tried to write to or delete {path}. baem refused, and nothing was changed.",
        "프로그램이 {path}에 쓰거나 지우려고 했습니다. baem이 막아서 바뀐 것은 없습니다.";
    reads_outside(path: &str) =>
        "The program opens {path} to read it.",
        "프로그램이 {path} 파일을 읽으려고 엽니다.";
    misses_a_file(path: &str) =>
        "The program tried to open {path}, which is not there.",
        "프로그램이 {path} 파일을 열려고 했지만 그런 파일이 없습니다.";
    may_use_a_file(path: &str) =>
        "The program seems to use {path}, by a path at which baem cannot supply it.",
        "프로그램이 baem이 대신 만들어 줄 수 없는 경로로 {path} 파일을 쓰는 것 같습니다.";
    use_no_files() =>
        "A contest has only standard input and output: remove the lines that use files, and judge again.",
        "실제 채점은 표준 입출력만 씁니다. 파일을 다루는 줄을 지우고 다시 채점해 보세요.";
    leading_space() =>
        "The program prints a space or a blank line before the answer, which a contest may reject. Print the number alone.",
        "답 앞에 공백이나 빈 줄을 출력합니다. 실제 채점에서는 틀릴 수 있으니 숫자만 출력해 주세요.";
    extra_output() =>
        "The program prints more than the answer, so baem picked that out. Before you submit, remove prompts for input, labels and debugging lines. It printed, for example:",
        "답 외의 내용도 출력해서 그중에서 답을 골라 채점했습니다. 제출하기 전에 입력 안내 문구(프롬프트)와 설명, 디버깅용 출력을 지워 주세요. 출력의 예:";
    extra_errors() =>
        "The program writes much debugging output to standard error. Remove it before you submit.",
        "표준 오류로 디버깅용 출력을 많이 내보냅니다. 제출하기 전에 지워 주세요.";
    skipped(cases: usize) =>
        "The debugging lines were too much for the largest games, so {cases} cases were left out. Remove them and judge again.",
        "디버깅용 출력이 너무 많아 큰 케이스 {cases}개는 건너뛰었습니다. 출력을 지우고 다시 채점해 보세요.";
    answers_vary() =>
        "Its answers vary from run to run, so this input may not fail again. Perhaps it uses a variable that was never set, an index out of range, or the order of a set.",
        "실행할 때마다 답이 달라져서 이 입력이 다시 틀리지 않을 수도 있습니다. 초기화하지 않은 변수나 범위를 벗어난 인덱스, 집합의 순서에 기대는 곳이 있는지 살펴보세요.";
    another_run(result: &str) => "Another run of the same input: {result}", "같은 입력을 다시 실행한 결과: {result}";
    right_by_luck() =>
        "A run with the compiler's checks on met undefined behaviour. The answers are right by luck, and may not be on another machine.",
        "컴파일러의 검사를 켜고 실행하자 정의되지 않은 동작이 나왔습니다. 운 좋게 맞았을 뿐이어서 다른 컴퓨터에서는 틀릴 수 있습니다.";
}

impl Voice {
    /// How `game` ends, to follow "the snake".
    pub(crate) fn ending(self, game: &Recording) -> String {
        let last = game.moment(game.last_second());
        let Some(outcome) = last.outcome else { return String::new() };
        let (lang, second, hit) = (self.lang, outcome.second, self.cell(outcome.hit));
        let what = match outcome.end {
            End::Wall => lang.pick("the wall", "벽"),
            End::Body if outcome.hit == last.tail => lang.pick("its own tail", "자기 꼬리"),
            End::Body => lang.pick("its own body", "자기 몸"),
        };
        say!(
            lang,
            "hits {what} at {hit} in second {second}",
            "{second}초에 {hit}에서 {what}에 부딪힙니다"
        )
    }
}

impl Lang {
    pub(crate) fn verdict(self, verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Accepted => self.pick("Accepted", "맞았습니다"),
            Verdict::WrongAnswer => self.pick("Wrong answer", "틀렸습니다"),
            Verdict::RuntimeError => self.pick("Runtime error", "런타임 에러"),
            Verdict::TimeLimit => self.pick("Time limit", "시간 초과"),
            Verdict::MemoryLimit => self.pick("Memory limit", "메모리 초과"),
            Verdict::OutputLimit => self.pick("Output limit", "출력 초과"),
            Verdict::CompileError => self.pick("Compile error", "컴파일 에러"),
            Verdict::NotSubmittable => self.pick("Not submittable", "제출 불가"),
        }
    }
}
