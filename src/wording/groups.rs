//! Tables of several programs, and what `judge` says of its arguments and its progress.

use super::Lang;
use crate::judge::Warning;
use crate::program::Oddity;

phrases! {
    unjudged() => "Not judged", "채점 불가";
    score(accepted: usize, all: usize) => "{accepted} of {all} accepted", "{all}개 중 {accepted}개 통과";
    group_mistakes() => "The group's mistakes", "많이 틀린 원인";
    rules_until(held: usize, all: usize, failed: &str) => "{held}/{all}, fails: {failed}", "{held}/{all}, 실패: {failed}";
    back_to_table() => "Back to the table", "표로 돌아가기";
    details() => "The whole report", "자세한 결과";
    copy_message() => "Copy the message", "메시지 복사";

    stops_with(error: &str) => "it stops with the error {error}", "오류로 멈춤: {error}";
    is_rejected() => "it does not compile", "컴파일되지 않음";
    undefined_behaviour(words: &str) => "undefined behaviour, {words}", "정의되지 않은 동작, {words}";
    draft_lacks(step: &str) => "a draft, whose next step is {step}", "아직 초안이며 다음 단계는 {step}";
    perhaps(list: &str) => "perhaps {list}", "{list} (추정)";
    instead_of(result: &str, answer: u64) => "{result}, where the answer is {answer}", "정답은 {answer}, 실행 결과는 {result}";
    fails_at_rule(rule: &str, how: &str) => "it fails at “{rule}”: {how}", "‘{rule}’ 항목에서 틀림: {how}";
    also(list: &str) => "also: {list}", "그 밖에: {list}";

    cause_is(cause: &str) => "Cause: {cause}", "원인: {cause}";
    error_is(error: &str) => "Error: {error}", "오류: {error}";
    also_wrong(title: &str) => "Also: {title}", "또 다른 원인: {title}";
    error_on_line(line: usize) => "The error is reported on line {line}", "오류가 보고된 {line}번째 줄";
    look_at_line(line: usize) => "Look at line {line}", "살펴볼 곳은 {line}번째 줄";
    strays_on_line(line: usize) => "The snake first differs at line {line}", "뱀이 처음 달라지는 {line}번째 줄";
    fix_changes(line: usize) => "A fix changes line {line}", "고칠 곳은 {line}번째 줄";
    fix_adds_near(line: usize) => "Something is missing near line {line}", "{line}번째 줄 근처에 빠진 내용이 있음";
    input_in_report(lines: usize) =>
        "The input has {lines} lines, so it is only in the report.",
        "입력은 {lines}줄이어서 보고서에만 실었습니다.";
    try_messages() =>
        "--messages prints a short message to send to each member.",
        "--messages를 붙이면 각자에게 보낼 짧은 메시지를 출력합니다.";

    no_solutions() =>
        "found no solution to judge; check the folder, its ignore files and --name",
        "채점할 풀이가 없습니다. 폴더와 .gitignore, --name을 확인해 주세요";
    save_needs_one_program() =>
        "--save keeps one program's input; for a group, use --report",
        "--save는 프로그램 하나를 채점할 때만 쓸 수 있습니다. 여러 개라면 --report를 써 주세요";
    watch_needs_one_source() => "--watch follows one source file", "--watch는 소스 파일 하나에만 쓸 수 있습니다";
    is_a_case(name: &str) => "{name} holds a case, not a program", "{name}: 프로그램이 아니라 입력 케이스입니다";
    use_command(command: &str) => "run `{command}`", "이렇게 실행하세요: `{command}`";
    beyond_contest(case: usize) =>
        "Case {case} is outside the contest limits, so a program that fails it may still be right.",
        "{case}번째 케이스는 문제의 제한을 벗어나므로, 여기서 실패해도 맞는 풀이일 수 있습니다.";
    too_large_to_judge(case: usize, size: u64, seconds: u64) =>
        "case {case} is too large to judge: the limit is N = {size} and {seconds} seconds",
        "{case}번째 케이스는 채점하기에 너무 큽니다. N은 {size}, 길이는 {seconds}초까지 가능합니다";
    nothing_to_save() => "There is no failing input to save.", "저장할 반례가 없습니다.";
    no_fix_to_write() => "No fix was found, so no copy was written.", "고칠 방법을 찾지 못해 사본을 저장하지 않았습니다.";
    source_too_large(mib: u64) =>
        "the file is too large: a source or a notebook may have up to {mib} MiB",
        "파일이 너무 큽니다. 소스 코드와 노트북은 {mib} MiB까지 가능합니다";
    linked_folder() =>
        "a link to a folder is not followed; to judge it, name it after `baem judge` too",
        "폴더 링크는 따라가지 않습니다. 채점하려면 `baem judge` 뒤에 이 경로도 적어 주세요";
    left_out_by_name(count: usize, example: &str) =>
        "Source files that --name left out: {count}, such as {example}",
        "--name에 맞지 않아 제외한 소스 파일: {count}개 (예: {example})";
    interrupted(done: usize, all: usize) =>
        "Interrupted after {done} of {all} files.",
        "파일 {all}개 중 {done}개를 채점한 뒤 중단했습니다.";

    first_failure(input: &str, answers: &str) =>
        "A case fails; looking for a smaller one.  {input}\n  {answers}",
        "틀린 케이스를 찾았습니다. 더 작은 반례를 찾는 중입니다.  {input}\n  {answers}";
    seems_endless(input: &str) =>
        "A run is taking long: perhaps an endless loop. Checking…  {input}",
        "실행이 끝나지 않습니다. 무한 루프일 수 있어 확인하는 중입니다…  {input}";
    looking_inside() => "Looking for the line…", "틀린 줄을 찾는 중입니다…";
    seeking_fix() => "Looking for a fix… (Ctrl-C stops)", "고칠 방법을 찾는 중입니다… (Ctrl-C로 중단)";
    watching(name: &str) =>
        "Watching {name}: save it to judge again. Ctrl-C ends.",
        "{name} 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요.";
}

impl Lang {
    #[rustfmt::skip]
    pub(crate) fn warning_title(self, warning: &Warning) -> &'static str {
        let (en, ko) = match warning {
            Warning::Built(Oddity::JavaClass(_)) => ("not a plain class Main", "클래스가 패키지 없는 Main이 아님"),
            Warning::Built(Oddity::PrecompiledHeader(_)) => ("it includes Visual Studio's own header", "Visual Studio 전용 헤더를 씀"),
            Warning::Built(Oddity::NeedsCpp20) => ("it needs C++20", "C++20이 필요함"),
            Warning::ReadsAFile => ("it uses a local file", "로컬 파일을 씀"),
            Warning::OutsideFiles(_) => ("it seems to use a file outside its folder", "다른 폴더의 파일을 쓰는 것으로 보임"),
            Warning::ExtraOutput(_) => ("it prints more than the answer", "답 외의 내용도 출력함"),
            Warning::AnswersVary => ("its answers vary from run to run", "실행할 때마다 답이 달라짐"),
            Warning::UndefinedBehaviour(_) => ("it has undefined behaviour", "정의되지 않은 동작이 있음"),
        };
        self.pick(en, ko)
    }

    pub(crate) fn columns(self) -> [String; 5] {
        self.pick(
            ["file", "verdict", "rules", "reason", "time"],
            ["파일", "결과", "점검표", "틀린 원인", "시간"],
        )
        .map(String::from)
    }

    /// The first seven are those of the first release, for sheets that are built on them.
    pub(crate) fn sheet_columns(self) -> [&'static str; 11] {
        self.pick(
            [
                "file", "verdict", "mistake", "time", "input", "expected", "output", "mistakes",
                "rules", "reason", "message",
            ],
            [
                "파일",
                "결과",
                "실수",
                "시간",
                "반례",
                "정답",
                "출력",
                "틀린 원인",
                "점검표",
                "이유",
                "메시지",
            ],
        )
    }
}
