//! Each mistake's title, and how to think about it.

use super::Lang;
use crate::mistakes::Mistake;

impl Lang {
    pub(crate) fn mistake_title(self, mistake: Mistake) -> &'static str {
        let [en, ko] = words(mistake);
        self.pick(en, ko)[0]
    }

    pub(crate) fn mistake_advice(self, mistake: Mistake) -> &'static str {
        let [en, ko] = words(mistake);
        self.pick(en, ko)[1]
    }
}

/// Title and advice, in English and in Korean.
#[rustfmt::skip]
fn words(mistake: Mistake) -> [[&'static str; 2]; 2] {
    match mistake {
        Mistake::PrintsNothing => [
            ["nothing is printed",
             "The program ends without any output, whatever the input. Print the second at which the game ends, and check that the line which prints it is reached."],
            ["아무것도 출력하지 않음",
             "어떤 입력에도 아무 출력 없이 끝납니다. 게임이 끝난 시간을 출력하고, 출력하는 줄까지 실행이 닿는지 확인하세요."]],
        Mistake::IgnoresInput => [
            ["the input is ignored",
             "The program prints the same number for every input. If a sample is written into the source, read N, the apples and the turns from standard input instead."],
            ["입력을 쓰지 않음",
             "입력이 달라도 늘 같은 수를 출력합니다. 예제를 코드에 직접 적어 두었다면 N과 사과, 방향 전환을 표준 입력에서 읽도록 바꾸세요."]],
        Mistake::ExitCodeNotZero => [
            ["the exit code is not 0",
             "The program prints its answer and then ends with another exit code than 0, which a contest counts as a runtime error. End with `return 0` or `exit(0)`."],
            ["종료 코드가 0이 아님",
             "답을 출력한 뒤 0이 아닌 종료 코드로 끝납니다. 채점에서는 런타임 에러로 처리되니 `return 0`이나 `exit(0)`으로 끝내세요."]],
        Mistake::ReadsATestCount => [
            ["a count of test cases is read first",
             "The input is one game, and starts with N. Take away the loop over test cases, and the line that reads their count."],
            ["테스트 케이스 수를 먼저 읽음",
             "입력은 게임 하나이고 N으로 시작합니다. 테스트 케이스 반복문과 그 개수를 읽는 줄을 지우세요."]],
        Mistake::SecondSolution => [
            ["the file holds a second solution",
             "The program prints an answer, and then starts to read the input again. Keep one solution in the file, and delete the other."],
            ["파일에 풀이가 두 개 있음",
             "답을 출력한 뒤 입력을 다시 읽기 시작합니다. 파일에는 풀이를 하나만 남기고 나머지는 지우세요."]],
        Mistake::InputMisread => [
            ["the input is read in another shape than it has",
             "The lines are N, then K, then one for each apple, then L, then one for each turn. Read them in that order, one at a time, and make numbers of the figures."],
            ["입력을 실제와 다른 형식으로 읽음",
             "입력은 N, K, 사과 K줄, L, 방향 전환 L줄 순서입니다. 이 순서대로 한 줄씩 읽고, 숫자는 수로 바꾸세요."]],
        Mistake::NameNotDefined => [
            ["a name is not defined",
             "The program stops at a name that is given no meaning anywhere in the file. Check its spelling, and that it is defined or imported."],
            ["정의되지 않은 이름을 씀",
             "파일 어디에도 정의하지 않은 이름에서 프로그램이 멈춥니다. 철자가 맞는지, 정의하거나 불러왔는지 확인하세요."]],
        Mistake::NeedsOwnMachine => [
            ["it needs a file or a module of your computer",
             "A contest has your one file and the standard library, and gives the input on standard input. Take out what opens another file or brings in another module."],
            ["내 컴퓨터에만 있는 파일이나 모듈이 필요함",
             "채점 환경에는 제출한 파일 하나와 표준 라이브러리만 있고, 입력은 표준 입력으로 들어옵니다. 다른 파일을 열거나 다른 모듈을 불러오는 부분을 지우세요."]],
        Mistake::CaseFallsThrough => [
            ["a `case` runs on into the next",
             "A `switch` does not stop at the next `case`, so the code for several directions runs at once. End each `case` with `break`."],
            ["`case`가 다음 `case`로 이어짐",
             "`switch`는 다음 `case`에서 멈추지 않으므로 여러 방향의 코드가 한꺼번에 실행됩니다. `case`마다 `break`로 끝내세요."]],
        Mistake::WallTestWrong => [
            ["the test for the walls is wrong",
             "The game ends when the head's row or column is below the first or above the last, and at no cell in between. Check that all four comparisons are there, which way each points, and how they are joined."],
            ["벽 검사가 틀림",
             "머리의 행이나 열이 첫 칸보다 작거나 마지막 칸보다 클 때만 벽에 부딪힙니다. 네 비교가 모두 있는지, 부등호의 방향과 비교를 잇는 연산자가 맞는지 확인하세요."]],
        Mistake::TurnLeadsAstray => [
            ["a turn leads the wrong way",
             "From some heading, L or D is not a quarter turn to its side. Go through each heading with both letters: D takes right to down, left and up, and L goes back."],
            ["회전한 방향이 틀림",
             "어떤 방향에서는 L이나 D가 그쪽으로 90도 도는 것이 아닙니다. 네 방향마다 두 문자의 결과를 확인하세요. D는 오른쪽, 아래, 왼쪽, 위 순서이고 L은 그 반대입니다."]],
        Mistake::ValueNeverSet => [
            ["a value is used that was never set",
             "A variable or a field is read before it is given a value, or a function ends without returning one. Give each a first value, and let every path through such a function end in `return`."],
            ["넣은 적 없는 값을 씀",
             "변수나 필드에 값을 넣기 전에 읽거나, 함수가 값을 돌려주지 않고 끝납니다. 초깃값을 넣고, 값을 돌려주는 함수는 어느 경로로 가든 `return`으로 끝나게 하세요."]],
        Mistake::HeadNotStored => [
            ["the head's new cell is not kept",
             "The next cell is worked out, but each move begins from the old one. At the end of a second, store the new row and column as the head's."],
            ["머리의 새 위치를 저장하지 않음",
             "다음 칸을 계산하고도 매번 예전 위치에서 다시 움직입니다. 한 초가 끝날 때 새 행과 열을 머리 위치로 저장하세요."]],
        Mistake::MoveGoesWrong => [
            ["the head does not move as it faces",
             "Each second the head moves exactly one cell. The row changes by the row's step for its heading, and the column by the column's. Check both sums, name by name."],
            ["머리가 바라보는 방향대로 움직이지 않음",
             "머리는 매초 정확히 한 칸 움직입니다. 행에는 그 방향의 행 변화량을, 열에는 열 변화량을 더합니다. 두 식의 변수 이름을 하나씩 확인하세요."]],
        Mistake::NeverEnds => [
            ["the program does not end",
             "This game takes no time to play, so a loop is not being left. Check that the head's position really changes each second, that all four walls are tested, and that a hit leaves the outer loop too."],
            ["프로그램이 끝나지 않음",
             "금방 끝날 게임인데 반복문을 빠져나오지 못합니다. 매초 머리 위치가 실제로 바뀌는지, 네 벽을 모두 검사하는지, 부딪혔을 때 바깥 반복문까지 빠져나오는지 확인하세요."]],
        Mistake::WallTooNear => [
            ["a wall is one cell too near",
             "The game ends on a row or column that is still part of the board. Counted from 1, the cells are 1 to N; counted from 0, they are 0 to N−1. Check each of the four comparisons against the cell where your snake starts."],
            ["벽이 한 칸 안쪽에 있음",
             "아직 보드 안인 행이나 열에서 게임이 끝납니다. 1부터 세면 1~N, 0부터 세면 0~N−1이 보드입니다. 뱀의 출발 칸을 기준으로 네 방향의 부등호를 확인하세요."]],
        Mistake::WallTooFar => [
            ["a wall is one cell too far",
             "The head can step one cell off the board and live. Counted from 1, the cells are 1 to N; counted from 0, they are 0 to N−1. Check each of the four comparisons against the cell where your snake starts."],
            ["벽이 한 칸 바깥에 있음",
             "머리가 보드 밖으로 한 칸 나가도 게임이 이어집니다. 1부터 세면 1~N, 0부터 세면 0~N−1이 보드입니다. 뱀의 출발 칸을 기준으로 네 방향의 부등호를 확인하세요."]],
        Mistake::AnswerOffByOne => [
            ["the answer is one second off",
             "The first move is second 1, and the fatal move counts too. Start the clock at 0, add to it just before each move, and print it as it is, in every place that prints."],
            ["답이 1초 어긋남",
             "첫 이동이 1초이고 부딪히는 이동도 1초로 셉니다. 시간을 0에서 시작해 움직이기 직전에 올리고, 출력하는 곳마다 그 값을 그대로 출력하세요."]],
        Mistake::NeverTurns => [
            ["the snake never turns",
             "The snake goes straight to the wall, whatever the turns say. Check that the comparison of X with the clock can be true, and that the new heading is stored and used."],
            ["뱀이 회전하지 않음",
             "방향 전환과 상관없이 벽까지 직진합니다. X와 현재 시간의 비교가 참이 될 수 있는지, 바뀐 방향을 저장해서 쓰고 있는지 확인하세요."]],
        Mistake::TurnsAlwaysOneWay => [
            ["the snake turns only to one side",
             "L and D are not told apart, or one of them does nothing. Right is written D, not R. Check what the letter is compared with, and that it is read without the space before it."],
            ["한쪽으로만 회전함",
             "L과 D를 구별하지 못하거나 둘 중 하나를 무시합니다. 오른쪽은 R이 아니라 D입니다. 문자를 무엇과 비교하는지, 앞의 공백까지 읽고 있지는 않은지 확인하세요."]],
        Mistake::LeftRightSwapped => [
            ["left and right are swapped",
             "L turns left and D turns right, as the snake sees it. Rows grow downwards, so D takes it from right to down, left and up. Check the order of your direction table, and that the first move really goes right, not down."],
            ["왼쪽과 오른쪽이 바뀜",
             "뱀이 보는 방향을 기준으로 L은 왼쪽, D는 오른쪽입니다. 행 번호는 아래로 갈수록 커지므로 D는 오른쪽, 아래, 왼쪽, 위 순서로 돕니다. 방향 배열의 순서와, 첫 이동이 아래가 아니라 오른쪽인지 확인하세요."]],
        Mistake::DirectionGoesNegative => [
            ["the direction goes negative",
             "Subtracting 1 takes the index of the direction below 0, and nothing brings it back. Add 3 instead: `(d + 3) % 4`."],
            ["방향 값이 음수가 됨",
             "1을 빼다 보면 방향 인덱스가 0 아래로 내려가고 다시 돌아오지 않습니다. 1을 빼는 대신 3을 더해 `(d + 3) % 4`로 계산하세요."]],
        Mistake::DirectionNotWrapped => [
            ["the heading runs past the fourth direction",
             "The table has four directions, and the program asks for a fifth. After the last comes the first again: take the remainder by 4 at each turn."],
            ["방향 값이 네 방향을 넘어감",
             "방향은 네 개인데 그 뒤의 값을 찾습니다. 마지막 방향 다음은 다시 첫 방향이므로, 돌 때마다 4로 나눈 나머지를 쓰세요."]],
        Mistake::TurnTooEarly => [
            ["the turn comes a second early",
             "`X D` turns once second X is over: the move of second X still goes the old way. Move first, then look for a turn. A clock that starts at 1 has the same effect."],
            ["1초 일찍 회전함",
             "`X D`는 X초가 끝난 뒤에 회전한다는 뜻이라 X초의 이동은 아직 원래 방향입니다. 먼저 움직이고 그다음에 회전을 확인하세요. 시간을 1부터 시작해도 같은 결과가 나옵니다."]],
        Mistake::TurnTooLate => [
            ["the turn comes a second late",
             "`X D` turns once second X is over, so the move of second X+1 already goes the new way. Add to the clock, move, and then look for a turn at that same second."],
            ["1초 늦게 회전함",
             "`X D`는 X초가 끝나자마자 회전하므로 X+1초에는 이미 새 방향으로 움직입니다. 시간을 올리고, 움직이고, 그 시간의 회전을 바로 확인하세요."]],
        Mistake::TurnGoesWrong => [
            ["a turn is not made as the input says",
             "Each turn is made once, just as its second X is over, by a quarter to its side. Check what the clock is compared with, how the next turn is picked, and what each letter does to each heading."],
            ["입력대로 회전하지 않음",
             "회전은 X초가 끝난 직후에 한 번씩, 해당하는 쪽으로 90도 합니다. 시간을 무엇과 비교하는지, 다음 회전을 어떻게 고르는지, 방향마다 두 문자의 결과가 맞는지 확인하세요."]],
        Mistake::TurnAlsoMoves => [
            ["a turn also moves the snake",
             "The program takes an extra step with each turn, and counts no time for it. A turn changes only the heading; the next move belongs to the next second."],
            ["회전하면서 한 칸 더 움직임",
             "회전할 때마다 시간을 세지 않고 한 칸을 더 갑니다. 회전은 방향만 바꾸고, 다음 이동은 다음 초에 일어납니다."]],
        Mistake::StopsAfterLastTurn => [
            ["the game stops when the turns run out",
             "After the last turn the snake goes straight on until it hits something. Loop over seconds, not over turns, and look at the next turn only if there is one."],
            ["마지막 방향 전환 뒤에 멈춤",
             "방향 전환이 끝나도 뱀은 부딪힐 때까지 직진합니다. 방향 전환 목록이 아니라 시간을 기준으로 반복하고, 다음 방향 전환은 남아 있을 때만 확인하세요."]],
        Mistake::TurnReadPastTheLast => [
            ["a turn is read when none is left",
             "The game goes on after the last turn, and the program still looks at the next one. Ask whether a turn is left before you read it. C and C++ may not crash there, and then turn on whatever lies in memory."],
            ["남은 방향 전환이 없는데 읽음",
             "마지막 방향 전환 뒤에도 게임은 계속되는데 다음 방향 전환을 읽습니다. 남아 있는지부터 확인하세요. C와 C++에서는 오류 없이 쓰레기 값을 읽고 방향을 바꾸기도 합니다."]],
        Mistake::LastLegDiffers => [
            ["the last leg plays by other rules",
             "The seconds after the last turn have code of their own, which does not do what the code before it does. Compare the two line by line, or let both call one function."],
            ["마지막 직진의 규칙이 다름",
             "마지막 방향 전환 뒤를 따로 짠 코드가 그 전의 코드와 다르게 동작합니다. 두 부분을 한 줄씩 비교하거나, 같은 함수를 부르게 하세요."]],
        Mistake::OnlyFirstTurn => [
            ["only the first turn is made",
             "After its first turn the snake goes straight on. Look for the digit 1 typed for the letter l, as in `index < 1`, and check that the program moves on to the next turn once it has made one."],
            ["첫 번째 회전만 함",
             "한 번 회전한 뒤로는 직진만 합니다. `index < 1`처럼 영문자 l 자리에 숫자 1을 쓰지 않았는지, 회전한 뒤에 다음 방향 전환으로 넘어가는지 확인하세요."]],
        Mistake::TurnTimeAsInterval => [
            ["X is counted from the previous turn",
             "X counts from the start of the game: `3 D` and `5 L` are two seconds apart, not five. Compare X with one clock that is never reset."],
            ["X를 직전 회전부터 셈",
             "X는 게임이 시작한 뒤로 흐른 시간입니다. `3 D`와 `5 L`의 간격은 5초가 아니라 2초입니다. 도중에 초기화하지 않는 시간 변수 하나와 X를 비교하세요."]],
        Mistake::TurnsSortedAsText => [
            ["the turns are sorted as text",
             "As text, \"10\" comes before \"3\". The turns arrive in order, so do not sort them; or make X a number first."],
            ["방향 전환을 문자열로 정렬함",
             "문자열로 비교하면 \"10\"이 \"3\"보다 앞에 옵니다. 방향 전환은 이미 시간순으로 주어지니 정렬하지 말거나, X를 먼저 정수로 바꾸세요."]],
        Mistake::TailNeverCleared => [
            ["the tail leaves a trail",
             "Every cell that the snake has been on stays body, so it dies where it crosses its old path. When there is no apple, take the tail's cell off the queue and clear it on the board too."],
            ["꼬리가 지나간 칸을 비우지 않음",
             "한 번 지나간 칸이 계속 몸으로 남아서 예전 경로와 만나면 게임이 끝납니다. 사과가 없을 때는 꼬리 칸을 큐에서 빼고 보드에서도 지우세요."]],
        Mistake::InventedTimeLimit => [
            ["a time limit that the puzzle does not have",
             "The program stops at a fixed second, such as N² or 100, perhaps only after its last turn. A snake can circle over the same cells for up to 10,000 seconds. Loop until the head hits something, with no other bound."],
            ["문제에 없는 시간 제한",
             "N²초나 100초처럼 정해 둔 시간에 반복을 멈춥니다(마지막 방향 전환 뒤의 직진만 그럴 수도 있습니다). 뱀은 같은 칸을 돌며 10,000초까지 살 수 있으니, 다른 조건 없이 부딪힐 때까지 반복하세요."]],
        Mistake::TurnSkippedWhenEating => [
            ["a turn is lost when it falls on a meal",
             "The snake can eat and turn in the same second. Look for a turn after every move, outside the branch on the apple, and mind any `continue` in that branch."],
            ["사과를 먹는 초의 회전을 놓침",
             "같은 초에 사과를 먹고 회전도 할 수 있습니다. 회전 확인은 사과 분기 밖에서 매번 하고, 분기 안에 `continue`가 있는지도 살펴보세요."]],
        Mistake::RowsShareOneList => [
            ["all rows of the board are one list",
             "`[[0] * n] * n` repeats one row n times, so marking a cell marks its whole column. Make each row anew: `[[0] * n for _ in range(n)]`."],
            ["보드의 모든 행이 같은 리스트임",
             "`[[0] * n] * n`은 같은 행 하나를 n번 가리키므로 한 칸을 바꾸면 그 열 전체가 바뀝니다. `[[0] * n for _ in range(n)]`처럼 행마다 새로 만드세요."]],
        Mistake::ApplesCountedFromZero => [
            ["apples are placed as if counted from 0",
             "Every apple lands one cell off, and one on row or column N may land outside the array. The input counts from 1: subtract 1 from both if your board counts from 0, and leave them alone if it counts from 1."],
            ["사과 좌표를 0부터 센 것으로 읽음",
             "사과가 한 칸씩 밀려 있고, N행이나 N열의 사과는 배열 밖으로 나가기도 합니다. 입력은 1부터 셉니다. 보드를 0부터 센다면 행과 열에서 1을 빼고, 1부터 센다면 그대로 쓰세요."]],
        Mistake::RowColumnSwapped => [
            ["an apple's row and column are swapped",
             "An apple is given as row, then column: y before x. The snake starts along row 1, with its column growing."],
            ["사과의 행과 열이 바뀜",
             "사과의 위치는 행, 열 순서, 즉 y, x 순서로 주어집니다. 뱀은 1행을 따라 열 번호가 커지는 쪽으로 출발합니다."]],
        Mistake::NoBodyCollision => [
            ["the snake runs through itself",
             "Only walls end the program's games. Either the head's new cell is never found in the body, or the snake never grows because no apple is ever found."],
            ["자기 몸을 통과함",
             "벽에 부딪힐 때만 게임이 끝납니다. 머리의 새 칸이 몸인지 알아내지 못하거나, 사과를 한 번도 찾지 못해 뱀이 길어지지 않는 경우입니다."]],
        Mistake::EatenCellNotBody => [
            ["the cell of a meal is not body",
             "The head can later pass through a cell where it ate. Mark the new cell as body with or without an apple, with `=` and not `==`; only the tail's move depends on the apple."],
            ["사과를 먹은 칸을 몸으로 표시하지 않음",
             "사과를 먹은 칸을 나중에 머리가 그냥 지나갑니다. 사과가 있든 없든 새 칸은 몸으로 표시하세요(`==`가 아니라 `=`). 사과에 따라 달라지는 것은 꼬리뿐입니다."]],
        Mistake::GrowsOnWrongCell => [
            ["the snake grows onto a wrong cell",
             "On an apple, the body gains a cell other than the one where its tail was. A bent snake's tail does not face the way its head does, so remember the tail's cell before the move, and keep that."],
            ["엉뚱한 칸으로 몸이 늘어남",
             "사과를 먹을 때 꼬리가 있던 칸이 아닌 다른 칸이 몸에 붙습니다. 몸이 꺾여 있으면 꼬리와 머리의 방향이 다르니, 움직이기 전에 꼬리 칸을 기억해 두었다가 그 칸을 남기세요."]],
        Mistake::ApplesIgnoredAfterLastTurn => [
            ["apples are forgotten after the last turn",
             "On its last straight run the snake still eats and grows, which can keep its tail in the way. Use one loop for the whole game, not a second one for the end."],
            ["마지막 방향 전환 뒤에 사과를 무시함",
             "마지막으로 직진하는 동안에도 뱀은 사과를 먹고 길어지며, 그 때문에 꼬리에 부딪힐 수 있습니다. 끝부분을 따로 처리하지 말고 반복문 하나로 게임 전체를 돌리세요."]],
        Mistake::TailFollowsHeadHeading => [
            ["the tail moves the way the head now faces",
             "The tail must go the way the head went when it was on that cell, not the way it faces now. After a turn, the program's tail leaves the body and stale cells stay behind. Keep the body's cells in a queue."],
            ["꼬리가 머리의 현재 방향으로 움직임",
             "꼬리는 머리가 지금 보는 방향이 아니라 머리가 그 칸을 지날 때 갔던 방향으로 가야 합니다. 회전한 뒤로 꼬리가 몸을 벗어나 지워지지 않은 칸이 남습니다. 몸을 큐에 담아 두세요."]],
        Mistake::TailFoundByNeighbours => [
            ["the next tail is any body cell beside it",
             "Where the snake lies against itself, several body cells touch the tail, and the program picks the wrong one. Keep the body's cells in a queue, in the order in which the head entered them."],
            ["옆에 붙은 몸을 다음 꼬리로 삼음",
             "몸이 서로 맞닿아 있으면 꼬리 옆에 몸이 여러 칸 있어서 엉뚱한 칸을 고르게 됩니다. 머리가 지나간 순서대로 몸을 큐에 담아 두세요."]],
        Mistake::TailClearedOnMeal => [
            ["the tail's cell is cleared on an apple too",
             "On an apple the tail stays where it is, so its cell is still body. Clear it only in the branch for no apple."],
            ["사과를 먹을 때도 꼬리 칸을 지움",
             "사과를 먹으면 꼬리가 그대로 있으므로 그 칸은 여전히 몸입니다. 사과가 없을 때만 지우세요."]],
        Mistake::WrongCellLeaves => [
            ["the wrong cell leaves the body",
             "With no apple, the cell that leaves is the one that the head entered longest ago. Keep the cells in the order in which they were entered, and take from the other end than the head's."],
            ["꼬리가 아닌 칸이 몸에서 빠짐",
             "사과가 없을 때 빠지는 칸은 머리가 가장 먼저 들어갔던 칸입니다. 칸을 들어간 순서대로 보관하고, 머리의 반대쪽 끝에서 빼세요."]],
        Mistake::BodyNotKeptUp => [
            ["the body is not kept up rightly",
             "The lines for the body and the apples do not keep the snake's cells as they should. Each second the head's cell joins the body, and the oldest cell leaves it unless an apple is eaten."],
            ["몸을 제대로 갱신하지 못함",
             "몸과 사과를 다루는 부분에서 뱀이 차지한 칸을 제대로 관리하지 못합니다. 매초 머리 칸이 몸에 들어가고, 사과를 먹지 않았다면 가장 오래된 칸이 몸에서 빠집니다."]],
        Mistake::TailMovesFirst => [
            ["the tail moves before the head is tested",
             "The head moves while the tail is still in its cell, so entering that cell ends the game. Test the head's new cell before you free the tail. A body that is one cell short, as when the start cell is never queued, behaves the same."],
            ["꼬리를 먼저 움직임",
             "머리가 움직일 때 꼬리는 아직 제자리이므로 꼬리 칸에 들어가면 게임이 끝납니다. 새 칸을 먼저 검사한 뒤에 꼬리를 비우세요. 시작 칸을 큐에 넣지 않아 몸이 한 칸 짧을 때도 결과가 같습니다."]],
        Mistake::StartCellNotBody => [
            ["the start cell is not body",
             "The snake covers its start cell before its first move, but the program does not see it as body. Check that it is marked before the loop, in the same form and place that the body test looks at."],
            ["시작 칸을 몸으로 표시하지 않음",
             "뱀은 움직이기 전부터 시작 칸을 차지하는데 이 칸을 몸으로 보지 않습니다. 반복문 전에 표시했는지, 충돌 검사가 보는 곳에 같은 형식으로 넣었는지 확인하세요."]],
        Mistake::AppleNotRemoved => [
            ["an eaten apple stays",
             "When the snake comes back to a cell where it ate, the program lets it grow again. Remove the apple as it is eaten."],
            ["먹은 사과를 지우지 않음",
             "사과를 먹었던 칸에 다시 오면 뱀이 또 길어집니다. 사과는 먹는 순간 지우세요."]],
        Mistake::ArrayTooSmall => [
            ["an array is too small",
             "The program needs a place past the end of an array. N, K and L go up to 100, so a board counted from 1 needs 101 rows, and 102 with its walls. X and the clock go up to 10,000, so a table indexed by them needs 10,001 places."],
            ["배열이 너무 작음",
             "배열의 끝을 넘는 칸이 필요해집니다. N, K, L은 100까지이므로 1부터 세는 보드는 101칸, 벽까지 담으면 102칸이 필요합니다. X와 시간은 10,000까지이므로 이를 인덱스로 쓰는 배열은 10,001칸이 필요합니다."]],
        Mistake::GoesOnAfterHit => [
            ["the game goes on after a hit",
             "The program notices the hit, but leaves only one loop or function, and the snake moves again. A hit must end the whole game: print and exit there, or test one flag in every loop, the last one too."],
            ["부딪힌 뒤에도 게임이 이어짐",
             "충돌은 알아채지만 반복문이나 함수 하나만 빠져나와서 뱀이 또 움직입니다. 부딪히면 그 자리에서 출력하고 끝내거나, 마지막 반복문까지 모두 같은 플래그를 검사하세요."]],
        Mistake::VariableHidden => [
            ["a second variable hides the first",
             "The game sets a new variable with the name of one further out, and that one never changes. Assign to it without declaring it again; in Python, declare it `global` or `nonlocal`."],
            ["같은 이름의 변수가 바깥 변수를 가림",
             "바깥 변수와 이름이 같은 새 변수에 값을 넣어서 바깥 변수는 바뀌지 않습니다. 다시 선언하지 말고 대입만 하세요. Python에서는 `global`이나 `nonlocal`이 필요합니다."]],
        Mistake::StartsWrongWay => [
            ["the snake starts the wrong way",
             "The first move goes right: the column grows, and the row stays. Check the first heading, and which of your two steps is added to the row."],
            ["출발 방향이 틀림",
             "첫 이동은 오른쪽이므로 행은 그대로이고 열이 늘어납니다. 처음 방향의 값과, 두 이동량 중 어느 쪽을 행에 더하는지 확인하세요."]],
        Mistake::DirectionTableWrong => [
            ["the table of directions is wrong",
             "To turn by adding or subtracting 1, the table must hold the four directions in turning order: right, down, left, up. As steps in row and column, those are (0,1), (1,0), (0,−1) and (−1,0)."],
            ["방향 배열이 틀림",
             "1을 더하고 빼서 회전하려면 네 방향이 오른쪽, 아래, 왼쪽, 위처럼 도는 순서로 있어야 합니다. 행과 열의 이동량으로는 (0,1), (1,0), (0,−1), (−1,0)입니다."]],
        Mistake::TurnSetsHeading => [
            ["a letter always gives the same heading",
             "D does not mean down, and L does not mean the left wall. Each is a quarter turn from the way that the snake faces, so work the new heading out from the old one."],
            ["문자마다 방향이 고정되어 있음",
             "D는 아래쪽이 아니고 L은 왼쪽 벽 방향이 아닙니다. 지금 보는 방향에서 90도 도는 것이므로 새 방향은 이전 방향에서 계산하세요."]],
        Mistake::AppleEndsGame => [
            ["an apple ends the game",
             "The program stops on an apple as if it were body. Test the cell for the body's own mark, and not for anything other than empty."],
            ["사과에서 게임이 끝남",
             "사과가 있는 칸을 몸으로 보고 멈춥니다. 빈칸이 아닌지가 아니라 몸의 표시와 같은지를 검사하세요."]],
        Mistake::ApplesNeverFound => [
            ["the apples are never found",
             "The head passes over the apples, and the snake stays one cell long. Store each apple as it is read, and look for it in the same form, and with the same mark."],
            ["사과를 찾지 못함",
             "머리가 사과를 그냥 지나쳐서 뱀의 길이가 계속 1입니다. 읽은 사과를 저장하는지, 저장할 때와 같은 형태, 같은 값으로 찾는지 확인하세요."]],
        Mistake::RecursionTooDeep => [
            ["the recursion goes too deep",
             "The program calls itself for each second, and a game can last 10,000 seconds, which is past the limit on recursion. Use a loop, or raise the limit."],
            ["재귀가 너무 깊음",
             "1초마다 자신을 호출하는데 게임은 10,000초까지 갈 수 있어 재귀 깊이 제한에 걸립니다. 반복문으로 바꾸거나 제한을 늘리세요."]],
        Mistake::CellReadBeforeWall => [
            ["a cell is read before the wall is tested",
             "Test the wall first, and look at the board only for a cell that is on it."],
            ["벽을 검사하기 전에 칸을 읽음",
             "벽을 먼저 검사하고, 보드 안의 칸일 때만 보드를 읽으세요."]],
        Mistake::BoardTooSmall => [
            ["the board lacks its last row or column",
             "A board that is counted from 1 needs N + 1 rows, each of N + 1 cells."],
            ["보드에 마지막 행이나 열이 없음",
             "1부터 세는 보드는 행과 열이 모두 N + 1칸이어야 합니다."]],
        Mistake::AnswerOffByTwo => [
            ["the answer is two seconds off",
             "Check where the clock starts, and what is added to it when it is printed."],
            ["답이 2초 어긋남",
             "시간의 처음 값과, 출력할 때 더하거나 빼는 값을 확인하세요."]],
        Mistake::StartsOnWrongCell => [
            ["the snake starts on another cell",
             "Before second 1 it is one cell long, in the top left corner: (0,0) on a board counted from 0."],
            ["뱀이 다른 칸에서 출발함",
             "1초가 되기 전에 뱀은 길이 1로 왼쪽 맨 위 칸에 있습니다. 0부터 세는 보드라면 (0,0)입니다."]],
        Mistake::OneTurnGoesWrong => [
            ["one of the eight turns leads the wrong way",
             "Go through each heading with L and with D. D takes right to down, left and up."],
            ["여덟 가지 회전 중 하나가 틀림",
             "네 방향마다 L과 D의 결과를 하나씩 확인하세요. D는 오른쪽, 아래, 왼쪽, 위 순서로 돕니다."]],
        Mistake::AnyTurnCrashes => [
            ["turning makes the program crash",
             "Look at the lines that change the heading, and at the move after them."],
            ["회전하면 비정상 종료함",
             "방향을 바꾸는 줄과 그 직후의 이동을 살펴보세요."]],
    }
}
