//! Why a fix helps.

use super::Lang;
use crate::repair::{Change, Fix};

impl Lang {
    /// What the edits do, and what was checked.
    pub(crate) fn why_it_helps(self, fix: &Fix) -> String {
        let deeds: Vec<&str> = fix.changes.iter().map(|&change| self.deed(change)).collect();
        let deeds = match (self, deeds.split_last()) {
            (Self::En, Some((last, others @ [_, ..]))) => {
                format!("{} and {last}", others.join(", "))
            }
            _ => deeds.join("고, "),
        };
        let Fix { cases, further_games, .. } = fix;
        say!(
            self,
            "This {deeds}. The mended program passed all {cases} cases, then {further_games} games \
             that had no part in finding the fix.",
            "{deeds}습니다. 고친 프로그램은 케이스 {cases}개를 모두 통과했고, 수정안을 찾을 때 쓰지 \
             않은 게임 {further_games}개도 통과했습니다."
        )
    }

    /// The Korean is a stem, which takes 고 or 습니다.
    fn deed(self, change: Change) -> &'static str {
        let (en, ko) = match change {
            Change::Comparison => ("corrects a comparison", "비교 연산자를 고쳤"),
            Change::Operator => ("corrects an operation", "연산을 고쳤"),
            Change::Constant => ("corrects a number", "숫자를 고쳤"),
            Change::FirstValue => ("gives a variable a first value", "변수에 초깃값을 넣었"),
            Change::OffByOne => ("corrects a value that was one off", "1만큼 어긋난 값을 고쳤"),
            Change::Size => ("raises a size or a limit", "크기나 상한을 늘렸"),
            Change::VariableForConstant => {
                ("puts a variable where a number was written", "숫자를 적은 자리에 변수를 넣었")
            }
            Change::Variable => ("uses another variable", "다른 변수를 쓰게 했"),
            Change::Rename => (
                "stops a loop from overwriting a variable of the same name",
                "반복문이 같은 이름의 변수를 덮어쓰지 않게 했",
            ),
            Change::Swap => ("exchanges two values", "두 값의 자리를 바꿨"),
            Change::Letter => ("corrects a direction's letter", "방향을 나타내는 문자를 고쳤"),
            Change::Assignment => {
                ("assigns with = where == only compared", "비교만 하던 ==를 대입인 =로 바꿨")
            }
            Change::Brackets => (
                "writes a cell in the same form as the others (a tuple never equals a list)",
                "칸을 같은 형태로 맞췄",
            ),
            Change::Equality => (
                "compares contents, not whether two objects are the same one",
                "같은 객체인지가 아니라 내용이 같은지를 비교하게 했",
            ),
            Change::OtherEnd => ("uses the other end of a queue", "큐의 반대쪽 끝을 쓰게 했"),
            Change::Conversion => (
                "converts a value to the form in which it is used",
                "값을 쓰임새에 맞는 형태로 변환했",
            ),
            Change::SeparateRows => {
                ("gives each row a list of its own", "행마다 리스트를 따로 만들게 했")
            }
            Change::Modulo => {
                ("keeps a remainder within its range", "나머지 연산의 결과가 범위 안에 있게 했")
            }
            Change::Reading => ("corrects how scanf reads", "scanf로 읽는 방식을 고쳤"),
            Change::Guard => (
                "checks that an item is there before looking at it",
                "원소를 보기 전에 그 원소가 있는지 확인하게 했",
            ),
            Change::Condition => ("changes what a condition tests", "조건이 검사하는 내용을 고쳤"),
            Change::Branch => (
                "changes whether two branches can both run",
                "두 분기가 함께 실행될 수 있는지를 바꿨",
            ),
            Change::Move => ("changes when a statement runs", "문장이 실행되는 순서를 바꿨"),
            Change::Removal => ("removes a statement", "문장 하나를 지웠"),
            Change::Debugging => ("removes debugging output", "디버깅 출력을 지웠"),
            Change::StartCell => {
                ("marks the start cell as part of the snake", "시작 칸을 뱀의 몸으로 표시했")
            }
            Change::Cell => ("updates a cell of the board", "보드의 칸을 갱신하는 문장을 넣었"),
            Change::TailCell => ("clears the cell that the tail leaves", "꼬리가 떠난 칸을 비웠"),
            Change::EatenApple => ("removes the apple that was eaten", "먹은 사과를 없앴"),
            Change::LastLeg => (
                "lets the snake go on until the game ends",
                "게임이 끝날 때까지 뱀이 계속 움직이게 했",
            ),
            Change::Statement => ("adds a statement that was missing", "빠진 문장을 넣었"),
        };
        self.pick(en, ko)
    }
}
