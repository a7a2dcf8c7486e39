//! What a trace showed of the program's own snake.

use super::Lang;
use crate::observe::{Divergence, Sight, Written};
use crate::puzzle::End;

impl Lang {
    /// Cells are in the program's own terms, as its author would see them in a debugger.
    pub(crate) fn divergence(self, divergence: &Divergence) -> String {
        let Divergence { second, variable, line, sight } = divergence;
        let when = match second {
            0 => say!(self, "Before the first move", "처음 움직이기 전"),
            _ => say!(self, "Second {second}", "{second}초"),
        };
        let (after, line) = match line {
            Some(line) => (say!(self, " after line {line}", "{line}번째 줄을 실행한 뒤 "), *line),
            None => (String::new(), 0),
        };
        let what = match sight {
            Sight::Head { held, expected, went_straight } => {
                let head = self.head_astray(variable, &cell(held), &cell(expected));
                if *went_straight { format!("{head} {}", self.turn_not_made()) } else { head }
            }
            Sight::Turn { head, held, expected } => {
                let head = self.head_astray(head, &cell(held), &cell(expected));
                format!("{head} {}", self.turned_by(variable, line))
            }
            Sight::Body { held, expected, is_grid, eats } => {
                let body = match is_grid {
                    true => self.marks_differ(variable, &after, &cells(held), &cells(expected)),
                    false => self.list_differs(variable, &after, &cells(held), &cells(expected)),
                };
                if *eats { format!("{body} {}", self.eats_now()) } else { body }
            }
            Sight::PlaysOn { hit, end: End::Wall, .. } => self.past_the_wall(variable, &cell(hit)),
            Sight::PlaysOn { hit, body: None, .. } => self.through_itself(variable, &cell(hit)),
            Sight::PlaysOn { hit, body: Some(body), .. } => {
                self.through_body(variable, &cell(hit), body)
            }
            Sight::Stops { at, turns, answer } => {
                let stop = self.stops_alive(variable, &cell(at), *answer);
                if *turns { format!("{stop} {}", self.turn_is_due()) } else { stop }
            }
        };
        format!("{when}: {what}")
    }
}

fn cell([first, second]: &Written) -> String {
    format!("({first},{second})")
}

fn cells(cells: &[Written]) -> String {
    format!("[{}]", cells.iter().map(cell).collect::<Vec<_>>().join(", "))
}

// No Korean particle follows a name or a cell, since its form would depend on how that is read.
phrases! {
    head_astray(head: &str, held: &str, expected: &str) =>
        "the head in your `{head}` is at {held}; it should be at {expected}.",
        "머리(`{head}`)가 {expected}에 있어야 하는데 {held}에 있습니다.";
    turn_not_made() =>
        "It went straight on where it should have turned.",
        "방향을 바꿔야 할 곳에서 그대로 직진했습니다.";
    turn_is_due() =>
        "The snake should turn there.",
        "뱀은 이 칸에서 방향을 바꿔야 합니다.";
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
        "the head in your `{head}` gets to {at} and no further. That cell is free, and the game \
         lasts until second {answer}.",
        "머리(`{head}`)가 {at}까지만 가고 멈춥니다. 이 칸은 벽도 몸도 아니며, 게임은 {answer}초에 \
         끝나야 합니다.";
}
