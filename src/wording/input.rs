//! What is wrong with an input, and how to mend it.

use std::{error, fmt};

use super::Lang;
use crate::input::{Cause, Layout, ReadError};
use crate::puzzle::{Figure, Item, Limits, PuzzleError, Violation};

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cause, remedy) = Lang::En.fault(&self.cause);
        write!(f, "line {}: {cause}; {remedy}", self.line())?;
        self.encoding.map_or(Ok(()), |name| write!(f, ". {}", Lang::En.read_as(name)))
    }
}

phrases! {
    read_as(encoding: &str) =>
        "The file is neither plain UTF-8 nor CP949, and was read as {encoding}. If letters look garbled, save it as UTF-8.",
        "이 파일은 온전한 UTF-8도 CP949도 아니어서 {encoding} 인코딩으로 읽었습니다. 글자가 깨져 보이면 UTF-8로 저장해 주세요.";
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cause, remedy) = Lang::En.violation(&self.violation);
        write!(f, "{}: {cause}; {remedy}", Lang::En.item(self.item))
    }
}

impl error::Error for ReadError {}
impl error::Error for PuzzleError {}

phrases! {
    format_hint() =>
        "a case is N, K, K lines of `row column`, L, then L lines such as `3 D` or `15 L`",
        "입력은 N, K, `행 열` K줄, L, `3 D`나 `15 L` 같은 방향 전환 L줄 순서입니다";
    mend_apple_count() =>
        "make K match the lines of `row column` below it, or remove these lines if they are no case of this puzzle",
        "K를 그 아래 `행 열` 줄의 수와 맞춰 주세요. 이 문제의 입력이 아니라면 이 줄들을 지워 주세요";
    mend_turn_count() =>
        "make L match the number of turns below it, or remove these lines if they are no case of this puzzle",
        "L을 그 아래 방향 전환 줄의 수와 맞춰 주세요. 이 문제의 입력이 아니라면 이 줄들을 지워 주세요";
    split_input() => "split it into smaller files", "더 작은 파일로 나눠 주세요";
    counted_from_one() => "rows and columns count from 1", "행과 열은 1부터 셉니다";
    seconds_increase() =>
        "X counts from the start of the game and must strictly increase",
        "X는 게임 시작부터 센 시간이며 앞의 X보다 커야 합니다";
}

impl Lang {
    /// The cause and the remedy.
    pub(crate) fn fault(self, cause: &Cause) -> (String, String) {
        match *cause {
            Cause::Breaks(ref violation) => self.violation(violation),
            Cause::Unclean(layout) => self.layout(layout),
            Cause::TooLarge => {
                let most = Limits::INPUT_BYTES >> 30;
                (
                    say!(
                        self,
                        "the input is larger than {most} GiB",
                        "입력이 {most} GiB보다 큽니다"
                    ),
                    self.split_input(),
                )
            }
            Cause::TooManyCases => {
                let power = Limits::CASES.ilog10();
                (
                    say!(
                        self,
                        "the input holds more than 10^{power} cases",
                        "케이스가 10^{power}개보다 많습니다"
                    ),
                    self.split_input(),
                )
            }
            Cause::SecondCase => self.layout(Layout::AnotherCase),
            Cause::Binary => (
                say!(self, "this is binary data, not text", "텍스트가 아닌 바이너리 데이터입니다"),
                say!(
                    self,
                    "save the case as plain text, in UTF-8",
                    "입력을 UTF-8 일반 텍스트로 저장해 주세요"
                ),
            ),
            Cause::NoCase => (
                say!(
                    self,
                    "the input is empty or holds no case",
                    "입력이 비어 있거나 케이스가 없습니다"
                ),
                self.format_hint(),
            ),
            Cause::Expected(item) => {
                let item = self.item(item);
                (
                    say!(self, "expected {item}", "{item} 자리에 다른 내용이 있습니다"),
                    self.format_hint(),
                )
            }
            Cause::EndsBefore(item) => {
                let item = self.item(item);
                (
                    say!(self, "the input ends before {item}", "{item} 앞에서 입력이 끝났습니다"),
                    self.format_hint(),
                )
            }
            Cause::FewerApples { declared, found } => (
                say!(
                    self,
                    "fewer apples than counted: K is {declared}, but the list ends after {found}",
                    "사과가 K보다 적습니다: K는 {declared}인데 {found}개뿐입니다",
                ),
                self.mend_apple_count(),
            ),
            Cause::MoreApples { declared } => (
                say!(
                    self,
                    "more apples than counted: K is {declared}, so the number of turns L belongs here",
                    "사과가 K보다 많습니다: K는 {declared}이므로 여기에는 방향 전환 횟수 L이 와야 합니다",
                ),
                self.mend_apple_count(),
            ),
            Cause::FewerTurns { declared, found } => (
                say!(
                    self,
                    "fewer turns than counted: L is {declared}, but the list ends after {found}",
                    "방향 전환이 L보다 적습니다: L은 {declared}인데 {found}개뿐입니다",
                ),
                self.mend_turn_count(),
            ),
            Cause::MoreTurns { declared } => (
                say!(
                    self,
                    "more turns than counted: L is {declared}, and this goes beyond it",
                    "방향 전환이 L보다 많습니다: L은 {declared}인데 내용이 더 있습니다",
                ),
                self.mend_turn_count(),
            ),
            Cause::TurnWithoutLetter => (
                say!(self, "this turn has no letter", "방향 전환에 방향 문자가 없습니다"),
                say!(
                    self,
                    "add L for left or D for right; if this is no turn, the count L is too high",
                    "왼쪽은 L, 오른쪽은 D를 붙여 주세요. 방향 전환 줄이 아니라면 횟수 L이 너무 큽니다",
                ),
            ),
            Cause::RightIsD => (
                say!(self, "a turn is L or D, not R", "방향은 R이 아니라 L 또는 D입니다"),
                say!(self, "right is written D", "오른쪽은 D로 씁니다"),
            ),
            Cause::Negative => (
                say!(
                    self,
                    "this reads as a negative number or a fraction",
                    "음수나 소수로 읽힙니다"
                ),
                say!(
                    self,
                    "every number is whole and has no sign",
                    "모든 수는 부호 없는 정수여야 합니다"
                ),
            ),
            Cause::NumberTooLarge => (
                say!(self, "this number is too large", "수가 너무 큽니다"),
                say!(self, "rows and columns go up to N", "행과 열은 N 이하여야 합니다"),
            ),
            Cause::TextInsideCase => (
                say!(self, "there is other text inside a case", "케이스 안에 다른 글자가 있습니다"),
                say!(
                    self,
                    "keep only whole numbers, L and D; notes go before or after the case",
                    "정수와 L, D만 남기고 설명은 케이스 앞이나 뒤로 옮겨 주세요",
                ),
            ),
            Cause::PrefixChanges => (
                say!(
                    self,
                    "this line starts with other marks than the one before, so it may or may not belong to the case",
                    "줄 앞의 기호가 윗줄과 달라 케이스에 속한 줄인지 알 수 없습니다",
                ),
                say!(
                    self,
                    "give all lines of a case the same prefix, and check the counts K and L",
                    "한 케이스의 줄은 같은 기호로 시작하게 하고, K와 L도 확인해 주세요",
                ),
            ),
            Cause::Stray => (
                say!(
                    self,
                    "this line is neither part of a case nor its answer",
                    "케이스에도 답에도 속하지 않는 줄입니다"
                ),
                say!(
                    self,
                    "check the counts K and L nearby, or remove the line",
                    "근처의 K와 L을 확인하거나 이 줄을 지워 주세요",
                ),
            ),
            Cause::UnreadableCase => (
                say!(
                    self,
                    "this looks like a case, or the end of one, in a form that cannot be read",
                    "케이스나 그 끝부분으로 보이지만 읽을 수 없는 형식입니다",
                ),
                say!(
                    self,
                    "write it with only numbers, L and D, an item a line; if it is no case, remove it",
                    "숫자와 L, D만으로 한 줄에 한 항목씩 적어 주세요. 케이스가 아니라면 지워 주세요",
                ),
            ),
            Cause::WrongCaseCount { declared, found } => (
                say!(
                    self,
                    "this number starts no case, and as a count of cases it says {declared} where the file has {found}",
                    "케이스의 시작이 아닌 수입니다. 케이스 개수라면 {declared}개여야 하는데 {found}개가 있습니다",
                ),
                say!(
                    self,
                    "correct the count, or remove the line",
                    "개수를 고치거나 이 줄을 지워 주세요"
                ),
            ),
            Cause::TwoAnswers { first_line } => (
                say!(
                    self,
                    "line {first_line} already states another answer for this case",
                    "이 케이스의 답이 {first_line}번째 줄에 이미 다르게 적혀 있습니다",
                ),
                say!(self, "keep one of the two", "둘 중 하나만 남겨 주세요"),
            ),
        }
    }

    pub(crate) fn violation(self, violation: &Violation) -> (String, String) {
        match *violation {
            Violation::OutOfRange { figure, ref range } => {
                let (least, most) = (range.start(), range.end());
                let most = if *most > 1_000_000 {
                    format!("10^{}", most.ilog10())
                } else {
                    most.to_string()
                };
                let name = match figure {
                    Figure::Size => self.pick("the board size N", "보드 크기 N이"),
                    Figure::AppleCount => self.pick("the number of apples K", "사과 개수 K가"),
                    Figure::TurnCount => self.pick("the number of turns L", "방향 전환 횟수 L이"),
                    Figure::Second => self.pick("the turn's second X", "방향 전환 시각 X가"),
                };
                (
                    say!(self, "{name} is too small or too large", "{name} 범위를 벗어났습니다"),
                    say!(
                        self,
                        "it must be from {least} to {most}",
                        "{least} 이상 {most} 이하여야 합니다"
                    ),
                )
            }
            Violation::AppleAtZero(apple) => (
                say!(
                    self,
                    "the apple at {apple} has a coordinate of 0",
                    "사과 {apple}의 좌표에 0이 있습니다"
                ),
                self.counted_from_one(),
            ),
            Violation::AppleOffBoard { apple, size } => (
                say!(
                    self,
                    "the apple at {apple} is off the board",
                    "사과 {apple}의 위치가 보드 밖입니다"
                ),
                say!(
                    self,
                    "rows and columns go from 1 to {size}",
                    "행과 열은 1 이상 {size} 이하여야 합니다"
                ),
            ),
            Violation::AppleOnStart => (
                say!(
                    self,
                    "an apple is on (1,1), where the snake starts",
                    "뱀이 시작하는 (1,1)에 사과가 있습니다"
                ),
                say!(
                    self,
                    "move it, or remove it and lower K",
                    "사과를 옮기거나, 지우고 K를 줄여 주세요"
                ),
            ),
            Violation::AppleTwice(apple) => (
                say!(
                    self,
                    "the apple at {apple} is listed twice",
                    "{apple}에 사과가 두 번 놓였습니다"
                ),
                say!(
                    self,
                    "apples are distinct: remove one and lower K",
                    "하나를 지우고 K를 줄여 주세요"
                ),
            ),
            Violation::SameSecondTwice(second) => (
                say!(
                    self,
                    "two turns are at the same second, {second}",
                    "{second}초에 방향 전환이 두 번 있습니다"
                ),
                self.seconds_increase(),
            ),
            Violation::TurnOutOfOrder { second, previous } => (
                say!(
                    self,
                    "turns are out of order: second {second} comes after second {previous}",
                    "방향 전환의 순서가 어긋났습니다: {previous}초 다음에 {second}초가 나옵니다",
                ),
                self.seconds_increase(),
            ),
        }
    }

    fn layout(self, layout: Layout) -> (String, String) {
        let (cause, remedy) = match layout {
            Layout::Encoding => self.pick(
                (
                    "the file has a byte-order mark or is not ASCII",
                    "save it as UTF-8 without a BOM",
                ),
                ("BOM이 있거나 ASCII가 아닌 파일입니다", "BOM 없는 UTF-8로 저장해 주세요"),
            ),
            Layout::LineEnd => self.pick(
                ("lines end in CRLF or another mark than LF", "save the file with LF line ends"),
                ("줄바꿈이 LF가 아닙니다(CRLF 등)", "줄바꿈을 LF로 바꿔 저장해 주세요"),
            ),
            Layout::NoFinalNewline => self.pick(
                ("the last line has no line end", "add a newline"),
                ("마지막 줄 끝에 줄바꿈이 없습니다", "줄바꿈을 넣어 주세요"),
            ),
            Layout::BlankLine => {
                self.pick(("this line is blank", "remove it"), ("빈 줄입니다", "지워 주세요"))
            }
            Layout::Spacing => self.pick(
                ("the spacing is off", "put one space between two values, and none around them"),
                ("공백이 형식과 다릅니다", "값 사이에만 공백을 한 칸 넣어 주세요"),
            ),
            Layout::LowerCase => self.pick(
                ("the letter is lower-case", "write L or D"),
                ("방향이 소문자입니다", "대문자 L이나 D로 써 주세요"),
            ),
            Layout::LeadingZero => self.pick(
                ("a number has a leading zero", "remove the zero"),
                ("수가 0으로 시작합니다", "앞의 0을 지워 주세요"),
            ),
            Layout::ForeignText => self.pick(
                ("this line holds other text than the case", "keep only the numbers, L and D"),
                ("입력이 아닌 글자가 있습니다", "숫자와 L, D만 남겨 주세요"),
            ),
            Layout::SharedLine => self.pick(
                ("several items share this line", "give N, K, L, each apple and each turn a line"),
                (
                    "한 줄에 여러 항목이 있습니다",
                    "N, K, L, 사과, 방향 전환을 각각 한 줄에 써 주세요",
                ),
            ),
            Layout::AnotherCase => self.pick(
                ("another case starts here", "keep one case in a file"),
                ("여기서 또 다른 케이스가 시작됩니다", "파일 하나에 케이스 하나만 넣어 주세요"),
            ),
            Layout::ExtraNumber => self.pick(
                ("an answer or a count of cases is not part of the input", "remove it"),
                ("답이나 케이스 개수는 입력에 들어가지 않습니다", "지워 주세요"),
            ),
        };
        (cause.to_owned(), remedy.to_owned())
    }

    fn item(self, item: Item) -> String {
        match item {
            Item::Size => say!(self, "the board size N", "보드 크기 N"),
            Item::AppleCount => say!(self, "the number of apples K", "사과 개수 K"),
            Item::TurnCount => say!(self, "the number of turns L", "방향 전환 횟수 L"),
            Item::Apple(index) => {
                let nth = index + 1;
                say!(self, "apple {nth}", "{nth}번째 사과")
            }
            Item::Turn(index) => {
                let nth = index + 1;
                say!(self, "turn {nth}", "{nth}번째 방향 전환")
            }
        }
    }
}
