//! What was wrong, for each hunk of a fix, in terms of the game.

use super::Lang;
use crate::repair::{Step, Why};
use crate::syntax::paste::Debris;

phrases! {
    checked_fix() => "A fix that was checked", "검증한 수정안";
    first_step() => "A first step (more is wrong)", "첫 단계 (틀린 곳이 더 있습니다)";
    fix_passed(cases: usize, further_games: usize) =>
        "The mended program passed all {cases} cases, then {further_games} games that had no part in finding the fix.",
        "고친 프로그램은 케이스 {cases}개를 모두 통과했고, 수정안을 찾을 때 쓰지 않은 게임 {further_games}개도 통과했습니다.";
    step_gains(rules: &str) =>
        "With this, these rules hold: {rules}. More is wrong, so judge it again then.",
        "이렇게 고치면 다음 규칙을 통과합니다: {rules}. 틀린 곳이 더 있으니 고친 뒤 다시 채점하세요.";
    step_compiles() =>
        "With this it compiles. More is wrong, so judge it again then.",
        "이렇게 고치면 컴파일됩니다. 틀린 곳이 더 있으니 고친 뒤 다시 채점하세요.";
    no_fix_found() =>
        "No fix was found.",
        "수정안을 찾지 못했습니다.";
    fix_not_tried(name: &str) =>
        "No fix was sought: this system cannot keep an edited copy from your files, and the program uses `{name}`, which is not known to be harmless.",
        "수정안을 찾지 않았습니다. 이 시스템에서는 고친 사본이 파일을 건드리지 못하게 막을 수 없는데, 안전한지 알 수 없는 이름을 씁니다: `{name}`.";
    line_missing(after: usize) =>
        "Something is missing after line {after}.",
        "{after}번째 줄 다음에 빠진 내용이 있습니다.";
    line_missing_at_top() =>
        "Something is missing above the first line.",
        "첫 줄 위에 빠진 내용이 있습니다.";
}

impl Lang {
    /// What came along with a paste.
    pub(crate) fn debris(self, debris: Debris) -> &'static str {
        let (en, ko) = match debris {
            Debris::Fence => (
                "A Markdown fence (```) came along with the paste. Keep only the code inside it.",
                "붙여 넣을 때 마크다운 코드 블록 표시(```)가 딸려 왔습니다. 안쪽의 코드만 남기세요.",
            ),
            Debris::LineNumbers => (
                "Line numbers came along with the paste. They are no part of the code.",
                "붙여 넣을 때 줄 번호가 딸려 왔습니다. 줄 번호는 코드가 아닙니다.",
            ),
            Debris::Letters => (
                "No-break spaces or curled quotes came along with the paste. They only look like the plain ones.",
                "붙여 넣을 때 특수 공백(NBSP)이나 둥근 따옴표가 딸려 왔습니다. 보통 문자와 모양만 같습니다.",
            ),
            Debris::Title => (
                "A title or other words came along with the paste, above the code.",
                "붙여 넣을 때 코드 위에 제목 같은 글이 딸려 왔습니다.",
            ),
            Debris::Trailer => (
                "A sample or other words came along with the paste, below the code.",
                "붙여 넣을 때 코드 아래에 예제 같은 글이 딸려 왔습니다.",
            ),
            Debris::Notes => (
                "A note is not marked as a comment of this language, so it is read as code.",
                "메모에 이 언어의 주석 표시가 없어서 코드로 읽힙니다.",
            ),
            Debris::CommentedOut => (
                "The whole program is a comment. Take the comment signs off it.",
                "프로그램 전체가 주석입니다. 주석 표시를 지우세요.",
            ),
        };
        self.pick(en, ko)
    }

    // No Korean particle follows a name, since its form would depend on how that is read.
    pub(crate) fn why(self, why: &Why) -> String {
        match why {
            Why::Pasted(debris) => self.debris(*debris).into(),
            Why::NameTaken(name) => say!(
                self,
                "The library has a `{name}` of its own, so yours gets another name.",
                "`{name}` 이름은 라이브러리가 이미 쓰고 있어서 다른 이름으로 바꿨습니다."
            ),
            Why::NeedsImport(name) => say!(
                self,
                "`{name}` was used and never brought in.",
                "`{name}` 이름을 불러오지 않고 썼습니다."
            ),
            Why::MissingModule(name) => say!(
                self,
                "A contest does not have `{name}`, and the game does not need it.",
                "`{name}` 모듈은 채점 환경에 없고, 게임에 필요하지도 않습니다."
            ),
            Why::VisualStudioOnly(name) => say!(
                self,
                "Only Visual Studio has `{name}`.",
                "`{name}` 함수는 Visual Studio에만 있습니다."
            ),
            Why::SwitchedOff => say!(
                self,
                "An `#if` kept the whole program from being compiled.",
                "`#if` 때문에 프로그램 전체가 컴파일되지 않았습니다."
            ),
            Why::OldPython => say!(
                self,
                "This was written for Python 2, and is run by Python 3.",
                "Python 2 문법으로 썼는데 Python 3으로 실행됩니다."
            ),
            Why::Indentation => say!(
                self,
                "The lines of one block must be indented alike, with spaces alone.",
                "한 블록의 줄은 공백만으로 똑같이 들여 써야 합니다."
            ),
            Why::NeedsWord(word) => {
                say!(self, "A `{word}` was missing.", "빠져 있던 것을 넣었습니다: `{word}`.")
            }
            Why::StrayWord(word) => {
                say!(
                    self,
                    "There was one `{word}` too many.",
                    "하나 더 있던 것을 지웠습니다: `{word}`."
                )
            }
            Why::NeverCalled(name) => say!(
                self,
                "The game is in `{name}`, which was never called.",
                "게임이 들어 있는 `{name}` 함수를 한 번도 호출하지 않았습니다."
            ),
            Why::OpensFile => say!(
                self,
                "A contest has no such file. Its input comes on standard input.",
                "채점 환경에는 이 파일이 없습니다. 입력은 표준 입력으로 들어옵니다."
            ),
            Why::TypedInput => say!(
                self,
                "A sample in the source was read, and not the standard input.",
                "표준 입력 대신 코드에 적어 둔 예제를 읽고 있었습니다."
            ),
            Why::ExitCode => say!(
                self,
                "A program that ends well ends with 0. A contest takes any other code for a crash.",
                "정상적으로 끝나는 프로그램은 0으로 끝나야 합니다. 다른 값이면 런타임 에러로 채점됩니다."
            ),
            Why::NotPrinted => say!(
                self,
                "The game was played, but its last second was never printed.",
                "게임은 끝까지 했지만 끝난 시각을 출력하지 않았습니다."
            ),
            Why::SecondSolution => say!(
                self,
                "The file held two solutions. One is enough.",
                "파일에 풀이가 둘 있었습니다. 하나만 남깁니다."
            ),
            Why::TestCount => say!(
                self,
                "The input is one game, and starts with N. There is no count of test cases before it.",
                "입력은 게임 하나이고 N으로 시작합니다. 그 앞에 테스트 케이스 수는 없습니다."
            ),
            Why::LineForEach => say!(
                self,
                "A line was taken to hold more than it does. N, K, L, each apple and each turn have a line of their own.",
                "한 줄에 없는 값까지 읽으려 했습니다. N, K, L과 사과, 방향 전환은 저마다 한 줄씩 차지합니다."
            ),
            Why::NoReturn(name) => say!(
                self,
                "`{name}` could end without returning the value that is expected of it.",
                "`{name}` 함수가 돌려줘야 할 값을 돌려주지 않고 끝날 수 있었습니다."
            ),
            Why::FallsThrough => say!(
                self,
                "Without `break`, a `case` ran on into the next one.",
                "`break`가 없어서 다음 `case`까지 이어서 실행되었습니다."
            ),
            Why::TurnsSorted => say!(
                self,
                "The turns come in the order of their seconds, and sorting put them out of it.",
                "방향 전환은 이미 시간순으로 주어지는데, 정렬하면서 순서가 어긋났습니다."
            ),
            Why::Debugging => say!(
                self,
                "These prints hid the answer, or kept a long game from ending in time.",
                "이 출력문 때문에 답이 가려지거나 긴 게임이 제때 끝나지 못했습니다."
            ),
            Why::Unused(names) => say!(
                self,
                "Nothing needs `{names}` any more.",
                "이제 쓰지 않아 지웠습니다: `{names}`."
            ),
            Why::LeftOver => say!(
                self,
                "The code that the mended game can do without is taken out.",
                "고친 뒤에는 없어도 되는 코드를 지웠습니다."
            ),
            Why::OuterLoop => say!(
                self,
                "The outer loop has nothing left to do.",
                "바깥 반복문은 이제 할 일이 없어 지웠습니다."
            ),
            Why::Hidden(name) => say!(
                self,
                "This was a second `{name}`, which hid the one that the rest of the game uses.",
                "여기서 `{name}` 변수를 새로 만드는 바람에 게임이 쓰는 같은 이름의 변수가 가려졌습니다."
            ),
            Why::Overwritten(name) => say!(
                self,
                "This overwrote `{name}`, which the game still needed.",
                "게임에 아직 필요한 `{name}` 값을 여기서 덮어썼습니다."
            ),
            Why::Unset(name) => say!(
                self,
                "`{name}` began with whatever was in memory.",
                "`{name}` 변수에 초깃값이 없어서 쓰레기 값으로 시작했습니다."
            ),
            Why::NotKept(name) => say!(
                self,
                "The constructor was given `{name}`, and did not keep it.",
                "생성자가 `{name}` 값을 받기만 하고 저장하지 않았습니다."
            ),
            Why::ComparesOnly => say!(
                self,
                "`==` only compared, so nothing was changed.",
                "`==`는 비교만 하므로 값이 바뀌지 않았습니다."
            ),
            Why::ComparesObjects => say!(
                self,
                "Equal cells or letters were not found equal, since only the very same object counted.",
                "내용이 아니라 같은 객체인지를 비교해서, 같은 칸이나 글자를 찾지 못했습니다."
            ),
            Why::CellForm => say!(
                self,
                "The cell was stored in another form than it is sought in: a tuple never equals a list.",
                "칸을 저장한 형태와 찾는 형태가 달랐습니다. 튜플과 리스트는 값이 같아도 다릅니다."
            ),
            Why::FlatCell => say!(
                self,
                "The body began as two numbers, and not as one cell. A deque is made from a list of cells.",
                "몸이 칸 하나가 아니라 숫자 두 개로 시작했습니다. deque에는 칸의 리스트를 넘겨야 합니다."
            ),
            Why::StartHeading => {
                say!(self, "The snake starts out heading right.", "뱀은 오른쪽을 보고 출발합니다.")
            }
            Why::StartPlace => say!(
                self,
                "The snake starts on the first cell of the board, as your board counts it.",
                "뱀은 보드의 첫 칸에서 출발합니다. 보드를 세는 방식에 맞췄습니다."
            ),
            Why::StartCell => say!(
                self,
                "The start cell is part of the snake before the first move.",
                "시작 칸은 처음 움직이기 전부터 뱀의 몸입니다."
            ),
            Why::StartsLong => {
                say!(self, "The snake starts out one cell long.", "뱀은 길이 1로 출발합니다.")
            }
            Why::ApplesSwapped => say!(
                self,
                "An apple's row and column were swapped. The input gives the row first.",
                "사과의 행과 열이 바뀌었습니다. 입력은 행이 먼저입니다."
            ),
            Why::ApplesShifted => say!(
                self,
                "Each apple lay one cell off. The input counts from 1, and the apples must count as the head does.",
                "사과가 한 칸씩 어긋나 있었습니다. 입력은 1부터 세고, 사과는 머리와 같은 방식으로 세야 합니다."
            ),
            Why::SharedRows => say!(
                self,
                "All rows of the board were one list, so marking a cell marked its whole column.",
                "보드의 모든 행이 같은 리스트여서, 한 칸을 표시하면 그 열 전체가 표시됐습니다."
            ),
            Why::ReadsEarly => say!(
                self,
                "This number was read too early. The count of turns comes after the apples.",
                "이 수를 너무 일찍 읽었습니다. 방향 전환 횟수는 사과 다음에 나옵니다."
            ),
            Why::ReadsAll => say!(
                self,
                "`read` takes the whole input at once, and `readline` one line.",
                "`read`는 입력 전체를 한 번에 읽고, `readline`은 한 줄만 읽습니다."
            ),
            Why::LetterAsNumber => say!(
                self,
                "A turn is a number and a letter, and the letter cannot be made a number.",
                "방향 전환은 수 하나와 글자 하나인데, 글자까지 수로 바꾸려 했습니다."
            ),
            Why::TextAsNumber => say!(
                self,
                "What is read is text, until it is made a number.",
                "읽은 값은 수로 바꾸기 전에는 문자열입니다."
            ),
            Why::TurnAsText => say!(
                self,
                "A turn's second was kept as text, which never equals the clock.",
                "방향 전환 시각을 문자열로 두어서 시계와 한 번도 같아지지 않았습니다."
            ),
            Why::WindowsLineEnds => say!(
                self,
                "The input was split at the line ends of Windows, which a contest's input does not have.",
                "입력을 Windows의 줄바꿈으로 나눴는데, 채점 입력에는 그 줄바꿈이 없습니다."
            ),
            Why::LetterWithSpace => say!(
                self,
                "A turn's letter was read with the white space beside it, so it was neither L nor D.",
                "방향 문자를 옆의 공백과 함께 읽어서 L도 D도 아니게 됐습니다."
            ),
            Why::Count => say!(
                self,
                "The answer was one off. The first move is second 1, and the fatal move counts too.",
                "답이 어긋나 있었습니다. 첫 이동이 1초이고, 부딪히는 이동도 셉니다."
            ),
            Why::Table => say!(
                self,
                "The table of directions must give right for the first heading, and go round in turning order.",
                "방향 표는 처음 방향이 오른쪽이 되고, 회전 순서대로 놓여 있어야 합니다."
            ),
            Why::OneTableTwice => say!(
                self,
                "Row and column moved by the same table of steps. Each has its own.",
                "행과 열에 같은 방향 표를 더했습니다. 행과 열은 각자의 표를 씁니다."
            ),
            Why::WallAtWrongBound => say!(
                self,
                "The head was compared with something that is no wall, and that wall went untested.",
                "머리를 벽이 아닌 값과 비교해서, 정작 그 벽은 검사하지 않았습니다."
            ),
            Why::HeadNotStored => say!(
                self,
                "The head's new cell was never kept, so each move began from the old one.",
                "머리의 새 위치를 저장하지 않아서 매번 예전 칸에서 움직였습니다."
            ),
            Why::WallMisplaced { .. } => say!(
                self,
                "A wall stood one cell off from the edge of the board.",
                "벽이 보드의 가장자리에서 어긋나 있었습니다."
            ),
            Why::WallMissing => say!(
                self,
                "The head was not tested against all four walls.",
                "네 벽 가운데 검사하지 않는 벽이 있었습니다."
            ),
            Why::CellBeforeWall => say!(
                self,
                "The cell was looked at before it was known to be on the board.",
                "보드 안인지 확인하기 전에 그 칸을 읽었습니다."
            ),
            Why::WallOfOldHead => say!(
                self,
                "The cell that the head had left was tested against a wall, and not the one that it came to.",
                "머리가 새로 도착한 칸이 아니라 떠난 칸으로 벽을 검사했습니다."
            ),
            Why::HitEndsNothing => say!(
                self,
                "The game went on after the snake had hit something.",
                "뱀이 부딪힌 뒤에도 게임이 계속됐습니다."
            ),
            Why::BodyNotTested => say!(
                self,
                "The head was never tested against the body.",
                "머리가 몸에 부딪히는지 검사하지 않았습니다."
            ),
            Why::TailBeforeTest => say!(
                self,
                "The tail left before the head was tested.",
                "머리를 검사하기 전에 꼬리가 먼저 움직였습니다."
            ),
            Why::HeadBeforeTest => say!(
                self,
                "The head joined the body before it was tested against it.",
                "몸에 부딪히는지 검사하기 전에 머리를 몸에 넣었습니다."
            ),
            Why::MarkedEarly => say!(
                self,
                "The head's cell was marked before it was looked at, so the test saw only that mark.",
                "머리가 들어간 칸을 살펴보기도 전에 표시해서, 검사할 때는 늘 그 표시만 보였습니다."
            ),
            Why::OtherMarks => say!(
                self,
                "The body's cells have more than one mark, and the test knew only one of them.",
                "몸이 있는 칸에 적는 값은 여러 가지인데, 그중 하나만 검사했습니다."
            ),
            Why::AppleKills => say!(
                self,
                "An apple was taken for the body, and ended the game.",
                "사과를 몸으로 여겨서 게임이 끝났습니다."
            ),
            Why::AppleMark => say!(
                self,
                "Apples were sought under another mark than they were put down with.",
                "사과를 놓을 때와 다른 값으로 사과를 찾았습니다."
            ),
            Why::AppleSoughtBehind => say!(
                self,
                "The apple was sought on the cell that the head had left, and not on the one that it came to.",
                "머리가 새로 도착한 칸이 아니라 떠난 칸에서 사과를 찾았습니다."
            ),
            Why::HeadingStoredAmiss => say!(
                self,
                "The heading was stored at the wrong moment, so the tail did not leave each cell the way the head had.",
                "방향을 적어 두는 시점이 틀려서, 꼬리가 머리와 다른 방향으로 칸을 떠났습니다."
            ),
            Why::AppleStays => say!(
                self,
                "An eaten apple stayed, and was eaten again.",
                "먹은 사과가 남아 있어서 다시 먹었습니다."
            ),
            Why::HeadNotBody { .. } => say!(
                self,
                "The head's new cell did not become body. It does so with or without an apple.",
                "머리가 들어간 칸이 몸이 되지 않았습니다. 사과가 있든 없든 몸이 됩니다."
            ),
            Why::TailNotCleared => say!(
                self,
                "The cell that the tail left stayed marked as body.",
                "꼬리가 떠난 칸이 몸으로 표시된 채 남았습니다."
            ),
            Why::TailClearedOnMeal => say!(
                self,
                "On an apple the tail stays, but its cell was cleared all the same.",
                "사과를 먹으면 꼬리가 그대로 있어야 하는데 그때도 꼬리 칸을 지웠습니다."
            ),
            Why::TailStays => say!(
                self,
                "With no apple the tail gives up its cell, and it never did.",
                "사과가 없으면 꼬리가 칸을 비워야 하는데 그대로 있었습니다."
            ),
            Why::WrongEnd => say!(
                self,
                "The head was taken off the body, and not the tail.",
                "몸에서 꼬리가 아니라 머리를 뺐습니다."
            ),
            Why::NeedsQueue(game) => say!(
                self,
                "The board alone cannot tell which cell is the tail: in the game `{game}`, the wrong cells stayed marked. A queue keeps them in the order in which the head entered.",
                "보드만으로는 어느 칸이 꼬리인지 알 수 없습니다. `{game}` 게임에서 엉뚱한 칸이 표시된 채 남았습니다. 큐는 머리가 들어간 순서대로 칸을 기억합니다."
            ),
            Why::Anew { steps, has_last_leg, has_new_queue } => {
                let lead = say!(
                    self,
                    "No small change was found that mends this part, so it is written anew.",
                    "작은 수정으로는 고치지 못해 이 부분을 새로 썼습니다."
                );
                let queue = has_new_queue.then(|| say!(
                    self,
                    "No list was seen to keep the body's cells in the order in which the head entered them, so a queue does.",
                    "머리가 지나간 순서대로 몸의 칸을 담는 목록을 찾지 못해 큐를 추가했습니다."
                ));
                let rules = steps.iter().map(|&step| self.rule_of(step).to_owned());
                let last_leg = has_last_leg.then(|| self.why(&Why::LastLeg));
                Vec::from_iter([lead].into_iter().chain(rules).chain(last_leg).chain(queue))
                    .join(" ")
            }
            Why::NoTurnLeft => say!(
                self,
                "A turn was looked at where there is none. Whether there is one is asked first.",
                "방향 전환이 없는데도 읽으려 했습니다. 있는지부터 확인합니다."
            ),
            Why::FixedCountOfTurns => say!(
                self,
                "The turns were counted up to the digit 1, and not to the number that the input gives.",
                "방향 전환을 입력에 주어진 개수가 아니라 숫자 1까지만 셌습니다."
            ),
            Why::NextTurn => say!(
                self,
                "After a turn, the program never moved on to the next.",
                "방향을 바꾼 뒤 다음 방향 전환으로 넘어가지 않았습니다."
            ),
            Why::MovesOnEarly => say!(
                self,
                "The program moved on to the next turn before it had looked at this one's side.",
                "이번 방향 전환의 방향을 보기 전에 다음 방향 전환으로 넘어갔습니다."
            ),
            Why::SidesSwapped => say!(
                self,
                "L turned the snake right, and D left.",
                "L에서 오른쪽으로, D에서 왼쪽으로 돌았습니다."
            ),
            Why::GoesNegative => say!(
                self,
                "The heading went below 0, since `-1 % 4` is −1 in this language.",
                "이 언어에서 `-1 % 4`는 −1이라서 방향이 음수가 됐습니다."
            ),
            Why::NotWrapped => say!(
                self,
                "The heading ran past the four directions. After the last comes the first again.",
                "방향 값이 네 방향의 범위를 벗어났습니다. 마지막 방향 다음은 다시 첫 방향입니다."
            ),
            Why::TurnDropped => say!(
                self,
                "The new heading was worked out, and then not kept.",
                "새 방향을 계산만 하고 저장하지 않았습니다."
            ),
            Why::Interval => say!(
                self,
                "X counts from the start of the game, not from the last turn.",
                "X는 직전 방향 전환이 아니라 게임 시작부터 센 시각입니다."
            ),
            Why::GoesOn { .. } => say!(
                self,
                "The loop stopped while the snake was still alive. Only a hit ends the game.",
                "뱀이 살아 있는데 반복이 끝났습니다. 게임은 부딪혀야만 끝납니다."
            ),
            Why::LastLegTooShort => say!(
                self,
                "The last leg had to end by a second that the game may have passed already. It starts at the last turn, and takes up to N seconds.",
                "마지막 직진이 끝날 시각을 정해 두었는데, 게임은 그 시각을 이미 지났을 수 있습니다. 마지막 직진은 마지막 방향 전환부터 최대 N초 걸립니다."
            ),
            Why::MadeUpTurn => say!(
                self,
                "A turn was made up to stand last, but the snake may still be alive at its second.",
                "맨 끝에 가짜 방향 전환을 넣었는데, 그 시각에도 뱀이 살아 있을 수 있습니다."
            ),
            Why::WrittenOver => say!(
                self,
                "The new line gives this cell its value, so the old one goes.",
                "이 칸의 값은 새 줄이 정하므로 예전 줄은 지웁니다."
            ),
            Why::SharedCell => say!(
                self,
                "The body held the head itself, and not a copy of its place, so that cell moved along with the head.",
                "머리의 위치를 복사하지 않고 머리 자체를 몸에 넣어서, 그 칸이 머리를 따라 같이 움직였습니다."
            ),
            Why::LastLeg => say!(
                self,
                "After the last turn the snake goes straight on, by the same rules, until it hits something.",
                "마지막 방향 전환 뒤에도 뱀은 부딪힐 때까지 같은 규칙으로 직진합니다."
            ),
            Why::LastLegDiffers => say!(
                self,
                "After the last turn the snake played by other rules than before it.",
                "마지막 방향 전환 뒤에는 그 전과 다른 규칙으로 움직였습니다."
            ),
            Why::NotSquare => say!(
                self,
                "The board needs as many columns as rows.",
                "보드는 행과 열의 수가 같아야 합니다."
            ),
            Why::RoomForBoard | Why::RoomFromOne => say!(
                self,
                "The board was too small: it needs N rows and columns, up to 100, and room for row 0 and a wall.",
                "보드가 작았습니다. 행과 열이 N개(최대 100)에, 0번 줄과 벽의 자리까지 있어야 합니다."
            ),
            Why::RoomForItems => say!(
                self,
                "The array was too small: there are up to 100 apples and 100 turns, and the snake grows to 101 cells.",
                "배열이 작았습니다. 사과와 방향 전환은 각각 최대 100개이고, 뱀은 101칸까지 자랍니다."
            ),
            Why::RoomForSeconds => say!(
                self,
                "The array needs a place for every second from 0 to 10,000, when the last turn may come. Another 100, as many as the widest board, are to spare.",
                "마지막 방향 전환이 10,000초일 수 있으므로 배열에는 0초부터 10,000초까지의 자리가 있어야 합니다. 여기에 보드의 최대 너비인 100칸을 여유로 더합니다."
            ),
            Why::RoomForCalls => say!(
                self,
                "Each second is a call, and a game can last 10,000 seconds. The limit now allows those, and some to spare for the calls around them.",
                "매초 함수를 한 번 더 호출하는데, 게임은 10,000초까지 갈 수 있습니다. 그만큼에 다른 호출을 위한 여유를 더해 재귀 한도를 늘립니다."
            ),
            Why::Level => say!(
                self,
                "This was indented to another block than the one that it belongs to.",
                "들여쓰기가 틀려서 이 문장이 엉뚱한 블록에 들어가 있었습니다."
            ),
            Why::SetTooLate(name) => say!(
                self,
                "`{name}` was used before the line that sets it.",
                "`{name}` 변수에 값을 넣는 줄보다 먼저 그 값을 썼습니다."
            ),
            Why::SetEachRound(name) => say!(
                self,
                "`{name}` was set back in every second, so it never got further.",
                "`{name}` 변수를 매초 처음 값으로 되돌려서, 값이 더 나아가지 못했습니다."
            ),
            Why::ElseTooDeep => say!(
                self,
                "This `else` was indented so far that it belonged to the inner `if`.",
                "`else`를 너무 깊이 들여 써서 안쪽 `if`에 딸려 있었습니다."
            ),
            Why::Slip { step, old, new } => {
                let place = self.place_in_game(*step);
                say!(
                    self,
                    "{place}, `{old}` should be `{new}`.",
                    "{place} `{old}` 대신 `{new}` 코드가 맞습니다."
                )
            }
            Why::OneWay => say!(
                self,
                "L and D turned the snake to the same side.",
                "L과 D가 뱀을 같은 쪽으로 돌렸습니다."
            ),
            Why::TurnSkipped => say!(
                self,
                "After an apple, `continue` left out the turn too. A turn is made with or without an apple.",
                "사과를 먹은 뒤 `continue`가 방향 전환까지 건너뛰었습니다. 사과가 있든 없든 방향은 바꿉니다."
            ),
            Why::Order(Some(Step::Turn)) | Why::TurnMistimed => say!(
                self,
                "The turn came at the wrong moment. `X D` turns once the move of second X is over, with or without an apple.",
                "방향을 바꾸는 시점이 틀렸습니다. 사과가 있든 없든 X초의 이동이 끝난 뒤에 돕니다."
            ),
            Why::Order(step) => {
                let place = self.place_in_game(*step);
                say!(
                    self,
                    "{place}, this came at the wrong moment. Each second the clock ticks, the head moves and is tested, it eats or the tail leaves, and then it turns.",
                    "{place} 이 문장의 순서가 틀렸습니다. 매초 시간이 흐르고, 머리를 옮겨 검사하고, 사과를 먹거나 꼬리를 비운 다음, 방향을 바꿉니다."
                )
            }
            Why::WrongBlock(step) => {
                let place = self.place_in_game(*step);
                say!(
                    self,
                    "{place}, this stood in the wrong block, so it did not run when it should.",
                    "{place} 이 문장이 엉뚱한 블록에 있어서 필요한 때에 실행되지 않았습니다."
                )
            }
            Why::Needless(step) => {
                let place = self.place_in_game(*step);
                say!(
                    self,
                    "{place}, this did something that no rule of the game asks for.",
                    "{place} 이 문장은 게임 규칙에 없는 일을 했습니다."
                )
            }
            Why::OneAxisOnly => say!(
                self,
                "This line was missing. The row and the column each need one, and only one of them had it.",
                "이 줄이 빠져 있었습니다. 행과 열에 하나씩 있어야 하는데 한쪽에만 있었습니다."
            ),
            Why::OneBranchOnly => say!(
                self,
                "This line was missing here: another branch has it, and this case needs it too.",
                "이 줄이 빠져 있었습니다. 다른 분기에는 있는데, 이 경우에도 필요합니다."
            ),
            Why::ExtraTick => say!(
                self,
                "Each move is one second, and this line counted another.",
                "한 번 움직일 때마다 1초인데, 이 줄이 1초를 더 셌습니다."
            ),
            Why::NeverTicks => {
                say!(self, "The seconds were never counted.", "시간을 세는 줄이 빠져 있었습니다.")
            }
        }
    }

    /// What a step that was written anew does.
    fn rule_of(self, step: Step) -> &'static str {
        let (en, ko) = match step {
            Step::Count => (
                "Each second is counted first, so the fatal one counts too.",
                "매초 시간부터 세므로 부딪히는 초도 들어갑니다.",
            ),
            Step::Move => (
                "The head moves one cell the way it faces.",
                "머리는 바라보는 방향으로 한 칸 움직입니다.",
            ),
            Step::Wall => ("Off the board, the game ends.", "보드 밖으로 나가면 게임이 끝납니다."),
            Step::Body => (
                "The body is tested while the tail is still there.",
                "몸에 부딪히는지는 꼬리를 비우기 전에 검사합니다.",
            ),
            Step::Turn => (
                "Once second X is over, the heading rotates: left for L, right for D.",
                "X초가 끝나면 L은 왼쪽으로, D는 오른쪽으로 돕니다.",
            ),
            _ => (
                "An apple is eaten, or else the oldest cell leaves the body; the head's cell joins it.",
                "사과가 있으면 먹고 없으면 가장 오래된 칸을 몸에서 뺀 뒤, 머리 칸을 몸에 넣습니다.",
            ),
        };
        self.pick(en, ko)
    }

    fn place_in_game(self, step: Option<Step>) -> &'static str {
        let (en, ko) = match step {
            Some(Step::Start) => ("In setting the game up", "게임을 준비하는 부분에서"),
            Some(Step::ReadApples) => ("In placing the apples", "사과를 놓는 부분에서"),
            Some(Step::ReadTurns) => ("In reading the turns", "방향 전환을 읽는 부분에서"),
            Some(Step::Count) => ("In counting the seconds", "시간을 세는 부분에서"),
            Some(Step::Move) => ("In moving the head", "머리를 옮기는 부분에서"),
            Some(Step::Wall) => ("In the test for the walls", "벽을 검사하는 부분에서"),
            Some(Step::Body) => ("In the test for the body", "몸에 부딪히는지 검사하는 부분에서"),
            Some(Step::Eat) => ("In eating an apple", "사과를 먹는 부분에서"),
            Some(Step::Grow) => ("In adding the head to the body", "머리를 몸에 넣는 부분에서"),
            Some(Step::Tail) => ("In freeing the tail", "꼬리를 비우는 부분에서"),
            Some(Step::Turn) => ("In making a turn", "방향을 바꾸는 부분에서"),
            Some(Step::LastLeg) => {
                ("In deciding whether the game goes on", "게임을 계속할지 정하는 부분에서")
            }
            Some(Step::Print) => ("In printing the answer", "답을 출력하는 부분에서"),
            None => ("Here", "여기서"),
        };
        self.pick(en, ko)
    }
}
