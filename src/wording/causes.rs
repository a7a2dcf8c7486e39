//! What a mistake or a crash comes from in one program, and what a draft lacks.

use super::Lang;
use crate::diagnose::{Cause, Draft, Overrun};

impl Lang {
    #[rustfmt::skip]
    pub(crate) fn cause(self, cause: &Cause) -> String {
        match cause {
            Cause::EmptyFile => say!(self,
                "The file has no code in it. Was it saved, and is it the right one?",
                "파일에 코드가 없습니다. 저장했는지, 맞는 파일인지 확인하세요."),
            Cause::NeverCalled(name) => say!(self,
                "`{name}` is defined, but its name stands nowhere else. A contest runs the file from the top: read the input, call `{name}` and print what it returns.",
                "`{name}` 함수를 정의만 하고 부르는 곳이 없습니다. 채점은 파일을 위에서부터 실행할 뿐이니 입력을 읽고 `{name}` 함수를 호출해 결과를 출력하세요."),
            Cause::TupleAndList => say!(self,
                "In Python, a tuple never equals a list: `(1, 1) != [1, 1]`.",
                "Python에서 튜플과 리스트는 값이 같아도 다릅니다: `(1, 1) != [1, 1]`."),
            Cause::VisitedAtZero => say!(self,
                "In a grid of visit times, second 0 looks like an empty cell.",
                "방문 시각을 적는 배열이라면 0초가 빈칸과 구별되지 않습니다."),
            Cause::SameArray => say!(self,
                "It searches for an array, and an array equals no other, whatever it holds.",
                "배열을 찾고 있는데, 배열은 내용이 같아도 다른 배열과 같지 않습니다."),
            Cause::NoEquals => say!(self,
                "Its cells are objects with no `equals`, so a search never finds a new one.",
                "칸을 나타내는 객체에 `equals`가 없어서 새로 만든 객체는 찾지 못합니다."),
            Cause::NoHashCode => say!(self,
                "Its cells have `equals` but no `hashCode`, which a hash set or map needs too.",
                "칸을 나타내는 객체에 `equals`만 있고 `hashCode`가 없습니다. 해시 집합과 맵에는 둘 다 필요합니다."),
            Cause::BodyNeverFound => say!(self,
                "This snake does grow, so that test is wrong, or is yet to be written.",
                "이 뱀은 길어지므로 몸과의 충돌 검사가 틀렸거나 아직 없습니다."),
            Cause::SecondIsText => say!(self,
                "It keeps X as text, and `\"3\"` is not the number 3.",
                "X를 문자열로 저장하는데 `\"3\"`은 숫자 3과 다릅니다."),
            Cause::SameText => say!(self,
                "In Java, compare strings with `equals`, not `==`.",
                "Java에서 문자열은 `==`가 아니라 `equals`로 비교합니다."),
            Cause::LineEnd => say!(self,
                "Its letters keep their line end, and `\"D\\n\"` is not `\"D\"`.",
                "읽은 문자에 줄바꿈이 남아 있는데 `\"D\\n\"`은 `\"D\"`와 다릅니다."),
            Cause::SpaceAsLetter => say!(self,
                "With `scanf`, `\"%d %c\"` needs its space.",
                "`scanf`를 쓴다면 `\"%d %c\"`의 공백이 꼭 필요합니다."),
            Cause::NegativeRemainder => say!(self,
                "In this language, `-1 % 4` is −1, not 3.",
                "이 언어에서 `-1 % 4`는 3이 아니라 −1입니다."),
            Cause::ComparesOnly => say!(self,
                "A statement such as `board[r][c] == 0` compares, and changes nothing.",
                "`board[r][c] == 0` 같은 문장은 비교만 하고 값을 바꾸지 않습니다."),
            Cause::RepeatedRow => say!(self,
                "This program fills its grid with one row.",
                "이 프로그램은 한 행으로 배열 전체를 채웁니다."),
        }
    }

    /// The part that is to be written next, and how far the draft is.
    #[rustfmt::skip]
    pub(crate) fn draft(self, draft: Draft) -> [&'static str; 2] {
        match draft {
            Draft::Game => self.pick(
                ["the game's loop", "This is a draft that plays no game yet."],
                ["게임 반복문", "아직 게임을 진행하지 않는 초안입니다."]),
            Draft::Wall => self.pick(
                ["the wall", "This is a draft whose head moves, and is not stopped yet."],
                ["벽", "머리는 움직이지만 아직 멈추지 않는 초안입니다."]),
            Draft::Turns => self.pick(
                ["the turns", "This is a draft that does not use its turns yet."],
                ["회전", "읽어 둔 회전을 아직 쓰지 않는 초안입니다."]),
            Draft::Body => self.pick(
                ["the body", "This is a draft whose snake is only a head."],
                ["뱀의 몸", "아직 뱀이 머리뿐인 초안입니다."]),
            Draft::Apples => self.pick(
                ["the apples", "This is a draft that does not use its apples yet."],
                ["사과", "읽어 둔 사과를 아직 쓰지 않는 초안입니다."]),
        }
    }

    pub(crate) fn overrun(self, overrun: &Overrun) -> String {
        let (list, asked, length) = (overrun.list, overrun.asked_for(), overrun.length());
        match overrun.held.has_order() {
            true => say!(
                self,
                "`{list}` has length {length}, and so no index {asked}.",
                "`{list}`의 길이는 {length}인데 {asked}번 인덱스에 접근합니다."
            ),
            false => {
                say!(self, "`{list}` has no key {asked}.", "`{list}`에 없는 키입니다: {asked}")
            }
        }
    }
}
