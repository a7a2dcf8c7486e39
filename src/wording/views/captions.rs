//! What is said about one second, and what else is written in a picture.
//!
//! Pictures carry only the letters of this file: after adding a new one, run `render/font/subset`.

use super::Voice;
use crate::game::Moment;
use crate::puzzle::{End, Heading, Side};
use crate::wording::Lang;

/// The figures of a second as text, so that a page can fill in its own.
struct Figures {
    second: String,
    length: String,
    head: String,
    /// Where the tail was when the second began.
    tail: String,
    hit: String,
}

/// Words the second from `before` to `now`.
pub(crate) struct Narrator<'a> {
    lang: Lang,
    before: &'a Moment,
    now: &'a Moment,
    /// Between the two steps: the head has moved, and the tail has not.
    is_halfway: bool,
    figures: Figures,
}

impl Narrator<'_> {
    /// Says `{head}` and the like in place of each figure.
    pub fn with_gaps(self) -> Self {
        let [second, length, head, tail, hit] =
            ["{second}", "{length}", "{head}", "{tail}", "{hit}"].map(String::from);
        Self { figures: Figures { second, length, head, tail, hit }, ..self }
    }

    pub fn status(&self) -> String {
        let Figures { second, length, head, .. } = &self.figures;
        let halfway = if self.is_halfway { self.lang.pick(" (halfway)", " (도중)") } else { "" };
        say!(
            self.lang,
            "second {second}{halfway}, length {length}, head at {head}",
            "{second}초{halfway}, 길이 {length}, 머리 {head}"
        )
    }

    /// What just happened. It also holds for a learner's snake, which may follow no rules.
    pub fn sentence(&self) -> String {
        let (lang, head) = (self.lang, &self.figures.head);
        if let Some(outcome) = self.now.outcome {
            return self.ending(outcome.end);
        }
        if self.is_halfway {
            return say!(
                lang,
                "the head has moved to {head}, and the tail has not moved yet",
                "머리는 {head} 칸으로 움직였고, 꼬리는 아직 그대로입니다"
            );
        }
        match (self.now.ate.then(|| self.meal()), self.now.turn.map(|side| self.turn(side))) {
            (Some(meal), Some(turn)) => say!(lang, "{meal}; {turn}", "{meal}. {turn}"),
            (Some(event), None) | (None, Some(event)) => event,
            (None, None) => self.movement(),
        }
    }

    /// What the rules do to the deque in this second, in order.
    pub fn steps(&self) -> String {
        let (lang, Figures { head, tail, hit, .. }) = (self.lang, &self.figures);
        let second_step = match self.now.ate {
            true => say!(lang, "the tail stays", "꼬리는 그대로"),
            false => format!("popleft {tail}"),
        };
        match self.now.outcome.map(|outcome| outcome.end) {
            Some(End::Wall) => {
                say!(lang, "no append: {hit} is off the board", "append 불가: {hit} 칸은 보드 밖")
            }
            Some(End::Body) if self.bites_tail() => say!(
                lang,
                "no append: {hit} is in the deque until popleft",
                "append 불가: {hit} 칸은 아직 popleft 전"
            ),
            Some(End::Body) => {
                say!(lang, "no append: {hit} is in the deque", "append 불가: {hit} 칸은 덱에 있음")
            }
            None if self.now.second == 0 => say!(lang, "no steps yet", "아직 연산 없음"),
            None if self.is_halfway => say!(
                lang,
                "append {head} is done; next: {second_step}",
                "append {head} 완료, 다음은 {second_step}"
            ),
            None => {
                say!(lang, "append {head}, then {second_step}", "append {head} 후 {second_step}")
            }
        }
    }

    /// The way the head faces. A turn comes after both steps.
    pub fn facing(&self) -> Heading {
        if self.is_halfway { self.before.heading } else { self.now.heading }
    }

    pub fn heading(&self) -> String {
        let way = self.way(self.facing());
        let (row, column) = match self.facing() {
            Heading::Right => ("+0", "+1"),
            Heading::Down => ("+1", "+0"),
            Heading::Left => ("+0", "-1"),
            Heading::Up => ("-1", "+0"),
        };
        say!(
            self.lang,
            "heading {way}: row {row}, column {column}",
            "{way} 방향: 행 {row}, 열 {column}"
        )
    }

    fn ending(&self, end: End) -> String {
        let (lang, hit) = (self.lang, &self.figures.hit);
        match end {
            End::Wall => say!(lang, "hit the wall at {hit}", "{hit}에서 벽에 부딪혔습니다"),
            End::Body if !self.bites_tail() => {
                say!(lang, "hit its own body at {hit}", "{hit}에서 자기 몸에 부딪혔습니다")
            }
            End::Body if self.is_halfway => say!(
                lang,
                "the head reaches {hit} first: the tail would leave only in the next step",
                "머리가 먼저 {hit}에 닿습니다. 꼬리는 그다음 단계에야 빠집니다"
            ),
            End::Body => say!(
                lang,
                "hit its own tail at {hit}, which has not moved yet",
                "{hit}에서 아직 움직이지 않은 꼬리에 부딪혔습니다",
            ),
        }
    }

    fn meal(&self) -> String {
        let head = &self.figures.head;
        if self.now.tail != self.before.tail {
            return say!(self.lang, "ate the apple at {head}", "{head}의 사과를 먹었습니다");
        }
        say!(
            self.lang,
            "ate the apple at {head}, so the tail stays",
            "{head}의 사과를 먹어 꼬리는 그대로입니다"
        )
    }

    fn turn(&self, side: Side) -> String {
        let side = self.way(if side == Side::Left { Heading::Left } else { Heading::Right });
        let (second, way) = (&self.figures.second, self.way(self.now.heading));
        if self.moved() == Some(self.now.heading) {
            return say!(
                self.lang,
                "turned {side}, then moved {way}",
                "{side}으로 회전한 뒤 {way}으로 움직였습니다"
            );
        }
        say!(
            self.lang,
            "second {second} is over: turns {side}, now heading {way}",
            "{second}초가 끝나 {side}으로 회전, 이제 {way}을 향합니다",
        )
    }

    fn movement(&self) -> String {
        let (lang, head) = (self.lang, &self.figures.head);
        if self.now.second == 0 {
            let way = self.way(self.now.heading);
            return say!(
                lang,
                "starts at {head}, heading {way}",
                "{head}에서 {way}을 향해 출발합니다"
            );
        }
        match self.moved().map(|heading| self.way(heading)) {
            Some(way) => say!(lang, "moved one cell {way}", "{way}으로 한 칸 움직였습니다"),
            None if self.now.head == self.before.head => {
                say!(lang, "the head is still at {head}", "머리가 {head}에 그대로 있습니다")
            }
            None => say!(lang, "the head is now at {head}", "머리가 이제 {head}에 있습니다"),
        }
    }

    /// The way the head went, if it went one cell.
    fn moved(&self) -> Option<Heading> {
        Heading::CLOCKWISE.into_iter().find(|&way| self.before.head.moved(way, 1) == self.now.head)
    }

    fn bites_tail(&self) -> bool {
        self.now.outcome.is_some_and(|outcome| outcome.hit == self.now.tail)
    }

    fn way(&self, heading: Heading) -> &'static str {
        self.lang.way(heading)
    }
}

impl Lang {
    pub(crate) fn way(self, heading: Heading) -> &'static str {
        match heading {
            Heading::Right => self.pick("right", "오른쪽"),
            Heading::Down => self.pick("down", "아래쪽"),
            Heading::Left => self.pick("left", "왼쪽"),
            Heading::Up => self.pick("up", "위쪽"),
        }
    }
}

impl Voice {
    /// How to read the captions, and `more`.
    pub fn reading_notes(self, more: Option<String>) -> String {
        let origin = self.origin as u8;
        let notes = say!(
            self.lang,
            "Cells are (row,column), counted from {origin}. The deque lists the tail first.",
            "칸은 (행,열)이고 {origin}부터 셉니다. 덱은 꼬리부터 적었습니다."
        );
        [notes].into_iter().chain(more).collect::<Vec<_>>().join(" ")
    }

    /// `before` is the moment a second earlier, or `now` again at the start.
    pub fn narrator<'a>(
        self,
        before: &'a Moment,
        now: &'a Moment,
        is_halfway: bool,
    ) -> Narrator<'a> {
        let is_halfway = is_halfway && now.second > 0;
        let has_appended = is_halfway && now.outcome.is_none();
        let figures = Figures {
            second: now.second.to_string(),
            length: if has_appended { before.length + 1 } else { now.length }.to_string(),
            head: self.cell(now.head),
            tail: self.cell(before.tail),
            hit: now.outcome.map(|outcome| self.cell(outcome.hit)).unwrap_or_default(),
        };
        Narrator { lang: self.lang, before, now, is_halfway, figures }
    }
}

phrases! {
    deque_label() => "deque", "덱";
    game_title(size: u64, answer: u64) =>
        "Snake on {size}×{size}: the game ends at second {answer}",
        "뱀 {size}×{size}: {answer}초에 게임이 끝납니다";
    text_legend() =>
        "@> head   > body (points to the head)   t> tail   * apple   # wall   X hit",
        "@> 머리   > 몸(머리 쪽을 가리킴)   t> 꼬리   * 사과   # 벽   X 충돌";
    legend_snake() => "tail, body, head", "꼬리, 몸, 머리";
    legend_apple() => "apple", "사과";
    legend_hit() => "hit", "충돌";
    quiet_left_out(quiet: usize) =>
        "Left out: {quiet} seconds in which the snake only goes straight on.",
        "직진만 하는 {quiet}초 분량은 생략했습니다.";
    events_left_out(quiet: usize, events: usize) =>
        "Left out: {quiet} seconds of going straight on, and {events} with a meal or a turn.",
        "직진만 하는 {quiet}초와, 사과를 먹거나 회전하는 {events}초 분량은 생략했습니다.";
}
