//! The puzzle's rules, and the checklist.

use super::Lang;
use crate::judge::Standing;
use crate::rule::Rule;

phrases! {
    the_puzzle() => "The puzzle", "문제의 규칙";
    puzzle_input() =>
        "The input is N; K; K apples as row and column, counted from 1; L; and L turns as X and a letter. The snake starts on (1,1) of the N×N board, one cell long, heading right. In each second:",
        "입력은 N, K, 사과 K개의 행과 열(1부터 셈), L, 방향 전환 L개의 X와 문자 순서입니다. 뱀은 N×N 보드의 (1,1)에서 길이 1로 오른쪽을 보고 출발합니다. 매초 다음 일이 차례로 일어납니다.";
    puzzle_move() =>
        "1. The head moves one cell. If that cell is off the board or part of the snake, the game ends at this second. The tail has not moved yet, so its cell counts.",
        "1. 머리가 한 칸 나아갑니다. 그 칸이 보드 밖이거나 뱀의 몸이면 이번 초에 게임이 끝납니다. 꼬리는 아직 움직이기 전이므로 꼬리 칸도 몸입니다.";
    puzzle_eat() =>
        "2. On an apple, the apple is gone and the tail stays. Otherwise the tail gives up its cell.",
        "2. 사과가 있으면 사과는 사라지고 꼬리는 그대로입니다. 없으면 꼬리가 칸을 비웁니다.";
    puzzle_turn() =>
        "3. If this is second X of a turn, the heading rotates: L left, D right. A turn moves nothing, and X counts from the start of the game.",
        "3. 지금이 방향 전환의 X초라면 L은 왼쪽, D는 오른쪽으로 돕니다. 회전은 제자리에서 하며 X는 게임 시작부터 센 시간입니다.";
    puzzle_end() =>
        "After the last turn the snake goes straight on. The answer is the second at which the game ends.",
        "마지막 방향 전환 뒤에는 계속 직진합니다. 게임이 끝나는 시간이 답입니다.";
    the_checklist() => "The checklist: each rule's games need only those before it", "점검표: 각 항목의 게임은 앞 항목까지만 알면 풀 수 있습니다";
    the_mistakes() => "The mistakes that baem can name", "baem이 찾아내는 틀린 원인";
    explain_one() =>
        "`baem explain ID` shows one of them with its smallest game.",
        "`baem explain ID`를 쓰면 하나를 가장 작은 예와 함께 보여 줍니다.";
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

    pub(crate) fn standing(self, standing: Standing) -> &'static str {
        match standing {
            Standing::Passed => self.pick("ok", "통과"),
            Standing::Failed => self.pick("FAIL", "실패"),
            Standing::Unknown => "?",
        }
    }

    #[rustfmt::skip]
    fn rule(self, rule: Rule) -> [&'static str; 2] {
        let (en, ko) = match rule {
            Rule::StraightToWall => (
                ["straight to a wall", "There is no apple, and the one turn is never reached."],
                ["벽까지 직진", "사과가 없고, 하나뿐인 방향 전환 전에 게임이 끝납니다."]),
            Rule::OneTurn => (
                ["one turn", "One turn, left or right, with another still to come."],
                ["한 번 회전", "왼쪽이나 오른쪽으로 한 번 돌고, 다음 방향 전환 전에 끝납니다."]),
            Rule::AfterLastTurn => (
                ["after the last turn", "The snake goes on when no turn is left."],
                ["마지막 회전 이후", "방향 전환을 다 쓴 뒤에도 계속 나아갑니다."]),
            Rule::SeveralTurns => (
                ["several turns", "Turns from every heading, and into each wall."],
                ["여러 번 회전", "모든 방향에서 회전하고 네 벽에 각각 부딪힙니다."]),
            Rule::TailFollows => (
                ["the tail follows", "The snake crosses cells that it has left."],
                ["따라오는 꼬리", "이미 지나가서 비어 있는 칸을 다시 지납니다."]),
            Rule::Eating => (
                ["apples on the way", "It eats, also as it turns, but never meets its own path."],
                ["가는 길의 사과", "사과를 먹으며 회전도 하지만 지나온 길과는 만나지 않습니다."]),
            Rule::HittingBody => (
                ["growing, the body", "It grows, and runs into itself or just misses."],
                ["길어진 몸과 충돌", "길어진 몸에 부딪히거나 아슬아슬하게 비켜 갑니다."]),
            Rule::HittingTail => (
                ["hitting the tail", "The head enters the cell that the tail has not left yet."],
                ["꼬리와 충돌", "꼬리가 아직 비우지 않은 칸에 머리가 들어갑니다."]),
            Rule::StartCell => (
                ["the start cell", "It eats at every step, so its tail is still on the start cell."],
                ["시작 칸", "매번 사과를 먹어서 꼬리가 시작 칸에 그대로 남아 있습니다."]),
            Rule::EatenCellAgain => (
                ["an eaten cell again", "It comes back to a cell where it ate."],
                ["먹은 칸 다시 지나기", "사과를 먹었던 칸에 다시 옵니다."]),
            Rule::Limits => (
                ["the limits", "Large boards, many apples and turns, and long games."],
                ["큰 입력", "큰 보드, 많은 사과와 방향 전환, 긴 게임입니다."]),
        };
        self.pick(en, ko)
    }
}
