//! Likely causes of what a compiler or a crash said. None was observed, so each is a guess.

use super::Lang;
use crate::complaints::Hint;

impl Lang {
    pub(crate) fn hint(self, hint: Hint) -> String {
        match hint {
            Hint::NameTaken(name) => say!(
                self,
                "The standard library seems to use the name `{name}` too. Try another name for yours.",
                "`{name}` 이름이 표준 라이브러리의 이름과 겹치는 것 같습니다. 다른 이름으로 바꿔 보세요.",
            ),
            Hint::UnknownName(name) => say!(
                self,
                "`{name}` may be misspelt, or not yet defined where it is used.",
                "`{name}`의 철자가 틀렸거나, 정의되지 않은 곳에서 쓰였을 수 있습니다.",
            ),
            Hint::NeedsImport(name, import) => say!(
                self,
                "`{name}` probably needs `{import}` at the top.",
                "`{name}` 사용에 필요한 `{import}` 줄이 맨 위에 빠진 것 같습니다.",
            ),
            Hint::NeedsHeader(name, header) => say!(
                self,
                "If you mean `std::{name}`, it needs `#include <{header}>`, and `std::` or `using namespace std;`.",
                "`std::{name}` 사용에는 `#include <{header}>` 줄과 함께 `std::` 또는 `using namespace std;` 선언이 필요합니다. 빠진 것이 없는지 확인해 보세요.",
            ),
            Hint::MissingModule(name) => say!(
                self,
                "`{name}` may be misspelt, or not part of the standard library. A contest has only that and your one file.",
                "`{name}`의 철자가 틀렸거나 표준 라이브러리에 없는 것일 수 있습니다. 실제 채점에서는 파일 하나와 표준 라이브러리만 쓸 수 있습니다.",
            ),
            Hint::VisualStudioOnly(name) => say!(
                self,
                "`{name}` looks like Visual Studio's function, which the contest lacks. Try the standard one, without `_s`.",
                "`{name}` 함수는 실제 채점 환경에 없는 Visual Studio용 함수로 보입니다. `_s`가 없는 표준 함수로 바꿔 보세요.",
            ),
            Hint::CppInCFile => say!(
                self,
                "This looks like C++ in a .c file. Try a name that ends in .cpp.",
                "C++ 코드 같은데 확장자가 .c입니다. 파일 이름을 .cpp로 바꿔 보세요.",
            ),
            Hint::Indentation => say!(
                self,
                "This line or the one above it may have a stray space, or a tab among spaces.",
                "이 줄이나 바로 윗줄에 공백이 하나 더 있거나, 탭과 공백이 섞인 것 같습니다."
            ),
            Hint::Python2 => say!(
                self,
                "This looks like Python 2. Python 3 has `print(…)`, `input` and `range`.",
                "Python 2 코드로 보입니다. Python 3에서는 `print(…)`, `input`, `range`를 씁니다.",
            ),
            Hint::PastedCharacter => say!(
                self,
                "A look-alike space or quotation mark may have come in with pasted text. Try typing that line again.",
                "붙여 넣을 때 모양만 비슷한 공백이나 따옴표가 섞였을 수 있습니다. 그 줄을 직접 다시 입력해 보세요.",
            ),
            Hint::NoMain => say!(
                self,
                "The main function may be missing, misspelt or declared in another form.",
                "main 함수가 없거나, 철자나 선언 형태가 다를 수 있습니다.",
            ),
            Hint::NeedsThrows => say!(
                self,
                "The method probably needs `throws IOException`.",
                "그 메서드에 `throws IOException`이 빠진 것 같습니다.",
            ),
            Hint::NeedsStatic => say!(
                self,
                "A field, method or inner class that is used there probably needs `static`.",
                "그곳에서 쓰는 필드나 메서드, 내부 클래스에 `static`이 빠진 것 같습니다.",
            ),
            Hint::NeedsGlobal => say!(
                self,
                "The function may need a `global` line for that variable, or a first value for it.",
                "함수 안에 그 변수의 `global` 선언이나 초깃값이 빠졌을 수 있습니다.",
            ),
            Hint::MissingFile => say!(
                self,
                "It seems to open a file from your computer. A contest gives the input on standard input.",
                "내 컴퓨터에 있는 파일을 여는 것 같습니다. 실제 채점에서는 입력이 표준 입력으로 들어옵니다.",
            ),
            Hint::ReadsTooMuch => say!(
                self,
                "It may be reading past the end of the input, which is N, K, K apples, L and L turns.",
                "입력이 끝난 뒤에도 더 읽는 것일 수 있습니다. 입력은 N, K, 사과 K개, L, 방향 전환 L개 순서입니다.",
            ),
            Hint::LetterAsNumber => say!(
                self,
                "It seems to read a turn's letter as a number. A turn is a number and then `L` or `D`.",
                "방향 전환의 글자를 숫자로 읽는 것 같습니다. 방향 전환은 숫자 하나와 `L` 또는 `D`로 이루어집니다.",
            ),
            Hint::LineNotSplit => say!(
                self,
                "It seems to read a line of two values as one number. The line may need splitting, or the reading may be a line out.",
                "값이 두 개인 줄을 숫자 하나로 읽는 것 같습니다. 줄을 나누지 않았거나, 읽는 위치가 한 줄 어긋났을 수 있습니다.",
            ),
            Hint::MissingLineOrField => say!(
                self,
                "A line or a value of the input may not be where the program looks. Check how it is split: every line ends in `\\n`, the last one too.",
                "프로그램이 찾는 자리에 입력의 줄이나 값이 없을 수 있습니다. 입력을 나누는 방법을 확인해 보세요. 마지막 줄까지 모든 줄이 `\\n`으로 끝납니다.",
            ),
            Hint::WrongNumberOfValues => say!(
                self,
                "If this line reads the input, it may expect the wrong number of values: N, K and L each have a line of their own, and an apple or a turn has two values.",
                "입력을 읽는 줄이라면 값의 개수를 잘못 예상했을 수 있습니다. N, K, L은 한 줄에 하나씩, 사과와 방향 전환은 한 줄에 값이 두 개씩입니다.",
            ),
            Hint::TextAsNumber => say!(
                self,
                "Text is used as a number. An `int()` may be missing, or the variable may have been reused for a turn's letter.",
                "문자열이 숫자 자리에 쓰였습니다. `int()`가 빠졌거나, 같은 변수에 방향 전환의 글자를 덮어썼을 수 있습니다.",
            ),
            Hint::FloatAsInteger => say!(
                self,
                "The float may come from `/` or from a number like `1e4`. `//` and `10000` give integers.",
                "`/` 연산이나 `1e4` 같은 표기 때문에 실수가 되었을 수 있습니다. `//`와 `10000`은 정수입니다.",
            ),
            Hint::PairAsTwoArguments => say!(
                self,
                "The pair probably needs brackets of its own, as in `append((a, b))`.",
                "두 값을 `append((a, b))`처럼 괄호로 한 번 더 묶어야 할 것 같습니다.",
            ),
            Hint::ListAsKey => say!(
                self,
                "A list cannot be a key or go in a set. A tuple such as `(row, column)` may be what you want.",
                "리스트는 딕셔너리의 키나 집합의 원소가 될 수 없습니다. `(행, 열)` 같은 튜플을 써 보세요.",
            ),
            Hint::ListAsDeque => say!(
                self,
                "That method belongs to `deque`. You may have meant `deque([…])` for this list.",
                "그 메서드는 `deque`에만 있습니다. 리스트 대신 `deque([…])`를 쓰려던 것일 수 있습니다.",
            ),
            Hint::MapAsList => say!(
                self,
                "It probably needs `list(map(…))`.",
                "`list(map(…))`처럼 리스트로 바꿔야 할 것 같습니다.",
            ),
            Hint::FunctionHidden => say!(
                self,
                "A variable may have taken a function's name, or `( )` may stand where `[ ]` is meant.",
                "변수 이름이 함수 이름을 가렸거나, `[ ]`를 쓸 자리에 `( )`를 썼을 수 있습니다.",
            ),
            Hint::NoValue => say!(
                self,
                "The `None` may come from a function that ends without `return`.",
                "`return` 없이 끝난 함수에서 `None`이 나왔을 수 있습니다.",
            ),
            Hint::BadIndex => say!(
                self,
                "The index may be a cell beyond the board, a turn after the last one, a heading that did not wrap round, or a second beyond a table: X and the clock go up to 10,000.",
                "인덱스가 보드 밖의 칸이거나, 마지막 방향 전환의 다음이거나, 범위를 벗어난 방향이거나, 배열 크기를 넘는 시각일 수 있습니다. X와 시간은 10,000까지 커질 수 있습니다.",
            ),
            Hint::NegativeIndex => say!(
                self,
                "The negative index may be a cell read before the wall is tested, or a heading after a left turn: in Java, `(0 - 1) % 4` is -1.",
                "벽을 검사하기 전에 칸을 읽었거나 왼쪽 회전에서 방향이 음수가 되었을 수 있습니다. Java에서 `(0 - 1) % 4`는 -1입니다.",
            ),
            Hint::UndefinedIndexed => say!(
                self,
                "What is indexed there is `undefined`. It may be a row beyond the board, or an item beyond either end of a list.",
                "인덱스를 붙인 대상이 `undefined`입니다. 보드 밖의 행이거나 배열의 범위를 벗어난 원소일 수 있습니다.",
            ),
            Hint::EmptyContainer => say!(
                self,
                "The queue or list may be empty by then: the turns can run out before the game ends, and a snake of one cell has none left once its tail goes.",
                "그 시점에 큐나 리스트가 비어 있을 수 있습니다. 방향 전환은 게임보다 먼저 끝날 수 있고, 길이가 1인 뱀은 꼬리를 빼면 남는 칸이 없습니다.",
            ),
            Hint::MissingKey => say!(
                self,
                "That key may never have been stored, or may have been stored as another type.",
                "저장한 적 없는 키이거나, 다른 자료형으로 저장한 키일 수 있습니다.",
            ),
            Hint::DeepRecursion => say!(
                self,
                "The recursion may never end, or may go too deep: a game can last 10,000 seconds. A loop has no such limit.",
                "재귀가 끝나지 않거나 너무 깊어졌을 수 있습니다. 게임은 10,000초까지 갈 수 있으니 반복문으로 바꾸는 것도 방법입니다.",
            ),
            Hint::BadAccess => say!(
                self,
                "It may be an index out of range, an empty container, a `scanf` without `&`, a missing `return` or endless recursion.",
                "범위를 벗어난 인덱스, 빈 컨테이너, `&`가 빠진 `scanf`, 빠진 `return`, 끝나지 않는 재귀 중 하나가 원인일 수 있습니다.",
            ),
        }
    }
}
