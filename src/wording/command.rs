//! What every command may say: usage, files and answers.

use std::io::{self, ErrorKind};

use super::Lang;
use crate::notebook;

phrases! {
    error_label() => "error", "오류";
    remedy_label() => "help", "도움말";

    unknown_command(name: &str) => "there is no command '{name}'", "'{name}' 명령은 없습니다";
    unknown_argument(name: &str) => "unexpected argument '{name}'", "알 수 없는 인자입니다: '{name}'";
    missing_argument(name: &str) => "missing {name}", "필요한 인자가 빠졌습니다: {name}";
    missing_value(name: &str) => "'{name}' needs a value", "'{name}'에 값이 필요합니다";
    invalid_value(name: &str, value: &str) =>
        "'{value}' is no valid value for '{name}'",
        "'{name}'에 쓸 수 없는 값입니다: '{value}'";
    conflicting_arguments(name: &str, other: &str) =>
        "'{name}' cannot be used with '{other}'",
        "함께 쓸 수 없는 인자입니다: '{name}', '{other}'";
    try_one_of(choices: &str) => "try {choices}", "이렇게 써 보세요: {choices}";
    see_help() => "add --help to see the usage", "--help를 붙이면 사용법이 나옵니다";

    awaiting_input(keys: &str) =>
        "Paste a case, then press {keys} on a new line.",
        "입력을 붙여 넣은 뒤 새 줄에서 {keys} 키를 누르세요.";
    cannot_read(name: &str, cause: &str) => "cannot read {name}: {cause}", "{name}: 읽을 수 없습니다. {cause}";
    cannot_print(cause: &str) =>
        "cannot write to standard output: {cause}",
        "표준 출력에 쓸 수 없습니다. {cause}";

    cannot_write(name: &str, cause: &str) => "cannot write {name}: {cause}", "{name}: 쓸 수 없습니다. {cause}";
    wrote(name: &str) => "Wrote {name}", "저장했습니다: {name}";
    would_overwrite_source(name: &str) =>
        "{name} is also an input; give the output another name",
        "{name}: 입력 파일을 덮어쓸 수 없습니다. 다른 이름을 써 주세요";
    not_own_output(name: &str) =>
        "{name} exists, and baem cannot tell that it is its own unedited output",
        "{name}: 이미 있는 파일입니다. baem이 저장한 그대로인지 확인할 수 없어 덮어쓰지 않습니다";
    would_overwrite(name: &str) => "{name} exists and holds something else", "{name}: 내용이 다른 파일이 이미 있습니다";
    rename_or_force() =>
        "choose another name, or add --force to write there all the same",
        "다른 이름을 쓰거나, 그래도 여기에 저장하려면 --force를 붙이세요";
    two_results(name: &str) =>
        "two results would go to {name}; give each a name of its own",
        "{name}: 두 결과를 같은 곳에 저장할 수 없습니다. 서로 다른 이름을 써 주세요";
    unknown_format(name: &str) => "cannot tell the format of {name}", "{name}: 어떤 형식으로 저장할지 알 수 없습니다";
    end_name_in(extensions: &str) => "end the name in one of {extensions}", "확장자를 {extensions} 중에서 골라 주세요";
    picked_seed(seed: u64) => "seed: {seed}", "시드: {seed}";

    too_many_apples(most: u64) =>
        "a board of this size has room for at most {most} apples",
        "이 크기의 보드에는 사과를 {most}개까지만 놓을 수 있습니다";
    ending_needs(size: u64, apples: u64, turns: u64) =>
        "this ending needs at least --size {size}, --apples {apples} and --turns {turns}",
        "이렇게 끝나려면 적어도 --size {size}, --apples {apples}, --turns {turns} 이상이어야 합니다";
    no_case_found() =>
        "found no case that exposes this mistake with these options; leave some of them out",
        "이 조건으로는 그 실수를 드러내는 케이스를 찾지 못했습니다. 조건을 줄여 보세요";
    folder_not_empty(name: &str) =>
        "{name} exists and is not an empty folder",
        "{name}: 이미 있고 빈 폴더도 아닙니다";
    odd_package_name() =>
        "problemtools wants a folder name of only a-z and 0-9; rename it before you verify it.",
        "problemtools는 폴더 이름에 a-z와 0-9만 허용합니다. 검증하기 전에 이름을 바꿔 주세요.";

    stated_differs(name: &str, line: usize, stated: u64, right: u64) =>
        "{name}:{line}: the file states {stated}, but the answer is {right}",
        "{name}:{line}: 파일에 적힌 답은 {stated}이지만 정답은 {right}입니다";
    is_valid(name: &str) => "{name}: valid", "{name}: 올바른 입력입니다";
}

impl Lang {
    /// Which cells of the notebook `name` were taken, and how to find a line in them.
    pub(crate) fn judged_cells(self, name: &str, solution: &notebook::Solution) -> String {
        let numbers: Vec<_> = solution.cells.iter().map(|cell| cell.number.to_string()).collect();
        let all = numbers.join(", ");
        let cells = match all.rsplit_once(", ") {
            Some((others, last)) => format!("cells {others} and {last}"),
            None => format!("cell {all}"),
        };
        let mut text =
            say!(self, "Judged {cells} of {name}", "{name}: 위에서 {all}번째 셀을 채점했습니다");
        if let count @ 2.. = solution.attempts {
            text += &say!(self, ", the last of {count} attempts", " (풀이 {count}개 중 마지막)");
        }
        if solution.cells.len() > 1 {
            let lines = solution.cells.iter().map(|cell| cell.first_line.to_string());
            let lines = lines.collect::<Vec<_>>().join(", ");
            text += &say!(
                self,
                ". Joined, they start at lines {lines}",
                ". 이어 붙인 코드에서 각 셀은 {lines}행부터입니다",
            );
        }
        text + "."
    }

    pub(crate) fn notebook_error(self, error: &notebook::Error) -> String {
        let cause = match error {
            notebook::Error::NotANotebook => {
                say!(
                    self,
                    "it is not a readable Jupyter notebook",
                    "읽을 수 있는 주피터 노트북이 아닙니다"
                )
            }
            notebook::Error::NotPython => {
                return say!(
                    self,
                    "only Python notebooks are judged",
                    "파이썬 노트북만 채점할 수 있습니다"
                );
            }
            notebook::Error::TooLong => {
                let (most, followed) = (notebook::MAX_STATEMENTS, notebook::MAX_FOLLOWED);
                say!(
                    self,
                    "the notebook is too long: the limit is {most} statements, and {followed} counting each once for every cell that needs it",
                    "노트북이 너무 깁니다. 문장은 {most}개까지, 셀마다 필요한 문장을 모두 더해서는 {followed}개까지 가능합니다",
                )
            }
            notebook::Error::NoSolution => say!(
                self,
                "found no cells that read this puzzle's input and print an answer",
                "이 문제의 입력을 읽고 답을 출력하는 셀을 찾지 못했습니다",
            ),
            notebook::Error::Tangled { cell, name } => say!(
                self,
                "cell {cell} uses `{name}`, which is set only further down or in another program",
                "{cell}번째 셀이 쓰는 이름 `{name}`의 정의가 더 아래나 다른 풀이에만 있습니다",
            ),
        };
        say!(
            self,
            "{cause}; copy the solution into a .py file",
            "{cause}. 풀이를 .py 파일로 옮겨 주세요"
        )
    }

    pub(crate) fn io_error(self, error: &io::Error) -> String {
        match error.kind() {
            ErrorKind::NotFound => {
                say!(self, "no such file or folder", "그런 파일이나 폴더가 없습니다")
            }
            ErrorKind::PermissionDenied => say!(self, "permission denied", "권한이 없습니다"),
            ErrorKind::IsADirectory => {
                say!(self, "it is a folder, not a file", "파일이 아니라 폴더입니다")
            }
            ErrorKind::NotADirectory => {
                say!(self, "a part of the path is no folder", "경로에 폴더가 아닌 것이 있습니다")
            }
            ErrorKind::StorageFull => {
                say!(self, "no space left on the disk", "디스크가 가득 찼습니다")
            }
            ErrorKind::ResourceBusy => say!(
                self,
                "another program, such as Excel, has it open; close it there",
                "Excel 같은 다른 프로그램에서 열려 있습니다. 파일을 닫아 주세요",
            ),
            ErrorKind::OutOfMemory => {
                say!(self, "it does not fit in memory", "메모리가 부족합니다")
            }
            ErrorKind::FileTooLarge => say!(self, "the file is too large", "파일이 너무 큽니다"),
            _ => error.to_string(),
        }
    }
}
