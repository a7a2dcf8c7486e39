//! What a trace showed of the program's own snake.

use super::{Lang, Voice};
use crate::observe::{self, Divergence, Point, Sight};
use crate::puzzle::End;

impl Voice {
    pub(crate) fn divergence(self, divergence: &Divergence) -> String {
        let (Divergence { second, variable, line, sight }, lang) = (divergence, self.lang);
        let cell = |point: &Point| self.cell(observe::cell(*point));
        let cells = |points: &[Point], others: &[Point]| {
            let shown = telling(points, others).map(|it| it.map_or("...".into(), cell));
            format!("[{}]", Vec::from_iter(shown).join(", "))
        };
        let when = match second {
            0 => say!(lang, "Before the first move", "처음 움직이기 전"),
            _ => say!(lang, "Second {second}", "{second}초"),
        };
        let after = line.map_or(String::new(), |line| lang.after_line(line));
        let (what, more) = match sight {
            Sight::Head { held, expected, went_straight } => (
                lang.head_astray(variable, &cell(held), &cell(expected)),
                vec![went_straight.then(|| lang.turn_not_made())],
            ),
            Sight::Turn { head, held, expected } => (
                lang.head_astray(head, &cell(held), &cell(expected)),
                vec![line.map(|line| lang.turned_by(variable, line))],
            ),
            Sight::Body { held, expected, is_grid, eats, rival } => (
                (if *is_grid { Lang::marks_differ } else { Lang::list_differs })(
                    lang,
                    variable,
                    &after,
                    &cells(held, expected),
                    &cells(expected, held),
                ),
                vec![
                    eats.then(|| lang.eats_now()),
                    rival.as_ref().map(|it| lang.rival_is_right(it)),
                ],
            ),
            Sight::PlaysOn { hit, end: End::Wall, .. } => {
                (lang.past_the_wall(variable, &cell(hit)), vec![])
            }
            Sight::PlaysOn { hit, body: None, .. } => {
                (lang.through_itself(variable, &cell(hit)), vec![])
            }
            Sight::PlaysOn { hit, body: Some(body), .. } => {
                (lang.through_body(variable, &cell(hit), body), vec![])
            }
            Sight::Stops { at, has_apple, answer } => (
                lang.stops_alive(variable, &cell(at), *answer),
                vec![has_apple.then(|| lang.stops_on_apple())],
            ),
        };
        let sentences = [format!("{when}: {what}")].into_iter().chain(more.into_iter().flatten());
        Vec::from_iter(sentences).join(" ")
    }
}

/// Of many cells, the ends and the first few that `others` has more or fewer of. None is a gap.
fn telling<'a>(cells: &'a [Point], others: &[Point]) -> impl Iterator<Item = Option<&'a Point>> {
    const MOST_CELLS: usize = 12;
    let count = |all: &[Point], at: usize| all.iter().filter(|&&it| it == cells[at]).count();
    let differing = (0..cells.len()).filter(|&at| count(cells, at) != count(others, at));
    let differing = Vec::from_iter(differing.take(MOST_CELLS / 2));
    let is_shown = |at: usize| {
        cells.len() <= MOST_CELLS || at < 2 || at + 2 >= cells.len() || differing.contains(&at)
    };
    let mut shown = Vec::from_iter((0..cells.len()).map(|at| is_shown(at).then(|| &cells[at])));
    shown.dedup_by(|one, other| one.is_none() && other.is_none());
    shown.into_iter()
}

impl Lang {
    /// `role` is as in [`observe::Roles::names`].
    pub(crate) fn role(self, role: &'static str) -> &'static str {
        let korean = match role {
            "clock" => "시간",
            "head" => "머리",
            "heading" => "방향",
            "body" => "몸",
            "board" => "보드",
            "apples" => "사과",
            _ => "방향 전환",
        };
        self.pick(role, korean)
    }
}

// No Korean particle follows a name or a cell, since its form would depend on how that is read.
phrases! {
    not_found(roles: &str) => "Not found: {roles}", "찾지 못함: {roles}";
    marks_on(grid: &str) => "marks on {grid}", "{grid}의 표시";
    used_from(lists: &str, index: &str) => "{lists} from {index} on", "{lists} ({index}부터)";
    observed_game(whose: &str) => "{whose} (observed)", "{whose} (실제 값)";
    observed_status() => "second {{second}}, head at {{head}}", "{{second}}초, 머리 {{head}}";
    crashes_here(whose: &str) => "{whose} crashes in this second", "{whose}은 여기서 비정상 종료합니다";
    followed_no_further(whose: &str) =>
        "{whose} runs on, and is followed no further",
        "{whose}은 계속 실행되지만 여기까지만 따라갔습니다";
    cells_count_from(origin: u8) =>
        "Cells are (row,column), counted from {origin}.",
        "칸은 (행,열)이고 {origin}부터 셉니다.";
    counted_as_in_program() =>
        "Cells count from 0 here, as in the program.",
        "칸 번호는 프로그램과 같이 0부터 셉니다.";
    head_astray(head: &str, held: &str, expected: &str) =>
        "the head in your `{head}` is at {held}; it should be at {expected}.",
        "머리(`{head}`)가 {expected}에 있어야 하는데 {held}에 있습니다.";
    turn_not_made() =>
        "It went straight on where it should have turned.",
        "방향을 바꿔야 할 곳에서 그대로 직진했습니다.";
    stops_on_apple() =>
        "There is an apple on it.",
        "이 칸에는 사과가 있습니다.";
    after_line(line: usize) =>
        " after line {line}",
        "{line}번째 줄을 실행한 뒤 ";
    rival_is_right(body: &str) =>
        "Your `{body}` has the right cells, so the two disagree.",
        "`{body}`에는 올바른 칸이 들어 있어서 둘이 서로 다릅니다.";
    turned_by(heading: &str, line: usize) =>
        "It turned that way when line {line} changed `{heading}`.",
        "{line}번째 줄에서 `{heading}` 값이 바뀌면서 그쪽으로 돌았습니다.";
    list_differs(body: &str, after: &str, held: &str, expected: &str) =>
        "your `{body}` is {held}{after}; it should be {expected}.",
        "{after}`{body}`의 값은 {held}입니다. 올바른 값은 {expected}입니다.";
    marks_differ(grid: &str, after: &str, held: &str, expected: &str) =>
        "the cells marked as snake in your `{grid}` are {held}{after}; they should be {expected}.",
        "{after}`{grid}`에 뱀으로 표시된 칸은 {held}입니다. 표시되어야 할 칸은 {expected}입니다.";
    eats_now() =>
        "The snake eats an apple in this second.",
        "이때 뱀은 사과를 먹습니다.";
    past_the_wall(head: &str, hit: &str) =>
        "the head in your `{head}` is at {hit}, off the board, but your program plays on.",
        "머리(`{head}`)가 보드 밖인 {hit}에 있는데도 게임이 계속됩니다.";
    through_itself(head: &str, hit: &str) =>
        "the head in your `{head}` runs into the snake at {hit}, but your program plays on.",
        "머리(`{head}`)가 {hit}에서 몸에 부딪혔는데도 게임이 계속됩니다.";
    through_body(head: &str, hit: &str, body: &str) =>
        "the head in your `{head}` moves to {hit}, which `{body}` holds as this second begins, \
         but your program plays on.",
        "머리(`{head}`)가 {hit}에 들어갑니다. 움직이기 직전 `{body}`에 몸으로 들어 있던 칸인데도 \
         게임이 계속됩니다.";
    stops_alive(head: &str, at: &str, answer: u64) =>
        "the head in your `{head}` gets to {at} and no further. That cell is neither wall nor body, and the game \
         lasts until second {answer}.",
        "머리(`{head}`)가 {at}까지만 가고 멈춥니다. 이 칸은 벽도 몸도 아니며, 게임은 {answer}초에 \
         끝나야 합니다.";
}

#[test]
fn a_long_body_is_cut_to_its_ends_and_the_cell_that_differs() {
    let right = Vec::from_iter((1..=40).map(|column| [1, column]));
    let mut held = right.clone();
    held.insert(20, [2, 2]);
    let shown = Vec::from_iter(telling(&held, &right).map(|it| it.map(|cell| cell[1])));
    assert_eq!(shown, [Some(1), Some(2), None, Some(2), None, Some(39), Some(40)]);
    assert_eq!(telling(&right[..12], &held).flatten().count(), 12);
}
