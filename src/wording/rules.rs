//! The checklist's rules.

use super::Lang;
use crate::judge::Standing;
use crate::rule::Rule;

phrases! {
    the_checklist() => "The checklist: each rule's games need only those before it", "점검표: 각 항목의 게임은 앞 항목까지만 알면 풀 수 있습니다";
    the_mistakes() => "The mistakes that baem can name", "baem이 찾아내는 틀린 원인";
    explain_one() =>
        "`baem explain ID` shows a rule or a mistake with its smallest game.",
        "`baem explain ID`를 쓰면 규칙이나 틀린 원인 하나를 가장 작은 예와 함께 보여 줍니다.";
    rule_named(number: usize, count: usize, title: &str, id: &str) =>
        "Rule {number} of {count}: {title} ({id})",
        "규칙 {number}/{count}: {title} ({id})";
    smallest_game() => "Its smallest game", "가장 작은 예";
    such_a_program(answer: u64, result: &str) =>
        "Right answer: {answer}    Such a program: {result}",
        "정답: {answer}    이 실수가 있는 프로그램: {result}";
    crashes() => "crashes", "비정상 종료";

    checklist() => "Checklist", "점검표";
    now_hold(rules: &str) => "Now holding: {rules}.", "새로 통과한 항목: {rules}.";
    no_longer_hold(rules: &str) => "No longer holding: {rules}.", "이번에는 통과하지 못한 항목: {rules}.";
    checklist_unchanged() => "The checklist is as it was in the last round.", "점검표는 지난번과 같습니다.";
}

impl Lang {
    pub(crate) fn rule_title(self, rule: Rule) -> &'static str {
        self.rule(rule)[0]
    }

    pub(crate) fn rule_games(self, rule: Rule) -> &'static str {
        self.rule(rule)[1]
    }

    /// What to write for it, in no language and for any design.
    pub(crate) fn rule_lesson(self, rule: Rule) -> &'static str {
        self.rule(rule)[2]
    }

    pub(crate) fn standing(self, standing: Standing) -> &'static str {
        match standing {
            Standing::Passed => self.pick("ok", "통과"),
            Standing::Failed => self.pick("FAIL", "실패"),
            Standing::Unknown => "?",
        }
    }

    #[rustfmt::skip]
    fn rule(self, rule: Rule) -> [&'static str; 3] {
        let (en, ko) = match rule {
            Rule::StraightToWall => (
                ["straight to a wall", "There is no apple, and the one turn is never reached.",
                 "Each second, move the head one cell to the right; when it leaves the board, stop and print that second."],
                ["벽까지 직진", "사과가 없고, 하나뿐인 방향 전환 전에 게임이 끝납니다.",
                 "1초마다 머리를 오른쪽으로 한 칸 옮기고, 보드를 벗어나면 멈춘 뒤 그때가 몇 초째인지 출력하세요."]),
            Rule::OneTurn => (
                ["one turn", "One turn, left or right, with another still to come.",
                 "Keep the way that the head faces and move that way; after the move of a turn's second, turn it left for `L` and right for `D`."],
                ["한 번 회전", "왼쪽이나 오른쪽으로 한 번 돌고, 다음 방향 전환 전에 끝납니다.",
                 "머리가 향한 방향을 기억해 그쪽으로 움직이고, 회전할 시각에는 이동을 마친 뒤 `L`이면 왼쪽, `D`이면 오른쪽으로 돌리세요."]),
            Rule::AfterLastTurn => (
                ["after the last turn", "The snake goes on when no turn is left.",
                 "When no turn is left, look for no more, and keep moving until the game is over."],
                ["마지막 회전 이후", "방향 전환을 다 쓴 뒤에도 계속 나아갑니다.",
                 "남은 회전이 없으면 더 찾지 말고 게임이 끝날 때까지 계속 나아가세요."]),
            Rule::SeveralTurns => (
                ["several turns", "Turns from every heading, and into each wall.",
                 "Make each turn from the way that the head faces then, and end the game at any of the four walls."],
                ["여러 번 회전", "모든 방향에서 회전하고 네 벽에 각각 부딪힙니다.",
                 "회전할 때마다 그때 향한 방향을 기준으로 돌고, 네 벽 중 어디에 부딪혀도 게임을 끝내세요."]),
            Rule::TailFollows => (
                ["the tail follows", "The snake crosses cells that it has left.",
                 "Keep the snake's cells in order: each second the head's new cell joins them, and the tail's cell leaves."],
                ["따라오는 꼬리", "이미 지나가서 비어 있는 칸을 다시 지납니다.",
                 "뱀이 차지한 칸을 순서대로 기억하세요. 1초마다 머리의 새 칸이 들어오고 꼬리 칸이 빠집니다."]),
            Rule::Eating => (
                ["apples on the way", "It eats, also as it turns, but never meets its own path.",
                 "When the head's new cell holds an apple, take the apple away and leave the tail where it is, so that the snake grows."],
                ["가는 길의 사과", "사과를 먹으며 회전도 하지만 지나온 길과는 만나지 않습니다.",
                 "머리의 새 칸에 사과가 있으면 사과를 없애고 꼬리는 그대로 두어 뱀이 길어지게 하세요."]),
            Rule::HittingBody => (
                ["growing, the body", "It grows, and runs into itself or just misses.",
                 "End the game when the head's new cell is one that the snake covers."],
                ["길어진 몸과 충돌", "길어진 몸에 부딪히거나 아슬아슬하게 비켜 갑니다.",
                 "머리의 새 칸이 뱀이 차지한 칸이면 게임을 끝내세요."]),
            Rule::HittingTail => (
                ["hitting the tail", "The head enters the cell that the tail has not left yet.",
                 "Test the head's new cell before the tail moves, since the tail's cell still counts."],
                ["꼬리와 충돌", "꼬리가 아직 비우지 않은 칸에 머리가 들어갑니다.",
                 "꼬리 칸도 아직 몸이므로, 꼬리를 옮기기 전에 머리의 새 칸을 검사하세요."]),
            Rule::StartCell => (
                ["the start cell", "It eats at every step, so its tail is still on the start cell.",
                 "Count the start cell as part of the snake from the beginning, until the tail leaves it."],
                ["시작 칸", "매번 사과를 먹어서 꼬리가 시작 칸에 그대로 남아 있습니다.",
                 "시작 칸도 꼬리가 떠날 때까지는 처음부터 뱀의 몸으로 치세요."]),
            Rule::EatenCellAgain => (
                ["an eaten cell again", "It comes back to a cell where it ate.",
                 "Let each apple be eaten once: when the head comes back, that cell is like any other."],
                ["먹은 칸 다시 지나기", "사과를 먹었던 칸에 다시 옵니다.",
                 "사과는 한 번만 먹게 하세요. 머리가 다시 왔을 때 그 칸은 여느 칸과 같습니다."]),
            Rule::Limits => (
                ["the limits", "Large boards, many apples and turns, and long games.",
                 "Make room for the largest input: a board of 100 rows, 100 apples, 100 turns, and a game of 10,000 seconds."],
                ["큰 입력", "큰 보드, 많은 사과와 방향 전환, 긴 게임입니다.",
                 "가장 큰 입력에 대비하세요. 보드는 100행, 사과와 회전은 100개씩이고 게임은 10,000초까지 갈 수 있습니다."]),
        };
        self.pick(en, ko)
    }
}
